//! What a maze puts on the game screen.

use pawgram_art::Art;
use pawgram_rules::Seat;
use pawgram_rules::mice::Card;

use pawgram_words::{Argument, Message, msg};

use super::action::{Action, MazeAction};
use super::board::{describe_board, draw_board};
use super::game::{MazeGame, pupils_slip};
use crate::play::{
    BoardView, Finale, GameView, HandRules, PlaySource, Prompt, TableLayout, TableOf, Tray,
    TrayButton, and_then, cards_against_par, cards_of_par, direction_name, draw_rival, draw_score,
    draw_ways_on, new_game_choice, play_again, restart_choice, show_me_choice, square_name,
};
use crate::screens::mice::beats::{MouseBeat, fault_name};
use crate::state::Route;
use crate::ui::{Choice, Layer, Scene, Scenery, ViewContext};

impl GameView for MazeGame {
    type Card = Card;
    type Beat = MouseBeat;
    type Own = MazeAction;

    fn table(&self) -> &TableOf<Self> {
        &self.play.table
    }

    fn title(&self, cx: &ViewContext) -> String {
        if self.source.is_trial() { cx.say(&msg::mouse_mazes()) } else { self.source.title(cx) }
    }

    fn scenery(&self) -> &'static Scenery {
        self.source.scenery().or_for_mice()
    }

    fn parent(&self) -> Route {
        self.source.parent()
    }

    fn hand_rules(&self, _seat: Seat, _cx: &ViewContext) -> HandRules<Card> {
        self.play.hand_rules()
    }

    fn prompt(&self, cx: &ViewContext) -> Option<Prompt> {
        let maze = &self.play.maze;
        let Some(run) = &self.play.run else {
            return Some(if self.question().is_some() {
                Prompt::spoken(msg::teach_warp())
            } else {
                Prompt::shown(self.task(cx))
            });
        };
        let why = match run.crash {
            _ if self.play.table.playback.is_busy() => return None,
            _ if run.is_won() => return Some(Prompt::shown(msg::press_onward())),
            Some(fault) => fault_name(fault.cause),
            // The task again, since nothing on the board shows it.
            None if maze.hide_cheese => {
                return Some(Prompt::spoken(and_then(msg::failed_mat(), self.task(cx))));
            }
            None if maze.in_order => msg::failed_order(run.position.mice()[0].cheese + 1),
            None => msg::failed_cheese_left(),
        };
        let slip = pupils_slip(&self.play, &self.source).map(|slip| slip.words.clone());
        Some(Prompt::spoken(slip.unwrap_or_else(|| and_then(why, msg::press_bug_and_mend()))))
    }

    fn summary(&self) -> Message {
        let mouse = self.play.position().mice()[0];
        msg::stands_at().square(square_name(mouse.at)).way(direction_name(mouse.facing))
    }

    fn draw_board(&self, board: BoardView, scene: &mut Scene<Action>, cx: &ViewContext) {
        draw_board(&self.play, self.picking.as_ref(), board, scene, cx);
        if let Some(square) = self.help.ring {
            scene
                .picture(
                    "head-for",
                    Layer::Effect,
                    Art::BoardTarget,
                    board.square(square).scaled(1.08),
                )
                .pops();
        }
    }

    fn draw_tray(&self, tray: &Tray<Card, MouseBeat>, scene: &mut Scene<Action>, cx: &ViewContext) {
        let (play, layout, rules) = (&self.play, &tray.layout, self.play.hand_rules());
        let painter = tray.painter(&rules, play.table.editors[0].mark);
        tray.draw_bug(
            0,
            !play.is_won() && (play.run.is_some() || play.table.rows(0).can_undo()),
            scene,
        );
        if play.is_finished() {
            painter.rows(scene);
            let buttons = (play_again(MazeAction::Restart), MazeAction::Onward);
            return draw_ways_on(self.parent(), buttons, &self.offers, layout, scene, cx);
        }
        painter.hand(scene);
        painter.rows(scene);
        if tray.is_playing() {
            tray.draw_back_and_skip(scene);
            return tray.draw_run_buttons(false, true, scene);
        }
        if let (false, Some(par)) = (painter.bin(scene), play.par) {
            draw_score(cards_of_par(play.cards().len(), par), layout.bin, scene, cx);
        }
        if !play.table.chair(0).no_hints {
            let art = if self.help.is_thinking() { Art::BadgeThinking } else { Art::ButtonHint };
            scene.button(
                TrayButton::Hint.id(),
                art,
                msg::hint(),
                layout.hint,
                Some(Action::Own(MazeAction::Hint)),
            );
        }
        let has_step = !painter.swap(scene);
        let may_run = play.may_run() || (self.source.is_replay() && play.has_failed());
        tray.draw_run_buttons(may_run && self.question().is_none(), has_step, scene);
    }

    fn source(&self) -> Option<&PlaySource> {
        Some(&self.source)
    }

    fn draw_over_board(&self, layout: &TableLayout, scene: &mut Scene<Action>, cx: &ViewContext) {
        let play = &self.play;

        if let Some((rival, mut strip)) = self.source.rival().zip(layout.strip) {
            draw_rival(rival, None, &mut strip, scene, cx);
        }
        if !play.is_finished() {
            return describe_board(
                play,
                self.picking.as_ref(),
                play.table.board(layout, cx),
                scene,
            );
        }
        let score = cards_against_par(play.cards().len(), play.par);
        let finale = Finale {
            stars: play.stars(),
            score,
            prize: Art::BoardCheese,
            is_count: true,
            is_own_work: !self.had_hint,
            has_crown: false,
        };
        finale.draw(&play.table.sitters[0], layout.board, scene, cx);
    }

    fn how_to_play(&self, cx: &ViewContext) -> (Art, Argument) {
        (Art::BoardCheese, self.task(cx))
    }

    fn menu(&self, cx: &ViewContext) -> (Seat, Vec<Choice<Action>>) {
        let new_game = self.source.new_game().map(new_game_choice);
        (0, new_game.into_iter().chain(self.help_choices(cx)).collect())
    }

    fn help_choices(&self, _cx: &ViewContext) -> Vec<Choice<Action>> {
        let may_show = self.play.hand_rules().is_open && !self.play.table.chair(0).no_hints;
        [restart_choice(MazeAction::Restart)]
            .into_iter()
            .chain(may_show.then(show_me_choice))
            .collect()
    }
}
