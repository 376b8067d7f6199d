//! The strategy phase and the action phase: whose turn it is, large enough to read across the room.

use super::{Desk, panels};
use crate::imperium::catalog;
use crate::imperium::table::Action;
use crate::journal::Seat;
use crate::scene::Icon;
use crate::text::{imperium as words, t};
use crate::ui::frame::PRIMARY_HEIGHT;
use crate::ui::theme::{self, GAP, ICON, PAD, Type, palette};
use crate::ui::widgets::{Button, Text, Tile, badge, layout, paint, press};
use egui::{Align2, Color32, Key, Rect, Stroke, Ui, Vec2, vec2};

const CARD_HEIGHT: f32 = 172.0;
const ACTION_HEIGHT: f32 = 104.0;

pub(super) fn card_colour(ui: &Ui, card: u8) -> Color32 {
    let colours = palette(ui);
    [
        colours.text,
        colours.red,
        colours.orange,
        colours.gold,
        colours.green,
        colours.teal,
        colours.blue,
        colours.violet,
        colours.pink,
    ][usize::from(card) % 9]
}

/// A plate in the player's colour, with `aside` at its right end.
pub(super) fn banner(
    ui: &mut Ui,
    desk: &Desk,
    seat: Seat,
    words: String,
    aside: Option<String>,
    height: f32,
) {
    let (colours, colour) = (palette(ui), desk.table.players[seat.index()].colour);
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    paint::plate(
        ui.painter(),
        rect,
        colours.tint(colours.seat(colour)),
        Stroke::new(2.0, colours.seat(colour)),
    );
    let (mark, rest) =
        rect.shrink2(vec2(PAD, 0.0)).split_left_right_at_x(rect.left() + PAD + 0.7 * height);
    badge(ui, seat, colour, mark);
    let (name, after) = rest
        .with_min_x(rest.left() + PAD)
        .split_left_right_at_fraction(if aside.is_some() { 0.7 } else { 1.0 });
    let style = if height >= ACTION_HEIGHT { Type::Giant } else { Type::Hero };
    Text::new(words, style)
        .at(ui, name.shrink2(vec2(0.0, (height - 1.25 * style.font().size).max(0.0) / 2.0)));
    aside.into_iter().for_each(|aside| {
        _ = Text::new(aside, Type::Title).faint().align(Align2::RIGHT_CENTER).at(ui, after)
    });
}

pub(super) fn strategy(ui: &mut Ui, desk: &mut Desk) {
    let (table, colours) = (desk.table, palette(ui));
    let Some(seat) = table.turn else { return };
    banner(ui, desk, seat, t!("ti-picks", name = desk.name(seat)), None, 68.0);
    layout::wrapped(ui, |ui| {
        let width = layout::share(ui, 4);
        for (card, offer) in desk.offers.picks() {
            let (holder, ink) = (table.holder_of(card), card_colour(ui, card));
            let (rect, pressed) = Tile::offered(&offer)
                .selected(holder.is_none())
                .accent(ink)
                .show(ui, vec2(width, CARD_HEIGHT));
            let (inner, ink) =
                (rect.shrink(1.25 * GAP), if holder.is_some() { colours.faint } else { ink });
            let (head, rest) = inner.split_top_bottom_at_y(inner.top() + 2.5 * PAD);
            let (help, foot) = rest.split_top_bottom_at_y(rest.bottom() - ICON - GAP / 2.0);
            let figure = ui.painter().text(
                head.left_center(),
                Align2::LEFT_CENTER,
                card,
                theme::strong(38.0),
                ink,
            );
            let name = head.with_min_x(figure.right() + GAP);
            paint::text(
                ui.painter(),
                name,
                Align2::LEFT_CENTER,
                catalog().strategy_card(card),
                Type::Heading.font(),
                colours.text,
            );
            let words = paint::fit(
                ui.painter(),
                &words::card_help(card),
                Type::Small.font(),
                colours.faint,
                help.width(),
                5,
                egui::Align::LEFT,
            );
            paint::place(ui.painter(), words, help, Align2::LEFT_TOP);
            let (symbol, note) = foot.split_left_right_at_x(foot.left() + ICON + PAD);
            match (holder, table.goods.get(&card)) {
                (Some(holder), _) => {
                    badge(
                        ui,
                        holder,
                        table.players[holder.index()].colour,
                        Rect::from_center_size(symbol.center(), Vec2::splat(ICON + GAP)),
                    );
                    Text::new(desk.name(holder), Type::Strong).at(ui, note);
                }
                (None, Some(&goods)) => {
                    paint::icon(
                        ui.painter(),
                        Icon::TradeGood,
                        symbol.center(),
                        ICON + GAP,
                        colours.gold,
                    );
                    Text::new(t!("ti-goods", count = goods), Type::Strong)
                        .colour(colours.gold)
                        .at(ui, note);
                }
                (None, None) => {}
            }
            desk.take_if(ui, &offer, pressed || press::digit(ui, card));
        }
    });
}

pub(super) fn action(ui: &mut Ui, desk: &mut Desk) {
    let table = desk.table;
    let Some(seat) = table.turn else { return };
    let next = table
        .after(seat)
        .filter(|&next| next != seat)
        .map(|next| t!("ti-then", name = desk.name(next)));
    banner(ui, desk, seat, desk.name(seat), next, ACTION_HEIGHT);
    desk.offers
        .tactical()
        .into_iter()
        .for_each(|panel| ui.vertical(|ui| panels::content(ui, desk, panel)).inner);
    if let Some((panel, played)) = desk.offers.secondary().zip(desk.table.played.last()) {
        panels::show(ui, desk, panel, Some(card_colour(ui, played.card)));
    }
}

/// Beside the tactical action, right to left. Each ends the turn with one press, or with its key.
pub(super) fn other_actions(ui: &mut Ui, desk: &mut Desk) {
    for (action, offer) in desk.offers.actions().into_iter().rev() {
        let (key, is_keyed) = match action {
            Action::Strategic(card) => (card.to_string(), press::digit(ui, card)),
            Action::Component => ("C".into(), press::key(ui, Key::C)),
            _ => ("P".into(), press::key(ui, Key::P)),
        };
        let mut button =
            Button::offered(&offer).hint(t!("key-hint", key = key)).height(PRIMARY_HEIGHT);
        if let Action::Strategic(card) = action {
            button = button.selected(offer.is_open()).accent(card_colour(ui, card));
        }
        let pressed = button.show(ui) || is_keyed;
        desk.take_if(ui, &offer, pressed);
    }
}
