//! This device's results, from its players' progress.

use std::time::{SystemTime, UNIX_EPOCH};

use pawgram_packs::Text;
use pawgram_packs::limits::TITLE_CHARACTERS;
use pawgram_packs::results::{Attempt, LevelResults, PackResults, Player, Results};
use pawgram_saves::{Key, LevelResult, PlayerId, Store};

use crate::context::Context;
use crate::library::{Library, Scorecard};
use crate::menus::{player_name, roster};

/// Who is on this device: all that the background work needs from the app.
pub(super) struct Register {
    /// With no packs yet.
    blank: Results,
    locale: String,
}

impl Register {
    pub(super) fn take(cx: &mut Context) -> Self {
        if cx.device().id == 0 {
            let id = cx.random().max(1);
            cx.change_device(|device| device.id = id);
        }
        let guest = cx.store().load(&Key::profile(PlayerId::GUEST)).unwrap_or_default();
        let everybody = roster(cx).into_iter().chain([(PlayerId::GUEST, guest)]);
        let players = everybody.filter(|(_, profile)| !profile.deleted).map(|(id, profile)| {
            let name = player_name(id, &profile, cx).chars().take(TITLE_CHARACTERS).collect();
            Player { id: id.0, name, animal: profile.animal }
        });
        let device = cx.device();
        let blank = Results {
            device: device.id,
            label: device.label.trim().to_owned(),
            made: device.handed_over,
            players: players.collect(),
            packs: Vec::new(),
        };
        Self { blank, locale: cx.locale().to_owned() }
    }

    /// For results that will leave the device, and so need a date of their own.
    pub(super) fn take_dated(cx: &mut Context) -> Self {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_secs());
        cx.change_device(|device| {
            device.handed_over = now.max(device.handed_over.saturating_add(1));
        });
        Self::take(cx)
    }

    /// Slow. In one pack, or in each that somebody has tried.
    pub(super) fn results(&self, pack: Option<&str>, store: &Store) -> Results {
        let ids = pack.map_or_else(|| Library::map_order(store), |id| vec![id.to_owned()]);
        let packs: Vec<_> = ids.iter().filter_map(|id| self.in_pack(id, store)).collect();
        let mut players = self.blank.players.clone();
        // Where the children have players of their own, an idle guest is nobody.
        let guest = PlayerId::GUEST.0;
        let has_played = |id: &String| store.load(&Key::progress(PlayerId::GUEST, id)).is_some();
        if players.len() > 1 && !Library::map_order(store).iter().any(has_played) {
            players.retain(|player| player.id != guest);
        }
        Results { players, packs, ..self.blank.clone() }
    }

    fn in_pack(&self, id: &str, store: &Store) -> Option<PackResults> {
        let players = self.blank.players.iter().map(|player| PlayerId(player.id));
        let players: Vec<_> =
            players.filter(|&player| store.load(&Key::progress(player, id)).is_some()).collect();
        // A library of its own, since the app's is under the app's lock.
        let world = (!players.is_empty()).then(|| Library::default().world(id, store))??;
        let cards: Vec<_> = (players.into_iter())
            .map(|player| (player.0, Scorecard::load(world.clone(), player, store)))
            .collect();
        let title = |text: &Option<Text>| {
            text.as_ref().map_or("", |text| text.in_language(&self.locale)).to_owned()
        };
        let solo =
            world.levels.iter().enumerate().filter(|&(index, _)| world.solo(index).is_some());
        let levels = solo.map(|(index, level)| LevelResults {
            id: level.id.clone(),
            title: title(&level.title),
            par: world.par(&level.id),
            attempts: (cards.iter())
                .filter_map(|(player, card)| Some((*player, attempt(card.result(index)?))))
                .collect(),
        });
        Some(PackResults {
            id: id.to_owned(),
            title: title(&world.title),
            levels: levels.collect(),
        })
    }
}

fn attempt(result: &LevelResult) -> Attempt {
    Attempt {
        arrived: result.best.is_some(),
        cards: result.best.as_ref().map(|best| best.card_count()),
        stars: result.stars,
        tries: result.tries,
        hints: result.hints,
        stuck: result.is_stuck(),
        program: result.best.clone().or_else(|| result.last.clone()),
    }
}
