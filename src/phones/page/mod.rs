//! What a page is made of. The host words and arranges everything, and the phone only draws it.

mod button;
mod forms;
mod parts;
mod picture;

pub use button::{Button, Does, look, tap};
pub use forms::{fields, form, send};
pub(super) use parts::languages;
pub use parts::{Dialog, Page, buttons, header, log, search, seat_options, tabs};
pub use picture::{Framing, Picture, Prints, Sheet, Target};

use crate::scene::Ink;
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "is", rename_all = "snake_case")]
pub enum Node {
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
        children: Vec<Node>,
    },
    Button(Box<Button>),
    /// The phone keeps what is typed into it under `key`, until that has been sent.
    Form {
        key: String,
        name: String,
        /// The table waits for it, so the phone tells the host while it is half filled in.
        awaited: bool,
        children: Vec<Node>,
    },
    Field(Box<forms::TypedField>),
    Row(Box<forms::RowField>),
    /// Each option has its value and its words.
    Choice {
        field: String,
        name: String,
        options: Vec<(String, String)>,
        chosen: String,
    },
    /// Its field is "1" while it is ticked.
    Check {
        field: String,
        name: String,
        ticked: bool,
    },
    /// Hides the buttons of the next group that do not have the words typed into it.
    Filter {
        name: String,
    },
    /// What is typed into it goes to the host, which searches the rules.
    Search {
        name: String,
        value: String,
    },
    /// Text in runs, each with whether it matches the search.
    Marked {
        runs: Vec<(String, bool)>,
    },
    Sheet(Box<Sheet>),
    Framing(Box<Framing>),
    /// From 0 to 1.
    Progress {
        share: f32,
    },
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Style {
    Title,
    Strong,
    Body,
    Small,
    /// A number that takes the same room whatever it is.
    Count,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    Page,
    Header,
    Main,
    Footer,
    Dialog,
    /// A dialog that the phone opens by itself, so that it works while the host is out of reach.
    Drawer,
    /// Lies over the top of the page, and moves nothing.
    Notice,
    Panel,
    Column,
    /// Text takes the room that is left.
    Row,
    /// A small icon, and small words beside it.
    Note,
    /// A row of a fixed height that scrolls sideways.
    Shelf,
    /// A row of a fixed height, whatever it holds.
    Strip,
    /// Equal parts of one row.
    Even,
    /// Equal parts of one row, for buttons with words.
    Choices,
    /// Two to a row.
    Pairs,
    /// Five to a row.
    Fives,
    /// Printed spaces, as many to a row as fit.
    Spaces,
    /// Square buttons, as many to a row as fit.
    Tiles,
    /// Buttons of their own widths.
    Wrap,
}

pub fn text(text: impl Into<String>, style: Style) -> Node {
    Node::Text { text: text.into(), style, ink: None }
}

pub fn group<N: Into<Node>>(shape: Shape, children: impl IntoIterator<Item = N>) -> Node {
    Node::Group {
        shape,
        name: None,
        ink: None,
        children: children.into_iter().map(Into::into).collect(),
    }
}

/// A panel under a heading, unless there is nothing to put in it.
pub fn section(title: String, children: Vec<Node>) -> Option<Node> {
    let is_empty =
        |node: &Node| matches!(node, Node::Group { children, .. } if children.is_empty());
    if children.iter().all(is_empty) {
        return None;
    }
    Some(
        group(Shape::Panel, [text(&title, Style::Strong)].into_iter().chain(children)).named(title),
    )
}

impl Node {
    pub fn inked(mut self, colour: Ink) -> Node {
        if let Node::Text { ink, .. } | Node::Group { ink, .. } = &mut self {
            *ink = Some(colour);
        }
        self
    }

    pub fn named(mut self, words: String) -> Node {
        if let Node::Group { name, .. } = &mut self {
            *name = Some(words);
        }
        self
    }
}
