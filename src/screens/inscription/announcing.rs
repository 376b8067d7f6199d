//! A war or a council, as the Speaker enters it: each seat's numbers, or why they are not due.

use super::offers::{Announcing, Offers};
use super::{Dialog, Node, Offer, ScreenState, Viewpoint};
use crate::inscription::table::flow::Next;
use crate::inscription::{Round, Side, View};
use crate::journal::{Actor, Seat};
use crate::scene::{Icon, Ink};
use crate::screens::tree::{self, Picture, Shape, Style, group, text};
use crate::text::inscription::table;
use crate::text::{Words, number, t};

/// Everybody's numbers on the shared screen.
pub struct RollCall {
    pub title: String,
    pub help: String,
    /// One for each number that a seat announces, if they need telling apart.
    pub headings: Vec<String>,
    pub seats: Vec<(Seat, Node)>,
}

pub fn roll_call(viewpoint: Viewpoint, round: &Round) -> RollCall {
    let view = viewpoint.view;
    let (title, help, headings, order) = if view.next() == Next::Fight {
        let headings = Side::ALL.map(|side| t!("war-column", side = side.words()));
        (t!("war-title"), war_help(&view, round), headings.into(), view.seats().collect())
    } else {
        let is_solo = view.difficulty().is_some();
        let help = if is_solo { t!("council-solo-help") } else { t!("council-help") };
        (t!("council-title"), help, Vec::new(), view.voting_order())
    };
    let seats = order.into_iter().filter_map(|seat| Some((seat, entry(viewpoint, seat)?)));
    RollCall { title, help: table::for_paper(&view, help), headings, seats: seats.collect() }
}

fn war_help(view: &View, round: &Round) -> String {
    let help = if round.event.ends_the_game() { t!("war-last-help") } else { t!("war-help") };
    let has_pads = view.seats().any(|seat| view.mirrors(seat) && table::marks_paper(view, seat));
    if has_pads { format!("{help} {}", t!("war-nodes-help")) } else { help }
}

/// One seat's fields, or else where its numbers come from. Its place says whose it is.
pub fn entry(viewpoint: Viewpoint, seat: Seat) -> Option<Node> {
    let table = viewpoint.offers.for_table()?;
    let name = viewpoint.name(seat);
    let is_ready = viewpoint.view.is_ready(seat);
    let until_ready = |waiting: Offer| {
        let offer =
            if is_ready { waiting.label(t!("pad-ready")).icon(Icon::Check) } else { waiting };
        Node::from(offer.chosen(is_ready).ink(Ink::Green))
    };
    Some(match table.announcing(seat) {
        Announcing::Nowhere => group(Shape::Row, [text(t!("absent-numbers"), Style::Small)]),
        Announcing::Now => {
            let form = tree::form(&table.strengths(seat).or_else(|| table.announced_ballot(seat))?);
            match table.abstain_for(seat) {
                Some(abstain) => group(Shape::Column, [form, abstain.into()]),
                None => form,
            }
        }
        Announcing::Later => group(Shape::Row, [text(t!("pads-first"), Style::Small)]),
        Announcing::FromItsPhone if is_ready => {
            let ready = [
                Picture::icon(Icon::Check).named(""),
                text(t!("pad-ready"), Style::Strong).inked(Ink::Green),
            ];
            group(Shape::Row, ready)
        }
        Announcing::FromItsPhone => group(Shape::Even, [table.take_over(seat)]),
        Announcing::FromItsPad
            if !is_ready
                && table.attendance.has_phone(seat)
                && table::marks_paper(&viewpoint.view, seat) =>
        {
            group(Shape::Even, [table.take_over(seat)])
        }
        Announcing::FromItsPad if table.is_window => {
            let is_war = viewpoint.view.next() == Next::Fight;
            let label = if table.attendance.has_phone(seat) {
                t!("phones-waiting")
            } else if is_war {
                t!("pad-count")
            } else {
                t!("pad-vote")
            };
            let turn = viewpoint.turn(|state| turn_to(table, state, Actor::Seat(seat)));
            let open = Offer::new(label, turn).named(t!("pad-open", name = name));
            group(Shape::Even, [until_ready(open)]).with(table.abstain_for(seat))
        }
        Announcing::FromItsPad => {
            let state = if is_ready { t!("pad-ready") } else { t!("phone-not-ready") };
            group(Shape::Row, [text(state, Style::Small)]).with(table.abstain_for(seat))
        }
    })
}

/// The AI's strength or votes: a field if the AI is on paper, and else the number.
pub fn ai_number(offers: Offers) -> Option<Node> {
    let view = offers.view();
    view.difficulty()?;
    let name = match view.next() {
        Next::Fight => t!("ai-strength"),
        Next::Count => t!("ai-votes"),
        _ => return None,
    };
    if let Some(form) = offers.ai_number() {
        return Some(tree::form(&form));
    }
    let count = text(number(view.ai_number()), Style::Count);
    Some(group(Shape::Row, [text(name, Style::Strong), count]))
}

/// Turns the window to a screen, and opens a seat's ballot if that is what the table waits for.
fn turn_to(offers: Offers, state: &mut ScreenState, screen: Actor) {
    state.seat = match screen {
        Actor::Seat(seat) => Some(seat),
        Actor::Table => None,
    };
    let view = offers.view();
    if state.seat.is_some_and(|seat| view.next() == Next::Count && !view.is_ready(seat)) {
        state.dialog = Some(Dialog::Ballot);
    }
}

/// Hands the window on from a seat that has just cast its ballot.
pub fn pass_on(offers: Offers, state: &mut ScreenState, from: Seat) {
    if offers.view().seat_count() > 1 {
        turn_to(offers, state, offers.screen_after(from));
    }
}
