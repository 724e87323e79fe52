use pawgram_rules::mice::{self, Move};
use pawgram_rules::turtles::{Card, Program};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::edit::{DragOrigin, Edit, EditOutcome, Objection};
use super::editor::ProgramEditor;
use super::hand_rules::HandRules;
use super::rows::{Row, Spot};
use super::tray_layout::{TrayLayout, TrayPlace, TrayShape};
use crate::ui::{DragStep, Point, SeatFrame};

/// A phone's tray, with two lines of seven cells for the main row.
struct Bench {
    editor: ProgramEditor<Card>,
    rules: HandRules<Card>,
    layout: TrayLayout,
}

fn layout(has_function: bool) -> TrayLayout {
    let frame = SeatFrame::default();
    let mut place = TrayPlace {
        frame,
        width: 352.0,
        height: 0.0,
        shape: TrayShape::Panel,
        scale: 1.0,
        is_in_small_window: false,
        hand: 5,
    };
    place.height = place.height_for(place.lines_high(2 + usize::from(has_function), has_function));
    TrayLayout::new(place, (14, has_function.then_some(1)))
}

fn main(index: usize) -> Spot {
    Spot { row: Row::Main, index }
}

impl Bench {
    fn with(program: &str) -> Self {
        let Program { main, function } = program.parse().unwrap();
        let rules = HandRules {
            empty_places: 0,
            is_extra_idle: false,
            hand: Card::ALL.into(),
            slots: None,
            limit: None,
            is_open: true,
        };
        Self { editor: ProgramEditor::new(&[], &main, &function), rules, layout: layout(true) }
    }

    fn program(&self) -> String {
        let rows = self.editor.rows();
        Program { main: rows.cards(Row::Main), function: rows.cards(Row::Function) }.to_string()
    }

    fn apply(&mut self, edit: Edit<Card>) -> EditOutcome {
        self.editor.apply(edit, &self.rules, &self.layout)
    }

    fn laid(&self, spot: Spot) -> DragOrigin<Card> {
        DragOrigin::Row(self.editor.rows().id_at(spot).unwrap())
    }

    fn centre(&self, spot: Spot) -> Option<Point> {
        Some(self.editor.place_of(spot, &self.rules, &self.layout)?.centre())
    }

    fn drag(&mut self, origin: DragOrigin<Card>, to: Point) -> EditOutcome {
        self.apply(Edit::Drag(origin, DragStep::Start(self.layout.hand.centre())));
        self.apply(Edit::Drag(origin, DragStep::Drop(to)))
    }
}

#[test]
fn a_tapped_card_goes_before_the_selected_one_or_else_to_the_end_of_the_aimed_row() {
    let mut bench = Bench::with("FF");
    bench.apply(Edit::Add(Card::Left));
    bench.apply(Edit::Select(bench.editor.rows().id_at(main(1)).unwrap()));
    bench.apply(Edit::Add(Card::Laser));
    bench.apply(Edit::Aim(Row::Function));
    bench.apply(Edit::Add(Card::Right));
    assert_eq!(bench.program(), "FZFL:R");
}

#[test]
fn the_frog_never_lies_in_its_own_row() {
    let mut bench = Bench::with(":F");
    bench.apply(Edit::Aim(Row::Function));
    bench.apply(Edit::Add(Card::Frog));
    let (frog, own_row) =
        (bench.editor.rows().id_at(main(0)).unwrap(), Spot { row: Row::Function, index: 0 });
    assert_eq!(bench.apply(Edit::Move(frog, own_row)), EditOutcome::Refused(Objection::WrongRow));
    assert_eq!(
        bench.apply(Edit::AddTo(Card::Frog, Row::Function)),
        EditOutcome::Refused(Objection::WrongRow)
    );
    assert_eq!(bench.program(), "C:F");
}

#[test]
fn a_limit_counts_both_rows_but_a_card_may_still_move_between_them() {
    let mut bench = Bench::with("FL:R");
    bench.rules.limit = Some(3);
    assert_eq!(bench.apply(Edit::Add(Card::Forward)), EditOutcome::Refused(Objection::Limit));
    let left = bench.editor.rows().id_at(main(1)).unwrap();
    assert_eq!(
        bench.apply(Edit::Move(left, Spot { row: Row::Function, index: 1 })),
        EditOutcome::Moved(left)
    );
    assert_eq!(bench.program(), "F:RL");
}

#[test]
fn a_roll_has_room_for_its_number_and_one_jump() {
    let mut editor = ProgramEditor::new(&[], &[], &[]);
    let hand = Move::ALL.map(mice::Card::from).into();
    let rules = HandRules {
        empty_places: 0,
        is_extra_idle: false,
        hand,
        slots: Some(2),
        limit: None,
        is_open: true,
    };
    for step in [Move::Jump, Move::Left, Move::Jump, Move::Back, Move::Forward] {
        editor.apply(Edit::Add(step.into()), &rules, &layout(false));
    }
    assert_eq!(
        editor.rows().cards(Row::Main),
        [Move::Jump, Move::Left, Move::Back].map(mice::Card::from)
    );
}

#[test]
fn a_dragged_card_lands_in_the_cell_under_the_finger() {
    let mut bench = Bench::with("FLR");
    bench.drag(DragOrigin::Hand(Card::Laser), bench.centre(main(1)).unwrap());
    assert_eq!(bench.program(), "FZLR");
    assert!(matches!(
        bench.drag(bench.laid(main(0)), bench.centre(main(3)).unwrap()),
        EditOutcome::Moved(_)
    ));
    assert_eq!(bench.program(), "ZLRF");
}

#[test]
fn a_drop_within_ten_millimetres_snaps_and_a_further_one_removes_a_laid_card() {
    let mut bench = Bench::with("FL");
    let top = bench.layout.grid(Row::Main).unwrap().area.at(1.0, 0.0);
    bench.drag(DragOrigin::Hand(Card::Right), top - Point::new(0.0, 62.0));
    assert_eq!(bench.program(), "FLR");
    assert_eq!(
        bench.drag(DragOrigin::Hand(Card::Right), top - Point::new(0.0, 64.0)),
        EditOutcome::Refused(Objection::Astray)
    );
    assert_eq!(bench.drag(bench.laid(main(0)), top - Point::new(0.0, 64.0)), EditOutcome::Removed);
    assert_eq!(bench.drag(bench.laid(main(0)), bench.layout.bin.centre()), EditOutcome::Removed);
    assert_eq!(bench.program(), "R");
}

#[test]
fn a_drag_that_is_cancelled_or_overtaken_by_a_run_changes_nothing() {
    let mut bench = Bench::with("FL");
    let (origin, far) = (bench.laid(main(0)), Point::new(0.0, -500.0));
    bench.apply(Edit::Drag(origin, DragStep::Start(far)));
    assert!(bench.editor.is_dragging());
    bench.apply(Edit::Drag(origin, DragStep::Cancel));
    assert!(!bench.editor.is_dragging());

    bench.apply(Edit::Drag(origin, DragStep::Start(far)));
    bench.rules.is_open = false;
    assert_eq!(bench.apply(Edit::Drag(origin, DragStep::Drop(far))), EditOutcome::Nothing);
    assert!(bench.program() == "FL" && !bench.editor.is_dragging());
}

#[test]
fn the_bug_takes_back_the_card_laid_last_wherever_it_lies() {
    let mut bench = Bench::with("FF");
    bench.apply(Edit::AddTo(Card::Left, Row::Function));
    bench.drag(DragOrigin::Hand(Card::Laser), bench.centre(main(0)).unwrap());
    bench.editor.take_back();
    assert_eq!(bench.program(), "FF:L");
    bench.editor.take_back();
    assert_eq!(bench.program(), "FF");
}

#[test]
fn any_edits_are_undone_one_by_one_in_reverse() {
    for seed in 0..50 {
        let (random, mut bench) = (&mut Pcg32::seed_from_u64(seed), Bench::with("FLC:RZ"));
        let mut programs = vec![bench.program()];
        for _ in 0..30 {
            let (card, row) =
                (*Card::ALL.choose(random).unwrap(), *Row::BOTH.choose(random).unwrap());
            let spot = Spot { row, index: random.random_range(0..4) };
            let id = bench.editor.rows().id_at(main(random.random_range(0..4)));
            let edits =
                id.map(|id| [Edit::Remove(id), Edit::Move(id, spot), Edit::Replace(id, card)]);
            let edits: Vec<_> =
                edits.into_iter().flatten().chain([Edit::AddTo(card, row)]).collect();
            if bench.apply(*edits.choose(random).unwrap()).alters_rows() {
                programs.push(bench.program());
            }
        }
        for program in programs.iter().rev().skip(1) {
            bench.apply(Edit::Undo);
            assert_eq!(&bench.program(), program, "seed {seed}");
        }
    }
}

#[test]
fn played_cards_leave_the_row_and_can_be_recalled() {
    let mut bench = Bench::with("FLR");
    bench.editor.retire(2);
    assert!(bench.editor.rows().is_empty());
    bench.editor.push(Card::Laser);
    bench.editor.recall(2);
    assert_eq!(bench.program(), "FL");
}

#[test]
fn a_long_row_turns_to_the_card_just_laid_and_the_slot_after_it() {
    let mut bench = Bench::with(&"F".repeat(30));
    bench.apply(Edit::Page(Row::Main, 0));
    assert!(bench.centre(main(0)).is_some() && bench.centre(main(30)).is_none());
    let EditOutcome::Laid(id) = bench.apply(Edit::Add(Card::Left)) else { panic!("not laid") };
    bench.editor.bring_into_view(id, &bench.layout);
    assert!(bench.centre(main(30)).is_some() && bench.centre(main(31)).is_some());
    assert!(bench.centre(main(0)).is_none());
}
