//! A file that is made in the background, and then offered for saving.

use super::file::File;
use crate::state::context::Context;
use crate::state::jobs::StoreJob;

#[derive(Default)]
pub(crate) struct Export(Option<StoreJob<File>>);

impl Export {
    pub(crate) fn of(making: StoreJob<File>, cx: &mut Context) -> Self {
        cx.clear_notices();
        Self(Some(making))
    }

    pub(crate) fn collect(&mut self, cx: &mut Context) {
        if let Some(file) = cx.answer_of(&mut self.0) {
            file.save(cx);
        }
    }
}
