//! A phone without a browser, for the tests and the benchmarks.

use super::{Host, Hosting, Limits, Photos};
use crate::formats::phone_keys::PhoneKeys;
use crate::screens::Screens;
use crate::session::Shared;
use crate::store::sheet_files::SheetFiles;
use crate::store::{Folder, album};
use serde_json::{Value, json};
use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::Arc;
use std::time::{Duration, Instant};

/// Only reached when something is wrong.
const PATIENCE: Duration = Duration::from_secs(60);

/// Hosts a game on loopback, with the keys that it had before. Port 0 is any.
pub fn host<R: Screens>(game: &Shared<R>, port: u16, limits: Limits) -> Host {
    let nowhere = Folder::at(&game.lock().path().with_extension("album"));
    let (album, _) = album::open(&nowhere, &SheetFiles::open(&nowhere).0, Arc::new(|| {}));
    let file = game.lock().phone_keys_file();
    let keys = file.read().unwrap_or_else(|| PhoneKeys::new(rand::random()));
    let hosting =
        Hosting { album, keys, file, photos: Photos::new(), limits, wake: Arc::new(|| {}) };
    let listener = TcpListener::bind(("127.0.0.1", port)).expect("loopback has a free port");
    Host::start(game.clone(), listener, hosting).expect("the host starts")
}

/// A connection that stays open from one request to the next.
struct Connection {
    stream: BufReader<TcpStream>,
    /// The start of each request, up to its number.
    request: String,
    host: String,
    requests: u32,
}

impl Connection {
    fn open(url: &str, line: &str, verb: &str) -> Connection {
        let (host, path) =
            url.trim_start_matches("http://").split_once('/').expect("a link has a path");
        let stream = TcpStream::connect(host).expect("the host listens");
        stream.set_read_timeout(Some(PATIENCE)).expect("the socket is open");
        stream.set_nodelay(true).expect("the socket is open");
        Connection {
            stream: BufReader::new(stream),
            request: format!("POST /{path}line/{line}/{verb}/"),
            host: host.into(),
            requests: 0,
        }
    }

    fn post(&mut self, body: &str) {
        let Connection { request, host, requests, .. } = self;
        let text = format!(
            "{request}{requests} HTTP/1.1\r\nhost: {host}\r\ncontent-length: {}\r\n\r\n{body}",
            body.len()
        );
        *requests += 1;
        // A closed connection shows in the answer.
        let _ = self.stream.get_mut().write_all(text.as_bytes());
    }

    /// The body of the answer to the last request. It is an error unless that went through.
    fn answer(&mut self) -> Result<String, String> {
        let head = Vec::from_iter(
            (&mut self.stream).lines().map_while(Result::ok).take_while(|line| !line.is_empty()),
        );
        let length =
            head.iter().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
        let mut body = String::new();
        (&mut self.stream)
            .take(length.unwrap_or(0))
            .read_to_string(&mut body)
            .map_err(|error| error.to_string())?;
        if head.first().is_some_and(|status| status.contains(" 200 ")) {
            Ok(body)
        } else {
            Err(body)
        }
    }
}

pub struct TestPhone {
    url: String,
    line: String,
    /// The number of messages that were sent. Each has a connection of its own.
    sent: u32,
    waiting: Connection,
    unread: VecDeque<String>,
    /// The newest page, as JSON text.
    pub page: String,
}

impl Drop for TestPhone {
    fn drop(&mut self) {
        // The host may have stopped first.
        if TcpStream::connect(&self.waiting.host).is_ok() {
            let mut end = Connection::open(&self.url, &self.line, "end");
            end.post("");
            let _ = end.answer();
        }
    }
}

impl TestPhone {
    /// Says hello with a token that is made from `number`.
    pub fn connect(url: &str, number: u8) -> TestPhone {
        TestPhone::with_state(url, number, Value::Null)
    }

    fn with_state(url: &str, number: u8, state: Value) -> TestPhone {
        let line = format!("{:032x}", rand::random::<u128>());
        let mut waiting = Connection::open(url, &line, "wait");
        waiting.post("");
        let mut phone = TestPhone {
            url: url.into(),
            line,
            sent: 0,
            waiting,
            unread: VecDeque::new(),
            page: String::new(),
        };
        phone.send(&json!({"is": "hello", "token": format!("{number:032x}"), "state": state}));
        phone
    }

    /// Connects, and takes the seat of its own number.
    #[cfg(test)]
    pub fn seated(url: &str, seat: u8) -> TestPhone {
        let mut phone = TestPhone::connect(url, seat);
        phone.send(&json!({"is": "sit", "seat": seat}));
        phone.until(|message| message.contains(r#""stamp":{"#));
        phone
    }

    /// If the host refuses the request, its words are heard like a refusal.
    pub fn send(&mut self, message: &Value) {
        let mut sending =
            Connection { requests: self.sent, ..Connection::open(&self.url, &self.line, "send") };
        self.sent += 1;
        sending.post(&message.to_string());
        if let Err(why) = sending.answer() {
            self.unread.push_back(json!({"is": "refused", "why": why}).to_string());
        }
    }

    /// Connects, and is given the seat of its own number, whatever secrets that has.
    #[cfg(feature = "bench")]
    pub fn granted(host: &Host, seat: u8) -> TestPhone {
        let mut phone = TestPhone::connect(&host.url(), seat);
        phone.send(&json!({"is": "sit", "seat": seat}));
        if let Some(request) = host.request() {
            host.answer(request, true);
        }
        phone.until(|message| message.contains(r#""stamp":{"#));
        phone
    }

    /// Reads up to the first message that is wanted.
    #[track_caller]
    pub fn until(&mut self, mut wanted: impl FnMut(&str) -> bool) -> String {
        let started = Instant::now();
        loop {
            let Some(text) = self.unread.pop_front() else {
                let answer = self.waiting.answer();
                assert!(
                    answer.is_ok() && started.elapsed() < PATIENCE,
                    "nothing more came after {}",
                    self.page
                );
                self.waiting.post("");
                let messages = answer.iter().flat_map(|messages| messages.lines());
                self.unread.extend(
                    messages
                        .filter(|message| !message.starts_with(r#"{"is":"other_tab""#))
                        .map(String::from),
                );
                continue;
            };
            if text.starts_with(r#"{"is":"page""#) {
                self.page.clone_from(&text);
            }
            if wanted(&text) {
                return text;
            }
        }
    }

    /// Connects again as a phone that had the battle open, at a table of Twilight Imperium.
    pub fn in_battle(url: &str, seat: u8) -> TestPhone {
        TestPhone::with_state(url, seat, json!({"dialogs": [["Battle", {"Seat": seat}]]}))
    }

    pub fn stamp(&self) -> Value {
        let (_, rest) = self.page.rsplit_once(r#""stamp":"#).expect("a page has come");
        let mut values = serde_json::Deserializer::from_str(rest).into_iter();
        values.next().and_then(Result::ok).expect("a stamp is JSON")
    }

    /// The message for a tap on the page that is shown. `"$seat"` in it stands for this phone's seat.
    pub fn tap(&self, id: u64, tap: Value, fields: Value) -> Value {
        let stamp = self.stamp();
        let tap = tap.to_string().replace(r#""$seat""#, &stamp["seat"].to_string());
        let tap: Value = serde_json::from_str(&tap).expect("a tap stays JSON");
        json!({"is": "tap", "id": id, "stamp": stamp, "tap": tap, "fields": fields})
    }
}

/// The tap that sends a command as the table.
pub fn as_speaker(command: Value) -> Value {
    json!({"Order": {"Commands": ["Table", [command]]}})
}

/// The tap that sends a command as the phone's own seat.
#[cfg(test)]
pub fn as_seat(command: Value) -> Value {
    json!({"Order": {"Commands": [{"Seat": "$seat"}, [command]]}})
}
