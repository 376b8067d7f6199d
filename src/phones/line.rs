//! One phone's line to the host, over plain HTTP requests. The phone posts its messages, and always
//! keeps one more request waiting, which the host answers when it has something to say. Each
//! request is numbered. If one goes missing the line ends, and the phone opens another.

use super::{Limits, Server};
use crate::screens::Screens;
use crate::screens::viewer::Viewer;
use crate::session::Shared;
use crate::text::t;
use axum::http::StatusCode;
use std::collections::HashMap;
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, sleep, sleep_until};

/// A waiting request is answered after this long at the latest, so the phone knows that the host is there.
const LONGEST_WAIT: Duration = Duration::from_secs(4);
/// A phone that makes no request for this long has gone to sleep.
const SILENCE: Duration = Duration::from_secs(12);
/// The other tabs are sent once the page has stayed as it is for this long.
const QUIET: Duration = Duration::from_millis(150);
/// How soon to look again at odds that were nearly done.
const ODDS_PAUSE: Duration = Duration::from_millis(3);

/// An HTTP status, and words for the player.
pub(super) type Refused = (StatusCode, String);

/// What a request does on its line.
#[derive(Clone, Copy)]
pub(super) enum Direction {
    Send,
    Wait,
}

/// The open lines, by the names that their phones gave them.
pub(super) struct Lines<G: Screens> {
    server: Arc<Server>,
    game: Shared<G>,
    open: Mutex<HashMap<String, Arc<Line<G>>>>,
}

pub(super) struct Line<G: Screens> {
    /// It is `None` once the line has ended.
    viewer: Mutex<Option<Viewer<G>>>,
    traffic: Mutex<Traffic>,
    /// Wakes the waiting request, with a reply or only to look at the page again.
    wake: mpsc::UnboundedSender<Option<String>>,
    outbox: tokio::sync::Mutex<Outbox>,
}

struct Traffic {
    /// The number that the next request in each direction must have.
    next: [u32; 2],
    last_request: Instant,
    /// How many more messages the phone may send at once, and when that was counted.
    allowance: f32,
    counted: Instant,
}

struct Outbox {
    woken: mpsc::UnboundedReceiver<Option<String>>,
    game_changed: watch::Receiver<()>,
    replies: Vec<String>,
    is_page_stale: bool,
    /// When the other tabs are to be sent, if they may have changed.
    tabs_due: Option<Instant>,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn ended() -> Refused {
    (StatusCode::GONE, String::new())
}

impl<G: Screens> Lines<G> {
    pub fn new(server: Arc<Server>, game: Shared<G>) -> Arc<Self> {
        Arc::new(Lines { server, game, open: Mutex::default() })
    }

    /// The line of a request with that number. The first request opens it.
    fn line(
        self: &Arc<Self>,
        name: &str,
        direction: Direction,
        number: u32,
    ) -> Result<Arc<Line<G>>, Refused> {
        let known = locked(&self.open).get(name).cloned();
        let line = match known {
            Some(line) => line,
            None if number == 0 => self.open(name)?,
            None => return Err(ended()),
        };
        let mut traffic = locked(&line.traffic);
        let is_in_turn = traffic.next[direction as usize] == number;
        traffic.next[direction as usize] = number.wrapping_add(1);
        traffic.last_request = Instant::now();
        drop(traffic);
        if !is_in_turn {
            self.end(name);
            return Err(ended());
        }
        Ok(line)
    }

    fn open(self: &Arc<Self>, name: &str) -> Result<Arc<Line<G>>, Refused> {
        if locked(&self.open).len() >= self.server.limits.phones {
            return Err((StatusCode::SERVICE_UNAVAILABLE, t!("phone-full")));
        }
        let (wake, woken) = mpsc::unbounded_channel();
        let replies = wake.clone();
        // A reply that comes after the line has ended has nobody to reach.
        let replies = Arc::new(move |reply| drop(replies.send(Some(reply))));
        let now = Instant::now();
        let traffic = Traffic {
            next: [0; 2],
            last_request: now,
            allowance: self.server.limits.burst,
            counted: now,
        };
        let outbox = Outbox {
            woken,
            game_changed: self.server.changed.subscribe(),
            replies: Vec::new(),
            is_page_stale: false,
            tabs_due: None,
        };
        let viewer = Viewer::new(self.server.lobby.clone(), self.game.clone(), replies);
        let line = Arc::new(Line {
            viewer: Mutex::new(Some(viewer)),
            traffic: traffic.into(),
            wake,
            outbox: outbox.into(),
        });
        locked(&self.open).insert(name.to_owned(), line.clone());
        tokio::spawn(self.clone().end_when_silent(name.to_owned()));
        Ok(line)
    }

    async fn end_when_silent(self: Arc<Self>, name: String) {
        let last_request = || Some(locked(&locked(&self.open).get(&name)?.traffic).last_request);
        while let Some(heard) = last_request().filter(|heard| heard.elapsed() < SILENCE) {
            sleep_until(heard + SILENCE).await;
        }
        self.end(&name);
    }

    pub fn end(&self, name: &str) {
        let Some(line) = locked(&self.open).remove(name) else { return };
        locked(&line.viewer).take();
        let _ = line.wake.send(None);
    }

    /// Takes a phone's messages, one to a line of text. One that is refused ends the line.
    pub fn send(self: &Arc<Self>, name: &str, number: u32, messages: &[u8]) -> Result<(), Refused> {
        let line = self.line(name, Direction::Send, number)?;
        let heard = line.hear(messages, self.server.limits);
        let _ = line.wake.send(None);
        heard.inspect_err(|_| self.end(name))
    }

    /// Waits for something to tell a phone, and returns that as messages, one to a line of text.
    pub async fn wait(self: &Arc<Self>, name: &str, number: u32) -> Result<String, Refused> {
        let line = self.line(name, Direction::Wait, number)?;
        let (mut outbox, deadline) = (line.outbox.lock().await, Instant::now() + LONGEST_WAIT);
        loop {
            if self.server.closing.load(Ordering::Relaxed) {
                let farewell = locked(&line.viewer).as_ref().map(Viewer::farewell);
                self.end(name);
                return farewell.ok_or_else(ended);
            }
            let messages = outbox.take(locked(&line.viewer).as_mut().ok_or_else(ended)?);
            if !messages.is_empty() || Instant::now() >= deadline {
                return Ok(messages.join("\n"));
            }
            outbox.next_event(deadline).await;
        }
    }
}

impl<G: Screens> Line<G> {
    fn hear(&self, messages: &[u8], limits: Limits) -> Result<(), Refused> {
        let mut viewer = locked(&self.viewer);
        let viewer = viewer.as_mut().ok_or_else(ended)?;
        for message in serde_json::Deserializer::from_slice(messages).into_iter() {
            let message = message.map_err(|_| unreadable(limits))?;
            // The page sends its taps again, in order, on its next line.
            if !locked(&self.traffic).allows_one_more(limits) {
                return Err((StatusCode::TOO_MANY_REQUESTS, t!("phone-too-fast")));
            }
            viewer.hear(message).map_err(|why| (StatusCode::BAD_REQUEST, why))?;
        }
        Ok(())
    }
}

pub(super) fn unreadable(limits: Limits) -> Refused {
    (StatusCode::BAD_REQUEST, t!("phone-unreadable", bytes = limits.message_bytes))
}

impl Traffic {
    fn allows_one_more(&mut self, limits: Limits) -> bool {
        let earned = self.counted.elapsed().as_secs_f32() * limits.messages_a_second;
        self.allowance = (self.allowance + earned).min(limits.burst) - 1.0;
        self.counted = Instant::now();
        self.allowance >= 0.0
    }
}

impl Outbox {
    fn note(&mut self, reply: Option<String>) {
        match reply {
            Some(reply) => self.replies.push(reply),
            None => self.is_page_stale = true,
        }
    }

    /// What there is to send now. A tap's answer never comes before the page that shows its effect.
    fn take<G: Screens>(&mut self, viewer: &mut Viewer<G>) -> Vec<String> {
        while let Ok(reply) = self.woken.try_recv() {
            self.note(reply);
        }
        let mut messages = Vec::new();
        if self.is_page_stale || self.game_changed.has_changed().unwrap_or(false) {
            self.game_changed.mark_unchanged();
            let page = viewer.redraw();
            self.is_page_stale = page.is_none();
            let Some(page) = page else { return Vec::new() };
            messages = page;
            self.tabs_due = Some(Instant::now() + QUIET);
        } else if self.tabs_due.take_if(|due| *due <= Instant::now()).is_some() {
            messages = viewer.other_tabs();
        }
        messages.append(&mut self.replies);
        messages
    }

    async fn next_event(&mut self, deadline: Instant) {
        tokio::select! {
            Some(reply) = self.woken.recv() => self.note(reply),
            _ = self.game_changed.changed() => self.is_page_stale = true,
            () = sleep(ODDS_PAUSE), if self.is_page_stale => {}
            () = sleep_until(self.tabs_due.map_or(deadline, |due| due.min(deadline))) => {}
        }
    }
}
