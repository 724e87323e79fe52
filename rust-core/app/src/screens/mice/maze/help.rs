//! Hints in a maze, and the hand that sees a child through each new idea.

use pawgram_rules::Square;
use pawgram_rules::mice::Card;
use pawgram_solver::maze::{Hint, hint_at_slip};
use pawgram_words::{Message, msg};

use super::runs::MazePlay;
use crate::play::{
    PlayingCard, Pointing, Row, Spot, SquareOrLine, TrayButton, and_then, square_name,
};
use crate::screens::mice::picking::{Picking, Purpose};
use crate::state::{Context, Job};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Request {
    /// The teaching hand, unasked. It counts as no hint.
    Guide,
    /// Only the red face, after a run that has failed. It counts as no hint either.
    Slip,
    Square,
    NextCard,
}

impl Request {
    pub(super) fn is_asked(self) -> bool {
        matches!(self, Self::Square | Self::NextCard)
    }
}

pub(super) struct Help {
    /// Under the names that her profile stores.
    new_ideas: Vec<String>,
    has_had_square: bool,
    /// A hint has blamed a card, so the hand stays until no card is wrong.
    is_mending: bool,
    request: Request,
    search: Option<Job<Option<Hint>>>,
    pub(super) ring: Option<Square>,
    /// She was stuck when she asked to be shown, so one card would not be enough.
    pub(super) leads_all_the_way: bool,
}

impl Help {
    pub(super) fn new(play: &MazePlay, has_lessons: bool, cx: &Context) -> Self {
        let cards = play.maze.cards.iter().map(|&step| Card::from(step).slug());
        let warps = (play.level.setup().warps.len() > 1).then_some("warp");
        let ideas = cards
            .chain(warps)
            .chain(play.maze.in_order.then_some("order"))
            .map(|idea| format!("maze-{idea}"));
        // On a mat, the hand would give the answer away.
        let new_ideas = ideas
            .filter(|idea| has_lessons && !play.maze.hide_cheese && !cx.profile.met.contains(idea))
            .collect();
        Self {
            new_ideas,
            has_had_square: false,
            is_mending: false,
            request: Request::Guide,
            search: None,
            ring: None,
            leads_all_the_way: false,
        }
    }

    pub(super) fn is_teaching(&self) -> bool {
        !self.new_ideas.is_empty() || self.leads_all_the_way
    }

    pub(super) fn is_thinking(&self) -> bool {
        self.search.is_some() && self.request.is_asked()
    }

    pub(super) fn note_win(&self, cx: &mut Context) {
        cx.change_profile(|profile| profile.met.extend(self.new_ideas.iter().cloned()));
    }

    /// The cards have changed.
    pub(super) fn refresh(&mut self, play: &MazePlay, cx: &mut Context) {
        (self.search, self.ring) = (None, None);
        if play.table.playback.is_busy() {
            return;
        }
        if (self.is_teaching() || self.is_mending) && play.run.is_none() {
            self.search(Request::Guide, play, cx);
        } else if play.has_failed() && !play.maze.hide_cheese {
            self.search(Request::Slip, play, cx);
        }
    }

    /// The first press rings a square.
    pub(super) fn ask(&mut self, play: &MazePlay, cx: &mut Context) {
        let request = if std::mem::replace(&mut self.has_had_square, true) {
            Request::NextCard
        } else {
            Request::Square
        };
        self.search(request, play, cx);
    }

    pub(super) fn search(&mut self, request: Request, play: &MazePlay, cx: &mut Context) {
        let (level, laid) = (play.level.clone(), play.cards());
        (self.request, self.search) =
            (request, Some(cx.jobs.solve(move |budget| hint_at_slip(&level, &laid, budget))));
    }

    /// Shows a hint that has come in, and gives the request that it has answered.
    pub(super) fn collect(
        &mut self,
        play: &mut MazePlay,
        picking: Option<&Picking>,
        cx: &mut Context,
    ) -> Option<Request> {
        let (hint, request) = (Job::collect(&mut self.search)??, self.request);
        let (pointing, words) = next_move(&hint, play, picking);
        let ghost_crashes =
            !play.table.chair(0).no_ghost && play.level.preview_maze(&play.cards()).crash.is_some();
        let has_failed = ghost_crashes || play.table.editors[0].mark.is_some();
        let is_blamed = matches!(pointing, Pointing::Remove(..) | Pointing::Replace(..));
        self.is_mending = is_blamed && (self.is_mending || request == Request::NextCard);
        let has_failed = has_failed || self.is_mending;
        match (request, hint.head_for) {
            (Request::Guide, _) => {
                // Unasked, it blames no card before a run or her ghost has failed: she may have a way of her own in mind.
                // A card tapped while the hand shows a place goes there, so it shows none among her cards either.
                let blames = match pointing {
                    Pointing::Lay(_, _, spot) => spot.index < play.cards().len(),
                    _ => is_blamed,
                };
                // The red face and the hand blame the same card.
                if let Pointing::Remove(_, _, spot) | Pointing::Replace(_, _, spot) = pointing
                    && has_failed
                {
                    play.mark(spot.index, cx);
                }
                play.table.point(
                    Some(pointing).filter(|_| !blames || has_failed || self.leads_all_the_way),
                    cx,
                );
            }
            (Request::Slip, _) => match pointing {
                Pointing::Remove(_, _, spot) | Pointing::Replace(_, _, spot) => {
                    play.mark(spot.index, cx)
                }
                // A beginner takes the bug to mean that a card is wrong.
                Pointing::Lay(_, _, spot)
                    if self.is_teaching() && spot.index == play.cards().len() =>
                {
                    play.table.editors[0].mark = None;
                    play.table.coach.say(msg::right_so_far(), cx);
                    play.table.point(Some(pointing), cx);
                }
                _ => {}
            },
            (Request::Square, Some(square)) => {
                play.table.coach.say_with_detail(
                    msg::hint_ring(),
                    msg::hint_square(square_name(square)),
                    cx,
                );
                self.ring = Some(square);
                // After a failed run she knows where she wants to go, but not how.
                if has_failed {
                    play.table.point(Some(pointing), cx);
                }
            }
            _ => {
                if let Pointing::Remove(_, _, spot) = pointing {
                    play.mark(spot.index, cx);
                }
                play.table.point(None, cx);
                play.table.point(Some(pointing), cx);
                play.table.coach.say(words, cx);
                self.ring = hint.head_for;
            }
        }
        Some(request)
    }
}

/// A warp is made in two goes: its card is laid, and then its pad is picked.
fn next_move(hint: &Hint, play: &MazePlay, picking: Option<&Picking>) -> (Pointing<Card>, Message) {
    // There is only one jump, so one that lies elsewhere must go first.
    let jump = play
        .cards()
        .iter()
        .position(|laid| laid.is_extra() && hint.next_card.is_some_and(Card::is_extra));
    let (index, is_wrong, next_card) = match jump.filter(|&index| index != hint.index) {
        Some(index) => (index, true, None),
        None => (hint.index, hint.is_wrong, hint.next_card),
    };
    let (spot, number) = (Spot { row: Row::Main, index }, index + 1);
    let wrong = play.table.rows(0).at(spot).filter(|_| is_wrong);
    let rewarped = wrong.zip(next_card).filter(|(laid, next)| laid.card.step == next.step);
    let plain = next_card.map(|card| Card::from(card.step));
    let is_asked = picking.and_then(Picking::if_awaited).is_some();
    let touch =
        |pad| (Pointing::TapOnBoard(SquareOrLine::Square(pad)), msg::hint_pad(square_name(pad)));
    match (picking.map(|it| it.purpose), rewarped, wrong, plain) {
        (Some(Purpose::Warp(id, entered)), Some((laid, next)), ..) if id == laid.id => {
            touch(next.warp.unwrap_or(entered))
        }
        (Some(Purpose::Warp(id, entered)), ..) if is_asked => {
            let rows = play.table.rows(0);
            let laid = rows.spot_of(id).and_then(|spot| rows.at(spot));
            touch(laid.and_then(|laid| laid.card.warp).unwrap_or(entered))
        }
        (_, Some(_), ..) => (Pointing::TapSlot(0, spot), msg::hint_other_pad(number)),
        (.., Some(_), Some(card)) => (
            Pointing::Replace(0, card, spot),
            and_then(msg::hint_wrong_card(number), msg::hint_swap(card.name())),
        ),
        (.., Some(laid), None) => (
            Pointing::Remove(0, laid.card, spot),
            and_then(msg::hint_wrong_card(number), msg::hint_remove()),
        ),
        (.., Some(card)) => {
            (Pointing::Lay(0, card, spot), msg::hint_next_card().card(card.name()).place(number))
        }
        (.., None) => (Pointing::Tap(0, TrayButton::Run), msg::hint_run()),
    }
}
