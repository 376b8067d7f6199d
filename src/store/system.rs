//! This computer's clock, threads and randomness, as the core is handed them.

use crate::session::{Platform, Services, Work};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

struct System {
    started: Instant,
}

impl Platform for System {
    fn now(&self) -> i64 {
        now()
    }

    fn uptime(&self) -> Duration {
        self.started.elapsed()
    }

    fn random(&self) -> u64 {
        rand::random()
    }

    fn run(&self, work: Work) {
        std::thread::spawn(work);
    }
}

pub fn services() -> Services {
    static SYSTEM: LazyLock<Services> =
        LazyLock::new(|| Arc::new(System { started: Instant::now() }));
    SYSTEM.clone()
}

/// The time in seconds since 1970, UTC.
pub fn now() -> i64 {
    jiff::Timestamp::now().as_second()
}

/// In seconds east of UTC, here and now.
pub fn utc_offset() -> i32 {
    jiff::ZonedDateTime::now().offset().seconds()
}
