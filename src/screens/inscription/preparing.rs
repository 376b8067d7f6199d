//! Before the first card: what to lay out, and the seating and the AI of a small table.

use super::dialogs::Dialog;
use super::offers::FormId;
use super::{Node, Offer, Viewpoint, factions, round};
use crate::inscription::{Phase, View};
use crate::scene::Ink;
use crate::screens::tree::{Shape, Style, group, section, text};
use crate::text::inscription::preparing;
use crate::text::t;

/// Whether the table is being laid out, which the guided game does twice.
pub fn is_open(view: &View) -> bool {
    view.phase() == Phase::Preparing || view.is_settling()
}

pub fn checklist(view: &View) -> Option<Node> {
    let steps = preparing::checklist(view).into_iter().map(|step| text(step, Style::Body));
    section(t!("prepare-title"), vec![group(Shape::Numbered, steps)])
}

/// Everybody's choice of faction, on the shared screen.
pub fn factions(viewpoint: Viewpoint) -> Vec<Node> {
    if viewpoint.view.is_in_opening() {
        return Vec::new();
    }
    Vec::from_iter(factions::of_everyone(viewpoint))
}

/// How two players sit, and where the AI keeps its tracks.
pub fn speakers_choices(viewpoint: Viewpoint) -> Vec<Node> {
    let mut nodes = Vec::new();
    if viewpoint.view.phase() == Phase::Preparing {
        nodes.extend(seating(viewpoint));
        nodes.extend(ai(viewpoint));
    }
    nodes
}

fn seating(viewpoint: Viewpoint) -> Option<Node> {
    if viewpoint.view.seat_count() != 2 {
        return None;
    }
    let mut parts = vec![text(preparing::seating(&viewpoint.view), Style::Body)];
    let faces = round::black_die(viewpoint.offers.for_table()?);
    if !faces.is_empty() {
        parts.push(faces);
    }
    Some(group(Shape::Panel, [group(Shape::Beside, parts)]))
}

fn ai(viewpoint: Viewpoint) -> Option<Node> {
    let table = viewpoint.offers.for_table()?;
    let help = text(table.ai_setup_help()?, Style::Body);
    let nodes = vec![group(Shape::Even, ai_places(viewpoint)), help];
    Some(section(t!("the-ai"), nodes)?.inked(Ink::Teal))
}

/// The ways to keep the AI's tracks: on screen, once they are entered, or on paper.
pub fn ai_places(viewpoint: Viewpoint) -> Vec<Offer> {
    let Some(table) = viewpoint.offers.for_table() else { return Vec::new() };
    let mut places = table.ai_places();
    if table.ai_sheet().is_some() {
        places
            .insert(0, viewpoint.opener(t!("ai-enter-tracks"), Dialog::TableForm(FormId::AiSheet)));
    }
    places
}
