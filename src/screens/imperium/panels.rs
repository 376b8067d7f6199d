//! How a panel of offers looks on a phone.

use super::{Dialog, Own, Touch};
use super::{Node, Offer, Press};
use crate::scene::imperium::galaxy::HEX;
use crate::screens::imperium::offers::{Door, Item, Map, Offers, Opener, Panel};
use crate::screens::tree::{self, Picture, Shape, Style, Target, group, text};

const MOST_WITHOUT_SEARCH: usize = 20;

pub(super) fn opener(own: Own, offers: Offers, opener: Opener) -> Offer {
    let repeats = opener.repeats();
    let mut button = Offer::new(opener.label, own.open(offers, Dialog::Door(opener.door)))
        .named(opener.name)
        .detail(opener.detail);
    if let Some(icon) = opener.icon {
        button = button.icon(icon);
    }
    if opener.chosen {
        button = button.chosen(true);
    }
    if repeats { button.repeating() } else { button }
}

fn map(offers: Offers, name: String, Map { size, figures, systems }: Map) -> Node {
    let doors: Vec<Door> = systems.iter().map(|(_, opener)| opener.door.clone()).collect();
    let targets = systems.into_iter().map(|(at, opener)| Target {
        name: opener.name,
        at,
        radius: 0.9 * HEX,
        glow: None,
    });
    Node::Sheet(Box::new(tree::Sheet {
        name,
        print: String::new(),
        photo: None,
        marks: Picture::new(size, &figures),
        targets: targets.collect(),
        focus: None,
        press: Press::touch(Touch { doors, by: offers.viewer }),
        anywhere: false,
    }))
}

/// All but its title.
pub(super) fn content(own: Own, offers: Offers, panel: Panel) -> Vec<Node> {
    let mut nodes = Vec::from_iter(panel.lines.into_iter().map(|line| text(line, Style::Small)));
    nodes.extend(panel.map.map(|it| map(offers, panel.title, it)));
    for row in panel.rows {
        let is_stepper =
            row.items.iter().all(|item| matches!(item, Item::Opener(it) if it.label.is_empty()));
        let shape = if row.items.len() == 1 { Shape::Choices } else { Shape::List };
        let buttons = row.items.into_iter().map(|item| match item {
            Item::Offer(offer) => offer.clone(),
            Item::Opener(it) => opener(own, offers, it),
        });
        if buttons.len() > MOST_WITHOUT_SEARCH {
            nodes.push(text(row.words, Style::Body));
            nodes.push(tree::search(shape, buttons.collect()));
            continue;
        }
        let buttons = buttons.map(Node::from);
        if is_stepper {
            nodes
                .push(group(Shape::Row, [text(row.words, Style::Body)].into_iter().chain(buttons)));
        } else {
            nodes.extend([text(row.words, Style::Body), group(shape, buttons)]);
        }
    }
    nodes.extend(panel.footnotes.into_iter().map(|note| text(note, Style::Small)));
    nodes
}

pub(super) fn show(own: Own, offers: Offers, panel: Panel) -> Node {
    let title = text(&panel.title, Style::Strong);
    group(Shape::Panel, [title].into_iter().chain(content(own, offers, panel)))
}
