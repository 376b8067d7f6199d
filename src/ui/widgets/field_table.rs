//! Fields in rows and columns, and those that are shown as pictures.

use super::{Filling, Text, Tile, figures, layout};
use crate::screens::tree::{FieldTable, Heading, Picture};
use crate::screens::{Field, Input};
use crate::ui::theme::{GAP, ICON, PAD, TARGET, Type};
use egui::{Ui, Vec2, vec2};

const SEAM: f32 = GAP / 2.0;
const NAME_WIDTH: f32 = 6.0 * PAD;
const NUMBER_WIDTH: f32 = 80.0;
const HEADING_HEIGHT: f32 = 2.0 * ICON;

fn tile(ui: &mut Ui, picture: &Picture, name: String, hint: &str, selected: bool) -> bool {
    let (rect, pressed) =
        Tile::new(name).hint(hint).selected(selected).show(ui, Vec2::splat(TARGET));
    figures::picture(ui.painter(), picture, rect.shrink(SEAM));
    if pressed {
        ui.request_repaint();
    }
    pressed
}

/// The width of a field's column, or `None` if it shares what the others leave.
fn fixed_width(field: &Field) -> Option<f32> {
    match field.input {
        Input::Number { .. } => Some(NUMBER_WIDTH),
        _ if field.is_exclusive => Some(TARGET),
        _ if field.pictures.is_empty() => None,
        _ => Some(field.pictures.len() as f32 * (TARGET + SEAM) - SEAM),
    }
}

fn heading(ui: &mut Ui, heading: &Heading, width: f32) {
    let (_, rect) = ui.allocate_space(vec2(width, HEADING_HEIGHT));
    let (above, below) = rect.split_top_bottom_at_y(rect.bottom() - PAD);
    if let Some(picture) = &heading.picture {
        figures::picture(ui.painter(), picture, above);
    }
    Text::new(&heading.words, Type::Tiny).centred().at(ui, below);
}

impl Filling {
    /// `all` has the fields of the whole form.
    pub fn table(&mut self, ui: &mut Ui, table: &FieldTable, all: &[Field]) {
        let Some((name, longest)) = table.rows.iter().max_by_key(|(_, fields)| fields.len()) else {
            return;
        };
        let indent = if name.is_empty() { 0.0 } else { NAME_WIDTH + SEAM };
        let fixed = Vec::from_iter(longest.iter().map(fixed_width));
        let taken = indent + fixed.iter().map(|width| width.unwrap_or(0.0) + SEAM).sum::<f32>();
        let flexible = fixed.iter().filter(|width| width.is_none()).count().max(1);
        let shared = ((ui.available_width() - taken) / flexible as f32).floor();
        let widths = Vec::from_iter(fixed.iter().map(|width| width.unwrap_or(shared)));
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(SEAM);
            Text::new(&table.caption, Type::Small).show(ui);
            if !table.headings.is_empty() {
                ui.horizontal(|ui| {
                    ui.add_space(indent);
                    for (column, &width) in table.headings.iter().zip(&widths) {
                        heading(ui, column, width);
                    }
                });
            }
            for (name, fields) in &table.rows {
                layout::row(ui, |ui| {
                    if !name.is_empty() {
                        Text::new(name, Type::Strong).cell(ui, vec2(NAME_WIDTH, TARGET));
                    }
                    for (field, &width) in fields.iter().zip(&widths) {
                        self.cell(ui, field, width, fields, all);
                    }
                });
            }
        });
    }

    fn cell(&mut self, ui: &mut Ui, field: &Field, width: f32, row: &[Field], all: &[Field]) {
        match (&field.input, field.pictures.first()) {
            (Input::Number { .. }, _) => self.number(ui, field, |number| number.width(width)),
            (Input::Text { .. }, _) => _ = self.text(ui, field, width, field.label.clone()),
            (Input::Switch, None) => self.switch(ui, field, |button| button.width(width)),
            (Input::Switch, Some(picture)) => {
                if tile(ui, picture, field.name.clone(), &field.name, field.is_on(&self.draft)) {
                    self.draft.toggle(field);
                }
            }
            (Input::Choice(_), None) => self.choice(ui, field),
            (Input::Choice(options), Some(_)) if field.is_exclusive => {
                self.cycle(ui, field, options, all)
            }
            (Input::Choice(_), Some(_)) => {
                // An exclusive choice names its row, so the row does not offer that option again.
                let own = row.iter().find(|other| other.is_exclusive);
                let own = own.map(|own| own.value(&self.draft).to_owned());
                self.tiles(ui, field, own.as_deref());
            }
            (Input::Row(_), _) => self.row(ui, field),
        }
    }

    /// One tile. A press swaps its option for the next one.
    fn cycle(&mut self, ui: &mut Ui, field: &Field, options: &[(String, String)], all: &[Field]) {
        let nth =
            options.iter().position(|(value, _)| value == field.value(&self.draft)).unwrap_or(0);
        let name = format!("{}: {}", field.name, options[nth].1);
        if tile(ui, &field.pictures[nth], name.clone(), &name, false) {
            self.draft.swap(field, options[(nth + 1) % options.len()].0.clone(), all);
        }
    }

    fn tiles(&mut self, ui: &mut Ui, field: &Field, except: Option<&str>) {
        let Input::Choice(options) = &field.input else { return };
        for ((value, words), picture) in options.iter().zip(&field.pictures) {
            let is_chosen = value == field.value(&self.draft);
            if Some(value.as_str()) != except
                && tile(ui, picture, format!("{}: {words}", field.name), words, is_chosen)
            {
                self.draft.set(field, value.clone());
            }
        }
    }

    /// A tile for each option, under the words of the one that is chosen.
    pub fn pictured_choice(&mut self, ui: &mut Ui, field: &Field) {
        let Input::Choice(options) = &field.input else { return };
        let chosen = options.iter().find(|(value, _)| value == field.value(&self.draft));
        Text::new(chosen.map_or(&field.name, |(_, words)| words), Type::Strong).show(ui);
        layout::wrapped(ui, |ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(SEAM);
            self.tiles(ui, field, None);
        });
    }
}
