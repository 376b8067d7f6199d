//! A seat's badge and label.

use crate::inscription::View;
use crate::journal::Seat;
use crate::scene::Icon;
use crate::text::Words;
use crate::text::inscription::{player_name, seat_or_ai};
use crate::ui::theme::palette;
use crate::ui::widgets::{badge, paint, player_label};
use egui::{Rect, Sense, Ui};

/// A badge that names its player on hover. `None` is the AI.
pub fn seat_badge(ui: &mut Ui, view: &View, seat: Option<Seat>, rect: Rect) {
    let (colours, size) = (palette(ui), rect.size().min_elem());
    if let Some(seat) = seat {
        badge(ui, seat, view.player(seat).colour, rect);
    } else {
        ui.painter().circle_filled(rect.center(), size / 2.0, colours.faint);
        paint::icon(ui.painter(), Icon::Robot, rect.center(), size * 0.62, colours.on_accent);
    }
    let id = ui.auto_id_with(("badge", seat, rect.min.x as i32, rect.min.y as i32));
    ui.interact(rect, id, Sense::hover()).on_hover_ui(|ui| drop(ui.label(seat_or_ai(view, seat))));
}

pub fn seat_label(ui: &mut Ui, view: &View, seat: Seat, width: f32) {
    let colour = view.player(seat).colour;
    let faction = view.faction(seat).map(Words::words);
    player_label(ui, (seat, colour), player_name(view, seat), faction, width);
}
