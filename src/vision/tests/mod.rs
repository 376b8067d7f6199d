//! The figures in `docs/photos.md`. `THOROUGH=1` measures them in full, on seeds that nothing was
//! tuned on, and `--nocapture` prints them.

mod blank;
mod faults;
mod marked;

use faults::Fault;

use super::samples::Arrangement;

/// `quick` seeds, or `thorough` ones.
fn seeds(quick: u64, thorough: u64) -> std::ops::Range<u64> {
    let first = 5000;
    first..first + if std::env::var_os("THOROUGH").is_some() { thorough } else { quick }
}

fn arrangement(seed: u64) -> Arrangement {
    if seed.is_multiple_of(2) { Arrangement::Web } else { Arrangement::Grid }
}
