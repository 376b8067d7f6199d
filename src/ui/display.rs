//! The table display: a second window, for a TV, that shows only what is public.

use crate::scene::display::{HEIGHT, width};
use crate::scene::{Figure, Point};
use crate::text::t;
use crate::ui::theme::{GAP, Type, palette};
use crate::ui::widgets::{figures, layout, paint, qr_code};
use egui::emath::TSTransform;
use egui::{
    Align2, Context, Key, Rect, Sense, Ui, ViewportBuilder, ViewportCommand, ViewportId, vec2,
};

/// Returns whether it stays open. The game is not locked while the window waits for its screen.
pub fn window(ctx: &Context, draw: impl Fn(&mut Ui, Rect)) -> bool {
    let builder =
        ViewportBuilder::default().with_title(t!("display")).with_inner_size([960.0, 540.0]);
    ctx.show_viewport_immediate(ViewportId::from_hash_of("table display"), builder, |ui, _| {
        let rect = ui.available_rect_before_wrap();
        draw(ui, rect);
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

/// Fills `rect` with a game's picture, which is made for a width and may leave a place for the code.
/// `link` is what a phone opens to join, while phones are on. Returns that width, and where the picture went.
pub fn fill(
    ui: &mut Ui,
    rect: Rect,
    link: Option<&str>,
    picture: impl FnOnce(f32) -> (Vec<Figure>, Option<(Point, f32)>),
) -> (f32, TSTransform) {
    let size = vec2(width(rect.aspect_ratio()), HEIGHT);
    let scale = (rect.size() / size).min_elem();
    paint::sky(ui.painter(), rect, palette(ui));
    let to_screen = TSTransform::new((rect.center() - size * scale / 2.0).to_vec2(), scale);
    let (drawing, code) = picture(size.x);
    figures::draw(ui.painter(), &drawing, to_screen);
    if let Some(((centre, side), link)) = code.zip(link) {
        let place = to_screen * paint::square(centre.into(), side);
        layout::within(ui, place, |ui| qr_code(ui, &t!("phones-code"), link, place.width()));
    }
    (size.x, to_screen)
}
