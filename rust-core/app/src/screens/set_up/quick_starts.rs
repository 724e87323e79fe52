//! The games that one tap on the seating page starts.

use pawgram_art::{Art, Drawing, palette};
use pawgram_saves::Seating;
use pawgram_words::{Message, msg};

use super::boards::TableBoard;
use super::company::Company;
use super::seating_action::Action;
use crate::play::{Door, QuickStart, can_lie_flat};
use crate::ui::{Control, Entry, Form, Image, Rect, ViewContext};

/// `last` is how the last game was seated.
pub(super) fn add_quick_starts(
    company: &Company,
    last: Option<&Seating>,
    quick_starts: &[QuickStart],
    boards: &[TableBoard],
    form: &mut Form<Action>,
) {
    let again = last.map(|last| QuickStart {
        id: "same-again",
        art: Art::ChoiceSameAgain,
        name: msg::same_again(),
        seating: last.clone(),
        is_for_one: false,
    });
    let tile = |start: QuickStart| {
        // For a child who cannot read that it starts a game.
        let picture = Image::Square(start.art).with_badge(Art::ButtonRun);
        Some(start_control(start, company, boards)?.picture(picture))
    };
    let starts = again.into_iter().chain(quick_starts.iter().cloned());
    let tiles: Vec<_> = starts.filter_map(tile).collect();
    if !tiles.is_empty() {
        form.heading("quick-start", msg::quick_start());
        form.tiles("quick-starts", None, 68.0, tiles);
    }
}

/// Before a first game. As a large tile, it would vie with the footer's.
pub(super) fn add_start_for_one(
    quick_starts: &[QuickStart],
    company: &Company,
    boards: &[TableBoard],
    form: &mut Form<Action>,
) {
    let Some(start) = quick_starts.iter().find(|it| it.is_for_one) else { return };
    let Some(name) = name_with_minutes(start, company, boards) else { return };
    let row = Entry::new(start.id, msg::playing_alone()).detail(name);
    let row = row.picture(Image::Square(start.art).with_badge(Art::ButtonRun));
    form.half(|form| form.entry(row.on_tap(Action::Start(start.seating.clone()))));
}

/// It does what the footer's main button does.
pub(super) fn add_invitation(company: &Company, form: &mut Form<Action>, cx: &ViewContext) {
    let Door { name, art, .. } = company.game.door();
    let picture = match company.has_computer() {
        true => {
            let mut pair = Drawing::new(2.0, 1.2);
            for (left, chair) in [0.0, 1.0].into_iter().zip(&company.seating.chairs) {
                company.sitter(chair, cx).face.add_to(&mut pair, Rect::new(left, 0.1, 1.0, 1.0));
            }
            pair.into()
        }
        false => Image::Wide(art),
    };
    let tile = Control::new("invite", name, Action::AskIfAlone).picture(picture).captioned();
    form.big_tiles("invitation", 280.0, vec![tile]);
}

/// One who cannot read takes what the hand points at, and is most likely alone.
pub(super) fn ask_if_alone(quick_starts: Vec<QuickStart>, form: &mut Form<Action>) {
    let choice = |QuickStart { id, name, seating, is_for_one, .. }| {
        let (picture, name) = match is_for_one {
            true => (as_button(Art::ChoicePerson, Some(Art::BadgePointer)), name),
            false => (as_button(Art::ChoicePlayers, None), msg::playing_together()),
        };
        Control::new(id, name, Action::Start(seating)).picture(picture).captioned()
    };
    form.dialog(
        Art::BoardCheese,
        msg::alone_or_together(),
        quick_starts.into_iter().map(choice).collect(),
    );
}

/// On a disc, or a child takes it for a part of the question.
fn as_button(art: Art, badge: Option<Art>) -> Image {
    let (mut drawing, whole) = (Drawing::new(1.0, 1.0), Rect::new(0.05, 0.0, 0.9, 0.9));
    drawing.fill_rimmed_pill(palette::GOLD, (palette::INK, 0.027), whole);
    drawing.add(art, whole.scaled(0.72));
    badge.into_iter().for_each(|badge| drawing.add(badge, Rect::new(0.5, 0.5, 0.5, 0.5)));
    drawing.into()
}

/// The footer of a game that nobody here has played, while no board has been chosen. A child who cannot read
/// presses whatever looks like Run, so that starts the `gentlest` game, or first asks whether she is alone.
pub(super) fn first_game_choices(
    company: &Company,
    gentlest: &QuickStart,
    (seems_alone, is_asked): (bool, bool),
    boards: &[TableBoard],
    cx: &ViewContext,
) -> Option<[Control<Action>; 2]> {
    let seating = Some(company.seating.clone()).filter(|it| it.board.is_none())?;
    // With the minutes too, a phone would have no room for them side by side.
    let button = |id, art, name: Message, seating| {
        let minutes = minutes_of(&seating, company, boards)?;
        let start = QuickStart { id, art, name: name.clone(), seating, ..*gentlest };
        let caption = match can_lie_flat(cx) {
            true => msg::game_and_minutes().game(name).minutes(minutes),
            false => name,
        };
        Some(start_control(start, company, boards)?.caption(caption))
    };
    // The question has a hand of its own.
    let run = Image::Square(Art::ButtonRun);
    let main = match seems_alone {
        true => Control::new("play", gentlest.name.clone(), Action::AskIfAlone)
            .picture(if is_asked { run } else { run.with_badge(Art::BadgePointer) })
            .captioned(),
        false => {
            button(gentlest.id, Art::ButtonRun, gentlest.name.clone(), gentlest.seating.clone())?
        }
    };
    Some([button("start", Art::ButtonNewGame, msg::whole_game(), seating)?, main])
}

fn start_control(
    start: QuickStart,
    company: &Company,
    boards: &[TableBoard],
) -> Option<Control<Action>> {
    let label = name_with_minutes(&start, company, boards)?;
    Some(Control::new(start.id, label, Action::Start(start.seating)).picture(start.art).captioned())
}

fn name_with_minutes(
    start: &QuickStart,
    company: &Company,
    boards: &[TableBoard],
) -> Option<Message> {
    let minutes = minutes_of(&start.seating, company, boards)?;
    Some(msg::with_minutes().game(start.name.clone()).minutes(minutes))
}

fn minutes_of(seating: &Seating, company: &Company, boards: &[TableBoard]) -> Option<usize> {
    let board = boards.iter().find(|board| board.stored_id() == seating.board).or(boards.first())?;
    let minutes = company.game.minutes(&board.level, seating);
    // It is a guess, and should look like one.
    Some(((minutes + 2) / 5 * 5).max(5))
}
