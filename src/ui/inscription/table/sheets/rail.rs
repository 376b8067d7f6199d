//! Left of the picture: the four sheets with their points, and the seat's tools.

use super::super::pad::dialogs::PadDialog;
use super::super::pad::score;
use super::super::{Desk, Overlay};
use super::{Own, SheetScreen};
use crate::inscription::Sheet;
use crate::scene::Icon;
use crate::text::{Words, t};
use crate::ui::inscription::widgets::lens::Lens;
use crate::ui::inscription::widgets::photo;
use crate::ui::request::{FilePurpose, Request};
use crate::ui::theme::{GAP, ICON, TARGET, Type, palette};
use crate::ui::widgets::{Button, Tile, layout, paint, press};
use egui::{Align2, Key, Ui, vec2};

impl SheetScreen {
    pub(super) fn rail(&mut self, ui: &mut Ui, desk: &mut Desk, own: Own) {
        let (colours, seat) = (palette(ui), own.ledger.seat);
        score::heading(ui, desk, seat);
        let marking = desk.view.round().is_some_and(|round| !round.event.resources().is_empty());
        for (sheet, key) in Sheet::ALL.into_iter().zip([Key::Q, Key::W, Key::E, Key::R]) {
            let (icon, ink) = (Icon::from(sheet), colours.ink(Icon::from(sheet).ink()));
            let tile = Tile::new(t!("sheet-view", sheet = sheet.words()))
                .hint(t!("key-hint", key = key.name()));
            let (rect, pressed) = tile
                .selected(self.viewing == Some(sheet))
                .accent(ink)
                .show(ui, vec2(ui.available_width(), TARGET));
            let (inner, painter) = (rect.shrink2(vec2(1.5 * GAP, 0.0)), ui.painter());
            paint::icon(painter, icon, inner.left_center() + vec2(ICON / 2.0, 0.0), ICON, ink);
            let name = paint::text(
                painter,
                inner.with_min_x(inner.left() + ICON + GAP),
                Align2::LEFT_CENTER,
                &sheet.words(),
                Type::Strong.font(),
                colours.text,
            );
            if marking && own.ledger.active() == Some(sheet) {
                paint::text(
                    painter,
                    inner.with_min_x(name.right() + GAP),
                    Align2::LEFT_CENTER,
                    &t!("sheet-active"),
                    Type::Tiny.font(),
                    colours.gold,
                );
            }
            paint::text(
                painter,
                inner,
                Align2::RIGHT_CENTER,
                &crate::text::inscription::table::points(
                    &desk.view,
                    desk.view.subtotal(seat, sheet),
                ),
                Type::Heading.font(),
                ink,
            );
            if pressed || press::key(ui, key) {
                self.view(Some(sheet));
            }
        }
        let one_sheet = self.viewing.is_none().then(|| t!("sheet-open-one"));
        layout::row(ui, |ui| {
            let width = layout::share(ui, 3);
            if Button::symbol(Icon::Grid, t!("sheet-overview"))
                .selected(self.viewing.is_none())
                .width(width)
                .show(ui)
                || press::key(ui, Key::A)
            {
                self.view(None);
            }
            for (icon, name, factor) in [
                (Icon::Minus, t!("sheet-zoom-out"), 1.0 / Lens::STEP),
                (Icon::Plus, t!("sheet-zoom-in"), Lens::STEP),
            ] {
                if Button::symbol(icon, name).unless(one_sheet.clone()).width(width).show(ui) {
                    self.lens.zoom_by(factor, None);
                }
            }
        });
        score::tools(ui, desk, own.ledger);
        layout::row(ui, |ui| {
            let width = layout::share(ui, 3);
            let button = |label: String| Button::new(label).text(Type::Caption).width(width);
            if button(t!("sheet-points")).hint(t!("score-sources-hint")).unless(one_sheet).show(ui)
                && let Some(sheet) = self.viewing
            {
                desk.open(Overlay::Pad(PadDialog::Sources(sheet)));
            }
            if button(t!("sheet-entries")).show(ui) {
                desk.open(Overlay::Pad(PadDialog::History));
            }
            self.aim.by_hand ^= button(t!("sheet-by-hand")).selected(self.aim.by_hand).show(ui);
        });
        layout::row(ui, |ui| {
            let layout =
                self.viewing.and_then(|sheet| own.sheets.board(sheet)).map(|board| board.layout);
            let has_photo = layout
                .and_then(|layout| desk.sheet_files.photo_under(layout))
                .is_some_and(|path| photo::texture(ui, &path).is_some());
            if has_photo {
                self.drawing ^= Button::new(t!("sheet-photo"))
                    .text(Type::Caption)
                    .selected(!self.drawing)
                    .width(layout::share(ui, 3))
                    .show(ui);
            }
            if layout.is_some()
                && Button::new(t!("picture-marked"))
                    .text(Type::Caption)
                    .quiet()
                    .width(ui.available_width())
                    .show(ui)
            {
                let picture = self.picture(desk).map(|svg| FilePurpose::Picture(svg.into()));
                desk.out.extend(picture.map(Request::AskForFile));
            }
        });
    }
}
