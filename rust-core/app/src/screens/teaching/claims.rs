//! Saying which pupil each player is, in results that came by device.

use std::sync::Arc;

use pawgram_art::Art;
use pawgram_classroom::{Pupil, PupilId, TaughtClass, Work};
use pawgram_saves::Store;
use pawgram_words::{Words, msg};

use crate::state::{
    Collected, Context, Controller, LessonTable, Route, StoreJob, TeachingRoute, teacher,
};
use crate::ui::{Control, Entry, Form, Pager, View, ViewContext};

const PLAYERS_AT_A_TIME: usize = 50;
const MOST_PACKS: usize = 30;

pub(crate) struct ClaimsPage {
    class: TaughtClass,
    reading: Option<StoreJob<Found>>,
    found: Found,
    pager: Pager,
    /// The index of the player whose pupil is being chosen.
    choosing: Option<usize>,
}

#[derive(Default)]
struct Found {
    players: Vec<Player>,
    packs: Vec<Arc<Work>>,
}

struct Player {
    device: u64,
    id: u32,
    name: String,
    device_name: String,
}

#[derive(Clone)]
pub(crate) enum Action {
    Choose(usize),
    Claim(usize, Option<PupilId>),
    ByName,
    Table(Arc<Work>),
    Turn(Pager),
    Back,
}

/// Slow. Those who have tried nothing are left out.
fn find(store: &Store, words: &Words) -> Found {
    let (class, mut found) = (Collected::load(store).class(), Found::default());
    for (pack, title) in class.packs() {
        let grid = class.grid(pack);
        found.packs.push(Arc::new(Work::new(
            title.to_owned(),
            pack.to_owned(),
            grid.columns.iter().map(|it| it.id.to_owned()).collect(),
        )));
        let rows = grid.rows.iter().filter(|row| !row.cells.is_empty());
        found.players.extend(rows.map(|row| Player {
            device: row.device,
            id: row.player.id,
            name: row.player_name(words),
            device_name: row.device_name(words),
        }));
    }
    found.players.sort_by_cached_key(|it| (it.name.to_lowercase(), it.device, it.id));
    found.players.dedup_by_key(|it| (it.device, it.id));
    found
}

impl ClaimsPage {
    pub(crate) fn new(class: TaughtClass, cx: &mut Context) -> Self {
        let locale = cx.locale().to_owned();
        let reading = Some(
            cx.jobs.with_store(move |store, _| Some(find(store, &Words::for_locale(&locale)))),
        );
        Self {
            class,
            reading,
            found: Found::default(),
            pager: Pager::new(0, PLAYERS_AT_A_TIME),
            choosing: None,
        }
    }

    fn pupil_of(&self, player: &Player) -> Option<&Pupil> {
        let claim = self
            .class
            .claims()
            .iter()
            .find(|it| (it.device, it.player) == (player.device, player.id))?;
        self.class.register().pupil(claim.pupil)
    }

    /// Only where one pupil alone has the player's name, or begins with it.
    fn claim_by_name(&mut self) {
        for player in &self.found.players {
            let start = format!("{} ", player.name.to_lowercase());
            let like: Vec<_> = self
                .class
                .register()
                .pupils
                .iter()
                .filter(|it| format!("{} ", it.name.to_lowercase()).starts_with(&start))
                .collect();
            if let ([only], None) = (&like[..], self.pupil_of(player)) {
                self.class.claim(player.device, player.id, Some(only.id));
            }
        }
    }

    fn choice(&self, index: usize, cx: &ViewContext) -> View<Action> {
        let player = &self.found.players[index];
        let (title, chosen) = (
            msg::player_on_device().device(player.device_name.as_str()).name(player.name.as_str()),
            self.pupil_of(player).map(|it| it.id),
        );
        let mut form = Form::plain("claim", title, Action::Back, cx);
        let nobody = Control::new("nobody", msg::claim_nobody(), Action::Claim(index, None))
            .selected(chosen.is_none());
        let pupils = (1..).zip(&self.class.register().pupils).map(|(number, it): (usize, _)| {
            Control::new(
                format!("pupil-{number}"),
                it.name.as_str(),
                Action::Claim(index, Some(it.id)),
            )
            .selected(chosen == Some(it.id))
        });
        form.choice("pupils", [nobody].into_iter().chain(pupils).collect());
        form.finish()
    }
}

impl Controller for ClaimsPage {
    type Action = Action;

    fn view(&self, cx: &ViewContext) -> View<Action> {
        if let Some(index) = self.choosing {
            return self.choice(index, cx);
        }
        let mut form = Form::with_notices("claims", msg::results_by_device(), Action::Back, cx);
        if self.reading.is_some() {
            form.progress("progress", msg::reading(), None);
        } else if self.found.players.is_empty() {
            form.paragraph("none", msg::class_none());
        } else {
            form.paragraph("about", msg::claims_about());
            form.buttons(
                "quick",
                vec![Control::new("by-name", msg::claim_by_name(), Action::ByName)],
            );
        }
        for index in self.pager.range() {
            let player = &self.found.players[index];
            let title = msg::player_on_device()
                .device(player.device_name.as_str())
                .name(player.name.as_str());
            let detail = self
                .pupil_of(player)
                .map_or_else(msg::claim_nobody, |pupil| msg::claimed_as(pupil.name.as_str()));
            form.entry(
                Entry::new(format!("player-{}", index + 1), title)
                    .detail(detail)
                    .on_tap(Action::Choose(index)),
            );
        }
        self.pager.add_to(&mut form, "players", Action::Turn);
        if !self.class.claims().is_empty() {
            form.heading("tables", msg::see_class());
            for work in self.found.packs.iter().take(MOST_PACKS) {
                let entry = Entry::new(format!("pack-{}", work.pack), work.title.as_str());
                form.entry(
                    entry.picture(Art::ChoiceResults).on_tap(Action::Table(Arc::clone(work))),
                );
            }
        }
        form.finish()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Choose(index) => return self.choosing = Some(index),
            Action::Table(work) => {
                let table = LessonTable::of(self.class.register().id, work);
                return cx.go(Route::Teaching(TeachingRoute::Table(table)));
            }
            Action::Turn(pager) => return self.pager = pager,
            Action::Back => return self.back(cx),
            Action::Claim(index, pupil) => self.class.claim(
                self.found.players[index].device,
                self.found.players[index].id,
                pupil,
            ),
            Action::ByName => self.claim_by_name(),
        }
        self.choosing = None;
        teacher::save(&self.class, cx.store());
    }

    fn back(&mut self, cx: &mut Context) {
        if self.choosing.take().is_none() {
            cx.go(Route::Teaching(TeachingRoute::Class(self.class.register().id)));
        }
    }

    fn collect(&mut self, cx: &mut Context) {
        if let Some(found) = cx.answer_of(&mut self.reading) {
            (self.pager, self.found) = (Pager::new(found.players.len(), PLAYERS_AT_A_TIME), found);
        }
    }
}
