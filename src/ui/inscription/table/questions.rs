//! The dock below the screen, which has the first question that has not been put off.

use super::Desk;
use crate::inscription::Question;
use crate::screens::Offered;
use crate::screens::inscription::questions;
use crate::ui::theme::PAD;
use crate::ui::widgets::{press, type_digits_into_next_field};
use egui::{Frame, Id, Panel, Ui, vec2};

pub(super) fn dock(ui: &mut Ui, desk: &mut Desk) {
    let id = Id::unique("docked question");
    let step = desk.offers.game().step();
    let shown = ui.data(|data| data.get_temp::<(u32, Question)>(id));
    let shown = shown.filter(|(since, _)| *since == step).map(|(_, question)| question);
    let Some((question, node)) = questions::docked(desk.viewpoint, shown.as_ref()) else { return };
    ui.data_mut(|data| data.insert_temp(id, (step, question)));
    let frame = Frame::new().inner_margin(vec2(PAD, 0.0));
    let panel = Panel::bottom("question").frame(frame).show_separator_line(false);
    panel.resizable(false).show(ui, |ui| {
        if press::keys_are_free(ui) {
            type_digits_into_next_field(ui);
        }
        desk.nodes(ui, &[node]);
    });
}
