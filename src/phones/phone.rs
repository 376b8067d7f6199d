//! What the host keeps of one phone, and what it makes of that phone's messages.

use super::page::Prints;
use super::rules::Reading;
use super::wire::{FromPhone, ToPhone};
use super::{Hosted, Lobby};
use crate::journal::{Journal, Seat};
use crate::offers::{Attendance, Offers, Order};
use crate::session::Shared;
use crate::session::odds_worker::OddsWorker;
use crate::store::phone_keys::PhoneKeys;
use crate::text::{Language, t};
use axum::extract::ws::Message;
use std::sync::Arc;
use tokio::sync::mpsc;
use tokio::time::Instant;

pub(super) struct Phone<R: Hosted> {
    pub lobby: Arc<Lobby>,
    pub game: Shared<R>,
    /// From its hello on.
    pub token: Option<String>,
    pub language: Language,
    pub look: R::Look,
    /// Where the rules are open.
    pub reading: Option<Reading>,
    /// An order whose losses are on screen, and the step that it is for.
    pub confirming: Option<(Order<R>, u32)>,
    pub prints: Prints,
    pub odds: OddsWorker,
    /// The page that it shows.
    pub shown: String,
    pub replies: mpsc::UnboundedSender<ToPhone>,
    /// How many more messages it may send at once, and when that was.
    allowance: (f32, Instant),
}

impl<R: Hosted> Phone<R> {
    pub fn new(
        lobby: Arc<Lobby>,
        game: Shared<R>,
        replies: mpsc::UnboundedSender<ToPhone>,
    ) -> Self {
        let changed = lobby.changed.clone();
        let services = game.lock().services().clone();
        Phone {
            odds: OddsWorker::new(services, Arc::new(move || changed.send_replace(()))),
            prints: Prints::new(&lobby),
            allowance: (lobby.limits.burst, Instant::now()),
            lobby,
            game,
            token: None,
            language: Language::default(),
            look: R::Look::default(),
            reading: None,
            confirming: None,
            shown: String::new(),
            replies,
        }
    }

    pub fn is_speaker(&self) -> bool {
        self.seat().is_some_and(|seat| seat == self.game.lock().journal().state().speaker())
    }

    /// This phone's offers, from the game and the attendance as they stand.
    pub fn offers<'a>(
        &self,
        journal: &'a Journal<R>,
        attendance: &'a Attendance,
        seat: Seat,
    ) -> Offers<'a, R> {
        Offers {
            overriding: R::is_overriding(&self.look),
            ..Offers::on_phone(journal, attendance, seat)
        }
    }

    pub fn seat(&self) -> Option<Seat> {
        let seat = self.lobby.roster().seat_of(self.token.as_deref()?);
        seat.filter(|seat| seat.index() < self.game.lock().journal().state().seat_labels().len())
    }

    pub fn reply(&self, message: ToPhone) {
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
    pub fn hear(&mut self, message: Result<Message, axum::Error>) -> Result<bool, Option<String>> {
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
                self.prints = Prints::new(&self.lobby);
            }
            (Some(FromPhone::Read { topic }), _) => {
                let question =
                    self.reading.take().map(|reading| reading.question).unwrap_or_default();
                self.reading = topic.map(|topic| Reading { topic, question, searching: false });
            }
            (Some(FromPhone::Search { question }), _) => {
                if let Some(reading) = &mut self.reading {
                    reading.search(&question);
                }
            }
            (Some(FromPhone::Look { look }), _) => {
                self.look = serde_json::from_value(look).unwrap_or_default();
                self.confirming = None;
            }
            (Some(FromPhone::Leave), _) => {
                if let Some(seat) = self.seat() {
                    self.lobby.roster().release(seat);
                    self.lobby.announce();
                }
            }
            (Some(FromPhone::Seen { number }), _) => {
                if let Some(seat) = self.seat() {
                    self.lobby.roster().seen.insert(seat, number);
                }
            }
            (Some(FromPhone::Typing { step }), _) => {
                if let Some(seat) = self.seat() {
                    self.lobby.roster().set_typing(seat, step);
                    self.lobby.announce();
                }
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
}

impl<R: Hosted> Drop for Phone<R> {
    fn drop(&mut self) {
        if let Some(token) = &self.token {
            self.lobby.roster().leave(token);
            self.lobby.announce();
        }
    }
}
