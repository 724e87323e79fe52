//! Who is to play: the chairs that are being filled, and the players who might fill them.

use pawgram_rules::turtles::Mode;
use pawgram_saves::{Chair, Identity, Profile, Seating};

use super::carrying_over::follow_table;
use crate::play::{TableGame, sides_of};
use crate::state::{Context, Labelled, Roster, Sitter};
use crate::ui::{Species, ViewContext};

pub(super) struct Company {
    pub(super) game: &'static dyn TableGame,
    /// With only the chairs of those who play.
    pub(super) seating: Seating,
    pub(super) roster: Roster,
    /// Those of the game that is not finished. Whoever comes back gets the same animal.
    former: Vec<Chair>,
}

impl Company {
    /// With no `seating` to go by, a family that fits round the table is seated as it is.
    pub(super) fn new(
        game: &'static dyn TableGame,
        seating: Option<Seating>,
        cx: &mut Context,
    ) -> Self {
        let former = game.seating(cx.store()).filter(|_| game.is_unfinished(cx.store()));
        let (roster, former) = (Roster::load(cx.store()), former.unwrap_or_default().chairs);
        let is_first = seating.is_none();
        let mut company = Self { game, seating: seating.unwrap_or_default(), roster, former };
        company.seating.chairs.retain(|chair| !chair.sits_out);
        for chair in &mut company.seating.chairs {
            chair.player.take_if(|identity| company.roster.find(*identity, cx).is_none());
        }
        if is_first {
            let is_family = company.players(cx).count() <= usize::from(Species::ANIMALS);
            let seated = company.players(cx).filter(|player| is_family || player.id == cx.player());
            let seated: Vec<Identity> = seated.map(|player| player.identity()).collect();
            for player in seated {
                company.flip_player(player, cx);
            }
            while company.seating.chairs.len() < 2 {
                let animal = company.free_animal(0).unwrap_or(0);
                company.flip_guest(animal);
            }
            if let Some(other) =
                cx.device.turtle_seating.as_ref().or(cx.device.mouse_seating.as_ref())
            {
                follow_table(&mut company.seating, other);
            }
        }
        company.keep_sides(cx);
        if let Some(newcomer) = cx.newcomer.take() {
            // Until a game has been played, or more are seated, the guests only keep the chairs warm.
            let is_as_first_set =
                game.seating(cx.store()).is_none() && company.seating.chairs.len() <= 2;
            let hers =
                company.roster.find(newcomer, cx).map(|it| it.profile.animal % Species::ANIMALS);
            let guests =
                company.seating.chairs.iter().enumerate().filter(|it| it.1.player.is_none());
            let guest = guests.min_by_key(|(_, chair)| Some(chair.animal) != hers).map(|it| it.0);
            if let Some(seat) = guest.filter(|_| is_as_first_set) {
                company.seating.chairs.remove(seat);
            }
            company.flip_player(newcomer, cx);
        }
        company
    }

    /// So that nobody has to move when somebody joins a tablet that lies flat.
    fn keep_sides(&mut self, cx: &ViewContext) {
        let taken = sides_of(&self.former, cx);
        for chair in self.seating.chairs.iter_mut().filter(|_| self.seating.lay_flat) {
            let before =
                self.former.iter().zip(&taken).find(|(former, _)| former.animal == chair.animal);
            chair.side = chair.side.or(before.map(|(_, &side)| side));
        }
    }

    pub(super) fn has_computer(&self) -> bool {
        self.seating.chairs.iter().any(|chair| chair.computer.is_some())
    }

    /// One who joins a table where everybody nibbles does so too.
    fn all_nibble(&self) -> bool {
        !self.seating.chairs.is_empty() && self.seating.chairs.iter().all(|chair| chair.nibble)
    }

    /// Gives each saved player the mode and help that she last had anywhere.
    pub(super) fn recall_habits(&mut self, cx: &ViewContext) {
        let all_nibbled = self.all_nibble();
        for chair in &mut self.seating.chairs {
            if let Some(player) = chair.player.and_then(|identity| self.roster.find(identity, cx)) {
                *chair = as_she_likes(*chair, player.profile);
            }
        }
        // A rule for the whole table ends for its guests too.
        if all_nibbled && !self.all_nibble() {
            let guests = self.seating.chairs.iter_mut().filter(|chair| chair.player.is_none());
            guests.for_each(|chair| chair.nibble = false);
        }
    }

    pub(super) fn players(&self, cx: &ViewContext) -> impl Iterator<Item = Labelled<'_>> + use<'_> {
        self.roster.present(cx).filter(|player| !player.is_guest())
    }

    /// The chairs' animals, in the order of the players' pictures: saved players, and then guests.
    pub(super) fn animals_as_listed(&self, cx: &ViewContext) -> Vec<u8> {
        let mut chairs = self.seating.chairs.clone();
        chairs.sort_by_cached_key(|chair| {
            self.players(cx)
                .position(|it| chair.player == Some(it.identity()))
                .unwrap_or(usize::MAX)
        });
        chairs.iter().map(|chair| chair.animal).collect()
    }

    pub(super) fn sitter(&self, chair: &Chair, cx: &ViewContext) -> Sitter {
        Sitter::of(chair, self.game.species(), &self.roster, cx)
    }

    /// At a full table she takes the place of a guest. Returns whether there was any room.
    pub(super) fn flip_player(&mut self, identity: Identity, cx: &ViewContext) -> bool {
        let is_hers = |chair: &Chair| chair.player == Some(identity);
        if self.seating.chairs.iter().any(is_hers) {
            self.seating.chairs.retain(|chair| !is_hers(chair));
            return true;
        }
        let wanted = self.roster.find(identity, cx).map_or(0, |player| player.profile.animal);
        self.make_way_for(wanted % Species::ANIMALS);
        let Some(player) = self.roster.find(identity, cx) else { return true };
        let chairs = &self.seating.chairs;
        let own = self.former.iter().copied().find(is_hers).map(|chair| chair.animal);
        let own = own.filter(|&animal| chairs.iter().all(|chair| chair.animal != animal));
        let guests =
            chairs.iter().rev().find(|chair| chair.player.is_none()).map(|chair| chair.animal);
        let Some(animal) = own.or(self.free_animal(player.profile.animal)).or(guests) else {
            return false;
        };
        let chair = as_she_likes(
            Chair { animal, player: Some(identity), ..Chair::default() },
            player.profile,
        );
        let chair = Chair { nibble: chair.nibble || self.all_nibble(), ..chair };
        self.seating.chairs.retain(|chair| chair.animal != animal);
        self.seating.chairs.push(chair);
        true
    }

    /// A guest gives up a player's own animal, unless she is in the middle of a game with it.
    fn make_way_for(&mut self, animal: u8) {
        let free = self
            .free_animal(animal)
            .filter(|_| self.former.iter().all(|chair| chair.animal != animal));
        let guest = self
            .seating
            .chairs
            .iter_mut()
            .find(|chair| chair.animal == animal && chair.player.is_none());
        if let Some((guest, free)) = guest.zip(free) {
            guest.animal = free;
        }
    }

    pub(super) fn flip_guest(&mut self, animal: u8) {
        let (nibble, chairs) = (self.all_nibble(), &mut self.seating.chairs);
        match chairs.iter().position(|chair| chair.animal == animal) {
            Some(seat) => drop(chairs.remove(seat)),
            None => {
                let former = self
                    .former
                    .iter()
                    .find(|chair| chair.animal == animal && chair.player.is_none());
                let chair = former.copied().unwrap_or(Chair {
                    animal,
                    nibble,
                    mode: Mode::OneCard,
                    ..Chair::default()
                });
                chairs.push(Chair { sits_out: false, ..chair });
            }
        }
    }

    /// Takes whoever has the easiest way to play for the youngest.
    pub(super) fn guess_youngest(&mut self) {
        let Seating { chairs, youngest, .. } = &self.seating;
        let rank = |chair: &&Chair| {
            let way = self.game.ways_to_play(**chair).iter().position(|way| way.changed == **chair);
            (way.unwrap_or(usize::MAX), chair.animal != *youngest)
        };
        self.seating.youngest =
            chairs.iter().min_by_key(rank).map_or(*youngest, |chair| chair.animal);
    }

    /// `wanted` or the next that is free, and if possible not one that waits for its player.
    fn free_animal(&self, wanted: u8) -> Option<u8> {
        let is_in =
            |chairs: &[Chair], animal: u8| chairs.iter().any(|chair| chair.animal == animal);
        let animals = (0..Species::ANIMALS)
            .map(|later| (wanted % Species::ANIMALS + later) % Species::ANIMALS);
        animals
            .filter(|&it| !is_in(&self.seating.chairs, it))
            .min_by_key(|&it| is_in(&self.former, it))
    }

    /// Keeps the table one that can start, with from `fewest` to `most` chairs. One that must be
    /// filled gets a stand-in.
    pub(super) fn make_playable(&mut self, fewest: usize, most: usize) {
        let chairs = &mut self.seating.chairs;
        chairs.truncate(most);
        for animal in (0..Species::ANIMALS).rev() {
            if chairs.len() < fewest && chairs.iter().all(|chair| chair.animal != animal) {
                let computer = self.game.stand_in();
                chairs.push(Chair { animal, computer, mode: Mode::OneCard, ..Chair::default() });
            }
        }
        chairs.sort_by_cached_key(|chair| usize::from(chair.animal));
        if chairs.iter().all(|chair| chair.computer.is_some()) {
            chairs[0].computer = None;
        }
        if chairs.iter().all(|chair| chair.animal != self.seating.youngest) {
            (self.seating.youngest, self.seating.is_youngest_named) = (chairs[0].animal, false);
        }
    }
}

fn as_she_likes(chair: Chair, profile: &Profile) -> Chair {
    let Profile { no_ghost, no_hints, nibble, voice, table_mode, .. } = *profile;
    Chair { no_ghost, no_hints, nibble, voice, mode: table_mode.unwrap_or(Mode::OneCard), ..chair }
}
