//! Endless play: choosing what kind of level to make.

use crate::state::outcome;
use pawgram_art::Art;
use pawgram_rules::turtles::{Mode, Program};
use pawgram_saves::{Difficulty, Key, LevelRequest, MazeSave, Obstacles, Puzzle, TurtleSave};
use pawgram_solver::{BracketIdea, Budget, solve};
use pawgram_sound::Noise;
use pawgram_words::msg;

use super::difficulty::difficulty_tiles;
use super::fresh_levels::{make_maze, make_mending, make_trail};
use super::start_buttons::{ask_before_replacing, start_or_carry_on};
use crate::play::{map_of, mode_art, mode_name, mode_number};
use crate::state::{Context, Controller, Course, Job, Route, solo_save};
use crate::ui::{Control, Entry, Form, Portrait, View, ViewContext};

const FIRST_REQUEST: LevelRequest = LevelRequest {
    mode: Mode::OneCard,
    obstacles: Obstacles { ice: true, stone: false, crates: false },
    difficulty: Difficulty::Easy,
    brackets: None,
    puzzle: Puzzle::Trail,
};

pub(crate) struct EndlessPage {
    /// Whose map she came from.
    course: Course,
    request: LevelRequest,
    /// A trail, and a maze.
    unfinished: [bool; 2],
    is_asking: bool,
    making: Option<Job<Option<Made>>>,
    has_failed: bool,
}

enum Made {
    Trail(Box<TurtleSave>),
    Maze(MazeSave),
}

#[derive(Clone)]
pub(crate) enum Action {
    Change(LevelRequest),
    Make,
    Replace,
    Go(Route),
}

impl EndlessPage {
    pub(crate) fn new(course: Course, make_at_once: bool, cx: &mut Context) -> Self {
        let unfinished = [
            cx.store().load(&Key::endless(cx.player())).is_some_and(|save| !save.game.is_over()),
            cx.store().load(&Key::endless_maze(cx.player())).is_some_and(|save| !save.is_won()),
        ];
        let mut request = cx.profile.endless.unwrap_or(FIRST_REQUEST);
        request.puzzle = match (course, request.puzzle) {
            (Course::Mazes, _) => Puzzle::Maze,
            (Course::Trails, Puzzle::Maze) => Puzzle::Trail,
            (Course::Trails, puzzle) => puzzle,
        };
        let mut page =
            Self { course, request, unfinished, is_asking: false, making: None, has_failed: false };
        if make_at_once {
            page.act(Action::Make, cx);
        }
        page
    }

    /// The way back into the game that a new one would replace.
    fn unfinished(&self) -> Option<Action> {
        match self.request.puzzle {
            Puzzle::Maze => self.unfinished[1].then_some(Action::Go(Route::EndlessMaze)),
            _ => self.unfinished[0].then_some(Action::Go(Route::Endless)),
        }
    }

    fn make(&mut self, cx: &mut Context) {
        let (request, seed) = (self.request, cx.random());
        cx.change_profile(|profile| {
            if profile.endless.replace(request) != Some(request) {
                profile.endless_climb = 0;
            }
        });
        let climbed = cx.profile.endless_climb;
        self.making = Some(cx.jobs.solve(move |budget: &Budget| {
            let save = match request.puzzle {
                Puzzle::Maze => {
                    return make_maze(request.difficulty, climbed, seed).map(Made::Maze);
                }
                Puzzle::Mending => make_mending(request, climbed, seed, budget)?,
                Puzzle::Trail => {
                    let level = make_trail(request, climbed, seed)?;
                    let par = level
                        .solution()
                        .map(Program::card_count)
                        .or_else(|| solve(&level, 0, budget).par_for(request.mode));
                    solo_save(level, par)
                }
            };
            Some(Made::Trail(Box::new(save)))
        }));
    }
}

impl Controller for EndlessPage {
    type Action = Action;

    fn view(&self, cx: &ViewContext) -> View<Action> {
        let mut form = Form::new("endless", msg::endless(), Art::BackdropPicnic, cx);
        form.back(Action::Go(map_of(self.course)));
        form.emblem(Art::ChoiceEndless);
        if self.making.is_some() {
            form.progress("making", msg::making_board(), None);
            return form.finish();
        }
        if cx.profile.endless_solved > 0 {
            let solved = msg::trails_solved(cx.profile.endless_solved as usize);
            form.entry(
                Entry::new("solved", solved).picture(Portrait::of(&cx.profile).animal.jewel()),
            );
        }
        if self.has_failed {
            form.paragraph("failed", msg::no_such_board());
        }
        let request = self.request;
        let mode = if request.mode.is_whole_program() { request.mode } else { Mode::Program };
        let puzzles = [
            (
                "trails",
                Art::ChoiceFindWay,
                msg::task_find_way(),
                LevelRequest { puzzle: Puzzle::Trail, ..request },
            ),
            (
                "mending",
                Art::ChoiceMend,
                msg::task_mend(),
                LevelRequest { puzzle: Puzzle::Mending, mode, ..request },
            ),
            (
                "mazes",
                Art::BoardCheese,
                msg::mouse_mazes(),
                LevelRequest { puzzle: Puzzle::Maze, ..request },
            ),
        ];
        let tile = |(id, art, name, changed): (&str, Art, _, LevelRequest)| {
            Control::new(id, name, Action::Change(changed))
                .picture(art)
                .captioned()
                .selected(changed.puzzle == request.puzzle)
        };
        form.tiles("puzzles", None, 56.0, puzzles.map(tile).into());
        if request.puzzle != Puzzle::Maze {
            add_cards_and_obstacles(request, &mut form);
        }
        form.tiles(
            "difficulty",
            None,
            72.0,
            difficulty_tiles(request.difficulty, |difficulty| {
                Action::Change(LevelRequest { difficulty, ..request })
            }),
        );
        start_or_carry_on(&mut form, Action::Make, self.unfinished());
        if let Some(carry_on) = self.unfinished().filter(|_| self.is_asking) {
            ask_before_replacing(&mut form, carry_on, Action::Replace);
        }
        form.finish()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        cx.play(Noise::Tap);
        (self.is_asking, self.has_failed) = (false, false);
        match action {
            Action::Change(request) => self.request = request,
            Action::Make if self.unfinished().is_some() => self.is_asking = true,
            Action::Make | Action::Replace => self.make(cx),
            Action::Go(route) => cx.go(route),
        }
    }

    fn back(&mut self, cx: &mut Context) {
        if !std::mem::take(&mut self.is_asking) {
            cx.go(map_of(self.course));
        }
    }

    fn collect(&mut self, cx: &mut Context) {
        match outcome::of_job(&mut self.making).map(|made| made.ok().flatten()) {
            Some(Some(Made::Trail(save))) => {
                cx.store().save(&Key::endless(cx.player()), &*save);
                cx.go(Route::Endless);
            }
            Some(Some(Made::Maze(save))) => {
                cx.store().save(&Key::endless_maze(cx.player()), &save);
                cx.go(Route::EndlessMaze);
            }
            Some(None) => self.has_failed = true,
            None => {}
        }
    }
}

fn add_cards_and_obstacles(request: LevelRequest, form: &mut Form<Action>) {
    let Obstacles { ice, stone, crates } = request.obstacles;
    let mode = |mode: Mode| {
        let control = Control::new(
            format!("mode-{}", mode_number(mode)),
            mode_name(mode),
            Action::Change(LevelRequest { mode, brackets: None, ..request }),
        );
        control
            .picture(mode_art(mode))
            .captioned()
            .selected(mode == request.mode && request.brackets.is_none())
    };
    form.tiles(
        "modes",
        None,
        72.0,
        Mode::ALL
            .into_iter()
            .filter(|mode| request.puzzle == Puzzle::Trail || mode.is_whole_program())
            .map(mode)
            .collect(),
    );
    let ideas = [
        (BracketIdea::Repeat, "repeat", Art::CardRepeat, msg::card_repeat()),
        (BracketIdea::Nested, "nested", Art::ChoiceNested, msg::idea_nested()),
        (BracketIdea::Until, "until", Art::CardUntil, msg::card_until()),
        (BracketIdea::Flowers, "flowers", Art::CardIfDaisy, msg::idea_flowers()),
    ];
    let ideas = ideas.map(|(idea, id, art, name)| {
        let control = Control::new(
            id,
            name,
            Action::Change(LevelRequest { brackets: Some(idea), ..request }),
        );
        control.picture(art).captioned().selected(request.brackets == Some(idea))
    });
    form.tiles("brackets", None, 56.0, ideas.into());
    let obstacles = [
        ("ice", Art::BoardIce, msg::obstacle_ice(), ice, Obstacles { ice: !ice, stone, crates }),
        (
            "stone",
            Art::BoardStone,
            msg::obstacle_stone(),
            stone,
            Obstacles { ice, stone: !stone, crates },
        ),
        (
            "crates",
            Art::BoardCrate,
            msg::obstacle_crates(),
            crates,
            Obstacles { ice, stone, crates: !crates },
        ),
    ];
    let obstacles = obstacles.map(|(id, art, label, is_on, obstacles)| {
        Control::new(id, label, Action::Change(LevelRequest { obstacles, ..request }))
            .picture(art)
            .captioned()
            .selected(is_on)
    });
    // With brackets the way is cut through stone, and only repeats can have ice on it.
    let kinds = match request.brackets {
        None => obstacles.len(),
        Some(idea) => usize::from(matches!(idea, BracketIdea::Repeat | BracketIdea::Nested)),
    };
    form.tiles("obstacles", None, 72.0, obstacles.into_iter().take(kinds).collect());
}
