use crate::{Direction, Seat, Square};

/// One thing that happened to a mouse. Each holds enough to be played backwards.
///
/// `over_mouse` says that another mouse stands on `to`, so this one is in mid-hop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Stepped {
        from: Square,
        to: Square,
        over_mouse: bool,
    },
    Backed {
        from: Square,
        to: Square,
        over_mouse: bool,
    },
    /// Over a wall, which spends the jump card.
    Jumped {
        from: Square,
        to: Square,
        over_mouse: bool,
    },
    Turned {
        from: Direction,
        to: Direction,
    },
    Warped {
        from: Square,
        to: Square,
    },
    TookCheese {
        at: Square,
    },
}

/// One card may make several steps: a move, then a warp or a cheese.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// The card's index in the row.
    pub card: usize,
    pub event: Event,
}

/// What happened in a run. Animation, sounds, spoken descriptions and the bug all read it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trace {
    pub seat: Seat,
    pub steps: Vec<Step>,
}

impl Trace {
    pub fn cheese_taken(&self) -> usize {
        self.steps.iter().filter(|step| matches!(step.event, Event::TookCheese { .. })).count()
    }
}
