//! What a grown-up is told about a stuck child's cards, while they mend them together.

use pawgram_classroom::{FirstSlip, slip_in_cards};
use pawgram_words::{Message, msg};

use super::advice::WayBack;
use super::coach::and_then;
use super::game::Game;
use super::program_editor::{PlayingCard, Row, TrayButton};
use super::source::PlaySource;
use super::teaching_hand::Pointing;
use crate::state::{Context, Job, cards_in_letters};

#[derive(Default)]
pub(super) struct Adviser {
    search: Option<Job<Option<FirstSlip>>>,
    slip: Option<FirstSlip>,
    /// Her played cards as far as the one at fault, until she turns to other help.
    astray: Option<Vec<String>>,
    /// The place of a card that she has changed, while the search checks it.
    changed: Option<usize>,
}

/// How she stands, to compare before and after a move.
#[derive(Clone, Copy)]
pub(super) struct Trouble {
    has_slip: bool,
    bumps: u32,
    played: usize,
}

impl Adviser {
    /// In the cards that she last ran.
    pub(super) fn look_for_slip(&mut self, game: &impl Game, cx: &mut Context) {
        self.search = game.source().and_then(|source| search(source, cx));
        (self.slip, self.changed) = (None, None);
    }

    pub(super) fn collect(&mut self, game: &mut impl Game, cx: &mut Context) {
        let Some(slip) = Job::collect(&mut self.search) else { return };
        self.slip = slip;
        let is_past = |index| self.card_at_fault().is_none_or(|next| next > index);
        match self.changed.map(is_past) {
            Some(true) => game.table_mut().coach.say_over_playback(msg::praise_bug_found(), cx),
            Some(false) => self.advise(game, cx),
            None if is_advising(game) => self.advise(game, cx),
            None => {}
        }
        self.changed = None;
    }

    pub(super) fn advise(&mut self, game: &mut impl Game, cx: &mut Context) {
        self.astray = self.cards_to_fault(game);
        self.tell(game, cx);
        self.show(game, cx);
    }

    /// `None` until the search has ended.
    pub(super) fn advice(&self, game: &impl Game) -> Option<Message> {
        let Some(slip) = &self.slip else { return self.search.is_none().then(msg::how_to_help) };
        let way_back = way_back(game);
        // She has gone back to that card, or a hint has taken her there.
        if slip.index.is_some_and(|index| way_back.cards().is_some_and(|cards| index >= cards)) {
            return Some(slip.remedy.clone());
        }
        let finding = match (way_back, slip.index) {
            // What to try comes next, when the animal stands as it did then.
            (WayBack::Bug(_), Some(index)) => {
                let back =
                    if index == 0 { msg::bug_back_to_start() } else { msg::bug_back_to_card() };
                return Some(and_then(slip.words.clone(), back));
            }
            (WayBack::Ghost(_), Some(index @ 1..)) => {
                and_then(slip.words.clone(), msg::ghost_before_card(index + 1))
            }
            _ => slip.words.clone(),
        };
        Some(msg::and_below().first(finding).second(slip.remedy.clone()))
    }

    /// One press of the bug goes all the way back to the card at fault. Returns whether it has.
    pub(super) fn take_back(&self, game: &mut impl Game, cx: &mut Context) -> bool {
        let Some(index) = self.played_at_fault(game).filter(|_| is_advising(game)) else {
            return false;
        };
        game.take_back_to(index, cx);
        self.tell(game, cx);
        true
    }

    pub(super) fn is_following(&self) -> bool {
        self.astray.is_some()
    }

    pub(super) fn give_way(&mut self) {
        (self.astray, self.changed) = (None, None);
    }

    pub(super) fn trouble(&self, game: &impl Game) -> Trouble {
        Trouble {
            has_slip: self.is_following() && self.astray == self.cards_to_fault(game),
            bumps: game.source().and_then(PlaySource::result).map_or(0, |it| it.failed_runs),
            played: game.table().rows(0).played_before(Row::Main).len(),
        }
    }

    /// After a move. The advice lasts as long as the slip does, a bump of another kind brings new
    /// advice, and another card in its place is checked.
    pub(super) fn follow(&mut self, before: Trouble, game: &mut impl Game, cx: &mut Context) {
        if !self.is_following()
            || is_advising(game)
            || !game.source().is_some_and(PlaySource::is_stuck)
        {
            return;
        }
        let now = self.trouble(game);
        if now.has_slip && before.has_slip {
            self.show(game, cx);
        } else if now.has_slip {
            self.advise(game, cx);
        } else if now.bumps > before.bumps {
            self.look_for_slip(game, cx);
            self.advise(game, cx);
        } else if let Some(index) =
            self.played_at_fault(game).filter(|_| now.played > before.played)
        {
            self.look_for_slip(game, cx);
            self.changed = Some(index);
        }
    }

    fn tell(&self, game: &impl Game, cx: &mut Context) {
        self.advice(game).into_iter().for_each(|advice| cx.tell(advice));
    }

    fn show(&self, game: &mut impl Game, cx: &Context) {
        let has_no_card = self.search.is_none() && self.card_at_fault().is_none();
        let button = match self.played_at_fault(game) {
            Some(_) => Some(TrayButton::Bug),
            // With no card to mend, they need somewhere else to begin.
            None => (has_no_card && !game.table().chair(0).no_hints).then_some(TrayButton::Hint),
        };
        let table = game.table_mut();
        table.show_advice(self.card_at_fault(), cx);
        table.coach.drop_remark();
        if let Some(button) = button {
            table.point(Some(Pointing::Tap(0, button)), cx);
        }
    }

    fn card_at_fault(&self) -> Option<usize> {
        self.slip.as_ref()?.index
    }

    fn played_at_fault(&self, game: &impl Game) -> Option<usize> {
        let played = game.table().rows(0).played_before(Row::Main);
        self.card_at_fault().filter(|&index| index < played.len())
    }

    fn cards_to_fault(&self, game: &impl Game) -> Option<Vec<String>> {
        let played = game.table().rows(0).played_before(Row::Main).get(..=self.card_at_fault()?)?;
        Some(played.iter().map(|laid| laid.card.slug().to_string()).collect())
    }
}

pub(super) fn is_advising(game: &impl Game) -> bool {
    game.table().advice.is_some()
}

fn way_back(game: &impl Game) -> WayBack {
    WayBack::among(game.table().rows(0), game.table().chair(0))
}

fn search(source: &PlaySource, cx: &mut Context) -> Option<Job<Option<FirstSlip>>> {
    let (card, index) = source.listed()?;
    let letters = cards_in_letters(card.result(index)?, card.world.solo(index))?;
    let board = card.world.levels[index].board.clone();
    Some(cx.jobs.solve(move |budget| slip_in_cards(&board, &letters, budget)))
}
