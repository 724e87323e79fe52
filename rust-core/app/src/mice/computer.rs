//! The computer mouse, playing at a pace that a child can follow.

use pawgram_rules::mice::Phase;
use pawgram_solver::mouse::{Decision, decide};

use super::MouseScreen;
use crate::context::Context;
use crate::jobs::Job;
use crate::sound::Noise;
use crate::table::pace;

const PAUSE_MILLIS: f32 = 650.0;
const CARD_MILLIS: f32 = 320.0;

#[derive(Default)]
pub(super) struct Computer {
    thought: Option<Job<Option<Decision>>>,
    plan: Option<Plan>,
    wait: f32,
}

enum Plan {
    Carry(Decision),
    /// Its turn has run, and it has no bug button to wait for.
    HandOn,
}

impl Computer {
    pub(super) fn is_ready(&self) -> bool {
        self.plan.is_some()
    }

    pub(super) fn collect(&mut self) {
        if let Some(decision) = Job::collect(&mut self.thought) {
            self.plan = decision.map(Plan::Carry);
        }
    }
}

impl MouseScreen {
    /// Whether the people at the table choose between sharing the win and a race.
    pub(super) fn is_tie_for_people(&self) -> bool {
        matches!(self.game.phase(), Phase::Tie(_))
            && self.game.leaders().into_iter().any(|seat| self.is_person(seat))
    }

    pub(super) fn wake_computer(&mut self, cx: &mut Context) {
        self.computer = Computer { wait: PAUSE_MILLIS, ..Computer::default() };
        let Some(seat) = self.game.phase().seat() else { return };
        let Some(skill) = self.table.chair(seat).computer else { return };
        if self.table.playback.is_busy() || self.is_tie_for_people() {
            return;
        }
        if self.game.can_bug() {
            self.computer.plan = Some(Plan::HandOn);
        } else {
            self.table.desks[seat].clear();
            let (game, seed) = (self.game.clone(), cx.random());
            self.computer.thought = Some(cx.in_background(move |_| decide(&game, skill, seed)));
        }
    }

    pub(super) fn advance_computer(&mut self, millis: f32, cx: &mut Context) {
        self.computer.wait -= millis * pace(cx);
        if self.computer.wait > 0.0 {
            return;
        }
        let seat = self.active_seat();
        let laid = self.draft(seat).len();
        match self.computer.plan.take() {
            Some(Plan::Carry(Decision::Cards(cards))) if laid < cards.len() => {
                self.table.desks[seat].push(cards[laid]);
                cx.play_as(Noise::Lay, self.table.voice(seat, cx), false);
                self.computer.wait =
                    if laid + 1 == cards.len() { PAUSE_MILLIS } else { CARD_MILLIS };
                self.computer.plan = Some(Plan::Carry(Decision::Cards(cards)));
            }
            Some(Plan::Carry(decision)) => self.decide(|game| decision.apply(game), cx),
            Some(Plan::HandOn) => self.next_turn(cx),
            None => {}
        }
    }
}
