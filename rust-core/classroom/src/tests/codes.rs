use pawgram_packs::share::{data_link, linked_data};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::*;

fn one_of_each() -> [ClassCode; 6] {
    let (mut class, mut marks) = (class_of(2), Marks::default());
    let mut tablet = tablet(&class, 5, &[0, 1]);
    tablet.record("thaw", 1, won(3));
    tablet.record("zigzag", 1, stuck("2(FL)"));
    class.take(&tablet.hand_in().unwrap(), &mut marks);
    [
        ClassCode::Join(class.register().clone()),
        class
            .lesson_code(&columns(&class), &marks, Some("https://school.example/spring".into()))
            .unwrap(),
        ClassCode::Pack(CLASS, r#"{"levels":[{"rows":[">*"]}]}"#.into()),
        ClassCode::HandIn(tablet.hand_in().unwrap()),
        ClassCode::EndLesson(CLASS, Minute(30_000_000)),
        ClassCode::EndYear(CLASS),
    ]
}

/// A code that has been printed or mailed must go on reading as it did.
#[test]
fn the_frozen_links_read_as_they_were_written() {
    let frozen: Vec<_> = include_str!("frozen-links.txt")
        .lines()
        .map(|link| ClassCode::find(link).unwrap().unwrap())
        .collect();
    let links: Vec<_> = one_of_each().iter().map(ClassCode::link).collect();
    assert_eq!(frozen, one_of_each(), "\n{}\n", links.join("\n"));
}

#[test]
fn a_pair_that_is_stuck_on_all_twelve_levels_still_fits_one_code_with_no_name_in_it() {
    let (class, mut dice) = (class_of(28), Pcg32::seed_from_u64(1));
    let mut tablet = tablet(&class, 14, &[3, 27]);
    for column in columns(&class) {
        let cards: String =
            (0..20).map(|_| ['F', 'L', 'R', 'Z'][dice.random_range(0..4)]).collect();
        tablet.record(
            &column.ids[0],
            dice.random(),
            Mark::new(0, dice.random_range(3..20), dice.random_range(0..9), true, Some(cards)),
        );
    }
    let code = ClassCode::HandIn(tablet.hand_in().unwrap());
    assert_eq!(code.codes().unwrap().len(), 1);
    assert!(
        !linked_data("class", &code.link())
            .unwrap()
            .unwrap()
            .windows(5)
            .any(|bytes| bytes == b"Pupil")
    );
}

#[test]
fn a_pair_that_got_through_all_twelve_levels_hands_in_what_it_was_stuck_with_in_one_code() {
    let (mut class, mut dice) = (class_of(28), Pcg32::seed_from_u64(1));
    let (mut tablet, mut rows) = (tablet(&class, 14, &[3, 27]), Vec::new());
    for column in columns(&class) {
        let cards: String =
            (0..20).map(|_| ['F', 'L', 'R', 'Z'][dice.random_range(0..4)]).collect();
        let (board, tries) = (dice.random(), dice.random_range(3..20));
        tablet.record(&column.ids[0], board, Mark::new(0, tries, 1, true, Some(cards.clone())));
        tablet.record(
            &column.ids[0],
            board,
            Mark::new(2, tries + 1, 2, false, Some("FFLF".into())),
        );
        rows.push((cards, tries + 1));
    }
    let (hand_in, mut marks) = (tablet.hand_in().unwrap(), Marks::default());
    class.take(&hand_in, &mut marks);
    assert_eq!(ClassCode::HandIn(hand_in).codes().unwrap().len(), 1);
    for (column, (cards, tries)) in columns(&class).iter().zip(rows) {
        let standing = marks.standing(class.register().pupils[3].id, column).unwrap();
        assert_eq!(standing.mark, Mark::new(2, tries, 2, false, Some("FFLF".into())));
        assert_eq!(standing.stuck_with, Some(cards));
    }
}

#[test]
fn a_spoilt_code_is_refused_or_is_safe_to_use() {
    let mut dice = Pcg32::seed_from_u64(2);
    for code in one_of_each() {
        let link = code.link();
        assert_eq!(ClassCode::find(&format!("Today: {link}\r\nThanks")), Some(Ok(code)));
        assert_eq!(ClassCode::find(&link[..link.len() - 9]).unwrap(), Err(msg::link_damaged()));
        for _ in 0..150 {
            let mut data = linked_data("class", &link).unwrap().unwrap();
            let place = dice.random_range(0..data.len());
            data[place] = dice.random();
            match ClassCode::find(&data_link("class", &data)).unwrap() {
                Ok(ClassCode::Lesson(register, lesson)) => {
                    let mut tablet = JoinedClass::new(register.clone());
                    tablet.take_lesson(register.clone(), lesson, 0).unwrap();
                    tablet.seat(register.pupils.iter().map(|it| it.id).collect());
                    assert!((0..13).all(|level| tablet.stars(level) <= 3));
                }
                Ok(ClassCode::HandIn(hand_in)) => class_of(2).take(&hand_in, &mut Marks::default()),
                _ => {}
            }
        }
    }
    assert_eq!(ClassCode::find(&data_link("class", &[6, 0])).unwrap(), Err(msg::link_unknown()));
}
