//! Hints that build on the cards that a child has laid.

mod coach;
mod mistake;
mod sights;

use pawgram_rules::turtles::{Card, Game, Program, Source};
use pawgram_rules::{Seat, Square};

use self::coach::Coach;
pub use self::mistake::first_wrong_card;
use crate::Budget;
use crate::reach::settled;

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

    /// The card to blame for a played one. A function that has already run well once is not at
    /// fault when it goes wrong later: the frog that called it is.
    fn to_blame(source: Source, laid: &Program) -> Self {
        match source.function {
            Some(index) if !laid.main[..source.main].contains(&Card::Frog) => Self::function(index),
            _ => Self::main(source.main),
        }
    }
}

/// With neither a wrong card nor a next one, the hint is to run the cards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The next waypoint: the end of a straight stretch, the ice to melt, or the jewel.
    pub head_for: Square,
    /// The first laid card that must go.
    pub wrong_card: Option<Place>,
    /// What to insert, and where, once the wrong card is gone.
    pub next_card: Option<(Place, Card)>,
    /// The squares that each call crosses, its first included. Empty if the frog does not help.
    pub repeats: Vec<Vec<Square>>,
    /// All the way to the jewel, even where that takes several turns.
    pub program: Program,
}

/// Help with `laid`, the rows for the coming turn. A failed program is taken as rewound, and other
/// turtles stay where they stand. `None` if no way to the jewel is known, or `seat` has arrived.
pub fn hint(game: &Game, seat: Seat, laid: &Program, budget: &Budget) -> Option<Hint> {
    let game = settled(game);
    let advice = Coach::new(&game, seat)?.advise(laid, &mut budget.start())?;
    let sights = sights::along(&game, seat, &advice.program, advice.cards_kept);
    Some(Hint {
        head_for: sights.head_for,
        wrong_card: advice.wrong_card,
        next_card: advice.next_card,
        repeats: sights.repeats,
        program: advice.program,
    })
}
