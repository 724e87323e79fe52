//! Laying the cards that a mending or predicting level starts with. The ghost shows where they lead.

use pawgram_art::Art;
use pawgram_packs::AnyLevel;
use pawgram_rules::Seat;
use pawgram_rules::turtles::{Card, Level, LevelError, Program, Refusal, Task};
use pawgram_saves::TurtleSave;
use pawgram_sound::Noise;
use pawgram_words::{Argument, Message, msg};

use super::action::{Action, TurtleAction};
use super::beats::TurtleBeat;
use super::board::draw_board;
use super::hints::Hints;
use super::spoken_board::{Squares, describe_board};
use super::turns::TurtlePlay;
use crate::boundary::KeyboardKey;
use crate::play::{
    BoardView, Edit, Game, GameView, HandRules, Pointing, Prompt, Row, Spot, TableLayout, TableOf,
    Tray, TrayButton,
};
use crate::state::{Context, Dare, ReturnedCards, Route, Sitter, solo_save};
use crate::ui::{Choice, Scene, Scenery, ViewContext};

pub(crate) struct StartLayer {
    play: TurtlePlay,
    task: Task,
    back: Route,
}

impl StartLayer {
    pub(crate) fn new(
        level: Level,
        task: Task,
        cards: Program,
        back: Route,
        cx: &mut Context,
    ) -> Self {
        let play = TurtlePlay::new(TurtleSave { drafts: vec![cards], ..solo_save(level, None) });
        let mut layer = Self { play, task, back };
        if !layer.back.is_behind_gate() {
            layer.play.table.sitters = vec![Sitter::alone(cx)];
        }
        layer.play.table.coach.say(layer.instruction(), cx);
        layer.play.table.point(layer.next_thing_to_do(), cx);
        layer
    }

    fn instruction(&self) -> Message {
        if self.task == Task::Mend { msg::plant_a_bug_now() } else { msg::lay_cards_to_predict() }
    }

    fn level(&self) -> Result<Level, LevelError> {
        let (level, start) = (self.play.game.level(), self.play.draft(0));
        match self.task {
            Task::Mend => level.clone().to_mend(start),
            _ => Level::to_predict(level.setup().clone(), start),
        }
    }

    /// Taking any card away is a bug to begin with.
    fn next_thing_to_do(&self) -> Option<Pointing<Card>> {
        let main = self.play.draft(0).main;
        match self.level() {
            Ok(_) => Some(Pointing::Tap(0, TrayButton::Confirm)),
            Err(LevelError::StartArrives) if main.len() > 1 => {
                let index = main.iter().rposition(|&card| card.is_plain())?;
                Some(Pointing::Remove(0, main[index], Spot { row: Row::Main, index }))
            }
            Err(_) => Some(Pointing::TapCard(0, *self.play.game.cards_for(0).first()?)),
        }
    }

    fn onward(&self, level: Level) -> Option<Route> {
        let Route::Dare { dare, back } = &self.back else {
            return self.back.with_laid(ReturnedCards::Start(self.task, self.play.draft(0)));
        };
        let score = level.score(dare.program.as_ref()?);
        Some(Route::Dare {
            dare: Box::new(Dare {
                board: AnyLevel::Turtles(level),
                score,
                program: None,
                id: None,
            }),
            back: back.clone(),
        })
    }
}

impl GameView for StartLayer {
    type Card = Card;
    type Beat = TurtleBeat;
    type Own = TurtleAction;

    fn table(&self) -> &TableOf<Self> {
        &self.play.table
    }

    fn title(&self, cx: &ViewContext) -> String {
        cx.say(&if self.task == Task::Mend { msg::plant_a_bug() } else { msg::task_predict() })
    }

    fn scenery(&self) -> &'static Scenery {
        Scenery::PICNIC
    }

    fn parent(&self) -> Route {
        self.back.clone()
    }

    fn hand_rules(&self, seat: Seat, cx: &ViewContext) -> HandRules<Card> {
        self.play.hand_rules(seat, cx)
    }

    fn prompt(&self, _cx: &ViewContext) -> Option<Prompt> {
        Some(Prompt::shown(self.instruction()))
    }

    fn summary(&self) -> Message {
        msg::card_count(self.play.draft(0).card_count())
    }

    fn draw_board(&self, board: BoardView, scene: &mut Scene<Action>, cx: &ViewContext) {
        draw_board(&self.play, &Hints::default(), self.scenery(), board, scene, cx);
    }

    fn draw_tray(
        &self,
        tray: &Tray<Card, TurtleBeat>,
        scene: &mut Scene<Action>,
        cx: &ViewContext,
    ) {
        let rules = self.hand_rules(0, cx);
        let painter = tray.painter(&rules, None);
        tray.draw_bug(0, self.play.table.rows(0).can_undo(), scene);
        painter.hand(scene);
        painter.rows(scene);
        painter.bin(scene);
        painter.swap(scene);
        scene
            .button(
                TrayButton::Confirm.id(),
                Art::ButtonTick,
                msg::use_these_cards(),
                tray.layout.run,
                Some(Action::Run(0)),
            )
            .shortcut(Some(KeyboardKey::Enter));
    }

    fn draw_over_board(&self, layout: &TableLayout, scene: &mut Scene<Action>, cx: &ViewContext) {
        if let Some((boards, strip)) = self.play.boards.as_ref().zip(layout.strip) {
            boards.draw(strip, &self.play.table, scene, cx);
        }
        describe_board(&self.play, Squares::AreOnlyRead, self.play.table.board(layout, cx), scene);
    }

    fn how_to_play(&self, _cx: &ViewContext) -> (Art, Argument) {
        (
            if self.task == Task::Mend { Art::ChoiceMend } else { Art::ChoicePredict },
            self.instruction().into(),
        )
    }

    fn menu(&self, _cx: &ViewContext) -> (Seat, Vec<Choice<Action>>) {
        (0, Vec::new())
    }
}

impl Game for StartLayer {
    fn table_mut(&mut self) -> &mut TableOf<Self> {
        &mut self.play.table
    }

    fn edit(&mut self, seat: Seat, edit: Edit<Card>, cx: &mut Context) {
        let outcome = self.play.table.edit(seat, edit, &self.hand_rules(seat, cx), cx);
        if outcome.alters_rows() {
            let end = self.play.ghost_run(seat).map(|run| run.finish().turtles()[seat]);
            self.play.table.announce_edit(seat, outcome, end.map(|end| (end.at, end.facing)), cx);
            self.play.table.point(self.next_thing_to_do().filter(|_| self.task == Task::Mend), cx);
        }
    }

    /// The tick.
    fn run(&mut self, _seat: Seat, cx: &mut Context) {
        let why_not = match self.level().map(|level| self.onward(level)) {
            Ok(onward) => {
                cx.play(Noise::Cheer);
                return cx.go(onward.unwrap_or_else(|| self.parent()));
            }
            Err(LevelError::StartArrives) => msg::cards_still_arrive(),
            Err(LevelError::StartNeverStops) => msg::cards_never_stop(),
            Err(LevelError::StartRefused(Refusal::Brackets(_))) => msg::refused_empty_bracket(),
            Err(LevelError::StartRefused(Refusal::EmptyFunction)) => msg::refused_empty_function(),
            Err(LevelError::StartRefused(Refusal::TooManyCards(limit))) => {
                msg::refused_over_limit(limit)
            }
            Err(_) => msg::lay_cards_first(),
        };
        cx.play(Noise::Oops);
        self.play.table.coach.say(why_not, cx);
        self.play.table.remind(self.next_thing_to_do(), cx);
    }

    fn bug(&mut self, seat: Seat, cx: &mut Context) {
        self.edit(seat, Edit::Undo, cx);
    }

    fn nudge(&mut self, cx: &mut Context) {
        self.play.table.coach.say_again(cx);
        self.play.table.remind(self.next_thing_to_do(), cx);
    }

    fn act(&mut self, action: TurtleAction, cx: &mut Context) {
        if let TurtleAction::ShowBoard(board) = action {
            self.play.show_board(board);
            cx.play(Noise::Tap);
        }
    }
}
