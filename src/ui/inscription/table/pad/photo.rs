//! The pad as a photo of the player's own sheet.

use super::super::{Desk, hand, photos};
use super::{claims, prompts, step, stock, unentered_dice};
use crate::inscription::Sheet;
use crate::inscription::ledger::LedgerView;
use crate::text::t;
use crate::ui::theme::{GAP, PAD, TARGET, Type, palette};
use crate::ui::widgets::{Text, layout, press};
use egui::{Rect, Ui, Vec2, vec2};

const SIDE_WIDTH: f32 = 372.0;

pub(super) fn show(ui: &mut Ui, desk: &mut Desk, ledger: LedgerView, sheet: Sheet, area: Rect) {
    let (left, right) = area.split_left_right_at_x(area.right() - SIDE_WIDTH);
    let left = left.with_max_x(left.right() - 1.5 * GAP);
    let (above, foot) = left.split_top_bottom_at_y(left.bottom() - TARGET);
    let (tabs, picture) = above.split_top_bottom_at_y(above.top() + TARGET);
    layout::within(ui, tabs, |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0);
        layout::row(ui, |ui| {
            let width = layout::share(ui, Sheet::ALL.len());
            for (tab, key) in desk.photos.tabs(sheet).into_iter().zip(claims::SHEET_KEYS) {
                if press::key(ui, key) {
                    desk.act(ui, tab.act, Default::default());
                }
                let ink = tab.icon.map_or(palette(ui).gold, |icon| palette(ui).ink(icon.ink()));
                desk.choose(ui, tab, |button| button.accent(ink).text(Type::Caption).width(width));
            }
        });
    });
    if let Some(board) = desk.photos.board(sheet, &desk.viewing.pointing) {
        photos::board(ui, desk, board, picture.shrink2(vec2(0.0, GAP / 2.0)), false);
    }
    layout::within(ui, foot, |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0);
        layout::row(ui, |ui| {
            photos::zoom_buttons(ui, desk, false);
            layout::from_right(ui, |ui| {
                if let Some(switch) = desk.photos.switch(&desk.viewing.pointing) {
                    desk.choose(ui, switch, |button| button.text(Type::Caption).width(6.0 * PAD));
                }
                desk.choose(ui, desk.photos.menu_choice(), |button| {
                    button.without_label().width(TARGET)
                });
                let hint = match desk.photos.mending_hint(&desk.viewing.pointing) {
                    Some(hint) => Text::new(hint, Type::Small).colour(palette(ui).gold),
                    None => Text::new(t!("photos-how"), Type::Small),
                };
                hint.cell(ui, vec2(ui.available_width(), TARGET));
            });
        });
    });
    layout::column(ui, "photo side", right, |ui| {
        step::show(ui, desk, ledger);
        unentered_dice(ui, desk);
        prompts(ui, desk, ledger, &ledger.entries());
        stock::show(ui, desk, ledger, 2);
        if !desk.offers.technologies().is_empty() {
            layout::row(ui, |ui| claims::technologies(ui, desk, TARGET));
        }
        hand::show(ui, desk, ledger.active());
    });
}
