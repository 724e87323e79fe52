//! The page for a board's game, size, mode, cards and limit. Undo takes back each choice.

use super::task_options::{add_maze_options, add_tasks, option};
use pawgram_art::{Art, Drawing, palette};
use pawgram_packs::AnyLevel;
use pawgram_rules::turtles::{Card, Mode};
use pawgram_rules::{Size, Square};
use pawgram_words::{Message, msg};

use super::action::Action;
use super::editing::Editing;
use crate::play::{PlayingCard, mode_art, mode_name, mode_number, program_rows};
use crate::screens::editor::canvas::Canvas;
use crate::state::GameId;
use crate::ui::{Control, Entry, Form, Image, Rect, View, ViewContext};

const USUAL_SIDES: [usize; 3] = [5, 8, Size::MAX_SIDE];
/// Where a limit starts if there is no par to start it at.
const USUAL_LIMIT: usize = 10;
/// A row is sure to hold this many.
const HIGHEST_LIMIT: usize = 100;

pub(super) fn options_page(editing: &Editing, cx: &ViewContext) -> View<Action> {
    let title = msg::editor_options();
    let mut form = Form::new("board-options", title, Art::BackdropPicnic, cx);
    form.back(Action::Back);
    form.footer(Control::new("done", msg::done(), Action::Back).picture(Art::ButtonTick));
    let (canvas, is_maze) = (&editing.canvas, editing.canvas.maze().is_some());
    let game = |id: &str, name, art, outcome: Option<Canvas>| {
        let is_chosen = outcome.as_ref() == Some(canvas);
        option(editing, id, name, outcome).picture(Image::Wide(art)).captioned().selected(is_chosen)
    };
    let mut games = vec![
        game(
            "turtles",
            msg::turtle_trails(),
            Art::HomeTrails,
            canvas.with_game(GameId::TurtleTrails),
        ),
        game(
            "mice",
            msg::cheese_chase(),
            Art::HomeCheeseChase,
            canvas.with_game(GameId::CheeseChase),
        ),
    ];
    let is_for_table = editing.level.table.is_some();
    games.extend(
        (!is_for_table)
            .then(|| game("maze", msg::mouse_mazes(), Art::HomeMazes, Some(canvas.as_maze()))),
    );
    form.tiles("game", None, 90.0, games);
    if is_maze {
        add_maze_options(editing, &mut form);
    } else if canvas.kit().game == GameId::TurtleTrails && !is_for_table {
        add_tasks(editing, &mut form);
    }
    add_sizes(editing, &mut form);
    if editing.canvas.kit().game == GameId::TurtleTrails {
        add_modes_and_cards(editing, &mut form);
        add_limit(editing, &mut form);
    }
    let (art, words) = editing.check.news();
    form.entry(Entry::new("status", words).picture(art));
    form.finish()
}

fn stepper(
    editing: &Editing,
    id: &str,
    value: Message,
    art: Art,
    steps: [Option<Canvas>; 2],
) -> Entry<Action> {
    let [less, more] = steps;
    let button = |way: &str, label: Message, art: Art, outcome| {
        option(editing, &format!("{id}-{way}"), label, outcome).picture(art)
    };
    Entry::new(id, value.clone())
        .picture(art)
        .button(button("less", msg::editor_less(value.clone()), Art::ButtonLess, less))
        .button(button("more", msg::editor_more(value.clone()), Art::ButtonAdd, more))
}

fn add_sizes(editing: &Editing, form: &mut Form<Action>) {
    let (canvas, size) = (&editing.canvas, editing.canvas.surface().size());
    let [columns, rows] = size.into();
    let usual = |side: usize| {
        let name = msg::editor_size(side);
        option(editing, &format!("size-{side}"), name, canvas.resized(side, side))
            .picture(chequers(side))
            .captioned()
            .selected([columns, rows] == [side, side])
    };
    form.tiles("sizes", None, 64.0, USUAL_SIDES.map(usual).into());
    let steps = [columns - 1, columns + 1].map(|columns| canvas.resized(columns, rows));
    let value = msg::editor_columns(columns);
    form.entry(stepper(editing, "columns", value, Art::ChoiceWidth, steps));
    let steps = [rows - 1, rows + 1].map(|rows| canvas.resized(columns, rows));
    let value = msg::editor_rows(rows);
    form.entry(stepper(editing, "rows", value, Art::ChoiceHeight, steps));
}

fn add_modes_and_cards(editing: &Editing, form: &mut Form<Action>) {
    let canvas = &editing.canvas;
    let mode = |mode: Mode| {
        let id = format!("mode-{}", mode_number(mode));
        option(editing, &id, mode_name(mode), Some(canvas.with_mode(mode)))
            .picture(mode_art(mode))
            .captioned()
            .selected(mode == canvas.mode())
    };
    form.tiles("modes", None, 64.0, Mode::ALL.map(mode).into());
    let card = |card: Card| {
        let id = format!("card-{}", card.slug());
        option(editing, &id, card.name(), canvas.with_card_flipped(card))
            .picture(card.art())
            .selected(canvas.cards().contains(&card))
    };
    let is_playable = |card: &Card| *card != Card::Frog || canvas.mode().is_whole_program();
    form.heading("cards", msg::editor_cards());
    form.tiles("cards", None, 52.0, Card::ALL.into_iter().filter(is_playable).map(card).collect());
    if canvas.suits_brackets() {
        form.heading("brackets", msg::editor_brackets());
        form.tiles("brackets", None, 52.0, Card::BRACKETS.map(card).into());
        let steps = [canvas.without_last_board(), canvas.with_another_board()];
        form.entry(stepper(
            editing,
            "boards",
            msg::editor_boards(canvas.board_count()),
            Art::ChoiceBoards,
            steps,
        ));
        add_solution(editing, form);
    }
}

fn add_solution(editing: &Editing, form: &mut Form<Action>) {
    let Some(solution) = &editing.canvas.0.solution else { return };
    let forget = option(
        editing,
        "forget-solution",
        msg::editor_drop_solution(),
        Some(editing.canvas.with_solution(None)),
    );
    let entry =
        Entry::new("solution", msg::editor_solution(msg::card_count(solution.card_count())));
    let entry = entry.picture(Art::ChoiceSolution).button(forget.picture(Art::ButtonBin));
    let arrives = match editing.canvas.level() {
        Some(AnyLevel::Turtles(level)) => level.solution().is_some(),
        _ => false,
    };
    form.entry(if arrives { entry } else { entry.detail(msg::editor_solution_fails()) });
    program_rows("solution", solution).iter().for_each(|row| form.picture_row(row));
}

fn add_limit(editing: &Editing, form: &mut Form<Action>) {
    let (canvas, limit) = (&editing.canvas, editing.canvas.limit());
    let first = editing.check.last_par().unwrap_or(USUAL_LIMIT);
    let flipped = canvas.with_limit(limit.is_none().then_some(first.min(HIGHEST_LIMIT)));
    let toggle = option(editing, "limit", msg::editor_use_limit(), Some(flipped));
    form.toggle(toggle.picture(Art::BadgeCards), limit.is_some());
    let Some(limit) = limit else { return };
    let steps = [limit.saturating_sub(1), limit.saturating_add(1)]
        .map(|next| (1..=HIGHEST_LIMIT).contains(&next).then(|| canvas.with_limit(Some(next))));
    let value = msg::editor_limit(limit);
    form.entry(stepper(editing, "most", value, Art::CardSlot, steps));
}

/// A board of `side` squares each way, drawn larger the more it has.
fn chequers(side: usize) -> Drawing {
    let whole =
        Rect::new(0.0, 0.0, 1.0, 1.0).scaled(0.3 + 0.7 * side as f32 / Size::MAX_SIDE as f32);
    let (board, mut drawing) = (whole.inset(0.03), Drawing::new(1.0, 1.0));
    drawing.fill(palette::INK, whole);
    drawing.fill(palette::CREAM, board);
    let squares = Size::new(side, side).into_iter().flat_map(Size::squares);
    for Square { column, row } in squares.filter(|at| (at.column + at.row) % 2 == 0) {
        let share = |index: u8| (f32::from(index) + 0.5) / side as f32;
        let square = Rect::square(board.at(share(column), share(row)), board.width / side as f32);
        drawing.fill(palette::WOOD, square);
    }
    drawing
}
