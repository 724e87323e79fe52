use pawgram_packs::{AnyLevel, PackLevel, Verdict, level_name};
use pawgram_rules::turtles::{Level, Mode, Start};
use pawgram_rules::{Seat, Square};
use pawgram_solver::{Answer, Solution};
use pawgram_words::Message;

use crate::console::{Console, Stop, printable, say};
use crate::input::PackOptions;
use crate::picture;

pub(crate) type Options = PackOptions;

pub(crate) fn run(options: &Options, console: &mut Console) -> Result<(), Stop> {
    let pack = options.read(console)?;
    console.print(match &pack.title {
        Some(title) => printable(title.in_language("en")),
        None => say(Message::new("check-untitled")),
    })?;
    if let Some(author) = &pack.author {
        console.print(say(Message::new("check-author").with("author", author.as_str())))?;
    }
    options.check(&pack, console, |console, index, verdict| {
        console.print("")?;
        if let Ok(level) = &pack.levels[index] {
            console.print(say(level_name(index, level.title.as_ref())))?;
            details(level, verdict)
                .iter()
                .try_for_each(|line| console.print(format!("  {line}")))?;
        }
        match verdict {
            Verdict::Faulty(fault) => console.print(say(fault.clone())),
            _ => Ok(()),
        }
    })?;
    Ok(())
}

fn details(level: &PackLevel, verdict: &Verdict) -> Vec<String> {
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
            match verdict {
                Verdict::Sound { solutions, .. } => {
                    details.extend(par_lines(level, solutions).map(say))
                }
                Verdict::Unproved(_) => details.push(say(Message::new("check-par-unknown"))),
                Verdict::Faulty(_) => {}
            }
        }
    }
    details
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
