use pawgram_art::Art;
use pawgram_words::Message;

use crate::boundary::KeyboardKey;

/// A card of any game.
pub(crate) trait PlayingCard: Copy + PartialEq + Send + Sync + 'static {
    /// For ids, such as `forward`.
    fn slug(self) -> &'static str;
    fn name(self) -> Message;
    fn art(self) -> Art;
    fn shortcut(self) -> Option<KeyboardKey>;

    /// A small picture on its corner.
    fn badge(self) -> Option<Art> {
        None
    }

    /// Whether it plays the function, and so may not lie in it.
    fn is_call(self) -> bool {
        false
    }

    /// Whether it takes the one extra slot, not a numbered one.
    fn is_extra(self) -> bool {
        false
    }

    /// The colour of its band and its closing end, if it opens a bracket.
    fn bracket(self) -> Option<(u32, Self)> {
        None
    }

    fn is_closing(self) -> bool {
        false
    }

    /// Whether it may lie only in the main row, outside other brackets.
    fn is_outermost(self) -> bool {
        false
    }

    /// The number that is written on it.
    fn count(self) -> Option<u8> {
        None
    }

    /// That number as a picture, to lie on the card on a page.
    fn count_art(self) -> Option<Art> {
        None
    }

    /// With a count that is one higher or lower, going round at the ends.
    fn recounted(self, _is_up: bool) -> Self {
        self
    }

    /// Its picture while it has this many passes left.
    fn art_counting(self, _left: u8) -> Art {
        self.art()
    }
}

pub(super) fn is_bracket_end<C: PlayingCard>(card: C) -> bool {
    card.is_closing() || card.bracket().is_some()
}

/// The indices of each bracket's two ends, the outer before the inner. An end with no partner is left out.
pub(crate) fn pairs<C: PlayingCard>(cards: impl Iterator<Item = Option<C>>) -> Vec<(usize, usize)> {
    let (mut open, mut pairs) = (Vec::new(), Vec::new());
    for (index, card) in cards.enumerate().filter_map(|(index, card)| Some((index, card?))) {
        if card.is_closing() {
            pairs.extend(open.pop().map(|first| (first, index)));
        } else if card.bracket().is_some() {
            open.push(index);
        }
    }
    pairs.sort_unstable();
    pairs
}

pub(super) fn other_end<C: PlayingCard>(
    cards: impl Iterator<Item = C>,
    index: usize,
) -> Option<usize> {
    let other =
        |(first, last)| if first == index { Some(last) } else { (last == index).then_some(first) };
    pairs(cards.map(Some)).into_iter().find_map(other)
}
