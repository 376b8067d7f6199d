//! A war before it is fought: everyone's two strengths, round the table.

use super::{Desk, ai_tracks, round};
use crate::inscription::table::war::MAX_STRENGTH;
use crate::inscription::{Round, SeatCommand, Side};
use crate::journal::Seat;
use crate::text::inscription::player_name;
use crate::text::{Words, t};
use crate::ui::inscription::widgets::{seat_badge, seat_label};
use crate::ui::theme::{GAP, ICON, TARGET, Type};
use crate::ui::widgets::{NumberField, Text, layout};
use egui::{Ui, vec2};

const NAME_WIDTH: f32 = 190.0;
const FOE: f32 = 24.0;

pub(super) fn show(ui: &mut Ui, desk: &mut Desk, round: &Round) {
    let view = desk.view;
    let help = if round.event.ends_the_game() { t!("war-last-help") } else { t!("war-help") };
    round::instruction(ui, t!("war-title"), help);
    round::hand_over_keyboard(ui, desk);
    layout::panel(ui, None, |ui| {
        ui.spacing_mut().item_spacing.y = GAP / 2.0;
        let column = (ui.available_width() - NAME_WIDTH) / 2.0 - GAP;
        ui.horizontal(|ui| {
            ui.add_space(NAME_WIDTH + GAP);
            for side in Side::ALL {
                Text::new(t!("war-column", side = side.words()), Type::Caption)
                    .cell(ui, vec2(column, ICON));
            }
        });
        for seat in view.seats() {
            layout::row(ui, |ui| {
                seat_label(ui, &view, seat, NAME_WIDTH);
                if view.mirrors(seat) {
                    return super::tabs::readiness(ui, desk, seat, t!("pad-count"));
                }
                if super::tabs::is_held_back(ui, desk, seat) {
                    return;
                }
                for side in Side::ALL {
                    strength(ui, desk, seat, side);
                    let foe = view.neighbor(seat, side);
                    let (_, rect) =
                        ui.allocate_space(vec2(column - NumberField::STEPPED_WIDTH - GAP, TARGET));
                    let (versus, badge) = rect.split_left_right_at_x(rect.left() + ICON);
                    Text::new(t!("versus"), Type::Small).at(ui, versus);
                    seat_badge(ui, &view, foe, badge.with_max_x(badge.left() + FOE));
                }
            });
        }
        ai_tracks::number(ui, desk, t!("ai-strength"), NAME_WIDTH);
    });
}

fn strength(ui: &mut Ui, desk: &mut Desk, seat: Seat, side: Side) {
    let view = desk.view;
    let name = t!("strength-of", name = player_name(&view, seat), side = side.words());
    let field = NumberField::new(
        name,
        (view.now().round, seat, side),
        view.strength(seat, side),
        0..=MAX_STRENGTH.into(),
    );
    if let Some(value) = field.steppers().show(ui) {
        desk.send_for(seat, SeatCommand::Strength(side, value.map(|value| value as u8)));
    }
}
