//! How this try at a level is going, so that the coach can help with it and praise it.

use pawgram_rules::Seat;
use pawgram_rules::turtles::{Card, Event, Outcome, PlayedTurn, Program};
use pawgram_words::{Message, msg};

use super::beats::STEPS_LOOKED_AT;
use super::turns::TurtlePlay;

const BUMPS_IN_A_ROW: usize = 3;
/// Once right round, and then some.
const TURNS_IN_A_ROW: usize = 5;

#[derive(Default)]
pub(super) struct Attempt {
    pub(super) had_hint: bool,
    pub(super) knows_of_unused_function: bool,
    /// The seats that have been told that their cards do not get there.
    pub(super) warned: Vec<Seat>,
    /// The cards that the bug last brought back.
    pub(super) taken_back: Option<Program>,
    /// Of her best win before this try.
    cards_to_beat: Option<usize>,
    failed_runs: usize,
    pub(super) was_stuck: bool,
    /// Since she last moved a square or melted anything.
    bumps: usize,
    turns: usize,
    has_melted: bool,
    has_pushed: bool,
    /// For when the cards have been seen to play.
    advice: Option<Message>,
}

impl Attempt {
    pub(super) fn new(had_hint: bool, cards_to_beat: Option<usize>) -> Self {
        Self { had_hint, cards_to_beat, ..Self::default() }
    }

    pub(super) fn note(&mut self, turn: &PlayedTurn) {
        self.advice = None;
        for step in turn.steps().take(STEPS_LOOKED_AT) {
            match step.event {
                Event::Bumped(_) | Event::Missed { .. } => self.bumps += 1,
                Event::Turned { .. } => self.turns += 1,
                event if !event.is_deed() => {}
                _ => (self.bumps, self.turns, self.advice) = (0, 0, None),
            }
            self.has_melted |= matches!(step.event, Event::Melted { .. });
            self.has_pushed |= matches!(step.event, Event::Pushed { .. });
            match step.event {
                Event::Bumped(_) if self.bumps == BUMPS_IN_A_ROW => {
                    self.advice = Some(msg::nudge_bumping())
                }
                Event::Missed { .. } if self.bumps == BUMPS_IN_A_ROW => {
                    self.advice = Some(msg::nudge_missing())
                }
                Event::Turned { .. }
                    if [TURNS_IN_A_ROW, 3 * TURNS_IN_A_ROW].contains(&self.turns) =>
                {
                    self.advice = Some(msg::nudge_spinning())
                }
                _ => {}
            }
        }
        if turn.outcome == Outcome::Failed {
            self.failed_runs += 1;
            self.advice = (self.failed_runs == 3).then(msg::nudge_failing);
        }
    }

    pub(super) fn take_advice(&mut self) -> Option<Message> {
        self.advice.take()
    }

    /// For something that she really did. `variety` picks among the things that are true.
    pub(super) fn praise(&self, play: &TurtlePlay, variety: u64) -> Message {
        let (line, is_whole) = (play.game.line(0), play.mode(0).is_whole_program());
        if !play.game.is_solo() {
            return msg::everybody_arrived();
        } else if play.game.level().task().is_some() {
            return msg::praise_bug_found();
        } else if self.cards_to_beat.is_some_and(|before| line.card_count() < before) {
            return msg::praise_shorter();
        } else if self.failed_runs > 0 {
            return if variety.is_multiple_of(2) {
                msg::praise_bug_found()
            } else {
                msg::praise_kept_trying()
            };
        } else if self.was_stuck {
            return msg::praise_kept_trying();
        }
        let deeds = [
            (true, msg::praise_found_way()),
            (play.stars() == 3, msg::praise_shortest()),
            (!self.had_hint, msg::praise_unaided()),
            (is_whole && !self.had_hint, msg::praise_first_run()),
            (line.main.contains(&Card::Frog), msg::praise_frog()),
            (line.has_brackets(), msg::praise_bracket()),
            (play.boards.is_some(), msg::praise_boards()),
            (
                play.stars() == 3 && line.main.iter().any(|card| card.is_turn()),
                msg::praise_turned(),
            ),
            (self.has_melted, msg::praise_melted()),
            (self.has_pushed, msg::praise_pushed()),
        ];
        let mut done: Vec<Message> =
            deeds.into_iter().filter_map(|(is_so, words)| is_so.then_some(words)).collect();
        done.swap_remove((variety % done.len() as u64) as usize)
    }
}
