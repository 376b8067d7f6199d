//! An unofficial desktop companion to the board game Twilight Inscription.
//!
//! The supported interface is the command line and its JSON. `docs/architecture.md` maps the code.

#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
mod cli;
mod imperium;
mod inscription;
mod journal;
mod phones;
mod scene;
mod screens;
mod session;
mod store;
mod text;
mod ui;
mod vision;

/// Runs the program with this process's arguments.
pub fn run() -> std::process::ExitCode {
    cli::run()
}
