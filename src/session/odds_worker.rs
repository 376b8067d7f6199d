//! One viewer's battle odds. They are worked out in the background, so that neither the
//! game nor any other viewer waits for them.

use super::{Services, Wake};
use crate::imperium::battle::{Battle, Fault, Outlook};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

/// Usual fleets take less. A screen that holds back for this long shows them with their odds at once.
const USUAL_TIME: Duration = Duration::from_millis(20);

pub struct OddsWorker {
    job: Option<Arc<Job>>,
    services: Services,
    /// It is called when the odds are known.
    wake: Wake,
}

struct Job {
    battle: Battle,
    /// The platform's uptime when the work began.
    started: Duration,
    called_off: AtomicBool,
    outlook: OnceLock<Result<Outlook, Fault>>,
}

impl OddsWorker {
    pub fn new(services: Services, wake: Wake) -> OddsWorker {
        OddsWorker { job: None, services, wake }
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
        let is_new = |job: &Job| {
            job.outlook.get().is_none() && self.services.uptime() < job.started + USUAL_TIME
        };
        self.job.as_deref().is_some_and(is_new)
    }

    fn start(&self, battle: Battle) -> Arc<Job> {
        let job = Arc::new(Job {
            battle,
            started: self.services.uptime(),
            called_off: AtomicBool::new(false),
            outlook: OnceLock::new(),
        });
        let shared = job.clone();
        let wake = self.wake.clone();
        self.services.run(Box::new(move || {
            shared.outlook.get_or_init(|| Outlook::of(&shared.battle, &shared.called_off));
            wake();
        }));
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
