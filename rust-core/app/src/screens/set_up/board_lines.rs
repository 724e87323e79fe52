//! The seating page's lines of tiles about games: those that one tap starts, and the boards.

use pawgram_art::Art;
use pawgram_saves::{Obstacles, Seating};
use pawgram_words::{Message, msg};

use super::boards::TableBoard;
use super::company::Company;
use super::difficulty::difficulty_tiles;
use super::seating_action::Action;
use crate::play::{QuickStart, can_lie_flat, thumbnail};
use crate::state::TableObstacle;
use crate::ui::{Control, Form, ViewContext};

/// `last` is how the last game was seated.
pub(super) fn add_quick_starts(
    company: &Company,
    last: Option<&Seating>,
    quick_starts: Vec<QuickStart>,
    boards: &[TableBoard],
    form: &mut Form<Action>,
) {
    let again = last.map(|last| QuickStart {
        id: "same-again",
        art: Art::ChoiceSameAgain,
        name: msg::same_again(),
        seating: last.clone(),
    });
    let tile = |start| start_control(start, company, boards);
    let starts = again.into_iter().chain(quick_starts);
    let tiles: Vec<_> = starts.filter_map(tile).collect();
    if !tiles.is_empty() {
        form.heading("quick-start", msg::quick_start());
        form.tiles("quick-starts", None, 48.0, tiles);
    }
}

/// The footer of a game that nobody here has played, while no board has been chosen. A child who cannot read
/// presses whatever looks like Run, so that starts the `gentlest` game.
pub(super) fn first_game_choices(
    company: &Company,
    gentlest: &QuickStart,
    boards: &[TableBoard],
    cx: &ViewContext,
) -> Option<[Control<Action>; 2]> {
    let seating = Some(company.seating.clone()).filter(|it| it.board.is_none())?;
    // With the minutes too, a phone would have no room for them side by side.
    let button = |id, art, name: Message, seating| {
        let start = QuickStart { id, art, name: name.clone(), seating };
        let control = start_control(start, company, boards)?;
        Some(if can_lie_flat(cx) { control } else { control.caption(name) })
    };
    Some([
        button("start", Art::ButtonNewGame, msg::whole_game(), seating)?,
        button(gentlest.id, Art::ButtonRun, msg::short_game(), gentlest.seating.clone())?,
    ])
}

/// With how long its game takes.
fn start_control(
    start: QuickStart,
    company: &Company,
    boards: &[TableBoard],
) -> Option<Control<Action>> {
    let QuickStart { id, art, name, seating } = start;
    let board = boards.iter().find(|board| board.stored_id() == seating.board).or(boards.first())?;
    let label =
        msg::with_minutes().game(name).minutes(company.game.minutes(&board.level, &seating));
    Some(Control::new(id, label, Action::Start(seating)).picture(art).captioned())
}

/// They stand above the boards, which come and go with them.
pub(super) fn add_obstacles(form: &mut Form<Action>, cx: &ViewContext) {
    let tile = |obstacle: TableObstacle| {
        let tile = Control::new(obstacle.id(), obstacle.name(), Action::FlipObstacle(obstacle));
        tile.picture(obstacle.art()).captioned().selected(obstacle.is_on(&cx.device))
    };
    form.heading("obstacles", msg::add_obstacles());
    form.tiles("obstacle-kinds", None, 48.0, TableObstacle::ALL.map(tile).into());
}

#[derive(Clone, Copy)]
pub(super) struct BoardChoice {
    /// The footer offers games on different boards, so none is lit.
    pub(super) is_open: bool,
    pub(super) may_lay_out: bool,
}

pub(super) fn add_boards(
    company: &Company,
    boards: &[TableBoard],
    BoardChoice { is_open, may_lay_out }: BoardChoice,
    form: &mut Form<Action>,
    cx: &ViewContext,
) {
    let (game, seating) = (company.game, &company.seating);
    let choose =
        |board, fresh_board| Action::Board(Seating { board, fresh_board, ..seating.clone() });
    let tile = |(index, board): (usize, &TableBoard)| {
        let control = Control::new(
            format!("board-{index}"),
            board.name.as_str(),
            choose(board.stored_id(), false),
        );
        control
            .picture(thumbnail(&board.level))
            .selected(!is_open && !seating.fresh_board && board.stored_id() == seating.board)
    };
    let mut tiles: Vec<_> = boards.iter().enumerate().map(tile).collect();
    let has_fresh = game.has_fresh_boards() && cx.device.table_obstacles != Obstacles::default();
    if has_fresh {
        let fresh = Control::new("board-fresh", msg::fresh_board(), choose(None, true));
        // First, where it is in view when an obstacle chooses it.
        tiles.insert(0, fresh.picture(Art::ButtonDice).selected(seating.fresh_board));
    }
    if may_lay_out {
        tiles.push(
            Control::new("lay-out", msg::lay_out_our_own(), Action::LayOut)
                .picture(Art::ChoiceLayOut),
        );
    }

    form.heading("which-board", msg::which_board());
    form.tiles("boards", None, 88.0, tiles.into_iter().map(Control::captioned).collect());
    let is_bare = |board: &TableBoard| game.seats_on(&board.level, Obstacles::default()).is_some();
    if has_fresh
        && !seating.fresh_board
        && boards.iter().any(|it| it.stored_id() == seating.board && is_bare(it))
    {
        form.paragraph("bare", msg::board_is_bare(msg::fresh_board()));
    }
    if seating.fresh_board {
        let change = |difficulty| Action::Table(Seating { difficulty, ..seating.clone() });
        form.tiles(
            "difficulty",
            Some(Art::ButtonDice),
            52.0,
            difficulty_tiles(seating.difficulty, change),
        );
    }
}
