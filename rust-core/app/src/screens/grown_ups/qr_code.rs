//! A QR code, or a set of them.

use std::sync::Arc;

use pawgram_words::msg;

use crate::state::{Context, Controller, File, Poster, Route, Way, Ways};
use crate::ui::{Control, Form, View, ViewContext};

pub(crate) struct CodePage {
    poster: Arc<Poster>,
    back: Route,
    shown: usize,
    ways: Ways,
}

#[derive(Clone)]
pub(crate) enum Action {
    Next,
    Go(Route),
    Share(Way),
    Back,
}

impl CodePage {
    pub(crate) fn new(poster: Arc<Poster>, back: Route) -> Self {
        let ways = poster.link.as_ref().map(|link| {
            let mut ways =
                Ways::of_file(Ok(File::pawgram(&poster.title, format!("{link}\n").into_bytes())));
            ways.link("share-link", msg::way_link(), Ok(link.clone()));
            ways
        });
        Self { poster, back, shown: 0, ways: ways.unwrap_or_default() }
    }
}

impl Controller for CodePage {
    type Action = Action;

    fn view(&self, cx: &ViewContext) -> View<Action> {
        let mut form = Form::with_notices("code", self.poster.title.as_str(), Action::Back, cx);
        if let Some(here) = &self.poster.here {
            let go = Action::Go(Route::Teaching(here.route.clone()));
            let button = Control::new("play-here", msg::play_lesson_here(), go);
            if here.is_only_tablet {
                form.buttons("without-code", vec![button.primary()]);
                form.paragraph("or-code", msg::or_scan_on_another());
            } else {
                form.footer(button);
            }
        }
        self.poster.add_to(&mut form, self.shown, Action::Next, cx);
        if let Some((name, route)) = self.poster.next.clone() {
            let onward = Control::new("onward", name, Action::Go(Route::Teaching(route)));
            // The code fills a wide window, but its title bar has room.
            match cx.safe_area().width / cx.window.font_scale >= 600.0 {
                true => form.trailing(onward),
                false => form.buttons("next-step", vec![onward]),
            }
        }
        self.ways.add_to(&mut form, Action::Share);
        form.finish()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Next => self.shown += 1,
            Action::Go(route) => cx.go(route),
            Action::Share(way) => way.take(self.back.clone(), cx),
            Action::Back => self.back(cx),
        }
    }

    fn back(&mut self, cx: &mut Context) {
        cx.go(self.back.clone());
    }
}
