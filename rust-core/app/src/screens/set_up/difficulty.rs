//! Choosing how hard a new level is.

use pawgram_art::Art;
use pawgram_saves::Difficulty;
use pawgram_words::msg;

use crate::ui::Control;

pub(super) fn difficulty_tiles<A>(
    chosen: Difficulty,
    action: impl Fn(Difficulty) -> A,
) -> Vec<Control<A>> {
    let tiles = [
        (Difficulty::Easy, "easy", Art::ChoiceEasy, msg::easy()),
        (Difficulty::Medium, "medium", Art::ChoiceMedium, msg::medium()),
        (Difficulty::Hard, "hard", Art::ChoiceHard, msg::hard()),
    ];
    tiles
        .map(|(level, id, art, label)| {
            Control::new(id, label, action(level))
                .picture(art)
                .captioned()
                .selected(level == chosen)
        })
        .into()
}
