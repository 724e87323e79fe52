//! The paw that a child who is stuck holds up, and what it offers.

use pawgram_art::Art;
use pawgram_saves::PlayerId;
use pawgram_words::{Message, msg};

use super::action::PlayAction;
use super::menu::SHOW_ME;
use super::source::PlaySource;
use crate::state::in_lesson::names_present;
use crate::state::{Context, Effort, LessonRoute, LevelRef, Route};
use crate::ui::{Choice, Popup};

pub(super) struct RaisedPaw {
    /// How she stood when a grown-up came.
    helped_at: Option<Effort>,
    has_been_explained: bool,
    /// The class has only this tablet, so the others wait while she is stuck.
    may_pass_on: bool,
    /// In a lesson it has her name, for a teacher who walks by.
    pub(super) sign: Message,
}

impl RaisedPaw {
    /// A grown-up may have left the level to look at the results.
    pub(super) fn new(source: Option<&PlaySource>, cx: &Context) -> Self {
        let level = source.and_then(|source| player_and_level(source, cx));
        let helped = cx.helped.as_ref().filter(|(helped, _)| Some(helped) == level.as_ref());
        let may_pass_on = level.is_some()
            && cx.joined.running().is_some_and(|(class, _)| class.register().tablets == 1);
        let class = cx.joined.running().filter(|(class, _)| !class.present().is_empty());
        let sign = class.map_or_else(msg::help_please, |(class, _)| {
            msg::owners_thing().name(names_present(class)).thing(msg::help_please())
        });
        Self {
            helped_at: helped.map(|&(_, effort)| effort),
            may_pass_on,
            has_been_explained: false,
            sign,
        }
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

    pub(super) fn answer(&mut self, source: &PlaySource, cx: &mut Context) {
        self.helped_at = source.result().map(Effort::of);
        cx.helped = player_and_level(source, cx).zip(self.helped_at);
    }

    /// Going back to the first card with a grown-up begins a try, but is no reason to call her again.
    pub(super) fn overlook_new_try(&mut self, source: &PlaySource) {
        self.helped_at =
            self.helped_at.zip(source.result()).map(|(then, now)| then.in_same_try_as(now));
    }

    pub(super) fn pass_on<C, Own>(&self) -> Option<Choice<PlayAction<C, Own>>> {
        let who = || PlayAction::go(Route::Lesson(LessonRoute::Who));
        self.may_pass_on
            .then(|| Choice::new("who", Art::ChoicePassOn, msg::pass_tablet_on(), who()))
    }

    /// It closes with a cross, since a tick would look like the answer.
    pub(super) fn popup<C, Own>(
        &self,
        help: Vec<Choice<PlayAction<C, Own>>>,
    ) -> Popup<PlayAction<C, Own>> {
        let close = Choice::new("close", Art::ButtonClose, msg::back(), PlayAction::Dismiss);
        let come =
            Choice::new("grown-up", Art::ChoiceGuide, msg::for_the_helper(), PlayAction::AnswerPaw);

        // The best help is last in a menu, and first here.
        let choices =
            help.into_iter().rev().chain([come]).chain(self.pass_on()).chain([close]).collect();
        let news = Some((Art::BadgeGrownUp, msg::paw_is_up().into()));
        Popup { news, suggested: Some(SHOW_ME), ..Popup::of(choices) }
    }
}

fn player_and_level(source: &PlaySource, cx: &Context) -> Option<(PlayerId, LevelRef)> {
    let (card, index) = source.listed()?;
    Some((cx.player(), card.world.level_ref(index)))
}
