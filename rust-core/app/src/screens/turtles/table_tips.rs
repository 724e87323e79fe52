//! The rules that a level's tip would teach, told at a table to each player when she first meets them.

use pawgram_rules::turtles::{Card, Event, Mode, Thing};
use pawgram_rules::{Direction, Seat};
use pawgram_words::{Message, msg};

use super::beats::STEPS_LOOKED_AT;
use super::turns::TurtlePlay;
use crate::play::{PlaySource, Pointing, Taught, TrayButton, and_then};
use crate::state::Context;

pub(super) struct TableTips {
    /// `None` away from a table.
    taught: Option<Taught>,
}

impl TableTips {
    pub(super) fn begin(play: &TurtlePlay, source: &PlaySource, cx: &Context) -> Self {
        let is_table = matches!(source, PlaySource::Table);
        Self { taught: is_table.then(|| Taught::recall(&play.table.sitters, cx)) }
    }

    /// To the player who has the turn, unless the coach has an arrival to tell of.
    pub(super) fn tell(&mut self, play: &mut TurtlePlay, cx: &mut Context) {
        let has_news =
            play.next_player().is_some() && play.is_seen_to_have_arrived(play.active_seat());
        let is_quiet = !has_news && !play.table.playback.is_busy();
        let Some(taught) = self.taught.as_mut().filter(|_| is_quiet) else { return };
        let last = play.active_seat();
        if play.next_player().is_some()
            && has_turned_to_edge(last, play)
            && !taught.has_met(last, "tip-bug")
        {
            taught.note(last, "tip-bug", &play.table.sitters, cx);
            let words = msg::wrong_way_at_table(play.table.name(last));
            play.table.point(Some(Pointing::Tap(last, TrayButton::Bug)), cx);
            let line = or_let_next_play(last, play).into_iter().fold(words, and_then);
            return play.table.coach.say(line, cx);
        }
        let Some(seat) = play.seat_to_play(cx) else { return };
        // Until her first card, she must hear that a program goes all the way.
        let has_frog = play.mode(seat) == Mode::Function && !play.table.rows(seat).is_empty();
        let frog = has_frog.then(|| ("tip-frog", msg::tip_frog()));
        let mut tips = frog.into_iter().chain(tip_for_what_is_ahead(seat, play));
        let Some((idea, tip)) = tips.find(|(idea, _)| !taught.has_met(seat, idea)) else { return };

        taught.note(seat, idea, &play.table.sitters, cx);
        let line = match play.table.rows(seat).is_empty() {
            true => and_then(msg::whose_turn(play.table.name(seat)), tip),
            false => tip,
        };
        play.table.coach.say(line, cx);
    }
}

/// What there is to do instead of pressing the `last` player's bug.
pub(super) fn or_let_next_play(last: Seat, play: &TurtlePlay) -> Option<Message> {
    let next = play.next_player().filter(|&next| next != last)?;
    Some(msg::then_it_is(play.table.name(next)))
}

/// Whether the turn just played ended with a turn card that leaves her facing the edge.
fn has_turned_to_edge(seat: Seat, play: &TurtlePlay) -> bool {
    let turn = play.game.history().latest_first().next().filter(|turn| turn.seat == seat);
    turn.is_some_and(|turn| turn.program.main.last().is_some_and(|card| card.is_turn()))
        && !play.mode(seat).is_whole_program()
        && play.game.position().effect_of(seat, Card::Forward) == Some(Event::Bumped(Thing::Edge))
}

/// Ahead of where her cards would leave her, unless it would sound as if they had gone wrong.
fn tip_for_what_is_ahead(seat: Seat, play: &TurtlePlay) -> Option<(&'static str, Message)> {
    let after = play.game.try_on(0, seat, &play.draft(seat)).finish();
    let (turtle, ahead) = (after.turtles()[seat], after.effect_of(seat, Card::Forward)?);
    let is_news = turtle.at != turtle.jewel && ahead != Event::Bumped(Thing::Crate);
    let is_level_with_jewel = match turtle.facing {
        Direction::North | Direction::South => turtle.at.row == turtle.jewel.row,
        Direction::East | Direction::West => turtle.at.column == turtle.jewel.column,
    };
    let is_free = !play.is_row_full(seat) && bump_of(seat, play).is_none();
    let turn = (is_level_with_jewel && is_free).then(|| ("tip-flippers", msg::tip_flippers()));
    tip_for(ahead, seat, play).or(turn).filter(|_| is_news)
}

/// What her cards would bump into, or else what they just have, if it is still in her way.
fn bump_of(seat: Seat, play: &TurtlePlay) -> Option<Event> {
    let is_bump = |event: &Event| matches!(event, Event::Bumped(_));
    if !play.table.rows(seat).is_empty() {
        return play.ghost_run(seat)?.take(STEPS_LOOKED_AT).map(|step| step.event).find(is_bump);
    }
    let mut lately = play.game.history().latest_first().take(play.table.seats().len());
    let last = lately.find(|turn| turn.seat == seat)?.steps().take(STEPS_LOOKED_AT).last()?.event;
    Some(last).filter(|last| {
        is_bump(last) && play.game.position().effect_of(seat, Card::Forward) == Some(*last)
    })
}

/// This is shown however often it happens.
pub(super) fn why_she_bumps(seat: Seat, play: &TurtlePlay) -> Option<Message> {
    let before = play.card_that_bumps(seat).unwrap_or(0);
    let has_turned = play.draft(seat).main[..before].iter().any(|card| card.is_turn());
    match bump_of(seat, play)? {
        // A turn that is added at the end would mend nothing.
        Event::Bumped(Thing::Edge)
            if (has_turned && play.mode(seat).is_whole_program())
                || turn_into_edge(seat, play).is_some() =>
        {
            Some(msg::tip_edge_after_turn())
        }
        Event::Bumped(Thing::Edge) => Some(msg::tip_edge()),
        Event::Bumped(Thing::Turtle(_)) => Some(msg::tip_other_turtle()),
        Event::Bumped(Thing::Jewel(_)) => Some(msg::tip_other_jewel()),
        _ => way_past_obstacle(seat, play),
    }
}

/// The place of a turn card after which her very next step would bump the edge.
pub(super) fn turn_into_edge(seat: Seat, play: &TurtlePlay) -> Option<usize> {
    let index = play.card_that_bumps(seat)?.checked_sub(1)?;
    let is_turn = play.draft(seat).main.get(index).is_some_and(|card| card.is_turn());
    (is_turn && bump_of(seat, play) == Some(Event::Bumped(Thing::Edge))).then_some(index)
}

/// If she bumps into ice, stone or a crate.
pub(super) fn way_past_obstacle(seat: Seat, play: &TurtlePlay) -> Option<Message> {
    Some(tip_for(bump_of(seat, play)?, seat, play)?.1)
}

/// For one who has asked about it.
pub(super) fn rule_of(thing: Thing, seat: Seat, play: &TurtlePlay) -> Option<Message> {
    match thing {
        Thing::Crate => Some(msg::tip_crate()),
        _ => Some(tip_for(Event::Bumped(thing), seat, play)?.1),
    }
}

fn tip_for(event: Event, seat: Seat, play: &TurtlePlay) -> Option<(&'static str, Message)> {
    let has_laser = play.hands[seat].contains(&Card::Laser);
    Some(match event {
        Event::Bumped(Thing::Ice) if has_laser => ("tip-laser", msg::tip_laser()),
        Event::Bumped(Thing::Ice) => ("tip-ice", msg::tip_ice()),
        Event::Bumped(Thing::Stone) => ("tip-stone", msg::tip_stone()),
        Event::Bumped(Thing::Crate) => ("tip-stuck-crate", msg::tip_stuck_crate()),
        Event::Pushed { .. } => ("tip-crate", msg::tip_crate()),
        _ => return None,
    })
}
