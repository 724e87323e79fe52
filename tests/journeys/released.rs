//! What a family really played in a released version is on the screens of this one.

use std::fs;
use std::path::{Path, PathBuf};

use pawgram_app::Window;
use pawgram_journeys::{Device, copy_folder, window};
use pawgram_packs::builtin::{Builtin, COURSE, STARTER, WORLDS};

use crate::editor::rows;
use crate::hints::follow_hints;
use crate::packs_adding::import;

const BACKUP: &str = "backup.pawgram";
const FAIR: &str = "Merry fair";
const PACK: &str = r#"{"id": "garden", "title": "Garden", "levels": [
    {"id": "path", "rows": [">..*"], "mode": "three-cards"},
    {"id": "thaw", "rows": [">I*"], "cards": "FZ", "max_cards": 4},
    {"id": "pond", "rows": ["v..", "~C.", "..*"], "mode": "function"}]}"#;

/// The endless trail that was being played, in each format.
const TRAILS: [&str; 2] =
    ["....*. ...... ...... I..... >I..C.", "....>. II..CC .C...I I..... I...I*"];

fn frozen(format: u32) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("saves/format-{format}/played"))
}

fn worlds_with_brackets() -> impl Iterator<Item = &'static Builtin> {
    WORLDS.iter().filter(|world| COURSE.iter().all(|first| first.id != world.id))
}

fn title_of(world: &Builtin) -> String {
    world.read().unwrap().title.unwrap().in_language("en").to_owned()
}

#[test]
#[ignore = "writes the played data of a new format"]
fn play_and_freeze_this_format() {
    let folder = frozen(pawgram_saves::FORMAT);
    assert!(!folder.exists(), "this format is frozen already");
    let mut device = Device::new(Window { reduced_motion: true, ..window(360.0, 640.0) }, 1);
    device.tap("trails level-1 hand-forward map back players add animal-3");
    device.type_into("name", "Ada");
    device.tap("done trails");
    for world in COURSE.iter().chain([&STARTER]) {
        device.tap(&format!("worlds world-{}", world.id));
        device.tap("level-1");
        for _ in world.read().unwrap().levels {
            follow_hints(&mut device);
            device.go_on();
        }
    }
    device.tap("endless mode-3 crates medium start hand-left hand-forward back back");

    for world in worlds_with_brackets() {
        device.tap(&format!("trails worlds world-{}", world.id));
        for level in 0..world.read().unwrap().levels.len() {
            if level == 0 {
                device.tap("level-1")
            } else {
                device.go_on()
            }
            follow_hints(&mut device);
        }
        // The present is left in the den.
        device.go_home();
    }
    device.open_world(FAIR);
    device.tap("level-2 hand-repeat hand-forward");
    device.go_home();
    device.tap("mazes level-1");
    follow_hints(&mut device);
    device.go_on();
    device.tap("hand-forward");
    device.go_home();

    import(&mut device, PACK);
    device.tap("back back");
    device.open_world("Garden");
    device.tap("level-1");
    device.lay("LRF");
    device.tap("run");
    device.lay("FF");
    device.tap("run onward");
    device.lay("ZFF");
    device.tap("run onward");
    device.lay("F");
    device.tap("run bug run bug run bug back back");

    device.tap("builder new square-2-2 back map level-1");
    device.lay("LRLFRFFFFRF");
    device.tap("map back builder new");
    device.drag("square-2-0", "square-2-4");
    device.tap("back back");

    device.tap(
        "turtle-table player-1 animal-2 chair-2 chair-2-mode-2 start hand-forward next-turn hand-forward hand-left back",
    );
    device.tap("cheese-chase animal-2 player-1 start");
    for pad in ["0-1", "6-0", "7-6", "1-7"] {
        device.tap(&format!("square-{pad} confirm"));
    }
    device.tap("die hand-left back");

    device.as_grown_up("backup save-backup");
    let (_, backup) = device.file_given();
    device.tap("back back");
    device.open_world("Taster beach");
    device.tap("level-10 hand-frog function hand-forward hand-right");
    copy_folder(device.shut_down().path(), &folder.join("data"));
    fs::write(folder.join(BACKUP), backup).unwrap();
}

/// From the home page of a tablet, where a world's levels are all in view.
fn assert_everything_is_shown(device: &mut Device, format: u32) {
    assert!(device.words().contains("Ada is playing"));
    let mut won = 0;
    for world in COURSE.iter().chain([&STARTER]) {
        let title = title_of(world);
        let stars = device.stars_in(&title);
        assert!(stars.iter().all(|&stars| stars == 3), "{title}: {stars:?}");
        won += stars.len();
    }
    assert_eq!(won, 147);
    if format >= 2 {
        let stars = worlds_with_brackets().flat_map(|world| device.stars_in(&title_of(world)));
        assert_eq!(stars.collect::<Vec<_>>(), [3; 76]);
        device.open_world(FAIR);
        device.tap("level-2");
        assert!(device.label("main-1").contains("Repeat") && device.row("main") == "F");
        device.tap("back back mazes");
        assert!(device.label("level-1").ends_with("3 stars"));
        device.tap("level-2");
        assert_eq!(device.row("main"), "F");
        device.go_home();
    }
    assert_eq!(device.stars_in("Our boards"), [2]);
    assert_eq!(device.stars_in("Garden"), [1, 3, 0]);
    device.open_world("Garden");
    device.tap("level-3");
    assert!(device.row("main") == "F" && device.has("stuck"));

    device.tap("back endless carry-on");
    assert_eq!((device.title(), &*device.row("main")), ("Endless trails", "LF"));
    assert_eq!(rows(device), TRAILS[format as usize - 1]);

    device.tap("back back turtle-table");
    assert!(device.node("portrait-2").is_selected && device.row("main") == "FL");
    assert_eq!(device.square_with("Leaf Turtle facing down"), Some("square-0-1"));

    device.tap("back cheese-chase");
    assert_eq!((device.label("rolled"), &*device.row("main")), ("Rolled 3.", "L"));
    assert_eq!(device.words().matches("warp pad").count(), 4);

    device.tap("back builder");
    assert!(device.words().contains("Board 2, not finished"));
    device.tap("board-1");
    assert_eq!(rows(device), "..... ..... >.#.* ..... .....");
    device.tap("back board-2");
    assert_eq!(rows(device), "..#.. ..#.. >.#.* ..#.. ..#..");

    device.tap("back back players player-0");
    assert_eq!(device.stars_in("Sunny meadow")[..2], [3, 0]);
    device.tap("grown-ups");
    device.pass_gate();
    assert!(!device.has("understood"), "nothing was lost or recovered");
    device.tap("back");
}

#[test]
fn a_folder_played_in_any_format_opens_where_it_was_left_with_every_star_and_game() {
    for format in 1..=pawgram_saves::FORMAT {
        let folder = tempfile::tempdir().unwrap();
        copy_folder(&frozen(format).join("data"), folder.path());
        let mut device = Device::launch(folder, window(1280.0, 800.0), 2);
        assert_eq!((&*device.row("main"), &*device.row("function")), ("C", "FR"));
        device.tap("back back");
        assert_everything_is_shown(&mut device, format);
    }
}

#[test]
fn a_backup_played_in_any_format_brings_every_star_and_game_to_a_new_install() {
    for format in 1..=pawgram_saves::FORMAT {
        let mut device = Device::tablet();
        device.restore(&fs::read(frozen(format).join(BACKUP)).unwrap());
        assert_everything_is_shown(&mut device, format);
    }
}

#[test]
fn a_backup_of_format_1_brings_nobody_new_to_the_device_that_made_it() {
    let folder = tempfile::tempdir().unwrap();
    copy_folder(&frozen(1).join("data"), folder.path());
    let mut device = Device::launch(folder, window(1280.0, 800.0), 2);
    device.go_home();

    device.restore(&fs::read(frozen(1).join(BACKUP)).unwrap());
    assert_eq!(device.players().len(), 2);
}

#[test]
fn a_child_who_finished_the_worlds_in_format_1_finds_every_gift_in_her_den() {
    let mut device = Device::tablet();
    device.restore(&fs::read(frozen(1).join(BACKUP)).unwrap());
    device.tap("den");
    assert_eq!(device.words().matches("has a present for you").count(), 9);
    assert_eq!(device.label("chest"), "147 jewels");
    device.tap("friend-frost onward");
    assert!(device.node("friend-frost").is_selected);
    assert_eq!(device.label("friend-frost"), "Penguin gave you a bobble hat.");
}
