//! What a teacher learns from her class's work, and what she is advised to do.

use pawgram_app::Window;
use pawgram_art::Art;
use pawgram_journeys::Device;
use pawgram_packs::AnyLevel;
use pawgram_packs::builtin::LIBRARY;
use pawgram_rules::turtles::{Game, Program};
use pawgram_solver::{Budget, hint};

use pawgram_journeys::school::*;

use crate::lessons::{MEADOW, NAMES, class_and_tablet, text};

/// The id of the laid card that is nearest to the red face.
fn marked_card(device: &Device) -> String {
    let face = device.showing(Art::CardOops)[0];
    let distance =
        |id: &String| (device.centre(id).0 - face.x).hypot(device.centre(id).1 - face.y) as u32;
    device.ids().into_iter().filter(|id| id.starts_with("main-")).min_by_key(distance).unwrap()
}

#[test]
fn three_bumps_card_by_card_tell_the_teacher_who_turns_the_wrong_way() {
    let (mut teacher, mut tablet) = class_and_tablet();
    teacher.go_home();
    teacher.as_grown_up("library ages-5-7-2");
    let english = teacher.title().to_owned();
    tablet.deliver(text(&link(&mut teacher, "start-1")));
    sit(&mut tablet, &["Ben"]);
    tablet.tap("level-3");
    tablet.lay("FFLFF");
    for _ in 0..2 {
        tablet.tap("bug");
        tablet.lay("F");
        assert!(tablet.writing().contains("Bump!"), "{}", tablet.writing());
    }
    let paw = tablet.label("stuck").to_owned();
    tablet.back();
    assert_eq!(tablet.words().matches(&paw).count(), 1, "that level in the list has the paw too");
    let hand_in = code(&mut tablet, "hand-in");
    teacher.tap("collect scan");
    teacher.deliver(hand_in);
    teacher.tap("table");
    assert_eq!(teacher.text_of("advice"), "Ben is stuck on level 3. Card 3 turns the wrong way.");
    assert!(teacher.text_of("missing").starts_with("Not collected yet: Tablet 2."));
    tap_label(&mut teacher, "Ben");
    assert!(teacher.words().contains("Stuck\nCard 3 turns the wrong way."), "{}", teacher.words());
    teacher.tap("level-3-answer");
    assert!(teacher.has("run"));
    teacher.tap("back back back end-lesson confirm");
    assert!(teacher.text_of("problem").starts_with("Not collected yet: Tablet 2."));
    teacher.tap("back");
    assert!(teacher.words().contains("Whose left is it? (ended)"));

    assert_eq!(tablet.title(), english);
    tablet.resize(Window { locale: "ar".into(), ..tablet.window.clone() });
    assert!(!tablet.title().contains(|letter: char| letter.is_ascii_alphabetic()));
}

#[test]
fn a_child_who_only_spins_is_told_so_and_so_is_her_teacher() {
    let (mut teacher, mut tablet) = class_and_tablet();
    tablet.deliver(text(&link(&mut teacher, "start-lesson pack-meadow none level-6 start")));
    sit(&mut tablet, &["Ben"]);
    tablet.tap("level-1");
    tablet.lay(&"R".repeat(11));
    assert!(tablet.writing().contains("Round and round") && !tablet.has("stuck"));
    assert_eq!(tablet.writing().contains("bug"), tablet.has("hand-at"), "{}", tablet.writing());
    tablet.lay("R");
    assert!(tablet.has("stuck"));
    for _ in 0..4 {
        tablet.lay("R");
        assert!(tablet.has("hand-at"), "she may not be able to read");
    }
    tablet.back();
    let hand_in = code(&mut tablet, "hand-in");
    teacher.tap("collect scan");
    teacher.deliver(hand_in);
    teacher.tap("table");
    assert!(teacher.text_of("advice").contains("only turn round on the spot"));
}

#[test]
fn a_win_says_who_shared_it_and_that_she_was_stuck_before() {
    let (mut teacher, mut tablet) = class_and_tablet();
    tablet.deliver(text(&link(&mut teacher, "start-lesson pack-meadow none level-6 start")));
    sit(&mut tablet, &["Ben", "Cleo"]);
    tablet.tap("level-1");
    tablet.lay(&"R".repeat(12));
    tablet.back();
    tablet.tap("who");
    tablet.tap("pupil-2 start");
    assert!(tablet.words().contains("help"), "his paw follows him: {}", tablet.words());
    tablet.tap("who pupil-2 pupil-3 start");
    tablet.tap("level-1 menu restart");
    crate::hints::follow_hints(&mut tablet);
    tablet.back();
    let hand_in = code(&mut tablet, "hand-in");
    teacher.tap("collect scan");
    teacher.deliver(hand_in);
    teacher.tap("table");
    assert_eq!(teacher.text_of("got-through"), "Stuck at first, but got through: Ben, Cleo.");
    tap_label(&mut teacher, "Ben");
    assert_eq!(teacher.text_of("level-1-remarks"), "Solved together with Cleo.");
    assert!(teacher.text_of("level-1-when-stuck").starts_with("Was stuck at first."));
    assert!(teacher.text_of("level-1-when-stuck-slip").contains("on the spot"));
}

#[test]
fn her_slip_and_a_grown_up_s_help_are_handed_in_though_she_won_without_leaving_the_level() {
    let (mut teacher, mut tablet) = class_and_tablet();
    tablet.deliver(text(&link(&mut teacher, "start-lesson pack-meadow none level-6 start")));
    sit(&mut tablet, &["Ben"]);
    tablet.tap("level-1");
    tablet.lay(&"R".repeat(12));
    tablet.tap("stuck grown-up menu restart");
    tablet.lay("RFFLFF");
    tablet.back();
    let hand_in = code(&mut tablet, "hand-in");
    teacher.tap("collect scan");
    teacher.deliver(hand_in);
    teacher.tap("table");
    tap_label(&mut teacher, "Ben");
    assert!(teacher.words().contains("Hints taken: 1"), "{}", teacher.words());
    assert!(teacher.text_of("level-1-when-stuck-slip").contains("on the spot"));
}

#[test]
fn one_who_is_still_trying_has_her_slip_shown_and_no_zero_in_the_mark_book() {
    let (mut teacher, mut tablet) = class_and_tablet();
    teacher.go_home();
    teacher.as_grown_up("library ages-5-7-2");
    tablet.deliver(text(&link(&mut teacher, "start-1")));
    sit(&mut tablet, &["Ben"]);
    tablet.tap("level-3");
    tablet.lay("FFL");
    tablet.back();
    let hand_in = code(&mut tablet, "hand-in");
    teacher.tap("collect scan");
    teacher.deliver(hand_in);
    teacher.tap("table");
    teacher.effects.clear();
    teacher.tap("mark-book");
    let book = String::from_utf8(teacher.file_given().1).unwrap();
    assert!(
        book.contains("Whose left is it?: 3. Which branch?") && book.contains(",Still trying,")
    );
    tap_label(&mut teacher, "Ben");
    assert_eq!(teacher.text_of("level-3-slip"), "Card 3 turns the wrong way.");
}

#[test]
fn the_teacher_sees_who_is_ready_for_more_and_which_marks_are_from_before() {
    let (mut teacher, mut tablet) = class_and_tablet();
    let first = "start-lesson pack-meadow none level-1 start";
    tablet.deliver(text(&link(&mut teacher, first)));
    sit(&mut tablet, &["Ada"]);
    tablet.tap("level-1");
    while !tablet.has("onward") {
        tablet.lay("F");
    }
    tablet.tap("onward");
    assert!(tablet.words().contains("You have solved them all!"));
    tablet.tap("hand-in");
    teacher.tap("collect");
    teacher.deliver(tablet.photo_of_code());
    teacher.tap("back table");
    assert!(
        teacher.words().contains("ready for more: Ada.")
            && !teacher.words().contains("earlier ones")
    );
    teacher.tap("back");
    link(&mut teacher, MEADOW);
    teacher.tap("table");
    assert!(
        teacher.words().contains("from earlier ones")
            && !teacher.words().contains("ready for more")
    );
}

#[test]
fn a_paw_stays_up_for_the_next_child_and_one_who_gets_through_unseen_is_still_named() {
    let (mut teacher, mut tablet) = class_and_tablet();
    tablet.deliver(text(&link(&mut teacher, MEADOW)));
    let get_stuck = |tablet: &mut Device| {
        tablet.tap("level-1");
        while !tablet.has("stuck") {
            tablet.tap("hint");
        }
    };
    sit(&mut tablet, &["Ada"]);
    get_stuck(&mut tablet);
    tablet.back();
    tablet.tap("who");
    assert!(
        tablet.words().contains("Ada: ") && !tablet.words().contains("Ben: "),
        "{}",
        tablet.words()
    );
    sit(&mut tablet, &["Ben"]);
    get_stuck(&mut tablet);
    while !tablet.has("onward") {
        tablet.lay("F");
    }
    tablet.back();
    tablet.tap("hand-in");
    teacher.tap("collect");
    teacher.deliver(tablet.photo_of_code());
    teacher.tap("back table");
    assert_eq!(teacher.text_of("got-through"), "Stuck at first, but got through: Ben.");
    assert!(!teacher.has("helped"), "Ben is named once");
    assert!(!teacher.has("start-again"));

    teacher.tap("back end-lesson confirm back pupils pupil-2 work");
    assert_eq!((teacher.page_id(), teacher.title()), ("pupil", "Ben"));
    assert!(teacher.words().contains("The number of hints includes any help from a grown-up."));
    teacher.tap("back start-again back");
    assert!(teacher.has("lesson-code"));
}

#[test]
fn failing_to_shorten_a_win_is_not_being_stuck_at_first() {
    let (mut teacher, mut tablet) = class_and_tablet();
    for device in [&mut teacher, &mut tablet] {
        device.go_home();
        device.put_pack(
            r#"{"id": "one", "levels": [{"id": "a", "mode": "program", "rows": [">*."]}]}"#,
        );
    }
    teacher.as_grown_up("class class-1");
    tablet.deliver(text(&link(&mut teacher, "start-lesson pack-one start")));
    sit(&mut tablet, &["Ada"]);
    tablet.tap("level-1");
    tablet.lay("LRLRF");
    tablet.tap("run menu restart hand-forward run bug run bug run");
    tablet.back();
    let hand_in = code(&mut tablet, "hand-in");
    teacher.tap("collect scan");
    teacher.deliver(hand_in);
    teacher.tap("table");
    assert!(
        !teacher.words().contains("got through") && !teacher.words().contains("after being stuck")
    );
    assert_eq!(
        teacher.text_of("roundabout"),
        "Solved, but with far more cards than needed: Ada (level 1)."
    );
    teacher.tap("pupil-1-level-1");
    assert!(
        teacher.words().contains("From card 1 on, these cards differ from the answer"),
        "{}",
        teacher.words()
    );
}

#[test]
fn the_advice_leads_to_the_cards_of_one_who_makes_the_commonest_slip_and_says_what_to_try() {
    let (mut teacher, mut tablet) = class_and_tablet();
    teacher.go_home();
    teacher.as_grown_up("library ages-5-7-2");
    tablet.deliver(text(&link(&mut teacher, "start-1")));
    for (name, cards) in [("Ada", "FFFFFFF"), ("Ben", "FFLFFFF"), ("Cleo", "FFLFFFF")] {
        sit(&mut tablet, &[name]);
        tablet.tap("level-3");
        tablet.lay(cards);
        tablet.back();
        tablet.tap("who");
    }
    tablet.back();
    let hand_in = code(&mut tablet, "hand-in");
    teacher.tap("lesson-code onward scan");
    teacher.deliver(hand_in);
    teacher.tap("table");
    assert!(teacher.text_of("advice").starts_with("3 are stuck on level 3; 2 of them turn"));
    let example = teacher.text_of("example-3");
    assert!(
        example.starts_with("See Ben’s cards in \"3. ") && example.contains("Try this: stand up"),
        "{example}"
    );

    teacher.tap("example-3 level-3-replay");
    assert_eq!(teacher.row("main"), "FFLFFFF");
    for taps in ["", "run"] {
        teacher.tap(taps);
        assert_eq!(marked_card(&teacher), "main-3", "the turn, and not the bump after it");
    }
    assert!(teacher.shows(Art::TurtleTop2) && !teacher.shows(Art::TurtleTop1), "Ben's own colour");
}

#[test]
fn those_who_are_ready_for_more_bring_up_the_unit_s_next_lesson() {
    let (mut teacher, mut tablet) = class_and_tablet();
    teacher.go_home();
    teacher.as_grown_up("library ages-5-7-1");
    tablet.deliver(text(&link(&mut teacher, "start-1")));
    teacher.tap("table");
    assert!(!teacher.has("next-lesson"));
    sit(&mut tablet, &["Ada"]);
    let plan = &pawgram_classroom::library::shelves()[0].unit.lessons[0];
    let pack = LIBRARY.iter().find(|pack| pack.id == plan.pack).unwrap().read().unwrap();
    for (number, id) in (1..).zip(&plan.levels) {
        let level = pack.levels.iter().flatten().find(|level| level.id == *id).unwrap();
        let AnyLevel::Turtles(level) = &level.board else { panic!("{id} is for mice") };
        let way = hint(&Game::new(level.clone()), 0, &Program::default(), &Budget::millis(5_000));
        tablet.tap(&format!("level-{number}"));
        for card in way.unwrap().program.to_string().chars() {
            tablet.lay(&card.to_string());
            if tablet.row("main").len() == 3 {
                tablet.tap("run");
            }
        }
        if !tablet.has("onward") {
            tablet.tap("run");
        }
        tablet.back();
    }
    let hand_in = code(&mut tablet, "hand-in");
    teacher.tap("back collect scan");
    teacher.deliver(hand_in);
    teacher.tap("table");
    assert_eq!(teacher.text_of("idle"), "Nothing yet from: Ben, Cleo.");
    teacher.tap("next-lesson");
    assert_eq!(teacher.title(), "Whose left is it?");
    teacher.tap("back");
    assert_eq!(teacher.page_id(), "table");
}

#[test]
fn a_replay_keeps_the_frog_s_cards_after_the_bug() {
    let (mut teacher, mut tablet) = class_and_tablet();
    for device in [&mut teacher, &mut tablet] {
        device.go_home();
        device.put_pack(
            r#"{"id": "one", "levels": [{"id": "a", "mode": "function", "rows": [">...*"]}]}"#,
        );
    }
    teacher.as_grown_up("class class-1");
    tablet.deliver(text(&link(&mut teacher, "start-lesson pack-one start")));
    sit(&mut tablet, &["Ada"]);
    tablet.tap("level-1 hand-frog function hand-forward run");
    tablet.back();
    let hand_in = code(&mut tablet, "hand-in");
    teacher.tap("collect scan");
    teacher.deliver(hand_in);
    teacher.tap("table pupil-1 level-1-replay run bug");
    assert_eq!((teacher.row("main").as_str(), teacher.row("function").as_str()), ("C", "F"));
}

#[test]
fn a_slip_with_repeats_is_named_for_what_it_is() {
    let (mut teacher, mut tablet) = class_and_tablet();
    tablet.deliver(text(&link(
        &mut teacher,
        "start-lesson pack-lib-loop-the-loop none level-1 level-2 start",
    )));
    sit(&mut tablet, &["Ada"]);
    tablet.tap("level-1 hand-forward hand-forward hand-forward run back");
    tablet.tap("level-2 hand-repeat hand-forward hand-left run");
    assert!(tablet.label("main-3").contains("went wrong"), "the card that her teacher is told of");
    tablet.tap("back who");
    sit(&mut tablet, &["Ben"]);
    tablet.tap("level-1 hand-repeat hand-forward run back");
    let hand_in = code(&mut tablet, "hand-in");
    teacher.tap("collect scan");
    teacher.deliver(hand_in);
    teacher.tap("table pupil-1");
    assert!(teacher.text_of("level-1-slip").starts_with("There is no repeat yet"));
    assert!(teacher.text_of("level-2-slip").starts_with("The turn at card 3 is inside the repeat"));
    assert!(teacher.text_of("level-2-in-words").starts_with("Repeat 2 times (Forward, Turn left"));
    teacher.tap("back pupil-2");
    assert_eq!(teacher.text_of("level-1-slip"), "Card 1 repeats too few times.");
}

#[test]
fn a_turn_that_must_be_repeated_is_not_said_to_belong_outside() {
    let (mut teacher, mut tablet) = class_and_tablet();
    let level = r####"{"id": "a", "mode": "function", "cards": "FLRCN", "max_cards": 6, "solution": "3(C):FRFL", "rows": [">.##", "#..#", "##..", "###*"]}"####;
    for device in [&mut teacher, &mut tablet] {
        device.go_home();
        device.put_pack(&format!(r#"{{"format": 2, "id": "one", "levels": [{level}]}}"#));
    }
    teacher.as_grown_up("class class-1");
    tablet.deliver(text(&link(&mut teacher, "start-lesson pack-one start")));
    sit(&mut tablet, &["Ada"]);
    tablet.tap("level-1 hand-repeat hand-forward hand-right hand-forward hand-left run back");
    let hand_in = code(&mut tablet, "hand-in");
    teacher.tap("collect scan");
    teacher.deliver(hand_in);
    teacher.tap("table pupil-1");
    assert_eq!(teacher.text_of("level-1-slip"), "Card 1 repeats too few times.");
}

#[test]
fn many_pupils_with_no_work_are_counted_and_not_named() {
    let mut device = teacher_of("Ada\nBen\nCleo\nDan\nEve\nFay\nGus", 1);
    device.tap("use-this-tablet pack-meadow start");
    sit(&mut device, &["Ada"]);
    device.tap("level-1 hand-forward back");
    device.as_grown_up("table");
    assert_eq!(device.text_of("idle"), "Pupils with no work yet: 6 of 7.");
}

#[test]
fn a_pair_who_are_stuck_are_named_as_a_pair() {
    let mut device = teacher_of(NAMES, 1);
    device.tap("use-this-tablet pack-meadow start");
    sit(&mut device, &["Ada", "Ben"]);
    device.tap("level-1 hint hint back");
    device.as_grown_up("table");
    assert!(device.words().contains("(Ada with Ben)"), "{}", device.words());
    device.tap("pupil-1");
    assert_eq!(device.text_of("level-1-remarks"), "Tried together with Ben.");
}

#[test]
fn a_stuck_pupil_s_cards_have_the_answer_under_them_and_its_trial_has_the_level_s_tip() {
    let (mut teacher, mut tablet) = class_and_tablet();
    scan(&mut tablet, &code(&mut teacher, "start-lesson pack-meadow none level-3 start"));
    sit(&mut tablet, &["Ben"]);
    tablet.tap("level-1");
    let tip = tablet.label("tip").to_owned();
    tablet.tap("hand-forward hint back");
    let hand_in = code(&mut tablet, "hand-in");
    teacher.tap("collect scan");
    teacher.deliver(hand_in);
    teacher.tap("table pupil-2");
    assert!(teacher.words().contains("Forward\nThe answer\nForward, Forward, Forward, Forward"));
    teacher.tap("level-1-answer play");
    assert_eq!(teacher.label("tip"), tip);
}

/// Ben turns the wrong way until he is stuck, and then wins. Cleo solves one level of the two.
fn after_a_mixed_lesson() -> Device {
    let (mut teacher, mut tablet) = class_and_tablet();
    let start = "start-lesson pack-meadow none level-4 level-6 start";
    tablet.deliver(text(&link(&mut teacher, start)));
    sit(&mut tablet, &["Ben"]);
    tablet.tap("level-1");
    tablet.lay("RFF");
    tablet.back();
    tablet.tap("level-2");
    tablet.lay("FFLFFF");
    tablet.tap("menu restart");
    tablet.lay("RFFLFF");
    tablet.back();
    tablet.tap("who");
    sit(&mut tablet, &["Cleo"]);
    tablet.tap("level-1");
    tablet.lay("RFF");
    tablet.back();
    let hand_in = code(&mut tablet, "hand-in");
    teacher.tap("collect scan");
    teacher.deliver(hand_in);
    teacher.tap("table");
    teacher
}

#[test]
fn one_who_got_through_is_told_apart_in_the_table_and_has_her_slip_and_a_lesson_named() {
    let mut teacher = after_a_mixed_lesson();
    assert!(
        teacher.words().contains("Ben, level 2: Arrived, 2 stars, after being stuck"),
        "{}",
        teacher.words()
    );
    assert!(
        teacher
            .text_of("got-through-2")
            .contains("An earlier try went wrong. Card 3 turns the wrong way.")
    );
    assert_eq!(teacher.text_of("unfinished"), "Not finished yet: Cleo (1 of 2).");
    assert!(
        teacher
            .text_of("practice-1")
            .starts_with("A class lesson that would help Ben: Whose left is it?")
    );
    teacher.tap("practice-1");
    assert_eq!(teacher.title(), "Whose left is it?");
}

#[test]
fn the_table_comes_back_where_she_left_it() {
    let mut teacher = after_a_mixed_lesson();
    for (opened, wanted) in [("pupil-2-level-2", Some("marks")), ("got-through-2", None)] {
        teacher.tap(&format!("{opened} back"));
        assert_eq!(teacher.page().unwrap().opens_at.as_deref(), wanted);
    }
}

#[test]
fn starting_a_lesson_again_keeps_its_marks() {
    let mut teacher = after_a_mixed_lesson();
    let before = table(&teacher);
    teacher.tap("back end-lesson confirm back table");
    assert!(teacher.text_of("marks-stay").contains("kept"));
    teacher.tap("start-again back table");
    assert_eq!(table(&teacher), before);
}

#[test]
fn a_pupil_who_took_a_hint_but_was_never_stuck_is_named_for_that() {
    let mut device = teacher_of("Ada\nBen", 1);
    device.tap("use-this-tablet pack-meadow none level-1 start");
    sit(&mut device, &["Ben"]);
    device.tap("level-1 hint hand-forward back hand-in");
    device.pass_gate();
    assert_eq!(device.text_of("helped"), "Solved with hints or a grown-up: Ben (level 1).");
}

#[test]
fn one_who_lacks_a_step_is_offered_another_lesson_than_the_one_that_she_is_stuck_in() {
    let (mut teacher, mut tablet) = class_and_tablet();
    teacher.go_home();
    teacher.as_grown_up("library ages-5-7-3");
    tablet.deliver(text(&link(&mut teacher, "start-1")));
    sit(&mut tablet, &["Ben"]);
    play(&mut tablet, 1, "F");
    let hand_in = code(&mut tablet, "hand-in");
    teacher.tap("collect scan");
    teacher.deliver(hand_in);
    teacher.tap("table practice-1");
    assert_eq!(teacher.title(), "One step at a time");
}

#[test]
fn chosen_levels_have_the_numbers_that_the_children_will_see() {
    let (mut teacher, _) = class_and_tablet();
    teacher.tap("start-lesson pack-meadow none level-3 level-6");
    let labels: Vec<_> = pawgram_journeys::controls(teacher.page().unwrap())
        .into_iter()
        .filter(|(id, label)| id.starts_with("level-") && label.starts_with(char::is_numeric))
        .map(|(id, label)| format!("{id} {}", &label[..1]))
        .collect();
    assert_eq!(labels, ["level-3 1", "level-6 2"]);
}

#[test]
fn after_a_shortened_lesson_the_levels_that_were_left_out_are_offered() {
    let mut device = teacher_of(NAMES, 1);
    device.tap("use-this-tablet ages-5-7-1 fewer-1 none level-1 start");
    sit(&mut device, &["Ben"]);
    device.tap("level-1");
    while !device.has("onward") {
        device.lay("F");
    }
    device.back();
    device.tap("hand-in pin");
    assert!(device.words().contains("Ben, 3 stars"), "{}", device.words());
    device.pass_gate();
    device.type_into("pin", "2468");
    device.type_into("again", "2468");
    device.tap("set next-lesson");
    assert!(device.words().contains("Chosen: 3 of 8."), "{}", device.words());
    assert!(device.words().contains("1. The narrow bridge"), "{}", device.words());
    device.back();
    assert_eq!(device.page_id(), "table");
}

#[test]
fn one_who_wanders_is_said_to_go_a_long_way_and_not_to_stop_too_early() {
    for has_won in [false, true] {
        let (mut teacher, mut tablet) = class_and_tablet();
        for device in [&mut teacher, &mut tablet] {
            device.go_home();
            device.put_pack(
                r#"{"id": "one", "levels": [{"id": "a", "mode": "one-card", "rows": [">.......", "*......."]}]}"#,
            );
        }
        teacher.as_grown_up("class class-1");
        tablet.deliver(text(&link(&mut teacher, "start-lesson pack-one start")));
        sit(&mut tablet, &["Ada"]);
        tablet.tap("level-1");
        tablet.lay(if has_won { "FFFFFFFRFRFFFFFFF" } else { "FFFFFFFRFRFFFFFF" });
        tablet.back();
        let hand_in = code(&mut tablet, "hand-in");
        teacher.tap("collect scan");
        teacher.deliver(hand_in);
        teacher.tap("table");
        let words = teacher.words();
        let finding = if has_won {
            "far more cards than needed: Ada"
        } else {
            "From card 1 on, these cards go a long way round."
        };
        assert!(words.contains(finding), "{words}");
        assert!(!words.contains("too early") && !words.contains("got through"), "{words}");
        teacher.tap(if has_won { "long-way" } else { "example-1" });
        assert!(teacher.words().contains("trace the shortest way"));
        assert_eq!(teacher.words().contains("shown just before card 1."), !has_won);
    }
}

#[test]
fn on_the_teacher_s_own_tablet_a_paw_stays_up_when_the_lesson_is_started_again() {
    let mut device = teacher_of("Ada\nBen", 1);
    device.tap("use-this-tablet pack-meadow none level-5 start");
    sit(&mut device, &["Ben"]);
    device.tap("level-1");
    device.lay("FFFFFFFFFF");
    device.resize(pawgram_journeys::window(800.0, 1280.0));
    assert!(device.writing().contains("Ben: Help, please!"), "{}", device.writing());
    device.tap("back hand-in");
    device.pass_gate();
    device.tap("end-lesson");
    assert!(device.words().contains("Nothing yet from: Ada. End the lesson now?"));
    device.tap("keep");
    assert!(!device.has("start-again") && !device.has("done"), "it goes on");
    device.tap("end-lesson confirm");
    assert!(device.has("done"));
    device.tap("start-again");
    assert_eq!(device.page_id(), "who");
    assert_eq!(device.words().matches("Ben: ").count(), 1, "{}", device.words());
    assert!(!device.words().contains("Ada: "));
    device.tap("pupil-2 start level-1 hand-forward back who");
    assert!(device.words().contains("Ben: "), "he has yet to solve it");
    device.tap("pupil-2 start level-1");
    while !device.has("onward") {
        device.tap("hint hint hint hint");
        device.follow_hand();
    }
    device.tap("back who");
    assert!(!device.words().contains("Ben: "));
}

#[test]
fn one_who_is_ready_is_given_more_levels_while_the_others_keep_theirs() {
    for (lesson, offer) in
        [("ages-5-7-1 fewer-1", "Chosen: 4 of 8."), ("pack-meadow", "Chosen: 4 of 15.")]
    {
        let mut device = teacher_of("Ada\nBen", 1);
        device.tap(&format!("use-this-tablet {lesson} none level-1 start"));
        sit(&mut device, &["Ben"]);
        device.tap("level-1");
        while !device.has("onward") {
            device.lay("F");
        }
        device.tap("back who");
        let pupils = |device: &pawgram_journeys::Device| device.page().unwrap().items.clone();
        let before = pupils(&device);
        device.tap("hand-in");
        device.pass_gate();
        assert!(device.words().contains("to keep Ben going"), "{}", device.words());
        device.tap("more-levels");
        assert!(device.words().contains(offer), "{}", device.words());

        assert_eq!(device.words().matches("(in the lesson)").count(), 1);
        device.tap("start");
        assert_eq!(pupils(&device), before, "he keeps the star by his picture");
        sit(&mut device, &["Ben"]);
        assert!(device.words().contains("3 stars") && device.has("level-4"));
        device.tap("hand-in");
        device.pass_gate();
        device.tap("open-class");
        assert!(!device.words().contains("Earlier lessons"), "it is the same lesson");
    }
}

#[test]
fn a_wrong_turn_is_called_that_even_where_it_would_do_later_on() {
    for cards in ["FRF", "FRFF", "FRFFF"] {
        let mut device = teacher_of("Ada\nBen", 1);
        device.tap("use-this-tablet ages-5-7-1 fewer-1 none level-5 start");
        sit(&mut device, &["Ben"]);
        device.tap("level-1");
        device.lay(cards);
        for _ in 0..2 {
            device.tap("bug");
            device.lay("F");
        }
        device.tap("back hand-in");
        device.pass_gate();
        assert_eq!(
            device.text_of("advice"),
            "Ben is stuck on level 1. Card 2 turns the wrong way."
        );
        device.tap("to-children");
        assert_eq!(device.page_id(), "lesson");
    }
}

#[test]
fn adding_levels_leaves_another_pupil_his_cards() {
    let mut device = teacher_of("Ada\nBen", 1);
    device.tap("use-this-tablet pack-meadow none level-2 start");
    sit(&mut device, &["Ada"]);
    device.tap("level-1");
    while !device.has("onward") {
        device.lay("F");
    }
    device.tap("back who");
    sit(&mut device, &["Ben"]);
    device.tap("level-1 hand-forward");
    let begun = device.words();
    device.tap("back hand-in");
    device.pass_gate();
    let next = crate::library::printed(&mut device, "worksheets-meanwhile");
    assert!(next.contains("Splish, splash") && !next.contains("A little walk"));
    device.tap("more-levels start");
    sit(&mut device, &["Ben"]);
    assert!(device.has("level-4"));
    device.tap("level-1");
    assert_eq!(device.words().matches("Forward").count(), begun.matches("Forward").count());
    device.tap("back hand-in");
    device.pass_gate();
    assert!(crate::library::printed(&mut device, "worksheets").contains("A little walk"));
}

/// On the class's only tablet. FRFF solves it.
fn ben_in_a_level() -> Device {
    let mut device = teacher_of("Ada\nBen", 1);
    device.tap("use-this-tablet ages-5-7-1 fewer-1 none level-3 start");
    sit(&mut device, &["Ben"]);
    device.tap("level-1");
    device
}

#[test]
fn one_who_spins_and_then_bumps_is_not_said_to_go_a_long_way() {
    let mut device = ben_in_a_level();
    device.lay("RRRRRFFF");
    device.tap("back who hand-in");
    assert!(!device.words().contains("Ben"), "he has handed the tablet on");
    device.pass_gate();
    let advice = device.text_of("advice");
    assert!(advice.contains("on the spot"), "{advice}");
    device.tap("to-children");
    assert_eq!(device.page_id(), "who");
}

#[test]
fn a_fresh_start_that_is_right_so_far_does_not_hide_what_he_was_stuck_with() {
    let mut device = ben_in_a_level();
    device.lay("RFFF");
    device.tap("bug bug bug bug");
    device.lay("FR");
    device.tap("back hand-in");
    device.pass_gate();
    let advice = device.text_of("advice");
    assert!(advice.contains("Card 1 turns too early"), "{advice}");
}

#[test]
fn one_who_never_leaves_his_square_is_not_said_to_go_a_long_way() {
    for cards in ["RFFFRRFFF", "RRRFFFRRF", "RFRRFFRRF"] {
        let mut device = ben_in_a_level();
        device.lay(cards);
        device.tap("back hand-in");
        device.pass_gate();
        let advice = device.text_of("advice");
        assert!(advice.contains("Card 1 turns too early"), "{cards}: {advice}");
        device.tap("example-1 level-1-replay");
        device.idle(1_000);
        assert!(!device.has("hand-at"), "the teacher is not nudged");
    }
}

#[test]
fn a_replay_marks_the_slip_that_the_teacher_was_told_of_until_she_changes_the_cards() {
    let mut device = ben_in_a_level();
    device.lay("RFFF");
    device.tap("back hand-in");
    assert!(device.words().contains("Help, please!"), "before the gate is passed");
    device.pass_gate();
    device.tap("example-1 level-1-replay");
    assert_eq!(marked_card(&device), "main-1");
    device.tap("run");
    assert!(device.writing().contains("Card 1 turns too early"), "{}", device.writing());
    device.tap("bug hand-forward");
    assert!(!device.shows(Art::CardOops));
}

#[test]
fn one_who_comes_back_to_her_played_cards_is_not_told_the_way_from_the_start() {
    for cards in ["F", "RF"] {
        let mut device = ben_in_a_level();
        assert!(device.writing().contains("Take one step"));
        device.lay(cards);
        device.tap("back level-1");
        assert!(device.writing().contains("This is where you stopped."), "{}", device.writing());
    }
}

#[test]
fn from_a_stuck_pupil_s_page_she_tries_again_with_her_slip_shown_and_the_win_is_hers() {
    let mut device = ben_in_a_level();
    device.lay("RFFF");
    device.tap("back who");
    sit(&mut device, &["Ada"]);
    device.tap("hand-in");
    device.pass_gate();
    device.tap("example-1");
    assert!(!device.words().contains("The answer"), "he may be looking on");
    device.tap("show-answer");
    assert!(device.words().contains("The answer"));
    device.tap("level-1-again");
    assert_eq!(device.row("played"), "RFFF");
    assert!(device.writing().contains("go back to the start."));
    assert!(device.writing().contains("Card 1 turns too early"), "{}", device.writing());
    device.tap("bug bug bug bug");
    device.lay("FRFF");
    device.tap("back hand-in");
    assert!(device.words().contains("Ben, 3 stars"), "{}", device.words());
    device.pass_gate();
    assert!(
        device.text_of("got-through").contains("Ben") && device.text_of("idle").contains("Ada")
    );
}

#[test]
fn a_raised_paw_offers_to_pass_the_tablet_on_only_where_the_class_has_no_other() {
    let mut device = ben_in_a_level();
    device.lay("RFFF");
    for taps in ["stuck who", "pupil-2 start level-1 menu who"] {
        device.tap(taps);
        assert_eq!(device.page_id(), "who");
    }

    let (mut teacher, mut tablet) = class_and_tablet();
    tablet.deliver(text(&link(&mut teacher, "start-lesson pack-meadow none level-6 start")));
    sit(&mut tablet, &["Ben"]);
    tablet.tap("level-1");
    tablet.lay(&"R".repeat(12));
    tablet.tap("stuck");
    assert!(tablet.has("grown-up") && !tablet.has("who"));
}

#[test]
fn a_replay_of_either_animal_runs_again_without_the_bug_and_keeps_its_mark() {
    let turtle = r#"{"id": "a", "mode": "program", "rows": ["...", ">..", ".*."]}"#;
    let mouse = r#"{"id": "a", "game": "mice", "size": [3, 3], "cheese": [[1, 2]], "players": [{"at": [0, 1], "facing": "east"}]}"#;
    for level in [turtle, mouse] {
        let mut device = teacher_of("Ada\nBen", 1);
        device.go_home();
        device.put_pack(&format!(r#"{{"format": 2, "id": "one", "levels": [{level}]}}"#));
        device.as_grown_up("class class-1 use-this-tablet pack-one start");
        sit(&mut device, &["Ben"]);
        device.tap("level-1");
        device.lay("FLF");
        device.tap("run back hand-in");
        device.pass_gate();
        device.tap("pupil-2 level-1-replay");
        for _ in 0..2 {
            assert_eq!(marked_card(&device), "main-2");
            device.press("run");
            assert_eq!(device.label("run"), "Pause");
            device.settle();
        }
    }
}

#[test]
fn another_slip_after_a_grown_up_s_help_brings_advice_of_its_own() {
    let mut device = ben_in_a_level();
    device.lay("RFFF");
    device.tap("stuck grown-up bug");
    device.lay("FFFFF");
    assert!(device.writing().contains("card 2"), "{}", device.writing());
    device.tap("bug");
    assert_eq!(device.row("played"), "F");
}

#[test]
fn the_right_card_in_place_of_the_slip_is_praised() {
    let mut device = ben_in_a_level();
    device.lay("RFFF");
    device.tap("stuck grown-up bug");
    device.lay("F");
    assert!(device.writing().contains("You found the bug"), "{}", device.writing());
    assert!(!device.has("stuck"), "the paw stays down");
    device.lay("R");
    assert!(!device.writing().contains("You found the bug"));
}

#[test]
fn once_she_has_shown_that_she_is_done_the_tablet_asks_who_is_next() {
    let mut device = ben_in_a_level();
    device.lay("FRFF");
    device.tap("back hand-in");
    device.pass_gate();
    device.tap("to-children");
    assert_eq!(device.page_id(), "who");
}

#[test]
fn a_turn_after_the_last_corner_is_one_too_many_and_not_too_early() {
    let mut device =
        crate::side_paths::in_added(r##""rows": [">.", "#.", "#*"], "mode": "one-card""##);
    device.lay("FRLFFF");
    device.tap("stuck grown-up");
    assert!(device.writing().contains("Card 3 is a turn too many."), "{}", device.writing());
}

#[test]
fn a_lesson_s_plan_opens_from_its_results_and_leads_back_to_them() {
    let mut device = teacher_of("Ada", 1);
    device.tap("use-this-tablet ages-5-7-1 fewer-1 none level-1 start");
    sit(&mut device, &["Ada"]);
    device.tap("hand-in");
    assert!(!device.page().unwrap().is_plain, "a child carries it");
    device.pass_gate();
    device.tap("plan");
    assert!(device.words().contains("Objective"));
    device.tap("back");
    assert_eq!(device.page_id(), "table");
}

#[test]
fn shorter_lessons_go_through_a_plan_without_repeating_a_level() {
    let mut device = teacher_of("Ada", 1);
    device.tap("use-this-tablet ages-5-7-1 fewer-1");
    for (chosen, set_before) in [(3, 0), (3, 3), (2, 6), (3, 0)] {
        assert!(device.words().contains(&format!("Chosen: {chosen} of 8.")), "{}", device.words());
        assert_eq!(device.words().matches("(set before)").count(), set_before);
        device.tap("start");
        device.as_grown_up("taught-1 start-lesson");
        assert_eq!(device.words().contains("6 of 8 levels"), set_before == 3);
        device.tap("ages-5-7-1 fewer-1");
    }
}

#[test]
fn a_tablet_names_who_is_at_work_and_the_table_says_who_was_in_a_team() {
    let mut device = teacher_of("Ada\nBen\nCem\nDev", 1);
    device.tap("use-this-tablet pack-meadow none level-1 start");
    device.resize(pawgram_journeys::window(1280.0, 800.0));
    sit(&mut device, &["Cem", "Dev"]);
    device.tap("level-1");
    assert!(device.writing().lines().any(|it| it == "Cem, with Dev"), "{}", device.writing());
    device.lay("F");
    device.back();
    assert!(device.words().contains("Pass the tablet on"));
    device.as_grown_up("table");
    assert_eq!(table(&device)[2..4], ["Ben –", "Cem 3 (in a team)"]);
}

#[test]
fn a_week_later_the_class_s_page_offers_the_levels_that_were_left_out() {
    let mut device = teacher_of("Ada", 1);
    device.tap("use-this-tablet ages-5-7-1 fewer-1 start");
    device.as_grown_up("taught-1");
    assert!(!device.has("next-lesson"), "this one is still running");
    device.tap("end-lesson done");
    pass(&mut device, 7 * DAY);
    device.as_grown_up("taught-1 next-lesson");
    assert_eq!(device.words().matches("(set before)").count(), 3);
    device.back();
    assert_eq!(device.page_id(), "taught");
}

#[test]
fn the_next_lesson_s_levels_say_who_is_still_stuck_on_an_earlier_one() {
    let mut device = teacher_of("Ada\nBen", 1);
    device.tap("use-this-tablet ages-5-7-1 fewer-1 none level-1 level-3 start");
    sit(&mut device, &["Ben"]);
    device.tap("level-2");
    device.lay("RFFF");
    device.back();
    device.as_grown_up("taught-1 end-lesson done");
    device.as_grown_up("taught-1 next-lesson");
    assert!(
        device.words().contains("2. The wishing well\n(still stuck: Ben)"),
        "{}",
        device.words()
    );
    assert_eq!(device.words().matches("(set before)").count(), 1);
    device.tap("start");
    device.as_grown_up("table");
    assert!(device.text_of("earlier-marks").starts_with("Some of these levels were set before."));
}
