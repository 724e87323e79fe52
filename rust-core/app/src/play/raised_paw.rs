//! The paw that a child who is stuck holds up, and what it tells the grown-up who comes.

use pawgram_art::Art;
use pawgram_classroom::{FirstSlip, slip_in_cards};
use pawgram_saves::{Chair, PlayerId};
use pawgram_words::{Message, msg};

use super::action::{Listener, PlayAction};
use super::coach::and_then;
use super::menu::SHOW_ME;
use super::program_editor::{PlayingCard, Row, Rows};
use super::source::PlaySource;
use super::table_layout::can_lie_flat;
use crate::state::{Context, Job, LevelRef, cards_in_letters};
use crate::ui::{Choice, Popup, Rect, ViewContext};

#[derive(Default)]
pub(super) struct RaisedPaw {
    has_been_explained: bool,
    /// How many tries she had made when a grown-up came. It stays down until her next.
    helped_after: Option<u32>,
    search: Option<Job<Option<FirstSlip>>>,
    slip: Option<FirstSlip>,
    /// As the cards lie now.
    pub(super) way_back: WayBack,
}

/// How to see the animal as it stood before the card at fault.
#[derive(Clone, Copy, Default)]
pub(super) enum WayBack {
    #[default]
    None,
    /// So many cards have been played, a few at a time.
    Bug(usize),
    /// So many lie in the row, and the ghost can stop at any.
    Ghost(usize),
}

impl WayBack {
    pub(super) fn among<C: PlayingCard>(rows: &Rows<C>, chair: Chair) -> Self {
        let (played, laid) = (rows.played_before(Row::Main), rows.row(Row::Main));
        if !played.is_empty() {
            Self::Bug(played.len())
        } else if chair.no_ghost || laid.iter().any(|it| it.card.is_closing()) {
            Self::None
        } else {
            Self::Ghost(laid.len())
        }
    }
}

impl RaisedPaw {
    /// A grown-up may have left the level to look at the results.
    pub(super) fn new(source: Option<&PlaySource>, cx: &Context) -> Self {
        let latest = source.and_then(|source| latest_try(source, cx));
        let helped = latest.filter(|latest| cx.helped.as_ref() == Some(latest));
        Self { helped_after: helped.map(|(.., tries)| tries), ..Self::default() }
    }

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
            Listener::GrownUp => {
                cx.helped = latest_try(source, cx);
                self.helped_after = source.result().map(|it| it.tries);
            }
        }
        if !self.is_waiting(listener) {
            cx.call_out(self.words(listener));
        }
    }

    /// `listener` is whoever has it open.
    pub(super) fn collect(&mut self, listener: Option<Listener>, cx: &mut Context) {
        let Some(slip) = Job::collect(&mut self.search) else { return };
        self.slip = slip;
        if listener == Some(Listener::GrownUp) {
            cx.call_out(self.words(Listener::GrownUp));
        }
    }

    pub(super) fn card_at_fault(&self) -> Option<usize> {
        self.slip.as_ref()?.index
    }

    fn is_waiting(&self, listener: Listener) -> bool {
        listener == Listener::GrownUp && self.search.is_some()
    }

    /// It closes with a cross, since a tick would look like the answer.
    pub(super) fn popup_for_child<C, Own>(
        help: Vec<Choice<PlayAction<C, Own>>>,
    ) -> Popup<PlayAction<C, Own>> {
        let come = PlayAction::OpenPaw(Listener::GrownUp);
        let close = Choice::new("close", Art::ButtonClose, msg::back(), PlayAction::Dismiss);
        let come = Choice::new("grown-up", Art::ChoiceGuide, msg::for_the_helper(), come);
        // The best help is last in a menu, and first here.
        let choices = help.into_iter().rev().chain([come, close]).collect();
        let news = Some((Art::BadgeGrownUp, msg::paw_is_up().into()));
        Popup { news, suggested: Some(SHOW_ME), ..Popup::of(choices) }
    }

    /// In the `room` beside the cards that it speaks of.
    pub(super) fn popup_for_grown_up<C: Clone, Own: Clone>(
        &self,
        room: Rect,
    ) -> Popup<PlayAction<C, Own>> {
        let words = self.words(Listener::GrownUp);
        let again = PlayAction::ReadAloud(Box::new(words.clone()));
        let popup = Popup::advice(Art::BadgeGrownUp, words.into(), again, PlayAction::Dismiss);
        Popup { room: Some(room), ..popup }
    }

    /// For the coach's line, which on a phone has no room for what to try.
    pub(super) fn line(&self, cx: &ViewContext) -> Message {
        let short = self.slip.as_ref().filter(|_| !can_lie_flat(cx));
        short.map_or_else(|| self.words(Listener::GrownUp), |slip| self.slip_in_words(slip))
    }

    fn slip_in_words(&self, slip: &FirstSlip) -> Message {
        let way_back = match (self.way_back, slip.index) {
            (WayBack::Bug(cards), Some(index)) if index < cards => {
                Some(msg::bug_back_to_card(index + 1))
            }
            (WayBack::Ghost(cards), Some(index @ 1..)) if index < cards => {
                Some(msg::ghost_before_card(index + 1))
            }
            _ => None,
        };
        way_back.into_iter().fold(slip.words.clone(), and_then)
    }

    fn words(&self, listener: Listener) -> Message {
        match (listener, &self.slip) {
            (Listener::Child, _) => msg::paw_is_up(),
            _ if self.is_waiting(listener) => msg::reading(),
            (Listener::GrownUp, Some(slip)) => {
                and_then(self.slip_in_words(slip), slip.remedy.clone())
            }
            (Listener::GrownUp, None) => msg::how_to_help(),
        }
    }
}

fn latest_try(source: &PlaySource, cx: &Context) -> Option<(PlayerId, LevelRef, u32)> {
    let (card, index) = source.listed()?;
    Some((cx.player(), card.world.level_ref(index), card.result(index)?.tries))
}

/// In the cards that she last ran.
fn search(source: &PlaySource, cx: &mut Context) -> Option<Job<Option<FirstSlip>>> {
    let (card, index) = source.listed()?;
    let letters = cards_in_letters(card.result(index)?, card.world.solo(index))?;
    let board = card.world.levels[index].board.clone();
    Some(cx.jobs.solve(move |budget| slip_in_cards(&board, &letters, budget)))
}
