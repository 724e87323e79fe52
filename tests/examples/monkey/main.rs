//! Usage: `monkey EVENTS SEED`. Random touches and events over every screen.
//!
//! It fails on a panic, on a screen with no way home, or on memory that does not level off.
#![expect(clippy::unwrap_used, reason = "it is test code")]

mod outside;
mod paws;

use std::collections::BTreeSet;

use pawgram_journeys::{Device, megabytes};
use paws::Monkey;

const EVENTS_BETWEEN_CHECKS: usize = 400;
const EVENTS_BETWEEN_RESTARTS: usize = 3_001;
const DEEPEST_SCREEN: usize = 12;

fn main() {
    let argument = |index| std::env::args().nth(index).unwrap().parse::<u64>().unwrap();
    let (events, seed) = (argument(1) as usize, argument(2));
    let (mut device, mut monkey) = (Device::phone(), Monkey::new(seed));
    let (mut pages, mut stages, mut halfway) = (BTreeSet::new(), BTreeSet::new(), None);
    for event in 1..=events {
        monkey.act(&mut device);
        match device.page() {
            Some(page) => pages.insert(page.id.split(':').next().unwrap().to_owned()),
            None => stages.insert(device.title().to_owned()),
        };
        // The second half is one long life, so that a leak inside the core would show.
        if event % EVENTS_BETWEEN_RESTARTS == 0 && event < events / 2 {
            device = device.restart();
        }
        if event % EVENTS_BETWEEN_CHECKS == 0 {
            go_home(&mut device);
        }
        if event == events * 6 / 10 {
            halfway = megabytes("VmRSS");
        }
        if event % 100_000 == 0 {
            println!("{event} events, {:.0} MB", megabytes("VmRSS").unwrap_or(f64::NAN));
        }
    }
    let memory = halfway.zip(megabytes("VmRSS")).map_or(
        "memory not measured".to_owned(),
        |(before, after)| {
            assert!(
                after <= before * 1.1 + 8.0,
                "memory grew from {before:.0} MB to {after:.0} MB"
            );
            format!("{before:.0} MB at 60% and {after:.0} MB at the end")
        },
    );
    println!("Pages: {pages:?}");
    println!(
        "{events} random events over {} pages and {} stage titles: no panic, no dead end, {memory}",
        pages.len(),
        stages.len()
    );
}

/// By the back gesture alone.
fn go_home(device: &mut Device) {
    for _ in 0..DEEPEST_SCREEN {
        if !device.handles_back {
            return;
        }
        device.back();
    }
    assert!(!device.handles_back, "no way out of {}: {:?}", device.title(), device.ids());
}
