//! What the solver makes of a board, put so that a child can follow it.

use pawgram_art::Art;
use pawgram_packs::{AnyLevel, PackLevel, Verdict, check_level};
use pawgram_rules::turtles::{Event, Level, Position, Program, Task};
use pawgram_rules::{Direction, Seat, Square};
use pawgram_saves::Sketch;
use pawgram_solver::{Answer, Budget, Solution};
use pawgram_words::{Message, msg};

use super::canvas::{Canvas, Tool};
use super::stones::stones_in_the_way;
use crate::play::SquareOrLine;

/// Each costs a search.
const STONES_TRIED: usize = 8;

/// The squares that a turtle leaves on its best way, and the way it faces on each.
pub(super) type Trail = Vec<(Square, Direction)>;

#[derive(PartialEq)]
pub(super) enum BoardVerdict {
    /// Mice have no par, and nor have turtles that must wait for each other.
    Sound {
        par: Option<usize>,
        trails: Vec<Trail>,
        /// For one turtle: a program to plant a bug in.
        way: Option<Program>,
        task: Option<Task>,
    },
    Unproved,
    NoWay(Hindrance),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Hindrance {
    /// With the stone to rub out next, if rubbing out stones would open the way.
    JewelOutOfReach(Option<Square>),
    LimitTooLow {
        needed: usize,
    },
    CardMissing,
    InEachOthersWay,
    NoCheese,
    NeedsTest,
    CheeseOutOfReach,
    /// The cards that it starts with arrive, or cannot be played.
    NeedsStart(Task),
}

impl BoardVerdict {
    /// Slow. It is the check that an import makes, so what passes here passes there.
    pub(super) fn of(canvas: &Canvas, budget: &Budget) -> Self {
        let Some(level) = canvas.level() else {
            return Self::NoWay(canvas.task().map_or(Hindrance::NoCheese, Hindrance::NeedsStart));
        };
        let task = canvas.task();
        match (check(canvas, budget), level) {
            (Some(Verdict::Sound { par, solutions }), AnyLevel::Turtles(level))
                if level.board_count() == 1 =>
            {
                let trail = |(seat, solution)| trail(&level, seat, solution);
                let way = level.solution().or(solutions.first().and_then(best_program)).cloned();
                Self::Sound {
                    par,
                    trails: solutions.iter().enumerate().map(trail).collect(),
                    way,
                    task,
                }
            }
            (Some(Verdict::Sound { par, .. }), _) => {
                Self::Sound { par, trails: Vec::new(), way: canvas.0.solution.clone(), task }
            }
            (Some(Verdict::Unproved(_)), _) => Self::Unproved,
            (_, AnyLevel::Turtles(_)) => Self::NoWay(what_stops_turtles(
                &canvas.with_task(None).unwrap_or_else(|| canvas.clone()),
                budget,
            )),
            (_, AnyLevel::Mice(_)) => Self::NoWay(Hindrance::CheeseOutOfReach),
        }
    }

    pub(super) fn is_sound(&self) -> bool {
        matches!(self, Self::Sound { .. })
    }

    pub(super) fn par(&self) -> Option<usize> {
        if let Self::Sound { par, .. } = self { *par } else { None }
    }

    pub(super) fn way(&self) -> Option<&Program> {
        if let Self::Sound { way, .. } = self { way.as_ref() } else { None }
    }

    pub(super) fn news(&self) -> (Art, Message) {
        match *self {
            Self::Sound { task: Some(Task::Predict), .. } => {
                (Art::ChoicePredict, msg::editor_ready())
            }
            Self::Sound { par: Some(par), task: Some(_), .. } => {
                (Art::BadgeEdits, msg::check_edits(par))
            }
            Self::NoWay(Hindrance::NeedsStart(Task::Mend)) => {
                (Art::ChoiceMend, msg::editor_needs_bug())
            }
            Self::NoWay(Hindrance::NeedsStart(_)) => {
                (Art::ChoicePredict, msg::editor_needs_start())
            }
            Self::Sound { par: Some(par), .. } => (Art::BadgeCards, msg::editor_par(par)),
            Self::Sound { par: None, .. } => (Art::BadgeStar, msg::editor_ready()),
            Self::Unproved => (Art::ChoiceHard, msg::editor_unproved()),
            Self::NoWay(Hindrance::JewelOutOfReach(_)) => (Art::CardOops, msg::editor_no_way()),
            Self::NoWay(Hindrance::LimitTooLow { needed }) => {
                (Art::CardOops, msg::editor_limit_too_low(needed))
            }
            Self::NoWay(Hindrance::CardMissing) => (Art::CardOops, msg::editor_card_missing()),
            Self::NoWay(Hindrance::InEachOthersWay) => {
                (Art::BadgeBlocked, msg::editor_in_the_way())
            }
            Self::NoWay(Hindrance::NeedsTest) => (Art::ChoiceBoards, msg::editor_needs_test()),
            Self::NoWay(Hindrance::NoCheese) => (Art::BoardCheese, msg::editor_no_cheese()),
            Self::NoWay(Hindrance::CheeseOutOfReach) => {
                (Art::ChoiceNoTraps, msg::editor_cheese_shut_in())
            }
        }
    }
}

pub(super) fn check_board(board: AnyLevel, budget: &Budget) -> Verdict {
    let level = PackLevel { id: String::new(), title: None, tip: None, optional: false, board };
    check_level(0, &level, budget)
}

fn check(canvas: &Canvas, budget: &Budget) -> Option<Verdict> {
    Some(check_board(canvas.level()?, budget))
}

/// Lifts one restriction after another, and blames the first that lets everybody arrive.
fn what_stops_turtles(canvas: &Canvas, budget: &Budget) -> Hindrance {
    let is_sound = |canvas: &Canvas| matches!(check(canvas, budget), Some(Verdict::Sound { .. }));
    let unlimited = canvas.with_limit(None);
    if unlimited != *canvas
        && let Some(Verdict::Sound { par: Some(needed), .. }) = check(&unlimited, budget)
    {
        return Hindrance::LimitTooLow { needed };
    }
    let alone = |board| {
        Canvas(Sketch {
            earlier_boards: Vec::new(),
            later_boards: Vec::new(),
            ..unlimited.showing_board(board).0
        })
    };
    if canvas.board_count() > 1 && (0..canvas.board_count()).all(|board| is_sound(&alone(board))) {
        return Hindrance::NeedsTest;
    }
    let usual = unlimited.with_usual_cards();
    if usual != unlimited && is_sound(&usual) {
        return Hindrance::CardMissing;
    }
    let alone = |seat: Seat| {
        let mut alone = usual.clone();
        alone.0.turtles.players = vec![usual.0.turtles.players[seat]];
        alone
    };
    if usual.surface().seats() > 1
        && (0..usual.surface().seats()).all(|seat| is_sound(&alone(seat)))
    {
        Hindrance::InEachOthersWay
    } else {
        let opens_the_way = |stones: &[Square]| {
            let mut cleared = usual.clone();
            stones
                .iter()
                .for_each(|&stone| cleared.apply(Tool::Eraser, SquareOrLine::Square(stone)));
            is_sound(&cleared)
        };
        let stones = stones_in_the_way(&usual);
        let only = stones.iter().take(STONES_TRIED).find(|&&stone| opens_the_way(&[stone]));
        Hindrance::JewelOutOfReach(
            only.or_else(|| stones.first().filter(|_| opens_the_way(&stones))).copied(),
        )
    }
}

fn trail(level: &Level, seat: Seat, solution: &Solution) -> Trail {
    let Some(program) = best_program(solution) else { return Vec::new() };
    let (mut facing, mut trail) = (level.players()[seat].facing, Trail::new());
    for step in Position::at_start(level).run(seat, program, level.mode()).steps {
        match step.event {
            Event::Turned { to, .. } => facing = to,
            event => trail.extend(event.left_square().map(|square| (square, facing))),
        }
    }
    trail
}

fn best_program(solution: &Solution) -> Option<&Program> {
    solution.with_function.as_ref().and_then(Answer::program).or(solution.plain.program())
}
