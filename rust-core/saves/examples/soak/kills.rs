//! A child process saves without pause, and is killed at a random moment.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use pawgram_saves::*;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::trials::samples::*;

#[derive(Default)]
pub(crate) struct Tally {
    pub(crate) saves: u64,
    pub(crate) at_last: usize,
    pub(crate) at_next: usize,
}

/// Both processes work out the same steps. No two saves have the same value.
fn step(seed: u64, number: u64) -> Step {
    let mut random = Pcg32::new(seed, number);
    let player = PlayerId(random.random_range(1..=3));
    let label = number.to_string();
    match random.random_range(0..8) {
        0 => save(Key::profile(player), profile(&label)),
        1 | 2 => save(Key::progress(player, "forest"), progress(&label, "FF", 3)),
        3 | 4 => {
            let game = solo_game(random.random_range(0..=3));
            save(Key::endless(player), TurtleSave { par: Some(number as usize), ..game })
        }
        5 => Step::new(Key::endless(player), None),
        6 => save(Key::device(), Device { label, ..device() }),
        _ => {
            let origin = if random.random() { downloaded() } else { Origin::Made };
            let json = label.repeat(random.random_range(1..20_000));
            save(Key::pack("big"), StoredPack { json, ..pack("big", origin) })
        }
    }
}

/// Prints the number of each step once it is on the disk.
pub(crate) fn save_for_ever(folder: &Path, seed: u64, first_step: u64) {
    let store = Store::open(folder);
    for number in first_step.. {
        (step(seed, number).apply)(&store);
        assert!(store.flush());
        println!("{number}");
    }
}

pub(crate) fn run(kills: usize, seed: u64) -> Tally {
    let folder = tempfile::tempdir().unwrap();
    let mut random = Pcg32::seed_from_u64(seed);
    let (mut tally, mut model, mut keys) = (Tally::default(), Contents::new(), Vec::<Step>::new());
    for kill in 0..kills {
        let finished = kill_one(folder.path(), seed, tally.saves, random.random_range(0.0..3.0));
        let steps: Vec<Step> = (tally.saves..=finished).map(|number| step(seed, number)).collect();
        let (interrupted, done) = steps.split_last().unwrap();
        done.iter().for_each(|step| step.apply_to(&mut model));
        tally.saves = finished;
        keys.extend(steps.iter().cloned());
        keys.sort_by(|a, b| a.name.cmp(&b.name));
        keys.dedup_by(|a, b| a.name == b.name);

        let store = Store::open(folder.path());
        let found = contents(&store, &keys);
        assert_eq!(store.health(), Health::default(), "kill {kill}");
        if found == model {
            tally.at_last += 1;
        } else {
            interrupted.apply_to(&mut model);
            assert!(found == model, "kill {kill}: not the state before or after step {finished}");
            tally.saves += 1;
            tally.at_next += 1;
        }
    }
    tally
}

/// Gives the number of the first step that was not reported finished. The delay is measured in
/// saves, so that the kills are spread over a save's whole length on any disk.
fn kill_one(folder: &Path, seed: u64, first_step: u64, delay_in_saves: f64) -> u64 {
    let mut child = Command::new(std::env::current_exe().unwrap())
        .args(["--seed", &seed.to_string(), "--first-step", &first_step.to_string(), "--victim"])
        .arg(folder)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut reports = BufReader::new(child.stdout.take().unwrap()).lines();
    reports.next().unwrap().unwrap();
    let start = Instant::now();
    reports.next().unwrap().unwrap();
    std::thread::sleep(start.elapsed().mul_f64(delay_in_saves));
    assert!(child.try_wait().unwrap().is_none(), "the child stopped by itself");
    child.kill().unwrap();
    child.wait().unwrap();
    first_step + 2 + reports.count() as u64
}
