//! Works out a house game's par in the background, and notes it in the game.

use super::{Session, Wake};
use crate::inscription::score::ScoreToBeat;
use crate::inscription::{Command, Game};
use std::sync::{Arc, OnceLock};

/// It serves one game. Dropping it calls the work off.
#[derive(Default)]
pub struct ParWorker {
    /// It is there from when the work begins.
    par: Option<Arc<OnceLock<ScoreToBeat>>>,
}

impl ParWorker {
    /// Begins on the best of that many `scores` once the game is under way. Call it again on `wake`.
    pub fn follow(&mut self, session: &mut Session<Game>, scores: u8, wake: Wake) {
        let Some(deal) = session.journal().state().deal_without_par() else { return };
        let par = self.par.get_or_insert_with(|| {
            let par = Arc::new(OnceLock::new());
            let wanted = Arc::downgrade(&par);
            session.services().run(Box::new(move || {
                if let Some(found) = deal.par(scores, || wanted.strong_count() == 0)
                    && let Some(par) = wanted.upgrade()
                {
                    par.get_or_init(|| found);
                    wake();
                }
            }));
            par
        });
        if let Some(&par) = par.get() {
            // Only a save that is full refuses it, and the next tap says so.
            let _ = session.submit_lasting(Command::Par(par));
        }
    }
}
