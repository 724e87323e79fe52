//! How lessons start and end, and what a class's tablets take and refuse.

use pawgram_app::{Delivery, Window};
use pawgram_journeys::{Device, window};
use pawgram_packs::share::Code;
use pawgram_saves::Key;

use crate::packs_adding::SPRING;
use pawgram_journeys::school::*;

pub const NAMES: &str = "Ada\nBen\nCleo";
pub const MEADOW: &str = "start-lesson pack-meadow none level-1 level-3 start";

pub fn text(text: &str) -> Delivery {
    Delivery::Text { text: text.into() }
}

pub fn class_and_tablet() -> (Device, Device) {
    let mut teacher = teacher_of(NAMES, 2);
    let tablet = joined(1, &text(&link(&mut teacher, "join-code")));
    (teacher, tablet)
}

fn photo(text: &str) -> Delivery {
    let code = Code::new(text).unwrap();
    let side = (code.side() + 8) * 4;
    let grey = |at: usize| {
        if code.is_dark((at % side / 4).wrapping_sub(4), (at / side / 4).wrapping_sub(4)) {
            0
        } else {
            255
        }
    };
    Delivery::Photo {
        width: side as u32,
        height: side as u32,
        brightness: (0..side * side).map(grey).collect(),
    }
}

#[test]
fn a_lesson_shows_only_its_work_until_it_is_ended_and_then_the_tablet_is_its_own_again() {
    let (mut teacher, mut tablet) = class_and_tablet();
    tablet.add_player("Zoe");
    tablet.deliver(text(&link(&mut teacher, MEADOW)));
    tablet.effects.clear();
    tap_label(&mut tablet, "Ben");
    assert!(format!("{:?}", tablet.effects).contains("text: \"Ben\""));
    tablet.tap("start");
    assert_eq!(tablet.ids(), ["scan-lesson", "grown-ups", "who", "hand-in", "level-1", "level-2"]);
    tablet.tap("level-1");
    while !tablet.has("onward") {
        tablet.lay("F");
    }
    tablet.tap("onward");
    let (title, mut tablet) = (tablet.title().to_owned(), tablet.restart());
    assert_eq!(tablet.title(), title);
    tablet.back();
    assert!(
        tablet.words().contains(&format!("2. {title}, 0 stars"))
            && tablet.words().contains("3 stars")
    );

    let old_code = link(&mut teacher, "lesson-code");
    teacher.tap("end-lesson keep");
    assert!(teacher.has("lesson-code"), "only looking ends nothing");
    tablet.deliver(text(&link(&mut teacher, "end-lesson confirm")));
    assert_eq!(tablet.players().into_iter().map(|it| it.1).collect::<Vec<_>>(), ["Guest", "Zoe"]);
    assert!(tablet.words().contains("Zoe") && tablet.has("hand-in"));
    tablet.deliver(text(&old_code));
    assert!(tablet.text_of("problem").contains("lesson has ended on this tablet"));

    assert!(!teacher.has("lesson-code"));
    tablet.deliver(text(&link(&mut teacher, "start-again")));
    assert!(!teacher.has("earlier-1"));
    pass(&mut tablet, 3 * 60 * 60 - 60);
    assert_eq!(tablet.page_id(), "who");
    tablet.as_grown_up("end-lesson");
    assert_eq!(tablet.page_id(), "home");
}

#[test]
fn the_next_child_at_a_tablet_does_not_join_the_last() {
    let (mut teacher, mut tablet) = class_and_tablet();
    tablet.deliver(text(&link(&mut teacher, MEADOW)));
    sit(&mut tablet, &["Ben"]);
    tablet.tap("who");
    sit(&mut tablet, &["Cleo"]);
    assert!(tablet.words().contains("Cleo") && !tablet.words().contains("Ben"));
}

#[test]
fn a_wrong_code_gets_a_plain_message_and_changes_nothing() {
    let (mut teacher, mut tablet) = class_and_tablet();
    let old = link(&mut teacher, MEADOW);
    tablet.deliver(text(&link(&mut teacher, MEADOW)));
    sit(&mut tablet, &["Ada"]);
    let mut stranger = Device::new(window(700.0, 800.0), 5);
    stranger.as_grown_up("class new-class");
    stranger.type_into(
        "names-0",
        &(0..200)
            .map(|number| format!("Child {}\n", char::from(b'a' + number % 26)))
            .collect::<String>(),
    );
    stranger.tap("add");
    assert!(
        stranger.text_of("problem").starts_with("That makes 200 names")
            && stranger.stored().ids_for(Key::taught).is_empty()
    );
    stranger.type_into("names-0", "Zed");
    stranger.tap("add");
    let (foreign, own) = (link(&mut stranger, MEADOW), code(&mut tablet, "hand-in"));
    let stored = |device: &mut Device| {
        let store = device.stored();
        store.ids_for(Key::joined).iter().map(|id| store.load(&Key::joined(id))).collect::<Vec<_>>()
    };
    let before = stored(&mut tablet);
    let cases = [
        (photo(&old), "lesson has ended on this tablet"),
        (photo(&foreign), "another class"),
        (own.clone(), "another tablet's code"),
        (photo("pawgram://part/0000abcd-2-3/xyz"), "Still to scan: 1, 3"),
        (photo("WIFI:S:School;T:WPA;P:secret;;"), "not one of Pawgram's"),
        (photo("https://school.example/pack"), "not a lesson's code"),
        (Delivery::Photo { width: 40, height: 40, brightness: vec![128; 1_600] }, "No QR code"),
    ];
    for (delivery, words) in cases {
        tablet.errands();
        tablet.deliver(delivery);
        assert!(tablet.text_of("problem").contains(words), "{}", tablet.words());
        assert_eq!(
            (tablet.page_id().to_owned(), tablet.errands(), stored(&mut tablet)),
            ("lesson".into(), vec![], before.clone())
        );
    }
    tablet.deliver(text(&foreign));
    assert_eq!(tablet.page_id(), "gate");
    stranger.tap("collect");
    stranger.deliver(own);
    assert!(
        stranger.text_of("problem").contains("not taught on this device")
            && stranger.stored().ids_for(|id| Key::marks(id, "")).is_empty()
    );
}

#[test]
fn a_pack_that_a_tablet_lacks_comes_by_its_address_or_in_a_set_of_codes() {
    const ADDRESS: &str = "https://school.example/long.pawgram";
    let tip = |seed: u64| {
        (0..120)
            .map(|step| {
                format!("{:x} ", (seed * 1_000 + step).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40)
            })
            .collect::<String>()
    };
    let levels: Vec<_> = (1..=4)
        .map(|seed| format!(r#"{{"id": "l{seed}", "tip": "{}", "rows": [">*"]}}"#, tip(seed)))
        .collect();
    let pack = format!(r#"{{"id": "long", "levels": [{}]}}"#, levels.join(","));
    let (mut teacher, mut online) = class_and_tablet();
    let mut offline = joined(2, &text(&link(&mut teacher, "join-code")));
    teacher.errands();
    teacher.deliver(text(ADDRESS));
    teacher.serve(ADDRESS, &pack);
    teacher.tap("take back class class-1");
    let lesson = text(&link(&mut teacher, "start-lesson pack-long start"));
    online.errands();
    online.deliver(lesson.clone());
    online.serve(ADDRESS, &pack);
    assert_eq!(online.page_id(), "who");

    offline.errands();
    offline.deliver(lesson);
    let request = offline.request_for(ADDRESS);
    offline.deliver(Delivery::DownloadFailed {
        request,
        failure: pawgram_app::DownloadFailure::NoNetwork,
    });
    teacher.tap("pack-code next-code");
    offline.deliver(teacher.photo_of_code());
    assert!(offline.text_of("problem").contains("Still to scan: 1") && offline.has("scan-pack"));
    teacher.tap("next-code");
    offline.deliver(teacher.photo_of_code());
    assert_eq!(offline.page_id(), "who");
}

#[test]
fn a_managed_tablet_joins_with_no_gate_and_does_not_join_again_once_the_year_is_over() {
    let mut teacher = teacher_of(NAMES, 2);
    let packs = link(&mut teacher, "join-code");
    let managed = |label: &str| Delivery::Managed {
        packs: packs.clone(),
        catalogue: String::new(),
        label: label.into(),
    };
    let lesson = text(&link(&mut teacher, MEADOW));
    let (mut labelled, mut bare) = (Device::phone(), Device::tablet());
    labelled.deliver(managed("Trolley 7, tablet 2"));
    bare.deliver(managed(""));
    assert!(bare.has("scan-lesson"));
    [&mut labelled, &mut bare].into_iter().for_each(|tablet| tablet.deliver(lesson.clone()));
    bare.tap("number-1");
    sit(&mut labelled, &["Cleo"]);
    labelled.tap("hand-in");
    assert_eq!((labelled.title(), bare.page_id()), ("Tablet 2", "who"));

    bare.deliver(text(&link(&mut teacher, "year-end year-code")));
    let mut bare = bare.restart();
    bare.deliver(managed(""));
    assert!(!bare.has("scan-lesson") && !is_on_disk(&mut bare, "Cleo"));
}

#[test]
fn results_by_device_count_for_the_pupil_whom_the_teacher_names_and_are_erased_with_her() {
    let mut device = crate::class::tablet(3, "Ada");
    crate::class::arrive(&mut device, "FF");
    let mut teacher = teacher_of("Ada Abel\nBen Cole", 1);
    teacher.open_file(device.results_file("Red"));
    teacher.open_file(SPRING);
    teacher.tap("take back class class-1 claims by-name pack-spring");
    assert_eq!(table(&teacher)[1..3], ["Ada Abel – 3", "Ben Cole – –"]);
    teacher.tap("back claims player-1 pupil-2 pack-spring");
    assert_eq!(table(&teacher)[1..3], ["Ada Abel – –", "Ben Cole – 3"]);
    teacher.tap("back claims player-1 pupil-1 back pupils pupil-1 erase confirm");
    assert!(!is_on_disk(&mut teacher, "Ada"));
}

#[test]
fn a_damaged_copy_of_the_register_is_erased_with_the_pupil_and_a_backup_brings_the_class() {
    let mut teacher = teacher_of(NAMES, 2);
    teacher.go_home();
    let mut other = Device::tablet();
    other.restore(&teacher.save_backup());
    other.as_grown_up("class class-1 pupils");
    assert!(other.words().contains("Cleo"));

    let folder = teacher.shut_down();
    let file = folder.path().join("taught").read_dir().unwrap().next().unwrap().unwrap().path();
    std::fs::write(&file, [std::fs::read(&file).unwrap(), b"x".into()].concat()).unwrap();
    let mut teacher = Device::launch(folder, window(700.0, 800.0), 2);
    teacher.as_grown_up("class class-1 pupils pupil-3 erase confirm");
    assert!(!is_on_disk(&mut teacher, "Cleo") && is_on_disk(&mut teacher, "Ben"));
}

#[test]
fn a_pupil_can_be_given_any_picture_that_no_classmate_has() {
    let mut teacher = teacher_of(NAMES, 2);
    teacher.tap("pupils pupil-1");
    let offered = teacher.ids();
    assert!(!teacher.has("picture-2"));
    teacher.tap("picture-30");
    assert_eq!(teacher.ids(), offered, "no picture moves under her finger");
    teacher.tap("back pupil-2");
    assert!(teacher.has("picture-1") && !teacher.has("picture-30"));
}

#[test]
fn a_fourth_child_at_a_tablet_is_told_that_it_is_full_and_pushes_nobody_out() {
    let mut teacher = teacher_of("Ada\nBen\nCleo\nDev", 1);
    let mut tablet = joined(1, &code(&mut teacher, "join-code"));
    tablet.deliver(text(&link(&mut teacher, MEADOW)));
    tablet.tap("pupil-1 pupil-2 pupil-3 pupil-4");
    assert_eq!(tablet.speech().pop().unwrap(), "Only three can share a tablet");
    tablet.tap("start");
    assert!(tablet.words().contains("Ada, Ben, Cleo"));
}

/// Ada is at the tablet, with a lesson of one untitled trail and one board for a table.
fn in_a_lesson_with_a_table_board() -> (Device, Device) {
    let pack = r#"{"id": "mixed", "levels": [{"id": "solo", "rows": [">*"]}, {"id": "table", "rows": ["...", "..."],
        "players": [{"at": [0, 0], "facing": "east", "jewel": [1, 0]}, {"at": [0, 1], "facing": "east", "jewel": [1, 1]}]}]}"#;
    let (mut teacher, mut tablet) = class_and_tablet();
    for device in [&mut teacher, &mut tablet] {
        device.go_home();
        device.put_pack(pack);
    }
    teacher.as_grown_up("class class-1");
    tablet.deliver(text(&link(&mut teacher, "start-lesson pack-mixed start")));
    sit(&mut tablet, &["Ada"]);
    (teacher, tablet)
}

#[test]
fn a_table_s_board_does_not_keep_a_lesson_from_being_finished() {
    let (mut teacher, mut tablet) = in_a_lesson_with_a_table_board();
    tablet.tap("level-1 hand-forward");
    if tablet.has("run") {
        tablet.tap("run");
    }
    tablet.tap("onward");
    assert!(tablet.speech().last().unwrap().contains("solved them all"));
    let hand_in = code(&mut tablet, "hand-in");
    teacher.tap("collect scan");
    teacher.deliver(hand_in);
    teacher.tap("table");
    assert!(
        table(&teacher)[0].contains("1. Level 1")
            && teacher.words().contains("ready for more: Ada.")
    );
}

#[test]
fn in_a_lesson_each_button_of_a_table_leads_where_it_says() {
    let (_, mut tablet) = in_a_lesson_with_a_table_board();
    tablet.tap("level-2");
    tablet.tap("board");
    assert!(tablet.has("board-0") && !tablet.has("lay-out"));
    tablet.back();
    for (ids, page) in [
        ("shelf", "shelf"),
        ("back", "seating"),
        ("add back", "seating"),
        ("start menu new-game", "seating"),
        ("back", "lesson"),
    ] {
        tablet.tap(ids);
        assert_eq!(tablet.page_id(), page, "{ids}");
    }
}

#[test]
fn a_number_of_tablets_that_cannot_be_keeps_nothing_that_was_typed_on_the_way() {
    let mut teacher = teacher_of(NAMES, 15);
    for (typed, tablets) in [(["1", "", "4", "45"], 15), (["4", "45", "4", ""], 2)] {
        teacher.tap("pupils");
        typed.iter().for_each(|text| teacher.type_into("tablets", text));
        assert!(teacher.words().contains("Type a number of tablets"));
        teacher.tap("back");
        link(&mut teacher, MEADOW);
        assert!(teacher.words().contains(&format!(" of {tablets}")), "{}", teacher.words());
    }
}

#[test]
fn the_code_that_ends_the_year_promises_no_further_lesson() {
    let mut teacher = teacher_of(NAMES, 2);
    teacher.tap("year-end year-code");
    assert!(
        teacher.words().contains("take a photo") && !teacher.words().contains("start a lesson")
    );
}

#[test]
fn in_arabic_names_are_parted_by_its_own_comma_and_the_first_page_leaves_back_to_the_system() {
    let (mut teacher, mut tablet) = class_and_tablet();
    tablet.deliver(text(&link(&mut teacher, MEADOW)));
    assert!(!tablet.handles_back);
    tablet.resize(Window { locale: "ar".into(), ..window(480.0, 640.0) });
    tablet.tap("pupil-1 pupil-2 start");
    assert!(tablet.words().contains('،') && !tablet.words().contains(", "), "{}", tablet.words());
}

#[test]
fn a_pair_take_a_level_each_and_one_who_wanders_far_gets_a_paw() {
    let (mut teacher, mut tablet) = class_and_tablet();
    tablet.deliver(text(&link(&mut teacher, MEADOW)));
    sit(&mut tablet, &["Ada", "Ben"]);
    let turns = ["level-1", "level-2"].map(|level| {
        tablet.tap(level);
        let line = tablet.speech().pop().unwrap();
        tablet.back();
        line.split_once(", it is your turn.").unwrap().0.to_owned()
    });
    assert!(turns.contains(&"Ada".to_owned()) && turns.contains(&"Ben".to_owned()));

    let mut device = Device::phone();
    device.put_pack(r#"{"id": "field", "levels": [{"id": "ring", "mode": "one-card", "rows": [">.*", "..."]}]}"#);
    device.tap("trails level-1");
    device.lay("FRFRFRFRFRFRFR");
    assert!(!device.has("stuck"));
    device.lay("F");
    assert!(device.has("stuck"));
}

#[test]
fn a_plan_can_be_started_with_fewer_levels_and_the_list_says_which_were_taught() {
    let mut teacher = teacher_of(NAMES, 2);
    let plan = format!("{}-1", pawgram_classroom::library::shelves()[0].unit.id);
    teacher.tap(&format!("start-lesson {plan}"));
    assert!(!teacher.words().contains("aught on"));
    let title = teacher.title().to_owned();
    teacher.tap("fewer-1 back");
    assert_eq!(teacher.page_id(), "plan");
    link(&mut teacher, "fewer-1 none level-1 start");
    assert!(teacher.has("plan") && teacher.words().contains(&format!("· {title}")));
    teacher.tap("start-lesson");
    assert_eq!(teacher.words().matches("Partly taught on").count(), 1);
    assert!(teacher.words().contains(": 1 of 8 levels."));
    teacher.tap(&plan);
    assert!(teacher.has("code-1"));
    for shelf in pawgram_classroom::library::shelves() {
        for (number, plan) in (1..).zip(&shelf.unit.lessons).skip(1) {
            teacher.tap(&format!("back {}-{number} fewer-1", shelf.unit.id));
            assert_eq!(
                teacher.ids().iter().filter(|id| id.starts_with("level-")).count(),
                plan.levels.len()
            );
            teacher.back();
        }
    }
}

#[test]
fn the_only_tablet_of_a_class_is_not_asked_for_its_number() {
    let mut teacher = teacher_of(NAMES, 1);
    let join = text(&link(&mut teacher, "join-code"));
    let mut tablet = Device::tablet();
    tablet.as_grown_up("class");
    tablet.deliver(join);
    assert!(
        tablet.has("number-1") && !tablet.words().contains("Which number"),
        "{}",
        tablet.words()
    );
    tablet.tap("number-1");
    assert!(tablet.has("scan-lesson"));

    teacher.tap("join-code onward");
    assert_eq!(teacher.page_id(), "choose-pack");
}

#[test]
fn a_teacher_with_one_tablet_runs_her_lesson_on_it_and_needs_no_camera() {
    let mut device = teacher_of(NAMES, 1);
    device.tap(&format!("{MEADOW} play-here"));
    sit(&mut device, &["Ben"]);
    device.tap("level-1 hand-forward back");
    device.tap("hand-in");
    assert!(device.words().contains("Take the tablet to your teacher."), "{}", device.words());
    assert_eq!(device.speech().last().unwrap(), "Take the tablet to your teacher.");
    device.pass_gate();
    assert_eq!(table(&device)[2], "Ben 3 –");

    device.back();
    assert_eq!(device.page_id(), "lesson");
    device.as_grown_up("table back");
    assert_eq!(device.page_id(), "grown-ups");
    device.tap("table open-class play-here");
    assert_eq!(device.page_id(), "lesson");
    device.as_grown_up("class class-1");
    assert!(!device.has("collect") && !device.has("lesson-code"));
    device.tap("end-lesson");
    assert!(
        device.text_of("done").contains("Its results are kept") && table(&device)[2] == "Ben 3 –"
    );
    device.back();
    assert!(device.has("start-again"), "her class's page");
    device.tap("back back back");
    assert!(device.has("trails") && !device.has("scan-lesson") && !device.has("hand-in"));
    device.as_grown_up("results class-1");
    assert_eq!(table(&device)[2], "Ben 3 –");

    let mut device = teacher_of(NAMES, 1);
    device.tap("use-this-tablet pack-meadow start");
    assert!(device.page_id() == "who" && !device.has("scan-lesson"));
    device.as_grown_up("end-lesson back");
    assert!(device.has("start-again") && !device.has("end-lesson"));
}

#[test]
fn on_the_teacher_s_own_tablet_every_way_to_show_her_leads_to_her_table() {
    let mut device = teacher_of(NAMES, 1);
    device.tap("use-this-tablet pack-meadow none level-1 start hand-in");
    device.pass_gate();
    assert_eq!(device.page_id(), "table");
    assert_eq!(device.page().unwrap().footer[0].id, "end-lesson");

    device.back();
    sit(&mut device, &["Ben"]);
    device.tap("level-1 hand-forward back hand-in");
    device.pass_gate();
    assert_eq!(table(&device)[2], "Ben 3");
    device.tap("back who");
    assert_eq!(device.page_id(), "who");
}

#[test]
fn the_teacher_s_own_tablet_is_counted_among_several_without_a_photo() {
    let mut device = teacher_of(NAMES, 3);
    device.tap(MEADOW);
    assert_eq!(device.page().unwrap().footer[0].id, "play-here");
    device.tap("back play-here number-2");
    device.as_grown_up("class class-1 collect");
    assert!(device.words().contains("Tablet 1 and Tablet 3"), "{}", device.words());
}

#[test]
fn the_teacher_s_own_tablet_can_be_an_extra_one_which_is_never_missing() {
    let mut device = teacher_of(NAMES, 2);
    device.tap(&format!("{MEADOW} play-here extra"));
    sit(&mut device, &["Ben"]);
    device.tap("level-1 hand-forward back");
    device.as_grown_up("end-lesson");
    assert!(device.words().contains("The lesson has ended on this tablet."));
    device.as_grown_up("class");
    assert!(device.words().contains("Tablet 3"));
    device.tap("class-1 table");
    assert_eq!(table(&device)[2], "Ben 3 –");
    assert!(device.text_of("missing").starts_with("This is the work done on this tablet."));

    device.tap("back");
    pawgram_journeys::school::pass(&mut device, 3_600);
    device.as_grown_up("class class-1");
    device.tap(&format!("{MEADOW} back end-lesson confirm"));
    assert!(device.text_of("done").starts_with("You have ended the lesson on this device."));
    assert!(device.text_of("problem").contains("Tablet 1 and Tablet 2."), "{}", device.words());
}

#[test]
fn an_extra_tablet_that_cannot_join_is_not_counted() {
    let (mut device, mut colleague) = (teacher_of(NAMES, 2), Device::new(window(700.0, 800.0), 78));
    for _ in 0..pawgram_classroom::MOST_CLASSES {
        colleague.go_home();
        colleague.as_grown_up("class new-class");
        colleague.type_into("names-0", NAMES);
        colleague.tap("add");
        device.go_home();
        device.as_grown_up("class scan");
        device.deliver(text(&link(&mut colleague, "join-code")));
        device.tap("number-1");
    }
    device.as_grown_up(&format!("class class-1 {MEADOW} play-here extra"));
    assert!(device.text_of("problem").contains("12"));
    device.tap("back class-1 collect");
    assert!(device.words().contains("Tablets collected: 0 of 2"), "{}", device.words());
}

#[test]
fn a_lesson_starts_from_a_pack_s_page_even_before_there_is_a_class() {
    let mut device = Device::tablet();
    device.put_pack(SPRING);
    device.as_grown_up("packs pack-spring new-class");
    device.type_into("names-0", NAMES);
    device.tap("add start-1 start");
    assert_eq!(device.page_id(), "code");
}
