//! Making the window follow the settings: language, scale, theme, motion and full screen.

use super::{App, Screen};
use crate::journal::Actor;
use crate::scene::inscription::AssetLooks;
use crate::text::Language;
use crate::ui::dialogs::SCALES;
use crate::ui::inscription::widgets::photo;
use crate::ui::screens::Home;
use crate::ui::theme;
use crate::ui::widgets::{figures, layout, press};
use egui::{Context, Key, Modifiers, Theme, ViewportCommand};

/// A window larger than this shows the same layout, magnified.
const FULL_LAYOUT: egui::Vec2 = egui::vec2(1440.0, 810.0);

/// The screens are laid out for this size. A smaller window shows them smaller, down to `SMALLEST`.
const USUAL_LAYOUT: egui::Vec2 = egui::vec2(1280.0, 720.0);
const SMALLEST: f32 = 0.8;

impl App {
    /// The commodities take their colours from the box that is on screen, and assets perhaps their
    /// pictures from the album.
    pub(super) fn follow_colours(&self, ctx: &Context) {
        let colours = match self.stack.page() {
            Screen::Inscription(game, _) => {
                game.lock().journal().state().view(Actor::Table).colours()
            }
            _ => self.user_data.my_box().colours(),
        };
        let album = &self.user_data.album;
        album.set_offered(self.user_data.prefs.photos_offered);
        album.set_own_icons(self.user_data.prefs.own_icons);
        photo::use_album(ctx, album);
        figures::use_asset_looks(ctx, AssetLooks { colours, own_icons: album.own_icons() });
    }

    pub(super) fn language(&self) -> Language {
        let chosen = self.user_data.prefs.language.as_ref();
        chosen.map_or(self.system_language, |tag| Language::preferred([tag]))
    }

    pub(super) fn follow_prefs(&mut self, ctx: &Context) {
        if Language::spoken() != self.language() {
            self.language().speak();
            // Pictures and summaries that are kept have words in them.
            ctx.data_mut(|data| data.clear());
            if let Screen::Home(home) = self.stack.bottom_mut() {
                *home = Home::new(&self.user_data);
            }
            ctx.request_repaint();
        }
        let prefs = &mut self.user_data.prefs;
        if press::take_key(ctx, Key::F11) {
            prefs.full_screen = !prefs.full_screen;
        }
        if std::mem::replace(&mut self.full_screen, prefs.full_screen) != prefs.full_screen {
            ctx.send_viewport_cmd(ViewportCommand::Fullscreen(prefs.full_screen));
        }
        let pressed = |key: Key| ctx.input_mut(|input| input.consume_key(Modifiers::COMMAND, key));
        let larger = (pressed(Key::Plus) || pressed(Key::Equals))
            .then(|| SCALES.into_iter().find(|&scale| scale > prefs.scale));
        let smaller =
            pressed(Key::Minus).then(|| SCALES.into_iter().rfind(|&scale| scale < prefs.scale));
        let scale = larger.or(smaller).flatten().unwrap_or(prefs.scale);
        prefs.scale = scale.clamp(SCALES[0], SCALES[SCALES.len() - 1]);
        let size = ctx.content_rect().size() * ctx.zoom_factor();
        let shrunk = (size / USUAL_LAYOUT).min_elem().clamp(SMALLEST, 1.0);
        let fit = shrunk * (size / FULL_LAYOUT).min_elem().max(1.0);
        // A screen grows only as far as it still fits across the window.
        let most = (size.x / layout::least_width(ctx)).max(shrunk);
        let zoom = (fit * f32::from(prefs.scale) / 100.0).min(most);
        if ctx.cumulative_pass_nr() > 0 && (zoom - ctx.zoom_factor()).abs() > 0.002 {
            ctx.set_zoom_factor(zoom);
        }
        ctx.set_theme(if prefs.light { Theme::Light } else { Theme::Dark });
        let animation_time = if prefs.motion { theme::MOTION / 3.0 } else { 0.0 };
        if ctx.global_style().animation_time != animation_time {
            ctx.all_styles_mut(|style| style.animation_time = animation_time);
        }
    }
}
