//! A connected phone: its seat, what it has on screen, and what the host makes of its messages. A
//! transport only carries those messages, as text.

mod answers;
mod lobby;
mod messages;
mod notices;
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
pub use notices::held_entries;
pub use roster::{Request, Roster, same_secret};

use super::tree::{Node, Workshop};
use super::{Attendance, Offers, Order, PhonePress, Press, Screens};
use crate::formats::phone_keys::PhoneKeys;
use crate::journal::{Journal, Seat, TapId};
use crate::session::Shared;
use crate::session::odds_worker::OddsWorker;
use crate::text::{Language, t};
use messages::ToPhone;
use rules::OpenRules;
use serde_json::Value;
use std::collections::BTreeMap;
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
    /// The last page that was sent for each of the other tabs, by its name.
    other_tabs: BTreeMap<String, String>,
    presses_heard: u32,
    /// The last tap that was carried out on this connection.
    last_tap: Option<TapId>,
    replies: Replies,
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
            other_tabs: BTreeMap::new(),
            presses_heard: 0,
            last_tap: None,
            replies,
        }
    }

    /// The message that says that the host is going.
    pub fn farewell(&self) -> String {
        self.language.speak();
        ToPhone::<G>::Closed { why: t!("phone-closed") }.encoded()
    }

    fn runs_the_table(&self) -> bool {
        self.seat().is_some_and(|seat| self.lobby.roster().runner() == Some(seat))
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

    /// An error says why the connection is to end.
    pub fn hear(&mut self, message: FromPhone) -> Result<(), String> {
        self.language.speak();
        if !matches!(
            message,
            FromPhone::Hello { .. } | FromPhone::Tap(_) | FromPhone::Typing { .. }
        ) {
            self.presses_heard = self.presses_heard.wrapping_add(1);
        }
        match (message, self.token.clone()) {
            (FromPhone::Hello { token, state, languages }, None)
                if PhoneKeys::is_secret(&token) =>
            {
                self.language = Language::preferred(languages);
                let speaker = self.game.lock().journal().state().speaker();
                self.lobby.roster().arrive(&token);
                self.lobby.roster().settle_runner(speaker);
                self.token = Some(token);
                self.state = serde_json::from_value(state).unwrap_or_default();
                self.lobby.announce();
            }
            (FromPhone::Hello { .. }, _) | (_, None) => return Err(t!("phone-no-hello")),
            (FromPhone::Rules { topic }, _) => {
                let question = self.rules.take().map(|rules| rules.question).unwrap_or_default();
                self.rules = topic.map(|topic| OpenRules { topic, question, searching: false });
            }
            (FromPhone::Search { question }, _) => {
                if let Some(rules) = &mut self.rules {
                    rules.search(&question);
                }
            }
            (FromPhone::Change { change, repeats }, _) => self.change(change, repeats),
            (FromPhone::Typing { step }, _) => {
                if let Some(seat) = self.seat() {
                    self.lobby.roster().set_typing(seat, step);
                    self.lobby.announce();
                }
            }
            (FromPhone::Tap(tapped), _) => self.answer(tapped),
            (FromPhone::Phone(press), Some(token)) => self.press(press, &token),
        }
        Ok(())
    }

    /// A button that `repeats` steps from wherever its number is now, so that quick presses add up
    /// however far the phone's page is behind.
    fn change(&mut self, change: Value, repeats: Option<String>) {
        self.confirming = None;
        let current = repeats.and_then(|name| {
            let page = self.page();
            let in_the_dialog = page.dialog.iter().flat_map(|dialog| &dialog.children);
            let mut offers =
                in_the_dialog.chain(&page.main).chain(&page.footer).flat_map(Node::offers);
            match &offers.find(|offer| offer.repeats && offer.name == name)?.press {
                Press::Change(change) => Some(change.clone()),
                _ => None,
            }
        });
        if let (Some(seat), Some(change)) =
            (self.seat(), current.or_else(|| serde_json::from_value(change).ok()))
        {
            self.change_to(seat, change);
        }
    }

    fn change_to(&mut self, seat: Seat, change: G::Change) {
        let attendance = self.attendance();
        let session = self.game.lock();
        G::change(self.offers(session.journal(), &attendance, seat), &mut self.state, change);
    }

    fn attendance(&self) -> Attendance {
        let step = self.game.lock().journal().state().step();
        self.lobby.roster().attendance(step)
    }

    fn press(&mut self, press: PhonePress, token: &str) {
        match (press, self.seat()) {
            (PhonePress::Speak { language }, _) => {
                self.language = Language::preferred([language]);
                self.workshop.forget_prints();
            }
            (PhonePress::GoBack, _) => self.confirming = None,
            (PhonePress::Sit { seat }, _) => {
                if !self.lobby.sit(token, seat, &self.game) {
                    self.reply(ToPhone::refused(None, t!("phone-seat-taken"), false));
                }
                self.state = G::State::default();
            }
            (PhonePress::Leave, Some(seat)) => self.lobby.roster().give_up(seat),
            (PhonePress::Run, Some(seat)) => self.lobby.roster().ask_to_run(seat),
            (PhonePress::Seen { number }, Some(seat)) => self.lobby.roster().set_told(seat, number),
            (PhonePress::Answer { request, grant }, _) if self.runs_the_table() => {
                self.lobby.answer(request, grant, &self.game)
            }
            (
                PhonePress::Leave
                | PhonePress::Run
                | PhonePress::Seen { .. }
                | PhonePress::Answer { .. },
                _,
            ) => {}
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
