//! Works out the heaviest battle and then many large ones, and prints the most that any took.
//! `docs/performance.md` has the figures.

use std::time::{Duration, Instant};
use twilight_companion::bench;

/// The same as in the program.
#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() {
    let count: u64 = std::env::args().nth(1).and_then(|count| count.parse().ok()).unwrap_or(100);
    let mut slowest = Duration::ZERO;
    let mut margins = Vec::new();
    for seed in [None].into_iter().chain((0..count).map(Some)) {
        let started = Instant::now();
        let margin = bench::outlook(seed);
        let taken = started.elapsed();
        println!("{seed:?}: {taken:.2?}, margin {margin:.4}");
        slowest = slowest.max(taken);
        margins.push(margin);
    }
    let exact = margins.iter().filter(|&&margin| margin == 0.0).count();
    let widest = margins.iter().copied().fold(0.0, f64::max);
    println!(
        "{exact} of {} exact; widest margin {widest:.4}; slowest {slowest:.2?}",
        margins.len()
    );
    // Only Linux has this file.
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    for peak in status.lines().filter(|line| line.starts_with("VmHWM")) {
        println!("{peak}");
    }
}
