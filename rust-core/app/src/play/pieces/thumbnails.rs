//! Small views of boards as they start, for pages. A square is one unit wide.

use pawgram_art::{Art, Drawing};
use pawgram_packs::AnyLevel;
use pawgram_rules::{Size, Square, mice, turtles};

use super::modes::side_path_art;
use super::tiles::{ground_art, piece_art};
use super::walls::{WALL_THICKNESS, wall_degrees};
use crate::play::board::{degrees, floor_tile};
use crate::ui::{Point, Rect, Scenery, Species};

/// In steps. A program may go round and round.
const LONGEST_TRAIL: usize = 200;

pub(crate) fn thumbnail(level: &AnyLevel) -> Drawing {
    thumbnail_for(0, level)
}

/// The first turtle has the colour of this `animal`.
pub(crate) fn thumbnail_for(animal: u8, level: &AnyLevel) -> Drawing {
    match level {
        AnyLevel::Turtles(level) => match level.task() {
            Some(task) => beside_badge(thumbnail_from(animal, level.setup()), side_path_art(task)),
            None => thumbnail_from(animal, level.setup()),
        },
        AnyLevel::Mice(level) if level.maze().is_some_and(|maze| maze.hide_cheese) => beside_badge(
            mouse_thumbnail(&mice::Setup { cheese: Vec::new(), ..level.setup().clone() }),
            Art::ChoiceLabel,
        ),
        AnyLevel::Mice(level) => mouse_thumbnail(level.setup()),
    }
}

pub(crate) fn turtle_thumbnail(setup: &turtles::Setup) -> Drawing {
    thumbnail_from(0, setup)
}

/// The seats take the turtles in order, from this one.
fn thumbnail_from(first: u8, setup: &turtles::Setup) -> Drawing {
    let board = &setup.board;
    let mut drawing = bare_floor(board.size(), Scenery::PICNIC.floor);
    for square in board.size().squares() {
        let tile = board.tile(square);
        if let Some(art) = piece_art(tile, Scenery::PICNIC).or(ground_art(tile)) {
            drawing.add(art, place(square));
        }
    }
    for (seat, start) in setup.players.iter().enumerate() {
        let animal = Species::Turtle.animal(first + seat as u8);
        if start.has_jewel() {
            drawing.add(animal.goal(), place(start.jewel));
        }
        drawing.add_turned(animal.top(), place(start.at), degrees(start.facing));
    }
    drawing
}

/// With the paw prints of `run`, and the turtle as it stood before the card `at_fault` in the main row.
/// With none, it stands where it ends, and a burst marks each bump.
pub(crate) fn thumbnail_of_run(
    level: &turtles::Level,
    animal: u8,
    run: impl Iterator<Item = turtles::Step>,
    at_fault: Option<usize>,
) -> Drawing {
    let (mut setup, mut marks) = (level.setup().clone(), Vec::new());
    if let Some(turtles::Start { at, facing, .. }) = setup.players.first_mut() {
        let mut before_fault = None;
        for step in run.take(LONGEST_TRAIL) {
            if Some(step.source.main) == at_fault {
                before_fault.get_or_insert((*at, *facing));
            }
            match step.event {
                turtles::Event::Turned { to, .. } => *facing = to,
                turtles::Event::Bumped(_) => {
                    let (across, down) = facing.offset();
                    let edge = place(*at).centre() + Point::new(across.into(), down.into()) * 0.4;
                    marks.push((None, Art::EffectBump, Rect::square(edge, 0.4), 0.0));
                }
                event if event.left_square().is_some() => {
                    marks.retain(|&(square, ..)| square != Some(*at));
                    marks.push((
                        Some(*at),
                        Art::BoardPaw,
                        place(*at).scaled(0.85),
                        degrees(*facing),
                    ));
                    *at = level.board().size().step(*at, *facing).unwrap_or(*at);
                }
                _ => {}
            }
        }
        if let Some(pose) = before_fault {
            (*at, *facing) = pose;
            // A later bump would seem to be that card's.
            marks.retain(|&(_, art, ..)| art != Art::EffectBump);
        }
        marks.retain(|&(square, ..)| square != Some(*at));
    }
    let mut drawing = thumbnail_from(animal, &setup);
    marks.into_iter().for_each(|(_, art, place, degrees)| drawing.add_turned(art, place, degrees));
    drawing
}

pub(crate) fn mouse_thumbnail(setup: &mice::Setup) -> Drawing {
    let mut drawing = bare_floor(setup.size, Scenery::KITCHEN.floor);
    setup.warps.iter().for_each(|&pad| drawing.add(Art::BoardWarp, place(pad)));
    setup.cheese.iter().for_each(|&cheese| drawing.add(Art::BoardCheese, place(cheese)));
    for (seat, start) in setup.players.iter().enumerate() {
        drawing.add_turned(
            Species::Mouse.animal(seat as u8).top(),
            place(start.at),
            degrees(start.facing),
        );
    }
    for wall in &setup.walls {
        let [one, other] = wall.squares().map(|square| place(square).centre());
        drawing.add_turned(
            Art::BoardWall,
            Rect::around(one.towards(other, 0.5), 1.0, WALL_THICKNESS),
            wall_degrees(*wall),
        );
    }
    drawing
}

/// With a small picture in its top right corner.
pub(crate) fn with_badge(mut drawing: Drawing, badge: Art, share: f32) -> Drawing {
    let side = drawing.width.min(drawing.height) * share;
    drawing.add(badge, Rect::new(drawing.width - side, 0.0, side, side));
    drawing
}

/// At its corner, where it hides none of the board.
fn beside_badge(mut drawing: Drawing, badge: Art) -> Drawing {
    let side = drawing.width.min(drawing.height) * 0.36;
    drawing.width += side * 0.8;
    drawing.add(badge, Rect::new(drawing.width - side, 0.0, side, side));
    drawing
}

fn place(square: Square) -> Rect {
    Rect::new(square.column.into(), square.row.into(), 1.0, 1.0)
}

fn bare_floor(size: Size, tiles: [Art; 2]) -> Drawing {
    let mut drawing = Drawing::new(size.columns().into(), size.rows().into());
    for square in size.squares() {
        // They overlap, so that no seams show.
        drawing.add(floor_tile(tiles, square), place(square).scaled(1.04));
    }
    drawing
}

#[cfg(test)]
mod tests {
    use pawgram_packs::builtin::WORLDS;

    use super::*;

    #[test]
    fn bumps_are_marked_unless_the_turtle_is_shown_before_a_slip() {
        let pack = WORLDS[0].read().unwrap();
        let AnyLevel::Turtles(level) = &pack.levels[0].as_ref().unwrap().board else {
            panic!("a maze")
        };
        let has_bump = |at_fault| {
            let run = turtles::Game::new(level.clone()).try_on(0, 0, &"LFFFFFFFF".parse().unwrap());
            thumbnail_of_run(level, 0, run, at_fault)
                .pictures()
                .any(|(art, ..)| art == Art::EffectBump)
        };
        assert!(has_bump(None) && !has_bump(Some(0)));
    }
}
