//! Each idea of the game, taught to each player when it first comes up for her.

use pawgram_rules::Seat;
use pawgram_rules::mice::Fault;

use super::ideas::new_idea;
use super::picking::Picking;
use super::pointing::{next_thing_to_do, undoes_last_card, way_back_to_cheese};
use super::prompts::{overlooks_cheese, passes_cheese};
use super::spare_cards::may_run_early;
use super::turns::MousePlay;
use crate::play::{Pointing, Taught, TrayButton};
use crate::state::Context;
use crate::ui::ViewContext;

pub(super) struct Lesson {
    taught: Taught,
    /// The hand guides this seat until the next one has the turn.
    guided: Option<Seat>,
    /// Whether she has asked for that, so that it may take her cards back.
    is_asked: bool,
}

impl Lesson {
    pub(super) fn begin(play: &MousePlay, cx: &Context) -> Self {
        Self { taught: Taught::recall(&play.table.sitters, cx), guided: None, is_asked: false }
    }

    /// For the rest of the turn.
    pub(super) fn repeat(&mut self, play: &mut MousePlay, cx: &ViewContext) {
        (self.guided, self.is_asked) = (Some(learner(play)), true);
        play.table.point(None, cx);
    }

    pub(super) fn teach(
        &mut self,
        play: &mut MousePlay,
        picking: Option<&Picking>,
        fault: Option<Fault>,
        cx: &mut Context,
    ) {
        let seat = learner(play);
        self.guided.take_if(|guided| *guided != seat);
        self.is_asked &= self.guided.is_some();
        if let Some((idea, words)) = new_idea(seat, &self.taught, play, picking, fault, cx) {
            self.taught.note(seat, idea.name, &play.table.sitters, cx);
            play.table.coach.say(words, cx);
            self.guided = self.guided.or(idea.has_hand.then_some(seat));
        }
        // A little one does not see that the marks on the board, or the computer's arrow, want a tap.
        // Nor does she read what is wrong with her row.
        let is_computer_next = play.next_player().is_some_and(|next| !play.is_person(next));
        let is_full = play.is_laying(seat) && play.cards_to_go(seat) == 0;
        let is_wrong = fault.is_some() || (is_full && overlooks_cheese(play, seat));
        let is_little = play.is_helped_unasked(seat);
        if is_little && (picking.is_some() || is_computer_next || is_wrong) {
            self.guided = Some(seat);
        }
        // She has found a cheese by herself, and cannot read what the pale cards are for.
        if is_little && self.guided.is_none() && may_run_early(play, seat) {
            return play.table.point(Some(Pointing::Tap(seat, TrayButton::Run)), cx);
        }
        // Unasked, it lets her go her own way, but does not send her to run past a cheese.
        // A little one follows it wherever it leads, so it leads her as the bulb would.
        let would_miss = || is_full && (passes_cheese(play, seat) || overlooks_cheese(play, seat));
        let next_step = self.guided.and_then(|_| next_thing_to_do(play, picking, fault));
        let is_wanted = self.is_asked
            || (self.guided.is_some()
                && (is_little || would_miss() || undoes_last_card(next_step, play)));
        let may_go_back = is_wanted && fault.is_none();
        let way_back = may_go_back.then(|| way_back_to_cheese(play, picking)).flatten();
        // She is changing a card already.
        let is_mending =
            way_back.is_some() && !self.is_asked && play.table.editors[seat].selected().is_some();
        play.table.point(way_back.or(next_step).filter(|_| !is_mending), cx);
    }
}

/// The person who has something to decide.
fn learner(play: &MousePlay) -> Seat {
    let person_in_tie = || play.game.leaders().into_iter().find(|&seat| play.is_person(seat));
    let in_tie = play.is_tie_for_people().then(person_in_tie).flatten();
    in_tie.or(play.next_to_roll()).unwrap_or(play.active_seat())
}
