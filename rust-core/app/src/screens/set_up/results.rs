//! The last screen of a game round the table.

use pawgram_art::{Art, Drawing, palette};
use pawgram_saves::Seating;
use pawgram_words::{Message, msg};

use super::game_starter::GameStarter;
use super::next_step::NextStep;
use crate::play::{SeatStanding, Standings, TableGame, and_then};
use crate::state::{Context, Controller, Route, Sitter, names_of};
use crate::ui::{Control, Entry, Form, Rect, View, ViewContext};

/// In cheeses. More than that lie side by side.
const TALLEST_PILE: usize = 5;

pub(crate) struct ResultsPage {
    game: &'static dyn TableGame,
    standings: Standings,
    sitters: Vec<Sitter>,
    starter: Option<GameStarter>,
}

#[derive(Clone)]
pub(crate) enum Action {
    PlayAgain,
    StepUp(NextStep),
    Go(Route),
}

impl ResultsPage {
    pub(crate) fn new(game: &'static dyn TableGame, cx: &Context) -> Option<Self> {
        let mut standings = game.standings(cx.store())?;
        // Where everybody wins, nobody is listed last for having been slow.
        let is_contest = !standings.winners.is_empty();
        let rank = |place| if is_contest { place } else { 1 };
        standings.seats.sort_by_cached_key(|seat| seat.place.map_or(usize::MAX, rank));
        let sitters = Sitter::all_in(&standings.seating.chairs, game.species(), cx);
        Some(Self { game, standings, sitters, starter: None })
    }
}

/// Each mouse stands on the cheese that she took. A winner has the crown, and the flag if she raced for it.
fn add_podium(
    standings: &Standings,
    sitters: &[Sitter],
    verdict: Message,
    form: &mut Form<Action>,
    cx: &ViewContext,
) {
    let Standings { winners, was_race, seats, .. } = standings;

    let most = seats.iter().filter_map(|it| it.cheese).max().unwrap_or(0);
    let across = most.div_ceil(TALLEST_PILE).max(1);
    let side = (1.0 / across as f32).min(0.6);
    let pile_height = |cheese: usize| cheese.div_ceil(across) as f32 * side * 0.72;
    let floor = 1.55 + pile_height(most);
    let mut podium = Drawing::new(seats.len() as f32 * 1.3, floor + 0.06);
    podium.fill(palette::WOOD, Rect::new(0.0, floor, podium.width, 0.06));
    for (place, &SeatStanding { seat, cheese, .. }) in seats.iter().enumerate() {
        let place = if cx.words.is_right_to_left() { seats.len() - 1 - place } else { place };
        let (middle, cheese) = (place as f32 * 1.3 + 0.65, cheese.unwrap_or(0));
        // The backdrop's biscuits and berries would look like prizes.
        let top = floor - pile_height(cheese) - 1.55;
        podium.fill_pill(palette::CREAM, Rect::new(middle - 0.62, top, 1.24, floor - top));
        for index in 0..cheese {
            let in_line = across.min(cheese - index / across * across);
            let left = middle + ((index % across) as f32 - in_line as f32 / 2.0) * side;
            let top = floor - pile_height(index + 1) - side * 0.14;
            podium.add(Art::BoardCheese, Rect::new(left, top, side, side));
        }
        // The animal that played, as on the board. Her own face may be of the other kind.
        let mouse = Rect::new(middle - 0.5, floor - pile_height(cheese) - 0.96, 1.0, 1.0);
        match winners.contains(&seat) {
            true => sitters[seat].piece.add_crowned_to(&mut podium, mouse),
            false => sitters[seat].piece.wearing(None).add_to(&mut podium, mouse),
        }
        if winners.contains(&seat) && *was_race {
            podium.add(Art::ButtonRace, Rect::square(mouse.at(0.9, 0.74), 0.5));
        }
    }

    // Beside the places, it may be as high as the page leaves it.
    let room = cx.safe_area().height - (150.0 + 15.0 * cx.window.font_scale) * cx.scale();
    let height = podium.height
        * if form.has_halves() { (room / podium.height).clamp(40.0, 130.0) } else { 76.0 };
    form.illustration("podium", podium, height, verdict);
}

/// Where everybody wins, each is shown with a crown and her jewel.
fn add_jewel_finders(seats: &[SeatStanding], sitters: &[Sitter], form: &mut Form<Action>) {
    let has_jewel =
        |standing: &&SeatStanding| standing.place.is_some() && standing.cheese.is_none();
    let finders: Vec<&Sitter> =
        seats.iter().filter(has_jewel).map(|it| &sitters[it.seat]).collect();
    let Some(names) = names_of(finders.iter().copied()) else { return };
    let mut line = Drawing::new(finders.len() as f32 * 1.1, 1.36);
    for (index, sitter) in finders.iter().enumerate() {
        let place = Rect::new(index as f32 * 1.1, 0.36, 1.0, 1.0);
        sitter.face.add_crowned_to(&mut line, place);
        line.add(sitter.piece.animal.jewel(), Rect::square(place.at(0.84, 0.78), 0.44));
    }
    form.illustration("finders", line, 130.0, names.clone());
    form.heading("verdict", msg::well_done_all(names));
}

/// A turtle's line shows her program. A mouse's is one row.
fn add_seat(standing: &SeatStanding, sitters: &[Sitter], form: &mut Form<Action>) {
    let SeatStanding { seat, place, cheese, detail, rows } = standing;
    let (id, Sitter { name, face, .. }) = (format!("seat-{}", seat + 1), sitters[*seat].clone());
    let row = |title| Entry::new(&id, title).detail(detail.clone()).picture(face.drawing());
    match (*place, *cheese) {
        (Some(place), Some(cheese)) => {
            let score = msg::cheese_of().animal(name).cheese(cheese);
            form.entry(row(msg::place_and_name().name(score).place(place)));
        }
        (Some(_), None) => form.heading(&id, msg::owners_thing().name(name).thing(detail.clone())),
        (None, _) => form.entry(row(msg::is_sitting_out(name))),
    }
    rows.iter().for_each(|row| form.players_row(face, row));
}

fn add_next_step(step: NextStep, seating: &Seating, sitters: &[Sitter], form: &mut Form<Action>) {
    let (art, name, rule) = step.describe();
    let movers: Vec<_> = seating
        .chairs
        .iter()
        .zip(sitters)
        .filter(|(chair, _)| step.moves_up(chair))
        .map(|(_, sitter)| sitter)
        .collect();
    let name = match names_of(movers.iter().copied()).filter(|_| movers.len() < sitters.len()) {
        Some(names) => msg::owners_thing().name(names).thing(name),
        None => name,
    };
    form.entry(
        Entry::new("next-step", and_then(msg::next_step(), name))
            .detail(rule)
            .picture(art)
            .on_tap(Action::StepUp(step)),
    );
}

impl Controller for ResultsPage {
    type Action = Action;

    fn view(&self, cx: &ViewContext) -> View<Action> {
        let Standings { title, seating, seats, .. } = &self.standings;
        let mut form = Form::new("results", title.clone(), self.game.backdrop(), cx);
        form.home(Action::Go(Route::Home));
        let here = Box::new(Route::TableResults(self.game.id()));
        form.trailing(
            Control::new("shelf", msg::family_shelf(), Action::Go(Route::Shelf { back: here }))
                .picture(Art::ButtonShelf),
        );
        if self.starter.as_ref().is_some_and(GameStarter::is_making_board) {
            form.progress("making", msg::making_board(), None);
        } else {
            form.widen_for_halves_of(290.0);
            let winners = &self.standings.winners;
            let verdict = names_of(winners.iter().filter_map(|&seat| self.sitters.get(seat)))
                .map(|names| msg::winners().count(winners.len()).names(names));
            match verdict.clone() {
                Some(verdict) => {
                    form.half(|form| add_podium(&self.standings, &self.sitters, verdict, form, cx))
                }
                None => add_jewel_finders(seats, &self.sitters, &mut form),
            }
            let step =
                NextStep::after(seating, &cx.device).filter(|_| self.game.has_fresh_boards());
            // Under one column of programs, it would be out of sight.
            let (above, below) = if form.has_halves() { (None, step) } else { (step, None) };
            above
                .into_iter()
                .for_each(|step| add_next_step(step, seating, &self.sitters, &mut form));
            let add = |seat, form: &mut Form<Action>| add_seat(seat, &self.sitters, form);
            match verdict {
                // Beside the podium. Under it, the verdict would look like the name of the middle mouse.
                Some(verdict) => form.half(|form| {
                    form.heading("verdict", verdict);
                    seats.iter().for_each(|seat| add(seat, form));
                }),
                None => seats.iter().for_each(|seat| form.half(|form| add(seat, form))),
            }
            below
                .into_iter()
                .for_each(|step| add_next_step(step, seating, &self.sitters, &mut form));
        }
        let reseat = Action::Go(Route::Seating { game: self.game.id(), board: None });
        form.footer(
            Control::new("new-game", msg::change_players(), reseat)
                .picture(Art::ButtonPlayers)
                .captioned(),
        );
        form.footer(
            Control::new("again", msg::play_again(), Action::PlayAgain)
                .picture(Art::ButtonRun)
                .captioned(),
        );
        form.finish()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::PlayAgain => {
                self.starter = Some(GameStarter::new(self.game, self.standings.seating.clone(), cx))
            }
            Action::StepUp(step) => {
                let mut seating = self.standings.seating.clone();
                step.take(&mut seating, cx);
                self.starter = Some(GameStarter::new(self.game, seating, cx));
            }
            Action::Go(route) => cx.go(route),
        }
    }

    fn back(&mut self, cx: &mut Context) {
        cx.go(Route::Home);
    }

    fn collect(&mut self, cx: &mut Context) {
        self.starter.take_if(|starter| !starter.collect(cx));
    }
}
