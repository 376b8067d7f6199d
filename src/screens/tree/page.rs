//! Dialogs, a phone's page, and the parts that the pages of both games have.

use super::{Node, Picture, Shape, Style, group, section, text};
use crate::journal::Seat;
use crate::scene::Icon;
use crate::scene::inscription::AssetLooks;
use crate::screens::{Offer, Offers, PhonePress, Press, Screens};
use crate::text::inscription::moments::Feat;
use crate::text::topics::Topic;
use crate::text::{Language, t};

const LOG_LINES: usize = 12;

/// The named parts of a seated phone's page.
pub struct Page<G: Screens> {
    pub header: Vec<Node<G>>,
    /// The name of the open tab, and what it shows.
    pub tab: String,
    pub main: Vec<Node<G>>,
    /// What stays in view under the thumb.
    pub footer: Vec<Node<G>>,
    /// The last one lies on top.
    pub dialogs: Vec<Dialog<G>>,
    /// Dialogs that the phone opens by itself, so that they work while the host is out of reach.
    pub drawers: Vec<Dialog<G>>,
    /// Where the browser's Back goes once no dialog is open. On the first tab it leaves the page.
    pub back: Option<Press<G>>,
    /// They are sent with every tap.
    pub fields: Vec<(&'static str, String)>,
    /// How the assets in its pictures are drawn.
    pub asset_looks: AssetLooks,
    /// The phone marks each for a moment, as it first hears of it.
    pub feats: Vec<Feat>,
}

pub struct Dialog<G: Screens> {
    pub title: String,
    pub size: DialogSize,
    pub close: Press<G>,
    pub children: Vec<Node<G>>,
}

/// How much a dialog has to show. A phone gives each its whole width.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialogSize {
    /// A menu, or a few fields.
    Small,
    Medium,
    /// One of several pages, whose last row stays where it is when they turn.
    Page,
    /// A long list, or parts side by side.
    Large,
    /// A whole printed row.
    Wide,
    /// One such row after another. It has room for the tallest, so that no button moves.
    Steps,
}

impl<G: Screens> Dialog<G> {
    pub fn new(title: String, close: Press<G>, children: Vec<Node<G>>) -> Self {
        Dialog { title, size: DialogSize::Medium, close, children }
    }

    pub fn sized(self, size: DialogSize) -> Self {
        Dialog { size, ..self }
    }
}

/// Who this phone is, where the game stands, and its undo and redo.
pub fn header<G: Screens>(offers: Offers<G>, seat: Seat, position: String) -> Vec<Node<G>> {
    let (name, colour) = offers.game().seat_labels().swap_remove(seat.index());
    let role = if offers.runs_the_table {
        Some(t!("phone-runs-the-table"))
    } else {
        (offers.game().speaker() == seat).then(|| t!("speaker"))
    };
    let name = role.map_or(name.clone(), |role| format!("{name} · {role}"));
    vec![
        Picture::badge(seat, colour).named(""),
        group(Shape::Column, [text(name, Style::Strong), text(position, Style::Small)]),
        Offer { undoes: true, ..offers.undo().label("").following_on() }.into(),
        offers.redo().label("").into(),
    ]
}

pub fn tabs<G: Screens>(tabs: impl IntoIterator<Item = Offer<G>>) -> Node<G> {
    group(Shape::Even, tabs.into_iter().map(|tab| Offer { is_tab: true, ..tab }))
        .named(t!("phone-tabs"))
}

/// `lines` has the newest first.
pub fn log<G: Screens>(lines: impl Iterator<Item = String>) -> Option<Node<G>> {
    section(t!("log"), lines.take(LOG_LINES).map(|line| text(line, Style::Small)).collect())
}

pub fn languages<G: Screens>() -> Node<G> {
    let offer = |language: Language| {
        let speak = PhonePress::Speak { language: language.tag().into() };
        Offer::new(language.name(), Press::Phone(speak)).chosen(language == Language::spoken())
    };
    group(Shape::Even, Language::ALL.map(offer)).named(t!("setting-language"))
}

/// The rules at that topic, giving the seat up, and the language.
pub fn seat_options<G: Screens>(rules: Topic) -> [Node<G>; 3] {
    let rules = Offer::new(t!("rules"), Press::Rules(Some(rules))).icon(Icon::Book);
    let leave = Offer::new(t!("phone-leave"), Press::Phone(PhonePress::Leave)).icon(Icon::Phone);
    [rules.into(), leave.detail(t!("phone-leave-help")).into(), languages()]
}

/// On a phone that does not run the table, the way to do so.
pub fn run_the_table<G: Screens>(offers: Offers<G>) -> Option<Node<G>> {
    let runner = offers.attendance.runner.filter(|_| !offers.runs_the_table)?;
    let ask = Offer::new(t!("phone-run"), Press::Phone(PhonePress::Run)).icon(Icon::Star);
    Some(ask.detail(t!("phone-run-help", name = offers.name(runner))).into())
}
