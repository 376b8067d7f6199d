//! What to lay out before the first card, and who sits where.

use super::player_name;
use super::table::marks_paper;
use crate::inscription::{Dealer, OPENING, SheetSide, Side, View};
use crate::text::{Words, list, t};

pub fn checklist(view: &View) -> Vec<String> {
    if view.options().guided { guided_steps(view) } else { steps(view) }
}

/// The guided game lays out only what its next rounds need.
fn guided_steps(view: &View) -> Vec<String> {
    let (options, on_paper) = (view.options(), view.seats().any(|seat| marks_paper(view, seat)));
    let (own_events, own_cards) = (options.events == Dealer::Table, options.cards == Dealer::Table);
    let steps = if view.is_settling() {
        vec![
            (
                own_cards,
                t!(
                    "guide-prepare-factions",
                    factions = list(
                        view.faction_choices(crate::journal::Seat(0)).iter().map(Words::words)
                    )
                ),
            ),
            (true, t!("guide-prepare-dotted")),
            (
                own_cards,
                if view.difficulty().is_some() {
                    t!("prepare-agendas-solo")
                } else {
                    t!("prepare-agendas")
                },
            ),
            (own_cards, t!("prepare-relics")),
            (own_events, t!("guide-prepare-rest")),
        ]
    } else {
        vec![
            (on_paper, t!("guide-prepare-sheet")),
            (!on_paper, t!("guide-prepare-screen")),
            (
                own_events,
                t!("guide-prepare-events", events = list(OPENING.map(|event| event.words()))),
            ),
        ]
    };
    steps.into_iter().filter(|(needed, _)| *needed).map(|(_, step)| step).collect()
}

fn steps(view: &View) -> Vec<String> {
    let options = view.options();
    let side = if options.side == SheetSide::A { t!("side-a") } else { t!("side-b") };
    let mut items = vec![
        if view.seats().all(|seat| !marks_paper(view, seat)) {
            t!("guide-prepare-screen")
        } else {
            t!("prepare-sheets", side = side)
        },
        t!("prepare-setup-text"),
    ];
    if options.cards == Dealer::Table {
        items.extend([
            t!("prepare-objectives"),
            if view.difficulty().is_some() {
                t!("prepare-agendas-solo")
            } else {
                t!("prepare-agendas")
            },
            t!("prepare-relics"),
        ]);
    }
    if options.events == Dealer::Table {
        items.push(if options.short_stage_five {
            t!("prepare-events-short")
        } else {
            t!("prepare-events")
        });
    }
    items.push(t!("prepare-speaker", name = player_name(view, options.speaker)));
    items
}

/// For a table of two.
pub fn seating(view: &View) -> String {
    let speaker = view.options().speaker;

    match Side::ALL.into_iter().find_map(|side| Some((side, view.neighbor(speaker, side)?))) {
        Some((Side::Left, other)) => {
            t!("neighbors-are", left = player_name(view, other), right = player_name(view, speaker))
        }
        Some((Side::Right, other)) => {
            t!("neighbors-are", left = player_name(view, speaker), right = player_name(view, other))
        }
        None => t!("neighbors-roll"),
    }
}
