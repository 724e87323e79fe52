//! What Cheese Chase puts on the game screen.

use pawgram_art::Art;
use pawgram_rules::Seat;
use pawgram_rules::mice::{Card, Event};
use pawgram_words::{Argument, Message, msg};

use super::action::{Action, MouseAction};
use super::beats::MouseBeat;
use super::board::draw_board;
use super::game::CheeseChase;
use super::picking::Picking;
use super::prompts::{introduction, prompt, summary, verdict};
use super::score::draw_scoreboard;
use super::spoken_board::describe_board;
use super::tie::draw_tie;
use super::tray::draw_tray;
use crate::play::{
    BoardView, Ending, GameView, HandRules, Prompt, TableLayout, TableOf, Tray, TurnMarker,
    new_game_choice, show_me_choice, table_choices,
};
use crate::state::{GameId, Route};
use crate::ui::{Choice, Rect, Scene, Scenery, ViewContext};

impl GameView for CheeseChase {
    type Card = Card;
    type Beat = MouseBeat;
    type Own = MouseAction;

    fn table(&self) -> &TableOf<Self> {
        &self.play.table
    }

    fn title(&self, cx: &ViewContext) -> String {
        cx.say(&msg::cheese_chase())
    }

    fn scenery(&self) -> &'static Scenery {
        Scenery::KITCHEN
    }

    fn prompt(&self, cx: &ViewContext) -> Option<Prompt> {
        prompt(&self.play, self.question(), self.shown_fault(), cx)
    }

    fn summary(&self) -> Message {
        summary(&self.play, self.seat_in_focus())
    }

    fn parent(&self) -> Route {
        Route::Home
    }

    fn hand_rules(&self, seat: Seat, _cx: &ViewContext) -> HandRules<Card> {
        self.play.hand_rules(seat)
    }

    fn seat_in_focus(&self) -> Seat {
        self.play.next_player().unwrap_or(self.play.active_seat())
    }

    fn turn_marker(&self, seat: Seat) -> Option<TurnMarker> {
        let position = self.play.game.position();
        let (mouse, mice) =
            (position.mice()[seat], position.mice().iter().filter(|it| !it.has_left));
        let things = position
            .cheese()
            .iter()
            .chain(position.pads())
            .copied()
            .chain(mice.flat_map(|it| [it.at, it.home]));
        // The mark on her choice needs the room. Beside a ghost on a pad, the ring tells which mouse is real.
        let has_chosen = self
            .picking
            .as_ref()
            .and_then(Picking::if_awaited)
            .is_some_and(|it| it.preview.is_some());
        let is_choosing = self.play.game.phase().rolled().is_some() || self.picking.is_some();
        (!mouse.has_left && !has_chosen && self.play.game.next().is_some()).then(|| TurnMarker {
            at: mouse.at,
            facing: mouse.facing,
            things: things.collect(),
            is_choosing,
        })
    }

    fn asks_everybody(&self) -> bool {
        self.play.waits_for_crown() || self.play.is_tie_for_people()
    }

    fn is_finished(&self) -> bool {
        self.play.game.is_over() && !self.play.table.playback.is_busy()
    }

    fn ending(&self) -> Option<Ending> {
        let game = &self.play.game;
        let route = |seat: Seat| {
            let turns = game.turns().iter().filter(move |turn| turn.trace.seat == seat);
            let reached =
                turns.flat_map(|turn| &turn.trace.steps).filter_map(|step| match step.event {
                    Event::Stepped { to, .. }
                    | Event::Backed { to, .. }
                    | Event::Jumped { to, .. }
                    | Event::Warped { to, .. } => Some(to),
                    Event::Turned { .. } | Event::TookCheese { .. } => None,
                });
            [game.position().mice()[seat].home].into_iter().chain(reached)
        };
        let most_cheese = game.position().mice().iter().map(|mouse| mouse.cheese).max()?;
        Some(
            Ending::new(verdict(&self.play), self.play.table.seats().map(route))
                .crowning(game.winners(), most_cheese),
        )
    }

    fn draw_banner(&self, banner: Rect, scene: &mut Scene<Action>, cx: &ViewContext) {
        draw_scoreboard(&self.play, self.seat_in_focus(), banner, scene, cx);
    }

    fn draw_board(&self, board: BoardView, scene: &mut Scene<Action>, cx: &ViewContext) {
        draw_board(self, board, scene, cx);
    }

    fn draw_tray(&self, tray: &Tray<Card, MouseBeat>, scene: &mut Scene<Action>, cx: &ViewContext) {
        draw_tray(self, tray, scene, cx);
    }

    fn draw_over_board(&self, layout: &TableLayout, scene: &mut Scene<Action>, cx: &ViewContext) {
        let board = self.play.table.board(layout, cx);
        describe_board(self, board, scene);
        if self.play.is_tie_for_people() {
            draw_tie(&self.play, board, layout, scene, cx);
        }
    }

    fn how_to_play(&self, _cx: &ViewContext) -> (Art, Argument) {
        (Art::BoardCheese, introduction(&self.play, self.seat_in_focus()).into())
    }

    /// It is the next person's menu: the computer has no use for a ghost.
    fn menu(&self, _cx: &ViewContext) -> (Seat, Vec<Choice<Action>>) {
        let active = self.seat_in_focus();
        let mut clockwise = self.play.table.seats().skip(active).chain(0..active);
        let person = clockwise.find(|&seat| self.play.is_person(seat)).unwrap_or(active);
        let seating = Route::Seating { game: GameId::CheeseChase, board: None };
        let mut choices = table_choices(GameId::CheeseChase, self.play.game.is_over());
        choices.extend([new_game_choice(seating), show_me_choice()]);
        (person, choices)
    }
}
