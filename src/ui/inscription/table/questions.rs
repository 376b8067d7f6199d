//! Ask once: what only the cardboard can tell, asked where it is needed.

use super::Desk;
use crate::inscription::game_box::{Edition, Key, Value};
use crate::inscription::ledger::{Correction, Item};
use crate::inscription::{Command, Question, SeatCommand, Sheet};
use crate::text::{self, Words, t};
use crate::ui::inscription::widgets::assets::asset_picker;
use crate::ui::theme::{GAP, Type, palette};
use crate::ui::widgets::{Button, Text, layout, number_entry, press};
use egui::{Context, Ui, Vec2};
use std::ops::{Range, RangeInclusive};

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

/// Returns whether it was answered.
pub(super) fn ask(ui: &mut Ui, desk: &mut Desk, question: &Question) -> bool {
    let requests = desk.out.len();
    layout::panel(ui, Some(palette(ui).gold), |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0);
        Text::new(text::inscription::question(&desk.view, question), Type::Strong).show(ui);
        match question {
            Question::Objective(sheet) => objective_cards(ui, desk, *sheet),
            Question::Edition(seat, sheet) => layout::wrapped(ui, |ui| {
                for edition in Edition::ALL {
                    if Button::new(edition.words())
                        .name(t!("answer", answer = edition.words()))
                        .show(ui)
                    {
                        desk.send_for(*seat, SeatCommand::Edition(*sheet, edition));
                    }
                }
            }),
            Question::RelicVp(seat, entry) => {
                if let Some(vp) =
                    layout::wrapped(ui, |ui| number(ui, t!("points-relic"), 0..10, 0..=30))
                {
                    desk.send_for(
                        *seat,
                        SeatCommand::Correct(Correction::Replace(
                            *entry,
                            Sheet::Navigation,
                            Item::Relic(vp as i8),
                        )),
                    );
                }
            }
            Question::Value(key) => {
                if let Some(answer) = answer(ui, desk, key) {
                    desk.send(Command::Learn(vec![answer]));
                }
            }
        }
    });
    let answered = desk.out.len() > requests;
    if answered {
        // The next question takes this one's place.
        press::screen_changed(ui);
    }
    answered
}

fn answer(ui: &mut Ui, desk: &Desk, key: &Key) -> Option<(Key, Value)> {
    let Some(range) = key.range() else {
        return asset_picker(ui, &t!("answer-topic"), None, 1..=6)
            .map(|asset| (key.clone(), Value::Asset(asset)));
    };
    layout::wrapped(ui, |ui| {
        let answer = number(ui, key.words(), key.likely(), range)
            .map(|number| (key.clone(), Value::Number(number)));
        desk.view
            .game_box()
            .ending_before(key)
            .filter(|_| Button::new(t!("answer-no-space")).text(Type::Caption).show(ui))
            .or(answer)
    })
}

/// A button for each of the `quick` numbers, and a field for any other.
fn number(ui: &mut Ui, name: String, quick: Range<i16>, range: RangeInclusive<i16>) -> Option<i16> {
    let quick = quick.filter(|number| range.contains(number));
    let tapped: Vec<i16> = quick
        .filter(|number| {
            Button::new(number.to_string()).name(t!("answer", answer = *number)).show(ui)
        })
        .collect();
    number_entry(ui, name, range).or(tapped.first().copied())
}

/// A sheet's three objective cards, to tap the one on the table.
pub(super) fn objective_cards(ui: &mut Ui, desk: &mut Desk, sheet: Sheet) {
    let view = desk.view;
    layout::wrapped(ui, |ui| {
        let width = layout::share(ui, 3);
        for card in view.game_box().objectives_for(sheet) {
            if Button::new(card.name.words())
                .selected(view.objective(sheet) == Some(&card.name))
                .width(width)
                .show(ui)
            {
                desk.send(Command::Objective(sheet, card.name.clone()));
            }
        }
    });
}
