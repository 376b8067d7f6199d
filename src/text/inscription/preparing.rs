//! What to lay out before the first card, and who sits where.

use super::player_name;
use super::table::marks_paper;
use crate::inscription::{Dealer, OPENING, SheetSide, Side, View};
use crate::journal::Seat;
use crate::text::{Words, list, t};

pub fn checklist(view: &View) -> Vec<String> {
    if view.options().guided { guided_steps(view) } else { steps(view) }
}

/// The guided game lays out only what its next rounds need.
fn guided_steps(view: &View) -> Vec<String> {
    let own_events = view.options().events == Dealer::Table;
    let own_cards = view.options().cards == Dealer::Table;
    let mut steps = Vec::new();
    if view.is_settling() {
        if own_cards {
            let factions = list(view.faction_choices(Seat(0)).iter().map(Words::words));
            steps.push(t!(
                "guide-prepare-factions",
                factions = factions,
                players = view.seat_count()
            ));
        }
        steps.push(t!("guide-prepare-dotted"));
        if own_cards {
            steps.extend([agendas_step(view), t!("prepare-relics")]);
        }
        if own_events {
            steps.push(t!("guide-prepare-rest"));
        }
    } else {
        let on_paper = view.seats().any(|seat| marks_paper(view, seat));
        steps.push(if on_paper {
            t!("guide-prepare-sheet", players = view.seat_count())
        } else {
            t!("guide-prepare-screen")
        });
        if own_events {
            let events = list(OPENING.map(|event| event.words()));
            steps.push(t!("guide-prepare-events", events = events));
        }
    }
    steps
}

fn agendas_step(view: &View) -> String {
    if view.difficulty().is_some() { t!("prepare-agendas-solo") } else { t!("prepare-agendas") }
}

fn steps(view: &View) -> Vec<String> {
    let options = view.options();
    let side = if options.side == SheetSide::A { t!("side-a") } else { t!("side-b") };
    let on_paper = view.seats().any(|seat| marks_paper(view, seat));
    let sheet =
        if on_paper { t!("prepare-sheets", side = side) } else { t!("guide-prepare-screen") };
    let mut items = vec![sheet, t!("prepare-setup-text")];
    if options.cards == Dealer::Table {
        items.extend([t!("prepare-objectives"), agendas_step(view), t!("prepare-relics")]);
    }
    if options.events == Dealer::Table {
        let is_short = options.short_stage_five;
        items.push(if is_short { t!("prepare-events-short") } else { t!("prepare-events") });
    }
    if view.seat_count() > 1 {
        items.push(t!("prepare-speaker", name = player_name(view, options.speaker)));
    }
    items
}

/// Who sits on which side, at a table of two.
pub fn seating(view: &View) -> String {
    let speaker = view.options().speaker;
    let beside = Side::ALL.into_iter().find_map(|side| Some((side, view.neighbor(speaker, side)?)));
    let (left, right) = match beside {
        Some((Side::Left, other)) => (other, speaker),
        Some((Side::Right, other)) => (speaker, other),
        None => return t!("neighbors-roll"),
    };
    t!("neighbors-are", left = player_name(view, left), right = player_name(view, right))
}
