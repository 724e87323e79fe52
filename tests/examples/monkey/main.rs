//! Usage: `monkey EVENTS SEED`. Random touches and events over every screen.
//!
//! It fails on a panic, on a screen with no way home, or on memory that does not level off.
#![expect(clippy::unwrap_used, reason = "it is test code")]

mod outside;
mod paws;

use std::alloc::System;
use std::collections::BTreeSet;

use cap::Cap;
use pawgram_journeys::Device;
use paws::Monkey;

const EVENTS_BETWEEN_CHECKS: usize = 400;
const EVENTS_BETWEEN_RESTARTS: usize = 3_001;
const DEEPEST_SCREEN: usize = 12;
const MOST_GROWTH_MEGABYTES: f64 = 2.0;

/// Counts the bytes in use. The process's size also holds what the allocator keeps after a search.
#[global_allocator]
static HEAP: Cap<System> = Cap::new(System, usize::MAX);

fn megabytes() -> f64 {
    HEAP.allocated() as f64 / 1e6
}

fn main() {
    let argument = |index| std::env::args().nth(index).unwrap().parse::<u64>().unwrap();
    let (events, seed) = (argument(1) as usize, argument(2));
    let (mut device, mut monkey) = (Device::phone(), Monkey::new(seed));
    let (mut pages, mut stages, mut before) = (BTreeSet::new(), BTreeSet::new(), 0.0);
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
            before = megabytes();
        }
        if event % 100_000 == 0 {
            println!("{event} events, {:.1} MB in use", megabytes());
        }
    }
    let after = megabytes();
    let memory = format!("{before:.1} MB in use at 60% and {after:.1} MB at the end");
    assert!(after <= before + MOST_GROWTH_MEGABYTES, "memory grows: {memory}");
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
