//! The last tab: the players, the seat's own options, what the Speaker seldom needs, and the log.

use super::dialogs::Dialog;
use super::photos::cards as card_photos;
use super::{Node, Offer, Own, Press, Viewpoint, cards, entries, pad, photos, sheets, speaker};
use crate::inscription::game_box::CardKind;
use crate::inscription::ledger::Asset;
use crate::inscription::{Phase, Sheet};
use crate::journal::{Actor, Seat};
use crate::scene::{Icon, Ink};
use crate::screens::inscription::offers::{FormId, Offers};
use crate::screens::tree::{self, Picture, Shape, Style, Subject, Workshop, group, section, text};
use crate::text::inscription::{ledger, log, table};
use crate::text::topics::Topic;
use crate::text::{Words, t};

pub fn tab(own: Own) -> Vec<Node> {
    let mut nodes = speaker::due(own);
    let players = own.view.seats().map(|seat| seat_row(own, seat)).collect();
    nodes.extend(section(t!("phone-players"), players));
    if own.offers.runs_the_table {
        let mut choices = vec![group(Shape::Column, rare_steps(own.offers))];
        choices.push(group(Shape::Wrap, super::scoring::table_options(*own)));
        nodes.extend(section(t!("phone-running"), choices));
    }
    nodes.extend(tree::run_the_table(own.offers));
    nodes.extend(options(own, own.offers, own.seat));
    nodes.extend(tools(*own).into_iter().map(Node::from));
    nodes.extend(tree::seat_options(Topic::of_step(&own.view)));
    let shared = Offers { viewer: Actor::Table, ..own.offers };
    nodes.extend(tree::log(shared.log().map(|fact| log::line(&shared.view(), fact))));
    nodes
}

/// What the Speaker seldom needs: taking a step back, moving the AI to paper, and ending early.
pub fn rare_steps(offers: Offers) -> Vec<Offer> {
    let Some(table) = offers.for_table() else { return Vec::new() };
    [table.undo_step()].into_iter().chain(table.ai_to_paper()).chain(table.end_early()).collect()
}

/// The ways to the box's printed values and to the photos.
pub fn tools(viewpoint: Viewpoint) -> Vec<Offer> {
    let mut tools = Vec::new();
    if !viewpoint.mendable().is_empty() {
        tools.push(viewpoint.opener(t!("mend-value"), Dialog::Mendable).icon(Icon::Pencil));
    }
    if let Some(step) = viewpoint.offers.set_up_from() {
        tools.push(viewpoint.opener(t!("set-up-title"), Dialog::SetUp(step)).icon(Icon::Cube));
    }
    tools.extend(photos::menu_button(viewpoint));
    tools
}

/// The game's entries in the window's menu. A phone lists the players on its last tab.
pub fn menu(viewpoint: Viewpoint) -> Vec<Offer> {
    let mut entries = Vec::new();
    if viewpoint.view.phase() != Phase::Finished {
        entries.push(viewpoint.opener(t!("players"), Dialog::Players).icon(Icon::Pencil));
    }
    entries.extend(tools(viewpoint));
    entries
}

/// One of the window's tabs, which turn it to the table or to a seat's pad.
pub struct ScreenTab {
    pub name: String,
    pub hint: String,
    /// The number key that opens it.
    pub digit: u8,
    pub is_open: bool,
    pub press: Press,
}

impl ScreenTab {
    /// Without a seat, it is the table's.
    pub fn of(viewpoint: Viewpoint, seat: Option<Seat>) -> ScreenTab {
        let owner = seat.map_or_else(|| t!("tab-table"), |seat| viewpoint.name(seat));
        let digit = seat.map_or(0, |seat| seat.0 + 1);
        ScreenTab {
            hint: t!("tab-hint", name = owner.as_str(), key = digit),
            name: if seat.is_some() { t!("tab-seat", name = owner) } else { owner },
            digit,
            is_open: viewpoint.offers.seat() == seat,
            press: viewpoint.show_seat(seat),
        }
    }
}

/// It opens that player's sheets, and for the Speaker what can be done for them.
fn seat_row(own: Own, seat: Seat) -> Node {
    let view = own.view;
    let name = own.name(seat);
    let notes = [
        (view.options().speaker == seat).then(|| t!("speaker")),
        view.is_absent(seat).then(|| t!("absent")),
        view.faction(seat).map(Words::words),
        Some(view.player(seat).depth.words()),
    ];
    let notes = notes.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    let badge = Picture::badge(seat, view.player(seat).colour);
    let words = if own.offers.runs_the_table || (view.mirrors(seat) && seat != own.seat) {
        group(Shape::Column, [own.opener(name, Dialog::Player(seat)).detail(notes)])
    } else {
        group(Shape::Column, [text(name, Style::Strong), text(notes, Style::Small)])
    };
    let marker = own.offers.for_table().and_then(|table| table.marker(seat));
    let marker = marker.map(|offer| offer.without_words().ink(Ink::Green));
    group(Shape::Row, [badge.named(""), words]).with(marker)
}

/// A seat's name and depth.
fn options(own: Own, offers: Offers, seat: Seat) -> Vec<Node> {
    let dialog = if offers.viewer == Actor::Table { Dialog::TableForm } else { Dialog::Form };
    let mut buttons = Vec::new();
    if offers.rename(seat).is_some() {
        buttons.push(own.opener(t!("rename"), dialog(FormId::Rename(seat))).icon(Icon::Pencil));
    }
    let depths = super::players::depths(own.viewpoint, offers, seat);
    buttons.extend(depths.into_iter().map(|offer| offer.icon(Icon::Grid)));
    buttons.extend(
        offers.absence(seat).map(|offer| offer.icon(Icon::Clock).detail(t!("absent-help"))),
    );
    buttons.into_iter().map(Node::from).collect()
}

/// What anybody may see of a seat that mirrors its sheets, once the markers are down.
fn open_sheets(own: Own, seat: Seat, workshop: &mut Workshop) -> Vec<Node> {
    let view = own.view;
    let Some(ledger) = view.ledger_of(seat) else {
        return vec![text(t!("sheets-not-public"), Style::Body)];
    };
    let points = Sheet::ALL.map(|sheet| {
        let points = text(table::points(&view, view.subtotal(seat, sheet)), Style::Strong);
        group(Shape::Row, [Picture::icon(sheet).named(sheet.words()), points])
    });
    let held = Asset::STOCK.into_iter().filter(|&asset| ledger.tally().held(asset) > 0);
    let held = held.map(|asset| {
        let count = text(ledger::held(ledger.tally(), asset), Style::Strong);
        group(Shape::Row, [pad::icon(asset).named(asset.words(view.colours())), count])
    });
    let mut nodes = vec![
        text(t!("vp", vp = table::total(&view, seat)), Style::Title).inked(Ink::Gold),
        group(Shape::Even, points),
        group(Shape::Wrap, held).named(t!("sheet-stock")),
    ];
    let technologies = ledger.technologies().map(|card| card.name.words());
    nodes.extend(technologies.map(|name| text(name, Style::Small).inked(Ink::Green)));
    nodes.push(entries::chart(ledger));
    nodes.extend(sheets::page::of_another(own, seat, workshop));
    nodes
}

/// A player's sheets, and what the Speaker can do for them.
pub fn player(own: Own, seat: Seat, workshop: &mut Workshop) -> Vec<Node> {
    let mut nodes = Vec::new();
    if own.view.mirrors(seat) && seat != own.seat {
        nodes = open_sheets(own, seat, workshop);
    }
    let faction = own.view.faction(seat).map(|name| CardKind::Faction.card(name));
    nodes.extend(faction.and_then(|card| card_photos::photo(own.viewpoint, &card, Subject::Card)));
    let Some(table) = own.offers.for_table() else { return nodes };
    nodes.extend(options(own, table, seat));
    if table.lent_view(seat).is_some() {
        let label = t!("relics-of", name = own.name(seat));
        nodes.push(own.opener(label, Dialog::Relics(seat)).icon(Icon::Relic).into());
    } else {
        nodes.extend(cards::draw_relic(table, seat));
    }
    nodes.extend(table.abstain_for(seat).map(Node::from));
    nodes.extend(super::factions::titled_choice(table, seat));
    nodes
}
