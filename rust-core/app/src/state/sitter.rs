//! Who sits in a chair: one of the device's players, a guest, or the computer.

use pawgram_saves::{Chair, PlayerId, Profile};
use pawgram_words::Argument;

use super::context::Context;
use super::lists::and_list;
use super::players::Roster;
use crate::ui::{Portrait, Species, ViewContext};

#[derive(Clone)]
pub(crate) struct Sitter {
    /// Whose profile remembers what she has been taught. All guests share one.
    pub(crate) player: PlayerId,
    pub(crate) name: Argument,
    /// Her own in her chair's colour, or else her piece's if that is of the other species. With two
    /// animals, she would not know which to steer.
    pub(crate) face: Portrait,
    /// On the board: the chair's animal, in her hat.
    pub(crate) piece: Portrait,
}

impl Sitter {
    /// She goes by her animal's name.
    pub(crate) fn guest(species: Species, chair: &Chair) -> Self {
        let animal = species.animal(chair.animal);
        let piece = Portrait::from(animal).as_robot(chair.computer.is_some());
        Self { player: PlayerId::GUEST, name: animal.name().into(), face: piece, piece }
    }

    /// The present player, playing as herself.
    pub(crate) fn alone(cx: &ViewContext) -> Self {
        let piece = Portrait::of(&cx.profile);
        Self { player: cx.player(), name: piece.animal.name().into(), face: piece, piece }
    }

    /// A player who has since been deleted leaves her chair to a guest.
    pub(crate) fn all_in(chairs: &[Chair], species: Species, cx: &Context) -> Vec<Self> {
        let roster = Roster::load(cx.store());
        chairs.iter().map(|chair| Self::of(chair, species, &roster, cx)).collect()
    }

    pub(crate) fn of(chair: &Chair, species: Species, roster: &Roster, cx: &ViewContext) -> Self {
        let guest = Self::guest(species, chair);
        let Some(player) = chair.player.and_then(|identity| roster.find(identity, cx)) else {
            return guest;
        };
        let face = Portrait::of(player.profile).coloured_as(guest.piece.animal);
        let piece = guest.piece.wearing(face.hat);
        let face = if face.animal == piece.animal { face } else { piece };
        Self { player: player.id, name: player.label.into(), face, piece }
    }
}

/// "Ada and Ben". `None` if there is nobody.
pub(crate) fn names_of<'a>(sitters: impl IntoIterator<Item = &'a Sitter>) -> Option<Argument> {
    and_list(sitters.into_iter().map(|sitter| sitter.name.clone()).collect())
}

/// Lets each saved player's profile remember her chair's mode and help.
pub(crate) fn remember_chair(chair: Chair, species: Species, cx: &mut Context) {
    let roster = Roster::load(cx.store());
    let Some(player) = chair.player.and_then(|identity| roster.find(identity, cx)) else { return };
    cx.change_player(player.id, |profile: &mut Profile| {
        (profile.no_ghost, profile.no_hints) = (chair.no_ghost, chair.no_hints);
        profile.voice = chair.voice;
        match species {
            Species::Turtle => profile.table_mode = Some(chair.mode),
            Species::Mouse => profile.nibble = chair.nibble,
        }
    });
}
