//! Drawing a form and its fields.

use super::Place;
use crate::screens::tree::{self, FormNode};
use crate::screens::{Field, Input};
use crate::ui::request::Played;
use crate::ui::sender::Sender;
use crate::ui::theme::palette;
use crate::ui::widgets::{NumberField, end_of_fields, focus_next_field, paint};
use egui::{Id, Key, Order, Ui};

/// The width of a field in a row, whose other parts say what it is for.
pub(super) fn fixed_width(field: &Field) -> Option<f32> {
    matches!(field.input, Input::Number { .. }).then_some(NumberField::STEPPED_WIDTH)
}

impl<G: Played> Sender<'_, G> {
    /// In a dialog its first field takes the keyboard as it appears, and Enter in its last sends it.
    pub(super) fn form(&mut self, ui: &mut Ui, node: &FormNode<G>, place: Place<G>) {
        let Some(form) = self.offers.named_form(&node.form) else { return };
        let is_in_a_dialog = ui.layer_id().order == Order::Foreground;
        let opened = (&node.key, ui.is_sizing_pass());
        let is_new =
            is_in_a_dialog && paint::age(ui, Id::unique("form in a dialog"), opened) == 0.0;
        if is_new && !place.has_digit_keys {
            focus_next_field(ui);
        }
        self.column(ui, &node.children, Place { form: Some(&form), ..place });
        let is_entered = end_of_fields(ui) && ui.input(|input| input.key_pressed(Key::Enter));
        let send = self.checked(ui, &tree::send(&form));
        self.take_if(ui, &send, is_entered && is_in_a_dialog && send.is_open());
    }

    pub(super) fn field(&mut self, ui: &mut Ui, field: &Field, place: Place<G>) {
        let Some(form) = place.form else { return };
        let mut filling = self.filling(form);
        let width = place.width.unwrap_or(ui.available_width());
        match field.input {
            Input::Number { .. } if ui.layout().is_horizontal() => {
                filling.number(ui, Some(field), NumberField::steppers)
            }
            Input::Number { .. } => filling.stepper_row(ui, Some(field)),
            Input::Text { .. } => {
                if filling.text(ui, Some(field), width, field.name.clone()) {
                    focus_next_field(ui);
                }
            }
            Input::Choice(_) => filling.choice(ui, Some(field)),
            Input::Switch => {
                let blue = palette(ui).blue;
                filling.switch(ui, Some(field), |button| button.accent(blue))
            }
            Input::Row(_) => filling.row(ui, field),
        }
        self.keep(form, filling.draft);
    }
}
