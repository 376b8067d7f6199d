//! A seat's points and where they come from, its chart, and mending its entries.

use super::dialogs::Dialog;
use super::{Node, Offer, Own};
use crate::inscription::game_box::{Spot, Value};
use crate::inscription::ledger::{Asset, Booked, EntryId, Follow, LedgerView, Track};
use crate::inscription::{Dealer, Question, Sheet, SheetSide};
use crate::scene::inscription::printed::{self, SPACE};
use crate::scene::{Dash, Figure, Icon, Ink};
use crate::screens::inscription::offers::{FormId, printed_on};
use crate::screens::tree::{self, Picture, Shape, Style, group, text};
use crate::text::inscription::{ledger, table};
use crate::text::{Words, number, t};

const ENTRIES_A_PAGE: usize = 12;
/// A shorter row is drawn as wide as one of this many spaces.
const LEAST_SPACES: u8 = 9;

/// A phone's tab, which has the entries a page at a time.
pub fn tab(own: Own) -> Vec<Node> {
    let sheets = Sheet::ALL.map(|sheet| subtotal(own, sheet).detail(sheet.words()));
    let mending = [adjust(own), add_forgotten(own)].into_iter().filter(Offer::is_open);
    let mut nodes =
        vec![group(Shape::Even, sheets), chart(own.ledger), group(Shape::Even, mending)];
    nodes.push(text(heading(own), Style::Small));
    let mut entries = newest_first(own).skip(own.state.older.saturating_mul(ENTRIES_A_PAGE));
    nodes.extend(entries.by_ref().take(ENTRIES_A_PAGE));
    if entries.next().is_some() {
        nodes.push(Offer::new(t!("phone-older"), own.turn(|state| state.older += 1)).into());
    }
    nodes
}

/// A dialog's title and content, for a screen that has no tab for the entries.
pub fn all(own: Own) -> (String, Vec<Node>) {
    let forgotten = Node::from(add_forgotten(own).icon(Icon::Plus));
    (heading(own), vec![group(Shape::Column, [forgotten].into_iter().chain(newest_first(own)))])
}

/// The ways to the entries, to the seat's relics if it can have any, and to an adjustment.
pub fn tools(own: Own) -> Vec<Offer> {
    let mut tools = vec![own.opener(t!("sheet-entries"), Dialog::Entries)];
    if own.view.options().cards == Dealer::App || !own.view.relics(own.seat).is_empty() {
        tools.push(own.opener(t!("relics"), Dialog::Relics(own.seat)));
    }
    tools.push(adjust(own));
    tools
}

fn heading(own: Own) -> String {
    t!("entries-all", count = own.ledger.entries().len())
}

fn adjust(own: Own) -> Offer {
    own.opener(t!("adjust"), Dialog::Form(FormId::Adjustment))
}

fn add_forgotten(own: Own) -> Offer {
    let form = FormId::Correction(None);
    let too_early = own.offers.form(&form).is_none().then(|| t!("refusal-no-such-step"));
    own.opener(t!("entries-forgotten"), Dialog::Form(form)).unless(too_early)
}

/// Each entry opens for correcting. One that spends what was not held stands out.
pub fn newest_first(own: Own<'_>) -> impl Iterator<Item = Node> {
    own.ledger.entries().into_iter().rev().map(move |Booked { entry, follows, .. }| {
        let words = ledger::entry(&own.view, entry);
        let round = entry.at.round;
        let offer = own
            .opener(words.clone(), Dialog::Correct(entry.id))
            .named(format!("{} {words}", t!("round-short", round = round)))
            .detail(format!("{} · {}", t!("phone-entry-round", round = round), t!("entries-hint")))
            .icon(entry.sheet);
        let is_overspent = follows.iter().any(|follow| matches!(follow, Follow::Overspent(_)));
        Node::from(if is_overspent { offer.chosen(true).ink(Ink::Red) } else { offer })
    })
}

/// Opens where a sheet's points come from, and is labelled with them.
pub fn subtotal(own: Own, sheet: Sheet) -> Offer {
    let points = table::points(&own.view, own.view.subtotal(own.seat, sheet));
    let open = own.opener(points, Dialog::Sources(sheet)).under(&sheet.words());
    open.detail(t!("score-sources-hint")).icon(sheet).ink(Icon::from(sheet).ink())
}

/// The Industry chart and the population track.
pub fn chart(ledger: LedgerView) -> Node {
    let panel = group(Shape::Panel, [text(table::chart_title(ledger), Style::Small)]);
    let row = |track: Track| {
        // The population track is on another sheet than the chart.
        let heading = (track == Track::Population)
            .then(|| text(crate::text::capitalized(&track.words(ledger.colours())), Style::Small));
        heading.into_iter().chain([spaces(ledger, track)])
    };
    panel.with(Track::ALL.into_iter().flat_map(row)).with([circles_used(ledger)])
}

/// A button for each side A sheet, labelled with the seat's edition. A press asks for it again.
pub fn editions(own: Own) -> Vec<Offer> {
    if own.view.options().side != SheetSide::A {
        return Vec::new();
    }
    let offer = |sheet: Sheet| {
        let edition = own.ledger.print().editions[sheet as usize];
        let edition = edition.map_or("?".into(), |edition| edition.words());
        let question = Question::Edition(own.seat, sheet);
        own.opener(format!("{} {edition}", sheet.words()), Dialog::Mend(question))
    };
    [Sheet::Expansion, Sheet::Industry, Sheet::Warfare].map(offer).into()
}

/// Asks again for the row that has this printed value, unless it is one of the house box.
pub fn mend_printed(own: Own, spot: Spot) -> Option<Offer> {
    let key = own.ledger.print().key(spot).ok().filter(|_| !own.view.game_box().house)?;
    let words = key.words(own.view.colours());
    let hint = t!("chart-mend", what = words.as_str());
    let question = key.component().map_or(Question::Value(key), Question::Component);
    Some(own.opener(words, Dialog::Mend(question)).detail(hint))
}

/// How many of the circles for trade goods and for votes are taken.
pub fn circles_used(ledger: LedgerView) -> Node {
    let circles = |asset: Asset, spot: Spot| {
        let printed = number(ledger.print().number(spot).ok());
        t!("chart-circles", used = ledger.tally().claimed(asset), cap = printed)
    };
    let goods = circles(Asset::TradeGood, Spot::GoodsCircles);
    let votes = circles(Asset::Vote, Spot::VoteCircles);
    text(t!("chart-caps", goods = goods, votes = votes), Style::Small)
}

/// One row: each space with its VP, faint until it is filled and crossed out.
fn spaces(ledger: LedgerView, track: Track) -> Node {
    let filled = ledger.tally().filled(track);
    let count = ledger.spaces(track);
    let mut figures = Vec::new();
    for space in 1..=count {
        let left = f32::from(space - 1) * SPACE[0];
        let vp = ledger.print().number(Spot::Vp(track, space)).ok().map(Value::Number);
        figures.extend(printed::space_from(left, printed_on(track), vp.as_ref()));
        figures.push(if space <= filled {
            let points = vec![[left + 6.0, SPACE[1] - 3.0], [left + SPACE[0] - 6.0, 3.0]];
            Figure::Line { points, width: 2.5, paint: Ink::Text.into(), dash: Dash::Solid }
        } else {
            let centre = [left + SPACE[0] / 2.0, SPACE[1] / 2.0];
            Figure::Plate { centre, size: SPACE, corner: 0.0, paint: Ink::Paper.faded(0.6) }
        });
    }
    let name = t!("holdings-filled", track = track.words(ledger.colours()));
    Picture::new([f32::from(count.max(LEAST_SPACES)) * SPACE[0], SPACE[1]], &figures)
        .named(format!("{name}: {filled}"))
}

/// A dialog's title and lines.
pub fn sources(own: Own, sheet: Sheet) -> (String, Vec<Node>) {
    let mut lines = Vec::new();
    for (source, vp) in &own.ledger.sources()[sheet as usize] {
        let points = text(number(*vp), Style::Count).inked(Ink::Gold);
        let source = text(ledger::source(&own.view, source), Style::Body);
        lines.push(group(Shape::Row, [source, points]));
    }
    if lines.is_empty() {
        lines.push(text(t!("score-no-sources"), Style::Body));
    }
    (subtotal(own, sheet).name, vec![group(Shape::Column, lines)])
}

pub fn correction(own: Own, id: EntryId) -> Option<(String, Vec<Node>)> {
    let form = own.offers.correction(Some(id))?;
    let mut nodes = Vec::from_iter((!form.fields.all.is_empty()).then(|| tree::form(&form)));
    nodes.push(own.offers.strike(id)?.into());
    Some((form.title, nodes))
}
