//! This device's results, from its players' progress.

use pawgram_rules::turtles::{Level, Task};
use std::collections::BTreeMap;

use pawgram_packs::Text;
use pawgram_packs::builtin::{CHALLENGES, SIDE_PATHS};
use pawgram_packs::limits::TITLE_CHARACTERS;
use pawgram_packs::results::{Attempt, LevelResults, PackResults, Player, Provenance, Results};
use pawgram_saves::{LevelResult, PlayerId, Store};

use super::hand_over::HandOver;
use crate::state::context::Context;
use crate::state::ids::PackId;
use crate::state::library::{Course, Library, Scorecard, checksum_of};
use crate::state::players::{Labelled, Roster};

/// Who is on this device: all that the background work needs from the app.
pub(crate) struct DevicePlayers {
    /// With no packs yet.
    blank: Results,
    former_id: Option<u64>,
    /// Those who are nobody in particular.
    guests: Vec<PlayerId>,
    locale: String,
}

impl DevicePlayers {
    pub(super) fn take(cx: &Context) -> Self {
        let roster = Roster::load(cx.store());
        let mut present: Vec<Labelled> = roster.present(cx).collect();
        present.sort_by_cached_key(|player| usize::from(player.id == PlayerId::GUEST));
        let guests =
            present.iter().filter(|player| player.is_guest()).map(|player| player.id).collect();
        let players = present.iter().map(|player| {
            let name = player.label.chars().take(TITLE_CHARACTERS).collect();
            Player { id: player.id.0, name, animal: player.profile.animal }
        });
        let device = &cx.device;
        let blank = Results {
            device: cx.device_id(),
            label: device.label.trim().to_owned(),
            made: device.handed_over,
            players: players.collect(),
            packs: Vec::new(),
        };
        Self {
            blank,
            former_id: Some(device.id).filter(|&id| id != 0),
            guests,
            locale: cx.locale().to_owned(),
        }
    }

    /// For results that will leave the device, and so need a date of their own.
    pub(crate) fn take_dated(cx: &mut Context) -> Self {
        let now = cx.now();
        cx.change_device(|device| {
            device.handed_over = now.max(device.handed_over.saturating_add(1));
        });
        Self::take(cx)
    }

    /// Slow. In one pack, or in each that somebody has tried.
    pub(crate) fn hand_over(&self, pack: Option<&PackId>, store: &Store) -> HandOver {
        let mut all =
            [Course::Trails, Course::Mazes].map(|course| course.map_order(store)).concat();
        all.extend([CHALLENGES.id, SIDE_PATHS.id].map(PackId::new));
        let mut provenance = Provenance::new(self.former_id);
        let wanted = pack.map_or(&all[..], std::slice::from_ref);
        let packs =
            wanted.iter().filter_map(|id| self.in_pack(id, &mut provenance, store)).collect();
        let mut players = self.blank.players.clone();
        // Where the children have players of their own, an idle guest is nobody.
        let has_played = |guest| all.iter().any(|id| store.load(&id.progress_key(guest)).is_some());
        if players.len() > self.guests.len() {
            players.retain(|it| {
                !self.guests.contains(&PlayerId(it.id)) || has_played(PlayerId(it.id))
            });
        }
        HandOver { results: Results { players, packs, ..self.blank.clone() }, provenance }
    }

    fn in_pack(
        &self,
        id: &PackId,
        provenance: &mut Provenance,
        store: &Store,
    ) -> Option<PackResults> {
        let players = self.blank.players.iter().map(|player| PlayerId(player.id));
        let players: Vec<_> =
            players.filter(|&player| store.load(&id.progress_key(player)).is_some()).collect();
        // A library of its own, since the app's is under the app's lock.
        let world = (!players.is_empty()).then(|| Library::default().world(id, store))??;
        let cards: Vec<_> = (players.into_iter())
            .map(|player| (player.0, Scorecard::load(world.clone(), player, store)))
            .collect();
        let title = |text: &Option<Text>| {
            text.as_ref().map_or("", |text| text.in_language(&self.locale)).to_owned()
        };
        let mut levels = Vec::new();
        for (index, level) in world.levels.iter().enumerate() {
            let Some(board) = checksum_of(&world, index) else { continue };
            let results =
                cards.iter().filter_map(|(player, card)| Some((*player, card.result(index)?)));
            for (player, result) in results.clone() {
                if let Some(row) = mouse_row(result) {
                    provenance.set_mouse_program(id.as_str(), &level.id, player, row)
                }
            }
            let attempts: BTreeMap<u32, Attempt> = results
                .map(|(player, result)| (player, attempt(result, world.solo(index))))
                .collect();
            if !attempts.is_empty() {
                provenance.set_board(id.as_str(), &level.id, board);
            }
            let (id, title) = (level.id.clone(), title(&level.title));
            let par = world.par(index).filter(|_| !world.solo(index).is_some_and(is_prediction));
            levels.push(LevelResults { id, title, par, attempts });
        }
        Some(PackResults { id: id.to_string(), title: title(&world.title), levels })
    }
}

fn is_prediction(level: &Level) -> bool {
    level.task() == Some(Task::Predict)
}

/// In a maze: her best row, or else her last.
fn mouse_row(result: &LevelResult) -> Option<&[pawgram_rules::mice::Card]> {
    [&result.best_row[..], &result.last_row].into_iter().find(|row| !row.is_empty())
}

/// As a class's marks keep them.
pub(crate) fn cards_in_letters(result: &LevelResult, level: Option<&Level>) -> Option<String> {
    let program = attempt(result, level).program.map(|it| it.to_string());
    program.or(mouse_row(result).map(pawgram_rules::mice::Card::write_row))
}

/// `level` is `None` for a maze. A prediction has no cards of her own.
fn attempt(result: &LevelResult, level: Option<&Level>) -> Attempt {
    let score = match level {
        Some(level) => {
            result.best.as_ref().filter(|_| !is_prediction(level)).map(|best| level.score(best))
        }
        None => result.is_won().then_some(result.best_row.len()),
    };
    Attempt {
        arrived: result.is_won(),
        cards: score,
        stars: result.stars,
        tries: result.tries,
        hints: result.hints,
        stuck: result.is_stuck(),
        program: result
            .best
            .clone()
            .or_else(|| result.last.clone())
            .filter(|_| !level.is_some_and(is_prediction)),
    }
}
