//! A saved game in a list. A deleted one keeps its place, with the way to bring it back.

use super::{Button, Text, Tile, layout, paint};
use crate::scene::Icon;
use crate::text::t;
use crate::ui::theme::{GAP, PAD, TARGET, Type, palette};
use egui::{Ui, vec2};
use std::path::Path;

pub const HEIGHT: f32 = 68.0;

pub struct GameRow<'a> {
    pub icon: Icon,
    pub title: &'a str,
    pub detail: &'a str,
    /// It stands beside the title.
    pub aside: &'a str,
    /// An imported play has no save.
    pub path: Option<&'a Path>,
    pub deleted: bool,
}

pub enum Pressed {
    Open,
    Delete,
    Restore,
}

impl GameRow<'_> {
    pub fn show(&self, ui: &mut Ui) -> Option<Pressed> {
        let size = vec2(ui.available_width(), HEIGHT);
        layout::sized_row(ui, size, |ui| {
            ui.set_min_size(size);
            if self.deleted { self.show_deleted(ui) } else { self.show_present(ui) }
        })
    }

    /// The button is at the far end from Delete, so a double click does not take the deletion back.
    fn show_deleted(&self, ui: &mut Ui) -> Option<Pressed> {
        let name = t!("game-restore", game = self.title);
        let undo = Button::new(t!("bring-back")).icon(Icon::Undo).name(name).show(ui);
        let words = if self.path.is_some_and(Path::exists) {
            t!("game-unlisted", game = self.title)
        } else {
            t!("game-deleted", game = self.title)
        };
        Text::new(words, Type::Body).faint().cell(ui, vec2(ui.available_width() - GAP, HEIGHT));
        undo.then_some(Pressed::Restore)
    }

    fn show_present(&self, ui: &mut Ui) -> Option<Pressed> {
        let GameRow { icon, title, detail, aside, .. } = *self;
        let name = [title, detail, aside].into_iter().filter(|part| !part.is_empty());
        let hint = self.path.map_or(detail.into(), |path| format!("{detail}\n{}", path.display()));
        let tile = Tile::new(Vec::from_iter(name).join(". ")).hint(hint);
        let (rect, opened) = tile.show(ui, vec2(ui.available_width() - TARGET - GAP, HEIGHT));
        let (colours, painter) = (palette(ui), ui.painter());
        let (symbol, words) = rect.split_left_right_at_x(rect.left() + HEIGHT);
        paint::icon(painter, icon, symbol.center(), HEIGHT * 0.42, colours.of(icon));
        let words = words.with_max_x(words.right() - PAD).shrink2(vec2(0.0, 1.5 * GAP));
        let (top, bottom) = words.split_top_bottom_at_fraction(0.55);
        let aside = paint::right(
            painter,
            top.with_min_x(top.left() + 0.35 * top.width()),
            aside,
            Type::Small,
            colours.faint,
        );
        let top = top.with_max_x(aside.left() - GAP);
        paint::left(painter, top, title, Type::Strong, colours.text);
        paint::left(painter, bottom, detail, Type::Small, colours.faint);
        if Button::symbol(Icon::Bin, t!("game-delete", game = title)).quiet().show(ui) {
            return Some(Pressed::Delete);
        }
        opened.then_some(Pressed::Open)
    }
}
