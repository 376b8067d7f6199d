//! Before the first card: what to lay out, and beside that what the players choose.

use super::Desk;
use crate::screens::inscription::{photos, preparing, questions};
use crate::ui::phones;
use crate::ui::widgets::layout;
use egui::Ui;

const CHECKLIST_SHARE: f32 = 0.42;

pub(super) fn show(ui: &mut Ui, desk: &mut Desk) {
    let viewpoint = desk.viewpoint;
    desk.nodes(ui, questions::set_up_offer(viewpoint).as_slice());
    desk.nodes(ui, photos::reminder(viewpoint).as_slice());
    layout::columns(ui, ui.available_width() * CHECKLIST_SHARE, |ui, is_first| {
        if is_first {
            desk.nodes(ui, preparing::checklist(&viewpoint.view).as_slice());
            desk.nodes(ui, &preparing::speakers_choices(viewpoint));
        } else {
            // One player has the room for their factions, and the phone button at the top.
            if !viewpoint.view.is_settling() && viewpoint.view.seat_count() > 1 {
                phones::invitation(ui, desk.offers.attendance.link.as_deref(), desk.out);
            }
            desk.nodes(ui, &preparing::factions(viewpoint));
        }
    });
}
