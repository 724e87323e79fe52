//! One pack: a row of marks for each player, the stuck first.

use std::sync::Arc;

use pawgram_art::Art;
use pawgram_words::msg;

use super::export::{export_entry, export_results};
use crate::state::{
    Context, Controller, Export, PackId, Route, Scope, Sheet, StoreJob, attempt_mark, outcome,
    read_results,
};
use crate::ui::{Entry, Form, Notice, Pager, PictureRow, View, ViewContext};

const PLAYERS_AT_A_TIME: usize = 50;
const LEVELS_AT_A_TIME: usize = 16;

pub(crate) struct GridPage {
    scope: Scope,
    reading: Option<StoreJob<Sheet>>,
    sheet: Option<Arc<Sheet>>,
    players: Pager,
    levels: Pager,
    export: Export,
}

#[derive(Clone)]
pub(crate) enum Action {
    Go(Route),
    TurnPlayers(Pager),
    TurnLevels(Pager),
    Export,
}

impl GridPage {
    pub(crate) fn new(scope: Scope, pack: PackId, cx: &mut Context) -> Self {
        let reading = read_results(scope, cx, move |results, store, words| {
            Sheet::new(scope, pack, results, store, words)
        });
        Self {
            scope,
            reading: Some(reading),
            sheet: None,
            players: Pager::new(0, PLAYERS_AT_A_TIME),
            levels: Pager::new(0, LEVELS_AT_A_TIME),
            export: Export::default(),
        }
    }

    fn parent(&self) -> Route {
        match self.scope {
            Scope::ThisDevice => Route::DeviceResults,
            Scope::Collected => Route::ByDevice,
        }
    }

    fn rows(&self, sheet: &Arc<Sheet>, form: &mut Form<'_, Action>) {
        for index in self.players.range() {
            let (row, id) = (&sheet.rows[index], format!("player-{}", index + 1));
            let open = Route::Pupil { sheet: Arc::clone(sheet), row: index, attempt: 0 };
            let entry = Entry::new(&id, row.name.as_str()).detail(row.summary.as_str());
            form.entry(entry.picture(row.face.clone()).on_tap(Action::Go(open)));
            let marks = self.levels.range().map(|level| {
                let (art, word) = attempt_mark(row.cell(level));
                (art, msg::level_mark().mark(word).number(level + 1))
            });
            form.picture_row(&PictureRow::new(format!("{id}-marks"), marks.collect()));
        }
    }
}

impl Controller for GridPage {
    type Action = Action;

    fn view(&self, cx: &ViewContext) -> View<Action> {
        let back = Action::Go(self.parent());
        let Some(sheet) = &self.sheet else {
            let mut form = Form::with_notices("grid", msg::reading(), back, cx);
            form.progress("progress", msg::reading(), None);
            return form.finish();
        };
        let mut form = Form::with_notices("grid", sheet.title.as_str(), back, cx);
        form.paragraph("key", msg::grid_key());
        if sheet.rows.iter().flat_map(|row| &row.cells).any(|cell| cell.is_of_other_version) {
            form.paragraph("other-versions", msg::grid_key_other_version());
        }
        self.levels.add_to(&mut form, "levels", Action::TurnLevels);
        self.rows(sheet, &mut form);
        self.players.add_to(&mut form, "players", Action::TurnPlayers);
        if self.scope == Scope::ThisDevice {
            let hand_over = Action::Go(Route::HandOver { pack: Some(sheet.pack.clone()) });
            let entry = Entry::new("hand-over", msg::hand_over_pack()).on_tap(hand_over);
            form.entry(entry.picture(Art::ButtonShare));
        }
        form.entry(export_entry(Action::Export));
        form.finish()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Go(route) => cx.go(route),
            Action::TurnPlayers(pager) => self.players = pager,
            Action::TurnLevels(pager) => self.levels = pager,
            Action::Export => {
                let pack = self.sheet.as_ref().map(|it| (it.pack.clone(), it.title.clone()));
                self.export = export_results(self.scope, pack, cx);
            }
        }
    }

    fn back(&mut self, cx: &mut Context) {
        cx.go(self.parent());
    }

    fn collect(&mut self, cx: &mut Context) {
        self.export.collect(cx);
        match outcome::of_store_job(&mut self.reading) {
            Some(Ok(sheet)) => {
                self.players = Pager::new(sheet.rows.len(), PLAYERS_AT_A_TIME);
                self.levels = Pager::new(sheet.levels.len(), LEVELS_AT_A_TIME);
                self.sheet = Some(Arc::new(sheet));
            }
            Some(Err(problem)) => cx.go_with_notice(self.parent(), Notice::Problem(problem)),
            None => {}
        }
    }
}
