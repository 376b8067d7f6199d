//! HTTP: who is let in, and the few files that make up the page.

use super::line::{self, Lines};
use super::{Server, upload};
use crate::formats::phone_keys::PhoneKeys;
use crate::screens::Screens;
use crate::screens::viewer::same_secret;
use crate::session::Shared;
use crate::text::{Language, t};
use axum::Router;
use axum::body::{Body, to_bytes};
use axum::extract::{Path, Request, State};
use axum::http::header::{self, HeaderValue};
use axum::http::{HeaderMap, StatusCode};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use std::io::Write;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio::time::timeout;

const HEADER_BYTES: usize = 16 << 10;
const HEADER_PATIENCE: Duration = Duration::from_secs(5);
/// A connection takes new requests for this long, and has as long again to finish its last one.
const CONNECTION_LIFE: Duration = Duration::from_secs(60);
const SCRIPT: &str = "text/javascript; charset=utf-8";
const INDEX: &str = include_str!("../../assets/phone/index.html");

/// Each file's name, type and content.
pub(super) const FILES: &[(&str, &str, &[u8])] = &[
    ("page.css", "text/css; charset=utf-8", include_bytes!("../../assets/phone/page.css")),
    ("icon.svg", "image/svg+xml", include_bytes!("../../assets/icon.svg")),
    ("page.js", SCRIPT, include_bytes!("../../assets/phone/page.js")),
    ("link.js", SCRIPT, include_bytes!("../../assets/phone/link.js")),
    ("line.js", SCRIPT, include_bytes!("../../assets/phone/line.js")),
    ("ahead.js", SCRIPT, include_bytes!("../../assets/phone/ahead.js")),
    ("live.js", SCRIPT, include_bytes!("../../assets/phone/live.js")),
    ("nodes.js", SCRIPT, include_bytes!("../../assets/phone/nodes.js")),
    ("parts.js", SCRIPT, include_bytes!("../../assets/phone/parts.js")),
    ("row.js", SCRIPT, include_bytes!("../../assets/phone/row.js")),
    ("drafts.js", SCRIPT, include_bytes!("../../assets/phone/drafts.js")),
    ("guard.js", SCRIPT, include_bytes!("../../assets/phone/guard.js")),
    ("back.js", SCRIPT, include_bytes!("../../assets/phone/back.js")),
    ("storage.js", SCRIPT, include_bytes!("../../assets/phone/storage.js")),
    ("dom.js", SCRIPT, include_bytes!("../../assets/phone/dom.js")),
    ("sheet.js", SCRIPT, include_bytes!("../../assets/phone/sheet.js")),
    ("camera.js", SCRIPT, include_bytes!("../../assets/phone/camera.js")),
    ("framing.js", SCRIPT, include_bytes!("../../assets/phone/framing.js")),
    ("regular.woff2", "font/woff2", include_bytes!("../../assets/phone/regular.woff2")),
    ("strong.woff2", "font/woff2", include_bytes!("../../assets/phone/strong.woff2")),
];

/// The page's HTML. It holds the words that are shown until the host answers, in the browser's
/// language.
pub(super) fn index() -> String {
    let parts = [
        ("{language}", Language::spoken().tag().to_owned()),
        ("{title}", t!("app-name")),
        ("{connecting}", t!("phone-connecting")),
        ("{advice}", t!("phone-connecting-help")),
        ("{icons}", crate::scene::icon_symbols()),
    ];
    parts.iter().fold(INDEX.to_owned(), |page, (place, words)| page.replace(place, words))
}

pub(super) async fn serve<R: Screens>(listener: TcpListener, server: Arc<Server>, game: Shared<R>) {
    let connections = Arc::new(Semaphore::new(server.limits.connections));
    let router = routes(server, game);
    loop {
        let Ok((stream, _)) = listener.accept().await else {
            // Out of file handles, most likely.
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        let Ok(permit) = connections.clone().try_acquire_owned() else {
            refuse_as_full(stream);
            continue;
        };
        let _ = stream.set_nodelay(true);
        let connection = hyper::server::conn::http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(HEADER_PATIENCE)
            .max_buf_size(HEADER_BYTES)
            .serve_connection(TokioIo::new(stream), TowerToHyperService::new(router.clone()));
        tokio::spawn(async move {
            let mut connection = std::pin::pin!(connection);
            if timeout(CONNECTION_LIFE, connection.as_mut()).await.is_err() {
                connection.as_mut().graceful_shutdown();
                let _ = timeout(CONNECTION_LIFE, connection).await;
            }
            drop(permit);
        });
    }
}

fn refuse_as_full(stream: tokio::net::TcpStream) {
    Language::default().speak();
    let words = t!("phone-full");
    let head = "HTTP/1.1 503 Service Unavailable\r\ncontent-type: text/plain; charset=utf-8\r\nconnection: close";
    let reply = format!("{head}\r\ncontent-length: {}\r\n\r\n{words}", words.len());
    let _ = stream.into_std().and_then(|mut stream| stream.write_all(reply.as_bytes()));
}

fn routes<R: Screens>(server: Arc<Server>, game: Shared<R>) -> Router {
    let lines = Lines::new(server.clone(), game.clone());
    let photo = async move |State(server): State<Arc<Server>>, headers: HeaderMap, body: Body| {
        upload::receive(&server, &game, headers, body).await
    };
    let limits = server.limits;
    let talk = async move |Path((_, name, verb, number)): Path<(String, String, String, u32)>,
                           body: Body| {
        let language = Language::spoken();
        let body = to_bytes(body, limits.message_bytes).await;
        // Other phones may have changed this thread's language during the wait.
        language.speak();
        match (verb.as_str(), body.ok().filter(|_| PhoneKeys::is_secret(&name))) {
            ("send", Some(messages)) => {
                lines.send(&name, number, &messages).map(|()| String::new())
            }
            ("wait", Some(_)) => lines.wait(&name, number).await,
            ("end", Some(_)) => {
                lines.end(&name);
                Ok(String::new())
            }
            _ => Err(line::unreadable(limits)),
        }
    };
    let add_slash = async |Path(key): Path<String>| Redirect::temporary(&format!("/{key}/"));
    Router::new()
        .route("/{key}", get(add_slash))
        .route("/{key}/", get(async || axum::response::Html(index())))
        .route("/{key}/line/{name}/{verb}/{number}", post(talk))
        .route("/{key}/photo", post(photo))
        .route("/{key}/{file}", get(file))
        .fallback(async || StatusCode::NOT_FOUND)
        .layer(middleware::from_fn_with_state(server.clone(), guard))
        .with_state(server)
}

async fn file(
    State(server): State<Arc<Server>>,
    Path((_, name)): Path<(String, String)>,
) -> Response {
    if let Some((_, kind, bytes)) = FILES.iter().find(|(file, ..)| *file == name) {
        return ([(header::CONTENT_TYPE, *kind)], *bytes).into_response();
    }
    let kind = if name.ends_with(".png") { "image/png" } else { "image/jpeg" };
    let read = move || match server.photos.get(&name) {
        Some(path) => std::fs::read(path).ok(),
        None => server.lobby.album.file(&name),
    };
    let headers = [(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, "private, max-age=3600")];
    match tokio::task::spawn_blocking(read).await {
        Ok(Some(photo)) => (headers, photo).into_response(),
        _ => StatusCode::NOT_FOUND.into_response(),
    }
}

/// Only the server's own address counts. A name could be anyone's, pointed here to read the game.
fn is_ours(host: &str, bound: SocketAddr) -> bool {
    let host = host.replacen("localhost", "127.0.0.1", 1);
    let named = host.parse::<SocketAddr>().or_else(|_| format!("{host}:80").parse());
    named.is_ok_and(|named| {
        named == bound || (bound.ip().is_unspecified() && named.port() == bound.port())
    })
}

async fn guard(State(server): State<Arc<Server>>, request: Request, next: Next) -> Response {
    let [host, origin, languages] =
        [header::HOST, header::ORIGIN, header::ACCEPT_LANGUAGE].map(|name| {
            request.headers().get(name).map(|value| value.to_str().unwrap_or_default().to_owned())
        });
    let host = host.filter(|host| is_ours(host, server.bound));
    let own_page = host.map(|host| format!("http://{host}"));
    let from_us = own_page.is_some_and(|page| origin.is_none_or(|origin| origin == page));
    let invited =
        same_secret(request.uri().path().split('/').nth(1).unwrap_or_default(), &server.lobby.key);
    Language::preferred(languages.unwrap_or_default().split(',')).speak();
    let mut response = match (from_us, invited) {
        (false, _) => (StatusCode::FORBIDDEN, t!("phone-foreign")).into_response(),
        (true, false) => (StatusCode::FORBIDDEN, t!("phone-wrong-key")).into_response(),
        (true, true) => next.run(request).await,
    };
    let headers = response.headers_mut();
    let policy = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
    headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(policy));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("same-origin"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-cache"));
    response
}
