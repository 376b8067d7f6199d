//! Entering the table's own dice. Each kind counts as soon as all three of it are tapped.

use super::Desk;
use super::strategy::{halves, third};
use crate::inscription::table::dice::Face;
use crate::screens::inscription::offers::{DiceEntry, Form};
use crate::ui::inscription::widgets::dice;
use crate::ui::theme::{GAP, ICON, TARGET, Type, palette};
use crate::ui::widgets::{Text, Tile, layout, paint, press};
use egui::{Rect, Ui, pos2, vec2};

const SEAM: f32 = 4.0;

pub(super) fn show(ui: &mut Ui, desk: &mut Desk, form: &Form) {
    let area = layout::band(ui, ICON + 3.0 * (TARGET + SEAM));
    let Some(entries) = desk.offers.dice_entries() else { return };
    let mut draft = desk.filling(form).draft;
    let before = draft.clone();
    for (entry, half) in entries.iter().zip(<[Rect; 2]>::from(halves(area))) {
        let head = half.with_max_y(half.top() + ICON - SEAM);
        Text::new(&entry.caption, Type::Caption).centred().at(ui, head);
        for (column, die) in entry.dice.iter().enumerate() {
            for (row, &face) in die.options().iter().enumerate() {
                let is_chosen = die.read(&draft) == Some(face);
                if face_tile(ui, third(half, column), row, face, die.name_of(&face), is_chosen) {
                    die.choose(&mut draft, &face);
                }
            }
        }
    }
    if draft != before
        && let Ok(order) = form.read_change(&draft)
    {
        desk.send(order);
        for DiceEntry { dice, .. } in &entries {
            if dice.iter().all(|die| die.read(&draft).is_some()) {
                for die in dice {
                    draft.reset(die);
                }
                // On a seat's screen, the sheet now takes the place of the dice.
                press::screen_changed(ui);
            }
        }
    }
    desk.keep(form, draft);
}

/// One face of the die that has this `column`.
fn face_tile(
    ui: &mut Ui,
    column: Rect,
    row: usize,
    face: Face,
    name: String,
    selected: bool,
) -> bool {
    let top = column.top() + ICON + SEAM + row as f32 * (TARGET + SEAM);
    let corner = pos2(column.left() + SEAM / 2.0, top);
    let rect = Rect::from_min_size(corner, vec2(column.width() - SEAM, TARGET));
    let ink = palette(ui).of(face.resource());
    let tile = Tile::new(&name).hint(name).selected(selected).accent(ink);
    let (_, pressed) = layout::within(ui, rect, |ui| tile.show(ui, rect.size()));
    dice::face(ui.painter(), face, paint::square(rect.center(), TARGET - GAP - SEAM), ink);
    pressed
}
