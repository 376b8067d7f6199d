//! Beside the board: warnings, the hands that were dealt, each home's share, and the selection.

use super::{GalaxyPage, Selection};
use crate::imperium::Table;
use crate::imperium::catalog::{Back, Tile};
use crate::imperium::galaxy::{Deal, Doubt, Lane, Spot};
use crate::journal::Seat;
use crate::scene::Icon;
use crate::text::imperium::galaxy as words;
use crate::text::{Words, decimal, t};
use crate::ui::theme::{GAP, ICON, PAD, TARGET, Type, palette};
use crate::ui::widgets::{Button, Text, badge, layout, paint};
use egui::{Align2, Rect, Ui, Vec2};

const VALUE_WIDTH: f32 = 72.0;

pub(super) fn show(ui: &mut Ui, page: &mut GalaxyPage, table: Option<&Table>) {
    doubts(ui, page);
    let (homes, galaxy) = (page.chart(table).homes, &page.draft.galaxy);
    for warning in words::warnings(galaxy) {
        layout::panel(ui, Some(palette(ui).red), |ui| {
            Text::new(warning, Type::Small).colour(palette(ui).text).show(ui)
        });
    }
    if let Some(deal) = page.draft.deal.clone().filter(|_| !galaxy.is_complete()) {
        hands(ui, page, &deal, &homes);
    }
    layout::panel(ui, None, |ui| shares(ui, page, &homes));
    match page.selected {
        Some(selected) => {
            layout::panel(ui, Some(palette(ui).gold), |ui| selection(ui, page, selected))
        }
        None => drop(Text::new(t!("galaxy-help"), Type::Small).show(ui)),
    }
}

fn doubts(ui: &mut Ui, page: &mut GalaxyPage) {
    for doubt in page.draft.doubts.clone() {
        layout::panel(ui, Some(palette(ui).gold), |ui| {
            Text::new(doubt.words(), Type::Small).colour(palette(ui).text).show(ui);
            if let Doubt::Homes(_) = doubt {
                Text::new(t!("galaxy-tap-homes"), Type::Strong).show(ui);
            }
            if Button::new(t!("galaxy-settled")).icon(Icon::Check).show_wide(ui) {
                let mut draft = page.draft.clone();
                draft.doubts.retain(|other| *other != doubt);
                page.replace(draft);
            }
        });
    }
}

/// A tile of a hand goes to the selected position, or else to the first that is open.
fn open_position(page: &GalaxyPage) -> Option<usize> {
    let open = page.draft.galaxy.spots().filter(|(_, spot)| *spot == Spot::Open);
    let is_selected = |position| page.selected == Some(Selection::Position(position));
    open.map(|(position, _)| position).min_by_key(|&position| !is_selected(position))
}

fn hands(ui: &mut Ui, page: &mut GalaxyPage, deal: &Deal, homes: &[(String, u8)]) {
    Text::new(t!("galaxy-hands-help"), Type::Small).show(ui);
    let speaker = [(t!("galaxy-speaker-tiles"), &deal.speaker)].into_iter();
    for (name, hand) in speaker.chain(homes.iter().map(|(name, _)| name.clone()).zip(&deal.hands)) {
        let mut left = hand.to_vec();
        left.retain(|tile| page.draft.galaxy.position_of(tile.number).is_none());
        if left.is_empty() {
            continue;
        }
        Text::new(name, Type::Caption).show(ui);
        layout::wrapped(ui, |ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(2.0);
            for tile in left {
                let back = if tile.back == Back::Red { palette(ui).red } else { palette(ui).blue };
                let name = words::tile(tile);
                let button = Button::new(tile.number.to_string()).name(&name).hint(name);
                if button.selected(true).accent(back).width(TARGET).show(ui)
                    && let Some(position) = open_position(page)
                {
                    page.edit(|galaxy| galaxy.put(position, Spot::System(tile.number)));
                }
            }
        });
    }
}

fn shares(ui: &mut Ui, page: &GalaxyPage, homes: &[(String, u8)]) {
    let row = |ui: &mut Ui, name: Text, indent: f32, values: [Text; 2]| {
        let rect = layout::band(ui, ICON + GAP / 2.0);
        let (names, columns) = rect.split_left_right_at_x(rect.right() - 2.0 * VALUE_WIDTH);
        name.at(ui, names.with_min_x(names.left() + indent));
        let cells = <[Rect; 2]>::from(columns.split_left_right_at_fraction(0.5));
        for (value, cell) in values.into_iter().zip(cells) {
            value.align(Align2::RIGHT_CENTER).at(ui, cell);
        }
        rect
    };
    let titles = [t!("galaxy-resources"), t!("galaxy-influence")];
    let titles = titles.map(|title| Text::new(title, Type::Tiny));
    row(ui, Text::new(t!("galaxy-shares"), Type::Strong), 0.0, titles);
    let shares = page.draft.galaxy.shares();
    for (seat, (share, (name, colour))) in Seat::all(shares.len()).zip(shares.iter().zip(homes)) {
        let values = [share.resources, share.influence];
        let values = values.map(|value| Text::new(decimal(value), Type::Strong));
        let rect = row(ui, Text::new(name, Type::Body), PAD + 1.5 * GAP, values);
        badge(ui, seat, *colour, paint::square(rect.left_center() + Vec2::X * ICON / 2.0, ICON));
        if share.trade_goods > 0 {
            let goods = t!("ti-goods", count = share.trade_goods);
            Text::new(format!("+ {goods}"), Type::Small).gold().show(ui);
        }
    }
    Text::new(t!("galaxy-shares-help"), Type::Small).show(ui);
}

fn selection(ui: &mut Ui, page: &mut GalaxyPage, selected: Selection) {
    let spot_at = |place: Selection| match place {
        Selection::Position(position) => page.draft.galaxy.spot(position),
        Selection::Beside(number) => Spot::System(number),
    };
    let (spot, width) = (spot_at(selected), ui.available_width());
    let title = spot.tile().map(|tile| t!("galaxy-tile", number = tile.number));
    Text::new(title.unwrap_or_else(|| spot.words()), Type::Strong).show(ui);
    for line in spot.tile().into_iter().flat_map(|tile| words::contents(tile, page.nexus_active)) {
        Text::new(line, Type::Body).show(ui);
    }
    let label = |spot: Spot| if spot == Spot::Home { spot.words() } else { spot.to_string() };
    let adjacent: Vec<String> = page.adjacent().into_iter().map(spot_at).map(label).collect();
    if !adjacent.is_empty() {
        let adjacent = t!("galaxy-adjacent", tiles = adjacent.join(", "));
        Text::new(adjacent, Type::Small).colour(palette(ui).teal).show(ui);
    }
    let nexus = Button::new(t!("ti-nexus")).text(Type::Caption).selected(page.nexus_active);
    if spot == Spot::System(Tile::NEXUS) && nexus.width(width).show(ui) {
        page.nexus_active = !page.nexus_active;
    }
    let Selection::Position(position) = selected else { return };
    if let Spot::Lane(lane) = spot {
        let changes = [
            (Icon::Turn, t!("galaxy-turn"), Lane { turn: (lane.turn + 1) % 6, ..lane }),
            (Icon::Flip, t!("galaxy-flip"), Lane { side_b: !lane.side_b, ..lane }),
        ];
        for (icon, label, lane) in changes {
            if Button::new(label).icon(icon).width(width).show(ui) {
                page.edit(|galaxy| galaxy.put(position, Spot::Lane(lane)));
                page.selected = Some(selected);
            }
        }
    }
    if let Some(tile) = spot.tile().filter(|tile| page.layout.can_lock(position, tile)) {
        let locked = &mut page.draft.locked;
        let index = locked.iter().position(|&number| number == tile.number);
        let lock = Button::new(t!("galaxy-lock")).hint(t!("galaxy-lock-help")).icon(Icon::Lock);
        if lock.selected(index.is_some()).width(width).show(ui) {
            match index {
                Some(index) => _ = locked.remove(index),
                None => locked.push(tile.number),
            }
        }
    }
    if Button::new(t!("galaxy-choose")).icon(Icon::Planet).width(width).show(ui) {
        page.choosing = Some((position, Default::default()));
    }
}
