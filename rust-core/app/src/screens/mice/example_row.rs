//! A row that the teaching hand can show: one that runs, and that gets somewhere.

use std::collections::VecDeque;

use pawgram_rules::mice::{Card, Game, Move, Pose, Position};
use pawgram_rules::{Direction, Seat, Square};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::play::steps_between;

/// `laid`, carried on to `count` cards so that it takes a cheese or ends near one. In a race it makes
/// for home. `None` if no cards could make it run.
pub(super) fn example_row(
    game: &Game,
    seat: Seat,
    count: usize,
    laid: &[Card],
) -> Option<Vec<Card>> {
    Search::new(game, seat, count).best_from(laid).map(|(_, row)| row)
}

/// Whether `laid` has put a cheese out of reach of her roll, or makes her back up to one, or else
/// leaves her farther from one than she need be.
pub(super) fn has_lost_ground(game: &Game, seat: Seat, count: usize, laid: &[Card]) -> bool {
    let mut search = Search::new(game, seat, count);
    let has_backed = laid.iter().any(|card| card.step == Move::Back);
    let mut shortfall = |laid: &[Card]| {
        let (rank, _) = search.best_from(laid)?;
        Some(match rank.goes_hungry {
            true => rank.steps_from_goal.saturating_add(2),
            false => usize::from(rank.walks_backwards && !has_backed),
        })
    };
    match shortfall(laid) {
        Some(0) => false,
        hers => shortfall(&[]).is_some_and(|least| hers.is_none_or(|hers| hers > least)),
    }
}

/// The pad on which the last of `laid` should end, for the best such row. Of equals it takes the first.
pub(super) fn example_pad(
    game: &Game,
    seat: Seat,
    count: usize,
    laid: &[Card],
    (others, entered): (&[Square], Square),
) -> Option<Square> {
    let ((last, before), mut search) = (laid.split_last()?, Search::new(game, seat, count));
    let mut rank = |warp| Some(search.best_from(&[before, &[Card { warp, ..*last }]].concat())?.0);
    let warps = others.iter().map(|&pad| Some(pad)).chain([None]);
    let (_, warp) =
        warps.filter_map(|warp| Some((rank(warp)?, warp))).min_by_key(|&(rank, _)| rank)?;
    Some(warp.unwrap_or(entered))
}

/// Lower is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    goes_hungry: bool,
    /// There is only one, so it is kept unless nothing else reaches a cheese.
    spends_jump: bool,
    /// That puzzles a beginner, so it is shown only where nothing else will do.
    walks_backwards: bool,
    cheese_left: usize,
    steps_from_goal: usize,
    /// Of rows that are as good, the plainest goes straight there and then only turns.
    cards_until_still: usize,
    /// Her next Forward would take her no nearer.
    faces_away: bool,
}

/// Where a row has got to. Rows that agree in all of this are as good as each other, however they go on.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Progress {
    pose: Pose,
    counted: usize,
    taken: Vec<Square>,
    walks_backwards: bool,
    cards_until_still: usize,
}

struct Search<'a> {
    position: &'a Position,
    seat: Seat,
    count: usize,
    nibbles: bool,
    steps_from_goal: FxHashMap<Square, usize>,
    seen: FxHashSet<Progress>,
    best: Option<(Rank, Vec<Card>)>,
}

impl<'a> Search<'a> {
    fn new(game: &'a Game, seat: Seat, count: usize) -> Self {
        let position = game.position();
        let home = [position.mice()[seat].home];
        let goals = if game.is_race() { &home } else { position.cheese() };
        Self {
            position,
            seat,
            count,
            nibbles: game.house_rules().nibbles(seat),
            steps_from_goal: steps_from(goals, position),
            seen: FxHashSet::default(),
            best: None,
        }
    }

    fn best_from(&mut self, laid: &[Card]) -> Option<(Rank, Vec<Card>)> {
        let start = Progress {
            pose: self.position.mice()[self.seat].pose(),
            counted: 0,
            taken: Vec::new(),
            walks_backwards: false,
            cards_until_still: 0,
        };
        let progress =
            laid.iter().try_fold(start, |progress, &card| self.after(&progress, card))?;
        self.seen.clear();
        self.carry_on(&progress, &mut laid.to_vec());
        self.best.take()
    }

    /// `None` if the row could not run with `card`.
    fn after(&self, before: &Progress, card: Card) -> Option<Progress> {
        let pose = self.position.pose_after(self.seat, before.pose, card).ok()?;
        let counted = before.counted + usize::from(card.counts());
        let is_turn = card.step.is_turn();
        let mut progress = Progress {
            pose,
            counted,
            taken: before.taken.clone(),
            walks_backwards: before.walks_backwards || card.step == Move::Back,
            cards_until_still: if is_turn { before.cards_until_still } else { counted },
        };
        if self.nibbles && self.has_cheese_for(&progress) {
            progress.taken.push(pose.at);
        }
        (counted <= self.count).then_some(progress)
    }

    fn has_cheese_for(&self, Progress { pose, taken, .. }: &Progress) -> bool {
        self.position.cheese().contains(&pose.at) && !taken.contains(&pose.at)
    }

    fn carry_on(&mut self, progress: &Progress, row: &mut Vec<Card>) {
        let is_full = progress.counted == self.count;
        if is_full {
            self.consider(progress, row);
        }
        if (is_full && self.position.walls().is_empty()) || !self.seen.insert(progress.clone()) {
            return;
        }
        let position = self.position;
        // The jump is not counted, so it alone may follow a full row.
        let steps = [Move::Forward, Move::Left, Move::Right, Move::Back, Move::Jump];
        for step in steps.into_iter().filter(|&step| !is_full || step == Move::Jump) {
            let Ok(moved) = position.pose_after(self.seat, progress.pose, step.into()) else {
                continue;
            };
            let warps = position.warps(self.seat, progress.pose, moved).map(Some);
            for card in [None].into_iter().chain(warps).map(|warp| Card { step, warp }) {
                if let Some(longer) = self.after(progress, card) {
                    row.push(card);
                    self.carry_on(&longer, row);
                    row.pop();
                }
            }
        }
    }

    /// Of those that the row leaves. Walls are ignored, since it only settles a spare turn.
    fn gap_to_next_cheese(&self, from: Square, end: &Progress) -> Option<u16> {
        let left = self
            .position
            .cheese()
            .iter()
            .filter(|&it| *it != end.pose.at && !end.taken.contains(it));
        left.map(|&it| steps_between(it, from)).min()
    }

    /// Of equals it keeps the first.
    fn consider(&mut self, end: &Progress, row: &[Card]) {
        let taken = end.taken.len() + usize::from(self.has_cheese_for(end));
        let steps = |at| self.steps_from_goal.get(&at).copied().unwrap_or(usize::MAX);
        let Pose { at, facing, .. } = end.pose;
        let ahead = self
            .position
            .size()
            .step(at, facing)
            .filter(|&to| self.position.wall_between(at, to).is_none());
        let rank = Rank {
            goes_hungry: taken == 0,
            spends_jump: !end.pose.has_jump,
            walks_backwards: end.walks_backwards,
            cheese_left: self.position.cheese().len() - taken,
            steps_from_goal: steps(at),
            // Short of her goal, a step is plainer than a turn that does as well.
            cards_until_still: if taken > 0 || steps(at) == 0 { end.cards_until_still } else { 0 },
            faces_away: ahead.is_none_or(|ahead| match taken {
                0 => steps(ahead) >= steps(at),
                _ => self.gap_to_next_cheese(ahead, end) >= self.gap_to_next_cheese(at, end),
            }),
        };
        if end.pose.hopping.is_none() && self.best.as_ref().is_none_or(|(best, _)| rank < *best) {
            self.best = Some((rank, row.to_vec()));
        }
    }
}

/// To the nearest of `goals`, going round walls. A square that is walled off is left out.
fn steps_from(goals: &[Square], position: &Position) -> FxHashMap<Square, usize> {
    let mut steps = FxHashMap::default();
    let mut edge: VecDeque<_> = goals.iter().map(|&goal| (goal, 0)).collect();
    steps.extend(edge.iter().copied());
    while let Some((from, count)) = edge.pop_front() {
        for to in Direction::ALL.into_iter().filter_map(|way| position.size().step(from, way)) {
            if !steps.contains_key(&to) && position.wall_between(from, to).is_none() {
                steps.insert(to, count + 1);
                edge.push_back((to, count + 1));
            }
        }
    }
    steps
}

#[cfg(test)]
mod tests {
    use pawgram_rules::Size;
    use pawgram_rules::mice::{Cause, HouseRules, Level, Phase, Roll, Setup, Start};
    use pawgram_solver::mouse::{Skill, decide};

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

    /// The most cheese that any row takes, as the rules play it.
    fn most_cheese(game: &Game, seat: Seat, count: usize, row: &[Card]) -> Option<usize> {
        let preview = game.preview(seat, row);
        let counted = row.iter().filter(|card| card.counts()).count();
        let is_sound = preview.fault.is_none_or(|fault| fault.cause == Cause::EndsOnMouse);
        if !is_sound || counted > count {
            return None;
        }
        let taken =
            (counted == count && preview.fault.is_none()).then(|| preview.trace.cheese_taken());
        let warps = game.position().pads().iter().copied().map(Some).chain([None]);
        let cards = warps.flat_map(|warp| Move::ALL.map(|step| Card { step, warp }));
        cards
            .filter_map(|card| most_cheese(game, seat, count, &[row, &[card]].concat()))
            .chain(taken)
            .max()
    }

    #[test]
    fn through_whole_games_the_row_runs_and_takes_cheese_whenever_any_row_does() {
        let mut rows = 0;
        for seed in 0..4 {
            let rules = HouseRules { nibble: [true, false, true, false], no_traps: false };
            let mut game =
                Game::new(Level::new(Setup::standard()).unwrap(), rules, 0, seed).unwrap();
            while let Some(decision) = decide(&game, Skill::Gentle, seed) {
                if let Phase::LayCards { seat, count, .. } = game.phase() {
                    let row = example_row(&game, seat, count.into(), &[]).unwrap();
                    let trace = game.clone().play(&row).unwrap();
                    let is_in_reach = most_cheese(&game, seat, count.into(), &[]) > Some(0);
                    assert_eq!(trace.cheese_taken() > 0, is_in_reach, "{seed}: {row:?}");
                    let loses_ground =
                        |length| has_lost_ground(&game, seat, count.into(), &row[..length]);
                    assert!(
                        !(0..=row.len()).any(loses_ground),
                        "the hand would take its own card back"
                    );
                    rows += 1;
                }
                decision.apply(&mut game).unwrap();
                game.start_next_turn();
            }
        }
        assert!(rows > 50);
    }
}
