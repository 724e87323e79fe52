//! A level's answer, for a grown-up's page.

use pawgram_packs::AnyLevel;
use pawgram_rules::mice;
use pawgram_rules::turtles::Program;
use pawgram_solver::{Budget, maze, model_answer};
use pawgram_words::msg;

use super::card_row::card_row;
use super::turtle_cards::{brackets_in_words, numbered_rows};
use crate::state::{Context, Job};
use crate::ui::Form;

pub(crate) enum Answer {
    Turtle(Program),
    Mouse(Vec<mice::Card>),
    Unknown,
}

impl Answer {
    pub(crate) fn find(board: &AnyLevel, cx: &mut Context) -> Job<Self> {
        let board = board.clone();
        cx.jobs.solve(move |budget| solve(&board, budget).unwrap_or(Self::Unknown))
    }

    /// The first place in the main row at which her cards, a turtle's or a mouse's, are others.
    pub(crate) fn parts_from(
        &self,
        turtle: Option<&Program>,
        mouse: Option<&[mice::Card]>,
    ) -> Option<usize> {
        match self {
            Self::Turtle(answer) => {
                answer.main.iter().zip(&turtle?.main).position(|(one, other)| one != other)
            }
            Self::Mouse(answer) => answer.iter().zip(mouse?).position(|(one, other)| one != other),
            Self::Unknown => None,
        }
    }

    pub(crate) fn add_to<A>(&self, form: &mut Form<'_, A>) {
        form.heading("answer", msg::the_answer());
        match self {
            Self::Turtle(program) => {
                numbered_rows("cards", program).iter().for_each(|row| form.picture_row(row));
                if let Some(words) = brackets_in_words(program) {
                    form.paragraph("in-words", words);
                }
            }
            Self::Mouse(cards) => form.picture_row(&card_row("cards", None, cards).numbered()),
            Self::Unknown => form.paragraph("unknown", msg::answer_unknown()),
        }
    }
}

fn solve(board: &AnyLevel, budget: &Budget) -> Option<Answer> {
    Some(match board {
        AnyLevel::Turtles(level) if level.stops_at().is_some() => {
            Answer::Turtle(level.start()?.clone())
        }
        AnyLevel::Turtles(level) => Answer::Turtle(model_answer(level, budget).program()?.clone()),
        AnyLevel::Mice(level) => Answer::Mouse(maze::solve(level, budget).cards()?.to_vec()),
    })
}
