//! A connected phone: its seat, what it has on screen, and what the host makes of its messages. A
//! transport only carries those messages, as text.

mod lobby;
mod messages;
mod page;
mod roster;
mod rules;
mod taps;
#[cfg(test)]
mod tests;

pub use lobby::Lobby;
pub use messages::FromPhone;
#[cfg(test)]
pub use messages::SentPage;
pub use roster::{Roster, same_secret};

use super::tree::Workshop;
use super::{Attendance, Offers, Order, PhonePress, Screens};
use crate::formats::phone_keys::PhoneKeys;
use crate::journal::{Journal, Seat};
use crate::session::Shared;
use crate::session::odds_worker::OddsWorker;
use crate::text::{Language, t};
use messages::ToPhone;
use rules::OpenRules;
use std::sync::Arc;

/// Sends a message to the phone. It may be called on any thread.
pub type Replies = Arc<dyn Fn(String) + Send + Sync>;

/// One connected phone, from its first message until it hangs up.
pub struct Viewer<G: Screens> {
    lobby: Arc<Lobby>,
    game: Shared<G>,
    /// The phone's own secret, once it has said hello.
    token: Option<String>,
    pub language: Language,
    state: G::State,
    rules: Option<OpenRules>,
    /// An order whose losses are on screen, and the step that it is for.
    confirming: Option<(Order<G>, u32)>,
    workshop: Workshop,
    /// The last page that was sent.
    shown: String,
    replies: Replies,
}

/// The message that tells a phone why it is turned away.
pub fn refusal<G: Screens>(why: String) -> String {
    ToPhone::<G>::refused(None, why).encoded()
}

impl<G: Screens> Viewer<G> {
    pub fn new(lobby: Arc<Lobby>, game: Shared<G>, replies: Replies) -> Self {
        let odds = OddsWorker::new(game.lock().services().clone(), lobby.redraw.clone());
        Viewer {
            workshop: Workshop::new(lobby.album.clone(), odds, lobby.photos.clone()),
            lobby,
            game,
            token: None,
            language: Language::default(),
            state: G::State::default(),
            rules: None,
            confirming: None,
            shown: String::new(),
            replies,
        }
    }

    /// The message that says that the host is going.
    pub fn farewell(&self) -> String {
        self.language.speak();
        ToPhone::<G>::Closed { why: t!("phone-closed") }.encoded()
    }

    fn is_speaker(&self) -> bool {
        self.seat().is_some_and(|seat| seat == self.game.lock().journal().state().speaker())
    }

    /// This phone's offers, from the game and the attendance as they stand.
    fn offers<'a>(
        &self,
        journal: &'a Journal<G>,
        attendance: &'a Attendance,
        seat: Seat,
    ) -> Offers<'a, G> {
        let overriding = G::is_overriding(&self.state);
        Offers { overriding, ..Offers::on_phone(journal, attendance, seat) }
    }

    fn seat(&self) -> Option<Seat> {
        self.lobby.seat_of(self.token.as_deref()?, &self.game)
    }

    fn reply(&self, message: ToPhone<G>) {
        (self.replies)(message.encoded());
    }

    /// Returns whether the page may have changed. An error says why the connection is to end.
    pub fn hear(&mut self, message: FromPhone) -> Result<bool, String> {
        self.language.speak();
        match (message, self.token.clone()) {
            (FromPhone::Hello { token, state, languages }, None)
                if PhoneKeys::is_secret(&token) =>
            {
                self.language = Language::preferred(languages);
                self.lobby.roster().arrive(&token);
                self.token = Some(token);
                self.state = serde_json::from_value(state).unwrap_or_default();
                self.lobby.announce();
            }
            (FromPhone::Hello { .. }, _) | (_, None) => return Err(t!("phone-no-hello")),
            (FromPhone::Ping, _) => {
                self.reply(ToPhone::Pong);
                return Ok(false);
            }
            (FromPhone::Rules { topic }, _) => {
                let question = self.rules.take().map(|rules| rules.question).unwrap_or_default();
                self.rules = topic.map(|topic| OpenRules { topic, question, searching: false });
            }
            (FromPhone::Search { question }, _) => {
                if let Some(rules) = &mut self.rules {
                    rules.search(&question);
                }
            }
            (FromPhone::Change { change }, _) => {
                self.confirming = None;
                if let (Some(seat), Ok(change)) = (self.seat(), serde_json::from_value(change)) {
                    let (session, attendance) = (self.game.lock(), Attendance::default());
                    let offers = self.offers(session.journal(), &attendance, seat);
                    G::change(offers, &mut self.state, change);
                }
            }
            (FromPhone::Typing { step }, _) => {
                if let Some(seat) = self.seat() {
                    self.lobby.roster().set_typing(seat, step);
                    self.lobby.announce();
                }
            }
            (FromPhone::Tap { id, stamp, tap, fields }, _) => self.answer(id, stamp, tap, fields),
            (FromPhone::Phone(press), Some(token)) => self.press(press, &token),
        }
        Ok(true)
    }

    fn press(&mut self, press: PhonePress, token: &str) {
        match (press, self.seat()) {
            (PhonePress::Speak { language }, _) => {
                self.language = Language::preferred([language]);
                self.workshop.forget_prints();
            }
            (PhonePress::GoBack, _) => self.confirming = None,
            (PhonePress::Sit { seat }, _) => {
                let exists = seat.index() < self.game.lock().journal().state().seat_labels().len();
                let mut roster = self.lobby.roster();
                if !(exists && (roster.sit(token, seat) || roster.ask(token, seat))) {
                    self.reply(ToPhone::refused(None, t!("phone-seat-taken")));
                }
                self.state = G::State::default();
            }
            (PhonePress::Leave, Some(seat)) => self.lobby.roster().release(seat),
            (PhonePress::Seen { number }, Some(seat)) => {
                self.lobby.roster().seen.insert(seat, number);
            }
            (PhonePress::Grant { seat, grant }, _) if self.is_speaker() => {
                self.lobby.roster().answer(seat, grant);
            }
            (PhonePress::Leave | PhonePress::Seen { .. } | PhonePress::Grant { .. }, _) => {}
        }
        self.lobby.announce();
    }
}

impl<G: Screens> Drop for Viewer<G> {
    fn drop(&mut self) {
        if let Some(token) = &self.token {
            self.lobby.roster().leave(token);
            self.lobby.announce();
        }
    }
}
