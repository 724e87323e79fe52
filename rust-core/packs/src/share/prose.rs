//! Finds a web address among words.
//!
//! `linkify` joins no address that mail has broken across lines, and takes a closing `”` or `»`
//! as part of one.

use crate::PackError;
use crate::json::is_invisible;
use crate::limits::ADDRESS_CHARACTERS;
use crate::web::Address;

/// `needle` is ASCII, so the place is never inside a character.
pub(super) fn find_ignoring_case(text: &str, needle: &str) -> Option<usize> {
    text.as_bytes().windows(needle.len()).position(|at| at.eq_ignore_ascii_case(needle.as_bytes()))
}

/// The first https address or, failing that, the refusal of the first plain http one.
pub(super) fn find_address(text: &str) -> Option<Result<Address, PackError>> {
    let start =
        find_ignoring_case(text, "https://").or_else(|| find_ignoring_case(text, "http://"))?;
    let (before, rest) = text.split_at(start);
    let address = match rest.split_once('>') {
        // Mail brackets an address so that it may be broken anywhere.
        Some((inside, _)) if before.ends_with('<') => inside.split_whitespace().collect(),
        // Typed alone, its file name may hold spaces.
        _ if before.is_empty()
            && is_file(rest)
            && !rest.contains('\n')
            && rest.matches("://").count() == 1 =>
        {
            rest.to_owned()
        }
        _ => unwrapped(rest),
    };
    Some(Address::parse(without_punctuation(&address)))
}

/// The whole of `text` as an address with no scheme, such as `example.org/spring`.
pub(super) fn bare_address(text: &str) -> Option<Address> {
    let is_one_address = is_file(text) || !text.contains(char::is_whitespace);
    let address = Address::parse(text).ok().filter(|_| is_one_address)?;
    let host = address.host();
    (host.trim_end_matches('.').contains('.') && !is_file(&host)).then_some(address)
}

fn is_file(text: &str) -> bool {
    let ending = text.rsplit_once('.').map_or("", |(_, ending)| ending);
    ending.eq_ignore_ascii_case("pawgram") || ending.eq_ignore_ascii_case("json")
}

/// The first word of `text`, and its rest on the next lines if that looks like no word.
fn unwrapped(text: &str) -> String {
    let mut address = String::new();
    for line in text.lines().map(|line| line.trim_start_matches(['>', ' ']).trim_end()) {
        let is_end = |c: char| c.is_whitespace() || "<>\"“”‘’«»。".contains(c);
        let word = line.split(is_end).next().unwrap_or_default();
        let bare = without_punctuation(word);
        let carries_on = !word.contains("://")
            && (bare.contains(['/', '?', '=', '&', '%'])
                || is_file(&format!("{address}{bare}")) && !is_file(&address));
        if !address.is_empty() && !carries_on {
            break;
        }
        address.push_str(word);
        if word.len() < line.len()
            || word.is_empty()
            || is_file(bare)
            || address.len() > ADDRESS_CHARACTERS
        {
            break;
        }
    }
    address
}

/// Without the full stop or bracket of the sentence around it.
fn without_punctuation(address: &str) -> &str {
    let bare = address.trim_end_matches(|c| ".,;:!?'*])".contains(c) || is_invisible(c));
    let open = bare.matches('(').count().saturating_sub(bare.matches(')').count());
    let closed = address[bare.len()..].bytes().take(open).take_while(|&it| it == b')').count();
    &address[..bare.len() + closed]
}
