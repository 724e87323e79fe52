//! Runs a [`Controller`]: finds what a touch or a key means, and works out what the shell must redraw.

use pawgram_art::Art;
use pawgram_words::msg;

use super::untyped::Untyped;
use crate::boundary::{Delivery, Event, Page, Screen, Stage, Touch, Update};
use crate::state::{Context, Controller};
use crate::ui::{
    Focus, Layer, Narrator, Point, Pointers, Presenter, Rect, Scene, View, ViewContext,
};

/// Taps are ignored for this long after the screen changes, since a child often taps twice.
const SETTLING_MILLIS: f32 = 350.0;

/// A running screen, whatever its actions are.
pub(crate) trait Hosted: Send {
    /// For a new window: drags are put back, and the next update holds everything.
    fn start_afresh(&mut self, cx: &mut Context);
    fn touch(&mut self, touch: Touch, cx: &mut Context);
    fn send(&mut self, event: Event, cx: &mut Context);
    fn offer(&mut self, delivery: Delivery, cx: &mut Context) -> Option<Delivery>;
    fn leave(&mut self, cx: &mut Context);
    fn advance(&mut self, millis: f32, cx: &mut Context);
    /// A stage comes without its nodes, which the narrator has.
    fn present(&mut self, millis: f32, cx: &Context) -> Update;
    fn narrator(&mut self) -> &mut Narrator;
    /// Whether it has a place to say how an errand ended.
    fn shows_notices(&self) -> bool;
}

pub(super) fn host(screen: impl Controller) -> Box<dyn Hosted> {
    host_typed(Untyped(screen))
}

/// Quicker, but compiled again for each type of action. It is for the games, whose stages are full.
pub(super) fn host_typed(screen: impl Controller) -> Box<dyn Hosted> {
    new_host(Box::new(screen))
}

fn new_host<A: Clone + Send + Sync + 'static>(
    screen: Box<dyn Controller<Action = A>>,
) -> Box<dyn Hosted> {
    Box::new(Host {
        screen,
        view: None,
        sent_page: None,
        narrator: Narrator::default(),
        pointers: Pointers::new(),
        focus: Focus::default(),
        presenter: Presenter::default(),
        moment: None,
        settling: SETTLING_MILLIS,
        sleep: None,
        is_suspended: false,
        is_only_gliding: false,
        shows_saving_failed: false,
    })
}

struct Host<A> {
    screen: Box<dyn Controller<Action = A>>,
    view: Option<View<A>>,
    sent_page: Option<Page>,
    narrator: Narrator,
    pointers: Pointers<A>,
    focus: Focus,
    presenter: Presenter,
    moment: Option<u64>,
    settling: f32,
    /// The wake-up that the last update asked for.
    sleep: Option<u32>,
    is_suspended: bool,
    /// The last call was a frame in which the screen stood still, so its scene need not be built again.
    is_only_gliding: bool,
    shows_saving_failed: bool,
}

impl<A: Clone + Send + Sync + 'static> Hosted for Host<A> {
    fn start_afresh(&mut self, cx: &mut Context) {
        self.put_drags_back(cx);
        // What the coach says depends on the window: only a tablet can lie flat.
        self.screen.advance(0.0, cx);
        (self.sent_page, self.narrator) = (None, Narrator::default());
        self.presenter = Presenter::default();
    }

    fn touch(&mut self, touch: Touch, cx: &mut Context) {
        self.focus.clear();
        self.stir();
        if let Some(View::Stage(scene)) = &self.view {
            let actions = self.pointers.touch(touch, scene, self.settling > 0.0);
            self.act(actions, cx);
        }
    }

    fn send(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Activate { id } => {
                self.stir();
                let action = match &self.view {
                    Some(View::Stage(scene)) => scene.action(&id),
                    Some(View::Page(page)) if self.settling <= 0.0 => page.action(&id).cloned(),
                    _ => None,
                };
                self.act_in_place_of_drags(action, cx);
            }
            Event::KeyPressed { key } => {
                self.stir();
                if let Some(View::Stage(scene)) = &self.view {
                    let action = self.focus.press(key, scene);
                    self.act_in_place_of_drags(action, cx);
                }
            }
            Event::Typed { id, text } => self.screen.typed(&id, text, cx),
            Event::Back => {
                self.put_drags_back(cx);
                self.screen.back(cx);
            }
            Event::Resumed { .. } => self.stir(),
            Event::Suspended => {
                self.is_suspended = true;
                self.put_drags_back(cx);
            }
            Event::WokeUp => {
                if let Some(millis) = self.sleep.take() {
                    self.screen.wake(millis, cx);
                }
            }
            // The app brings these to `offer`.
            Event::Delivered { .. } => {}
            Event::JobDone => self.screen.collect(cx),
        }
    }

    fn offer(&mut self, delivery: Delivery, cx: &mut Context) -> Option<Delivery> {
        self.screen.offer(delivery, cx)
    }

    fn leave(&mut self, cx: &mut Context) {
        self.screen.leave(cx);
    }

    fn advance(&mut self, millis: f32, cx: &mut Context) {
        self.settling = (self.settling - millis).max(0.0);
        let was_moving = self.screen.is_moving();
        self.screen.advance(millis, cx);
        self.is_only_gliding = !was_moving && !self.screen.is_moving();
    }

    fn present(&mut self, millis: f32, cx: &Context) -> Update {
        let mut update = Update { handles_back: self.screen.handles_back(), ..Update::default() };
        let is_unchanged = std::mem::take(&mut self.is_only_gliding)
            && self.shows_saving_failed == cx.health.failing;
        match self.view {
            Some(View::Stage(_)) if is_unchanged => {
                self.presenter.glide(millis, cx.reduced_motion(), &mut update)
            }
            _ => self.present_afresh(millis, cx, &mut update),
        }
        update.wants_frames =
            self.settling > 0.0 || self.presenter.is_gliding() || self.screen.is_moving();
        self.sleep =
            self.screen.wake_after(cx).filter(|_| !update.wants_frames && !self.is_suspended);
        Update { wake_after_millis: self.sleep, ..update }
    }

    fn narrator(&mut self) -> &mut Narrator {
        &mut self.narrator
    }

    fn shows_notices(&self) -> bool {
        matches!(&self.view, Some(View::Page(page)) if page.shows_notices)
    }
}

impl<A: Clone + Send + Sync + 'static> Host<A> {
    fn stir(&mut self) {
        self.is_suspended = false;
        self.screen.stir();
    }

    fn act(&mut self, actions: Vec<A>, cx: &mut Context) {
        for action in actions {
            self.screen.act(action, cx);
        }
    }

    fn act_in_place_of_drags(&mut self, action: Option<A>, cx: &mut Context) {
        if let Some(action) = action {
            self.put_drags_back(cx);
            self.screen.act(action, cx);
        }
    }

    fn put_drags_back(&mut self, cx: &mut Context) {
        let cancellations = self.pointers.cancel_all();
        self.act(cancellations, cx);
    }

    fn note_moment(&mut self, moment: u64) {
        if self.moment.replace(moment) != Some(moment) {
            self.settling = SETTLING_MILLIS;
        }
    }

    fn present_afresh(&mut self, millis: f32, cx: &Context, update: &mut Update) {
        let mut view = self.screen.view(cx);
        match &mut view {
            View::Page(finished) => {
                if self.sent_page.as_ref() != Some(&finished.page) {
                    cx.rasteriser().set_drawings(finished.drawings.clone());
                    self.sent_page = Some(finished.page.clone());
                    self.narrator = Narrator::default();
                    self.presenter = Presenter::default();
                    update.clears_sprites = true;
                    update.screen = Some(Screen::ShowPage { page: finished.page.clone() });
                }
                self.note_moment(u64::from(finished.page.dialog.is_some()));
            }
            View::Stage(scene) => {
                self.note_moment(scene.moment);
                self.present_stage(scene, millis, cx, update);
            }
        }
        self.view = Some(view);
    }

    fn present_stage(
        &mut self,
        scene: &mut Scene<A>,
        millis: f32,
        cx: &Context,
        update: &mut Update,
    ) {
        self.shows_saving_failed = cx.health.failing;
        if cx.health.failing {
            draw_saving_failed(scene, cx);
        }
        self.focus.draw(scene);
        self.pointers.pressed().for_each(|id| scene.show_pressed(id));
        self.presenter.present(scene, millis, cx.reduced_motion(), update);
        if self.narrator.follow(scene, &cx.words) {
            let stage = Stage { title: scene.title.clone(), nodes: Vec::new() };
            update.screen = Some(Screen::ShowStage { stage });
            self.sent_page = None;
        }
    }
}

fn draw_saving_failed<A: Clone>(scene: &mut Scene<A>, cx: &ViewContext) {
    let corner = cx.safe_area().at(0.0, 0.0) + Point::new(28.0, 28.0 + 52.0 * cx.scale());
    let place = Rect::square(corner, 44.0);
    scene.picture("saving-failed", Layer::Pointer, Art::BadgeWarning, place).pops();
    scene.target("saving-failed", msg::saving_failed(), place);
}
