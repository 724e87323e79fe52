//! After a game, each player may count the cards that she laid, one tap at a time.

use pawgram_art::{Art, palette};
use pawgram_rules::Seat;
use pawgram_rules::mice::{Card, Play};
use pawgram_saves::{Key, MouseSave};
use pawgram_sound::Noise;
use pawgram_words::{Message, msg};

use crate::boundary::KeyboardKey;
use crate::play::{PlayingCard, and_then};
use crate::state::{Context, Controller, GameId, Route, Sitter, names_of};
use crate::ui::{
    Layer, Point, Pointable, PointingHand, Prop, Rect, SMALLEST_CONTROL, Scene, Scenery, Species,
    Stand, View, ViewContext,
};

pub(crate) struct CardCountScreen {
    sitters: Vec<Sitter>,
    /// Of the people who have yet to finish counting, the one who counts now first.
    piles: Vec<(Seat, Vec<Card>)>,
    /// The places in her pile, in the order in which she has tapped them.
    counted: Vec<usize>,
    most: Vec<Seat>,
    most_cards: usize,
}

#[derive(Clone)]
pub(crate) enum Action {
    Count(usize),
    Onward,
    Back,
}

/// What the hand shows.
enum NextTap {
    FirstCard,
    Onward,
}

impl Pointable for NextTap {
    fn id(&self) -> String {
        match self {
            Self::FirstCard => "card-1".into(),
            Self::Onward => "onward".into(),
        }
    }
}

impl CardCountScreen {
    pub(crate) fn new(cx: &mut Context) -> Option<Self> {
        let MouseSave { game, seating, .. } = cx.store().load(&Key::mouse_table())?;
        let pile = |seat: Seat| {
            let turns = game.turns().iter().filter(|turn| turn.trace.seat == seat);
            let rows = turns.filter_map(|turn| match &turn.play {
                Play::Cards(cards) => Some(cards),
                _ => None,
            });
            (seat, rows.flatten().map(|card| card.step.into()).collect::<Vec<Card>>())
        };
        let people =
            (0..seating.chairs.len()).filter(|&seat| seating.chairs[seat].computer.is_none());
        let piles = people.map(pile).filter(|(_, cards)| !cards.is_empty()).collect();
        let sitters = Sitter::all_in(&seating.chairs, Species::Mouse, cx);
        let mut most = game.laid_most();
        most.retain(|&seat| seat < sitters.len());
        let most_cards = most.first().map_or(0, |&seat| pile(seat).1.len());
        let screen = Self { sitters, piles, counted: Vec::new(), most, most_cards };
        cx.tell(screen.line());
        Some(screen)
    }

    fn line(&self) -> Message {
        let Some((seat, cards)) = self.piles.first() else {
            let names = names_of(self.most.iter().map(|&seat| &self.sitters[seat]));
            return names.map_or_else(msg::press_the_tick, msg::has_most_cards);
        };
        let name = self.sitters[*seat].name.clone();
        match self.counted.len() == cards.len() {
            true => and_then(
                msg::counted_all().cards(msg::card_count(cards.len())).name(name),
                msg::press_the_tick(),
            ),
            false => msg::count_your_cards(name),
        }
    }

    /// None while she is counting.
    fn next_tap(&self) -> Option<NextTap> {
        match self.piles.first() {
            Some(_) if self.counted.is_empty() => Some(NextTap::FirstCard),
            Some((_, cards)) if self.counted.len() < cards.len() => None,
            _ => Some(NextTap::Onward),
        }
    }

    /// As many as fit in `room`. The next lot is dealt when those have all been counted.
    fn draw_pile(&self, cards: &[Card], room: Rect, scene: &mut Scene<Action>, cx: &ViewContext) {
        let fitting = |side: f32| {
            ((room.width / side) as usize).max(1) * ((room.height / side) as usize).max(1)
        };
        let mut sides = [128.0, 96.0, 80.0, 64.0, 56.0].into_iter();
        let side = sides.find(|&side| fitting(side) >= cards.len()).unwrap_or(SMALLEST_CONTROL);
        let (lot, columns) = (fitting(side), ((room.width / side) as usize).max(1));
        let first = self.counted.len().min(cards.len() - 1) / lot * lot;
        let shown = lot.min(cards.len() - first);
        let across = Point::new(shown.min(columns) as f32, shown.div_ceil(columns) as f32);
        let corner = room.centre() + across * (-side / 2.0);
        for (index, card) in cards.iter().enumerate().skip(first).take(lot) {
            let (column, row) = ((index - first) % columns, (index - first) / columns);
            let place = Rect::square(
                corner + Point::new(column as f32 + 0.5, row as f32 + 0.5) * side,
                side,
            );
            let (id, face) = (format!("card-{}", index + 1), place.scaled(0.92));
            let Some(number) =
                self.counted.iter().position(|&it| it == index).map(|it| msg::count(it + 1))
            else {
                scene.button_picture(&id, Layer::Card, card.art(), face).pops();
                scene
                    .target(&id, msg::card_to_count(card.name()), place)
                    .on_tap(Some(Action::Count(index)));
                continue;
            };
            scene.plate(("counted", index), Layer::Card, palette::GOLD, side * 0.2, face).pops();
            scene.text(("number", index), Layer::Card, cx.say(&number), side * 0.45, face);
            scene.target(&id, number, place);
        }
    }

    /// The number, beside a picture of cards. Returns the place above it for those who laid them.
    fn draw_most_cards(&self, room: Rect, scene: &mut Scene<Action>, cx: &ViewContext) -> Rect {
        let side = room.shorter_side() / (self.most.len() as f32 + 0.4).max(2.6);
        let mut both = Rect::around(room.centre(), room.width - 24.0, side * 1.9);
        let count = Rect::around(both.cut_bottom(side * 0.8).centre(), side * 1.6, side * 0.8);
        let (cards, number) = (
            Rect::square(count.at(0.25, 0.5), count.height),
            Rect::square(count.at(0.75, 0.5), count.height * 0.85),
        );
        scene.picture("most-cards", Layer::Card, Art::BadgeCards, cards).pops();
        scene.plate("most-plate", Layer::Card, palette::GOLD, number.width * 0.2, number).pops();
        scene.text(
            "most",
            Layer::Card,
            cx.say(&msg::count(self.most_cards)),
            number.width * 0.5,
            number,
        );
        both.cut_top(side)
    }
}

impl Controller for CardCountScreen {
    type Action = Action;

    fn view(&self, cx: &ViewContext) -> View<Action> {
        let mut scene = Scene::new(cx.say(&msg::count_cards()), Scenery::KITCHEN.backdrop, cx);
        let (mut room, side) = (cx.safe_area().inset(8.0), 56.0 * cx.scale());
        room.cut_bottom(12.0);
        let mut bar = room.cut_top(side);
        let (back, onward) = cx.cut_corners(&mut bar, side);
        let seats = self.piles.first().map_or_else(|| self.most.clone(), |(seat, _)| vec![*seat]);
        let rim =
            seats.first().map_or(palette::SAND, |&seat| self.sitters[seat].piece.animal.color());
        scene.mark_moment(self.piles.len());
        scene.panel("line", Layer::Tray, rim, 20.0, bar.inset(2.0));
        scene.target("summary", self.line(), bar);

        scene.button("back", cx.childs_way_back(), msg::back(), back, Some(Action::Back));
        scene
            .button("onward", Art::ButtonTick, msg::onward(), onward, Some(Action::Onward))
            .shortcut(Some(KeyboardKey::Enter));
        room.cut_top(6.0);
        scene.panel("pile", Layer::Tray, rim, 20.0, room);
        let faces = match self.piles.first() {
            Some((_, cards)) => {
                self.draw_pile(cards, room.inset(8.0), &mut scene, cx);
                bar.cut_left(side).scaled(0.7)
            }
            None => self.draw_most_cards(room, &mut scene, cx),
        };
        for (&seat, place) in seats.iter().zip(faces.spread(seats.len(), faces.height, 8.0)) {
            self.sitters[seat].face.draw_face(
                ("face", seat),
                Stand::new(Layer::Control, place),
                &mut scene,
                Prop::pops,
            );
        }
        scene.text("line", Layer::Control, cx.say(&self.line()), 16.0 * cx.scale(), bar.inset(6.0));
        if let Some(next) = self.next_tap() {
            PointingHand::tap(&next).draw(&mut scene, PointingHand::MILLIS, cx);
        }
        View::Stage(scene)
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match (action, self.piles.first()) {
            (Action::Count(index), Some((seat, cards))) if !self.counted.contains(&index) => {
                self.counted.push(index);
                cx.play_as(Noise::Lay, *seat as u8, false);
                cx.tell(if self.counted.len() == cards.len() {
                    self.line()
                } else {
                    msg::count(self.counted.len())
                });
            }
            (Action::Count(_), _) => {}
            (Action::Onward, Some(_)) => {
                self.piles.remove(0);
                self.counted.clear();
                cx.play(if self.piles.is_empty() { Noise::Fanfare } else { Noise::Tap });
                cx.tell(self.line());
            }
            (Action::Onward, None) => cx.go(Route::TableResults(GameId::CheeseChase)),
            (Action::Back, _) => self.back(cx),
        }
    }

    fn back(&mut self, cx: &mut Context) {
        cx.go(Route::Table(GameId::CheeseChase));
    }
}
