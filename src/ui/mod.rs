//! The window. It reads views and sends commands, and holds no rule of the game.

mod app;
mod dialogs;
mod display;
mod file_dialog;
mod frame;
#[cfg(feature = "bench")]
mod headless;
mod imperium;
pub mod imported;
mod inscription;
mod phones;
mod request;
mod rules;
mod screens;
mod sender;
mod share;
#[cfg(test)]
mod tests;
mod theme;
mod toasts;
mod tree;
mod type_ahead;
mod widgets;

#[cfg(feature = "bench")]
pub use headless::Headless;

use crate::formats::save::Damage;
use crate::store::Folder;
use crate::text::{Language, Words, t};
use app::{App, Stored};
use std::cell::Cell;
use std::net::SocketAddr;
use std::panic::resume_unwind;
use std::path::{Path, PathBuf};

/// What the window is to start with.
#[derive(Default)]
pub struct Start {
    /// Without one, it opens where it was left.
    pub save: Option<PathBuf>,
    /// The address on which to host phones.
    pub phones: Option<SocketAddr>,
    /// Whether the table display opens too.
    pub display: bool,
}

/// Opens the window, and returns when it closes. If it hosts phones, it calls `hosting` with the
/// link. An error is in the reader's words. A save that holds no game is such an error, and one
/// that is damaged part-way goes to `warn`.
pub fn run(
    Start { save, phones, display }: Start,
    hosting: impl FnOnce(&str),
    warn: impl Fn(&Path, Damage),
) -> Result<(), String> {
    let asked = save.clone();
    let reading = Cell::new(Some(std::thread::spawn(|| Stored::read(Folder::of_user(), save))));
    // `None` from the second time on.
    let stored = || -> Result<Option<Stored>, String> {
        let stored =
            reading.take().map(|thread| thread.join().unwrap_or_else(|panic| resume_unwind(panic)));
        if let Some((stored, path)) = stored.as_ref().zip(asked.as_ref())
            && let Some(damage) = stored.flaw().map_err(Words::words)?
        {
            warn(path, damage);
        }
        Ok(stored)
    };
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon.png"));
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("twilight-companion")
        .with_icon(icon.unwrap_or_default())
        .with_inner_size([1280.0, 720.0])
        .with_min_inner_size([640.0, 360.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let started = &Cell::new(false);
    let create: eframe::AppCreator = Box::new(|creation| {
        // From here on a panic is a fault of the app's, and is shown as one.
        drop(std::panic::take_hook());
        started.set(true);
        let stored = stored()?.expect("the app is made once");
        let mut app =
            App::new(&creation.egui_ctx, stored, Language::preferred(sys_locale::get_locales()));
        if let Some(address) = phones {
            hosting(&app.host_phones(&creation.egui_ctx, address, false)?);
        }
        if display {
            app.open_display();
        }
        Ok(Box::new(app))
    });
    // The display's libraries are loaded now, and some of their loaders panic where one is missing.
    std::panic::set_hook(Box::new(|_| {}));
    let ran = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
        eframe::run_native(&t!("app-name"), options, create)
    }));
    let cause = match ran {
        Ok(Ok(())) => return Ok(()),
        Ok(Err(eframe::Error::AppCreation(refusal))) => return Err(refusal.to_string()),
        Ok(Err(error)) => error.to_string(),
        Err(panic) if started.get() => resume_unwind(panic),
        Err(panic) => panic.downcast_ref::<String>().cloned().unwrap_or_default(),
    };
    stored()?;
    let no_display = cfg!(target_os = "linux")
        && ["DISPLAY", "WAYLAND_DISPLAY"].iter().all(|name| std::env::var_os(name).is_none());
    Err(if no_display { t!("cli-no-display") } else { no_window(&cause, std::env::consts::OS) })
}

/// Why the window could not be opened, with what helps on that operating system.
fn no_window(cause: &str, system: &str) -> String {
    let advice = match system {
        "windows" => t!("no-window-windows"),
        "macos" => t!("no-window-macos"),
        _ => t!("no-window-linux"),
    };
    t!("cli-no-window", cause = cause, advice = advice)
}

/// Shows an error in the system's own message box, which needs no OpenGL.
pub fn show_message_box(error: &str) {
    rfd::MessageDialog::new()
        .set_level(rfd::MessageLevel::Error)
        .set_title(t!("app-name"))
        .set_description(error)
        .show();
}
