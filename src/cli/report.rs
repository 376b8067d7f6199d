//! `report`: a saved game as text, JSON or CSV. It shows what the shared screen would.

use super::{Failure, warn_of_damage};
use crate::formats::save::AnySave;
use crate::imperium::Imperium;
use crate::inscription::report::report;
use crate::inscription::{Fact, Game, Phase, Sheet, View};
use crate::journal::{Actor, Journal};
use crate::store::read;
use crate::text;
use crate::text::inscription::player_name;
use crate::text::{Words, number, t};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Options {
    #[arg(help = t!("cli-save-file"))]
    save: PathBuf,
    #[arg(long, help = t!("cli-json"))]
    json: bool,
    #[arg(long, conflicts_with = "json", help = t!("cli-csv"))]
    csv: bool,
}

/// Reads as much of a save as is whole, and warns if that is not all.
fn read(path: &Path) -> Result<AnySave, Failure> {
    let saved = read::any_save(path).map_err(|problem| problem.at(path))?;
    if let Some(damage) = saved.damage() {
        warn_of_damage(path, damage);
    }
    Ok(saved)
}

pub fn run(options: &Options, out: &mut impl Write) -> Result<(), Failure> {
    let journal = match read(&options.save)? {
        AnySave::Inscription(loaded) => loaded.journal,
        AnySave::Imperium(loaded) => return Ok(imperium(options, &loaded.journal, out)?),
    };
    let view = journal.state().view(Actor::Table);
    if options.json {
        writeln!(out, "{}", report(&view))?;
    } else if options.csv {
        out.write_all(&crate::formats::spreadsheet::scores(&view, b','))?;
    } else {
        story(&journal, &view, out)?;
        if !view.hides_totals() {
            scores(&view, out)?;
        }
    }
    Ok(())
}

fn imperium(
    options: &Options,
    journal: &Journal<Imperium>,
    out: &mut impl Write,
) -> io::Result<()> {
    use text::imperium as words;
    let table = journal.state().table();
    if options.json {
        return writeln!(out, "{}", crate::imperium::report::report(table));
    }
    if options.csv {
        return out.write_all(&crate::formats::spreadsheet::imperium_scores(table, b','));
    }
    writeln!(out, "{}\n", words::verdict(table).unwrap_or_else(|| words::position(table)))?;
    for fact in journal.standing().flat_map(|action| &action.facts) {
        let indent = if matches!(fact, crate::imperium::Fact::Began(_)) { "" } else { "  " };
        if let Some(line) = words::line(table, fact) {
            writeln!(out, "{indent}{line}")?;
        }
    }
    writeln!(out)?;
    for seat in table.seats() {
        let total = t!("vp", vp = number(Some(table.total(seat))));
        writeln!(out, "{}: {total}", words::name(table, seat))?;
    }
    Ok(())
}

fn story(journal: &Journal<Game>, view: &View, out: &mut impl Write) -> io::Result<()> {
    let round = view.now().round;
    let title = match view.phase() {
        _ if view.options().score_only => t!("cli-scored"),
        Phase::Finished => t!("cli-finished", rounds = round),
        _ => t!("cli-running", round = round),
    };
    writeln!(out, "{title}\n")?;
    let mut round = 0;
    for fact in
        journal.standing().flat_map(|action| &action.facts).filter(|fact| view.may_read(fact))
    {
        match fact {
            Fact::Flipped(event) => {
                round += 1;
                let stage = event.stage().numeral();
                let heading = t!("cli-round", round = round, stage = stage, event = event.name());
                writeln!(out, "{heading}")?;
            }
            Fact::Score(..)
            | Fact::Entered(..)
            | Fact::Included(..)
            | Fact::Completed(..)
            | Fact::MarkerDown(..) => {}
            _ => writeln!(out, "    {}", text::inscription::log::line(view, fact))?,
        }
    }
    writeln!(out)
}

fn scores(view: &View, out: &mut impl Write) -> io::Result<()> {
    for seat in view.seats() {
        let score = view.score(seat);
        let standing = view.result().get(seat.index());
        let subtotals =
            Sheet::ALL.map(|sheet| format!("{} {}", sheet.words(), number(score.subtotal(sheet))));
        let total =
            t!("vp", vp = number(standing.map(|standing| standing.total()).or(score.total())));
        let mut parts = vec![format!("{}: {total}", player_name(view, seat)), subtotals.join(", ")];
        if let Some(rank) = standing.and_then(|standing| standing.rank) {
            parts.push(rank.words());
        }
        if standing.is_some_and(|standing| standing.winner) {
            parts.push(t!("cli-winner"));
        }
        writeln!(out, "{}", parts.join(" | "))?;
    }
    Ok(())
}
