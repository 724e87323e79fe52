//! Hints that mend the cards that a child has laid, with the fewest edits.

mod coach;
mod completion;
mod edits;
mod guided;
mod mend;
mod mistake;
mod sights;
mod slip;
mod turn;

use pawgram_rules::turtles::{Card, Game, Program, Source};
use pawgram_rules::{Seat, Square};

use self::coach::{Advice, Coach};
pub use self::mistake::first_wrong_card;
pub use self::slip::hint_at_slip;
use crate::Budget;
use crate::brackets::arrives;
use crate::budget::Meter;
use crate::reach::settled;
use crate::solve::model;

/// Where a card lies, or is to be inserted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub in_function: bool,
    pub index: usize,
}

impl Place {
    fn main(index: usize) -> Self {
        Self { in_function: false, index }
    }

    fn function(index: usize) -> Self {
        Self { in_function: true, index }
    }

    fn row_in(self, rows: &Program) -> &[Card] {
        if self.in_function { &rows.function } else { &rows.main }
    }

    /// `None` at the end of its row.
    pub fn card_in(self, rows: &Program) -> Option<Card> {
        self.row_in(rows).get(self.index).copied()
    }

    /// The card to blame for a played one. A function that has already run well once is not at
    /// fault when it goes wrong later: the frog that called it is.
    fn to_blame(source: Source, laid: &Program) -> Self {
        match source.function {
            Some(index) if !laid.main[..source.main].contains(&Card::Frog) => Self::function(index),
            _ => Self::main(source.main),
        }
    }
}

/// One edit of the laid cards. With neither a wrong card nor a next one, the hint is to run them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The next waypoint of `program` from where the laid cards go wrong: the end of a straight
    /// stretch, the ice to melt, or the jewel.
    pub head_for: Square,
    /// The laid card that must go. A bracket goes with both its ends, and leaves its cards.
    pub wrong_card: Option<Place>,
    /// What to insert, and where, once the wrong card is gone. A bracket comes with its closing end.
    /// A closing end that is both the wrong card and the next is to be moved.
    pub next_card: Option<(Place, Card)>,
    /// Whether the next card takes the very place of the wrong one, in a single edit.
    pub is_replacement: bool,
    /// How many steps at the start of the laid cards' run are also those of `program`.
    pub goes_wrong_after: usize,
    /// The squares that each call, or each pass of the first repeat, crosses, its first included. Empty
    /// if neither helps.
    pub repeats: Vec<Vec<Square>>,
    /// The mended program: all the way to the jewel, even where that takes several turns.
    pub program: Program,
}

impl Hint {
    fn new(
        Advice { wrong_card, next_card, program }: Advice,
        coach: &Coach,
        laid: &Program,
    ) -> Self {
        let turtle = coach.turtle();
        let sights = sights::along(coach, turtle.at, laid, &program);
        Self {
            head_for: sights.head_for.unwrap_or(turtle.jewel),
            wrong_card,
            next_card,
            is_replacement: next_card.is_some_and(|(place, _)| wrong_card == Some(place)),
            goes_wrong_after: sights.goes_wrong_after,
            repeats: sights.repeats,
            program,
        }
    }

    /// Where the edit is made. `None` if the hint is to run the cards.
    pub fn place(&self) -> Option<Place> {
        self.wrong_card.or(self.next_card.map(|(place, _)| place))
    }
}

/// Help with `laid`, the rows for the coming turn: the first of the fewest edits that make them
/// arrive without a bump. A failed program is taken as rewound, and other turtles stay where they
/// stand. `None` if no way to the jewel is known, or `seat` has arrived.
///
/// With brackets, several boards or a solution, it leads to [`crate::model_answer`] instead.
pub fn hint(game: &Game, seat: Seat, laid: &Program, budget: &Budget) -> Option<Hint> {
    let game = settled(game);
    let coach = Coach::new(&game, seat)?;
    Some(Hint::new(fewest_edits(&coach, laid, &mut budget.start())?, &coach, laid))
}

fn fewest_edits(coach: &Coach, laid: &Program, meter: &mut Meter) -> Option<Advice> {
    let level = coach.game.level();
    Some(match guided::is_guided(level) {
        true if arrives(level, laid) => guided::advise(level, laid, laid.clone()),
        true => guided::advise(level, laid, model(level, meter).program()?.clone()),
        false => coach.advise(laid, meter)?,
    })
}
