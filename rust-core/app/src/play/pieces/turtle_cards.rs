//! How the turtles' cards look, and what they are called.

use pawgram_art::Art;
use pawgram_rules::turtles::{Card, Program};
use pawgram_words::{Message, msg};

use super::card_row::card_row;
use crate::boundary::KeyboardKey;
use crate::play::program_editor::PlayingCard;
use crate::ui::{DIGITS, PictureRow};

impl PlayingCard for Card {
    fn slug(self) -> &'static str {
        match self {
            Self::Forward => "forward",
            Self::Left => "left",
            Self::Right => "right",
            Self::Laser => "laser",
            Self::Frog => "frog",
            Self::Until => "until",
            Self::IfBlocked => "if-blocked",
            Self::IfDaisy => "if-daisy",
            Self::IfPoppy => "if-poppy",
            Self::End => "end",
            _ => "repeat",
        }
    }

    fn name(self) -> Message {
        match self {
            Self::Forward => msg::card_forward(),
            Self::Left => msg::card_left(),
            Self::Right => msg::card_right(),
            Self::Laser => msg::card_laser(),
            Self::Frog => msg::card_frog(),
            Self::Until => msg::card_until(),
            Self::IfBlocked => msg::card_if_blocked(),
            Self::IfDaisy => msg::card_if_daisy(),
            Self::IfPoppy => msg::card_if_poppy(),
            Self::End => msg::card_end(),
            repeat => msg::card_repeat_count(usize::from(repeat.count().unwrap_or(0))),
        }
    }

    fn art(self) -> Art {
        match self {
            Self::Forward => Art::CardForward,
            Self::Left => Art::CardLeft,
            Self::Right => Art::CardRight,
            Self::Laser => Art::CardLaser,
            Self::Frog => Art::CardFrog,
            Self::Until => Art::CardUntil,
            Self::IfBlocked => Art::CardIfBlocked,
            Self::IfDaisy => Art::CardIfDaisy,
            Self::IfPoppy => Art::CardIfPoppy,
            Self::End => Art::CardEnd,
            repeat => repeat.art_counting(repeat.count().unwrap_or(0)),
        }
    }

    fn shortcut(self) -> Option<KeyboardKey> {
        match self {
            Self::Forward => Some(KeyboardKey::Up),
            Self::Left => Some(KeyboardKey::Left),
            Self::Right => Some(KeyboardKey::Right),
            Self::Laser => Some(KeyboardKey::Down),
            _ => None,
        }
    }

    fn is_call(self) -> bool {
        self == Self::Frog
    }

    fn bracket(self) -> Option<(u32, Self)> {
        let band = match self {
            Self::Until => 0xFFB4_9BE0,
            Self::IfBlocked => 0xFFA6_B1BD,
            Self::IfDaisy => 0xFFE3_C33F,
            Self::IfPoppy => 0xFFEC_8585,
            _ => 0xFFF5_AD6B,
        };
        self.opens_bracket().then_some((band, Self::End))
    }

    fn is_closing(self) -> bool {
        self == Self::End
    }

    fn is_outermost(self) -> bool {
        self == Self::Until
    }

    fn count(self) -> Option<u8> {
        Card::count(self)
    }

    fn recounted(self, is_up: bool) -> Self {
        let next = |count: u8| Self::repeat(if is_up { count + 1 } else { count - 1 });
        let round = if is_up { Self::Repeat2 } else { Self::Repeat9 };
        self.count().map_or(self, |count| next(count).unwrap_or(round))
    }

    fn count_art(self) -> Option<Art> {
        DIGITS.get(usize::from(self.count()?)).copied()
    }

    fn art_counting(self, left: u8) -> Art {
        let pipped = [
            Art::CardRepeat,
            Art::CardRepeat1,
            Art::CardRepeat2,
            Art::CardRepeat3,
            Art::CardRepeat4,
            Art::CardRepeat5,
            Art::CardRepeat6,
            Art::CardRepeat7,
            Art::CardRepeat8,
            Art::CardRepeat9,
        ];
        pipped[usize::from(left.min(9))]
    }
}

/// A program's cards, with its function in a row of its own after a frog's face.
pub(crate) fn program_rows(id: &str, program: &Program) -> Vec<PictureRow> {
    let mut rows = vec![card_row(id, None, &program.main)];
    if !program.function.is_empty() {
        let label = (Art::BadgeFrog, msg::function_row());
        rows.push(card_row(&format!("{id}-function"), Some(label), &program.function));
    }
    rows
}

/// The same, with a number under each card of the main row.
pub(crate) fn numbered_rows(id: &str, program: &Program) -> Vec<PictureRow> {
    let mut rows = program_rows(id, program);
    rows[0].is_numbered = true;
    rows
}

/// Each name nests in the message before it, so there is a limit.
const MOST_NAMED: usize = 30;

/// The cards by name, if there are brackets, which a grown-up may not have met.
pub(crate) fn brackets_in_words(program: &Program) -> Option<Message> {
    let listed = |row: &[Card]| names_until_end(&mut row.iter().copied().take(MOST_NAMED));
    let main = listed(&program.main).filter(|_| program.has_brackets())?;
    Some(match listed(&program.function) {
        Some(cards) => {
            let function = msg::owners_thing().name(msg::function_row()).thing(cards);
            msg::title_and_task().task(function).title(main)
        }
        None => main,
    })
}

/// Up to the next closing end. What a bracket holds follows its name, in round brackets.
fn names_until_end(cards: &mut dyn Iterator<Item = Card>) -> Option<Message> {
    let mut listed = None;
    while let Some(card) = cards.next().filter(|card| !card.is_closing()) {
        let name = match card.bracket().and_then(|_| names_until_end(cards)) {
            Some(held) => msg::bracket_holding().bracket(card.name()).cards(held),
            None => card.name(),
        };
        listed = Some(match listed {
            Some(before) => msg::name_comma().before(before).name(name),
            None => name,
        });
    }
    listed
}
