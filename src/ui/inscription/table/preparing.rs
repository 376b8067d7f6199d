//! Before the first card: what to lay out, factions, and the seating and AI of a small table.

use super::ai_form::AiForm;
use super::{Desk, Overlay, factions, round};
use crate::inscription::{Command, Dealer, Difficulty, OPENING, SheetSide, Side, View};
use crate::text::inscription::player_name;
use crate::text::inscription::table::marks_paper;
use crate::text::{Words, list, t};
use crate::ui::theme::Type;
use crate::ui::widgets::{Button, Text, layout};
use egui::Ui;

pub(super) fn show(ui: &mut Ui, desk: &mut Desk) {
    let view = desk.view;
    layout::columns(ui, ui.available_width() * 0.33, |ui, first| {
        if first {
            return layout::panel(ui, None, |ui| checklist(ui, &view));
        }
        if !view.is_in_opening() {
            layout::panel(ui, None, |ui| factions::list(ui, desk));
        }
        if view.is_settling() {
            return;
        }
        if view.seat_count() == 2 {
            layout::panel(ui, None, |ui| neighbors(ui, desk));
        }
        if let Some(difficulty) = view.difficulty() {
            layout::panel(ui, None, |ui| ai(ui, desk, difficulty));
        }
    });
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

fn checklist(ui: &mut Ui, view: &View) {
    let items = if view.options().guided { guided_steps(view) } else { steps(view) };
    Text::new(t!("prepare-title"), Type::Heading).show(ui);
    layout::numbered(ui, items);
}

fn neighbors(ui: &mut Ui, desk: &mut Desk) {
    let view = desk.view;
    let speaker = view.options().speaker;
    let words =
        match Side::ALL.into_iter().find_map(|side| Some((side, view.neighbor(speaker, side)?))) {
            Some((Side::Left, other)) => {
                t!(
                    "neighbors-are",
                    left = player_name(&view, other),
                    right = player_name(&view, speaker)
                )
            }
            Some((Side::Right, other)) => {
                t!(
                    "neighbors-are",
                    left = player_name(&view, speaker),
                    right = player_name(&view, other)
                )
            }
            None => t!("neighbors-roll"),
        };
    ui.horizontal(|ui| {
        if view.options().dice == Dealer::Table {
            round::black_die(ui, desk, view.neighbor_die());
        }
        Text::new(words, Type::Body).show(ui);
    });
}

fn ai(ui: &mut Ui, desk: &mut Desk, difficulty: Difficulty) {
    let (known, tracked) = (desk.view.game_box().ai_sheet(), desk.view.ai_tracks().is_some());
    Text::new(t!("the-ai"), Type::Heading).show(ui);
    layout::row(ui, |ui| {
        let width = layout::share(ui, 2);
        if Button::new(if known.is_some() { t!("ai-on-screen") } else { t!("ai-enter-tracks") })
            .selected(tracked)
            .width(width)
            .show(ui)
        {
            match known {
                Some(_) => desk.send(Command::TrackAi(true)),
                None => desk.open(Overlay::AiForm(Box::new(AiForm::new(None)))),
            }
        }
        if Button::new(t!("ai-on-paper")).selected(!tracked).width(width).show(ui) && tracked {
            desk.send(Command::TrackAi(false));
        }
    });
    let help = if tracked {
        t!("ai-on-screen-help")
    } else {
        t!("ai-on-paper-help", difficulty = difficulty as u8)
    };
    Text::new(help, Type::Body).faint().show(ui);
}
