//! Seating the players of a table, with pictures only.

use pawgram_rules::turtles::Mode;
use pawgram_saves::{Chair, Obstacles, Seating};
use pawgram_solver::mouse::Skill;
use pawgram_words::Message;

use super::boards::{Board, Starter, has_unfinished_game, remember_seating, thumbnail};
use super::player_editor::VOICES;
use super::wish::difficulty_tiles;
use crate::art::{Art, Species};
use crate::context::Context;
use crate::page::{Control, Entry, Form};
use crate::route::Route;
use crate::screen::{Screen, View};
use crate::sound::Noise;
use crate::table::can_lie_flat;
use crate::turtles::{mode_art, mode_name};

pub(crate) struct SeatingPage {
    species: Species,
    seating: Seating,
    boards: Vec<Board>,
    has_unfinished: bool,
    is_asking: bool,
    shows_more: bool,
    starter: Option<Starter>,
}

#[derive(Clone)]
pub(crate) enum Action {
    /// Seats this animal, or sends it away.
    Flip(u8),
    Chair(Chair),
    Table(Seating),
    ShowMore,
    Start,
    Replace,
    Go(Route),
}

impl SeatingPage {
    pub(crate) fn new(species: Species, board: Option<(String, String)>, cx: &Context) -> Self {
        let last = if species == Species::Turtle {
            &cx.device().turtle_seating
        } else {
            &cx.device().mouse_seating
        };
        let pair = [0, 1].map(|animal| Chair { animal, mode: Mode::OneCard, ..Chair::default() });
        let mut seating =
            last.clone().unwrap_or_else(|| Seating { chairs: pair.into(), ..Seating::default() });
        if board.is_some() {
            (seating.board, seating.fresh_board) = (board, false);
        }
        let boards = Board::on_offer(species, seating.board.as_ref(), cx);
        seating.board = seating
            .board
            .filter(|source| boards.iter().any(|board| board.source.as_ref() == Some(source)));
        seating.fresh_board &= cx.device().table_obstacles != Obstacles::default();
        let has_unfinished = has_unfinished_game(species, cx);
        let mut page = Self {
            species,
            seating,
            boards,
            has_unfinished,
            is_asking: false,
            shows_more: false,
            starter: None,
        };
        page.make_playable();
        page
    }

    fn most_chairs(&self) -> usize {
        let board = self.boards.iter().find(|board| board.source == self.seating.board);
        board.map_or(usize::from(Species::ANIMALS), Board::seats)
    }

    /// Keeps the table one that can start. A lone mouse gets the computer to play against.
    fn make_playable(&mut self) {
        let (most, fewest) =
            (self.most_chairs(), if self.species == Species::Mouse { 2 } else { 1 });
        let chairs = &mut self.seating.chairs;
        chairs.truncate(most);
        for animal in (0..Species::ANIMALS).rev() {
            if chairs.len() < fewest && chairs.iter().all(|chair| chair.animal != animal) {
                let computer = (self.species == Species::Mouse).then_some(Skill::Gentle);
                chairs.push(Chair { animal, computer, mode: Mode::OneCard, ..Chair::default() });
            }
        }
        chairs.sort_by_key(|chair| chair.animal);
        if chairs.iter().all(|chair| chair.computer.is_some()) {
            chairs[0].computer = None;
        }
        if chairs.iter().all(|chair| chair.animal != self.seating.youngest) {
            self.seating.youngest = chairs[0].animal;
        }
    }

    fn flip(&mut self, animal: u8) {
        let (most, chairs) = (self.most_chairs(), &mut self.seating.chairs);
        match chairs.iter().position(|chair| chair.animal == animal) {
            Some(seat) if chairs.len() > 1 => drop(chairs.remove(seat)),
            None if chairs.len() < most => {
                chairs.push(Chair { animal, mode: Mode::OneCard, ..Chair::default() })
            }
            _ => {}
        }
    }

    fn players(&self, form: &mut Form<'_, Action>) {
        let chairs = &self.seating.chairs;
        let animal_tile = |id: &str, number: u8, label, action| {
            Control::new(format!("{id}-{}", number + 1), label, action)
                .picture(self.species.animal(number).face())
        };
        let seat = |number| {
            let is_seated = chairs.iter().any(|chair| chair.animal == number);
            animal_tile("animal", number, self.species.animal(number).name(), Action::Flip(number))
                .selected(is_seated)
        };
        form.tiles("animals", None, 80.0, (0..Species::ANIMALS).map(seat).collect());
        let youngest = |chair: &Chair| {
            let label = Message::new("is-youngest")
                .with("animal", self.species.animal(chair.animal).name());
            let action = Action::Table(Seating { youngest: chair.animal, ..self.seating.clone() });
            animal_tile("youngest", chair.animal, label, action)
                .selected(self.seating.youngest == chair.animal)
        };
        if chairs.len() > 1 {
            form.heading("who-is-youngest", Message::new("who-is-youngest"));
            form.tiles(
                "youngest",
                Some(Art::ChoiceYoungest),
                52.0,
                chairs.iter().map(youngest).collect(),
            );
        }
        for &chair in chairs {
            let (animal, id) =
                (self.species.animal(chair.animal), format!("chair-{}", chair.animal + 1));
            let tile = |name: &str, art: Art, what: Message, changed: Chair| {
                let label =
                    Message::new("chair-choice").with("animal", animal.name()).with("choice", what);
                Control::new(format!("{id}-{name}"), label, Action::Chair(changed))
                    .picture(art)
                    .selected(changed == chair)
            };
            let tiles = match self.species {
                Species::Turtle => Mode::ALL
                    .map(|mode| {
                        tile(
                            &format!("mode-{}", mode as u8 + 1),
                            mode_art(mode),
                            mode_name(mode),
                            Chair { mode, ..chair },
                        )
                    })
                    .into(),
                Species::Mouse => vec![
                    tile(
                        "person",
                        Art::ChoicePerson,
                        Message::new("a-person"),
                        Chair { computer: None, ..chair },
                    ),
                    tile(
                        "gentle",
                        Art::ChoiceComputerGentle,
                        Message::new("computer-gentle"),
                        Chair { computer: Some(Skill::Gentle), ..chair },
                    ),
                    tile(
                        "clever",
                        Art::ChoiceComputerClever,
                        Message::new("computer-clever"),
                        Chair { computer: Some(Skill::Clever), ..chair },
                    ),
                ],
            };
            form.tiles(&id, Some(animal.face()), 52.0, tiles);
        }
    }

    fn sharing(&self, form: &mut Form<'_, Action>) {
        let ways = [
            ("pass-on", Art::ChoicePassOn, Message::new("pass-on"), false),
            ("lay-flat", Art::ChoiceLayFlat, Message::new("lay-flat"), true),
        ];
        let tiles = ways.map(|(id, art, label, lay_flat)| {
            let action = Action::Table(Seating { lay_flat, ..self.seating.clone() });
            Control::new(id, label, action)
                .picture(art)
                .captioned()
                .selected(self.seating.lay_flat == lay_flat)
        });
        form.tiles("sharing", None, 72.0, tiles.into());
    }

    fn board_choice(&self, form: &mut Form<'_, Action>, cx: &Context) {
        let choose = |board, fresh_board| {
            Action::Table(Seating { board, fresh_board, ..self.seating.clone() })
        };
        let tile = |(index, board): (usize, &Board)| {
            let control = Control::new(
                format!("board-{index}"),
                board.name.as_str(),
                choose(board.source.clone(), false),
            );
            control
                .picture(thumbnail(&board.level))
                .selected(!self.seating.fresh_board && board.source == self.seating.board)
        };
        let mut tiles: Vec<_> = self.boards.iter().enumerate().map(tile).collect();
        if self.species == Species::Turtle {
            if cx.device().table_obstacles != Obstacles::default() {
                let fresh =
                    Control::new("board-fresh", Message::new("fresh-board"), choose(None, true));
                tiles.push(fresh.picture(Art::ButtonDice).selected(self.seating.fresh_board));
            }
            let here = Route::Seating { species: self.species, board: None };
            let settings = Route::gate(Route::Settings { back: Box::new(here.clone()) }, here);
            tiles.push(
                Control::new("obstacles", Message::new("table-obstacles"), Action::Go(settings))
                    .picture(Art::ChoiceUnlock),
            );
        }
        form.heading("which-board", Message::new("which-board"));
        form.tiles("boards", None, 88.0, tiles);
        if self.seating.fresh_board {
            let change = |difficulty| Action::Table(Seating { difficulty, ..self.seating.clone() });
            form.tiles(
                "difficulty",
                Some(Art::ButtonDice),
                52.0,
                difficulty_tiles(self.seating.difficulty, change),
            );
        }
    }

    /// Each seat's help and voice, and the house rules.
    fn more(&self, form: &mut Form<'_, Action>) {
        for &chair in &self.seating.chairs {
            let (animal, id) =
                (self.species.animal(chair.animal), format!("help-{}", chair.animal + 1));
            let tile = |name: &str, art: Art, what: Message, changed: Chair| {
                let label =
                    Message::new("chair-choice").with("animal", animal.name()).with("choice", what);
                Control::new(format!("{id}-{name}"), label, Action::Chair(changed)).picture(art)
            };
            let voice = chair.voice.unwrap_or(chair.animal) % Species::ANIMALS;
            let own = match self.species {
                Species::Turtle => tile(
                    "hints",
                    Art::ButtonHint,
                    Message::new("use-hints"),
                    Chair { no_hints: !chair.no_hints, ..chair },
                )
                .selected(!chair.no_hints),
                Species::Mouse => tile(
                    "nibble",
                    Art::ChoiceNibble,
                    Message::new("nibble"),
                    Chair { nibble: !chair.nibble, ..chair },
                )
                .selected(chair.nibble),
            };
            let tiles = vec![
                tile(
                    "ghost",
                    Art::ButtonGhostOn,
                    Message::new("use-ghost"),
                    Chair { no_ghost: !chair.no_ghost, ..chair },
                )
                .selected(!chair.no_ghost),
                own,
                tile(
                    "voice",
                    VOICES[usize::from(voice)],
                    Message::new("voice").with("number", usize::from(voice) + 1),
                    Chair { voice: Some(voice + 1), ..chair },
                ),
            ];
            form.tiles(&id, Some(animal.face()), 52.0, tiles);
        }
        if self.species == Species::Mouse {
            let (mut all, nibble) =
                (self.seating.clone(), self.seating.chairs.iter().all(|chair| chair.nibble));
            all.chairs.iter_mut().for_each(|chair| chair.nibble = !nibble);
            form.toggle(
                Control::new("nibble", Message::new("nibble"), Action::Table(all))
                    .picture(Art::ChoiceNibble),
                nibble,
            );
            let flipped =
                Action::Table(Seating { no_traps: !self.seating.no_traps, ..self.seating.clone() });
            form.toggle(
                Control::new("no-traps", Message::new("no-traps"), flipped)
                    .picture(Art::ChoiceNoTraps),
                self.seating.no_traps,
            );
        }
    }
}

impl Screen for SeatingPage {
    type Action = Action;

    fn view(&self, cx: &Context) -> View<Action> {
        let backdrop = if self.species == Species::Turtle {
            Art::BackdropPicnic
        } else {
            Art::BackdropKitchen
        };
        let mut form = Form::new("seating", Message::new("who-is-playing"), backdrop, cx);
        form.back(Action::Go(Route::Home));
        if self.starter.is_some() && self.seating.fresh_board {
            form.progress("making", Message::new("making-board"), None);
            return form.finish();
        }
        self.players(&mut form);
        if can_lie_flat(cx) && self.seating.chairs.len() > 1 {
            self.sharing(&mut form);
        }
        self.board_choice(&mut form, cx);
        form.entry(
            Entry::new("more", Message::new("help-and-house-rules"))
                .picture(Art::ButtonSettings)
                .on_tap(Action::ShowMore),
        );
        if self.shows_more {
            self.more(&mut form);
        }
        let carry_on = Action::Go(Route::Table(self.species));
        form.start_or_carry_on(Action::Start, self.has_unfinished.then(|| carry_on.clone()));
        if self.is_asking {
            form.ask_before_replacing(carry_on, Action::Replace);
        }
        form.finish()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        self.is_asking = false;
        match action {
            Action::Flip(animal) => {
                self.flip(animal);
                cx.play_as(Noise::Hop, animal, false);
            }
            Action::Chair(changed) => {
                self.seating
                    .chairs
                    .iter_mut()
                    .filter(|chair| chair.animal == changed.animal)
                    .for_each(|chair| *chair = changed);
                cx.play_as(Noise::Hop, changed.voice.unwrap_or(changed.animal), false);
            }
            Action::Table(seating) => self.seating = seating,
            Action::ShowMore => self.shows_more ^= true,
            Action::Start if self.has_unfinished => self.is_asking = true,
            Action::Start | Action::Replace => {
                self.starter = Some(Starter::new(self.species, self.seating.clone(), cx))
            }
            Action::Go(route) => {
                remember_seating(self.species, &self.seating, cx);
                cx.go(route);
            }
        }
        self.make_playable();
    }

    fn back(&mut self, cx: &mut Context) {
        if !std::mem::take(&mut self.is_asking) {
            self.act(Action::Go(Route::Home), cx);
        }
    }

    fn collect(&mut self, cx: &mut Context) {
        self.starter.take_if(|starter| !starter.collect(cx));
    }
}
