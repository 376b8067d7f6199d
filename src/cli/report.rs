//! `report`: a saved game as text, JSON or CSV. It shows what the shared screen would.

use super::{Failure, tell};
use crate::inscription::report::{report, word};
use crate::inscription::score::Field;
use crate::inscription::{Fact, Game, Phase, Sheet, View};
use crate::journal::{Actor, Journal};
use crate::store::save::{self, Loaded};
use crate::text::{self, Words, number, player_name, t};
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
pub fn read(path: &Path) -> Result<Journal<Game>, Failure> {
    let Loaded { journal, damage, .. } = save::read(path).map_err(|problem| problem.at(path))?;
    if let Some(damage) = damage {
        tell(&t!(
            "cli-warning",
            message = t!("file-problem", path = path.display().to_string(), problem = damage.words())
        ));
    }
    Ok(journal)
}

pub fn run(options: &Options, out: &mut impl Write) -> Result<(), Failure> {
    let journal = read(&options.save)?;
    let view = journal.state().view(Actor::Table);
    if options.json {
        writeln!(out, "{}", report(&view))?;
    } else if options.csv {
        out.write_all(&csv(&view)?)?;
    } else {
        story(&journal, &view, out)?;
        scores(&view, out)?;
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
    for fact in journal.standing().flat_map(|action| &action.facts).filter(|fact| view.may_read(fact)) {
        match fact {
            Fact::Flipped(event) => {
                round += 1;
                writeln!(
                    out,
                    "{}",
                    t!("cli-round", round = round, stage = event.stage().numeral(), event = event.name())
                )?;
            }
            Fact::Score(..) | Fact::MarkerDown(..) => {}
            _ => writeln!(out, "    {}", text::log::line(view, fact))?,
        }
    }
    writeln!(out)
}

fn scores(view: &View, out: &mut impl Write) -> io::Result<()> {
    for seat in view.seats() {
        let (score, standing) = (view.score(seat), view.result().get(seat.index()));
        let subtotals = Sheet::ALL.map(|sheet| format!("{} {}", sheet.words(), number(score.subtotal(sheet))));
        let mut parts = vec![
            format!("{}: {}", player_name(view, seat), t!("vp", vp = number(score.total()))),
            subtotals.join(", "),
        ];
        parts.extend(standing.and_then(|standing| standing.rank).map(|rank| rank.words()));
        parts.extend(standing.filter(|standing| standing.winner).map(|_| t!("cli-winner")));
        writeln!(out, "{}", parts.join(" | "))?;
    }
    Ok(())
}

/// A row for each seat, with the JSON report's words as headings. What is unknown is empty.
fn csv(view: &View) -> io::Result<Vec<u8>> {
    let report = report(view);
    let heading = |field: Field| match field {
        Field::Sheet(sheet) => format!("{}_sheet", word(sheet)),
        Field::Objective(sheet) => format!("{}_objective", word(sheet)),
        Field::TradeGoods => "trade_goods".into(),
        Field::Votes => "votes".into(),
    };
    let cell = |value: &serde_json::Value| match value {
        serde_json::Value::Null => String::new(),
        serde_json::Value::String(text) => as_text(text),
        other => other.to_string(),
    };
    let (first, last) = (["name", "faction", "depth"], ["total", "place", "winner", "rank"]);
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(
        ["seat"]
            .into_iter()
            .chain(first)
            .map(String::from)
            .chain(Field::ALL.map(heading))
            .chain(last.map(String::from)),
    )?;
    for seat in view.seats() {
        let score = view.score(seat);
        let mut row = vec![seat.0.to_string()];
        row.extend(first.map(|key| cell(&report["seats"][seat.index()][key])));
        row.extend(Field::ALL.map(|field| cell(&score.get(field).into())));
        row.extend(last.map(|key| cell(&report["scores"][seat.index()][key])));
        writer.write_record(row)?;
    }
    writer.into_inner().map_err(|error| error.into_error())
}

/// Keeps a spreadsheet from running a name as a formula.
fn as_text(text: &str) -> String {
    let risky = text.starts_with(['\t', '\r', '\n']) || text.trim_start().starts_with(['=', '+', '-', '@']);
    if risky { format!("'{text}") } else { text.to_owned() }
}
