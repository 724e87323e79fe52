//! A hint takes the fewest edits, even if they lead by another route than the child's, or patch up a
//! wrong turn with more turns. The card that it would change is then not her slip.

use pawgram_rules::mice::{Card, Level, Move};

/// Each costs a run.
const TURNS_SUSPECTED: usize = 4;

/// The last turn before a crash that, made the other way, would take the mouse to all its cheese, whatever
/// cards follow. It comes with that other turn.
pub fn wrong_turn_in_maze(level: &Level, laid: &[Card]) -> Option<(usize, Card)> {
    let (on_offer, run) = (&level.maze()?.cards, level.preview_maze(laid));
    if run.position.cheese().is_empty() {
        return None;
    }
    let played = laid.iter().enumerate().take(run.crash.map_or(laid.len(), |fault| fault.card));
    let others = played.rev().filter_map(|(index, card)| match card.step {
        Move::Left => Some((index, Card::from(Move::Right))),
        Move::Right => Some((index, Card::from(Move::Left))),
        _ => None,
    });
    others.take(TURNS_SUSPECTED).find(|&(index, other)| {
        let turned = [&laid[..index], &[other], &laid[index + 1..]].concat();
        on_offer.contains(&other.step) && level.preview_maze(&turned).position.cheese().is_empty()
    })
}

/// Where `laid` first leaves every shortest way, and the card that belongs there. `None` if the card that
/// is `blamed` for the edits to `mended` is a fair one to blame. `way_on` completes a row.
pub(crate) fn first_off_course<C: Copy + PartialEq>(
    laid: &[C],
    (blamed, mended): (usize, &[C]),
    way_on: impl Fn(&[C]) -> Option<Vec<C>>,
) -> Option<(usize, Option<C>)> {
    let is_one_edit = [(1, 1), (1, 0), (0, 1)]
        .into_iter()
        .any(|(dropped, added)| laid.get(blamed + dropped..) == mended.get(blamed + added..));
    if is_one_edit {
        return None;
    }
    let mut way = way_on(&[])?;
    let mut sound = 0;
    while let Some(start) = laid.get(..=sound) {
        if !way.starts_with(start) {
            match way_on(start).filter(|it| it.len() <= way.len() && it.starts_with(start)) {
                Some(other) => way = other,
                None => break,
            }
        }
        sound += 1;
    }
    // Of several cards alike in a row, any may be called the one too many.
    let is_alike = laid.get(blamed..=sound)?.windows(2).all(|pair| pair[0] == pair[1]);
    (!is_alike).then(|| (sound, way.get(sound).copied()))
}
