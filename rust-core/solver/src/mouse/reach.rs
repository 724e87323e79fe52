//! How many cards away things are.

use pawgram_rules::mice::{Card, Game, Move, Pose, Position};
use pawgram_rules::{Seat, Size, Square};

/// The cards that a mouse thinks of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tricks {
    None,
    Warps,
    WarpsAndJump,
}

/// The squares on which `seat` wants to end: the cheese or, in the race, its home.
pub(super) fn goals(game: &Game, seat: Seat) -> Vec<Square> {
    match game.is_race() {
        true => vec![game.position().mice()[seat].home],
        false => game.position().cheese().to_vec(),
    }
}

/// Calls `visit` with each card that can be played from `pose`, and where it leads.
pub(super) fn for_each_card(
    position: &Position,
    seat: Seat,
    pose: Pose,
    tricks: Tricks,
    mut visit: impl FnMut(Card, Pose),
) {
    for step in Move::ALL {
        if step == Move::Jump && tricks != Tricks::WarpsAndJump {
            continue;
        }
        let Ok(moved) = position.pose_after(seat, pose, step.into()) else { continue };
        visit(step.into(), moved);
        if tricks != Tricks::None {
            for at in position.warps(seat, pose, moved) {
                visit(Card { step, warp: Some(at) }, Pose { at, ..moved });
            }
        }
    }
}

/// The squares on which a mouse could stop, nearest first, each once and with the cards it takes.
/// A mouse can spend spare cards by turning, so any roll of at least that many gets there.
pub(super) struct Reach<'a> {
    position: &'a Position,
    seat: Seat,
    tricks: Tricks,
    queue: Vec<(Pose, usize)>,
    visited: usize,
    /// For each square, a bit for each pose that has been queued on it.
    queued: [u32; SQUARES],
    given: [bool; SQUARES],
}

const SQUARES: usize = Size::MAX_SIDE * Size::MAX_SIDE;

impl<'a> Reach<'a> {
    pub(super) fn new(position: &'a Position, seat: Seat, from: Pose, tricks: Tricks) -> Self {
        let (queued, given) = ([0; SQUARES], [false; SQUARES]);
        let mut reach =
            Self { position, seat, tricks, queue: Vec::new(), visited: 0, queued, given };
        reach.enqueue(from, 0);
        reach
    }

    /// The cards that it takes to stop on the nearest of `goals`.
    pub(super) fn cards_to(mut self, goals: &[Square]) -> Option<usize> {
        self.find(|(at, _)| goals.contains(at)).map(|(_, cards)| cards)
    }

    fn enqueue(&mut self, pose: Pose, cards: usize) {
        // Backing is as good as walking, so only the jump tells opposite facings apart.
        let facings = if pose.has_jump && self.tricks == Tricks::WarpsAndJump { 4 } else { 2 };
        let hop = pose.hopping.map_or(0, |way| 1 + way as usize / 2);
        let bit = 1 << (hop * 8 + usize::from(pose.has_jump) * 4 + pose.facing as usize % facings);
        let queued = &mut self.queued[index(pose.at)];
        if *queued & bit == 0 {
            *queued |= bit;
            self.queue.push((pose, cards));
        }
    }
}

impl Iterator for Reach<'_> {
    type Item = (Square, usize);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let &(pose, cards) = self.queue.get(self.visited)?;
            self.visited += 1;
            for_each_card(self.position, self.seat, pose, self.tricks, |_, next| {
                self.enqueue(next, cards + 1);
            });
            if pose.hopping.is_none() && !std::mem::replace(&mut self.given[index(pose.at)], true) {
                return Some((pose.at, cards));
            }
        }
    }
}

fn index(square: Square) -> usize {
    usize::from(square.row) * Size::MAX_SIDE + usize::from(square.column)
}
