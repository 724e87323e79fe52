//! The paw that a child who is stuck holds up, and what it tells the grown-up who comes.

use pawgram_art::Art;
use pawgram_classroom::{FirstSlip, slip_in_cards};
use pawgram_saves::{Chair, PlayerId};
use pawgram_words::{Message, msg};

use super::action::PlayAction;
use super::coach::and_then;
use super::menu::SHOW_ME;
use super::program_editor::{PlayingCard, Row, Rows};
use super::source::PlaySource;
use crate::state::{Context, Effort, Job, LessonRoute, LevelRef, Route, cards_in_letters};
use crate::ui::{Choice, Popup};

#[derive(Default)]
pub(super) struct RaisedPaw {
    /// How she stood when a grown-up came.
    helped_at: Option<Effort>,
    has_been_explained: bool,
    /// The class has only this tablet, so the others wait while she is stuck.
    may_pass_on: bool,
    search: Option<Job<Option<FirstSlip>>>,
    slip: Option<FirstSlip>,
    /// Her played cards as far as the one at fault, while a grown-up is seeing her past it.
    astray: Option<Vec<String>>,
}

/// A grown-up is being advised. The cards are numbered if one is at fault.
#[derive(Clone, Copy)]
pub(super) struct Advice {
    pub(super) at_fault: Option<usize>,
}

/// How to see the animal as it stood before the card at fault.
#[derive(Clone, Copy)]
pub(super) enum WayBack {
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

    fn cards(self) -> Option<usize> {
        match self {
            Self::None => None,
            Self::Bug(cards) | Self::Ghost(cards) => Some(cards),
        }
    }
}

impl RaisedPaw {
    /// A grown-up may have left the level to look at the results.
    pub(super) fn new(source: Option<&PlaySource>, cx: &Context) -> Self {
        let level = source.and_then(|source| player_and_level(source, cx));
        let helped = cx.helped.as_ref().filter(|(helped, _)| Some(helped) == level.as_ref());
        let may_pass_on =
            cx.joined.running().is_some_and(|(class, _)| class.register().tablets == 1);
        Self { helped_at: helped.map(|&(_, effort)| effort), may_pass_on, ..Self::default() }
    }

    pub(super) fn is_up(&self, source: Option<&PlaySource>) -> bool {
        let result = source.and_then(PlaySource::result);
        result.is_some_and(|it| {
            it.is_stuck() && self.helped_at.is_none_or(|then| then.is_outdone_by(it))
        })
    }

    /// True only the first time that it is up.
    pub(super) fn take_explanation(&mut self, source: Option<&PlaySource>) -> bool {
        self.is_up(source) && !std::mem::replace(&mut self.has_been_explained, true)
    }

    /// For a grown-up who may follow.
    pub(super) fn look_for_slip(&mut self, source: &PlaySource, cx: &mut Context) {
        (self.search, self.slip) = (search(source, cx), None);
    }

    pub(super) fn answer(&mut self, source: &PlaySource, cx: &mut Context) {
        self.helped_at = source.result().map(Effort::of);
        cx.helped = player_and_level(source, cx).zip(self.helped_at);
    }

    /// Returns whether the search has just ended.
    pub(super) fn collect(&mut self) -> bool {
        Job::collect(&mut self.search).map(|slip| self.slip = slip).is_some()
    }

    pub(super) fn card_at_fault(&self) -> Option<usize> {
        self.slip.as_ref()?.index
    }

    /// The card that the bug leads back to, if the advice is to press it.
    pub(super) fn sends_back_to(&self, way_back: WayBack) -> Option<usize> {
        let WayBack::Bug(cards) = way_back else { return None };
        self.card_at_fault().filter(|&index| index < cards)
    }

    pub(super) fn watch_for_slip<C: PlayingCard>(&mut self, rows: &Rows<C>) {
        self.astray = self.cards_to_fault(rows);
    }

    pub(super) fn stop_watching(&mut self) {
        self.astray = None;
    }

    /// Whether those cards lie there still, or again.
    pub(super) fn sees_same_slip<C: PlayingCard>(&self, rows: &Rows<C>) -> bool {
        self.astray.is_some() && self.astray == self.cards_to_fault(rows)
    }

    fn cards_to_fault<C: PlayingCard>(&self, rows: &Rows<C>) -> Option<Vec<String>> {
        let played = rows.played_before(Row::Main).get(..=self.card_at_fault()?)?;
        Some(played.iter().map(|laid| laid.card.slug().to_string()).collect())
    }

    /// It closes with a cross, since a tick would look like the answer.
    pub(super) fn popup<C, Own>(
        &self,
        help: Vec<Choice<PlayAction<C, Own>>>,
    ) -> Popup<PlayAction<C, Own>> {
        let close = Choice::new("close", Art::ButtonClose, msg::back(), PlayAction::Dismiss);
        let come =
            Choice::new("grown-up", Art::ChoiceGuide, msg::for_the_helper(), PlayAction::AnswerPaw);

        let who = PlayAction::go(Route::Lesson(LessonRoute::Who));
        let pass_on = self
            .may_pass_on
            .then(|| Choice::new("who", Art::ChoicePassOn, msg::pass_tablet_on(), who));

        // The best help is last in a menu, and first here.
        let choices = help.into_iter().rev().chain([come]).chain(pass_on).chain([close]).collect();
        let news = Some((Art::BadgeGrownUp, msg::paw_is_up().into()));
        Popup { news, suggested: Some(SHOW_ME), ..Popup::of(choices) }
    }

    /// For the grown-up. `None` until the search has ended.
    pub(super) fn advice(&self, way_back: WayBack) -> Option<Message> {
        let Some(slip) = &self.slip else { return self.search.is_none().then(msg::how_to_help) };
        // A hint may have taken that card back.
        if slip.index.is_some_and(|index| way_back.cards().is_some_and(|cards| index >= cards)) {
            return Some(slip.remedy.clone());
        }
        // What to try comes next, when the animal stands as it did then.
        if let Some(index) = self.sends_back_to(way_back) {
            return Some(and_then(slip.words.clone(), msg::bug_back_to_card(index + 1)));
        }
        let way_back = match (way_back, slip.index) {
            (WayBack::Ghost(cards), Some(index @ 1..)) if index < cards => {
                Some(msg::ghost_before_card(index + 1))
            }
            _ => None,
        };
        let finding = way_back.into_iter().fold(slip.words.clone(), and_then);
        Some(msg::and_below().first(finding).second(slip.remedy.clone()))
    }
}

fn player_and_level(source: &PlaySource, cx: &Context) -> Option<(PlayerId, LevelRef)> {
    let (card, index) = source.listed()?;
    Some((cx.player(), card.world.level_ref(index)))
}

/// In the cards that she last ran.
fn search(source: &PlaySource, cx: &mut Context) -> Option<Job<Option<FirstSlip>>> {
    let (card, index) = source.listed()?;
    let letters = cards_in_letters(card.result(index)?, card.world.solo(index))?;
    let board = card.world.levels[index].board.clone();
    Some(cx.jobs.solve(move |budget| slip_in_cards(&board, &letters, budget)))
}
