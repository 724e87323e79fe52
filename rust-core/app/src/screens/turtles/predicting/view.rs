//! What a predicting level puts on the game screen.

use pawgram_art::Art;
use pawgram_rules::turtles::{Card, Task};
use pawgram_rules::{Seat, Square};

use pawgram_words::{Argument, Message, msg};

use super::game::Predicting;
use crate::play::{
    BoardView, Finale, GameView, HandRules, PlaySource, Prompt, TableLayout, TableOf, Tray,
    TrayButton, direction_name, draw_rival, restart_choice, show_me_choice, square_name,
};
use crate::screens::turtles::action::{Action, TurtleAction};
use crate::screens::turtles::beats::TurtleBeat;
use crate::screens::turtles::board::draw_board;
use crate::screens::turtles::finale::draw_way_on;
use crate::screens::turtles::hints::Hints;
use crate::screens::turtles::spoken_board::{Squares, describe_board};
use crate::state::Route;
use crate::ui::{Choice, Layer, Rect, Scene, Scenery, ViewContext};

impl GameView for Predicting {
    type Card = Card;
    type Beat = TurtleBeat;
    type Own = TurtleAction;

    fn table(&self) -> &TableOf<Self> {
        &self.play.table
    }

    fn title(&self, cx: &ViewContext) -> String {
        self.source.title(cx)
    }

    fn scenery(&self) -> &'static Scenery {
        self.source.scenery()
    }

    fn parent(&self) -> Route {
        self.source.parent()
    }

    /// With no room for another card, no empty slot is shown.
    fn hand_rules(&self, seat: Seat, cx: &ViewContext) -> HandRules<Card> {
        HandRules { is_open: false, limit: Some(0), ..self.play.hand_rules(seat, cx) }
    }

    fn prompt(&self, _cx: &ViewContext) -> Option<Prompt> {
        Some(match self.flag() {
            _ if self.play.table.playback.is_busy() => return None,
            _ if self.play.is_won() => Prompt::shown(msg::press_onward()),
            _ if self.play.failed_turn().is_some() => Prompt::spoken(msg::failed_predicting()),
            Some(_) => Prompt::shown(msg::run_to_see()),
            None => Prompt::shown(msg::rule_predict()),
        })
    }

    fn summary(&self) -> Message {
        let turtle = self.play.position().turtles()[0];
        msg::stands_at().square(square_name(turtle.at)).way(direction_name(turtle.facing))
    }

    fn draw_board(&self, board: BoardView, scene: &mut Scene<Action>, cx: &ViewContext) {
        draw_board(&self.play, &Hints::default(), self.scenery(), board, scene, cx);
        if let Some(square) = self.halfway.filter(|_| !self.play.is_won()) {
            scene.picture("head-for", Layer::Effect, Art::BoardTarget, board.square(square)).pops();
        }
        if let Some(square) = self.flag() {
            scene
                .picture(("flag", square), Layer::Effect, Art::BoardFlag, flag_place(square, board))
                .pops();
            scene.keep_clear(board.square(square));
        }
    }

    fn draw_tray(
        &self,
        tray: &Tray<Card, TurtleBeat>,
        scene: &mut Scene<Action>,
        cx: &ViewContext,
    ) {
        let (play, layout) = (&self.play, &tray.layout);
        tray.draw_bug(0, play.failed_turn().is_some() && !play.is_won(), scene);
        tray.painter(&self.hand_rules(0, cx), None).rows(scene);
        if play.is_finished() {
            return draw_way_on(&self.source, &self.offers, layout, scene, cx);
        }
        // Where the hand would be: the one thing that she has to put down.
        let waiting = scene.picture(
            "flag-in-hand",
            Layer::Control,
            Art::ChoicePredict,
            layout.hand.inner_square(),
        );
        waiting.faded(if self.flag().is_some() { 0.3 } else { 1.0 });
        if tray.is_playing() {
            tray.draw_back_and_skip(scene);
        } else if !play.table.chair(0).no_hints {
            scene.button(
                TrayButton::Hint.id(),
                Art::ButtonHint,
                msg::hint(),
                layout.hint,
                Some(Action::Own(TurtleAction::Hint(0))),
            );
        }
        tray.draw_run_buttons(self.may_run(), true, scene);
    }

    fn source(&self) -> Option<&PlaySource> {
        Some(&self.source)
    }

    fn draw_over_board(&self, layout: &TableLayout, scene: &mut Scene<Action>, cx: &ViewContext) {
        let (play, board) = (&self.play, self.play.table.board(layout, cx));

        if let Some((rival, mut strip)) = self.source.rival().zip(layout.strip) {
            draw_rival(rival, Some(Task::Predict), &mut strip, scene, cx);
        }
        if play.is_finished() {
            let score =
                if play.score() == 1 { msg::right_first_time() } else { msg::right_in_the_end() };
            let finale = Finale {
                stars: play.stars(),
                score,
                prize: Art::BoardFlag,
                is_count: false,
                is_own_work: !self.had_hint,
                has_crown: false,
            };
            return finale.draw(&play.table.sitters[0], layout.board, scene, cx);
        }
        let squares = if self.takes_flag() { Squares::TakeFlag } else { Squares::AreOnlyRead };
        describe_board(play, squares, board, scene);
        if self.takes_flag() {
            let tray = layout.tray(0);
            for (id, place) in
                [("board", board.area()), ("flag", tray.place.frame.place_rect(tray.hand))]
            {
                scene.surface(id, place).on_drag(|step| Action::Own(TurtleAction::Aim(step)));
            }
        }
    }

    fn how_to_play(&self, cx: &ViewContext) -> (Art, Argument) {
        (Art::ChoicePredict, self.source.own_tip(cx).unwrap_or(msg::rule_predict().into()))
    }

    fn menu(&self, cx: &ViewContext) -> (Seat, Vec<Choice<Action>>) {
        (0, self.help_choices(cx))
    }

    fn help_choices(&self, _cx: &ViewContext) -> Vec<Choice<Action>> {
        let may_show = self.takes_flag() && !self.play.table.chair(0).no_hints;
        [restart_choice(TurtleAction::Restart)]
            .into_iter()
            .chain(may_show.then(show_me_choice))
            .collect()
    }
}

/// Its foot stands in the square's middle.
fn flag_place(square: Square, board: BoardView) -> Rect {
    let place = board.square(square);
    Rect::square(place.at(0.54, 0.36), place.width * 0.9)
}
