//! One phone's connection. Each has its own task, so one that stalls delays no other.

use super::page::{self, Button, Does, Node, Picture, Prints, Shape, Style};
use super::rules::{self, Objection};
use super::wire::{AnyTap, Fields, FromPhone, PageWords, Stamp, ToPhone};
use super::{Hosted, Lobby, Presence, Tapped};
use crate::journal::{Actor, Seat, TapId};
use crate::session::{Intent, Shared};
use crate::store::phone_keys::PhoneKeys;
use crate::text::topics::Topic;
use crate::text::{Language, t};
use axum::extract::ws::{Message, WebSocket};
use serde_json::Value;
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::{OwnedSemaphorePermit, mpsc};
use tokio::time::{Instant, sleep_until, timeout};

/// The page pings every 4 seconds, so a phone that is silent for this long has gone to sleep.
const SILENCE: Duration = Duration::from_secs(12);
/// Changes that come faster than this share one page.
const PAGE_PAUSE: Duration = Duration::from_millis(12);

struct Phone<R: Hosted> {
    lobby: Arc<Lobby>,
    game: Shared<R>,
    /// From its hello on.
    token: Option<String>,
    language: Language,
    look: R::Look,
    /// Where the rules are open.
    reading: Option<Topic>,
    prints: Prints,
    /// The page that it shows.
    shown: String,
    /// How many more messages it may send at once, and when that was.
    allowance: (f32, Instant),
    replies: mpsc::UnboundedSender<ToPhone>,
}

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
        send(&mut socket, encode(&ToPhone::refused(None, why))).await;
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
    let mut phone = Phone {
        prints: Prints::new(lobby.photos.clone()),
        allowance: (lobby.limits.burst, Instant::now()),
        lobby,
        game,
        token: None,
        language: Language::default(),
        look: R::Look::default(),
        reading: None,
        shown: String::new(),
        replies,
    };
    let (mut heard, mut drawn, mut stale) = (Instant::now(), Instant::now() - PAGE_PAUSE, false);
    loop {
        let outgoing = tokio::select! {
            biased;
            () = sleep_until(drawn + PAGE_PAUSE), if stale => {
                changed.mark_unchanged();
                let messages = phone.redraw();
                (drawn, stale) = (Instant::now(), false);
                messages
            }
            Some(reply) = inbox.recv() => vec![encode(&reply)],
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

fn encode(message: &ToPhone) -> String {
    serde_json::to_string(message).unwrap_or_default()
}

async fn send(socket: &mut WebSocket, message: String) -> Option<()> {
    timeout(SILENCE, socket.send(Message::text(message))).await.ok()?.ok()
}

impl<R: Hosted> Phone<R> {
    fn seat(&self) -> Option<Seat> {
        let seat = self.lobby.roster().seat_of(self.token.as_deref()?);
        seat.filter(|seat| seat.index() < self.game.lock().journal().state().seat_labels().len())
    }

    fn is_speaker(&self) -> bool {
        self.seat().is_some_and(|seat| seat == self.game.lock().journal().state().speaker())
    }

    fn reply(&self, message: ToPhone) {
        // The receiver lives as long as this phone.
        let _ = self.replies.send(message);
    }

    fn is_too_fast(&mut self) -> bool {
        let (limits, (left, then), now) = (self.lobby.limits, self.allowance, Instant::now());
        self.allowance = (
            (left + (now - then).as_secs_f32() * limits.messages_a_second).min(limits.burst) - 1.0,
            now,
        );
        self.allowance.0 < 0.0
    }

    /// Returns whether the page may have changed. An error ends the connection, perhaps with words.
    fn hear(&mut self, message: Result<Message, axum::Error>) -> Result<bool, Option<String>> {
        self.language.speak();
        let unreadable = || Some(t!("phone-unreadable", bytes = self.lobby.limits.message_bytes));
        let message = match message {
            Ok(Message::Text(text)) => Some(serde_json::from_str(&text).map_err(|_| unreadable())?),
            Ok(Message::Ping(_) | Message::Pong(_)) => None,
            Ok(Message::Close(_)) => return Err(None),
            Ok(Message::Binary(_)) | Err(_) => return Err(unreadable()),
        };
        if self.is_too_fast() {
            // The page sends its taps again, in order, when it reconnects.
            return Err(Some(t!("phone-too-fast")));
        }
        match (message, self.token.clone()) {
            (None, _) => return Ok(false),
            (Some(FromPhone::Hello { token, look, languages }), None)
                if PhoneKeys::is_secret(&token) =>
            {
                self.language = Language::preferred(languages);
                self.lobby.roster().arrive(&token);
                (self.token, self.look) =
                    (Some(token), serde_json::from_value(look).unwrap_or_default());
                self.lobby.announce();
            }
            (Some(FromPhone::Hello { .. }), _) | (_, None) => {
                return Err(Some(t!("phone-no-hello")));
            }
            (Some(FromPhone::Ping), _) => {
                self.reply(ToPhone::Pong);
                return Ok(false);
            }
            (Some(FromPhone::Speak { language }), _) => {
                self.language = Language::preferred([language]);
                self.prints = Prints::new(self.lobby.photos.clone());
            }
            (Some(FromPhone::Read { topic }), _) => self.reading = topic,
            (Some(FromPhone::Look { look }), _) => {
                self.look = serde_json::from_value(look).unwrap_or_default()
            }
            (Some(FromPhone::Sit { seat }), Some(token)) => {
                let exists = seat.index() < self.game.lock().journal().state().seat_labels().len();
                let mut roster = self.lobby.roster();
                if !(exists && (roster.sit(&token, seat) || roster.ask(&token, seat))) {
                    self.reply(ToPhone::refused(None, t!("phone-seat-taken")));
                }
                drop(roster);
                self.look = R::Look::default();
                self.lobby.announce();
            }
            (Some(FromPhone::Grant { seat, grant }), _) => {
                if self.is_speaker() {
                    self.lobby.roster().answer(seat, grant);
                    self.lobby.announce();
                }
            }
            (Some(FromPhone::Tap { id, stamp, tap, fields }), _) => {
                self.answer(id, stamp, tap, fields)
            }
        }
        Ok(true)
    }

    fn answer(&mut self, id: TapId, stamp: Stamp, tap: Value, fields: Fields) {
        let Some(seat) =
            self.seat().filter(|&seat| seat == stamp.seat && stamp.table == self.lobby.key)
        else {
            return self.reply(ToPhone::refused(Some(id), t!("phone-other-seat")));
        };
        if let Some(why) = self.lobby.roster().refusal_of(seat, id) {
            return self.reply(ToPhone::refused(Some(id), why));
        }
        match self.carry_out(id, stamp, tap, fields) {
            Ok(()) => {
                let replies = self.replies.clone();
                self.game.lock().when_saved(move || drop(replies.send(ToPhone::Saved { id })));
            }
            Err(why) => {
                self.lobby.roster().note_refusal(seat, id, why.clone());
                self.reply(ToPhone::refused(Some(id), why));
            }
        }
        (self.lobby.wake)();
    }

    fn carry_out(
        &mut self,
        id: TapId,
        stamp: Stamp,
        tap: Value,
        fields: Fields,
    ) -> Result<(), Objection> {
        let seat = stamp.seat;
        let mut session = self.game.lock();
        if session.journal().has_tap(id) {
            return Ok(());
        }
        let (game, own) = (session.journal().state(), Actor::Seat(seat));
        let (by, intent) = match serde_json::from_value(tap).map_err(|_| t!("phone-unknown-tap"))? {
            AnyTap::Undo | AnyTap::Redo if stamp.step != game.step() => {
                return Err(t!("phone-late").into());
            }
            AnyTap::Undo => (own, Intent::Undo),
            AnyTap::Redo => (own, Intent::Redo),
            AnyTap::Game(tap) => {
                let commands =
                    game.read(Tapped { seat, step: stamp.step, tap, fields }, &mut self.look)?;
                let by = commands.first().map_or(own, |(by, _)| *by);
                (by, Intent::Commands(commands.into_iter().map(|(_, command)| command).collect()))
            }
        };
        let done = session.act(by, intent, Some(id));
        done.map_err(|refusal| session.journal().state().explain(seat, &refusal))
    }

    /// The messages that bring the phone's page up to date.
    fn redraw(&mut self) -> Vec<String> {
        if self.token.is_none() {
            return Vec::new();
        }
        self.language.speak();
        let (root, stamp) = match self.seat() {
            None => (self.seat_picker(), None),
            Some(seat) => {
                let session = self.game.lock();
                let stamp = Stamp {
                    table: self.lobby.key.clone(),
                    seat,
                    step: session.journal().state().step(),
                };
                (R::page(session.journal(), seat, &mut self.look, &mut self.prints), Some(stamp))
            }
        };
        let root = root.with_notices(self.seat_requests());
        let root = match self.reading {
            Some(topic) => root.under(rules::dialog(topic)),
            None => root,
        };
        let look = serde_json::to_value(&self.look).unwrap_or_default();
        let page =
            encode(&ToPhone::Page { root: root.into(), look, stamp, words: PageWords::new() });
        let mut messages: Vec<String> =
            self.prints.unsent.drain(..).map(|print| encode(&print)).collect();
        if page != self.shown {
            self.shown.clone_from(&page);
            messages.push(page);
        }
        messages
    }

    /// For the Speaker: the seats that another phone asks for.
    fn seat_requests(&self) -> Vec<Node> {
        let asked = self.lobby.roster().asked_for();
        if asked.is_empty() || !self.is_speaker() {
            return Vec::new();
        }
        let seat_labels = self.game.lock().journal().state().seat_labels();
        let request = |seat: Seat| {
            let (name, _) = seat_labels.get(seat.index())?;
            let answers = [
                Button::new(t!("phones-deny"), Does::Grant(seat, false)),
                Button::new(t!("phones-grant"), Does::Grant(seat, true)).primary(),
            ];
            let asking = page::text(t!("phones-asked", name = name.as_str()), Style::Strong);
            Some(page::group(Shape::Notice, [asking, page::group(Shape::Even, answers)]))
        };
        asked.into_iter().filter_map(request).take(1).collect()
    }

    fn seat_picker(&self) -> Node {
        let seat_labels = self.game.lock().journal().state().seat_labels();
        let roster = self.lobby.roster();
        let seats = Seat::all(seat_labels.len()).zip(seat_labels).map(|(seat, (name, colour))| {
            let button = Button::new(name, Does::Sit(seat)).picture(Picture::badge(seat, colour));
            let button = match roster.presence(seat) {
                Presence::NoPhone => button,
                Presence::Here => button.unless(Some(t!("phone-seat-taken"))),
                Presence::Away if roster.asker(seat) == self.token.as_deref() => {
                    button.detail(t!("phone-seat-asked")).selected(true)
                }
                Presence::Away => button.detail(t!("phone-seat-ask")),
            };
            button.into()
        });
        let heading = [
            page::text(t!("phone-pick-seat"), Style::Title),
            page::text(t!("phone-pick-help"), Style::Small),
        ];
        page::group(
            Shape::Page,
            [page::group(Shape::Main, heading.into_iter().chain(seats).chain([page::languages()]))],
        )
    }
}

impl<R: Hosted> Drop for Phone<R> {
    fn drop(&mut self) {
        if let Some(token) = &self.token {
            self.lobby.roster().leave(token);
            self.lobby.announce();
        }
    }
}
