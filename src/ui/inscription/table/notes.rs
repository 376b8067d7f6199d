//! A card's text with the way to add a line to it, and the small dialog that takes the line.

use super::{Desk, Overlay};
use crate::inscription::Name;
use crate::inscription::game_box::CardKind;
use crate::scene::Icon;
use crate::screens::Input;
use crate::screens::inscription::offers::FormId;
use crate::ui::theme::{GAP, TARGET};
use crate::ui::widgets::{Button, Text, focus_next_field, layout, paint};
use egui::{Align, Context, Id, Layout, Ui, vec2};

/// Nothing where the card takes no line, as in the house box.
pub(super) fn pencil(ui: &mut Ui, desk: &mut Desk, kind: CardKind, card: &Name) {
    if let Some(form) = desk.offers.note(kind, card)
        && Button::symbol(Icon::Pencil, form.title).quiet().show(ui)
    {
        desk.open(Overlay::Form(form.id));
    }
}

/// Lines of text about a card, with its pencil at their right.
pub(super) fn beside(
    ui: &mut Ui,
    desk: &mut Desk,
    (kind, card): (CardKind, &Name),
    lines: impl IntoIterator<Item = Text>,
) {
    let pencil_width = if desk.offers.note(kind, card).is_some() { TARGET + GAP } else { 0.0 };
    ui.horizontal_top(|ui| {
        let size = vec2(ui.available_width() - pencil_width, 0.0);
        ui.allocate_ui_with_layout(size, Layout::top_down(Align::Min), |ui| {
            ui.set_width(size.x);
            for line in lines {
                line.show(ui);
            }
        });
        pencil(ui, desk, kind, card);
    });
}

/// For a form of one text and perhaps a switch.
pub(super) fn dialog(ctx: &Context, desk: &mut Desk, id: &FormId) -> bool {
    let Some(form) = desk.offers.form(id) else { return false };
    layout::dialog(ctx, &form.title, 640.0, |ui| {
        if let Some(help) = &form.help {
            Text::new(help, crate::ui::theme::Type::Small).show(ui);
        }
        if paint::age(ui, Id::unique("line opened"), (form.key(), ui.is_sizing_pass())) == 0.0 {
            focus_next_field(ui);
        }
        let (mut filling, mut entered) = (desk.filling(&form), false);
        for field in &form.fields.all {
            entered |= filling.text(ui, Some(field), ui.available_width(), field.name.clone());
            if let Input::Switch = field.input {
                filling.switch(ui, Some(field), |button| button);
            }
        }
        desk.send_row(ui, &form, filling, entered)
    })
}
