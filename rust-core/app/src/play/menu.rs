//! The menu over a game, and the choices that several games put in it.

use pawgram_art::Art;
use pawgram_rules::Seat;
use pawgram_saves::{Chair, Speed};
use pawgram_words::msg;

use super::action::{Adjustment, PlayAction};
use crate::state::{GameId, Route};
use crate::ui::{Choice, Popup, ViewContext};

pub(super) const SHOW_ME: &str = "show-me";

/// With the game's `own` choices between the settings and the way out.
pub(super) fn game_menu<C, Own>(
    title: String,
    seat: Seat,
    chair: Chair,
    own: Vec<Choice<PlayAction<C, Own>>>,
    cx: &ViewContext,
) -> Popup<PlayAction<C, Own>> {
    let choice =
        |id, (art, label), adjustment| Choice::new(id, art, label, PlayAction::Adjust(adjustment));
    let sound = match cx.device.muted {
        false => (Art::ButtonSoundOn, msg::sound_on()),
        true => (Art::ButtonSoundOff, msg::sound_off()),
    };
    let speed = match cx.device.speed {
        Speed::Slow => (Art::ButtonSpeedSlow, msg::speed_slow()),
        Speed::Normal => (Art::ButtonSpeedNormal, msg::speed_normal()),
        Speed::Fast => (Art::ButtonSpeedFast, msg::speed_fast()),
    };
    let ghost = match chair.no_ghost {
        false => (Art::ButtonGhostOn, msg::ghost_on()),
        true => (Art::ButtonGhostOff, msg::ghost_off()),
    };
    let mut choices = vec![
        choice("sound", sound, Adjustment::FlipSound),
        choice("speed", speed, Adjustment::NextSpeed),
        choice("ghost", ghost, Adjustment::FlipGhost(seat)),
    ];
    choices.extend(own);
    choices.push(choice("close", (Art::ButtonTick, msg::carry_on()), Adjustment::CloseMenu));
    Popup { title: Some(title), ..Popup::of(choices) }
}

pub(super) fn next_speed(speed: Speed) -> Speed {
    match speed {
        Speed::Slow => Speed::Normal,
        Speed::Normal => Speed::Fast,
        Speed::Fast => Speed::Slow,
    }
}

pub(crate) fn show_me_choice<C, Own>() -> Choice<PlayAction<C, Own>> {
    Choice::new(SHOW_ME, Art::ButtonHint, msg::show_me(), PlayAction::ShowMe)
}

pub(crate) fn restart_choice<C, Own>(restart: Own) -> Choice<PlayAction<C, Own>> {
    Choice::new("restart", Art::ButtonAgain, msg::start_again(), PlayAction::FromMenu(restart))
}

/// What only a game round the table has.
pub(crate) fn table_choices<C, Own>(
    game: GameId,
    is_over: bool,
) -> Vec<Choice<PlayAction<C, Own>>> {
    let go = |id, art, label, route| Choice::new(id, art, label, PlayAction::go(route));
    let rules = go("rules", Art::ButtonRules, msg::all_the_rules(), Route::Rules(game));
    let players = go("players", Art::ButtonPlayers, msg::change_players(), Route::Reseat(game));
    [rules].into_iter().chain((!is_over).then_some(players)).collect()
}

pub(crate) fn new_game_choice<C, Own>(route: Route) -> Choice<PlayAction<C, Own>> {
    Choice::new("new-game", Art::ButtonNewGame, msg::new_game(), PlayAction::go(route))
}
