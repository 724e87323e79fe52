//! Choosing a table's board and its obstacles.

use pawgram_art::Art;
use pawgram_saves::{Obstacles, Seating};
use pawgram_words::{Message, msg};

use super::boards::TableBoard;
use super::company::Company;
use super::difficulty::difficulty_tiles;
use super::seating_action::Action;
use crate::play::thumbnail;
use crate::state::TableObstacle;
use crate::ui::{Control, Entry, Form, ViewContext};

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
    pub(super) fn add_row(&self, form: &mut Form<Action>) {
        let row = Entry::new(BOARD_ROW, self.title()).on_tap(Action::OpenBoards);
        let row = match self.fixed_board() {
            Some(board) if self.is_open => row.picture(thumbnail(&board.level)),
            Some(board) => row.picture(thumbnail(&board.level)).detail(board.name.as_str()),
            None => row.picture(Art::ButtonDice).detail(msg::fresh_board()),
        };
        form.half(|form| form.entry(row));
    }

    /// Why the game may not be what the family expects.
    pub(super) fn warning(&self, cx: &ViewContext) -> Option<Message> {
        let Company { game, seating, .. } = self.company;
        let is_bare =
            |board: &&TableBoard| game.seats_on(&board.level, Obstacles::default()).is_some();
        self.fixed_board().filter(|_| game.has_fresh_boards()).filter(is_bare)?;
        if self.has_fresh_boards(cx) {
            return Some(msg::board_is_bare(msg::fresh_board()));
        }
        seating
            .chairs
            .iter()
            .any(|chair| chair.mode.is_whole_program())
            .then(msg::may_finish_at_once)
    }

    /// They stand above the boards, which come and go with them.
    pub(super) fn add_obstacles(&self, form: &mut Form<Action>, cx: &ViewContext) {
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
        if self.has_fresh_boards(cx) {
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

    fn has_fresh_boards(&self, cx: &ViewContext) -> bool {
        self.company.game.has_fresh_boards() && cx.device.table_obstacles != Obstacles::default()
    }

    /// `None` if there is to be a new one every time.
    fn fixed_board(&self) -> Option<&TableBoard> {
        let seating = &self.company.seating;
        self.boards.iter().find(|board| !seating.fresh_board && board.stored_id() == seating.board)
    }
}
