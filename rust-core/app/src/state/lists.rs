//! Several names as one phrase, with the language's own comma.

use pawgram_words::{Argument, msg};

/// "Ada, Ben, Cem". It is empty if there is nobody.
pub(crate) fn comma_list(names: impl IntoIterator<Item = impl Into<Argument>>) -> Argument {
    let add = |before, name| msg::name_comma().before(before).name(name).into();
    names.into_iter().map(Into::into).reduce(add).unwrap_or_else(|| "".into())
}

/// "Ada, Ben and Cem". `None` if there is nobody.
pub(crate) fn and_list(mut names: Vec<Argument>) -> Option<Argument> {
    let last = names.pop()?;
    // Some languages repeat their "and" in place of the comma.
    let add = |before, name| msg::name_before_and().before(before).name(name).into();
    Some(match names.into_iter().reduce(add) {
        Some(before) => msg::name_and().before(before).name(last).into(),
        None => last,
    })
}
