//! The board: obstacles, jewels and turtles, with the beat that is under way.

use pawgram_rules::turtles::{Event, Level, Phase, Position, Thing, Tile, Turtle};
use pawgram_rules::{Seat, Square};
use pawgram_words::Message;

use super::advice::Strength;
use super::beats::{TurtleBeat, thing_name};
use super::{Action, TurtleScreen};
use crate::art::{Art, Drawing, Species, palette};
use crate::context::Context;
use crate::stage::{Layer, Point, Rect, Scene, ease};
use crate::table::BoardView;
use crate::table::board::{
    degrees, describe_square, direction_name, floor_tile, square_id, turn_degrees,
};

pub(crate) const GRASS: [Art; 2] = [Art::BoardFloorLight, Art::BoardFloorDark];

/// What stands on a tile, apart from a puddle.
pub(crate) fn piece_art(tile: Tile) -> Option<Art> {
    match tile {
        Tile::Floor | Tile::Puddle => None,
        Tile::Ice => Some(Art::BoardIce),
        Tile::Stone => Some(Art::BoardStone),
        Tile::Crate | Tile::CrateOnPuddle => Some(Art::BoardCrate),
    }
}

/// A small view of a level as it starts.
pub(crate) fn thumbnail(level: &Level) -> Drawing {
    let (board, size) = (level.board(), level.board().size());
    let place = |square: Square| Rect::new(square.column.into(), square.row.into(), 1.0, 1.0);
    let mut drawing = Drawing::new(size.columns().into(), size.rows().into());
    for square in size.squares() {
        drawing.add(floor_tile(GRASS, square), place(square).scaled(1.04));
    }
    for square in size.squares() {
        let tile = board.tile(square);
        if let Some(art) = piece_art(tile).or(tile.has_puddle().then_some(Art::BoardPuddle)) {
            drawing.add(art, place(square));
        }
    }
    for (seat, start) in level.players().iter().enumerate() {
        let animal = Species::Turtle.animal(seat as u8);
        drawing.add(animal.goal(), place(start.jewel));
        drawing.add_turned(animal.top(), place(start.at), degrees(start.facing));
    }
    drawing
}

/// How a turtle stands at one instant of a beat.
struct Stance {
    centre: Point,
    degrees: f32,
    size: f32,
}

impl Stance {
    /// `liveliness` scales what is only for show, so that reduced motion can leave it out.
    fn new(
        turtle: Turtle,
        beat: Option<(TurtleBeat, f32)>,
        liveliness: f32,
        board: BoardView,
    ) -> Self {
        let mut stance =
            Self { centre: board.centre(turtle.at), degrees: degrees(turtle.facing), size: 1.0 };
        let Some((beat, time)) = beat else { return stance };
        let (ahead, wiggle) =
            (board.step(turtle.facing), |swings| ease::wiggle(time, swings) * liveliness);
        match beat {
            TurtleBeat::Card(Event::Walked { .. } | Event::Pushed { .. }) => {
                stance.centre = stance.centre + ahead * ease::smooth(time);
                stance.degrees += 10.0 * wiggle(2.0);
            }
            TurtleBeat::Card(Event::Bumped(_)) => {
                stance.centre =
                    stance.centre + ahead * (0.2 * ease::arc(ease::between(time, 0.0, 0.45)));
                stance.degrees += 16.0 * wiggle(3.0);
            }
            TurtleBeat::Card(Event::Turned { from, to }) => {
                stance.degrees += turn_degrees(from, to) * ease::smooth(time)
            }
            TurtleBeat::Card(Event::Melted { .. } | Event::Missed { .. }) => {
                stance.centre = stance.centre
                    - ahead * (0.08 * liveliness * ease::arc(ease::between(time, 0.0, 0.5)));
            }
            TurtleBeat::Call => {}
            TurtleBeat::Oops => stance.degrees += 24.0 * wiggle(2.0),
            TurtleBeat::Arrive => {
                let dance = ease::between(time, 0.0, 0.8);
                stance.degrees += 360.0 * ease::smooth(dance) * liveliness + 18.0 * wiggle(4.0);
                stance.size = (1.0 + 0.3 * ease::arc(dance) * liveliness)
                    * (1.0 - ease::smooth(ease::between(time, 0.8, 1.0)));
            }
        }
        stance
    }
}

impl TurtleScreen {
    pub(super) fn draw_board(&self, board: BoardView, scene: &mut Scene<Action>, cx: &Context) {
        let position = self.table.playback.position().unwrap_or(self.game.position());
        let current = self.table.playback.current();
        board.draw_floor(GRASS, scene);
        draw_tiles(position, current.map(|(_, beat, time)| (beat, time)), board, scene);
        for (seat, &turtle) in
            position.turtles().iter().enumerate().filter(|(_, turtle)| !turtle.arrived)
        {
            let beat =
                current.filter(|&(mover, ..)| mover == seat).map(|(_, beat, time)| (beat, time));
            self.draw_turtle(seat, turtle, beat, board, scene, cx);
        }
        if !self.table.playback.is_busy() {
            self.draw_ghosts(board, scene, cx);
            self.draw_hint(board, scene);
        }
    }

    fn draw_turtle(
        &self,
        seat: Seat,
        turtle: Turtle,
        beat: Option<(TurtleBeat, f32)>,
        board: BoardView,
        scene: &mut Scene<Action>,
        cx: &Context,
    ) {
        let animal = self.table.animal(seat);
        let stance = Stance::new(turtle, beat, if cx.reduced_motion() { 0.0 } else { 1.0 }, board);
        let rise = match beat {
            Some((TurtleBeat::Arrive, time)) => ease::smooth(time * 3.0),
            _ => 0.0,
        };
        let (jewel, layer) = (
            board.centre(turtle.jewel) - Point::new(0.0, board.side * 0.6 * rise),
            if rise > 0.0 { Layer::Effect } else { Layer::Piece },
        );
        scene
            .picture(("jewel", seat), layer, animal.goal(), board.at(jewel).scaled(0.78))
            .scaled(if rise > 0.0 { stance.size } else { 1.0 });
        scene
            .picture(
                ("turtle", seat),
                Layer::Animal,
                animal.top(),
                board.at(stance.centre).scaled(0.96),
            )
            .turned(stance.degrees)
            .scaled(stance.size);
        if let Some((beat, time)) = beat {
            draw_effect(turtle, beat, time, board, scene);
        }
        // The frog rides along while it acts out its row.
        if beat.is_some_and(|(beat, _)| beat == TurtleBeat::Call)
            || (beat.is_some() && self.table.playback.lit()[1].is_some())
        {
            let hop = beat.map_or(0.0, |(_, time)| ease::arc(time)) * board.side * 0.12;
            let saddle = board.at(stance.centre - Point::new(0.0, hop)).scaled(0.5);
            scene.picture("rider", Layer::Animal, Art::BadgeFrog, saddle).raised(2).pops();
        }
    }

    fn draw_ghosts(&self, board: BoardView, scene: &mut Scene<Action>, cx: &Context) {
        let is_waiting_for_bug = matches!(self.game.phase(), Phase::Failed(_));
        for seat in self
            .table
            .seats()
            .filter(|&seat| !is_waiting_for_bug && !self.table.chair(seat).no_ghost)
        {
            let draft = self.draft(seat);
            if draft.main.is_empty() || !self.offer(seat, cx).is_open {
                continue;
            }
            let mut position = self.game.position().clone();
            let start = position.turtles()[seat];
            let (mut facing, mut heading, mut path) =
                (start.facing, degrees(start.facing), Vec::new());
            for step in position.run(seat, &draft, self.mode(seat)).steps {
                match step.event {
                    Event::Turned { from, to } => {
                        (facing, heading) = (to, heading + turn_degrees(from, to))
                    }
                    event => path.extend(event.left_square().map(|square| (square, facing))),
                }
            }
            let end = board.centre(position.turtles()[seat].at);
            board.draw_ghost(seat, &path, (end, heading), self.table.animal(seat).top(), scene);
        }
    }

    fn draw_hint(&self, board: BoardView, scene: &mut Scene<Action>) {
        let Some((hint, strength)) = self.advice.shown() else { return };
        scene
            .picture(
                "head-for",
                Layer::Effect,
                Art::BoardTarget,
                board.square(hint.head_for).scaled(1.08),
            )
            .pops();
        for (call, squares) in
            hint.repeats.iter().enumerate().filter(|_| *strength == Strength::Repeats)
        {
            let color = if call % 2 == 0 { palette::GOLD } else { palette::CREAM };
            for (index, &square) in squares.iter().enumerate().skip(1) {
                let place = board.square(square).scaled(0.86);
                scene
                    .plate(("repeat", call, index), Layer::Ground, color, board.side * 0.2, place)
                    .raised(1)
                    .faded(0.8)
                    .pops();
            }
            if let Some(&first) = squares.first() {
                let corner = Rect::square(board.square(first).at(0.25, 0.25), board.side * 0.45);
                scene
                    .picture(("repeat-frog", call), Layer::Effect, Art::BadgeFrog, corner)
                    .raised(1)
                    .pops();
            }
        }
    }

    /// As the game stands, not as it is shown, so that the nodes change once for each move.
    pub(super) fn describe_board(&self, board: BoardView, scene: &mut Scene<Action>) {
        let position = self.game.position();
        for square in position.board().size().squares() {
            let mut things = Vec::new();
            for (seat, turtle) in
                position.turtles().iter().enumerate().filter(|(_, turtle)| !turtle.arrived)
            {
                let animal = || self.table.animal(seat).name();
                if turtle.at == square {
                    things.push(
                        Message::new("animal-facing")
                            .with("animal", animal())
                            .with("way", direction_name(turtle.facing)),
                    );
                }
                if turtle.jewel == square {
                    things.push(Message::new("jewel-of").with("animal", animal()));
                }
            }
            things.extend(tile_name(position.board().tile(square)));
            scene.target(&square_id(square), describe_square(square, things), board.square(square));
        }
    }
}

pub(crate) fn tile_name(tile: Tile) -> Option<Message> {
    match tile {
        Tile::Floor => None,
        Tile::Puddle => Some(Message::new("thing-puddle")),
        Tile::Ice => Some(thing_name(Thing::Ice)),
        Tile::Stone => Some(thing_name(Thing::Stone)),
        Tile::Crate | Tile::CrateOnPuddle => Some(thing_name(Thing::Crate)),
    }
}

fn draw_tiles(
    position: &Position,
    beat: Option<(TurtleBeat, f32)>,
    board: BoardView,
    scene: &mut Scene<Action>,
) {
    for square in position.board().size().squares() {
        let tile = position.board().tile(square);
        let (mut centre, mut melted) = (board.centre(square), 0.0);
        match beat {
            Some((TurtleBeat::Card(Event::Pushed { to, crate_to, .. }), time)) if to == square => {
                centre = centre.towards(board.centre(crate_to), ease::smooth(time));
            }
            Some((TurtleBeat::Card(Event::Melted { at }), time)) if at == square => {
                melted = ease::smooth(ease::between(time, 0.35, 1.0))
            }
            _ => {}
        }
        if tile.has_puddle() || melted > 0.0 {
            let spread = if tile.has_puddle() { 1.0 } else { melted };
            scene
                .picture(("puddle", square), Layer::Ground, Art::BoardPuddle, board.square(square))
                .scaled(spread);
        }
        if let Some(art) = piece_art(tile) {
            let place = board.at(centre + Point::new(0.0, board.side * 0.2 * melted)).scaled(0.96);
            scene
                .picture(("piece", square), Layer::Piece, art, place)
                .stretched(1.0 - 0.3 * melted, 1.0 - 0.9 * melted)
                .faded(1.0 - melted * melted);
        }
    }
}

fn draw_effect(
    turtle: Turtle,
    beat: TurtleBeat,
    time: f32,
    board: BoardView,
    scene: &mut Scene<Action>,
) {
    let (centre, ahead) = (board.centre(turtle.at), board.step(turtle.facing));
    let mut flash = |index: usize, art, at: Point, size: f32, from: f32, to: f32| {
        let time = ease::between(time, from, to);
        scene
            .picture(("flash", index), Layer::Effect, art, board.at(at).scaled(size))
            .raised(1)
            .scaled(ease::pop(time * 2.0))
            .faded(ease::arc(time) * 2.0);
    };
    let beam_reach = match beat {
        TurtleBeat::Card(Event::Bumped(_)) => {
            return flash(0, Art::EffectBump, centre + ahead * 0.5, 0.7, 0.15, 0.9);
        }
        TurtleBeat::Card(Event::Melted { at }) => {
            flash(
                0,
                Art::EffectSteam,
                board.centre(at) - Point::new(0.0, board.side * 0.4 * time),
                0.8,
                0.35,
                1.0,
            );
            centre.distance(board.centre(at)) / board.side - 0.2
        }
        TurtleBeat::Card(Event::Missed { flew, .. }) => {
            let reach = f32::from(flew) + 0.55;
            flash(0, Art::EffectSparkle, centre + ahead * reach, 0.5, 0.25, 0.9);
            reach
        }
        TurtleBeat::Arrive => {
            for spark in 0..8 {
                let (sin, cos) = (spark as f32 * std::f32::consts::FRAC_PI_4 + time).sin_cos();
                flash(
                    spark,
                    Art::EffectSparkle,
                    centre + Point::new(cos, sin) * (board.side * (0.4 + 0.7 * time)),
                    0.4,
                    0.1,
                    1.0,
                );
            }
            return;
        }
        _ => return,
    };
    let (start, length) = (0.45, (beam_reach - 0.45) * ease::between(time, 0.0, 0.25));
    let place = board.at(centre + ahead * (start + length / 2.0));
    let fading = 1.0 - ease::between(time, 0.55, 0.8);
    scene
        .picture("beam", Layer::Effect, Art::EffectBeam, place)
        .turned(degrees(turtle.facing))
        .stretched(0.4, length)
        .faded(fading);
}
