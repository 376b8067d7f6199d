//! The command line: starts the window, or runs one command that needs no display.

mod check;
mod map;
mod odds;
mod plays;
mod report;
mod scan;
mod simulate;
mod straighten;

use crate::formats::FileError;
use crate::formats::save::Damage;
use crate::text::{Words, t};
use crate::ui;
use clap::{Parser, Subcommand};
use std::io::{self, IsTerminal, Write};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

#[derive(Parser)]
#[command(name = "twilight-companion", version, about = t!("cli-about"))]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    #[command(about = t!("cli-open"))]
    Open {
        #[arg(help = t!("cli-save-file"))]
        save: PathBuf,
        #[arg(long, value_name = "ADDRESS:PORT", help = t!("cli-phones"))]
        phones: Option<SocketAddr>,
        #[arg(long, help = t!("cli-display"))]
        display: bool,
    },
    #[command(about = t!("cli-simulate"))]
    Simulate(simulate::Options),
    #[command(about = t!("cli-report"))]
    Report(report::Options),
    #[command(about = t!("cli-odds"))]
    Odds(odds::Options),
    #[command(about = t!("cli-map"))]
    Map(map::Options),
    #[command(about = t!("cli-scan"))]
    Scan(scan::Options),
    #[command(about = t!("cli-straighten"))]
    Straighten(straighten::Options),
    #[command(about = t!("cli-history"))]
    History(plays::HistoryOptions),
    #[command(about = t!("cli-backup"))]
    Backup {
        #[arg(help = t!("cli-backup-file"))]
        file: PathBuf,
    },
    #[command(about = t!("cli-import"))]
    Import {
        #[arg(help = t!("cli-import-file"))]
        file: PathBuf,
        #[arg(long, help = t!("cli-as-json"))]
        json: bool,
    },
    #[command(about = t!("cli-check"))]
    Check {
        #[arg(help = t!("cli-any-file"))]
        file: PathBuf,
    },
}

enum Failure {
    /// The input was refused, for this reason.
    Refused(String),
    /// The options do not go together.
    Usage(String),
    /// The result could not be written.
    Output(io::Error),
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        Failure::Refused(error.words())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Failure::Output(error)
    }
}

pub fn run() -> ExitCode {
    let mut out = io::BufWriter::new(io::stdout());
    let outcome = match Arguments::parse().command {
        None => start_from_the_desktop(),
        Some(Command::Open { save, phones, display }) => {
            open_window(ui::Start { save: Some(save), phones, display })
        }
        Some(Command::Simulate(options)) => simulate::run(&options, &mut out),
        Some(Command::Report(options)) => report::run(&options, &mut out),
        Some(Command::Odds(options)) => odds::run(&options, &mut out),
        Some(Command::Map(options)) => map::run(&options, &mut out),
        Some(Command::Scan(options)) => scan::run(&options, &mut out),
        Some(Command::Straighten(options)) => straighten::run(&options, &mut out),
        Some(Command::History(options)) => plays::history(&options, &mut out),
        Some(Command::Backup { file }) => plays::backup(&file, &mut out),
        Some(Command::Import { file, json }) => plays::import(&file, json, &mut out),
        Some(Command::Check { file }) => check::run(&file, &mut out),
    };
    let (message, code) = match outcome.and_then(|()| Ok(out.flush()?)) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Failure::Output(error)) => (error.to_string(), ExitCode::FAILURE),
        Err(Failure::Refused(message)) => (message, ExitCode::FAILURE),
        Err(Failure::Usage(message)) => (message, ExitCode::from(2)),
    };
    print_error(&t!("cli-error", message = message));
    code
}

fn open_window(start: ui::Start) -> Result<(), Failure> {
    ui::run(start, |url| drop(writeln!(io::stdout(), "{url}")), warn_of_damage)
        .map_err(Failure::Refused)
}

/// A double click gives no arguments, and no console in which an error could be read.
fn start_from_the_desktop() -> Result<(), Failure> {
    let outcome = open_window(ui::Start::default());
    if let Err(Failure::Refused(error)) = &outcome
        && !io::stderr().is_terminal()
    {
        ui::show_message_box(error);
    }
    outcome
}

fn warn_of_damage(path: &Path, damage: Damage) {
    warn(path, damage.words());
}

fn warn(path: &Path, problem: String) {
    let message = t!("file-problem", path = path.display().to_string(), problem = problem);
    print_error(&t!("cli-warning", message = message));
}

/// Writes to standard error. Unlike `eprintln!`, it does not panic when that is closed.
fn print_error(message: &str) {
    let _ = writeln!(io::stderr(), "{message}");
}
