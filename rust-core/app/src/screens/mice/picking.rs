//! Choosing on the board. Its places are too small for fingers, so a touch moves a preview to the
//! nearest one, and the big tick confirms it. A warp needs no tick: running its card confirms it.

use pawgram_rules::mice::{Card, Event, Phase, Position, Trace, Wall};
use pawgram_rules::{Seat, Size, Square};
use pawgram_words::{Message, msg};

use super::turns::MousePlay;
use crate::play::{BoardView, CardId, ProgramEditor, Row, Rows, SquareOrLine, steps_between};
use crate::ui::{Point, SMALLEST_CONTROL};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Purpose {
    Pad,
    NewWall,
    WallToMove,
    LineFor(Wall),
    /// Where this card ends. To stay on the pad that it enters is one of the choices.
    Warp(CardId, Square),
}

pub(super) struct Picking {
    pub(super) purpose: Purpose,
    pub(super) places: Vec<SquareOrLine>,
    pub(super) preview: Option<SquareOrLine>,
    /// A screen reader is offered the lines round this square only.
    pub(super) beside: Option<Square>,
    /// For the teaching hand, if one place is better than another.
    suggested: Option<SquareOrLine>,
}

impl Picking {
    fn new(purpose: Purpose, places: impl IntoIterator<Item = SquareOrLine>) -> Self {
        Self {
            purpose,
            places: places.into_iter().collect(),
            preview: None,
            beside: None,
            suggested: None,
        }
    }

    /// `None` unless a person may choose a square or a line now.
    pub(super) fn for_phase(play: &MousePlay) -> Option<Self> {
        let (game, lines) =
            (&play.game, |lines: Vec<Wall>| lines.into_iter().map(SquareOrLine::Line));
        match game.phase() {
            _ if !play.is_awaited(play.active_seat()) => None,
            Phase::PlacePad(_) => {
                let places = game.pad_places();
                let suggested =
                    square_away_from_pads(&places, game.position()).map(SquareOrLine::Square);
                Some(Self {
                    suggested,
                    ..Self::new(Purpose::Pad, places.into_iter().map(SquareOrLine::Square))
                })
            }
            Phase::PlaceWall(seat) => {
                let places = game.wall_places(None);
                let suggested =
                    line_near_rival(&places, seat, game.position()).map(SquareOrLine::Line);
                Some(Self { suggested, ..Self::new(Purpose::NewWall, lines(places)) })
            }
            Phase::MoveWall(_) => {
                let mut walls = game.position().walls().to_vec();
                walls.retain(|&wall| !game.wall_places(Some(wall)).is_empty());
                Some(Self::new(Purpose::WallToMove, lines(walls)))
            }
            Phase::LayCards { seat, .. } => {
                Self::for_last_card(play.table.rows(seat), |id| Self::for_warp(seat, id, play))
            }
            _ => None,
        }
    }

    pub(super) fn for_lifted(wall: Wall, play: &MousePlay) -> Self {
        let lines = play.game.wall_places(Some(wall)).into_iter().map(SquareOrLine::Line);
        Self::new(Purpose::LineFor(wall), lines)
    }

    /// `None` unless the card enters a pad from which others are free.
    pub(super) fn for_warp(seat: Seat, id: CardId, play: &MousePlay) -> Option<Self> {
        let (index, cards) = (play.table.rows(seat).spot_of(id)?.index, play.draft(seat));
        let pads = play.game.warp_choices(seat, &cards, index);
        Self::among_pads(id, pads, &play.game.preview(seat, &cards[..=index]).trace)
    }

    /// For the card with which `trace` ends.
    pub(super) fn among_pads(id: CardId, pads: Vec<Square>, trace: &Trace) -> Option<Self> {
        let entered = trace.steps.iter().rev().find_map(|step| match step.event {
            Event::Stepped { to, .. } | Event::Backed { to, .. } | Event::Jumped { to, .. } => {
                Some(to)
            }
            _ => None,
        });
        let entered = entered.filter(|_| !pads.is_empty())?;
        let places = pads.into_iter().chain([entered]).map(SquareOrLine::Square);
        Some(Self::new(Purpose::Warp(id, entered), places))
    }

    /// The last card's pad can be changed, though nobody is asked for it. `None` unless it enters one.
    pub(super) fn for_last_card(
        rows: &Rows<Card>,
        for_card: impl FnOnce(CardId) -> Option<Self>,
    ) -> Option<Self> {
        let last = rows.row(Row::Main).last()?;
        let picking = for_card(last.id)?;
        let Purpose::Warp(_, entered) = picking.purpose else { return None };
        Some(Self {
            preview: Some(SquareOrLine::Square(last.card.warp.unwrap_or(entered))),
            ..picking
        })
    }

    /// Whether a warp is being chosen, and a mouse stands on this pad.
    pub(super) fn cannot_warp_to(&self, pad: Square) -> bool {
        matches!(self.purpose, Purpose::Warp(..))
            && !self.places.contains(&SquareOrLine::Square(pad))
    }

    pub(super) fn has_lifted_wall(&self) -> bool {
        matches!(self.purpose, Purpose::LineFor(_))
    }

    /// The place nearest to the finger, unless the preview is there already.
    pub(super) fn newly_nearest(&self, finger: Point, board: BoardView) -> Option<SquareOrLine> {
        let distance = |place: &SquareOrLine| place.centre(board).distance(finger);
        let nearest = self
            .places
            .iter()
            .copied()
            .min_by(|one, other| distance(one).total_cmp(&distance(other)));
        // Pads are few, so a touch far from all of them is meant for something else.
        let is_warp = matches!(self.purpose, Purpose::Warp(..));
        let is_meant = |place: &SquareOrLine| {
            !is_warp || distance(place) <= (board.side * 1.1).max(SMALLEST_CONTROL)
        };
        nearest.filter(|&place| is_meant(&place) && self.preview != Some(place))
    }

    /// The square under a finger counts as chosen for a screen reader, too.
    pub(super) fn note_finger(&mut self, finger: Point, size: Size, board: BoardView) {
        self.beside = size.squares().find(|&square| board.square(square).contains(finger));
    }

    /// Returns whether a card has changed: a warp is put on its card at once, for the ghost to show.
    pub(super) fn preview(
        &mut self,
        place: SquareOrLine,
        editor: &mut ProgramEditor<Card>,
    ) -> bool {
        self.preview = Some(place);
        let (Purpose::Warp(id, entered), SquareOrLine::Square(pad)) = (self.purpose, place) else {
            return false;
        };
        let rows = editor.rows();
        let Some(laid) = rows.spot_of(id).and_then(|spot| rows.at(spot)) else { return false };
        let warp = Some(pad).filter(|&pad| pad != entered);
        editor.amend(id, Card { warp, ..laid.card });
        editor.let_go();
        true
    }

    /// A place for the teaching hand to touch, until one has been. It is never that of staying put.
    pub(super) fn example(&self) -> Option<SquareOrLine> {
        let others = self.places.len() - usize::from(matches!(self.purpose, Purpose::Warp(..)));
        self.suggested.or(self.places.get(others / 2).copied()).filter(|_| self.preview.is_none())
    }

    /// Itself, if the turn cannot go on without an answer. Once a warp's pad is touched it can, though
    /// another touch may still change it.
    pub(super) fn if_awaited(&self) -> Option<&Self> {
        (self.preview.is_none() || !matches!(self.purpose, Purpose::Warp(..))).then_some(self)
    }

    /// Whether there are too many lines to read them all out.
    pub(super) fn has_many_lines(&self) -> bool {
        matches!(self.purpose, Purpose::NewWall | Purpose::LineFor(_))
    }

    /// Of the big tick.
    pub(super) fn answer(&self) -> Message {
        match self.purpose {
            _ if self.preview.is_none() => msg::touch_the_board(),
            Purpose::WallToMove => msg::lift_this_wall(),
            _ => msg::put_it_here(),
        }
    }

    pub(super) fn question(&self) -> Message {
        match self.purpose {
            Purpose::Pad => msg::pick_pad(),
            Purpose::NewWall | Purpose::LineFor(_) => msg::pick_line(),
            Purpose::WallToMove => msg::pick_wall(),
            Purpose::Warp(..) => msg::pick_warp(),
        }
    }
}

/// Far enough for a warp to be worth it, and near the cheese.
fn square_away_from_pads(squares: &[Square], position: &Position) -> Option<Square> {
    let far_enough = i32::from(position.size().columns() / 2);
    squares.iter().copied().max_by_key(|&square| {
        let steps = |&other: &Square| i32::from(steps_between(square, other));
        let to_pad = position.pads().iter().map(steps).fold(far_enough, i32::min);
        (to_pad, -position.cheese().iter().map(steps).sum::<i32>())
    })
}

/// Before another mouse's nose, far from hers, and clear of the cheese, which she will want too. It shuts nobody in.
fn line_near_rival(lines: &[Wall], seat: Seat, position: &Position) -> Option<Wall> {
    let mice = position.mice();
    lines.iter().copied().max_by_key(|line| {
        let steps = |from: Square| -> i32 {
            line.squares().into_iter().map(|it| i32::from(steps_between(it, from))).sum()
        };
        let others = mice.iter().enumerate().filter(|&(other, it)| other != seat && !it.has_left);
        let is_faced = others.clone().any(|(_, it)| {
            let ahead = position.size().step(it.at, it.facing);
            [Some(it.at), ahead].iter().all(|at| line.squares().map(Some).contains(at))
        });
        let is_by_cheese = line.squares().iter().any(|at| position.cheese().contains(at));
        let nearest = others.map(|(_, it)| steps(it.at)).min().unwrap_or(0);
        (
            !position.would_trap(*line, None),
            !is_by_cheese,
            is_faced,
            steps(mice[seat].at) - 2 * nearest,
        )
    })
}
