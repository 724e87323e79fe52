//! The cards that lie in front of a seat.

use super::card::{PlayingCard, other_end};
use std::collections::VecDeque;

const MOST_UNDONE: usize = 100;

/// Names a laid card for as long as it lies in a row. Later cards have higher ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct CardId(u32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Laid<C> {
    pub(crate) id: CardId,
    pub(crate) card: C,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Row {
    Main,
    Function,
}

impl Row {
    pub(super) const BOTH: [Self; 2] = [Self::Main, Self::Function];

    pub(super) fn slug(self) -> &'static str {
        match self {
            Self::Main => "main",
            Self::Function => "function",
        }
    }
}

/// A place in a row, not counting the cards that have already been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spot {
    pub(crate) row: Row,
    pub(crate) index: usize,
}

pub(crate) struct Rows<C> {
    /// The line of cards from earlier turns, shown before the main row.
    played: Vec<Laid<C>>,
    rows: [Vec<Laid<C>>; 2],
    next_id: u32,
    /// The rows before each edit, oldest first.
    earlier: VecDeque<[Vec<Laid<C>>; 2]>,
}

impl<C: PlayingCard> Rows<C> {
    pub(super) fn new(played: &[C], main: &[C], function: &[C]) -> Self {
        let mut ids = (0..).map(CardId);
        let mut lay =
            |cards: &[C]| cards.iter().zip(&mut ids).map(|(&card, id)| Laid { id, card }).collect();
        let (played_cards, function_cards, main_cards) = (lay(played), lay(function), lay(main));
        Self {
            played: played_cards,
            rows: [main_cards, function_cards],
            next_id: (played.len() + main.len() + function.len()) as u32,
            earlier: VecDeque::new(),
        }
    }

    pub(crate) fn row(&self, row: Row) -> &[Laid<C>] {
        &self.rows[row as usize]
    }

    pub(crate) fn cards(&self, row: Row) -> Vec<C> {
        self.row(row).iter().map(|laid| laid.card).collect()
    }

    pub(crate) fn at(&self, spot: Spot) -> Option<Laid<C>> {
        self.row(spot.row).get(spot.index).copied()
    }

    pub(crate) fn id_at(&self, spot: Spot) -> Option<CardId> {
        self.at(spot).map(|laid| laid.id)
    }

    pub(crate) fn spot_of(&self, id: CardId) -> Option<Spot> {
        let index_in = |row| self.row(row).iter().position(|laid| laid.id == id);
        Row::BOTH.into_iter().find_map(|row| Some(Spot { row, index: index_in(row)? }))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.all().next().is_none()
    }

    /// Of both rows, without the played line.
    pub(super) fn all(&self) -> impl Iterator<Item = &Laid<C>> {
        self.rows.iter().flatten()
    }

    pub(super) fn end_of(&self, row: Row) -> Spot {
        Spot { row, index: self.row(row).len() }
    }

    /// The cards that are shown before the row's own.
    pub(crate) fn played_before(&self, row: Row) -> &[Laid<C>] {
        if row == Row::Main { &self.played } else { &[] }
    }

    /// Counting the played cards.
    pub(crate) fn length(&self, row: Row) -> usize {
        self.cell_of(self.end_of(row))
    }

    /// Counting the played cards too.
    pub(super) fn cell_of(&self, spot: Spot) -> usize {
        self.played_before(spot.row).len() + spot.index
    }

    /// A card that lies nowhere yet.
    pub(super) fn fresh(&mut self, card: C) -> Laid<C> {
        self.next_id += 1;
        Laid { id: CardId(self.next_id), card }
    }

    pub(super) fn insert(&mut self, laid: Laid<C>, spot: Spot) {
        let row = &mut self.rows[spot.row as usize];
        row.insert(spot.index.min(row.len()), laid);
    }

    pub(super) fn remove(&mut self, id: CardId) -> Option<Laid<C>> {
        let spot = self.spot_of(id)?;
        Some(self.rows[spot.row as usize].remove(spot.index))
    }

    pub(super) fn other_end(&self, id: CardId) -> Option<Laid<C>> {
        let Spot { row, index } = self.spot_of(id)?;
        other_end(self.row(row).iter().map(|laid| laid.card), index)
            .map(|index| self.row(row)[index])
    }

    /// What moves with this card: itself and, if it opens a bracket, all up to the closing end.
    pub(super) fn stretch(&self, id: CardId) -> &[Laid<C>] {
        let Some(Spot { row, index }) = self.spot_of(id) else { return &[] };
        let last = other_end(self.row(row).iter().map(|laid| laid.card), index).unwrap_or(index);
        &self.row(row)[index..=last.max(index)]
    }

    /// A bracket goes with both its ends, and leaves its cards.
    pub(super) fn discard(&mut self, id: CardId) {
        let other_end = self.other_end(id);
        [id].into_iter().chain(other_end.map(|laid| laid.id)).for_each(|id| {
            self.remove(id);
        });
    }

    /// As the level's limit counts them.
    pub(super) fn counted(&self) -> impl Iterator<Item = &Laid<C>> {
        self.all().filter(|laid| !laid.card.is_closing())
    }

    pub(super) fn replace(&mut self, id: CardId, card: C) {
        if let Some(spot) = self.spot_of(id) {
            self.rows[spot.row as usize][spot.index].card = card;
        }
    }

    /// Call it before each edit.
    pub(super) fn remember(&mut self) {
        if self.earlier.len() == MOST_UNDONE {
            self.earlier.pop_front();
        }
        self.earlier.push_back(self.rows.clone());
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.earlier.is_empty() || !self.is_empty()
    }

    /// Whether undoing would take the main row's last card away, and not bring one back.
    pub(crate) fn undo_removes_last(&self) -> bool {
        let Some((last, others)) = self.row(Row::Main).split_last() else { return false };
        match self.earlier.back() {
            Some([main, _]) => main == others,
            None => others.iter().all(|other| other.id < last.id),
        }
    }

    /// Of edits that are no longer remembered, it takes away the card that was laid last.
    pub(super) fn undo(&mut self) {
        if let Some(rows) = self.earlier.pop_back() {
            self.rows = rows;
        } else if let Some(latest) = self.counted().map(|laid| laid.id).max() {
            self.discard(latest);
        }
    }

    pub(super) fn lay_out(&mut self, rows: [&[C]; 2]) {
        self.rows = rows.map(|cards| cards.iter().map(|&card| self.fresh(card)).collect());
    }

    pub(super) fn retire(&mut self, count: usize) {
        self.earlier.clear();
        self.played.extend(self.rows[Row::Main as usize].drain(..).take(count));
    }

    pub(super) fn recall(&mut self, count: usize) {
        self.earlier.clear();
        self.rows[Row::Main as usize] =
            self.played.split_off(self.played.len().saturating_sub(count));
    }
}
