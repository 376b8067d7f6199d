//! Under a pad or a sheet: what a player weighs before a mark.

use super::{Node, Offer};
use super::{Own, Tab};
use crate::inscription::Sheet;
use crate::inscription::game_box::CardKind;
use crate::inscription::table::goals::Goal;
use crate::scene::inscription::{ai_tracks, event_chips, sheet::DIAGRAM, sheet::lesson_diagram};
use crate::scene::{Icon, Ink};
use crate::screens::inscription::offers::HeldCard;
use crate::screens::tree::{Picture, Shape, Style, group, section, text};
use crate::text::inscription::{outlook, topics};
use crate::text::{Words, list, t};

/// The width of a picture that fills the page, in its own units.
const WIDTH: f32 = 320.0;

/// What concerns that sheet comes first, since little of this is above the fold.
pub fn show(own: Own, sheet: Option<Sheet>) -> Vec<Node> {
    let (near, far): (Vec<Goal>, Vec<Goal>) =
        own.view.goals().iter().partition(|goal| Some(goal.sheet()) == sheet);
    let mut nodes = lessons(own);
    nodes.extend(near.into_iter().map(|goal| race(own, goal)));
    nodes.extend(own.offers.cards(sheet).iter().filter_map(|card| held(own, card)));
    nodes.extend(ahead(own));
    nodes.extend(far.into_iter().map(|goal| race(own, goal)));
    nodes.extend(ai(own));
    nodes
}

/// The lessons of the open step, each with its picture.
pub fn lessons(own: Own) -> Vec<Node> {
    let mut nodes = Vec::new();
    for lesson in own.view.lessons_for_marking() {
        let article = topics::lesson(lesson);
        let figures = lesson_diagram(lesson, own.view.round().and_then(|round| round.dice));
        let mut lines = vec![text(article.title, Style::Strong)];
        lines.extend(
            article.paragraphs.into_iter().map(|it| text(it, Style::Small).inked(Ink::Text)),
        );
        lines.extend((!figures.is_empty()).then(|| Picture::new(DIAGRAM, &figures).named("")));
        nodes.push(group(Shape::Panel, lines).inked(Ink::Blue));
    }
    nodes
}

fn line(icon: Icon, title: String, words: String, ink: Ink) -> Vec<Node> {
    vec![Picture::icon(icon).named(""), text(format!("{title}: {words}"), Style::Small).inked(ink)]
}

fn race(own: Own, goal: Goal) -> Node {
    let race = outlook::race(&own.view, own.ledger, goal);
    let (words, ink) = (race.words(), if race.is_won { Ink::Green } else { Ink::Text });
    let words = if words.is_empty() { t!("objective-open") } else { words };
    group(Shape::Note, line(goal.into(), race.title, words, ink))
}

fn held(own: Own, card: &HeldCard) -> Option<Node> {
    let pencil = own.pencil(card.kind, &card.name);
    if card.text.is_empty() && pencil.is_none() {
        return None;
    }
    let ink = if card.kind == CardKind::Relic { Ink::Teal } else { Ink::Text };
    let parts = line(card.icon, card.name.words(), card.text.clone(), ink);
    Some(group(Shape::Note, parts.into_iter().chain(pencil)))
}

/// The coming war, and what may still come in this stage.
fn ahead(own: Own) -> Vec<Node> {
    let view = own.view;
    let war = outlook::coming_war(&view, own.ledger).map(|words| {
        let words = text(words, Style::Small).inked(Ink::Text);
        group(Shape::Note, [Picture::icon(Icon::Swords).named(""), words])
    });
    let events = view.still_to_come();
    let (_, chips) = event_chips(&events, 24.0);
    let names = list(events.iter().map(Words::words));
    let to_come = [
        text(outlook::to_come_title(&view), Style::Small),
        Picture::new([WIDTH, 24.0], &chips).named(names),
    ];
    war.into_iter().chain(view.round().map(|_| group(Shape::Column, to_come))).collect()
}

pub fn ai(own: Own) -> Option<Node> {
    let title = format!("{} · {}", t!("the-ai"), outlook::target(&own.view)?);
    let lines = match ai_tracks(&own.view, WIDTH) {
        Some(tracks) => vec![
            Picture::new(tracks.size, &tracks.figures).named(tracks.words),
            text(t!("ai-legend"), Style::Small),
        ],
        None => vec![text(t!("ai-on-paper"), Style::Small)],
    };
    section(title, lines)
}

/// The abilities that can be used now, and the relics in hand.
pub fn chances(own: Own, sheet: Option<Sheet>) -> Vec<Offer> {
    let mut buttons = Vec::new();
    for card in own.offers.cards(sheet) {
        let Some(offer) = card.offer else { continue };
        let is_relic = card.kind == CardKind::Relic;
        if is_relic || offer.is_open() {
            let button = if is_relic {
                // A relic is read before it is played.
                Offer::new(card.name.words(), own.show_tab(Tab::Cards))
                    .icon(Icon::Relic)
                    .ink(Ink::Teal)
            } else {
                offer.clone().detail(None).ink(Ink::Green)
            };
            buttons.push(button.chosen(true));
        }
    }
    buttons
}
