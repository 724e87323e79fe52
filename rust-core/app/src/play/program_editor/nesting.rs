//! How brackets lie in a row, and which edits would leave them lying wrongly.

use pawgram_rules::turtles::Program;

use super::card::{PlayingCard, is_bracket_end, other_end, pairs};
use super::edit::Objection;
use super::rows::{Laid, Row, Rows, Spot};

fn pairs_in<C: PlayingCard>(row: &[Laid<C>]) -> Vec<(usize, usize)> {
    pairs(row.iter().map(|laid| Some(laid.card)))
}

/// The other end of the bracket at `index`.
fn partner<C: PlayingCard>(row: &[Laid<C>], index: usize) -> Option<Laid<C>> {
    other_end(row.iter().map(|laid| laid.card), index).map(|index| row[index])
}

/// The opening end of the innermost bracket that holds the card at `index`.
pub(super) fn holder<C: PlayingCard>(row: &[Laid<C>], index: usize) -> Option<Laid<C>> {
    let mut closed = usize::from(row.get(index)?.card.is_closing());
    row[..index].iter().rev().copied().find(|laid| {
        let is_opening = !laid.card.is_closing() && laid.card.bracket().is_some();
        let is_holder = is_opening && closed == 0;
        closed = (closed + usize::from(laid.card.is_closing())).saturating_sub(is_opening.into());
        is_holder
    })
}

/// Whether `laid` can be put at `spot`, from wherever it is now.
pub(super) fn check_nesting<C: PlayingCard>(
    laid: Laid<C>,
    spot: Spot,
    rows: &Rows<C>,
) -> Result<(), Objection> {
    if !is_bracket_end(laid.card) {
        return Ok(());
    }
    let moved = match (rows.spot_of(laid.id), laid.card.bracket()) {
        (Some(_), _) => [&[laid], &rows.stretch(laid.id)[1..]].concat(),
        (None, bracket) => {
            [laid].into_iter().chain(bracket.map(|(_, card)| Laid { card, ..laid })).collect()
        }
    };
    let stays = |other: &&Laid<C>| moved.iter().all(|it| it.id != other.id);
    let mut row: Vec<Laid<C>> = rows.row(spot.row).iter().filter(stays).copied().collect();
    let index = spot.index.min(row.len());
    row.splice(index..index, moved.iter().copied());
    if let Some(from) = rows.spot_of(laid.id) {
        let ids = [partner(rows.row(from.row), from.index), partner(&row, index)]
            .map(|it| it.map(|laid| laid.id));
        if ids[0] != ids[1] {
            return Err(Objection::EndAstray);
        }
        if spot.row == Row::Function && moved.iter().any(|it| it.card.is_call()) {
            return Err(Objection::WrongRow);
        }
    }
    let pairs = pairs_in(&row);
    for &(first, _) in &pairs {
        let depth = pairs.iter().filter(|outer| outer.0 < first && first < outer.1).count();
        if row[first].card.is_outermost() && (depth > 0 || spot.row == Row::Function) {
            return Err(Objection::OnlyOutermost);
        }
        if depth >= Program::DEEPEST {
            return Err(Objection::TooDeep);
        }
    }
    Ok(())
}

/// Where the closing end at `spot` goes to take the next item in, or to let the last one out.
pub(super) fn end_moved<C: PlayingCard>(
    spot: Spot,
    is_later: bool,
    rows: &Rows<C>,
) -> Option<Spot> {
    let (row, laid) = (rows.row(spot.row), rows.at(spot)?);
    let neighbour = if is_later { spot.index + 1 } else { spot.index.checked_sub(1)? };
    let far_end = partner(row, neighbour)
        .and_then(|end| rows.spot_of(end.id))
        .map_or(neighbour, |end| end.index);
    let to = Spot { index: far_end, ..spot };
    (neighbour < row.len()
        && (far_end > spot.index) == is_later
        && far_end != spot.index
        && check_nesting(laid, to, rows).is_ok())
    .then_some(to)
}
