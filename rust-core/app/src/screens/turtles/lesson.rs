//! The ideas in a game that are new to the player, and where the hand points while there are any.

use pawgram_rules::Seat;
use pawgram_rules::turtles::{Card, Phase, Tile};

use super::turns::TurtlePlay;
use crate::play::{PlaySource, PlayingCard, Pointing, TrayButton, mode_number};
use crate::state::Context;
use crate::ui::ViewContext;

const TABLE: &str = "turtle-table";

pub(super) struct Lesson {
    /// What each seat's player has not been shown yet, under the names that her profile stores.
    new_ideas: Vec<Vec<String>>,
    /// Whether anything was new when the game began. The hand then shows the way on, too.
    had_new_ideas: bool,
    /// The hand then shows the first card only, since the rest is for her to find.
    is_challenge: bool,
    /// A program that is to be mended is watched first.
    is_unseen: bool,
}

impl Lesson {
    pub(super) fn begin(play: &TurtlePlay, source: &PlaySource, cx: &Context) -> Self {
        let new_to = |seat: Seat| {
            let (mut ideas, met) =
                (ideas_for(seat, play), cx.profile_of(play.table.sitters[seat].player).met);
            ideas.retain(|idea| !source.is_trial() && !met.contains(idea));
            ideas
        };
        let new_ideas: Vec<Vec<String>> = play.table.seats().map(new_to).collect();
        Self {
            had_new_ideas: new_ideas.iter().any(|ideas| !ideas.is_empty()),
            new_ideas,
            is_challenge: source.is_challenge(),
            is_unseen: play.game.level().task().is_some() && !play.is_begun(),
        }
    }

    pub(super) fn note_run(&mut self) {
        self.is_unseen = false;
    }

    /// Whether the next thing to do is to run the cards that the level came with.
    pub(super) fn is_to_watch(&self, play: &TurtlePlay) -> bool {
        self.is_unseen && !play.is_begun()
    }

    pub(super) fn is_new_to_tables(&self, seat: Seat) -> bool {
        self.new_ideas[seat].iter().any(|idea| idea == TABLE)
    }

    /// Whether the turn that has just been seen is the first in which its player has bumped.
    pub(super) fn is_first_bump(play: &TurtlePlay, cx: &mut Context) -> bool {
        let Some(turn) = play.bumped_turn().filter(|_| play.game.can_bug()) else {
            return false;
        };
        let mut is_new = false;
        cx.change_player(play.table.sitters[turn.seat].player, |profile| {
            is_new = profile.met.insert("bug".to_owned())
        });
        is_new
    }

    /// The hand sees a child through a built-in level. Elsewhere it leaves after two of her turns.
    pub(super) fn note_what_was_learned(
        &mut self,
        seat: Seat,
        play: &TurtlePlay,
        source: &PlaySource,
        cx: &mut Context,
    ) {
        let lately = play.game.history().latest_first().take(2 * play.table.seats().len());
        let has_had_two = lately.filter(|turn| turn.seat == seat).count() >= 2;
        let has_arrived = play.game.position().turtles()[seat].arrived;
        if !self.new_ideas[seat].is_empty()
            && (has_arrived || (has_had_two && !source.is_built_in_level()))
        {
            let player = play.table.sitters[seat].player;
            cx.change_player(player, |profile| profile.met.extend(self.new_ideas[seat].drain(..)));
        }
    }

    /// The seat whose next card the hand should show, once the solver has found it.
    pub(super) fn seat_to_guide(&self, play: &TurtlePlay, cx: &ViewContext) -> Option<Seat> {
        let seat = play.seat_to_play(cx)?;
        let is_waiting = !self.is_to_watch(play)
            && !play.has_bump_to_take_back()
            && !play.table.playback.is_busy()
            && !play.game.is_over();
        let is_on_her_own = self.is_challenge && !play.table.rows(seat).is_empty();
        (is_waiting && !is_on_her_own && !self.new_ideas[seat].is_empty()).then_some(seat)
    }

    /// What the hand can show with no search.
    pub(super) fn pointing(&self, play: &TurtlePlay, cx: &ViewContext) -> Option<Pointing<Card>> {
        match play.game.phase() {
            _ if play.table.playback.is_busy() => None,
            _ if play.game.is_over() => {
                self.had_new_ideas.then(|| Pointing::Tap(play.active_seat(), TrayButton::Onward))
            }
            _ if self.is_to_watch(play) => {
                self.had_new_ideas.then_some(Pointing::Tap(0, TrayButton::Run))
            }
            Phase::ToPlay(seat) if play.has_bump_to_take_back() => {
                (!self.new_ideas[seat].is_empty()).then_some(Pointing::Tap(seat, TrayButton::Bug))
            }
            Phase::Failed(seat) => Some(Pointing::Tap(seat, TrayButton::Bug)),
            Phase::Ran(seat) | Phase::Spent(seat) if play.needs_hand_over(cx) => {
                let next = play.game.next().filter(|&next| !self.new_ideas[next].is_empty())?;
                Some(play.table.pointing_to_next_turn(seat, Some(next)))
            }
            _ => None,
        }
    }
}

fn ideas_for(seat: Seat, play: &TurtlePlay) -> Vec<String> {
    if play.game.level().task().is_some() {
        return vec!["mend".to_owned()];
    }
    let obstacles = [(Tile::Ice, "ice"), (Tile::Stone, "stone"), (Tile::Crate, "crate")];
    let present = obstacles.into_iter().filter(|&(tile, _)| play.game.level().board().has(tile));
    let mut ideas: Vec<String> = present.map(|(_, name)| name.to_owned()).collect();
    ideas.push(format!("mode-{}", mode_number(play.mode(seat))));
    ideas.extend(play.hands[seat].iter().map(|card| card.slug().to_owned()));
    ideas.extend((!play.game.is_solo()).then(|| TABLE.to_owned()));
    ideas
}
