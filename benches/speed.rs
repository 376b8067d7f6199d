//! `docs/performance.md` has the method and the figures.

use criterion::{Criterion, criterion_group, criterion_main};
use std::time::Duration;
use twilight_companion::bench;

/// The same as in the program.
#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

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
    for times in [1, 10] {
        let mut open = bench::open_late_save(times);
        criterion.bench_function(&format!("open a late save/{times}x"), |bencher| {
            bencher.iter(&mut open)
        });
    }
    let mut mark_and_undo = bench::mark_and_undo();
    for (which, name) in ["a late mark", "a late undo"].into_iter().enumerate() {
        criterion.bench_function(name, |bencher| {
            bencher.iter_custom(|count| (0..count).map(|_| mark_and_undo()[which]).sum())
        });
    }

    let (mut battle, mut galaxy) = (bench::large_battle(), bench::galaxy());
    criterion.bench_function("odds of a large battle", |bencher| bencher.iter(&mut battle));
    let mut battle = bench::battle_with_abilities();
    criterion.bench_function("odds with abilities", |bencher| bencher.iter(&mut battle));
    let mut battle = bench::slow_battle();
    criterion.bench_function("odds with fighters last", |bencher| bencher.iter(&mut battle));
    criterion.bench_function("a galaxy for eight", |bencher| bencher.iter(&mut galaxy));
    let mut par = bench::par();
    criterion.bench_function("par of a solo deal", |bencher| bencher.iter(&mut par));
    let mut scan = bench::scan();
    criterion.bench_function("read a 12-megapixel photo", |bencher| bencher.iter(&mut scan));
}

/// Its games take a while to make, so that waits until one of these is run.
fn history(criterion: &mut Criterion) {
    let (mut group, mut open) = (criterion.benchmark_group("a history of 10,000 games"), None);
    group.sample_size(10);
    for (name, is_indexed) in [("indexed", true), ("first reading", false)] {
        group.bench_function(name, |bencher| {
            let open = open.get_or_insert_with(bench::open_history);
            bencher.iter(|| open(is_indexed))
        });
    }
    let mut import = None;
    group.bench_function("import 30 MB", |bencher| {
        bencher.iter(import.get_or_insert_with(bench::import))
    });
}

/// Criterion reports means, and these targets are percentiles.
fn phones(criterion: &mut Criterion) {
    taps(criterion, "a tap reaches eight phones", bench::phone_taps);
    taps(criterion, "a tap beside the heaviest battle", bench::phone_taps_beside_a_battle);
    taps(criterion, "a woken phone is current", bench::waking_phone);
}

fn taps<T: FnMut() -> Duration>(criterion: &mut Criterion, name: &str, table: fn() -> T) {
    let (mut times, mut tap) = (Vec::new(), None);
    criterion.bench_function(name, |bencher| {
        let tap = tap.get_or_insert_with(table);
        bencher
            .iter_custom(|count| (0..count).map(|_| tap()).inspect(|&time| times.push(time)).sum());
    });
    times.sort();
    if let Some(slow) = times.get(times.len() * 99 / 100) {
        println!("99th percentile of {} taps: {slow:.1?}", times.len());
    }
}

criterion_group!(benches, speed, history, phones);
criterion_main!(benches);
