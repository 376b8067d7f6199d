//! Beside the open phase: each player's points and cards, and the laws in play.

use super::{Desk, Overlay};
use crate::imperium::Phase;
use crate::journal::Seat;
use crate::scene::Icon;
use crate::screens::Presence;
use crate::text::{imperium as words, number, t};
use crate::ui::theme::{GAP, ICON, PAD, Type, palette};
use crate::ui::widgets::{Button, Tile, badge, layout, paint};
use egui::{Align2, Rect, Stroke, Ui, Vec2, vec2};
use std::collections::BTreeSet;

const BADGE: f32 = 30.0;

pub(super) fn show(ui: &mut Ui, desk: &mut Desk) {
    let table = desk.table;
    layout::column(ui, "players", ui.available_rect_before_wrap(), |ui| {
        let order = table.listing();
        let height = if order.len() > 6 { 54.0 } else { 66.0 };
        order.into_iter().for_each(|seat| row(ui, desk, seat, height));
        let width = ui.available_width();
        if Button::new(t!("ti-laws", count = table.laws.len()))
            .icon(Icon::Columns)
            .text(Type::Caption)
            .width(width)
            .show(ui)
        {
            desk.opening = Some(Overlay::Laws);
        }
        if *desk.overriding
            && Button::new(t!("ti-overriding"))
                .text(Type::Caption)
                .selected(true)
                .accent(palette(ui).red)
                .width(width)
                .show(ui)
        {
            *desk.overriding = false;
        }
    });
}

fn row(ui: &mut Ui, desk: &mut Desk, seat: Seat, height: f32) {
    let (table, colours, name) = (desk.table, palette(ui), desk.name(seat));
    let (player, total) = (&table.players[seat.index()], table.total(seat));
    let tile = Tile::new(format!("{name}: {}", t!("vp", vp = number(Some(total)))))
        .selected(table.turn == Some(seat))
        .accent(colours.seat(player.colour));
    let (rect, pressed) = tile.show(ui, vec2(ui.available_width(), height));
    let (inner, passed) = (
        rect.shrink2(vec2(1.25 * GAP, GAP)),
        (table.passed.contains(&seat) && table.phase == Phase::Action)
            || table.eliminated.contains(&seat),
    );
    badge(
        ui,
        seat,
        player.colour,
        Rect::from_center_size(inner.left_center() + Vec2::X * BADGE / 2.0, Vec2::splat(BADGE)),
    );
    let painter = ui.painter();
    let score = paint::text(
        painter,
        inner,
        Align2::RIGHT_CENTER,
        &number(Some(total)),
        Type::Title.font(),
        colours.gold,
    );
    let way = Rect::from_min_size(
        rect.left_bottom() + vec2(GAP, -4.0),
        vec2((rect.width() - PAD) * (total as f32 / f32::from(table.target)).clamp(0.0, 1.0), 2.0),
    );
    painter.rect_filled(way, 1.0, colours.gold.gamma_multiply(0.7));

    let mut right = score.left().min(inner.right() - 2.0 * PAD) - GAP;
    let held = BTreeSet::from_iter(
        table.cards_of(seat).iter().copied().chain((table.zero == Some(seat)).then_some(0)),
    );
    for card in held.into_iter().rev().filter(|_| table.phase != Phase::Finished) {
        let (chip, ink) = (
            Rect::from_center_size(
                egui::pos2(right - ICON / 2.0, inner.center().y),
                vec2(ICON, ICON + GAP),
            ),
            super::turns::card_colour(ui, card),
        );
        let (fill, text) = if table.used.contains(&card) {
            (colours.well, colours.faint)
        } else {
            (ink, colours.on_accent)
        };
        painter.rect(chip, GAP / 2.0, fill, Stroke::new(1.0, ink), egui::StrokeKind::Inside);
        painter.text(chip.center(), Align2::CENTER_CENTER, card, Type::Strong.font(), text);
        right -= ICON + GAP / 2.0;
    }
    let (top, bottom) = inner
        .with_min_x(inner.left() + BADGE + GAP)
        .with_max_x(right)
        .split_top_bottom_at_fraction(0.54);
    let name = paint::text(
        painter,
        top.with_max_x(top.right() - ICON),
        Align2::LEFT_CENTER,
        &name,
        Type::Strong.font(),
        if passed { colours.faint } else { colours.text },
    );
    if table.speaker == seat {
        paint::icon(
            painter,
            Icon::Star,
            name.right_center() + Vec2::X * 1.5 * GAP,
            PAD,
            colours.gold,
        );
    }
    let state = [
        words::status(table, seat),
        (desk.offers.attendance.phone(seat) == Presence::Away).then(|| t!("phones-away")),
        player.faction.clone(),
    ];
    paint::text(
        painter,
        bottom,
        Align2::LEFT_CENTER,
        &state.into_iter().flatten().collect::<Vec<_>>().join(" · "),
        Type::Small.font(),
        colours.faint,
    );
    if pressed {
        desk.opening = Some(Overlay::Player(seat, Default::default()));
    }
}
