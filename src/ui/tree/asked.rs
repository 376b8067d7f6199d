//! Drawing a question in little height: its words and buttons in one line, over its answers.

use super::Place;
use crate::screens::tree::{self, Asked, Node};
use crate::screens::{Field, Form, Input};
use crate::ui::request::Played;
use crate::ui::sender::Sender;
use crate::ui::theme::{GAP, PAD, TARGET, Type, palette};
use crate::ui::widgets::{
    Button, Text, end_of_fields, focus_next_field, layout, number_entry, paint, press,
    type_digits_into_next_field,
};
use egui::{Align2, Id, Key, Rect, Ui, Vec2, vec2};

const SEND_WIDTH: f32 = 7.0 * PAD;
const ANSWER_WIDTH: f32 = 9.0 * PAD;
const FIELD_NAME_WIDTH: f32 = 6.5 * PAD;
/// A question with a note under it reaches this far beyond its line, and has that share of it.
const OVERHANG: f32 = 5.0;
const QUESTION_SHARE: f32 = 0.38;

fn is_row(field: &Field) -> bool {
    matches!(field.input, Input::Row(_))
}

impl<G: Played> Sender<'_, G> {
    pub(super) fn asked(&mut self, ui: &mut Ui, asked: &Asked<G>) {
        let form = match &asked.form {
            Some(Node::Form(node)) => self.offers.named_form(&node.form),
            _ => None,
        };
        let opened = (&asked.words, ui.is_sizing_pass());
        if asked.is_alone && paint::age(ui, Id::unique("question with the keyboard"), opened) == 0.0
        {
            focus_next_field(ui);
        }
        if press::is_in_the_top_dialog(ui) && !ui.text_edit_focused() {
            type_digits_into_next_field(ui);
        }
        layout::panel(ui, Some(palette(ui).gold), |ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0);
            let head = layout::band(ui, TARGET);
            match form {
                Some(form) if form.fields.all.iter().any(is_row) => {
                    self.printed_rows(ui, asked, &form, head)
                }
                form => self.plain_answers(ui, asked, form.as_ref(), head),
            }
        });
    }

    /// The answers that take one press, and a field for any other number.
    fn plain_answers(&mut self, ui: &mut Ui, asked: &Asked<G>, form: Option<&Form<G>>, head: Rect) {
        if !asked.answers.is_empty() {
            layout::wrapped(ui, |ui| {
                for offer in &asked.answers {
                    self.button(ui, offer, |button| button);
                }
                if let Some(form) = form {
                    self.confirmed_number(ui, form);
                }
            });
        }
        end_of_fields(ui);
        let room = from_right(ui, head, |ui| self.others(ui, asked));
        Text::new(&asked.words, Type::Strong).at(ui, room);
    }

    /// The form's other fields and its button stand in the `head`.
    fn printed_rows(&mut self, ui: &mut Ui, asked: &Asked<G>, form: &Form<G>, head: Rect) {
        let enter = ui.input(|input| input.key_pressed(Key::Enter));
        let mut filling = self.filling(form);
        for field in form.fields.all.iter().filter(|field| is_row(field)) {
            filling.row(ui, field);
        }
        let (beside, button) = head.split_left_right_at_x(head.right() - SEND_WIDTH);
        let room = from_right(ui, beside.with_max_x(beside.right() - GAP / 2.0), |ui| {
            self.others(ui, asked);
            for offer in &asked.answers {
                self.button(ui, offer, |button| button.text(Type::Caption).width(ANSWER_WIDTH));
            }
            for field in form.fields.all.iter().filter(|field| !is_row(field)) {
                filling.number(ui, field, |number| number);
                let name = Text::new(&field.name, Type::Caption).align(Align2::RIGHT_CENTER);
                name.cell(ui, vec2(FIELD_NAME_WIDTH, TARGET));
            }
        });
        let is_entered = end_of_fields(ui) && enter;
        let is_begun = !filling.draft.is_empty();
        self.keep(form, filling.draft);
        let send = self.checked(ui, &tree::send(form));
        let primary = Button::offered(&send).primary().width(SEND_WIDTH);
        let pressed = layout::within(ui, button, |ui| primary.show(ui));
        self.take_if(ui, &send, pressed || (is_entered && send.is_open()));

        let (top, bottom) =
            room.expand2(vec2(0.0, OVERHANG)).split_top_bottom_at_fraction(QUESTION_SHARE);
        Text::new(&asked.words, Type::Strong).at(ui, top);
        let (note, colour) = match send.blocked.filter(|_| is_begun) {
            Some(obstacle) => (obstacle, palette(ui).gold),
            None => (form.help.clone().unwrap_or_default(), palette(ui).text),
        };
        Text::new(note, Type::Small).colour(colour).align(Align2::LEFT_TOP).at(ui, bottom);
    }

    fn others(&mut self, ui: &mut Ui, asked: &Asked<G>) {
        for offer in asked.others.iter().rev() {
            let button = super::offers::button(ui, offer, Place::default());
            let pressed = if asked.is_alone { button.skipped_by_tab() } else { button }.show(ui);
            self.take_if(ui, offer, pressed);
        }
    }

    /// A form of one number, which counts once it is confirmed.
    fn confirmed_number(&mut self, ui: &mut Ui, form: &Form<G>) {
        let [field] = &form.fields.all[..] else { return };
        let Input::Number { range, .. } = &field.input else { return };
        let mut draft = self.filling(form).draft;
        if let Some(number) = number_entry(ui, field.name.clone(), range.clone()) {
            draft.set(field, number.to_string());
            self.take_if(ui, &form.offer(&draft), true);
        }
    }
}

/// Fills a line from its right end. Returns the room that is left.
fn from_right(ui: &mut Ui, line: Rect, content: impl FnOnce(&mut Ui)) -> Rect {
    layout::within(ui, line, |ui| {
        layout::row_from_right(ui, |ui| {
            content(ui);
            ui.allocate_space(vec2(ui.available_width() - GAP, TARGET)).1
        })
    })
}
