//! The Mecatol Rex sheet, the objectives and the relics.

use super::Page;
use crate::inscription::game_box::Key;
use crate::inscription::{MAX_SEATS, Name, Sheet};
use crate::scene::Icon;
use crate::text::{Words, t};
use crate::ui::theme::{GAP, ICON, PAD, TARGET, Type, palette};
use crate::ui::widgets::{Button, Text, layout};
use egui::{Ui, vec2};

const FIELD: f32 = 60.0;

/// Returns whether the AI's form was asked for.
pub(super) fn mecatol(ui: &mut Ui, page: &mut Page) -> bool {
    let mut edit_ai = false;
    layout::columns(ui, 30.0 * PAD, |ui, first| {
        layout::panel(ui, None, |ui| {
            if !first {
                let is_known = page.game_box.get(&Key::AiSheet).is_some();
                Text::new(t!("key-ai-sheet"), Type::Heading).show(ui);
                let state = if is_known { t!("box-ai-known") } else { t!("box-ai-unknown") };
                Text::new(state, Type::Body).faint().show(ui);
                edit_ai = Button::new(t!("box-ai-edit")).icon(Icon::Robot).show(ui);
                return;
            }
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.horizontal(|ui| {
                ui.add_space(10.0 * PAD + GAP);
                for caption in [t!("adjusted-vp"), t!("column-votes")] {
                    Text::new(caption, Type::Caption).centred().cell(ui, vec2(2.0 * FIELD, ICON));
                }
            });
            for slot in 1..=MAX_SEATS as u8 {
                ui.horizontal_top(|ui| {
                    Text::new(t!("box-slot", slot = slot), Type::Heading)
                        .cell(ui, vec2(10.0 * PAD, TARGET));
                    page.field(ui, Key::MecatolVp(slot), 2.0 * FIELD);
                    page.field(ui, Key::MecatolVotes(slot), 2.0 * FIELD);
                });
            }
        });
    });
    edit_ai
}

fn card(ui: &mut Ui, page: &mut Page, name: &Name, keys: &[Key]) {
    ui.horizontal_top(|ui| {
        Text::new(name.words(), Type::Strong)
            .cell(ui, vec2(ui.available_width() - keys.len() as f32 * (FIELD + GAP), TARGET));
        for key in keys.iter() {
            page.field(ui, key.clone(), FIELD);
        }
    });
}

pub(super) fn show(ui: &mut Ui, page: &mut Page) {
    let game_box = page.game_box;
    ui.columns(Sheet::ALL.len(), |columns| {
        for (ui, sheet) in columns.iter_mut().zip(Sheet::ALL) {
            layout::panel(ui, None, |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                let title = Text::new(t!("box-objectives", sheet = sheet.words()), Type::Caption);
                title.colour(palette(ui).of(sheet)).across(ui, ICON + GAP);
                for objective in game_box.objectives_for(sheet) {
                    let first = Key::ObjectiveFirst(objective.name.clone());
                    let later = Key::ObjectiveLater(objective.name.clone());
                    card(ui, page, &objective.name, &[first, later]);
                }
            });
        }
    });
    layout::panel(ui, None, |ui| {
        Text::new(t!("box-relics"), Type::Caption).colour(palette(ui).teal).show(ui);
        ui.spacing_mut().item_spacing = vec2(2.0 * PAD, 0.0);
        ui.columns(Sheet::ALL.len(), |columns| {
            let rows = game_box.relics.len().div_ceil(columns.len()).max(1);
            for (ui, relics) in columns.iter_mut().zip(game_box.relics.chunks(rows)) {
                ui.spacing_mut().item_spacing.x = GAP;
                for relic in relics.iter() {
                    card(ui, page, &relic.name, &[Key::RelicVp(relic.name.clone())]);
                }
            }
        });
    });
}
