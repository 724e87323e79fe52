//! Asking the solver for a hint, and showing as much of it as has been asked for.

use pawgram_classroom::TURNS_IN_A_SPIN;
use pawgram_rules::Seat;
use pawgram_rules::turtles::{Card, Mode, Phase};
use pawgram_solver::{Hint, hint, hint_at_slip};
use pawgram_sound::Noise;
use pawgram_words::msg;

use super::detour::{is_detour, would_spin, would_win_one_star};
use super::mistakes::{mark, spot_from};
use super::next_move::{
    has_slip, is_counting, next_move, next_move_in_words, removal_of_bump, wrong_card_in_words,
};
use super::turns::TurtlePlay;
use crate::play::{Pointing, TrayButton, square_name};
use crate::state::{Context, Job};

/// Each press of the hint button tells a little more.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(super) enum Strength {
    /// Her own cards up to where they go wrong, and a ring on the square to head for.
    Square,
    Repeats,
    WrongCard,
    NextCard,
}

#[derive(Clone, Copy)]
struct Request {
    seat: Seat,
    /// `None` for the teaching hand, which only points.
    strength: Option<Strength>,
    /// Whether the hand was showing the way unasked. A gentler hint does not take it away.
    keeps_hand: bool,
}

#[derive(Default)]
pub(super) struct Hints {
    /// How far the hints have gone, and for whom.
    reached: Option<(Seat, Strength)>,
    request: Option<Request>,
    search: Option<Job<Found>>,
    shown: Option<(Hint, Strength)>,
    counting: Option<Seat>,
    /// A hint has sent her back, so the hand does too until she is on the way again.
    is_going_back: bool,
    /// She was stuck when she asked to be shown, so one card would not be enough.
    pub(super) leads_all_the_way: bool,
    /// Being shown the bug has not helped, so the way back is taken for her.
    is_taken_back: bool,
}

enum Found {
    Way(Option<Hint>),
    /// One of her last turns did not lead to the jewel, and is better taken back.
    Detour,
}

/// What came of a hint that a child asked for.
pub(super) enum HintOutcome {
    Given {
        is_last: bool,
    },
    /// Her last turn is to be taken back for her.
    TakeBack {
        is_first: bool,
    },
    NoWay,
}

impl Hints {
    pub(super) fn shown(&self) -> Option<&(Hint, Strength)> {
        self.shown.as_ref()
    }

    /// Whom the hints so far were for.
    pub(super) fn seat(&self) -> Option<Seat> {
        self.reached.map(|(seat, _)| seat)
    }

    /// Whether another seat has asked, so that this one's cards do not bear on it.
    pub(super) fn is_for_other_than(&self, seat: Seat) -> bool {
        self.request.is_some_and(|request| request.seat != seat)
    }

    pub(super) fn is_thinking_for(&self, seat: Seat) -> bool {
        let is_asked = |request: Request| request.seat == seat && request.strength.is_some();
        self.search.is_some() && self.request.is_some_and(is_asked)
    }

    /// Whom the hand is showing a count, the way back or the whole way, each of which takes several taps.
    pub(super) fn seat_being_led(&self, play: &TurtlePlay) -> Option<Seat> {
        // Three cards come back to her row, to be mended there.
        let is_on_way_back = self.is_going_back && play.mode(0) == Mode::OneCard;
        let is_led = is_on_way_back || (self.leads_all_the_way && !play.game.is_over());
        self.counting.or((is_led && !play.table.playback.is_busy()).then_some(0))
    }

    /// The hand that was showing the way comes back once a hint's rehearsal is over.
    pub(super) fn after_rehearsal(&self, play: &mut TurtlePlay, cx: &Context) {
        if let (Some((hint, _)), Some(request)) = (&self.shown, self.request)
            && request.keeps_hand
        {
            play.table.point(next_move(request.seat, hint, play), cx);
        }
    }

    /// She has played on, so the hand stops sending her back.
    pub(super) fn note_run(&mut self) {
        (self.is_going_back, self.is_taken_back) = (false, false);
    }

    /// The cards or the position have changed.
    pub(super) fn forget(&mut self) {
        let Self { reached, is_going_back, leads_all_the_way, is_taken_back, .. } = *self;
        *self =
            Self { reached, is_going_back, leads_all_the_way, is_taken_back, ..Self::default() };
    }

    pub(super) fn ask(
        &mut self,
        seat: Seat,
        is_stuck: bool,
        play: &mut TurtlePlay,
        cx: &mut Context,
    ) {
        play.table.playback.stop();
        let strength = match self.reached.filter(|&(asker, _)| asker == seat) {
            None => Strength::Square,
            Some((_, Strength::Square)) => Strength::Repeats,
            Some((_, Strength::Repeats)) => Strength::WrongCard,
            Some(_) => Strength::NextCard,
        };
        cx.play(Noise::Tap);
        let was_guided = |it: Request| it.seat == seat && (it.strength.is_none() || it.keeps_hand);
        let was_led = self.request.is_some_and(was_guided) || play.mode(seat) == Mode::OneCard;
        // A ring alone says too little to one who is stuck.
        let keeps_hand = is_stuck || (was_led && play.table.is_pointing());
        let has_just_asked = self.request.is_some_and(|it| it.strength.is_some());
        self.is_taken_back = is_stuck || (has_just_asked && self.is_going_back);
        self.search(Request { seat, strength: Some(strength), keeps_hand }, play, cx);
    }

    /// The teaching hand, once more. It gives the next card away, so it counts as that hint.
    pub(super) fn show_next_card(&mut self, seat: Seat, play: &TurtlePlay, cx: &mut Context) {
        self.is_taken_back = self.leads_all_the_way;
        self.search(
            Request { seat, strength: Some(Strength::NextCard), keeps_hand: false },
            play,
            cx,
        );
    }

    /// Where a card of hers is at fault, only the next hint can help.
    pub(super) fn show_way_to_ring(&mut self, seat: Seat, play: &mut TurtlePlay, cx: &mut Context) {
        if self.shown.as_ref().is_some_and(|(hint, _)| has_slip(seat, hint, play)) {
            return self.ask(seat, false, play, cx);
        }
        play.table.coach.say(msg::cards_lead_to_ring(), cx);
        self.guide(seat, play, cx);
    }

    /// The teaching hand, unasked. It counts as no hint.
    pub(super) fn guide(&mut self, seat: Seat, play: &TurtlePlay, cx: &mut Context) {
        self.search(Request { seat, strength: None, keeps_hand: false }, play, cx);
    }

    /// Unasked, it mends no row before a run has failed: she may have a way of her own in mind, and
    /// a card that she taps would go where the hand shows, and not to the end.
    fn may_blame(&self, seat: Seat, play: &TurtlePlay) -> bool {
        self.leads_all_the_way
            || play.table.editors[seat].mark.is_some()
            || play.game.level().task().is_some()
    }

    fn search(&mut self, request: Request, play: &TurtlePlay, cx: &mut Context) {
        let (game, seat, laid) = (play.game.clone(), request.seat, play.draft(request.seat));
        let par = play.par;
        let is_asked = request.strength.is_some() || self.is_going_back || self.leads_all_the_way;
        let may_go_back =
            game.is_solo() && laid.main.is_empty() && !play.mode(seat).is_whole_program();
        // Until it may blame a card, the hand follows her by any route.
        let find = if request.strength.is_some() || self.may_blame(seat, play) {
            hint_at_slip
        } else {
            hint
        };
        self.search = Some(cx.jobs.solve(move |budget| match find(&game, seat, &laid, budget) {
            Some(way)
                if may_go_back
                    && (is_asked
                        || would_spin(&game, &way)
                        || would_win_one_star(&game, &way, par))
                    && is_detour(&game, &way, budget) =>
            {
                Found::Detour
            }
            way => Found::Way(way),
        }));
        self.request = Some(request);
    }

    pub(super) fn collect(
        &mut self,
        play: &mut TurtlePlay,
        cx: &mut Context,
    ) -> Option<HintOutcome> {
        let found = Job::collect(&mut self.search)?;
        let Request { seat, strength, keeps_hand } = self.request?;
        let was_going_back =
            std::mem::replace(&mut self.is_going_back, matches!(found, Found::Detour));
        let Found::Way(answer) = found else {
            if self.is_taken_back {
                play.table.coach.say(msg::going_back_for_you(), cx);
                return Some(HintOutcome::TakeBack { is_first: strength.is_some() });
            }
            // From its start, even if the hand was showing this already.
            play.table.point(None, cx);
            play.table.point(Some(Pointing::Tap(seat, TrayButton::Bug)), cx);
            // Or else the line would speak of another card than the hand.
            let has_spun = play.turns_on_the_spot() > TURNS_IN_A_SPIN;
            if strength.is_some() || was_going_back || has_spun {
                let words = if play.has_bump_to_take_back() {
                    msg::teach_bug()
                } else if has_spun {
                    msg::spun_go_back()
                } else {
                    msg::hint_go_back()
                };
                play.table.coach.say(words, cx);
            }
            return strength.map(|_| HintOutcome::Given { is_last: false });
        };
        self.is_taken_back = false;
        let Some(mut strength) = strength else {
            self.counting = answer.as_ref().is_some_and(is_counting).then_some(seat);
            let may_blame = self.may_blame(seat, play);
            let is_at_end = |(next, _)| {
                play.table.rows(seat).at(spot_from(next)).is_none_or(|laid| laid.card == Card::End)
            };
            let only_adds =
                |hint: &Hint| hint.wrong_card.is_none() && hint.next_card.is_none_or(is_at_end);
            let pointing = match answer? {
                hint if may_blame || only_adds(&hint) || is_counting(&hint) => {
                    next_move(seat, &hint, play)
                }
                _ => Some(removal_of_bump(seat, play)?),
            };
            play.table.point(pointing, cx);
            return None;
        };
        let Some(hint) = answer else {
            let bug = play.may_bug(seat, cx).then_some(Pointing::Tap(seat, TrayButton::Bug));
            play.table.point(bug, cx);
            return Some(HintOutcome::NoWay);
        };
        if strength == Strength::Repeats
            && (hint.repeats.is_empty() || play.draft(seat).has_brackets())
        {
            strength = Strength::WrongCard;
        }
        if strength == Strength::WrongCard && hint.wrong_card.is_none() {
            strength = Strength::NextCard;
        }
        if strength <= Strength::Repeats {
            // What a hint shows is on the first board.
            play.show_board(0);
        }
        if let Some(wrong) = hint.wrong_card.filter(|_| strength >= Strength::WrongCard) {
            mark(seat, spot_from(wrong), play, cx);
        }
        // From its start, even if the hand was showing this already.
        play.table.point(None, cx);
        match strength {
            Strength::Square => show_the_way(seat, &hint, play, cx),
            Strength::Repeats if hint.program.has_brackets() => {
                play.table.coach.say(msg::hint_passes(), cx)
            }
            Strength::Repeats => play.table.coach.say(msg::hint_repeats(), cx),
            Strength::WrongCard => play.table.coach.say(wrong_card_in_words(&hint), cx),
            Strength::NextCard => {
                let (mut pointing, words) =
                    (next_move(seat, &hint, play), next_move_in_words(seat, &hint, play));
                if let Some(Pointing::Lay(_, card, spot)) = pointing {
                    play.table.editors[seat].aim_at(spot.row);
                    // As the words say.
                    if play.mode(seat) == Mode::OneCard {
                        pointing = Some(Pointing::TapCard(seat, card));
                    }
                }
                play.table.point(pointing, cx);
                play.table.coach.say(words, cx);
            }
        }
        if keeps_hand && strength < Strength::NextCard && !play.table.playback.is_busy() {
            play.table.point(next_move(seat, &hint, play), cx);
        }
        self.counting = (strength == Strength::NextCard && is_counting(&hint)).then_some(seat);
        (self.reached, self.shown) = (Some((seat, strength)), Some((hint, strength)));
        Some(HintOutcome::Given { is_last: strength == Strength::NextCard })
    }
}

fn show_the_way(seat: Seat, hint: &Hint, play: &mut TurtlePlay, cx: &mut Context) {
    let has_slip = has_slip(seat, hint, play);
    // At a table the bug ends the turn, so there it is left to the child.
    if play.game.is_solo() && play.failed_turn().is_some() {
        play.game.press_bug();
        play.show_board(0);
    }
    let may_rehearse =
        play.mode(seat).is_whole_program() && play.game.phase() == Phase::ToPlay(seat);
    let words = if has_slip && may_rehearse {
        play.rehearse(seat, hint.goes_wrong_after, cx);
        msg::hint_watch()
    } else {
        msg::hint_ring()
    };
    play.table.coach.say_with_detail(words, msg::hint_square(square_name(hint.head_for)), cx);
}
