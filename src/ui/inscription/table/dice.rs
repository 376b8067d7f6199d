//! Entering the table's own dice. Each kind counts as soon as all three of it are tapped.

use super::Desk;
use super::strategy::{halves, third};
use crate::inscription::Resource;
use crate::inscription::table::dice::Face;
use crate::scene::Icon;
use crate::screens::inscription::offers::Form;
use crate::screens::{Draft, Field};
use crate::text::{Words, t};
use crate::ui::inscription::widgets::dice;
use crate::ui::theme::{GAP, ICON, TARGET, Type, palette};
use crate::ui::widgets::{Text, Tile, layout, press};
use egui::{Rect, Ui, Vec2, pos2, vec2};

const SEAM: f32 = 4.0;

pub(super) fn show(ui: &mut Ui, desk: &mut Desk, form: &Form) {
    let (_, area) = ui.allocate_space(vec2(ui.available_width(), ICON + 3.0 * (TARGET + SEAM)));
    let ((black, focus), view) = (halves(area), desk.view);
    let black_title =
        if view.needs_all_dice() { t!("black-dice-needed") } else { t!("black-dice-optional") };
    let focus_needed = view.ai_tracks().is_some() || view.needs_all_dice();
    let focus_title =
        if focus_needed { t!("focus-dice-needed") } else { t!("focus-dice-optional") };
    for (half, title) in [(black, black_title), (focus, focus_title)] {
        Text::new(title, Type::Caption).centred().at(ui, half.with_max_y(half.top() + ICON - SEAM));
    }
    let black_dice: Vec<&Field> = (0..3).filter_map(|die| form.fields.get(die)).collect();
    let focus_dice: Vec<&Field> =
        Resource::ALL.iter().filter_map(|die| form.fields.get(die)).collect();
    let mut draft = desk.filling(form).draft;
    let before = draft.clone();
    for (column, (field, resource)) in black_dice.iter().zip(Resource::ALL).enumerate() {
        for (row, face) in Resource::ALL.into_iter().enumerate() {
            let name = format!("{}: {}", field.name, face.words());
            if face_tile(
                ui,
                third(black, column),
                row,
                Face::Single(face),
                name,
                field.holds(&draft, &face),
            ) {
                draft.choose(field, &face);
            }
        }
        for (row, face) in [Face::Single(resource), Face::Double(resource)].into_iter().enumerate()
        {
            let (field, name) = (focus_dice[column], t!("rolled-face", face = face.words()));
            if face_tile(ui, third(focus, column), row, face, name, field.holds(&draft, &face)) {
                draft.choose(field, &face);
            }
        }
    }
    if draft != before
        && let Ok(order) = form.read_change(&draft)
    {
        desk.send(order);
        for kind in [black_dice, focus_dice] {
            if is_complete(&kind, &draft) {
                kind.into_iter().for_each(|field| draft.reset(field));
                // On a seat's screen, the sheet now takes the place of the dice.
                press::screen_changed(ui);
            }
        }
    }
    desk.keep(form, draft);
}

fn is_complete(dice: &[&Field], draft: &Draft) -> bool {
    dice.iter().all(|die| !die.value(draft).is_empty())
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
    let rect = Rect::from_min_size(
        pos2(column.left() + SEAM / 2.0, top),
        vec2(column.width() - SEAM, TARGET),
    );
    let ink = palette(ui).ink(Icon::from(face.resource()).ink());
    let tile = Tile::new(&name).hint(name).selected(selected).accent(ink);
    let (_, pressed) = layout::within(ui, rect, |ui| tile.show(ui, rect.size()));
    dice::face(
        ui.painter(),
        face,
        Rect::from_center_size(rect.center(), Vec2::splat(TARGET - GAP - SEAM)),
        ink,
    );
    pressed
}
