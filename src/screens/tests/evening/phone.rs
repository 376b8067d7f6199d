//! A phone in a player's hand. It can do only what its page shows.

use crate::inscription::Game;
use crate::inscription::sheets::layout::Point;
use crate::journal::Seat;
use crate::screens::inscription::Node;
use crate::screens::inscription::offers::Offer;
use crate::screens::tree::LiveField;
use crate::screens::tree::{self, FormNode};
use crate::screens::viewer::{Lobby, SentPage, Viewer};
use crate::screens::{Draft, Input, Press};
use crate::session::Shared;
use serde_json::{Value, json};
use std::sync::{Arc, Mutex};

pub struct Phone {
    pub seat: Seat,
    viewer: Viewer<Game>,
    page: SentPage<Game>,
    replies: Arc<Mutex<Vec<String>>>,
    taps: u64,
    /// What the host said to the last tap: its news, or why it refused.
    pub heard: Result<String, String>,
}

/// Every node in a tree, however deep.
fn flatten<'a>(nodes: impl IntoIterator<Item = &'a Node>, all: &mut Vec<&'a Node>) {
    for node in nodes {
        all.push(node);
        match node {
            Node::Group { children, .. } => flatten(children, all),
            Node::Form(form) => flatten(&form.children, all),
            Node::Asked(asked) => flatten(&asked.form, all),
            _ => {}
        }
    }
}

impl Phone {
    /// `taps` is the number that its first tap gets.
    pub fn join(lobby: &Arc<Lobby>, game: &Shared<Game>, seat: Seat, taps: u64) -> Phone {
        let replies = Arc::new(Mutex::new(Vec::new()));
        let inbox = replies.clone();
        let mut viewer = Viewer::new(
            lobby.clone(),
            game.clone(),
            Arc::new(move |reply| inbox.lock().unwrap().push(reply)),
        );
        for message in [
            json!({"is": "hello", "token": format!("{:032x}", seat.0)}),
            json!({"is": "sit", "seat": seat}),
        ] {
            viewer.hear(serde_json::from_value(message).unwrap()).unwrap();
        }
        Phone { seat, page: viewer.page(), viewer, replies, taps, heard: Ok(String::new()) }
    }

    /// Takes in what has happened since its owner last looked.
    pub fn look(&mut self) -> &mut Self {
        self.page = self.viewer.page();
        self
    }

    /// The dialog on top, or else the page.
    fn top(&self) -> Vec<&Node> {
        match &self.page.dialog {
            Some(dialog) => dialog.children.iter().collect(),
            None => [&self.page.header, &self.page.main, &self.page.footer]
                .into_iter()
                .flatten()
                .collect(),
        }
    }

    pub fn nodes(&self) -> Vec<&Node> {
        let mut all = Vec::new();
        flatten(self.top(), &mut all);
        all
    }

    pub fn offers(&self) -> Vec<&Offer> {
        self.top().into_iter().flat_map(Node::offers).collect()
    }

    pub fn dialog(&self) -> Option<&str> {
        self.page.dialog.as_ref().map(|dialog| dialog.title.as_str())
    }

    pub fn words(&self) -> Vec<&str> {
        let mut words = Vec::new();
        for node in self.nodes() {
            if let Node::Text { text, .. } = node {
                words.push(text.as_str());
            }
        }
        words
    }

    pub fn state(&self) -> Value {
        json!(self.page.state)
    }

    pub fn whole_page(&self) -> Value {
        json!(self.page)
    }

    pub fn offer(&self, name: &str) -> Option<&Offer> {
        self.offers().into_iter().find(|offer| offer.name == name)
    }

    pub fn has(&self, name: &str) -> bool {
        self.offer(name).is_some_and(Offer::is_open)
    }

    /// Sends a press with the fields that go with it, and does not look at the page again.
    fn send(&mut self, press: &Press<Game>, fields: &Draft) {
        let message = match press {
            Press::Change(change) => json!({"is": "change", "change": change}),
            Press::Tap(tap) => {
                self.taps += 1;
                let mut all = json!(fields);
                for (key, value) in &self.page.fields {
                    all[key] = json!(value);
                }
                json!({"is": "tap", "id": self.taps, "stamp": self.page.stamp, "tap": tap, "fields": all})
            }
            Press::Phone(press) => json!(press),
            other => panic!("nobody presses {other:?}"),
        };
        self.viewer.hear(serde_json::from_value(message).unwrap()).unwrap();
        for reply in self.replies.lock().unwrap().drain(..) {
            let reply: Value = serde_json::from_str(&reply).unwrap();
            let words = |key: &str| reply[key].as_str().unwrap_or_default().to_owned();
            self.heard = if reply["is"] == "saved" { Ok(words("news")) } else { Err(words("why")) };
        }
    }

    /// The host may refuse it.
    pub fn attempt(&mut self, press: &Press<Game>, fields: &Draft) -> &mut Self {
        self.heard = Ok(String::new());
        self.send(press, fields);
        self.look()
    }

    #[track_caller]
    pub fn take(&mut self, press: &Press<Game>, fields: &Draft) -> &mut Self {
        self.attempt(press, fields);
        assert!(self.heard.is_ok(), "{press:?} with {fields:?}: {:?}", self.heard);
        self
    }

    #[track_caller]
    fn open_offer(&self, name: &str) -> Press<Game> {
        let Some(offer) = self.offer(name) else {
            let names = Vec::from_iter(self.offers().iter().map(|offer| offer.name.clone()));
            panic!("{:?} has no {name:?} in {:?} among {names:?}", self.seat, self.dialog());
        };
        assert_eq!(offer.blocked, None, "{:?}: {name}", self.seat);
        offer.press.clone()
    }

    #[track_caller]
    pub fn press(&mut self, name: &str) -> &mut Self {
        self.take(&self.open_offer(name), &Draft::default())
    }

    /// Presses a button of a drawer, which the page has ready.
    #[track_caller]
    pub fn press_in_drawer(&mut self, drawer: &str, name: &str) -> &mut Self {
        let drawer = self.page.drawers.iter().find(|other| other.title == drawer).unwrap();
        let offer = drawer.children.iter().flat_map(Node::offers).find(|offer| offer.name == name);
        self.take(&offer.expect(name).press.clone(), &Draft::default())
    }

    /// The browser's Back.
    pub fn back(&mut self) -> &mut Self {
        self.take(&self.page.back[0].clone(), &Draft::default())
    }

    /// Leaves every dialog, and turns to the first tab.
    pub fn go_home(&mut self) -> &mut Self {
        while !self.page.back.is_empty() {
            self.back();
        }
        self
    }

    /// Taps the photo in view. The host may refuse that.
    #[track_caller]
    pub fn tap(&mut self, place: Point) -> &mut Self {
        let press = self.nodes().into_iter().find_map(|node| match node {
            Node::Sheet(sheet) => Some(sheet.press.clone()),
            _ => None,
        });
        self.attempt(&press.expect("a photo is in view"), &tree::tap_fields(place))
    }

    pub fn live_field(&self, name: &str) -> Option<&LiveField<Game>> {
        self.nodes().into_iter().find_map(|node| match node {
            Node::LiveField(field) if field.name == name => Some(&**field),
            _ => None,
        })
    }

    /// Types over what a live field holds.
    #[track_caller]
    pub fn type_into(&mut self, name: &str, text: &str) -> &mut Self {
        let press = self.live_field(name).expect(name).press.clone();
        self.take(&press, &tree::typed_fields(text.into()))
    }

    pub fn form(&self) -> Option<&FormNode<Game>> {
        self.nodes().into_iter().find_map(|node| match node {
            Node::Form(form) => Some(&**form),
            _ => None,
        })
    }

    /// Fills in the first form in view, and sends it. A choice is given by its words.
    #[track_caller]
    pub fn fill(&mut self, entries: &[(String, String)]) -> &mut Self {
        let form = self.form().expect("a form is in view");
        let mut draft = Draft::default();
        for (name, value) in entries {
            let field = form
                .children
                .iter()
                .flat_map(Node::fields)
                .find(|field| field.name == *name)
                .expect(name);
            match &field.input {
                Input::Choice(options) => draft.set(
                    field,
                    options.iter().find(|(_, words)| words == value).expect(value).0.clone(),
                ),
                _ => draft.set(field, value.clone()),
            }
        }
        let sends_it = |offer: &&Offer| matches!(&offer.press, Press::Tap(crate::screens::Tap::Form { key, .. }) if *key == form.key);
        let press =
            self.offers().into_iter().find(sends_it).expect("a form has a button").press.clone();
        self.take(&press, &draft)
    }

    /// The names of the first form's fields.
    pub fn field_names(&self) -> Vec<String> {
        let fields = self.form().into_iter().flat_map(|form| &form.children).flat_map(Node::fields);
        fields.map(|field| field.name.clone()).collect()
    }
}
