//! The hand and the rows, as a part of a scene.

use pawgram_rules::Seat;
use pawgram_words::Message;

use super::cells::Cell;
use super::drag::Fate;
use super::{CardId, Desk, DeskAction, Laid, Offer, Origin, PlayingCard, Row, Spot, TrayLayout};
use crate::art::{Art, palette};
use crate::stage::{Layer, Point, Rect, Scene};

/// Where a run went wrong.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mark {
    Card(CardId),
    /// The cards were right, but too few.
    NextSlot,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Marks {
    /// The card that is playing, and the frog that called it.
    pub(crate) lit: [Option<CardId>; 2],
    pub(crate) wrong: Option<Mark>,
}

/// Draws one seat's desk.
pub(crate) struct Painter<'a, C, A> {
    pub(crate) desk: &'a Desk<C>,
    pub(crate) offer: &'a Offer<C>,
    pub(crate) layout: &'a TrayLayout,
    pub(crate) marks: Marks,
    pub(crate) seat: Seat,
    /// Makes one of the screen's actions.
    pub(crate) wrap: fn(Seat, DeskAction<C>) -> A,
}

impl Row {
    fn slug(self) -> &'static str {
        match self {
            Self::Main => "main",
            Self::Function => "function",
        }
    }
}

impl Spot {
    /// The id of the card or slot that is there.
    pub(crate) fn target(self) -> String {
        format!("{}-{}", self.row.slug(), self.index + 1)
    }
}

impl<C: PlayingCard, A: Clone + 'static> Painter<'_, C, A> {
    pub(crate) fn rows(&self, scene: &mut Scene<A>) {
        for row in Row::BOTH {
            self.row(row, scene);
        }
        self.lifted_card(scene);
    }

    pub(crate) fn hand(&self, scene: &mut Scene<A>) {
        let (seat, wrap) = (self.seat, self.wrap);
        for (&card, place) in
            self.offer.hand.iter().zip(self.layout.hand_places(self.offer.hand.len()))
        {
            let id = format!("hand-{}", card.slug());
            let target = scene.button(
                &id,
                card.art(),
                card.name(),
                place,
                self.when_open(DeskAction::Add(card)),
            );
            if self.offer.is_open {
                target.shortcut(card.shortcut());
                target.on_drag(move |step| wrap(seat, DeskAction::Drag(Origin::Hand(card), step)));
            }
            if self.offer.is_open && self.offer.has_function() && !card.is_call() {
                target.offers(
                    "to-main",
                    Message::new("add-to-main"),
                    wrap(seat, DeskAction::AddTo(card, Row::Main)),
                );
                target.offers(
                    "to-function",
                    Message::new("add-to-function"),
                    wrap(seat, DeskAction::AddTo(card, Row::Function)),
                );
            }
        }
    }

    /// Returns whether it is shown: only while a card is selected, or lifted from a row.
    pub(crate) fn bin(&self, scene: &mut Scene<A>) -> bool {
        let lifted = self.desk.drag.as_ref().filter(|drag| drag.is_from_row);
        let Some(id) = lifted.map(|drag| drag.laid.id).or(self.desk.selected) else { return false };
        let swell = if lifted.is_some_and(|drag| drag.fate == Fate::Leaves) { 1.25 } else { 1.0 };
        scene
            .button_picture("bin", Layer::Control, Art::ButtonBin, self.layout.bin)
            .scaled(swell)
            .pops();
        scene
            .target("bin", Message::new("remove-card"), self.layout.bin)
            .on_tap(self.when_open(DeskAction::Remove(id)));
        true
    }

    fn action(&self, action: DeskAction<C>) -> A {
        (self.wrap)(self.seat, action)
    }

    fn when_open(&self, action: DeskAction<C>) -> Option<A> {
        self.offer.is_open.then(|| self.action(action))
    }

    fn row(&self, row: Row, scene: &mut Scene<A>) {
        let Some(window) = self.desk.window(row, self.offer, self.layout) else { return };
        self.well(row, scene);
        let mut slots = 0;
        for (index, cell) in self.desk.cells(row, self.offer).into_iter().enumerate() {
            let (place, spot) = (
                window.place(index),
                Spot { row, index: index.saturating_sub(self.desk.cells_before(row)) },
            );
            match (cell, place) {
                (Cell::Played(laid), _) => self.played_card(laid, index, place, scene),
                (Cell::Card(laid, index), _) => {
                    self.laid_card(laid, Spot { row, index }, place, scene)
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
            (Art::ButtonPageBack, "earlier", Message::new("earlier-cards")),
            (Art::ButtonPageNext, "later", Message::new("later-cards")),
        ];
        for (arrow, (art, name, label)) in window.arrows.into_iter().flatten().zip(pictures) {
            let action = arrow.leads_to.map(|first| self.action(DeskAction::Page(row, first)));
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
        let is_aimed = self.desk.aim == row && self.offer.has_function();
        let color = if is_aimed { palette::GOLD } else { palette::SAND };
        let mut area = grid.area;
        if let (Row::Function, Some((frog, _))) = (row, self.layout.function) {
            area = Rect::new(frog.x, area.y, area.right() - frog.x, area.height);
            scene.button_picture("function", Layer::Card, Art::BadgeFrog, frog.scaled(0.86));
            scene
                .target("function", Message::new("function-row"), frog)
                .on_tap(self.when_open(DeskAction::Aim(row)))
                .selected(is_aimed);
        }
        scene.plate(("well", row), Layer::Tray, color, 10.0, area.inset(-1.5));
    }

    fn slot(&self, art: Art, spot: Spot, is_next: bool, place: Rect, scene: &mut Scene<A>) {
        scene.picture(("slot", spot.row, spot.index), Layer::Slot, art, face(place)).raised(-1);
        let label = match spot.row {
            Row::Main => Message::new("main-slot"),
            Row::Function => Message::new("function-slot"),
        };
        scene
            .target(&spot.target(), label.with("place", spot.index + 1), place)
            .on_tap(self.when_open(DeskAction::Aim(spot.row)));
        if is_next && spot.row == Row::Main && self.marks.wrong == Some(Mark::NextSlot) {
            scene
                .picture("oops", Layer::Card, Art::CardOops, face(place).scaled(0.7))
                .raised(2)
                .pops();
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
        let is_dim = self.offer.slots != Some(1) && !self.marks.lit.contains(&Some(laid.id));
        self.card(laid, place, if is_dim { 0.6 } else { 1.0 }, scene);
        if let Ok(place) = place {
            let label =
                Message::new("played-card").with("place", index + 1).with("card", laid.card.name());
            scene.target(&format!("played-{}", index + 1), label, place);
        }
    }

    fn laid_card(
        &self,
        laid: Laid<C>,
        spot: Spot,
        place: Result<Rect, Rect>,
        scene: &mut Scene<A>,
    ) {
        self.card(laid, place, 1.0, scene);
        let Ok(place) = place else { return };
        let label = match spot.row {
            Row::Main => Message::new("main-card"),
            Row::Function => Message::new("function-card"),
        };
        let mut label = label.with("place", spot.index + 1).with("card", laid.card.name());
        if self.marks.wrong == Some(Mark::Card(laid.id)) {
            label = Message::new("card-went-wrong").with("card", label);
        }
        let target = scene.target(&spot.target(), label, place);
        target
            .on_tap(self.when_open(DeskAction::Select(laid.id)))
            .selected(self.desk.selected == Some(laid.id));
        if !self.offer.is_open {
            return;
        }
        let (seat, wrap) = (self.seat, self.wrap);
        target.on_drag(move |step| wrap(seat, DeskAction::Drag(Origin::Row(laid.id), step)));
        target.offers(
            "remove",
            Message::new("remove-card"),
            self.action(DeskAction::Remove(laid.id)),
        );
        let move_to = |spot| self.action(DeskAction::Move(laid.id, spot));
        if let Some(index) = spot.index.checked_sub(1) {
            target.offers("earlier", Message::new("move-earlier"), move_to(Spot { index, ..spot }));
        }
        if spot.index + 1 < self.desk.row(spot.row).len() {
            target.offers(
                "later",
                Message::new("move-later"),
                move_to(Spot { index: spot.index + 1, ..spot }),
            );
        }
        if spot.row == Row::Function {
            target.offers(
                "to-main",
                Message::new("move-to-main"),
                move_to(self.desk.end_of(Row::Main)),
            );
        } else if self.offer.has_function() && !laid.card.is_call() {
            target.offers(
                "to-function",
                Message::new("move-to-function"),
                move_to(self.desk.end_of(Row::Function)),
            );
        }
    }

    /// A card on another page waits, unseen, behind the arrow that leads to it.
    fn card(&self, laid: Laid<C>, place: Result<Rect, Rect>, opacity: f32, scene: &mut Scene<A>) {
        let home = scene.on_stage(
            self.layout
                .hand_place(self.offer, laid.card)
                .unwrap_or(self.layout.hand.inner_square()),
        );
        let (is_lit, is_selected) =
            (self.marks.lit.contains(&Some(laid.id)), self.desk.selected == Some(laid.id));
        let (card, opacity) =
            place.map_or_else(|arrow| (face(arrow), 0.0), |place| (face(place), opacity));
        let swell = if is_lit || is_selected { 1.12 } else { 1.0 };
        scene
            .picture(laid.id, Layer::Card, laid.card.art(), card)
            .raised(i32::from(swell > 1.0))
            .scaled(swell)
            .faded(opacity)
            .lives_at(home);
        if place.is_err() {
            return;
        }
        if is_lit || is_selected {
            scene
                .picture(("glow", laid.id), Layer::Card, Art::CardGlow, card.scaled(1.3))
                .raised(2)
                .glides();
        }
        let corner = |across, down| Rect::square(card.at(across, down), card.width * 0.5);
        if let Some(badge) = laid.card.badge() {
            scene
                .picture(("badge", laid.id), Layer::Card, badge, corner(0.82, 0.82))
                .raised(3)
                .pops();
        }
        if self.marks.wrong == Some(Mark::Card(laid.id)) {
            scene.picture("oops", Layer::Card, Art::CardOops, corner(0.85, 0.12)).raised(4).pops();
        }
    }

    /// It grows, and rides above the finger so that the finger does not hide it.
    fn lifted_card(&self, scene: &mut Scene<A>) {
        let Some(drag) = &self.desk.drag else { return };
        let (side, card) = (self.layout.hand.height, drag.laid.card);
        let home = scene.on_stage(
            self.layout.hand_place(self.offer, card).unwrap_or(self.layout.hand.inner_square()),
        );
        let place = Rect::square(drag.finger - Point::new(0.0, side * 0.6), side);
        let opacity = if drag.fate == Fate::Leaves { 0.55 } else { 1.0 };
        scene
            .picture(drag.laid.id, Layer::Lifted, card.art(), place)
            .lives_at(home)
            .scaled(1.15)
            .turned(-5.0)
            .faded(opacity)
            .follows();
    }
}

/// A card is a little smaller than its cell, all of which can be touched.
fn face(cell: Rect) -> Rect {
    cell.inner_square().scaled(0.94)
}
