//! Keeping the computer and its display on during a game.

use crate::text::t;
use std::sync::mpsc;

/// Asks the system to stay awake until this is dropped.
pub(super) struct Awake {
    _held: mpsc::Sender<()>,
}

impl Awake {
    /// The request has a thread of its own, because asking may be slow, and Windows ends the
    /// request with its thread. A failure is ignored.
    pub fn new() -> Awake {
        let (_held, dropped) = mpsc::channel();
        let name = t!("app-name");
        std::thread::spawn(move || {
            let mut request = keepawake::Builder::default();
            request.display(true).idle(true).reason(&name).app_name(&name);
            let _awake = (!cfg!(test)).then(|| request.create());
            let _ = dropped.recv();
        });
        Awake { _held }
    }
}
