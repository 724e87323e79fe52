//! What Turtle Trails puts on the game screen.

use pawgram_art::Art;
use pawgram_rules::Seat;
use pawgram_rules::turtles::{Card, Outcome, Phase, PlayedTurn};

use pawgram_words::{Argument, Message, msg};

use super::action::{Action, TurtleAction};
use super::beats::{STEPS_LOOKED_AT, TurtleBeat};
use super::board::draw_board;
use super::finale::finale;
use super::game::TurtleTrails;
use super::prompts::{prompt, summary};
use super::spoken_board::{Squares, describe_board};
use super::tray::draw_tray;
use super::turns::TurtlePlay;
use crate::play::{
    BoardView, Ending, GameView, HandRules, PlaySource, Prompt, TableLayout, TableOf, Tray,
    TurnMarker, draw_portraits, draw_rival, mode_art, mode_rule, new_game_choice, restart_choice,
    show_me_choice, table_choices,
};
use crate::state::{GameId, Route};
use crate::ui::{Choice, Layer, Popup, Rect, Scene, Scenery, ViewContext};

impl GameView for TurtleTrails {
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

    fn prompt(&self, cx: &ViewContext) -> Option<Prompt> {
        prompt(&self.play, &self.source, cx)
    }

    fn summary(&self) -> Message {
        summary(&self.play, self.seat_in_focus())
    }

    fn parent(&self) -> Route {
        self.source.parent()
    }

    fn hand_rules(&self, seat: Seat, cx: &ViewContext) -> HandRules<Card> {
        self.play.hand_rules(seat, cx)
    }

    fn seat_in_focus(&self) -> Seat {
        self.play.next_player().unwrap_or(self.play.active_seat())
    }

    fn turn_marker(&self, seat: Seat) -> Option<TurnMarker> {
        let position = self.play.game.position();
        let turtle = position.turtles()[seat];
        let things =
            self.play.table.size.squares().filter(|&square| position.thing_at(square).is_some());
        (!turtle.arrived).then(|| TurnMarker {
            at: turtle.at,
            facing: turtle.facing,
            things: things.collect(),
            is_choosing: false,
        })
    }

    fn is_finished(&self) -> bool {
        self.play.is_finished()
    }

    fn ending(&self) -> Option<Ending> {
        let game = &self.play.game;
        let route = |seat: Seat| {
            let kept = |turn: &&PlayedTurn| turn.seat == seat && turn.outcome != Outcome::Failed;
            let turns: Vec<&PlayedTurn> = game.history().latest_first().filter(kept).collect();
            let steps = turns.into_iter().rev().flat_map(|turn| turn.steps().take(STEPS_LOOKED_AT));
            steps
                .filter_map(|step| step.event.left_square())
                .chain([game.position().turtles()[seat].at])
        };
        Some(Ending::new(msg::everybody_arrived(), self.play.table.seats().map(route)))
    }

    fn draw_banner(&self, place: Rect, scene: &mut Scene<Action>, _cx: &ViewContext) {
        draw_players(&self.play, place, scene);
    }

    fn draw_board(&self, board: BoardView, scene: &mut Scene<Action>, cx: &ViewContext) {
        draw_board(&self.play, &self.hints, self.scenery(), board, scene, cx);
    }

    fn draw_tray(
        &self,
        tray: &Tray<Card, TurtleBeat>,
        scene: &mut Scene<Action>,
        cx: &ViewContext,
    ) {
        draw_tray(self, tray, scene, cx);
    }

    fn source(&self) -> Option<&PlaySource> {
        Some(&self.source)
    }

    fn draw_over_board(&self, layout: &TableLayout, scene: &mut Scene<Action>, cx: &ViewContext) {
        if let Some(mut strip) = layout.strip {
            if let Some(rival) = self.source.rival() {
                draw_rival(rival, self.play.game.level().task(), &mut strip, scene, cx)
            }
            self.play
                .boards
                .iter()
                .for_each(|boards| boards.draw(strip, &self.play.table, scene, cx));
        }
        match self.play.is_finished() {
            true if self.play.game.is_solo() => finale(
                &self.play,
                self.attempt.had_hint,
                self.crown.is_won,
            )
            .draw(&self.play.table.sitters[0], layout.board, scene, cx),
            true => {}
            false => {
                let is_at_table = matches!(self.source, PlaySource::Table);
                let squares = if is_at_table && !self.play.table.playback.is_busy() {
                    Squares::TellRules
                } else {
                    Squares::AreOnlyRead
                };
                describe_board(&self.play, squares, self.play.table.board(layout, cx), scene)
            }
        }
    }

    fn how_to_play(&self, cx: &ViewContext) -> (Art, Argument) {
        let mode = self.play.mode(self.play.active_seat());
        let (art, rule) = match self.play.game.level().task() {
            Some(_) => (Art::ChoiceMend, msg::rule_mend()),
            None => (mode_art(mode), mode_rule(mode)),
        };
        (art, self.source.own_tip(cx).unwrap_or(rule.into()))
    }

    fn menu(&self, cx: &ViewContext) -> (Seat, Vec<Choice<Action>>) {
        let game = &self.play.game;
        let is_table = matches!(self.source, PlaySource::Table);
        let mut choices =
            if is_table { table_choices(GameId::TurtleTrails, game.is_over()) } else { Vec::new() };
        choices.extend(self.source.new_game().map(new_game_choice));
        // Those that come and go are last, so that the others keep their places.
        choices.extend(self.help_choices(cx));
        if !game.is_solo() && is_to_play(&self.play) {
            let pass = Action::FromMenu(TurtleAction::Pass);
            choices.push(Choice::new("pass", Art::ButtonPass, msg::pass(), pass));
        }
        (self.seat_in_focus(), choices)
    }

    fn help_choices(&self, cx: &ViewContext) -> Vec<Choice<Action>> {
        let TurtlePlay { game, table, .. } = &self.play;
        let (seat, is_solo) = (self.seat_in_focus(), game.is_solo());
        let may_lay = is_to_play(&self.play) && self.play.hand_rules(seat, cx).is_open;
        let must_mend = is_solo && game.phase() == Phase::Failed(seat) && !table.playback.is_busy();
        let may_show = (may_lay || must_mend) && !table.chair(seat).no_hints;
        let restart = is_solo.then(|| restart_choice(TurtleAction::Restart));
        restart.into_iter().chain(may_show.then(show_me_choice)).collect()
    }

    fn news(&self) -> Option<Popup<Action>> {
        self.dead_end.popup()
    }
}

fn is_to_play(play: &TurtlePlay) -> bool {
    let has_turn = matches!(play.game.phase(), Phase::ToPlay(_)) || play.next_player().is_some();
    has_turn && !play.table.playback.is_busy()
}

/// A player who has arrived gets a button to cheer the others on.
fn draw_players(play: &TurtlePlay, banner: Rect, scene: &mut Scene<Action>) {
    let portraits = draw_portraits(
        &play.table,
        |seat| seat == play.table.focus(),
        |seat| play.game.sits_out(seat),
        (banner, 8.0),
        scene,
    );
    for (seat, (id, place)) in portraits.into_iter().enumerate() {
        let name = play.table.name(seat);
        if play.is_seen_to_have_arrived(seat) {
            let corner = Rect::square(place.at(0.8, 0.8), place.width * 0.5);
            scene
                .picture(("cheer", seat), Layer::Control, Art::ButtonCheer, corner)
                .raised(1)
                .pops();
            scene.target(&id, msg::cheer(name), place).on_tap(Some(Action::Cheer(seat)));
        } else {
            let label = play.table.absence(seat).unwrap_or_else(|| msg::news(name));
            let portrait = scene.target(&id, label, place).selected(seat == play.table.focus());
            if play.game.sits_out(seat) && !play.game.is_over() {
                portrait.on_tap(Some(Action::go(Route::Reseat(GameId::TurtleTrails))));
            }
        }
    }
}
