//! The stage: a screen describes a `Scene`, and this draws it, eases it and hit-tests it.

mod captions;
pub(crate) mod ease;
mod focus;
mod narrator;
mod pointers;
mod pointing_hand;
mod popup;
mod presenter;
mod prop;
mod scene;
mod target;

pub(crate) use captions::caption_size;
pub(crate) use focus::Focus;
pub(crate) use narrator::Narrator;
pub(crate) use pointers::Pointers;
pub(crate) use pointing_hand::{Pointable, PointingHand};
pub(crate) use popup::{Choice, Popup};
pub(crate) use presenter::Presenter;
pub(crate) use prop::{Layer, Prop};
pub(crate) use scene::Scene;
pub(crate) use target::{DragStep, Need};
