use pawgram_rules::mice::{Level, LevelError, PADS, Piece, Setup, Start, WALLS, Wall};
use pawgram_rules::{MAX_PLAYERS, Size};
use pawgram_words::Message;

use super::{explain_size, read_players, square_name};
use crate::json::{Field, Object};
use crate::write::Json;

pub(super) const KEYS: &[&str] = &["game", "size", "players", "cheese", "warps", "walls"];
pub(super) const PLAYER_KEYS: &[&str] = &["at", "facing"];

pub(super) fn read(level: Object<'_>) -> Result<Level, Message> {
    let setup = Setup {
        size: read_size(level.require("size")?)?,
        players: read_players(level, read_start)?,
        cheese: read_all(level, "cheese", Field::square)?,
        warps: read_all(level, "warps", Field::square)?,
        walls: read_all(level, "walls", read_wall)?,
    };
    Level::new(setup).map_err(explain)
}

pub(crate) fn read_wall(field: Field<'_>) -> Result<Wall, Message> {
    (field.pair())
        .and_then(|[one, other]| Wall::new(one.square().ok()?, other.square().ok()?).ok())
        .ok_or_else(|| field.is_not(Message::new("wanted-wall")))
}

fn read_size(field: Field<'_>) -> Result<Size, Message> {
    let [columns, rows] = field.pair().ok_or_else(|| field.is_not(Message::new("wanted-size")))?;
    Size::new(columns.count()?, rows.count()?).map_err(explain_size)
}

fn read_start(player: Object<'_>) -> Result<Start, Message> {
    Ok(Start {
        at: player.require("at")?.square()?,
        facing: player.require("facing")?.direction()?,
    })
}

fn read_all<'a, T>(
    level: Object<'a>,
    key: &'static str,
    read_one: fn(Field<'a>) -> Result<T, Message>,
) -> Result<Vec<T>, Message> {
    Ok(level.read(key, |list| list.list()?.map(read_one).collect())?.unwrap_or_default())
}

fn explain(error: LevelError) -> Message {
    match error {
        LevelError::PlayerCount(count) => Message::new("players-count")
            .with("count", count)
            .with("least", 2)
            .with("most", MAX_PLAYERS),
        LevelError::NoCheese => Message::new("cheese-missing"),
        LevelError::TooManyPads(count) => {
            Message::new("pads-too-many").with("count", count).with("limit", PADS)
        }
        LevelError::TooManyWalls(count) => {
            Message::new("walls-too-many").with("count", count).with("limit", WALLS)
        }
        LevelError::OffBoard { piece, at } => {
            Message::new("piece-off-board").with("piece", name(piece)).with("at", square_name(at))
        }
        LevelError::Shared { first, second, at } => Message::new("pieces-share")
            .with("first", name(first))
            .with("second", name(second))
            .with("at", square_name(at)),
        LevelError::WallOffBoard(wall) => Message::new("wall-off-board").with("wall", wall.json()),
        LevelError::WallTwice(wall) => Message::new("wall-twice").with("wall", wall.json()),
    }
}

fn name(piece: Piece) -> Message {
    match piece {
        Piece::Mouse(seat) => Message::new("piece-mouse").with("player", seat + 1),
        Piece::Cheese => Message::new("piece-cheese"),
        Piece::Pad => Message::new("piece-pad"),
    }
}
