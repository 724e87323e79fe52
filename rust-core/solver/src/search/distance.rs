//! A lower bound on the cards still needed.

use super::{Cells, Poses, Puzzle, State};

/// The cards needed if crates that can still move were not there, and each wall of ice on the way
/// cost one laser. `None` if even that does not reach the jewel.
pub(super) fn cards_at_least(puzzle: &Puzzle, state: &State) -> Option<u16> {
    let open = puzzle.ground - puzzle.stuck(state.crates);
    let goal = Cells::only(puzzle.jewel) & open;
    let (mut near, mut nearer) = (Poses([goal; 4]), Poses::default());
    let mut cards = 0;
    while !near.has(state.pose) {
        let entered = Poses(near.0.map(|cells| cells - state.ice)) | nearer;
        let wider = puzzle.turning_into(&near) | entered.stepped_back(open);
        if wider == nearer {
            return None;
        }
        (nearer, near) = (near, wider);
        cards += 1;
    }
    Some(cards)
}
