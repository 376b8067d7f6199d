//! A phone in a player's hand. It can do only what its page shows.

use super::link::Link;
use super::room::Room;
use crate::inscription::sheets::layout::Point;
use crate::journal::Seat;
use crate::screens::tree::{self, FormNode, LiveField, Node};
use crate::screens::viewer::SentPage;
use crate::screens::{Draft, Input, Offer, Press, Screens};
use crate::text::t;
use serde_json::{Value, json};
use std::rc::Rc;

pub struct Phone<G: Screens> {
    pub seat: Seat,
    pub link: Link<G>,
    page: SentPage<G>,
}

/// Every node in a tree, however deep.
fn flatten<'a, G: Screens>(
    nodes: impl IntoIterator<Item = &'a Node<G>>,
    all: &mut Vec<&'a Node<G>>,
) {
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

fn words_in<G: Screens>(nodes: Vec<&Node<G>>) -> Vec<&str> {
    let mut words = Vec::new();
    for node in nodes {
        if let Node::Text { text, .. } = node {
            words.push(text.as_str());
        }
    }
    words
}

impl<G: Screens> Phone<G> {
    /// A new phone taps that seat's name.
    pub fn join(room: &Rc<Room<G>>, seat: Seat) -> Self {
        let mut link = Link::new(room);
        link.send(json!({"is": "sit", "seat": seat}));
        Phone { seat, page: link.exchange().unwrap(), link }
    }

    pub fn is_seated(&self) -> bool {
        self.page.stamp.is_some()
    }

    /// Wakes, and takes in what has happened since its owner last looked, unless it is out of reach.
    pub fn look(&mut self) -> &mut Self {
        if self.link.is_in_reach
            && let Some(page) = self.link.exchange()
        {
            self.page = page;
        }
        self
    }

    /// The dialog on top or else the page, and the notices over that.
    fn top(&self) -> Vec<&Node<G>> {
        let SentPage { header, main, footer, dialog, notices, .. } = &self.page;
        let parts = match dialog {
            Some(dialog) => vec![&dialog.children],
            None => vec![header, main, footer],
        };
        parts.into_iter().chain([notices]).flatten().collect()
    }

    pub fn nodes(&self) -> Vec<&Node<G>> {
        let mut all = Vec::new();
        flatten(self.top(), &mut all);
        all
    }

    pub fn offers(&self) -> Vec<&Offer<G>> {
        self.top().into_iter().flat_map(Node::offers).collect()
    }

    pub fn dialog(&self) -> Option<&str> {
        self.page.dialog.as_ref().map(|dialog| dialog.title.as_str())
    }

    pub fn words(&self) -> Vec<&str> {
        words_in(self.nodes())
    }

    /// The same without the notices that lie over the dialog.
    pub fn dialog_words(&self) -> Vec<&str> {
        let mut nodes = Vec::new();
        flatten(self.page.dialog.iter().flat_map(|dialog| &dialog.children), &mut nodes);
        words_in(nodes)
    }

    pub fn state(&self) -> Value {
        json!(self.page.state)
    }

    pub fn whole_page(&self) -> Value {
        json!([&self.page.header, &self.page.main, &self.page.footer, &self.page.notices])
    }

    pub fn offer(&self, name: &str) -> Option<&Offer<G>> {
        self.offers().into_iter().find(|offer| offer.name == name)
    }

    pub fn has(&self, name: &str) -> bool {
        self.offer(name).is_some_and(Offer::is_open)
    }

    /// Makes a press with the fields that go with it, and does not wait for the host.
    pub fn send(&mut self, name: &str, press: &Press<G>, fields: &Draft) {
        let (seat, is_in_reach) = (self.seat, self.link.is_in_reach);
        super::trace(format_args!(
            "{seat:?}, in reach: {is_in_reach}, {name}: {press:?} {fields:?}"
        ));
        let offer = self.offer(name);
        let (repeats, sets) = (
            offer.filter(|offer| offer.repeats).map(|_| name),
            offer.and_then(|offer| offer.sets.clone()),
        );
        match press {
            Press::Change(change) => {
                self.link.send(json!({"is": "change", "change": change, "repeats": repeats}))
            }
            Press::Tap(tap) => {
                self.page.fields.extend(sets);
                let mut all = json!(fields);
                for (key, value) in &self.page.fields {
                    all[key] = json!(value);
                }
                self.link.tap(json!({"is": "tap", "name": name, "stamp": self.page.stamp, "tap": tap, "fields": all}));
            }
            Press::Phone(press) => self.link.send(json!(press)),
            other => panic!("nobody presses {other:?}"),
        }
    }

    /// Presses a button several times before the host has answered the first. It may refuse any.
    #[track_caller]
    pub fn press_quickly(&mut self, name: &str, times: usize) -> &mut Self {
        let press = self.open_offer(name);
        self.link.heard = Ok(String::new());
        for _ in 0..times {
            self.send(name, &press, &Draft::default());
        }
        self.look()
    }

    /// Goes on past the list of what a press would lose, if that is on screen.
    pub fn go_on_anyway(&mut self) -> &mut Self {
        if self.dialog() == Some(&t!("loss-title")) {
            self.press(&t!("loss-go-on"));
        }
        self
    }

    pub fn shows(&self, words: &str) -> bool {
        self.words().iter().any(|shown| shown.contains(words))
    }

    /// The host may refuse it.
    pub fn attempt(&mut self, press: &Press<G>, fields: &Draft) -> &mut Self {
        self.link.heard = Ok(String::new());
        self.send("", press, fields);
        self.look()
    }

    #[track_caller]
    pub fn take(&mut self, press: &Press<G>, fields: &Draft) -> &mut Self {
        self.attempt(press, fields);
        assert!(self.link.heard.is_ok(), "{press:?} with {fields:?}: {:?}", self.link.heard);
        self
    }

    #[track_caller]
    fn open_offer(&self, name: &str) -> Press<G> {
        let Some(offer) = self.offer(name) else {
            let names = Vec::from_iter(self.offers().iter().map(|offer| offer.name.clone()));
            panic!("{:?} has no {name:?} in {:?} among {names:?}", self.seat, self.dialog());
        };
        assert!(
            offer.is_open() || (offer.follows_on && self.link.has_waiting_taps()),
            "{:?}, {name}: {:?}",
            self.seat,
            offer.blocked
        );
        offer.press.clone()
    }

    #[track_caller]
    pub fn press(&mut self, name: &str) -> &mut Self {
        self.press_quickly(name, 1);
        assert!(self.link.heard.is_ok(), "{:?}, {name}: {:?}", self.seat, self.link.heard);
        self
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

    pub fn live_field(&self, name: &str) -> Option<&LiveField<G>> {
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

    pub fn form(&self) -> Option<&FormNode<G>> {
        self.nodes().into_iter().find_map(|node| match node {
            Node::Form(form) => Some(&**form),
            _ => None,
        })
    }

    /// Fills in the first form in view, and sends it. A choice is given by its words.
    #[track_caller]
    pub fn fill(&mut self, entries: &[(String, String)]) -> &mut Self {
        let (draft, press) = self.filled(entries);
        self.take(&press, &draft)
    }

    /// What that would send, and with which press.
    #[track_caller]
    pub fn filled(&self, entries: &[(String, String)]) -> (Draft, Press<G>) {
        let form = self.form().expect("a form is in view");
        let sends_it = |offer: &&Offer<G>| matches!(&offer.press, Press::Tap(crate::screens::Tap::Form { key, .. }) if *key == form.key);
        (
            self.draft(entries),
            self.offers().into_iter().find(sends_it).expect("a form has a button").press.clone(),
        )
    }

    /// What the first form in view holds with these entries.
    #[track_caller]
    pub fn draft(&self, entries: &[(String, String)]) -> Draft {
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
        draft
    }

    /// The names of the first form's fields.
    pub fn field_names(&self) -> Vec<String> {
        let fields = self.form().into_iter().flat_map(|form| &form.children).flat_map(Node::fields);
        fields.map(|field| field.name.clone()).collect()
    }
}
