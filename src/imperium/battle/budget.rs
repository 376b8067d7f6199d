//! What one battle's odds may cost. Work is counted and not timed, so a battle has the same odds on
//! every computer.

use std::sync::atomic::{AtomicBool, Ordering};

/// The odds cost more than their budget, or nobody waits for them any longer.
#[derive(Debug)]
pub(super) struct OverBudget;

pub(super) struct Budget<'a> {
    /// The work that is left, in products of two chances. Each takes about a nanosecond.
    work: u64,
    /// This is set once the odds are no longer wanted.
    called_off: &'a AtomicBool,
}

impl<'a> Budget<'a> {
    /// About a second's work.
    const WORK: u64 = 1_000_000_000;

    pub fn new(called_off: &'a AtomicBool) -> Self {
        Budget { work: Budget::WORK, called_off }
    }

    pub fn spend(&mut self, work: usize) -> Result<(), OverBudget> {
        self.work = self.work.saturating_sub(work as u64);
        if self.work == 0 || self.called_off.load(Ordering::Relaxed) {
            return Err(OverBudget);
        }
        Ok(())
    }
}
