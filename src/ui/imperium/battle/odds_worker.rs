//! The odds are worked out on a thread of their own, since the largest fleets take many frames.

use crate::imperium::battle::{Battle, Effort, Fault, Outlook};
use egui::Context;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::Duration;

/// Usual fleets take less, so their odds change in the same frame as they do.
const PATIENCE: Duration = Duration::from_millis(15);

type Computed = (Battle, Result<Outlook, Fault>);

#[derive(Default)]
pub(super) struct OddsWorker {
    known: Option<Computed>,
    /// One at a time, however fast the fleets change.
    coming: Option<Receiver<Computed>>,
}

impl OddsWorker {
    /// `None` while they are being worked out.
    pub fn odds(&mut self, ctx: &Context, battle: &Battle) -> Option<&Result<Outlook, Fault>> {
        match self.coming.as_ref().map(Receiver::try_recv) {
            None | Some(Err(TryRecvError::Empty)) => {}
            Some(computed) => (self.known, self.coming) = (computed.ok(), None),
        }
        self.known.take_if(|(known, _)| known != battle);
        if self.known.is_none() && self.coming.is_none() {
            let ((sender, coming), ctx, battle) = (mpsc::channel(), ctx.clone(), battle.clone());
            std::thread::spawn(move || {
                let odds = Outlook::of(&battle, Effort::PATIENT);
                // Nobody listens once the app has closed.
                let _ = sender.send((battle, odds));
                ctx.request_repaint();
            });
            self.known = coming.recv_timeout(PATIENCE).ok();
            self.coming = self.known.is_none().then_some(coming);
        }
        self.known.as_ref().map(|(_, odds)| odds)
    }
}
