//! What the home, seating and results pages know of a game that is played round a table.

use pawgram_art::{Art, Drawing};
use pawgram_packs::AnyLevel;
use pawgram_rules::Seat;
use pawgram_saves::{Chair, Device, Obstacles, Place, Seating, Store};
use pawgram_solver::mouse::Skill;
use pawgram_words::Message;

use crate::state::{Context, GameId, PackId};
use crate::ui::{PictureRow, Species};

pub(crate) trait TableGame: Sync {
    fn id(&self) -> GameId;

    fn door(&self) -> Door;

    fn species(&self) -> Species;

    fn backdrop(&self) -> Art;

    fn fewest_players(&self) -> usize;

    /// Who takes a chair that must be filled. `None` is a person.
    fn stand_in(&self) -> Option<Skill>;

    /// Where the device remembers how the last game was seated.
    fn last_seating<'a>(&self, device: &'a mut Device) -> &'a mut Option<Seating>;

    /// The ways in which a chair can be played. One of them is the chair as it is.
    fn ways_to_play(&self, chair: Chair) -> Vec<ChairChoice>;

    /// How the chair is played.
    fn explain(&self, chair: Chair) -> Message;

    fn house_rules(&self, seating: &Seating) -> Vec<HouseRule>;

    fn standard_board(&self) -> Option<AnyLevel>;

    /// The built-in pack of other boards.
    fn boards(&self) -> PackId;

    /// Whether new boards can be made for it, with the obstacles that a grown-up switches on.
    fn has_fresh_boards(&self) -> bool;

    /// Whether its board is one that is turned to suit the youngest.
    fn is_for_little_ones(&self, _seating: &Seating) -> bool {
        false
    }

    /// How many can play. `None` if it is another game's board, or has what is not `allowed`.
    fn seats_on(&self, board: &AnyLevel, allowed: Obstacles) -> Option<usize>;

    /// Saves a new game in place of the last. `None` if the chairs do not suit the board.
    fn start(
        &self,
        board: &AnyLevel,
        seating: Seating,
        first: Seat,
        cx: &mut Context,
    ) -> Option<()>;

    fn is_unfinished(&self, store: &Store) -> bool;

    /// Whether anybody has done anything in the stored game, so that replacing it would lose that.
    fn is_begun(&self, store: &Store) -> bool;

    /// Of the stored game, finished or not.
    fn seating(&self, store: &Store) -> Option<Seating>;

    /// Gives the stored game these chairs: its own in their order, and then any for newcomers, who take
    /// free starts of `boards`. If one cannot be seated, nothing changes and that seat is the error.
    fn reseat(&self, seating: Seating, boards: &[AnyLevel], cx: &mut Context) -> Result<(), Seat>;

    /// The games that one tap starts, for whoever sits at `seating` now. The gentlest is first.
    fn quick_starts(&self, seating: &Seating) -> Vec<QuickStart>;

    /// A rough guess, for young children.
    fn minutes(&self, board: &AnyLevel, seating: &Seating) -> usize;

    fn rules(&self) -> Vec<Rule>;

    /// How the stored game stands.
    fn standings(&self, store: &Store) -> Option<Standings>;

    /// What is stored for the app to come back to this game.
    fn place(&self) -> Place;

    /// Takes the stored game out of use.
    fn set_aside(&self, store: &Store);
}

/// A game's tile on the home page.
pub(crate) struct Door {
    pub(crate) id: &'static str,
    pub(crate) name: Message,
    pub(crate) art: Art,
}

/// What makes a chair `changed`.
pub(crate) struct ChairChoice {
    pub(crate) id: String,
    pub(crate) art: Art,
    pub(crate) name: Message,
    pub(crate) changed: Chair,
}

/// A switch for the whole table.
pub(crate) struct HouseRule {
    pub(crate) id: &'static str,
    pub(crate) art: Art,
    pub(crate) name: Message,
    pub(crate) is_on: bool,
    pub(crate) flipped: Seating,
}

#[derive(Clone)]
pub(crate) struct QuickStart {
    /// One child plays against the computer.
    pub(crate) is_for_one: bool,
    pub(crate) id: &'static str,
    pub(crate) art: Art,
    pub(crate) name: Message,
    pub(crate) seating: Seating,
}

pub(crate) struct Rule {
    pub(crate) picture: Drawing,
    pub(crate) words: Message,
}

pub(crate) struct Standings {
    pub(crate) title: Message,
    pub(crate) seating: Seating,
    /// Empty where everybody wins.
    pub(crate) winners: Vec<Seat>,
    /// Whether a tie was settled by a race.
    pub(crate) was_race: bool,
    pub(crate) seats: Vec<SeatStanding>,
}

pub(crate) struct SeatStanding {
    pub(crate) seat: Seat,
    /// From 1, and shared by those who are level. `None` for one who did not finish.
    pub(crate) place: Option<usize>,
    /// Where the players compete.
    pub(crate) cheese: Option<usize>,
    pub(crate) detail: Message,
    /// What the seat has to show for the game.
    pub(crate) rows: Vec<PictureRow>,
}
