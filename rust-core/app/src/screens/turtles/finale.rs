//! The end of a game: the stars of one who plays alone, and the ways on.

use pawgram_art::Art;
use pawgram_packs::AnyLevel;
use pawgram_words::{Message, msg};

use super::action::{Action, TurtleAction};
use super::attempt::Attempt;
use super::turns::TurtlePlay;
use crate::play::{
    Finale, PlaySource, TrayLayout, and_then, cards_against_par, dare_outcome, draw_ways_on,
    offer_to_show, offers, play_again,
};
use crate::state::{Context, ReturnedCards, Route, checksum};
use crate::ui::{Choice, Scene, ViewContext};

pub(super) fn finale(play: &TurtlePlay, had_hint: bool, has_crown: bool) -> Finale {
    let (score, changes) = (play.score(), msg::edit_count(play.score()));
    let score = match (play.game.level().task(), play.par) {
        (None, par) => cards_against_par(score, par),
        (Some(_), Some(par)) if score > par => msg::edits_and_par().changes(changes).par(par),
        (Some(_), _) => changes,
    };
    Finale {
        stars: play.stars(),
        score,
        prize: play.table.animal(0).jewel(),
        is_count: true,
        is_own_work: !had_hint,
        has_crown,
    }
}

/// For a game of one that has been won.
pub(super) fn offers_after(
    play: &TurtlePlay,
    source: &PlaySource,
    cx: &Context,
) -> Vec<Choice<Route>> {
    let (level, line) = (play.game.level(), play.game.line(0));
    let leap = source
        .way_ahead(cx)
        .map(|route| Choice::new("challenge", Art::ButtonLeap, msg::challenge(), route));
    let solution = match source {
        PlaySource::Trial { back, .. }
            if level.mode().is_whole_program() && level.task().is_none() =>
        {
            back.with_laid(ReturnedCards::Solution(line.clone()))
        }
        _ => None,
    };
    let solution = solution.map(|route| {
        Choice::new("use-solution", Art::ChoiceSolution, msg::editor_use_solution(), route)
    });
    let program = Some(line).filter(|_| level.task().is_none());
    leap.into_iter()
        .chain(offers(source, AnyLevel::Turtles(level.clone()), play.score(), program, cx))
        .chain(solution)
        .collect()
}

/// For one who plays alone.
pub(super) fn draw_way_on(
    source: &PlaySource,
    offers: &[Choice<Route>],
    tray: &TrayLayout,
    scene: &mut Scene<Action>,
    cx: &ViewContext,
) {
    let buttons = (play_again(TurtleAction::Restart), TurtleAction::Onward);
    draw_ways_on(source.parent(), buttons, offers, tray, scene, cx);
}

/// The coach's words for a win alone, and the one of the `offers` that the hand shows.
pub(super) fn greet_win(
    play: &TurtlePlay,
    source: &PlaySource,
    attempt: &Attempt,
    offers: &[Choice<Route>],
    cx: &Context,
) -> (Message, Option<&'static str>) {
    // Not from `random`: what is said must not change the dice.
    let variety = u64::from(checksum(play.game.level()))
        + source.result().map_or(0, |it| u64::from(it.tries));
    let praise =
        dare_outcome(source.rival(), play.score()).unwrap_or_else(|| attempt.praise(play, variety));
    let is_offered = |id: &str| offers.iter().any(|offer| offer.id == id);
    let is_breezing = is_offered("challenge") && play.stars() == 3 && !attempt.had_hint;
    // After a struggle, something new would be too much.
    let shown = offer_to_show(offers, cx).filter(|&id| id != "side-path" || play.stars() > 1);
    // The words go with the hand.
    let may_name_rocket = play.game.history().len() > 1 && shown != Some("side-path");
    let offer = (is_breezing && may_name_rocket)
        .then(msg::try_the_rocket)
        .or(is_offered("side-path").then(msg::side_path_opened))
        .or(is_offered("trade").then(msg::your_turn_to_build));
    (offer.into_iter().fold(praise, and_then), shown)
}
