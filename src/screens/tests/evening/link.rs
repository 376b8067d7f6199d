//! A phone's link to the host. It does what `assets/phone/link.js` does, over a network that loses
//! answers and delivers requests late.

use super::room::Room;
use crate::screens::Screens;
use crate::screens::viewer::{Lobby, SentPage, Viewer};
use crate::session::Platform;
use serde_json::{Value, json};
use std::rc::Rc;
use std::sync::{Arc, Mutex};
use std::time::Duration;

struct Line<G: Screens> {
    viewer: Viewer<G>,
    replies: Arc<Mutex<Vec<String>>>,
    /// Of the run of the app that it was opened to.
    lobby: Arc<Lobby>,
    /// The room's count of redraws when its page was made, unless it has sent anything since.
    drawn_at: Option<u64>,
}

pub struct Link<G: Screens> {
    room: Rc<Room<G>>,
    token: u64,
    line: Option<Line<G>>,
    /// What the last page had open.
    state: G::State,
    /// The taps without an answer, each with when it was made.
    waiting: Vec<(Value, Duration)>,
    pub is_in_reach: bool,
    /// What the host said to the last tap: its news, or why it refused.
    pub heard: Result<String, String>,
    /// The answers that stay on screen until they are read.
    pub news: Vec<String>,
}

impl<G: Screens> Link<G> {
    pub fn new(room: &Rc<Room<G>>) -> Self {
        Link {
            room: room.clone(),
            token: room.computer.random(),
            line: None,
            state: Default::default(),
            waiting: Vec::new(),
            is_in_reach: true,
            heard: Ok(String::new()),
            news: Vec::new(),
        }
    }

    pub fn sleep(&mut self) {
        self.line = None;
    }

    pub fn leave_reach(&mut self) {
        self.sleep();
        self.is_in_reach = false;
    }

    pub fn has_waiting_taps(&self) -> bool {
        !self.waiting.is_empty()
    }

    fn open_line(&self) -> Line<G> {
        let replies = Arc::new(Mutex::new(Vec::new()));
        let (inbox, lobby) = (replies.clone(), self.room.lobby());
        let viewer = Viewer::new(
            lobby.clone(),
            self.room.game(),
            Arc::new(move |reply| inbox.lock().unwrap().push(reply)),
        );
        let mut line = Line { viewer, replies, lobby, drawn_at: None };
        line.send(
            json!({"is": "hello", "token": format!("{:032x}", self.token), "state": self.state}),
        );
        line
    }

    fn line(&mut self) -> &mut Line<G> {
        assert!(self.is_in_reach, "the phone is out of reach");
        if self.line.as_ref().is_none_or(|line| !Arc::ptr_eq(&line.lobby, &self.room.lobby())) {
            self.line = Some(self.open_line());
        }
        self.line.as_mut().unwrap()
    }

    pub fn send(&mut self, message: Value) {
        self.line().send(message);
    }

    pub fn tap(&mut self, mut tap: Value) {
        tap["id"] = json!(self.room.computer.random());
        tap["after"] = json!(self.waiting.last().map(|(before, _)| &before["id"]));
        self.waiting.push((tap, self.room.computer.uptime()));
    }

    fn aged_taps(&self) -> Vec<Value> {
        let aged = |(tap, made): &(Value, Duration)| {
            let mut tap = tap.clone();
            tap["age"] = json!((self.room.computer.uptime() - *made).as_millis() as u64);
            tap
        };
        self.waiting.iter().map(aged).collect()
    }

    /// Sends the taps that wait, and returns the page that follows. As on a real line, there is
    /// a new one only after a message, or once the host has told its phones to look again.
    pub fn exchange(&mut self) -> Option<SentPage<G>> {
        let taps = self.aged_taps();
        if !taps.is_empty() && self.room.has_fault(25) {
            // The host hears them, but its answers are lost with the line.
            for tap in &taps {
                self.send(tap.clone());
            }
            self.line = None;
        }
        for tap in &taps {
            self.send(tap.clone());
        }
        if !taps.is_empty() && self.room.has_fault(40) {
            // A request of a line that was given up arrives after all.
            let mut old = self.open_line();
            for tap in taps {
                old.send(tap);
            }
        }
        let redraws = self.room.redraws();
        let line = self.line();
        let page = (line.drawn_at.replace(redraws) != Some(redraws)).then(|| line.viewer.page());
        if let Some(page) = &page {
            self.state = page.state.clone();
        }
        let replies = std::mem::take(&mut *self.line().replies.lock().unwrap());
        for reply in replies {
            self.hear(serde_json::from_str(&reply).unwrap());
        }
        page
    }

    fn hear(&mut self, reply: Value) {
        super::trace(format_args!("  {reply}"));
        if reply["is"] == "held" {
            return;
        }
        self.waiting.retain(|(tap, _)| tap["id"] != reply["id"]);
        let words = reply["news"].as_str().or(reply["why"].as_str()).unwrap_or_default().to_owned();
        if reply["keep"] == true && !words.is_empty() {
            self.news.push(words.clone());
        }
        self.heard = if reply["is"] == "saved" { Ok(words) } else { Err(words) };
    }

    /// The messages that bring the other tabs up to date.
    pub fn other_tabs(&mut self) -> Vec<String> {
        self.line().viewer.other_tabs()
    }
}

impl<G: Screens> Line<G> {
    fn send(&mut self, message: Value) {
        self.drawn_at = None;
        self.viewer.hear(serde_json::from_value(message).unwrap()).unwrap();
    }
}
