//! Ask once: what only the cardboard can tell, asked where it is needed.

use super::{Desk, Overlay};
use crate::inscription::Question;
use crate::inscription::ledger::Asset;
use crate::offers::inscription::{Form, Offer};
use crate::offers::{Field, Input};
use crate::text::{Words, t};
use crate::ui::theme::{GAP, TARGET, Type, palette};
use crate::ui::widgets::picker::{Pick, Picker};
use crate::ui::widgets::{Text, figures, layout, number_entry};
use egui::{Context, Ui, Vec2};

pub(super) fn dialog(ctx: &Context, desk: &mut Desk) -> bool {
    let questions = desk.view.questions();
    let Some(question) = questions.first() else { return false };
    layout::dialog(ctx, &t!("questions-title"), 760.0, |ui| {
        ask(ui, desk, question);
        let kept = matches!(question, Question::Value(_)).then(|| t!("questions-kept"));
        let help: Vec<String> = kept
            .into_iter()
            .chain([t!("pad-questions-later", count = questions.len() - 1)])
            .collect();
        Text::new(help.join(" "), Type::Small).show(ui);
        false
    })
}

/// The answers so far, to pick the one to mend. Returns whether it stays open.
pub(super) fn mendable(ctx: &Context, desk: &mut Desk, picker: &mut Picker) -> bool {
    let picks =
        desk.offers.mendable().into_iter().map(|(words, question)| Pick::new(words, question));
    picker.show(ctx, &t!("mend-value"), picks.collect(), |question| {
        desk.open(Overlay::Mend(question))
    })
}

pub(super) fn mend(ctx: &Context, desk: &mut Desk, question: &Question) -> bool {
    layout::dialog(ctx, &t!("questions-title"), 620.0, |ui| ask(ui, desk, question))
}

/// Returns whether it was answered.
pub(super) fn ask(ui: &mut Ui, desk: &mut Desk, question: &Question) -> bool {
    let (asked, requests) = (desk.offers.ask(question), desk.out.len());
    layout::panel(ui, Some(palette(ui).gold), |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0);
        Text::new(&asked.words, Type::Strong).show(ui);
        layout::wrapped(ui, |ui| {
            for (asset, offer) in &asked.answers {
                match asset {
                    Some(asset) => _ = asset_offer(ui, desk, *asset, offer),
                    None => _ = desk.button(ui, offer, |button| button),
                }
            }
            if let Some(form) = &asked.other {
                other_number(ui, desk, form);
            }
            if let Some(offer) = &asked.no_such_space {
                desk.button(ui, offer, |button| button.text(Type::Caption));
            }
        });
    });
    desk.out.len() > requests
}

/// Returns whether it was pressed.
pub(super) fn asset_offer(ui: &mut Ui, desk: &mut Desk, asset: Asset, offer: &Offer) -> bool {
    let requests = desk.out.len();
    let rect = desk.tile(ui, offer, Vec2::splat(TARGET), |tile| tile.hint(asset.words()));
    figures::token(ui.painter(), asset, rect.center(), TARGET - GAP);
    desk.out.len() > requests
}

/// A form of one number, which counts once it is confirmed. Returns whether it was.
pub(super) fn other_number(ui: &mut Ui, desk: &mut Desk, form: &Form) -> bool {
    let Some(field @ Field { input: Input::Number { range, .. }, .. }) = form.fields.get("number")
    else {
        return false;
    };
    let mut draft = desk.filling(form).draft;
    let Some(number) = number_entry(ui, field.name.clone(), range.clone()) else { return false };
    draft.set(field, number.to_string());
    desk.take_if(ui, &form.offer(&draft), true)
}
