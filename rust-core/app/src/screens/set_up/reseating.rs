//! Carrying the seating page's chairs into the game that is under way.

use pawgram_saves::{Chair, Seating};

use super::boards::TableBoard;
use super::starts::{flat_sides, nearest_first};
use crate::play::TableGame;
use crate::state::Context;
use crate::ui::Species;

/// The error is the chair for which the game has no seat. Nothing has then changed.
pub(super) fn reseat(
    game: &dyn TableGame,
    wanted: &Seating,
    cx: &mut Context,
) -> Result<(), Chair> {
    let Some(before) = game.seating(cx.store()) else { return Ok(()) };
    let chairs = merged(&before.chairs, &wanted.chairs);
    let (lay_flat, move_yourself) = (wanted.lay_flat, wanted.move_yourself);
    let seating = Seating { chairs: chairs.clone(), lay_flat, move_yourself, ..before.clone() };
    if seating == before {
        return Ok(());
    }
    let own = TableBoard::for_seating(game, &before, cx).map(|board| board.level);
    // A new board every time has the standard board's corners.
    let boards = own.into_iter().chain(game.standard_board());
    let boards: Vec<_> =
        match flat_sides(&seating, cx).and_then(|it| it.get(before.chairs.len()).copied()) {
            Some(side) => boards.map(|board| nearest_first(board, side)).collect(),
            None => boards.collect(),
        };
    game.reseat(seating, &boards, cx).map_err(|seat| chairs[seat])
}

/// Each of the game's chairs goes to the same player, or else to whoever now has its animal, or else
/// sits out. The others follow, with animals that are left.
fn merged(playing: &[Chair], wanted: &[Chair]) -> Vec<Chair> {
    let mut newcomers = wanted.to_vec();
    let mut chairs: Vec<Chair> =
        playing.iter().map(|&chair| Chair { sits_out: true, ..chair }).collect();
    let tests: [fn(&Chair, &Chair) -> bool; 2] = [
        |one, other| one.player.is_some() && one.player == other.player,
        |one, other| one.animal == other.animal,
    ];
    for is_same in tests {
        for chair in chairs.iter_mut().filter(|chair| chair.sits_out) {
            if let Some(index) = newcomers.iter().position(|other| is_same(chair, other)) {
                *chair = Chair { animal: chair.animal, ..newcomers.remove(index) };
            }
        }
    }
    for chair in newcomers {
        let mut animals = [chair.animal].into_iter().chain(0..Species::ANIMALS);
        let animal = animals.find(|&animal| chairs.iter().all(|chair| chair.animal != animal));
        chairs.push(Chair { animal: animal.unwrap_or(chair.animal), ..chair });
    }
    chairs
}
