//! A program editor as a part of a scene: the hand, the bin, and how a card looks.

use pawgram_art::Art;
use pawgram_rules::Seat;
use pawgram_words::msg;

use super::bands::{Sign, draw_sign};
use super::card::PlayingCard;
use super::drag::Fate;
use super::edit::{DragOrigin, Edit};
use super::editor::{Mark, ProgramEditor};
use super::hand_rules::HandRules;
use super::nesting::end_moved;
use super::rows::{CardId, Laid, Row};
use super::tray_layout::TrayLayout;
use super::tray_part::TrayPart;
use crate::ui::{Layer, Need, Point, Rect, Scene};

/// Of the innermost brackets that are running.
pub(crate) type Signs = [Option<(CardId, Sign)>; 4];

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Highlights {
    /// The card that is playing, and the frog that called it.
    pub(crate) lit: [Option<CardId>; 2],
    pub(crate) signs: Signs,
    pub(crate) wrong: Option<Mark>,
    /// The card that the teaching hand is taking to the bin.
    pub(crate) unwanted: Option<CardId>,
    /// The card that a grown-up is told of by its number, counting the played ones too, from 0.
    pub(crate) at_fault: Option<usize>,
    pub(crate) is_numbered: bool,
}

/// Draws one seat's cards.
pub(crate) struct Painter<'a, C, A> {
    pub(crate) editor: &'a ProgramEditor<C>,
    pub(crate) rules: &'a HandRules<C>,
    pub(crate) layout: &'a TrayLayout,
    pub(crate) highlights: Highlights,
    pub(crate) seat: Seat,
    /// Makes one of the screen's actions.
    pub(crate) wrap: fn(Seat, Edit<C>) -> A,
}

impl<C: PlayingCard, A: Clone + 'static> Painter<'_, C, A> {
    pub(crate) fn rows(&self, scene: &mut Scene<A>) {
        for row in Row::BOTH {
            self.row(row, scene);
        }
        self.lifted_card(scene);
    }

    pub(crate) fn hand(&self, scene: &mut Scene<A>) {
        if self.end_movers(scene) {
            return;
        }
        let (seat, wrap) = (self.seat, self.wrap);
        let places = self.layout.hand_places(self.rules.places());
        for (&card, place) in self.rules.hand.iter().zip(places) {
            let id = TrayPart::HandCard(card).id();
            draw_sign(card.slug(), card, None, place, Layer::Control, scene);
            if self.editor.aim().is_swapping && self.editor.selected_card() != Some(card) {
                scene
                    .picture(("offer", card.slug()), Layer::Card, Art::CardGlow, place.scaled(1.3))
                    .pops();
            }
            let target =
                scene.button(&id, card.art(), card.name(), place, self.when_open(Edit::Add(card)));
            target.needed(Need::First);
            if self.rules.is_open {
                target.shortcut(card.shortcut());
                target.on_drag(move |step| wrap(seat, Edit::Drag(DragOrigin::Hand(card), step)));
                if let Some(id) = self.editor.selected() {
                    target.offers(
                        "replace",
                        msg::replace_selected(),
                        wrap(seat, Edit::Replace(id, card)),
                    );
                }
            }
            if self.rules.is_open && self.rules.has_function() && !card.is_call() {
                target.offers(
                    "to-main",
                    msg::add_to_main(),
                    wrap(seat, Edit::AddTo(card, Row::Main)),
                );
                target.offers(
                    "to-function",
                    msg::add_to_function(),
                    wrap(seat, Edit::AddTo(card, Row::Function)),
                );
            }
        }
    }

    /// Returns whether they are shown, in place of the hand: while a bracket's closing end is selected.
    fn end_movers(&self, scene: &mut Scene<A>) -> bool {
        let rows = self.editor.rows();
        let end = self.editor.selected().and_then(|id| Some((id, rows.spot_of(id)?)));
        let Some((id, spot)) =
            end.filter(|&(_, spot)| rows.at(spot).is_some_and(|laid| laid.card.is_closing()))
        else {
            return false;
        };
        let moved = |is_later| end_moved(spot, is_later, rows).map(|to| Edit::Move(id, to));
        let buttons = [
            ("end-earlier", Art::ButtonPageBack, msg::end_earlier(), moved(false)),
            ("end-done", Art::ButtonTick, msg::done(), Some(Edit::AimInside(id))),
            ("end-later", Art::ButtonPageNext, msg::end_later(), moved(true)),
        ];
        for ((id, art, label, edit), place) in buttons.into_iter().zip(self.layout.hand_places(3)) {
            scene
                .button(id, art, label, place, edit.and_then(|edit| self.when_open(edit)))
                .needed(Need::First);
        }
        true
    }

    /// Returns whether it is shown: only while a card is selected, unwanted or lifted from a row.
    pub(crate) fn bin(&self, scene: &mut Scene<A>) -> bool {
        let lifted = self.editor.drag().filter(|drag| drag.is_from_row);
        let chosen = self.editor.selected().or(self.highlights.unwanted);
        let Some(id) = lifted.map(|drag| drag.laid.id).or(chosen) else {
            return false;
        };
        if self.editor.aim().is_swapping {
            scene
                .picture("bin-offer", Layer::Card, Art::CardGlow, self.layout.bin.scaled(1.3))
                .pops();
        }
        let swell = if lifted.is_some_and(|drag| drag.fate == Fate::Leaves) { 1.25 } else { 1.0 };
        scene
            .button_picture("bin", Layer::Control, Art::ButtonBin, self.layout.bin)
            .scaled(swell)
            .pops();
        scene
            .target("bin", msg::remove_card(), self.layout.bin)
            .on_tap(self.when_open(Edit::Remove(id)));
        true
    }

    /// Returns whether it is shown, in place of the step button: only while a card is selected.
    pub(crate) fn swap(&self, scene: &mut Scene<A>) -> bool {
        let is_shown = self.editor.selected_card().is_some_and(|card| !card.is_closing());
        if is_shown {
            let (place, action) = (self.layout.step, self.when_open(Edit::FlipSwap));
            let button = scene.button("swap", Art::ButtonSwap, msg::swap_card(), place, action);
            button.selected(self.editor.aim().is_swapping);
        }
        is_shown
    }

    pub(super) fn action(&self, action: Edit<C>) -> A {
        (self.wrap)(self.seat, action)
    }

    pub(super) fn when_open(&self, action: Edit<C>) -> Option<A> {
        self.rules.is_open.then(|| self.action(action))
    }

    /// A card on another page waits, unseen, behind the arrow that leads to it.
    pub(super) fn card(
        &self,
        laid: Laid<C>,
        place: Result<Rect, Rect>,
        opacity: f32,
        scene: &mut Scene<A>,
    ) {
        let home = self.home(laid.card, scene);
        let (is_lit, is_selected) =
            (self.highlights.lit.contains(&Some(laid.id)), self.editor.selected() == Some(laid.id));
        let (card, opacity) =
            place.map_or_else(|arrow| (face(arrow), 0.0), |place| (face(place), opacity));
        let swell = if is_lit || is_selected { 1.12 } else { 1.0 };
        let is_giving_way = self.editor.is_giving_way(laid.id);
        let opacity = if is_giving_way { opacity * 0.3 } else { opacity };
        let sign =
            self.highlights.signs.into_iter().flatten().find(|it| it.0 == laid.id).map(|it| it.1);
        let art = match sign {
            Some(Sign::Left(left)) => laid.card.art_counting(left),
            _ => laid.card.art(),
        };
        // A closing end leaves room before it for the place where the next card goes.
        let aside = Point::new(if laid.card.is_closing() { card.width * 0.28 } else { 0.0 }, 0.0);
        scene
            .picture(laid.id, Layer::Card, art, Rect::square(card.centre() + aside, card.width))
            .raised(i32::from(swell > 1.0))
            .scaled(swell)
            .faded(opacity)
            .lives_at(home);
        if place.is_err() {
            return;
        }
        draw_sign(laid.id, laid.card, sign, card, Layer::Card, scene);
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
        if is_giving_way {
            scene
                .picture(
                    "swapping",
                    Layer::Card,
                    Art::ButtonSwap,
                    Rect::square(card.at(0.88, 0.12), card.width * 0.5),
                )
                .raised(3)
                .pops();
        } else if self.highlights.wrong == Some(Mark::Card(laid.id)) {
            draw_oops(corner(0.88, -0.02).scaled(1.2), scene);
        }
        // Where the next card would squeeze in.
        if is_selected && !is_giving_way && !laid.card.is_closing() && self.editor.drag().is_none()
        {
            scene
                .picture("before", Layer::Card, Art::ButtonAdd, corner(-0.05, 0.5))
                .raised(4)
                .pops();
        }
    }

    /// Where on the stage a card flies from when it is laid, and back to.
    fn home(&self, card: C, scene: &Scene<A>) -> Rect {
        let in_hand = self.layout.hand_place(self.rules, card);
        scene.on_stage(in_hand.unwrap_or(self.layout.hand.inner_square()))
    }

    /// It grows, and rides above the finger so that the finger does not hide it.
    fn lifted_card(&self, scene: &mut Scene<A>) {
        let Some(drag) = self.editor.drag() else { return };
        let (side, card) = (self.layout.card_side(), drag.laid.card);
        let home = self.home(card, scene);
        let place = Rect::square(drag.finger - Point::new(0.0, side * 0.6), side);
        let opacity = if drag.fate == Fate::Leaves { 0.55 } else { 1.0 };
        scene
            .picture(drag.laid.id, Layer::Lifted, card.art(), place)
            .lives_at(home)
            .scaled(1.15)
            .turned(-5.0)
            .faded(opacity)
            .follows();
        for (step, laid) in (1..).zip(&drag.behind).filter(|(_, laid)| drag.holds(laid.id)) {
            let place = Rect::square(
                place.centre() + Point::new(side * (0.3 + 0.6 * step as f32), 0.0),
                side * 0.7,
            );
            scene.picture(laid.id, Layer::Lifted, laid.card.art(), place).raised(-1).follows();
        }
    }
}

/// A card is a little smaller than its cell, all of which can be touched.
pub(super) fn face(cell: Rect) -> Rect {
    cell.inner_square().scaled(0.94)
}

/// Above even the teaching hand.
pub(super) fn draw_oops<A: Clone>(place: Rect, scene: &mut Scene<A>) {
    scene.picture("oops", Layer::Pointer, Art::CardOops, place).raised(3).pops();
}
