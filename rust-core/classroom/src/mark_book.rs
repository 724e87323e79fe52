use pawgram_packs::results::Dialect;
use pawgram_words::{Words, msg};

use crate::{Column, Marks, Minute, Pupil, Standing};

/// A CSV with a row for each pupil: her totals, and then her stars and a date for each level.
/// The date is that of the lesson in which she solved it, or else last tried it.
pub fn mark_book(
    pupils: &[Pupil],
    columns: &[Column],
    marks: &Marks,
    dialect: Dialect,
    words: &Words,
) -> Vec<u8> {
    let totals = [
        msg::book_pupil(),
        msg::book_solved(),
        msg::report_stars(),
        msg::report_stuck(),
        msg::book_last_lesson(),
    ];
    let of_levels = columns.iter().flat_map(|it| {
        [
            words.say(&msg::book_stars(it.title.as_str())),
            words.say(&msg::book_date(it.title.as_str())),
        ]
    });
    let headings: Vec<String> = totals.iter().map(|it| words.say(it)).chain(of_levels).collect();
    let cells = |standing: &Option<Standing>| match standing {
        Some(it) if it.mark.is_stuck => [words.say(&msg::mark_stuck()), it.last_tried.date()],
        Some(it) if it.mark.stars == 0 => [words.say(&msg::mark_trying()), it.last_tried.date()],
        Some(it) => [it.mark.stars.to_string(), it.solved.unwrap_or(it.last_tried).date()],
        None => Default::default(),
    };
    let row = |pupil: &Pupil| {
        let standings: Vec<_> =
            columns.iter().map(|column| marks.standing(pupil.id, column)).collect();
        let tried = || standings.iter().flatten();
        let totals = [
            pupil.name.clone(),
            tried().filter(|it| it.mark.stars > 0).count().to_string(),
            tried().map(|it| usize::from(it.mark.stars)).sum::<usize>().to_string(),
            tried().filter(|it| it.mark.is_stuck).count().to_string(),
            tried().map(|it| it.last_tried).max().map(Minute::date).unwrap_or_default(),
        ];
        totals.into_iter().chain(standings.iter().flat_map(cells)).collect()
    };
    dialect.write([headings].into_iter().chain(pupils.iter().map(row)))
}
