//! The pads on the shared screen: one large set of assets, which serves the pad that was touched
//! last, and under it a strip for each player.

use super::desk::Desk;
use super::pad::tiles;
use crate::inscription::ledger::{Asset, Entry, Item, LedgerView};
use crate::inscription::{Depth, Game};
use crate::journal::{Actor, Seat};
use crate::scene::{Icon, Ink};
use crate::screens::inscription::offers::Offer;
use crate::screens::inscription::pad::{self, Pad};
use crate::screens::inscription::{cards, round};
use crate::text::inscription::ledger::caption;
use crate::text::inscription::{ledger, player_name, table};
use crate::text::{list, t};
use crate::ui::inscription::widgets::seat_badge;
use crate::ui::theme::{GAP, ICON, PAD, TARGET, Type, palette};
use crate::ui::tree::Place;
use crate::ui::widgets::{Text, Tile, figures, layout, name_area, paint};
use egui::{Id, Painter, Rect, Stroke, Ui, Vec2, vec2};

const SEAM: f32 = 3.0;
const STRIP_HEIGHT: f32 = TARGET + 2.0 * SEAM;
const NAME_WIDTH: f32 = 176.0;
/// One asset of a strip's stock, with how many are held.
const HELD: Vec2 = vec2(36.0, 21.0);
const STOCK_WIDTH: f32 = 4.0 * HELD.x + GAP;
const TECHNOLOGY_WIDTH: f32 = 148.0;
/// The set of assets is this high, or higher where there is room.
pub(super) const LEAST_ASSETS_HEIGHT: f32 = 226.0;

/// The pads that have no phone.
pub(super) fn seats(desk: &Desk) -> Vec<Seat> {
    let mut seats = desk.offers.mirroring();
    seats.retain(|&seat| {
        desk.view.player(seat).depth == Depth::Pad
            && !desk.offers.attendance.has_phone(seat)
            && !desk.view.is_absent(seat)
    });
    seats
}

pub(super) fn height(strips: usize) -> f32 {
    strips as f32 * (STRIP_HEIGHT + SEAM)
}

pub(super) fn show(ui: &mut Ui, desk: &mut Desk, seats: &[Seat], assets_height: f32) {
    let id = Id::unique("pad that was touched");
    let touched =
        ui.data(|data| data.get_temp(id)).filter(|seat| seats.contains(seat)).unwrap_or(seats[0]);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(SEAM);
        if let Some(strip) = Strip::new(ui, desk, touched, assets_height, true) {
            strip.assets(ui, desk, seats.len() > 1);
        }
        for &seat in seats {
            let Some(strip) = Strip::new(ui, desk, seat, STRIP_HEIGHT, seat == touched) else {
                continue;
            };
            if strip.state(ui, desk) {
                ui.data_mut(|data| data.insert_temp(id, seat));
                ui.request_repaint();
            }
        }
    });
}

/// One player's plate.
struct Strip<'a> {
    seat: Seat,
    name: String,
    pad: Pad<'a>,
    /// The game as everybody may see it, while this player has a hidden claim.
    public: Option<Game>,
    rect: Rect,
}

/// Cuts that much off the left of `room`.
fn take_left(room: &mut Rect, width: f32) -> Rect {
    let taken = room.with_max_x(room.left() + width);
    room.min.x += width + SEAM;
    taken
}

impl<'a> Strip<'a> {
    fn new(ui: &mut Ui, desk: &Desk<'a>, seat: Seat, height: f32, is_lit: bool) -> Option<Self> {
        let mut pad = Pad::of(desk.viewpoint, seat)?;
        let public = pad.ledger.without_hidden_claim();
        if let Some(shown) = public.as_ref().and_then(|game| game.view(Actor::Seat(seat)).ledger())
        {
            for (asset, offer) in &mut pad.stock {
                offer.label = ledger::held(shown.tally(), *asset);
            }
            for (asset, offer) in pad.claims.iter_mut().chain(&mut pad.usual) {
                offer.blocked.take_if(|_| *asset == Asset::Mecatol);
            }
        }
        let (rect, colours) = (layout::band(ui, height), palette(ui));
        let own = colours.seat(desk.view.player(seat).colour);
        let edge = if is_lit { Stroke::new(2.0, own) } else { colours.outline() };
        paint::plate(ui.painter(), rect, colours.panel, edge);
        Some(Strip { seat, name: player_name(&desk.view, seat), pad, public, rect })
    }

    /// The pad's entries and stock, as far as the others may know them.
    fn ledger(&self) -> LedgerView<'_> {
        let public =
            self.public.as_ref().and_then(|game| game.view(Actor::Seat(self.seat)).ledger());
        public.unwrap_or(self.pad.ledger)
    }

    /// Returns a painter that is faint while the offer is blocked, and whether it was pressed.
    fn offer(&self, ui: &mut Ui, desk: &mut Desk, offer: &Offer, rect: Rect) -> (Painter, bool) {
        let accent = palette(ui).ink(offer.ink.unwrap_or(Ink::Green));
        let tile = Tile::offered(&offer.clone().of(&self.name)).hint(&offer.name).accent(accent);
        let (_, pressed) = layout::within(ui, rect, |ui| tile.show(ui, rect.size()));
        let mut painter = ui.painter().clone();
        painter.set_opacity(if offer.is_open() || offer.chosen == Some(true) { 1.0 } else { 0.45 });
        (painter, desk.take_if(ui, offer, pressed))
    }

    /// The score, the sheets, the stock, this round's entries and the marker. Returns whether the
    /// assets are now to serve this player.
    fn state(&self, ui: &mut Ui, desk: &mut Desk) -> bool {
        let (colours, mut room) = (palette(ui), self.rect.shrink(SEAM));
        let mut is_touched = self.name(ui, desk, take_left(&mut room, NAME_WIDTH));
        for (sheet, offer) in &self.pad.sheets {
            let rect = take_left(&mut room, TARGET);
            let (mut painter, pressed) = self.offer(ui, desk, offer, rect);
            painter.set_opacity(
                if self.pad.ledger.active().is_none_or(|active| active == *sheet) {
                    1.0
                } else {
                    0.4
                },
            );
            paint::icon(
                &painter,
                Icon::from(*sheet),
                rect.center(),
                ICON + GAP / 2.0,
                colours.of(*sheet),
            );
            is_touched |= pressed;
        }
        self.held(ui, take_left(&mut room, STOCK_WIDTH).shrink2(vec2(GAP / 2.0, 1.0)));
        if let Some(marker) =
            round::marker(desk.viewpoint, self.seat).offer.filter(|_| desk.view.seat_count() > 1)
        {
            let rect = room.with_min_x(room.right() - TARGET);
            room.max.x -= TARGET + GAP;
            let (tile, is_down) = (
                Tile::offered(&marker).hint(&marker.name).accent(colours.green),
                desk.view.is_ready(self.seat),
            );
            let (_, pressed) =
                layout::within(ui, rect, |ui| tile.selected(is_down).show(ui, rect.size()));
            paint::icon(
                ui.painter(),
                Icon::Check,
                rect.center(),
                ICON,
                if is_down { colours.green } else { colours.faint },
            );
            desk.take_if(ui, &marker, pressed);
        }
        is_touched | self.entries(ui, desk, room)
    }

    /// The seat's name with its score. Returns whether it was pressed.
    fn name(&self, ui: &mut Ui, desk: &Desk, rect: Rect) -> bool {
        let total = table::total(&desk.view, self.seat);
        let tile = Tile::new(t!("strip-score", name = self.name.as_str(), points = total.as_str()));
        let (_, pressed) = layout::within(ui, rect, |ui| tile.show(ui, rect.size()));
        let mut words = rect.shrink(0.75 * GAP);
        seat_badge(ui, &desk.view, Some(self.seat), take_left(&mut words, ICON + GAP));
        let (colours, painter) = (palette(ui), ui.painter());
        let total = paint::right(painter, words, &total, Type::Heading, colours.gold);
        paint::left(
            painter,
            words.with_max_x(total.left()).shrink2(Vec2::X * SEAM),
            &self.name,
            Type::Strong,
            colours.text,
        );
        pressed
    }

    fn held(&self, ui: &mut Ui, rect: Rect) {
        let tally = self.ledger().tally();
        let held =
            Vec::from_iter(self.pad.stock.iter().filter(|(asset, _)| tally.held(*asset) > 0));
        let columns = held.len().div_ceil(2).max(4);
        for (nth, (asset, offer)) in held.iter().enumerate() {
            let size = vec2(rect.width() / columns as f32, HELD.y);
            let row = if held.len() <= columns { 0.5 } else { (nth / columns) as f32 };
            let mut cell =
                Rect::from_min_size(rect.min + size * vec2((nth % columns) as f32, row), size);
            figures::asset_icon(ui.painter(), *asset, take_left(&mut cell, PAD).center(), PAD);
            paint::left(ui.painter(), cell, &offer.label, Type::Caption, palette(ui).text);
        }
        let words = held.iter().map(|(asset, offer)| {
            t!(
                "amount",
                count = offer.label.as_str(),
                resource = asset.words(self.pad.ledger.colours())
            )
        });
        let name = if held.is_empty() {
            t!("sheet-stock-empty")
        } else {
            t!("loss-of", name = t!("sheet-stock"), what = list(words))
        };
        name_area(ui, rect, &name).on_hover_text(name);
    }

    /// The newest of this round's entries. A tap strikes one out. Returns whether one was tapped.
    fn entries(&self, ui: &mut Ui, desk: &mut Desk, mut room: Rect) -> bool {
        let (colours, offers) = (palette(ui), desk.offers.pad_of(self.seat));
        let asset_of = |entry: &Entry| match entry.item {
            _ if entry.at.round != desk.view.now().round => None,
            Item::Claim(asset) | Item::Spend(asset) => Some(Some(asset)),
            Item::Relic(_) => Some(Some(Asset::Relic)),
            Item::Technology(_) => Some(None),
            _ => None,
        };
        let entries = self.ledger().entries();
        let entries = Vec::from_iter(
            entries.iter().filter_map(|booked| Some((booked.entry, asset_of(booked.entry)?))),
        );
        let fitting = ((room.width() + SEAM) / (TARGET + SEAM)) as usize;
        let mut is_pressed = false;
        for &(entry, asset) in &entries[entries.len().saturating_sub(fitting)..] {
            let Some(strike) = offers.strike(entry.id) else { continue };
            let strike =
                strike.named(t!("strip-remove", entry = ledger::entry(&offers.view(), entry)));
            let rect = take_left(&mut room, TARGET);
            let (painter, pressed) = self.offer(ui, desk, &strike, rect);
            match asset {
                Some(asset) => figures::token(&painter, asset, rect.center(), TARGET - 1.5 * GAP),
                None => paint::icon(&painter, Icon::Lock, rect.center(), ICON, colours.green),
            }
            if matches!(entry.item, Item::Spend(_)) {
                let slash = rect.shrink(GAP);
                painter.line_segment(
                    [slash.left_bottom(), slash.right_top()],
                    Stroke::new(2.0, colours.text),
                );
            }
            paint::icon(
                &painter,
                Icon::Cross,
                rect.right_top() + vec2(-6.5, 6.5),
                7.0,
                colours.faint,
            );
            if self.pad.ledger.active() != Some(entry.sheet) {
                // It was entered before the player changed sheets.
                let corner = rect.left_bottom() + vec2(GAP, -GAP);
                painter.circle_filled(corner, GAP, colours.panel);
                paint::icon(
                    &painter,
                    Icon::from(entry.sheet),
                    corner,
                    1.6 * GAP,
                    colours.of(entry.sheet),
                );
            }
            is_pressed |= pressed;
        }
        is_pressed
    }

    /// What to mark on paper, the assets to claim, and those to spend.
    fn assets(&self, ui: &mut Ui, desk: &mut Desk, is_shared: bool) {
        let room = self.rect.shrink(0.75 * GAP);
        let (head, rest) = room.split_top_bottom_at_y(room.top() + TARGET - GAP);
        let (middle, foot) = rest.split_top_bottom_at_y(rest.bottom() - TARGET - GAP / 2.0);
        self.heading(ui, desk, head, is_shared);
        if self.pad.ledger.active().is_some() {
            tiles::show(ui, desk, &self.pad, middle.shrink2(Vec2::Y * SEAM), Some(&self.name));
            return self.spending(ui, desk, foot);
        }
        let width = layout::share(ui, self.pad.sheets.len()) - SEAM;
        let mut room = rest.with_min_y(rest.top() + SEAM);
        for (sheet, offer) in &self.pad.sheets {
            let (painter, picture, pressed) = tiles::labelled(
                ui,
                // The letter keys work only on a player's own tab.
                Tile::offered(offer).hint(&offer.name),
                offer.is_open(),
                &offer.label,
                take_left(&mut room, width),
            );
            paint::icon(
                &painter,
                Icon::from(*sheet),
                picture.center(),
                picture.width(),
                palette(ui).of(*sheet),
            );
            desk.take_if(ui, offer, pressed);
        }
    }

    fn heading(&self, ui: &mut Ui, desk: &mut Desk, mut room: Rect, is_shared: bool) {
        seat_badge(
            ui,
            &desk.view,
            Some(self.seat),
            take_left(&mut room, TARGET - GAP).shrink(SEAM),
        );
        let name =
            Text::new(&self.name, Type::Heading).at(ui, room.with_max_x(room.left() + NAME_WIDTH));
        room.min.x = name.right() + PAD;
        if let Some(relics) = cards::hand_opener(desk.viewpoint, self.seat) {
            let (rest, place) = room.split_left_right_at_x(room.right() - 3.0 * TARGET);
            room = rest;
            let relics = Offer { picture: None, ..relics }.chosen(true).ink(Ink::Teal);
            layout::within(ui, place.translate(Vec2::Y * -5.0), |ui| {
                desk.node(ui, &relics.into(), Place::default().wide(place.width()).compact())
            });
        }
        let how = (is_shared && !pad::is_learnt(&desk.view, self.pad.ledger))
            .then(|| t!("strip-how", name = self.name.as_str()));
        let words = self
            .pad
            .first_step
            .clone()
            .or_else(|| table::prompt_line(&desk.view_of(self.seat), self.ledger()))
            .or(how);
        Text::new(words.unwrap_or_default(), Type::Caption).gold().at(ui, room);
    }

    fn spending(&self, ui: &mut Ui, desk: &mut Desk, mut room: Rect) {
        let colours = palette(ui);
        Text::new(t!("strip-spend"), Type::Tiny)
            .centred()
            .at(ui, take_left(&mut room, TARGET + GAP));
        let left = room.width() - self.pad.technologies.len() as f32 * (TECHNOLOGY_WIDTH + SEAM);
        let width = left / self.pad.stock.len() as f32 - SEAM;
        for (asset, offer) in &self.pad.stock {
            let rect = take_left(&mut room, width);
            let (painter, _) = self.offer(ui, desk, offer, rect);
            let (above, below) = rect.shrink(2.0).split_top_bottom_at_fraction(0.62);
            let (picture, count) = above.split_left_right_at_fraction(0.5);
            figures::asset_icon(
                &painter,
                *asset,
                picture.right_center() - Vec2::X * ICON / 2.0,
                ICON,
            );
            paint::left(
                &painter,
                count.with_min_x(count.left() + SEAM),
                &offer.label,
                Type::Strong,
                colours.text,
            );
            paint::centred(
                &painter,
                below,
                &caption(*asset, self.pad.ledger.colours()),
                Type::Tiny,
                colours.text,
            );
        }
        for offer in &self.pad.technologies {
            let offer = offer.clone().of(&self.name);
            layout::within(ui, take_left(&mut room, TECHNOLOGY_WIDTH), |ui| {
                desk.button(ui, &offer, |button| {
                    button
                        .text(Type::Caption)
                        .accent(colours.green)
                        .width(TECHNOLOGY_WIDTH)
                        .height(room.height())
                })
            });
        }
    }
}
