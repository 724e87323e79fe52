//! A class as CSV.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use pawgram_words::{Message, Words, msg};

use super::{Cell, Class, Dialect, Grid, Row};

const COLUMNS: usize = 13;
type Line = [String; COLUMNS];

impl Class {
    /// A line for each level that a player has tried, in `pack` or in all packs. A player who has
    /// tried none gets one line. Those who are stuck come first.
    pub fn to_csv(&self, pack: Option<&str>, words: &Words) -> Vec<u8> {
        let separator = if words.say(&msg::report_separator()) == ";" { b';' } else { b',' };
        self.to_csv_in(Dialect(separator), pack, words)
    }

    /// The same, for the spreadsheets of a region.
    pub fn to_csv_in(&self, dialect: Dialect, pack: Option<&str>, words: &Words) -> Vec<u8> {
        let mut packs: Vec<_> = match pack {
            Some(pack) => vec![pack],
            None => self.packs().into_iter().map(|(id, _)| id).collect(),
        };
        // Any grid lists all the players.
        packs.extend(packs.is_empty().then_some(""));
        let mut players: BTreeMap<_, (usize, Line, Vec<Line>)> = BTreeMap::new();
        for grid in packs.into_iter().map(|pack| self.grid(pack)) {
            for row in &grid.rows {
                let (stuck, _, lines) = (players.entry(row.alphabetical()))
                    .or_insert_with(|| (0, names_only(row, words), Vec::new()));
                *stuck += row.stuck_levels();
                lines.extend(row.cells.iter().map(|cell| line(&grid, row, cell, words)));
            }
        }
        let mut players: Vec<_> = players.into_values().collect();
        players.sort_by_cached_key(|&(stuck, ..)| Reverse(stuck));
        let lines = (players.into_iter())
            .flat_map(|(_, names, lines)| if lines.is_empty() { vec![names] } else { lines });
        dialect.write([headings().map(|heading| words.say(&heading))].into_iter().chain(lines))
    }
}

fn headings() -> [Message; COLUMNS] {
    [
        msg::report_player(),
        msg::report_device(),
        msg::report_pack(),
        msg::report_number(),
        msg::report_level(),
        msg::report_arrived(),
        msg::report_stuck(),
        msg::report_cards(),
        msg::report_par(),
        msg::report_stars(),
        msg::report_tries(),
        msg::report_hints(),
        msg::report_program(),
    ]
}

fn names_only(row: &Row<'_>, words: &Words) -> Line {
    let mut line = Line::default();
    (line[0], line[1]) = (row.player_name(words), row.device_name(words));
    line
}

fn line(grid: &Grid<'_>, row: &Row<'_>, cell: &Cell<'_>, words: &Words) -> Line {
    fn or_blank(value: Option<impl ToString>) -> String {
        value.map(|value| value.to_string()).unwrap_or_default()
    }
    let answer = |yes| words.say(&if yes { msg::report_yes() } else { msg::report_no() });
    let (level, attempt) = (grid.columns[cell.column], cell.attempt);
    [
        row.player_name(words),
        row.device_name(words),
        grid.title.to_owned(),
        (cell.column + 1).to_string(),
        if level.title.is_empty() { level.id } else { level.title }.to_owned(),
        answer(attempt.arrived),
        answer(attempt.stuck),
        or_blank(attempt.cards),
        or_blank(cell.par),
        attempt.stars.to_string(),
        attempt.tries.to_string(),
        attempt.hints.to_string(),
        or_blank(attempt.program.as_ref()),
    ]
}
