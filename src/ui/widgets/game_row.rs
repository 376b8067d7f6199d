//! A saved game in a list.

use super::{Tile, paint};
use crate::scene::Icon;
use crate::ui::theme::{GAP, PAD, Type, palette};
use egui::{Align2, Ui, vec2};
use std::path::Path;

pub const HEIGHT: f32 = 68.0;

/// Returns whether it was pressed.
pub fn show(ui: &mut Ui, icon: Icon, [title, detail, date]: [&str; 3], path: &Path) -> bool {
    let (rect, pressed) = Tile::new(format!("{title}. {detail}"))
        .hint(path.display().to_string())
        .show(ui, vec2(ui.available_width(), HEIGHT));
    let (colours, painter) = (palette(ui), ui.painter());
    let (symbol, words) = rect.split_left_right_at_x(rect.left() + HEIGHT);
    paint::icon(painter, icon, symbol.center(), HEIGHT * 0.42, colours.ink(icon.ink()));
    let (top, bottom) =
        words.with_max_x(words.right() - PAD).shrink2(vec2(0.0, 1.5 * GAP)).split_top_bottom_at_fraction(0.55);
    let date = paint::text(painter, top, Align2::RIGHT_CENTER, date, Type::Small.font(), colours.faint);
    paint::text(
        painter,
        top.with_max_x(date.left() - GAP),
        Align2::LEFT_CENTER,
        title,
        Type::Strong.font(),
        colours.text,
    );
    paint::text(painter, bottom, Align2::LEFT_CENTER, detail, Type::Small.font(), colours.faint);
    pressed
}
