//! The one line that says whose turn it is and what to do. It is shown, spoken and announced.

use pawgram_art::{Art, palette};
use pawgram_words::{Argument, Message, msg};

use super::action::PlayAction;
use super::coach_layout::CoachLayout;
use super::table_layout::{TableLayout, can_lie_flat};
use crate::state::{Context, Sitter};
use crate::ui::{Layer, Need, Point, Rect, SMALLEST_CONTROL, Scene, Stand, ViewContext};

/// What to do now. It follows from the game as it stands.
pub(crate) struct Prompt {
    words: Argument,
    is_spoken: bool,
}

impl Prompt {
    /// For a turn in events.
    pub(crate) fn spoken(words: impl Into<Argument>) -> Self {
        Self { words: words.into(), is_spoken: true }
    }

    /// For what would be nagging if it were said after every card.
    pub(crate) fn shown(words: impl Into<Argument>) -> Self {
        Self { words: words.into(), is_spoken: false }
    }
}

/// Two sentences as one line.
pub(crate) fn and_then(first: impl Into<Argument>, second: impl Into<Argument>) -> Message {
    msg::and_then().first(first.into()).second(second.into())
}

/// What has happened, and then what to do. Large text beside the board runs to many lines,
/// so there that begins a new one. A tablet that lies flat has no room for it.
pub(crate) fn after_news(
    news: Option<Message>,
    line: Message,
    is_flat: bool,
    cx: &ViewContext,
) -> Message {
    match news {
        Some(news) if cx.has_large_text() && can_lie_flat(cx) && !is_flat => {
            msg::and_below().first(news).second(line)
        }
        Some(news) => and_then(news, line),
        None => line,
    }
}

/// A title, which may or may not end as a sentence does, and then what to do.
pub(crate) fn titled(title: String, task: impl Into<Argument>) -> Message {
    match title.trim_end().ends_with(['.', '!', '?', '…', '؟']) {
        true => and_then(title, task),
        false => msg::title_and_task().task(task.into()).title(title),
    }
}

#[derive(Default)]
pub(crate) struct Coach {
    prompt: Option<Argument>,
    /// A tip, a refusal, a hint or praise. It stands in for the prompt until the child does something.
    remark: Option<Argument>,
    /// A prompt must not cut short what has only just been said.
    has_just_spoken: bool,
    /// The remark is still news when the cards have stopped playing.
    outlasts_playback: bool,
    /// The remark is about the card that is selected, and goes when none is.
    is_about_selection: bool,
}

impl Coach {
    pub(crate) fn line(&self) -> Option<&Argument> {
        self.remark.as_ref().or(self.prompt.as_ref())
    }

    pub(crate) fn say(&mut self, words: impl Into<Argument>, cx: &mut Context) {
        let words = words.into();
        cx.tell(words.clone());
        self.show(words);
    }

    pub(super) fn say_over_playback(&mut self, words: Message, cx: &mut Context) {
        self.say(words, cx);
        self.outlasts_playback = true;
    }

    /// A screen reader is also told `detail`, which the others can see on the board.
    pub(crate) fn say_with_detail(&mut self, words: Message, detail: Message, cx: &mut Context) {
        cx.announce(&and_then(detail, words.clone()));
        self.point_out(words, cx);
    }

    /// Not to a screen reader: it is about colours and marks on the screen.
    pub(super) fn point_out(&mut self, words: Message, cx: &mut Context) {
        cx.call_out(words.clone());
        self.show(words.into());
    }

    /// `None` once no card is selected.
    pub(super) fn point_out_selection(&mut self, words: Option<Message>, cx: &mut Context) {
        if let Some(words) = words {
            self.point_out(words, cx);
            self.is_about_selection = true;
        } else if self.is_about_selection {
            self.drop_remark();
        }
    }

    fn show(&mut self, remark: Argument) {
        (self.remark, self.has_just_spoken, self.is_about_selection) = (Some(remark), true, false);
    }

    pub(crate) fn say_again(&self, cx: &mut Context) {
        if let Some(line) = self.line() {
            cx.tell(line.clone());
        }
    }

    pub(super) fn drop_remark(&mut self) {
        (self.remark, self.outlasts_playback) = (None, false);
    }

    /// With no prompt, as while cards play, the line stays.
    pub(super) fn follow(&mut self, prompt: Option<Prompt>, cx: &mut Context) {
        let has_just_spoken = std::mem::take(&mut self.has_just_spoken);
        let Some(Prompt { words, is_spoken }) = prompt else { return };
        let outlasts = std::mem::take(&mut self.outlasts_playback) && self.remark.is_some();
        let is_news = self.prompt.as_ref() != Some(&words);
        self.prompt = Some(words);
        if is_news && is_spoken && !has_just_spoken && !outlasts {
            self.remark = None;
            self.say_again(cx);
        }
    }

    /// Call it first, since `summary` is a screen reader's first stop. Any `name` stands beside her face, if there is room.
    pub(super) fn draw<C: Clone, Own: Clone>(
        &self,
        (sitter, name): (&Sitter, Option<Argument>),
        rim: u32,
        summary: Message,
        layout: &TableLayout,
        scene: &mut Scene<PlayAction<C, Own>>,
        cx: &ViewContext,
    ) {
        let line = self.line().cloned().unwrap_or_else(|| String::new().into());
        let summary = and_then(line.clone(), summary);
        let Some((frame, room)) = layout.coach else {
            let corner = Rect::square(layout.board.at(0.0, 0.0) + Point::new(4.0, 4.0), 8.0);
            scene.target("summary", summary, corner).needed(Need::First);
            return;
        };
        scene.turned_to(frame, |scene| {
            let name = name.map(|name| cx.words.text(&name));
            let CoachLayout { panel, face: corner, name: name_place, body, words } =
                CoachLayout::new(room, name.as_deref(), cx);
            scene.panel("coach", Layer::Tray, rim, panel.height.min(40.0) / 2.0, panel);
            if let Some((name, place)) = name.zip(name_place) {
                draw_name(name, rim, place, scene, cx);
            }
            let stand = Stand::new(Layer::Control, corner.scaled(0.8));
            sitter.face.draw_face("coach", stand, scene, |prop| prop);
            let target = scene.target("summary", summary, corner).needed(Need::First);
            if corner.width >= SMALLEST_CONTROL {
                target.on_tap(Some(PlayAction::SayAgain));
                let speaker = Rect::square(corner.at(0.82, 0.76), corner.width * 0.36);
                scene
                    .button_picture("summary", Layer::Control, Art::ButtonSpeak, speaker)
                    .raised(3)
                    .jumps();
                let title = msg::title_and_tip(scene.title.as_str());
                scene.target("tip", title, body).on_tap(Some(PlayAction::HowToPlay));
            }
            scene.keep_clear_if_room(words);
            scene.text("coach", Layer::Control, cx.words.text(&line), 15.0 * cx.scale(), words);
        });
    }
}

fn draw_name<A: Clone>(
    name: String,
    rim: u32,
    place: Rect,
    scene: &mut Scene<A>,
    cx: &ViewContext,
) {
    for (level, color, inset) in [(3, rim, 0.0), (4, palette::WHITE, 2.5)] {
        let (key, corner) = (("coach-name", level), place.height / 2.0);
        scene.plate(key, Layer::Tray, color, corner, place.inset(inset)).raised(level);
    }
    let inside = Rect::around(place.centre(), place.width - 24.0, place.height - 10.0);
    scene.text("coach-name", Layer::Control, name, 14.0 * cx.scale(), inside);
}
