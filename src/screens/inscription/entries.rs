//! A seat's points and where they come from, its chart, and mending its entries.

use super::Own;
use super::dialogs::Dialog;
use super::{Node, Offer};
use crate::inscription::Sheet;
use crate::inscription::game_box::{Spot, Value};
use crate::inscription::ledger::{EntryId, LedgerView, Track};
use crate::scene::inscription::printed::{self, SPACE};
use crate::scene::{Dash, Figure, Ink};
use crate::screens::inscription::offers::FormId;
use crate::screens::inscription::offers::printed_on;
use crate::screens::tree::{self, Picture, Shape, Style, group, text};
use crate::text::inscription::{ledger, table};
use crate::text::{Words, number, t};

const ENTRIES_A_PAGE: usize = 12;

pub fn tab(own: Own) -> Vec<Node> {
    let Own { ledger, .. } = own;
    let view = own.view;
    let state = own.state;
    let sheets = Sheet::ALL.into_iter().map(|sheet| {
        let points = table::points(&view, view.subtotal(own.seat, sheet));
        own.opener(points.clone(), Dialog::Sources(sheet))
            .named(format!("{}: {points}", sheet.words()))
            .icon(sheet)
            .detail(sheet.words())
    });
    let mend =
        [(t!("adjust"), FormId::Adjustment), (t!("entries-forgotten"), FormId::Correction(None))];
    let mend = mend.into_iter().filter(|(_, id)| own.offers.form(id).is_some());
    let mend = mend.map(|(label, id)| own.opener(label, Dialog::Form(id)));
    let mut nodes = vec![group(Shape::Even, sheets), chart(ledger), group(Shape::Even, mend)];
    let all = ledger.entries();
    nodes.push(text(t!("entries-all", count = all.len()), Style::Small));
    let mut entries = all.iter().rev().skip(state.older.saturating_mul(ENTRIES_A_PAGE));
    for entry in entries.by_ref().take(ENTRIES_A_PAGE).map(|booked| booked.entry) {
        let button = own.opener(ledger::entry(&view, entry), Dialog::Correct(entry.id));
        nodes.push(
            button.detail(t!("phone-entry-round", round = entry.at.round)).icon(entry.sheet).into(),
        );
    }
    if entries.next().is_some() {
        nodes.push(Offer::new(t!("phone-older"), own.turn(|state| state.older += 1)).into());
    }
    nodes
}

/// The Industry chart and the population track.
pub fn chart(ledger: LedgerView) -> Node {
    let title = [text(table::chart_title(ledger), Style::Small)];
    group(Shape::Panel, title.into_iter().chain(Track::ALL.map(|track| spaces(ledger, track))))
}

/// One row: each space with its VP, faint until it is filled and crossed out.
fn spaces(ledger: LedgerView, track: Track) -> Node {
    let (filled, count) = (ledger.tally().filled(track), ledger.spaces(track));
    let mut figures = Vec::new();
    for space in 1..=count {
        let left = f32::from(space - 1) * SPACE[0];
        let vp = ledger.print().number(Spot::Vp(track, space)).ok().map(Value::Number);
        let picture = printed::space_from(left, printed_on(track), vp.as_ref());
        figures.extend(picture);
        figures.push(if space <= filled {
            let points = vec![[left + 6.0, SPACE[1] - 3.0], [left + SPACE[0] - 6.0, 3.0]];
            Figure::Line { points, width: 2.5, paint: Ink::Text.into(), dash: Dash::Solid }
        } else {
            let centre = [left + SPACE[0] / 2.0, SPACE[1] / 2.0];
            Figure::Plate { centre, size: SPACE, corner: 0.0, paint: Ink::Paper.faded(0.6) }
        });
    }
    Picture::new([f32::from(count.max(9)) * SPACE[0], SPACE[1]], &figures)
        .named(format!("{}: {filled}", t!("holdings-filled", track = track.words())))
}

/// A dialog's title and lines.
pub fn sources(own: Own, sheet: Sheet) -> (String, Vec<Node>) {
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
    (
        format!(
            "{}: {}",
            sheet.words(),
            table::points(&own.view, own.view.subtotal(own.seat, sheet))
        ),
        lines,
    )
}

pub fn correction(own: Own, id: EntryId) -> Option<(String, Vec<Node>)> {
    let form = own.offers.correction(Some(id))?;
    let mut nodes = Vec::from_iter((!form.fields.all.is_empty()).then(|| tree::form(&form)));
    nodes.push((own.offers.strike(id)?).into());
    Some((form.title, nodes))
}
