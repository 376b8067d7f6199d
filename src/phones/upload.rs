//! Taking a photo from a phone. The album decodes it on a thread of its own.

use super::{Hosted, Lobby};
use crate::formats::photos;
use crate::journal::Actor;
use crate::journal::Seat;
use crate::offers::{Attendance, Offers};
use crate::session::Shared;
use crate::session::album::{Intake, Source};
use crate::text::{Language, Words, t};
use axum::body::{Body, to_bytes};
use axum::http::{HeaderMap, StatusCode};
use std::time::{Duration, Instant};

const MINUTE: Duration = Duration::from_secs(60);

type Refused = (StatusCode, String);

pub(super) async fn receive<R: Hosted>(
    lobby: &Lobby,
    game: &Shared<R>,
    headers: HeaderMap,
    body: Body,
) -> Result<StatusCode, Refused> {
    let header = |name: &str| headers.get(name).and_then(|it| it.to_str().ok()).unwrap_or_default();
    let (limits, language) = (lobby.limits, Language::spoken());
    let seat = lobby.roster().seat_of(header("x-token"));
    let seat = seat.filter(|seat| seat.index() < game.lock().journal().state().seat_labels().len());
    let seat = seat.ok_or_else(|| (StatusCode::FORBIDDEN, t!("upload-no-seat")))?;
    let bytes = to_bytes(body, limits.photo_megabytes << 20).await;
    // Other phones have been served meanwhile.
    language.speak();
    let too_large = || {
        let words = t!(
            "upload-too-large",
            megabytes = limits.photo_megabytes,
            megapixels = limits.photo_megapixels
        );
        (StatusCode::PAYLOAD_TOO_LARGE, words)
    };
    let (bytes, owner) = (bytes.map_err(|_| too_large())?, Actor::Seat(seat));
    if matches!(lobby.album.intake(owner), Some(Intake::Working(_))) || !has_turn(lobby, seat) {
        return Err((
            StatusCode::TOO_MANY_REQUESTS,
            t!("upload-too-fast", count = limits.photos_a_minute),
        ));
    }
    let megapixels =
        photos::megapixels(&bytes).map_err(|it| (StatusCode::BAD_REQUEST, it.words()))?;
    if megapixels > limits.photo_megapixels {
        return Err(too_large());
    }
    let (session, attendance) = (game.lock(), Attendance::default());
    let wanted = R::wanted(
        Offers::on_phone(session.journal(), &attendance, seat),
        &lobby.album,
        header("x-shot"),
    );
    let wanted = wanted.ok_or_else(|| (StatusCode::CONFLICT, t!("phone-late")))?;
    lobby.album.receive(owner, wanted, Source::Upload(bytes.into()));
    Ok(StatusCode::ACCEPTED)
}

/// Counts this one, if so.
fn has_turn(lobby: &Lobby, seat: Seat) -> bool {
    let uploads = &mut lobby.roster().uploads;
    uploads.retain(|(_, at)| at.elapsed() < MINUTE);
    let has_turn =
        uploads.iter().filter(|(by, _)| *by == seat).count() < lobby.limits.photos_a_minute;
    uploads.extend(has_turn.then(|| (seat, Instant::now())));
    has_turn
}
