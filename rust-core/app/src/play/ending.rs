//! The end of a game round the table: who has won, and the way that everybody went.

use std::hash::Hash;

use pawgram_art::{Art, palette};
use pawgram_rules::{Seat, Square};
use pawgram_words::Message;

use super::board::{BoardView, draw_warp_line};
use super::ribbon::ribbon_place;
use crate::state::Sitter;
use crate::ui::{Layer, Point, Portrait, Prop, Rect, Scene, Stand, ViewContext};

const STEP_MILLIS: f32 = 260.0;
const LONGEST_REPLAY_MILLIS: f32 = 7_000.0;
const CROWNING_MILLIS: f32 = 5_000.0;
/// Of each route. A longer one is cut short.
const LONGEST_ROUTE: usize = 300;

pub(crate) struct Ending {
    verdict: Message,
    /// Each seat's squares, in the order in which it stood on them.
    routes: Vec<Vec<Square>>,
    /// How much of them has been replayed, from 0 to 1.
    shown: f32,
    /// Somebody has asked to see the routes, so nothing may lie over them.
    is_asked_for: bool,
    /// Empty where everybody wins.
    winners: Vec<Seat>,
    /// How much each winner took.
    cheese: usize,
    /// Milliseconds for which the winners are still shown before the routes.
    wait: f32,
}

impl Ending {
    pub(crate) fn new<R: Iterator<Item = Square>>(
        verdict: Message,
        routes: impl Iterator<Item = R>,
    ) -> Self {
        let routes = routes.map(|route| route.take(LONGEST_ROUTE).collect()).collect();
        Self {
            verdict,
            routes,
            shown: 0.0,
            is_asked_for: false,
            winners: Vec::new(),
            cheese: 0,
            wait: 0.0,
        }
    }

    /// A contest's routes wander and cross, so its winners are shown before and after them.
    pub(crate) fn crowning(self, winners: Vec<Seat>, cheese: usize) -> Self {
        Self { winners, cheese, wait: CROWNING_MILLIS, ..self }
    }

    pub(super) fn replay(&mut self) {
        (self.shown, self.wait, self.is_asked_for) = (0.0, 0.0, true);
    }

    pub(super) fn is_moving(&self) -> bool {
        self.shown < 1.0
    }

    pub(super) fn advance(&mut self, millis: f32, cx: &ViewContext) {
        self.wait -= millis;
        if self.wait > 0.0 && !cx.reduced_motion() {
            return;
        }
        let length = (self.longest() as f32 * STEP_MILLIS).min(LONGEST_REPLAY_MILLIS);
        self.shown =
            if cx.reduced_motion() { 1.0 } else { (self.shown + millis / length).min(1.0) };
    }

    fn longest(&self) -> usize {
        self.routes.iter().map(Vec::len).max().unwrap_or(0).max(1)
    }

    pub(super) fn draw<A: Clone>(
        &self,
        sitters: &[Sitter],
        (board, room): (BoardView, Rect),
        scene: &mut Scene<A>,
        cx: &ViewContext,
    ) {
        let steps = self.shown * self.longest() as f32;
        if !self.winners.is_empty() && (self.wait > 0.0 || !self.is_moving()) && !self.is_asked_for
        {
            return self.draw_winners(sitters, (board, room), scene, cx);
        }
        for (seat, (route, sitter)) in self.routes.iter().zip(sitters).enumerate() {
            draw_route(seat, route, steps, sitter, board, scene);
        }
        if self.is_asked_for || self.is_moving() || !self.winners.is_empty() {
            return;
        }
        let (width, height) =
            ((340.0 * cx.scale()).min(board.area().width * 0.74), 44.0 * cx.scale());
        // Where the animals stand matters more than any number of their steps.
        let ends = self.routes.iter().filter_map(|route| Some((*route.last()?, 1.0)));
        let trodden =
            self.routes.iter().flatten().map(|&square| (square, 1.0 / LONGEST_ROUTE as f32));
        let things: Vec<_> = ends.chain(trodden).collect();
        let ribbon = ribbon_place((width, height), &things, (board, room));
        scene.panel("finale", Layer::Lifted, palette::GOLD, height / 2.0, ribbon);
        let words = cx.say(&self.verdict);
        scene.text("finale-text", Layer::Lifted, words, 21.0 * cx.scale(), ribbon.inset(6.0));
        scene.target("finale", self.verdict.clone(), ribbon);
    }

    fn draw_winners<A: Clone>(
        &self,
        sitters: &[Sitter],
        (board, room): (BoardView, Rect),
        scene: &mut Scene<A>,
        cx: &ViewContext,
    ) {
        let across = (self.winners.len() as f32 + 0.6).max(2.3);
        let unit = (room.width * 0.9 / across).min(room.height / 2.6).min(130.0 * cx.scale());
        let sheet = Rect::around(room.centre(), unit * across, unit * 2.25);
        scene.clear_animals_for(sheet);
        // What is left on the board would stick out round it.
        scene
            .plate("finale-veil", Layer::Effect, palette::CREAM, 0.0, board.area())
            .faded(0.8)
            .pops();
        scene.panel("finale", Layer::Lifted, palette::GOLD, 26.0, sheet);
        scene.target("finale", self.verdict.clone(), sheet);
        let mut inside = sheet.inset(unit * 0.12);
        let words = cx.say(&self.verdict);
        scene.text(
            "finale-text",
            Layer::Lifted,
            words,
            21.0 * cx.scale(),
            inside.cut_bottom(unit * 0.42),
        );
        let heap = inside.cut_bottom(unit * 0.36);
        for (index, place) in heap.spread(self.cheese, heap.height, 0.0).enumerate() {
            scene.picture(("won-cheese", index), Layer::Lifted, Art::BoardCheese, place).pops();
        }
        let places = inside.cut_bottom(unit).spread(self.winners.len(), unit, 0.0);
        for (&seat, place) in self.winners.iter().zip(places) {
            draw_crowned(
                ("champion", seat),
                sitters[seat].piece,
                Stand::new(Layer::Lifted, place),
                scene,
            );
        }
    }
}

/// Each seat keeps to its own lane, so that routes which share squares all show.
fn draw_route<A: Clone>(
    seat: Seat,
    route: &[Square],
    steps: f32,
    sitter: &Sitter,
    board: BoardView,
    scene: &mut Scene<A>,
) {
    let lane = Point::new(-0.11, -0.11).turned(90.0 * seat as f32) * board.side;
    let (color, width) = (sitter.piece.animal.color(), (board.side * 0.13).min(8.0));
    for (index, pair) in route.windows(2).enumerate().take(steps.ceil() as usize) {
        let (from, share) = (board.centre(pair[0]) + lane, (steps - index as f32).min(1.0));
        let to = from.towards(board.centre(pair[1]) + lane, share);
        if board.centre(pair[0]).distance(board.centre(pair[1])) < board.side * 1.2 {
            let (across, down) = ((to.x - from.x).abs() + width, (to.y - from.y).abs() + width);
            let stretch = Rect::around(from.towards(to, 0.5), across, down);
            scene.plate(("route", seat, index), Layer::Trail, color, width / 2.0, stretch);
        } else {
            let ends = (from, board.centre(pair[1]) + lane);
            draw_warp_line((seat, index), ends, share, (color, width), scene);
        }
        if share < 1.0 {
            // Her animal stands on the board already.
            let place = board.at(to).scaled(0.45);
            scene.plate(("runner-disc", seat), Layer::Effect, color, place.width, place);
            scene
                .picture(("runner", seat), Layer::Effect, Art::BoardPaw, place.scaled(1.3))
                .raised(1);
        }
    }
}

/// In place of her hat.
pub(crate) fn draw_crowned<A: Clone>(
    key: impl Hash + Copy,
    who: Portrait,
    stand: Stand,
    scene: &mut Scene<A>,
) {
    who.wearing(None).draw_face(key, stand, scene, Prop::pops);
    scene
        .picture(("crown", key), stand.layer, Art::ChoiceCrown, who.crown_place(stand.place))
        .raised(3)
        .pops();
}
