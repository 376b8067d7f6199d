//! A strip on the table for each Pad seat, so that assets are entered with the dice in view.

use super::pad::stock;
use super::{Desk, Overlay};
use crate::inscription::ledger::{Asset, LedgerView};
use crate::inscription::{Depth, Resource, Sheet};
use crate::journal::{Actor, Seat};
use crate::scene::Icon;
use crate::screens::Presence;
use crate::screens::inscription::offers::{Offer, Offers};
use crate::text::inscription::{player_name, table};
use crate::text::{Words, t};
use crate::ui::inscription::widgets::seat_badge;
use crate::ui::theme::{GAP, ICON, TARGET, Type, palette};
use crate::ui::widgets::{Button, Text, Tile, figures, layout, paint};
use egui::{Align2, Id, Rect, Stroke, Ui, Vec2, vec2};
use std::ops::Range;

const COLUMNS: usize = 19;
const SEAM: f32 = 2.5;
const MARGIN: f32 = 5.0;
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
    let at_the_table: Vec<Seat> = seats
        .iter()
        .copied()
        .filter(|&it| desk.offers.attendance.phone(it) == Presence::NoPhone)
        .collect();
    let room = (ui.content_rect().height() - ALL_ELSE).max(2.0 * (height(3) + GAP));
    let needed = at_the_table.len() as f32 * (height(3) + GAP);
    let id = Id::unique("strip with the assets");
    let touched = ui.data(|data| data.get_temp::<Seat>(id)).filter(|it| at_the_table.contains(it));
    let sharing = touched.or(at_the_table.first().copied()).filter(|_| needed > room);
    if let Some(seat) = sharing {
        Strip::new(ui, desk, seat, 2, true).assets(ui, desk, 0);
    }
    for seat in seats {
        let has_assets = sharing.is_none() && at_the_table.contains(&seat);
        let rows = if has_assets { 3 } else { 1 };
        let strip = Strip::new(ui, desk, seat, rows, has_assets || sharing == Some(seat));
        let requests = desk.out.len();
        let named = strip.name(ui, desk);
        if at_the_table.contains(&seat) || desk.view.sheets_are_public() {
            strip.state(ui, desk);
        } else {
            Text::new(t!("pad-on-phone"), Type::Small)
                .at(ui, strip.cell(0, SHEETS..COLUMNS).shrink(GAP));
        }
        if has_assets {
            strip.assets(ui, desk, 1);
        }
        let takes_the_assets = sharing.is_some_and(|it| it != seat) && at_the_table.contains(&seat);
        if takes_the_assets && (named || desk.out.len() > requests) {
            ui.data_mut(|data| data.insert_temp(id, seat));
            ui.request_repaint();
        } else if named {
            desk.look_at(Actor::Seat(seat));
        }
    }
}

fn height(rows: usize) -> f32 {
    rows as f32 * (TARGET + SEAM) - SEAM + 2.0 * MARGIN
}

struct Strip<'a> {
    seat: Seat,
    name: String,
    offers: Offers<'a>,
    /// Inside its margins.
    area: Rect,
}

impl<'a> Strip<'a> {
    fn new(ui: &mut Ui, desk: &Desk<'a>, seat: Seat, rows: usize, lit: bool) -> Strip<'a> {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height(rows)));
        let colours = palette(ui);
        let own = Stroke::new(1.5, colours.seat(desk.view.player(seat).colour));
        paint::plate(ui.painter(), rect, colours.panel, if lit { own } else { colours.outline() });
        let name = player_name(&desk.view, seat);
        Strip { seat, name, offers: desk.offers.pad_of(seat), area: rect.shrink(MARGIN) }
    }

    fn cell(&self, row: usize, columns: Range<usize>) -> Rect {
        let each = (self.area.width() + SEAM) / COLUMNS as f32;
        let corner =
            self.area.min + vec2(each * columns.start as f32, (TARGET + SEAM) * row as f32);
        Rect::from_min_size(corner, vec2(each * columns.len() as f32 - SEAM, TARGET))
    }

    /// Returns where to paint, and whether it was pressed.
    fn tile(&self, ui: &mut Ui, tile: Tile, row: usize, column: usize) -> (Rect, bool) {
        let rect = self.cell(row, column..column + 1);
        layout::within(ui, rect, |ui| tile.show(ui, rect.size()))
    }

    /// Returns a painter that is faint while the offer is blocked, and where to paint.
    fn offer(
        &self,
        ui: &mut Ui,
        desk: &mut Desk,
        offer: Offer,
        [row, column]: [usize; 2],
    ) -> (egui::Painter, Rect) {
        let hint =
            offer.detail.iter().fold(offer.name.clone(), |name, more| format!("{name}. {more}"));
        let offer = offer.of(&self.name);
        let accent = palette(ui).ink(offer.plain_icon().unwrap_or(Icon::Check).ink());
        let (rect, pressed) =
            self.tile(ui, Tile::offered(&offer).hint(hint).accent(accent), row, column);
        desk.take_if(ui, &offer, pressed);
        let mut painter = ui.painter().clone();
        painter.set_opacity(if offer.is_open() || offer.chosen == Some(true) { 1.0 } else { 0.35 });
        (painter, rect)
    }

    /// With its score. Returns whether it was pressed.
    fn name(&self, ui: &mut Ui, desk: &Desk) -> bool {
        let (rect, total) = (self.cell(0, NAME), table::total(&desk.view, self.seat));
        let tile =
            Tile::new(t!("strip-score", name = self.name.as_str(), points = total.as_str())).flat();
        let (_, pressed) = layout::within(ui, rect, |ui| tile.show(ui, rect.size()));
        let (badge, words) = rect.shrink(GAP / 2.0).split_left_right_at_x(rect.left() + 30.0);
        seat_badge(ui, &desk.view, Some(self.seat), badge);
        let (colours, words) = (palette(ui), words.shrink2(vec2(GAP / 2.0, 0.0)));
        let total = paint::text(
            ui.painter(),
            words,
            Align2::RIGHT_CENTER,
            &total,
            Type::Heading.font(),
            colours.gold,
        );
        let room = words.with_max_x(total.left() - 2.0);
        paint::text(
            ui.painter(),
            room,
            Align2::LEFT_CENTER,
            &self.name,
            Type::Strong.font(),
            colours.text,
        );
        pressed
    }

    /// The first row: the active sheet, the stock and the active sheet's technologies.
    fn state(&self, ui: &mut Ui, desk: &mut Desk) {
        let (colours, Some(ledger)) = (palette(ui), self.offers.pad()) else { return };
        for (column, sheet) in (SHEETS..).zip(Sheet::ALL) {
            let Some(offer) = self.offers.activate(sheet) else { continue };
            let (mut painter, rect) = self.offer(ui, desk, offer, [0, column]);
            painter.set_opacity(if ledger.active().is_none_or(|it| it == sheet) {
                1.0
            } else {
                palette(ui).dim
            });
            let icon = Icon::from(sheet);
            paint::icon(
                &painter,
                icon,
                rect.center() - vec2(0.0, 2.0),
                ICON + 4.0,
                colours.ink(icon.ink()),
            );
            // A pip under the icon for each focus die that is unlocked there.
            for (x, resource) in [-10.0, 0.0, 10.0].into_iter().zip(Resource::ALL) {
                if ledger.tally().has_die(sheet, resource) {
                    let pip = Rect::from_center_size(
                        rect.center_bottom() + vec2(x, -6.0),
                        Vec2::splat(GAP),
                    );
                    ui.painter().rect_filled(pip, 2.0, colours.ink(Icon::from(resource).ink()));
                }
            }
        }
        for (column, asset) in (STOCK..).zip(Asset::STOCK) {
            let Some(offer) = self.offers.spend(asset) else { continue };
            let held = offer.label.clone();
            let (painter, rect) = self.offer(ui, desk, offer, [0, column]);
            stock::paint_held(&painter, rect, asset, &held);
        }
        for (column, offer) in (TECHNOLOGIES..).zip(self.offers.technologies()) {
            let (label, icon) = (offer.label.clone(), offer.plain_icon().unwrap_or(Icon::Lock));
            let (painter, rect) = self.offer(ui, desk, offer, [0, column]);
            let (above, below) = rect.shrink(2.0).split_top_bottom_at_fraction(0.6);
            paint::icon(&painter, icon, above.center(), ICON - 2.0, colours.green);
            let word = label.split(' ').next().unwrap_or_default();
            paint::text(
                &painter,
                below,
                Align2::CENTER_CENTER,
                word,
                Type::Tiny.font(),
                colours.text,
            );
        }
    }

    /// Two rows from that one: every asset, and what to mark on paper for the last.
    fn assets(&self, ui: &mut Ui, desk: &mut Desk, row: usize) {
        let Some(ledger) = self.offers.pad() else { return };
        let kept = Asset::STOCK.into_iter().chain([Asset::Relic, Asset::Mecatol]);
        let upper = (0..).zip(Offers::quick_points()).chain((STOCK..).zip(kept));
        let places = upper.map(|(column, asset)| ([row, column], asset));
        let lower = (0..).zip(Asset::IMMEDIATE).map(|(column, asset)| ([row + 1, column], asset));
        for (place, asset) in places.chain(lower) {
            let Some(offer) = self.offers.claim(asset) else {
                let rect = self.opener(ui, desk, ledger, true, place);
                figures::token(ui.painter(), asset, rect.center(), TARGET - GAP);
                continue;
            };
            let (painter, rect) = self.offer(ui, desk, offer, place);
            figures::token(&painter, asset, rect.center(), TARGET - GAP);
        }
        let other = self.opener(ui, desk, ledger, false, [row, STOCK - 1]);
        Text::new(t!("pad-other-vp"), Type::Tiny).centred().at(ui, other.shrink(2.0));
        self.prompt(ui, desk, ledger, self.cell(row + 1, Asset::IMMEDIATE.len()..COLUMNS));
    }

    /// For other VP, or a physical relic.
    fn opener(
        &self,
        ui: &mut Ui,
        desk: &mut Desk,
        ledger: LedgerView,
        relic: bool,
        [row, column]: [usize; 2],
    ) -> Rect {
        let action =
            if relic { t!("pad-claim", asset = Asset::Relic.words()) } else { t!("pad-other-vp") };
        let tile = Tile::new(format!("{}: {action}", self.name)).hint(action);
        let (rect, pressed) = self.tile(
            ui,
            tile.unless(ledger.active().is_none().then(|| t!("pad-pick-sheet"))),
            row,
            column,
        );
        if pressed {
            desk.open(Overlay::Points { seat: self.seat, relic });
        }
        rect
    }

    fn prompt(&self, ui: &mut Ui, desk: &mut Desk, ledger: LedgerView, mut room: Rect) {
        let in_hand = self.offers.relics_in_hand();
        if in_hand > 0 {
            let (rest, place) = room.split_left_right_at_x(room.right() - 2.0 * TARGET);
            room = rest;
            let button = Button::new(t!("sheet-relics-in-hand", count = in_hand))
                .name(t!("relics-of", name = self.name.as_str()));
            let button = button.text(Type::Caption).selected(true).accent(palette(ui).teal);
            if layout::within(ui, place, |ui| button.width(place.width()).show(ui)) {
                desk.open_dialog(crate::screens::inscription::Dialog::Relics(self.seat));
            }
        }
        let words = match table::prompt_line(&self.offers.view(), ledger) {
            Some(prompt) => prompt,
            None if ledger.active().is_none() => format!("{}: {}", self.name, t!("pad-pick-sheet")),
            None => t!("strip-how", name = self.name.as_str()),
        };
        Text::new(words, Type::Small).colour(palette(ui).gold).at(ui, room.shrink2(Vec2::X * GAP));
    }
}
