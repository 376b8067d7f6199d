//! `docs/performance.md` has the method and the figures.

use criterion::{Criterion, criterion_group, criterion_main};
use twilight_companion::bench;

fn speed(criterion: &mut Criterion) {
    let screens: [(&str, &[&str]); 6] = [
        ("table", &[]),
        ("navigation", &["1", "Q"]),
        ("expansion", &["1", "W"]),
        ("industry", &["1", "E"]),
        ("warfare", &["1", "R"]),
        ("overview", &["1", "A"]),
    ];
    for (name, keys) in screens {
        let mut frame = bench::frames(keys);
        criterion.bench_function(&format!("frame/{name}"), |bencher| bencher.iter(&mut frame));
    }
    let (mut open, mut undo, mut game) = (bench::open_late_save(), bench::undo_late(), bench::bot_games());
    criterion.bench_function("open a late save", |bencher| bencher.iter(&mut open));
    criterion.bench_function("undo or redo a late mark", |bencher| bencher.iter(&mut undo));
    let mut history = bench::open_history();
    criterion.bench_function("open a history of 1,000 games", |bencher| bencher.iter(&mut history));
    criterion.bench_function("four bots play a game", |bencher| bencher.iter(&mut game));
}

/// Criterion reports means, and this target is a percentile.
fn phones(criterion: &mut Criterion) {
    let mut times = Vec::new();
    criterion.bench_function("a tap reaches eight phones", |bencher| {
        let mut tap = bench::phone_taps();
        bencher.iter_custom(|count| (0..count).map(|_| tap()).inspect(|&time| times.push(time)).sum());
    });
    times.sort();
    if let Some(slow) = times.get(times.len() * 99 / 100) {
        println!("99th percentile of {} taps: {slow:.1?}", times.len());
    }
}

criterion_group!(benches, speed, phones);
criterion_main!(benches);
