//! The children who share this device.

use std::collections::HashSet;

use pawgram_saves::{Identity, Key, PlayerId, Profile, Store};
use pawgram_words::msg;

use crate::ui::{Portrait, Species, ViewContext};

/// Beside the guest. Only a restore brings more.
pub(crate) const MOST_PLAYERS: usize = 40;

/// Everybody, the deleted too: the guest's place first, then in the order in which they joined.
pub(crate) struct Roster(Vec<(PlayerId, Profile)>);

/// A player, with a label that no other has.
pub(crate) struct Labelled<'a> {
    pub(crate) id: PlayerId,
    pub(crate) profile: &'a Profile,
    pub(crate) label: String,
}

impl Labelled<'_> {
    /// Whether this is whoever plays without a name, and no child in particular.
    pub(crate) fn is_guest(&self) -> bool {
        self.identity() == Identity::GUEST
    }

    pub(crate) fn identity(&self) -> Identity {
        self.profile.identity_as(self.id)
    }
}

impl Roster {
    pub(crate) fn load(store: &Store) -> Self {
        let load = |player| Some((player, store.load(&Key::profile(player))?));
        let others = store.players().into_iter().filter(|&player| player != PlayerId::GUEST);
        let mut others: Vec<(PlayerId, Profile)> = others.filter_map(load).collect();
        others.retain(|(_, profile)| !profile.is_pupil);
        others.sort_by_key(|(player, profile)| (profile.order, profile.identity_as(*player)));
        Self([load(PlayerId::GUEST).unwrap_or_default()].into_iter().chain(others).collect())
    }

    /// Those who would be called the same are numbered, the deleted last.
    pub(crate) fn everybody(&self, cx: &ViewContext) -> Vec<Labelled<'_>> {
        let mut players: Vec<Labelled> = (self.0.iter())
            .map(|(id, profile)| Labelled { id: *id, profile, label: own_name(*id, profile, cx) })
            .collect();
        let mut taken: HashSet<String> = players.iter().map(|it| as_seen(&it.label)).collect();
        let mut seen = HashSet::new();
        let (deleted, present): (Vec<_>, Vec<_>) =
            players.iter_mut().partition(|it| it.profile.deleted);
        for player in present.into_iter().chain(deleted) {
            if !seen.insert(as_seen(&player.label)) {
                let numbered = |number| {
                    cx.say(&msg::numbered_name().name(player.label.as_str()).number(number))
                };
                let free = (2..).map(numbered).find(|label| taken.insert(as_seen(label)));
                player.label = free.unwrap_or_default();
            }
        }
        players
    }

    /// Those who have not been deleted.
    pub(crate) fn present(&self, cx: &ViewContext) -> impl Iterator<Item = Labelled<'_>> + use<'_> {
        self.everybody(cx).into_iter().filter(|player| !player.profile.deleted)
    }

    pub(crate) fn find(&self, identity: Identity, cx: &ViewContext) -> Option<Labelled<'_>> {
        self.present(cx).find(|player| player.identity() == identity)
    }

    pub(crate) fn has_room_for(&self, most: usize) -> bool {
        self.0.iter().skip(1).filter(|(_, profile)| !profile.deleted).count() < most
    }

    /// For a newcomer: the first that nobody has, or else the one that has been had the least.
    pub(crate) fn free_portrait(&self) -> u8 {
        let others = || self.0[1..].iter().filter(|(_, profile)| !profile.deleted);
        let owners =
            |&number: &u8| others().filter(|(_, profile)| profile.animal == number).count();
        // At a table, each colour has one seat.
        let of_colour = |number: u8| {
            others()
                .filter(|(_, it)| it.animal % Species::ANIMALS == number % Species::ANIMALS)
                .count()
        };
        (0..Portrait::COUNT).min_by_key(|number| (owners(number), of_colour(*number))).unwrap_or(0)
    }

    /// A newcomer's place in the list.
    pub(crate) fn next_order(&self) -> u32 {
        self.0[1..].last().map_or(0, |(_, last)| last.order.saturating_add(1))
    }
}

fn own_name(player: PlayerId, profile: &Profile, cx: &ViewContext) -> String {
    match profile.name.trim() {
        "" if profile.identity_as(player) == Identity::GUEST => cx.say(&msg::guest()),
        "" => cx.say(&Portrait::of(profile).name()),
        name => name.to_owned(),
    }
}

/// Without what a child would not notice: case, spaces and the marks that set a text's direction.
fn as_seen(label: &str) -> String {
    let is_unseen = |mark: char| {
        mark.is_whitespace() || matches!(mark, '\u{200b}'..='\u{200f}' | '\u{2066}'..='\u{2069}')
    };
    label.to_lowercase().replace(is_unseen, "")
}
