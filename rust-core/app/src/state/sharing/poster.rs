//! A QR code, drawn, with the words that go round it.

use std::sync::Arc;

use pawgram_art::{Drawing, palette};
use pawgram_classroom::ClassCode;
use pawgram_packs::limits::LARGE_CODE_BYTES;
use pawgram_packs::share::{Code, code_set};
use pawgram_words::{Message, msg};

use crate::state::school::TeachingRoute;
use crate::ui::{Control, Form, Rect, ViewContext};

/// The height of a page's title bar and margins, and of a line or two below the code.
const TITLE_ROOM: f32 = 130.0;

pub(crate) struct Poster {
    /// One, or a set.
    drawings: Vec<Arc<Drawing>>,
    pub(crate) title: String,
    note: Option<Message>,
    /// What it holds, if that is also offered as a file and a link.
    pub(crate) link: Option<String>,
    /// The page that is wanted once the code has been scanned, with its name.
    pub(crate) next: Option<(Message, TeachingRoute)>,
    pub(crate) here: Option<PlayHere>,
}

/// The way into a lesson on the device that shows its code.
pub(crate) struct PlayHere {
    pub(crate) route: TeachingRoute,
    /// A class's only tablet may well be this one, so it comes before the code.
    pub(crate) is_only_tablet: bool,
}

impl Poster {
    pub(crate) fn new(code: &Code, title: String, note: Option<Message>) -> Arc<Self> {
        Arc::new(Self {
            drawings: vec![Arc::new(draw(code))],
            title,
            note,
            link: None,
            next: None,
            here: None,
        })
    }

    pub(crate) fn of_link(
        link: &str,
        title: String,
        note: Option<Message>,
    ) -> Result<Arc<Self>, Message> {
        let codes = code_set(link, LARGE_CODE_BYTES).map_err(|error| error.message())?;
        Ok(Arc::new(Self {
            drawings: codes.iter().map(draw).map(Arc::new).collect(),
            title,
            note,
            link: None,
            next: None,
            here: None,
        }))
    }

    pub(crate) fn of_class(
        code: &ClassCode,
        title: String,
        note: Message,
        next: Option<(Message, TeachingRoute)>,
    ) -> Result<Self, Message> {
        let drawings = code.codes()?.iter().map(draw).map(Arc::new).collect();

        Ok(Self { drawings, title, note: Some(note), link: Some(code.link()), next, here: None })
    }

    /// As large as the window allows. `shown` counts round a set, and `next` moves it on.
    pub(crate) fn add_to<A>(
        &self,
        form: &mut Form<'_, A>,
        shown: usize,
        next: A,
        cx: &ViewContext,
    ) {
        let (count, index) = (self.drawings.len(), shown % self.drawings.len());
        let mut height = cx.safe_area().height - TITLE_ROOM * cx.scale();
        if count > 1 {
            let label = msg::next_code().count(count).number(index + 1);
            form.footer(Control::new("next-code", label, next).primary());
            height -= 64.0;
        }
        let beside =
            self.here.as_ref().map_or(0.0, |here| if here.is_only_tablet { 120.0 } else { 56.0 });
        height -= (beside + 64.0 * form.news_count() as f32) * cx.window.font_scale;
        form.centre();
        form.pixel_grid(
            "code",
            &self.drawings[index],
            height.max(TITLE_ROOM),
            msg::code_of(self.title.as_str()),
        );
        if let Some(note) = &self.note {
            form.paragraph("note", note.clone());
        }
    }
}

/// A block for each run of dark modules in a row.
fn draw(code: &Code) -> Drawing {
    let side = (code.side() + 2 * Code::MARGIN) as f32;
    let mut drawing = Drawing::new(side, side);
    drawing.fill(palette::WHITE, Rect::new(0.0, 0.0, side, side));
    for row in 0..code.side() {
        let mut run = 0;
        for column in 0..=code.side() {
            if code.is_dark(column, row) {
                run += 1;
            } else if run > 0 {
                let (left, top) = (column - run + Code::MARGIN, row + Code::MARGIN);
                drawing.fill(palette::BLACK, Rect::new(left as f32, top as f32, run as f32, 1.0));
                run = 0;
            }
        }
    }
    drawing
}
