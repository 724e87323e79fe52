//! Usage: `footprint FOLDER`. Prepares the app's benchmark: a full data folder, a large pack, and
//! the core's peak memory in each of its heaviest tasks, on a 2560x1600 tablet.
#![expect(clippy::unwrap_used, reason = "it is test code")]

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, thread};

use pawgram_app::{Delivery, Look, Picture, Window};
use pawgram_journeys::school::{code, joined, photo_of, play, scan, sit, table, teacher_of};
use pawgram_journeys::{Device, WAREHOUSE, copy_folder, window};
use pawgram_packs::builtin::WORLDS;
use pawgram_saves::{Key, LevelResult, Origin, PlayerId, Profile, Progress, Store, StoredPack};

type Task = fn(&Path);

/// Each runs in a process of its own, which has held nothing else.
const TASKS: [(&str, Task); 3] =
    [("playing", long_walk), ("scanning", scan_a_photo), ("restoring", restore_a_class)];
const PHOTO: (usize, usize) = (4_000, 3_000);

fn main() {
    let folder = PathBuf::from(env::args().nth(1).unwrap());
    if let Some((name, task)) =
        TASKS.iter().find(|task| env::args().nth(2).as_deref() == Some(task.0))
    {
        task(&folder);
        let peak = peak_megabytes().unwrap_or(f64::NAN);
        return fs::write(folder.join(format!("{name}-megabytes")), peak.to_string()).unwrap();
    }
    fs::write(folder.join("large.pawgram"), large_pack()).unwrap();
    fill(&Store::open(folder.join("full")));
    teach_a_class(&folder);
    for (name, _) in TASKS {
        assert!(
            Command::new(env::current_exe().unwrap())
                .arg(&folder)
                .arg(name)
                .status()
                .unwrap()
                .success()
        );
    }
}

/// Leaves a teacher's folder, a photo of six of her 14 tablets, and her backup after collecting
/// them all. It also holds all that [`fill`] makes.
fn teach_a_class(folder: &Path) {
    let names: Vec<String> = (1..=28).map(|number| format!("Pupil{number}")).collect();
    let mut teacher = teacher_of(&names.join("\n"), 14);
    let (join, lesson) =
        (code(&mut teacher, "join-code"), code(&mut teacher, "start-lesson pack-hills start"));
    let hand_in = |(index, pair): (usize, &[String])| {
        let mut tablet = joined(index + 1, &join);
        scan(&mut tablet, &lesson);
        sit(&mut tablet, &[&pair[0], &pair[1]]);
        (1..=12).for_each(|level| play(&mut tablet, level, &"LFRF"[..1 + (index + level) % 4]));
        code(&mut tablet, "hand-in")
    };
    let codes: Vec<Delivery> = names.chunks(2).enumerate().map(hand_in).collect();
    let Delivery::Photo { mut brightness, .. } = photo_of(&codes[..6], PHOTO.0) else {
        unreachable!()
    };
    brightness.resize(PHOTO.0 * PHOTO.1, 120);
    fs::write(folder.join("photo"), brightness).unwrap();
    teacher.stored();
    copy_folder(teacher.folder(), &folder.join("teacher"));

    teacher.tap("collect");
    for photo in codes {
        teacher.tap("scan");
        teacher.deliver(photo);
    }
    assert!(teacher.words().contains("14 of 14"), "{}", teacher.words());
    let data = teacher.shut_down();
    let store = Store::open(data.path());
    fill(&store);
    fs::write(folder.join("class-backup"), store.backup().unwrap()).unwrap();
}

/// At full size, although the shells shrink it first.
fn scan_a_photo(folder: &Path) {
    let data = tempfile::tempdir().unwrap();
    copy_folder(&folder.join("teacher"), data.path());
    let mut teacher = Device::launch(data, tablet(), 1);
    teacher.as_grown_up("class class-1 collect scan");
    let brightness = fs::read(folder.join("photo")).unwrap();
    teacher.deliver(Delivery::Photo { width: PHOTO.0 as u32, height: PHOTO.1 as u32, brightness });
    assert!(teacher.words().contains("6 of 14"), "{}", teacher.words());
}

fn restore_a_class(folder: &Path) {
    let mut teacher = Device::new(tablet(), 1);
    teacher.restore(&fs::read(folder.join("class-backup")).unwrap());
    teacher.as_grown_up("class class-1 table");
    assert_eq!(table(&teacher).len(), 1 + 28 + 2);
}

/// Rasterises all that is shown, and asks for hints in the last level of each world.
fn long_walk(_: &Path) {
    let mut device = Device::new(tablet(), 1);
    let mut seen = HashSet::new();
    let mut tap = |device: &mut Device, ids: &str| {
        device.tap(ids);
        for picture in pictures(device).filter(|&picture| seen.insert(picture)) {
            device.core.picture(picture).unwrap();
        }
    };
    device.tap("grown-ups");
    device.pass_gate();
    tap(&mut device, "settings unlock ice laser stone crates back back trails");
    for world in WORLDS {
        tap(&mut device, &format!("level-{} hint hint hint", world.read().unwrap().levels.len()));
        tap(&mut device, "back later");
    }
    tap(&mut device, "endless mode-4 stone crates hard start hint hint");
    tap(
        &mut device,
        "back back turtle-table animal-3 animal-4 lay-flat board board-fresh hard done start",
    );
    tap(&mut device, "back cheese-chase animal-3 animal-4 lay-flat start");
    drop(device);
    hint_on_the_hardest_board();
}

/// The search runs to its limit while another thread rasterises the stage, as a shell's would.
fn hint_on_the_hardest_board() {
    let json = format!(r#"{{"mode": "program", "rows": {WAREHOUSE:?}}}"#);
    let mut device = Device::on_board(tablet(), &json, false);
    let pictures: Vec<Picture> = pictures(&device).collect();
    device.press("hint");
    let core = &device.core;
    thread::scope(|scope| {
        let search = scope.spawn(|| (0..4).for_each(|_| core.work().unwrap()));
        while !search.is_finished() {
            pictures.iter().for_each(|&picture| drop(core.picture(picture).unwrap()));
        }
    });
}

fn tablet() -> Window {
    Window { density: 2.0, ..window(1280.0, 800.0) }
}

fn pictures(device: &Device) -> impl Iterator<Item = Picture> {
    device.sprites.values().filter_map(|sprite| match sprite.look {
        Look::Image { picture } => Some(picture),
        _ => None,
    })
}

/// Of this process. Only Linux tells.
fn peak_megabytes() -> Option<f64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.split_whitespace().next()?;
    Some(kilobytes.parse::<f64>().ok()? * 1024.0 / 1e6)
}

/// The frog's world again and again, since its levels take the longest to check.
fn large_pack() -> String {
    let mut pack = WORLDS.last().unwrap().read().unwrap();
    pack.id = "large".to_owned();
    pack.levels = pack.levels.iter().cycle().take(1_000).cloned().collect();
    for (number, level) in pack.levels.iter_mut().flatten().enumerate() {
        level.id = number.to_string();
    }
    pack.to_json()
}

/// Forty players, who have each tried every level of the course, and fifty packs.
fn fill(store: &Store) {
    for player in (0..=40).map(PlayerId) {
        store.save(&Key::profile(player), &Profile::default());
        for world in WORLDS {
            let levels = world.read().unwrap().levels.into_iter().flatten();
            let levels = levels
                .map(|level| (level.id, LevelResult { tries: 1, ..LevelResult::default() }))
                .collect();
            store.save(&Key::progress(player, world.id), &Progress { levels });
        }
    }
    for (number, world) in WORLDS.iter().cycle().take(50).enumerate() {
        let id = format!("pack-{number}");
        let pack = StoredPack {
            id: id.clone(),
            json: world.json.to_owned(),
            pars: BTreeMap::new(),
            origin: Origin::Imported,
        };
        store.save(&Key::pack(&id), &pack);
    }
}
