//! The window's renderer draws the trees of seeded games, and has a button for each offer in them.

use crate::inscription::tests::random::{Monkey, thorough};
use crate::journal::{Actor, Seat};
use crate::screens::tests::{Scripted, imperium_table, inscription_table, play_on, wander};
use crate::screens::tree::Node;
use crate::screens::{Attendance, Offers, Press, Tap};
use crate::session::Session;
use crate::session::memory::Memory;
use crate::ui::request::Played;
use crate::ui::sender::{Sender, Unsent};
use crate::ui::theme;
use egui::accesskit::Role;
use egui::{Context, RawInput, Rect};
use serde_json::Value;
use std::collections::{BTreeSet, HashSet};

const ROOM: Rect = Rect::from_min_max(egui::Pos2::ZERO, egui::pos2(1100.0, 20_000.0));

const SEATS: [Actor; 2] = [Actor::Seat(Seat(0)), Actor::Seat(Seat(1))];

/// Draws the nodes, and returns the names of the buttons that lie within the window's width.
fn buttons<G: Played>(ctx: &Context, offers: Offers<G>, nodes: &[Node<G>]) -> HashSet<String> {
    let input = RawInput { screen_rect: Some(ROOM), ..RawInput::default() };
    let mut output = ctx.run_ui(input, |ui| {
        Sender { offers, unsent: &mut Unsent::default(), out: &mut Vec::new() }.nodes(ui, nodes);
    });
    let drawn = output.platform_output.accesskit_update.take().unwrap().nodes;
    output.drop_without_applying_deltas();
    let is_in_reach = |node: &egui::accesskit::Node| {
        node.role() == Role::Button && node.bounds().unwrap().x1 <= f64::from(ROOM.right()) + 1.0
    };
    drawn
        .iter()
        .filter(|(_, node)| is_in_reach(node))
        .filter_map(|(_, node)| Some(node.label()?.to_owned()))
        .collect()
}

fn note_kinds(tree: &Value, kinds: &mut BTreeSet<String>) {
    let inner = match tree {
        Value::Array(items) => Vec::from_iter(items),
        Value::Object(fields) => Vec::from_iter(fields.values()),
        _ => Vec::new(),
    };
    kinds.extend(tree["is"].as_str().map(String::from));
    for part in inner {
        note_kinds(part, kinds);
    }
}

/// Returns the kinds of node that were drawn.
fn draw_a_game<G: Played + Scripted>(
    mut session: Session<G>,
    viewers: &[Actor],
) -> BTreeSet<String> {
    let ctx = Context::default();
    theme::install(&ctx);
    ctx.enable_accesskit();
    let (mut monkey, nobody) = (Monkey::new(3), Attendance::default());
    let (mut kinds, mut seen) = (BTreeSet::new(), HashSet::new());
    while play_on(&mut session, &mut monkey) {
        for _ in 0..thorough(8, 40) * viewers.len() as u64 {
            let viewer = monkey.pick(viewers);
            let seat = if let Actor::Seat(seat) = viewer { seat } else { Seat(0) };
            let offers = Offers::in_window(session.journal(), &nobody, viewer);
            let page = wander(offers, seat, &mut monkey);
            let place = page.dialogs.last().map_or(&page.tab, |dialog| &dialog.title);
            if !seen.insert((offers.game().kind_of_step(), place.clone(), viewer == Actor::Table)) {
                continue;
            }
            let nodes = Vec::from_iter(page.nodes().cloned());
            note_kinds(&serde_json::to_value(&nodes).unwrap(), &mut kinds);
            let drawn = buttons(&ctx, offers, &nodes);
            for node in &nodes {
                for offer in node.offers() {
                    // The button for a number of one's own comes once that is typed.
                    let comes_later = matches!(offer.press, Press::Tap(Tap::Form { .. }))
                        && offer.label == crate::text::t!("answer-keep");
                    assert!(
                        comes_later || drawn.contains(&offer.name),
                        "{place} lacks {:?}",
                        offer.name
                    );
                }
            }
        }
    }
    kinds
}

#[test]
fn every_offer_in_a_tree_of_inscription_gets_a_button() {
    let mut kinds = draw_a_game(inscription_table(0, &Memory::default()), &SEATS);
    kinds.extend(draw_a_game(inscription_table(1, &Memory::default()), &SEATS));
    for kind in [
        "text",
        "picture",
        "group",
        "button",
        "form",
        "field",
        "live_field",
        "asked",
        "small_card",
        "contest",
        "sheet",
    ] {
        assert!(kinds.contains(kind), "no {kind} among {kinds:?}");
    }
}

#[test]
fn every_offer_in_a_tree_of_imperium_gets_a_button() {
    let kinds =
        draw_a_game(imperium_table(&Memory::default()), &[SEATS[0], SEATS[1], Actor::Table]);
    for kind in ["options", "search", "stepper", "banner", "seat_row", "card", "grid", "tally"] {
        assert!(kinds.contains(kind), "no {kind} among {kinds:?}");
    }
}
