//! Playing the stage by keyboard.

use pawgram_art::Art;

use super::prop::Layer;
use super::scene::Scene;
use crate::boundary::KeyboardKey;

/// Tab moves a ring from target to target and Space chooses one. Other keys are shortcuts.
#[derive(Default)]
pub(crate) struct Focus {
    target: Option<String>,
}

impl Focus {
    pub(crate) fn clear(&mut self) {
        self.target = None;
    }

    pub(crate) fn press<A: Clone>(&mut self, key: KeyboardKey, scene: &Scene<A>) -> Option<A> {
        let stops = scene.stops();
        let ringed = stops.iter().position(|it| Some(&it.outline.id) == self.target.as_ref());
        let mut enabled = stops.iter().enumerate().filter(|(_, target)| target.tap.is_some());
        match (key, ringed) {
            (KeyboardKey::Tab, _) => {
                let later = enabled.clone().find(|&(index, _)| Some(index) > ringed);
                self.target = later.or(enabled.next()).map(|(_, target)| target.outline.id.clone());
                None
            }
            (KeyboardKey::BackTab, _) => {
                let earlier = enabled.clone().rfind(|&(index, _)| Some(index) < ringed);
                self.target =
                    earlier.or(enabled.next_back()).map(|(_, target)| target.outline.id.clone());
                None
            }
            // Even if it has been switched off: one press too many must not run the cards.
            (KeyboardKey::Space | KeyboardKey::Enter, Some(index)) => stops[index].tap.clone(),
            _ => {
                self.clear();
                enabled.find(|(_, target)| target.shortcut == Some(key))?.1.tap.clone()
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
