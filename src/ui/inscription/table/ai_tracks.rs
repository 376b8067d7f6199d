//! The AI's six tracks on screen, or what to mark when they are kept on paper.

use super::Desk;
use crate::scene::inscription::ai_tracks;
use crate::text::{number as figure, t};
use crate::ui::theme::{GAP, TARGET, Type, palette};
use crate::ui::widgets::{NumberField, Text, figures, layout, name_area, paint};
use egui::emath::TSTransform;
use egui::{Ui, vec2};

/// The tracks are drawn larger where there is this much room.
const ROOMY: f32 = 500.0;

pub(super) fn show(ui: &mut Ui, desk: &Desk) {
    let colours = palette(ui);
    if let Some(prompt) = desk.offers.ai_prompt() {
        let style = if ui.available_width() < ROOMY { Type::Small } else { Type::Body };
        let prompt = Text::new(prompt, style).colour(colours.text);
        layout::panel(ui, Some(colours.teal), |ui| prompt.show(ui));
    }
    let (width, scale) =
        (ui.available_width(), if ui.available_width() < ROOMY { 1.0 } else { 1.2 });
    let Some(tracks) = ai_tracks(&desk.view, (width - 1.5 * GAP) / scale) else { return };
    let legend = if scale > 1.0 { 2.5 * GAP } else { 3.5 * GAP };
    let (_, rect) = ui.allocate_space(vec2(width, scale * tracks.size[1] + legend + 1.5 * GAP));
    paint::plate(ui.painter(), rect, colours.panel, colours.outline());
    let inner = rect.shrink(0.75 * GAP);
    let (head, rest) = inner.split_top_bottom_at_y(inner.top() + legend);
    let style = if scale > 1.0 { Type::Small } else { Type::Tiny };
    Text::new(t!("ai-legend"), style).align(egui::Align2::LEFT_TOP).at(ui, head);
    figures::draw(ui.painter(), &tracks.figures, TSTransform::new(rest.min.to_vec2(), scale));
    name_area(ui, rest, &tracks.words);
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
