//! What stands around the final score pad.

use super::{Dialog, Node, Viewpoint, photos};
use crate::inscription::Sheet;
use crate::scene::{Icon, Ink};
use crate::screens::tree::{Shape, Style, group, options, text};
use crate::text::inscription::player_name;
use crate::text::{list, t};

/// Under everybody's scores: reading a sheet from a photo, and whose pad is out of date.
pub fn notes(viewpoint: Viewpoint) -> Vec<Node> {
    let view = viewpoint.view;
    let scans = view.seats().filter(|&seat| !view.mirrors(seat)).filter_map(|seat| {
        let label = t!("scan-score-for", name = player_name(&view, seat));
        Some(photos::scan_button(viewpoint, seat, Sheet::Navigation)?.label(&label).named(label))
    });
    let mut nodes = vec![group(Shape::Wrap, scans)];
    let stale = view.seats().filter(|&seat| view.left_its_pad(seat));
    let stale = Vec::from_iter(stale.map(|seat| player_name(&view, seat)));
    if !stale.is_empty() {
        nodes.push(text(t!("scoring-stale", names = list(stale)), Style::Strong).inked(Ink::Gold));
    }
    nodes
}

/// A game that is only scored has no setup, so its players, date and difficulty are set here.
pub fn table_options(viewpoint: Viewpoint) -> Vec<Node> {
    let Some(table) = viewpoint.offers.for_table() else { return Vec::new() };
    let mut offers = table.seating();
    if let Some(form) = table.date() {
        offers.push(viewpoint.opener(form.title, Dialog::TableForm(form.id)).icon(Icon::Clock));
    }
    vec![group(Shape::Wrap, offers), options(t!("difficulty"), table.difficulties())]
}
