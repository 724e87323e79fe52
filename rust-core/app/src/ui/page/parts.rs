//! What a `Form` is filled in with. An [`Argument`] is a message or a user's own text.

use std::sync::Arc;

use pawgram_art::{Art, Drawing};
use pawgram_words::{Argument, msg};

use crate::ui::geometry::Rect;

#[derive(Clone)]
pub(crate) enum Image {
    Square(Art),
    /// One of the home page's scenes, which are four wide to three high.
    Wide(Art),
    Drawn(Arc<Drawing>),
}

impl Image {
    /// A little smaller, with `badge` on its lower corner.
    pub(crate) fn with_badge(self, badge: Art) -> Self {
        let width = self.aspect();
        // A scene is large enough to lose a corner.
        let (share, side) = if width > 1.0 { (1.0, 0.52) } else { (0.85, 0.5) };
        let (mut drawing, place) =
            (Drawing::new(width, 1.0), Rect::new(0.0, 0.0, width * share, share));
        match self {
            Self::Square(art) | Self::Wide(art) => drawing.add(art, place),
            Self::Drawn(picture) => drawing.fit(&picture, place),
        }
        drawing.add(badge, Rect::new(width - side, 1.0 - side, side, side));
        drawing.into()
    }

    pub(super) fn aspect(&self) -> f32 {
        match self {
            Self::Square(_) => 1.0,
            Self::Wide(_) => 4.0 / 3.0,
            Self::Drawn(drawing) => drawing.width / drawing.height,
        }
    }
}

impl From<Art> for Image {
    fn from(art: Art) -> Self {
        Self::Square(art)
    }
}

impl From<Drawing> for Image {
    fn from(drawing: Drawing) -> Self {
        Self::Drawn(Arc::new(drawing))
    }
}

/// A button or a tile.
pub(crate) struct Control<A> {
    pub(super) id: String,
    pub(super) label: Argument,
    pub(super) image: Option<Image>,
    pub(super) action: Option<A>,
    pub(super) is_primary: bool,
    pub(super) is_destructive: bool,
    pub(super) caption: Option<Argument>,
    pub(super) is_selected: Option<bool>,
    pub(super) is_wordless: bool,
}

impl<A> Control<A> {
    pub(crate) fn new(id: impl Into<String>, label: impl Into<Argument>, action: A) -> Self {
        Self { action: Some(action), ..Self::label(id, label) }
    }

    /// One that does nothing, such as a table's heading.
    pub(crate) fn label(id: impl Into<String>, label: impl Into<Argument>) -> Self {
        Self {
            id: id.into(),
            label: label.into(),
            image: None,
            action: None,
            is_primary: false,
            is_destructive: false,
            caption: None,
            is_selected: None,
            is_wordless: false,
        }
    }

    pub(crate) fn picture(self, image: impl Into<Image>) -> Self {
        Self { image: Some(image.into()), ..self }
    }

    /// Its label is then written under its picture.
    pub(crate) fn captioned(self) -> Self {
        Self { caption: Some(self.label.clone()), ..self }
    }

    /// To be written on it, where the label would be too long.
    pub(crate) fn caption(self, caption: impl Into<Argument>) -> Self {
        Self { caption: Some(caption.into()), ..self }
    }

    pub(crate) fn primary(self) -> Self {
        Self { is_primary: true, ..self }
    }

    pub(crate) fn destructive(self) -> Self {
        Self { is_destructive: true, ..self }
    }

    /// It keeps its picture on a grown-up's page too.
    pub(crate) fn wordless(self) -> Self {
        Self { is_wordless: true, ..self }
    }

    pub(crate) fn selected(self, is_selected: bool) -> Self {
        Self { is_selected: Some(is_selected), ..self }
    }

    pub(crate) fn enabled(self, is_enabled: bool) -> Self {
        Self { action: self.action.filter(|_| is_enabled), ..self }
    }

    /// A button for each of a class's tablets, with the `chosen` one standing out.
    pub(crate) fn tablet_numbers(
        count: u8,
        chosen: Option<u8>,
        action: impl Fn(u8) -> A,
    ) -> Vec<Self> {
        let button = |number: u8| {
            let control = Self::new(
                format!("number-{number}"),
                msg::tablet_number(usize::from(number)),
                action(number),
            );
            Self { is_primary: chosen == Some(number), ..control.caption(usize::from(number)) }
        };
        (1..=count).map(button).collect()
    }
}

/// A row of a list.
pub(crate) struct Entry<A> {
    pub(super) id: String,
    pub(super) title: Argument,
    pub(super) detail: Option<Argument>,
    pub(super) image: Option<Image>,
    pub(super) action: Option<A>,
    pub(super) buttons: Vec<Control<A>>,
}

impl<A> Entry<A> {
    pub(crate) fn new(id: impl Into<String>, title: impl Into<Argument>) -> Self {
        Self {
            id: id.into(),
            title: title.into(),
            detail: None,
            image: None,
            action: None,
            buttons: Vec::new(),
        }
    }

    pub(crate) fn detail(self, detail: impl Into<Argument>) -> Self {
        Self { detail: Some(detail.into()), ..self }
    }

    pub(crate) fn picture(self, image: impl Into<Image>) -> Self {
        Self { image: Some(image.into()), ..self }
    }

    pub(crate) fn on_tap(self, action: A) -> Self {
        Self { action: Some(action), ..self }
    }

    pub(crate) fn button(mut self, button: Control<A>) -> Self {
        self.buttons.push(button);
        self
    }
}
