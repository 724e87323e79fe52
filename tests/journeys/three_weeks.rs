//! A class of 28 on 14 shared tablets, from its register to the end of its year.

use pawgram_app::Delivery;
use pawgram_journeys::Device;
use pawgram_journeys::school::*;

const NAMES: &str = "Ada Ben Cleo Dev Eli Fay Gus Hana Ivo Jun Kit Lea Max Nia Omar Pia Quin Rosa Sam Tess \
    Uma Vic Wren Xavi Yara Zed Abel Bartholomew";
const PACK: &str = r##"{"id": "term", "title": "Term", "levels": [{"id": "walk", "title": "Walk", "rows": [">.*"]},
    {"id": "bend", "title": "Bend", "rows": [">.", "#*"]}, {"id": "thaw", "title": "Thaw", "rows": [">I*"]}]}"##;

/// Gives the taps that it took the teacher.
fn collect(teacher: &mut Device, tablets: &mut [Device], width: usize) -> usize {
    let show = |tablet: &mut Device| {
        tablet.taps = 0;
        tablet.tap("hand-in");
        let (photo, taps) = (tablet.photo_of_code(), tablet.taps);
        tablet.tap("back");
        assert_eq!(taps, 1);
        photo
    };
    let codes: Vec<Delivery> = tablets.iter_mut().map(show).collect();
    teacher.taps = 0;
    teacher.tap("collect");
    for six in codes.chunks(6) {
        teacher.tap("scan");
        teacher.deliver(photo_of(six, width));
    }
    teacher.taps
}

fn next_week(teacher: &mut Device, tablets: &mut [Device]) {
    tablets.iter_mut().chain([&mut *teacher]).for_each(|device| pass(device, 7 * DAY));
    assert!(tablets.iter().all(|tablet| tablet.page_id() == "home"));
    teacher.as_grown_up("class class-1");
}

#[test]
fn three_weeks_of_a_class_and_the_end_of_its_year() {
    let names: Vec<&str> = NAMES.split_whitespace().collect();
    let mut teacher = teacher_of(&names.join("\n"), 14);
    teacher.go_home();
    teacher.put_pack(PACK);
    teacher.as_grown_up("class class-1");
    let join = code(&mut teacher, "join-code");
    let mut tablets: Vec<Device> = (1..=14).map(|number| joined(number, &join)).collect();
    assert!(tablets.iter().all(|tablet| tablet.taps == 5));

    // The first week: Bartholomew is away, and five tablets get stuck at the bend.
    let (lesson, pack) =
        (code(&mut teacher, "start-lesson pack-term start"), code(&mut teacher, "pack-code"));
    for (index, tablet) in tablets.iter_mut().enumerate() {
        scan(tablet, &lesson);
        tablet.tap("scan-pack");
        tablet.deliver(pack.clone());
        sit(tablet, &names[2 * index..(2 * index + 2).min(27)]);
        play(tablet, 1, "FF");
        match index {
            0..3 => play(tablet, 2, "FLF"),
            3 | 13 => play(tablet, 2, "FR"),
            4 => play(tablet, 3, "ZFF"),
            _ => {}
        }
    }
    let taps = collect(&mut teacher, &mut tablets[..4], 1_400) + {
        teacher.tap("back");
        collect(&mut teacher, &mut tablets[5..8], 1_400)
    };
    teacher.tap("back");
    assert_eq!((taps, collect(&mut teacher, &mut tablets[9..], 1_400)), (4, 2));
    assert!(teacher.words().contains("Tablets collected: 12 of 14; missing Tablet 5 and Tablet 9"));
    teacher.tap("table");
    assert_eq!(
        teacher.text_of("advice"),
        "9 are stuck on level 2; 6 of them turn the wrong way at card 2. (Ada with Ben, Cleo with Dev, Eli with Fay, Gus with Hana, Abel)"
    );
    let rows = table(&teacher);
    assert_eq!(rows.len(), 1 + 28 + 2);
    assert_eq!(
        [&rows[1], &rows[9], &rows[28], &rows[29], &rows[30]],
        ["Ada 3 ! –", "Ivo – – –", "Bartholomew – – –", "Total solved 23 0 0", "Total stuck 0 9 0"]
    );
    teacher.tap("pupil-2-level-2");
    assert_eq!(
        (teacher.title(), teacher.text_of("level-2-cards-0").as_str()),
        ("Ben", "Forward, Turn left, Forward")
    );
    assert_eq!(teacher.text_of("level-2-slip"), "Card 2 turns the wrong way.");
    teacher.tap("level-2-replay");
    assert!(teacher.label("summary").starts_with("Ben laid these cards."));
    assert_eq!(teacher.row("main"), "FLF");

    // The second: other pairs on other tablets, a new pupil, and Tablet 9 stays in the cupboard.
    next_week(&mut teacher, &mut tablets);
    teacher.tap("pupils add");
    teacher.type_into("names-0", "Noor");
    teacher.tap("add pupil-6");
    teacher.type_into("name", "Faye");
    teacher.tap("done back");
    let lesson = code(&mut teacher, "start-lesson pack-term start");
    for (index, pair) in [(13, ["Ada", "Noor"]), (4, ["Ben", "Faye"]), (0, ["Bartholomew", "Kit"])]
    {
        let tablet = &mut tablets[index];
        tablet.taps = 0;
        scan(tablet, &lesson);
        sit(tablet, &pair);
        assert_eq!((tablet.page_id(), tablet.taps), ("lesson", 2 + pair.len()));
        let brought = if index == 4 { "1. Walk, 3 stars" } else { "1. Walk, 0 stars" };
        assert!(tablet.words().contains(brought), "{}", tablet.words());
        play(tablet, 2, "FRF");
    }
    for tablet in tablets.iter_mut().enumerate().filter(|(index, _)| ![0, 4, 8, 13].contains(index))
    {
        tablet.1.deliver(lesson.clone());
    }
    assert_eq!(collect(&mut teacher, &mut tablets[..8], 2_800), 3);
    teacher.tap("back");
    collect(&mut teacher, &mut tablets[9..], 1_400);
    assert!(teacher.words().contains("13 of 14; missing Tablet 9"));
    teacher.tap("table");
    let rows = table(&teacher);
    assert_eq!(
        [&rows[1], &rows[3], &rows[6], &rows[9], &rows[29]],
        [
            "Ada 3 3, after being stuck –",
            "Cleo 3 ! –",
            "Faye 3 3, after being stuck –",
            "Ivo 3 – 3",
            "Noor – 3 –"
        ]
    );

    // The third: the teacher mends the last level, and Bartholomew leaves the school.
    next_week(&mut teacher, &mut tablets);
    teacher.go_home();
    teacher.put_pack(&PACK.replace(">I*", ">II*"));
    teacher.as_grown_up("class class-1 pupils pupil-28 erase");
    teacher.errands();
    teacher.tap("export");
    assert!(String::from_utf8(teacher.file_given().1).unwrap().contains("\r\nBartholomew,1,3,0,"));
    teacher.tap("confirm back");
    let (lesson, pack) =
        (code(&mut teacher, "start-lesson pack-term start"), code(&mut teacher, "pack-code"));
    for (index, pair, cards) in [(8, ["Cleo", "Noor"], "ZFZFF"), (0, ["Dev", "Eli"], "ZFF")] {
        let tablet = &mut tablets[index];
        assert!(is_on_disk(tablet, "Bartholomew"));
        scan(tablet, &lesson);
        assert!(!is_on_disk(tablet, "Bartholomew"));
        sit(tablet, &pair);
        assert!(tablet.text_of("pack").contains("another version"));
        if index == 8 {
            scan(tablet, &pack);
        }
        play(tablet, 3, cards);
    }
    collect(&mut teacher, &mut tablets[..1], 1_400);
    teacher.tap("back");
    collect(&mut teacher, &mut tablets[8..9], 1_400);
    teacher.tap("table");
    let rows = table(&teacher);
    assert_eq!(
        [&rows[3], &rows[4], &rows[9], &rows[17], &rows[29]],
        ["Cleo 3 ! 3", "Dev 3 ! 3*", "Ivo 3 – 3*", "Quin 3 – –", "Total solved 27 5 6"]
    );
    teacher.tap("pupil-4-level-3");
    assert!(!teacher.has("level-3-replay"));
    teacher.tap("back back year-end");
    teacher.errands();
    teacher.tap("mark-book");
    let (name, book) = teacher.file_given();
    let book = String::from_utf8(book).unwrap();
    let lines: Vec<Vec<&str>> = book.lines().map(|line| line.split(',').collect()).collect();
    assert_eq!((name.as_str(), lines.len()), ("Pawgram-mark-book-Owls.csv", 29));
    assert_eq!(
        lines[0][1..7],
        [
            "Solved",
            "Stars",
            "Stuck",
            "Last lesson",
            "Term: 1. Walk (stars)",
            "Term: 1. Walk (date)"
        ]
    );
    let (first, second, third) = (lines[1][6], lines[1][8], lines[3][10]);
    assert!(first.len() == 10 && first < second && second < third);
    assert_eq!(lines[1], ["Ada", "2", "6", "0", second, "3", first, "3", second, "", ""]);
    assert_eq!(lines[3], ["Cleo", "2", "6", "1", third, "3", first, "Stuck", first, "3", third]);
    assert!(!is_on_disk(&mut teacher, "Bartholomew"));

    // The year's end.
    let end = code(&mut teacher, "year-code");
    for tablet in &mut tablets {
        tablet.taps = 0;
        scan(tablet, &end);
        assert_eq!((tablet.taps, tablet.page_id(), tablet.has("scan-lesson")), (1, "home", false));
        assert!(
            !is_on_disk(tablet, "Cleo") && tablet.stored().players().iter().all(|it| it.0 == 0)
        );
    }
    teacher.tap("erase confirm");
    teacher.go_home();
    assert!(
        !is_on_disk(&mut teacher, "Cleo")
            && !String::from_utf8_lossy(&teacher.save_backup()).contains("Cleo")
    );
}
