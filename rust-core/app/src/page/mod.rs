//! Describing a page in the small vocabulary that both shells render.

mod form;
mod parts;

use std::collections::HashMap;
use std::sync::Arc;

pub(crate) use form::Form;
pub(crate) use parts::{Control, Entry, Image};

use crate::art::Drawing;
use crate::boundary::Page;

pub(crate) struct FinishedPage<A> {
    pub(crate) page: Page,
    /// By picture id.
    pub(crate) drawings: HashMap<u32, Arc<Drawing>>,
    actions: HashMap<String, A>,
}

impl<A: Clone> FinishedPage<A> {
    pub(crate) fn action(&self, id: &str) -> Option<A> {
        self.actions.get(id).cloned()
    }
}
