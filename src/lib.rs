//! An unofficial desktop companion to the board game Twilight Inscription.
//!
//! The supported interface is the command line and its JSON. `docs/architecture.md` maps the code.

// The window, the phones and the command line are what uses most of the core.
#![cfg_attr(not(feature = "desktop"), allow(dead_code, unused_imports))]

mod formats;
mod imperium;
mod inscription;
mod journal;
mod plays;
mod scene;
mod screens;
mod session;
mod text;
mod vision;

#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
#[cfg(feature = "desktop")]
mod cli;
#[cfg(feature = "desktop")]
mod phones;
#[cfg(feature = "desktop")]
mod store;
#[cfg(feature = "desktop")]
mod ui;

/// Runs the program with this process's arguments.
#[cfg(feature = "desktop")]
pub fn run() -> std::process::ExitCode {
    cli::run()
}

/// The simulated evenings build many pages, and spend much of their time on allocating.
#[cfg(all(test, feature = "desktop", target_os = "linux"))]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;
