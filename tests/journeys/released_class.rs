//! A lesson that was really taught in a released version goes on in this one.

use std::fs;
use std::path::{Path, PathBuf};

use pawgram_journeys::school::*;
use pawgram_journeys::{Device, copy_folder, window};

/// The first with classes.
const FIRST_FORMAT: u32 = 2;
const BACKUP: &str = "backup.pawgram";

fn frozen(format: u32) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("saves/format-{format}/class"))
}

fn opened(format: u32, name: &str) -> Device {
    let folder = tempfile::tempdir().unwrap();
    copy_folder(&frozen(format).join(name), folder.path());
    Device::launch(folder, window(700.0, 800.0), 2)
}

fn collect(teacher: &mut Device, tablet: &mut Device) {
    let hand_in = code(tablet, "hand-in");
    teacher.go_home();
    teacher.as_grown_up("class class-1 collect scan");
    teacher.deliver(hand_in);
}

fn rows(teacher: &mut Device) -> Vec<String> {
    teacher.go_home();
    teacher.as_grown_up("class class-1 table");
    table(teacher)[1..4].to_vec()
}

#[test]
#[ignore = "writes the class of a new format"]
fn teach_and_freeze_this_format() {
    let folder = frozen(pawgram_saves::FORMAT);
    assert!(!folder.exists(), "this format is frozen already");
    let mut teacher = teacher_of("Ada\nBen\nليلى", 2);
    let mut tablet = joined(1, &code(&mut teacher, "join-code"));
    scan(&mut tablet, &code(&mut teacher, "start-lesson pack-hills none level-1 level-2 start"));
    sit(&mut tablet, &["Ada", "Ben"]);
    tablet.tap("level-1");
    crate::hints::follow_hints(&mut tablet);
    tablet.back();
    collect(&mut teacher, &mut tablet);

    // Not yet collected.
    tablet.tap("who");
    sit(&mut tablet, &["ليلى"]);
    play(&mut tablet, 2, "L");

    teacher.go_home();
    let backup = teacher.save_backup();
    copy_folder(teacher.shut_down().path(), &folder.join("teacher"));
    copy_folder(tablet.shut_down().path(), &folder.join("tablet"));
    fs::write(folder.join(BACKUP), backup).unwrap();
    end_the_lesson_and_freeze_it();
}

/// From the folder that has just been frozen, which is to stay as it was in mid-lesson.
fn end_the_lesson_and_freeze_it() {
    let folder = frozen(pawgram_saves::FORMAT).join("ended");
    let mut teacher = opened(pawgram_saves::FORMAT, "teacher");
    teacher.go_home();
    teacher.as_grown_up("class class-1");
    let mut tablet = joined(2, &code(&mut teacher, "join-code"));
    scan(&mut tablet, &code(&mut teacher, "lesson-code"));
    sit(&mut tablet, &["Ben", "ليلى"]);
    tablet.tap("level-2");
    crate::hints::follow_hints(&mut tablet);
    tablet.back();
    collect(&mut teacher, &mut tablet);
    teacher.go_home();
    teacher.as_grown_up("class class-1 end-lesson confirm");
    copy_folder(teacher.shut_down().path(), &folder);
}

#[test]
fn the_teacher_has_her_marks_from_her_folder_or_her_backup_and_collects_the_rest() {
    for format in FIRST_FORMAT..=pawgram_saves::FORMAT {
        let mut restored = Device::new(window(700.0, 800.0), 3);
        restored.restore(&fs::read(frozen(format).join(BACKUP)).unwrap());
        for mut teacher in [opened(format, "teacher"), restored] {
            assert_eq!(rows(&mut teacher), ["Ada 3 –", "Ben 3 –", "ليلى – –"]);
            collect(&mut teacher, &mut opened(format, "tablet"));
            assert_eq!(rows(&mut teacher), ["Ada 3 –", "Ben 3 –", "ليلى – !"]);
        }
    }
}

#[test]
fn a_lesson_that_was_ended_stays_so_and_still_says_who_worked_together() {
    for format in FIRST_FORMAT..=pawgram_saves::FORMAT {
        let mut teacher = opened(format, "ended");
        teacher.go_home();
        teacher.as_grown_up("class class-1");
        assert!(teacher.has("start-again") && !teacher.has("lesson-code"));
        teacher.tap("table");
        tap_label(&mut teacher, "ليلى");
        assert!(teacher.text_of("level-2-remarks").starts_with("Solved together with Ben."));
    }
}
