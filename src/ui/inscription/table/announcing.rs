//! A war or a council while its numbers are called out: a row for each seat, round the table.

use super::{Desk, round};
use crate::inscription::Round;
use crate::inscription::table::events::Kind;
use crate::screens::inscription::announcing;
use crate::screens::inscription::next_step;
use crate::screens::inscription::offers::Step;
use crate::ui::inscription::widgets::seat_label;
use crate::ui::theme::{GAP, ICON, PAD, Type, palette};
use crate::ui::tree::Place;
use crate::ui::widgets::{
    Text, end_of_fields, focus_next_empty_field, is_in_an_empty_field, layout, paint,
};
use egui::{Event, Id, Key, Ui, vec2};

const NAME_WIDTH: f32 = 180.0;

/// With `takes_keyboard`, the numbers can be typed as they are called out.
pub(super) fn show(ui: &mut Ui, desk: &mut Desk, round: &Round, takes_keyboard: bool) {
    let roll_call = announcing::roll_call(desk.viewpoint, round);
    round::instruction(ui, roll_call.title, roll_call.help);
    if takes_keyboard {
        hand_over_keyboard(ui, desk);
    }
    let is_spaced = space_as_enter(ui, round.event.kind() == Kind::War);
    layout::panel(ui, None, |ui| {
        ui.spacing_mut().item_spacing.y = GAP / 2.0;
        if !roll_call.headings.is_empty() {
            ui.horizontal(|ui| {
                ui.add_space(NAME_WIDTH + GAP);
                ui.spacing_mut().item_spacing.x = PAD;
                let width = layout::share(ui, roll_call.headings.len());
                for heading in roll_call.headings {
                    Text::new(heading, Type::Caption).cell(ui, vec2(width, ICON));
                }
            });
        }
        for (seat, entry) in &roll_call.seats {
            ui.horizontal_top(|ui| {
                seat_label(ui, &desk.view, *seat, NAME_WIDTH);
                desk.node(ui, entry, Place::default().wide(ui.available_width()));
            });
        }
        if let Some(ai) = announcing::ai_number(desk.offers) {
            // The rule sets it apart from the players' columns.
            let gap = layout::band(ui, GAP);
            ui.painter().hline(gap.x_range(), gap.center().y, palette(ui).outline());
            desk.node(ui, &ai, Place::default().wide(2.0 * NAME_WIDTH - ICON - GAP / 2.0));
        }
    });
    // The step is taken a pass later, when the game has the last number.
    let id = Id::unique("spaced past the fields");
    let was_spaced = ui.data_mut(|data| data.remove_temp::<bool>(id)).is_some();
    if is_spaced && end_of_fields(ui) {
        ui.data_mut(|data| data.insert_temp(id, true));
        ui.request_repaint();
    } else if was_spaced && let Some(Step::Press(step)) = next_step::step(desk.viewpoint) {
        desk.take_if(ui, &step, true);
    }
}

/// In a field, Space goes on to the next as Enter does. Returns whether it was pressed there.
fn space_as_enter(ui: &Ui, needs_every_field: bool) -> bool {
    let is_typing =
        ui.text_edit_focused() && ui.memory(|memory| memory.top_modal_layer().is_none());
    if !is_typing || !ui.input(|input| input.key_pressed(Key::Space)) {
        return false;
    }
    // A second Space would otherwise put each later number into the wrong field.
    if needs_every_field && is_in_an_empty_field(ui) {
        ui.input_mut(|input| {
            input.events.retain(|event| {
                !matches!(event, Event::Key { key: Key::Space, .. })
                    && !matches!(event, Event::Text(_))
            })
        });
        return false;
    }
    ui.input_mut(|input| {
        input.events.retain(|event| !matches!(event, Event::Text(text) if text == " "));
        for event in &mut input.events {
            if let Event::Key { key: key @ Key::Space, .. } = event {
                *key = Key::Enter;
            }
        }
    });
    true
}

/// The first empty field takes the keyboard when the fields appear, when a dialog has closed, and
/// after an undo.
fn hand_over_keyboard(ui: &Ui, desk: &Desk) {
    let uncovered = ui.memory(|memory| memory.top_modal_layer().is_none());
    let are_in = desk.offers.hidden_numbers_are_in();
    let shown = (desk.view.now().round, are_in, uncovered);
    let (id, actions) = (Id::unique("actions so far"), desk.offers.journal.standing().count());
    let before = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(id, actions), actions));
    if paint::age(ui, Id::unique("fields opened"), shown) == 0.0 || actions < before {
        focus_next_empty_field(ui);
    }
}
