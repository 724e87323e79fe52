//! Building boards, and collecting them into packs.

use pawgram_saves::Place;

use crate::context::Context;
use crate::screen::Hosted;

#[derive(Clone)]
pub(crate) enum Route {
    /// A child's own boards, outside the gate.
    Play,
    /// Behind the gate: the levels of a pack that was made here. `None` starts a new one.
    Pack { id: Option<String> },
}

impl Route {
    pub(crate) fn place(&self) -> Place {
        Place::Home
    }

    pub(crate) fn screen(self, _cx: &mut Context) -> Option<Box<dyn Hosted>> {
        None
    }
}

pub(crate) fn resume(_cx: &Context) -> crate::route::Route {
    crate::route::Route::Home
}

pub(crate) fn set_aside(_cx: &Context) {}
