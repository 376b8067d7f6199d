//! Drawing the fields of a form, one at a time, and keeping what is entered into them.

use super::{Button, NumberField, Text, TextField, choice, layout};
use crate::scene::Icon;
use crate::screens::{Draft, Field, Input};
use crate::text::t;
use crate::ui::theme::{GAP, TARGET, Type};
use egui::{Key, Ui, vec2};

/// A form that is being filled in.
pub struct Filling {
    /// Tells this form's fields from every other's.
    pub(super) key: String,
    pub draft: Draft,
}

impl Filling {
    pub fn new(key: String, draft: Draft) -> Filling {
        Filling { key, draft }
    }

    pub fn number(
        &mut self,
        ui: &mut Ui,
        field: &Field,
        style: impl FnOnce(NumberField) -> NumberField,
    ) {
        let Input::Number { range, blank } = &field.input else { return };
        let value = field.read_number(&self.draft).unwrap_or_default();
        let entry = NumberField::new(&field.name, (&self.key, &field.key), value, range.clone());
        if let Some(value) = style(entry.placeholder(blank).secret(field.is_secret)).show(ui) {
            self.draft.set(field, value.map(|value| value.to_string()).unwrap_or_default());
            ui.request_repaint();
        }
    }

    /// A row with the field's name and its steppers.
    pub fn stepper_row(&mut self, ui: &mut Ui, field: &Field) {
        layout::row(ui, |ui| {
            let width = ui.available_width() - NumberField::STEPPED_WIDTH - GAP;
            Text::new(&field.name, Type::Strong).cell(ui, vec2(width, TARGET));
            self.number(ui, field, NumberField::steppers);
        });
    }

    /// Returns whether Enter was pressed in it.
    pub fn text(&mut self, ui: &mut Ui, field: &Field, width: f32, placeholder: String) -> bool {
        let Input::Text { limit } = &field.input else { return false };
        let mut text = field.value(&self.draft).to_owned();
        let enter = ui.input(|input| input.key_pressed(Key::Enter));
        let response =
            TextField::new(&field.name, width, *limit).placeholder(placeholder).show(ui, &mut text);
        if response.changed() {
            self.draft.set(field, text);
        }
        response.lost_focus() && enter
    }

    /// A row of its options, as wide as there is room.
    pub fn choice(&mut self, ui: &mut Ui, field: &Field) {
        let Input::Choice(options) = &field.input else { return };
        if field.is_secret {
            return self.secret_choice(ui, field, options);
        }
        let options: Vec<(&str, String)> =
            options.iter().map(|(value, words)| (value.as_str(), words.clone())).collect();
        let picked =
            choice(ui, &field.name, Some(field.value(&self.draft)), &options, ui.available_width());
        if let Some(value) = picked.map(str::to_owned) {
            self.draft.set(field, value);
            ui.request_repaint();
        }
    }

    /// No option looks chosen. A tick beside them says that one is.
    fn secret_choice(&mut self, ui: &mut Ui, field: &Field, options: &[(String, String)]) {
        layout::row(ui, |ui| {
            let width = (ui.available_width() - TARGET) / options.len() as f32
                - ui.spacing().item_spacing.x;
            for (value, words) in options {
                let mut button =
                    Button::new(words).name(format!("{}: {words}", field.name)).width(width);
                if value == field.value(&self.draft) {
                    button = button.hint(t!("ballot-chosen"));
                }
                if button.show(ui) {
                    self.draft.set(field, value.clone());
                    ui.request_repaint();
                }
            }
            if !field.value(&self.draft).is_empty() {
                let (_, rect) = ui.allocate_space(vec2(TARGET, TARGET));
                super::icon(ui, Icon::Check, &t!("pad-ready"), rect.shrink(1.5 * GAP));
            }
        });
    }

    pub fn switch(&mut self, ui: &mut Ui, field: &Field, style: impl FnOnce(Button) -> Button) {
        let button = Button::new(&field.label).name(&field.name).text(Type::Caption);
        let mut button = button.selected(field.is_on(&self.draft));
        if let Some(hint) = &field.hint {
            button = button.hint(hint);
        }
        if style(button).show(ui) {
            self.draft.toggle(field);
            ui.request_repaint();
        }
    }
}
