//! What one game's seating passes on to the other's: who is there, and how they sit.

use pawgram_rules::turtles::Mode;
use pawgram_saves::{Chair, Key, Seating};

use crate::play::TableGame;
use crate::state::Context;

/// A game that is not finished keeps its own players.
pub(super) fn remember_seating(game: &dyn TableGame, seating: &Seating, cx: &mut Context) {
    let is_company = people(seating).count() > 1;
    let is_free = [
        cx.store().load(&Key::turtle_table()).is_none_or(|save| save.game.is_over()),
        cx.store().load(&Key::mouse_table()).is_none_or(|save| save.game.is_over()),
    ];
    cx.change_device(|device| {
        let others = [&mut device.turtle_seating, &mut device.mouse_seating];
        for (other, is_free) in others.into_iter().zip(is_free).filter(|_| is_company) {
            match other {
                Some(other) if is_free => follow_table(other, seating),
                Some(other) => follow_habits(other, seating),
                None => {}
            }
        }
        *game.last_seating(device) = Some(seating.clone());
    });
}

/// Seats the people of `latest`, each as she played here before. The computer keeps its chairs.
pub(super) fn follow_table(seating: &mut Seating, latest: &Seating) {
    if people(latest).count() > 1 {
        let own = |&Chair { animal, player, side, .. }: &Chair| {
            let is_hers =
                |it: &&Chair| it.player == player && (player.is_some() || it.animal == animal);
            let before = people(seating).find(is_hers).copied();
            let before = before.unwrap_or(Chair { mode: Mode::OneCard, ..Chair::default() });
            Chair { animal, player, side, ..before }
        };
        let is_left = |it: &&Chair| people(latest).all(|person| person.animal != it.animal);
        let computers = seating.chairs.iter().filter(|it| it.computer.is_some()).filter(is_left);
        seating.chairs = people(latest).map(own).chain(computers.copied()).collect();
        seating.youngest = latest.youngest;
    }
    follow_habits(seating, latest);
}

/// For a first Cheese Chase: whoever had the easiest of several ways at the turtles' table is a
/// little one. A parent may well have chosen the next easiest.
pub(super) fn find_little_ones(seating: &mut Seating, turtles: &Seating) {
    let easiest = people(turtles).map(|chair| chair.mode).min();
    let is_little = |chair: &&Chair| Some(chair.mode) == easiest && !chair.mode.is_whole_program();
    if !people(turtles).all(|chair| is_little(&chair)) {
        for chair in &mut seating.chairs {
            chair.nibble |= same_person(chair, turtles).is_some_and(|it| is_little(&it));
        }
    }
}

/// For a first game of turtles: whoever played by the usual rules beside a little mouse lays three cards.
pub(super) fn find_big_ones(seating: &mut Seating, mice: &Seating) {
    for chair in seating.chairs.iter_mut().filter(|_| people(mice).any(|it| it.nibble)) {
        if same_person(chair, mice).is_some_and(|it| !it.nibble) {
            chair.mode = chair.mode.max(Mode::ThreeCards);
        }
    }
}

/// Who is youngest, and how the tablet lies.
fn follow_habits(seating: &mut Seating, latest: &Seating) {
    let youngest = latest.chairs.iter().find(|chair| chair.animal == latest.youngest);
    let youngest = youngest.and_then(|chair| chair.player);
    let hers = seating.chairs.iter().find(|chair| youngest.is_some() && chair.player == youngest);
    seating.youngest = hers.map_or(seating.youngest, |chair| chair.animal);
    seating.lay_flat = latest.lay_flat;
}

fn same_person<'a>(chair: &Chair, other: &'a Seating) -> Option<&'a Chair> {
    people(other).find(|it| (it.animal, it.player) == (chair.animal, chair.player))
}

fn people(seating: &Seating) -> impl Iterator<Item = &Chair> {
    seating.chairs.iter().filter(|chair| chair.computer.is_none() && !chair.sits_out)
}
