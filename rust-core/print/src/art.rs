//! The app's own pictures. Each that is used goes into the document once, as a symbol.

use pawgram_rules::mice::Move;
use std::cell::RefCell;
use std::collections::BTreeSet;

use maud::{Markup, PreEscaped, html};
use pawgram_rules::MAX_PLAYERS;
use pawgram_rules::turtles::{Card, Program};
use pawgram_words::{Message, msg};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Picture {
    id: &'static str,
    svg: &'static str,
}

/// A child's animal, as pictures that lie over each other in a square of one unit.
#[derive(Clone, Default)]
pub struct Portrait(Vec<(Picture, [f32; 5])>);

impl Portrait {
    /// `name` is that picture's alone. `place` is its left, top, width and height.
    pub fn add(
        &mut self,
        name: &'static str,
        svg: &'static str,
        [x, y, width, height]: [f32; 4],
        degrees: f32,
    ) {
        self.0.push((Picture { id: name, svg }, [x, y, width, height, degrees]));
    }
}

macro_rules! picture {
    ($folder:literal, $($name:literal),+) => {
        Picture {
            id: concat!($folder, "-", $($name),+),
            svg: include_str!(concat!("../../art/svg/", $folder, "/", $($name),+, ".svg")),
        }
    };
}

macro_rules! for_each_seat {
    ($folder:literal, $name:literal) => {
        [
            picture!($folder, $name, "-1"),
            picture!($folder, $name, "-2"),
            picture!($folder, $name, "-3"),
            picture!($folder, $name, "-4"),
        ]
    };
}

pub(crate) const TURTLES: [Picture; MAX_PLAYERS] = for_each_seat!("turtle", "top");
pub(crate) const FACES: [Picture; MAX_PLAYERS] = for_each_seat!("turtle", "face");
pub(crate) const JEWELS: [Picture; MAX_PLAYERS] = for_each_seat!("turtle", "jewel");
pub(crate) const MICE: [Picture; MAX_PLAYERS] = for_each_seat!("mouse", "top");
pub(crate) const MOUSE_FACES: [Picture; MAX_PLAYERS] = for_each_seat!("mouse", "face");
pub(crate) const STONE: Picture = picture!("board", "stone");
pub(crate) const ICE: Picture = picture!("board", "ice");
pub(crate) const PUDDLE: Picture = picture!("board", "puddle");
pub(crate) const CRATE: Picture = picture!("board", "crate");
pub(crate) const DAISY: Picture = picture!("board", "daisy");
pub(crate) const POPPY: Picture = picture!("board", "poppy");
pub(crate) const CHEESE: Picture = picture!("board", "cheese");
pub(crate) const PAD: Picture = picture!("board", "warp");
pub(crate) const WALL: Picture = picture!("board", "wall");
pub(crate) const FLAG: Picture = picture!("board", "flag");

pub(crate) const FROG: Picture = picture!("badge", "frog");
pub(crate) const STAR: Picture = picture!("badge", "star");

/// A card's picture and name.
pub(crate) fn card(card: Card) -> (Picture, Message) {
    match card {
        Card::Forward => (picture!("card", "forward"), msg::sheet_card_forward()),
        Card::Left => (picture!("card", "left"), msg::sheet_card_left()),
        Card::Right => (picture!("card", "right"), msg::sheet_card_right()),
        Card::Laser => (picture!("card", "laser"), msg::sheet_card_laser()),
        Card::Frog => (picture!("card", "frog"), msg::sheet_card_frog()),
        Card::Until => (picture!("card", "until"), msg::sheet_card_until()),
        Card::IfBlocked => (picture!("card", "if-blocked"), msg::sheet_card_if_blocked()),
        Card::IfDaisy => (picture!("card", "if-daisy"), msg::sheet_card_if_daisy()),
        Card::IfPoppy => (picture!("card", "if-poppy"), msg::sheet_card_if_poppy()),
        Card::End => (picture!("card", "end"), msg::sheet_card_end()),
        _ => (picture!("card", "repeat"), msg::sheet_card_repeat()),
    }
}

pub(crate) fn mouse_card(step: Move) -> (Picture, Message) {
    match step {
        Move::Forward => card(Card::Forward),
        Move::Back => (picture!("card", "back"), msg::sheet_card_back()),
        Move::Left => card(Card::Left),
        Move::Right => card(Card::Right),
        Move::Jump => (picture!("card", "jump"), msg::sheet_card_jump()),
    }
}

#[derive(Default)]
pub(crate) struct Art {
    used: RefCell<BTreeSet<Picture>>,
}

impl Art {
    /// For inside a drawing: centred in a box of 100 by 100.
    pub(crate) fn place(&self, picture: Picture, transform: Option<String>) -> Markup {
        self.used.borrow_mut().insert(picture);
        html! { use href={ "#" (picture.id) } width="100" height="100" transform=[transform] {} }
    }

    /// For among text.
    pub(crate) fn icon(&self, picture: Picture) -> Markup {
        html! { svg.icon viewBox="0 0 100 100" aria-hidden="true" { (self.place(picture, None)) } }
    }

    pub(crate) fn portrait(&self, portrait: &Portrait) -> Markup {
        let placed = |&(picture, [x, y, width, height, degrees]): &(Picture, [f32; 5])| {
            let transform = format!(
                "translate({} {}) scale({width} {height}) rotate({degrees} 50 50)",
                x * 100.0,
                y * 100.0
            );
            self.place(picture, Some(transform))
        };
        html! { svg.portrait viewBox="0 0 100 100" aria-hidden="true" { @for part in &portrait.0 { (placed(part)) } } }
    }

    /// A card as it lies in a row: a repeat shows its count.
    pub(crate) fn laid(&self, laid: Card) -> Markup {
        html! {
            svg.icon viewBox="0 0 100 100" aria-hidden="true" {
                (self.place(card(laid).0, None))
                @if let Some(count) = laid.count() {
                    text x="50" y="55" font-size="36" font-weight="bold" text-anchor="middle" { (count) }
                }
            }
        }
    }

    pub(crate) fn rows(&self, face: Picture, program: &Program) -> Markup {
        html! {
            (self.cards(face, &program.main))
            @if !program.function.is_empty() { (self.cards(FROG, &program.function)) }
        }
    }

    fn cards(&self, owner: Picture, cards: &[Card]) -> Markup {
        html! {
            div.row {
                (self.icon(owner))
                div.cards { @for &card in cards { (self.laid(card)) } }
            }
        }
    }

    pub(crate) fn symbols(&self) -> Markup {
        html! {
            svg.symbols aria-hidden="true" {
                @for picture in self.used.borrow().iter() { (PreEscaped(picture.symbol())) }
            }
        }
    }
}

impl Picture {
    /// The files use the same inner ids, so each gets its picture's as a prefix.
    fn symbol(self) -> String {
        let id = self.id;
        let prefixed = ["id=\"", "href=\"#", "url(#"]
            .iter()
            .fold(self.svg.to_owned(), |svg, mark| svg.replace(mark, &format!("{mark}{id}-")));
        let inside = prefixed.split_once("<svg").map_or("", |(_, inside)| inside);
        format!("<symbol id=\"{id}\"{}", inside.replace("</svg>", "</symbol>"))
    }
}
