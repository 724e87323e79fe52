//! One pack's grid, in the form in which the pages show it.

use std::sync::Arc;

use pawgram_packs::results::{Attempt, Class};
use pawgram_saves::Store;
use pawgram_words::{Message, Words};

use super::Scope;
use crate::art::{Animal, Art};
use crate::library::{Library, World};

pub(crate) struct Sheet {
    pub(super) scope: Scope,
    pub(super) pack: String,
    pub(super) title: String,
    /// The id and the name of each level.
    pub(super) levels: Vec<(String, String)>,
    /// The stuck first.
    pub(super) rows: Vec<Row>,
    /// This device's copy of the pack, on which programs are shown again.
    pub(super) world: Option<Arc<World>>,
}

pub(super) struct Row {
    pub(super) name: String,
    pub(super) face: Art,
    pub(super) summary: String,
    /// The levels that were tried, in order.
    pub(super) cells: Vec<Cell>,
}

pub(super) struct Cell {
    /// An index into [`Sheet::levels`].
    pub(super) level: usize,
    pub(super) par: Option<usize>,
    pub(super) attempt: Attempt,
}

impl Sheet {
    /// Slow.
    pub(super) fn new(
        scope: Scope,
        pack: String,
        class: &Class,
        store: &Store,
        words: &Words,
    ) -> Self {
        let grid = class.grid(&pack);
        let levels: Vec<_> = (grid.columns.iter().enumerate())
            .map(|(index, column)| {
                let name = match column.title {
                    "" => Message::new("level-number"),
                    title => Message::new("numbered-level").with("title", title),
                };
                (column.id.to_owned(), words.say(&name.with("number", index + 1)))
            })
            .collect();
        let rows = grid.rows.iter().map(|row| {
            let cells = row.cells.iter().map(|cell| Cell {
                level: cell.column,
                par: cell.par,
                attempt: cell.attempt.clone(),
            });
            let cells: Vec<_> = cells.collect();
            let mut name = row.player_name(words);
            if scope == Scope::Class {
                let both = Message::new("player-on-device").with("name", name);
                name = words.say(&both.with("device", row.device_name(words)));
            }
            let face = Animal::portrait(row.player.animal).face();
            Row {
                name,
                face: if row.is_stuck() { Art::BadgeStuck } else { face },
                summary: words.say(&summary(&cells, &levels)),
                cells,
            }
        });
        let (title, rows) = (grid.title.to_owned(), rows.collect());
        Self { scope, world: Library::default().world(&pack, store), pack, title, levels, rows }
    }
}

fn summary(cells: &[Cell], levels: &[(String, String)]) -> Message {
    let arrived = cells.iter().filter(|cell| cell.attempt.arrived).count();
    let mut stuck = cells.iter().filter(|cell| cell.attempt.stuck);
    match stuck.next() {
        Some(first) => Message::new("row-stuck")
            .with("level", levels[first.level].1.as_str())
            .with("more", stuck.count()),
        None if cells.is_empty() => Message::new("row-not-begun"),
        None => Message::new("row-arrived"),
    }
    .with("arrived", arrived)
    .with("levels", levels.len())
}

impl Row {
    pub(super) fn cell(&self, level: usize) -> Option<&Cell> {
        self.cells.binary_search_by_key(&level, |cell| cell.level).ok().map(|at| &self.cells[at])
    }
}

/// The picture and the word for how a level went.
pub(super) fn mark(cell: Option<&Cell>) -> (Art, Message) {
    match cell.map(|cell| &cell.attempt) {
        Some(Attempt { arrived: true, .. }) => (Art::BadgeStar, Message::new("mark-arrived")),
        Some(Attempt { stuck: true, .. }) => (Art::BadgeStuck, Message::new("mark-stuck")),
        Some(_) => (Art::BadgeThinking, Message::new("mark-trying")),
        None => (Art::BadgeStarEmpty, Message::new("mark-untried")),
    }
}
