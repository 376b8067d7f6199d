//! Keeping the computer and its display on during a game.

use crate::text::t;
use std::sync::mpsc;

/// The request lasts until this is dropped.
pub(super) struct Awake {
    _held: mpsc::Sender<()>,
}

impl Awake {
    /// Asking the system may take a while, or fail. Windows ties the request to the thread.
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
