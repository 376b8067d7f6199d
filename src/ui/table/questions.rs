//! Ask once: what only the cardboard can tell, asked where it is needed.

use super::Desk;
use crate::inscription::game_box::{Key, Value};
use crate::inscription::{Command, Question, Sheet};
use crate::text::{self, Words, t};
use crate::ui::theme::{GAP, Type, palette};
use crate::ui::widgets::{Button, NumberField, Text, layout, press};
use egui::{Context, Id, Ui};

/// The answers that take one tap.
const QUICK: std::ops::RangeInclusive<i16> = 0..=9;

pub(super) fn dialog(ctx: &Context, desk: &mut Desk) -> bool {
    let questions = desk.view.questions();
    let Some(question) = questions.first() else { return false };
    layout::dialog(ctx, &t!("questions-title"), 760.0, |ui| {
        ask(ui, desk, question);
        Text::new(t!("questions-help", count = questions.len() - 1), Type::Small).show(ui);
        false
    })
}

pub(super) fn ask(ui: &mut Ui, desk: &mut Desk, question: &Question) {
    let requests = desk.out.len();
    layout::panel(ui, Some(palette(ui).gold), |ui| {
        Text::new(text::question(question), Type::Strong).show(ui);
        match question {
            Question::Objective(sheet) => objective_cards(ui, desk, *sheet),
            Question::Value(key) => {
                if let Some(number) = number_answer(ui, key) {
                    desk.send(Command::Learn(vec![(key.clone(), Value::Number(number))]));
                }
            }
        }
    });
    if desk.out.len() > requests {
        // The next question takes this one's place.
        press::screen_changed(ui);
    }
}

fn number_answer(ui: &mut Ui, key: &Key) -> Option<i16> {
    let range = key.range()?;
    layout::wrapped(ui, |ui| {
        ui.spacing_mut().item_spacing.x = GAP / 2.0;
        let quick = QUICK.filter(|number| range.contains(number));
        let tapped: Vec<i16> = quick
            .filter(|number| Button::new(number.to_string()).name(t!("answer", answer = *number)).show(ui))
            .collect();
        let id = Id::unique(("answer", key));
        let typed = ui.data(|data| data.get_temp::<Option<i16>>(id)).flatten();
        let entered = ui.text_edit_focused() && ui.input(|input| input.key_pressed(egui::Key::Enter));
        if let Some(value) = NumberField::new(key.words(), key, typed, range).placeholder("…").show(ui) {
            ui.data_mut(|data| data.insert_temp(id, value));
        }
        let confirmed = typed.is_some() && (Button::new(t!("answer-keep")).primary().show(ui) || entered);
        tapped.first().copied().or(typed.filter(|_| confirmed))
    })
}

/// A sheet's three objective cards, to tap the one on the table.
pub(super) fn objective_cards(ui: &mut Ui, desk: &mut Desk, sheet: Sheet) {
    let view = desk.view;
    layout::wrapped(ui, |ui| {
        let width = layout::share(ui, 3);
        for card in view.game_box().objectives_for(sheet) {
            if Button::new(card.name.as_str())
                .icon(sheet)
                .selected(view.objective(sheet) == Some(&card.name))
                .width(width)
                .show(ui)
            {
                desk.send(Command::Objective(sheet, card.name.clone()));
            }
        }
    });
}
