//! Either game's cards as small pictures on a page.

use pawgram_art::Art;
use pawgram_words::Message;

use crate::play::program_editor::{PlayingCard, pairs};
use crate::ui::PictureRow;

/// After the `label`, and with a band behind each bracket, as in a tray.
pub(crate) fn card_row<C: PlayingCard>(
    id: &str,
    label: Option<(Art, Message)>,
    cards: &[C],
) -> PictureRow {
    let skipped = usize::from(label.is_some());
    let band = |(first, last): (usize, usize)| {
        Some((first + skipped..=last + skipped, cards[first].bracket()?.0))
    };
    let bands = pairs(cards.iter().copied().map(Some)).into_iter().filter_map(band).collect();
    let things = label.into_iter().chain(cards.iter().map(|card| (card.art(), card.name())));
    let counts =
        (skipped..).zip(cards).filter_map(|(index, card)| Some((index, card.count_art()?)));
    PictureRow { bands, overlays: counts.collect(), ..PictureRow::new(id, things.collect()) }
}
