//! The pad as a photo of the player's own sheet.

use super::super::Desk;
use super::{claims, prompts, step, stock, unentered_dice};
use crate::screens::inscription::pad::Pad;
use crate::screens::inscription::photos::{self, pad::PhotoPad};
use crate::ui::theme::{GAP, PAD, TARGET, Type, palette};
use crate::ui::tree::{Place, zoom_buttons};
use crate::ui::widgets::{Text, layout};
use egui::{Rect, Ui, Vec2, vec2};

const SIDE_WIDTH: f32 = 372.0;
const SWITCH_WIDTH: f32 = 6.0 * PAD;

pub(super) fn show(ui: &mut Ui, desk: &mut Desk, pad: &Pad, shown: &PhotoPad, area: Rect) {
    let (left, right) = area.split_left_right_at_x(area.right() - SIDE_WIDTH);
    let left = left.with_max_x(left.right() - 1.5 * GAP);
    let (above, foot) = left.split_top_bottom_at_y(left.bottom() - TARGET);
    let (tabs, picture) = above.split_top_bottom_at_y(above.top() + TARGET);
    layout::within(ui, tabs, |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0);
        layout::row(ui, |ui| {
            let place = Place::default().wide(layout::share(ui, shown.tabs.len())).compact();
            for tab in &shown.tabs {
                desk.node(ui, &tab.into(), place);
            }
        });
    });
    desk.sheet(ui, &shown.photo, picture.shrink2(vec2(0.0, GAP / 2.0)));
    layout::within(ui, foot, |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0);
        layout::row(ui, |ui| {
            zoom_buttons(ui, &shown.photo);
            layout::from_right(ui, |ui| beside_the_zoom(ui, desk));
        });
    });
    layout::column(ui, "photo side", right, |ui| {
        step::show(ui, desk, pad);
        unentered_dice(ui, desk);
        prompts(ui, desk, pad.ledger);
        stock::show(ui, desk, pad, 2);
        if !pad.technologies.is_empty() {
            layout::row(ui, |ui| claims::technologies(ui, desk, pad, TARGET));
        }
        desk.hand(ui, pad.ledger.active());
    });
}

/// From the right: the way back to the buttons, the photos' menu and a hint.
fn beside_the_zoom(ui: &mut Ui, desk: &mut Desk) {
    if let Some(switch) = photos::pad::switch(desk.viewpoint) {
        desk.button(ui, &switch, |button| button.text(Type::Caption).width(SWITCH_WIDTH));
    }
    if let Some(menu) = photos::menu_button(desk.viewpoint) {
        desk.button(ui, &menu, |button| button.without_label());
    }
    let mut hint = Text::new(photos::pad::hint(desk.viewpoint).unwrap_or_default(), Type::Small);
    if photos::pad::mending_hint(desk.viewpoint).is_some() {
        hint = hint.colour(palette(ui).gold);
    }
    hint.across(ui, TARGET);
}
