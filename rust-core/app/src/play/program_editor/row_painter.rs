//! One row of cards: its hollow, its arrows, and each cell with what a touch there does.

use pawgram_art::{Art, palette};
use pawgram_words::msg;

use super::bands::draw_bands;
use super::card::{PlayingCard, is_bracket_end};
use super::cells::{Cell, cells_of};
use super::edit::{DragOrigin, Edit};
use super::editor::Mark;
use super::nesting::end_moved;
use super::painter::{Painter, draw_oops, face};
use super::rows::{Laid, Row, Spot};
use super::spoken::card_in;
use super::tray_part::TrayPart;
use crate::ui::{DragStep, Layer, Need, Rect, Scene};

impl<C: PlayingCard, A: Clone + 'static> Painter<'_, C, A> {
    pub(super) fn row(&self, row: Row, scene: &mut Scene<A>) {
        let Some(visible) = self.editor.visible(row, self.rules, self.layout) else { return };
        self.well(row, scene);
        let mut slots = 0;
        let (cells, near) = (
            || cells_of(row, self.editor.rows(), self.editor.drag(), self.rules),
            visible.within_reach(),
        );
        let has_brackets = self.editor.rows().row(row).iter().any(|laid| laid.card.is_closing());
        let lying = |cell| match cell {
            Cell::Card(laid, _) => Some(laid),
            Cell::Gap => {
                self.editor.drag().map(|drag| drag.laid).filter(|laid| laid.card.is_closing())
            }
            Cell::Played(_) | Cell::Slot(_) => None,
        };
        let shares = if has_brackets {
            draw_bands(&cells().map(lying).collect::<Vec<_>>(), &visible, scene)
        } else {
            Vec::new()
        };
        for (index, cell) in cells().enumerate().take(near.end).skip(near.start) {
            let share = shares.get(index).copied().unwrap_or(1.0);
            let (place, spot) = (
                visible.place(index),
                Spot {
                    row,
                    index: index.saturating_sub(self.editor.rows().played_before(row).len()),
                },
            );
            if let (Cell::Played(_) | Cell::Card(..), Ok(place)) = (cell, place)
                && self.rules.slots != Some(0)
            {
                // Once the game is over, the buttons beside them matter more.
                scene.keep_clear(place);
            }
            if let (Row::Main, Cell::Played(_) | Cell::Card(..), Ok(place)) = (row, cell, place)
                && self.highlights.is_numbered
            {
                let is_lit =
                    self.highlights.at_fault == Some(index) && self.editor.selected().is_none();
                draw_number(index, is_lit, place, scene);
            }
            match (cell, place) {
                (Cell::Played(laid), _) => self.played_card(laid, index, place, scene),
                (Cell::Card(laid, index), _) => {
                    self.laid_card(laid, Spot { row, index }, place, share, scene)
                }
                (Cell::Gap, Ok(place)) => {
                    scene.picture("gap", Layer::Slot, Art::CardGlow, place.inner_square()).glides();
                }
                (Cell::Slot(art), Ok(place)) => {
                    self.slot(art, spot, slots == 0, place, scene);
                    slots += 1;
                }
                (Cell::Gap | Cell::Slot(_), Err(_)) => {}
            }
        }
        let pictures = [
            (Art::ButtonPageBack, "earlier", msg::earlier_cards()),
            (Art::ButtonPageNext, "later", msg::later_cards()),
        ];
        for (arrow, (art, name, label)) in visible.arrows.into_iter().flatten().zip(pictures) {
            let action = arrow.leads_to.map(|first| self.action(Edit::Page(row, first)));
            scene.button(
                &format!("{}-{name}", row.slug()),
                art,
                label,
                arrow.place.inner_square(),
                action,
            );
        }
    }

    /// The hollow that a row lies in. With two rows, that which taps go to is lit.
    fn well(&self, row: Row, scene: &mut Scene<A>) {
        let Some(grid) = self.layout.grid(row) else { return };
        let is_aimed = self.editor.aim().row == row && self.rules.has_function();
        let color = if is_aimed { palette::GOLD } else { palette::SAND };
        let mut area = grid.area;
        scene.surface(&format!("{}-row", row.slug()), area).on_tap(self.when_open(Edit::Aim(row)));
        if let (Row::Function, Some((frog, _))) = (row, self.layout.function) {
            area = Rect::new(frog.x, area.y, area.right() - frog.x, area.height);
            scene.button_picture("function", Layer::Card, Art::BadgeFrog, frog.scaled(0.86));
            scene
                .target("function", msg::function_row(), frog)
                .on_tap(self.when_open(Edit::Aim(row)))
                .selected(is_aimed);
        }
        scene.plate(("well", row), Layer::Tray, color, 10.0, area.inset(-1.5)).glides();
    }

    fn slot(&self, art: Art, spot: Spot, is_next: bool, place: Rect, scene: &mut Scene<A>) {
        if art != Art::CardJumpSlot || !self.rules.is_extra_idle {
            scene.picture(("slot", spot.row, spot.index), Layer::Slot, art, face(place)).raised(-1);
        }
        let label = match spot.row {
            Row::Main => msg::main_slot(spot.index + 1),
            Row::Function => msg::function_slot(spot.index + 1),
        };
        scene
            .target(&TrayPart::<C>::Spot(spot).id(), label, place)
            .needed(Need::InRow)
            .on_tap(self.when_open(Edit::TouchSlot(spot)));
        if is_next && spot.row == Row::Main && self.highlights.wrong == Some(Mark::NextSlot) {
            draw_oops(face(place).scaled(0.7), scene);
            scene.keep_clear(place);
        }
    }

    /// The narrow slot before a closing end. It is lit while taps go there.
    fn draw_way_in(&self, end: Laid<C>, is_lit: bool, card: Rect, scene: &mut Scene<A>) {
        let slot = Rect::around(card.at(0.26, 0.5), card.width * 0.42, card.height * 0.7);
        let (color, opacity) = if is_lit { (palette::WHITE, 1.0) } else { (palette::CREAM, 0.35) };
        if self.rules.is_open {
            scene
                .plate(("way-in", end.id), Layer::Slot, color, 5.0, slot)
                .raised(3)
                .faded(opacity)
                .glides();
        }
        if self.rules.is_open && is_lit {
            scene.picture("way-in", Layer::Card, Art::ButtonAdd, slot.inner_square()).pops();
        }
    }

    fn played_card(
        &self,
        laid: Laid<C>,
        index: usize,
        place: Result<Rect, Rect>,
        scene: &mut Scene<A>,
    ) {
        // In a turn of several cards, those that are over and done with stand back.
        let is_dim = self.rules.slots > Some(1) && !self.highlights.lit.contains(&Some(laid.id));
        self.card(laid, place, if is_dim { 0.6 } else { 1.0 }, scene);
        if let Ok(place) = place {
            let mut label = msg::played_card().card(laid.card.name()).place(index + 1);
            // They would draw a grown-up's eye from the card at fault.
            if self.editor.bumps.contains(&laid.id) && self.highlights.at_fault.is_none() {
                let corner = Rect::square(face(place).at(0.82, 0.14), face(place).width * 0.58);
                scene
                    .picture(("bump", laid.id), Layer::Card, Art::EffectBump, corner)
                    .raised(3)
                    .pops();
                label = msg::card_went_wrong(label);
            }
            let (seat, wrap) = (self.seat, self.wrap);
            let pull = move |step| match step {
                DragStep::Start(_) => wrap(seat, Edit::TouchPlayed),
                _ => wrap(seat, Edit::Drag(DragOrigin::Row(laid.id), step)),
            };
            let target = scene.target(&format!("played-{}", index + 1), label, place);
            target.needed(Need::InRow).on_touch(self.action(Edit::TouchPlayed)).on_drag(pull);
        }
    }

    fn laid_card(
        &self,
        laid: Laid<C>,
        spot: Spot,
        place: Result<Rect, Rect>,
        share: f32,
        scene: &mut Scene<A>,
    ) {
        self.card(laid, place.map(|place| place.scaled(share)), 1.0, scene);
        let Ok(place) = place else { return };
        let mut label = card_in(self.editor.rows(), laid, spot);
        let is_aimed_at =
            self.editor.aim().inside == Some(laid.id) || self.editor.selected() == Some(laid.id);
        if laid.card.is_closing() {
            self.draw_way_in(laid, is_aimed_at, face(place.scaled(share)), scene);
        }
        let can_move = || {
            [false, true]
                .into_iter()
                .any(|is_later| end_moved(spot, is_later, self.editor.rows()).is_some())
        };
        let tap = match laid.card.count() {
            Some(_) => Edit::Recount(laid.id, true),
            None if laid.card.is_closing() && !(is_aimed_at && can_move()) => {
                Edit::AimInside(laid.id)
            }
            None => Edit::Select(laid.id),
        };
        if self.highlights.wrong == Some(Mark::Card(laid.id)) {
            label = msg::card_went_wrong(label);
        }
        let target =
            scene.target(&TrayPart::<C>::Spot(spot).id(), label, place).needed(Need::InRow);
        target.on_tap(self.when_open(tap)).selected(self.editor.selected() == Some(laid.id));
        if !self.rules.is_open {
            return;
        }
        let (seat, wrap) = (self.seat, self.wrap);
        target.on_drag(move |step| wrap(seat, Edit::Drag(DragOrigin::Row(laid.id), step)));
        target.offers("remove", msg::remove_card(), self.action(Edit::Remove(laid.id)));
        let move_to = |spot| self.action(Edit::Move(laid.id, spot));
        if laid.card.count().is_some() {
            target.offers("more", msg::count_up(), self.action(Edit::Recount(laid.id, true)));
            target.offers("fewer", msg::count_down(), self.action(Edit::Recount(laid.id, false)));
        }
        if laid.card.is_closing() {
            target.offers("inside", msg::lay_inside(), self.action(Edit::AimInside(laid.id)));
            for (name, label, is_later) in
                [("earlier", msg::end_earlier(), false), ("later", msg::end_later(), true)]
            {
                if let Some(to) = end_moved(spot, is_later, self.editor.rows()) {
                    target.offers(name, label, move_to(to));
                }
            }
        }
        if is_bracket_end(laid.card) {
            return;
        }
        if let Some(index) = spot.index.checked_sub(1) {
            target.offers("earlier", msg::move_earlier(), move_to(Spot { index, ..spot }));
        }
        if spot.index + 1 < self.editor.rows().row(spot.row).len() {
            target.offers(
                "later",
                msg::move_later(),
                move_to(Spot { index: spot.index + 1, ..spot }),
            );
        }
        if spot.row == Row::Function {
            target.offers(
                "to-main",
                msg::move_to_main(),
                move_to(self.editor.rows().end_of(Row::Main)),
            );
        } else if self.rules.has_function() && !laid.card.is_call() {
            target.offers(
                "to-function",
                msg::move_to_function(),
                move_to(self.editor.rows().end_of(Row::Function)),
            );
        }
    }
}

fn draw_number<A: Clone>(index: usize, is_lit: bool, cell: Rect, scene: &mut Scene<A>) {
    let disc = Rect::square(face(cell).at(0.5, 0.95), face(cell).width * 0.38);
    let figure = (index + 1).to_string();
    let color = if is_lit { palette::GOLD } else { palette::CREAM };
    scene.disc(("number", index), (Layer::Control, 0), color, disc.inset(-1.5));
    if is_lit {
        scene.picture("number-glow", Layer::Card, Art::CardGlow, face(cell).scaled(1.3)).raised(2);
    }
    scene.text(("number", index), Layer::Control, figure, disc.height * 0.75, disc);
}
