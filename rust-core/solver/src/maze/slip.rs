//! The hint that a person would give in a maze: it begins where the child went wrong.

use pawgram_rules::mice::{Card, Level, Move};

use super::graph::Graph;
use super::hint::{Hint, fewest_edits};
use crate::Budget;
use crate::off_course::first_off_course;

/// Each costs a run.
const TURNS_SUSPECTED: usize = 4;

/// As [`hint`](super::hint), but it keeps to the child's own route: it changes no card that was on a
/// shortest way, and swaps a wrong turn where that would patch it up with more cards.
pub fn hint_at_slip(level: &Level, laid: &[Card], budget: &Budget) -> Option<Hint> {
    let (graph, meter) = (Graph::new(level)?, &mut budget.start());
    let turned = wrong_turn(level, laid).map(|(index, other)| swapped(laid, index, other));
    if let Some(program) = winning_start(level, turned.as_deref().unwrap_or(laid)) {
        let hint = Hint::towards(program.to_vec(), level, laid);
        return Some(match turned {
            Some(_) => Hint { is_wrong: true, next_card: Some(program[hint.index]), ..hint },
            None => hint,
        });
    }
    let fewest = Hint::towards(fewest_edits(&graph, laid, meter)?, level, laid);
    let way_on = |start: &[Card]| fewest_edits(&graph, start, meter);
    let way = first_off_course(laid, (fewest.index, &fewest.program), way_on);
    Some(way.map_or(fewest, |way| Hint::towards(way, level, laid)))
}

/// The last turn before a crash that, made the other way, would take the mouse to all its cheese, whatever
/// cards follow. It comes with that other turn. It needs no search.
pub fn wrong_turn(level: &Level, laid: &[Card]) -> Option<(usize, Card)> {
    let (on_offer, run) = (&level.maze()?.cards, level.preview_maze(laid));
    if run.position.cheese().is_empty() {
        return None;
    }
    let played = laid.iter().enumerate().take(run.crash.map_or(laid.len(), |fault| fault.card));
    let others = played.rev().filter_map(|(index, card)| match card.step {
        Move::Left => Some((index, Card::from(Move::Right))),
        Move::Right => Some((index, Card::from(Move::Left))),
        _ => None,
    });
    others.take(TURNS_SUSPECTED).find(|&(index, other)| {
        on_offer.contains(&other.step)
            && winning_start(level, &swapped(laid, index, other)).is_some()
    })
}

fn swapped(laid: &[Card], index: usize, card: Card) -> Vec<Card> {
    [&laid[..index], &[card], &laid[index + 1..]].concat()
}

/// The cards before any crash, if they win.
fn winning_start<'a>(level: &Level, cards: &'a [Card]) -> Option<&'a [Card]> {
    let sound = &cards[..level.preview_maze(cards).crash.map_or(cards.len(), |fault| fault.card)];
    level.run_maze(sound).is_ok_and(|run| run.is_won()).then_some(sound)
}
