//! The marks on the cards where a run went wrong.

use pawgram_classroom::{FirstSlip, turn_at_fault};
use pawgram_rules::Seat;
use pawgram_rules::turtles::{Card, Event, Phase, PlayedTurn, Program, Trace};
use pawgram_saves::{Key, WrongCard, WrongCards};
use pawgram_solver::{Place, first_wrong_card, hint_at_slip};

use super::beats::STEPS_LOOKED_AT;
use super::turns::TurtlePlay;
use crate::play::{Mark, PlaySource, Row, Spot};
use crate::state::{Context, Job, checksum};
use crate::ui::ViewContext;

const TURNS_WITH_BURSTS: usize = 24;

pub(super) struct Mistakes {
    /// The seat, its cards, and where the solver thinks that they go wrong.
    search: Option<Job<(Seat, Program, Option<Spot>)>>,
    stored: WrongCards,
}

pub(super) fn spot_from(place: Place) -> Spot {
    Spot { row: if place.in_function { Row::Function } else { Row::Main }, index: place.index }
}

/// Marks the card at `spot`, or else the next slot, and turns to its page.
pub(super) fn mark(seat: Seat, spot: Spot, play: &mut TurtlePlay, cx: &ViewContext) {
    let id = play.table.rows(seat).id_at(spot);
    play.table.editors[seat].mark = Some(id.map_or(Mark::NextSlot, Mark::Card));
    play.table.bring_into_view(seat, spot, cx);
}

/// Gives each bump among the last played cards a burst, so that the bug is seen to take it back.
pub(super) fn mark_bumps(play: &mut TurtlePlay) {
    for seat in play.table.seats().filter(|&seat| !play.game.modes()[seat].is_whole_program()) {
        let (mut played, mut bumps) = (play.table.rows(seat).played_before(Row::Main), Vec::new());
        let turns = play.game.history().latest_first().take(TURNS_WITH_BURSTS);
        for turn in turns.filter(|turn| turn.seat == seat) {
            let (earlier, cards) =
                played.split_at(played.len().saturating_sub(turn.program.main.len()));
            let steps = turn.steps().filter(|step| matches!(step.event, Event::Bumped(_)));
            bumps.extend(steps.filter_map(|step| Some(cards.get(step.source.main)?.id)));
            played = earlier;
        }
        play.table.editors[seat].bumps = bumps;
    }
}

/// In a replay whose cards are still the pupil's.
pub(super) fn pupils_slip<'a>(play: &TurtlePlay, source: &'a PlaySource) -> Option<&'a FirstSlip> {
    source.pupils_slip(|cell| cell.attempt.program == Some(play.draft(0)))
}

/// For a frog whose row is empty.
pub(super) fn mark_idle_frog(seat: Seat, play: &mut TurtlePlay) {
    let frog = play.table.rows(seat).row(Row::Main).iter().find(|laid| laid.card == Card::Frog);
    play.table.editors[seat].mark = frog.map(|laid| Mark::Card(laid.id));
}

/// Its closing end.
pub(super) fn first_empty_bracket(seat: Seat, play: &TurtlePlay) -> Option<Spot> {
    [Row::Main, Row::Function].into_iter().find_map(|row| {
        let cards = play.table.rows(seat).cards(row);
        let index =
            cards.windows(2).position(|pair| pair[0].opens_bracket() && pair[1] == Card::End)?;
        Some(Spot { row, index: index + 1 })
    })
}

fn after_last_card(seat: Seat, play: &TurtlePlay) -> Spot {
    Spot { row: Row::Main, index: play.table.rows(seat).row(Row::Main).len() }
}

impl Mistakes {
    /// Puts back the marks that these same cards had when they were last in view.
    pub(super) fn recall(play: &mut TurtlePlay, cx: &Context) -> Self {
        let board = checksum(play.game.level());
        let stored = cx.store().load(&Key::wrong_cards()).filter(|stored| stored.board == board);
        let stored = stored.unwrap_or(WrongCards { board, marks: Vec::new() });
        for &WrongCard { seat, ref rows, in_function, index } in &stored.marks {
            if play.table.seats().contains(&seat) && play.draft(seat) == *rows {
                mark(seat, spot_from(Place { in_function, index }), play, cx);
            }
        }
        Self { search: None, stored }
    }

    pub(super) fn store(&mut self, play: &TurtlePlay, cx: &Context) {
        let wrong_card = |seat: Seat| {
            let Spot { row, index } = match play.table.editors[seat].mark? {
                Mark::Card(id) => play.table.rows(seat).spot_of(id)?,
                Mark::NextSlot => after_last_card(seat, play),
            };
            Some(WrongCard {
                seat,
                rows: play.draft(seat),
                in_function: row == Row::Function,
                index,
            })
        };
        let marks: Vec<WrongCard> = play.table.seats().filter_map(wrong_card).collect();
        if marks != self.stored.marks {
            self.stored.marks = marks;
            cx.store().save(&Key::wrong_cards(), &self.stored);
        }
    }

    /// A bump is marked at once; the solver may then find an earlier card to blame. In a mending level,
    /// finding it is the task.
    pub(super) fn mark_failed_run(&mut self, play: &mut TurtlePlay, cx: &mut Context) {
        let is_marked = |turn: &&PlayedTurn| {
            turn.program == play.draft(turn.seat) && play.game.level().task().is_none()
        };
        let Some(turn) = play.failed_turn().filter(is_marked) else {
            return;
        };
        let (seat, steps) = (turn.seat, play.run_in_view(turn).0.take(STEPS_LOOKED_AT).collect());
        let mishap = Trace { seat, steps, arrived: false }
            .first_mishap(play.position().turtles()[seat].jewel);
        if let Some(source) = mishap.filter(|_| play.table.editors[seat].mark.is_none()) {
            mark(seat, Spot { row: Row::Main, index: source.main }, play, cx);
        }
        self.look_for_slip(seat, play, cx);
    }

    /// In the seat's cards as they lie.
    pub(super) fn look_for_slip(&mut self, seat: Seat, play: &TurtlePlay, cx: &mut Context) {
        let (game, laid) = (play.game.clone(), play.draft(seat));
        self.search = Some(cx.jobs.solve(move |budget| {
            let place = match game.level().has_brackets() {
                // Its hints rebuild the row from the start, which does not say what went wrong.
                true => turn_at_fault(game.level(), &laid, budget)
                    .map(|index| Place { in_function: false, index })
                    .or_else(|| first_wrong_card(&game, seat, &laid, budget)),
                false => hint_at_slip(&game, seat, &laid, budget)
                    .map_or_else(
                        || first_wrong_card(&game, seat, &laid, budget),
                        |hint| hint.place(),
                    )
                    .filter(|place| place.card_in(&laid).is_some()),
            };
            (seat, laid, place.map(spot_from))
        }));
    }

    pub(super) fn stop_searching_unless_failed(&mut self, play: &TurtlePlay) {
        self.search.take_if(|_| !matches!(play.game.phase(), Phase::Failed(_)));
    }

    pub(super) fn collect(&mut self, play: &mut TurtlePlay, cx: &ViewContext) {
        if let Some((seat, laid, spot)) = Job::collect(&mut self.search)
            && laid == play.draft(seat)
            && (spot.is_some() || play.table.editors[seat].mark.is_none())
        {
            mark(seat, spot.unwrap_or(after_last_card(seat, play)), play, cx);
        }
    }
}
