//! A turtle who has arrived, and watches the others.

use pawgram_art::palette;
use pawgram_rules::Seat;
use pawgram_rules::turtles::Turtle;

use super::action::Action;
use super::turns::TurtlePlay;
use crate::play::{BoardView, draw_crowned};
use crate::ui::{Layer, Point, Rect, Scene, Stand, ViewContext, ease};

/// She bounces at each step of the others.
pub(super) fn draw_onlooker(
    play: &TurtlePlay,
    seat: Seat,
    board: BoardView,
    scene: &mut Scene<Action>,
    cx: &ViewContext,
) {
    let (sitter, mut place) = (&play.table.sitters[seat], place_of_onlooker(play, seat, board));
    let beat = play.table.playback.current().filter(|_| !cx.reduced_motion());
    place.y -= beat.map_or(0.0, |(.., time)| ease::arc(time)) * place.height * 0.25;
    if !play.is_finished() {
        // Like her portrait, so that she is not taken for a piece that is in the way.
        for (level, color, size) in
            [(-2, sitter.piece.animal.color(), 1.24), (-1, palette::GOLD, 1.14)]
        {
            let disc = place.scaled(size);
            scene
                .plate(("perch", seat, level), Layer::Lifted, color, disc.width, disc)
                .raised(level)
                .pops();
        }
    }
    draw_crowned(("onlooker", seat), sitter.piece, Stand::new(Layer::Lifted, place), scene);
    let prize = Rect::square(place.at(0.85, 0.85), place.width * 0.5);
    scene
        .picture(("prize", seat), Layer::Lifted, sitter.piece.animal.jewel(), prize)
        .raised(3)
        .pops();
    let with_crown =
        Rect { y: place.y - place.height * 0.35, height: place.height * 1.35, ..place };
    scene.surface(&format!("onlooker-{seat}"), with_crown).on_tap(Some(Action::Cheer(seat)));
}

/// She stays where her jewel was, until another turtle or a crate needs that square.
fn place_of_onlooker(play: &TurtlePlay, seat: Seat, board: BoardView) -> Rect {
    let (position, jewel) = (play.shown_position(), play.position().turtles()[seat].jewel);
    let is_faced =
        |it: &Turtle| !it.arrived && play.table.size.step(it.at, it.facing) == Some(jewel);
    match position.thing_at(jewel).is_some() || position.turtles().iter().any(is_faced) {
        true => perch_by_frame(play, seat, board),
        false => board.square(jewel).scaled(if play.is_finished() { 1.0 } else { 0.8 }),
    }
}

/// Near her start.
fn perch_by_frame(play: &TurtlePlay, seat: Seat, board: BoardView) -> Rect {
    let (area, start) = (board.area(), board.centre(play.game.level().players()[seat].at));
    let side = (board.side * 0.8).clamp(40.0, 72.0);
    let (sides, ends) = ([area.x, area.right()], [area.y, area.bottom()]);
    let nearer = |[one, other]: [f32; 2], to: f32| if to - one < other - to { one } else { other };
    let (x, y) = (nearer(sides, start.x), nearer(ends, start.y));
    let (across, down) = ((x - start.x).abs(), (y - start.y).abs());
    let on_frame = Point::new(
        if across <= down + 1.0 { x } else { start.x },
        if down <= across + 1.0 { y } else { start.y },
    );
    // With her crown and her jewel, she keeps inside the frame.
    let in_view = |at: Point| {
        let x = at.x.max(area.x + side * 0.62).min(area.right() - side * 0.62);
        Point::new(x, at.y.max(area.y + side * 0.82).min(area.bottom() - side * 0.62))
    };
    // She overlaps the board, so she moves along for those who still play.
    let playing = || play.game.position().turtles().iter().filter(|turtle| !turtle.arrived);
    let is_clear = |at: &Point| {
        let mut squares = playing().flat_map(|turtle| [turtle.at, turtle.jewel]);
        squares.all(|square| board.square(square).distance(*at) > side * 0.4)
    };
    let along = if across <= down + 1.0 { Point::new(0.0, 1.0) } else { Point::new(1.0, 0.0) };
    let perches =
        [0.0, 1.0, -1.0, 2.0, -2.0].map(|it| in_view(on_frame + along * (it * board.side)));
    Rect::square(perches.into_iter().find(is_clear).unwrap_or(perches[0]), side)
}
