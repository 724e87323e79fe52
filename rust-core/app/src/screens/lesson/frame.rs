//! What every first page of a lesson has: the camera, the gate, and any news.

use pawgram_art::Art;
use pawgram_words::{Argument, Message, msg};

use crate::state::{Context, Picker, Route, gate, teacher};
use crate::ui::{Control, Form, ViewContext};

pub(super) struct Frame {
    warning: Option<Message>,
    pub(super) has_codes_to_scan: bool,
}

#[derive(Clone)]
pub(crate) enum Exit {
    Go(Route),
    Scan,
}

impl Exit {
    pub(super) fn take(self, cx: &mut Context) {
        match self {
            Self::Go(route) => cx.go(route),
            Self::Scan => Picker::Camera.open(cx),
        }
    }
}

impl Frame {
    /// Says `greeting`, unless there is news to say.
    pub(super) fn new(greeting: Message, cx: &mut Context) -> Self {
        cx.call_out(cx.notices.first().map_or(greeting, |notice| notice.message().clone()));
        Self {
            warning: gate::warning(cx),
            has_codes_to_scan: teacher::class_with_only_this_tablet(cx).is_none(),
        }
    }

    pub(super) fn form<'a, A>(
        &self,
        id: &str,
        title: impl Into<Argument>,
        action: fn(Exit) -> A,
        cx: &'a ViewContext,
    ) -> Form<'a, A> {
        let mut form = Form::new(id, title, Art::BackdropMeadow, cx);
        form.centre();
        if self.has_codes_to_scan {
            let scan = Control::new("scan-lesson", msg::scan_lesson(), action(Exit::Scan));
            form.trailing(in_bar(scan.picture(Art::ButtonCamera), cx));
        }
        let gate = action(Exit::Go(Route::gate(Route::GrownUps, Route::Home)));
        let gate = Control::new("grown-ups", msg::grown_ups(), gate);
        form.trailing(in_bar(gate.picture(Art::ButtonSettings), cx));
        form.notices(&cx.notices);
        if let Some(warning) = &self.warning {
            form.news("warning", warning.clone());
        }
        form
    }
}

/// With its words, if the bar has room for those of all its buttons.
pub(super) fn in_bar<A>(button: Control<A>, cx: &ViewContext) -> Control<A> {
    if cx.safe_area().width / cx.window.font_scale >= 900.0 { button.captioned() } else { button }
}
