//! The table display: a second window, for a TV, that shows only what is public.

use super::widgets::photo;
use super::{ending, moments};
use crate::inscription::Game;
use crate::inscription::game_box::CardId;
use crate::journal::Actor;
use crate::scene::inscription::display::Showing;
use crate::scene::inscription::display::{HEIGHT, display, width};
use crate::session::Shared;
use crate::text::t;
use crate::ui::theme::{GAP, Type, palette};
use crate::ui::widgets::{figures, paint};
use crate::ui::widgets::{layout, qr_code};
use egui::emath::TSTransform;
use egui::pos2;
use egui::{
    Align2, Context, Key, Rect, Sense, Ui, ViewportBuilder, ViewportCommand, ViewportId, vec2,
};

/// Returns whether it stays open. The game is not locked while the window waits for its screen.
pub fn window(
    ctx: &Context,
    game: &Shared<Game>,
    link: Option<&str>,
    enlarged: Option<&CardId>,
) -> bool {
    let builder =
        ViewportBuilder::default().with_title(t!("display")).with_inner_size([960.0, 540.0]);
    ctx.show_viewport_immediate(ViewportId::from_hash_of("table display"), builder, |ui, _| {
        let rect = ui.available_rect_before_wrap();
        paint(ui, rect, game.lock().journal().state(), link, enlarged);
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

/// `link` is what a phone opens to join, while phones are on.
pub fn paint(ui: &mut Ui, rect: Rect, game: &Game, link: Option<&str>, enlarged: Option<&CardId>) {
    let size = vec2(width(rect.aspect_ratio()), HEIGHT);
    let scale = (rect.size() / size).min_elem();
    paint::sky(ui.painter(), rect, palette(ui));
    let to_screen = TSTransform::new((rect.center() - size * scale / 2.0).to_vec2(), scale);
    let album = photo::album(ui).filter(|_| !game.view(Actor::Table).game_box().house);
    let photo_of = &|card: &CardId| Some(album.as_ref()?.card_photo(card)?.name);
    let showing = Showing {
        photo_of,
        enlarged,
        has_code: link.is_some(),
        beat: ending::beat(ui, &game.view(Actor::Table)),
    };
    let (drawing, code) = display(game, size.x, showing);
    figures::draw(ui.painter(), &drawing, to_screen);
    if let Some(((centre, side), link)) = code.zip(link) {
        let place = to_screen * paint::square(centre.into(), side);
        layout::within(ui, place, |ui| qr_code(ui, &t!("phones-code"), link, place.width()));
    }
    // It lies over the seats, so that the round stays in view.
    let foot = Rect::from_min_max(
        pos2(0.02 * size.x, 0.815 * HEIGHT),
        pos2(0.98 * size.x, 0.975 * HEIGHT),
    );
    moments::show(ui, game, to_screen * foot, 2.6 * scale);
}
