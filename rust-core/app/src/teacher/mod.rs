//! The grown-ups' pages for packs, class results and backups.

use crate::context::Context;
use crate::screen::Hosted;

#[derive(Clone)]
pub(crate) enum Route {
    Packs,
    /// One stored pack: sharing it, and removing it.
    Pack {
        id: String,
    },
}

impl Route {
    pub(crate) fn screen(self, _cx: &mut Context) -> Option<Box<dyn Hosted>> {
        None
    }
}

pub(crate) fn resume(_cx: &Context) -> crate::route::Route {
    crate::route::Route::Home
}
