//! The seating page's lines of tiles about people: who plays, round what tablet, and with what help.

use pawgram_art::Art;
use pawgram_saves::{Chair, Seating};
use pawgram_words::{Message, msg};

use super::company::Company;
use super::seating_action::Action;
use crate::play::{HouseRule, can_lie_flat};
use crate::state::{Labelled, MOST_PLAYERS, Route};
use crate::ui::{Control, Form, Portrait, Species, VOICE_PICTURES, ViewContext};

/// A new player comes back to `here`.
pub(super) fn add_players(
    company: &Company,
    here: Route,
    form: &mut Form<Action>,
    cx: &ViewContext,
) {
    let chairs = &company.seating.chairs;
    let player = |(index, player): (usize, Labelled)| {
        let chair = chairs.iter().find(|chair| chair.player == Some(player.identity()));
        // Once she is seated, as she will look in this game.
        let face =
            chair.map_or(Portrait::of(player.profile), |chair| company.sitter(chair, cx).face);
        let flip = Action::FlipPlayer(player.identity());
        Control::new(format!("player-{}", index + 1), player.label, flip)
            .picture(face.drawing())
            .captioned()
            .selected(chair.is_some())
    };
    let mut tiles: Vec<_> = company.players(cx).enumerate().map(player).collect();
    let has_players = !tiles.is_empty();
    let guest = |number: u8| {
        let chair = chairs.iter().find(|chair| chair.animal == number);
        let animal = company.game.species().animal(number);
        let caption = if has_players { msg::named_guest(animal.name()) } else { animal.name() };
        let tile = Control::new(
            format!("animal-{}", number + 1),
            animal.name(),
            Action::FlipGuest(number),
        );
        let tile = match chair.filter(|chair| chair.computer.is_some()) {
            Some(chair) => tile.picture(company.sitter(chair, cx).face.drawing()),
            None => tile.picture(animal.face()),
        };
        chair
            .is_none_or(|chair| chair.player.is_none())
            .then(|| tile.caption(caption).selected(chair.is_some()))
    };
    tiles.extend((0..Species::ANIMALS).filter_map(guest));
    if company.roster.has_room_for(MOST_PLAYERS) {
        let add = Action::Go(Route::Newcomer { back: Box::new(here) });
        tiles.push(Control::new("add", msg::new_player(), add).picture(Art::ButtonAdd).captioned());
    }
    form.tiles(
        "players",
        None,
        if tiles.len() == 5 || can_lie_flat(cx) { 48.0 } else { 60.0 },
        tiles,
    );
}

/// Says why a player does not look as she usually does.
pub(super) fn add_changed_colours(company: &Company, form: &mut Form<Action>, cx: &ViewContext) {
    for chair in &company.seating.chairs {
        let player = chair.player.and_then(|identity| company.roster.find(identity, cx));
        let usual =
            player.map(|it| it.profile.animal % Species::ANIMALS).filter(|&it| it != chair.animal);
        if company.seating.chairs.iter().any(|other| Some(other.animal) == usual) {
            let sitter = company.sitter(chair, cx);
            let why = msg::colour_is_taken().animal(sitter.piece.animal.name()).name(sitter.name);
            form.paragraph(&format!("colour-{}", chair.animal + 1), why);
        }
    }
}

/// Whether a tablet is passed on or lies flat.
pub(super) fn add_sharing(company: &Company, form: &mut Form<Action>, cx: &ViewContext) {
    let seating = &company.seating;
    if can_lie_flat(cx) && seating.chairs.len() > 1 {
        let lying = |lay_flat| Seating { lay_flat, ..seating.clone() };
        let ways = vec![
            table_tile("pass-on", Art::ChoicePassOn, msg::pass_on(), lying(false), seating),
            table_tile("lay-flat", Art::ChoiceLayFlat, msg::lay_flat(), lying(true), seating),
        ];
        form.tiles("sharing", None, 48.0, ways);
    }
}

fn table_tile(
    id: &str,
    art: Art,
    label: Message,
    changed: Seating,
    now: &Seating,
) -> Control<Action> {
    let is_chosen = changed == *now;
    Control::new(id, label, Action::Table(changed)).picture(art).captioned().selected(is_chosen)
}

/// Each seat's help and voice.
pub(super) fn add_help(company: &Company, form: &mut Form<Action>, cx: &ViewContext) {
    for &chair in &company.seating.chairs {
        let (line, sitter) = (format!("help-{}", chair.animal + 1), company.sitter(&chair, cx));
        let tile = |id: &str, art: Art, name: Message, changed| {
            let label = msg::chair_choice().animal(sitter.name.clone()).choice(name.clone());
            Control::new(format!("{line}-{id}"), label, Action::Chair(changed))
                .picture(art)
                .caption(name)
        };
        let voice = chair.voice.unwrap_or(chair.animal) % Species::ANIMALS;
        let tiles = vec![
            tile(
                "ghost",
                Art::ButtonGhostOn,
                msg::use_ghost(),
                Chair { no_ghost: !chair.no_ghost, ..chair },
            )
            .selected(!chair.no_ghost),
            tile(
                "hints",
                Art::ButtonHint,
                msg::use_hints(),
                Chair { no_hints: !chair.no_hints, ..chair },
            )
            .selected(!chair.no_hints),
            tile(
                "voice",
                VOICE_PICTURES[usize::from(voice)],
                msg::voice(usize::from(voice) + 1),
                Chair { voice: Some((voice + 1) % Species::ANIMALS), ..chair },
            ),
        ];
        form.half(|form| {
            form.heading(&format!("{line}-name"), msg::help_for(sitter.name.clone()));
            form.tiles_about(&line, Some(sitter.face.drawing().into()), 48.0, tiles);
        });
    }
}

pub(super) fn add_house_rules(company: &Company, form: &mut Form<Action>) {
    for HouseRule { id, art, name, is_on, flipped } in company.game.house_rules(&company.seating) {
        form.toggle(Control::new(id, name, Action::Table(flipped)).picture(art), is_on);
    }
}
