//! The paw that a child who is stuck holds up, and what it tells the grown-up who comes.

use pawgram_art::Art;
use pawgram_classroom::{FirstSlip, slip_in_cards};
use pawgram_words::{Message, msg};

use super::action::{Listener, PlayAction};
use super::coach::and_then;
use super::source::PlaySource;
use crate::state::{Context, Job, cards_in_letters};
use crate::ui::{Choice, Popup};

#[derive(Default)]
pub(super) struct RaisedPaw {
    has_been_explained: bool,
    /// How many tries she had made when a grown-up came. It stays down until her next.
    helped_after: Option<u32>,
    search: Option<Job<Option<FirstSlip>>>,
    slip: Option<FirstSlip>,
}

impl RaisedPaw {
    pub(super) fn is_up(&self, source: Option<&PlaySource>) -> bool {
        let result = source.and_then(PlaySource::result);
        result.is_some_and(|it| it.is_stuck() && self.helped_after != Some(it.tries))
    }

    /// True only the first time that it is up.
    pub(super) fn take_explanation(&mut self, source: Option<&PlaySource>) -> bool {
        self.is_up(source) && !std::mem::replace(&mut self.has_been_explained, true)
    }

    pub(super) fn open(&mut self, listener: Listener, source: &PlaySource, cx: &mut Context) {
        match listener {
            Listener::Child => (self.search, self.slip) = (search(source, cx), None),
            Listener::GrownUp => self.helped_after = source.result().map(|it| it.tries),
        }
        cx.call_out(self.words(listener));
    }

    pub(super) fn collect(&mut self) {
        if let Some(slip) = Job::collect(&mut self.search) {
            self.slip = slip;
        }
    }

    pub(super) fn popup<C: Clone, Own: Clone>(
        &self,
        listener: Listener,
        show_me: Option<Choice<PlayAction<C, Own>>>,
    ) -> Popup<PlayAction<C, Own>> {
        let words = self.words(listener);
        let again = PlayAction::ReadAloud(Box::new(words.clone()));
        let mut popup = Popup::advice(Art::BadgeGrownUp, words.into(), again, PlayAction::Dismiss);
        if listener == Listener::Child {
            let come = PlayAction::OpenPaw(Listener::GrownUp);
            let come = Choice::new("grown-up", Art::ChoiceGuide, msg::for_the_helper(), come);
            popup.choices.splice(1..1, show_me.into_iter().chain([come]));
        }
        popup
    }

    pub(super) fn words(&self, listener: Listener) -> Message {
        match (listener, &self.slip) {
            (Listener::Child, _) => msg::paw_is_up(),
            (Listener::GrownUp, Some(slip)) => and_then(slip.words.clone(), slip.remedy.clone()),
            (Listener::GrownUp, None) => msg::how_to_help(),
        }
    }
}

/// In the cards that she last ran.
fn search(source: &PlaySource, cx: &mut Context) -> Option<Job<Option<FirstSlip>>> {
    let (card, index) = source.listed()?;
    let letters = cards_in_letters(card.result(index)?, card.world.solo(index))?;
    let board = card.world.levels[index].board.clone();
    Some(cx.jobs.solve(move |budget| slip_in_cards(&board, &letters, budget)))
}
