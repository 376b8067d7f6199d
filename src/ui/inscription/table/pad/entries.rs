//! Mending mistakes: correcting a past entry, and adjusting by hand.

use super::super::Desk;
use crate::inscription::ledger::{Adjusted, Asset, EntryId};
use crate::screens::Field;
use crate::screens::inscription::offers::{Becomes, Offers};
use crate::text::{Words, capitalized, t};
use crate::ui::inscription::widgets::assets::asset_button;
use crate::ui::theme::{GAP, PAD, TARGET, Type, palette};
use crate::ui::widgets::{Filling, NumberField, Text, choice, layout};
use egui::{Context, Ui, Vec2, vec2};

const WIDTH: f32 = 670.0;

pub(super) fn correction(ctx: &Context, desk: &mut Desk, entry: Option<EntryId>) -> bool {
    let Some(form) = desk.offers.correction(entry) else { return false };
    layout::dialog(ctx, &form.title, WIDTH, |ui| {
        let (mut filling, fields) = (desk.filling(&form), &form.fields);
        filling.stepper_row(ui, fields.get("round"));
        filling.choice(ui, fields.get("sheet"));
        if let Some(item) = fields.get("item") {
            pick_item(ui, &mut filling, item);
        }
        filling.stepper_row(ui, fields.get("vp"));
        let mut done = false;
        if !fields.all.is_empty() {
            let note = desk
                .obstacle(ui, &form, &filling)
                .or_else(|| desk.offers.touched_by(&form, &filling.draft));
            layout::row(ui, |ui| {
                done |= desk.send_button(ui, &form, filling, false, |button| {
                    button.primary().width(9.0 * PAD)
                });
                consequences(ui, note);
            });
        }
        if let Some(strike) = entry.and_then(|entry| desk.offers.strike(entry)) {
            layout::row(ui, |ui| {
                done |= desk.button(ui, &strike, |button| button.width(9.0 * PAD));
                consequences(ui, strike.blocked.or(strike.detail));
            });
        }
        done
    })
}

fn consequences(ui: &mut Ui, warning: Option<String>) {
    let text = match warning {
        Some(warning) => Text::new(warning, Type::Small).colour(palette(ui).gold),
        None => Text::new(t!("touch-nothing"), Type::Small),
    };
    text.show(ui);
}

/// The assets, and under them whether the chosen one was claimed or spent.
fn pick_item(ui: &mut Ui, filling: &mut Filling, field: &Field) {
    let current = Becomes::all().find(|item| field.holds(&filling.draft, item));
    let pictured = |item: Becomes| match item {
        Becomes::Vp => Asset::Vp(1),
        Becomes::Claim(asset) | Becomes::Spend(asset) => asset,
    };
    layout::wrapped(ui, |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0);
        for item in Becomes::all().filter(|item| !matches!(item, Becomes::Spend(_))) {
            let words =
                if item == Becomes::Vp { t!("adjusted-vp") } else { pictured(item).words() };
            let selected = current.map(pictured) == Some(pictured(item));
            if asset_button(ui, pictured(item), format!("{}: {words}", field.name), selected) {
                filling.draft.choose(field, &item);
            }
        }
    });
    layout::row(ui, |ui| {
        ui.set_min_height(TARGET);
        let Some(asset) = current.map(pictured).filter(|asset| asset.is_stock()) else { return };
        let ways = [
            (Becomes::Claim(asset), t!("correct-claimed")),
            (Becomes::Spend(asset), t!("correct-spent")),
        ];
        if let Some(item) = choice(ui, &t!("correct-how"), current, &ways, 16.0 * PAD) {
            filling.draft.choose(field, &item);
        }
    });
}

pub(super) fn adjustment(ctx: &Context, desk: &mut Desk) -> bool {
    let Some(form) = desk.offers.adjustment() else { return false };
    let Some(field) = form.fields.get("what") else { return false };
    layout::dialog(ctx, &form.title, WIDTH, |ui| {
        let (mut filling, mut chosen) = (desk.filling(&form), Adjusted::Vp);
        Text::new(form.help.clone().unwrap_or_default(), Type::Small).show(ui);
        layout::wrapped(ui, |ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0);
            for (what, asset) in Offers::adjustable() {
                let selected = field.holds(&filling.draft, &what);
                if selected {
                    chosen = what;
                }
                if asset_button(ui, asset, format!("{}: {}", field.name, what.words()), selected) {
                    filling.draft.choose(field, &what);
                }
            }
        });
        filling.choice(ui, form.fields.get("sheet"));
        let entered = layout::row(ui, |ui| {
            Text::new(capitalized(&chosen.words()), Type::Strong)
                .cell(ui, vec2(10.0 * PAD, TARGET));
            filling.number(ui, form.fields.get("by"), NumberField::steppers);
            filling.text(ui, form.fields.get("reason"), ui.available_width(), t!("adjust-reason"))
        });
        desk.send_row(ui, &form, filling, entered)
    })
}
