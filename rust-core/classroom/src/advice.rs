//! What to do next: who is stuck on a level, and the slip that most of them make.

use std::cell::LazyCell;
use std::collections::BTreeMap;

use pawgram_packs::AnyLevel;
use pawgram_rules::mice;
use pawgram_rules::turtles::{Card, Game, Level, Program};
use pawgram_solver::{Budget, hint_at_slip, maze, model_answer, stars};
use pawgram_words::{Message, msg};

use crate::Standing;
use crate::library::Topic;

/// A program with brackets may go round and round.
const STEPS_LOOKED_AT: usize = 2_000;

/// The first edit that would mend a program, with the number of its card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Slip {
    Other(usize),
    InFunction(usize),
    StopsShort,
    LongWay(usize),
    Spins,
    StepTooFew(usize),
    StepTooMany(usize),
    NoTurn(usize),
    EarlyTurn(usize),
    NoLaser(usize),
    TooFewPasses(usize),
    TooManyPasses(usize),
    NoRepeat,
    TurnInRepeat(usize),
    WrongTurn(usize),
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Step,
    Turn,
    Laser,
    Other,
}

/// How many are stuck on the level with this `number`, and the words for it. `None` if nobody is. Slow.
pub fn advice(
    number: usize,
    board: Option<&AnyLevel>,
    standings: &[Standing],
    budget: &Budget,
) -> Option<(usize, Message)> {
    let stuck: Vec<&Standing> = standings.iter().filter(|it| it.mark.is_stuck).collect();
    let (mut slips, mut known) = (Vec::new(), BTreeMap::new());
    for letters in
        stuck.iter().filter(|it| !it.is_of_other_version).filter_map(|it| it.mark.cards.as_deref())
    {
        if let Some(slip) =
            *known.entry(letters).or_insert_with(|| slip_in(letters, board?, budget))
        {
            slips.push(slip);
        }
    }
    let who = msg::advice_stuck().count(stuck.len()).level(number);
    let are_alike = slips.len() == stuck.len() && slips.iter().all(|slip| *slip == slips[0]);
    let words = match commonest(slips) {
        Some((slip, count)) if count > 1 && are_alike => {
            msg::advice_all_alike().slip(slip.of_one().words).stuck(who)
        }
        Some((slip, count)) => msg::advice_with_slip().slip(slip.message(count)).stuck(who),
        None => msg::advice_alone(who),
    };
    (!stuck.is_empty()).then_some((stuck.len(), words))
}

/// Where one pupil's cards first go wrong.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FirstSlip {
    pub words: Message,
    /// The card's place in the main row, from 0.
    pub index: Option<usize>,
    /// What a teacher might try with her.
    pub remedy: Message,
    /// What more levels would help with.
    pub topic: Topic,
    slip: Slip,
}

impl FirstSlip {
    /// Whether nothing is wrong with the cards, except that they wander.
    pub fn is_detour(&self) -> bool {
        matches!(self.slip, Slip::LongWay(_))
    }

    /// The place among `slips` of the first that [`advice`] would speak of.
    pub fn most_made(slips: &[Option<&Self>]) -> Option<usize> {
        let (wanted, _) = commonest(slips.iter().flatten().map(|it| it.slip).collect())?;
        slips.iter().position(|it| it.is_some_and(|it| it.slip == wanted))
    }
}

/// With the count of its group.
fn commonest(slips: Vec<Slip>) -> Option<(Slip, usize)> {
    let counted = slips
        .iter()
        .map(|&slip| (slip, slips.iter().filter(|it| it.group() == slip.group()).count()));
    counted.max_by_key(|&(slip, count)| (count, slip))
}

/// `None` if they arrive, or were played on another version. Slow.
pub fn first_slip(board: &AnyLevel, standing: &Standing, budget: &Budget) -> Option<FirstSlip> {
    let is_judged = standing.mark.stars == 0 && !standing.is_of_other_version;
    let letters = standing.mark.cards.as_deref().filter(|_| is_judged)?;
    slip_in_cards(board, letters, budget)
}

/// The same for cards in the letters of a [`crate::Mark`]. Slow.
pub fn slip_in_cards(board: &AnyLevel, letters: &str, budget: &Budget) -> Option<FirstSlip> {
    slip_in(letters, board, budget).map(Slip::of_one)
}

/// The place in the main row of the turn card that a teacher would be told is the slip, if one is. Slow.
pub fn turn_at_fault(level: &Level, laid: &Program, budget: &Budget) -> Option<usize> {
    match turtle_slip(laid, level, budget)? {
        Slip::TurnInRepeat(number) | Slip::WrongTurn(number) | Slip::EarlyTurn(number) => {
            Some(number - 1)
        }
        _ => None,
    }
}

fn slip_in(letters: &str, board: &AnyLevel, budget: &Budget) -> Option<Slip> {
    match board {
        AnyLevel::Turtles(level) => turtle_slip(&letters.parse().ok()?, level, budget),
        AnyLevel::Mice(level) => mouse_slip(&mice::Card::read_row(letters).ok()?, level, budget),
    }
}

fn kind(card: Card) -> Kind {
    match card {
        Card::Forward => Kind::Step,
        Card::Left | Card::Right => Kind::Turn,
        Card::Laser => Kind::Laser,
        _ => Kind::Other,
    }
}

/// The first place at which her main row and the answer's have different cards.
fn fork(laid: &Program, answer: &Program) -> Option<usize> {
    laid.main.iter().zip(&answer.main).position(|(hers, other)| hers != other)
}

fn turtle_slip(laid: &Program, level: &Level, budget: &Budget) -> Option<Slip> {
    // Steps that she tries after a spin, and that bump, do not change what she needs.
    let last_steps =
        laid.main.iter().rposition(|&card| card != Card::Forward).map_or(0, |last| last + 1);
    let turns = laid.main[..last_steps].iter().rev().take_while(|card| card.is_turn()).count();
    let last_walked = Game::new(level.clone())
        .try_on(0, 0, laid)
        .take(STEPS_LOOKED_AT)
        .filter(|step| step.event.left_square().is_some())
        .last();
    let walks_from = |index: usize| last_walked.is_some_and(|step| step.source.main >= index);
    if turns >= crate::TURNS_IN_A_SPIN && !walks_from(last_steps) {
        return Some(Slip::Spins);
    }
    let whole = level.as_whole_program().ok()?;
    let game = Game::new(whole).with_room_for(laid.main.len());
    let hint = hint_at_slip(&game, 0, laid, budget)?;
    let place = hint.place()?;
    if place.in_function {
        return Some(Slip::InFunction(place.index + 1));
    }
    let answer = LazyCell::new(|| model_answer(level, budget).program().cloned());
    // Card by card she has no plan, so a card that the answer has too was no slip, whatever edit is cheapest.
    // Nor has she a way of her own, if she has not left the square since.
    if !level.mode().is_whole_program()
        && let Some(answer) = &*answer
        && let Some(index) =
            fork(laid, answer).filter(|&index| index > place.index || !walks_from(index))
    {
        return Some(match (kind(laid.main[index]), kind(answer.main[index])) {
            (Kind::Turn, Kind::Step) => Slip::EarlyTurn(index + 1),
            (hers, wanted) => Slip::of(Some(hers), Some(wanted), index, laid.main.len()),
        });
    }
    if let Some(index) =
        turn_in_repeat(&laid.main).filter(|_| !may_turn_in_bracket(&hint.program.main))
    {
        return Some(Slip::TurnInRepeat(index + 1));
    }
    let wrong = hint.wrong_card.and_then(|_| laid.main.get(place.index).copied());
    // The first edit may be another where more than the turn is wrong, or her turn would do later on.
    let wanted = hint.program.main.get(place.index).copied();
    if let Some((Card::Left, Card::Right) | (Card::Right, Card::Left)) =
        laid.main.get(place.index).copied().zip(wanted)
    {
        return Some(Slip::WrongTurn(place.index + 1));
    }
    match wrong.zip(wanted) {
        Some((Card::Left | Card::Right, Card::Forward))
            if hint.program.main[place.index..].iter().any(|&card| kind(card) == Kind::Turn) =>
        {
            return Some(Slip::EarlyTurn(place.index + 1));
        }
        Some((Card::Forward, Card::Left | Card::Right))
            if laid.main[place.index..].iter().all(|&card| kind(card) != Kind::Turn) =>
        {
            return Some(Slip::NoTurn(place.index + 1));
        }
        Some((own, wanted)) if own.is_repeat() && wanted.is_repeat() => {
            let slip =
                if own.count() < wanted.count() { Slip::TooFewPasses } else { Slip::TooManyPasses };
            return Some(slip(place.index + 1));
        }
        _ => {}
    }
    let has_repeat = |program: &Program| {
        program.main.iter().chain(&program.function).any(|card| card.is_repeat())
    };
    if level.max_cards().is_some() && has_repeat(&hint.program) && !has_repeat(laid) {
        return Some(Slip::NoRepeat);
    }
    let next =
        hint.next_card.filter(|_| hint.is_replacement || wrong.is_none()).map(|(_, card)| card);
    let slip = Slip::of(wrong.map(kind), next.map(kind), place.index, laid.main.len());
    let long_way = || {
        let shortest = answer.as_ref()?;
        let (cards, fewest) = (hint.program.card_count(), shortest.card_count());
        let is_long = is_long_way(stars(cards, fewest), cards, fewest);
        let fork = fork(laid, shortest)?;
        (is_long && fork < place.index).then_some(Slip::LongWay(fork + 1))
    };
    // Card by card, no card can be changed without going back all the way to it.
    let may_wander = slip == Slip::StopsShort || !level.mode().is_whole_program();
    Some(may_wander.then(long_way).flatten().unwrap_or(slip))
}

/// Whether a win with so many `stars` and `cards` has far more than the `fewest`.
pub fn is_long_way(stars: u8, cards: usize, fewest: usize) -> bool {
    stars == 1 && cards > fewest + 2
}

/// The place of the first turn card whose nearest bracket is a repeat.
fn turn_in_repeat(row: &[Card]) -> Option<usize> {
    let mut open = Vec::new();
    row.iter().position(|&card| {
        match card {
            Card::End => _ = open.pop(),
            _ if card.opens_bracket() => open.push(card),
            _ => {}
        }
        card.is_turn() && open.last().is_some_and(|it| it.is_repeat())
    })
}

/// Whether a turn, or a frog that might play one, lies in any bracket.
fn may_turn_in_bracket(row: &[Card]) -> bool {
    let mut depth = 0;
    row.iter().any(|&card| {
        depth += i32::from(card.opens_bracket()) - i32::from(card == Card::End);
        depth > 0 && matches!(card, Card::Left | Card::Right | Card::Frog)
    })
}

fn mouse_slip(laid: &[mice::Card], level: &mice::Level, budget: &Budget) -> Option<Slip> {
    let kind = |card: &mice::Card| match card.step {
        mice::Move::Forward | mice::Move::Back => Kind::Step,
        mice::Move::Left | mice::Move::Right => Kind::Turn,
        mice::Move::Jump => Kind::Other,
    };
    let hint = maze::hint_at_slip(level, laid, budget)?;
    let (wrong, next) = (laid.get(hint.index).filter(|_| hint.is_wrong), hint.next_card.as_ref());
    let step_at = |cards: &[mice::Card]| cards.get(hint.index).map(|card| card.step);
    if step_at(laid)
        .zip(step_at(&hint.program))
        .is_some_and(|(hers, other)| hers.is_turn() && other.is_turn() && hers != other)
    {
        return Some(Slip::WrongTurn(hint.index + 1));
    }
    let turns_later = hint.program.iter().skip(hint.index).any(|card| kind(card) == Kind::Turn);
    if wrong.map(kind) == Some(Kind::Turn)
        && hint.program.get(hint.index).map(kind) == Some(Kind::Step)
        && turns_later
    {
        return Some(Slip::EarlyTurn(hint.index + 1));
    }
    wrong.or(next).map(|_| Slip::of(wrong.map(kind), next.map(kind), hint.index, laid.len()))
}

impl Slip {
    fn of(wrong: Option<Kind>, next: Option<Kind>, index: usize, length: usize) -> Self {
        let number = index + 1;
        match (wrong, next) {
            (None, _) if index >= length => Self::StopsShort,
            (Some(Kind::Turn), Some(Kind::Turn)) => Self::WrongTurn(number),
            (Some(Kind::Step), None) => Self::StepTooMany(number),
            (_, Some(Kind::Laser)) => Self::NoLaser(number),
            (None | Some(Kind::Step), Some(Kind::Turn)) => Self::NoTurn(number),
            (None, Some(Kind::Step)) => Self::StepTooFew(number),
            _ => Self::Other(number),
        }
    }

    fn of_one(self) -> FirstSlip {
        let (words, number) = match self {
            Self::StopsShort => (msg::first_slip_short(), None),
            Self::LongWay(card) => (msg::first_slip_long_way(card), Some(card)),
            Self::Spins => (msg::first_slip_spins(), None),
            Self::InFunction(card) => (msg::first_slip_in_function(card), None),
            Self::Other(card) => (msg::first_slip_at(card), Some(card)),
            Self::StepTooFew(card) => (msg::first_slip_step_too_few(card), Some(card)),
            Self::StepTooMany(card) => (msg::first_slip_step_too_many(card), Some(card)),
            Self::NoTurn(card) => (msg::first_slip_no_turn(card), Some(card)),
            Self::EarlyTurn(card) => (msg::first_slip_early_turn(card), Some(card)),
            Self::NoLaser(card) => (msg::first_slip_no_laser(card), Some(card)),
            Self::TooFewPasses(card) => (msg::first_slip_too_few_passes(card), Some(card)),
            Self::TooManyPasses(card) => (msg::first_slip_too_many_passes(card), Some(card)),
            Self::NoRepeat => (msg::first_slip_no_repeat(), None),
            Self::TurnInRepeat(card) => (msg::first_slip_turn_in_repeat(card), Some(card)),
            Self::WrongTurn(card) => (msg::first_slip_wrong_turn(card), Some(card)),
        };
        FirstSlip {
            words,
            index: number.map(|number| number - 1),
            remedy: self.remedy(),
            topic: self.topic(),
            slip: self,
        }
    }

    /// Slips that have the same words for several pupils are counted together.
    fn group(self) -> Self {
        match self {
            Self::TooManyPasses(card) => Self::TooFewPasses(card),
            Self::TurnInRepeat(_) => Self::TurnInRepeat(0),
            Self::LongWay(_) => Self::LongWay(0),
            other => other,
        }
    }

    fn remedy(self) -> Message {
        match self {
            Self::WrongTurn(_) => msg::remedy_face_the_way(),
            Self::LongWay(_) => msg::remedy_trace_the_way(),
            Self::Spins | Self::NoTurn(_) | Self::EarlyTurn(_) => msg::remedy_walk_it(),
            Self::StopsShort | Self::StepTooMany(_) => msg::remedy_count_steps(),
            Self::StepTooFew(_) => {
                msg::and_then().first(msg::remedy_count_steps()).second(msg::turn_is_no_step())
            }
            Self::TooFewPasses(_) | Self::TooManyPasses(_) | Self::NoRepeat => {
                msg::remedy_count_passes()
            }
            Self::TurnInRepeat(_) => msg::remedy_say_each_pass(),
            Self::NoLaser(_) => msg::remedy_find_the_ice(),
            Self::InFunction(_) | Self::Other(_) => msg::remedy_step_through(),
        }
    }

    fn topic(self) -> Topic {
        match self {
            Self::WrongTurn(_) => Topic::LeftAndRight,
            Self::Spins
            | Self::NoTurn(_)
            | Self::EarlyTurn(_)
            | Self::StopsShort
            | Self::LongWay(_)
            | Self::StepTooMany(_)
            | Self::StepTooFew(_) => Topic::Sequences,
            Self::TooFewPasses(_)
            | Self::TooManyPasses(_)
            | Self::NoRepeat
            | Self::TurnInRepeat(_) => Topic::Loops,
            Self::InFunction(_) => Topic::Functions,
            Self::NoLaser(_) | Self::Other(_) => Topic::Debugging,
        }
    }

    fn message(self, count: usize) -> Message {
        match self {
            Self::WrongTurn(card) => msg::slip_wrong_turn().card(card).count(count),
            Self::TooFewPasses(card) | Self::TooManyPasses(card) => {
                msg::slip_wrong_count().card(card).count(count)
            }
            Self::NoRepeat => msg::slip_no_repeat(count),
            Self::TurnInRepeat(_) => msg::slip_turn_in_repeat(count),
            Self::NoLaser(card) => msg::slip_no_laser().card(card).count(count),
            Self::EarlyTurn(card) => msg::slip_early_turn().card(card).count(count),
            Self::NoTurn(card) => msg::slip_no_turn().card(card).count(count),
            Self::StepTooMany(card) => msg::slip_step_too_many().card(card).count(count),
            Self::StepTooFew(card) => msg::slip_step_too_few().card(card).count(count),
            Self::StopsShort => msg::slip_stops_short(count),
            Self::LongWay(_) => msg::slip_long_way(count),
            Self::Spins => msg::slip_spins(count),
            Self::InFunction(card) => msg::slip_in_function().card(card).count(count),
            Self::Other(card) => msg::slip_other().card(card).count(count),
        }
    }
}
