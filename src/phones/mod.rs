//! Phones at the table: a small server that shows each seat its own page, and takes its taps
//! through the same door as the window.

mod addresses;
mod imperium;
mod inscription;
mod page;
mod phone;
mod roster;
mod rules;
mod server;
#[cfg(any(test, feature = "bench"))]
pub mod test_phone;
#[cfg(test)]
mod tests;
mod wire;

pub use addresses::{Address, addresses};
pub use inscription::photo_name;
pub use roster::Presence;

use crate::journal::{Actor, Journal, Rules, Seat};
use crate::session::Shared;
use crate::store::phone_keys::{PhoneKeys, PhoneKeysFile};
use crate::store::saver::Wake;
use page::{Node, Prints};
use roster::Roster;
use rules::Objection;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::collections::BTreeMap;
use std::net::{SocketAddr, TcpListener};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;
use tokio::sync::{oneshot, watch};
use wire::Fields;

/// A game that phones can join.
pub trait Hosted: Rules<Setup: Send, Fact: Send> + Send + 'static {
    /// Which tab or dialog a phone has open. It is no part of the game.
    type Look: Clone + Default + Send + Serialize + DeserializeOwned;
    /// What a phone may ask for. It has no way to name another seat.
    type Tap: Send + Serialize + DeserializeOwned;

    /// Each seat's name and colour.
    fn seat_labels(&self) -> Vec<(String, u8)>;
    fn speaker(&self) -> Seat;
    /// Differs from one step of the game to the next, so that a late tap is known as such.
    fn step(&self) -> u32;
    fn page(
        journal: &Journal<Self>,
        seat: Seat,
        look: &mut Self::Look,
        prints: &mut Prints,
    ) -> Node;
    /// The commands that a tap stands for, or what speaks against it.
    fn read(
        &self,
        tapped: Tapped<Self::Tap>,
        look: &mut Self::Look,
    ) -> Result<Vec<(Actor, Self::Command)>, Objection>;
    fn explain(&self, seat: Seat, refusal: &Self::Refusal) -> Objection;
}

pub struct Tapped<T> {
    seat: Seat,
    /// The step that the phone showed.
    step: u32,
    tap: T,
    fields: Fields,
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
}

impl Default for Limits {
    fn default() -> Self {
        Limits {
            message_bytes: 4096,
            messages_a_second: 30.0,
            burst: 200.0,
            phones: 24,
            requests: 64,
        }
    }
}

/// The photos of the sheets in play, by the name that pages know them by.
pub type Photos = BTreeMap<String, PathBuf>;

/// What the server shares with the window, whichever game is played.
struct Lobby {
    key: String,
    bound: SocketAddr,
    limits: Limits,
    photos: Photos,
    roster: Mutex<Roster>,
    /// Tells every phone to look at the game again.
    changed: watch::Sender<()>,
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
    pub limits: Limits,
    pub wake: Wake,
}

impl Host {
    pub fn start<R: Hosted>(
        game: Shared<R>,
        listener: TcpListener,
        hosting: Hosting,
    ) -> std::io::Result<Host> {
        let Hosting { mut keys, file, photos, limits, wake } = hosting;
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
            roster: Mutex::new(Roster::new(keys, file)),
            changed: watch::Sender::new(()),
            wake,
        });
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        listener.set_nonblocking(true)?;
        let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
        let changed = lobby.changed.clone();
        game.lock().on_change(Arc::new(move || changed.send_replace(())));

        let ((stop, stopped), shared) = (oneshot::channel(), lobby.clone());
        let thread = std::thread::Builder::new().name("phones".into()).spawn(move || {
            runtime.spawn(server::serve(listener, shared, game));
            let _ = runtime.block_on(stopped);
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
    pub fn take_failure(&self) -> Option<crate::store::FileError> {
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
