//! The boards that a table can play on.

use pawgram_packs::AnyLevel;
use pawgram_saves::{Obstacles, Seating};
use pawgram_words::msg;

use super::starts::{facing_players, flat_sides, with_starts, youngest_facing_up};
use crate::play::TableGame;
use crate::state::{Context, LevelRef, PackId, TableObstacle, World, is_childrens};
use crate::ui::ViewContext;

const ANY_OBSTACLE: Obstacles = Obstacles { ice: true, stone: true, crates: true };

pub(super) struct TableBoard {
    /// `None` for the standard one.
    pub(super) id: Option<LevelRef>,
    pub(super) name: String,
    pub(super) level: AnyLevel,
    pub(super) seats: usize,
    /// In its pack.
    index: usize,
}

impl TableBoard {
    /// The standard board, the children's own, the one that `seating` has from another pack, and the
    /// built-in ones whose obstacles are switched on.
    pub(super) fn on_offer(game: &dyn TableGame, seating: &Seating, cx: &Context) -> Vec<Self> {
        let is_added = |board: &Self| board.id.as_ref().is_some_and(|id| id.pack != game.boards());
        let mut boards = Vec::from_iter(Self::standard(game, cx));
        boards.extend(Self::chosen(game, seating, cx).filter(is_added));
        for world in PackId::all_in(cx.store())
            .iter()
            .filter(|id| is_childrens(id))
            .filter_map(|id| cx.world(id))
        {
            let own = (0..world.levels.len())
                .filter_map(|index| Self::listed(game, &world, index, ANY_OBSTACLE, cx));
            boards
                .extend(own.filter(|board| board.seats > 1 && board.stored_id() != seating.board));
        }
        // The chosen one keeps its place among them.
        boards.sort_by_key(|board| board.id.as_ref().map(|id| (id.pack.clone(), board.index)));
        // Those with ice need the laser.
        let allowed =
            Obstacles { ice: TableObstacle::Laser.is_on(&cx.device), ..cx.device.table_obstacles };
        if let Some(world) = cx.world(&game.boards()) {
            let listed = |index| Self::listed(game, &world, index, allowed, cx);
            boards.extend((0..world.levels.len()).filter_map(listed));
        }
        boards
    }

    /// The one that `seating` names or, if that is gone, the standard one.
    pub(super) fn for_seating(
        game: &dyn TableGame,
        seating: &Seating,
        cx: &Context,
    ) -> Option<Self> {
        Self::chosen(game, seating, cx).or_else(|| Self::standard(game, cx))
    }

    /// As a `Seating` names it.
    pub(super) fn stored_id(&self) -> Option<(String, String)> {
        self.id.as_ref().map(LevelRef::to_stored)
    }

    /// On a home-made board, each animal starts where it was put.
    pub(super) fn level_for(
        self,
        game: &dyn TableGame,
        seating: &Seating,
        cx: &ViewContext,
    ) -> AnyLevel {
        let sides = flat_sides(seating, cx);
        if sides.is_none() && game.is_for_little_ones(seating) {
            return youngest_facing_up(&self.level, seating).unwrap_or(self.level);
        }
        if !self.is_home_made() {
            return facing_players(self.level, sides.as_deref());
        }
        let animals: Vec<usize> = seating.chairs.iter().map(|chair| chair.animal.into()).collect();
        with_starts(&self.level, &animals).unwrap_or(self.level)
    }

    fn is_home_made(&self) -> bool {
        self.id.as_ref().is_some_and(|id| !World::is_built_in(&id.pack))
    }

    fn standard(game: &dyn TableGame, cx: &ViewContext) -> Option<Self> {
        let level = game.standard_board()?;
        let seats = game.seats_on(&level, ANY_OBSTACLE)?;
        Some(Self { id: None, name: cx.say(&msg::standard_board()), level, seats, index: 0 })
    }

    fn chosen(game: &dyn TableGame, seating: &Seating, cx: &Context) -> Option<Self> {
        let id = LevelRef::from_stored(seating.board.clone()?);
        let world = cx.world(&id.pack)?;
        Self::listed(game, &world, world.index_of(&id.level)?, ANY_OBSTACLE, cx)
    }

    fn listed(
        game: &dyn TableGame,
        world: &World,
        index: usize,
        allowed: Obstacles,
        cx: &ViewContext,
    ) -> Option<Self> {
        let level = &world.levels[index].board;
        Some(Self {
            seats: game.seats_on(level, allowed)?,
            id: Some(world.level_ref(index)),
            name: world.level_name(index, cx),
            level: level.clone(),
            index,
        })
    }
}
