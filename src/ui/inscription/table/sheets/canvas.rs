//! The picture of a sheet: zoom and pan, the glow of legal marks, and a named target for each cell.

use super::super::Desk;
use super::SheetScreen;
use crate::inscription::Sheet;
use crate::inscription::sheets::layout::{Kind, SIZE};
use crate::inscription::sheets::{Board, CellId};
use crate::scene::inscription::sheet::{self as scene, Ground};
use crate::screens::inscription::Dialog;
use crate::screens::inscription::sheets::Marking;
use crate::screens::{Draft, tree};
use crate::text::inscription::cell_help::cell_help;
use crate::text::inscription::sheets::cell_name;
use crate::ui::inscription::widgets::photo;
use crate::ui::theme::{GAP, RADIUS, Type, palette};
use crate::ui::tree::Place;
use crate::ui::widgets::{Text, figures, layout, paint, press};
use egui::emath::TSTransform;
use egui::{
    Area, Color32, CursorIcon, Id, Key, Order, Painter, Pos2, Rect, Role, Sense, Stroke,
    StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};

/// A photo is faded, so that the chalk stands out.
const PHOTO_OPACITY: f32 = 0.7;
const GLOW_OPACITY: f32 = 0.18;
const HELP_WIDTH: f32 = 300.0;
const WAYS_WIDTH: f32 = 240.0;

impl SheetScreen {
    /// The printed sheet or its photo. Each `size` keeps a finished drawing of its own.
    fn paint_print(
        &self,
        painter: &Painter,
        desk: &Desk,
        board: &Board,
        size: &str,
        to_screen: TSTransform,
    ) {
        let layout = board.layout;
        let path = desk.photo_under(layout).filter(|_| !self.hides_photos);
        let texture = path.and_then(|path| photo::texture(painter.ctx(), &path));
        if let Some(texture) = &texture {
            let rect = photo::sheet_rect(to_screen);
            painter.rect_filled(rect, 0.0, palette(painter.ctx()).panel);
            photo::paint(painter, texture, rect, PHOTO_OPACITY);
        }
        let ground = if texture.is_some() { Ground::Photo } else { Ground::Paper };
        let id = Id::unique((size, layout.sheet(), ground));
        let art = || scene::art(layout, desk.view.game_box(), ground);
        figures::draw_still(painter, id, std::ptr::from_ref(layout).addr(), to_screen, art);
    }

    pub(super) fn overview(&self, ui: &mut Ui, desk: &mut Desk, marking: &Marking, room: Rect) {
        let scale = ((room.size() - Vec2::splat(GAP)) / 2.0 / Vec2::from(SIZE)).min_elem().max(0.1);
        let size = Vec2::from(SIZE) * scale;
        let corners = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(1.0, 1.0)];
        for (sheet, corner) in Sheet::ALL.into_iter().zip(corners) {
            let Some(board) = marking.sheets.board(sheet) else { continue };
            let centre = room.center() + corner * (size + Vec2::splat(GAP)) / 2.0;
            let rect = Rect::from_center_size(centre, size);
            layout::within(ui, rect, |ui| desk.tile(ui, &marking.opener(sheet), size, |tile| tile));
            let to_screen = TSTransform::new(rect.min.to_vec2(), scale);
            self.paint_print(ui.painter(), desk, &board, "small", to_screen);
            figures::draw(ui.painter(), &marking.marks(sheet), to_screen);
            if ui.rect_contains_pointer(rect) {
                let stroke = Stroke::new(2.0, palette(ui).of(sheet));
                ui.painter().rect_stroke(rect, RADIUS / 2.0, stroke, StrokeKind::Inside);
            }
        }
    }

    pub(super) fn canvas(
        &mut self,
        ui: &mut Ui,
        desk: &mut Desk,
        marking: &Marking,
        board: &Board,
        room: Rect,
    ) {
        let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(room));
        ui.shrink_clip_rect(room);
        let dragged = ui.interact(room, Id::unique("sheet background"), Sense::DRAG).drag_delta();
        let to_screen = self.lens.steer(ui, room, dragged);
        let sheet = board.layout.sheet();
        let cells = &board.layout.cells;
        let rect_of = |id: CellId| {
            let cell = &cells[id.index()];
            to_screen * paint::square(Pos2::from(cell.at), 2.0 * cell.radius)
        };
        let moves = marking.moves(sheet);
        let glows = marking.glows(&moves);
        self.paint_print(ui.painter(), desk, board, "large", to_screen);
        for (&id, &ink) in &glows {
            glow(ui.painter(), rect_of(id), &cells[id.index()].kind, palette(ui).ink(ink));
        }
        figures::draw(ui.painter(), &marking.marks(sheet), to_screen);

        let widget_id = |cell: CellId| Id::unique(("cell", sheet, cell));
        let mut hovered = None;
        let mut focused = None;
        for (id, cell) in board.layout.iter() {
            let rect = rect_of(id);
            let mut response = ui.interact(rect, widget_id(id), Sense::click());
            response.widget_info(|| {
                WidgetInfo::labeled(Role::Button, true, cell_name(board, id, desk.view.colours()))
            });
            if response.has_focus() {
                focused = Some(id);
                let stroke = Stroke::new(2.0, palette(ui).text);
                ui.painter().rect_stroke(rect, RADIUS / 2.0, stroke, StrokeKind::Outside);
                if response.gained_focus() && !room.contains_rect(rect) {
                    self.lens.centre = cell.at.into();
                    ui.request_repaint();
                }
            }
            if press::clicked(&response) {
                // The second click of a double-click would claim the system that the first explored.
                press::screen_changed(ui);
                self.under_pressed_cell = rect.left_bottom() + Vec2::Y * GAP;
                desk.press(marking.cell_press(sheet), tree::target_fields(id.index()));
            }
            if response.hovered() {
                hovered = Some(id);
                if glows.contains_key(&id) {
                    response = response.on_hover_cursor(CursorIcon::PointingHand);
                }
                // The words would cover the unit that is being placed.
                if !marking.is_placing(board) && marking.own.state.dialog.is_none() {
                    response.on_hover_ui(|ui| explain(ui, desk, board, id));
                }
            }
        }
        if press::key(ui, Key::N)
            && let Some(&next) =
                glows.keys().find(|&&cell| Some(cell) > focused).or(glows.keys().next())
        {
            ui.memory_mut(|memory| memory.request_focus(widget_id(next)));
            ui.request_repaint();
        }
        if let Some(node) = hovered.or(focused) {
            if self.pointed.replace(node) != Some(node) {
                ui.request_repaint();
            }
            figures::draw(ui.painter(), &marking.ghost(board, &moves, node), to_screen);
            if let Some(turning) = marking.turning(sheet, Some(node)) {
                let right_clicked = ui.input(|input| input.pointer.secondary_clicked());
                desk.take_if(ui, &turning.turn, right_clicked);
            }
        }
    }

    /// The choice between ways to mark a cell opens beside that cell, and not over the whole screen.
    pub(super) fn ways(&self, ui: &Ui, desk: &mut Desk) {
        let Some(open @ Dialog::Ways(_, cell)) = &desk.viewpoint.state.dialog else { return };
        let Some(dialog) = open.show(desk.viewpoint) else { return };
        let id = Id::unique("ways");
        let area = Area::new(id).order(Order::Foreground).fixed_pos(self.under_pressed_cell);
        let popup = area.show(ui, |ui| {
            ui.set_width(WAYS_WIDTH);
            layout::panel(ui, Some(palette(ui).gold), |ui| {
                ui.spacing_mut().item_spacing.y = GAP / 2.0;
                // A player who came by keyboard goes on with it.
                let is_new = paint::age(ui, id, (cell, desk.offers.journal.actions().len())) == 0.0;
                if is_new && ui.memory(|memory| memory.focused().is_some()) {
                    ui.memory_mut(|memory| memory.request_focus(ui.next_auto_id()));
                }
                let place = Place::default().wide(ui.available_width()).compact();
                for way in dialog.children.iter().flat_map(tree::Node::offers) {
                    desk.node(ui, &way.into(), place);
                }
            })
        });
        if popup.response.clicked_elsewhere() || ui.input(|input| input.key_pressed(Key::Escape)) {
            desk.press(dialog.close, Draft::default());
        }
    }
}

/// The war grid's nodes lie close together, and get a lighter ring.
fn glow(painter: &Painter, cell: Rect, kind: &Kind, colour: Color32) {
    let (share, width) = if matches!(kind, Kind::Node { .. }) { (0.4, 1.0) } else { (0.5, 2.5) };
    let fill = colour.gamma_multiply(GLOW_OPACITY);
    painter.circle(cell.center(), cell.width() * share, fill, Stroke::new(width, colour));
}

fn explain(ui: &mut Ui, desk: &Desk, board: &Board, id: CellId) {
    ui.set_width(HELP_WIDTH);
    Text::new(cell_name(board, id, desk.view.colours()), Type::Caption).show(ui);
    for line in cell_help(board.layout, id, desk.view.game_box()) {
        Text::new(line, Type::Small).colour(palette(ui).text).show(ui);
    }
}
