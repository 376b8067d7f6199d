//! The active sheet, and a button for each asset that can be circled on it.

use super::super::{Desk, Overlay};
use super::SEAM;

use crate::inscription::ledger::{Asset, Commodity, LedgerView, Specialty};
use crate::inscription::{Resource, Sheet, Side};
use crate::scene::Icon;
use crate::screens::inscription::offers::Offers;
use crate::screens::inscription::photos;
use crate::text::inscription::ledger::caption;
use crate::text::{Words, t};
use crate::ui::inscription::widgets::assets::key_of;
use crate::ui::theme::{GAP, PAD, Type, palette};
use crate::ui::widgets::{Button, Tile, figures, layout, paint, press};
use egui::{Align2, Key, Modifiers, Ui, vec2};

const COLUMNS: usize = 7;
const HEIGHT: f32 = 60.0;
const TOKEN: f32 = 38.0;
pub(super) const SHEET_KEYS: [Key; 4] = [Key::Q, Key::W, Key::E, Key::R];

pub(super) fn show(ui: &mut Ui, desk: &mut Desk, ledger: LedgerView) {
    let active = ledger.active();
    layout::row(ui, |ui| {
        let width = layout::share(ui, Sheet::ALL.len());
        for (sheet, key) in Sheet::ALL.into_iter().zip(SHEET_KEYS) {
            let Some(offer) = desk.offers.activate(sheet) else { continue };
            let button =
                Button::offered(&offer).hint(t!("key-hint", key = key.name())).text(Type::Caption);
            let pressed =
                button.accent(palette(ui).ink(Icon::from(sheet).ink())).width(width).show(ui)
                    || press::key(ui, key);
            desk.take_if(ui, &offer, pressed);
        }
    });
    let rows: [Vec<Asset>; 4] = [
        Offers::quick_points().collect(),
        [Asset::Planet, Asset::TradeGood, Asset::Vote]
            .into_iter()
            .chain(Specialty::ALL.map(Asset::Specialty))
            .collect(),
        Resource::ALL
            .map(Asset::Focus)
            .into_iter()
            .chain([Asset::Councilor, Asset::Population, Asset::Faction, Asset::Relic])
            .collect(),
        Commodity::ALL
            .into_iter()
            .flat_map(|commodity| [Asset::Commodity(commodity), Asset::DoubleCommodity(commodity)])
            .chain([Asset::Mecatol])
            .collect(),
    ];
    let width = layout::share(ui, COLUMNS);
    for (index, assets) in
        rows.into_iter().chain([Side::ALL.map(Asset::Neighbor).to_vec()]).enumerate()
    {
        ui.horizontal_top(|ui| {
            for asset in assets {
                claim(ui, desk, asset, active, width);
            }
            match (index, active) {
                (0, _) => other_vp(ui, desk, active, width),
                (4, _) => {
                    if let Some(switch) = photos::pad::switch(desk.viewpoint) {
                        desk.button(
                            ui,
                            &crate::screens::Offer { picture: None, ..switch },
                            |button| button.text(Type::Caption).width(width).height(HEIGHT),
                        );
                    }
                    technologies(ui, desk, HEIGHT)
                }
                _ => {}
            }
        });
    }
}

fn no_sheet(active: Option<Sheet>) -> Option<String> {
    active.is_none().then(|| t!("pad-pick-sheet"))
}

/// Returns whether it was pressed, or its key.
fn asset_tile(ui: &mut Ui, tile: Tile, asset: Asset, usable: bool, width: f32) -> bool {
    let (colours, key) = (palette(ui), key_of(asset));
    let shifted = matches!(asset, Asset::DoubleCommodity(_));
    let (rect, pressed) =
        tile.hint(t!("pad-claim", asset = asset.words())).show(ui, vec2(width, HEIGHT));
    let mut painter = ui.painter().clone();
    painter.set_opacity(if usable { 1.0 } else { 0.4 });
    let (picture, words) = rect.split_top_bottom_at_y(rect.bottom() - PAD);
    if let Asset::Vp(_) = asset {
        figures::token(&painter, asset, rect.center(), TOKEN + GAP);
    } else {
        figures::token(&painter, asset, picture.center() + vec2(0.0, 1.0), TOKEN);
        paint::text(
            &painter,
            words.translate(vec2(0.0, -2.0)),
            Align2::CENTER_CENTER,
            &caption(asset),
            Type::Tiny.font(),
            colours.faint,
        );
    }
    let hint = key.filter(|_| !shifted).map_or("", Key::symbol_or_name);
    paint::text(
        &painter,
        rect.shrink(SEAM),
        Align2::RIGHT_TOP,
        hint,
        Type::Tiny.font(),
        colours.faint.gamma_multiply(0.7),
    );
    pressed
        || key.is_some_and(|key| {
            press::chord(ui, if shifted { Modifiers::SHIFT } else { Modifiers::NONE }, key)
        })
}

fn claim(ui: &mut Ui, desk: &mut Desk, asset: Asset, active: Option<Sheet>, width: f32) {
    let Some(offer) = desk.offers.claim(asset) else {
        let tile = Tile::new(t!("pad-claim", asset = asset.words())).unless(no_sheet(active));
        if asset_tile(ui, tile, asset, active.is_some(), width) && active.is_some() {
            open_points(desk, true);
        }
        return;
    };
    let pressed = asset_tile(ui, Tile::offered(&offer), asset, offer.is_open(), width);
    if desk.take_if(ui, &offer, pressed) && asset == Asset::Relic && offer.is_open() {
        if let Some(seat) = desk.offers.seat() {
            desk.open_dialog(crate::screens::inscription::Dialog::Relics(seat));
        }
    }
}

fn other_vp(ui: &mut Ui, desk: &mut Desk, active: Option<Sheet>, width: f32) {
    let button = Button::new(t!("pad-other-vp"))
        .hint(t!("key-hint", key = Key::V.name()))
        .text(Type::Caption)
        .unless(no_sheet(active));
    if button.width(width).height(HEIGHT).show(ui) || (active.is_some() && press::key(ui, Key::V)) {
        open_points(desk, false);
    }
}

fn open_points(desk: &mut Desk, relic: bool) {
    if let Some(seat) = desk.offers.seat() {
        desk.open(Overlay::Points { seat, relic });
    }
}

pub(super) fn technologies(ui: &mut Ui, desk: &mut Desk, height: f32) {
    let (width, green) = (layout::share(ui, 2), palette(ui).green);
    for offer in desk.offers.technologies() {
        desk.button(ui, &offer, |button| {
            button.text(Type::Caption).accent(green).width(width).height(height)
        });
    }
}
