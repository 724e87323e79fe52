//! Asking the system for a file or a photo.

use pawgram_art::Art;
use pawgram_words::msg;

use super::source::ImportSource;
use crate::boundary::{Delivery, Errand};
use crate::state::context::Context;
use crate::state::route::Route;
use crate::state::school::routes::LessonRoute;
use crate::ui::{Entry, Form, Notice};

/// Enough for a code that is photographed from across a room.
const PHOTO_PIXELS: u32 = 2_800;

#[derive(Clone, Copy)]
pub(crate) enum Picker {
    File,
    Camera,
    Photos,
}

impl Picker {
    pub(crate) fn add_all_to<A>(form: &mut Form<'_, A>, action: impl Fn(Self) -> A) {
        let pickers = [
            ("scan", msg::scan_camera(), Art::ChoiceQr, Self::Camera),
            ("scan-photo", msg::scan_photo(), Art::ChoiceQr, Self::Photos),
            ("import-file", msg::import_file(), Art::ChoiceFile, Self::File),
        ];
        for (id, title, art, picker) in pickers {
            form.entry(Entry::new(id, title).picture(art).on_tap(action(picker)));
        }
    }

    pub(crate) fn open(self, cx: &mut Context) {
        cx.clear_notices();
        let photo = |from_camera| Errand::PickPhoto { from_camera, longest_side: PHOTO_PIXELS };
        cx.run(match self {
            Self::File => Errand::PickFile,
            Self::Camera => photo(true),
            Self::Photos => photo(false),
        });
    }

    /// Opens what was picked on the page `from`. Gives back any other delivery.
    pub(crate) fn answered(delivery: Delivery, from: Route, cx: &mut Context) -> Option<Delivery> {
        ImportSource::of(delivery).map(|source| cx.go(from.opening(source))).err()
    }

    /// Reads a photo with no gate, for a class's codes alone. Gives back any other delivery.
    pub(crate) fn scanned_by_child(delivery: Delivery, cx: &mut Context) -> Option<Delivery> {
        match delivery {
            Delivery::Photo { .. } => ImportSource::of(delivery)
                .map(|it| cx.go(Route::Lesson(LessonRoute::Read(it))))
                .err(),
            Delivery::Failed => {
                cx.notify(Notice::Problem(msg::errand_failed()));
                None
            }
            other => Some(other),
        }
    }
}
