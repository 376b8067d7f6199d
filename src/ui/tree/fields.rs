//! Drawing a form and its fields.

use super::Place;
use super::groups::column_of;
use crate::screens::tree::{self, FieldTable, FormNode, LiveField};
use crate::screens::{Draft, Field, Input};
use crate::ui::request::Played;
use crate::ui::sender::Sender;
use crate::ui::theme::{TARGET, Type, palette};
use crate::ui::widgets::{
    NumberField, Text, TextField, end_of_fields, focus_next_field, layout, paint,
};
use egui::{Id, Key, Order, Ui, vec2};

/// The width of a live field that has words in front of it.
const LABELLED_WIDTH: f32 = 76.0;

/// The width of a field in a row, whose other parts say what it is for.
pub(super) fn fixed_width(field: &Field) -> Option<f32> {
    matches!(field.input, Input::Number { .. }).then_some(NumberField::STEPPED_WIDTH)
}

impl<G: Played> Sender<'_, G> {
    /// In a dialog its first field takes the keyboard as it appears, and Enter in its last sends it.
    /// If it cannot be sent, the keyboard goes back to the first.
    pub(super) fn form(&mut self, ui: &mut Ui, node: &FormNode<G>, place: Place<G>) {
        let Some(form) = self.offers.named_form(&node.form) else { return };
        let width = place.width_in(ui);
        let place = Place { form: Some(&form), ..place };
        if form.is_live {
            // Enter moves on from its last field to the next form's first.
            return column_of(ui, width, |ui| self.column(ui, &node.children, place));
        }
        let is_in_a_dialog = ui.layer_id().order == Order::Foreground;
        // The pass in which the form was last drawn with the keyboard in place.
        let (id, pass) = (Id::unique("form in a dialog").with(&node.key), ui.cumulative_pass_nr());
        let was_shown =
            ui.data(|data| data.get_temp::<u64>(id)).is_some_and(|last| last + 1 >= pass);
        let is_new = is_in_a_dialog && !was_shown;
        if is_new && !place.has_digit_keys {
            focus_next_field(ui);
        }
        // A field uses the key up, so it is read first.
        let enter = ui.input(|input| input.key_pressed(Key::Enter));
        column_of(ui, width, |ui| self.column(ui, &node.children, place));
        let is_entered = end_of_fields(ui) && enter;
        let send = self.checked(ui, &tree::send(&form));
        // A remark on what the form would do is to be read before it is sent.
        let is_ready = send.is_open() && send.detail.is_none();
        self.take_if(ui, &send, is_entered && is_in_a_dialog && is_ready);
        if ui.is_sizing_pass() || (is_entered && !send.is_open()) {
            ui.data_mut(|data| data.remove::<u64>(id));
            ui.request_repaint();
        } else {
            ui.data_mut(|data| data.insert_temp(id, pass));
        }
    }

    pub(super) fn field(&mut self, ui: &mut Ui, field: &Field, place: Place<G>) {
        let Some(form) = place.form else { return };
        let mut filling = self.filling(form);
        let width = place.width_in(ui);
        match field.input {
            Input::Number { .. } if ui.layout().is_horizontal() => {
                filling.number(ui, field, NumberField::steppers)
            }
            Input::Number { .. } => filling.stepper_row(ui, field),
            Input::Text { .. } => {
                if filling.text(ui, field, width, field.label.clone()) {
                    focus_next_field(ui);
                }
            }
            Input::Choice(_) if !field.pictures.is_empty() => filling.pictured_choice(ui, field),
            Input::Choice(_) => filling.choice(ui, field),
            Input::Switch => {
                let blue = palette(ui).blue;
                let width = place.width.filter(|_| ui.layout().is_horizontal());
                filling.switch(ui, field, |button| match width {
                    Some(width) => button.accent(blue).width(width),
                    None => button.accent(blue),
                })
            }
            Input::Row(_) => filling.row(ui, field),
        }
        if form.is_live {
            self.send_change(form, filling);
        } else {
            self.keep(form, filling.draft);
        }
    }

    pub(super) fn live_field(&mut self, ui: &mut Ui, field: &LiveField<G>, place: Place<G>) {
        let width = place.width_in(ui);
        layout::sized_row(ui, vec2(width, TARGET), |ui| {
            if !field.label.is_empty() {
                let room = width - LABELLED_WIDTH - ui.spacing().item_spacing.x;
                Text::new(&field.label, Type::Body).cell(ui, vec2(room, TARGET));
            }
            let is_passed_by = field.is_optional && end_of_fields(ui);
            if let Some(turn) = field.takes_keyboard
                && paint::age(ui, Id::unique("field that takes the keyboard"), (turn, &field.key))
                    == 0.0
            {
                focus_next_field(ui);
            }
            let mut typed = field.value.clone();
            let is_entered = ui.input(|input| input.key_pressed(Key::Enter));
            let entry = TextField::new(&field.name, ui.available_width(), field.limit)
                .error(field.error.clone());
            let entry = match &field.known {
                Some(known) => entry.settled(known),
                None => entry.placeholder(&field.example),
            };
            let response = entry.unfinished(field.error.is_some()).show(ui, &mut typed);
            if is_passed_by {
                focus_next_field(ui);
            }
            if response.changed() {
                self.press(field.press.clone(), tree::typed_fields(typed));
            }
            if let Some(press) =
                field.enter.as_ref().filter(|_| is_entered && response.lost_focus())
            {
                end_of_fields(ui);
                self.press(press.clone(), Draft::default());
            }
        });
    }

    pub(super) fn field_table(&mut self, ui: &mut Ui, table: &FieldTable, place: Place<G>) {
        let Some(form) = place.form else { return };
        let mut filling = self.filling(form);
        filling.table(ui, table, &form.fields.all);
        self.keep(form, filling.draft);
    }
}
