//! The active sheet, and a button for each asset that can be circled on it.

use super::super::Desk;
use super::SEAM;
use crate::inscription::ledger::{Asset, Commodity, Specialty};
use crate::inscription::{Resource, Side};
use crate::screens::inscription::offers::{Offer, Offers};
use crate::screens::inscription::pad::Pad;
use crate::screens::inscription::photos;
use crate::ui::inscription::widgets::assets::key_of;
use crate::ui::theme::{GAP, PAD, Type, palette};
use crate::ui::tree::Place;
use crate::ui::widgets::{Button, Tile, figures, layout, paint, press};
use egui::{Align2, Key, Modifiers, Ui, Vec2, vec2};

const COLUMNS: usize = 7;
const HEIGHT: f32 = 60.0;
const TOKEN: f32 = 38.0;
const BLOCKED_OPACITY: f32 = 0.4;

pub(super) fn show(ui: &mut Ui, desk: &mut Desk, pad: &Pad) {
    layout::row(ui, |ui| {
        let place = Place::default().wide(layout::share(ui, pad.sheets.len())).compact();
        for (_, offer) in &pad.sheets {
            desk.node(ui, &offer.into(), place);
        }
    });
    let width = layout::share(ui, COLUMNS);
    let in_a_cell = |button: Button| button.text(Type::Caption).width(width).height(HEIGHT);
    ui.horizontal_top(|ui| {
        claims(ui, desk, pad, Offers::quick_points(), width);
        let clicked = in_a_cell(Button::offered(&pad.other_vp)).show(ui);
        desk.take_if_pressed(ui, &pad.other_vp, clicked);
    });
    let kept = [Asset::Planet, Asset::TradeGood, Asset::Vote];
    let others = [Asset::Councilor, Asset::Population, Asset::Faction, Asset::Relic];
    let commodities =
        Commodity::ALL.map(|shape| [Asset::Commodity(shape), Asset::DoubleCommodity(shape)]);
    for row in [
        [&kept[..], &Specialty::ALL.map(Asset::Specialty)].concat(),
        [&Resource::ALL.map(Asset::Focus)[..], &others].concat(),
        [commodities.as_flattened(), &[Asset::Mecatol]].concat(),
    ] {
        ui.horizontal_top(|ui| claims(ui, desk, pad, row, width));
    }
    ui.horizontal_top(|ui| {
        claims(ui, desk, pad, Side::ALL.map(Asset::Neighbor), width);
        if let Some(switch) = photos::pad::switch(desk.viewpoint) {
            desk.button(ui, &Offer { picture: None, ..switch }, in_a_cell);
        }
        technologies(ui, desk, pad, HEIGHT);
    });
}

/// Each asset's token over its caption, with its key in the corner.
fn claims(
    ui: &mut Ui,
    desk: &mut Desk,
    pad: &Pad,
    assets: impl IntoIterator<Item = Asset>,
    width: f32,
) {
    let faint = palette(ui).faint;
    for asset in assets {
        let Some(offer) = pad.claim(asset) else { continue };
        let (rect, clicked) = Tile::offered(offer).hint(&offer.name).show(ui, vec2(width, HEIGHT));
        let mut painter = ui.painter().clone();
        if !offer.is_open() {
            painter.set_opacity(BLOCKED_OPACITY);
        }
        let (picture, words) = rect.split_top_bottom_at_y(rect.bottom() - PAD);
        match &offer.detail {
            Some(caption) => {
                figures::token(&painter, asset, picture.center() + Vec2::Y, TOKEN);
                let words = words.translate(vec2(0.0, -2.0));
                paint::centred(&painter, words, caption, Type::Tiny, faint);
            }
            None => figures::token(&painter, asset, rect.center(), TOKEN + GAP),
        }
        let key = key_of(asset);
        let is_double = matches!(asset, Asset::DoubleCommodity(_));
        let letter = key.filter(|_| !is_double).map_or("", Key::symbol_or_name);
        let ink = faint.gamma_multiply(0.7);
        paint::text(&painter, rect.shrink(SEAM), Align2::RIGHT_TOP, letter, Type::Tiny, ink);
        let held = if is_double { Modifiers::SHIFT } else { Modifiers::NONE };
        desk.take_if(ui, offer, clicked || key.is_some_and(|key| press::chord(ui, held, key)));
    }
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
