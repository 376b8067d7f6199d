//! The table display: a second window, for a TV, that shows only what is public.

use crate::inscription::Game;
use crate::scene::inscription::display::{HEIGHT, display, width};
use crate::session::Shared;
use crate::text::t;
use crate::ui::theme::{GAP, Type, palette};
use crate::ui::widgets::{figures, paint};
use egui::emath::TSTransform;
use egui::{
    Align2, Context, Key, Rect, Sense, Ui, ViewportBuilder, ViewportCommand, ViewportId, vec2,
};

/// Returns whether it stays open. The game is not locked while the window waits for its screen.
pub fn window(ctx: &Context, game: &Shared<Game>) -> bool {
    let builder =
        ViewportBuilder::default().with_title(t!("display")).with_inner_size([960.0, 540.0]);
    ctx.show_viewport_immediate(ViewportId::from_hash_of("table display"), builder, |ui, _| {
        let rect = ui.available_rect_before_wrap();
        paint(ui, rect, game.lock().journal().state());
        let response = ui.allocate_rect(rect, Sense::CLICK);
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, t!("display")));
        let closed = ui.input(|input| input.viewport().close_requested());
        let full = ui.input(|input| input.viewport().fullscreen == Some(true));
        let pressed = |key: Key| ui.input(|input| input.key_pressed(key));
        if response.double_clicked() || pressed(Key::F11) || (full && pressed(Key::Escape)) {
            ui.send_viewport_cmd(ViewportCommand::Fullscreen(!full));
        }
        if response.hovered() && !full {
            let (room, ink) = (rect.shrink(GAP / 4.0), palette(ui).faint);
            let help = t!("display-help");
            paint::text(ui.painter(), room, Align2::CENTER_BOTTOM, &help, Type::Small, ink);
        }
        !closed
    })
}

pub fn paint(ui: &Ui, rect: Rect, game: &Game) {
    let size = vec2(width(rect.aspect_ratio()), HEIGHT);
    let scale = (rect.size() / size).min_elem();
    paint::sky(ui.painter(), rect, palette(ui));
    let to_screen = TSTransform::new((rect.center() - size * scale / 2.0).to_vec2(), scale);
    figures::draw(ui.painter(), &display(game, size.x), to_screen);
}
