//! The plain data that crosses to and from the shells. Lengths are in dp, from the top left.

mod input;
mod outside;
mod page;
mod picture;
mod stage;
mod update;

pub(crate) use input::KeyboardKey;
pub use input::{Event, Insets, Key, Touch, TouchPhase, Window};
pub use outside::{Delivery, DownloadFailure, Errand, largest_file};
pub use page::{
    Alternative, Button, DataCell, DataTable, Dialog, Figure, Item, ItemPair, Keyboard, Page,
    Palette, Tile,
};
pub use picture::{Bitmap, Picture};
pub use stage::{Look, Node, NodeAction, NodeRun, Sprite, Stage};
pub use update::{CoreError, Effect, Screen, Update};
