//! How many cards away things are.

use std::collections::VecDeque;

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
pub(super) fn stops(
    position: &Position,
    seat: Seat,
    from: Pose,
    tricks: Tricks,
) -> impl Iterator<Item = (Square, usize)> {
    let mut frontier = Frontier::new(tricks);
    let mut given = [false; SQUARES];
    frontier.add(from, 0);
    let poses = std::iter::from_fn(move || {
        let (pose, cards) = frontier.queue.pop_front()?;
        for_each_card(position, seat, pose, tricks, |_, next| frontier.add(next, cards + 1));
        Some((pose, cards))
    });
    let is_new_stop = move |(pose, _): &(Pose, usize)| {
        pose.hopping.is_none() && !std::mem::replace(&mut given[square_index(pose.at)], true)
    };
    poses.filter(is_new_stop).map(|(pose, cards)| (pose.at, cards))
}

/// For each of `poses`, the cards that it takes to stop on the nearest of `goals`.
/// One search serves them all, which matters when a roll has hundreds of endings.
pub(super) fn cards_to_goal(
    position: &Position,
    seat: Seat,
    poses: &[Pose],
    tricks: Tricks,
    goals: &[Square],
) -> Vec<Option<u16>> {
    const NEVER: u16 = u16::MAX;
    let mut cards = [NEVER; POSES];
    let mut links = Vec::new();
    let mut frontier = Frontier::new(tricks);
    poses.iter().for_each(|&pose| frontier.add(pose, 0));
    while let Some((pose, _)) = frontier.queue.pop_front() {
        let from = pose_index(pose, tricks);
        if pose.hopping.is_none() && goals.contains(&pose.at) {
            cards[from] = 0;
            continue;
        }
        for_each_card(position, seat, pose, tricks, |_, next| {
            links.push((from, pose_index(next, tricks)));
            frontier.add(next, 0);
        });
    }
    let mut is_settled = false;
    while !std::mem::replace(&mut is_settled, true) {
        for &(from, to) in links.iter().rev() {
            if cards[to].saturating_add(1) < cards[from] {
                (cards[from], is_settled) = (cards[to] + 1, false);
            }
        }
    }
    let found = poses.iter().map(|&pose| cards[pose_index(pose, tricks)]);
    found.map(|cards| (cards != NEVER).then_some(cards)).collect()
}

const SQUARES: usize = Size::MAX_SIDE * Size::MAX_SIDE;
/// On each square: standing or hopping either way, and two facings without the jump or four with.
const POSES: usize = SQUARES * 3 * 6;

/// The poses that wait to be followed. None is added twice.
struct Frontier {
    tricks: Tricks,
    queue: VecDeque<(Pose, usize)>,
    added: [bool; POSES],
}

impl Frontier {
    fn new(tricks: Tricks) -> Self {
        Self { tricks, queue: VecDeque::new(), added: [false; POSES] }
    }

    fn add(&mut self, pose: Pose, cards: usize) {
        if !std::mem::replace(&mut self.added[pose_index(pose, self.tricks)], true) {
            self.queue.push_back((pose, cards));
        }
    }
}

fn square_index(square: Square) -> usize {
    usize::from(square.row) * Size::MAX_SIDE + usize::from(square.column)
}

/// Backing is as good as walking, so only the jump tells opposite facings apart.
fn pose_index(pose: Pose, tricks: Tricks) -> usize {
    let may_jump = pose.has_jump && tricks == Tricks::WarpsAndJump;
    let facing = if may_jump { 2 + pose.facing as usize } else { pose.facing as usize % 2 };
    let hop = pose.hopping.map_or(0, |way| 1 + way as usize / 2);
    (square_index(pose.at) * 3 + hop) * 6 + facing
}
