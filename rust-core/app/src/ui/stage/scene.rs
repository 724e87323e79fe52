use std::hash::{BuildHasher, Hash};
use std::sync::Arc;

use pawgram_art::{Art, palette};
use pawgram_words::{Argument, Message};
use rustc_hash::FxBuildHasher;

use super::prop::{Layer, Placement, Prop};
use super::target::{Need, Target};
use crate::boundary::Look;
use crate::ui::geometry::{Point, Rect, SeatFrame};
use crate::ui::view_context::ViewContext;

/// Everything on the stage at one moment. One geometry serves drawing, touches and screen readers.
///
/// A prop's `key` is any value that names it from one scene to the next.
pub(crate) struct Scene<A> {
    pub(crate) title: String,
    /// When this changes, taps are ignored for a moment, since new things lie under the fingers.
    pub(crate) moment: u64,
    pub(super) props: Vec<Prop>,
    pub(super) targets: Vec<Target<A>>,
    /// What the teaching hand must not cover.
    pub(super) kept_clear: Vec<Rect>,
    /// What it keeps off too, if there is room.
    pub(super) better_clear: Vec<Rect>,
    frame: SeatFrame,
    lane: Option<usize>,
    id_prefix: String,
    /// Named in each label, where several trays are in view.
    owner: Option<Arc<Argument>>,
    density: f32,
    font_scale: f32,
    high_contrast: bool,
}

impl<A: Clone> Scene<A> {
    pub(crate) fn new(title: String, backdrop: Art, cx: &ViewContext) -> Self {
        let mut scene = Self {
            title,
            moment: 0,
            // Enough for the busiest stage, which is built anew on every frame.
            props: Vec::with_capacity(320),
            targets: Vec::with_capacity(256),
            kept_clear: Vec::new(),
            better_clear: Vec::new(),
            frame: SeatFrame::default(),
            lane: None,
            id_prefix: String::new(),
            owner: None,
            density: cx.window.density,
            font_scale: cx.window.font_scale,
            high_contrast: cx.high_contrast(),
        };
        let whole = cx.whole_window();
        if scene.high_contrast {
            scene.plate("backdrop", Layer::Backdrop, palette::WHITE, 0.0, whole);
        } else {
            let cover = Rect::square(whole.centre(), whole.width.max(whole.height));
            scene.picture("backdrop", Layer::Backdrop, backdrop, cover);
        }
        scene
    }

    pub(crate) fn is_high_contrast(&self) -> bool {
        self.high_contrast
    }

    pub(crate) fn mark_moment(&mut self, what: impl Hash) {
        self.moment = FxBuildHasher.hash_one((self.moment, what));
    }

    pub(crate) fn keep_clear(&mut self, place: Rect) {
        self.kept_clear.push(self.on_stage(place));
    }

    pub(crate) fn keep_clear_if_room(&mut self, place: Rect) {
        self.better_clear.push(self.on_stage(place));
    }

    /// Whether a disc in this place would hide nothing that is better kept clear.
    pub(crate) fn is_clear(&self, place: Rect) -> bool {
        self.better_clear.iter().all(|other| other.distance(place.centre()) >= place.width / 2.0)
    }

    /// Draws one seat's things in its own frame. `id_prefix` keeps several seats' ids apart.
    pub(crate) fn within(
        &mut self,
        frame: SeatFrame,
        seat: usize,
        id_prefix: &str,
        draw: impl FnOnce(&mut Self),
    ) {
        (self.frame, self.lane, self.id_prefix) = (frame, Some(seat), id_prefix.to_owned());
        draw(self);
        (self.frame, self.lane, self.id_prefix) = (SeatFrame::default(), None, String::new());
        self.owner = None;
    }

    /// Draws what belongs to no tray, but faces one side of the table.
    pub(crate) fn turned_to(&mut self, frame: SeatFrame, draw: impl FnOnce(&mut Self)) {
        self.frame = frame;
        draw(self);
        self.frame = SeatFrame::default();
    }

    /// Until the end of [`Scene::within`], each label says whose thing it is.
    pub(crate) fn name_owner(&mut self, owner: Argument) {
        self.owner = Some(Arc::new(owner));
    }

    /// Where a place in the present frame is on the stage.
    pub(crate) fn on_stage(&self, place: Rect) -> Rect {
        self.frame.place_rect(place)
    }

    pub(crate) fn picture(
        &mut self,
        key: impl Hash,
        layer: Layer,
        art: Art,
        place: Rect,
    ) -> &mut Prop {
        let picture = art.raster(place.width, place.height, self.density).into();
        self.prop(key, layer, Look::Image { picture }, place)
    }

    pub(crate) fn plate(
        &mut self,
        key: impl Hash,
        layer: Layer,
        color: u32,
        corner: f32,
        place: Rect,
    ) -> &mut Prop {
        let color = match color {
            palette::INK if self.high_contrast => palette::BLACK,
            palette::CREAM if self.high_contrast => palette::WHITE,
            color => color,
        };
        self.prop(key, layer, Look::Plate { color, corner }, place)
    }

    /// A cream plate with a coloured rim inside an ink outline.
    pub(crate) fn panel(
        &mut self,
        key: impl Hash + Copy,
        layer: Layer,
        rim: u32,
        corner: f32,
        place: Rect,
    ) {
        for (level, color, inset) in
            [(-4, palette::INK, 0.0), (-3, rim, 1.5), (-2, palette::CREAM, 4.5)]
        {
            self.plate((key, level), layer, color, corner - inset, place.inset(inset))
                .raised(level);
        }
    }

    /// A round plate with a thin dark rim, for a number.
    pub(crate) fn disc(
        &mut self,
        key: impl Hash + Copy,
        (layer, level): (Layer, i32),
        color: u32,
        place: Rect,
    ) {
        self.plate((key, "rim"), layer, palette::INK, place.width, place).raised(level - 1);
        self.plate((key, "disc"), layer, color, place.width, place.inset(1.5)).raised(level);
    }

    /// Dark text, for a light plate or picture. `size` grows with the reader's font scale.
    pub(crate) fn text(
        &mut self,
        key: impl Hash,
        layer: Layer,
        text: String,
        size: f32,
        place: Rect,
    ) -> &mut Prop {
        let color = if self.high_contrast { palette::BLACK } else { palette::INK };
        let look = Look::Label { text, size: size * self.font_scale, color };
        self.prop(key, layer, look, place).raised(2)
    }

    pub(crate) fn target(&mut self, id: &str, label: Message, place: Rect) -> &mut Target<A> {
        self.add_target(id, Some(label), place)
    }

    /// An area for fingers alone, such as the board.
    pub(crate) fn surface(&mut self, id: &str, place: Rect) -> &mut Target<A> {
        self.add_target(id, None, place)
    }

    /// A picture that shrinks under the finger. With no action it is dimmed.
    pub(crate) fn button(
        &mut self,
        id: &str,
        art: Art,
        label: Message,
        place: Rect,
        action: Option<A>,
    ) -> &mut Target<A> {
        let opacity = if action.is_some() { 1.0 } else { 0.35 };
        self.button_picture(id, Layer::Control, art, place).faded(opacity);
        self.target(id, label, place).on_tap(action)
    }

    /// The picture that shrinks while the target `id` is pressed.
    pub(crate) fn button_picture(
        &mut self,
        id: &str,
        layer: Layer,
        art: Art,
        place: Rect,
    ) -> &mut Prop {
        let picture = art.raster(place.width, place.height, self.density).into();
        let key = FxBuildHasher.hash_one([&self.id_prefix, id].concat());
        self.add_prop(key, layer, Look::Image { picture }, place).glides()
    }

    /// Of all the trays, only this seat's answers to keys, and is read early.
    pub(crate) fn give_turn_to(&mut self, seat: usize) {
        for target in
            self.targets.iter_mut().filter(|target| target.lane.is_some_and(|lane| lane != seat))
        {
            target.shortcut = None;
            target.need =
                if target.need == Need::InRow { Need::WaitingInRow } else { Need::Waiting };
        }
    }

    /// Leaves what is needed least to fingers alone, until a screen reader has fewer than `limit`
    /// stops.
    pub(crate) fn shorten_reading(&mut self, limit: usize) {
        let mut stops = self.targets.iter().filter(|target| target.is_read()).count();
        for need in [Need::Spare, Need::WaitingInRow, Need::Waiting] {
            if stops < limit {
                return;
            }
            for target in self.targets.iter_mut().filter(|target| target.need == need) {
                stops -= usize::from(target.outline.label.take().is_some());
            }
        }
    }

    /// Puts all that has been drawn so far out of reach, and takes the teaching hand away.
    pub(crate) fn cover(&mut self) {
        self.targets.clear();
        self.props.retain(|prop| prop.order < Prop::lowest_order(Layer::Popup));
    }

    /// Takes away all the animals so far if `sheet` would cover a part of one, so that no nose is left showing.
    pub(crate) fn clear_animals_for(&mut self, sheet: Rect) {
        let orders = Prop::lowest_order(Layer::Animal)..Prop::lowest_order(Layer::Effect);
        let is_covered = |prop: &Prop| {
            orders.contains(&prop.order)
                && sheet.distance(prop.placement.centre) < prop.placement.extent.x * 0.35
        };
        if self.props.iter().any(is_covered) {
            self.props.retain(|prop| !orders.contains(&prop.order));
        }
    }

    pub(crate) fn show_pressed(&mut self, id: &str) {
        let key = FxBuildHasher.hash_one(id);
        for prop in self.props.iter_mut().filter(|prop| prop.key == key) {
            prop.scaled(0.9);
        }
    }

    /// What a screen reader or the Tab key stops at, in order.
    pub(super) fn stops(&self) -> Vec<&Target<A>> {
        let read = self.targets.iter().filter(|target| target.is_read());
        let (mut first, rest): (Vec<_>, Vec<_>) = read.partition(|it| it.need == Need::First);
        first.extend(rest);
        first
    }

    /// What the target, or the target's action, with this id does.
    pub(crate) fn action(&self, id: &str) -> Option<A> {
        if let Some(target) = self.find(id) {
            return target.tap.as_ref().or(target.excuse.as_ref()).cloned();
        }
        let (target, name) = id.rsplit_once('/')?;
        let target = self.find(target)?;
        let index = target.outline.actions.iter().position(|&(offered, _)| offered == name)?;
        target.actions.get(index).cloned()
    }

    pub(super) fn find(&self, id: &str) -> Option<&Target<A>> {
        self.targets.iter().find(|target| target.outline.id == id)
    }

    fn prop(&mut self, key: impl Hash, layer: Layer, look: Look, place: Rect) -> &mut Prop {
        self.add_prop(FxBuildHasher.hash_one((self.lane, key)), layer, look, place)
    }

    fn add_prop(&mut self, key: u64, layer: Layer, look: Look, place: Rect) -> &mut Prop {
        let placement = Placement {
            centre: self.frame.place(place.centre()),
            extent: Point::new(place.width, place.height),
            degrees: self.frame.degrees(),
            opacity: 1.0,
        };
        self.props.push_mut(Prop::new(key, layer, look, placement))
    }

    fn add_target(&mut self, id: &str, label: Option<Message>, place: Rect) -> &mut Target<A> {
        let mut whole_id = String::with_capacity(self.id_prefix.len() + id.len());
        whole_id.push_str(&self.id_prefix);
        whole_id.push_str(id);
        let (place, owner) = (self.frame.place_rect(place), self.owner.clone());
        self.targets.push_mut(Target::new(whole_id, place, label, owner, self.frame, self.lane))
    }
}

impl<A: 'static> Scene<A> {
    pub(crate) fn map<B: 'static>(self, wrap: fn(A) -> B) -> Scene<B> {
        Scene {
            title: self.title,
            moment: self.moment,
            props: self.props,
            targets: self.targets.into_iter().map(|target| target.map(wrap)).collect(),
            kept_clear: self.kept_clear,
            better_clear: self.better_clear,
            frame: self.frame,
            lane: self.lane,
            id_prefix: self.id_prefix,
            owner: self.owner,
            density: self.density,
            font_scale: self.font_scale,
            high_contrast: self.high_contrast,
        }
    }
}
