use pawgram_packs::{AnyLevel, PackLevel, Proof, level_name, prove};
use pawgram_rules::turtles::{Level, Mode, Start};
use pawgram_rules::{Seat, Square};
use pawgram_solver::{Answer, Budget, Solution};
use pawgram_words::Message;

use crate::console::{Console, Stop, printable, say};
use crate::input::PackOptions;
use crate::picture;

pub(crate) type Options = PackOptions;

/// What is printed for one level.
#[derive(Default)]
struct Report {
    lines: Vec<String>,
    fault: Option<Message>,
    doubt: Option<Message>,
}

pub(crate) fn run(options: &Options, console: &mut Console) -> Result<(), Stop> {
    let pack = options.read(console)?;
    console.print(match &pack.title {
        Some(title) => printable(title.in_language("en")),
        None => say(Message::new("check-untitled")),
    })?;
    if let Some(author) = pack.author {
        console.print(say(Message::new("check-author").with("author", author)))?;
    }
    let (mut faults, mut doubts) = (Vec::new(), Vec::new());
    console.start_progress(pack.levels.len());
    for (index, level) in pack.levels.iter().enumerate() {
        let report = match level {
            Ok(level) => report(index, level, &options.budget()),
            Err(fault) => Report { fault: Some(fault.message()), ..Report::default() },
        };
        console.print("")?;
        for line in report.lines.into_iter().chain(report.fault.clone().map(say)) {
            console.print(line)?;
        }
        faults.extend(report.fault);
        doubts.extend(report.doubt);
        console.finish_step()?;
    }
    console.end_progress();
    // Again at the end, where they cannot scroll away.
    for doubt in doubts {
        console.tell(Message::new("cli-warning").with("warning", doubt));
    }
    if !faults.is_empty() {
        console.tell(Message::new("check-faults").with("count", faults.len()));
        faults.into_iter().for_each(|fault| console.fault(fault));
    }
    Ok(())
}

fn report(index: usize, level: &PackLevel, budget: &Budget) -> Report {
    let name = level_name(index, level.title.as_ref());
    let placed = |cause| Message::new("fault").with("place", name.clone()).with("cause", cause);
    let mut report = Report { lines: vec![say(name.clone())], ..Report::default() };
    let mut details = vec![say(Message::new("check-id").with("id", level.id.as_str()))];
    details.extend(level.optional.then(|| say(Message::new("check-optional"))));
    let tip = level.tip.as_ref().map(|tip| tip.in_language("en"));
    details.extend(tip.map(|tip| say(Message::new("check-tip").with("tip", tip))));
    match &level.board {
        AnyLevel::Mice(level) => {
            details.push(say(Message::new("check-mice").with("players", level.players().len())));
            details.extend(picture::of_mice(level.setup()));
        }
        AnyLevel::Turtles(level) => {
            details.push(say(describe(level)));
            details.extend(level.setup().marked_rows());
            match prove(level, budget) {
                Proof::Solvable(seats) => details.extend(par_lines(level, &seats).map(say)),
                Proof::Unsolvable(why) => report.fault = Some(placed(why)),
                Proof::Unknown => {
                    details.push(say(Message::new("check-par-unknown")));
                    report.doubt = Some(placed(Message::new("check-unproved")));
                }
            }
        }
    }
    report.lines.extend(details.iter().map(|line| format!("  {line}")));
    report
}

fn describe(level: &Level) -> Message {
    let mode = match level.mode() {
        Mode::OneCard => Message::new("check-mode-one-card"),
        Mode::ThreeCards => Message::new("check-mode-three-cards"),
        Mode::Program => Message::new("check-mode-program"),
        Mode::Function => Message::new("check-mode-function"),
    };
    let cards: String = level.cards_for(level.mode()).iter().map(|card| card.letter()).collect();
    match level.max_cards() {
        Some(limit) => Message::new("check-turtles-limited").with("limit", limit),
        None => Message::new("check-turtles"),
    }
    .with("mode", mode)
    .with("cards", cards)
}

fn par_lines(level: &Level, seats: &[Solution]) -> impl Iterator<Item = Message> {
    seats.iter().enumerate().map(move |(seat, solution)| match seats.len() {
        1 => pars(solution),
        _ => seat_line(seat, level.players()[seat], solution),
    })
}

fn seat_line(seat: Seat, start: Start, solution: &Solution) -> Message {
    let written = |at: Square| format!("[{}, {}]", at.column, at.row);
    Message::new("check-seat")
        .with("player", seat + 1)
        .with("at", written(start.at))
        .with("jewel", written(start.jewel))
        .with("par", pars(solution))
}

fn pars(solution: &Solution) -> Message {
    let par = |answer: &Answer| match answer {
        Answer::Proved(program) => Some(program.card_count().to_string()),
        Answer::BestFound(program) => {
            Some(say(Message::new("check-at-most").with("cards", program.card_count())))
        }
        Answer::Unsolvable | Answer::Unknown => None,
    };
    match (par(&solution.plain), solution.with_function.as_ref().and_then(par)) {
        (Some(par), None) => Message::new("check-par").with("par", par),
        (Some(par), Some(function)) => {
            Message::new("check-both-pars").with("par", par).with("function", function)
        }
        (None, _) if solution.plain == Answer::Unknown => Message::new("check-par-unknown"),
        (None, Some(function)) => Message::new("check-function-par").with("function", function),
        (None, None) => Message::new("check-par-waits"),
    }
}
