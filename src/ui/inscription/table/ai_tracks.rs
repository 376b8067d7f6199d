//! The AI's six tracks on screen, or what to mark when they are kept on paper.

use super::Desk;
use crate::screens::inscription::outlook;
use crate::ui::theme::{RADIUS, Type, palette};
use crate::ui::widgets::{Text, layout};
use egui::{Frame, Ui};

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
