//! The active sheet, and a button for each asset that can be circled on it.

use super::super::{Desk, Overlay};
use super::SEAM;
use crate::inscription::ledger::{Asset, Commodity, Item, LedgerView, Specialty};
use crate::inscription::{Dealer, Resource, SeatCommand, Sheet, Side};
use crate::scene::Icon;
use crate::text::inscription::ledger::caption;
use crate::text::{self, Words, t};
use crate::ui::inscription::widgets::assets::key_of;
use crate::ui::theme::{GAP, PAD, Type, palette};
use crate::ui::widgets::{Button, Tile, figures, layout, paint, press};
use egui::{Align2, Key, Modifiers, Ui, vec2};

const COLUMNS: usize = 7;
const HEIGHT: f32 = 60.0;
const TOKEN: f32 = 38.0;
const SHEET_KEYS: [Key; 4] = [Key::Q, Key::W, Key::E, Key::R];

pub(super) fn show(ui: &mut Ui, desk: &mut Desk, ledger: LedgerView) {
    let (seat, active) = (ledger.seat, ledger.active());
    layout::row(ui, |ui| {
        let width = layout::share(ui, Sheet::ALL.len());
        for (sheet, key) in Sheet::ALL.into_iter().zip(SHEET_KEYS) {
            let button = Button::new(sheet.words())
                .name(t!("pad-activate", sheet = sheet.words()))
                .hint(t!("key-hint", key = key.name()))
                .icon(sheet)
                .text(Type::Caption);
            if button
                .selected(active == Some(sheet))
                .accent(palette(ui).ink(Icon::from(sheet).ink()))
                .width(width)
                .show(ui)
                || press::key(ui, key)
            {
                desk.send_for(seat, SeatCommand::Activate(sheet));
            }
        }
    });
    let rows: [Vec<Asset>; 4] = [
        [1, 2, 3, 4, 5, -1].map(Asset::Vp).to_vec(),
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
                if asset_tile(ui, asset, active, width) {
                    claim(desk, ledger, asset);
                }
            }
            match (index, active) {
                (0, _) => other_vp(ui, desk, active, width),
                (4, Some(sheet)) => technologies(ui, desk, ledger, sheet),
                _ => {}
            }
        });
    }
}

fn no_sheet(active: Option<Sheet>) -> Option<String> {
    active.is_none().then(|| t!("pad-pick-sheet"))
}

fn asset_tile(ui: &mut Ui, asset: Asset, active: Option<Sheet>, width: f32) -> bool {
    let (colours, key) = (palette(ui), key_of(asset));
    let shifted = matches!(asset, Asset::DoubleCommodity(_));
    let tile = Tile::new(t!("pad-claim", asset = asset.words()))
        .hint(t!("pad-claim", asset = asset.words()));
    let (rect, pressed) = tile.unless(no_sheet(active)).show(ui, vec2(width, HEIGHT));
    let mut painter = ui.painter().clone();
    painter.set_opacity(if active.is_some() { 1.0 } else { 0.4 });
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

fn claim(desk: &mut Desk, ledger: LedgerView, asset: Asset) {
    let Some(sheet) = ledger.active() else { return desk.tell(t!("pad-pick-sheet")) };
    if asset == Asset::Relic && desk.view.options().cards == Dealer::Table {
        return desk.open(Overlay::Pad(super::dialogs::PadDialog::Points { relic: true }));
    }
    desk.send_for(ledger.seat, SeatCommand::Book(sheet, Item::Claim(asset)));
    if asset == Asset::Relic && desk.view.relics_left() > 0 {
        desk.open(Overlay::Relics(Some(ledger.seat)));
    }
}

fn other_vp(ui: &mut Ui, desk: &mut Desk, active: Option<Sheet>, width: f32) {
    let button = Button::new(t!("pad-other-vp"))
        .hint(t!("key-hint", key = Key::V.name()))
        .text(Type::Caption)
        .unless(no_sheet(active));
    if button.width(width).height(HEIGHT).show(ui) || (active.is_some() && press::key(ui, Key::V)) {
        desk.open(Overlay::Pad(super::dialogs::PadDialog::Points { relic: false }));
    }
}

fn technologies(ui: &mut Ui, desk: &mut Desk, ledger: LedgerView, sheet: Sheet) {
    let width = layout::share(ui, 2);
    for (slot, technology) in (0..).zip(desk.view.game_box().technologies_on(sheet)) {
        let unlocked = ledger.tally().has_technology(sheet, slot);
        let button = Button::new(technology.name.words())
            .name(t!("pad-unlock", name = technology.name.words()))
            .hint(text::inscription::effects::card_text(&technology.abilities, &technology.note));
        if button
            .icon(if unlocked { Icon::Check } else { Icon::Lock })
            .text(Type::Caption)
            .selected(unlocked)
            .accent(palette(ui).green)
            .width(width)
            .height(HEIGHT)
            .show(ui)
        {
            desk.send_for(ledger.seat, SeatCommand::Book(sheet, Item::Technology(slot)));
        }
    }
}
