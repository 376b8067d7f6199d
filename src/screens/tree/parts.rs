//! The nodes for things that a table has: steppers, banners, seats, cards, dice and maps.

use super::{Node, Picture};
use crate::journal::Seat;
use crate::scene::{Icon, Ink, Point};
use crate::screens::{Offer, Press, Screens};
use crate::text::t;
use serde::Serialize;
use std::ops::RangeInclusive;
use std::rc::Rc;

/// A number between a minus and a plus. Each step counts at once.
#[derive(Clone, Serialize)]
#[serde(bound = "")]
pub struct Stepper<G: Screens> {
    /// What is counted. It is empty where the stepper's place says that.
    pub label: String,
    /// The same, for a screen reader.
    pub name: String,
    /// `None` while it is not known.
    pub value: Option<i16>,
    pub less: Offer<G>,
    pub more: Offer<G>,
    /// The numbers that a keyboard may type into it, and the press that each comes to.
    #[serde(skip)]
    pub typed: Option<(RangeInclusive<i16>, Typed<G>)>,
}

type Typed<G> = Rc<dyn Fn(i16) -> Press<G>>;

impl<G: Screens> Stepper<G> {
    /// `step` gives the press for -1 and for 1.
    pub(in crate::screens) fn new(
        name: String,
        value: Option<i16>,
        step: impl Fn(i8) -> Press<G>,
    ) -> Self {
        let key = |icon, name, by| Offer::symbol(Picture::Icon(icon), name, step(by)).repeating();
        let less = key(Icon::Minus, t!("field-less", field = name.as_str()), -1);
        let more = key(Icon::Plus, t!("field-more", field = name.as_str()), 1);
        Stepper { label: name.clone(), name, value, less, more, typed: None }
    }

    pub(in crate::screens) fn label(self, label: impl Into<String>) -> Self {
        Stepper { label: label.into(), ..self }
    }

    pub(in crate::screens) fn typed(
        self,
        range: RangeInclusive<i16>,
        press: impl Fn(i16) -> Press<G> + 'static,
    ) -> Self {
        Stepper { typed: Some((range, Rc::new(press))), ..self }
    }
}

/// Says whom the table waits for, large enough to read across the room.
#[derive(Clone, Serialize)]
pub struct Banner {
    pub seat: Seat,
    pub colour: u8,
    pub ink: Ink,
    pub words: String,
    /// Who or what comes next.
    pub aside: Option<String>,
}

/// A player, and how they stand.
#[derive(Clone, Serialize)]
#[serde(bound = "")]
pub struct SeatRow<G: Screens> {
    #[serde(skip)]
    pub seat: Seat,
    #[serde(skip)]
    pub colour: u8,
    pub badge: Picture,
    pub name: String,
    pub note: String,
    /// The word for the Speaker, on the Speaker's row.
    pub speaker: Option<String>,
    /// The cards that they hold.
    pub chips: Vec<Chip>,
    /// Their tokens and goods, in words. It may be empty.
    pub stock: String,
    pub score: Option<String>,
    /// How far the score is on the way to a win, from 0 to 1.
    pub progress: f32,
    pub has_turn: bool,
    /// They have passed, or are out of the game.
    pub is_idle: bool,
    pub offer: Option<Offer<G>>,
}

/// A card in a player's hand.
#[derive(Clone, Serialize)]
pub struct Chip {
    pub name: String,
    pub ink: Ink,
    pub is_used: bool,
}

#[derive(Clone, Serialize)]
#[serde(bound = "")]
pub struct Card<G: Screens> {
    /// The number that it is known by, in front of its title.
    pub number: Option<u8>,
    pub title: String,
    /// What it is worth.
    pub worth: Option<String>,
    pub text: String,
    pub ink: Ink,
    /// What lies on it, or who holds it, in pictures and then in words.
    pub marks: Vec<Picture>,
    pub note: String,
    pub offer: Option<Offer<G>>,
}

/// A card that takes only the room that its words need, and shows all of them.
#[derive(Clone, Serialize)]
#[serde(bound = "")]
pub struct SmallCard<G: Screens> {
    pub symbols: Vec<Picture>,
    pub title: String,
    pub text: String,
    pub ink: Ink,
    /// It has been played before, and is faded.
    pub is_spent: bool,
    pub offer: Option<Offer<G>>,
    /// What a press does, where the card's place does not say that.
    pub verb: Option<String>,
}

impl<G: Screens> SmallCard<G> {
    pub fn new(title: String, text: String, ink: Ink) -> Self {
        let symbols = Vec::new();
        SmallCard { symbols, title, text, ink, is_spent: false, offer: None, verb: None }
    }
}

/// Each thing of one kind against each of another. A row starts with what it is about.
#[derive(Clone, Serialize)]
#[serde(bound = "")]
pub struct Grid<G: Screens> {
    /// One for each cell of a row after its first.
    pub headings: Vec<Node<G>>,
    pub rows: Vec<Vec<Node<G>>>,
}

/// Dice that were rolled together.
#[derive(Clone, Serialize)]
pub struct Dice {
    pub label: String,
    /// Each die in words, and as a picture.
    pub dice: Vec<(String, Picture)>,
}

#[derive(Clone, Serialize)]
pub struct Count {
    pub label: String,
    pub count: u32,
    pub leads: bool,
}

#[derive(Clone, Serialize)]
pub struct Share {
    pub label: String,
    /// The share in words, such as "43.8%".
    pub figure: String,
    /// From 0 to 1.
    pub share: f32,
    pub ink: Option<Ink>,
}

/// A picture with round places to press.
#[derive(Clone, Serialize)]
#[serde(bound = "")]
pub struct Map<G: Screens> {
    pub name: String,
    pub picture: Picture,
    pub radius: f32,
    pub places: Vec<(Point, Offer<G>)>,
}

macro_rules! boxed_nodes {
    ($($kind:ident),+) => {$(
        impl<G: Screens> From<$kind<G>> for Node<G> {
            fn from(part: $kind<G>) -> Self {
                Node::$kind(part.into())
            }
        }
    )+};
}

boxed_nodes!(Stepper, SeatRow, Card, SmallCard, Grid, Map);
