//! Simulated evenings. Bots play a game, which stands for the paper. People then copy it into a
//! second game on their phones, and slip as people do. The phones sleep, lose answers and change
//! hands, and the host restarts. In the end the app must say what the paper says. `EVENING=17`
//! replays that seed alone, and prints each press and each answer.

mod imperium;
mod inscription;
mod link;
mod phone;
mod room;

use crate::inscription::tests::random::thorough;
use std::sync::LazyLock;

static ONLY: LazyLock<Option<u64>> =
    LazyLock::new(|| std::env::var("EVENING").ok().map(|seed| seed.parse().unwrap()));

fn trace(line: std::fmt::Arguments) {
    if ONLY.is_some() {
        println!("{line}");
    }
}

/// Plays one of `shares` equal parts of the seeds, so that they run side by side.
fn play_evenings(share: u64, shares: u64, play: fn(u64)) {
    let count = thorough(200, 10_000) / shares;
    let seeds = match *ONLY {
        Some(seed) => seed..seed + u64::from(share == 0),
        None => share * count..(share + 1) * count,
    };
    let fails = |&seed: &u64| {
        std::panic::catch_unwind(|| play(seed))
            .inspect_err(|_| println!("That was evening {seed}."))
            .is_err()
    };
    let failed = Vec::from_iter(seeds.filter(fails).take(12));
    assert!(failed.is_empty(), "these evenings went wrong: {failed:?}");
}

#[test]
fn the_first_half_of_the_inscription_evenings_ends_as_the_paper_does() {
    play_evenings(0, 2, inscription::play);
}

#[test]
fn the_second_half_of_the_inscription_evenings_ends_as_the_paper_does() {
    play_evenings(1, 2, inscription::play);
}

#[test]
fn the_first_half_of_the_imperium_evenings_ends_as_the_bots_game_does() {
    play_evenings(0, 2, imperium::play);
}

#[test]
fn the_second_half_of_the_imperium_evenings_ends_as_the_bots_game_does() {
    play_evenings(1, 2, imperium::play);
}

#[test]
fn imperium_evenings_agree_with_the_planets_tokens_and_goods_on_the_table() {
    // These evenings are long, so a tenth as many are played.
    play_evenings(0, 10, imperium::tracked::play);
}
