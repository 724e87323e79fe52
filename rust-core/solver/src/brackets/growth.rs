//! Runs a program while it grows it, and drops it at the first bump.
//!
//! Each item of the main row is run on every board before the next is begun, so that positions which
//! have been reached with fewer cards can be dropped too.

use pawgram_rules::turtles::{Card, Level, MOST_DEEDS, MOST_TESTS, Program};
use rustc_hash::FxHashMap;

use super::ground::Ground;
use super::offer::UsefulCards;
use super::sprout::{FUNCTION, Fill, MAIN, Place, Sprout};
use crate::budget::{GaveUp, Meter};
use crate::search::{Pose, State};

/// With their keys, these fit in the memory that a search may hold.
const MOST_REMEMBERED: usize = 28_000;
/// Three brackets, the frog, and three more.
const DEEPEST: usize = 2 * Program::DEEPEST + 1;

type States = [State; Level::MOST_BOARDS];
/// Whether a program has been found.
type Found = Result<bool, GaveUp>;

/// Two moments of a run that are the same have the same position.
type Moment = (Pose, u16);

/// A run on one board, part of the way through one item of the main row.
#[derive(Clone, Copy)]
struct Walk {
    state: State,
    board: usize,
    item: Place,
    at: Place,
    /// The brackets and the frog that it is inside, each with its pass and how that began.
    stack: [(Place, u8, Moment); DEEPEST],
    /// How often ice has melted or a crate has moved.
    changes: u16,
    depth: usize,
    deeds: u16,
    tests: u16,
    is_in_until: bool,
    /// How an earlier pass of until began; how many passes are left before a later one is noted
    /// instead; and for how many that one will be.
    landmark: (Moment, u16, u16),
}

pub(super) struct Growth<'a> {
    grounds: &'a [Ground],
    offer: &'a UsefulCards,
    sprout: Sprout,

    /// The most cards, in this round.
    limit: usize,
    /// Whether this round has left anything out for want of cards.
    pub(super) was_cut_short: bool,
    /// The fewest cards with which these positions have been reached, and in which round last.
    seen: FxHashMap<States, (u8, u8)>,
    pub(super) found: Option<Program>,
}

impl<'a> Growth<'a> {
    pub(super) fn new(grounds: &'a [Ground], offer: &'a UsefulCards) -> Self {
        Self {
            grounds,
            offer,
            sprout: Sprout::new(),
            limit: 0,
            was_cut_short: false,
            seen: FxHashMap::default(),
            found: None,
        }
    }

    /// Looks for a program of `limit` cards. Call it for each limit in turn, from 1.
    pub(super) fn round(&mut self, limit: usize, meter: &mut Meter) -> Found {
        (self.limit, self.was_cut_short) = (limit, false);
        let start = |board: usize| self.grounds[board.min(self.grounds.len() - 1)].puzzle.start;
        self.next_item(MAIN, &std::array::from_fn(start), meter)
    }

    /// Between two items of the main row.
    fn next_item(&mut self, place: Place, states: &States, meter: &mut Meter) -> Found {
        // A test that has held on no board is of no use.
        if self.sprout.owed[0] > 0 {
            return Ok(false);
        }
        if self.grounds.iter().zip(states).all(|(ground, state)| ground.puzzle.is_won(state)) {
            return Ok(self.accept());
        }
        if self.sprout.cards == self.limit {
            self.was_cut_short = true;
            return Ok(false);
        }
        if self.sprout.frogs == 0 && !self.is_news(states) {
            return Ok(false);
        }
        let before = self.sprout.lacks;
        let left = self.limit - self.sprout.cards;
        let lacks =
            self.grounds.iter().zip(states).map(|(ground, state)| ground.lacks(state, left));
        let lacks =
            lacks.reduce(|one, other| std::array::from_fn(|kind| one[kind].max(other[kind])));
        // A frog could bring cards that are laid already.
        self.sprout.lacks = lacks.filter(|_| self.sprout.frogs == 0).unwrap_or_default();
        let found = self.each_card(place, meter, |growth, meter| {
            growth.walk(Walk::new(place, 0, states), states, meter)
        });
        self.sprout.lacks = before;
        found
    }

    fn is_news(&mut self, states: &States) -> bool {
        let now = (self.sprout.cards as u8, self.limit as u8);
        let has_room = self.seen.len() < MOST_REMEMBERED;
        match self.seen.get_mut(states) {
            Some(seen) if seen.0 < now.0 || *seen == now => return false,
            Some(seen) => *seen = now,
            None if has_room => drop(self.seen.insert(*states, now)),
            None => {}
        }
        true
    }

    fn accept(&mut self) -> bool {
        self.found = (self.sprout.owed == [0; 2]).then(|| self.sprout.program());
        self.found.is_some()
    }

    #[inline]
    fn each_card(
        &mut self,
        place: Place,
        meter: &mut Meter,
        mut go_on: impl FnMut(&mut Self, &mut Meter) -> Found,
    ) -> Found {
        let lead = self.sprout.leads[usize::from(place)];
        let offer = self.offer;
        for &card in offer.cards.iter().filter(|&&card| offer.is_worth_trying(card, lead)) {
            self.sprout.put(place, card);
            let fits = self.sprout.fewest_cards() <= self.limit;
            self.was_cut_short |= !fits;
            let found = fits && go_on(self, meter)?;
            self.sprout.take(place, card);
            if found {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// `states` are those after this item on the boards before, and before it on the others.
    fn walk(&mut self, mut walk: Walk, states: &States, meter: &mut Meter) -> Found {
        meter.spend(1)?;
        let ground = &self.grounds[walk.board];
        loop {
            if walk.depth == 0 && walk.at != walk.item {
                return self.next_board(&walk, states, meter);
            }
            match self.sprout.fills[usize::from(walk.at)] {
                Fill::Open => return self.fill(&walk, states, meter),
                Fill::Card(card, next) => {
                    if !walk.play(card, next, ground) {
                        return Ok(false);
                    }
                    if walk.is_in_until && ground.puzzle.is_won(&walk.state) {
                        return self.arrive(&walk, states, meter);
                    }
                }
                Fill::Closed => {
                    let (place, pass, began) = walk.stack[walk.depth - 1];
                    let is_idle = began == walk.moment();
                    let Fill::Card(card, next) = self.sprout.fills[usize::from(place)] else {
                        return Ok(false);
                    };
                    match (card, self.sprout.counts[usize::from(place)]) {
                        (Card::Until, _) if walk.is_dizzy() => return Ok(false),
                        (Card::Until, _) => walk.at = next + 1,
                        (Card::Repeat2, None) if is_idle => {
                            return self.leave_uncounted(pass, walk, states, meter);
                        }
                        (Card::Repeat2, None) => {
                            if self.count_to(pass, walk, states, meter)? {
                                return Ok(true);
                            }
                            if Card::repeat(pass + 1).is_none() {
                                return Ok(false);
                            }
                            walk.go_again(next);
                        }
                        (_, Some(count)) if pass < count && !is_idle => walk.go_again(next),
                        _ => walk.leave(next),
                    }
                }
            }
        }
    }

    /// Tries leaving the repeat, which then has its count, after this pass.
    fn count_to(&mut self, pass: u8, mut walk: Walk, states: &States, meter: &mut Meter) -> Found {
        let place = usize::from(walk.stack[walk.depth - 1].0);
        let Fill::Card(_, next) = self.sprout.fills[place] else { return Ok(false) };
        if pass < self.sprout.least[place]
            || !self.offer.is_worth_repeating(pass, self.sprout.leads[usize::from(walk.at)])
        {
            return Ok(false);
        }
        self.sprout.counts[place] = Some(pass);
        walk.leave(next);
        let found = self.walk(walk, states, meter);
        self.sprout.counts[place] = None;
        found
    }

    /// A pass has changed nothing, so every higher count does the same, and none need be chosen yet.
    fn leave_uncounted(
        &mut self,
        pass: u8,
        mut walk: Walk,
        states: &States,
        meter: &mut Meter,
    ) -> Found {
        let place = usize::from(walk.stack[walk.depth - 1].0);
        let Fill::Card(_, next) = self.sprout.fills[place] else { return Ok(false) };
        let before = self.sprout.least[place];
        self.sprout.least[place] = before.max(pass);
        walk.leave(next);
        let found = self.walk(walk, states, meter);
        self.sprout.least[place] = before;
        found
    }

    /// Ends the bracket or the function here, or lays each card in turn.
    fn fill(&mut self, walk: &Walk, states: &States, meter: &mut Meter) -> Found {
        let place = usize::from(walk.at);
        let lead = self.sprout.leads[place];
        if self.offer.is_worth_closing(lead) {
            self.sprout.fills[place] = Fill::Closed;
            let found = self.walk(*walk, states, meter)?;
            self.sprout.fills[place] = Fill::Open;
            if found {
                return Ok(true);
            }
        }
        if self.sprout.cards == self.limit {
            self.was_cut_short = true;
            return Ok(false);
        }
        self.each_card(walk.at, meter, |growth, meter| growth.walk(*walk, states, meter))
    }

    /// Until has ended the run, perhaps in the middle of repeats.
    fn arrive(&mut self, walk: &Walk, states: &States, meter: &mut Meter) -> Found {
        let before = self.sprout.least;
        for &(place, pass, _) in &walk.stack[..walk.depth] {
            self.sprout.least[usize::from(place)] = before[usize::from(place)].max(pass);
        }
        let found = self.next_board(walk, states, meter);
        self.sprout.least = before;
        found
    }

    fn next_board(&mut self, walk: &Walk, states: &States, meter: &mut Meter) -> Found {
        let mut states = *states;
        states[walk.board] = walk.state;
        match self.sprout.fills[usize::from(walk.item)] {
            _ if walk.board + 1 < self.grounds.len() => {
                self.walk(Walk::new(walk.item, walk.board + 1, &states), &states, meter)
            }
            Fill::Card(Card::Until, _) => Ok(self.accept()),
            _ => self.next_item(walk.at, &states, meter),
        }
    }
}

impl Walk {
    fn new(item: Place, board: usize, states: &States) -> Self {
        let state = states[board];
        let (moment, stack) = ((state.pose, 0), [(0, 0, (state.pose, 0)); DEEPEST]);
        Self {
            state,
            board,
            item,
            at: item,
            stack,
            changes: 0,
            depth: 0,
            deeds: 0,
            tests: 0,
            is_in_until: false,
            landmark: (moment, 1, 1),
        }
    }

    /// Returns false if the run has failed.
    #[inline]
    fn play(&mut self, card: Card, next: Place, ground: &Ground) -> bool {
        match card {
            Card::Frog => self.enter(FUNCTION),
            Card::Repeat2 => self.enter(next + 1),
            Card::Until => {
                self.is_in_until = true;
                self.enter(next + 1);
            }
            _ if card.is_test() => {
                self.tests += 1;
                if ground.holds(card, &self.state) {
                    self.enter(next + 1)
                } else {
                    self.at = next
                }
                return usize::from(self.tests) <= MOST_TESTS;
            }
            _ => {
                let (ice, crates) = (self.state.ice, self.state.crates);
                (self.deeds, self.at) = (self.deeds.saturating_add(1), next);
                if !ground.puzzle.play(&mut self.state, card) {
                    return false;
                }
                if ground.can_change && (ice, crates) != (self.state.ice, self.state.crates) {
                    self.changes = self.changes.wrapping_add(1);
                }
                return usize::from(self.deeds) <= MOST_DEEDS || !ground.has_limits;
            }
        }
        true
    }

    #[inline]
    fn enter(&mut self, first: Place) {
        self.stack[self.depth] = (self.at, 1, self.moment());
        (self.depth, self.at) = (self.depth + 1, first);
    }

    #[inline]
    fn go_again(&mut self, next: Place) {
        let (place, pass, _) = self.stack[self.depth - 1];
        self.stack[self.depth - 1] = (place, pass + 1, self.moment());
        self.at = next + 1;
    }

    #[inline]
    fn leave(&mut self, next: Place) {
        (self.depth, self.at) = (self.depth - 1, next);
    }

    #[inline]
    fn moment(&self) -> Moment {
        (self.state.pose, self.changes)
    }

    /// Brent's way of finding a cycle. It may notice later than the rules do, which loses nothing,
    /// since a run that goes round never arrives.
    #[inline]
    fn is_dizzy(&mut self) -> bool {
        let now = self.moment();
        let (landmark, left, span) = &mut self.landmark;
        if *landmark == now {
            return true;
        }
        *left -= 1;
        if *left == 0 {
            *span = span.saturating_mul(2);
            (*landmark, *left) = (now, *span);
        }
        false
    }
}
