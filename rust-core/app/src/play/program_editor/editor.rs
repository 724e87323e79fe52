//! Carries out each edit, within what the rules let the seat lay.

use super::aim::{Aim, Landing};
use super::card::{PlayingCard, is_bracket_end};
use super::drag::{Drag, Fate};
use super::edit::{DragOrigin, Edit, EditOutcome, Objection};
use super::grid::VisibleCells;
use super::hand_rules::HandRules;
use super::nesting::check_nesting;
use super::paging::Paging;
use super::rows::{CardId, Laid, Row, Rows, Spot};
use super::tray_layout::TrayLayout;
use crate::ui::{DragStep, Rect};

/// Where a run went wrong.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mark {
    Card(CardId),
    /// The cards were right, but too few.
    NextSlot,
}

/// A drag changes the rows only when it ends, so that a lost one costs nothing.
pub(crate) struct ProgramEditor<C> {
    /// It goes when the rows change.
    pub(crate) mark: Option<Mark>,
    /// Where cards are to be mended, one that is tapped is taken to be wrong.
    pub(crate) is_for_mending: bool,
    /// The played cards that got nowhere.
    pub(crate) bumps: Vec<CardId>,
    rows: Rows<C>,
    paging: Paging,
    aim: Aim<C>,
    drag: Option<Drag<C>>,
}

impl<C: PlayingCard> ProgramEditor<C> {
    pub(crate) fn new(played: &[C], main: &[C], function: &[C]) -> Self {
        let rows = Rows::new(played, main, function);
        Self {
            mark: None,
            is_for_mending: false,
            bumps: Vec::new(),
            rows,
            paging: Paging::new(),
            aim: Aim::new(),
            drag: None,
        }
    }

    pub(crate) fn rows(&self) -> &Rows<C> {
        &self.rows
    }

    pub(crate) fn selected(&self) -> Option<CardId> {
        self.aim.selected
    }

    pub(crate) fn is_selected(&self, spot: Spot) -> bool {
        self.aim.selected.is_some() && self.aim.selected == self.rows.id_at(spot)
    }

    /// Whether a tapped card would go in before the selected one.
    pub(crate) fn is_inserting(&self) -> bool {
        !self.aim.is_swapping && self.selected_card().is_some_and(|card| !card.is_closing())
    }

    /// A tapped card goes in before the selected one, or else at the end. But many mean it to take the place
    /// of the selected or marked one. This is that edit, if only it `wins` with the main row as it would be.
    pub(crate) fn winning_swap(
        &self,
        edit: Edit<C>,
        wins: impl Fn(Vec<C>) -> bool,
    ) -> Option<Edit<C>> {
        let Edit::Add(card) = edit else { return None };
        let id = self.aim.selected.or(self.marked().filter(|_| !self.aim.is_shown(card)))?;
        let Landing::At(landing) = self.aim.landing(card, &self.rows) else { return None };
        let spot = self
            .rows
            .spot_of(id)
            .filter(|spot| spot.row == Row::Main && landing.row == Row::Main)?;
        let with_card_for = |replaced| {
            let mut row = self.rows.cards(Row::Main);
            row.splice(replaced, [card]);
            row
        };
        let old = self.rows.at(spot)?.card;
        let mut without = self.rows.cards(Row::Main);
        without.remove(spot.index);
        // A card that is only one too many is not swapped for an idle one.
        let is_only_way = old != card
            && !old.is_closing()
            && !wins(without)
            && wins(with_card_for(spot.index..spot.index + 1))
            && !wins(with_card_for(landing.index..landing.index));
        is_only_way.then_some(Edit::Replace(id, card))
    }

    pub(super) fn selected_card(&self) -> Option<C> {
        Some(self.rows.at(self.rows.spot_of(self.aim.selected?)?)?.card)
    }

    pub(crate) fn is_swapping(&self) -> bool {
        self.aim.is_swapping
    }

    pub(crate) fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    /// The row that a tapped card goes to.
    pub(crate) fn aimed_row(&self) -> Row {
        self.aim.row
    }

    /// Whether the row must be tapped before a tap on the card would lay it there.
    pub(crate) fn would_miss(&self, row: Row, card: C) -> bool {
        self.aim.misses(row, card)
    }

    /// For a hint that she has asked for.
    pub(crate) fn aim_at(&mut self, row: Row) {
        if row != self.aim.row {
            self.aim.move_to(row);
        }
    }

    pub(super) fn aim(&self) -> &Aim<C> {
        &self.aim
    }

    pub(super) fn drag(&self) -> Option<&Drag<C>> {
        self.drag.as_ref()
    }

    /// Whether the next tap, or letting go, would replace this card.
    pub(super) fn is_giving_way(&self, id: CardId) -> bool {
        match &self.drag {
            Some(drag) => drag.fate == Fate::Lands(Landing::InPlaceOf(id)),
            None => self.aim.is_swapping && self.aim.selected == Some(id),
        }
    }

    pub(super) fn visible(
        &self,
        row: Row,
        rules: &HandRules<C>,
        layout: &TrayLayout,
    ) -> Option<VisibleCells> {
        self.paging.visible(row, &self.rows, rules, layout)
    }

    /// Where a card that is laid at `spot` will lie, if that is in view.
    pub(crate) fn place_of(
        &self,
        spot: Spot,
        rules: &HandRules<C>,
        layout: &TrayLayout,
    ) -> Option<Rect> {
        let visible = self.visible(spot.row, rules, layout)?;
        visible.place(self.rows.cell_of(spot)).ok().map(Rect::inner_square)
    }

    pub(crate) fn apply(
        &mut self,
        edit: Edit<C>,
        rules: &HandRules<C>,
        layout: &TrayLayout,
    ) -> EditOutcome {
        let outcome = match edit {
            Edit::Page(row, first) => {
                self.paging.turn_to(row, first);
                EditOutcome::Pointed
            }
            _ if !rules.is_open => {
                self.drag = None;
                EditOutcome::Nothing
            }
            Edit::Add(card) => self.add_by_tap(card, rules),
            Edit::AddTo(card, row) => self.add(card, Landing::At(self.rows.end_of(row)), rules),
            Edit::Replace(id, card) => self.add(card, Landing::InPlaceOf(id), rules),
            Edit::Select(id) => {
                let selected = Some(id).filter(|_| self.aim.selected != Some(id));
                self.aim.move_to(self.rows.spot_of(id).map_or(self.aim.row, |spot| spot.row));
                self.aim.selected = selected;
                let is_suspect = self.is_for_mending
                    && self.selected_card().is_some_and(|it| !is_bracket_end(it));
                // As a card that is dropped on it would.
                let is_marked = selected.is_some() && selected == self.marked();
                self.aim.is_swapping = (is_suspect || is_marked) && rules.hand.len() > 1;
                EditOutcome::Pointed
            }
            Edit::FlipSwap => {
                self.aim.is_swapping ^= true;
                if self.aim.is_swapping { EditOutcome::Swapping } else { EditOutcome::Pointed }
            }
            Edit::TouchPlayed => EditOutcome::Refused(Objection::Played),
            Edit::Remove(id) => self.remove(id),
            Edit::Move(id, spot) => self.shift(id, spot, rules),
            Edit::Recount(id, is_up) => self.recount(id, is_up),
            Edit::AimInside(end) => {
                self.aim_inside(end);
                EditOutcome::Pointed
            }
            Edit::Aim(row) | Edit::TouchSlot(Spot { row, .. }) => {
                self.aim.move_to(row);
                EditOutcome::Pointed
            }
            Edit::Drag(origin, step) => self.follow_drag(origin, step, rules, layout),
            Edit::Undo => {
                self.take_back();
                EditOutcome::Undone
            }
        };
        if outcome.alters_rows() {
            self.mark = None;
            self.aim.show(None);
        }
        outcome
    }

    pub(crate) fn take_back(&mut self) {
        let inside = self.aim.inside;
        self.let_go();
        self.rows.undo();
        self.aim.inside = inside.filter(|&end| self.rows.spot_of(end).is_some());
    }

    /// In place of all that is laid, as one edit.
    pub(crate) fn lay_out(&mut self, main: &[C], function: &[C]) {
        self.let_go();
        self.mark = None;
        self.rows.remember();
        self.rows.lay_out([main, function]);
    }

    /// It counts as part of the edit before.
    pub(crate) fn amend(&mut self, id: CardId, card: C) {
        self.rows.replace(id, card);
    }

    /// Lays a card that no finger holds, as the computer does.
    pub(crate) fn push(&mut self, card: C) {
        let laid = self.rows.fresh(card);
        self.rows.insert(laid, self.rows.end_of(Row::Main));
    }

    /// What the teaching hand lays, and where.
    pub(crate) fn expect(&mut self, shown: Option<(C, Landing)>) {
        self.aim.show(shown);
    }

    /// Lets go of whatever is held or selected, as when the cards start to run.
    pub(crate) fn let_go(&mut self) {
        self.aim.move_to(self.aim.row);
        self.aim.show(None);
        self.drag = None;
    }

    pub(crate) fn clear(&mut self) {
        self.retire(0);
    }

    /// Adds the first `count` cards to the played line, and drops the rest.
    pub(crate) fn retire(&mut self, count: usize) {
        self.let_go();
        self.rows.retire(count);
    }

    /// The last `count` played cards come back as the main row, in place of what it held.
    pub(crate) fn recall(&mut self, count: usize) {
        self.let_go();
        self.rows.recall(count);
    }

    pub(crate) fn bring_into_view(&mut self, id: CardId, layout: &TrayLayout) {
        if let Some(spot) = self.rows.spot_of(id) {
            return self.bring_spot_into_view(spot, layout);
        }
        let played = self.rows.played_before(Row::Main).iter().rposition(|laid| laid.id == id);
        if let Some(cell) = played {
            self.paging.show(Row::Main, cell, &self.rows, layout);
        }
    }

    pub(crate) fn bring_spot_into_view(&mut self, spot: Spot, layout: &TrayLayout) {
        self.paging.show(spot.row, self.rows.cell_of(spot), &self.rows, layout);
    }

    fn add(&mut self, card: C, landing: Landing, rules: &HandRules<C>) -> EditOutcome {
        let laid = self.rows.fresh(card);
        self.put(laid, landing, rules)
    }

    /// In a full row it takes the place of the card that is selected, or else marked.
    fn add_by_tap(&mut self, card: C, rules: &HandRules<C>) -> EditOutcome {
        let outcome = self.add(card, self.aim.landing(card, &self.rows), rules);
        // She has finished the frog's row, and her next cards follow the frog.
        let has_left_row = card.is_call()
            && self.aim.row == Row::Function
            && !self.rows.row(Row::Function).is_empty();
        if has_left_row && outcome.alters_rows() {
            self.aim.move_to(Row::Main);
        }
        match (outcome, self.aim.selected.or(self.marked())) {
            (EditOutcome::Refused(Objection::RowFull | Objection::Limit), Some(id)) => {
                self.add(card, Landing::InPlaceOf(id), rules)
            }
            _ => outcome,
        }
    }

    fn marked(&self) -> Option<CardId> {
        if let Some(Mark::Card(id)) = self.mark { Some(id) } else { None }
    }

    fn put(&mut self, laid: Laid<C>, landing: Landing, rules: &HandRules<C>) -> EditOutcome {
        let (spot, replaced) = match landing {
            Landing::At(spot) => (Some(spot), None),
            Landing::InPlaceOf(id) => (self.rows.spot_of(id), Some(id)),
        };
        let Some(spot) = spot else { return EditOutcome::Nothing };
        if replaced.and_then(|_| self.rows.at(spot)).is_some_and(|old| old.card == laid.card) {
            return EditOutcome::Refused(Objection::Same);
        }
        let in_its_place = Laid { id: replaced.unwrap_or(laid.id), ..laid };
        if let Err(objection) = rules.check(in_its_place, spot.row, &self.rows) {
            return EditOutcome::Refused(objection);
        }
        if let Some(old) = replaced
            .and_then(|_| self.rows.at(spot))
            .filter(|old| is_bracket_end(old.card) || is_bracket_end(laid.card))
        {
            return self.swap_bracket(old, laid.card, spot);
        }
        if let Err(objection) = check_nesting(laid, spot, &self.rows) {
            return EditOutcome::Refused(objection);
        }
        self.rows.remember();
        let outcome = match replaced.and_then(|id| self.rows.remove(id)) {
            Some(_) => {
                self.let_go();
                EditOutcome::Replaced(laid.id)
            }
            None => EditOutcome::Laid(laid.id),
        };
        self.rows.insert(laid, spot);
        if let Some((_, closing)) = laid.card.bracket() {
            let end = self.rows.fresh(closing);
            self.rows.insert(end, Spot { index: spot.index + 1, ..spot });
            self.aim_inside(end.id);
        } else if self.aim.selected.is_none() {
            // The next tap follows on from this card.
            let next = self.rows.at(Spot { index: spot.index + 1, ..spot });
            self.aim.inside = next.filter(|next| next.card.is_closing()).map(|end| end.id);
        }
        outcome
    }

    /// The bracket keeps its cards and its closing end.
    fn swap_bracket(&mut self, old: Laid<C>, card: C, spot: Spot) -> EditOutcome {
        if old.card.bracket().and(card.bracket()).is_none() {
            return EditOutcome::Refused(Objection::Unlike);
        }
        if let Err(objection) = check_nesting(Laid { card, ..old }, spot, &self.rows) {
            return EditOutcome::Refused(objection);
        }
        self.let_go();
        self.rows.remember();
        self.rows.replace(old.id, card);
        EditOutcome::Replaced(old.id)
    }

    fn recount(&mut self, id: CardId, is_up: bool) -> EditOutcome {
        let Some(laid) = self.rows.spot_of(id).and_then(|spot| self.rows.at(spot)) else {
            return EditOutcome::Nothing;
        };
        self.rows.remember();
        self.rows.replace(id, laid.card.recounted(is_up));
        EditOutcome::Replaced(id)
    }

    fn aim_inside(&mut self, end: CardId) {
        self.aim.move_to(self.rows.spot_of(end).map_or(self.aim.row, |spot| spot.row));
        self.aim.inside = Some(end);
    }

    fn remove(&mut self, id: CardId) -> EditOutcome {
        if self.rows.spot_of(id).is_none() {
            return EditOutcome::Nothing;
        }
        if self.aim.selected == Some(id) {
            self.let_go();
        }
        self.rows.remember();
        self.rows.discard(id);
        EditOutcome::Removed
    }

    fn shift(&mut self, id: CardId, to: Spot, rules: &HandRules<C>) -> EditOutcome {
        let from = self.rows.spot_of(id).filter(|&from| from != to);
        let Some(laid) = from.and_then(|from| self.rows.at(from)) else {
            return EditOutcome::Nothing;
        };
        if let Err(objection) =
            rules.check(laid, to.row, &self.rows).and(check_nesting(laid, to, &self.rows))
        {
            return EditOutcome::Refused(objection);
        }
        // A closing end stays selected, to be moved on.
        if self.aim.selected == Some(id) && !laid.card.is_closing() {
            self.let_go();
        }
        self.rows.remember();
        let moved = self.rows.stretch(id).to_vec();
        for laid in &moved {
            self.rows.remove(laid.id);
        }
        for (laid, index) in moved.into_iter().zip(to.index..) {
            self.rows.insert(laid, Spot { index, ..to });
        }
        EditOutcome::Moved(id)
    }

    fn follow_drag(
        &mut self,
        origin: DragOrigin<C>,
        step: DragStep,
        rules: &HandRules<C>,
        layout: &TrayLayout,
    ) -> EditOutcome {
        let (DragStep::Start(finger) | DragStep::Move(finger) | DragStep::Drop(finger)) = step
        else {
            self.drag = None;
            return EditOutcome::Nothing;
        };
        if let DragStep::Start(_) = step {
            self.drag =
                Drag::lift(origin, finger, [self.aim.selected, self.marked()], &mut self.rows);
        }
        if let Some(drag) = &mut self.drag {
            drag.carry(finger, &self.rows, &mut self.paging, rules, layout);
        }
        match step {
            DragStep::Start(_) => EditOutcome::Lifted,
            DragStep::Drop(_) => self.land(rules),
            DragStep::Move(_) | DragStep::Cancel => EditOutcome::Nothing,
        }
    }

    fn land(&mut self, rules: &HandRules<C>) -> EditOutcome {
        let Some(drag) = self.drag.take() else { return EditOutcome::Nothing };
        if let Fate::Lands(Landing::At(spot)) = drag.fate {
            self.aim.move_to(spot.row);
        }
        match drag.fate {
            Fate::Lands(Landing::At(spot)) if drag.is_from_row => {
                self.shift(drag.laid.id, spot, rules)
            }
            Fate::Lands(landing) => self.put(drag.laid, landing, rules),
            Fate::Leaves => self.remove(drag.laid.id),
            Fate::GoesBack(objection) => EditOutcome::Refused(objection),
        }
    }
}
