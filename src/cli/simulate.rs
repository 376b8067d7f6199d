//! `simulate`: bots play whole games.

use super::Failure;
use crate::formats::record::Record;
use crate::formats::save::{self, SaveText};
use crate::formats::{Problem, boxes};
use crate::imperium::{self, Imperium};
use crate::inscription::SheetSide;
use crate::inscription::bot::{self, Policy};
use crate::inscription::report::report;
use crate::inscription::score::Standing;
use crate::inscription::{Dealer, Depth, Difficulty, Game, MAX_SEATS, Setup, Sheet};
use crate::journal::{Actor, Played, Rules};
use crate::store::save_file::SaveFile;
use crate::store::{system, whole_file};
use crate::text::{self, Words, t};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

const MAX_GAMES: i64 = 1_000_000;

#[derive(clap::Args)]
pub struct Options {
    #[arg(action = clap::ArgAction::Set, default_value = "inscription", value_parser = one_of(&[(Game::GAME, false), (Imperium::GAME, true)]), value_name = "GAME", help = t!("cli-game"), long = "game")]
    imperium: bool,
    #[arg(long, help = t!("cli-prophecy"))]
    prophecy: bool,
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
    #[arg(long, default_value = "b", value_parser = one_of(&[("b", SheetSide::B), ("a", SheetSide::A)]), help = t!("cli-side"))]
    side: SheetSide,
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

fn one_of<T: Copy + Send + Sync>(
    choices: &'static [(&'static str, T)],
) -> impl TypedValueParser<Value = T> {
    let chosen = |word: String| {
        choices.iter().find(|(name, _)| *name == word).map_or(choices[0].1, |&(_, value)| value)
    };
    PossibleValuesParser::new(choices.iter().map(|&(name, _)| name)).map(chosen)
}

pub fn run(options: &Options, out: &mut impl Write) -> Result<(), Failure> {
    let other_games_options = match options.imperium {
        true => vec![
            ("--depth", options.depth != Depth::Paper),
            ("--difficulty", options.difficulty != Difficulty::Easy),
            ("--short-stage-five", options.short_stage_five),
            ("--bot", options.bot != Policy::Greedy),
            ("--side", options.side != SheetSide::B),
        ],
        false => vec![("--prophecy", options.prophecy)],
    };
    if let Some((option, _)) = other_games_options.into_iter().find(|(_, given)| *given) {
        return Err(Failure::Usage(t!("cli-other-game", option = option)));
    }
    if options.side == SheetSide::A && options.depth != Depth::Sheets {
        return Err(Failure::Usage(t!("cli-side-needs-sheets")));
    }
    if options.imperium { imperium(options, out) } else { inscription(options, out) }
}

/// Plays each game and saves the last. `play` is given the game's seed.
fn each_game<R: Rules>(
    options: &Options,
    play: impl Fn(u64) -> Result<Played<R>, Failure>,
    mut take: impl FnMut(&R) -> io::Result<()>,
) -> Result<(), Failure> {
    let seed_of = |game: u32| options.seed.wrapping_add(game.into());
    // The last is played first: a reader that stops early ends the program, and must not cost the file.
    let last = play(seed_of(options.games - 1))?;
    if let Some(path) = &options.save {
        write_save(path, &last).map_err(|problem| problem.at(path))?;
    }
    for game in 0..options.games - 1 {
        take(play(seed_of(game))?.journal.state())?;
    }
    Ok(take(last.journal.state())?)
}

fn inscription(options: &Options, out: &mut impl Write) -> Result<(), Failure> {
    let mut results: Vec<Vec<Standing>> = Vec::new();
    let play = |seed: u64| {
        let mut setup = Setup::for_players(options.players.into(), seed);
        setup.cards = Dealer::App;
        setup.difficulty = options.difficulty;
        setup.short_stage_five = options.short_stage_five;
        for player in &mut setup.players {
            player.depth = options.depth;
        }
        setup.side = options.side;
        setup.deal_house_sheets();
        let game_box = boxes::house_for(&setup);
        bot::play(setup, game_box, options.bot, system::now())
            .map_err(|refusal| Failure::Refused(text::inscription::refusal(&refusal, None)))
    };
    each_game(options, play, |game| {
        let view = game.view(Actor::Table);
        if options.json {
            return writeln!(out, "{}", report(&view));
        }
        results.push(view.result().to_vec());
        Ok(())
    })?;
    if !options.json {
        summarize(&results, options.players, out)?;
    }
    Ok(())
}

fn imperium(options: &Options, out: &mut impl Write) -> Result<(), Failure> {
    let mut results: Vec<Vec<(i32, bool)>> = Vec::new();
    let mut rounds = 0;
    let play = |seed: u64| {
        imperium::bot::play(options.players.into(), options.prophecy, seed, system::now())
            .map_err(|refusal| Failure::Refused(text::imperium::refusal(&refusal, None)))
    };
    each_game(options, play, |game| {
        let table = game.table();
        if options.json {
            return writeln!(out, "{}", imperium::report::report(table));
        }
        rounds += u32::from(table.round());
        let result = |seat| (table.total(seat), table.ranking.first() == Some(&seat));
        results.push(table.seats().map(result).collect());
        Ok(())
    })?;
    if !options.json {
        let rounds = text::decimal(f64::from(rounds) / f64::from(options.games));
        let games = results.len();
        let heading =
            t!("cli-ti-simulated", games = games, players = options.players, rounds = rounds);
        writeln!(out, "{heading}")?;
        for seat in 0..usize::from(options.players) {
            summarize_seat(seat, results.iter().map(|result| result[seat]), out)?;
        }
    }
    Ok(())
}

/// Replaces an earlier simulation. Any other file, and above all a game that people played, stays.
fn write_save<R: Rules>(path: &Path, played: &Played<R>) -> Result<(), Problem> {
    if path.metadata().is_ok_and(|metadata| metadata.len() > 0) {
        let (_lock, bytes) = SaveFile::open(path)?;
        // Nobody has a name, and the whole game took no time at all.
        let simulated = |record: Record| {
            record.outcome.players.iter().all(|player| player.name.is_empty())
                && record.minutes == 0
                && (record.outcome.house_box || record.is_imperium())
        };
        if !save::parse_any(&bytes).is_ok_and(|saved| saved.record().is_some_and(simulated)) {
            return Err(Problem::Exists);
        }
    }
    let save = SaveText::begun::<R>(played.journal.setup(), Some(system::utc_offset()))?;
    whole_file::write(path, save.with(&played.entries)?.as_str())
}

fn mean(values: &[i32]) -> String {
    let sum: f64 = values.iter().copied().map(f64::from).sum();
    format!("{:.1}", sum / values.len() as f64)
}

/// `games` are the seat's totals, each with whether it won.
fn summarize_seat(
    seat: usize,
    games: impl Iterator<Item = (i32, bool)> + Clone,
    out: &mut impl Write,
) -> io::Result<()> {
    let totals: Vec<i32> = games.clone().map(|(total, _)| total).collect();
    let min = totals.iter().min().copied().unwrap_or(0);
    let max = totals.iter().max().copied().unwrap_or(0);
    let name = t!("seat-number", number = seat + 1);
    let wins = games.filter(|(_, won)| *won).count();
    let mean = mean(&totals);
    let line = t!("cli-seat-summary", name = name, mean = mean, min = min, max = max, wins = wins);
    writeln!(out, "{line}")
}

fn summarize(results: &[Vec<Standing>], players: u8, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{}", t!("cli-simulated", games = results.len(), players = players))?;
    for seat in 0..usize::from(players) {
        let standings = results.iter().map(|result| &result[seat]);
        let games = standings.map(|own| (own.total(), own.winner));
        summarize_seat(seat, games, out)?;
    }
    let sheets = Sheet::ALL.map(|sheet| {
        let scores = results.iter().flatten().map(|standing| &standing.score);
        let subtotals: Vec<i32> = scores.filter_map(|score| score.subtotal(sheet)).collect();
        format!("{} {}", sheet.words(), mean(&subtotals))
    });
    writeln!(out, "{}", t!("cli-sheet-means", sheets = sheets.join(", ")))
}
