//! The first of the fewest edits that make a child's cards win a maze.

use pawgram_rules::Square;
use pawgram_rules::mice::{Card, Event, Level, Maze, Move};
use rustc_hash::FxHashSet;

use super::graph::Graph;
use super::tour::{Tour, way_on};
use crate::Budget;
use crate::budget::Meter;
use crate::off_course::edits;

/// These fit in the memory that a search may hold.
const MOST_STATES: usize = 130_000;

/// One edit: the card at `index` goes if it is wrong, and any next card is put there. With neither, the
/// hint is to run the cards.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// The first card that differs from `program`, or the end of the row.
    pub index: usize,
    pub is_wrong: bool,
    pub next_card: Option<Card>,
    /// The next cheese, or pad to warp from, after that place.
    pub head_for: Option<Square>,
    pub program: Vec<Card>,
}

/// `None` if no way is known.
pub fn hint(level: &Level, laid: &[Card], budget: &Budget) -> Option<Hint> {
    let program = fewest_edits(&Graph::new(level)?, laid, &mut budget.start())?;
    Some(Hint::towards(program, level, laid))
}

/// The winning row that is nearest to `laid`.
pub(super) fn fewest_edits(graph: &Graph, laid: &[Card], meter: &mut Meter) -> Option<Vec<Card>> {
    // Of equal mendings, the one that only adds to her cards comes first.
    let ways =
        [meter.share(60, |meter| carried_on(graph, laid, meter)), mended(graph, laid, meter)];
    ways.into_iter().flatten().min_by_key(|program| edits(laid, program))
}

impl Hint {
    pub(super) fn towards(program: Vec<Card>, level: &Level, laid: &[Card]) -> Self {
        let index = laid.iter().zip(&program).take_while(|(laid, wanted)| laid == wanted).count();
        let (from, to) = (&laid[index..], &program[index..]);
        let helps = |skipped: usize, added: usize| {
            from.get(skipped..)
                .zip(to.get(added..))
                .is_some_and(|(rest, wanted)| edits(rest, wanted) < edits(from, to))
        };
        let (is_wrong, next_card) =
            if helps(1, 0) { (true, None) } else { (helps(1, 1), to.first().copied()) };
        let steps =
            level.preview_maze(&program).trace.steps.into_iter().filter(|step| step.card >= index);
        let mut waypoints = steps.filter_map(|step| match step.event {
            Event::TookCheese { at } | Event::Warped { from: at, .. } => Some(at),
            _ => None,
        });
        Self { index, is_wrong, next_card, head_for: waypoints.next(), program }
    }
}

/// From her cards up to any crash, or else from before her jump, or else from the start.
fn carried_on(graph: &Graph, laid: &[Card], meter: &mut Meter) -> Option<Vec<Card>> {
    let on_offer = &graph.level.maze()?.cards;
    let laid = &laid[..laid
        .iter()
        .take(Maze::ROW_LIMIT)
        .take_while(|card| on_offer.contains(&card.step))
        .count()];
    let sound = graph.level.preview_maze(laid).crash.map_or(laid.len(), |fault| fault.card);
    let jump = laid[..sound].iter().position(|card| card.step == Move::Jump);
    let mut lengths = [sound].into_iter().chain(jump).chain([0]);
    lengths.find_map(|length| way_on(graph, &laid[..length], meter).cards().map(<[Card]>::to_vec))
}

/// How much of the laid row has been used, and the mouse's node and progress.
type Point = (u16, u16, u32);

/// Each point is reached with the fewest edits: all with none, then all with one, and so on.
fn mended(graph: &Graph, laid: &[Card], meter: &mut Meter) -> Option<Vec<Card>> {
    let (tour, _) =
        Tour::after(graph, &[]).filter(|_| (1..=Maze::ROW_LIMIT).contains(&laid.len()))?;
    let end = tour.end()?;
    // Each point with the one before it, and the card that was written between them.
    let mut trail: Vec<(Point, u32, Option<Card>)> = vec![((0, 0, 0), 0, None)];
    let (mut seen, mut round) = (FxHashSet::from_iter([trail[0].0]), 0);
    while round < trail.len() {
        // The laid cards are kept for as long as they play. Only then is one more edit made.
        let mut round_end = None;
        for is_editing in [false, true] {
            let mut from = round;
            while from < round_end.unwrap_or(trail.len()) {
                let (used, node, progress) = trail[from].0;
                let next = laid.get(usize::from(used));
                if next.is_none() && progress == end {
                    return Some(cards_to(from, &trail))
                        .filter(|cards| cards.len() <= Maze::ROW_LIMIT);
                } else if trail.len() > MOST_STATES || meter.spend(1).is_err() {
                    return None;
                }
                let mut reach = |point: Point, card| {
                    trail.extend(seen.insert(point).then_some((point, from as u32, card)))
                };
                for edge in &graph.edges[usize::from(node)] {
                    let after = |used| (used, edge.to as u16, tour.progress_after(progress, edge));
                    if next.is_some_and(|&card| is_editing || card == edge.card) {
                        reach(after(used + 1), Some(edge.card));
                    }
                    if is_editing {
                        reach(after(used), Some(edge.card));
                    }
                }
                if is_editing && next.is_some() {
                    reach((used + 1, node, progress), None);
                }
                from += 1;
            }
            round_end = Some(from);
        }
        round = round_end?;
    }
    None
}

fn cards_to(last: usize, trail: &[(Point, u32, Option<Card>)]) -> Vec<Card> {
    let back =
        std::iter::successors(Some(last), |&index| (index > 0).then(|| trail[index].1 as usize));
    let mut cards: Vec<Card> = back.filter_map(|index| trail[index].2).collect();
    cards.reverse();
    cards
}
