//! What a page is made of. The host words and arranges everything, and the phone only draws it.

use super::Photos;
use super::wire::{AnyTap, ToPhone};
use crate::journal::Seat;
use crate::scene::{self, Figure, Icon, Ink, Point};
use crate::text::topics::Topic;
use crate::text::{Language, t};
use serde::Serialize;
use serde_json::Value;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

#[derive(Serialize)]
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
        /// Names it for a screen reader, and tells one form from the next.
        name: Option<String>,
        ink: Option<Ink>,
        children: Vec<Node>,
    },
    Button(Button),
    Field(Field),
    Choice {
        field: String,
        name: String,
        options: Vec<String>,
        chosen: Option<usize>,
        /// The field holds the chosen words, and not their index.
        by_words: bool,
    },
    /// Its field is "1" while it is ticked.
    Check {
        field: String,
        name: String,
    },
    Sheet(Box<Sheet>),
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Style {
    Title,
    Strong,
    Body,
    Small,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    Page,
    Header,
    Main,
    Footer,
    Dialog,
    /// Lies over the top of the page, and moves nothing.
    Notice,
    Form,
    Panel,
    Column,
    /// Text takes the room that is left.
    Row,
    /// Equal parts of one row.
    Even,
    /// Square buttons, as many to a row as fit.
    Tiles,
    /// Buttons of their own widths.
    Wrap,
}

#[derive(Serialize)]
pub struct Picture {
    size: [f32; 2],
    svg: String,
}

impl Picture {
    /// The side of an icon's picture.
    pub const SIDE: f32 = 24.0;
    pub const CENTRE: Point = [Picture::SIDE / 2.0; 2];

    pub fn new(size: [f32; 2], figures: &[Figure]) -> Picture {
        Picture { size, svg: scene::svg_fragment(figures) }
    }

    pub fn square(figures: &[Figure]) -> Picture {
        Picture::new([Picture::SIDE; 2], figures)
    }

    pub fn icon(icon: impl Into<Icon>) -> Picture {
        let icon = icon.into();
        Picture::square(&[Figure::Icon {
            icon,
            centre: Picture::CENTRE,
            size: 0.9 * Picture::SIDE,
            paint: icon.ink().into(),
        }])
    }

    /// A seat's number on its colour.
    pub fn badge(seat: Seat, colour: u8) -> Picture {
        Picture::square(&scene::seat_badge(seat, colour, Picture::CENTRE, Picture::SIDE / 2.0))
    }

    pub fn named(self, name: impl Into<String>) -> Node {
        Node::Picture { name: name.into(), picture: self }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Does {
    /// Goes into the game, with the fields of the form around it.
    Tap(Value),
    Look(Value),
    Sit(Seat),
    /// Whether the phone that asks for a seat gets it.
    Grant(Seat, bool),
    /// Changes this phone's language.
    Speak(&'static str),
    /// Opens the rules at a topic, or closes them.
    Read(Option<Topic>),
    /// Is disabled, and says why.
    Say(String),
}

pub fn tap(tap: impl Serialize) -> Does {
    Does::Tap(serde_json::to_value(AnyTap::Game(tap)).unwrap_or_default())
}

pub fn look(look: &impl Serialize) -> Does {
    Does::Look(serde_json::to_value(look).unwrap_or_default())
}

#[derive(Serialize)]
pub struct Button {
    name: String,
    label: String,
    does: Does,
    #[serde(skip_serializing_if = "Option::is_none")]
    detail: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    picture: Option<Picture>,
    #[serde(skip_serializing_if = "Option::is_none")]
    selected: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ink: Option<Ink>,
    /// It moves things on, so a double tap counts once.
    primary: bool,
}

impl Button {
    pub fn new(label: impl Into<String>, does: Does) -> Button {
        let label = label.into();
        Button {
            name: label.clone(),
            label,
            does,
            detail: None,
            picture: None,
            selected: None,
            ink: None,
            primary: false,
        }
    }

    /// A picture alone.
    pub fn symbol(picture: Picture, name: impl Into<String>, does: Does) -> Button {
        Button::new("", does).name(name).picture(picture)
    }

    pub fn name(self, name: impl Into<String>) -> Button {
        Button { name: name.into(), ..self }
    }

    pub fn label(self, label: impl Into<String>) -> Button {
        Button { label: label.into(), ..self }
    }

    /// Smaller words under the label.
    pub fn detail(self, detail: impl Into<String>) -> Button {
        Button { detail: Some(detail.into()), ..self }
    }

    pub fn picture(self, picture: Picture) -> Button {
        Button { picture: Some(picture), ..self }
    }

    pub fn selected(self, selected: bool) -> Button {
        Button { selected: Some(selected), ..self }
    }

    pub fn ink(self, ink: Ink) -> Button {
        Button { ink: Some(ink), ..self }
    }

    pub fn primary(self) -> Button {
        Button { primary: true, ..self }
    }

    /// Disabled, if there is a reason.
    pub fn unless(self, reason: Option<String>) -> Button {
        Button { does: reason.map_or(self.does, Does::Say), ..self }
    }
}

impl From<Button> for Node {
    fn from(button: Button) -> Node {
        Node::Button(button)
    }
}

#[derive(Serialize)]
pub struct Field {
    field: String,
    name: String,
    value: String,
    placeholder: String,
    /// The longest text, in characters.
    limit: usize,
    stepper: Option<Stepper>,
}

#[derive(Serialize)]
struct Stepper {
    min: i16,
    max: i16,
    less: String,
    more: String,
}

pub fn text_field(field: &str, name: String, limit: usize) -> Node {
    Node::Field(Field {
        field: field.into(),
        name,
        value: String::new(),
        placeholder: String::new(),
        limit,
        stepper: None,
    })
}

/// `placeholder` is what counts while the field is empty.
pub fn number_field(
    field: &str,
    name: String,
    value: Option<i16>,
    placeholder: &str,
    range: RangeInclusive<i16>,
) -> Node {
    const LONGEST_SUM: usize = 100;
    let (less, more) =
        (t!("field-less", field = name.as_str()), t!("field-more", field = name.as_str()));
    Node::Field(Field {
        field: field.into(),
        name,
        value: value.map(|value| value.to_string()).unwrap_or_default(),
        placeholder: placeholder.into(),
        limit: LONGEST_SUM,
        stepper: Some(Stepper { min: *range.start(), max: *range.end(), less, more }),
    })
}

pub fn choice(
    field: &str,
    name: String,
    options: impl IntoIterator<Item = String>,
    chosen: Option<usize>,
) -> Node {
    Node::Choice {
        field: field.into(),
        name,
        options: options.into_iter().collect(),
        chosen,
        by_words: false,
    }
}

/// A choice among names that may come and go while it is being made.
pub fn list(field: &str, name: String, options: impl IntoIterator<Item = String>) -> Node {
    Node::Choice {
        field: field.into(),
        name,
        options: options.into_iter().collect(),
        chosen: None,
        by_words: true,
    }
}

pub fn check(field: &str, name: String) -> Node {
    Node::Check { field: field.into(), name }
}

/// A picture that zooms and pans. A tap on a target sends its index as the field `cell`.
#[derive(Serialize)]
pub struct Sheet {
    pub name: String,
    pub print: String,
    pub photo: Option<String>,
    pub marks: Picture,
    pub targets: Vec<Target>,
    pub does: Does,
}

#[derive(Serialize)]
pub struct Target {
    pub name: String,
    pub at: Point,
    pub radius: f32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub glow: Option<Ink>,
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

pub fn languages() -> Node {
    let button = |language: Language| {
        Button::new(language.name(), Does::Speak(language.tag()))
            .selected(language == Language::spoken())
    };
    group(Shape::Even, Language::ALL.map(button)).named(t!("setting-language"))
}

/// Fields, and the button that sends them.
pub fn form(title: String, fields: Vec<Node>, send: Button) -> Node {
    let children =
        [text(&title, Style::Strong)].into_iter().chain(fields).chain([send.primary().into()]);
    group(Shape::Form, children).named(title)
}

pub fn dialog(title: String, close: Does, children: Vec<Node>) -> Node {
    let heading = group(
        Shape::Row,
        [
            text(&title, Style::Strong),
            Button::symbol(Picture::icon(Icon::Cross), t!("close"), close).into(),
        ],
    );
    group(Shape::Dialog, [heading].into_iter().chain(children)).named(title)
}

/// Who this phone is, where the game stands, and the seat's undo and redo with what they would do.
pub fn header(
    badge: Picture,
    name: String,
    position: String,
    [undo, redo]: [Option<String>; 2],
) -> Node {
    let button = |icon: Icon, name: String, tap: AnyTap<()>, reason: Option<String>| {
        Button::symbol(
            Picture::icon(icon),
            name,
            Does::Tap(serde_json::to_value(tap).unwrap_or_default()),
        )
        .unless(reason)
        .into()
    };
    let children = [
        badge.named(""),
        group(Shape::Column, [text(name, Style::Strong), text(position, Style::Small)]),
        button(Icon::Undo, t!("undo"), AnyTap::Undo, undo.is_none().then(|| t!("nothing-to-undo"))),
        button(Icon::Redo, t!("redo"), AnyTap::Redo, redo.is_none().then(|| t!("nothing-to-redo"))),
    ];
    group(Shape::Header, children)
}

impl Node {
    pub fn inked(mut self, colour: Ink) -> Node {
        if let Node::Text { ink, .. } | Node::Group { ink, .. } = &mut self {
            *ink = Some(colour);
        }
        self
    }

    /// A page, with this dialog in the place of any that it had.
    pub(super) fn under(mut self, dialog: Node) -> Node {
        if let Node::Group { children, .. } = &mut self {
            children.retain(|child| !matches!(child, Node::Group { shape: Shape::Dialog, .. }));
            children.push(dialog);
        }
        self
    }

    pub(super) fn with_notices(mut self, notices: Vec<Node>) -> Node {
        if let Node::Group { children, .. } = &mut self {
            children.extend(notices);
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

/// The printed sheets that one connection has been sent.
pub struct Prints {
    pub(super) photos: Photos,
    sent: BTreeSet<String>,
    pub(super) unsent: Vec<ToPhone>,
}

impl Prints {
    pub(super) fn new(photos: Photos) -> Prints {
        Prints { photos, sent: BTreeSet::new(), unsent: Vec::new() }
    }

    pub fn need(&mut self, key: &str, figures: impl FnOnce() -> Vec<Figure>) {
        if self.sent.insert(key.to_owned()) {
            self.unsent
                .push(ToPhone::Print { key: key.to_owned(), svg: scene::svg_fragment(&figures()) });
        }
    }
}
