//! The rules' game and the table that shows it, kept in step as moves are made and taken back.

use pawgram_rules::Seat;
use pawgram_rules::mice::{
    Card, Cause, Event, Fault, Game, Move, Phase, Play, Position, Refusal, SeatChange,
};
use pawgram_saves::{Chair, MouseSave};

use super::beats::{MouseBeat, cues};
use super::company::settle_seats;
use super::table_game::is_for_little_ones;
use crate::play::{HandRules, ProgramEditor, Row, Table, TrayNeeds};
use crate::state::Context;
use crate::ui::{Species, ViewContext};

/// The highest roll, and the jump.
const LONGEST_ROW: usize = 6;

pub(super) struct MousePlay {
    pub(super) game: Game,
    pub(super) table: Table<Card, MouseBeat>,
}

impl MousePlay {
    pub(super) fn new(MouseSave { game, mut draft, mut seating }: MouseSave, cx: &Context) -> Self {
        for seat in seating.chairs.len()..game.level().players().len() {
            let nibble = game.house_rules().nibbles(seat);
            seating.chairs.push(Chair { animal: seat as u8, nibble, ..Chair::default() });
        }
        draft.truncate(LONGEST_ROW);
        let seats = (0..game.level().players().len()).map(|seat| {
            let row = if game.phase().seat() == Some(seat) { &draft[..] } else { &[] };
            let needs = TrayNeeds {
                cells: LONGEST_ROW,
                slots: Some(LONGEST_ROW),
                has_function: false,
                hand: Move::ALL.len(),
                plans_ahead: false,
            };
            (ProgramEditor::new(&[], row, &[]), needs)
        });
        let mut table = Table::new(Species::Mouse, game.level().size(), seating, seats.collect());
        table.seat_players(cx);
        Self { table, game }
    }

    pub(super) fn to_save(&self) -> MouseSave {
        let draft = self.game.phase().seat().map(|seat| self.draft(seat)).unwrap_or_default();
        MouseSave { game: self.game.clone(), draft, seating: self.table.seating.clone() }
    }

    /// Returns what has changed.
    pub(super) fn settle_seats(&mut self) -> Vec<SeatChange> {
        let changes = settle_seats(&mut self.game, &self.table.seating.chairs);
        let waits = |&seat: &Seat| {
            self.game.position().mice()[seat].has_left
                && !self.game.is_race()
                && !self.table.chair(seat).sits_out
        };
        self.table.waits_to_join = self.table.seats().filter(waits).collect();
        changes
    }

    /// The seat whose turn may be started now.
    pub(super) fn next_player(&self) -> Option<Seat> {
        let Phase::Ran(last) = self.game.phase() else { return None };
        self.game.next().filter(|_| self.is_awaited(last))
    }

    /// A person's own roll starts her turn.
    pub(super) fn next_to_roll(&self) -> Option<Seat> {
        self.next_player().filter(|&next| self.is_person(next))
    }

    /// The seat whose move is being shown, or is awaited. At the end, a winner.
    pub(super) fn active_seat(&self) -> Seat {
        let winner = || self.game.winners().first().copied();
        self.table.playback.seat().or(self.game.phase().seat()).or_else(winner).unwrap_or(0)
    }

    pub(super) fn is_person(&self, seat: Seat) -> bool {
        self.table.chair(seat).computer.is_none()
    }

    /// A little one with her hints on, whom the hand helps unasked.
    pub(super) fn is_helped_unasked(&self, seat: Seat) -> bool {
        self.table.chair(seat).nibble && !self.table.chair(seat).no_hints
    }

    /// Whether the game waits for this seat's fingers.
    pub(super) fn is_awaited(&self, seat: Seat) -> bool {
        self.game.phase().seat() == Some(seat)
            && self.is_person(seat)
            && !self.table.playback.is_busy()
    }

    /// Whether the last turn of all has been seen, and could still be taken back.
    pub(super) fn waits_for_crown(&self) -> bool {
        self.game.can_bug() && self.game.next().is_none() && !self.table.playback.is_busy()
    }

    /// Whether the people at the table choose between sharing the win and a race.
    pub(super) fn is_tie_for_people(&self) -> bool {
        matches!(self.game.phase(), Phase::Tie(_))
            && self.game.leaders().into_iter().any(|seat| self.is_person(seat))
    }

    pub(super) fn shown_position(&self) -> &Position {
        self.table.playback.position().unwrap_or(self.game.position())
    }

    pub(super) fn draft(&self, seat: Seat) -> Vec<Card> {
        self.table.rows(seat).cards(Row::Main)
    }

    /// How many of the seat's cards count towards the roll.
    pub(super) fn counted_cards(&self, seat: Seat) -> usize {
        self.draft(seat).iter().filter(|card| card.counts()).count()
    }

    /// How many more the roll asks for.
    pub(super) fn cards_to_go(&self, seat: Seat) -> usize {
        self.roll_to_lay(seat).unwrap_or(0).saturating_sub(self.counted_cards(seat))
    }

    /// The number that she has rolled, while its cards are being laid.
    pub(super) fn roll_to_lay(&self, seat: Seat) -> Option<usize> {
        match self.game.phase() {
            Phase::LayCards { seat: laying, count } if laying == seat => Some(usize::from(count)),
            _ => None,
        }
    }

    /// Whether she may change her row now.
    pub(super) fn is_laying(&self, seat: Seat) -> bool {
        self.roll_to_lay(seat).is_some() && self.is_awaited(seat)
    }

    /// Whether the seat's cards so far end above another mouse.
    pub(super) fn is_over_a_mouse(&self, seat: Seat) -> bool {
        let last =
            self.game.preview(seat, &self.draft(seat)).trace.steps.pop().map(|step| step.event);
        matches!(
            last,
            Some(Event::Stepped { over_mouse: true, .. } | Event::Backed { over_mouse: true, .. })
        )
    }

    /// Little ones meet the jump once a wall stands, and one who nibbles only in front of it.
    fn shows_jump(&self, seat: Seat) -> bool {
        let (position, nibbles) = (self.game.position(), self.table.chair(seat).nibble);
        position.mice()[seat].has_jump
            && match position.walls().is_empty() {
                true => !nibbles && !is_for_little_ones(&self.table.seating),
                false => !nibbles || self.has_use_for_jump(seat),
            }
    }

    /// Whether she has laid it, or her cards stop in front of a wall.
    fn has_use_for_jump(&self, seat: Seat) -> bool {
        let laid = self.draft(seat);
        let is_at_wall = |fault: Fault| matches!(fault.cause, Cause::Wall(_) | Cause::EndsOnMouse);
        laid.iter().any(|card| card.step == Move::Jump)
            || self.fault_with_jump(seat, laid.len()).is_none_or(is_at_wall)
    }

    /// What would be wrong with her cards before this place, and then the jump.
    pub(super) fn fault_with_jump(&self, seat: Seat, index: usize) -> Option<Fault> {
        let mut cards = self.draft(seat);
        cards.truncate(index);
        cards.push(Move::Jump.into());
        self.game.preview(seat, &cards).fault
    }

    pub(super) fn hand_rules(&self, seat: Seat) -> HandRules<Card> {
        let has_jump = self.shows_jump(seat);
        let hand =
            Move::ALL.into_iter().filter(|&step| has_jump || step != Move::Jump).map(Card::from);
        HandRules {
            empty_places: usize::from(!has_jump),
            is_extra_idle: self.game.position().walls().is_empty(),
            hand: hand.collect(),
            slots: Some(self.roll_to_lay(seat).unwrap_or(0)),
            limit: None,
            is_open: self.is_laying(seat),
        }
    }

    /// Drops each warp that the cards before it no longer lead to.
    pub(super) fn drop_stale_warps(&mut self, seat: Seat) {
        for index in 0..self.draft(seat).len() {
            let laid = self.table.rows(seat).row(Row::Main)[index];
            let is_stale =
                |pad| !self.game.warp_choices(seat, &self.draft(seat), index).contains(&pad);
            if laid.card.warp.is_some_and(is_stale) {
                self.table.editors[seat].amend(laid.id, laid.card.step.into());
            }
        }
    }

    /// Commits `seat`'s move, and queues whatever there is to see of it.
    pub(super) fn commit(
        &mut self,
        seat: Seat,
        change: impl FnOnce(&mut Game) -> Result<(), Refusal>,
        cx: &ViewContext,
    ) -> Result<(), Refusal> {
        let (before, turns) = (self.game.position().clone(), self.game.turns().len());
        let (was_to_roll, voice) =
            (self.game.phase() == Phase::Roll(seat), self.table.voice(seat, cx));
        change(&mut self.game)?;
        let new_pad = self.game.position().pads().iter().find(|pad| !before.pads().contains(pad));
        let has_cards =
            self.game.turns().get(turns).is_some_and(|turn| matches!(turn.play, Play::Cards(_)));
        let cues = match (self.game.turns().get(turns), self.game.phase().rolled(), new_pad) {
            (Some(turn), ..) => cues(turn, self.table.rows(seat), voice),
            (_, Some(roll), _) if was_to_roll => vec![MouseBeat::Roll(roll).cue(seat, voice)],
            (.., Some(&at)) => vec![MouseBeat::Pad(at).cue(seat, voice)],
            _ => Vec::new(),
        };
        self.table.editors[seat].let_go();
        self.table.playback.play(before, cues);
        if has_cards {
            self.table.wait_for_mover(seat);
        }
        Ok(())
    }

    /// Plays `seat`'s turn backwards. Returns whether there was one to take back.
    pub(super) fn undo(&mut self, seat: Seat, cx: &ViewContext) -> bool {
        let after = self.game.position().clone();
        let Some(turn) = self.game.bug() else { return false };
        let cues = cues(&turn, self.table.rows(seat), self.table.voice(seat, cx));
        self.table.playback.rewind(after, cues);
        true
    }
}
