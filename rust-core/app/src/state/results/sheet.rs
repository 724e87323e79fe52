//! One pack's grid, in the form in which the pages show it.

use std::sync::Arc;

use pawgram_art::Art;
use pawgram_classroom::PupilId;
use pawgram_packs::results::{Attempt, Cell, Provenance};
use pawgram_rules::mice;
use pawgram_saves::Store;
use pawgram_words::{Message, Words, msg};

use super::collected::Collected;
use super::scope::Scope;
use crate::state::ids::{LevelId, PackId};
use crate::state::library::{Library, World, checksum_of, winning_line};
use crate::ui::{Image, Portrait};

#[derive(Clone)]
pub(crate) struct Sheet {
    pub(crate) scope: Scope,
    pub(crate) pack: PackId,
    pub(crate) title: String,
    /// The id and the name of each level.
    pub(crate) levels: Vec<(LevelId, String)>,
    /// The stuck first.
    pub(crate) rows: Vec<SheetRow>,
    /// This device's copy of the pack, on which programs are shown again.
    pub(crate) world: Option<Arc<World>>,
}

#[derive(Clone)]
pub(crate) struct SheetRow {
    pub(crate) name: String,
    pub(crate) face: Image,
    /// The number of her picture.
    pub(crate) animal: u8,
    pub(crate) summary: String,
    /// The levels that were tried, in order.
    pub(crate) cells: Vec<SheetCell>,
    /// The device and the player, in results by device.
    pub(crate) source: Option<(u64, u32)>,
    /// In a class's table.
    pub(crate) pupil: Option<PupilId>,
}

#[derive(Clone)]
pub(crate) struct SheetCell {
    /// An index into [`Sheet::levels`].
    pub(crate) level: usize,
    pub(crate) par: Option<usize>,
    pub(crate) attempt: Attempt,
    /// In a maze, in place of the attempt's program.
    pub(crate) mouse_program: Option<Vec<mice::Card>>,
    /// Whether it was played on another board than this device's copy of the pack has.
    pub(crate) is_of_other_version: bool,
    /// With whom she played it.
    pub(crate) company: Option<Message>,
    /// Where the cards first go wrong, if that has been worked out.
    pub(crate) slip: Option<pawgram_classroom::FirstSlip>,
    /// Whether she was stuck, and has solved it since.
    pub(crate) was_stuck: bool,
    /// How it stood then, if her tablet has told.
    pub(crate) when_stuck: Option<Box<Self>>,
}

impl Sheet {
    pub(crate) fn is_blank(&self) -> bool {
        self.rows.iter().all(|row| row.cells.is_empty())
    }

    /// Slow.
    pub(crate) fn new(
        scope: Scope,
        pack: PackId,
        collected: &Collected,
        store: &Store,
        words: &Words,
    ) -> Self {
        let (class, world) = (collected.class(), Library::default().world(&pack, store));
        let grid = class.grid(pack.as_str());
        let levels: Vec<_> = (grid.columns.iter().enumerate())
            .map(|(index, column)| {
                let name = match column.title {
                    "" => msg::level_number(index + 1),
                    title => msg::numbered_level().number(index + 1).title(title),
                };
                (LevelId::new(column.id), words.say(&name))
            })
            .collect();
        let rows = grid.rows.iter().map(|row| {
            let provenance = collected.provenance(row.device, &pack);
            let cells = row.cells.iter().map(|cell| SheetCell {
                level: cell.column,
                slip: None,
                when_stuck: None,
                was_stuck: false,
                company: None,
                par: cell.par,
                attempt: cell.attempt.clone(),
                mouse_program: provenance.and_then(|it| {
                    it.mouse_program(pack.as_str(), levels[cell.column].0.as_str(), row.player.id)
                }),
                is_of_other_version: world.as_ref().is_some_and(|world| {
                    is_of_other_version(world, &levels[cell.column].0, cell, provenance)
                }),
            });
            let cells: Vec<_> = cells.collect();
            let mut name = row.player_name(words);
            if scope == Scope::Collected {
                name =
                    words.say(&msg::player_on_device().device(row.device_name(words)).name(name));
            }
            let face = Portrait::numbered(row.player.animal);
            SheetRow {
                name,
                face: if row.is_stuck() { Art::BadgeHelpMe.into() } else { face.drawing().into() },
                animal: row.player.animal,
                summary: words.say(&summary(&cells, &levels)),
                source: Some((row.device, row.player.id)),
                pupil: None,
                cells,
            }
        });
        let (title, rows) = (grid.title.to_owned(), rows.collect());
        Self { scope, world, pack, title, levels, rows }
    }
}

/// Results from a release that names no boards can only be judged by their par and their program.
fn is_of_other_version(
    world: &World,
    id: &LevelId,
    cell: &Cell,
    provenance: Option<&Provenance>,
) -> bool {
    let Some(index) = world.index_of(id) else { return false };
    let Some(board) = checksum_of(world, index) else { return true };
    let said = provenance.and_then(|it| it.is_board(world.id.as_str(), id.as_str(), board));
    let has_other_id = world.levels[index].id != id.as_str();
    let has_other_par =
        || cell.par.zip(world.par(index)).is_some_and(|(theirs, ours)| theirs != ours);
    let ends_otherwise = |program| {
        world.solo(index).and_then(|level| winning_line(level, program)).is_some()
            != cell.attempt.arrived
    };
    !said.unwrap_or_else(|| !has_other_id && !has_other_par())
        || cell.attempt.program.as_ref().is_some_and(ends_otherwise)
}

fn summary(cells: &[SheetCell], levels: &[(LevelId, String)]) -> Message {
    let arrived = cells.iter().filter(|cell| cell.attempt.arrived).count();
    let mut stuck = cells.iter().filter(|cell| cell.attempt.stuck);
    match stuck.next() {
        Some(first) => msg::row_stuck()
            .arrived(arrived)
            .level(levels[first.level].1.as_str())
            .levels(levels.len())
            .more(stuck.count()),
        None if cells.is_empty() => msg::row_not_begun(),
        None => msg::row_arrived().arrived(arrived).levels(levels.len()),
    }
}

impl SheetRow {
    pub(crate) fn cell(&self, level: usize) -> Option<&SheetCell> {
        self.cells.binary_search_by_key(&level, |cell| cell.level).ok().map(|at| &self.cells[at])
    }
}

/// The picture and the word for how a level went.
pub(crate) fn attempt_mark(cell: Option<&SheetCell>) -> (Art, Message) {
    let (art, word) = match cell.map(|cell| &cell.attempt) {
        Some(Attempt { arrived: true, .. }) => (Art::BadgeStar, msg::mark_arrived()),
        Some(Attempt { stuck: true, .. }) => (Art::BadgeHelpMe, msg::mark_stuck()),
        Some(_) => (Art::BadgeThinking, msg::mark_trying()),
        None => (Art::BadgeStarEmpty, msg::mark_untried()),
    };
    match cell {
        Some(SheetCell { is_of_other_version: true, .. }) => (art, msg::on_other_version(word)),
        _ => (art, word),
    }
}

impl SheetCell {
    /// Solved, but with far more cards than it takes.
    pub(crate) fn is_roundabout(&self) -> bool {
        let Attempt { stars, cards, .. } = self.attempt;
        cards
            .zip(self.par)
            .is_some_and(|(cards, par)| pawgram_classroom::is_long_way(stars, cards, par))
    }
}
