//! The board in words, for screen readers.

use pawgram_rules::turtles::Thing;
use pawgram_words::msg;

use super::action::{Action, TurtleAction};
use super::turns::TurtlePlay;
use crate::play::{BoardView, animal_facing, describe_square, square_id, tile_name};
use crate::ui::{Need, Scene};

#[derive(Clone, Copy)]
pub(super) enum Squares {
    AreOnlyRead,
    TakeFlag,
    /// Those with an obstacle on them.
    TellRules,
}

/// As the game stands, not as it is shown, so that the nodes change once for each move.
pub(super) fn describe_board(
    play: &TurtlePlay,
    squares: Squares,
    board: BoardView,
    scene: &mut Scene<Action>,
) {
    let position = play.position();
    let mut kinds_on_offer = Vec::new();
    for square in position.board().size().squares() {
        let mut things = Vec::new();
        for (seat, turtle) in
            position.turtles().iter().enumerate().filter(|(_, turtle)| !turtle.arrived)
        {
            if turtle.at == square {
                things.push(animal_facing(play.table.name(seat), turtle.facing));
            }
            if turtle.jewel == square {
                things.push(msg::jewel_of(play.table.name(seat)));
            }
        }
        things.extend(tile_name(position.board().tile(square)));
        let has_flag = play.guess.is_some_and(|guess| guess.flag == square);
        things.extend(has_flag.then(msg::thing_flag));
        let need = if things.is_empty() { Need::Spare } else { Need::Usual };
        let target =
            scene.target(&square_id(square), describe_square(square, things), board.square(square));
        match (squares, position.thing_at(square)) {
            (Squares::TakeFlag, _) => {
                target.on_choose(Action::Own(TurtleAction::Flag(square))).selected(has_flag);
            }
            (Squares::TellRules, Some(obstacle @ (Thing::Ice | Thing::Stone | Thing::Crate))) => {
                let ask = Action::Own(TurtleAction::AskAbout(obstacle));
                // One of each kind is enough for a switch or the Tab key to go through.
                if !kinds_on_offer.contains(&obstacle) {
                    kinds_on_offer.push(obstacle);
                    target.on_choose(ask.clone());
                }
                target.on_touch(ask);
            }
            _ => {
                target.needed(need);
            }
        }
    }
}
