//! The window. It reads views and sends commands, and holds no rule of the game.

mod app;
mod dialogs;
mod frame;
#[cfg(feature = "bench")]
mod headless;
mod imperium;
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
        .with_icon(eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon.png")).unwrap_or_default())
        .with_inner_size([1280.0, 720.0])
        .with_min_inner_size([640.0, 360.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let started = &std::cell::Cell::new(false);
    let create: eframe::AppCreator = Box::new(|creation| {
        // From here on a panic is a fault of the app's, and is shown as one.
        drop(std::panic::take_hook());
        started.set(true);
        let mut app =
            app::App::new(&creation.egui_ctx, Folder::of_user(), save, Language::preferred(sys_locale::get_locales()));
        if let Some(address) = phones {
            hosting(&app.host_phones(&creation.egui_ctx, address, false)?);
        }
        Ok(Box::new(app))
    });
    // The display's libraries are loaded now, and some of their loaders panic where one is missing.
    std::panic::set_hook(Box::new(|_| {}));
    let ran =
        std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| eframe::run_native(&t!("app-name"), options, create)));
    let cause = match ran {
        Ok(Ok(())) => return Ok(()),
        Ok(Err(eframe::Error::AppCreation(refusal))) => return Err(refusal.to_string()),
        Ok(Err(error)) => error.to_string(),
        Err(panic) if started.get() => std::panic::resume_unwind(panic),
        Err(panic) => panic.downcast_ref::<String>().cloned().unwrap_or_default(),
    };
    let no_display =
        cfg!(target_os = "linux") && ["DISPLAY", "WAYLAND_DISPLAY"].iter().all(|name| std::env::var_os(name).is_none());
    Err(if no_display { t!("cli-no-display") } else { t!("cli-no-window", cause = cause) })
}
