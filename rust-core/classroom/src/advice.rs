//! What to do next: who is stuck on a level, and the slip that most of them make.

use std::collections::BTreeMap;

use pawgram_packs::AnyLevel;
use pawgram_rules::turtles::{Level, Program};
use pawgram_solver::Budget;
use pawgram_words::{Message, msg};

use crate::Standing;
use crate::library::Topic;
use crate::slip::{Slip, slip_in, turtle_slip};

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

impl Slip {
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
            Self::NeedlessTurn(card) => (msg::first_slip_needless_turn(card), Some(card)),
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
            Self::Spins | Self::NoTurn(_) | Self::EarlyTurn(_) | Self::NeedlessTurn(_) => {
                msg::remedy_walk_it()
            }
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
            | Self::NeedlessTurn(_)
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
            Self::Other(card) | Self::NeedlessTurn(card) => {
                msg::slip_other().card(card).count(count)
            }
        }
    }
}
