//! All the rules of a game, each under its picture and each read aloud on a tap.

use pawgram_art::Art;
use pawgram_words::{Message, msg};

use crate::play::{Rule, TableGame};
use crate::state::{Context, Controller, Route};
use crate::ui::{Control, Entry, Form, View, ViewContext};

pub(crate) struct RulesPage {
    game: &'static dyn TableGame,
}

#[derive(Clone)]
pub(crate) enum Action {
    Read(Message),
    Back,
}

impl RulesPage {
    pub(crate) fn new(game: &'static dyn TableGame) -> Self {
        Self { game }
    }
}

impl Controller for RulesPage {
    type Action = Action;

    fn view(&self, cx: &ViewContext) -> View<Action> {
        let mut form = Form::new("rules", msg::all_the_rules(), self.game.backdrop(), cx);
        form.back(Action::Back);
        for (number, Rule { picture, words }) in (1..).zip(self.game.rules()) {
            let height = picture.height * 48.0 * cx.scale();
            form.illustration(&format!("picture-{number}"), picture, height, msg::count(number));
            let read = Control::new(
                format!("rule-{number}"),
                msg::read_aloud(),
                Action::Read(words.clone()),
            );
            form.entry(
                Entry::new(format!("words-{number}"), words).button(read.picture(Art::ButtonSpeak)),
            );
        }
        form.footer(
            Control::new("close", msg::carry_on(), Action::Back)
                .picture(Art::ButtonRun)
                .captioned(),
        );
        form.finish()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Read(words) => cx.read_aloud(cx.say(&words)),
            Action::Back => self.back(cx),
        }
    }

    fn back(&mut self, cx: &mut Context) {
        cx.go(Route::Table(self.game.id()));
    }
}
