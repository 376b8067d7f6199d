//! Right of the picture: the dice, what is left to spend, the effect under way, and the cards.

use super::super::Desk;
use super::super::pad::{step, stock};
use crate::inscription::ledger::Asset;
use crate::inscription::sheets::{CellId, Grant};
use crate::inscription::table::events::Kind;
use crate::inscription::{Phase, Round, Sheet};
use crate::screens::inscription::announcing;
use crate::screens::inscription::offers::Offer;
use crate::screens::inscription::sheets::{Marking, Payments};
use crate::text::{self, Words, t};
use crate::ui::theme::{GAP, ICON, TARGET, Type, palette};
use crate::ui::tree::Place;
use crate::ui::widgets::{Button, Text, Tile, layout, paint};
use egui::{Ui, Vec2, vec2};

const USED_UP_OPACITY: f32 = 0.25;
/// The distance between the nodes in the picture of a unit.
const PIP: f32 = 11.0;
const UNITS_A_ROW: usize = 3;

/// `pointed` is the cell that was pointed at last.
pub(super) fn show(ui: &mut Ui, desk: &mut Desk, marking: &Marking, pointed: Option<CellId>) {
    let own = marking.own;
    let payments = marking.payments();
    if let Some(round) = desk.view.round() {
        layout::panel(ui, None, |ui| open_step(ui, desk, marking, round, payments.as_ref()));
    } else if desk.view.phase() == Phase::LastCall {
        layout::panel(ui, None, |ui| Text::new(t!("sheet-last-call"), Type::Body).show(ui));
    }
    if let Some((help, units)) = marking.hand_tools() {
        layout::panel(ui, Some(palette(ui).red), |ui| {
            Text::new(help, Type::Small).colour(palette(ui).text).show(ui);
            if !units.is_empty() {
                desk.grid(ui, &units, UNITS_A_ROW, Type::Tiny);
                turning(ui, desk, marking, pointed);
            }
        });
    } else if let Some(grant) = marking.sheets.grant() {
        layout::panel(ui, Some(palette(ui).gold), |ui| effect(ui, desk, marking, grant, pointed));
    }
    layout::wrapped(ui, |ui| {
        let width = layout::share(ui, Asset::STOCK.len() / 2);
        for asset in Asset::STOCK {
            if let Some(Payments { trade_goods, .. }) = &payments
                && asset == Asset::TradeGood
            {
                let clicked =
                    stock::counter(ui, Tile::offered(trade_goods), asset, own.ledger, width);
                desk.take_if(ui, trade_goods, clicked);
            } else {
                let held = own.ledger.tally().held(asset);
                let name = format!("{}: {held}", asset.words(own.view.colours()));
                stock::counter(ui, Tile::new(&name).unless(Some(name)), asset, own.ledger, width);
            }
        }
    });
    desk.hand(ui, own.state.sheet.or(own.ledger.active()));
}

fn open_step(
    ui: &mut Ui,
    desk: &mut Desk,
    marking: &Marking,
    round: &Round,
    payments: Option<&Payments>,
) {
    step::title(ui, round);
    let Some(payments) = payments else {
        step::settled(ui, desk, marking.own.ledger, round);
        if round.event.kind() == Kind::War && round.war.is_none() {
            let ai = announcing::ai_number(desk.offers);
            desk.nodes(ui, ai.as_slice());
        }
        return;
    };
    step::dice(ui, desk, marking.own.ledger, round);
    layout::row(ui, |ui| {
        let width = layout::share(ui, payments.resources.len());
        for offer in &payments.resources {
            resource(ui, desk, offer, width);
        }
    });
    if let Some(advice) = marking.advice(marking.own.state.sheet) {
        desk.node(ui, &advice, Place::default().wide(ui.available_width()).compact());
    }
}

/// A resource's icon, and how many of it are left.
fn resource(ui: &mut Ui, desk: &mut Desk, offer: &Offer, width: f32) {
    let colours = palette(ui);
    let rect = desk.tile(ui, offer, vec2(width, TARGET), |tile| tile);
    let (picture, figure) = rect.shrink(GAP / 2.0).split_left_right_at_fraction(0.56);
    let opacity = if offer.is_open() { 1.0 } else { USED_UP_OPACITY };
    if let Some(icon) = offer.plain_icon() {
        let ink = colours.of(icon).gamma_multiply(opacity);
        paint::icon(ui.painter(), icon, picture.center(), ICON + GAP, ink);
    }
    let count = Text::new(&offer.label, Type::Title).colour(colours.text.gamma_multiply(opacity));
    count.centred().at(ui, figure);
}

fn effect(ui: &mut Ui, desk: &mut Desk, marking: &Marking, grant: &Grant, pointed: Option<CellId>) {
    if let Some(source) = &grant.source {
        Text::new(source.words(), Type::Caption).colour(palette(ui).gold).show(ui);
    }
    Text::new(text::inscription::sheets::grant(grant, desk.view.colours()), Type::Strong).show(ui);
    turning(ui, desk, marking, pointed);
    let answers = desk.offers.effect_answers();
    if !answers.is_empty() {
        desk.grid(ui, &answers, answers.len(), Type::Strong);
    }
}

/// The unit as it is turned, beside the button that turns it.
fn turning(ui: &mut Ui, desk: &mut Desk, marking: &Marking, pointed: Option<CellId>) {
    let Some(turning) = marking.turning(Sheet::Warfare, pointed) else { return };
    layout::row(ui, |ui| {
        let width = layout::share(ui, 2);
        let clicked = Button::offered(&turning.turn).label(t!("photo-turn")).width(width).show(ui);
        desk.take_if_pressed(ui, &turning.turn, clicked);
        let (_, rect) = ui.allocate_space(vec2(width, TARGET));
        let nodes = turning.shape.iter().map(|&[x, y]| vec2(x.into(), y.into()));
        let middle = nodes.clone().fold(Vec2::ZERO, Vec2::max) / 2.0;
        for node in nodes {
            let centre = rect.center() + (node - middle) * vec2(PIP, -PIP);
            ui.painter().circle_filled(centre, PIP * 0.44, palette(ui).green);
        }
    });
}
