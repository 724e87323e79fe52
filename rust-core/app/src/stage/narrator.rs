//! Keeps a screen reader's view of the stage up to date.

use pawgram_words::Words;
use rustc_hash::FxHashMap;

use super::Scene;
use super::target::Outline;
use crate::boundary::Node;

/// Putting a label into words is slow, so only the targets that changed get new nodes.
#[derive(Default)]
pub(crate) struct Narrator {
    told: Vec<(Outline, Option<Node>)>,
}

impl Narrator {
    /// All the scene's nodes, if any differs from the last time.
    pub(crate) fn news<A: Clone>(&mut self, scene: &Scene<A>, words: &Words) -> Option<Vec<Node>> {
        if self.told.iter().map(|(outline, _)| outline).eq(scene.outlines()) {
            return None;
        }
        let mut before: FxHashMap<String, _> =
            self.told.drain(..).map(|told| (told.0.id.clone(), told)).collect();
        self.told.extend(scene.outlines().map(|outline| {
            let unchanged = before.remove(&outline.id).filter(|(told, _)| told == outline);
            unchanged.unwrap_or_else(|| (outline.clone(), outline.node(words)))
        }));
        Some(self.told.iter().filter_map(|(_, node)| node.clone()).collect())
    }
}
