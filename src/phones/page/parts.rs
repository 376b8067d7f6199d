//! The parts that the pages of both games have.

use super::{Button, Does, Node, Picture, Shape, Style, group, section, text};
use crate::journal::Seat;
use crate::offers::{Offer, Offers};
use crate::phones::Hosted;
use crate::scene::Icon;
use crate::text::topics::Topic;
use crate::text::{Language, t};

/// A longer list comes with a field to search it.
const LONGEST_PLAIN_LIST: usize = 12;
const LOG_LINES: usize = 12;

/// A seated phone's page.
pub struct Page {
    pub header: Node,
    pub main: Node,
    /// What stays in view under the thumb.
    pub footer: Vec<Node>,
    pub dialog: Option<Dialog>,
    pub drawers: Vec<Dialog>,
    /// Where the browser's Back goes once no dialog is open. On the first tab it leaves the page.
    pub back: Option<Does>,
    /// They are sent with every tap.
    pub fields: Vec<(&'static str, String)>,
}

pub struct Dialog {
    pub title: String,
    pub close: Does,
    pub children: Vec<Node>,
}

impl Dialog {
    pub fn node(self, shape: Shape) -> Node {
        let close = Button::symbol(Picture::icon(Icon::Cross), t!("close"), self.close);
        let heading = group(Shape::Row, [text(&self.title, Style::Strong), close.into()]);
        group(shape, [heading].into_iter().chain(self.children)).named(self.title)
    }
}

/// Who this phone is, where the game stands, and its undo and redo.
pub fn header<G: Hosted>(offers: Offers<G>, seat: Seat, position: String) -> Node {
    let (name, colour) = offers.game().seat_labels().swap_remove(seat.index());
    let position =
        if offers.speaks { format!("{position} · {}", t!("speaker")) } else { position };
    let children = [
        Picture::badge(seat, colour).named(""),
        group(Shape::Column, [text(name, Style::Strong), text(position, Style::Small)]),
        Button::offered(&offers.undo()).label("").undoing().into(),
        Button::offered(&offers.redo()).label("").into(),
    ];
    group(Shape::Header, children)
}

/// Each tab has its icon, its name, its label, whether it is open, and what opens it.
pub fn tabs(tabs: impl IntoIterator<Item = (Icon, String, String, bool, Does)>) -> Node {
    let tab = |(icon, name, label, open, does): (Icon, String, String, bool, Does)| {
        Button::new(label, does).name(name).icon(icon).selected(open)
    };
    group(Shape::Even, tabs.into_iter().map(tab)).named(t!("phone-tabs"))
}

pub fn buttons<'a, G: Hosted>(
    shape: Shape,
    offers: impl IntoIterator<Item = &'a Offer<G>>,
) -> Node {
    group(shape, offers.into_iter().map(Button::offered))
}

/// Many buttons to pick one from.
pub fn search(shape: Shape, choices: Vec<Button>) -> Vec<Node> {
    let filter =
        (choices.len() > LONGEST_PLAIN_LIST).then(|| Node::Filter { name: t!("ti-search") });
    filter.into_iter().chain([group(shape, choices)]).collect()
}

/// `lines` has the newest first.
pub fn log(lines: impl Iterator<Item = String>) -> Option<Node> {
    section(t!("log"), lines.take(LOG_LINES).map(|line| text(line, Style::Small)).collect())
}

pub fn languages() -> Node {
    let button = |language: Language| {
        Button::new(language.name(), Does::Speak(language.tag()))
            .selected(language == Language::spoken())
    };
    group(Shape::Even, Language::ALL.map(button)).named(t!("setting-language"))
}

/// The rules at that topic, the language, and giving the seat up.
pub fn seat_options(rules: Topic) -> [Node; 3] {
    [
        Button::new(t!("rules"), Does::Read(Some(rules))).icon(Icon::Book).into(),
        Button::new(t!("phone-leave"), Does::Leave(()))
            .icon(Icon::Phone)
            .detail(t!("phone-leave-help"))
            .into(),
        languages(),
    ]
}
