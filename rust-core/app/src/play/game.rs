//! What a game gives the one screen that shows them all.

use pawgram_art::Art;
use pawgram_rules::Seat;
use pawgram_words::{Argument, Message};

use super::action::PlayAction;
use super::board::BoardView;
use super::coach::Prompt;
use super::ending::Ending;
use super::playback::Beat;
use super::program_editor::{Edit, HandRules, PlayingCard};
use super::source::PlaySource;
use super::table::Table;
use super::table_layout::TableLayout;
use super::tray::Tray;
use super::turn_marker::TurnMarker;
use crate::state::{Context, Route};
use crate::ui::{Choice, Popup, Rect, Scene, Scenery, ViewContext};

pub(crate) type ActionOf<G> = PlayAction<<G as GameView>::Card, <G as GameView>::Own>;
pub(crate) type TableOf<G> = Table<<G as GameView>::Card, <G as GameView>::Beat>;

/// How a game looks. The screen draws the bar, the trays' frames, the menu and the hand round it.
pub(crate) trait GameView: Send + Sized + 'static {
    type Card: PlayingCard;
    type Beat: Beat;
    /// The actions that only this game has.
    type Own: Clone + Send + Sync + 'static;

    fn table(&self) -> &TableOf<Self>;

    fn title(&self, cx: &ViewContext) -> String;

    fn scenery(&self) -> &'static Scenery;

    /// Where going back leads.
    fn parent(&self) -> Route;

    fn hand_rules(&self, seat: Seat, cx: &ViewContext) -> HandRules<Self::Card>;

    /// Whose turn it is or, once the last has been seen, whose is next.
    fn seat_in_focus(&self) -> Seat {
        0
    }

    /// Where there are several: on the seat's animal, if it is on the board.
    fn turn_marker(&self, _seat: Seat) -> Option<TurnMarker> {
        None
    }

    /// Of a game of several players that is finished.
    fn ending(&self) -> Option<Ending> {
        None
    }

    /// Whether what is asked now is for the whole table, and is nobody's turn.
    fn asks_everybody(&self) -> bool {
        false
    }

    /// Over, and seen to be. Only a game of several is asked.
    fn is_finished(&self) -> bool {
        false
    }

    /// Of a game whose levels keep a child's results.
    fn source(&self) -> Option<&PlaySource> {
        None
    }

    /// What to do now. `None` while there is only watching to do.
    fn prompt(&self, cx: &ViewContext) -> Option<Prompt>;

    /// How things stand, for a screen reader.
    fn summary(&self) -> Message;

    /// The players, where there are several.
    fn draw_banner(&self, _place: Rect, _scene: &mut Scene<ActionOf<Self>>, _cx: &ViewContext) {}

    fn draw_board(&self, board: BoardView, scene: &mut Scene<ActionOf<Self>>, cx: &ViewContext);

    fn draw_tray(
        &self,
        tray: &Tray<Self::Card, Self::Beat>,
        scene: &mut Scene<ActionOf<Self>>,
        cx: &ViewContext,
    );

    /// What a screen reader comes to after the trays: the squares, or whatever lies over them.
    fn draw_over_board(
        &self,
        layout: &TableLayout,
        scene: &mut Scene<ActionOf<Self>>,
        cx: &ViewContext,
    );

    fn how_to_play(&self, cx: &ViewContext) -> (Art, Argument);

    /// Whose help the menu changes, and the game's own choices in it.
    fn menu(&self, cx: &ViewContext) -> (Seat, Vec<Choice<ActionOf<Self>>>);

    /// Those of them that help a child who is stuck. Her raised paw offers them too.
    fn help_choices(&self, _cx: &ViewContext) -> Vec<Choice<ActionOf<Self>>> {
        Vec::new()
    }

    /// What the game has to say unasked.
    fn news(&self) -> Option<Popup<ActionOf<Self>>> {
        None
    }
}

/// How a game is played. It commits and saves each move, and then gives the table's playback its cues.
pub(crate) trait Game: GameView {
    fn table_mut(&mut self) -> &mut TableOf<Self>;

    fn edit(&mut self, seat: Seat, edit: Edit<Self::Card>, cx: &mut Context);

    fn run(&mut self, seat: Seat, cx: &mut Context);

    fn bug(&mut self, seat: Seat, cx: &mut Context);

    fn next_turn(&mut self, _cx: &mut Context) {}

    /// Nobody has done anything for a while.
    fn nudge(&mut self, cx: &mut Context);

    /// Says why the seat cannot run, and shows what would mend that.
    fn explain_run(&mut self, _seat: Seat, cx: &mut Context) {
        self.nudge(cx);
    }

    /// Brings the teaching hand back.
    fn show_me(&mut self, cx: &mut Context) {
        self.nudge(cx);
    }

    /// The hand shows the seat's next card, with no words.
    fn point_the_way(&mut self, _seat: Seat, _cx: &mut Context) {}

    /// Takes back a whole program that has failed, at once, so that its cards can be talked over.
    fn back_to_start(&mut self, _cx: &mut Context) {}

    /// Takes back turns until the played card at `index` is gone.
    fn take_back_to(&mut self, _index: usize, _cx: &mut Context) {}

    /// A grown-up has come, so a win is not unaided.
    fn note_help(&mut self, _cx: &mut Context) {}

    fn act(&mut self, action: Self::Own, cx: &mut Context);

    /// The menu has changed this seat's help.
    fn save_chair(&mut self, _seat: Seat, _cx: &mut Context) {}

    /// The last cue has been shown.
    fn after_playback(&mut self, _cx: &mut Context) {}

    /// A background job has ended.
    fn collect(&mut self, _cx: &mut Context) {}

    fn dismiss_news(&mut self) {}

    /// Whether it has something to do by itself, as a computer player has.
    fn is_moving(&self) -> bool {
        false
    }

    /// Not called while the menu or the rules cover the board.
    fn advance(&mut self, _millis: f32, _cx: &mut Context) {}
}
