//! The stage: a screen describes a [`Scene`], and this draws it, eases it and hit-tests it.

mod demo;
pub(crate) mod ease;
mod focus;
mod geometry;
mod narrator;
mod pointers;
mod popup;
mod presenter;
mod prop;
mod scene;
mod target;

pub(crate) use demo::Demo;
pub(crate) use focus::Focus;
pub(crate) use geometry::{Frame, Point, Rect};
pub(crate) use narrator::Narrator;
pub(crate) use pointers::Pointers;
pub(crate) use popup::{Choice, Popup};
pub(crate) use presenter::Presenter;
pub(crate) use prop::{Layer, Prop};
pub(crate) use scene::Scene;
pub(crate) use target::DragStep;

/// No control is smaller, in dp.
pub(crate) const SMALLEST_CONTROL: f32 = 48.0;
