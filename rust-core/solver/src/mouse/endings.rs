//! Every way to spend a rolled number.

use std::collections::VecDeque;

use pawgram_rules::mice::{Card, Game, Pose};
use pawgram_rules::{Seat, Square};
use rustc_hash::FxHashSet;

use super::reach::{Tricks, for_each_card, goals};

/// A row of cards, and what comes of it.
pub(super) struct Ending {
    pub(super) cards: Vec<Card>,
    pub(super) pose: Pose,
    /// The goals that it takes, sorted.
    pub(super) taken: Vec<Square>,
}

impl Ending {
    fn take(&mut self, goals: &[Square]) {
        if goals.contains(&self.pose.at) && !self.taken.contains(&self.pose.at) {
            self.taken.push(self.pose.at);
            self.taken.sort();
        }
    }

    fn counted(&self) -> usize {
        self.cards.iter().filter(|card| card.counts()).count()
    }
}

/// One legal row of `count` cards for each different result.
pub(super) fn endings(game: &Game, seat: Seat, count: u8, tricks: Tricks) -> Vec<Ending> {
    let (position, goals, count) = (game.position(), goals(game, seat), usize::from(count));
    let nibbles = game.house_rules().nibbles(seat) && !game.is_race();
    let pose = position.mice()[seat].pose();
    let mut rows = VecDeque::from([Ending { cards: Vec::new(), pose, taken: Vec::new() }]);
    let mut seen = FxHashSet::default();
    let mut finished = Vec::new();
    while let Some(mut row) = rows.pop_front() {
        let counted = row.counted();
        for_each_card(position, seat, row.pose, tricks, |card, pose| {
            let counted = counted + usize::from(card.counts());
            if counted > count {
                return;
            }
            let mut longer = Ending { cards: Vec::new(), pose, taken: row.taken.clone() };
            if nibbles {
                longer.take(&goals);
            }
            if seen.insert((counted, pose, longer.taken.clone())) {
                longer.cards = [&row.cards[..], &[card]].concat();
                rows.push_back(longer);
            }
        });
        if counted == count && row.pose.hopping.is_none() {
            row.take(&goals);
            finished.push(row);
        }
    }
    finished
}
