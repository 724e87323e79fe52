//! The seating page's lines of tiles about people: who plays, how, where, and with what help.

use pawgram_art::{Art, Drawing};
use pawgram_rules::Seat;
use pawgram_saves::{Chair, Obstacles, Seating};
use pawgram_words::{Argument, Message, msg};

use super::company::Company;
use super::seating_action::Action;
use super::starts::flat_sides;
use crate::play::{ChairChoice, HouseRule, and_then, can_lie_flat};
use crate::state::{Labelled, MOST_PLAYERS, Route};
use crate::ui::{Control, Form, Portrait, Rect, Species, VOICE_PICTURES, ViewContext};

/// A new player comes back to `here`.
pub(super) fn add_players(
    company: &Company,
    here: Route,
    form: &mut Form<Action>,
    cx: &ViewContext,
) {
    let chairs = &company.seating.chairs;
    let player = |(index, player): (usize, Labelled)| {
        let is_seated = chairs.iter().any(|chair| chair.player == Some(player.identity()));
        let (face, flip) =
            (Portrait::of(player.profile).drawing(), Action::FlipPlayer(player.identity()));
        Control::new(format!("player-{}", index + 1), player.label, flip)
            .picture(face)
            .captioned()
            .selected(is_seated)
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
        chair
            .is_none_or(|chair| chair.player.is_none())
            .then(|| tile.picture(animal.face()).caption(caption).selected(chair.is_some()))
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

pub(super) fn add_youngest(company: &Company, form: &mut Form<Action>, cx: &ViewContext) {
    let seating = &company.seating;
    let tile = |chair: &Chair| {
        let (sitter, id) = (company.sitter(chair, cx), format!("youngest-{}", chair.animal + 1));
        let action = Action::Table(Seating { youngest: chair.animal, ..seating.clone() });
        let tile = Control::new(id, msg::is_youngest(sitter.name.clone()), action);
        tile.picture(sitter.face.drawing())
            .caption(sitter.name)
            .selected(seating.youngest == chair.animal)
    };
    if seating.chairs.len() > 1 {
        form.heading("who-is-youngest", msg::who_is_youngest());
        form.tiles(
            "youngest",
            Some(Art::ChoiceYoungest),
            48.0,
            seating.chairs.iter().map(tile).collect(),
        );
    }
}

/// How each plays and, round a flat tablet, where she sits.
pub(super) fn add_chairs(company: &Company, form: &mut Form<Action>, cx: &ViewContext) {
    let seating = &company.seating;
    let sides = flat_sides(seating, cx);
    form.new_line();
    for (seat, &chair) in seating.chairs.iter().enumerate() {
        let ways = company
            .game
            .ways_to_play(chair)
            .into_iter()
            .map(|way| (Some(way.changed == chair), way));
        add_line(("chair", msg::how_she_plays), chair, ways.collect(), company, form, cx);
        if let Some(taken) = &sides {
            form.half(|form| add_sides(seat, taken, company, form, cx));
        }
    }
}

/// How the chair with the animal `last_changed` is played. There is always one such sentence.
pub(super) fn add_rule(
    company: &Company,
    last_changed: u8,
    form: &mut Form<Action>,
    cx: &ViewContext,
) {
    let chair = company.seating.chairs.iter().min_by_key(|chair| chair.animal != last_changed);
    if let Some(chair) = chair {
        let rule = company.game.explain(*chair);
        let is_bare =
            company.game.has_fresh_boards() && cx.device.table_obstacles == Obstacles::default();
        let warning = (is_bare && chair.mode.is_whole_program()).then(msg::may_finish_at_once);
        let rule = warning.into_iter().fold(rule, and_then);
        form.paragraph(
            "rule",
            msg::owners_thing().name(company.sitter(chair, cx).name).thing(rule),
        );
    }
}

/// A line of one chair's choices, under its player's name, each with whether it is chosen.
fn add_line(
    (kind, heading): (&str, fn(Argument) -> Message),
    chair: Chair,
    choices: Vec<(Option<bool>, ChairChoice)>,
    company: &Company,
    form: &mut Form<Action>,
    cx: &ViewContext,
) {
    let (line, sitter) = (format!("{kind}-{}", chair.animal + 1), company.sitter(&chair, cx));
    let tile = |(is_chosen, ChairChoice { id, art, name, caption, changed })| {
        let label = msg::chair_choice().animal(sitter.name.clone()).choice(name);
        let tile = Control::new(format!("{line}-{id}"), label, Action::Chair(changed))
            .picture(art)
            .caption(caption);
        Option::into_iter(is_chosen).fold(tile, Control::selected)
    };
    let tiles = choices.into_iter().map(tile).collect();
    form.half(|form| {
        form.heading(&format!("{line}-name"), heading(sitter.name.clone()));
        form.tiles_about(&line, Some(sitter.face.drawing().into()), 48.0, tiles);
    });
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

pub(super) fn add_who_moves(company: &Company, form: &mut Form<Action>) {
    let seating = &company.seating;
    let moving = |move_yourself| Seating { move_yourself, ..seating.clone() };
    let ways = vec![
        table_tile("app-moves", Art::ChoiceAppMoves, msg::app_moves(), moving(false), seating),
        table_tile(
            "move-yourself",
            Art::ChoiceMoveYourself,
            msg::move_yourself(),
            moving(true),
            seating,
        ),
    ];
    form.heading("who-moves", msg::who_moves());
    form.tiles("moving", None, 64.0, ways);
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

/// Taking another's side swaps the two.
fn add_sides(
    seat: Seat,
    taken: &[u8],
    company: &Company,
    form: &mut Form<Action>,
    cx: &ViewContext,
) {
    let seating = &company.seating;
    let (chair, own) = (&seating.chairs[seat], taken[seat]);
    let (line, sitter) = (format!("side-{}", chair.animal + 1), company.sitter(chair, cx));
    let tile = |(side, name): (u8, Message)| {
        let mut changed = seating.clone();
        for (other, &theirs) in changed.chairs.iter_mut().zip(taken) {
            other.side = Some(if theirs == own {
                side
            } else if theirs == side {
                own
            } else {
                theirs
            });
        }
        let mut picture = Drawing::new(1.0, 1.0);
        picture.add_turned(Art::ChoiceSide, Rect::new(0.0, 0.0, 1.0, 1.0), 90.0 * f32::from(side));
        let label = msg::chair_choice().animal(sitter.name.clone()).choice(name.clone());
        Control::new(format!("{line}-{side}"), label, Action::Table(changed))
            .picture(picture)
            .caption(name)
            .selected(side == own)
    };
    form.heading(&format!("{line}-name"), msg::where_she_sits(sitter.name.clone()));
    let names = [msg::side_bottom(), msg::side_left(), msg::side_top(), msg::side_right()];
    form.tiles_about(
        &line,
        Some(sitter.face.drawing().into()),
        48.0,
        (0..).zip(names).map(tile).collect(),
    );
}

/// Each seat's help and voice.
pub(super) fn add_help(company: &Company, form: &mut Form<Action>, cx: &ViewContext) {
    for &chair in &company.seating.chairs {
        let ghost = ChairChoice {
            id: "ghost".to_owned(),
            art: Art::ButtonGhostOn,
            name: msg::use_ghost(),
            caption: msg::use_ghost(),
            changed: Chair { no_ghost: !chair.no_ghost, ..chair },
        };
        let hints = ChairChoice {
            id: "hints".to_owned(),
            art: Art::ButtonHint,
            name: msg::use_hints(),
            caption: msg::use_hints(),
            changed: Chair { no_hints: !chair.no_hints, ..chair },
        };
        let number = chair.voice.unwrap_or(chair.animal) % Species::ANIMALS;
        let name = msg::voice(usize::from(number) + 1);
        let voice = ChairChoice {
            id: "voice".to_owned(),
            art: VOICE_PICTURES[usize::from(number)],
            caption: name.clone(),
            name,
            changed: Chair { voice: Some((number + 1) % Species::ANIMALS), ..chair },
        };
        let choices =
            vec![(Some(!chair.no_ghost), ghost), (Some(!chair.no_hints), hints), (None, voice)];
        add_line(("help", msg::help_for), chair, choices, company, form, cx);
    }
}

pub(super) fn add_house_rules(company: &Company, form: &mut Form<Action>) {
    for HouseRule { id, art, name, is_on, flipped } in company.game.house_rules(&company.seating) {
        form.toggle(Control::new(id, name, Action::Table(flipped)).picture(art), is_on);
    }
}
