//! The window. It reads views and sends commands, and holds no rule of the game.

mod app;
mod dialogs;
#[cfg(feature = "bench")]
mod headless;
mod phones;
mod request;
mod rules;
mod screens;
mod share;
mod table;
#[cfg(test)]
mod tests;
mod theme;
mod toasts;
mod widgets;

#[cfg(feature = "bench")]
pub use headless::Headless;

use crate::store::Folder;
use crate::text::{Language, t};
use std::net::SocketAddr;
use std::path::PathBuf;

/// Opens the window on `save`, or else where it was left, and returns when it closes. With `phones`
/// it hosts there, and calls `hosting` with the link. An error is in the reader's words.
pub fn run(save: Option<PathBuf>, phones: Option<SocketAddr>, hosting: impl FnOnce(&str)) -> Result<(), String> {
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("twilight-companion")
        .with_inner_size([1280.0, 720.0])
        .with_min_inner_size([640.0, 360.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let create: eframe::AppCreator = Box::new(|creation| {
        let mut app =
            app::App::new(&creation.egui_ctx, Folder::of_user(), save, Language::preferred(sys_locale::get_locales()));
        if let Some(address) = phones {
            hosting(&app.host_phones(&creation.egui_ctx, address, false)?);
        }
        Ok(Box::new(app))
    });
    eframe::run_native(&t!("app-name"), options, create).map_err(|error| match error {
        eframe::Error::AppCreation(refusal) => refusal.to_string(),
        error => t!("cli-no-window", cause = error.to_string()),
    })
}
