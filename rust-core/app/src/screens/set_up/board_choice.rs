//! Choosing a table's board and its obstacles.

use pawgram_art::{Art, Drawing};
use pawgram_saves::{Obstacles, Seating};
use pawgram_words::{Message, msg};

use super::boards::TableBoard;
use super::company::Company;
use super::difficulty::difficulty_tiles;
use super::seating_action::Action;
use crate::play::{TableGame, thumbnail};
use crate::state::{TableObstacle, comma_list};
use crate::ui::{Control, Entry, Form, Rect, View, ViewContext};

pub(super) const BOARD_ROW: &str = "board";

pub(super) struct BoardChoice<'a> {
    pub(super) company: &'a Company,
    pub(super) boards: &'a [TableBoard],
    /// The footer offers games on different boards, so none is chosen.
    pub(super) is_open: bool,
    pub(super) may_lay_out: bool,
}

impl BoardChoice<'_> {
    pub(super) fn title(&self) -> Message {
        if self.company.game.has_fresh_boards() {
            msg::board_and_obstacles()
        } else {
            msg::which_board()
        }
    }

    /// The seating page's row, which opens the rest.
    pub(super) fn add_row(&self, form: &mut Form<Action>, cx: &ViewContext) {
        let row = Entry::new(BOARD_ROW, self.title()).on_tap(Action::OpenBoards);
        let row = match self.fixed_board() {
            Some(board) if self.is_open => {
                row.picture(thumbnail(&board.level)).detail(msg::board_by_game())
            }
            Some(board) => row.picture(thumbnail(&board.level)).detail(board.name.as_str()),
            None => {
                let lit = TableObstacle::ALL.into_iter().filter(|it| it.is_on(&cx.device));
                let things = comma_list(lit.map(TableObstacle::name));
                row.picture(obstacles_in_play(cx))
                    .detail(msg::owners_thing().name(msg::fresh_board()).thing(things))
            }
        };
        form.half(|form| form.entry(row));
    }

    /// Why the game may not be what the family expects.
    pub(super) fn add_warning(&self, form: &mut Form<Action>, cx: &ViewContext) {
        let Company { game, seating, .. } = self.company;
        let is_bare =
            |board: &TableBoard| game.seats_on(&board.level, Obstacles::default()).is_some();
        if !game.has_fresh_boards() || !self.fixed_board().is_some_and(is_bare) {
            return;
        }
        if can_make_boards(*game, cx) {
            form.paragraph("bare", msg::board_is_bare(msg::fresh_board()));
        } else if seating.chairs.iter().any(|chair| chair.mode.is_whole_program()) {
            let offer = Entry::new("bare", msg::add_ice()).detail(msg::may_finish_at_once());
            let offer = offer.picture(Art::BoardIce).on_tap(Action::AddIce);
            form.half(|form| form.entry(offer));
        }
    }

    pub(super) fn page(&self, cx: &ViewContext) -> View<Action> {
        let mut form = Form::new("boards", msg::the_board(), self.company.game.backdrop(), cx);
        form.back(Action::Dismiss);
        form.widen();
        self.add_obstacles(&mut form, cx);
        self.add_boards(&mut form, cx);
        form.footer(Control::new("done", msg::done(), Action::Dismiss).picture(Art::ButtonTick));
        form.finish()
    }

    /// They stand above the boards, which come and go with them.
    fn add_obstacles(&self, form: &mut Form<Action>, cx: &ViewContext) {
        let tile = |obstacle: TableObstacle| {
            let tile = Control::new(obstacle.id(), obstacle.name(), Action::FlipObstacle(obstacle));
            tile.picture(obstacle.art()).captioned().selected(obstacle.is_on(&cx.device))
        };
        if self.company.game.has_fresh_boards() {
            form.heading("obstacles", msg::add_obstacles());
            form.tiles("obstacle-kinds", None, 48.0, TableObstacle::ALL.map(tile).into());
        }
    }

    pub(super) fn add_boards(&self, form: &mut Form<Action>, cx: &ViewContext) {
        let seating = &self.company.seating;
        let choose =
            |board, fresh_board| Action::Board(Seating { board, fresh_board, ..seating.clone() });
        if seating.fresh_board {
            let change = |difficulty| Action::Board(Seating { difficulty, ..seating.clone() });
            form.heading("how-hard", msg::how_hard());
            form.tiles("difficulty", None, 52.0, difficulty_tiles(seating.difficulty, change));
        }
        let tile = |(index, board): (usize, &TableBoard)| {
            let is_chosen =
                !self.is_open && !seating.fresh_board && board.stored_id() == seating.board;
            Control::new(
                format!("board-{index}"),
                board.name.as_str(),
                choose(board.stored_id(), false),
            )
            .picture(thumbnail(&board.level))
            .selected(is_chosen)
        };
        let mut tiles: Vec<_> = self.boards.iter().enumerate().map(tile).collect();
        if can_make_boards(self.company.game, cx) {
            let fresh = Control::new("board-fresh", msg::fresh_board(), choose(None, true));
            // First, where it is in view when an obstacle chooses it.
            tiles.insert(0, fresh.picture(Art::ButtonDice).selected(seating.fresh_board));
        }
        if self.may_lay_out {
            tiles.push(
                Control::new("lay-out", msg::lay_out_our_own(), Action::LayOut)
                    .picture(Art::ChoiceLayOut),
            );
        }
        form.heading("which-board", msg::which_board());
        form.tiles("boards", None, 88.0, tiles.into_iter().map(Control::captioned).collect());
    }

    /// `None` if there is to be a new one every time.
    fn fixed_board(&self) -> Option<&TableBoard> {
        let seating = &self.company.seating;
        self.boards.iter().find(|board| !seating.fresh_board && board.stored_id() == seating.board)
    }
}

/// A new board needs some kind of obstacle to be switched on.
pub(super) fn can_make_boards(game: &dyn TableGame, cx: &ViewContext) -> bool {
    game.has_fresh_boards() && cx.device.table_obstacles != Obstacles::default()
}

fn obstacles_in_play(cx: &ViewContext) -> Drawing {
    let lit: Vec<_> = TableObstacle::ALL.into_iter().filter(|it| it.is_on(&cx.device)).collect();
    let side = if lit.len() > 1 { 0.5 } else { 1.0 };
    let mut drawing = Drawing::new(1.0, if lit.len() == 2 { side } else { 1.0 });
    for (place, obstacle) in lit.into_iter().enumerate() {
        drawing.add(
            obstacle.art(),
            Rect::new((place % 2) as f32 * side, (place / 2) as f32 * side, side, side),
        );
    }
    drawing
}
