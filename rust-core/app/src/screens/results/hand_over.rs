//! This device's results, on their way to the teacher's.

use std::sync::Arc;

use pawgram_art::Art;
use pawgram_words::{Words, msg};

use crate::state::{
    Context, Controller, DevicePlayers, File, HandOver, PackId, Poster, Route, Scope, StoreJob,
    Way, Ways, device_name, outcome,
};
use crate::ui::{Entry, Form, Notice, View, ViewContext};

pub(crate) struct HandOverPage {
    pack: Option<PackId>,
    making: Option<StoreJob<(Arc<HandOver>, Ways)>>,
    made: Option<(Arc<HandOver>, Ways)>,
}

#[derive(Clone)]
pub(crate) enum Action {
    Share(Way),
    Go(Route),
}

fn ways(hand_over: &HandOver, words: &Words) -> Ways {
    let HandOver { results, provenance } = hand_over;
    let device = words.text(&device_name(results.device, &results.label, false));
    let name = words.say(&msg::results_file_name(device.as_str()));
    let file = hand_over.to_json().map(|json| File::pawgram(&name, json.into_bytes()));
    let code = results
        .to_code_with(provenance)
        .map(|fitted| Poster::new(&fitted.code, device, fitted.note));
    let mut ways = Ways::of_file(file);
    ways.code("show-code", msg::way_code(), code.map_err(|error| error.message()));
    ways
}

impl HandOverPage {
    pub(crate) fn new(pack: Option<PackId>, cx: &mut Context) -> Self {
        let (players, only, locale) =
            (DevicePlayers::take_dated(cx), pack.clone(), cx.locale().to_owned());
        let making = cx.jobs.with_store(move |store, _| {
            let hand_over = players.hand_over(only.as_ref(), store);
            let ways = ways(&hand_over, &Words::for_locale(&locale));
            Some((Arc::new(hand_over), ways))
        });
        Self { pack, making: Some(making), made: None }
    }

    fn parent(&self) -> Route {
        self.pack
            .clone()
            .map_or(Route::DeviceResults, |pack| Route::Grid { scope: Scope::ThisDevice, pack })
    }
}

impl Controller for HandOverPage {
    type Action = Action;

    fn view(&self, cx: &ViewContext) -> View<Action> {
        let mut form =
            Form::with_notices("hand-over", msg::hand_over(), Action::Go(self.parent()), cx);
        form.paragraph("about", msg::hand_over_about());
        match &self.made {
            None => form.progress("progress", msg::reading(), None),
            Some((hand_over, ways)) => {
                ways.add_to(&mut form, Action::Share);
                let own = Entry::new("to-own-class", msg::to_own_class());
                let take_in = Action::Go(Route::TakeIn([HandOver::clone(hand_over)].into()));
                form.entry(own.picture(Art::ChoiceGrownUps).on_tap(take_in));
            }
        }
        form.finish()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Share(way) => way.take(Route::HandOver { pack: self.pack.clone() }, cx),
            Action::Go(route) => cx.go(route),
        }
    }

    fn back(&mut self, cx: &mut Context) {
        cx.go(self.parent());
    }

    fn collect(&mut self, cx: &mut Context) {
        match outcome::of_store_job(&mut self.making) {
            Some(Ok(made)) => self.made = Some(made),
            Some(Err(problem)) => cx.go_with_notice(self.parent(), Notice::Problem(problem)),
            None => {}
        }
    }
}
