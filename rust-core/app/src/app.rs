//! Passes what happens to the screen in view, and moves between screens.

use std::sync::Arc;

use pawgram_saves::Place;

use crate::boundary::{Event, Touch, Update, Window};
use crate::context::{Context, Services};
use crate::route::Route;
use crate::screen::Hosted;

/// A longer gap between frames is a stall, and the animation waits rather than skips.
const LONGEST_FRAME_MILLIS: u64 = 100;

pub(crate) struct App {
    cx: Context,
    /// Opened on first use, so that a save that panics does so where it can be recovered from.
    screen: Option<Box<dyn Hosted>>,
    last_frame: Option<u64>,
    recoveries: u32,
    /// The place whose save has been reloaded after a panic.
    suspect: Option<Place>,
}

impl App {
    pub(crate) fn new(services: Arc<Services>, seed: u64) -> Self {
        let cx = Context::new(services, seed);
        Self { cx, screen: None, last_frame: None, recoveries: 0, suspect: None }
    }

    pub(crate) fn configure(&mut self, window: Window) -> Update {
        self.cx.set_window(window.sane());
        self.last_frame = None;
        self.with_screen(0.0, |screen, cx| screen.start_afresh(cx))
    }

    pub(crate) fn touch(&mut self, touch: Touch) -> Update {
        self.with_screen(0.0, |screen, cx| screen.touch(touch, cx))
    }

    pub(crate) fn send(&mut self, event: Event) -> Update {
        self.with_screen(0.0, |screen, cx| {
            let is_leaving = event == Event::Suspended;
            screen.send(event, cx);
            if is_leaving {
                cx.store().flush();
            }
        })
    }

    pub(crate) fn frame(&mut self, now: u64) -> Update {
        let last = self.last_frame.replace(now).unwrap_or(now);
        let millis = now.saturating_sub(last).min(LONGEST_FRAME_MILLIS) as f32;
        self.with_screen(millis, |screen, cx| screen.advance(millis, cx))
    }

    pub(crate) fn recoveries(&self) -> u32 {
        self.recoveries
    }

    /// Starts again from what is stored, trusting nothing in memory.
    pub(crate) fn recover(&mut self) -> Update {
        self.recoveries += 1;
        self.screen = None;
        self.cx.reload();
        let place = self.cx.place().clone();
        if self.suspect.replace(place.clone()).as_ref() == Some(&place) {
            Route::set_aside(&place, &self.cx);
            self.cx.remember_place(Place::Home);
        }
        self.with_screen(0.0, |_, _| {})
    }

    fn with_screen(
        &mut self,
        millis: f32,
        change: impl FnOnce(&mut dyn Hosted, &mut Context),
    ) -> Update {
        let cx = &mut self.cx;
        let screen = self.screen.get_or_insert_with(|| Route::resume(cx).open(cx));
        change(screen.as_mut(), cx);
        while let Some(route) = cx.take_route() {
            *screen = route.open(cx);
        }
        let mut update = screen.present(millis, cx);
        update.effects = cx.take_effects();
        if !update.wants_frames {
            self.last_frame = None;
        }
        update
    }
}
