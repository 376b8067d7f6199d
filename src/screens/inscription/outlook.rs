//! Under a pad or a sheet: what a player weighs before a mark.

use super::{Node, Offer, Own, Tab, cards, guide};
use crate::inscription::game_box::CardKind;
use crate::inscription::table::goals::Goal;
use crate::inscription::{Sheet, View};
use crate::scene::inscription::{ai_tracks, event_chips};
use crate::scene::{Icon, Ink};
use crate::screens::tree::{Picture, Shape, Style, group, section, text};
use crate::text::inscription::outlook;
use crate::text::{Words, list, t};

/// The width of a picture that fills the page, in its own units.
const WIDTH: f32 = 320.0;
const CHIP: f32 = 24.0;

/// What concerns that sheet comes first, since little of this is above the fold.
pub fn show(own: Own, sheet: Option<Sheet>) -> Vec<Node> {
    let (near, far): (Vec<Goal>, Vec<Goal>) =
        own.view.goals().iter().partition(|goal| Some(goal.sheet()) == sheet);
    let mut nodes = guide::beside(&own.view);
    nodes.extend(target(own));
    nodes.extend(near.into_iter().map(|goal| race(own, goal)));
    nodes.extend(cards::hand(own, sheet));
    nodes.extend(ahead(own));
    nodes.extend(far.into_iter().map(|goal| race(own, goal)));
    nodes.extend(ai(own));
    nodes
}

/// The next score to aim for.
pub fn target(own: Own) -> Option<Node> {
    let words = text(outlook::target(&own.view, own.seat)?, Style::Small).inked(Ink::Gold);
    Some(group(Shape::Note, [Picture::icon(Icon::Star).named(""), words]))
}

fn race(own: Own, goal: Goal) -> Node {
    let race = outlook::race(&own.view, own.ledger, goal);
    let ink = if race.is_won { Ink::Green } else { Ink::Text };
    let words = match race.words() {
        words if !words.is_empty() => words,
        _ if race.is_won => t!("race-won"),
        _ => t!("objective-open"),
    };
    let line = text(format!("{}: {words}", race.title), Style::Small).inked(ink);
    group(Shape::Note, [Picture::icon(goal).named(""), line])
}

/// The coming war, and what may still come in this stage.
fn ahead(own: Own) -> Vec<Node> {
    let view = own.view;
    let war = outlook::coming_war(&view, own.ledger).map(|words| {
        let words = text(words, Style::Small).inked(Ink::Text);
        group(Shape::Note, [Picture::icon(Icon::Swords).named(""), words])
    });
    war.into_iter().chain(to_come(&view)).collect()
}

/// `None` outside a round.
pub fn to_come(view: &View) -> Option<Node> {
    view.round()?;
    let events = view.still_to_come();
    let (_, chips) = event_chips(&events, CHIP);
    let names = list(events.iter().map(Words::words));
    let title = text(outlook::to_come_title(view), Style::Small);
    Some(group(Shape::Column, [title, Picture::new([WIDTH, CHIP], &chips).named(names)]))
}

pub fn ai(own: Own) -> Option<Node> {
    own.view.difficulty()?;
    let on_paper = || vec![text(t!("ai-on-paper"), Style::Small)];
    section(t!("the-ai"), ai_on_screen(&own.view, WIDTH).unwrap_or_else(on_paper))
}

/// The AI's tracks in a picture of that width, and at first how to read them. `None` if they are on
/// paper.
pub fn ai_on_screen(view: &View, width: f32) -> Option<Vec<Node>> {
    let tracks = ai_tracks(view, width)?;
    let picture = Picture::new(tracks.size, &tracks.figures).named(tracks.words);
    let legend = (view.now().round <= 2).then(|| text(t!("ai-legend"), Style::Small));
    Some([picture].into_iter().chain(legend).collect())
}

/// The abilities that can be used now, and the relics in hand.
pub fn chances(own: Own, sheet: Option<Sheet>) -> Vec<Offer> {
    let mut buttons = Vec::new();
    for card in own.offers.cards(sheet) {
        let Some(offer) = card.offer else { continue };
        if card.kind == CardKind::Relic {
            // A relic is read before it is played.
            let read = Offer::new(card.name.words(), own.show_tab(Tab::Cards));
            buttons.push(read.icon(Icon::Relic).ink(Ink::Teal).chosen(true));
        } else if offer.is_open() {
            buttons.push(offer.detail(None).ink(Ink::Green).chosen(true));
        }
    }
    buttons
}
