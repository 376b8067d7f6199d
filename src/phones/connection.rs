//! One phone's socket. Each has its own task, so one that stalls delays no other.

use super::{Limits, Server};
use crate::screens::Screens;
use crate::screens::viewer::{self, Viewer};
use crate::session::Shared;
use crate::text::{Language, t};
use axum::extract::ws::{Message, WebSocket};
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;
use tokio::sync::{OwnedSemaphorePermit, mpsc};
use tokio::time::{Instant, sleep_until, timeout};

/// The page pings every 4 seconds, so a phone that is silent for this long has gone to sleep.
const SILENCE: Duration = Duration::from_secs(12);

/// Changes that come faster than this share one page.
const PAGE_PAUSE: Duration = Duration::from_millis(3);

/// Without a `place` the table has all the phones that it takes.
pub(super) async fn attend<R: Screens>(
    mut socket: WebSocket,
    place: Option<OwnedSemaphorePermit>,
    server: Arc<Server>,
    game: Shared<R>,
) {
    let farewell = match place {
        Some(_) => converse(&mut socket, server, game).await,
        None => {
            Language::default().speak();
            Some(t!("phone-full"))
        }
    };
    if let Some(why) = farewell {
        send(&mut socket, viewer::refusal::<R>(why)).await;
        // Closing with unread messages would reset the connection, and the reason could be lost.
        let _ = timeout(Duration::from_secs(1), async {
            let _ = socket.send(Message::Close(None)).await;
            while let Some(Ok(_)) = socket.recv().await {}
        })
        .await;
    }
}

/// Returns why the host ends the connection, if it does.
async fn converse<R: Screens>(
    socket: &mut WebSocket,
    server: Arc<Server>,
    game: Shared<R>,
) -> Option<String> {
    let (replies, mut inbox) = mpsc::unbounded_channel();
    let mut changed = server.changed.subscribe();
    // The inbox lives as long as the phone, and a later reply has nobody to reach.
    let replies = Arc::new(move |reply| drop(replies.send(reply)));
    let mut phone = Viewer::new(server.lobby.clone(), game, replies);
    let mut allowance = Allowance { messages: server.limits.burst, counted: Instant::now() };
    let (mut heard, mut drawn, mut stale) = (Instant::now(), Instant::now() - PAGE_PAUSE, false);
    loop {
        if server.closing.load(Ordering::Relaxed) {
            send(socket, phone.farewell()).await;
            return None;
        }
        let outgoing = tokio::select! {
            biased;
            () = sleep_until(drawn + PAGE_PAUSE), if stale => {
                changed.mark_unchanged();
                let messages = phone.redraw();
                (drawn, stale) = (Instant::now(), messages.is_none());
                messages.unwrap_or_default()
            }
            Some(reply) = inbox.recv() => vec![reply],
            _ = changed.changed(), if !stale => {
                stale = true;
                Vec::new()
            }
            message = socket.recv() => {
                heard = Instant::now();
                match hear(&mut phone, message?, &mut allowance, server.limits) {
                    Ok(redraw) => stale |= redraw,
                    Err(why) => return why,
                }
                Vec::new()
            }
            () = sleep_until(heard + SILENCE) => return None,
        };
        for message in outgoing {
            send(socket, message).await?;
        }
    }
}

/// How many more messages a phone may send at once, and when that was counted.
struct Allowance {
    messages: f32,
    counted: Instant,
}

impl Allowance {
    /// Returns whether there was room for one more.
    fn take(&mut self, limits: Limits) -> bool {
        let earned = self.counted.elapsed().as_secs_f32() * limits.messages_a_second;
        self.messages = (self.messages + earned).min(limits.burst) - 1.0;
        self.counted = Instant::now();
        self.messages >= 0.0
    }
}

/// Returns whether the page may have changed. An error ends the connection, perhaps with words.
fn hear<R: Screens>(
    phone: &mut Viewer<R>,
    message: Result<Message, axum::Error>,
    allowance: &mut Allowance,
    limits: Limits,
) -> Result<bool, Option<String>> {
    phone.language.speak();
    let unreadable = || Some(t!("phone-unreadable", bytes = limits.message_bytes));
    let message = match message {
        Ok(Message::Text(text)) => Some(serde_json::from_str(&text).map_err(|_| unreadable())?),
        Ok(Message::Ping(_) | Message::Pong(_)) => None,
        Ok(Message::Close(_)) => return Err(None),
        Ok(Message::Binary(_)) | Err(_) => return Err(unreadable()),
    };
    if !allowance.take(limits) {
        // The page sends its taps again, in order, when it reconnects.
        return Err(Some(t!("phone-too-fast")));
    }
    message.map_or(Ok(false), |message| phone.hear(message).map_err(Some))
}

async fn send(socket: &mut WebSocket, message: String) -> Option<()> {
    timeout(SILENCE, socket.send(Message::text(message))).await.ok()?.ok()
}
