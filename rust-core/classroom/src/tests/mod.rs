mod codes;
mod merging;
mod registers;

use pawgram_words::msg;

use crate::*;

const CLASS: ClassId = ClassId(0x1234_5678);

fn names(list: &str) -> Vec<String> {
    list.split(',').map(str::to_owned).collect()
}

/// With this many pupils, and a lesson of twelve levels.
fn class_of(pupils: usize) -> TaughtClass {
    let mut class = TaughtClass::new(CLASS, "Owls", 14);
    class
        .add_pupils(&(0..pupils).map(|number| format!("Pupil {number}")).collect::<Vec<_>>(), 7)
        .unwrap();
    let levels = "thaw,first-bend,zigzag,two-crates,the-moat,spiral,ice-gate,long-way,harbour,steps,the-maze,finale";
    class.begin_lesson(
        Work::new("Spring".into(), "spring-term-2".into(), names(levels)),
        Minute(30_000_000),
    );
    class
}

fn columns(class: &TaughtClass) -> Vec<Column> {
    let work = class.latest_lesson().unwrap().1;
    work.levels
        .iter()
        .map(|id| Column::new(id.clone(), work.pack.clone(), vec![id.clone()], Some(1)))
        .collect()
}

fn start(tablet: &mut JoinedClass, class: &TaughtClass, marks: &Marks) {
    let Some(ClassCode::Lesson(register, lesson)) = class.lesson_code(&columns(class), marks, None)
    else {
        panic!()
    };
    tablet.take_lesson(register, lesson, 0).unwrap();
}

/// In the latest lesson, with the pupils at these places in the register.
fn tablet(class: &TaughtClass, number: u8, pupils: &[usize]) -> JoinedClass {
    let mut tablet = JoinedClass::new(class.register().clone());
    tablet.set_number(number);
    start(&mut tablet, class, &Marks::default());
    tablet.seat(pupils.iter().map(|&place| class.register().pupils[place].id).collect());
    tablet
}

fn won(stars: u8) -> Mark {
    Mark::new(stars, 1, 0, false, Some("FF".into()))
}

fn stuck(cards: &str) -> Mark {
    Mark::new(0, 3, 0, true, Some(cards.into()))
}

#[test]
fn a_minute_is_dated_where_the_class_is() {
    let date = |seconds, offset| Minute::at(seconds, offset).date();
    assert_eq!(
        [date(86_400, -1), date(86_399, 1), date(0, -600)],
        ["1970-01-01", "1970-01-02", "1970-01-01"]
    );
    assert_eq!(Minute::at(u64::MAX, 600), Minute(u32::MAX));
}
