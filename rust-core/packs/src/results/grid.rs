//! One pack's results, as players by levels.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::Hash;

use pawgram_words::{Message, Words, msg};

use super::{Attempt, Class, Player};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<'a> {
    pub title: &'a str,
    /// In the order of the latest hand-over; then any levels that only other devices have.
    pub columns: Vec<Column<'a>>,
    /// Every player in the class: first those stuck on the most levels, then by name.
    pub rows: Vec<Row<'a>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Column<'a> {
    pub id: &'a str,
    /// Empty if no device gave one.
    pub title: &'a str,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row<'a> {
    pub device: u64,
    pub label: &'a str,
    pub player: &'a Player,
    /// The levels that were tried, in the order of the columns.
    pub cells: Vec<Cell<'a>>,
    /// From 1, among the players whose names and devices read the same.
    namesake: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell<'a> {
    /// An index into [`Grid::columns`].
    pub column: usize,
    /// On this player's device, whose version of the pack may be its own.
    pub par: Option<usize>,
    pub attempt: &'a Attempt,
}

impl Class {
    pub fn grid<'a>(&'a self, pack: &'a str) -> Grid<'a> {
        let (mut columns, mut places) = (Vec::new(), HashMap::new());
        for level in self.copies_of(pack).flat_map(|copy| &copy.levels) {
            let place = *places.entry(level.id.as_str()).or_insert(columns.len());
            match columns.get_mut(place) {
                None => columns.push(Column { id: &level.id, title: &level.title }),
                Some(column) if column.title.is_empty() => column.title = &level.title,
                Some(_) => {}
            }
        }
        let mut rows = Vec::new();
        for (&id, device) in &self.devices {
            let levels = device.packs.get(pack).map_or(&[][..], |copy| &copy.value.levels);
            let roster = &device.roster.value;
            for player in &roster.players {
                let tried = levels.iter().filter_map(|level| {
                    let attempt = level.attempts.get(&player.id)?;
                    Some(Cell { column: *places.get(level.id.as_str())?, par: level.par, attempt })
                });
                let mut cells: Vec<_> = tried.collect();
                cells.sort_by_cached_key(|cell| cell.column);
                rows.push(Row { device: id, label: &roster.label, player, cells, namesake: 1 });
            }
        }
        let mut seen: HashMap<_, usize> = HashMap::new();
        for row in &mut rows {
            let count = seen.entry(row.as_read()).or_default();
            *count += 1;
            row.namesake = *count;
        }
        rows.sort_by_cached_key(|row| (Reverse(row.stuck_levels()), row.alphabetical()));
        Grid { title: self.title_of(pack), columns, rows }
    }
}

impl<'a> Row<'a> {
    pub fn is_stuck(&self) -> bool {
        self.stuck_levels() > 0
    }

    /// `None` if the level was not tried.
    pub fn cell(&self, column: usize) -> Option<Cell<'a>> {
        self.cells.binary_search_by_key(&column, |cell| cell.column).ok().map(|at| self.cells[at])
    }

    /// The name or, without one, the number of the portrait. Namesakes are numbered.
    pub fn player_name(&self, words: &Words) -> String {
        let number = usize::from(self.player.animal) + 1;
        let name = or_else(&self.player.name, msg::report_unnamed_player(number), words);
        match self.namesake {
            1 => name,
            number => words.say(&msg::numbered_name().name(name).number(number)),
        }
    }

    /// The label or, without one, the end of the id.
    pub fn device_name(&self, words: &Words) -> String {
        let code = format!("{:04X}", self.device & 0xffff);
        or_else(self.label, msg::report_unnamed_device(code), words)
    }

    /// All that the names of the player and the device are made from.
    fn as_read(&self) -> impl Eq + Hash + use<> {
        let [name, label] = [&self.player.name, self.label].map(|text| text.trim().to_lowercase());
        let portrait = name.is_empty().then_some(self.player.animal);
        let code = label.is_empty().then_some(self.device & 0xffff);
        (name, portrait, label, code)
    }

    pub(super) fn stuck_levels(&self) -> usize {
        self.cells.iter().filter(|cell| cell.attempt.stuck).count()
    }

    /// Players without a name come last. The length puts "Tablet 2" before "Tablet 10".
    pub(super) fn alphabetical(&self) -> impl Ord + use<'a> {
        let name = self.player.name.to_lowercase();
        (name.is_empty(), name, self.label.len(), self.label, self.device, self.player.id)
    }
}

fn or_else(text: &str, fallback: Message, words: &Words) -> String {
    if text.trim().is_empty() { words.say(&fallback) } else { text.to_owned() }
}
