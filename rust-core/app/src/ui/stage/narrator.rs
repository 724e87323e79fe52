//! Keeps a screen reader's view of the stage up to date.

use pawgram_words::Words;

use super::scene::Scene;
use super::target::Outline;
use crate::boundary::{Node, NodeRun};

/// Putting a label into words is slow, so only the targets that changed get new nodes.
#[derive(Default)]
pub(crate) struct Narrator {
    told: Vec<Told>,
}

struct Told {
    outline: Outline,
    node: Node,
    /// Where the last runs put this node, if it has not changed since.
    index_in_shell: Option<u32>,
}

impl Narrator {
    /// Returns whether the scene's targets differ from the last time.
    pub(crate) fn follow<A: Clone>(&mut self, scene: &Scene<A>, words: &Words) -> bool {
        let stops = scene.stops();
        let outlines = || stops.iter().map(|target| &target.outline);
        if self.told.iter().map(|told| &told.outline).eq(outlines()) {
            return false;
        }
        let mut before: Vec<Option<Told>> = self.told.drain(..).map(Some).collect();
        let mut next = 0;
        for outline in outlines() {
            // Most are still in the same order, so the search begins after the last one found.
            let is_it = |&index: &usize| {
                before[index].as_ref().is_some_and(|it| it.outline.id == outline.id)
            };
            let index = (next..before.len()).chain(0..next).find(is_it);
            next = index.map_or(next, |index| index + 1);
            let moved = match index.and_then(|index| before[index].take()) {
                Some(told) if told.outline == *outline => {
                    self.told.push(told);
                    continue;
                }
                Some(told) => outline.moved_node(told.outline, told.node),
                None => None,
            };
            let tell = |node| Told { outline: outline.clone(), node, index_in_shell: None };
            self.told.extend(moved.or_else(|| outline.node(words)).map(tell));
        }
        true
    }

    pub(crate) fn nodes(&self) -> Vec<Node> {
        self.told.iter().map(|told| told.node.clone()).collect()
    }

    /// The nodes, in terms of those that the last call gave.
    pub(crate) fn runs(&mut self) -> Vec<NodeRun> {
        let mut runs: Vec<NodeRun> = Vec::new();
        for (index, Told { node, index_in_shell, .. }) in (0..).zip(&mut self.told) {
            match (index_in_shell.replace(index), runs.last_mut()) {
                (Some(old), Some(NodeRun::Kept { end, .. })) if *end == old => *end += 1,
                (Some(old), _) => runs.push(NodeRun::Kept { start: old, end: old + 1 }),
                (None, Some(NodeRun::Fresh { nodes })) => nodes.push(node.clone()),
                (None, _) => runs.push(NodeRun::Fresh { nodes: vec![node.clone()] }),
            }
        }
        runs
    }
}
