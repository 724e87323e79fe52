//! Playing the stage by keyboard.

use super::{Layer, Scene};
use crate::art::Art;
use crate::boundary::Key;

/// Tab moves a ring from target to target and Space chooses one. Other keys are shortcuts.
#[derive(Default)]
pub(crate) struct Focus {
    target: Option<String>,
}

impl Focus {
    pub(crate) fn clear(&mut self) {
        self.target = None;
    }

    pub(crate) fn press<A: Clone>(&mut self, key: Key, scene: &Scene<A>) -> Option<A> {
        let enabled = || scene.targets.iter().filter(|target| target.tap.is_some());
        let focused = || scene.action(self.target.as_ref()?);
        let by_shortcut = || enabled().find(|target| target.shortcut == Some(key))?.tap.clone();
        match key {
            Key::Tab | Key::BackTab => {
                let mut ids: Vec<&String> = enabled().map(|target| &target.outline.id).collect();
                if key == Key::BackTab {
                    ids.reverse();
                }
                let now = ids.iter().position(|&id| Some(id) == self.target.as_ref());
                let next = now.map_or(0, |now| (now + 1) % ids.len());
                self.target = ids.get(next).map(|&id| id.clone());
                None
            }
            Key::Space | Key::Enter => focused().or_else(by_shortcut),
            _ => {
                let action = by_shortcut();
                self.clear();
                action
            }
        }
    }

    pub(crate) fn draw<A: Clone>(&self, scene: &mut Scene<A>) {
        if let Some(target) = self.target.as_ref().and_then(|id| scene.find(id)) {
            let ring = target.outline.place.inset(-7.0);
            scene.picture("focus", Layer::Pointer, Art::CardGlow, ring).glides();
        }
    }
}
