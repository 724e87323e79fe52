//! The grown-ups' gate: a multiplication that a young child cannot do, or a PIN.

use pawgram_art::{Art, Drawing, palette};
use pawgram_saves::Pin;
use pawgram_words::{Message, msg};

use crate::boundary::Keyboard;
use crate::play::can_lie_flat;
use crate::state::in_lesson::faces_and_names;
use crate::state::{Context, Controller, Route, TeachingRoute, gate, teacher};
use crate::ui::{Control, Entry, Form, Image, Rect, View, ViewContext, add_number, digits_in};

/// In a lower window, a number pad leaves room for little more than the title bar and the field.
const ROOMY_HEIGHT: f32 = 480.0;

pub(crate) struct GatePage {
    beyond: Route,
    back: Route,
    pin: Option<Pin>,
    warning: Option<Message>,
    factors: (usize, usize),
    answer: String,
    /// Each wrong answer brings a new question, so that guessing gets nowhere.
    wrong_answers: u32,
    seconds_shut: u64,
    is_asking_to_lift: bool,
    /// A teacher comes here often.
    is_for_teacher: bool,
    wants_pin: bool,
    /// What the children at the tablet have to show, if one has pressed "Show my teacher". She must
    /// not take the question to be for her.
    hand_in: Option<(Image, Option<Message>)>,
}

#[derive(Clone)]
pub(crate) enum Action {
    Answer,
    FlipPin,
    AskToLift,
    Lift,
    Back,
}

fn question(cx: &mut Context) -> (usize, usize) {
    let mut between = |low: u64, high: u64| (low + cx.random() % (high - low + 1)) as usize;
    (between(2, 8) * 10 + between(3, 9), between(6, 9))
}

fn pupils_and_stars(cx: &Context) -> (Image, Option<Message>) {
    let Some((class, lesson)) =
        cx.joined.running().filter(|(class, _)| !class.present().is_empty())
    else {
        return (Art::ButtonShowStars.into(), None);
    };
    let (faces, names) = faces_and_names(class);
    let mut places = 0..lesson.work.levels.len();
    let stars = places.clone().map(|place| usize::from(class.stars(place))).sum();
    let words = (stars > 0).then(|| msg::pupils_and_stars().names(names).stars(stars));
    match places.any(|place| class.is_stuck(place)) {
        true => (
            Image::from(faces).with_badge(Art::BadgeHelpMe),
            Some(below(words, msg::help_please())),
        ),
        false if stars == 0 => (Image::from(faces).with_badge(Art::ButtonShowStars), words),
        false => (beside_stars(faces, stars).into(), words),
    }
}

fn below(first: Option<Message>, second: Message) -> Message {
    first.into_iter().fold(second, |second, first| msg::and_below().first(first).second(second))
}

/// Something for a child to show, on a page that is otherwise her teacher's.
fn beside_stars(mut faces: Drawing, stars: usize) -> Drawing {
    let pill = Rect::new(faces.width + 0.05, 0.22, 1.1, 0.56);
    faces.width += 1.15;
    faces.fill_rimmed_pill(palette::CREAM, (palette::INK, 0.012), pill);
    faces.add(Art::BadgeStar, Rect::square(pill.at(0.28, 0.48), 0.44));
    add_number(stars, Rect::square(pill.at(0.68, 0.62), 0.75), &mut faces);
    faces
}

impl GatePage {
    pub(crate) fn new(beyond: Route, back: Route, cx: &mut Context) -> Self {
        let page = Self::asking(beyond, back, cx);
        if page.hand_in.is_some() {
            cx.call_out(msg::gate_show_teacher());
        }
        page
    }

    fn asking(beyond: Route, back: Route, cx: &mut Context) -> Self {
        let stored = gate::load(cx);
        let is_for_hand_in = matches!(beyond, Route::Teaching(TeachingRoute::Table(_)));
        Self {
            beyond,
            back,
            pin: stored.pin,
            warning: gate::warning(cx),
            factors: question(cx),
            answer: String::new(),
            wrong_answers: 0,
            seconds_shut: gate::seconds_shut(&stored, cx),
            is_asking_to_lift: false,
            is_for_teacher: cx.joined.running().is_some() || teacher::has_class(cx.store()),
            wants_pin: false,
            hand_in: is_for_hand_in.then(|| pupils_and_stars(cx)),
        }
    }

    fn is_right(&self) -> bool {
        digits_in(&self.answer).is_some_and(|digits| match self.pin {
            Some(pin) => pin == Pin::of(&digits),
            None => digits.parse() == Ok(self.factors.0 * self.factors.1),
        })
    }

    fn answer(&mut self, cx: &mut Context) {
        if self.is_right() {
            gate::change(cx, |gate| {
                (gate.wrong_answers, gate.shut_until, gate.forgotten_at) = (0, 0, None)
            });
            let beyond = self.beyond.clone();
            return cx.go(if self.wants_pin {
                Route::SetPin { back: Box::new(beyond) }
            } else {
                beyond
            });
        }
        if !self.answer.trim().is_empty() {
            gate::note_wrong_answer(cx);
        }
        let wrong_answers = self.wrong_answers.saturating_add(1);
        *self = Self {
            wrong_answers,
            wants_pin: self.wants_pin,
            ..Self::asking(self.beyond.clone(), self.back.clone(), cx)
        };
    }
}

impl Controller for GatePage {
    type Action = Action;

    fn view(&self, cx: &ViewContext) -> View<Action> {
        let (question, keyboard, wrong) = match self.pin {
            Some(_) => (msg::gate_pin(), Keyboard::Secret, msg::gate_wrong_pin()),
            None => (
                msg::gate_question().one(self.factors.0).other(self.factors.1),
                Keyboard::Digits,
                msg::gate_wrong(),
            ),
        };
        let is_low = cx.safe_area().height < ROOMY_HEIGHT && self.seconds_shut == 0;
        let title = match is_low {
            true => question.clone(),
            false if self.hand_in.is_some() => msg::show_my_teacher(),
            false => msg::grown_ups(),
        };
        // A child carries this page to her teacher, so it looks like her own.
        let mut form = if self.hand_in.is_some() {
            let mut form = Form::new("gate", title, Art::BackdropMeadow, cx);
            form.back(Action::Back);
            form.narrow();
            form
        } else {
            Form::plain("gate", title, Action::Back, cx)
        };
        if let Some(warning) = &self.warning {
            form.news("warning", warning.clone());
        }
        if self.seconds_shut > 0 {
            form.news(
                "shut",
                msg::gate_shut(format!("{}:{:02}", self.seconds_shut / 60, self.seconds_shut % 60)),
            );
        } else {
            let wrong = (self.wrong_answers > 0).then_some(wrong);
            if let Some((picture, words)) = self.hand_in.clone().filter(|_| !is_low) {
                let height = (cx.safe_area().height * 0.25).min(200.0);
                form.illustration(
                    "stars",
                    picture,
                    height,
                    words.clone().unwrap_or_else(msg::show_my_teacher),
                );
                // As wide as the field, so that the page has few widths.
                let why = match wrong {
                    Some(wrong) => Entry::new("why", wrong).picture(Art::BadgeWarning),
                    None => Entry::new("why", msg::gate_show_teacher()).picture(Art::BadgeGrownUp),
                };
                form.entry(words.into_iter().fold(why, Entry::detail));
            } else {
                form.paragraph("why", wrong.unwrap_or_else(msg::gate_why));
            }
            let question =
                if self.hand_in.is_some() { msg::for_the_teacher(question) } else { question };
            form.heading("question", question);
            let id = format!("answer-{}", self.wrong_answers);
            let label = if self.pin.is_some() { msg::gate_pin_label() } else { msg::gate_answer() };
            form.field(&id, label, &self.answer, keyboard, Some(Action::Answer));
            // She was typing in the one that it replaces.
            form.focus((self.wrong_answers > 0).then_some(id));
            if self.pin.is_none() && self.is_for_teacher && !is_low {
                form.toggle(
                    Control::new("pin", msg::pin_after_sum(), Action::FlipPin),
                    self.wants_pin,
                );
            }
            // On a phone, the number pad would cover it under the field.
            let enter = Control::new("enter", msg::gate_enter(), Action::Answer).primary();
            if can_lie_flat(cx) {
                form.buttons("answering", vec![enter])
            } else {
                form.trailing(enter)
            }
        }

        // Not on a child's page, where it would be the most tempting button.
        if self.pin.is_some() && self.warning.is_none() && self.hand_in.is_none() {
            form.buttons(
                "help",
                vec![Control::new("forgotten", msg::pin_forgotten(), Action::AskToLift)],
            );
        }
        if self.is_asking_to_lift {
            let choices = vec![
                Control::new("confirm", msg::pin_lift(), Action::Lift),
                Control::new("keep", msg::cancel_work(), Action::Back).primary(),
            ];
            form.dialog(
                Art::ChoiceGate,
                msg::pin_lift_question(gate::DAYS_TO_LIFT_PIN as usize),
                choices,
            );
        }
        form.finish()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Answer => self.answer(cx),
            Action::FlipPin => self.wants_pin ^= true,
            Action::AskToLift => self.is_asking_to_lift = true,
            Action::Lift => {
                gate::change(cx, |gate| gate.forgotten_at = Some(cx.now()));
                (self.warning, self.is_asking_to_lift) = (gate::warning(cx), false);
            }
            Action::Back => self.back(cx),
        }
    }

    fn back(&mut self, cx: &mut Context) {
        if !std::mem::take(&mut self.is_asking_to_lift) {
            cx.go(self.back.clone());
        }
    }

    fn typed(&mut self, _field: &str, text: String, _cx: &mut Context) {
        self.answer = text;
    }

    fn wake_after(&self, _cx: &ViewContext) -> Option<u32> {
        (self.seconds_shut > 0).then_some(1_000)
    }

    fn wake(&mut self, _millis: u32, cx: &mut Context) {
        self.seconds_shut =
            self.seconds_shut.saturating_sub(1).min(gate::seconds_shut(&gate::load(cx), cx));
    }
}
