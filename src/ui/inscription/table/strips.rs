//! A strip on the table for each Pad seat, so that assets are entered with the dice in view.

use super::Desk;
use super::pad::stock;
use crate::inscription::ledger::Asset;
use crate::inscription::{Depth, Resource};
use crate::journal::Seat;
use crate::scene::{Icon, Ink};
use crate::screens::inscription::offers::{Offer, Offers};
use crate::screens::inscription::{cards, pad::Pad};
use crate::text::inscription::{player_name, table};
use crate::text::t;
use crate::ui::inscription::widgets::seat_badge;
use crate::ui::theme::{GAP, ICON, Palette, TARGET, Type, palette};
use crate::ui::tree::Place;
use crate::ui::widgets::{Text, Tile, figures, layout, paint};
use egui::{Id, Painter, Rect, Stroke, Ui, Vec2, vec2};
use std::ops::Range;

const COLUMNS: usize = 19;
const SEAM: f32 = 2.5;
const MARGIN: f32 = 5.0;
const BADGE: f32 = 30.0;
const BLOCKED_OPACITY: f32 = 0.35;
/// From the foot of a sheet's tile to the pip of each focus die that is unlocked there.
const PIPS: [Vec2; 3] = [vec2(-10.0, -6.0), vec2(0.0, -6.0), vec2(10.0, -6.0)];
/// What the bars, the dice and the markers take of the window's height.
const ALL_ELSE: f32 = 300.0;
/// The columns of the seat's name, of its sheets and of its stock. Each asset lies under its stock.
const NAME: Range<usize> = 0..3;
const SHEETS: usize = 3;
const STOCK: usize = 7;
const TECHNOLOGIES: usize = 17;

pub(super) fn pad_seats(desk: &Desk) -> Vec<Seat> {
    let mut seats = desk.offers.mirroring();
    seats.retain(|&seat| desk.view.player(seat).depth == Depth::Pad);
    seats
}

/// Each seat without a phone has its own assets to tap. Where the window is too low for that, they
/// share one set, which belongs to the strip that was touched last.
pub(super) fn show(ui: &mut Ui, desk: &mut Desk) {
    let seats = pad_seats(desk);
    let mut at_the_table = seats.clone();
    at_the_table.retain(|&seat| !desk.offers.attendance.has_phone(seat));
    let room = (ui.content_rect().height() - ALL_ELSE).max(2.0 * (height(3) + GAP));
    let needed = at_the_table.len() as f32 * (height(3) + GAP);
    let id = Id::unique("strip with the assets");
    let touched = ui.data(|data| data.get_temp(id)).filter(|seat| at_the_table.contains(seat));
    let sharing = touched.or(at_the_table.first().copied()).filter(|_| needed > room);
    if let Some(strip) = sharing.and_then(|seat| Strip::new(ui, desk, seat, 2, true)) {
        strip.assets(ui, desk, 0);
    }
    for seat in seats {
        let is_here = at_the_table.contains(&seat);
        let has_assets = is_here && sharing.is_none();
        let rows = if has_assets { 3 } else { 1 };
        let is_lit = has_assets || sharing == Some(seat);
        let Some(strip) = Strip::new(ui, desk, seat, rows, is_lit) else { continue };
        let requests = desk.out.len();
        let is_name_pressed = strip.name(ui, desk);
        if is_here || desk.view.sheets_are_public() {
            strip.state(ui, desk);
        } else {
            Text::new(t!("pad-on-phone"), Type::Small)
                .at(ui, strip.cell(0, SHEETS..COLUMNS).shrink(GAP));
        }
        if has_assets {
            strip.assets(ui, desk, 1);
        }
        let takes_the_assets = is_here && !is_lit;
        if takes_the_assets && (is_name_pressed || desk.out.len() > requests) {
            ui.data_mut(|data| data.insert_temp(id, seat));
            ui.request_repaint();
        } else if is_name_pressed {
            desk.turn(ui, desk.viewpoint.show_seat(Some(seat)));
        }
    }
}

fn height(rows: usize) -> f32 {
    rows as f32 * (TARGET + SEAM) - SEAM + 2.0 * MARGIN
}

struct Strip<'a> {
    seat: Seat,
    name: String,
    pad: Pad<'a>,
    /// Inside its margins.
    area: Rect,
}

impl<'a> Strip<'a> {
    fn new(ui: &mut Ui, desk: &Desk<'a>, seat: Seat, rows: usize, is_lit: bool) -> Option<Self> {
        let pad = Pad::of(desk.viewpoint, seat)?;
        let rect = layout::band(ui, height(rows));
        let colours = palette(ui);
        let own = Stroke::new(1.5, colours.seat(desk.view.player(seat).colour));
        let edge = if is_lit { own } else { colours.outline() };
        paint::plate(ui.painter(), rect, colours.panel, edge);
        Some(Strip { seat, name: player_name(&desk.view, seat), pad, area: rect.shrink(MARGIN) })
    }

    fn cell(&self, row: usize, columns: Range<usize>) -> Rect {
        let each = (self.area.width() + SEAM) / COLUMNS as f32;
        let corner =
            self.area.min + vec2(each * columns.start as f32, (TARGET + SEAM) * row as f32);
        Rect::from_min_size(corner, vec2(each * columns.len() as f32 - SEAM, TARGET))
    }

    /// Returns a painter that is faint while the offer is blocked, and where to paint.
    fn offer(
        &self,
        ui: &mut Ui,
        desk: &mut Desk,
        offer: &Offer,
        [row, column]: [usize; 2],
    ) -> (Painter, Rect) {
        let hint = match &offer.detail {
            Some(detail) if !offer.label.is_empty() => format!("{}. {detail}", offer.name),
            _ => offer.name.clone(),
        };
        let accent = palette(ui).ink(offer.ink.unwrap_or(Ink::Green));
        let rect = self.cell(row, column..column + 1);
        let offer = offer.clone().of(&self.name);
        layout::within(ui, rect, |ui| {
            desk.tile(ui, &offer, rect.size(), |tile| tile.hint(hint).accent(accent))
        });
        let mut painter = ui.painter().clone();
        if !offer.is_open() && offer.chosen != Some(true) {
            painter.set_opacity(BLOCKED_OPACITY);
        }
        (painter, rect)
    }

    /// The seat's name with its score. Returns whether it was pressed.
    fn name(&self, ui: &mut Ui, desk: &Desk) -> bool {
        let rect = self.cell(0, NAME);
        let total = table::total(&desk.view, self.seat);
        let name = t!("strip-score", name = self.name.as_str(), points = total.as_str());
        let tile = Tile::new(name).flat();
        let (_, pressed) = layout::within(ui, rect, |ui| tile.show(ui, rect.size()));
        let (badge, words) = rect.shrink(GAP / 2.0).split_left_right_at_x(rect.left() + BADGE);
        seat_badge(ui, &desk.view, Some(self.seat), badge);
        let Palette { gold, text, .. } = *palette(ui);
        let painter = ui.painter();
        let words = words.shrink2(vec2(GAP / 2.0, 0.0));
        let total = paint::right(painter, words, &total, Type::Heading, gold);
        let room = words.with_max_x(total.left() - 2.0);
        paint::left(painter, room, &self.name, Type::Strong, text);
        pressed
    }

    /// The first row: the active sheet, the stock and the active sheet's technologies.
    fn state(&self, ui: &mut Ui, desk: &mut Desk) {
        let colours = palette(ui);
        let ledger = self.pad.ledger;
        for (column, &(sheet, ref offer)) in (SHEETS..).zip(&self.pad.sheets) {
            let (mut painter, rect) = self.offer(ui, desk, offer, [0, column]);
            let is_bright = ledger.active().is_none_or(|active| active == sheet);
            painter.set_opacity(if is_bright { 1.0 } else { colours.dim });
            let icon = Icon::from(sheet);
            let centre = rect.center() - vec2(0.0, 2.0);
            paint::icon(&painter, icon, centre, ICON + GAP / 2.0, colours.of(icon));
            for (offset, resource) in PIPS.into_iter().zip(Resource::ALL) {
                if ledger.tally().has_die(sheet, resource) {
                    let pip = paint::square(rect.center_bottom() + offset, GAP);
                    ui.painter().rect_filled(pip, 2.0, colours.of(resource));
                }
            }
        }
        for (column, (asset, offer)) in (STOCK..).zip(&self.pad.stock) {
            let (painter, rect) = self.offer(ui, desk, offer, [0, column]);
            stock::paint_held(&painter, rect, *asset, &offer.label);
        }
        for (column, offer) in (TECHNOLOGIES..).zip(&self.pad.technologies) {
            let (painter, rect) = self.offer(ui, desk, offer, [0, column]);
            let (above, below) = rect.shrink(2.0).split_top_bottom_at_fraction(0.6);
            let icon = offer.plain_icon().unwrap_or(Icon::Lock);
            paint::icon(&painter, icon, above.center(), ICON - 2.0, colours.green);
            let word = offer.label.split(' ').next().unwrap_or_default();
            paint::centred(&painter, below, word, Type::Tiny, colours.text);
        }
    }

    /// Two rows from that one: every asset, and what to mark on paper for the last.
    fn assets(&self, ui: &mut Ui, desk: &mut Desk, row: usize) {
        let kept = Asset::STOCK.into_iter().chain([Asset::Relic, Asset::Mecatol]);
        let upper = (0..).zip(Offers::quick_points()).chain((STOCK..).zip(kept));
        let places = upper.map(|(column, asset)| ([row, column], asset));
        let lower = (0..).zip(Asset::IMMEDIATE).map(|(column, asset)| ([row + 1, column], asset));
        for (place, asset) in places.chain(lower) {
            if let Some(offer) = self.pad.claim(asset) {
                let (painter, rect) = self.offer(ui, desk, offer, place);
                figures::token(&painter, asset, rect.center(), TARGET - GAP);
            }
        }
        let (_, other) = self.offer(ui, desk, &self.pad.other_vp, [row, STOCK - 1]);
        Text::new(&self.pad.other_vp.label, Type::Tiny).centred().at(ui, other.shrink(2.0));
        self.prompt(ui, desk, self.cell(row + 1, Asset::IMMEDIATE.len()..COLUMNS));
    }

    fn prompt(&self, ui: &mut Ui, desk: &mut Desk, mut room: Rect) {
        if let Some(relics) = cards::hand_opener(desk.viewpoint, self.seat) {
            let (rest, place) = room.split_left_right_at_x(room.right() - 2.0 * TARGET);
            room = rest;
            let relics = Offer { picture: None, ..relics }.chosen(true).ink(Ink::Teal);
            layout::within(ui, place, |ui| {
                desk.node(ui, &relics.into(), Place::default().wide(place.width()).compact())
            });
        }
        let prompt = table::prompt_line(&desk.view_of(self.seat), self.pad.ledger);
        let words = prompt.unwrap_or_else(|| match &self.pad.first_step {
            Some(step) => format!("{}: {step}", self.name),
            None => t!("strip-how", name = self.name.as_str()),
        });
        Text::new(words, Type::Small).colour(palette(ui).gold).at(ui, room.shrink2(Vec2::X * GAP));
    }
}
