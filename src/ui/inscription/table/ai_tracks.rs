//! The AI's six tracks on screen, or what to mark when they are kept on paper.

use super::Desk;
use crate::screens::inscription::outlook;
use crate::text::number as figure;
use crate::ui::theme::{GAP, RADIUS, TARGET, Type, palette};
use crate::ui::widgets::{NumberField, Text, layout};
use egui::{Frame, Ui, vec2};

/// The tracks are drawn larger where there is this much room.
const ROOMY: f32 = 500.0;
const ROOMY_SCALE: f32 = 1.2;
const MARGIN: f32 = 5.0;

pub(super) fn show(ui: &mut Ui, desk: &mut Desk) {
    let colours = palette(ui);
    let (style, scale) =
        if ui.available_width() < ROOMY { (Type::Small, 1.0) } else { (Type::Body, ROOMY_SCALE) };
    if let Some(prompt) = desk.offers.ai_prompt() {
        let prompt = Text::new(prompt, style).colour(colours.text);
        layout::panel(ui, Some(colours.teal), |ui| prompt.show(ui));
    }
    let width = ui.available_width() - 2.0 * (MARGIN + colours.outline().width);
    if let Some(tracks) = outlook::ai_on_screen(&desk.view, width / scale) {
        let plate = Frame::new().fill(colours.panel).stroke(colours.outline());
        plate.corner_radius(RADIUS).inner_margin(MARGIN).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            desk.nodes(ui, &tracks);
        });
    }
}

/// The AI's row in a war or a council: its number, or a field for it if the AI is on paper.
pub(super) fn number(ui: &mut Ui, desk: &mut Desk, label: String, label_width: f32) {
    let view = desk.view;
    if view.difficulty().is_none() {
        return;
    }
    // The rule sets it apart from the players' columns.
    let (_, gap) = ui.allocate_space(vec2(ui.available_width(), GAP));
    ui.painter().hline(gap.x_range(), gap.center().y, palette(ui).outline());
    layout::row(ui, |ui| {
        Text::new(&label, Type::Strong).cell(ui, vec2(label_width, TARGET));
        if let Some(form) = desk.offers.ai_number() {
            let mut filling = desk.filling(&form);
            filling.number(ui, form.fields.get("number"), NumberField::steppers);
            desk.send_change(&form, filling);
        } else {
            Text::new(figure(view.ai_number()), Type::Heading)
                .centred()
                .cell(ui, vec2(NumberField::STEPPED_WIDTH, TARGET));
        }
    });
}
