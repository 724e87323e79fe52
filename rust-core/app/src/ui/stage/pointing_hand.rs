//! The hand that shows a tap or a drag.

use pawgram_art::Art;
use pawgram_words::msg;

use super::ease;
use super::prop::Layer;
use super::scene::Scene;
use crate::ui::geometry::{Point, Rect};
use crate::ui::view_context::ViewContext;

/// Then it rests, pointing, so that the screen can be still.
const ROUNDS: f32 = 2.0;
const HAND: f32 = 64.0;
/// Its nodes are small, so that they do not hide what it points at from a screen reader.
const NODE: f32 = 8.0;
/// From what it points at to the middle of its picture. The fingertip is a little off the centre.
const REACH: Point = Point::new(19.6, 32.9);
/// From what it points at to its fingertip, thumb, cuff and knuckles.
const OUTLINE: [Point; 5] = [
    Point::new(10.0, 3.0),
    Point::new(-7.0, 33.0),
    Point::new(8.0, 64.0),
    Point::new(40.0, 64.0),
    Point::new(42.0, 28.0),
];

/// A target that the hand can point at. Its scene gives it the id that it has here.
pub(crate) trait Pointable {
    fn id(&self) -> String;
}

/// It aims at targets by their ids, so it works in any layout.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PointingHand {
    from: String,
    /// Where to, and the card that is carried.
    drag: Option<(Rect, Art)>,
    /// What marks the end of a drag.
    goal: Option<Art>,
    /// It is pale, so that the carried card is not taken for one that has been laid.
    card_opacity: f32,
}

impl PointingHand {
    pub(crate) const ROUND_MILLIS: f32 = 1_900.0;
    /// How long the hand moves for.
    pub(crate) const MILLIS: f32 = Self::ROUND_MILLIS * ROUNDS;

    pub(crate) fn tap(target: &impl Pointable) -> Self {
        Self { from: target.id(), drag: None, goal: Some(Art::CardGlow), card_opacity: 0.55 }
    }

    /// `to` is in the frame of the target.
    pub(crate) fn drag(from: &impl Pointable, to: Rect, card: Art) -> Self {
        Self { drag: Some((to, card)), ..Self::tap(from) }
    }

    pub(crate) fn towards(self, goal: Option<Art>) -> Self {
        Self { goal, ..self }
    }

    /// For a drag that ends on another card, which would show through.
    pub(crate) fn covering(self) -> Self {
        Self { card_opacity: 1.0, ..self }
    }

    /// As it looks `millis` after it began. Nothing is shown if its target is gone.
    pub(crate) fn draw<A: Clone>(&self, scene: &mut Scene<A>, millis: f32, cx: &ViewContext) {
        let Some(target) = scene.find(&self.from) else { return };
        let (frame, from) = (target.frame, target.outline.place);
        let Some(what) = target.outline.whole_label() else { return };
        let time = if millis < Self::MILLIS { (millis / Self::ROUND_MILLIS).fract() } else { 0.0 };

        let (mut tip, mut pressure) = (from.centre(), ease::arc(ease::between(time, 0.15, 0.5)));
        let mut opacity = 1.0;
        let drag = self.drag.map(|(to, card)| (frame.place_rect(to), card));
        if let Some((to, card)) = drag {
            tip = tip.towards(to.centre(), ease::smooth(ease::between(time, 0.2, 0.7)));
            pressure = ease::between(time, 0.05, 0.15) - ease::between(time, 0.72, 0.8);
            opacity = 1.0 - ease::between(time, 0.85, 1.0);
            let carried = ease::between(time, 0.1, 0.2) * opacity * self.card_opacity;
            let place = Rect::square(tip, to.width);
            scene
                .picture("demo-card", Layer::Pointer, card, place)
                .turned(frame.degrees())
                .faded(carried);
            if let Some(goal) = self.goal {
                scene
                    .picture("demo-goal", Layer::Pointer, goal, to.scaled(1.1))
                    .raised(-1)
                    .turned(frame.degrees());
            }
            scene.target("hand-to", msg::hand_to(), Rect::square(to.centre(), NODE));
        }
        let ends = [from.centre(), drag.map_or(from, |(to, _)| to).centre()];
        let degrees =
            lean(frame.degrees(), ends, cx.safe_area(), [&scene.kept_clear, &scene.better_clear]);
        let centre = tip + REACH.turned(degrees);
        scene
            .picture("demo-hand", Layer::Pointer, Art::BadgePointer, Rect::square(centre, HAND))
            .raised(1)
            .turned(degrees)
            .scaled(1.0 - 0.15 * pressure)
            .faded(opacity);

        let label = msg::hand_at(what);
        scene.target("hand-at", label, Rect::square(from.centre(), NODE));
    }
}

/// The angle nearest to `upright` at which the hand stays in `room` from one end of its way to the
/// other and, if it can, rests clear of both lists of places, or else of the first.
fn lean(upright: f32, ends: [Point; 2], room: Rect, [first, second]: [&[Rect]; 2]) -> f32 {
    let fits = |&degrees: &f32| {
        let outline = OUTLINE.map(|corner| corner.turned(degrees));
        ends.iter().all(|&end| outline.iter().all(|&corner| room.contains(end + corner)))
    };
    let leans = (0..=12).flat_map(|step| [-15.0, 15.0].map(|way| way * step as f32));
    let fitting = leans.map(|lean| upright + lean).filter(fits);
    let is_clear = |places: &[Rect], degrees: f32| {
        places.iter().all(|place| place.distance(ends[0] + REACH.turned(degrees)) >= HAND / 2.0)
    };
    let mut clear = fitting.clone().filter(|&degrees| is_clear(first, degrees));
    let best = clear.clone().find(|&degrees| is_clear(second, degrees));
    best.or(clear.next()).or(fitting.clone().next()).unwrap_or(upright)
}
