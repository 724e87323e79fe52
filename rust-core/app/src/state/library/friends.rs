//! The friends whom a player has reached. It follows from her stars, so nothing has to be handed out.

use pawgram_packs::builtin::{CHALLENGES, MAZE_WORLDS, SIDE_PATHS, STARTER, WORLDS};

use super::scorecard::Scorecard;
use crate::state::context::Context;
use crate::state::ids::PackId;
use crate::ui::{Scenery, Story};

pub(crate) struct Friend {
    pub(crate) world: PackId,
    pub(crate) story: Story,
    pub(crate) is_reached: bool,
    /// The levels of her world that have been won.
    jewels: usize,
}

pub(crate) fn is_finished(card: &Scorecard) -> bool {
    card.world.last_step().is_some_and(|index| card.stars(index) > 0)
}

/// Of every world, in order.
pub(crate) fn friends(cx: &Context) -> Vec<Friend> {
    let friend = |world: PackId| {
        // A world that she has not begun is not read, so that the home page opens quickly.
        let card =
            cx.store().load(&world.progress_key(cx.player())).and_then(|_| cx.scorecard(&world));
        Some(Friend {
            story: Scenery::of(world.as_str()).story?,
            is_reached: card.as_ref().is_some_and(is_finished),
            jewels: card.as_ref().map_or(0, Scorecard::levels_won),
            world,
        })
    };
    WORLDS
        .iter()
        .chain([&STARTER])
        .chain(MAZE_WORLDS)
        .filter_map(|pack| friend(PackId::new(pack.id)))
        .collect()
}

/// Every level that she has won, in the worlds of these `friends` and elsewhere.
pub(crate) fn jewels(friends: &[Friend], cx: &Context) -> usize {
    let asides =
        [CHALLENGES.id, SIDE_PATHS.id].into_iter().filter_map(|id| cx.scorecard(&PackId::new(id)));
    let won =
        friends.iter().map(|friend| friend.jewels).chain(asides.map(|card| card.levels_won()));
    won.sum::<usize>().saturating_add(cx.profile.endless_solved as usize)
}
