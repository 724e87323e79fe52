//! What each player at a table has been told, so that she hears it once.

use std::collections::BTreeSet;

use pawgram_rules::Seat;

use crate::state::{Context, Sitter};

/// For each seat, the ideas under the names that its player's profile stores.
pub(crate) struct Taught(Vec<BTreeSet<String>>);

impl Taught {
    pub(crate) fn recall(sitters: &[Sitter], cx: &Context) -> Self {
        Self(sitters.iter().map(|sitter| cx.profile_of(sitter.player).met).collect())
    }

    pub(crate) fn has_met(&self, seat: Seat, idea: &str) -> bool {
        self.0[seat].contains(idea)
    }

    pub(crate) fn note(&mut self, seat: Seat, idea: &str, sitters: &[Sitter], cx: &mut Context) {
        self.0[seat].insert(idea.to_owned());
        cx.change_player(sitters[seat].player, |profile| profile.met.extend([idea.to_owned()]));
    }
}
