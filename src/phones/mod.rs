//! Phones at the table: a small server that shows each seat its own page, and passes its taps
//! to the same session that the window uses.

mod addresses;
mod line;
mod server;
#[cfg(any(test, feature = "bench"))]
pub mod test_phone;
#[cfg(test)]
mod tests;
mod upload;

pub use addresses::{Address, addresses};

use crate::formats::phone_keys::PhoneKeys;
use crate::journal::Seat;
use crate::screens::viewer::{Lobby, Request, Roster};
use crate::screens::{Attendance, Presence, Screens};
use crate::session::album::Album;
use crate::session::{Shared, Wake};
use crate::store::phone_keys::PhoneKeysFile;
use std::collections::BTreeMap;
use std::net::{SocketAddr, TcpListener};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};
use tokio::sync::{oneshot, watch};

/// How long a host that stops waits for its phones to hear of it.
const FAREWELL: Duration = Duration::from_millis(250);

#[derive(Clone, Copy)]
pub struct Limits {
    pub message_bytes: usize,
    pub messages_a_second: f32,
    /// How many messages may come at once, as they do after a phone has been out of reach.
    pub burst: f32,
    pub phones: usize,
    /// A phone keeps two open, and up to six while it fetches the page.
    pub connections: usize,
    pub photo_megabytes: usize,
    pub photo_megapixels: u64,
    /// For each seat.
    pub photos_a_minute: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Limits {
            // A tap may hold two fleets with every unit and ability.
            message_bytes: 16 << 10,
            messages_a_second: 30.0,
            burst: 200.0,
            phones: 24,
            connections: 160,
            photo_megabytes: 4,
            photo_megapixels: 16,
            photos_a_minute: 12,
        }
    }
}

/// The photos under the traced sheets in play, by the name that pages know them by.
pub type Photos = BTreeMap<String, PathBuf>;

/// What the server's tasks share.
struct Server {
    lobby: Arc<Lobby>,
    bound: SocketAddr,
    limits: Limits,
    photos: Photos,
    /// When each recent photo was sent, and by whom.
    uploads: Mutex<Vec<(Seat, Instant)>>,
    /// Tells every phone's line to look at the game again.
    changed: watch::Sender<()>,
    /// The host is about to stop.
    closing: AtomicBool,
}

/// The server. Dropping it closes every socket; the game must not be locked then.
pub struct Host {
    lobby: Arc<Lobby>,
    /// The address that phones are sent to.
    address: SocketAddr,
    game: Box<dyn Hosted>,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

/// What the window does to a hosted game without knowing its rules.
trait Hosted: Send {
    fn answer(&self, lobby: &Lobby, request: Request, grant: bool);
    fn release(&self, lobby: &Lobby, seat: Seat);
}

impl<R: Screens> Hosted for Shared<R> {
    fn answer(&self, lobby: &Lobby, request: Request, grant: bool) {
        lobby.answer(request, grant, self);
    }

    fn release(&self, lobby: &Lobby, seat: Seat) {
        lobby.release(seat, self);
    }
}

pub struct Hosting {
    pub keys: PhoneKeys,
    pub file: PhoneKeysFile,
    pub photos: Photos,
    pub album: Album,
    pub limits: Limits,
    pub wake: Wake,
}

impl Host {
    pub fn start<R: Screens>(
        game: Shared<R>,
        listener: TcpListener,
        hosting: Hosting,
    ) -> std::io::Result<Host> {
        let Hosting { mut keys, file, photos, album, limits, wake } = hosting;
        let bound = listener.local_addr()?;
        let ip = if bound.ip().is_unspecified() { addresses()[0].ip } else { bound.ip() };
        let address = SocketAddr::new(ip, bound.port());
        // A browser keeps a phone's token for one address alone, so at another no phone has one.
        if keys.address.replace(address).is_some_and(|before| before != address && before != bound)
        {
            keys.tokens.clear();
        }
        let changed = watch::Sender::new(());
        let sender = changed.clone();
        let redraw: Wake = Arc::new(move || sender.send_replace(()));
        let lobby = Arc::new(Lobby {
            key: keys.key.clone(),
            album,
            photos: photos.keys().cloned().collect(),
            roster: Mutex::new(Roster::new(keys, Box::new(move |keys| file.write(keys)))),
            redraw: redraw.clone(),
            wake_window: wake,
        });
        let (uploads, closing) = Default::default();
        let server =
            Server { lobby: lobby.clone(), bound, limits, photos, uploads, changed, closing };
        let shared = Arc::new(server);
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        listener.set_nonblocking(true)?;
        let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
        lobby.album.serve(redraw.clone());
        game.lock().on_change(redraw);

        let (stop, stopped) = oneshot::channel();
        let hosted = Box::new(game.clone());
        let thread = std::thread::Builder::new().name("phones".into()).spawn(move || {
            runtime.spawn(server::serve(listener, shared.clone(), game));
            runtime.block_on(async {
                let _ = stopped.await;
                shared.closing.store(true, Ordering::Relaxed);
                shared.changed.send_replace(());
                // Each phone is told, and then stops listening.
                let _ = tokio::time::timeout(FAREWELL, shared.changed.closed()).await;
                // The last answers are still on their way out.
                tokio::task::yield_now().await;
            });
        })?;
        Ok(Host { lobby, address, game: hosted, running: Some((stop, thread)) })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// What the QR code holds.
    pub fn url(&self) -> String {
        format!("http://{}/{}/", self.address, self.lobby.key)
    }

    pub fn presence(&self, seat: Seat) -> Presence {
        self.lobby.roster().presence(seat)
    }

    /// Who is there, and who has typed something for that step.
    pub fn attendance(&self, step: u32) -> Attendance {
        self.lobby.roster().attendance(step)
    }

    /// Frees a seat for another phone. The phone that had it can no longer act or look.
    pub fn release(&self, seat: Seat) {
        self.game.release(&self.lobby, seat);
    }

    /// What a phone is asking for.
    pub fn request(&self) -> Option<Request> {
        self.lobby.roster().request()
    }

    pub fn answer(&self, request: Request, grant: bool) {
        self.game.answer(&self.lobby, request, grant);
    }

    /// The seats whose entries have arrived after the end of the game, once for each.
    pub fn take_newly_holding(&self) -> Vec<Seat> {
        std::mem::take(&mut self.lobby.roster().newly_holding)
    }

    /// Why the seats would be forgotten in a restart, once for each failure.
    pub fn take_failure(&self) -> Option<crate::formats::FileError> {
        self.lobby.roster().failure.take()
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}
