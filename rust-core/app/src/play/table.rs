//! What every game is played at: chairs with their cards, the playback, the coach and its hand.

use pawgram_rules::{Direction, Seat, Size, Square};
use pawgram_saves::{Chair, Seating};
use pawgram_sound::Noise;
use pawgram_words::{Argument, Message, msg};

use super::advice::{Advice, WayBack};
use super::board::{BoardView, direction_name, square_name};
use super::coach::{Coach, and_then};
use super::life::Life;
use super::mover::{Chore, Mover};
use super::party::{Party, PartyKind};
use super::playback::{Beat, Playback, Started, pace};
use super::program_editor::{
    CardId, Edit, EditOutcome, HandRules, Landing, Mark, Objection, PlayingCard, ProgramEditor,
    Row, Rows, Spot, TrayButton, describe_edit,
};
use super::slide::Slide;
use super::table_layout::{TableLayout, TrayNeeds, can_lie_flat};
use super::teaching_hand::{Pointing, TeachingHand};
use crate::state::{Context, Sitter, remember_chair};
use crate::ui::{Animal, Scene, Species, ViewContext};

pub(crate) struct Table<C, B: Beat> {
    pub(crate) seating: Seating,
    pub(crate) editors: Vec<ProgramEditor<C>>,
    pub(crate) playback: Playback<B>,
    pub(crate) coach: Coach,
    pub(crate) sitters: Vec<Sitter>,
    /// The seats that would play, if only their squares were free.
    pub(crate) waits_to_join: Vec<Seat>,
    pub(super) mover: Mover,
    pub(super) life: Life,
    species: Species,
    /// Of the board in view.
    pub(crate) size: Size,
    /// Whether there is a strip beside the board, for choosing among several or for a rival.
    pub(crate) has_strip: bool,
    /// Whether a teacher is looking at a pupil's cards.
    pub(crate) is_replay: bool,
    /// Until the cards are changed or run.
    pub(super) advice: Option<Advice>,
    /// The room for advice then stays, so that the board does not jump about.
    has_been_advised: bool,
    needs: Vec<TrayNeeds>,
    /// Whose turn it is, or is about to be.
    focus: Seat,
    slide: Option<Slide>,
    party: Option<Party>,
    hand: TeachingHand<C>,
}

impl<C: PlayingCard, B: Beat> Table<C, B> {
    /// A stored `seating` may not match the game; missing chairs are filled in.
    pub(crate) fn new(
        species: Species,
        size: Size,
        mut seating: Seating,
        seats: Vec<(ProgramEditor<C>, TrayNeeds)>,
    ) -> Self {
        let (editors, needs): (Vec<_>, Vec<_>) = seats.into_iter().unzip();
        let spare = (seating.chairs.len()..)
            .map(|animal| Chair { animal: animal as u8, ..Chair::default() });
        seating.chairs = seating.chairs.iter().copied().chain(spare).take(editors.len()).collect();
        let (playback, hand) = (Playback::new(), TeachingHand::new());
        let (coach, life) = (Coach::default(), Life::default());
        let sitters = seating.chairs.iter().map(|chair| Sitter::guest(species, chair)).collect();
        Self {
            seating,
            editors,
            playback,
            coach,
            sitters,
            waits_to_join: Vec::new(),
            mover: Mover::default(),
            focus: 0,
            slide: None,
            life,
            species,
            size,
            has_strip: false,
            is_replay: false,
            advice: None,
            has_been_advised: false,
            needs,
            party: None,
            hand,
        }
    }

    pub(crate) fn seats(&self) -> std::ops::Range<Seat> {
        0..self.editors.len()
    }

    pub(crate) fn chair(&self, seat: Seat) -> Chair {
        self.seating.chairs[seat]
    }

    pub(crate) fn animal(&self, seat: Seat) -> Animal {
        self.sitters[seat].piece.animal
    }

    pub(crate) fn name(&self, seat: Seat) -> Argument {
        self.sitters[seat].name.clone()
    }

    /// Finds the saved players whom the chairs name.
    pub(crate) fn seat_players(&mut self, cx: &Context) {
        self.sitters = Sitter::all_in(&self.seating.chairs, self.species, cx);
    }

    /// Why the seat has no animal on the board, if that is not the game's doing.
    pub(crate) fn absence(&self, seat: Seat) -> Option<Message> {
        match self.chair(seat).sits_out {
            true => Some(msg::is_sitting_out(self.name(seat))),
            false => {
                self.waits_to_join.contains(&seat).then(|| msg::is_waiting_to_join(self.name(seat)))
            }
        }
    }

    /// Says so, if somebody has to wait before she can join.
    pub(crate) fn explain_waiting(&mut self, cx: &mut Context) {
        if let Some(words) = self.waits_to_join.first().and_then(|&seat| self.absence(seat)) {
            self.coach.say(words, cx);
        }
    }

    pub(crate) fn remember_chair(&self, seat: Seat, cx: &mut Context) {
        remember_chair(self.chair(seat), self.species, cx);
    }

    pub(crate) fn focus(&self) -> Seat {
        self.focus
    }

    /// On a flat tablet her tray opens, and the board slides out of its way.
    pub(super) fn turn_to(&mut self, seat: Seat, cx: &ViewContext) {
        if seat != self.focus {
            let before = self.layout(cx).board.centre();
            (self.focus, self.slide) = (seat, None);
            let has_moved = self.layout(cx).board.centre() != before;
            self.slide = (has_moved && !cx.reduced_motion()).then_some(Slide::starting_at(before));
        }
    }

    pub(crate) fn rows(&self, seat: Seat) -> &Rows<C> {
        self.editors[seat].rows()
    }

    pub(crate) fn voice(&self, seat: Seat, cx: &ViewContext) -> u8 {
        match self.seats().len() {
            1 => cx.voice(),
            _ => self.chair(seat).voice.unwrap_or(self.chair(seat).animal),
        }
    }

    pub(crate) fn lies_flat(&self, cx: &ViewContext) -> bool {
        self.seating.lay_flat && self.seats().len() > 1 && can_lie_flat(cx)
    }

    pub(crate) fn layout(&self, cx: &ViewContext) -> TableLayout {
        let lengths = |editor: &ProgramEditor<C>| {
            [Row::Main, Row::Function].map(|row| editor.rows().length(row))
        };
        let flat = self.lies_flat(cx).then_some((&self.seating.chairs[..], self.focus));
        // So that the tray stays as it is from one of several boards to the next.
        let size = if self.has_strip { Size::STANDARD } else { self.size };
        let mut layout =
            TableLayout::new(size, &self.needs, self.editors.iter().map(lengths), flat, cx);
        if self.has_been_advised {
            layout.enlarge_coach(cx);
        }
        if self.has_strip {
            layout.cut_strip(cx);
        }
        layout.board = self.slide.map_or(layout.board, |slide| slide.on_way_to(layout.board));
        layout
    }

    pub(crate) fn board(&self, layout: &TableLayout, cx: &ViewContext) -> BoardView {
        BoardView::new(self.size, layout.board, cx.window.density)
    }

    pub(crate) fn edit(
        &mut self,
        seat: Seat,
        edit: Edit<C>,
        rules: &HandRules<C>,
        cx: &mut Context,
    ) -> EditOutcome {
        let edit = self.card_shown_at(seat, edit).map_or(edit, Edit::Add);
        let (tray, aimed_row) = (self.layout(cx).tray(seat), self.editors[seat].aimed_row());
        let outcome = self.editors[seat].apply(edit, rules, &tray);
        if let Some(noise) = outcome.noise() {
            cx.play(noise);
        }
        match outcome {
            // Alone, no card is past taking back.
            EditOutcome::Refused(Objection::Played) if self.seats().len() == 1 => {
                self.coach.say(msg::bug_takes_played_back(), cx);
                self.hand.remind(Some(Pointing::Tap(seat, TrayButton::Bug)), cx);
            }
            EditOutcome::Refused(objection) => self.coach.say(objection.message(), cx),
            EditOutcome::Swapping => {
                cx.announce(&msg::pick_replacement());
                self.coach.point_out_selection(Some(msg::pick_replacement()), cx)
            }
            EditOutcome::Pointed if self.editors[seat].aimed_row() != aimed_row => {
                self.hand.remind(None, cx)
            }
            _ if outcome.alters_rows() => {
                self.advice = None;
                self.note_progress();
            }
            _ => {}
        }
        if let EditOutcome::Laid(id) | EditOutcome::Replaced(id) = outcome {
            // The rows may share their room differently now.
            let tray = self.layout(cx).tray(seat);
            self.editors[seat].bring_into_view(id, &tray);
        }
        outcome
    }

    /// The pale card that the hand carries to the slot of this `edit`. A child taps it, to make it hers.
    fn card_shown_at(&self, seat: Seat, edit: Edit<C>) -> Option<C> {
        let Pointing::Lay(whose, card, spot) = self.hand.shown()? else { return None };
        let editor = &self.editors[seat];
        let is_carried =
            whose == seat && !editor.would_miss(spot.row, card) && editor.selected().is_none();
        (is_carried && edit == Edit::TouchSlot(spot)).then_some(card)
    }

    /// As [`Self::edit`], but a tapped card takes the place of the selected or marked one if only that `wins`.
    pub(crate) fn edit_as_meant(
        &mut self,
        (seat, edit): (Seat, Edit<C>),
        wins: impl Fn(Vec<C>) -> bool,
        rules: &HandRules<C>,
        cx: &mut Context,
    ) -> EditOutcome {
        let Some(swap) = self.editors[seat].winning_swap(edit, wins) else {
            return self.edit(seat, edit, rules, cx);
        };
        let outcome = self.edit(seat, swap, rules, cx);
        if outcome.alters_rows() {
            self.coach.say(msg::swapped_to_win(), cx);
        }
        outcome
    }

    /// The bug has undone the seat's turn. The next player may have begun, and must hear why she has to wait.
    pub(crate) fn call_bug(&mut self, seat: Seat, cx: &mut Context) {
        match self.seats().len() {
            1 => cx.call_out(msg::call_bug()),
            _ => self.coach.say_over_playback(
                and_then(msg::call_bug(), msg::plays_again(self.name(seat))),
                cx,
            ),
        }
    }

    /// Call it after a tap on a laid card. Many expect the next card to take its place.
    pub(crate) fn explain_selection(&mut self, seat: Seat, rules: &HandRules<C>, cx: &mut Context) {
        let editor = &self.editors[seat];
        let words = match editor.is_inserting() {
            true if rules.is_full(editor.rows()) => Some(msg::pick_replacement()),
            true => Some(msg::card_is_selected()),
            false => editor.is_swapping().then(msg::pick_replacement),
        };
        // The words name another button.
        if words.is_some() {
            self.stop_pointing_at(TrayButton::Hint, cx);
        }
        self.coach.point_out_selection(words, cx);
    }

    /// With where the ghost ends now, if there is one.
    pub(crate) fn announce_edit(
        &self,
        seat: Seat,
        outcome: EditOutcome,
        ghost: Option<(Square, Direction)>,
        cx: &mut Context,
    ) {
        let Some(edit) = describe_edit(outcome, self.rows(seat)) else { return };
        let ends =
            |(at, facing)| msg::ghost_ends().square(square_name(at)).way(direction_name(facing));
        cx.announce(&ghost.map(ends).into_iter().fold(edit, and_then));
    }

    pub(super) fn note_progress(&mut self) {
        self.coach.drop_remark();
        self.life.note_progress();
    }

    pub(crate) fn bring_into_view(&mut self, seat: Seat, spot: Spot, cx: &ViewContext) {
        let tray = self.layout(cx).tray(seat);
        self.editors[seat].bring_spot_into_view(spot, &tray);
    }

    pub(super) fn show_cards(&mut self, seat: Seat, cards: [Option<CardId>; 2], cx: &ViewContext) {
        let tray = self.layout(cx).tray(seat);
        cards.into_iter().flatten().for_each(|id| self.editors[seat].bring_into_view(id, &tray));
    }

    pub(crate) fn point(&mut self, pointing: Option<Pointing<C>>, cx: &ViewContext) {
        self.editors.iter_mut().for_each(|editor| editor.expect(None));
        if let Some(
            Pointing::Lay(seat, _, spot)
            | Pointing::Replace(seat, _, spot)
            | Pointing::Remove(seat, _, spot)
            | Pointing::Shift(seat, _, spot, _)
            | Pointing::TapSlot(seat, spot),
        ) = pointing
        {
            self.bring_into_view(seat, spot, cx);
        }
        // A card that is dropped on a marked one replaces it, so the mark must agree with the hand.
        match pointing {
            Some(Pointing::Lay(seat, card, spot)) => {
                self.editors[seat].mark.take_if(|mark| *mark != Mark::NextSlot);
                self.editors[seat].expect(Some((card, Landing::At(spot))));
            }
            Some(Pointing::Replace(seat, card, spot)) => {
                let id = self.rows(seat).id_at(spot);
                self.editors[seat].mark = id.map(Mark::Card);
                self.editors[seat].expect(id.map(|id| (card, Landing::InPlaceOf(id))));
            }
            _ => {}
        }
        self.hand.point(pointing, cx);
    }

    pub(crate) fn is_showing_where_card_goes(&self) -> bool {
        matches!(self.hand.shown(), Some(Pointing::Lay(..) | Pointing::Replace(..)))
    }

    pub(crate) fn is_pointing_at(&self, button: TrayButton) -> bool {
        matches!(self.hand.shown(), Some(Pointing::Tap(_, shown)) if shown == button)
    }

    pub(super) fn stop_pointing_at(&mut self, button: TrayButton, cx: &ViewContext) {
        if self.is_pointing_at(button) {
            self.point(None, cx);
        }
    }

    /// The main row, as far as the ghost walks it: for a grown-up, up to the card at fault.
    pub(crate) fn ghost_cards(&self, seat: Seat) -> Vec<C> {
        let mut cards = self.rows(seat).cards(Row::Main);
        if let Some(index) = self.card_at_fault()
            && matches!(WayBack::among(self.rows(seat), self.chair(seat)), WayBack::Ghost(_))
        {
            cards.truncate(index);
        }
        cards
    }

    pub(super) fn card_at_fault(&self) -> Option<usize> {
        self.advice?.at_fault
    }

    /// It turns to the page of the card `at_fault`.
    pub(super) fn show_advice(&mut self, at_fault: Option<usize>, cx: &ViewContext) {
        (self.advice, self.has_been_advised) = (Some(Advice { at_fault }), true);
        let rows = self.rows(0);
        let mut cards = rows.played_before(Row::Main).iter().chain(rows.row(Row::Main));
        let id = at_fault.and_then(|index| cards.nth(index)).map(|laid| laid.id);
        if let Some(laid) = id.filter(|&id| rows.spot_of(id).is_some()) {
            self.editors[0].mark = Some(Mark::Card(laid));
        }
        self.show_cards(0, [id, None], cx);
    }

    pub(super) fn unwanted_card(&self, seat: Seat) -> Option<CardId> {
        match self.hand.shown()? {
            Pointing::Remove(whose, _, spot) if whose == seat => self.rows(seat).id_at(spot),
            _ => None,
        }
    }

    pub(crate) fn is_pointing(&self) -> bool {
        self.hand.shown().is_some()
    }

    /// The hand moves once more, to whatever it shows already or else to `pointing`.
    pub(crate) fn remind(&mut self, pointing: Option<Pointing<C>>, cx: &ViewContext) {
        self.hand.remind(pointing, cx);
    }

    /// At the picture of the player who is next.
    pub(crate) fn pointing_to_next_turn(&self, last: Seat, next: Option<Seat>) -> Pointing<C> {
        Pointing::Tap(next.unwrap_or(last), TrayButton::NextTurn)
    }

    /// After Run. Where the players move their own pieces, each card waits for them.
    pub(crate) fn wait_for_mover(&mut self, seat: Seat) {
        if self.seating.move_yourself && self.chair(seat).computer.is_none() {
            self.playback.pause();
        }
    }

    /// What must be done to a piece before the cards go on.
    pub(super) fn chore(&self) -> Option<Chore> {
        self.playback.chore().filter(|_| self.seating.move_yourself)
    }

    pub(crate) fn call_turn(&self, seat: Seat, cx: &mut Context) {
        cx.play_as(Noise::Hop, self.voice(seat, cx), false);
    }

    pub(crate) fn celebrate(&mut self, cx: &mut Context) {
        self.party = Some(Party::new(PartyKind::Confetti));
        cx.play(Noise::Fanfare);
    }

    pub(super) fn cheer(&mut self, seat: Seat, cx: &mut Context) {
        self.party = Some(Party::new(PartyKind::Cheer));
        cx.play_as(Noise::Cheer, self.voice(seat, cx), false);
    }

    /// While it `is_held`, only a party goes on.
    pub(super) fn is_moving(&self, is_held: bool) -> bool {
        self.party.is_some()
            || self.slide.is_some()
            || self.life.is_moving()
            || (!is_held && (self.hand.is_moving() || self.playback.is_moving()))
    }

    /// Returns whether the playback has just come to its end.
    pub(super) fn advance(&mut self, millis: f32, is_held: bool, cx: &mut Context) -> bool {
        self.party = self.party.and_then(|party| party.advanced(millis));
        self.slide = self.slide.and_then(|slide| slide.advanced(millis));
        self.life.advance(millis);
        if self.playback.is_moving() || is_held {
            self.life.stir();
        }
        if is_held {
            return false;
        }
        self.hand.advance(millis);
        let (was_busy, was_lit) = (self.playback.is_busy(), self.playback.lit());
        for Started { cue, is_backwards, is_heard } in self.playback.advance(millis * pace(cx)) {
            if !is_backwards {
                cx.announce(&cue.beat.description());
            }
            if is_heard {
                cx.play_as(cue.beat.noise(), cue.voice, is_backwards);
            }
        }
        if let Some(seat) = self.playback.seat().filter(|_| self.playback.lit() != was_lit) {
            self.show_cards(seat, self.playback.lit(), cx);
        }
        was_busy && !self.playback.is_busy()
    }

    /// The party and the teaching hand, over everything else.
    pub(super) fn draw_flourishes<A: Clone>(
        &self,
        rules: impl Fn(Seat) -> HandRules<C>,
        layout: &TableLayout,
        scene: &mut Scene<A>,
        cx: &ViewContext,
    ) {
        if let Some(party) = self.party {
            party.draw(self.board(layout, cx).area(), scene, cx);
        }
        self.hand.draw(&self.editors, rules, (layout, self.board(layout, cx)), scene, cx);
    }
}
