//! The coloured band behind each bracket, and what is written on its opening card.

use pawgram_art::{Art, palette};

use super::card::{PlayingCard, pairs};
use super::grid::VisibleCells;
use super::rows::Laid;
use crate::ui::{Layer, Rect, Scene, nested_color, nested_height};

/// What a bracket shows while it runs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sign {
    /// Passes, counting this one.
    Left(u8),
    Answer(bool),
}

/// `cells` is what lies in each. Returns the share of its cell that each card has.
pub(super) fn draw_bands<C: PlayingCard, A: Clone>(
    cells: &[Option<Laid<C>>],
    visible: &VisibleCells,
    scene: &mut Scene<A>,
) -> Vec<f32> {
    let pairs = pairs(cells.iter().map(|cell| cell.map(|laid| laid.card)));
    let depth = |cell: usize| {
        pairs.iter().filter(|&&(first, last)| first < cell && cell < last).count().min(3)
    };
    for &(first, last) in &pairs {
        let Some((id, (color, _))) =
            cells[first].and_then(|laid| Some((laid.id, laid.card.bracket()?)))
        else {
            continue;
        };
        let places: Vec<Rect> =
            (first..=last).filter_map(|cell| visible.place(cell).ok()).collect();
        for (line, places) in places.chunk_by(|one, other| one.y == other.y).enumerate() {
            let (from, to, depth) = (places[0], places[places.len() - 1], depth(first));
            let height = from.shorter_side() * nested_height(depth);
            let band = Rect::around(
                from.centre().towards(to.centre(), 0.5),
                to.right() - from.x - 1.0,
                height,
            );
            let level = 2 * depth as i32 - 5;
            scene
                .plate(("band-edge", id, line), Layer::Slot, palette::INK, height * 0.24, band)
                .raised(level)
                .glides();
            scene
                .plate(
                    ("band", id, line),
                    Layer::Slot,
                    nested_color(color, depth),
                    height * 0.22,
                    band.inset(1.0),
                )
                .raised(level + 1)
                .glides();
        }
    }
    (0..cells.len()).map(|cell| nested_height(depth(cell))).collect()
}

/// The count, or what is left of it, and how a test came out.
pub(super) fn draw_sign<C: PlayingCard, A: Clone>(
    key: impl std::hash::Hash + Copy,
    card: C,
    sign: Option<Sign>,
    place: Rect,
    layer: Layer,
    scene: &mut Scene<A>,
) {
    let count = match sign {
        Some(Sign::Left(left)) => Some(left),
        _ => card.count(),
    };
    if let Some(count) = count {
        let disc = Rect::square(place.at(0.5, 0.42), place.width * 0.5);
        scene
            .text(("count", key), layer, count.to_string(), place.width * 0.4, disc)
            .raised(1)
            .glides();
    }
    if let Some(Sign::Answer(is_yes)) = sign {
        let (art, corner) = (
            if is_yes { Art::BadgeYes } else { Art::BadgeNo },
            Rect::square(place.at(0.8, 0.1), place.width * 0.8),
        );
        scene.picture(("answer", key), Layer::Lifted, art, corner).pops();
    }
}
