//! An animal as one player has it: with her trim, and the gift that she wears.

use std::hash::Hash;

use pawgram_art::{Art, Drawing};
use pawgram_saves::Profile;
use pawgram_words::{Message, msg};

use super::animals::{Animal, Species};
use super::geometry::{Point, Rect};
use super::scenery::Scenery;
use super::stage::{Layer, Prop, Scene};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Portrait {
    pub(crate) animal: Animal,
    /// From 1. Zero is none.
    trim: u8,
    pub(crate) hat: Option<Art>,
    /// The computer's mouse has a head of tin.
    is_robot: bool,
}

/// One of the pictures that an animal is made of, in a box one unit wide with its middle at zero.
#[derive(Clone, Copy)]
struct Part {
    art: Art,
    centre: Point,
    side: f32,
    degrees: f32,
}

impl Part {
    fn whole(art: Art) -> Self {
        Self { art, centre: Point::default(), side: 1.0, degrees: 0.0 }
    }

    /// From its top left corner, in the units of the animal's file.
    fn hat(art: Art, [x, y, side, degrees]: [f32; 4]) -> Self {
        let centre = Point::new(x + side / 2.0 - 50.0, y + side / 2.0 - 50.0) * 0.01;
        Self { art, centre, side: side / 100.0, degrees }
    }
}

/// Where and how an animal is drawn on the stage.
#[derive(Clone, Copy)]
pub(crate) struct Stand {
    pub(crate) layer: Layer,
    /// It takes this level of the layer, and the two above.
    pub(crate) level: i32,
    pub(crate) place: Rect,
    pub(crate) degrees: f32,
    pub(crate) size: f32,
}

impl Stand {
    pub(crate) fn new(layer: Layer, place: Rect) -> Self {
        Self { layer, level: 0, place, degrees: 0.0, size: 1.0 }
    }
}

impl From<Animal> for Portrait {
    fn from(animal: Animal) -> Self {
        Self { animal, trim: 0, hat: None, is_robot: false }
    }
}

impl Portrait {
    /// Counting none.
    pub(crate) const TRIMS: u8 = 5;
    pub(crate) const COUNT: u8 = Self::TRIMS * Animal::COUNT;

    /// Each animal plain, then each with the first trim, and so on. `number` wraps round.
    pub(crate) fn numbered(number: u8) -> Self {
        Self { trim: number / Animal::COUNT % Self::TRIMS, ..Animal::numbered(number).into() }
    }

    pub(crate) fn of(profile: &Profile) -> Self {
        let story = profile.wearing.as_deref().and_then(|world| Scenery::of(world).story);
        Self { hat: story.map(|story| story.gift), ..Self::numbered(profile.animal) }
    }

    /// A mouse in her colour and her hat, so that the mazes do not look like the turtles' game.
    pub(crate) fn mouse_of(profile: &Profile) -> Self {
        Self::from(Species::Mouse.animal(profile.animal)).wearing(Self::of(profile).hat)
    }

    pub(crate) fn wearing(self, hat: Option<Art>) -> Self {
        Self { hat, ..self }
    }

    pub(crate) fn as_robot(self, is_robot: bool) -> Self {
        Self { is_robot, ..self }
    }

    /// The same kind of animal, in the colour of `other`.
    pub(crate) fn coloured_as(self, other: Animal) -> Self {
        Self { animal: self.animal.coloured_as(other), ..self }
    }

    pub(crate) fn name(self) -> Message {
        let animal = self.animal.name();
        match self.trim {
            0 => animal,
            1 => msg::with_glasses(animal),
            2 => msg::with_neckerchief(animal),
            3 => msg::with_bow_tie(animal),
            _ => msg::with_mask(animal),
        }
    }

    /// Its face, for a page.
    pub(crate) fn drawing(self) -> Drawing {
        let mut drawing = Drawing::new(1.0, 1.0);
        let headroom = if self.hat.is_some() { 0.14 } else { 0.0 };
        self.add_to(
            &mut drawing,
            Rect::new(headroom / 2.0, headroom, 1.0 - headroom, 1.0 - headroom),
        );
        drawing
    }

    pub(crate) fn add_to(self, drawing: &mut Drawing, place: Rect) {
        for Part { art, centre, side, degrees } in self.face_parts().into_iter().flatten() {
            let centre = place.centre() + centre * place.width;
            drawing.add_turned(art, Rect::square(centre, side * place.width), degrees);
        }
    }

    /// In place of her hat.
    pub(crate) fn add_crowned_to(self, drawing: &mut Drawing, place: Rect) {
        self.wearing(None).add_to(drawing, place);
        drawing.add(Art::ChoiceCrown, self.crown_place(place));
    }

    /// Where the hat lies on a face that is drawn at `place`, and its tilt.
    pub(crate) fn hat_place(self, place: Rect) -> (Rect, f32) {
        let hat = Part::hat(Art::BadgeBareHead, self.on_face());
        (
            Rect::square(place.centre() + hat.centre * place.width, hat.side * place.width),
            hat.degrees,
        )
    }

    /// A turtle's head is not in the middle of her picture.
    pub(crate) fn crown_place(self, place: Rect) -> Rect {
        let above = Point::new(self.hat_place(place).0.centre().x, place.y - place.height * 0.06);
        Rect::square(above, place.width * 0.6)
    }

    /// `finish` is given each of its props.
    pub(crate) fn draw_face<A: Clone>(
        self,
        key: impl Hash + Copy,
        stand: Stand,
        scene: &mut Scene<A>,
        finish: fn(&mut Prop) -> &mut Prop,
    ) {
        draw(self.face_parts(), key, stand, scene, finish);
    }

    /// From above.
    pub(crate) fn draw_top<A: Clone>(
        self,
        key: impl Hash + Copy,
        stand: Stand,
        has_eyes_shut: bool,
        scene: &mut Scene<A>,
    ) {
        let on_top = match self.animal.species() {
            Species::Turtle => [31.0, -22.5, 38.0, 0.0],
            Species::Mouse => [28.0, 23.0, 44.0, 0.0],
        };
        let on_head = match self.is_robot {
            true => Some(Art::MouseRobotTop),
            false => has_eyes_shut.then(|| self.animal.lids()),
        };
        let parts = [
            Some(Part::whole(self.animal.top())),
            on_head.map(Part::whole),
            self.hat.map(|hat| Part::hat(hat, on_top)),
        ];
        draw(parts, key, stand, scene, |prop| prop);
    }

    fn on_face(self) -> [f32; 4] {
        match self.animal.species() {
            Species::Turtle => [6.0, -28.5, 64.0, 4.0],
            Species::Mouse => [23.0, -14.0, 54.0, 0.0],
        }
    }

    fn face_parts(self) -> [Option<Part>; 3] {
        let trims = match self.animal.species() {
            Species::Turtle => {
                [Art::TrimTurtle1, Art::TrimTurtle2, Art::TrimTurtle3, Art::TrimTurtle4]
            }
            Species::Mouse => [Art::TrimMouse1, Art::TrimMouse2, Art::TrimMouse3, Art::TrimMouse4],
        };
        let trim = self.trim.checked_sub(1).map(|index| trims[usize::from(index)]);
        let trim = if self.is_robot { Some(Art::MouseRobotFace) } else { trim };
        let hat = self.hat.map(|hat| Part::hat(hat, self.on_face()));
        [Some(Part::whole(self.animal.face())), trim.map(Part::whole), hat]
    }
}

fn draw<A: Clone>(
    parts: [Option<Part>; 3],
    key: impl Hash + Copy,
    stand: Stand,
    scene: &mut Scene<A>,
    finish: fn(&mut Prop) -> &mut Prop,
) {
    let Stand { layer, level, place, degrees, size } = stand;
    for (above, part) in (0..).zip(parts).filter_map(|(above, part)| Some((above, part?))) {
        let centre = place.centre() + part.centre.turned(degrees) * (place.width * size);
        let place = Rect::square(centre, part.side * place.width);
        let prop = scene.picture((key, above), layer, part.art, place);
        finish(prop.raised(level + above).turned(degrees + part.degrees).scaled(size));
    }
}
