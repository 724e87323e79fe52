//! What the gate remembers between visits: the PIN, and how long it stays shut.

use pawgram_art::Art;
use pawgram_saves::{Gate, Key};
use pawgram_words::{Message, msg};

use super::context::Context;
use super::route::Route;
use crate::ui::Entry;

/// Longer than a long weekend, so that a grown-up sees the warning first.
pub(crate) const DAYS_TO_LIFT_PIN: u64 = 4;
const DAY_SECONDS: u64 = 24 * 60 * 60;
const FIRST_WAIT_SECONDS: u64 = 5;
const LONGEST_WAIT_SECONDS: u64 = 15 * 60;

/// A PIN that was said to be forgotten long enough ago is gone from it.
pub(crate) fn load(cx: &Context) -> Gate {
    let mut gate = cx.store().load(&Key::gate()).unwrap_or_default();
    gate.pin.take_if(|_| gate.forgotten_at.is_some_and(|at| seconds_to_lift(at, cx) == 0));
    gate
}

pub(crate) fn change(cx: &Context, change: impl FnOnce(&mut Gate)) {
    let mut gate = load(cx);
    change(&mut gate);
    if cx.store().load(&Key::gate()).unwrap_or_default() != gate {
        cx.store().save(&Key::gate(), &gate);
    }
}

/// One slip is free. Each after it doubles the wait.
pub(crate) fn note_wrong_answer(cx: &Context) {
    change(cx, |gate| {
        gate.wrong_answers = gate.wrong_answers.saturating_add(1);
        gate.shut_until = cx.now().saturating_add(wait_after(gate.wrong_answers));
    });
}

/// Never more than was earned, whatever has happened to the clock.
pub(crate) fn seconds_shut(gate: &Gate, cx: &Context) -> u64 {
    gate.shut_until.saturating_sub(cx.now()).min(wait_after(gate.wrong_answers))
}

/// For the home page and the gate, while a PIN is on its way out.
pub(crate) fn warning(cx: &Context) -> Option<Message> {
    let gate = load(cx);
    let days = seconds_to_lift(gate.forgotten_at?, cx).div_ceil(DAY_SECONDS);
    Some(if gate.pin.is_some() { msg::pin_going(days as usize) } else { msg::pin_gone() })
}

/// For a teacher who is setting up, unless she has a PIN. Its page leads `back`.
pub(crate) fn pin_offer(back: Route, cx: &Context) -> Option<Route> {
    load(cx).pin.is_none().then(|| Route::SetPin { back: Box::new(back) })
}

pub(crate) fn pin_row<A>(open: A) -> Entry<A> {
    let row = Entry::new("pin", msg::choose_a_pin()).detail(msg::choose_a_pin_about());
    row.picture(Art::ChoiceGate).on_tap(open)
}

fn seconds_to_lift(forgotten_at: u64, cx: &Context) -> u64 {
    forgotten_at.saturating_add(DAYS_TO_LIFT_PIN * DAY_SECONDS).saturating_sub(cx.now())
}

fn wait_after(wrong_answers: u32) -> u64 {
    wrong_answers
        .checked_sub(2)
        .map_or(0, |doublings| (FIRST_WAIT_SECONDS << doublings.min(16)).min(LONGEST_WAIT_SECONDS))
}
