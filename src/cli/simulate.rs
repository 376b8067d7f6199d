//! `simulate`: bots play whole games on the house box.

use super::Failure;
use crate::inscription::bot::{self, Played, Policy};
use crate::inscription::score::Standing;
use crate::inscription::{Dealer, Depth, Difficulty, Game, MAX_SEATS, Setup, Sheet, report::report};
use crate::journal::Actor;
use crate::store::save::{self, SaveText};
use crate::store::saver::SaveFile;
use crate::store::{Problem, boxes, ron_file};
use crate::text::{self, Words, t};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

const MAX_GAMES: i64 = 1_000_000;

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=MAX_SEATS as i64), help = t!("cli-players"))]
    players: u8,
    #[arg(long, value_name = "S", help = t!("cli-seed"))]
    seed: u64,
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=MAX_GAMES), help = t!("cli-games"))]
    games: u32,
    #[arg(long, default_value = "paper", value_parser = one_of(&[("paper", Depth::Paper), ("pad", Depth::Pad), ("sheets", Depth::Sheets)]), help = t!("cli-depth"))]
    depth: Depth,
    #[arg(long, default_value = "easy", value_parser = one_of(DIFFICULTIES), help = t!("cli-difficulty"))]
    difficulty: Difficulty,
    #[arg(long, help = t!("cli-short"))]
    short_stage_five: bool,
    #[arg(long, default_value = "greedy", value_parser = one_of(&[("greedy", Policy::Greedy), ("random", Policy::Random)]), help = t!("cli-bot"))]
    bot: Policy,
    #[arg(long, value_name = "FILE", help = t!("cli-save"))]
    save: Option<PathBuf>,
    #[arg(long, help = t!("cli-json"))]
    json: bool,
}

const DIFFICULTIES: &[(&str, Difficulty)] =
    &[("easy", Difficulty::Easy), ("medium", Difficulty::Medium), ("hard", Difficulty::Hard)];

fn one_of<T: Copy + Send + Sync>(choices: &'static [(&'static str, T)]) -> impl TypedValueParser<Value = T> {
    let chosen =
        |word: String| choices.iter().find(|(name, _)| *name == word).map_or(choices[0].1, |&(_, value)| value);
    PossibleValuesParser::new(choices.iter().map(|&(name, _)| name)).map(chosen)
}

pub fn run(options: &Options, out: &mut impl Write) -> Result<(), Failure> {
    let mut results: Vec<Vec<Standing>> = Vec::new();
    for game in 0..options.games {
        let mut setup = Setup::for_players(options.players.into(), options.seed.wrapping_add(game.into()));
        (setup.cards, setup.difficulty, setup.short_stage_five) =
            (Dealer::App, options.difficulty, options.short_stage_five);
        setup.players.iter_mut().for_each(|player| player.depth = options.depth);
        let played = bot::play(setup, boxes::house(), options.bot, crate::session::now())
            .map_err(|refusal| Failure::Refused(text::refusal(&refusal, None)))?;
        if let Some(path) = options.save.as_deref().filter(|_| game + 1 == options.games) {
            write_save(path, &played).map_err(|problem| problem.at(path))?;
        }
        let view = played.journal.state().view(Actor::Table);
        if options.json {
            writeln!(out, "{}", report(&view))?;
        } else {
            results.push(view.result().to_vec());
        }
    }
    if !options.json {
        summarize(&results, options.players, out)?;
    }
    Ok(())
}

/// Replaces an earlier simulation. Any other file, and above all a game that people played, stays.
fn write_save(path: &Path, played: &Played) -> Result<(), Problem> {
    if path.metadata().is_ok_and(|metadata| metadata.len() > 0) {
        let (_lock, bytes) = SaveFile::open(path)?;
        let simulated = |loaded: save::Loaded<Game>| {
            let view = loaded.journal.state().view(Actor::Table);
            view.game_box().house && view.seats().all(|seat| view.player(seat).name.is_empty())
        };
        if !save::parse(&bytes).is_ok_and(simulated) {
            return Err(Problem::Exists);
        }
    }
    ron_file::write(path, SaveText::of(&played.journal, &played.entries)?.as_str())
}

fn summarize(results: &[Vec<Standing>], players: u8, out: &mut impl Write) -> io::Result<()> {
    let mean = |values: &[i32]| {
        format!("{:.1}", values.iter().map(|&value| f64::from(value)).sum::<f64>() / values.len() as f64)
    };
    writeln!(out, "{}", t!("cli-simulated", games = results.len(), players = players))?;
    for seat in 0..usize::from(players) {
        let totals: Vec<i32> = results.iter().filter_map(|result| result[seat].score.total()).collect();
        let (min, max) = (totals.iter().min().copied().unwrap_or(0), totals.iter().max().copied().unwrap_or(0));
        let wins = results.iter().filter(|result| result[seat].winner).count();
        let name = t!("seat-number", number = seat + 1);
        writeln!(
            out,
            "{}",
            t!("cli-seat-summary", name = name, mean = mean(&totals), min = min, max = max, wins = wins)
        )?;
    }
    let sheets = Sheet::ALL.map(|sheet| {
        let subtotals: Vec<i32> =
            results.iter().flatten().filter_map(|standing| standing.score.subtotal(sheet)).collect();
        format!("{} {}", sheet.words(), mean(&subtotals))
    });
    writeln!(out, "{}", t!("cli-sheet-means", sheets = sheets.join(", ")))
}
