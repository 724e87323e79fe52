//! All that a view may know: the window, the words and the settings.

use pawgram_art::Art;
use pawgram_packs::Text;
use pawgram_saves::{Device, Health, PlayerId, Profile};
use pawgram_words::{Message, Words};

use super::geometry::Rect;
use crate::boundary::Window;

const MOST_LANGUAGES: usize = 12;

/// News of what has just happened, for the top of a grown-up's page.
pub(crate) enum Notice {
    Done(Message),
    Problem(Message),
}

impl Notice {
    pub(crate) fn message(&self) -> &Message {
        let (Self::Done(message) | Self::Problem(message)) = self;
        message
    }
}

pub(crate) struct ViewContext {
    pub(crate) window: Window,
    pub(crate) words: Words,
    /// The reader's languages, the best first, parted by commas.
    locale: String,
    pub(crate) device: Device,
    /// Of the player whose turn it is to use the device.
    pub(crate) profile: Profile,
    /// How saving is going.
    pub(crate) health: Health,
    pub(crate) notices: Vec<Notice>,
    /// How work ended after its page had been left, until a grown-up has seen it.
    pub(crate) report: Vec<Notice>,
}

impl ViewContext {
    pub(crate) fn new(window: Window, device: Device, profile: Profile) -> Self {
        let locale = locale_of(&window, &device);
        Self {
            window,
            words: Words::for_locale(&locale),
            locale,
            device,
            profile,
            health: Health::default(),
            notices: Vec::new(),
            report: Vec::new(),
        }
    }

    pub(crate) fn whole_window(&self) -> Rect {
        Rect::new(0.0, 0.0, self.window.width, self.window.height)
    }

    pub(crate) fn safe_area(&self) -> Rect {
        let Window { width, height, insets, .. } = self.window;
        Rect::new(
            insets.left,
            insets.top,
            width - insets.left - insets.right,
            height - insets.top - insets.bottom,
        )
    }

    /// Cuts a bar's two corner buttons: first the one where reading starts, as on a page.
    pub(crate) fn cut_corners(&self, bar: &mut Rect, side: f32) -> (Rect, Rect) {
        let (left, right) = (bar.cut_left(side), bar.cut_right(side));
        if self.words.is_right_to_left() { (right, left) } else { (left, right) }
    }

    pub(crate) fn back_arrow(&self) -> Art {
        if self.words.is_right_to_left() { Art::ButtonBackMirrored } else { Art::ButtonBack }
    }

    /// How much larger than on a phone the controls are.
    /// From right to left, the arrow would point as the one that leads on from a level does.
    pub(crate) fn childs_way_back(&self) -> Art {
        if self.words.is_right_to_left() { Art::ButtonClose } else { Art::ButtonBack }
    }

    pub(crate) fn scale(&self) -> f32 {
        (self.safe_area().shorter_side() / 480.0).clamp(1.0, 1.4)
    }

    pub(crate) fn has_large_text(&self) -> bool {
        self.window.font_scale >= 1.3
    }

    pub(crate) fn reduced_motion(&self) -> bool {
        self.window.reduced_motion || self.device.reduced_motion
    }

    pub(crate) fn high_contrast(&self) -> bool {
        self.window.high_contrast || self.device.high_contrast
    }

    pub(crate) fn player(&self) -> PlayerId {
        self.device.player
    }

    pub(crate) fn voice(&self) -> u8 {
        self.profile.voice.unwrap_or(self.profile.animal)
    }

    pub(crate) fn locale(&self) -> &str {
        &self.locale
    }

    /// Call it when the window or the settings have changed.
    pub(crate) fn follow_languages(&mut self) {
        let locale = locale_of(&self.window, &self.device);
        if locale != self.locale {
            (self.words, self.locale) = (Words::for_locale(&locale), locale);
        }
    }

    pub(crate) fn say(&self, message: &Message) -> String {
        self.words.say(message)
    }

    /// A pack's title or tip, in the reader's language if it has it.
    pub(crate) fn translate(&self, text: &Text) -> String {
        text.in_language(self.locale()).to_owned()
    }
}

fn locale_of(window: &Window, device: &Device) -> String {
    let tags = device.language.iter().chain([&window.locale]).chain(&window.languages);
    tags.take(MOST_LANGUAGES).map(String::as_str).collect::<Vec<_>>().join(",")
}
