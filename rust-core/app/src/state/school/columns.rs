//! A lesson's levels as the classroom knows them: by their ids and versions.

use pawgram_classroom::{Column, Work};
use pawgram_words::{Words, msg};

use crate::state::ids::LevelId;
use crate::state::library::{World, checksum_of};

/// Each with its id as it is now first. One that the pack no longer has is known by its id alone.
pub(crate) fn columns_of(
    work: &Work,
    world: Option<&World>,
    words: &Words,
    locale: &str,
) -> Vec<Column> {
    work.levels.iter().map(|level| column(&work.pack, level, world, words, locale)).collect()
}

pub(super) fn column(
    pack: &str,
    level: &str,
    world: Option<&World>,
    words: &Words,
    locale: &str,
) -> Column {
    let Some((world, index)) =
        world.and_then(|world| Some((world, world.index_of(&LevelId::new(level))?)))
    else {
        return Column::new(level.to_owned(), pack.to_owned(), vec![level.to_owned()], None);
    };
    let own = &world.levels[index];
    let title = own.title.as_ref().map_or_else(
        || words.say(&msg::level_number(index + 1)),
        |title| title.in_language(locale).to_owned(),
    );
    let ids =
        [own.id.as_str()].into_iter().chain(world.former_ids(index)).map(str::to_owned).collect();
    Column::new(title, pack.to_owned(), ids, board_of(world, index))
}

/// A level's version, as short as a code has room for.
pub(super) fn board_of(world: &World, index: usize) -> Option<u16> {
    checksum_of(world, index).map(|checksum| checksum as u16)
}
