//! Eases props from scene to scene, and tells the shell only what changed.

use rustc_hash::FxHashMap;

use super::prop::{Motion, Placement, Prop};
use super::scene::Scene;
use crate::boundary::{Sprite, Update};

/// A glide covers about two thirds of what is left in this time.
const GLIDE_MILLIS: f32 = 55.0;

struct Shown {
    id: u32,
    prop: Prop,
    placement: Placement,
    is_in_scene: bool,
    sent: Option<Sprite>,
}

#[derive(Default)]
pub(crate) struct Presenter {
    shown: FxHashMap<u64, Shown>,
    next_id: u32,
    has_presented: bool,
    is_gliding: bool,
}

impl Presenter {
    pub(crate) fn is_gliding(&self) -> bool {
        self.is_gliding
    }

    /// `millis` have passed since the last scene. The first scene is shown as it is.
    pub(crate) fn present<A>(
        &mut self,
        scene: &mut Scene<A>,
        millis: f32,
        reduced_motion: bool,
        update: &mut Update,
    ) {
        let snaps = reduced_motion || !self.has_presented;
        update.clears_sprites |= !self.has_presented;
        self.has_presented = true;
        self.take_in(std::mem::take(&mut scene.props));
        self.glide(millis, snaps, update);
    }

    /// Goes on towards the last scene. If it `snaps`, it gets there at once.
    pub(crate) fn glide(&mut self, millis: f32, snaps: bool, update: &mut Update) {
        let share = if snaps { 1.0 } else { 1.0 - (-millis / GLIDE_MILLIS).exp() };
        self.is_gliding = false;
        self.shown.retain(|_, shown| {
            let goal =
                if shown.is_in_scene { Some(shown.prop.placement) } else { shown.prop.offstage };
            shown.placement = match goal {
                Some(goal) if goal == shown.placement => goal,
                Some(goal) => shown.eased(goal, share),
                None => Placement { opacity: 0.0, ..shown.placement },
            };
            let is_gliding = goal.is_some_and(|goal| goal != shown.placement);
            self.is_gliding |= is_gliding;
            shown.report(update);
            shown.is_in_scene || is_gliding
        });
    }

    fn take_in(&mut self, props: Vec<Prop>) {
        self.shown.values_mut().for_each(|shown| shown.is_in_scene = false);
        for prop in props {
            if let Some(shown) = self.shown.get_mut(&prop.key) {
                debug_assert!(!shown.is_in_scene, "two props share a key: {prop:?}");
                (shown.prop, shown.is_in_scene) = (prop, true);
            } else {
                self.next_id = self.next_id.wrapping_add(1);
                let (id, placement) = (self.next_id, prop.offstage.unwrap_or(prop.placement));
                self.shown
                    .insert(prop.key, Shown { id, prop, placement, is_in_scene: true, sent: None });
            }
        }
    }
}

impl Shown {
    fn eased(&self, goal: Placement, share: f32) -> Placement {
        let now = self.placement;
        let keeps_up = self.prop.motion == Motion::Follow && self.is_in_scene;
        let next = Placement {
            centre: now.centre.towards(goal.centre, if keeps_up { 1.0 } else { share }),
            extent: now.extent.towards(goal.extent, share),
            degrees: now.degrees + (goal.degrees - now.degrees) * share,
            opacity: now.opacity + (goal.opacity - now.opacity) * share,
        };
        let has_arrived = next.centre.distance(goal.centre) < 0.3
            && next.extent.distance(goal.extent) < 0.3
            && (next.degrees - goal.degrees).abs() < 0.5
            && (next.opacity - goal.opacity).abs() < 0.02;
        if has_arrived || self.prop.motion == Motion::Direct { goal } else { next }
    }

    fn report(&mut self, update: &mut Update) {
        let Placement { centre, extent, degrees, opacity } = self.placement;
        if opacity <= 0.0 {
            update.removed_sprites.extend(self.sent.take().map(|sprite| sprite.id));
            return;
        }
        let sprite = Sprite {
            id: self.id,
            order: self.prop.order,
            look: self.prop.look.clone(),
            x: centre.x,
            y: centre.y,
            width: extent.x,
            height: extent.y,
            degrees,
            opacity,
        };
        if self.sent.as_ref() != Some(&sprite) {
            update.changed_sprites.push(sprite.clone());
            self.sent = Some(sprite);
        }
    }
}
