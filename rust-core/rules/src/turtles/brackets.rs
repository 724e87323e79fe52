//! How brackets may lie in a row.

use super::{Card, Program};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BracketFault {
    #[error("a bracket has only one of its ends")]
    Unbalanced,
    #[error("a bracket is empty")]
    Empty,
    #[error("brackets lie more than three deep")]
    TooDeep,
    #[error("until lies only in the main row, outside other brackets")]
    UntilInside,
}

impl Program {
    /// The most brackets inside each other in one row.
    pub const DEEPEST: usize = 3;

    /// The first thing that is wrong with its brackets. An empty one comes last, since every bracket
    /// is empty when it is laid.
    pub fn check_brackets(&self) -> Result<(), BracketFault> {
        check_row(&self.main, true)?;
        check_row(&self.function, false)?;
        let has_empty = |row: &[Card]| {
            row.windows(2).any(|pair| pair[0].opens_bracket() && pair[1] == Card::End)
        };
        if has_empty(&self.main) || has_empty(&self.function) {
            Err(BracketFault::Empty)
        } else {
            Ok(())
        }
    }
}

fn check_row(row: &[Card], is_main: bool) -> Result<(), BracketFault> {
    let mut depth: usize = 0;
    for &card in row {
        match card {
            Card::End => depth = depth.checked_sub(1).ok_or(BracketFault::Unbalanced)?,
            Card::Until if depth > 0 || !is_main => return Err(BracketFault::UntilInside),
            _ if card.opens_bracket() && depth == Program::DEEPEST => {
                return Err(BracketFault::TooDeep);
            }
            _ => depth += usize::from(card.opens_bracket()),
        }
    }
    if depth == 0 { Ok(()) } else { Err(BracketFault::Unbalanced) }
}

/// The index of the end that closes the bracket at `opening`.
pub fn end_of(row: &[Card], opening: usize) -> Option<usize> {
    let mut depth = 0;
    (opening..row.len()).find(|&index| {
        depth += i32::from(row[index].opens_bracket()) - i32::from(row[index] == Card::End);
        depth == 0
    })
}
