//! Telling the players when a jewel is out of reach.

use std::collections::BTreeSet;

use pawgram_art::Art;
use pawgram_rules::Seat;
use pawgram_rules::turtles::{Game, Phase, Position};
use pawgram_solver::{Budget, Reach, reach, turns_to_rewind};
use pawgram_sound::Noise;
use pawgram_words::{Message, msg};

use super::action::{Action, TurtleAction};
use super::turns::TurtlePlay;
use crate::state::{Context, Job};
use crate::ui::{Choice, Popup};

#[derive(Clone, Copy, Debug, PartialEq)]
enum DeadEnd {
    Lost { turns_to_rewind: usize },
    TurtleInTheWay,
}

#[derive(Default)]
pub(super) struct DeadEndCheck {
    news: Option<DeadEnd>,
    check: Option<Job<Option<DeadEnd>>>,
    /// So that laying a card does not bring the same news again.
    checked: Option<(Position, Phase, usize)>,
    /// Those who have been told of a turtle in their way. Once is enough while it stays there.
    blocked: BTreeSet<Seat>,
}

impl DeadEnd {
    fn in_game(game: &Game, budget: &Budget) -> Option<Self> {
        match (turns_to_rewind(game, budget), game.phase()) {
            (0, Phase::ToPlay(seat)) if reach(game, seat, budget) == Reach::TurtleInTheWay => {
                Some(Self::TurtleInTheWay)
            }
            (0, _) => None,
            (turns_to_rewind, _) => Some(Self::Lost { turns_to_rewind }),
        }
    }

    fn message(self) -> Message {
        match self {
            Self::Lost { .. } => msg::jewel_lost(),
            Self::TurtleInTheWay => msg::turtle_in_the_way(),
        }
    }

    fn popup(self) -> Popup<Action> {
        let close = |art| Choice::new("close", art, msg::carry_on(), Action::Dismiss);
        let (art, choices) = match self {
            Self::Lost { turns_to_rewind } => {
                let action = Action::Own(TurtleAction::Rewind(turns_to_rewind));
                let rewind = Choice::new("rewind", Art::ButtonRewind, msg::rewind(), action);
                (Art::BadgeStuck, [close(Art::ButtonClose), rewind])
            }
            Self::TurtleInTheWay => {
                let pass = Choice::new(
                    "pass",
                    Art::ButtonPass,
                    msg::pass(),
                    Action::Own(TurtleAction::Pass),
                );
                (Art::BadgeBlocked, [pass, close(Art::ButtonTick)])
            }
        };
        Popup { news: Some((art, self.message().into())), ..Popup::of(choices.into()) }
    }
}

impl DeadEndCheck {
    pub(super) fn popup(&self) -> Option<Popup<Action>> {
        self.news.map(DeadEnd::popup)
    }

    pub(super) fn dismiss(&mut self) {
        self.news = None;
    }

    pub(super) fn look(&mut self, play: &TurtlePlay, cx: &mut Context) {
        let now = (play.game.position().clone(), play.game.phase(), play.game.history().len());
        if self.checked.as_ref() == Some(&now) {
            return;
        }
        *self = Self { blocked: std::mem::take(&mut self.blocked), ..Self::default() };
        let is_settled = !play.table.playback.is_busy() && !matches!(now.1, Phase::Failed(_));
        if is_settled && !play.game.is_over() {
            let game = play.game.clone();
            self.check = Some(cx.jobs.solve(move |budget| DeadEnd::in_game(&game, budget)));
            self.checked = Some(now);
        }
    }

    /// Even if it has been said before.
    pub(super) fn look_again(&mut self, play: &TurtlePlay, cx: &mut Context) {
        (self.checked, self.blocked) = (None, BTreeSet::new());
        self.look(play, cx);
    }

    pub(super) fn collect(&mut self, cx: &mut Context) {
        let Some(mut found) = Job::collect(&mut self.check) else { return };
        if let Some((_, Phase::ToPlay(seat), _)) = self.checked {
            if found != Some(DeadEnd::TurtleInTheWay) {
                self.blocked.remove(&seat);
            } else if !self.blocked.insert(seat) {
                found = None;
            }
        }
        if let Some(dead_end) = found {
            self.news = Some(dead_end);
            cx.play(Noise::Oops);
            cx.call_out(dead_end.message());
        }
    }
}
