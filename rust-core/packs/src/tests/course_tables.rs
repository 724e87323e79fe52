//! The built-in boards for four are the same from every side, and leave nobody stranded.

use std::collections::BTreeSet;

use pawgram_packs::builtin::{self, MOUSE_TABLES, TURTLE_TABLES};
use pawgram_packs::{AnyLevel, PackLevel};
use pawgram_rules::turtles::{Level, Mode, Position, Program, Setup, Start, Tile};
use pawgram_rules::{MAX_PLAYERS, Seat, Size, Square, mice};
use pawgram_solver::{Answer, Budget, shortest};

const IN_THE_BOX: [(Tile, usize); 3] = [(Tile::Stone, 20), (Tile::Ice, 12), (Tile::Crate, 4)];

fn turtle_tables() -> Vec<(String, Level)> {
    let levels = TURTLE_TABLES.read().unwrap().levels.into_iter().map(Result::unwrap);
    let turtles = |PackLevel { id, board, .. }| match board {
        AnyLevel::Turtles(level) => (id, level),
        AnyLevel::Mice(_) => panic!("{id} is for mice"),
    };
    levels.map(turtles).collect()
}

fn mouse_tables() -> Vec<(String, mice::Level)> {
    let levels = MOUSE_TABLES.read().unwrap().levels.into_iter().map(Result::unwrap);
    let mice = |PackLevel { id, board, .. }| match board {
        AnyLevel::Mice(level) => (id, level),
        AnyLevel::Turtles(_) => panic!("{id} is for turtles"),
    };
    levels.map(mice).collect()
}

fn quarter_turn(size: Size, at: Square) -> Square {
    assert_eq!(size.columns(), size.rows());
    Square::new(size.columns() - 1 - at.row, at.column)
}

fn way_home(level: &Level, seat: Seat, id: &str) -> Program {
    match shortest(level, seat, &Budget::millis(60_000)) {
        Answer::Proved(program) => program,
        other => panic!("{id}, seat {seat} of {:?}: {other:?}", level.players()),
    }
}

/// Sends each turtle home first while the others wait, and then the rest, in every order.
fn arrive_in_every_order(level: &Level, id: &str) {
    for seat in 0..level.players().len() {
        let mut position = Position::at_start(level);
        assert!(position.run(seat, &way_home(level, seat, id), Mode::Program).arrived, "{id}");
        let mut waiting = level.players().to_vec();
        waiting.remove(seat);
        if !waiting.is_empty() {
            let rest = Setup::new(position.board().clone(), waiting, level.mode());
            arrive_in_every_order(&Level::new(rest).unwrap(), id);
        }
    }
}

#[test]
fn twelve_turtle_tables_keep_to_the_box_and_the_usual_cards() {
    let tables = turtle_tables();
    assert_eq!(tables.len(), 12);
    for (id, level) in tables {
        let board = level.board();
        for (tile, most) in IN_THE_BOX {
            let used = board.size().squares().filter(|&at| board.tile(at) == tile).count();
            assert!(used <= most, "{id} has {used} of {tile:?}");
        }
        assert_eq!(level.setup().cards, None, "{id}");
    }
}

#[test]
fn a_turtle_table_is_the_same_from_every_seat() {
    for (id, level) in turtle_tables() {
        let (board, players) = (level.board(), level.players());
        let turned = |at| quarter_turn(board.size(), at);
        assert!(board.size().squares().all(|at| board.tile(at) == board.tile(turned(at))), "{id}");
        assert_eq!(players.len(), MAX_PLAYERS, "{id}");
        for pair in players.windows(2) {
            let Start { at, facing, jewel } = pair[0];
            let next = Start { at: turned(at), facing: facing.right(), jewel: turned(jewel) };
            assert_eq!(pair[1], next, "{id}");
        }
    }
}

#[test]
fn a_turtle_table_equals_its_mirror_image() {
    // Obstacles that match under quarter turns alone can read as a swastika.
    for (id, level) in turtle_tables() {
        let (board, size) = (level.board(), level.board().size());
        let mirrored = |at: Square| Square::new(size.columns() - 1 - at.column, at.row);
        assert!(size.squares().all(|at| board.tile(at) == board.tile(mirrored(at))), "{id}");
    }
}

#[test]
fn par_is_the_same_for_every_seat_however_many_play() {
    for (id, table) in turtle_tables() {
        for count in 1..=MAX_PLAYERS {
            let level = table.for_players(count).unwrap();
            for seat in 0..count {
                let par = way_home(&level, seat, &id).card_count();
                assert_eq!(
                    builtin::par(TURTLE_TABLES.id, &id),
                    Some(par),
                    "{id}, {seat} of {count}"
                );
            }
        }
    }
}

#[test]
fn turtles_can_arrive_in_any_order_however_many_play() {
    for (id, table) in turtle_tables() {
        for count in 1..=MAX_PLAYERS {
            arrive_in_every_order(&table.for_players(count).unwrap(), &id);
        }
    }
}

#[test]
fn turtle_tables_go_from_gentle_to_tricky() {
    let par = |(id, _): &(String, Level)| builtin::par(TURTLE_TABLES.id, id).unwrap();
    let pars: Vec<_> = turtle_tables().iter().map(par).collect();
    assert!(pars.is_sorted() && pars[0] <= 5 && pars[11] >= 15, "{pars:?}");
}

#[test]
fn five_mouse_tables_differ_from_each_other_and_the_standard_one() {
    let mut cheeses = BTreeSet::from([mice::Setup::standard().cheese]);
    cheeses.extend(mouse_tables().iter().map(|(_, level)| level.setup().cheese.clone()));
    assert_eq!((mouse_tables().len(), cheeses.len()), (5, 6));
}

#[test]
fn a_mouse_table_is_the_same_from_every_home() {
    for (id, level) in mouse_tables() {
        let setup = level.setup();
        let turned = |at| quarter_turn(setup.size, at);
        assert_eq!(setup.players.len(), MAX_PLAYERS, "{id}");
        for pair in setup.players.windows(2) {
            let next = mice::Start { at: turned(pair[0].at), facing: pair[0].facing.right() };
            assert_eq!(pair[1], next, "{id}");
        }
        for squares in [&setup.cheese, &setup.warps] {
            assert!(squares.iter().all(|&at| squares.contains(&turned(at))), "{id}");
        }
        for wall in &setup.walls {
            let [one, other] = wall.squares().map(turned);
            assert!(setup.walls.contains(&mice::Wall::new(one, other).unwrap()), "{id}");
        }
    }
}
