//! Several devices, used at random through their screens, beside a model of who has won what.

use std::collections::{BTreeMap, BTreeSet};

use pawgram_app::Window;
use pawgram_journeys::{Device, window};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::editor::rows;

const LEVELS: usize = 3;
/// How far a level's jewel can be.
const DISTANCES: [usize; 2] = [1, 2];
const GUEST: usize = 0;

#[derive(Clone, Default)]
struct Child {
    name: String,
    renames: u32,
    /// The tablet that she was named on.
    home: Option<usize>,
    /// Each is a level and the distance of its jewel.
    wins: BTreeSet<(usize, usize)>,
}

/// By the step at which each began.
type Children = BTreeMap<usize, Child>;

/// Each player's label and wins. The guest is there only if she has any.
type Wins = BTreeMap<String, BTreeSet<(usize, usize)>>;

struct Tablet {
    device: Device,
    children: Children,
}

#[derive(Clone)]
struct Backup {
    bytes: Vec<u8>,
    children: Children,
}

/// A stone off the route changes a level, but not what arrives on it.
fn pack(distances: [usize; LEVELS], has_stone: bool) -> String {
    let level = |(id, distance): (usize, usize)| {
        let (way, stone) = (".".repeat(distance - 1), if has_stone { '#' } else { '.' });
        format!(r#"{{"id": "{id}", "rows": [">{way}*", ".{way}{stone}"]}}"#)
    };
    let levels: Vec<String> = distances.into_iter().enumerate().map(level).collect();
    format!(r#"{{"id": "walks", "title": "Walks", "levels": [{}]}}"#, levels.join(","))
}

impl Tablet {
    fn new(seed: u64) -> Self {
        let mut device =
            Device::new(Window { reduced_motion: true, ..window(1280.0, 800.0) }, seed);
        device.put_pack(&pack([1; LEVELS], false));
        let guest = Child { name: "Guest".into(), ..Child::default() };
        Self { device, children: [(GUEST, guest)].into() }
    }

    /// Gives the number of the child who is then playing.
    fn choose_anybody(&mut self, random: &mut Pcg32) -> usize {
        let players = self.device.players();
        let (_, label) = players.choose(random).unwrap();
        self.device.choose_player(label);
        *self.children.iter().find(|(_, child)| child.name == *label).unwrap().0
    }

    fn win(&mut self, random: &mut Pcg32) {
        let (child, level) = (self.choose_anybody(random), random.random_range(0..LEVELS));
        self.device.open_world("Walks");
        self.device.tap(&format!("level-{}", level + 1));
        let distance = rows(&self.device).find('*').unwrap();
        self.device.lay(&("LR".repeat(random.random_range(0..2)) + &"F".repeat(distance)));
        self.device.tap("run");
        self.device.go_home();
        // A turtle stops at its jewel, so the same cards arrive at a nearer one.
        let wins = (1..=distance).map(|distance| (level, distance));
        self.children.get_mut(&child).unwrap().wins.extend(wins);
    }

    /// Away from her home, a child's place is taken by a new one, who starts with what is there.
    fn rename(&mut self, step: usize, here: usize, random: &mut Pcg32) {
        let (number, name) = (self.choose_anybody(random), format!("Child {step}"));
        self.device.rename(&name);
        let child = self.children.remove(&number).unwrap();
        let number = if child.home == Some(here) { number } else { step };
        self.children
            .insert(number, Child { name, renames: child.renames + 1, home: Some(here), ..child });
    }

    fn build(&mut self, random: &mut Pcg32) {
        self.device.tap("builder");
        // Another child's board can be played but not changed.
        let mut boards = self.device.ids();
        boards.retain(|id| id == "new" || id.starts_with("board-") && !id.ends_with("-on-map"));
        let board = boards.choose(random).unwrap();
        let square =
            format!("square-{}-{}", random.random_range(0..5), [0, 4].choose(random).unwrap());
        self.device.tap(&format!("{board} {square} keep back"));
    }

    fn back_up(&mut self) -> Backup {
        Backup { bytes: self.device.save_backup(), children: self.children.clone() }
    }

    fn restore(&mut self, backup: &Backup) -> String {
        for (&number, theirs) in &backup.children {
            let ours = self.children.entry(number).or_insert_with(|| theirs.clone());
            ours.wins.extend(&theirs.wins);
            if theirs.renames > ours.renames {
                (ours.name, ours.renames) = (theirs.name.clone(), theirs.renames);
            }
        }
        self.device.restore(&backup.bytes)
    }

    fn assert_wins_are_as_modelled(&mut self, seed: u64) {
        let mut shown = Wins::new();
        for distance in DISTANCES {
            self.device.put_pack(&pack([distance; LEVELS], false));
            for (_, label) in self.device.players() {
                self.device.choose_player(&label);
                let stars = self.device.stars_in("Walks");
                let won = (0..LEVELS).filter(|&level| stars[level] > 0);
                shown.entry(label).or_default().extend(won.map(|level| (level, distance)));
            }
        }
        let modelled = self.children.values().map(|child| (child.name.clone(), child.wins.clone()));
        let [shown, modelled] = [shown, modelled.collect()].map(|mut wins: Wins| {
            wins.retain(|name, wins| name != "Guest" || !wins.is_empty());
            wins
        });
        assert_eq!(shown, modelled, "seed {seed}");
    }

    /// Everybody's stars, and the boards that were built.
    fn sights(&mut self) -> (BTreeMap<String, Vec<u8>>, Vec<String>) {
        let (device, mut stars, mut boards) = (&mut self.device, BTreeMap::new(), Vec::new());
        for (_, label) in device.players() {
            device.choose_player(&label);
            stars.insert(label, device.stars_in("Walks"));
        }
        device.tap("builder");
        for board in device.ids().iter().filter(|id| id.starts_with("board-")) {
            device.tap(board);
            boards.push(rows(device));
            device.go_home();
            device.tap("builder");
        }
        device.go_home();
        (stars, boards)
    }
}

fn play(seed: u64) {
    let random = &mut Pcg32::seed_from_u64(seed);
    let mut tablets = [1, 2, 3].map(|number| Tablet::new(seed * 10 + number));
    let mut backups: Vec<Backup> = Vec::new();
    for step in 1..=45 {
        let here = random.random_range(0..tablets.len());
        let tablet = &mut tablets[here];
        match random.random_range(0..14) {
            0 => {
                let child =
                    Child { name: format!("Child {step}"), home: Some(here), ..Child::default() };
                tablet.device.add_player(&child.name);
                tablet.children.insert(step, child);
            }
            1 | 2 => tablet.rename(step, here, random),
            3 | 4 => {
                let distances = [0; LEVELS].map(|_| *DISTANCES.choose(random).unwrap());
                tablet.device.put_pack(&pack(distances, random.random()));
            }
            5 => tablet.build(random),
            6 | 7 => backups.push(tablet.back_up()),
            8 | 9 => drop(backups.choose(random).map(|backup| tablet.restore(backup))),
            _ => tablet.win(random),
        }
    }
    backups.extend(tablets.iter_mut().map(Tablet::back_up));
    tablets.iter_mut().for_each(|tablet| tablet.assert_wins_are_as_modelled(seed));

    let [first, second] =
        [Tablet::new(seed * 10 + 4), tablets.into_iter().next().unwrap()].map(|mut tablet| {
            backups.shuffle(random);
            backups.iter().for_each(|backup| drop(tablet.restore(backup)));
            let again = tablet.restore(backups.choose(random).unwrap());
            assert!(again.contains("nothing that is not here already"), "seed {seed}: {again}");
            tablet.assert_wins_are_as_modelled(seed);
            let (mut stars, boards) = tablet.sights();
            stars.retain(|name, stars| name != "Guest" || *stars != [0; LEVELS]);
            (stars, boards)
        });
    assert_eq!(first, second, "seed {seed}");
}

#[test]
fn merging_is_the_same_in_any_order_and_no_win_is_lost_or_moves_to_another_child() {
    (0..4).for_each(play);
}

#[test]
#[ignore = "it takes minutes, so the soak runs it"]
fn merging_holds_for_many_more_seeds() {
    (4..100).for_each(play);
}
