//! The steps that many journeys share.

use pawgram_app::{Effect, Item, Look, Sprite, Window};
use pawgram_art::Art;
use pawgram_packs::AnyLevel;
use pawgram_rules::mice::{self, HouseRules, Roll};
use pawgram_rules::turtles::{Game, Level, Mode, Program, Setup};
use pawgram_saves::MouseSave;
use pawgram_saves::{Key, Place, PlayerId, Profile, Seating, Store, TurtleSave};

use crate::Device;

const CARDS: [(char, &str, &str); 7] = [
    ('F', "forward", "Forward"),
    ('B', "back", "Backward"),
    ('L', "left", "Turn left"),
    ('R', "right", "Turn right"),
    ('Z', "laser", "Laser"),
    ('C', "frog", "Frog"),
    ('J', "jump", "Jump"),
];

const PLAYERS: &str = r#""game": "mice", "size": [6, 3],
    "players": [{"at": [0, 0], "facing": "east"}, {"at": [0, 2], "facing": "east"}],
    "warps": [[1, 0], [4, 1], [5, 0], [3, 2]]"#;

impl Device {
    /// The id of the hand's card with this letter.
    pub fn hand(letter: char) -> String {
        format!("hand-{}", CARDS.iter().find(|card| card.0 == letter).unwrap().1)
    }

    /// Spares a journey the teaching hand.
    pub fn know_everything(store: &Store) {
        let ideas = "ice stone crate forward left right laser frog mode-1 mode-2 mode-3 mode-4 turtle-table cheese-chase \
                     pad wall move-wall warp jump hop refusal tie race bug repeat until if-blocked if-daisy if-poppy mend predict \
            maze-forward maze-back maze-left maze-right maze-jump maze-warp maze-order \
            tip-frog tip-laser tip-ice tip-stone tip-crate tip-stuck-crate tip-flippers";
        let met = ideas.split(' ').map(str::to_owned).collect();
        store.save(&Key::profile(PlayerId::GUEST), &Profile { met, ..Profile::default() });
    }

    pub fn in_level(window: Window, pack: &str, level: &str) -> Self {
        Self::prepared(window, 1, |store| {
            Self::know_everything(store);
            store.save(
                &Key::place(),
                &Place::Level { pack: pack.to_owned(), level: level.to_owned() },
            );
        })
    }

    /// In a game on the level that `json` describes, with one chair for each turtle.
    pub fn on_board(window: Window, json: &str, lay_flat: bool) -> Self {
        let AnyLevel::Turtles(level) = Self::read_level(json) else { panic!("not for turtles") };
        Self::in_game(window, &level, lay_flat, Vec::new())
    }

    pub fn with_mice(window: Window, roll: Roll, things: &str, seating: Seating) -> Self {
        Self::on_mouse_board(window, roll, &format!("{{{PLAYERS}, {things}}}"), seating)
    }

    /// The first player is about to roll `roll`.
    pub fn on_mouse_board(window: Window, roll: Roll, json: &str, seating: Seating) -> Self {
        let AnyLevel::Mice(level) = Self::read_level(json) else { panic!("not for mice") };
        let mut games = (0..1000)
            .map(|seed| mice::Game::new(level.clone(), HouseRules::default(), 0, seed).unwrap());
        let game =
            games.find(|game| game.clone().roll() == Ok(roll)).expect("a board that is ready");
        Self::prepared(window, 1, |store| {
            Self::know_everything(store);
            store.save(&Key::mouse_table(), &MouseSave { game, draft: Vec::new(), seating });
            store.save(&Key::place(), &Place::MouseTable);
        })
    }

    /// With this many frogs laid out, and a function of as many of `cards`, over and over.
    pub fn with_frogs(count: usize, rows: &[&str], cards: &str) -> Self {
        let level = Level::new(Setup::from_rows(rows, Mode::Function).unwrap()).unwrap();
        let function: String = cards.chars().cycle().take(count).collect();
        let program = format!("{}:{function}", "C".repeat(count)).parse().unwrap();
        Self::in_game(crate::window(1280.0, 800.0), &level, false, vec![program])
    }

    pub fn read_level(json: &str) -> AnyLevel {
        let mut pack =
            pawgram_packs::read(format!(r#"{{"format": 2, "levels": [{json}]}}"#).as_bytes())
                .unwrap();
        pack.levels.remove(0).unwrap().board
    }

    fn in_game(window: Window, level: &Level, lay_flat: bool, drafts: Vec<Program>) -> Self {
        let seating = Seating { lay_flat, ..Seating::default() };
        let save =
            TurtleSave { game: Game::new(level.clone()), drafts, seating, par: None, guess: None };
        Self::prepared(window, 1, |store| {
            Self::know_everything(store);
            store.save(&Key::turtle_table(), &save);
            store.save(&Key::place(), &Place::TurtleTable);
        })
    }

    /// Taps the hand's cards with these letters.
    #[track_caller]
    pub fn lay(&mut self, letters: &str) {
        letters.chars().for_each(|letter| self.tap(&Self::hand(letter)));
    }

    /// The letters of the cards in view in a row: `main`, `function`, `played` or `seat2-main`.
    pub fn row(&self, name: &str) -> String {
        let in_row = self
            .nodes()
            .iter()
            .filter(|node| node.id.rsplit_once('-').is_some_and(|(row, _)| row == name));
        let letter = |label: &str| {
            CARDS.iter().find(|card| label.contains(&format!(": {}", card.2))).map(|card| card.0)
        };
        in_row.filter_map(|node| letter(&node.label)).collect()
    }

    /// The id of the square whose label holds `words`.
    pub fn square_with(&self, words: &str) -> Option<&str> {
        let mut squares = self.nodes().iter().filter(|node| node.id.starts_with("square-"));
        squares.find(|node| node.label.contains(words)).map(|node| node.id.as_str())
    }

    /// From the home page to the map of the world with this title.
    #[track_caller]
    pub fn open_world(&mut self, title: &str) {
        self.tap("trails");
        while self.title() != title && self.can("later") {
            self.tap("later");
        }
        while self.title() != title {
            assert!(self.can("earlier"), "no world is called {title}: {}", self.words());
            self.tap("earlier");
        }
    }

    /// Of each level of a world that is in view. It begins and ends on the home page.
    #[track_caller]
    pub fn stars_in(&mut self, title: &str) -> Vec<u8> {
        self.open_world(title);
        let stones = self.nodes().iter().filter(|node| node.id.starts_with("level-"));
        let endings = ["1 star", "2 stars", "3 stars"];
        let count = |label: &str| (1..).zip(endings).find(|(_, ending)| label.ends_with(ending));
        let stars = stones.map(|stone| count(&stone.label).map_or(0, |(stars, _)| stars)).collect();
        self.go_home();
        stars
    }

    /// Runs these cards on a level, counted from 1. It begins and ends on the home page.
    #[track_caller]
    pub fn run_in(&mut self, title: &str, level: usize, cards: &str) {
        self.open_world(title);
        self.tap(&format!("level-{level}"));
        self.lay(cards);
        self.tap("run");
        self.go_home();
    }

    /// From a level that is won, through any ending.
    pub fn go_on(&mut self) {
        self.tap("onward");
        while self.has("story") {
            self.tap("onward");
        }
    }

    /// What has been spoken since the last call.
    pub fn speech(&mut self) -> Vec<String> {
        let spoken = self.effects.drain(..).filter_map(|effect| match effect {
            Effect::Speak { text, .. } => Some(text),
            _ => None,
        });
        spoken.collect()
    }

    /// The text that is drawn on the stage, a line for each piece.
    pub fn writing(&self) -> String {
        let text = |sprite: &Sprite| match &sprite.look {
            Look::Label { text, .. } => Some(format!("{text}\n")),
            _ => None,
        };
        self.sprites.values().filter_map(text).collect()
    }

    /// The sprites that show this picture.
    pub fn showing(&self, art: Art) -> Vec<&Sprite> {
        let is_it = |sprite: &&Sprite| match sprite.look {
            Look::Image { picture } => picture.id == art as u32,
            _ => false,
        };
        self.sprites.values().filter(is_it).collect()
    }

    pub fn shows(&self, art: Art) -> bool {
        !self.showing(art).is_empty()
    }

    /// Does what the teaching hand shows, with a real finger.
    #[track_caller]
    pub fn follow_hand(&mut self) {
        if self.has("hand-to") { self.drag("hand-at", "hand-to") } else { self.tap("hand-at") }
    }

    /// The ids of the page's text fields.
    pub fn fields(&self) -> Vec<String> {
        let items = self.page().into_iter().flat_map(|page| &page.items);
        items
            .filter_map(
                |item| if let Item::Field { id, .. } = item { Some(id.clone()) } else { None },
            )
            .collect()
    }

    pub fn pass_gate(&mut self) {
        let items = &self.page().unwrap().items;
        let question = items.iter().find_map(|item| match item {
            Item::Heading { id, text } if id == "question" => Some(text),
            _ => None,
        });
        let numbers = question.unwrap().split(|mark: char| !mark.is_ascii_digit());
        let product: u32 = numbers.filter_map(|digits| digits.parse::<u32>().ok()).product();
        self.type_into(&self.fields()[0], &product.to_string());
        self.tap("enter");
    }
}
