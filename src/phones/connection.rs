//! One phone's socket. Each has its own task, so one that stalls delays no other.

use super::phone::Phone;
use super::wire::ToPhone;
use super::{Hosted, Lobby};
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
pub(super) async fn attend<R: Hosted>(
    mut socket: WebSocket,
    place: Option<OwnedSemaphorePermit>,
    lobby: Arc<Lobby>,
    game: Shared<R>,
) {
    let farewell = match place {
        Some(_) => converse(&mut socket, lobby, game).await,
        None => {
            Language::default().speak();
            Some(t!("phone-full"))
        }
    };
    if let Some(why) = farewell {
        send(&mut socket, ToPhone::refused(None, why).encoded()).await;
        // Closing with unread messages would reset the connection, and the reason could be lost.
        let _ = timeout(Duration::from_secs(1), async {
            let _ = socket.send(Message::Close(None)).await;
            while let Some(Ok(_)) = socket.recv().await {}
        })
        .await;
    }
}

/// Returns why the host ends the connection, if it does.
async fn converse<R: Hosted>(
    socket: &mut WebSocket,
    lobby: Arc<Lobby>,
    game: Shared<R>,
) -> Option<String> {
    let ((replies, mut inbox), mut changed) =
        (mpsc::unbounded_channel(), lobby.changed.subscribe());
    let mut phone = Phone::new(lobby.clone(), game, replies);
    let (mut heard, mut drawn, mut stale) = (Instant::now(), Instant::now() - PAGE_PAUSE, false);
    loop {
        if lobby.closing.load(Ordering::Relaxed) {
            phone.language.speak();
            send(socket, ToPhone::Closed { why: t!("phone-closed") }.encoded()).await;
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
            Some(reply) = inbox.recv() => vec![reply.encoded()],
            _ = changed.changed(), if !stale => {
                stale = true;
                Vec::new()
            }
            message = socket.recv() => {
                heard = Instant::now();
                match phone.hear(message?) {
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

async fn send(socket: &mut WebSocket, message: String) -> Option<()> {
    timeout(SILENCE, socket.send(Message::text(message))).await.ok()?.ok()
}
