//! A game round the table that is about to begin, once its board has been found or made.

use pawgram_packs::AnyLevel;
use pawgram_rules::turtles::Mode;
use pawgram_saves::{Key, LevelRequest, Puzzle, Seating};

use super::boards::TableBoard;
use super::carrying_over::remember_seating;
use super::fresh_levels::{make_icy_level, make_table_level};
use super::starts::{facing_players, flat_sides, youngest_seat};
use crate::play::TableGame;
use crate::state::{Context, Job, Route};

pub(super) struct GameStarter {
    game: &'static dyn TableGame,
    seating: Seating,
    board: Option<Job<Option<AnyLevel>>>,
}

impl GameStarter {
    pub(super) fn new(
        game: &'static dyn TableGame,
        mut seating: Seating,
        cx: &mut Context,
    ) -> Self {
        let present = seating.chairs.iter().filter(|chair| !chair.sits_out).count();
        seating.chairs.retain(|chair| !chair.sits_out || present < game.fewest_players());
        seating.chairs.iter_mut().for_each(|chair| chair.sits_out = false);
        seating.chairs.sort_by_cached_key(|chair| usize::from(chair.animal));
        // So that they keep their places when another joins, in this game or the other.
        if let Some(sides) = flat_sides(&seating, cx) {
            seating.chairs.iter_mut().zip(sides).for_each(|(chair, side)| chair.side = Some(side));
            // Turns go clockwise.
            seating.chairs.sort_by_cached_key(|chair| chair.side.map_or(0, usize::from));
        }
        // Not from `random`, which would change the dice.
        seating.serial = (cx.device_id() as u32)
            .wrapping_add(cx.store().load(&Key::shelf()).map_or(0, |it| it.games.len() as u32));
        remember_seating(game, &seating, cx);
        let listed = TableBoard::for_seating(game, &seating, cx)
            .map(|board| board.level_for(game, &seating, cx));
        let (obstacles, difficulty) = (cx.device.table_obstacles, seating.difficulty);
        let request = LevelRequest {
            mode: Mode::OneCard,
            obstacles,
            difficulty,
            brackets: None,
            puzzle: Puzzle::Trail,
        };
        let fresh = (seating.fresh_board && game.has_fresh_boards()).then(|| cx.random());
        let is_icy = obstacles.ice && cx.device.no_table_laser;
        let has_frog = seating.chairs.iter().any(|chair| chair.mode == Mode::Function);
        let make = move |seed| match is_icy {
            true => make_icy_level(request, has_frog, seed).map(AnyLevel::Turtles),
            false => make_table_level(request, seed).map(AnyLevel::Turtles),
        };
        let sides = flat_sides(&seating, cx);
        let board = cx.jobs.start(move |_| {
            fresh.and_then(make).map(|board| facing_players(board, sides.as_deref())).or(listed)
        });
        Self { game, seating, board: Some(board) }
    }

    pub(super) fn is_making_board(&self) -> bool {
        self.seating.fresh_board
    }

    /// Saves the new game and goes to it. Returns whether there is still something to wait for.
    pub(super) fn collect(&mut self, cx: &mut Context) -> bool {
        if let Some(Some(board)) = Job::collect(&mut self.board) {
            let first = youngest_seat(&self.seating);
            let started = self.game.start(&board, self.seating.clone(), first, cx);
            cx.go(started.map_or(Route::Home, |()| Route::Table(self.game.id())));
        }
        self.board.is_some()
    }
}
