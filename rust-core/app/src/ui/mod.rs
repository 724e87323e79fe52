//! Describing what is on the screen, as a page or a stage, with no knowledge of any game.

mod animals;
mod digits;
mod geometry;
mod nesting;
mod page;
mod pictures;
mod portrait;
mod scenery;
mod stage;
mod view;
mod view_context;

pub(crate) use animals::{Animal, Species, VOICE_PICTURES};
pub(crate) use digits::digits_in;
pub(crate) use geometry::{Point, Rect, SMALLEST_CONTROL, SeatFrame};
pub(crate) use nesting::{nested_color, nested_height};
pub(crate) use page::{Control, DIGITS, Entry, Form, Image, Pager, PictureRow, add_number};
pub(crate) use portrait::{Portrait, Stand};
pub(crate) use scenery::{Scenery, Story};
pub(crate) use stage::{
    Choice, DragStep, Focus, Layer, Narrator, Need, Pointable, Pointers, PointingHand, Popup,
    Presenter, Prop, Scene, caption_size, ease,
};
pub(crate) use view::View;
pub(crate) use view_context::{Notice, ViewContext};
