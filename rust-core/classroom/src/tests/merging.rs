use pawgram_solver::Budget;
use pawgram_words::Words;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::*;

#[test]
fn hand_ins_merge_the_same_in_any_order_and_when_repeated() {
    for seed in 0..60 {
        let (mut dice, mut class, mut hand_ins) =
            (Pcg32::seed_from_u64(seed), class_of(5), Vec::new());
        let mut tablets = [1, 2, 3].map(|number| tablet(&class, number, &[0]));
        for _ in 0..30 {
            if dice.random_ratio(1, 8) {
                let work = class.latest_lesson().unwrap().1.clone();
                class.begin_lesson(work, Minute(0));
            }
            let tablet = &mut tablets[dice.random_range(0..3)];
            start(tablet, &class, &Marks::default());
            tablet
                .seat([(); 2].map(|()| class.register().pupils[dice.random_range(0..5)].id).into());
            let (stars, cards) = (
                dice.random_range(0..6_u8).saturating_sub(2),
                "FLR"[dice.random_range(0..3)..].to_owned(),
            );
            let mark = Mark::new(
                stars,
                dice.random_range(1..6),
                dice.random_range(0..3),
                dice.random(),
                dice.random::<bool>().then_some(cards),
            );
            tablet.record(
                ["thaw", "zigzag"][dice.random_range(0..2)],
                dice.random_range(1..3),
                mark,
            );
            hand_ins.push(tablet.hand_in().unwrap());
        }
        let merged = |hand_ins: &[HandIn]| {
            let (mut class, mut marks) = (class.clone(), Marks::default());
            hand_ins.iter().for_each(|hand_in| class.take(hand_in, &mut marks));
            (class, marks)
        };
        let in_order = merged(&hand_ins);
        assert_ne!(in_order.1, Marks::default());
        hand_ins.extend_from_within(5..15);
        hand_ins.shuffle(&mut dice);
        assert_eq!(merged(&hand_ins), in_order, "seed {seed}");

        // Two devices that each took half, and then one restores the other's backup.
        let (one, other) = (merged(&hand_ins[..20]), merged(&hand_ins[20..]));
        assert_eq!(Marks::from_texts(&[one.1.to_text(), other.1.to_text()]), Some(in_order.1));
        assert_eq!(
            TaughtClass::from_texts(&[one.0.to_text(), other.0.to_text()]),
            Some(in_order.0)
        );
    }
}

#[test]
fn solved_anywhere_is_solved_and_another_version_is_marked() {
    let (mut class, mut marks) = (class_of(2), Marks::default());
    let (mut one, mut other) = (tablet(&class, 1, &[0, 1]), tablet(&class, 2, &[0]));
    one.record("thaw", 1, stuck("L"));
    other.record("thaw", 9, won(2));
    [one, other].iter().for_each(|tablet| class.take(&tablet.hand_in().unwrap(), &mut marks));
    let standing = |place: usize| {
        marks.standing(class.register().pupils[place].id, &columns(&class)[0]).unwrap()
    };
    let facts =
        |it: Standing| (it.mark.stars, it.mark.is_stuck, it.mark.tries, it.is_of_other_version);
    assert_eq!([0, 1].map(standing).map(facts), [(2, false, 4, true), (0, true, 3, false)]);
}

#[test]
fn a_tablet_hands_in_again_whatever_the_teacher_has_given_no_receipt_for() {
    let (mut class, mut marks) = (class_of(3), Marks::default());
    let mut tablets = [0, 1, 2].map(|place| tablet(&class, place as u8 + 1, &[place]));
    tablets.iter_mut().for_each(|tablet| tablet.record("thaw", 1, won(3)));
    tablets[..2].iter().for_each(|tablet| class.take(&tablet.hand_in().unwrap(), &mut marks));
    tablets[1].record("zigzag", 1, won(1));
    let work = class.latest_lesson().unwrap().1.clone();
    class.begin_lesson(work, Minute(0));
    tablets.iter_mut().for_each(|tablet| start(tablet, &class, &marks));
    assert_eq!(tablets.map(|tablet| tablet.hand_in().unwrap().sittings.len()), [0, 1, 1]);
}

#[test]
fn a_tablet_knows_who_has_had_a_turn_in_this_lesson() {
    let mut class = class_of(2);
    let pupils = [0, 1].map(|place| class.register().pupils[place].id);
    let mut tablet = tablet(&class, 1, &[0]);
    tablet.record("thaw", 1, won(3));
    tablet.seat([pupils[1]].into());
    assert_eq!(pupils.map(|it| tablet.has_played(it)), [true, false]);
    class.begin_lesson(class.latest_lesson().unwrap().1.clone(), Minute(0));
    start(&mut tablet, &class, &Marks::default());
    assert!(!tablet.has_played(pupils[0]));
}

#[test]
fn a_pupil_has_finished_once_every_level_is_solved_even_in_an_earlier_lesson() {
    let mut class = class_of(1);
    let (pupil, work) = (class.register().pupils[0].id, class.latest_lesson().unwrap().1.clone());
    let mut tablet = tablet(&class, 1, &[0]);
    for level in &work.levels {
        assert!(!tablet.has_finished(pupil));
        tablet.record(level, 1, won(1));
    }
    class.begin_lesson(work, Minute(0));
    start(&mut tablet, &class, &Marks::default());
    assert!(tablet.has_finished(pupil));
}

#[test]
fn an_erased_pupil_comes_back_neither_in_a_hand_in_nor_from_an_earlier_copy() {
    let (mut class, mut marks) = (class_of(2), Marks::default());
    let (before, mut late) = (class.to_text(), tablet(&class, 1, &[0, 1]));
    late.record("thaw", 1, won(3));
    let [gone, partner] = [0, 1].map(|place| class.register().pupils[place].id);
    class.erase(gone);
    class.take(&late.hand_in().unwrap(), &mut marks);
    assert_eq!(
        [gone, partner].map(|pupil| marks.standing(pupil, &columns(&class)[0]).is_some()),
        [false, true]
    );
    assert!(
        !TaughtClass::from_texts(&[before, class.to_text()]).unwrap().to_text().contains("Pupil 0")
    );
}

#[test]
fn the_advice_names_the_commonest_slip() {
    let said = |rows: &str, programs: &[&str]| {
        let pack =
            pawgram_packs::read(format!(r#"{{"levels": [{{"rows": [{rows}]}}]}}"#).as_bytes())
                .unwrap();
        let standing = |cards: &&str| Standing {
            was_stuck: false,
            stuck_with: None,
            partners: Default::default(),
            mark: stuck(cards),
            is_of_other_version: false,
            solved: None,
            last_tried: Minute(0),
        };
        let standings: Vec<_> = programs.iter().map(standing).collect();
        let advice = advice(
            3,
            Some(&pack.levels[0].as_ref().unwrap().board),
            &standings,
            &Budget::millis(60_000),
        );
        advice.map(|(_, words)| Words::for_terminal().say(&words)).unwrap_or_default()
    };
    let bend = r##"">.", "#*""##;
    assert_eq!(
        said(bend, &["FLF", "FLF", "FR"]),
        "3 are stuck on level 3; 2 of them turn the wrong way at card 2."
    );
    assert_eq!(
        said(r##"">.", "#.", "#*""##, &["RFFF"]),
        "1 is stuck on level 3; 1 turns too early at card 1."
    );
    assert_eq!(
        said(r#""...", "*.^""#, &["FFFF"]),
        "1 is stuck on level 3; 1 misses a turn at card 1."
    );
    let fork = r##""..*", "#.#", "#^#""##;
    assert_eq!(said(fork, &["FFLFFFF"]), "1 is stuck on level 3; 1 turns the wrong way at card 3.");
    let walled_fork = r####"".###.", "#..*#", ".#.#.", ".#^#.""####;
    for cards in ["FFLF", "FFLFF", "FFLFFFFF"] {
        assert_eq!(
            said(walled_fork, &[cards]),
            "1 is stuck on level 3; 1 turns the wrong way at card 3.",
            "{cards}"
        );
    }
    let two_ways = r#####"".....*", "..##..", ".####.", ">.....""#####;
    assert_eq!(
        said(two_ways, &["FFFFFRFFFFFF"]),
        "1 is stuck on level 3; 1 turns the wrong way at card 6."
    );
    assert_eq!(
        said(two_ways, &["FFFFRFFFFFF"]),
        "1 is stuck on level 3; 1 turns too early at card 5."
    );
    assert_eq!(said(fork, &["FFLLL"]), "1 is stuck on level 3; 1 stops too early.");
    assert_eq!(said(bend, &["FR"]), "1 is stuck on level 3; 1 stops too early.");
    assert_eq!(said(r#"">I*""#, &["FF"]), "1 is stuck on level 3; 1 forgets the laser at card 1.");
    assert_eq!(
        (said(bend, &["?"]), said(bend, &[])),
        ("1 is stuck on level 3.".to_owned(), String::new())
    );
}
