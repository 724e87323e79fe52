//! The seating page's questions. Each is a row that shows its answer, and opens a page of all its answers.

use pawgram_art::{Art, Drawing};
use pawgram_saves::{Chair, Seating};
use pawgram_words::{Argument, Message, msg};

use super::company::Company;
use super::seating_action::{Action, Topic};
use super::starts::flat_sides;
use crate::play::ChairChoice;
use crate::state::Sitter;
use crate::ui::{Control, Entry, Form, Image, Rect, View, ViewContext};

pub(super) struct Question {
    topic: Topic,
    pub(super) id: String,
    pub(super) title: Message,
    /// Whom it is about.
    sitter: Option<Sitter>,
    answers: Vec<PossibleAnswer>,
    /// To be read before choosing.
    advice: Option<Message>,
}

struct PossibleAnswer {
    id: String,
    name: Argument,
    explanation: Option<Message>,
    picture: Image,
    action: Action,
    is_chosen: bool,
}

impl Question {
    /// `None` if this table leaves nothing to ask.
    pub(super) fn about(topic: Topic, company: &Company, cx: &ViewContext) -> Option<Question> {
        let chairs = &company.seating.chairs;
        let seat_of = |animal| chairs.iter().position(|chair| chair.animal == animal);
        let (id, title, sitter, answers) = match topic {
            Topic::Way(animal) => {
                let chair = chairs[seat_of(animal)?];
                let sitter = company.sitter(&chair, cx);
                let title = msg::how_she_plays(sitter.name.clone());
                (format!("chair-{}", animal + 1), title, Some(sitter), ways(chair, company))
            }
            Topic::Side(animal) => {
                let (seat, taken) = (seat_of(animal)?, flat_sides(&company.seating, cx)?);
                let sitter = company.sitter(&chairs[seat], cx);
                let id = format!("side-{}", animal + 1);
                let answers = sides(&id, taken[seat], &taken, &company.seating);
                (id, msg::where_she_sits(sitter.name.clone()), Some(sitter), answers)
            }
            Topic::Youngest if chairs.len() < 2 => return None,
            Topic::Youngest => {
                ("youngest".to_owned(), msg::who_is_youngest(), None, youngest(company, cx))
            }
            Topic::WhoMoves => {
                ("who-moves".to_owned(), msg::who_moves(), None, movers(&company.seating))
            }
        };
        let has_slower_company =
            |animal| chairs.iter().any(|it| it.animal != animal && !it.mode.is_whole_program());
        let may_finish_alone = company.game.has_fresh_boards()
            && matches!(topic, Topic::Way(animal) if has_slower_company(animal));
        let advice = may_finish_alone.then(|| msg::to_play_longer(msg::mode_three_cards()));
        Some(Self { topic, id, title, sitter, answers, advice })
    }

    pub(super) fn add_row(&self, form: &mut Form<Action>) {
        let Some(chosen) = self.answers.iter().find(|answer| answer.is_chosen) else { return };
        let picture = match (self.topic, &self.sitter, chosen.picture.clone()) {
            (Topic::Way(_), Some(sitter), Image::Square(way)) => {
                Image::from(sitter.face.drawing()).with_badge(way)
            }
            (Topic::Youngest, _, face) => face.with_badge(Art::ChoiceYoungest),
            (_, _, picture) => picture,
        };
        let row =
            Entry::new(&self.id, self.title.clone()).detail(chosen.name.clone()).picture(picture);
        form.half(|form| form.entry(row.on_tap(Action::Open(self.topic))));
    }

    pub(super) fn page(self, backdrop: Art, cx: &ViewContext) -> View<Action> {
        // With her name in it, the question is too long for a title.
        let title =
            self.sitter.as_ref().map_or(self.title.clone().into(), |sitter| sitter.name.clone());
        let mut form = Form::new("answers", title, backdrop, cx);
        form.back(Action::Dismiss);
        if cx.has_large_text() {
            form.widen();
        }
        if let Some(sitter) = &self.sitter {
            form.emblem(sitter.face.drawing());
            form.heading("question", self.title.clone());
        }
        if let Some(advice) = &self.advice {
            form.paragraph("advice", advice.clone());
        }
        form.choice("answers", self.controls());
        form.finish()
    }

    /// Programs written for the released page, which had some answers on it as tiles, look for them there.
    pub(super) fn add_released_tiles(self, form: &mut Form<Action>) {
        if matches!(self.topic, Topic::Way(_) | Topic::Youngest) {
            form.tiles(&self.id.clone(), None, 48.0, self.controls());
        }
    }

    fn controls(self) -> Vec<Control<Action>> {
        let control = |PossibleAnswer { id, name, explanation, picture, action, is_chosen }| {
            let control = Control::new(id, name, action).picture(picture).selected(is_chosen);
            Option::into_iter(explanation).fold(control, Control::caption)
        };
        self.answers.into_iter().map(control).collect()
    }
}

fn ways(chair: Chair, company: &Company) -> Vec<PossibleAnswer> {
    let answer = |ChairChoice { id, art, name, changed }| PossibleAnswer {
        id: format!("chair-{}-{id}", chair.animal + 1),
        name: Message::into(name),
        explanation: changed.computer.is_none().then(|| company.game.explain(changed)),
        picture: Art::into(art),
        action: Action::Chair(changed),
        is_chosen: changed == chair,
    };
    company.game.ways_to_play(chair).into_iter().map(answer).collect()
}

/// Taking another's side swaps the two.
fn sides(question: &str, own: u8, taken: &[u8], seating: &Seating) -> Vec<PossibleAnswer> {
    let answer = |(side, name): (u8, Message)| {
        let mut changed = seating.clone();
        for (other, &theirs) in changed.chairs.iter_mut().zip(taken) {
            other.side = Some(if theirs == own {
                side
            } else if theirs == side {
                own
            } else {
                theirs
            });
        }
        let mut picture = Drawing::new(1.0, 1.0);
        picture.add_turned(Art::ChoiceSide, Rect::new(0.0, 0.0, 1.0, 1.0), 90.0 * f32::from(side));
        PossibleAnswer {
            id: format!("{question}-{side}"),
            name: name.into(),
            explanation: None,
            picture: picture.into(),
            action: Action::Table(changed),
            is_chosen: side == own,
        }
    };
    let names = [msg::side_bottom(), msg::side_left(), msg::side_top(), msg::side_right()];
    (0..).zip(names).map(answer).collect()
}

fn youngest(company: &Company, cx: &ViewContext) -> Vec<PossibleAnswer> {
    let seating = &company.seating;
    let answer = |chair: &Chair| {
        let sitter = company.sitter(chair, cx);
        PossibleAnswer {
            id: format!("youngest-{}", chair.animal + 1),
            name: msg::goes_first(sitter.name).into(),
            explanation: None,
            picture: sitter.face.drawing().into(),
            action: Action::Table(Seating {
                youngest: chair.animal,
                is_youngest_named: true,
                ..seating.clone()
            }),
            is_chosen: seating.youngest == chair.animal,
        }
    };
    seating.chairs.iter().map(answer).collect()
}

fn movers(seating: &Seating) -> Vec<PossibleAnswer> {
    let answer = |id: &str, art: Art, name: Message, explanation, move_yourself| PossibleAnswer {
        id: id.to_owned(),
        name: name.into(),
        explanation,
        picture: art.into(),
        action: Action::Table(Seating { move_yourself, ..seating.clone() }),
        is_chosen: seating.move_yourself == move_yourself,
    };
    let how = Some(msg::how_to_move_yourself());
    vec![
        answer("app-moves", Art::ChoiceAppMoves, msg::app_moves(), None, false),
        answer("move-yourself", Art::ChoiceMoveYourself, msg::move_yourself(), how, true),
    ]
}
