//! The active sheet, and a button for each asset that can be circled on it.

use super::super::Desk;
use crate::screens::inscription::pad::Pad;
use crate::screens::inscription::photos;
use crate::ui::theme::{TARGET, Type, palette};
use crate::ui::tree::Place;
use crate::ui::widgets::layout;
use egui::Ui;

const TILES_HEIGHT: f32 = 300.0;

pub(super) fn show(ui: &mut Ui, desk: &mut Desk, pad: &Pad) {
    layout::row(ui, |ui| {
        let place = Place::default().wide(layout::share(ui, pad.sheets.len())).compact();
        for (_, offer) in &pad.sheets {
            desk.node(ui, &offer.into(), place);
        }
    });
    let area = layout::band(ui, TILES_HEIGHT);
    super::tiles::show(ui, desk, pad, area, None);
    layout::row(ui, |ui| {
        if let Some(switch) = photos::pad::switch(desk.viewpoint) {
            desk.button(ui, &switch, |button| button.text(Type::Caption));
        }
        technologies(ui, desk, pad, TARGET);
    });
}

pub(super) fn technologies(ui: &mut Ui, desk: &mut Desk, pad: &Pad, height: f32) {
    let width = layout::share(ui, pad.technologies.len());
    let green = palette(ui).green;
    for offer in &pad.technologies {
        desk.button(ui, offer, |button| {
            button.text(Type::Caption).accent(green).width(width).height(height)
        });
    }
}
