//! Cheese Chase on the home, seating and results pages.

use pawgram_art::Art;
use pawgram_packs::AnyLevel;
use pawgram_packs::builtin::MOUSE_TABLES;
use pawgram_rules::Seat;
use pawgram_rules::mice::{Game, HouseRules, Level, Phase, Roll, SeatChange, Setup, Start};
use pawgram_saves::{Chair, Device, Key, MouseSave, Obstacles, Place, Seating, Store};
use pawgram_solver::mouse::Skill;
use pawgram_words::{Message, msg};

use super::company::settle_seats_at_once;
use super::rule_book;
use crate::play::{
    ChairChoice, Door, HouseRule, QuickStart, Rule, SeatStanding, Standings, TableGame, and_then,
};
use crate::state::{Context, GameId, PackId};
use crate::ui::Species;

/// In the pack of table boards.
const SMALL_BOARD: &str = "little-ones";
/// Four mice, or older players, would empty the other in one round.
const FULLER_BOARD: &str = "little-feast";

pub(crate) struct MouseTable;

impl TableGame for MouseTable {
    fn id(&self) -> GameId {
        GameId::CheeseChase
    }

    fn door(&self) -> Door {
        Door { id: "cheese-chase", name: msg::cheese_chase(), art: Art::HomeCheeseChase }
    }

    fn species(&self) -> Species {
        Species::Mouse
    }

    fn backdrop(&self) -> Art {
        Art::BackdropKitchen
    }

    fn fewest_players(&self) -> usize {
        2
    }

    fn stand_in(&self) -> Option<Skill> {
        Some(Skill::Gentle)
    }

    fn last_seating<'a>(&self, device: &'a mut Device) -> &'a mut Option<Seating> {
        &mut device.mouse_seating
    }

    fn ways_to_play(&self, chair: Chair) -> Vec<ChairChoice> {
        let choice = |id: &str, art, name, computer| ChairChoice {
            id: id.to_owned(),
            art,
            name,
            changed: Chair { computer, ..chair },
        };
        let person = |id, art, name, nibble| ChairChoice {
            changed: Chair { nibble, computer: None, ..chair },
            ..choice(id, art, name, None)
        };
        vec![
            person("little", Art::ChoiceNibble, msg::a_little_one(), true),
            person("person", Art::BoardCheese, msg::usual_rules(), false),
            choice(
                "gentle",
                Art::ChoiceComputerGentle,
                msg::computer_gentle(),
                Some(Skill::Gentle),
            ),
            choice(
                "clever",
                Art::ChoiceComputerClever,
                msg::computer_clever(),
                Some(Skill::Clever),
            ),
        ]
    }

    fn explain(&self, chair: Chair) -> Message {
        if chair.nibble { msg::takes_cheese_passed() } else { msg::takes_cheese_stopped_on() }
    }

    fn house_rules(&self, seating: &Seating) -> Vec<HouseRule> {
        let all_nibble = seating.chairs.iter().all(|chair| chair.nibble);
        let chairs = seating.chairs.iter().map(|&chair| Chair { nibble: !all_nibble, ..chair });
        vec![
            HouseRule {
                id: "nibble",
                art: Art::ChoiceNibble,
                name: msg::nibble(),
                is_on: all_nibble,
                flipped: Seating { chairs: chairs.collect(), ..seating.clone() },
            },
            HouseRule {
                id: "no-traps",
                art: Art::ChoiceNoTraps,
                name: msg::no_traps(),
                is_on: seating.no_traps,
                flipped: Seating { no_traps: !seating.no_traps, ..seating.clone() },
            },
        ]
    }

    fn standard_board(&self) -> Option<AnyLevel> {
        Level::new(Setup::standard()).ok().map(AnyLevel::Mice)
    }

    fn boards(&self) -> PackId {
        PackId::new(MOUSE_TABLES.id)
    }

    fn has_fresh_boards(&self) -> bool {
        false
    }

    fn is_for_little_ones(&self, seating: &Seating) -> bool {
        is_for_little_ones(seating)
    }

    fn seats_on(&self, board: &AnyLevel, _allowed: Obstacles) -> Option<usize> {
        let AnyLevel::Mice(level) = board else { return None };
        level.maze().is_none().then(|| level.players().len())
    }

    fn start(
        &self,
        board: &AnyLevel,
        seating: Seating,
        first: Seat,
        cx: &mut Context,
    ) -> Option<()> {
        let AnyLevel::Mice(level) = board else { return None };
        let game = begin(level.for_players(seating.chairs.len()).ok()?, &seating, first, cx)?;
        cx.store().save(&Key::mouse_table(), &MouseSave { game, draft: Vec::new(), seating });
        Some(())
    }

    fn is_unfinished(&self, store: &Store) -> bool {
        store.load(&Key::mouse_table()).is_some_and(|save| !save.game.is_over())
    }

    fn is_begun(&self, store: &Store) -> bool {
        store.load(&Key::mouse_table()).is_some_and(|MouseSave { game, .. }| {
            let has_pad = game.position().pads().len() > game.level().setup().warps.len();
            has_pad || !game.turns().is_empty() || game.phase().rolled().is_some()
        })
    }

    fn seating(&self, store: &Store) -> Option<Seating> {
        Some(store.load(&Key::mouse_table())?.seating)
    }

    fn reseat(&self, seating: Seating, boards: &[AnyLevel], cx: &mut Context) -> Result<(), Seat> {
        let Some(MouseSave { mut game, mut draft, .. }) = cx.store().load(&Key::mouse_table())
        else {
            return Ok(());
        };
        let laying = game.phase();
        let starts = boards.iter().flat_map(|board| match board {
            AnyLevel::Mice(level) => level.players(),
            AnyLevel::Turtles(_) => &[],
        });
        for seat in game.level().players().len()..seating.chairs.len() {
            let games =
                starts.clone().filter_map(|&start| with_newcomer(&game, start, &seating, cx));
            let must_wait = |game: &Game| {
                game.position().has_other_mouse(seat, game.position().mice()[seat].at)
            };
            game = games.min_by_key(must_wait).ok_or(seat)?;
        }
        settle_seats_at_once(&mut game, &seating.chairs);
        if game.phase() != laying {
            draft.clear();
        }
        cx.store().save(&Key::mouse_table(), &MouseSave { game, draft, seating });
        Ok(())
    }

    fn quick_starts(&self, seating: &Seating) -> Vec<QuickStart> {
        let plain = Seating { board: None, no_traps: true, ..seating.clone() };

        // Unless somebody has been named as one, they all are.
        let has_little_one =
            seating.chairs.iter().any(|chair| chair.nibble && chair.computer.is_none());
        let is_mixed = has_little_one && seating.chairs.iter().any(|chair| !chair.nibble);
        let board = if seating.chairs.len() < 4 && !is_mixed { SMALL_BOARD } else { FULLER_BOARD };
        let little = Seating {
            chairs: seating
                .chairs
                .iter()
                .map(|&chair| Chair { nibble: chair.nibble || !has_little_one, ..chair })
                .collect(),
            board: Some((MOUSE_TABLES.id.to_owned(), board.to_owned())),
            ..plain.clone()
        };
        let mut people = little.chairs.iter().filter(|chair| chair.computer.is_none());
        let child = people
            .clone()
            .find(|chair| chair.animal == seating.youngest)
            .or(people.next())
            .copied()
            .unwrap_or_default();
        // A guest who is seated already is the mouse that she expects to meet.
        let guest =
            seating.chairs.iter().find(|it| it.player.is_none() && it.animal != child.animal);
        let rival = Chair {
            animal: guest.map_or((child.animal + 2) % Species::ANIMALS, |it| it.animal),
            computer: Some(Skill::Gentle),
            // With another rule than hers, it would seem to be broken.
            nibble: child.nibble,
            ..Chair::default()
        };
        let duel = Seating {
            chairs: vec![child, rival],
            youngest: child.animal,
            lay_flat: false,
            // Alone, a little one has nobody to show her the whole game.
            board: child.nibble.then(|| (MOUSE_TABLES.id.to_owned(), FULLER_BOARD.to_owned())),
            ..plain
        };
        vec![
            QuickStart {
                id: "little-ones",
                art: Art::ChoiceLittleOnes,
                name: msg::short_game(),
                seating: little,
                is_for_one: false,
            },
            QuickStart {
                id: "against-the-mouse",
                art: Art::ChoiceAgainstComputer,
                name: msg::against_the_mouse(),
                seating: duel,
                is_for_one: true,
            },
        ]
    }

    /// The benchmark's beginners need about 0.6 turns for a cheese for each column of the board, or 0.5 with nibble.
    fn minutes(&self, board: &AnyLevel, seating: &Seating) -> usize {
        let AnyLevel::Mice(level) = board else { return 0 };
        let seconds_for_a_column = |chair: &Chair| match (chair.computer, chair.nibble) {
            (Some(_), _) => 3,
            (None, true) => 10,
            (None, false) => 12,
        };
        let seconds = seating.chairs.iter().map(seconds_for_a_column).sum::<usize>()
            * usize::from(level.size().columns());
        (seconds * level.setup().cheese.len()).div_ceil(60 * seating.chairs.len().max(1))
    }

    fn rules(&self) -> Vec<Rule> {
        rule_book::rules()
    }

    fn standings(&self, store: &Store) -> Option<Standings> {
        let MouseSave { game, seating, .. } = store.load(&Key::mouse_table())?;
        let (mice, winners) = (game.position().mice(), game.winners());
        let (most, fewest) = (game.laid_most(), game.laid_fewest());
        let merit = |seat: Seat| (winners.contains(&seat), mice[seat].cheese);
        let standing = |seat: Seat| {
            let laid = game.cards_laid(seat);
            let cards = match (most == [seat], fewest == [seat]) {
                (true, false) => msg::laid_most(laid),
                (false, true) if laid > 0 => msg::laid_fewest(laid),
                _ if laid > 0 => msg::laid_between(laid),
                _ => msg::laid_cards(laid),
            };
            SeatStanding {
                seat,
                cheese: Some(mice[seat].cheese),
                place: Some(
                    1 + (0..mice.len()).filter(|&other| merit(other) > merit(seat)).count(),
                ),
                detail: if game.is_race() && winners.contains(&seat) {
                    and_then(msg::first_home(), cards)
                } else {
                    cards
                },
                rows: Vec::new(),
            }
        };
        let seats = (0..seating.chairs.len().min(mice.len())).map(standing).collect();
        Some(Standings {
            title: msg::cheese_chase(),
            winners,
            was_race: game.is_race(),
            seats,
            seating,
        })
    }

    fn place(&self) -> Place {
        Place::MouseTable
    }

    fn set_aside(&self, store: &Store) {
        store.set_aside(&Key::mouse_table());
    }
}

pub(super) fn is_for_little_ones(seating: &Seating) -> bool {
    seating.board.as_ref().is_some_and(|(pack, board)| {
        pack == MOUSE_TABLES.id && [SMALL_BOARD, FULLER_BOARD].contains(&board.as_str())
    })
}

fn begin(level: Level, seating: &Seating, first: Seat, cx: &mut Context) -> Option<Game> {
    let nibble =
        std::array::from_fn(|seat| seating.chairs.get(seat).is_some_and(|chair| chair.nibble));
    let little_ones = if is_for_little_ones(seating) { seating.chairs.len() } else { 0 };
    let seed =
        std::iter::repeat_with(|| cx.random()).find(|&seed| starts_gently(seed, little_ones))?;
    Game::new(level, HouseRules { nibble, no_traps: seating.no_traps }, first, seed).ok()
}

/// A short game could end before a child who rolled a wall had moved at all, or more than once.
fn starts_gently(seed: u64, players: usize) -> bool {
    (0..2 * players).all(|turn| match Roll::on_turn(turn, seed) {
        Roll::Number(count) => count <= 3 || turn >= players,
        Roll::Wall => false,
    })
}

/// Before the first roll, the game begins again with the pads that are down.
fn with_newcomer(game: &Game, start: Start, seating: &Seating, cx: &mut Context) -> Option<Game> {
    if let Phase::PlacePad(placing) = game.phase() {
        let mut setup = game.level().setup().clone();
        setup.players.push(start);
        setup.warps = game.position().pads().to_vec();
        let first = seating.chairs.iter().position(|chair| chair.animal == seating.youngest);
        return begin(
            Level::new(setup).ok()?,
            seating,
            first.filter(|&it| it < game.level().players().len()).unwrap_or(placing),
            cx,
        );
    }
    let mut game = game.clone();
    game.start_next_turn();
    game.change_seat(SeatChange::Added(start)).ok().map(|()| game)
}
