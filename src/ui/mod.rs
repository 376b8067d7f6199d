//! The window. It reads views and sends commands, and holds no rule of the game.

mod app;
mod dialogs;
#[cfg(feature = "bench")]
mod headless;
mod request;
mod screens;
mod table;
#[cfg(test)]
mod tests;
mod theme;
mod toasts;
mod widgets;

#[cfg(feature = "bench")]
pub use headless::Headless;

use crate::store::Folder;
use crate::text::t;
use std::path::PathBuf;

/// Opens the window on `save`, or else where it was left, and returns when it closes.
pub fn run(save: Option<PathBuf>) -> eframe::Result {
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("twilight-companion")
        .with_inner_size([1280.0, 720.0])
        .with_min_inner_size([640.0, 360.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    eframe::run_native(
        &t!("app-name"),
        options,
        Box::new(|creation| Ok(Box::new(app::App::new(&creation.egui_ctx, Folder::of_user(), save)))),
    )
}
