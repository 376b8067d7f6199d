//! Taking a photo from a phone. The album decodes it on a thread of its own.

use super::Server;
use super::line::Refused;
use crate::formats::photos;
use crate::journal::{Actor, Seat};
use crate::screens::{Offers, Screens};
use crate::session::Shared;
use crate::session::album::{Intake, Source};
use crate::text::{Language, Words, t};
use axum::body::{Body, to_bytes};
use axum::http::{HeaderMap, StatusCode};
use std::sync::PoisonError;
use std::time::{Duration, Instant};

const MINUTE: Duration = Duration::from_secs(60);

pub(super) async fn receive<R: Screens>(
    server: &Server,
    game: &Shared<R>,
    headers: HeaderMap,
    body: Body,
) -> Result<StatusCode, Refused> {
    let header =
        |name: &str| headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
    let (limits, language) = (server.limits, Language::spoken());
    let seat = server.lobby.seat_of(header("x-token"), game);
    let seat = seat.ok_or_else(|| (StatusCode::FORBIDDEN, t!("upload-no-seat")))?;
    let bytes = to_bytes(body, limits.photo_megabytes << 20).await;
    // Other phones may have changed this thread's language during the wait.
    language.speak();
    let too_large = || {
        let (megabytes, megapixels) = (limits.photo_megabytes, limits.photo_megapixels);
        let words = t!("upload-too-large", megabytes = megabytes, megapixels = megapixels);
        (StatusCode::PAYLOAD_TOO_LARGE, words)
    };
    let (bytes, owner) = (bytes.map_err(|_| too_large())?, Actor::Seat(seat));
    let album = &server.lobby.album;
    if matches!(album.intake(owner), Some(Intake::Working(_))) || !has_turn(server, seat) {
        let words = t!("upload-too-fast", count = limits.photos_a_minute);
        return Err((StatusCode::TOO_MANY_REQUESTS, words));
    }
    let megapixels =
        photos::megapixels(&bytes).map_err(|problem| (StatusCode::BAD_REQUEST, problem.words()))?;
    if megapixels > limits.photo_megapixels {
        return Err(too_large());
    }
    let step = game.lock().journal().state().step();
    let attendance = server.lobby.roster().attendance(step);
    let session = game.lock();
    let offers = Offers::on_phone(session.journal(), &attendance, seat);
    let wanted = R::wanted(offers, album, header("x-shot"));
    let wanted = wanted.ok_or_else(|| (StatusCode::CONFLICT, t!("phone-late")))?;
    album.receive(owner, wanted, Source::Upload(bytes.into()));
    Ok(StatusCode::ACCEPTED)
}

/// Whether the seat may send another photo in this minute. If it may, the photo is counted.
fn has_turn(server: &Server, seat: Seat) -> bool {
    let mut uploads = server.uploads.lock().unwrap_or_else(PoisonError::into_inner);
    uploads.retain(|(_, at)| at.elapsed() < MINUTE);
    let has_turn =
        uploads.iter().filter(|(by, _)| *by == seat).count() < server.limits.photos_a_minute;
    if has_turn {
        uploads.push((seat, Instant::now()));
    }
    has_turn
}
