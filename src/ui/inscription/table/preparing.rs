//! Before the first card: what to lay out, factions, and the seating and AI of a small table.

use super::{Desk, Overlay, factions, round};
use crate::inscription::View;
use crate::scene::Icon;
use crate::screens::inscription::photos;
use crate::text::inscription::preparing;
use crate::text::t;
use crate::ui::theme::{GAP, TARGET, Type, palette};
use crate::ui::widgets::{Button, Text, layout};
use egui::Ui;

pub(super) fn show(ui: &mut Ui, desk: &mut Desk) {
    let view = desk.view;
    if let Some(step) = desk.offers.set_up_from() {
        layout::panel(ui, Some(palette(ui).gold), |ui| {
            layout::row(ui, |ui| {
                Text::new(t!("set-up-title"), Type::Heading).show(ui);
                layout::from_right(ui, |ui| {
                    if Button::new(t!("set-up-start")).icon(Icon::Cube).primary().show(ui) {
                        desk.open(Overlay::SetUp(step));
                    }
                    let room = egui::vec2(ui.available_width() - GAP, TARGET);
                    Text::new(t!("set-up-offer"), Type::Body).cell(ui, room);
                });
            });
        });
    }
    if let Some(reminder) = photos::reminder(desk.viewpoint) {
        desk.nodes(ui, &[reminder]);
    }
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
        if let Some(help) = desk.offers.ai_setup_help() {
            layout::panel(ui, None, |ui| ai(ui, desk, help));
        }
    });
}

fn checklist(ui: &mut Ui, view: &View) {
    let items = preparing::checklist(view);
    Text::new(t!("prepare-title"), Type::Heading).show(ui);
    layout::numbered(ui, items);
}

fn neighbors(ui: &mut Ui, desk: &mut Desk) {
    let view = desk.view;
    ui.horizontal(|ui| {
        round::black_die(ui, desk);
        Text::new(preparing::seating(&view), Type::Body).show(ui);
    });
}

fn ai(ui: &mut Ui, desk: &mut Desk, help: String) {
    Text::new(t!("the-ai"), Type::Heading).show(ui);
    layout::row(ui, |ui| {
        let width = layout::share(ui, 2);
        if desk.offers.ai_sheet().is_some()
            && Button::new(t!("ai-enter-tracks")).width(width).show(ui)
        {
            desk.open(Overlay::AiForm);
        }
        for offer in desk.offers.ai_places() {
            desk.button(ui, &offer, |button| button.width(width));
        }
    });
    Text::new(help, Type::Body).faint().show(ui);
}
