//! Turns fingers into taps and drags.

use super::target::Grip;
use super::{DragStep, Frame, Point, Rect, Scene};
use crate::boundary::{Touch, TouchPhase};

/// A finger that moves less than this is holding still.
const SLOP: f32 = 8.0;
/// A finger may land, or let go, this far outside a target.
const REACH: f32 = 12.0;
/// Anything longer is a resting palm.
const LONGEST_TAP_MILLIS: u64 = 5_000;

/// A pointer that came down on a target. All others are ignored for as long as they last.
struct Press<A> {
    pointer: u64,
    target: String,
    place: Rect,
    frame: Frame,
    lane: Option<usize>,
    grip: Option<Grip<A>>,
    start: Point,
    start_millis: u64,
    may_tap: bool,
    is_dragging: bool,
}

impl<A> Press<A> {
    fn step(&self, step: DragStep) -> Option<A> {
        self.grip.as_ref().filter(|_| self.is_dragging).map(|grip| (grip.action)(step))
    }

    /// Only another seat's tray goes on working during a drag.
    fn is_disturbed_by(&self, other: &Self) -> bool {
        let lanes_differ = self.lane.zip(other.lane).is_some_and(|(own, other)| own != other);
        other.is_dragging && other.pointer != self.pointer && !lanes_differ
    }
}

pub(crate) struct Pointers<A> {
    presses: Vec<Press<A>>,
}

impl<A: Clone> Pointers<A> {
    pub(crate) fn new() -> Self {
        Self { presses: Vec::new() }
    }

    /// The ids of the targets that are being pressed like buttons.
    pub(crate) fn pressed(&self) -> impl Iterator<Item = &str> {
        let pressing = self.presses.iter().filter(|press| press.may_tap && !press.is_dragging);
        pressing.map(|press| press.target.as_str())
    }

    pub(crate) fn cancel_all(&mut self) -> Vec<A> {
        self.presses.drain(..).filter_map(|press| press.step(DragStep::Cancel)).collect()
    }

    /// What the touch does. While `ignores_taps`, a new press can only drag.
    pub(crate) fn touch(&mut self, touch: Touch, scene: &Scene<A>, ignores_taps: bool) -> Vec<A> {
        let at = Point::new(touch.x, touch.y);
        let index = self.presses.iter().position(|press| press.pointer == touch.pointer);
        let phase =
            if at.x.is_finite() && at.y.is_finite() { touch.phase } else { TouchPhase::Cancelled };
        match (phase, index) {
            (TouchPhase::Down, _) => {
                // The same pointer again means that its last lifting was never reported.
                let lost =
                    index.and_then(|index| self.presses.remove(index).step(DragStep::Cancel));
                lost.into_iter().chain(self.down(touch, at, scene, ignores_taps)).collect()
            }
            (TouchPhase::Moved, Some(index)) => self.moved(index, at).into_iter().collect(),
            (TouchPhase::Up, Some(index)) => self.up(index, touch, at, scene),
            (TouchPhase::Cancelled, Some(index)) => {
                self.presses.remove(index).step(DragStep::Cancel).into_iter().collect()
            }
            (_, None) => Vec::new(),
        }
    }

    fn down(&mut self, touch: Touch, at: Point, scene: &Scene<A>, ignores_taps: bool) -> Option<A> {
        let touchable = scene.targets.iter().rev().filter(|target| target.takes_touches);
        let (target, _) = touchable
            .map(|target| (target, target.outline.place.distance(at)))
            .filter(|&(_, distance)| distance <= REACH)
            .min_by(|one, other| one.1.total_cmp(&other.1))?;
        let mut press = Press {
            pointer: touch.pointer,
            target: target.outline.id.clone(),
            place: target.outline.place,
            frame: target.frame,
            lane: target.lane,
            grip: target.grip.clone(),
            start: at,
            start_millis: touch.millis,
            may_tap: target.tap.is_some() && !ignores_taps,
            is_dragging: false,
        };
        if self.presses.iter().any(|other| press.is_disturbed_by(other)) {
            return None;
        }
        press.is_dragging =
            press.grip.as_ref().is_some_and(|grip| grip.is_immediate && !ignores_taps);
        let started = press.step(DragStep::Start(press.frame.local(at)));
        self.presses.push(press);
        started
    }

    fn moved(&mut self, index: usize, at: Point) -> Option<A> {
        let press = &mut self.presses[index];
        let local = press.frame.local(at);
        // Small fingers wobble, so it stays a tap for as long as it stays on its target.
        let reach = if press.grip.is_some() { 0.0 } else { REACH };
        let has_moved = press.start.distance(at) > SLOP;
        press.may_tap &= !has_moved || press.place.distance(at) <= reach;
        if press.is_dragging {
            return press.step(DragStep::Move(local));
        }
        if press.grip.is_none() || !has_moved {
            return None;
        }
        press.is_dragging = true;
        let (started, dragger) = (press.step(DragStep::Start(local)), self.presses.remove(index));
        self.presses.retain(|other| !other.is_disturbed_by(&dragger));
        self.presses.push(dragger);
        started
    }

    fn up(&mut self, index: usize, touch: Touch, at: Point, scene: &Scene<A>) -> Vec<A> {
        let press = self.presses.remove(index);
        let is_tap = press.may_tap
            && press.place.distance(at) <= REACH + SLOP
            && touch.millis.saturating_sub(press.start_millis) <= LONGEST_TAP_MILLIS;
        if is_tap {
            press.step(DragStep::Cancel).into_iter().chain(scene.action(&press.target)).collect()
        } else {
            press.step(DragStep::Drop(press.frame.local(at))).into_iter().collect()
        }
    }
}
