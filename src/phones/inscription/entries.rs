//! A seat's points and where they come from, its chart, and mending its entries.

use super::taps::Tap;
use super::{Dialog, Look, Own, act};
use crate::inscription::game_box::Spot;
use crate::inscription::ledger::{
    Adjusted, Asset, Correction, Entry, EntryId, Item, MAX_REASON, Track,
};
use crate::inscription::{SeatCommand, Sheet, Side};
use crate::phones::page;
use crate::phones::page::{
    Button, Node, Picture, Shape, Style, choice, group, number_field, tap, text, text_field,
};
use crate::phones::wire::Fields;
use crate::scene::{self, Dash, Figure, Icon, Ink};
use crate::text as words;
use crate::text::inscription::{ledger, table};
use crate::text::{Words, number, t};

const ENTRIES_A_PAGE: usize = 12;

pub(super) fn tab(own: Own) -> Vec<Node> {
    let Own { view, ledger, look, .. } = own;
    let sheets = Sheet::ALL.into_iter().zip(ledger.sources()).map(|(sheet, sources)| {
        let points = table::points(&view, &sources);
        Button::new(&points, own.open(Dialog::Sources(sheet)))
            .name(format!("{}: {points}", sheet.words()))
            .picture(Picture::icon(sheet))
            .detail(sheet.words())
    });
    let chart = [text(table::chart_title(ledger), Style::Small)]
        .into_iter()
        .chain(Track::ALL.map(|track| spaces(own, track)));
    let mend = [(t!("adjust"), Dialog::Adjust), (t!("entries-forgotten"), Dialog::Correct(None))]
        .map(|(label, dialog)| Button::new(label, own.open(dialog)));
    let mut nodes =
        vec![group(Shape::Even, sheets), group(Shape::Panel, chart), group(Shape::Even, mend)];

    let all = ledger.entries();
    let mut entries =
        all.iter().rev().skip(look.older.saturating_mul(ENTRIES_A_PAGE)).map(|booked| booked.entry);
    nodes.push(text(t!("entries-all", count = all.len()), Style::Small));
    nodes.extend(entries.by_ref().take(ENTRIES_A_PAGE).map(|entry| {
        let button =
            Button::new(ledger::entry(&view, entry), own.open(Dialog::Correct(Some(entry.id))));
        button
            .detail(t!("phone-entry-round", round = entry.at.round))
            .picture(Picture::icon(entry.sheet))
            .into()
    }));
    nodes.extend(entries.next().map(|_| {
        Button::new(t!("phone-older"), page::look(&Look { older: look.older + 1, ..look })).into()
    }));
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

pub(super) fn sources(own: Own, sheet: Sheet) -> Node {
    let sources = &own.ledger.sources()[sheet as usize];
    let line = |(source, vp): &(_, Option<i16>)| {
        group(
            Shape::Row,
            [
                text(ledger::source(&own.view, source), Style::Body),
                text(number(*vp), Style::Strong).inked(Ink::Gold),
            ],
        )
    };
    let lines = sources
        .iter()
        .map(line)
        .chain(sources.is_empty().then(|| text(t!("score-no-sources"), Style::Body)))
        .collect();
    own.dialog(format!("{}: {}", sheet.words(), table::points(&own.view, sources)), lines)
}

fn sheet_choice(current: Option<Sheet>) -> Node {
    choice(
        "sheet",
        t!("column-sheet"),
        Sheet::ALL.map(|sheet| sheet.words()),
        Some(current.map_or(0, |sheet| sheet as usize)),
    )
}

fn find(own: Own, id: EntryId) -> Option<Entry> {
    own.ledger
        .entries()
        .into_iter()
        .map(|booked| booked.entry)
        .find(|entry| entry.id == id)
        .cloned()
}

/// What an entry can be corrected to, starting with what it is.
fn items(old: Option<&Entry>) -> Vec<Item> {
    let claims = (1..=10)
        .chain(-3..=-1)
        .map(Asset::Vp)
        .chain(Asset::STOCK)
        .chain(Asset::IMMEDIATE)
        .map(Item::Claim);
    let others: Vec<Item> = match old.map(|entry| &entry.item) {
        Some(Item::Relic(_)) => (0..=15).map(Item::Relic).collect(),
        None | Some(Item::Claim(_) | Item::Spend(_)) => {
            claims.chain(Asset::STOCK.map(Item::Spend)).collect()
        }
        Some(_) => Vec::new(),
    };
    let own = old.map(|entry| entry.item.clone());
    own.iter()
        .cloned()
        .chain(others.into_iter().filter(|item| Some(item) != own.as_ref()))
        .collect()
}

pub(super) fn correction(own: Own, id: Option<EntryId>) -> Option<Node> {
    let Own { view, ledger, .. } = own;
    let old = id.map_or(Some(None), |id| find(own, id).map(Some))?;
    let (items, mut nodes) = (items(old.as_ref()), Vec::new());
    if items.len() > 1 {
        let name = |item: &Item| match item {
            Item::Claim(asset) => t!("pad-claim", asset = asset.words()),
            Item::Spend(asset) => t!("pad-spend", asset = asset.words()),
            Item::Relic(vp) => Asset::Vp(*vp).words(),
            _ => String::new(),
        };
        let now = view.now().round;
        let round = old.is_none().then(|| {
            number_field("round", t!("correct-round"), Some(now.into()), "", 1..=now.max(1).into())
        });
        let fields = round.into_iter().chain([
            sheet_choice(old.as_ref().map(|old| old.sheet)),
            choice("item", t!("correct-to"), items.iter().map(name), Some(0)),
        ]);
        nodes.push(group(
            Shape::Form,
            fields
                .chain([Button::new(t!("correct-apply"), tap(Tap::Correct(id))).primary().into()]),
        ));
    }
    let Some(old) = old else { return Some(own.dialog(t!("entries-forgotten"), nodes)) };
    let strike = Correction::Strike(old.id);
    let touches = ledger
        .touches(strike.clone())
        .map_err(|refusal| words::inscription::refusal(&refusal, Some(&view)));
    nodes.push(
        Button::new(t!("correct-strike"), act(SeatCommand::Correct(strike)))
            .picture(Picture::icon(Icon::Cross))
            .unless(touches.clone().err())
            .into(),
    );
    nodes.extend(
        touches
            .into_iter()
            .flatten()
            .map(|touch| text(touch.words(), Style::Small).inked(Ink::Gold)),
    );
    Some(own.dialog(
        t!("correct-title", round = old.at.round, entry = ledger::entry(&view, &old)),
        nodes,
    ))
}

pub(super) fn read_correction(
    own: Own,
    id: Option<EntryId>,
    fields: &Fields,
) -> Result<SeatCommand, String> {
    let old = id.map(|id| find(own, id).ok_or_else(|| t!("refusal-no-such-entry"))).transpose()?;
    let (sheet, item) = fields
        .chosen("sheet", &Sheet::ALL)
        .zip(fields.chosen("item", &items(old.as_ref())))
        .ok_or_else(|| t!("phone-unknown-tap"))?;
    Ok(SeatCommand::Correct(match old {
        Some(old) => Correction::Replace(old.id, sheet, item),
        None => Correction::Insert(fields.count("round", own.view.now().round)?, sheet, item),
    }))
}

fn adjustable() -> Vec<Adjusted> {
    let assets = Asset::STOCK.into_iter().chain(Track::ALL.map(Track::asset)).map(Adjusted::Asset);
    [Adjusted::Vp].into_iter().chain(assets).chain(Side::ALL.map(Adjusted::Strength)).collect()
}

pub(super) fn adjustment(own: Own) -> Node {
    let fields = [
        text(t!("adjust-help"), Style::Small),
        choice("what", t!("correct-to"), adjustable().iter().map(Words::words), Some(0)),
        sheet_choice(own.ledger.active()),
        number_field("by", t!("adjust-by"), Some(1), "", -99..=99),
        text_field("reason", t!("adjust-reason"), MAX_REASON),
        Button::new(t!("adjust-apply"), tap(Tap::Adjust)).primary().into(),
    ];
    own.dialog(t!("adjust-title"), vec![group(Shape::Form, fields)])
}

/// Checked here as well, so that a refusal leaves the form open with what was typed.
pub(super) fn read_adjustment(own: Own, fields: &Fields) -> Result<SeatCommand, String> {
    let (sheet, what) = fields
        .chosen("sheet", &Sheet::ALL)
        .zip(fields.chosen("what", &adjustable()))
        .ok_or_else(|| t!("phone-unknown-tap"))?;
    let item = Item::Adjust {
        what,
        by: fields.number("by", -99..=99)?.unwrap_or(0),
        reason: fields.text("reason").to_owned(),
    };
    own.ledger
        .check(sheet, &item)
        .map_err(|refusal| words::inscription::refusal(&refusal, Some(&own.view)))?;
    Ok(SeatCommand::Book(sheet, item))
}
