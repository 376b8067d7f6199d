//! Phones at the table: a small server that shows each seat its own page, and takes its taps
//! through the same door as the window.

mod addresses;
mod connection;
mod imperium;
mod inscription;
mod page;
mod phone;
mod roster;
mod rules;
mod screen;
mod server;
mod taps;
#[cfg(any(test, feature = "bench"))]
pub mod test_phone;
#[cfg(test)]
mod tests;
mod upload;
mod wire;

pub use addresses::{Address, addresses};
pub use inscription::photo_name;

use crate::journal::Seat;
use crate::offers::{Arrival, Attendance, Objection, Offered, Offers, Order, Presence};
use crate::session::album::{Album, Wanted};
use crate::session::odds_worker::OddsWorker;
use crate::session::{Shared, Wake};
use crate::store::phone_keys::{PhoneKeys, PhoneKeysFile};
use page::{Page, Prints};
use roster::Roster;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::collections::BTreeMap;
use std::net::{SocketAddr, TcpListener};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;
use tokio::sync::{oneshot, watch};

/// How long a host that stops waits for its phones to hear of it.
const FAREWELL: std::time::Duration = std::time::Duration::from_millis(250);

/// A game that phones can join.
pub trait Hosted: Offered<Setup: Send, Fact: Send, Command: Send> + Send {
    /// Which tab or dialog a phone has open. It is no part of the game.
    type Look: Clone + Default + Send + Serialize + DeserializeOwned;
    /// A tap that only the game as it then stands can turn into an order.
    type Tap: Serialize + DeserializeOwned;

    fn page(
        offers: Offers<Self>,
        seat: Seat,
        look: &mut Self::Look,
        prints: &mut Prints,
        odds: &mut OddsWorker,
    ) -> Page;

    /// `None` if it only changes the look.
    fn read(
        offers: Offers<Self>,
        tap: Self::Tap,
        arrival: &Arrival,
        look: &mut Self::Look,
        album: &Album,
    ) -> Result<Option<Order<Self>>, Objection>;

    /// What a photo is for that a page's button has asked for, unless it is too late for that.
    fn wanted(_offers: Offers<Self>, _album: &Album, _shot: &str) -> Option<Wanted> {
        None
    }

    /// Closes what an order that went through was sent from.
    fn after_order(look: &mut Self::Look);

    /// Whether the Speaker has turned the rules off on this phone.
    fn is_overriding(_look: &Self::Look) -> bool {
        false
    }
}

#[derive(Clone, Copy)]
pub struct Limits {
    pub message_bytes: usize,
    pub messages_a_second: f32,
    /// How many messages may come at once, as they do after a phone has been out of reach.
    pub burst: f32,
    pub phones: usize,
    /// Connections that are not a phone's live one: those that fetch the page.
    pub requests: usize,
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
            requests: 64,
            photo_megabytes: 4,
            photo_megapixels: 16,
            photos_a_minute: 12,
        }
    }
}

/// The photos under the traced sheets in play, by the name that pages know them by.
pub type Photos = BTreeMap<String, PathBuf>;

/// What the server shares with the window, whichever game is played.
struct Lobby {
    key: String,
    bound: SocketAddr,
    limits: Limits,
    photos: Photos,
    album: Album,
    roster: Mutex<Roster>,
    /// Tells every phone to look at the game again.
    changed: watch::Sender<()>,
    /// The host is about to stop.
    closing: AtomicBool,
    /// Tells the window.
    wake: Wake,
}

impl Lobby {
    /// Never held while the game is being locked.
    fn roster(&self) -> MutexGuard<'_, Roster> {
        self.roster.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn announce(&self) {
        self.changed.send_replace(());
        (self.wake)();
    }
}

/// The server. Dropping it closes every socket; the game must not be locked then.
pub struct Host {
    lobby: Arc<Lobby>,
    /// The address that phones are sent to.
    address: SocketAddr,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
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
    pub fn start<R: Hosted>(
        game: Shared<R>,
        listener: TcpListener,
        hosting: Hosting,
    ) -> std::io::Result<Host> {
        let Hosting { mut keys, file, photos, album, limits, wake } = hosting;
        let bound = listener.local_addr()?;
        let reachable = bound
            .ip()
            .is_unspecified()
            .then(|| addresses().first().map(|address| address.ip))
            .flatten();
        let address = SocketAddr::new(reachable.unwrap_or(bound.ip()), bound.port());
        // A browser keeps a phone's token for one address alone, so at another no phone has one.
        if keys.address.replace(address).is_some_and(|before| before != address && before != bound)
        {
            keys.tokens.clear();
        }
        let lobby = Arc::new(Lobby {
            key: keys.key.clone(),
            bound,
            limits,
            photos,
            album,
            roster: Mutex::new(Roster::new(keys, file)),
            changed: watch::Sender::new(()),
            closing: AtomicBool::new(false),
            wake,
        });
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        listener.set_nonblocking(true)?;
        let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
        let changed = lobby.changed.clone();
        let redraw: Wake = Arc::new(move || changed.send_replace(()));
        lobby.album.serve(redraw.clone());
        game.lock().on_change(redraw);

        let ((stop, stopped), shared) = (oneshot::channel(), lobby.clone());
        let thread = std::thread::Builder::new().name("phones".into()).spawn(move || {
            runtime.spawn(server::serve(listener, shared.clone(), game));
            runtime.block_on(async {
                let _ = stopped.await;
                shared.closing.store(true, Ordering::Relaxed);
                shared.changed.send_replace(());
                // Each phone is told, and then stops listening.
                let _ = tokio::time::timeout(FAREWELL, shared.changed.closed()).await;
            });
        })?;
        Ok(Host { lobby, address, running: Some((stop, thread)) })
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
        self.lobby.roster().release(seat);
        self.lobby.announce();
    }

    /// The seats whose own phone is away, and that another asks for.
    pub fn asked_for(&self) -> Vec<Seat> {
        self.lobby.roster().asked_for()
    }

    /// Gives a seat to the phone that asks for it, or turns that phone down.
    pub fn answer(&self, seat: Seat, grant: bool) {
        self.lobby.roster().answer(seat, grant);
        self.lobby.announce();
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
