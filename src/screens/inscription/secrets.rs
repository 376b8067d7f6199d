//! Everybody can see the window, so it shows what a seat keeps on its phone only after a second
//! press, and leaves a line in the log.

use super::offers::{Offer, Offers, Order};
use super::{Dialog, Node, Press, ScreenState, Touch, Viewpoint};
use crate::inscription::{Command, Phase, SeatCommand};
use crate::journal::{Actor, Seat};
use crate::screens::tree::{Shape, Style, group, text};
use crate::text::t;
use serde::{Deserialize, Serialize};

/// What the window was about to show of a seat.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Secret {
    Pad,
    Relics,
}

/// Asks first, if the window is about to turn to a seat that has a phone, or is on one that gets a phone.
pub fn guard(offers: Offers, state: &mut ScreenState) {
    let wanted = match state.dialog {
        Some(Dialog::Relics(seat) | Dialog::RelicNames(seat)) => Some((seat, Secret::Relics)),
        _ => state.seat.map(|seat| (seat, Secret::Pad)),
    };
    let view = offers.view();
    let is_private = |seat: Seat| {
        offers.attendance.has_phone(seat) && view.seat_count() > 1 && view.phase() == Phase::Playing
    };
    match wanted {
        Some((seat, what)) if is_private(seat) && state.shown != Some(seat) => {
            state.seat = None;
            state.dialog = Some(Dialog::Show(seat, what));
        }
        Some((seat, _)) if state.shown == Some(seat) => {}
        _ => state.shown = None,
    }
}

pub(super) fn dialog(
    viewpoint: Viewpoint,
    seat: Seat,
    what: Secret,
) -> Option<(String, Vec<Node>)> {
    if !viewpoint.offers.is_window {
        return None;
    }
    let name = viewpoint.name(seat);
    let show = Offer::new(t!("show-here"), Press::touch(Touch::Show { shown: seat, what }));
    let exits =
        group(Shape::Choices, [show, Offer::new(t!("loss-go-back"), viewpoint.close()).primary()]);
    Some((
        t!("show-title", name = name.as_str()),
        vec![text(t!("show-help", name = name), Style::Lead), exits],
    ))
}

pub(super) fn show(
    offers: Offers,
    seat: Seat,
    what: Secret,
    state: &mut ScreenState,
) -> Option<Order> {
    if !offers.is_window {
        return None;
    }
    state.shown = Some(seat);
    (state.seat, state.dialog) = match what {
        Secret::Pad => (Some(seat), None),
        Secret::Relics => (None, Some(Dialog::Relics(seat))),
    };
    Some(Order::new(Actor::Table, vec![Command::Seat(seat, SeatCommand::Show)]))
}
