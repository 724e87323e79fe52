//! One pack, stored or in the library: its levels, and printing, sharing, editing and removing it.

use std::sync::Arc;

use pawgram_art::Art;
use pawgram_classroom::library::listed;
use pawgram_classroom::{Register, TaughtClass};
use pawgram_packs::Pack;
use pawgram_packs::share::{address_link, pack_link, whole_pack_link};
use pawgram_packs::web::Address;
use pawgram_print::Pages;
use pawgram_saves::Origin;
use pawgram_words::{Argument, msg};

use super::level_tiles::add_levels;
use crate::state::{
    Context, Controller, DraftBook, File, ImportSource, Job, Library, MadePack, PackId,
    PackSummary, Poster, Printing, Route, StoreJob, TeachingRoute, Way, Ways, World, address_of,
    teacher, title_of,
};
use crate::ui::{Control, Entry, Form, Notice, Pager, View, ViewContext};

const LEVELS_AT_A_TIME: usize = 40;

pub(crate) struct PackPage {
    id: PackId,
    reading: Option<StoreJob<Read>>,
    read: Option<Read>,
    pager: Pager,
    printing: Printing,
    classes: Vec<TaughtClass>,
    is_asking: bool,
}

struct Read {
    /// `None` for a pack that is only in the library.
    stored: Option<PackSummary>,
    /// `None` if it cannot be read.
    world: Option<Arc<World>>,
    ways: Ways,
}

#[derive(Clone)]
pub(crate) enum Action {
    Share(Way),
    Go(Route),
    Copy,
    Worksheets(Pages),
    Turn(Pager),
    AskToRemove,
    Remove,
    Back,
}

fn ways(pack: &Pack, title: &str, origin: &Origin) -> Ways {
    let poster = |link: &str, note| Poster::of_link(link, title.to_owned(), Some(note));
    let link = pack_link(pack).map_err(|error| error.message());
    let code = poster(&whole_pack_link(pack), msg::code_holds_pack())
        .map_err(|_| msg::pack_too_big_for_code());
    let mut ways = Ways::of_file(Ok(File::pawgram(title, pack.to_json().into_bytes())));
    ways.link("share-link", msg::way_link(), link);
    ways.code("show-code", msg::way_code(), code);
    if let Some(address) = address_of(origin).and_then(|address| Address::parse(address).ok()) {
        let link = address_link(&address);
        let code = poster(&link, msg::code_holds_address());
        ways.link("share-address", msg::way_address_link(), Ok(link));
        ways.code("show-address-code", msg::way_address_code(), code);
    }
    ways
}

impl PackPage {
    pub(crate) fn new(id: PackId, cx: &mut Context) -> Self {
        let (wanted, locale) = (id.clone(), cx.locale().to_owned());
        let reading = cx.jobs.with_store(move |store, _| {
            let (stored, pack) = match PackSummary::read(&wanted, store) {
                Some((summary, pack)) => (Some(summary), pack),
                None => (None, World::in_library(&wanted)?.read().ok()),
            };
            let origin = stored.as_ref().map_or(&Origin::Imported, |it| &it.origin);
            let ways = pack
                .map(|pack| ways(&pack, title_of(&pack).in_language(&locale), origin))
                .unwrap_or_default();
            Some(Read { stored, world: Library::default().world(&wanted, store), ways })
        });
        Self {
            id,
            reading: Some(reading),
            read: None,
            pager: Pager::new(0, LEVELS_AT_A_TIME),
            printing: Printing::default(),
            classes: teacher::classes(cx.store()),
            is_asking: false,
        }
    }

    fn world(&self) -> Option<&Arc<World>> {
        self.read.as_ref()?.world.as_ref()
    }

    fn add_uses(&self, stored: Option<&PackSummary>, form: &mut Form<'_, Action>) {
        let here = Route::Pack(self.id.clone());
        let lesson = |id: String, detail: Argument, route| {
            let entry = Entry::new(id, msg::start_lesson()).detail(detail).picture(Art::ButtonRun);
            entry.on_tap(Action::Go(route))
        };
        for (number, class) in (1..).zip(&self.classes) {
            let Register { id, name, .. } = class.register();
            let choose = TeachingRoute::ChooseLevels(*id, self.id.clone(), None);
            form.entry(lesson(
                format!("start-{number}"),
                name.as_str().into(),
                Route::Teaching(choose),
            ));
        }
        if self.classes.is_empty() {
            let make = Route::NewClass { back: Box::new(here.clone()) };
            form.entry(lesson("new-class".to_owned(), msg::make_class_to_start().into(), make));
        }
        if let Some(pack) = World::in_library(&self.id).filter(|_| stored.is_none()) {
            let add = Action::Go(here.opening(ImportSource::Text(pack.json.into())));
            form.entry(
                Entry::new("to-map", msg::add_to_map())
                    .detail(msg::add_to_map_about())
                    .picture(Art::ButtonAdd)
                    .on_tap(add),
            );
        }
        for (id, title, pages) in [
            ("worksheets", msg::print_worksheets(), Pages::Tasks),
            ("answers", msg::print_answers(), Pages::Answers),
        ] {
            form.entry(
                Entry::new(id, title).picture(Art::ChoiceFile).on_tap(Action::Worksheets(pages)),
            );
        }
        self.printing.add_to(form);
        let edit = match stored.is_some_and(|it| it.origin == Origin::Made) {
            true => Entry::new("edit", msg::edit_own_pack())
                .on_tap(Action::Go(Route::PackEditor { pack: Some(self.id.clone()) })),
            false => Entry::new("copy", msg::copy_and_edit()).on_tap(Action::Copy),
        };
        form.entry(edit.picture(Art::ButtonEdit));
    }

    fn copy(&self, cx: &mut Context) {
        let Some(world) = self.world() else { return };
        let copy = MadePack::copy_of(world, cx);
        match copy.store(&mut DraftBook::load(cx.store()), cx) {
            true => cx.go(Route::PackEditor { pack: Some(copy.id) }),
            false => cx.notify(Notice::Problem(msg::editor_pack_full())),
        }
    }
}

impl Controller for PackPage {
    type Action = Action;

    fn view(&self, cx: &ViewContext) -> View<Action> {
        let Some(Read { stored, world, ways }) = &self.read else {
            let mut form = Form::with_notices("pack", msg::packs(), Action::Back, cx);
            form.progress("progress", msg::reading(), None);
            return form.finish();
        };
        let title = world.as_ref().map_or_else(|| self.id.to_string(), |world| world.name(cx));
        let mut form = Form::with_notices("pack", title.as_str(), Action::Back, cx);
        if let Some(listed) = listed(self.id.as_str()) {
            form.paragraph("about", &listed.about);
        }
        if let Some(pack) = stored {
            form.paragraph("summary", pack.description(cx));
            address_of(&pack.origin)
                .into_iter()
                .for_each(|address| form.paragraph("address", address));
        }
        if let Some(world) = world {
            self.add_uses(stored.as_ref(), &mut form);
            form.heading("levels", msg::listing_levels(world.levels.len()));
            add_levels(
                &mut form,
                world,
                self.pager.range().map(|index| (index + 1, index)),
                Action::Go,
                &Route::Pack(self.id.clone()),
                cx,
            );
            self.pager.add_to(&mut form, "levels", Action::Turn);
            form.heading("sharing", msg::word_share());
        }
        ways.add_to(&mut form, Action::Share);
        let Some(pack) = stored else { return form.finish() };
        let remove = Entry::new("remove", msg::remove_pack()).on_tap(Action::AskToRemove);
        form.entry(remove.picture(Art::ButtonBin));
        if self.is_asking {
            let question = match pack.origin {
                Origin::Made => msg::remove_made_pack_question(title),
                _ => msg::remove_pack_question(title),
            };
            let choices = vec![
                Control::new("confirm", msg::remove_it(), Action::Remove).destructive(),
                Control::new("keep", msg::keep_it(), Action::Back).primary(),
            ];
            form.dialog(Art::ButtonBin, question, choices);
        }
        form.finish()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let id = self.id.clone();
        match action {
            Action::Share(way) => way.take(Route::Pack(id), cx),
            Action::Go(route) => cx.go(route),
            Action::Copy => self.copy(cx),
            Action::Worksheets(pages) => {
                if let Some(world) = self.world() {
                    self.printing = Printing::worksheets(
                        Pack::new(world.title.clone(), world.levels.clone()),
                        pages,
                        cx,
                    );
                }
            }
            Action::Turn(pager) => self.pager = pager,
            Action::AskToRemove => self.is_asking = true,
            Action::Remove => {
                cx.library.remove(&id, cx.store());
                DraftBook::load(cx.store()).discard_pack(&id, cx.store());
                cx.go_with_notice(Route::Packs, Notice::Done(msg::pack_removed()));
            }
            Action::Back => self.back(cx),
        }
    }

    fn back(&mut self, cx: &mut Context) {
        if !std::mem::take(&mut self.is_asking) {
            cx.go(if self.read.as_ref().is_some_and(|it| it.stored.is_none()) {
                Route::Library
            } else {
                Route::Packs
            });
        }
    }

    fn collect(&mut self, cx: &mut Context) {
        self.printing.collect(cx);
        if let Some(read) = Job::collect(&mut self.reading).flatten() {
            self.pager = Pager::new(
                read.world.as_ref().map_or(0, |world| world.levels.len()),
                LEVELS_AT_A_TIME,
            );
            self.read = Some(read);
        }
        if self.read.is_none() && self.reading.is_none() {
            cx.go(Route::Packs);
        }
    }
}
