//! A war before it is fought: everyone's two strengths, round the table.

use super::{Desk, ai_tracks, round};
use crate::inscription::{Round, Side};
use crate::journal::Seat;
use crate::screens::inscription::offers::Form;
use crate::text::inscription::table;
use crate::text::{Words, number, signed, t};
use crate::ui::inscription::widgets::{seat_badge, seat_label};
use crate::ui::theme::{GAP, ICON, TARGET, Type, palette};
use crate::ui::widgets::{NumberField, Text, layout};
use egui::{Ui, vec2};

const NAME_WIDTH: f32 = 190.0;
const FOE: f32 = 24.0;

pub(super) fn show(ui: &mut Ui, desk: &mut Desk, round: &Round) {
    let view = desk.view;
    let help = if round.event.ends_the_game() { t!("war-last-help") } else { t!("war-help") };
    let has_pads = view.seats().any(|seat| view.mirrors(seat) && table::marks_paper(&view, seat));
    let help = if has_pads { format!("{help} {}", t!("war-nodes-help")) } else { help };
    round::instruction(ui, t!("war-title"), table::for_paper(&view, help));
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
            let form = layout::row(ui, |ui| {
                seat_label(ui, &view, seat, NAME_WIDTH);
                if !super::announcing::is_spoken(ui, desk, seat, t!("pad-count")) {
                    return None;
                }
                let form = desk.offers.strengths(seat)?;
                for side in Side::ALL {
                    let mut filling = desk.filling(&form);
                    filling.number(ui, form.fields.get(side), NumberField::steppers);
                    desk.send_change(&form, filling);
                    let foe = view.neighbor(seat, side);
                    let (_, rect) =
                        ui.allocate_space(vec2(column - NumberField::STEPPED_WIDTH - GAP, TARGET));
                    let (versus, badge) = rect.split_left_right_at_x(rect.left() + ICON);
                    Text::new(t!("versus"), Type::Small).at(ui, versus);
                    seat_badge(ui, &view, foe, badge.with_max_x(badge.left() + FOE));
                }
                Some(form)
            });
            if let Some(form) = form.filter(|_| view.mirrors(seat)) {
                bonuses(ui, desk, seat, &form, column);
            }
        }
        ai_tracks::number(ui, desk, t!("ai-strength"), NAME_WIDTH);
    });
}

/// Under a pad's nodes: what it adds to them, if anything.
fn bonuses(ui: &mut Ui, desk: &mut Desk, seat: Seat, form: &Form, column: f32) {
    let Some(ledger) = desk.view.ledger_of(seat) else { return };
    let standing = |side: Side| ledger.tally().strength(side);
    if ledger.war_technology().is_none() && Side::ALL.map(standing) == [0, 0] {
        return;
    }
    ui.horizontal(|ui| {
        ui.add_space(NAME_WIDTH + GAP);
        for side in Side::ALL {
            let (mut filling, left) = (desk.filling(form), ui.cursor().left());
            if let Some(card) = ledger.war_technology() {
                let label =
                    format!("{} {}", card.name.words(), signed(ledger.war_technology_bonus()));
                let green = palette(ui).green;
                filling.switch(ui, form.fields.get(("technology", side)), |button| {
                    button.label(label).accent(green).width(column / 2.0)
                });
            }
            desk.send_change(form, filling);
            let sum = format!("{} = {}", signed(standing(side)), number(ledger.strength(side)));
            let room = vec2(left + column - ui.cursor().left(), ICON);
            Text::new(sum, Type::Strong).colour(palette(ui).gold).centred().cell(ui, room);
        }
    });
}
