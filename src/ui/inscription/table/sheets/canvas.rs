//! The picture of a sheet: zoom and pan, the glow of legal marks, and a named target for each cell.

use super::super::Desk;
use super::{Own, SheetScreen};
use crate::inscription::Sheet;
use crate::inscription::sheets::layout::{Kind, Reward, SIZE};
use crate::inscription::sheets::{Board, CellId, Move, Pay};
use crate::scene::Icon;
use crate::scene::inscription::sheet as scene;
use crate::scene::inscription::sheet::Ground;
use crate::text::inscription::effects::card_text;
use crate::text::inscription::sheets::cell_name;
use crate::text::{Words, t};
use crate::ui::inscription::widgets::photo;
use crate::ui::theme::{GAP, RADIUS, palette};
use crate::ui::widgets::{Tile, figures, layout, press};
use egui::emath::TSTransform;
use egui::{
    CursorIcon, Id, Key, Painter, Pos2, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2,
    WidgetInfo, vec2,
};

/// A photo is faded, so that the chalk stands out.
const PHOTO_OPACITY: f32 = 0.7;

impl SheetScreen {
    /// The printed sheet or its photo, with `between` under the marks.
    fn paint(
        &self,
        painter: &Painter,
        desk: &Desk,
        own: Own,
        board: &Board,
        (size, to_screen): (&str, TSTransform),
        between: impl FnOnce(),
    ) {
        let (layout, sheet, rect) =
            (board.layout, board.layout.sheet(), photo::sheet_rect(to_screen));
        let texture = desk
            .photo_under(layout)
            .filter(|_| !self.drawing)
            .and_then(|path| photo::texture(painter.ctx(), &path));
        if let Some(texture) = &texture {
            painter.rect_filled(rect, 0.0, palette(painter.ctx()).panel);
            photo::paint(painter, texture, rect, PHOTO_OPACITY);
        }
        let ground = if texture.is_some() { Ground::Photo } else { Ground::Paper };
        figures::draw_still(
            painter,
            Id::unique((size, sheet, ground)),
            std::ptr::from_ref(layout).addr(),
            to_screen,
            || scene::art(layout, desk.view.game_box(), ground),
        );
        between();
        figures::draw(
            painter,
            &scene::marks(&desk.view, own.sheets, own.ledger.seat, sheet),
            to_screen,
        );
    }

    /// The sheet in view with its marks, as SVG.
    pub(in crate::ui::inscription::table) fn picture(&self, desk: &Desk) -> Option<String> {
        let (sheets, ledger, sheet) = (desk.view.sheets()?, desk.view.ledger()?, self.viewing?);
        let art = scene::art(sheets.board(sheet)?.layout, desk.view.game_box(), Ground::Paper);
        Some(crate::scene::svg(
            &[art, scene::marks(&desk.view, &sheets, ledger.seat, sheet)].concat(),
        ))
    }

    pub(super) fn overview(&mut self, ui: &mut Ui, desk: &Desk, own: Own, room: Rect) {
        let scale = ((room.size() - Vec2::splat(GAP)) / 2.0 / Vec2::from(SIZE)).min_elem().max(0.1);
        let size = Vec2::from(SIZE) * scale;
        for (sheet, corner) in Sheet::ALL.into_iter().zip([
            vec2(-1.0, -1.0),
            vec2(1.0, -1.0),
            vec2(-1.0, 1.0),
            vec2(1.0, 1.0),
        ]) {
            let Some(board) = own.sheets.board(sheet) else { continue };
            let rect = Rect::from_center_size(
                room.center() + corner * (size + Vec2::splat(GAP)) / 2.0,
                size,
            );
            let (_, pressed) = layout::within(ui, rect, |ui| {
                Tile::new(t!("sheet-open", sheet = sheet.words())).show(ui, size)
            });
            self.paint(
                ui.painter(),
                desk,
                own,
                &board,
                ("small", TSTransform::new(rect.min.to_vec2(), scale)),
                || {},
            );
            if ui.rect_contains_pointer(rect) {
                ui.painter().rect_stroke(
                    rect,
                    RADIUS / 2.0,
                    Stroke::new(2.0, palette(ui).ink(Icon::from(sheet).ink())),
                    StrokeKind::Inside,
                );
            }
            if pressed {
                self.view(Some(sheet));
                press::screen_changed(ui);
            }
        }
    }

    pub(super) fn canvas(
        &mut self,
        ui: &mut Ui,
        desk: &mut Desk,
        own: Own,
        sheet: Sheet,
        offers: &[Move],
        room: Rect,
    ) {
        let Some(board) = own.sheets.board(sheet) else { return };
        let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(room));
        ui.shrink_clip_rect(room);
        let dragged = ui.interact(room, Id::unique("sheet background"), Sense::DRAG).drag_delta();
        let to_screen = self.lens.steer(ui, room, dragged);
        let rect_of = |id: CellId| {
            Rect::from_center_size(
                to_screen * Pos2::from(board.layout.cells[id.index()].at),
                Vec2::splat(2.0 * board.layout.cells[id.index()].radius * to_screen.scaling),
            )
        };
        let offers = self.aim.narrow(offers);
        let lit = self.aim.lit(&offers);
        let colours = palette(ui);
        self.paint(ui.painter(), desk, own, &board, ("large", to_screen), || {
            for (&cell, &pay) in &lit {
                let glow = if let Some(Pay::Resource(resource)) = pay {
                    colours.ink(Icon::from(resource).ink())
                } else {
                    colours.gold
                };
                let (rect, node) = (
                    rect_of(cell),
                    matches!(board.layout.cells[cell.index()].kind, Kind::Node { .. }),
                );
                ui.painter().circle(
                    rect.center(),
                    rect.width() * if node { 0.4 } else { 0.5 },
                    glow.gamma_multiply(0.18),
                    Stroke::new(if node { 1.0 } else { 2.5 }, glow),
                );
            }
        });

        let cell_id = |cell: CellId| Id::unique(("cell", sheet, cell));
        let (mut pointed, mut focused, mut pressed) = (None, None, None);
        for (id, _) in board.layout.iter() {
            let response = ui.interact(rect_of(id), cell_id(id), Sense::click());
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, cell_name(&board, id)));
            if response.has_focus() {
                focused = Some(id);
                ui.painter().rect_stroke(
                    rect_of(id),
                    RADIUS / 2.0,
                    Stroke::new(2.0, colours.text),
                    StrokeKind::Outside,
                );
                if response.gained_focus() && !room.contains_rect(rect_of(id)) {
                    self.lens.centre = board.layout.cells[id.index()].at.into();
                    ui.request_repaint();
                }
            }
            pressed = press::clicked(&response).then_some(id).or(pressed);
            if response.hovered() {
                pointed = Some(id);
                let response = if lit.contains_key(&id) {
                    response.on_hover_cursor(CursorIcon::PointingHand)
                } else {
                    response
                };
                if self.choosing.is_none()
                    && board
                        .layout
                        .position(id)
                        .is_none_or(|_| board.layout.cells[id.index()].asset.is_some())
                {
                    response.on_hover_text(explain(desk, &board, id));
                }
            }
        }
        if press::key(ui, Key::N)
            && let Some(&next) =
                lit.keys().find(|&&cell| Some(cell) > focused).or(lit.keys().next())
        {
            ui.memory_mut(|memory| memory.request_focus(cell_id(next)));
            ui.request_repaint();
        }
        if let Some(ghost) = self.ghost(ui, own, &board, &offers, pointed.or(focused)) {
            figures::draw(ui.painter(), &ghost, to_screen);
        }
        if let Some(cell) = pressed {
            self.press(desk, sheet, cell, rect_of(cell));
        }
        self.choose(ui, desk, pressed.is_some());
    }
}

/// A cell's name, and for a technology's cost what that technology does.
fn explain(desk: &Desk, board: &Board, id: CellId) -> String {
    let (cells, name) = (&board.layout.cells, cell_name(board, id));
    let project = board
        .layout
        .projects
        .iter()
        .find(|project| cells[project.prize.index()].site == cells[id.index()].site);
    match project.map(|project| project.reward) {
        Some(Reward::Technology(slot)) => desk
            .view
            .game_box()
            .technologies_on(board.layout.sheet())
            .nth(slot.into())
            .map_or(name, |card| {
                format!("{}. {}", card.name.words(), card_text(&card.abilities, &card.note))
            }),
        _ => name,
    }
}
