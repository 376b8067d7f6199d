//! The tree that a screen is made of. A node says what a thing is, and not where it goes: the
//! window (`ui/tree`) and the phone page (`assets/phone`) each draw it in the way that suits them.

mod fields;
mod page;
mod parts;
mod picture;

pub(super) use fields::read_typed;
pub use fields::{
    Asked, FieldTable, FormNode, Heading, LiveField, fields, form, form_of, send, send_choosing,
    typed_fields,
};
pub(super) use page::languages;
pub use page::{Dialog, DialogSize, Page, header, log, run_the_table, seat_options, tabs};
pub use parts::{Banner, Card, Chip, Count, Dice, Grid, Map, SeatRow, Share, SmallCard, Stepper};
pub use picture::{
    Framing, Photo, Picture, Sheet, Subject, Target, Workshop, corner_fields, tap_fields,
    target_fields,
};
pub(super) use picture::{read_corners, read_tap, read_target};

use super::{Field, Offer, Screens};
use crate::scene::Ink;
use serde::Serialize;

#[derive(Clone, Serialize)]
#[serde(bound = "", tag = "is", rename_all = "snake_case")]
pub enum Node<G: Screens> {
    Text {
        text: String,
        style: Style,
        ink: Option<Ink>,
    },
    Picture {
        name: String,
        picture: Picture,
    },
    Group {
        shape: Shape,
        /// Names it for a screen reader, and tells it from the next one in its place.
        name: Option<String>,
        ink: Option<Ink>,
        /// A phone that sees the game end shows it only at this beat of the reveal.
        #[serde(skip_serializing_if = "Option::is_none")]
        beat: Option<u8>,
        children: Vec<Node<G>>,
    },
    #[serde(rename = "button")]
    Offer(Box<Offer<G>>),
    /// Offers that go together, and what they are about. The words may be empty.
    Options {
        words: String,
        offers: Vec<Offer<G>>,
    },
    /// Many offers, of which one is found by typing a part of its name.
    Search {
        prompt: String,
        /// How they stand on a phone.
        shape: Shape,
        offers: Vec<Offer<G>>,
    },
    Form(Box<FormNode<G>>),
    /// A field of the form that it lies in.
    #[serde(serialize_with = "fields::for_the_page")]
    Field(Box<Field>),
    #[serde(serialize_with = "fields::table_for_the_page::<G, _>")]
    FieldTable(FieldTable),
    LiveField(Box<LiveField<G>>),
    Asked(Box<Asked<G>>),
    Stepper(Box<Stepper<G>>),
    Banner(Box<Banner>),
    SeatRow(Box<SeatRow<G>>),
    Card(Box<Card<G>>),
    SmallCard(Box<SmallCard<G>>),
    Grid(Box<Grid<G>>),
    Dice(Dice),
    /// Votes or other numbers that compete, the highest first.
    Tally {
        counts: Vec<Count>,
    },
    /// The two sides of a vote.
    Contest {
        sides: [Share; 2],
    },
    /// The parts of one whole, such as the chances of a battle.
    Shares {
        shares: Vec<Share>,
    },
    Map(Box<Map<G>>),
    Sheet(Box<Sheet<G>>),
    Framing(Box<Framing<G>>),
    Photo(Box<Photo<G>>),
    /// From 0 to 1.
    Progress {
        share: f32,
    },
    /// What is typed into it goes to the host, which searches the rules.
    Question {
        name: String,
        value: String,
    },
    /// Text in runs, each with whether it matches the question.
    Marked {
        runs: Vec<(String, bool)>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Style {
    /// What the whole table reads from its chairs.
    Hero,
    Title,
    Strong,
    /// Sentences that the whole table reads.
    Lead,
    Body,
    Small,
    /// A number that takes the same room whatever it is.
    Count,
}

/// How the children of a group belong together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    /// One subject, on a plate of its own.
    Panel,
    /// One thing after another.
    Column,
    /// Things to do, in their order.
    Numbered,
    /// Parts that are read together. They stand side by side where there is room.
    Beside,
    /// One line about one thing. Its first text takes the room that is left.
    Row,
    /// Controls for one thing. The window has them in one line, where a field shows no name.
    Fields,
    /// A few words, and the one thing that they are about. The window has them in one line.
    Captioned,
    /// A small icon, and small words beside it.
    Note,
    /// A row of a fixed height that scrolls sideways.
    Shelf,
    /// A row of a fixed height, whatever it holds.
    Strip,
    /// A few equal things in one row.
    Even,
    /// The answers to one question, in one row.
    Choices,
    /// The ways back and onward at the end of a dialog.
    Exits,
    /// The answers to a question that may have many, in as many rows as they need.
    Answers,
    /// What one of several tabs shows. They all have one height, so that the tabs stay put.
    TabPage,
    /// Equal things with a few words each, as many to a row as suit the screen.
    List,
    /// Keys with a number each, five to a row.
    Keypad,
    /// Keys that type into the field above them, so a keyboard passes them by.
    Keys,
    /// Printed spaces, as many to a row as fit.
    Spaces,
    /// Square buttons with a picture, as many to a row as fit.
    Tiles,
    /// The same, for a few that are pressed often.
    LargeTiles,
    /// Things of their own widths, in as many rows as they need.
    Wrap,
}

pub fn text<G: Screens>(text: impl Into<String>, style: Style) -> Node<G> {
    Node::Text { text: text.into(), style, ink: None }
}

pub fn group<G: Screens, N: Into<Node<G>>>(
    shape: Shape,
    children: impl IntoIterator<Item = N>,
) -> Node<G> {
    let children = children.into_iter().map(Into::into).collect();
    Node::Group { shape, name: None, ink: None, beat: None, children }
}

/// A panel under a heading, unless there is nothing to put in it.
pub fn section<G: Screens>(title: String, children: Vec<Node<G>>) -> Option<Node<G>> {
    if children.iter().all(Node::is_empty) {
        return None;
    }
    let heading = text(&title, Style::Strong);
    Some(group(Shape::Panel, [heading].into_iter().chain(children)).named(title))
}

pub fn options<G: Screens>(
    words: impl Into<String>,
    offers: impl IntoIterator<Item = Offer<G>>,
) -> Node<G> {
    Node::Options { words: words.into(), offers: offers.into_iter().collect() }
}

/// Many offers to pick one from.
pub fn search<G: Screens>(shape: Shape, offers: Vec<Offer<G>>) -> Node<G> {
    Node::Search { prompt: crate::text::t!("ti-search"), shape, offers }
}

impl<G: Screens> Node<G> {
    pub fn inked(mut self, colour: Ink) -> Self {
        if let Node::Text { ink, .. } | Node::Group { ink, .. } = &mut self {
            *ink = Some(colour);
        }
        self
    }

    pub fn named(mut self, words: String) -> Self {
        if let Node::Group { name, .. } = &mut self {
            *name = Some(words);
        }
        self
    }

    pub fn at_beat(mut self, number: u8) -> Self {
        if let Node::Group { beat, .. } = &mut self {
            *beat = Some(number);
        }
        self
    }

    /// A group with these after its own children.
    pub fn with(mut self, more: impl IntoIterator<Item: Into<Node<G>>>) -> Self {
        if let Node::Group { children, .. } = &mut self {
            children.extend(more.into_iter().map(Into::into));
        }
        self
    }

    /// Whether there is nothing in it to draw.
    pub fn is_empty(&self) -> bool {
        match self {
            Node::Text { text, .. } => text.is_empty(),
            Node::Group { children, .. } => children.is_empty(),
            Node::Options { offers, .. } => offers.is_empty(),
            _ => false,
        }
    }

    /// The fields that stand in it, outside any form of their own.
    pub fn fields(&self) -> Vec<&Field> {
        match self {
            Node::Field(field) => vec![field],
            Node::FieldTable(table) => table.fields().collect(),
            Node::Group { children, .. } => children.iter().flat_map(Node::fields).collect(),
            _ => Vec::new(),
        }
    }

    /// Every offer in it, however deep.
    pub fn offers(&self) -> Vec<&Offer<G>> {
        match self {
            Node::Offer(offer) => vec![offer],
            Node::Options { offers, .. } | Node::Search { offers, .. } => offers.iter().collect(),
            Node::Group { children, .. } => children.iter().flat_map(Node::offers).collect(),
            Node::Form(form) => form.children.iter().flat_map(Node::offers).collect(),
            Node::Asked(asked) => {
                let sending = asked.form.iter().flat_map(Node::offers);
                asked.answers.iter().chain(sending).chain(&asked.others).collect()
            }
            Node::Stepper(stepper) => vec![&stepper.less, &stepper.more],
            Node::SeatRow(row) => row.offer.iter().collect(),
            Node::Card(card) => card.offer.iter().collect(),
            Node::Photo(photo) => photo.offer.iter().collect(),
            Node::SmallCard(card) => card.offer.iter().collect(),
            Node::Grid(grid) => grid.rows.iter().flatten().flat_map(Node::offers).collect(),
            Node::Map(map) => map.places.iter().map(|(_, offer)| offer).collect(),
            _ => Vec::new(),
        }
    }
}

impl<G: Screens> From<Offer<G>> for Node<G> {
    fn from(offer: Offer<G>) -> Self {
        Node::Offer(offer.into())
    }
}

impl<G: Screens> From<&Offer<G>> for Node<G> {
    fn from(offer: &Offer<G>) -> Self {
        offer.clone().into()
    }
}
