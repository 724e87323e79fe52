//! Which card to take away, replace or add, and which search to ask.

use pawgram_rules::Seat;
use pawgram_rules::turtles::{Card, Event, Game, Mode, Outcome, Program, Run, Step, Turtle};

use super::Place;
use super::edits::{Edit, Mending};
use super::mend::Mender;
use super::turn::mend_turn;
use crate::budget::Meter;
use crate::function::shortest_with_function;
use crate::search::{Puzzle, shortest_route};

/// So many edits are searched for before par is, which on a hard board takes far longer.
const FEW_EDITS: usize = 3;

pub(super) struct Advice {
    pub(super) wrong_card: Option<Place>,
    pub(super) next_card: Option<(Place, Card)>,
    pub(super) program: Program,
}

impl Advice {
    pub(super) fn place(&self) -> Option<Place> {
        self.wrong_card.or(self.next_card.map(|(place, _)| place))
    }

    fn to_run(laid: &Program) -> Self {
        Self { wrong_card: None, next_card: None, program: laid.clone() }
    }
}

pub(super) struct Coach<'a> {
    pub(super) game: &'a Game,
    seat: Seat,
    pub(super) mode: Mode,
    pub(super) on_offer: Vec<Card>,
    /// What the level's limit leaves for both rows.
    pub(super) cards_left: usize,
    /// The most cards in a program that is made from nothing.
    pub(super) limit: usize,
    pub(super) puzzle: Puzzle,
}

impl<'a> Coach<'a> {
    pub(super) fn new(game: &'a Game, seat: Seat) -> Option<Self> {
        game.position().turtles().get(seat).filter(|turtle| !turtle.arrived)?;
        let on_offer = game.cards_for(seat);
        let cards_left = game.cards_left(seat).unwrap_or(usize::MAX);
        Some(Self {
            game,
            seat,
            mode: game.modes()[seat],
            cards_left,
            limit: cards_left.min(Program::ROW_LIMIT),
            puzzle: Puzzle::new(game.position(), seat, &on_offer)?,
            on_offer,
        })
    }

    pub(super) fn turtle(&self) -> Turtle {
        self.game.position().turtles()[self.seat]
    }

    pub(super) fn advise(&self, laid: &Program, meter: &mut Meter) -> Option<Advice> {
        let wins = self.wins(laid);
        if wins && !self.bumps(laid) {
            return Some(Advice::to_run(laid));
        }
        let mut may_search_on = false;
        if self.mode.is_whole_program() {
            match meter.share(50, |meter| Mender::new(self, laid).search(1..=FEW_EDITS, meter)) {
                Ok(Some(mending)) => return Some(self.first_edit(laid, mending)),
                found => may_search_on = found.is_ok(),
            }
        }
        let Some(ideal) = meter.share(80, |meter| self.ideal(meter)) else {
            // Under a tight limit, a bump may be the only way to arrive.
            return wins.then(|| Advice::to_run(laid));
        };
        let mending = match self.mode {
            Mode::OneCard => None,
            Mode::ThreeCards => Some(mend_turn(self, laid, &ideal, meter)),
            Mode::Program | Mode::Function if may_search_on => {
                meter.share(50, |meter| self.many_edits(laid, &ideal, meter))
            }
            Mode::Program | Mode::Function => None,
        };
        Some(match mending {
            Some(mending) => self.first_edit(laid, mending),
            None => self.build_on(laid, &ideal, meter),
        })
    }

    /// The best mending of a whole program that [`FEW_EDITS`] cannot mend.
    fn many_edits(&self, laid: &Program, ideal: &Program, meter: &mut Meter) -> Option<Mending> {
        let mut mender = Mender::new(self, laid);
        let counts_frog = self.mode == Mode::Function || !ideal.function.is_empty();
        let has_frog = !laid.function.is_empty() || laid.main.contains(&Card::Frog);
        // Where par leaves the frog out, so do hints, unless the child has brought it in.
        mender.may_call &= counts_frog || has_frog;
        if counts_frog || !mender.may_call {
            mender.fewest_cards = ideal.card_count();
            if let Some(program) = self.complete_at_par(laid, ideal, meter) {
                return Some(Mending::new(laid, program, self.mode));
            }
        }
        let missing = mender.fewest_cards.saturating_sub(laid.card_count());
        let edits = missing.max(FEW_EDITS + 1)..=laid.card_count() + ideal.card_count();
        mender.search(edits, meter).ok()?
    }

    /// No mending has fewer edits than one that only adds cards and ends at par.
    pub(super) fn complete_at_par(
        &self,
        laid: &Program,
        ideal: &Program,
        meter: &mut Meter,
    ) -> Option<Program> {
        if self.first_illegal(laid).is_some() {
            return None;
        }
        self.complete(laid, ideal, ideal.card_count(), meter)
    }

    /// A full row takes no card, so adding one waits until another has gone.
    pub(super) fn first_edit(&self, laid: &Program, mending: Mending) -> Advice {
        let can_be_made = |edit: &&Edit| match edit {
            Edit::Add(place, _) => {
                laid.card_count() < self.cards_left && place.row_in(laid).len() < self.row_room()
            }
            Edit::Replace(..) | Edit::Remove(_) => true,
        };
        let (wrong_card, next_card) = match mending.edits.iter().find(can_be_made) {
            Some(&Edit::Add(place, card)) => (None, Some((place, card))),
            Some(&Edit::Replace(place, card)) => (Some(place), Some((place, card))),
            Some(&Edit::Remove(place)) => (Some(place), None),
            None => (None, None),
        };
        Advice { wrong_card, next_card, program: mending.program }
    }

    /// What the turtle does, without what the brackets do.
    pub(super) fn run(&self, rows: &Program) -> impl Iterator<Item = Step> + use<> {
        self.steps(rows).filter(|step| step.event.is_deed())
    }

    pub(super) fn steps(&self, rows: &Program) -> Run {
        self.game.try_on(0, self.seat, rows)
    }

    pub(super) fn bumps(&self, rows: &Program) -> bool {
        self.run(rows).any(|step| matches!(step.event, Event::Bumped(_)))
    }

    fn wins(&self, rows: &Program) -> bool {
        self.game.foresee(self.seat, rows).is_ok_and(|(turn, _)| turn.outcome == Outcome::Arrived)
    }

    /// The most cards in one row of a turn.
    pub(super) fn row_room(&self) -> usize {
        self.mode.cards_per_turn().unwrap_or(Program::ROW_LIMIT)
    }

    /// A program at the mode's par.
    fn ideal(&self, meter: &mut Meter) -> Option<Program> {
        let mut answer = shortest_route(&self.puzzle, self.limit, meter);
        let wants_frog = self.mode == Mode::Function || answer.program().is_none();
        if wants_frog && self.on_offer.contains(&Card::Frog) {
            answer = shortest_with_function(&self.puzzle, &answer, self.limit, meter);
        }
        answer.program().cloned()
    }

    /// The first card that the rules would refuse, whatever is added.
    pub(super) fn first_illegal(&self, rows: &Program) -> Option<Place> {
        let room = self.row_room();
        let has_frog = self.on_offer.contains(&Card::Frog);
        let in_main = (rows.main.iter().enumerate())
            .position(|(index, card)| index >= room || !self.on_offer.contains(card));
        let in_function = rows.function.iter().enumerate().position(|(index, &card)| {
            index >= room || !has_frog || card == Card::Frog || !self.on_offer.contains(&card)
        });
        in_main.map(Place::main).or(in_function.map(Place::function))
    }
}
