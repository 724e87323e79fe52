//! The computer mouse, playing at a pace that a child can follow.

use pawgram_rules::mice::Phase;
use pawgram_solver::mouse::{Decision, decide};
use pawgram_sound::Noise;

use super::turns::MousePlay;
use crate::play::pace;
use crate::state::{Context, Job};

const PAUSE_MILLIS: f32 = 650.0;
const ROLL_MILLIS: f32 = 150.0;
const CARD_MILLIS: f32 = 320.0;

#[derive(Default)]
pub(super) struct Computer {
    thought: Option<Job<Option<Decision>>>,
    plan: Option<Plan>,
    wait: f32,
}

pub(super) enum Plan {
    Carry(Decision),
    /// Its turn has run, and it has no bug button to wait for.
    HandOn,
}

impl Computer {
    /// It starts thinking if the game waits for a computer mouse.
    pub(super) fn wake(play: &mut MousePlay, cx: &mut Context) -> Self {
        let resting = Self { wait: PAUSE_MILLIS, ..Self::default() };
        let Some(seat) = play.game.phase().seat() else { return resting };
        let Some(skill) = play.table.chair(seat).computer else { return resting };
        if play.table.playback.is_busy() || play.is_tie_for_people() {
            return resting;
        }
        if play.game.can_bug() {
            return Self { plan: Some(Plan::HandOn), ..resting };
        }
        play.table.editors[seat].clear();
        let (game, seed) = (play.game.clone(), cx.random());
        // A roll shows nothing that needs a look first.
        let wait = if game.phase() == Phase::Roll(seat) { ROLL_MILLIS } else { PAUSE_MILLIS };
        Self { thought: Some(cx.jobs.start(move |_| decide(&game, skill, seed))), wait, ..resting }
    }

    pub(super) fn is_ready(&self) -> bool {
        self.plan.is_some()
    }

    pub(super) fn collect(&mut self) {
        if let Some(decision) = Job::collect(&mut self.thought) {
            self.plan = decision.map(Plan::Carry);
        }
    }

    /// Lays its cards one by one, and gives its plan when the time has come to carry that out.
    pub(super) fn advance(
        &mut self,
        millis: f32,
        play: &mut MousePlay,
        cx: &mut Context,
    ) -> Option<Plan> {
        self.wait -= millis * pace(cx);
        if self.wait > 0.0 {
            return None;
        }
        let seat = play.active_seat();
        let laid = play.draft(seat).len();
        match &self.plan {
            Some(Plan::Carry(Decision::Cards(cards))) if laid < cards.len() => {
                play.table.editors[seat].push(cards[laid]);
                cx.play_as(Noise::Lay, play.table.voice(seat, cx), false);
                self.wait = if laid + 1 == cards.len() { PAUSE_MILLIS } else { CARD_MILLIS };
                None
            }
            _ => self.plan.take(),
        }
    }
}
