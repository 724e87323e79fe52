//! A program in a level, as people type it.

use pawgram_rules::turtles::{BracketFault, Card, Program, ProgramError, Refusal};
use pawgram_words::{Message, msg};

use crate::json::Field;

/// `"3(FL)"`, `"3 (f, l)"` or `["3(", "F", "L", ")"]`.
pub(super) fn read(field: Field<'_>) -> Result<Program, Message> {
    let letters = super::letters_of(field)?.to_ascii_uppercase();
    letters.parse().map_err(|error: ProgramError| {
        let why = match error.letter {
            'N' | '0'..='1' | '(' => msg::bracket_bad_count(),
            letter if letter.is_ascii_digit() || Card::try_from(letter).is_ok() => {
                msg::bracket_not_opened(letter.to_string())
            }
            letter => msg::program_unknown_letter(letter.to_string()),
        };
        msg::program_refused().key(field.key).why(why)
    })
}

pub(super) fn explain(refusal: Refusal) -> Message {
    match refusal {
        Refusal::Brackets(BracketFault::Empty) => msg::bracket_empty(),
        Refusal::Brackets(BracketFault::TooDeep) => msg::bracket_too_deep(Program::DEEPEST),
        Refusal::Brackets(BracketFault::UntilInside) => msg::bracket_until_inside(),
        Refusal::Brackets(_) | Refusal::NotOnOffer(Card::End) => msg::bracket_unbalanced(),
        Refusal::NotOnOffer(card) => msg::program_card_not_on_offer(card.letter().to_string()),
        Refusal::TooManyCards(limit) => msg::program_too_long(limit),
        Refusal::FrogInFunction => msg::program_frog_in_function(),
        Refusal::EmptyFunction => msg::program_empty_function(),
        Refusal::NoCards | Refusal::Fixed | Refusal::WrongCount(_) | Refusal::NobodyToPlay => {
            msg::program_empty()
        }
    }
}
