//! A row that the teaching hand can show: one that runs, and that gets somewhere.

use pawgram_rules::mice::{Card, Game, Move, Preview};
use pawgram_rules::{Direction, Seat, Square};

/// `laid`, carried on to `count` cards so that it takes a cheese or ends near one. In a race it makes
/// for home. `None` if no cards could make it run.
pub(super) fn example_row(
    game: &Game,
    seat: Seat,
    count: usize,
    laid: &[Card],
) -> Option<Vec<Card>> {
    best_from(game, seat, count, laid.to_vec()).map(|(_, row)| row)
}

pub(super) fn can_take_cheese(game: &Game, seat: Seat, count: usize, laid: &[Card]) -> bool {
    best_from(game, seat, count, laid.to_vec()).is_some_and(|(distance, _)| distance < 0)
}

/// The pad on which the last of `laid` should end, for the best such row. Of equals it takes the first.
pub(super) fn example_pad(
    game: &Game,
    seat: Seat,
    count: usize,
    laid: &[Card],
    (others, entered): (&[Square], Square),
) -> Option<Square> {
    let (last, before) = laid.split_last()?;
    let merit = |warp| {
        Some(rank(&best_from(game, seat, count, [before, &[Card { warp, ..*last }]].concat())?))
    };
    let warps = others.iter().map(|&pad| Some(pad)).chain([None]);
    let (_, warp) =
        warps.filter_map(|warp| Some((merit(warp)?, warp))).min_by_key(|&(merit, _)| merit)?;
    Some(warp.unwrap_or(entered))
}

/// Lower is better. Walking backwards puzzles a beginner, so it is shown only where nothing else will do.
/// Of rows that are as good, the plainest goes straight there and then only turns.
fn rank((distance, row): &(i32, Vec<Card>)) -> (bool, bool, i32, Option<usize>) {
    let last_step = row.iter().rposition(|card| !matches!(card.step, Move::Left | Move::Right));
    (*distance >= 0, row.iter().any(|card| card.step == Move::Back), *distance, last_step)
}

fn best_from(game: &Game, seat: Seat, count: usize, row: Vec<Card>) -> Option<(i32, Vec<Card>)> {
    let preview = game.preview(seat, &row);
    if preview.fault.is_some() {
        return None;
    }
    if row.iter().filter(|card| card.counts()).count() >= count {
        return Some((distance(game, seat, &preview), row));
    }
    let with = |card: Card| [&row[..], &[card]].concat();
    let and_its_warps = |step: Move| {
        let cannot_warp =
            matches!(step, Move::Left | Move::Right) || game.position().pads().len() < 2;
        let pads = if cannot_warp {
            Vec::new()
        } else {
            game.warp_choices(seat, &with(step.into()), row.len())
        };
        [None].into_iter().chain(pads.into_iter().map(Some)).map(move |warp| Card { step, warp })
    };
    [Move::Forward, Move::Left, Move::Right, Move::Back]
        .into_iter()
        .flat_map(and_its_warps)
        .filter_map(|card| best_from(game, seat, count, with(card)))
        .min_by_key(rank)
}

/// From the goal, going round walls. It is below zero for a row that takes cheese.
fn distance(game: &Game, seat: Seat, preview: &Preview) -> i32 {
    let position = game.position();
    let (before, after) = (position.mice()[seat], preview.position.mice()[seat]);
    let goals = if game.is_race() { &[before.home][..] } else { position.cheese() };
    let (mut reached, mut edge, mut steps): (Vec<Square>, _, _) = (vec![after.at], 0, 0);
    while edge < reached.len() && !reached.iter().any(|square| goals.contains(square)) {
        for index in std::mem::replace(&mut edge, reached.len())..reached.len() {
            let from = reached[index];
            for to in Direction::ALL.into_iter().filter_map(|way| position.size().step(from, way)) {
                if position.wall_between(from, to).is_none() && !reached.contains(&to) {
                    reached.push(to);
                }
            }
        }
        steps += 1;
    }
    steps - 100 * (after.cheese - before.cheese) as i32
}

#[cfg(test)]
mod tests {
    use pawgram_rules::Size;
    use pawgram_rules::mice::{HouseRules, Level, Roll, Setup, Start};

    use super::*;

    #[test]
    fn of_two_pads_that_lead_to_the_cheese_the_nearer_is_shown() {
        let start = |at, facing| Start { at: Square::from(at), facing };
        let pads = [[1, 1], [1, 2], [2, 1], [2, 2]].map(Square::from);
        let setup = Setup {
            size: Size::new(4, 4).unwrap(),
            players: vec![start([1, 3], Direction::North), start([0, 0], Direction::South)],
            cheese: vec![Square::from([2, 0])],
            warps: pads.to_vec(),
            walls: Vec::new(),
        };
        let seed = (0..1000).find(|&seed| Roll::on_turn(0, seed) == Roll::Number(4)).unwrap();
        let mut game =
            Game::new(Level::new(setup).unwrap(), HouseRules::default(), 0, seed).unwrap();
        game.roll().unwrap();
        let others = [pads[0], pads[2], pads[3]];
        let shown = example_pad(&game, 0, 4, &[Move::Forward.into()], (&others, pads[1]));
        assert_eq!(shown, Some(pads[2]));
    }
}
