//! The fewest edits may lead by another route than the child's, and so change a card that was right.

pub(crate) fn edits<C: Copy + PartialEq>(from: &[C], to: &[C]) -> usize {
    strsim::generic_levenshtein(&from.to_vec(), &to.to_vec())
}

/// The shortest way that `laid` follows for longest. `None` if the card that is `blamed` for the edits
/// to `mended` is a fair one to blame. `way_on` completes a row.
pub(crate) fn first_off_course<C: Copy + PartialEq>(
    laid: &[C],
    (blamed, mended): (usize, &[C]),
    mut way_on: impl FnMut(&[C]) -> Option<Vec<C>>,
) -> Option<Vec<C>> {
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
    // Patching up later is no better than mending the slip, unless it takes fewer edits.
    if blamed > sound {
        return (edits(laid, &way) <= edits(laid, mended)).then_some(way);
    }
    // Of several cards alike in a row, any may be called the one too many.
    let is_alike = laid.get(blamed..=sound)?.windows(2).all(|pair| pair[0] == pair[1]);
    (!is_alike).then_some(way)
}
