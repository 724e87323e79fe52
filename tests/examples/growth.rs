//! What a touch costs as a game grows long and as a program does, and what collecting costs as a class does.

use std::alloc::System;
use std::time::Instant;

use cap::Cap;
use pawgram_classroom::{ClassCode, JoinedClass, Mark};
use pawgram_journeys::{Device, WAREHOUSE, window};
use pawgram_packs::results::{Attempt, LevelResults, PackResults, Player, Results};

#[global_allocator]
static HEAP: Cap<System> = Cap::new(System, usize::MAX);

const SAMPLES: usize = 41;

fn main() {
    let json =
        r#"{"id": "long", "title": "Long", "levels": [{"mode": "one-card", "rows": [">...*"]}]}"#;
    let mut device = Device::prepared(window(1280.0, 800.0), 1, Device::know_everything);
    device.put_pack(json);
    device.tap("trails level-1");
    let taps: Vec<f64> = (0..3_000 + SAMPLES).map(|_| tap(&mut device, "hand-left")).collect();
    for turn in [100, 1_000, 3_000] {
        let mut near = taps[turn..turn + SAMPLES].to_vec();
        near.sort_by(f64::total_cmp);
        println!("A tap at turn {turn}: {:.0} µs", near[SAMPLES / 2]);
    }

    for (name, rows, cards) in
        [("turning", &[">...*"][..], "L"), ("among crates", &WAREHOUSE, "FFLFRFZ")]
    {
        for count in [5, 500] {
            let mut device = Device::with_frogs(count, rows, cards);
            let (before, start) = (HEAP.allocated(), Instant::now());
            device.press("run");
            let micros = start.elapsed().as_micros();
            device.wait(10_000);
            let megabytes = HEAP.allocated().saturating_sub(before) as f64 / 1e6;
            println!(
                "Run, {count} frogs of {count} cards, {name}: {micros} µs, {megabytes:.2} MB more"
            );
        }
    }

    for (kind, millis) in
        [("A tablet's hand-in", collecting(hand_in)), ("A device's results", collecting(results))]
    {
        println!("{kind}, after 3 and after 30 others: {:.2} and {:.2} ms", millis[0], millis[1]);
    }
}

/// Milliseconds from a file's arrival until the page is still. `file` makes that of one device.
/// The two teachers take turns, so that whatever else the machine does slows both alike.
fn collecting(file: fn(&mut Device, u8) -> Vec<u8>) -> [f64; 2] {
    const TIMED: u8 = 9;
    let time = |teacher: &mut Device, file: Vec<u8>| {
        teacher.stored();
        let start = Instant::now();
        teacher.open_file(file);
        start.elapsed().as_secs_f64() * 1e3
    };
    let mut millis = [Vec::new(), Vec::new()];
    for _ in 0..5 {
        let mut teachers = [3, 30].map(|others| {
            let mut teacher = Device::tablet();
            teacher.as_grown_up("class new-class");
            teacher.type_into("tablets", "40");
            teacher.type_into(
                "names-0",
                &(1..=40)
                    .map(|number| format!("Pupil{}\n", "a".repeat(number)))
                    .collect::<String>(),
            );
            teacher.tap("add start-lesson pack-meadow start back");
            let mut files: Vec<_> =
                (1..=others + TIMED).map(|number| file(&mut teacher, number)).collect();
            files.drain(..usize::from(others)).for_each(|file| teacher.open_file(file));
            (teacher, files)
        });
        for _ in 0..TIMED {
            for ((teacher, files), millis) in teachers.iter_mut().zip(&mut millis) {
                millis.push(time(teacher, files.remove(0)));
            }
        }
    }
    millis.map(|mut millis| {
        millis.sort_by(f64::total_cmp);
        millis[millis.len() / 2]
    })
}

fn hand_in(teacher: &mut Device, number: u8) -> Vec<u8> {
    teacher.errands();
    teacher.tap("lesson-code save-file back");
    let Some(Ok(ClassCode::Lesson(register, lesson))) = ClassCode::in_file(&teacher.file_given().1)
    else {
        panic!()
    };
    let mut tablet = JoinedClass::new(register.clone());
    tablet.set_number(number);
    tablet.take_lesson(register.clone(), lesson.clone(), 0).unwrap();
    tablet.seat([register.pupils[usize::from(number)].id, register.pupils[0].id].into());
    lesson
        .work
        .levels
        .iter()
        .for_each(|level| tablet.record(level, 1, Mark::new(2, 3, 1, false, Some("FFLF".into()))));
    ClassCode::HandIn(tablet.hand_in().unwrap()).link().into_bytes()
}

fn results(_teacher: &mut Device, number: u8) -> Vec<u8> {
    let level = |id: u32| LevelResults {
        id: id.to_string(),
        attempts: (0..28).map(|player| (player, Attempt::default())).collect(),
        ..LevelResults::default()
    };
    let pack = PackResults {
        id: "spring".into(),
        title: String::new(),
        levels: (0..12).map(level).collect(),
    };
    let players = (0..28).map(|id| Player { id, ..Player::default() }).collect();
    Results { device: number.into(), made: 1, players, packs: vec![pack], ..Results::default() }
        .to_json()
        .unwrap()
        .into_bytes()
}

/// In microseconds, without the animation that follows.
fn tap(device: &mut Device, id: &str) -> f64 {
    let start = Instant::now();
    device.press(id);
    let taken = start.elapsed();
    device.settle();
    taken.as_secs_f64() * 1e6
}
