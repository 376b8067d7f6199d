//! Containers: panels, dialogs, scrolling pages and placed children.

use super::{Button, Text};
use crate::scene::Icon;
use crate::text::t;
use crate::ui::theme::{GAP, PAD, RADIUS, TARGET, Type, palette};
use egui::{
    Align, Color32, Context, Frame, Id, LayerId, Layout, Modal, Rect, ScrollArea, Stroke, Ui,
    UiBuilder, Vec2, vec2,
};

/// Lays `content` out from the top of a rectangle, without moving the parent's cursor.
pub fn within<R>(ui: &mut Ui, rect: Rect, content: impl FnOnce(&mut Ui) -> R) -> R {
    content(&mut ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::Min))))
}

/// A column of closely set things in a rectangle, which scrolls if they need more room.
pub fn column(ui: &mut Ui, salt: &str, rect: Rect, content: impl FnOnce(&mut Ui)) {
    within(ui, rect, |ui| {
        ScrollArea::vertical().id_salt(salt).show(ui, |ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0);
            content(ui);
        });
    });
}

/// A row whose items are centred on its height.
pub fn row<R>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> R) -> R {
    sized_row(ui, vec2(ui.available_width(), TARGET), content)
}

pub fn sized_row<R>(ui: &mut Ui, size: Vec2, content: impl FnOnce(&mut Ui) -> R) -> R {
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), content).inner
}

/// Fills the rest of a row from its right end.
pub fn from_right<R>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> R) -> R {
    ui.with_layout(Layout::right_to_left(Align::Center), content).inner
}

/// A row that is filled from its right end.
pub fn row_from_right<R>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> R) -> R {
    row(ui, |ui| from_right(ui, content))
}

/// Takes room of that height across the whole layout, to paint in.
pub fn band(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), height)).1
}

fn bar<R>(ui: &mut Ui, panel: egui::Panel, content: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = Frame::new().inner_margin(vec2(PAD, GAP));
    panel.frame(frame).show_separator_line(false).show(ui, content).inner
}

pub fn top_bar<R>(ui: &mut Ui, id: &'static str, content: impl FnOnce(&mut Ui) -> R) -> R {
    bar(ui, egui::Panel::top(id), content)
}

pub fn bottom_bar<R>(ui: &mut Ui, id: &'static str, content: impl FnOnce(&mut Ui) -> R) -> R {
    bar(ui, egui::Panel::bottom(id), content)
}

/// Buttons that wrap into as many rows as they need.
pub fn wrapped<R>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> R) -> R {
    let layout = Layout::left_to_right(Align::Min).with_main_wrap(true);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), TARGET), layout, content).inner
}

/// The width at which `count` things and their gaps fill a row.
pub fn share(ui: &Ui, count: usize) -> f32 {
    share_with_gap(ui, count, ui.spacing().item_spacing.x)
}

/// The same for a row that will have another `gap` than this layout.
pub fn share_with_gap(ui: &Ui, count: usize, gap: f32) -> f32 {
    ((ui.available_width() + gap) / count.max(1) as f32 - gap).floor()
}

/// Two columns side by side; the first has a fixed width.
pub fn columns(ui: &mut Ui, first_width: f32, mut content: impl FnMut(&mut Ui, bool)) {
    let area = ui.available_rect_before_wrap();
    let (first, second) = area.split_left_right_at_x(area.left() + first_width);
    let mut used = Rect::from_min_size(area.min, vec2(area.width(), 0.0));
    for (rect, is_first) in [(first, true), (second.with_min_x(second.left() + PAD), false)] {
        used = used.union(within(ui, rect, |ui| {
            content(ui, is_first);
            ui.min_rect()
        }));
    }
    ui.advance_cursor_after_rect(used);
}

/// A plate as wide as the layout. An accent washes it in that colour.
pub fn panel<R>(ui: &mut Ui, accent: Option<Color32>, content: impl FnOnce(&mut Ui) -> R) -> R {
    let colours = palette(ui);
    let (fill, stroke) = accent.map_or((colours.panel, colours.outline()), |accent| {
        (colours.tint(accent), Stroke::new(1.0, accent))
    });
    let frame =
        Frame::new().fill(fill).stroke(stroke).corner_radius(RADIUS).inner_margin(1.5 * GAP);
    let shown = frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        content(ui)
    });
    shown.inner
}

/// Content that is centred between two widths, and scrolls where the window is too small for it.
pub fn page(
    ui: &mut Ui,
    salt: impl egui::AsIdSalt,
    widths: std::ops::RangeInclusive<f32>,
    content: impl FnOnce(&mut Ui),
) {
    let area = ui.available_rect_before_wrap();
    need_width(ui, widths.start() + 2.0 * PAD);
    // Its controls keep their ids, and so a press that is under way, when a bar comes or goes.
    let id = Id::unique("page").with(salt);
    ScrollArea::both().id_salt(id).auto_shrink(false).show(ui, |ui| {
        let room = area.width() - 2.0 * PAD;
        let width = room.clamp(*widths.start(), *widths.end());
        let corner = ui.cursor().min + vec2(PAD + (room - width).max(0.0) / 2.0, GAP);
        let rect = Rect::from_min_size(corner, vec2(width, area.height() - 2.0 * GAP));
        let builder =
            UiBuilder::new().scope_id(id).max_rect(rect).layout(Layout::top_down(Align::Min));
        let mut page = ui.new_child(builder);
        content(&mut page);
        ui.advance_cursor_after_rect(page.min_rect());
    });
}

pub fn need_width(ctx: &Context, width: f32) {
    ctx.data_mut(|data| data.insert_temp(Id::unique("least width"), width));
}

/// The width that the page on screen needs.
pub fn least_width(ctx: &Context) -> f32 {
    ctx.data(|data| data.get_temp(Id::unique("least width"))).unwrap_or(1.0)
}

/// A modal that lies in front of all those which were shown before it in this pass. By itself egui
/// orders them by when each was last opened or clicked, and one click can be both.
pub fn front_modal(ctx: &Context, id: Id) -> Modal {
    let (modal, slot) = (Modal::new(id), Id::unique("last modal"));
    let (layer, pass) = (modal.area.layer(), ctx.cumulative_pass_nr());
    let before = ctx.data(|data| data.get_temp::<(u64, LayerId)>(slot));
    ctx.data_mut(|data| data.insert_temp(slot, (pass, layer)));
    if let Some((_, under)) = before.filter(|(shown_in, _)| *shown_in == pass) {
        let depth =
            |of: LayerId| ctx.memory(|memory| memory.layer_ids().position(|layer| layer == of));
        if depth(layer) < depth(under) {
            ctx.move_to_top(layer);
            ctx.request_repaint();
        }
    }
    modal
}

/// A dialog over the screen. Returns whether it stays open; `content` says `true` to close it.
pub fn dialog(
    ctx: &Context,
    title: &str,
    width: f32,
    content: impl FnOnce(&mut Ui) -> bool,
) -> bool {
    let colours = palette(ctx);
    let room = ctx.content_rect().size() - vec2(3.0 * PAD, 4.0 * PAD + TARGET);
    let frame = Frame::new().fill(colours.panel).stroke(colours.outline());
    let frame = frame.corner_radius(1.5 * RADIUS).inner_margin(PAD);
    let modal = front_modal(ctx, Id::unique(("dialog", title))).frame(frame);
    let modal = modal.backdrop_color(Color32::from_black_alpha(170)).show(ctx, |ui| {
        ui.set_width(width.min(room.x));
        need_width(ctx, least_width(ctx).max(width + 3.0 * PAD));
        let closed = row(ui, |ui| {
            Text::new(title, Type::Heading)
                .cell(ui, vec2(ui.available_width() - TARGET - GAP, TARGET));
            Button::symbol(Icon::Cross, t!("close")).quiet().show(ui)
        });
        let scroll = ScrollArea::new([width > room.x, true]).max_height(room.y);
        let body = scroll.min_scrolled_height(room.y).show(ui, |ui| {
            ui.set_width(width);
            content(ui)
        });
        closed || body.inner
    });
    !(modal.inner || modal.should_close())
}

/// The top of a page that lies over another, with `tools` from the right. Returns whether to go back.
pub fn title_bar(ui: &mut Ui, title: String, tools: impl FnOnce(&mut Ui)) -> bool {
    top_bar(ui, "title bar", |ui| {
        row(ui, |ui| {
            let back = Button::symbol(Icon::Left, t!("back")).quiet().show(ui)
                || super::press::key(ui, egui::Key::Escape);
            from_right(ui, |ui| {
                tools(ui);
                Text::new(title, Type::Title).rest_of_row(ui);
            });
            back
        })
    })
}
