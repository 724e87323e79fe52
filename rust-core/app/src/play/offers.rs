//! What a win offers besides the next level: a side path, or a dare for somebody else.

use pawgram_art::Art;
use pawgram_packs::AnyLevel;
use pawgram_rules::turtles::{Program, Task};
use pawgram_words::msg;

use super::pieces::side_path_art;
use super::source::PlaySource;
use crate::state::{Context, Dare, Roster, Route, fork_of, is_childrens, open_levels, side_paths};
use crate::ui::{Choice, ViewContext};

const DARE: &str = "dare";

/// `program` is what a turtle has won `board` with.
pub(crate) fn offers(
    source: &PlaySource,
    board: AnyLevel,
    score: usize,
    program: Option<Program>,
    cx: &Context,
) -> Vec<Choice<Route>> {
    if cx.profile.is_pupil {
        return Vec::new();
    }
    let side_path = source.listed().and_then(|(card, index)| {
        let paths = side_paths(card, &open_levels(card, cx), cx);
        let path = paths.into_iter().find(|path| path.after == index && path.stars == 0)?;
        let name = if path.task == Task::Mend { msg::task_mend() } else { msg::task_predict() };
        Some(Choice::new(
            "side-path",
            side_path_art(path.task),
            msg::side_path(name),
            Route::Level(path.id),
        ))
    });
    let trade = source.rival().map(|_| {
        Choice::new("trade", Art::ButtonTrade, msg::your_turn_to_build(), Route::NewBoard)
    });
    let dare = dare(source, Dare { board, score, program, id: None })
        .map(|route| Choice::new(DARE, Art::ButtonChallenge, msg::dare(), route));
    [side_path, trade.or(dare)].into_iter().flatten().collect()
}

/// For a board of her own, or a whole program in which she could plant a bug.
fn dare(source: &PlaySource, dare: Dare) -> Option<Route> {
    let (id, back) = match source {
        PlaySource::Trial { back, .. } => match &**back {
            Route::BoardEditor { edited, .. } if !edited.is_behind_gate => {
                (Some(edited.id.clone()), back.clone())
            }
            _ => return None,
        },
        PlaySource::Level { id, .. } if is_childrens(&id.pack) => {
            (Some(id.clone()), Box::new(source.parent()))
        }
        _ => (None, Box::new(source.parent())),
    };
    let is_whole_program = match &dare.board {
        AnyLevel::Turtles(level) => level.mode().is_whole_program() && level.task().is_none(),
        _ => false,
    };
    (id.is_some() || is_whole_program)
        .then(|| Route::Dare { dare: Box::new(Dare { id, ..dare }), back })
}

/// The offer that she has most likely come for, or has never met. It is drawn large.
pub(super) fn main_offer(offers: &[Choice<Route>], cx: &ViewContext) -> Option<&'static str> {
    let is_main = |offer: &&Choice<Route>| match &offer.action {
        Route::NewBoard => true,
        Route::Dare { dare, .. } => dare.id.is_some(),
        Route::Level(id) => {
            fork_of(id).is_some()
                && id
                    .level
                    .as_str()
                    .rsplit('-')
                    .next()
                    .is_some_and(|idea| !cx.profile.met.contains(idea))
        }
        _ => false,
    };
    offers.iter().find(is_main).map(|offer| offer.id)
}

/// The main offer, for the hand to show. It does not lead a child who is alone into passing the device on.
pub(crate) fn offer_to_show(offers: &[Choice<Route>], cx: &Context) -> Option<&'static str> {
    let has_company = || Roster::load(cx.store()).present(cx).count() > 1;
    main_offer(offers, cx).filter(|&id| id != DARE || has_company())
}
