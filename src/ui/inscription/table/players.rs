//! The players in the middle of a game: their names, going back to paper, and taking up a pad.

use super::{Desk, Overlay};
use crate::text::inscription::player_name;
use crate::text::{Words, t};
use crate::ui::theme::{PAD, TARGET, Type};
use crate::ui::widgets::{Button, Text, end_of_fields, layout};
use egui::{Context, vec2};

pub(super) fn dialog(ctx: &Context, desk: &mut Desk) -> bool {
    let view = desk.view;
    layout::dialog(ctx, &t!("players"), 760.0, |ui| {
        Text::new(t!("depths-help"), Type::Small).show(ui);
        for seat in view.seats() {
            let (offers, name) = (desk.offers.acting_for(seat), player_name(&view, seat));
            layout::row(ui, |ui| {
                if let Some(form) = offers.rename(seat) {
                    let mut filling = desk.filling(&form);
                    filling.text(ui, form.fields.get("name"), 13.0 * PAD, name.clone());
                    desk.send_change(&form, filling);
                }
                Text::new(view.player(seat).depth.words(), Type::Strong)
                    .centred()
                    .cell(ui, vec2(6.0 * PAD, TARGET));
                let width = layout::share(ui, 2);
                for offer in offers.shallower(seat) {
                    desk.button(ui, &offer, |button| button.text(Type::Caption).width(width));
                }
                let take_up = Button::new(t!("holdings-take"))
                    .name(format!("{name}: {}", t!("holdings-take")));
                if offers.holdings(seat).is_some()
                    && take_up.text(Type::Caption).width(width).show(ui)
                {
                    desk.open(Overlay::Holdings(seat));
                }
            });
        }
        end_of_fields(ui);
        false
    })
}
