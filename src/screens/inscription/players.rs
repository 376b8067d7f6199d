//! The players in the middle of a game: their names, going back to paper, and taking up a pad.

use super::offers::{FormId, Offers};
use super::{Dialog, Node, Offer, Viewpoint};
use crate::journal::{Actor, Seat};
use crate::screens::tree::{self, Shape, Style, group, text};
use crate::text::inscription::player_name;
use crate::text::{Words, t};

/// The ways to change a seat's depth.
pub fn depths(viewpoint: Viewpoint, offers: Offers, seat: Seat) -> Vec<Offer> {
    let mut depths = offers.shallower(seat);
    if offers.holdings(seat).is_some() {
        let label = t!("holdings-take");
        depths.push(if offers.viewer == Actor::Table {
            viewpoint
                .opener(label, Dialog::TableForm(FormId::Holdings(seat)))
                .under(&player_name(&viewpoint.view, seat))
        } else {
            viewpoint.opener(label, Dialog::Form(FormId::Holdings(seat)))
        });
    }
    depths
}

/// A line for each player, for a dialog.
pub fn all(viewpoint: Viewpoint) -> Vec<Node> {
    let mut nodes = vec![text(t!("depths-help"), Style::Small)];
    for seat in viewpoint.view.seats() {
        let offers = viewpoint.offers.acting_for(seat);
        let name = offers.rename(seat).map(|form| tree::form(&form));
        let depth = text(viewpoint.view.player(seat).depth.words(), Style::Strong);
        let player = group(Shape::Row, name.into_iter().chain([depth]));
        nodes.push(group(
            Shape::Beside,
            [player, group(Shape::Answers, depths(viewpoint, offers, seat))],
        ));
    }
    nodes
}
