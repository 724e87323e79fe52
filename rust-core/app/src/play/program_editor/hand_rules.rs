//! What the rules let a seat lay.

use pawgram_art::Art;
use pawgram_rules::turtles::Program;

use super::card::PlayingCard;
use super::edit::Objection;
use super::rows::{Laid, Row, Rows};

pub(crate) struct HandRules<C> {
    pub(crate) hand: Vec<C>,
    /// For cards that come and go after those of the hand, so that the others stay where a finger expects them.
    pub(crate) empty_places: usize,
    /// How many cards a turn is, if that is fixed.
    pub(crate) slots: Option<usize>,
    /// While the extra card can be of no use, its slot is not drawn: it would look like one more to fill.
    pub(crate) is_extra_idle: bool,
    /// The most cards in both rows together.
    pub(crate) limit: Option<usize>,
    /// Whether the rows may be changed now.
    pub(crate) is_open: bool,
}

impl<C: PlayingCard> HandRules<C> {
    pub(super) fn places(&self) -> usize {
        self.hand.len() + self.empty_places
    }

    pub(crate) fn has_function(&self) -> bool {
        self.hand.iter().any(|card| card.is_call())
    }

    /// Whether `laid` can go in `row`. It may be in the rows already, or have the id of the card that
    /// it is to replace.
    pub(super) fn check(&self, laid: Laid<C>, row: Row, rows: &Rows<C>) -> Result<(), Objection> {
        let others = |row: Row| rows.row(row).iter().filter(|other| other.id != laid.id);
        let alike =
            others(row).filter(|other| other.card.is_extra() == laid.card.is_extra()).count();
        let room = if laid.card.is_extra() { 1 } else { self.slots.unwrap_or(Program::ROW_LIMIT) };
        let in_all = rows.counted().filter(|other| other.id != laid.id).count();
        if row == Row::Function && (!self.has_function() || laid.card.is_call()) {
            return Err(Objection::WrongRow);
        }
        match self.limit {
            Some(limit) if in_all >= limit && !laid.card.is_closing() => Err(Objection::Limit),
            _ if alike + usize::from(laid.card.bracket().is_some()) >= room => {
                Err(if laid.card.is_extra() { Objection::SecondExtra } else { Objection::RowFull })
            }
            _ => Ok(()),
        }
    }

    /// Then a tapped card can only take the place of another.
    pub(crate) fn is_full(&self, rows: &Rows<C>) -> bool {
        !self.empty_slots(rows.row(Row::Main), rows.counted().count()).contains(&Art::CardSlot)
    }

    /// The empty slots to show after `cards`, of which `in_all` lie in both rows.
    pub(super) fn empty_slots(&self, cards: &[Laid<C>], in_all: usize) -> Vec<Art> {
        let extras = cards.iter().filter(|laid| laid.card.is_extra()).count();
        let numbered = self.slots.map_or(1, |slots| slots.saturating_sub(cards.len() - extras));
        let allowed = self.limit.map_or(usize::MAX, |limit| limit.saturating_sub(in_all));
        let mut slots = vec![Art::CardSlot; numbered.min(allowed)];
        if extras == 0 && self.slots != Some(0) && self.hand.iter().any(|card| card.is_extra()) {
            slots.push(Art::CardJumpSlot);
        }
        slots
    }
}
