//! The options that say what a level asks: a way, a mending or a prediction, or the rules of a maze.

use pawgram_art::Art;
use pawgram_rules::mice::{Card, Move};
use pawgram_rules::turtles::Task;
use pawgram_words::{Message, msg};

use super::action::Action;
use super::editing::Editing;
use crate::play::{PlayingCard, program_rows};
use crate::screens::editor::canvas::Canvas;
use crate::ui::{Control, Entry, Form};

/// A control that makes the board `outcome`, and is switched off if there is none.
pub(super) fn option(
    editing: &Editing,
    id: &str,
    label: Message,
    outcome: Option<Canvas>,
) -> Control<Action> {
    let is_possible = outcome.is_some();
    let canvas = Box::new(outcome.unwrap_or_else(|| editing.canvas.clone()));
    Control::new(id, label, Action::Change(canvas)).enabled(is_possible)
}

pub(super) fn add_tasks(editing: &Editing, form: &mut Form<Action>) {
    let canvas = &editing.canvas;
    let way = option(editing, "find-way", msg::task_find_way(), canvas.with_task(None))
        .picture(Art::ChoiceFindWay)
        .selected(canvas.task().is_none());
    let task = |id: &str, name, art, task| {
        Control::new(id, name, Action::LayStart(task))
            .picture(art)
            .selected(canvas.task() == Some(task))
            .enabled(canvas.surface().seats() == 1)
    };
    let tasks = [
        way,
        task("mend", msg::task_mend(), Art::ChoiceMend, Task::Mend),
        task("predict", msg::task_predict(), Art::ChoicePredict, Task::Predict),
    ];
    form.tiles("tasks", None, 64.0, tasks.map(Control::captioned).into());
    if let Some((task, start)) = &canvas.0.task {
        let change =
            Control::new("change-start", msg::editor_change_start(), Action::LayStart(*task));
        form.entry(
            Entry::new("start", msg::editor_start()).button(change.picture(Art::ButtonEdit)),
        );
        program_rows("start-cards", start).iter().for_each(|row| form.picture_row(row));
    }
}

pub(super) fn add_maze_options(editing: &Editing, form: &mut Form<Action>) {
    let Some(maze) = editing.canvas.maze() else { return };
    let card = |step: Move| {
        let (card, outcome) = (Card::from(step), maze.with_card_flipped(step).map(Canvas));
        option(editing, &format!("card-{}", card.slug()), card.name(), outcome)
            .picture(card.art())
            .selected(maze.rules().cards.contains(&step))
    };
    form.heading("cards", msg::editor_cards());
    form.tiles("cards", None, 52.0, Move::ALL.map(card).into());
    let in_order = option(
        editing,
        "in-order",
        msg::editor_in_order(),
        Some(Canvas(maze.changed(|it| it.in_order ^= true))),
    );
    form.toggle(in_order.picture(Art::ChoiceInOrder), maze.rules().in_order);
    let hidden = option(
        editing,
        "hide-cheese",
        msg::editor_hide_cheese(),
        Some(Canvas(maze.changed(|it| it.hide_cheese ^= true))),
    );
    form.toggle(hidden.picture(Art::ChoiceHideCheese), maze.rules().hide_cheese);
}
