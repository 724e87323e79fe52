//! Where a dragged card will land.

use super::{Change, Desk, Laid, Offer, Origin, PlayingCard, Row, Spot, TrayLayout};
use crate::stage::{DragStep, Point};

/// Ten millimetres: small children let go early and wide.
const SNAP: f32 = 63.0;

pub(super) struct Drag<C> {
    pub(super) laid: Laid<C>,
    pub(super) is_from_row: bool,
    pub(super) finger: Point,
    pub(super) fate: Fate,
    /// The page has turned for this visit to an arrow.
    is_on_arrow: bool,
}

/// What letting go would do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Fate {
    /// The index is in the row as it is without the dragged card.
    Lands(Spot),
    GoesBack,
    Leaves,
}

impl<C: PlayingCard> Desk<C> {
    pub(super) fn follow_drag(
        &mut self,
        origin: Origin<C>,
        step: DragStep,
        offer: &Offer<C>,
        layout: &TrayLayout,
    ) -> Change {
        match step {
            DragStep::Start(finger) => {
                self.lift(origin, finger);
                self.carry(finger, offer, layout);
                return Change::Lifted;
            }
            DragStep::Move(finger) => self.carry(finger, offer, layout),
            DragStep::Drop(finger) => {
                self.carry(finger, offer, layout);
                return self.drag.take().map_or(Change::Nothing, |drag| self.land(&drag, offer));
            }
            DragStep::Cancel => self.drag = None,
        }
        Change::Nothing
    }

    fn lift(&mut self, origin: Origin<C>, finger: Point) {
        let (laid, is_from_row) = match origin {
            Origin::Hand(card) => (Some(self.fresh(card)), false),
            Origin::Row(id) => (self.spot_of(id).map(|spot| self.row(spot.row)[spot.index]), true),
        };
        self.drag = laid.map(|laid| Drag {
            laid,
            is_from_row,
            finger,
            fate: Fate::GoesBack,
            is_on_arrow: false,
        });
    }

    fn carry(&mut self, finger: Point, offer: &Offer<C>, layout: &TrayLayout) {
        let Some(drag) = &self.drag else { return };
        let (laid, is_from_row, was_on_arrow) = (drag.laid, drag.is_from_row, drag.is_on_arrow);
        let arrow = self.arrow_under(finger, offer, layout);
        if let (Some((row, first)), false) = (arrow, was_on_arrow) {
            self.first_shown[row as usize] = first;
        }
        let fate = self.fate(laid, is_from_row, finger, offer, layout);
        self.drag = Some(Drag { laid, is_from_row, finger, fate, is_on_arrow: arrow.is_some() });
    }

    fn arrow_under(
        &self,
        finger: Point,
        offer: &Offer<C>,
        layout: &TrayLayout,
    ) -> Option<(Row, usize)> {
        Row::BOTH.into_iter().find_map(|row| {
            let arrows = self.window(row, offer, layout)?.arrows?;
            let arrow = arrows.into_iter().find(|arrow| arrow.place.contains(finger))?;
            Some((row, arrow.leads_to.unwrap_or(self.first_shown[row as usize])))
        })
    }

    fn fate(
        &self,
        laid: Laid<C>,
        is_from_row: bool,
        finger: Point,
        offer: &Offer<C>,
        layout: &TrayLayout,
    ) -> Fate {
        let astray = if is_from_row { Fate::Leaves } else { Fate::GoesBack };
        let way_out =
            if is_from_row { Some(layout.bin) } else { layout.hand_place(offer, laid.card) };
        if way_out.is_some_and(|place| place.contains(finger)) {
            return astray;
        }
        let mut near: Vec<(Row, f32)> = (Row::BOTH.into_iter())
            .filter_map(|row| Some((row, layout.grid(row)?.area.distance(finger))))
            .filter(|&(_, distance)| distance <= SNAP)
            .collect();
        near.sort_by(|one, other| one.1.total_cmp(&other.1));
        let taker =
            near.iter().map(|&(row, _)| row).find(|&row| offer.takes(laid, row, &self.rows));
        match taker.and_then(|row| Some((row, self.window(row, offer, layout)?))) {
            Some((row, window)) => {
                let others = self.row(row).iter().filter(|other| other.id != laid.id).count();
                let cell = window.nearest(finger);
                Fate::Lands(Spot {
                    row,
                    index: cell.saturating_sub(self.cells_before(row)).min(others),
                })
            }
            None if near.is_empty() => astray,
            None => Fate::GoesBack,
        }
    }

    fn land(&mut self, drag: &Drag<C>, offer: &Offer<C>) -> Change {
        match drag.fate {
            Fate::Lands(spot) => {
                (self.aim, self.selected) = (spot.row, None);
                match drag.is_from_row {
                    true => self.shift(drag.laid.id, spot, offer),
                    false => self.insert(drag.laid, spot, offer),
                }
            }
            Fate::Leaves => self.remove(drag.laid.id).map_or(Change::Nothing, |_| Change::Removed),
            Fate::GoesBack => Change::Refused,
        }
    }
}
