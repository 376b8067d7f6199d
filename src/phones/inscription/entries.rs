//! A seat's points and where they come from, its chart, and mending its entries.

use super::Own;
use super::dialogs::Dialog;
use crate::inscription::Sheet;
use crate::inscription::game_box::Spot;
use crate::inscription::ledger::{Asset, EntryId, Track};
use crate::offers::inscription::FormId;
use crate::phones::page::{self, Button, Node, Picture, Shape, Style, group, text};
use crate::scene::{self, Dash, Figure, Ink};
use crate::text::inscription::{ledger, table};
use crate::text::{Words, number, t};

const ENTRIES_A_PAGE: usize = 12;

pub(super) fn tab(own: Own) -> Vec<Node> {
    let Own { view, ledger, look, .. } = own;
    let sheets = Sheet::ALL.into_iter().zip(ledger.sources()).map(|(sheet, sources)| {
        let points = table::points(&view, &sources);
        own.opener(points.clone(), Dialog::Sources(sheet))
            .name(format!("{}: {points}", sheet.words()))
            .icon(sheet)
            .detail(sheet.words())
    });
    let chart = [text(table::chart_title(ledger), Style::Small)]
        .into_iter()
        .chain(Track::ALL.map(|track| spaces(own, track)));
    let mend =
        [(t!("adjust"), FormId::Adjustment), (t!("entries-forgotten"), FormId::Correction(None))];
    let mend = mend.into_iter().filter(|(_, id)| own.offers.form(id).is_some());
    let mend = mend.map(|(label, id)| own.opener(label, Dialog::Form(id)));
    let mut nodes =
        vec![group(Shape::Even, sheets), group(Shape::Panel, chart), group(Shape::Even, mend)];
    let all = ledger.entries();
    nodes.push(text(t!("entries-all", count = all.len()), Style::Small));
    let mut entries = all.iter().rev().skip(look.older.saturating_mul(ENTRIES_A_PAGE));
    for entry in entries.by_ref().take(ENTRIES_A_PAGE).map(|booked| booked.entry) {
        let button = own.opener(ledger::entry(&view, entry), Dialog::Correct(entry.id));
        nodes.push(
            button.detail(t!("phone-entry-round", round = entry.at.round)).icon(entry.sheet).into(),
        );
    }
    if entries.next().is_some() {
        nodes.push(Button::new(t!("phone-older"), own.turn(|look| look.older += 1)).into());
    }
    nodes
}

/// One row of the chart, or the population track: each space with its VP, crossed out once filled.
fn spaces(own: Own, track: Track) -> Node {
    const SPACE: f32 = 30.0;
    let (filled, count) = (own.ledger.tally().filled(track), own.ledger.spaces(track));
    let mut figures = Vec::new();
    for space in 1..=count {
        let x = (f32::from(space) - 0.5) * SPACE - 4.0;
        figures.extend(scene::inscription::asset_icon(track.asset(), [x, 13.0], 16.0));
        if let Some(vp) =
            own.ledger.print().number(Spot::Vp(track, space)).ok().filter(|&vp| vp > 0)
        {
            figures.extend(scene::inscription::asset_icon(
                Asset::Vp(vp as i8),
                [x + 13.0, 8.0],
                11.0,
            ));
        }
        if space <= filled {
            figures.push(Figure::Line {
                points: vec![[x - 9.0, 22.0], [x + 9.0, 4.0]],
                width: 2.5,
                paint: Ink::Text.into(),
                dash: Dash::Solid,
            });
        }
    }
    Picture::new([f32::from(count.max(9)) * SPACE + 6.0, 26.0], &figures)
        .named(format!("{}: {filled}", t!("holdings-filled", track = track.words())))
}

/// A dialog's title and lines.
pub(super) fn sources(own: Own, sheet: Sheet) -> (String, Vec<Node>) {
    let sources = &own.ledger.sources()[sheet as usize];
    let mut lines = Vec::new();
    for (source, vp) in sources {
        let points = text(number(*vp), Style::Strong).inked(Ink::Gold);
        lines.push(group(
            Shape::Row,
            [text(ledger::source(&own.view, source), Style::Body), points],
        ));
    }
    if lines.is_empty() {
        lines.push(text(t!("score-no-sources"), Style::Body));
    }
    (format!("{}: {}", sheet.words(), table::points(&own.view, sources)), lines)
}

pub(super) fn correction(own: Own, id: EntryId) -> Option<(String, Vec<Node>)> {
    let form = own.offers.correction(Some(id))?;
    let mut nodes = Vec::from_iter((!form.fields.all.is_empty()).then(|| page::form(&form)));
    nodes.push(Button::offered(&own.offers.strike(id)?).into());
    Some((form.title, nodes))
}
