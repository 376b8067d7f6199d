//! On the Speaker's phone: what the open step has to be told about the table's own cards, dice
//! and AI, and the numbers of players without a phone.

use super::dialogs::Dialog;
use super::{Node, Own, announcing, council, preparing};
use crate::inscription::Phase;
use crate::inscription::table::flow::Next;
use crate::journal::Seat;
use crate::scene::{Icon, Ink};
use crate::screens::inscription::offers::{Announcing, Offers};
use crate::screens::tree::{self, Shape, Style, group, section, text};
use crate::text::inscription::player_name;
use crate::text::t;

/// A pad or a sheet needs the first tab's room while resources are spent on it.
pub fn is_on_first_tab(own: Own) -> bool {
    !(own.is_marking() && own.view.round().is_some_and(|round| !round.event.resources().is_empty()))
}

/// What the phone that runs the table has to enter now. It is empty on any other phone.
pub fn due(own: Own) -> Vec<Node> {
    let Some(table) = own.offers.for_table() else { return Vec::new() };
    let mut nodes = preparing::speakers_choices(*own);
    if own.view.phase() != Phase::Preparing {
        nodes.extend(section(t!("refusal-die-missing"), vec![super::round::black_die(table)]));
        nodes.extend(ai(own, table));
    }
    nodes.extend(
        table
            .dice()
            .map(|form| own.opener(form.title, Dialog::TableForm(form.id)).icon(Icon::Grid).into()),
    );
    nodes.push(group(Shape::Panel, council::agenda_choice(own.viewpoint)));
    // The Speaker's own number is among these once it has been entered for all to see.
    let is_listed = |&seat: &Seat| {
        seat != own.seat
            || (own.view.next() != Next::Finish && table.announcing(seat) == Announcing::Now)
    };
    let others = own.view.voting_order().into_iter().filter(is_listed);
    nodes.extend(section(
        t!("phone-others"),
        others.filter_map(|seat| announced(own, seat)).collect(),
    ));
    nodes
}

fn ai(own: Own, table: Offers) -> Option<Node> {
    let mut nodes = vec![group(Shape::Even, preparing::ai_places(*own))];
    nodes.extend(table.ai_setup_help().or(table.ai_prompt()).map(|help| text(help, Style::Small)));
    nodes.extend(table.ai_number().as_ref().map(tree::form));
    Some(section(t!("the-ai"), nodes)?.inked(Ink::Teal))
}

/// One other player's part in a war, a council or the final scoring.
fn announced(own: Own, seat: Seat) -> Option<Node> {
    let name = player_name(&own.view, seat);
    let nodes = match own.view.next() {
        Next::Fight | Next::Count => {
            vec![text(name, Style::Strong), announcing::entry(own.viewpoint, seat)?]
        }
        Next::Finish => vec![super::scoring::opener(*own, seat).into()],
        _ => return None,
    };
    Some(group(Shape::Column, nodes))
}
