//! The values on one printing of a player's sheet.

use super::Page;
use crate::inscription::game_box::{BoxEdit, Colour, Edition, Key, Spot, Value};
use crate::inscription::ledger::{Asset, Commodity, Track};
use crate::inscription::{Sheet, Side, Stage};
use crate::scene::Icon;
use crate::text::{Words, capitalized, t};
use crate::ui::inscription::widgets::assets::{asset_button, asset_picker};
use crate::ui::theme::{GAP, ICON, PAD, TARGET, Type, palette};
use crate::ui::widgets::{Button, Text, Tile, figures, layout, paint};
use egui::{Ui, vec2};

const LABEL_WIDTH: f32 = 130.0;
const FIELD: f32 = 56.0;

pub(super) fn show(
    ui: &mut Ui,
    page: &mut Page,
    edition: Edition,
    sheet: Sheet,
    picking: &mut Option<Key>,
) {
    layout::panel(ui, None, |ui| {
        ui.spacing_mut().item_spacing = vec2(GAP / 2.0, GAP / 4.0);
        match sheet {
            Sheet::Warfare => wars(ui, page, edition, picking),
            Sheet::Industry => chart(ui, page, edition, picking),
            _ => {
                headings(ui, t!("box-population-help"));
                track(ui, page, edition, Track::Population);
            }
        }
    });
    if let Some(key) = picking
        && !layout::dialog(ui, &key.words(page.game_box.colours()), 670.0, |ui| pick(ui, page, key))
    {
        *picking = None;
    }
}

/// The colours or the assets that a key can have. Returns whether one was picked.
fn pick(ui: &mut Ui, page: &mut Page, key: &Key) -> bool {
    if let Key::Colour(commodity) = *key {
        return layout::row(ui, |ui| colours(ui, page, commodity));
    }
    let Some(asset) = asset_picker(ui, &t!("answer-topic"), None, 1..=7) else { return false };
    page.learn(key.clone(), Value::Asset(asset));
    true
}

fn headings(ui: &mut Ui, help: String) {
    ui.horizontal(|ui| {
        ui.add_space(LABEL_WIDTH + GAP / 2.0);
        Text::new(t!("box-spaces"), Type::Caption).centred().cell(ui, vec2(FIELD, ICON + GAP));
        ui.add_space(PAD);
        Text::new(help, Type::Caption).show(ui);
    });
}

fn label(ui: &mut Ui, asset: Asset, words: String) {
    let (_, rect) = ui.allocate_space(vec2(LABEL_WIDTH, TARGET));
    figures::asset_icon(ui.painter(), asset, rect.left_center() + vec2(ICON / 2.0, 0.0), ICON);
    Text::new(capitalized(&words), Type::Caption).at(ui, rect.with_min_x(rect.left() + ICON + GAP));
}

/// The width of a field in a row of `count`, and the row itself.
fn spaces(ui: &mut Ui, page: &mut Page, keys: impl ExactSizeIterator<Item = Key>, count: u8) {
    ui.add_space(PAD);
    let width = layout::share(ui, count.into()).clamp(TARGET, FIELD);
    for key in keys {
        page.field(ui, key, width);
    }
}

fn track(ui: &mut Ui, page: &mut Page, edition: Edition, track: Track) {
    ui.horizontal_top(|ui| {
        label(ui, track.asset(), track.words(page.game_box.colours()));
        page.field(ui, Key::Printed(edition, Spot::Length(track)), FIELD);
        let count = page.game_box.spaces(edition, track);
        let keys = (1..=count).map(|space| Key::Printed(edition, Spot::Vp(track, space)));
        spaces(ui, page, keys, count.max(page.game_box.chart_columns(edition)));
    });
}

/// The commodity's shape in each colour. Returns whether one was picked.
fn colours(ui: &mut Ui, page: &mut Page, commodity: Commodity) -> bool {
    let (known, requests) = (page.game_box.colours(), page.out.len());
    for colour in Colour::ALL {
        let is_own = known.of(commodity) == Some(colour);
        let taken = (known.has(colour) && !is_own).then(|| t!("row-same-colour"));
        let tile = Tile::new(colour.words()).hint(colour.words()).selected(is_own).unless(taken);
        let (rect, pressed) = tile.show(ui, egui::Vec2::splat(TARGET));
        let shape = Icon::from(Asset::Commodity(commodity));
        paint::icon(ui.painter(), shape, rect.center(), ICON + GAP, palette(ui).ink(colour.into()));
        if pressed {
            page.learn(Key::Colour(commodity), Value::Colour(colour));
        }
    }
    if Button::new(t!("box-no-colour")).show_wide(ui) {
        page.edit(BoxEdit::Forget(Key::Colour(commodity)));
    }
    page.out.len() > requests
}

fn chart(ui: &mut Ui, page: &mut Page, edition: Edition, picking: &mut Option<Key>) {
    headings(ui, t!("box-chart-help"));
    for commodity in Commodity::ALL {
        track(ui, page, edition, Track::Commodity(commodity));
    }
    ui.horizontal_top(|ui| {
        label(ui, Asset::TradeGood, t!("box-goods-row"));
        ui.add_space(FIELD + GAP / 2.0);
        let count = page.game_box.chart_columns(edition);
        let keys = (1..=count).map(|column| Key::Printed(edition, Spot::Goods(column)));
        spaces(ui, page, keys, count);
    });
    headings(ui, t!("box-councilors-help"));
    track(ui, page, edition, Track::Councilors);
    ui.horizontal_top(|ui| {
        for (asset, spot) in
            [(Asset::TradeGood, Spot::GoodsCircles), (Asset::Vote, Spot::VoteCircles)]
        {
            label(ui, asset, spot.words(page.game_box.colours()));
            page.field(ui, Key::Printed(edition, spot), FIELD);
            ui.add_space(2.0 * PAD);
        }
        Text::new(capitalized(&t!("component-colours")), Type::Caption)
            .cell(ui, vec2(LABEL_WIDTH, TARGET));
        for commodity in Commodity::ALL {
            let name = Key::Colour(commodity).words(page.game_box.colours());
            if asset_button(ui, Asset::Commodity(commodity), name, false) {
                *picking = Some(Key::Colour(commodity));
            }
        }
    });
}

/// The last war is on top, as on the sheet.
fn wars(ui: &mut Ui, page: &mut Page, edition: Edition, picking: &mut Option<Key>) {
    const COLUMN: f32 = 120.0;
    ui.horizontal(|ui| {
        ui.add_space(LABEL_WIDTH + GAP / 2.0);
        for side in Side::ALL {
            for caption in
                [t!("box-reward", side = side.words()), t!("box-penalty", side = side.words())]
            {
                Text::new(caption, Type::Caption).cell(ui, vec2(COLUMN, ICON + GAP));
            }
        }
    });
    for stage in Stage::WARS.into_iter().rev() {
        ui.horizontal_top(|ui| {
            Text::new(t!("box-war", war = stage.section() + 1), Type::Heading)
                .cell(ui, vec2(LABEL_WIDTH, TARGET));
            for side in Side::ALL {
                let reward = Key::Printed(edition, Spot::WarReward(stage, side));
                let name = reward.words(page.game_box.colours());
                let pressed = match page.game_box.get(&reward).map(|known| &known.value) {
                    Some(Value::Asset(asset)) => asset_button(ui, *asset, name, false),
                    _ => Button::new("?").name(name).width(TARGET).show(ui),
                };
                if pressed {
                    *picking = Some(reward);
                }
                ui.add_space(COLUMN - TARGET);
                if stage == Stage::II {
                    Text::new(t!("box-first-penalty"), Type::Small).cell(ui, vec2(COLUMN, TARGET));
                } else {
                    page.field(ui, Key::Printed(edition, Spot::WarPenalty(stage, side)), FIELD);
                    ui.add_space(COLUMN - FIELD);
                }
            }
        });
    }
}
