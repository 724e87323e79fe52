//! Nothing is lost when the window turns, the process dies or the disk fails.

use std::collections::BTreeMap;
use std::fs;

use pawgram_app::{Delivery, Effect, Event, Pawgram, Window};
use pawgram_journeys::{Device, window};
use pawgram_saves::{Key, Origin, PlayerId, Profile, StoredPack};

use crate::levels::starter;

#[test]
fn half_built_rows_come_back_after_the_process_dies() {
    let mut device = starter(10);
    device.lay("CF");
    device.drag("hand-left", "function-1");
    let device = device.restart();
    assert_eq!((device.row("main").as_str(), device.row("function").as_str()), ("CF", "L"));
}

#[test]
fn a_failed_program_still_waits_for_the_bug_after_the_process_dies() {
    let mut device = starter(7);
    device.lay("FZF");
    device.press("run");
    let mut device = device.restart();
    assert_eq!(device.square_with("Turtle facing"), Some("square-1-0"));
    assert!(device.label("main-1").contains("went wrong"));
    device.tap("bug");
    assert_eq!(
        (device.square_with("ice"), device.row("main").as_str()),
        (Some("square-1-0"), "FZF")
    );
}

#[test]
fn a_win_counts_even_if_the_process_dies_before_the_turtle_is_seen_to_arrive() {
    let mut device = starter(7);
    device.lay("ZFFRFLF");
    device.press("run");
    let mut device = device.restart();
    device.tap("back");
    assert!(device.label("level-7").ends_with("3 stars"));
}

#[test]
fn a_run_goes_on_through_a_rotation() {
    let mut device = starter(7);
    device.lay("ZFFRFLF");
    device.press("run");
    device.wait(1_500);
    device.resize(window(640.0, 360.0));
    assert_eq!(device.label("run"), "Pause");
    device.settle();
    assert!(device.has("finale"));
}

#[test]
fn each_level_keeps_its_own_unfinished_cards() {
    let mut device = starter(1);
    device.lay("FF");
    device.tap("onward");
    device.lay("L");
    device.tap("back level-3");
    device.lay("R");
    device.tap("back level-2");
    assert_eq!(device.row("played"), "L");
}

#[test]
fn a_failed_save_is_shown_and_tried_again_while_play_goes_on() {
    let mut device = starter(7);
    let obstruction = device.folder().join("levels");
    fs::write(&obstruction, "a file where the folder should be").unwrap();
    device.lay("Z");
    device.send(Event::Suspended);
    device.lay("F");
    assert!(device.label("saving-failed").starts_with("Saving is not working"));

    fs::remove_file(obstruction).unwrap();
    device.send(Event::Suspended);
    assert!(!device.has("saving-failed"));
    assert_eq!(device.restart().row("main"), "ZF");
}

#[test]
fn a_damaged_save_gives_way_to_its_spare_copy_and_the_grown_up_is_told() {
    let mut device = starter(7);
    device.lay("ZF");
    let folder = device.shut_down();
    let mut file = folder.path().join("levels");
    while file.is_dir() {
        file = fs::read_dir(file).unwrap().next().unwrap().unwrap().path();
    }
    fs::write(file, "{").unwrap();

    let mut device = Device::launch(folder, window(360.0, 640.0), 1);
    assert_eq!(device.row("main"), "ZF");
    device.tap("back back grown-ups");
    device.pass_gate();
    assert!(device.words().contains("A save was damaged"));
    device.tap("understood");
    assert!(!device.words().contains("damaged"));
}

#[test]
fn the_map_leads_past_a_pack_that_cannot_be_read() {
    let mut device = Device::prepared(window(360.0, 640.0), 1, |store| {
        let (id, json) = ("later".to_owned(), r#"{"format": 99}"#.to_owned());
        store.save(
            &Key::pack(&id),
            &StoredPack { id: id.clone(), json, pars: BTreeMap::new(), origin: Origin::Imported },
        );
        let profile = Profile { last_level: Some((id, "one".to_owned())), ..Profile::default() };
        store.save(&Key::profile(PlayerId::GUEST), &profile);
    });
    device.tap("trails earlier");
    assert_eq!(device.title(), "Taster beach");
}

#[test]
fn what_is_delivered_before_the_first_window_waits_for_its_language() {
    let mut device = Device::phone();
    device.tap("cheese-chase start");
    let folder = device.shut_down();
    let core = Pawgram::new(folder.path().display().to_string(), 1).unwrap();
    let delivery =
        Delivery::Managed { packs: String::new(), catalogue: String::new(), label: String::new() };
    assert_eq!(core.send(Event::Delivered { delivery }).unwrap().effects, []);
    let effects =
        core.configure(Window { locale: "es".to_owned(), ..Window::default() }).unwrap().effects;
    assert!(
        effects
            .iter()
            .any(|effect| matches!(effect, Effect::Speak { language, .. } if language == "es"))
    );
}
