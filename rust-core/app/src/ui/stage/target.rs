//! One thing on the stage that can be touched, or that a screen reader can find.

use std::sync::Arc;

use pawgram_words::{Argument, Message, Words, msg};

use crate::boundary::{KeyboardKey, Node, NodeAction};
use crate::ui::geometry::{Point, Rect, SeatFrame};

/// Points are in the frame in which the target was drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum DragStep {
    Start(Point),
    Move(Point),
    Drop(Point),
    Cancel,
}

#[derive(Clone)]
pub(super) struct Grip<A> {
    /// Whether the drag starts on touching down, not on moving.
    pub(super) is_immediate: bool,
    pub(super) action: Arc<dyn Fn(DragStep) -> A + Send + Sync>,
}

/// What a screen reader is told of a target, before it is put into words.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Outline {
    pub(super) id: String,
    pub(super) place: Rect,
    /// `None` for a surface whose parts have targets of their own.
    pub(super) label: Option<Message>,
    /// Named before the label, where several trays are in view.
    pub(super) owner: Option<Arc<Argument>>,
    pub(super) is_button: bool,
    pub(super) is_enabled: bool,
    pub(super) is_selected: bool,
    /// Each with its name. Its id is the target's, a slash, and that name.
    pub(super) actions: Vec<(&'static str, Message)>,
}

impl Outline {
    pub(super) fn whole_label(&self) -> Option<Message> {
        let label = self.label.clone()?;
        Some(match self.owner.as_deref() {
            Some(owner) => msg::owners_thing().name(owner.clone()).thing(label),
            None => label,
        })
    }

    pub(crate) fn node(&self, words: &Words) -> Option<Node> {
        let action = |(name, label): &(&str, Message)| NodeAction {
            id: [&self.id, "/", name].concat(),
            label: words.say(label),
        };
        Some(Node {
            id: self.id.clone(),
            left: self.place.x,
            top: self.place.y,
            width: self.place.width,
            height: self.place.height,
            label: words.say(&self.whole_label()?),
            is_button: self.is_button,
            is_enabled: self.is_enabled,
            is_selected: self.is_selected,
            actions: self.actions.iter().map(action).collect(),
        })
    }

    /// For one that has only moved, as a row's cards do when it scrolls.
    pub(super) fn moved_node(&self, mut before: Self, node: Node) -> Option<Node> {
        let Rect { x: left, y: top, width, height } = self.place;
        before.place = self.place;
        (before == *self).then_some(Node { left, top, width, height, ..node })
    }
}

/// How much a screen reader's user needs a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Need {
    /// It is read before the rest.
    First,
    Usual,
    /// A place in a row of cards.
    InRow,
    /// It is in the tray of a player who waits.
    Waiting,
    WaitingInRow,
    /// It says only that nothing is there.
    Spare,
}

#[derive(Clone)]
pub(crate) struct Target<A> {
    pub(super) outline: Outline,
    pub(super) frame: SeatFrame,
    /// The seat whose tray it is in.
    pub(super) lane: Option<usize>,
    pub(super) need: Need,
    pub(super) tap: Option<A>,
    /// What a finger's tap does where there is no `tap`.
    pub(super) excuse: Option<A>,
    pub(super) takes_touches: bool,
    pub(super) grip: Option<Grip<A>>,
    pub(super) shortcut: Option<KeyboardKey>,
    /// In the order of the outline's actions.
    pub(super) actions: Vec<A>,
}

impl<A> Target<A> {
    pub(super) fn new(
        id: String,
        place: Rect,
        label: Option<Message>,
        owner: Option<Arc<Argument>>,
        frame: SeatFrame,
        lane: Option<usize>,
    ) -> Self {
        let (is_button, is_enabled, is_selected) = (false, false, false);
        let outline = Outline {
            id,
            place,
            label,
            owner,
            is_button,
            is_enabled,
            is_selected,
            actions: Vec::new(),
        };
        let (tap, grip, shortcut) = (None, None, None);
        Self {
            outline,
            frame,
            lane,
            need: Need::Usual,
            tap,
            excuse: None,
            takes_touches: false,
            grip,
            shortcut,
            actions: Vec::new(),
        }
    }

    /// A surface is for fingers alone.
    pub(super) fn is_read(&self) -> bool {
        self.outline.label.is_some()
    }

    /// Makes it a button. With no action, it is one that is switched off.
    pub(crate) fn on_tap(&mut self, action: Option<A>) -> &mut Self {
        self.takes_touches = true;
        self.outline.is_button = true;
        self.outline.is_enabled = action.is_some();
        self.tap = action;
        self
    }

    /// Lets a button that is switched off say why.
    pub(crate) fn when_off(&mut self, action: A) -> &mut Self {
        self.excuse = Some(action);
        self
    }

    /// It answers a finger, but is no stop for a switch or the Tab key.
    pub(crate) fn on_touch(&mut self, action: A) -> &mut Self {
        self.takes_touches = true;
        self.when_off(action)
    }

    /// For a place too small for a finger: only screen readers, switches and keys choose it.
    pub(crate) fn on_choose(&mut self, action: A) -> &mut Self {
        self.outline.is_enabled = true;
        self.tap = Some(action);
        self
    }

    pub(crate) fn on_drag(
        &mut self,
        action: impl Fn(DragStep) -> A + Send + Sync + 'static,
    ) -> &mut Self {
        let is_immediate = self.outline.label.is_none();
        self.takes_touches = true;
        self.grip = Some(Grip { is_immediate, action: Arc::new(action) });
        self
    }

    /// What a drag would do, for those who cannot drag.
    pub(crate) fn offers(&mut self, name: &'static str, label: Message, action: A) -> &mut Self {
        self.outline.actions.push((name, label));
        self.actions.push(action);
        self
    }

    pub(crate) fn shortcut(&mut self, key: Option<KeyboardKey>) -> &mut Self {
        self.shortcut = key;
        self
    }

    pub(crate) fn selected(&mut self, is_selected: bool) -> &mut Self {
        self.outline.is_selected = is_selected;
        self
    }

    pub(crate) fn needed(&mut self, need: Need) -> &mut Self {
        self.need = need;
        self
    }

    /// In place of a label that the tray's owner has been put in front of.
    pub(crate) fn labelled(&mut self, label: Message) -> &mut Self {
        (self.outline.label, self.outline.owner) = (Some(label), None);
        self
    }
}

impl<A: 'static> Target<A> {
    pub(super) fn map<B: 'static>(self, wrap: fn(A) -> B) -> Target<B> {
        let grip = self.grip.map(|Grip { is_immediate, action }| Grip {
            is_immediate,
            action: Arc::new(move |step| wrap(action(step))),
        });
        Target {
            outline: self.outline,
            frame: self.frame,
            lane: self.lane,
            need: self.need,
            tap: self.tap.map(wrap),
            excuse: self.excuse.map(wrap),
            takes_touches: self.takes_touches,
            grip,
            shortcut: self.shortcut,
            actions: self.actions.into_iter().map(wrap).collect(),
        }
    }
}
