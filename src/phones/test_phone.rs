//! A phone without a browser, for the tests and the benchmarks.

use super::{Host, Hosting, Limits, Photos};
use crate::formats::phone_keys::PhoneKeys;
use crate::screens::Screens;
use crate::session::Shared;
use crate::store::sheet_files::SheetFiles;
use crate::store::{Folder, album};
use serde_json::{Value, json};
use std::net::{TcpListener, TcpStream};
use std::sync::Arc;
use std::time::Duration;
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};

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

pub struct TestPhone {
    socket: WebSocket<TcpStream>,
    /// The newest page, as JSON text.
    pub page: String,
}

impl TestPhone {
    /// Says hello with a token that is made from `number`.
    pub fn connect(url: &str, number: u8) -> TestPhone {
        TestPhone::with_state(url, number, Value::Null)
    }

    fn with_state(url: &str, number: u8, state: Value) -> TestPhone {
        let address = url.split('/').nth(2).expect("a link has an address");
        let live = format!("{}live", url.replace("http", "ws"));
        let mut request = live.into_client_request().expect("the link is one");
        let origin = format!("http://{address}").parse().expect("an origin is a header");
        request.headers_mut().insert("origin", origin);
        let stream = TcpStream::connect(address).expect("the host listens");
        stream.set_read_timeout(Some(PATIENCE)).expect("the socket is open");
        stream.set_nodelay(true).expect("the socket is open");
        let (socket, _) = tungstenite::client(request, stream).expect("the host lets it in");
        let mut phone = TestPhone { socket, page: String::new() };
        phone.send(&json!({"is": "hello", "token": format!("{number:032x}"), "state": state}));
        phone
    }

    /// Connects, and takes the seat of its own number.
    pub fn seated(url: &str, seat: u8) -> TestPhone {
        let mut phone = TestPhone::connect(url, seat);
        phone.send(&json!({"is": "sit", "seat": seat}));
        phone.until(|message| message.contains(r#""stamp":{"#));
        phone
    }

    pub fn send(&mut self, message: &Value) {
        // A closed connection shows in what is heard next.
        let _ = self.socket.send(Message::text(message.to_string()));
    }

    /// Reads up to the first message that is wanted.
    #[track_caller]
    pub fn until(&mut self, mut wanted: impl FnMut(&str) -> bool) -> String {
        loop {
            let Ok(Message::Text(text)) = self.socket.read() else {
                panic!("nothing more came after {}", self.page)
            };
            if text.starts_with(r#"{"is":"page""#) {
                self.page = text.to_string();
            }
            if wanted(&text) {
                return text.to_string();
            }
        }
    }

    /// Connects again as a phone that had this battle open, at a table of Twilight Imperium.
    pub fn in_battle(url: &str, seat: u8, battle: &crate::imperium::battle::Battle) -> TestPhone {
        let state = json!({"dialogs": [["Battle", {"Seat": seat}]], "battle": {"battle": battle}});
        TestPhone::with_state(url, seat, state)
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
