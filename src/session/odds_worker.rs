//! One viewer's battle odds. They are worked out on a thread of their own, so that neither the
//! game nor any other viewer waits for them.

use crate::imperium::battle::{Battle, Fault, Outlook};
use crate::store::saver::Wake;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

/// Usual fleets take less. A screen that holds back for this long shows them with their odds at once.
const USUAL_TIME: Duration = Duration::from_millis(20);

pub struct OddsWorker {
    job: Option<Arc<Job>>,
    /// Is called when the odds are known.
    wake: Wake,
}

struct Job {
    battle: Battle,
    started: Instant,
    called_off: AtomicBool,
    outlook: OnceLock<Result<Outlook, Fault>>,
}

impl OddsWorker {
    pub fn new(wake: Wake) -> OddsWorker {
        OddsWorker { job: None, wake }
    }

    /// `None` while it is being worked out. The work on any earlier battle is called off.
    pub fn outlook(&mut self, battle: &Battle) -> Option<&Result<Outlook, Fault>> {
        if self.job.as_ref().is_none_or(|job| job.battle != *battle) {
            self.call_off();
            self.job = Some(self.start(battle.clone()));
        }
        self.job.as_ref()?.outlook.get()
    }

    /// Whether the odds are not known yet, and may well be in a moment.
    pub fn is_nearly_done(&self) -> bool {
        let is_new = |job: &Job| job.outlook.get().is_none() && job.started.elapsed() < USUAL_TIME;
        self.job.as_deref().is_some_and(is_new)
    }

    fn start(&self, battle: Battle) -> Arc<Job> {
        let (called_off, outlook) = Default::default();
        let job = Arc::new(Job { battle, started: Instant::now(), called_off, outlook });
        let (shared, wake) = (job.clone(), self.wake.clone());
        std::thread::spawn(move || {
            shared.outlook.get_or_init(|| Outlook::of(&shared.battle, &shared.called_off));
            wake();
        });
        job
    }

    fn call_off(&self) {
        if let Some(job) = &self.job {
            job.called_off.store(true, Ordering::Relaxed);
        }
    }
}

impl Drop for OddsWorker {
    fn drop(&mut self) {
        self.call_off();
    }
}
