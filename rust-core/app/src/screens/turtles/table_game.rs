//! Turtle Trails on the home, seating and results pages.

use pawgram_art::Art;
use pawgram_packs::AnyLevel;
use pawgram_packs::builtin::TURTLE_TABLES;
use pawgram_rules::Seat;
use pawgram_rules::turtles::{Card, Game, Level, Mode, Setup, Tile};
use pawgram_saves::{Chair, Device, Key, Obstacles, Place, Seating, Store, TurtleSave};
use pawgram_solver::mouse::Skill;
use pawgram_words::{Message, msg};

use super::company::{arrivals, settle_seats_at_once};
use super::rule_book;
use crate::play::{
    ChairChoice, Door, HouseRule, QuickStart, Rule, SeatStanding, Standings, TableGame, mode_art,
    mode_name, mode_number, mode_rule, program_rows,
};
use crate::state::{Context, GameId, PackId};
use crate::ui::Species;

pub(crate) struct TurtleTable;

impl TableGame for TurtleTable {
    fn id(&self) -> GameId {
        GameId::TurtleTrails
    }

    fn door(&self) -> Door {
        Door { id: "turtle-table", name: msg::turtles_together(), art: Art::HomeTurtleTable }
    }

    fn species(&self) -> Species {
        Species::Turtle
    }

    fn backdrop(&self) -> Art {
        Art::BackdropPicnic
    }

    fn fewest_players(&self) -> usize {
        1
    }

    fn stand_in(&self) -> Option<Skill> {
        None
    }

    fn last_seating<'a>(&self, device: &'a mut Device) -> &'a mut Option<Seating> {
        &mut device.turtle_seating
    }

    fn ways_to_play(&self, chair: Chair) -> Vec<ChairChoice> {
        let choice = |mode| ChairChoice {
            id: format!("mode-{}", mode_number(mode)),
            art: mode_art(mode),
            name: msg::mode_from_age().age(youngest_for(mode)).mode(mode_name(mode)),
            changed: Chair { mode, ..chair },
        };
        Mode::ALL.map(choice).into()
    }

    fn explain(&self, chair: Chair) -> Message {
        mode_rule(chair.mode)
    }

    fn house_rules(&self, _seating: &Seating) -> Vec<HouseRule> {
        Vec::new()
    }

    fn standard_board(&self) -> Option<AnyLevel> {
        Level::new(Setup::standard(Mode::OneCard)).ok().map(AnyLevel::Turtles)
    }

    fn boards(&self) -> PackId {
        PackId::new(TURTLE_TABLES.id)
    }

    fn has_fresh_boards(&self) -> bool {
        true
    }

    fn seats_on(&self, board: &AnyLevel, allowed: Obstacles) -> Option<usize> {
        let AnyLevel::Turtles(level) = board else { return None };
        let kinds =
            [(Tile::Ice, allowed.ice), (Tile::Stone, allowed.stone), (Tile::Crate, allowed.crates)];
        let suits =
            kinds.into_iter().all(|(tile, is_allowed)| is_allowed || !level.board().has(tile));
        (suits && level.task().is_none()).then(|| level.players().len())
    }

    fn start(
        &self,
        board: &AnyLevel,
        seating: Seating,
        first: Seat,
        cx: &mut Context,
    ) -> Option<()> {
        let AnyLevel::Turtles(level) = board else { return None };
        let modes: Vec<Mode> = seating.chairs.iter().map(|chair| chair.mode).collect();
        let game = Game::seated(level_for(&modes, level)?, modes, first).ok()?;
        let save = TurtleSave { game, drafts: Vec::new(), seating, par: None, guess: None };
        cx.store().save(&Key::turtle_table(), &save);
        Some(())
    }

    fn is_unfinished(&self, store: &Store) -> bool {
        store.load(&Key::turtle_table()).is_some_and(|save| !save.game.is_over())
    }

    fn is_begun(&self, store: &Store) -> bool {
        store.load(&Key::turtle_table()).is_some_and(|save| {
            !save.game.history().is_empty()
                || save.drafts.iter().any(|draft| draft.card_count() > 0)
        })
    }

    fn seating(&self, store: &Store) -> Option<Seating> {
        Some(store.load(&Key::turtle_table())?.seating)
    }

    fn reseat(&self, seating: Seating, boards: &[AnyLevel], cx: &mut Context) -> Result<(), Seat> {
        let Some(mut save) = cx.store().load(&Key::turtle_table()) else { return Ok(()) };
        let starts = boards.iter().flat_map(|board| match board {
            AnyLevel::Turtles(level) => level.players(),
            AnyLevel::Mice(_) => &[],
        });
        for (seat, chair) in seating.chairs.iter().enumerate().skip(save.game.modes().len()) {
            let games =
                starts.clone().filter_map(|&start| save.game.with_seat(start, chair.mode).ok());
            let must_wait = |game: &Game| {
                let mut game = game.clone();
                settle_seats_at_once(&mut game, &seating.chairs);
                game.sits_out(seat)
            };
            save.game = games.min_by_key(must_wait).ok_or(seat)?;
        }
        settle_seats_at_once(&mut save.game, &seating.chairs);
        cx.store().save(&Key::turtle_table(), &TurtleSave { seating, ..save });
        Ok(())
    }

    fn quick_starts(&self, _seating: &Seating) -> Vec<QuickStart> {
        Vec::new()
    }

    fn minutes(&self, _board: &AnyLevel, seating: &Seating) -> usize {
        let has_obstacles = seating.fresh_board || seating.board.is_some();
        1 + seating.chairs.len() * if has_obstacles { 3 } else { 2 }
    }

    fn rules(&self) -> Vec<Rule> {
        rule_book::rules()
    }

    fn standings(&self, store: &Store) -> Option<Standings> {
        let TurtleSave { game, seating, .. } = store.load(&Key::turtle_table())?;
        let arrived = arrivals(&game);
        let standing = |seat: Seat| {
            let line = game.line(seat);
            SeatStanding {
                seat,
                cheese: None,
                place: arrived.iter().position(|&it| it == seat).map(|before| before + 1),
                detail: msg::card_count(line.card_count()),
                rows: program_rows(&format!("line-{}", seat + 1), &line),
            }
        };
        let seats = (0..seating.chairs.len().min(game.modes().len())).map(standing).collect();
        Some(Standings {
            title: msg::everybody_arrived(),
            seating,
            winners: Vec::new(),
            was_race: false,
            seats,
        })
    }

    fn place(&self) -> Place {
        Place::TurtleTable
    }

    fn set_aside(&self, store: &Store) {
        store.set_aside(&Key::turtle_table());
    }
}

/// In years: a guess, to help a parent choose.
fn youngest_for(mode: Mode) -> usize {
    match mode {
        Mode::OneCard => 4,
        Mode::ThreeCards => 5,
        Mode::Program => 7,
        Mode::Function => 8,
    }
}

/// A limit that counts on the frog is lifted if a seat has none, since it might never arrive.
fn level_for(modes: &[Mode], level: &Level) -> Option<Level> {
    let has_frog = |mode| level.cards_for(mode).contains(&Card::Frog);
    let mut setup = level.for_players(modes.len()).ok()?.setup().clone();
    if has_frog(level.mode()) && !modes.iter().copied().all(has_frog) {
        setup.max_cards = None;
    }
    Level::new(setup).ok()
}
