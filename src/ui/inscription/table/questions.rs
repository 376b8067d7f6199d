//! Ask once: what only the cardboard can tell, asked where it is needed or all in one go.

use super::{Desk, Overlay};
use crate::inscription::Question;
use crate::inscription::ledger::Asset;

use crate::scene::Icon;
use crate::screens::Offered;
use crate::screens::inscription::offers::{Asked, Form, Offer, Offers, SetUpStep};
use crate::screens::{Field, Input};
use crate::text::{Words, t};
use crate::ui::theme::{GAP, ICON, PAD, TARGET, Type, palette};
use crate::ui::widgets::picker::{Pick, Picker};
use crate::ui::widgets::{
    Button, Text, end_of_fields, figures, focus_next_field, layout, number_entry, paint, press,
    type_into_next_field,
};
use egui::{Context, Event, Id, Key, Ui, Vec2, vec2};

const DIALOG_WIDTH: f32 = 1000.0;
/// Room for the tallest component, so that the set-up's buttons stay where they are.
const SET_UP_HEIGHT: f32 = 350.0;

/// The first question that has not been put off, below the screen. It covers nothing.
pub(super) fn dock(ui: &mut Ui, desk: &mut Desk) {
    let mut open = desk.offers.open_questions();
    desk.put_off.retain(|later| open.iter().any(|(_, question)| question == later));
    open.retain(|(_, question)| !desk.put_off.contains(question));
    // Within a step, a newer question waits for the one that may be half answered.
    let (id, step) = (Id::unique("docked question"), desk.offers.game().step());
    let shown = ui.data(|data| data.get_temp::<(u32, Question)>(id));
    let is_shown = |(_, question): &&(Offers, Question)| shown == Some((step, question.clone()));
    let Some((offers, question)) = open.iter().find(is_shown).or(open.first()) else { return };
    ui.data_mut(|data| data.insert_temp(id, (step, question.clone())));
    let mut asked = offers.ask(question);
    // There is room for one row. Any more are answered in a dialog.
    let is_folded = asked.form.take_if(|form| form.fields.get(1).is_some()).is_some();
    let frame = egui::Frame::new().inner_margin(vec2(PAD, 0.0));
    let panel = egui::Panel::bottom("question").frame(frame).show_separator_line(false);
    panel.resizable(false).show(ui, |ui| {
        let mut later = false;
        take_digits(ui);
        let mut opened = false;
        ask_with(ui, desk, &asked, |ui| {
            opened =
                is_folded && Button::new(t!("question-answer")).primary().width(7.0 * PAD).show(ui);
            later = Button::new(t!("question-later")).show(ui);
        });
        if opened {
            desk.open(Overlay::Mend(question.clone()));
        }
        if later {
            desk.put_off.push(question.clone());
            press::screen_changed(ui);
            ui.request_repaint();
        }
    });
}

/// Every component in turn.
pub(super) fn set_up(ctx: &Context, desk: &mut Desk, at: &mut SetUpStep) -> bool {
    let steps = desk.offers.set_up_steps();
    *at = desk.offers.set_up_at(*at);
    let Some(question) = steps.get(at.nth) else {
        // The AI's tracks come last, where the table has an AI.
        if desk.offers.ai_sheet().is_some() {
            desk.open(Overlay::AiForm);
        }
        return false;
    };
    layout::dialog(ctx, &t!("set-up-title"), DIALOG_WIDTH, |ui| {
        ui.set_min_height(SET_UP_HEIGHT);
        progress(ui, desk, &steps, at.nth);
        take_keyboard(ui, question);
        let (asked, mut step) = (desk.offers.ask(question), 0);
        let answered = ask_with(ui, desk, &asked, |ui| {
            step += isize::from(Button::new(t!("set-up-skip")).skipped_by_tab().show(ui));
            let back = Button::symbol(Icon::Left, t!("back")).skipped_by_tab();
            step -= isize::from(at.nth > 0 && back.show(ui));
        });
        if answered || step != 0 {
            *at = SetUpStep { nth: at.nth.saturating_add_signed(step), answered };
            ui.request_repaint();
        }
        false
    })
}

/// A bar for each step, which is green once that is answered.
fn progress(ui: &mut Ui, desk: &Desk, steps: &[Question], nth: usize) {
    ui.horizontal(|ui| {
        let words = t!("set-up-step", nth = nth + 1, count = steps.len());
        Text::new(words, Type::Caption).cell(ui, vec2(4.5 * PAD, ICON));
        let (colours, width) = (palette(ui), layout::share(ui, steps.len()));
        for (index, step) in steps.iter().enumerate() {
            let colour = match desk.view.is_answered(step) {
                _ if index == nth => colours.gold,
                true => colours.green,
                false => colours.line,
            };
            let (_, rect) = ui.allocate_space(vec2(width, 0.75 * GAP));
            ui.painter().rect_filled(rect, GAP, colour);
        }
    });
}

/// A digit that is typed while nothing has the keyboard starts the answer to the docked question.
fn take_digits(ui: &Ui) {
    let is_digit = |event: &Event| matches!(event, Event::Text(text) if text.starts_with(|it: char| it.is_ascii_digit()));
    if press::keys_are_free(ui) && ui.input(|input| input.events.iter().any(is_digit)) {
        type_into_next_field(ui);
    }
}

/// In a dialog, a question's first field takes the keyboard as it appears.
fn take_keyboard(ui: &Ui, question: &Question) {
    let id = Id::unique("question with the keyboard");
    if paint::age(ui, id, (question, ui.is_sizing_pass())) == 0.0 {
        focus_next_field(ui);
    }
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
    layout::dialog(ctx, &t!("questions-title"), DIALOG_WIDTH, |ui| {
        take_keyboard(ui, question);
        ask(ui, desk, desk.offers, question)
    })
}

/// Returns whether it was answered.
pub(super) fn ask(ui: &mut Ui, desk: &mut Desk, offers: Offers, question: &Question) -> bool {
    ask_with(ui, desk, &offers.ask(question), |_| {})
}

/// `more` adds buttons, from the right.
fn ask_with(ui: &mut Ui, desk: &mut Desk, asked: &Asked, more: impl FnOnce(&mut Ui)) -> bool {
    let (requests, enter) = (desk.out.len(), ui.input(|input| input.key_pressed(Key::Enter)));
    let rows = asked.form.as_ref().filter(|form| form.fields.get("number").is_none());
    layout::panel(ui, Some(palette(ui).gold), |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0);
        let (_, head) = ui.allocate_space(vec2(ui.available_width(), TARGET));
        let mut filling = rows.map(|form| desk.filling(form));
        match rows.zip(filling.as_mut()) {
            Some((form, filling)) => {
                form.fields.all.iter().for_each(|field| filling.row(ui, field))
            }
            None if asked.answers.is_empty() => {}
            None => layout::wrapped(ui, |ui| answers(ui, desk, asked)),
        }
        layout::within(ui, head, |ui| {
            layout::row(ui, |ui| {
                layout::from_right(ui, |ui| {
                    let mut note = None;
                    if let Some((form, mut filling)) = rows.zip(filling) {
                        let (_, keep) = ui.allocate_space(vec2(7.0 * PAD, TARGET));
                        more(ui);
                        for offer in &asked.answers {
                            desk.button(ui, offer, |button| {
                                button.text(Type::Caption).width(9.0 * PAD)
                            });
                        }
                        if let Some(circles) = form.fields.get("circles") {
                            filling.number(ui, Some(circles), |field| field);
                            Text::new(&circles.name, Type::Caption)
                                .align(egui::Align2::RIGHT_CENTER)
                                .cell(ui, vec2(6.5 * PAD, TARGET));
                        }
                        let entered = end_of_fields(ui) && enter;
                        let obstacle =
                            desk.obstacle(ui, form, &filling).filter(|_| !filling.draft.is_empty());
                        note = Some((obstacle, form.help.clone().unwrap_or_default()));
                        layout::within(ui, keep, |ui| {
                            desk.send_button(ui, form, filling, entered, |button| {
                                button.primary().width(keep.width())
                            })
                        });
                    } else {
                        end_of_fields(ui);
                        more(ui);
                    }
                    let (_, room) = ui.allocate_space(vec2(ui.available_width() - GAP, TARGET));
                    heading(ui, room, &asked.words, note);
                })
            })
        });
    });
    desk.out.len() > requests
}

/// `note` has what is wrong with the rows so far, and else how to fill them in.
fn heading(ui: &mut Ui, room: egui::Rect, words: &str, note: Option<(Option<String>, String)>) {
    let Some((obstacle, help)) = note else {
        Text::new(words, Type::Strong).at(ui, room);
        return;
    };
    let (top, bottom) = room.expand2(vec2(0.0, 5.0)).split_top_bottom_at_fraction(0.38);
    Text::new(words, Type::Strong).at(ui, top);
    let colour = if obstacle.is_some() { palette(ui).gold } else { palette(ui).text };
    Text::new(obstacle.unwrap_or(help), Type::Small)
        .colour(colour)
        .align(egui::Align2::LEFT_TOP)
        .at(ui, bottom);
}

/// Those that take one press, and a field for any other number.
fn answers(ui: &mut Ui, desk: &mut Desk, asked: &Asked) {
    for offer in &asked.answers {
        desk.button(ui, offer, |button| button);
    }
    if let Some(form) = &asked.form {
        other_number(ui, desk, form);
    }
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
