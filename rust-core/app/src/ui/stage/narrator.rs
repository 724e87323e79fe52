//! Keeps a screen reader's view of the stage up to date.

use std::hash::BuildHasher;

use pawgram_words::Words;
use rustc_hash::{FxBuildHasher, FxHashMap};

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
    node: Option<Node>,
    /// Where the last runs put this node, if it has not changed since.
    index_in_shell: Option<u32>,
}

impl Narrator {
    /// Returns whether the scene's targets differ from the last time.
    pub(crate) fn follow<A: Clone>(&mut self, scene: &Scene<A>, words: &Words) -> bool {
        if self.told.iter().map(|told| &told.outline).eq(scene.outlines()) {
            return false;
        }
        let key = |outline: &Outline| FxBuildHasher.hash_one(&outline.id);
        let mut before: FxHashMap<u64, Told> =
            self.told.drain(..).map(|told| (key(&told.outline), told)).collect();
        self.told.extend(scene.outlines().map(|outline| {
            let moved = match before.remove(&key(outline)) {
                Some(told) if told.outline == *outline => return told,
                Some(Told { outline: former, node: Some(node), .. }) => {
                    outline.moved_node(former, node)
                }
                _ => None,
            };
            let node = moved.or_else(|| outline.node(words));
            Told { outline: outline.clone(), node, index_in_shell: None }
        }));
        true
    }

    pub(crate) fn nodes(&self) -> Vec<Node> {
        self.told.iter().filter_map(|told| told.node.clone()).collect()
    }

    /// The nodes, in terms of those that the last call gave.
    pub(crate) fn runs(&mut self) -> Vec<NodeRun> {
        let mut runs: Vec<NodeRun> = Vec::new();
        let nodes = (self.told.iter_mut())
            .filter_map(|told| Some((told.node.as_ref()?, &mut told.index_in_shell)));
        for (index, (node, index_in_shell)) in (0..).zip(nodes) {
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
