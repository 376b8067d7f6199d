//! The players in the middle of a game: their names, going back to paper, and taking up a pad.

use super::offers::{FormId, Offers};
use super::{Dialog, Node, Offer, Viewpoint};
use crate::inscription::View;
use crate::journal::{Actor, Seat};
use crate::scene::Icon;
use crate::screens::tree::{self, Picture, Shape, Style, group, text};
use crate::text::{Words, t};

/// A player's badge, or without a seat the AI's.
pub(super) fn badge(view: &View, seat: Option<Seat>) -> Picture {
    match seat {
        Some(seat) => Picture::badge(seat, view.player(seat).colour),
        None => Picture::icon(Icon::Robot),
    }
}

/// The ways to change a seat's depth.
pub fn depths(viewpoint: Viewpoint, offers: Offers, seat: Seat) -> Vec<Offer> {
    let mut depths = offers.shallower(seat);
    if offers.holdings(seat).is_some() {
        let (label, form) = (t!("holdings-take"), FormId::Holdings(seat));
        depths.push(match offers.viewer {
            Actor::Table => {
                viewpoint.opener(label, Dialog::TableForm(form)).under(&offers.name(seat))
            }
            Actor::Seat(_) => viewpoint.opener(label, Dialog::Form(form)),
        });
    }
    depths
}

/// A line for each player, for a dialog.
pub fn all(viewpoint: Viewpoint) -> Vec<Node> {
    let mut nodes =
        vec![text(format!("{} {}", t!("depths-help"), t!("absent-help")), Style::Small)];
    for seat in viewpoint.view.seats() {
        let offers = viewpoint.offers.acting_for(seat);
        let name = offers.rename(seat).map(|form| tree::form(&form));
        let depth = text(viewpoint.view.player(seat).depth.words(), Style::Strong);
        let player = group(Shape::Row, name.into_iter().chain([depth]));
        let depths =
            group(Shape::Answers, depths(viewpoint, offers, seat)).with(offers.absence(seat));
        nodes.push(group(Shape::Beside, [player, depths]));
    }
    nodes
}
