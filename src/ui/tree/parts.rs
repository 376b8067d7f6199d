//! Painting the things that a table has: banners, seats, cards, dice, tallies and maps.

use super::{Place, colour, words};
use crate::scene::{Dash, Figure, Icon, Ink};
use crate::screens::Offer;
use crate::screens::tree::{
    Banner, Card, Chip, Count, Dice, Map, Node, SeatRow, Share, SmallCard, Style,
};
use crate::ui::request::Played;
use crate::ui::sender::Sender;
use crate::ui::theme::{self, GAP, ICON, PAD, TARGET, Type, palette};
use crate::ui::widgets::{
    Text, Tile, badge, figures, layout, name_area, paint, player_label, press,
};
use egui::{Align2, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

const BANNER_HEIGHT: f32 = 68.0;
const SEAT_HEIGHT: f32 = 58.0;
const COMPACT_SEAT_HEIGHT: f32 = 50.0;
/// A line of small words in a seat's row.
const SEAT_LINE: f32 = 18.0;
const NUMBERED_CARD_HEIGHT: f32 = 172.0;
const CARD_HEIGHT: f32 = 122.0;
const CARD_NUMBER: f32 = 38.0;
const SMALL_CARD_SYMBOL: f32 = 17.0;
const SMALL_CARD_LINES: usize = 9;
const SPENT_OPACITY: f32 = 0.45;
const DIE: f32 = 46.0;
const DICE_LABEL: f32 = 210.0;
const CONTEST_HEIGHT: f32 = 48.0;
/// The least share of a contest's bar that has room for a side's words.
const LEAST_SIDE: f32 = 0.2;
const MAP_HEIGHT: f32 = 490.0;
/// A narrower column of a grid has only its name for a heading.
const LEAST_WIDTH_FOR_NOTES: f32 = 90.0;

pub(super) fn banner(ui: &mut Ui, banner: &Banner) {
    let (height, style) = (BANNER_HEIGHT, Type::Hero);
    let accent = palette(ui).seat(banner.colour);
    let rect = layout::band(ui, height);
    paint::plate(ui.painter(), rect, palette(ui).tint(accent), Stroke::new(2.0, accent));
    let inner = rect.shrink2(vec2(PAD, 0.0));
    let (mark, rest) = inner.split_left_right_at_x(inner.left() + 0.7 * height);
    badge(ui, banner.seat, banner.colour, mark);
    let share = if banner.aside.is_some() { 0.7 } else { 1.0 };
    let (name, after) = rest.with_min_x(rest.left() + PAD).split_left_right_at_fraction(share);
    let one_line = name.shrink2(vec2(0.0, (height - 1.25 * style.font().size).max(0.0) / 2.0));
    Text::new(&banner.words, style).at(ui, one_line);
    if let Some(aside) = &banner.aside {
        Text::new(aside, Type::Title).faint().align(Align2::RIGHT_CENTER).at(ui, after);
    }
}

/// The heading of a grid's column: its name, and a note under that if there is room.
pub(super) fn heading<G: Played>(ui: &mut Ui, node: &Node<G>) {
    let width = ui.available_width();
    match node {
        Node::Text { text, style: Style::Small, .. } if width >= LEAST_WIDTH_FOR_NOTES => {
            Text::new(text, Type::Tiny).centred().cell(ui, vec2(width, 3.25 * PAD))
        }
        Node::Text { style: Style::Small, .. } => {}
        Node::Text { text, ink, .. } => {
            let style = if width >= LEAST_WIDTH_FOR_NOTES { Type::Caption } else { Type::Tiny };
            let ink = colour(ui, *ink).unwrap_or(palette(ui).faint);
            Text::new(text, style).colour(ink).centred().cell(ui, vec2(width, 2.0 * PAD))
        }
        Node::Group { children, .. } => {
            for child in children {
                heading(ui, child);
            }
        }
        _ => {}
    }
}

pub(super) fn dice(ui: &mut Ui, dice: &Dice) {
    ui.horizontal_top(|ui| {
        if !dice.label.is_empty() {
            Text::new(&dice.label, Type::Body).cell(ui, vec2(DICE_LABEL, DIE));
        }
        ui.horizontal_wrapped(|ui| {
            for (name, picture) in &dice.dice {
                let (_, rect) = ui.allocate_space(Vec2::splat(DIE));
                figures::picture(ui.painter(), picture, rect);
                name_area(ui, rect, name);
            }
        });
    });
}

/// A line for each count. The first two are larger.
pub(super) fn tally(ui: &mut Ui, counts: &[Count]) {
    for (nth, Count { label, count, leads }) in counts.iter().enumerate() {
        let style = if nth < 2 { Type::Title } else { Type::Heading };
        let ink = if *leads { palette(ui).gold } else { palette(ui).text };
        Text::new(format!("{count}  {label}"), style).colour(ink).show(ui);
    }
}

/// Both totals, as a bar that the larger one fills more of.
pub(super) fn contest(ui: &mut Ui, sides: &[Share; 2]) {
    let rect = layout::band(ui, CONTEST_HEIGHT);
    let share = sides[0].share.clamp(LEAST_SIDE, 1.0 - LEAST_SIDE);
    let (left, right) = rect.split_left_right_at_fraction(share);
    for (part, side) in [left, right].into_iter().zip(sides) {
        let part = part.shrink2(vec2(1.0, 0.0));
        let ink = colour(ui, side.ink).unwrap_or(palette(ui).faint);
        paint::plate(ui.painter(), part, palette(ui).tint(ink), Stroke::new(1.0, ink));
        let total = Text::new(format!("{} {}", side.label, side.figure), Type::Heading);
        total.colour(ink).centred().at(ui, part);
    }
}

/// Each figure over its label, and one bar under them all.
pub(super) fn shares(ui: &mut Ui, shares: &[Share]) {
    let rect = layout::band(ui, TARGET + 2.5 * PAD);
    let column = rect.width() / shares.len() as f32;
    let mut left = rect.left();
    for (nth, share) in shares.iter().enumerate() {
        let ink = colour(ui, share.ink).unwrap_or(palette(ui).faint);
        let cell =
            Rect::from_min_size(rect.min + vec2(column * nth as f32, 0.0), vec2(column, TARGET));
        Text::new(&share.figure, Type::Title).colour(ink).centred().at(ui, cell);
        let under = Rect::from_min_size(cell.left_bottom(), vec2(column, PAD));
        Text::new(&share.label, Type::Caption).centred().at(ui, under);
        let right = left + rect.width() * share.share;
        let bar = Rect::from_x_y_ranges(left..=right, rect.bottom() - 1.5 * GAP..=rect.bottom());
        ui.painter().rect_filled(bar, 2.0, ink);
        left = right;
    }
}

/// Paints the chips from the left of `line`, and returns where they end. A used one is struck out.
fn chips(ui: &Ui, chips: &[Chip], line: Rect) -> f32 {
    let (colours, painter) = (palette(ui), ui.painter());
    let mut left = line.left();
    for chip in chips {
        let ink = colours.ink(chip.ink);
        let (fill, text) =
            if chip.is_used { (colours.well, colours.faint) } else { (ink, colours.on_accent) };
        let name = painter.layout_no_wrap(chip.name.clone(), Type::Tiny.font(), text);
        let rect = Rect::from_x_y_ranges(left..=left + name.size().x + GAP, line.y_range());
        painter.rect(rect, GAP / 2.0, fill, Stroke::new(1.0, ink), StrokeKind::Inside);
        paint::place(painter, name, rect, Align2::CENTER_CENTER);
        if chip.is_used {
            painter.hline(rect.x_range().shrink(2.0), rect.center().y, Stroke::new(1.0, text));
        }
        left = rect.right() + GAP / 2.0;
    }
    left
}

impl<G: Played> Sender<'_, G> {
    /// A plate that takes its offer, if it has one. Returns where to paint.
    fn plate(
        &mut self,
        ui: &mut Ui,
        offer: Option<&Offer<G>>,
        name: &str,
        size: Vec2,
        style: impl FnOnce(Tile) -> Tile,
    ) -> Rect {
        let Some(offer) = offer else {
            let (_, rect) = ui.allocate_space(size);
            paint::plate(ui.painter(), rect, palette(ui).panel, palette(ui).outline());
            name_area(ui, rect, name);
            return rect;
        };
        let (rect, clicked) = style(Tile::offered(offer)).show(ui, size);
        self.take_if_pressed(ui, offer, clicked);
        rect
    }

    pub(super) fn seat_row(&mut self, ui: &mut Ui, row: &SeatRow<G>, place: Place<G>) {
        let width = place.width_in(ui);
        let Some(score) = &row.score else {
            let note = Some(row.note.clone()).filter(|note| !note.is_empty());
            return player_label(ui, (row.seat, row.colour), row.name.clone(), note, width);
        };
        let colours = palette(ui);
        let for_stock = if row.stock.is_empty() { 0.0 } else { SEAT_LINE };
        let size = vec2(
            width,
            for_stock + if place.is_compact { COMPACT_SEAT_HEIGHT } else { SEAT_HEIGHT },
        );
        let style = |tile: Tile| tile.selected(row.has_turn).accent(colours.seat(row.colour));
        let rect = self.plate(ui, row.offer.as_ref(), &row.name, size, style);
        let (painter, inner) =
            (ui.painter(), rect.shrink2(vec2(GAP, if place.is_compact { 4.0 } else { 6.0 })));
        let (inner, stock) = inner.split_top_bottom_at_y(inner.bottom() - for_stock);
        let (top, cards) = inner.split_top_bottom_at_y(inner.bottom() - SEAT_LINE - 2.0);
        let mark = paint::square(top.left_center() + Vec2::X * ICON / 2.0, ICON - 2.0);
        badge(ui, row.seat, row.colour, mark);
        let score = paint::right(painter, top, score, Type::Heading, colours.gold);
        let way = vec2((rect.width() - PAD) * row.progress, 2.0);
        painter.rect_filled(
            Rect::from_min_size(rect.left_bottom() + vec2(GAP, -4.0), way),
            1.0,
            colours.gold.gamma_multiply(0.7),
        );
        let ink = if row.is_idle { colours.faint } else { colours.text };
        let between = top.with_min_x(mark.right() + GAP).with_max_x(score.left() - ICON - GAP);
        let name = paint::left(painter, between, &row.name, Type::Strong, ink);
        if row.speaker.is_some() {
            paint::icon(
                painter,
                Icon::Star,
                name.right_center() + Vec2::X * 1.5 * GAP,
                PAD,
                colours.gold,
            );
        }
        let after_chips = chips(ui, &row.chips, cards.shrink2(vec2(0.0, 1.0)));
        paint::left(painter, cards.with_min_x(after_chips), &row.note, Type::Tiny, colours.faint);
        paint::left(painter, stock, &row.stock, Type::Tiny, colours.text);
    }

    /// A numbered card is one to pick, and is drawn larger.
    pub(super) fn card(&mut self, ui: &mut Ui, card: &Card<G>, place: Place<G>) {
        let colours = palette(ui);
        let (height, head_height, mark, lines) = match card.number {
            Some(_) => (NUMBERED_CARD_HEIGHT, 2.5 * PAD, ICON + GAP, 5),
            None => (CARD_HEIGHT, ICON, 2.0 * PAD, 3),
        };
        let is_open = card.offer.as_ref().is_none_or(Offer::is_open);
        let accent = colours.ink(card.ink);
        let size = vec2(place.width_in(ui), height);
        let style = |tile: Tile| tile.accent(accent).selected(card.number.is_some() && is_open);
        let inner = self.plate(ui, card.offer.as_ref(), &card.title, size, style).shrink(GAP);
        let (mut head, rest) = inner.split_top_bottom_at_y(inner.top() + head_height);
        let (middle, mut foot) = rest.split_top_bottom_at_y(rest.bottom() - mark);
        let painter = ui.painter().clone();
        let ink = if is_open { accent } else { colours.faint };
        if let Some(number) = card.number {
            let font = theme::strong(CARD_NUMBER);
            let figure = painter.text(head.left_center(), Align2::LEFT_CENTER, number, font, ink);
            head.min.x = figure.right() + GAP;
        }
        if let Some(worth) = &card.worth {
            let figure = paint::right(&painter, head, worth, Type::Heading, ink);
            head.max.x = figure.left() - GAP / 2.0;
        }
        let title = if card.number.is_some() { Type::Heading } else { Type::Caption };
        paint::left(&painter, head, &card.title, title, colours.text);
        let text =
            paint::lines(&painter, &card.text, Type::Small, colours.faint, middle.width(), lines);
        paint::place(&painter, text, middle, Align2::LEFT_TOP);
        let step = (foot.width() / card.marks.len() as f32).min(mark + GAP);
        for picture in &card.marks {
            figures::picture(&painter, picture, Rect::from_min_size(foot.min, Vec2::splat(mark)));
            foot.min.x += step;
        }
        if card.number.is_some() {
            words(ui, &card.note, Style::Strong, is_open.then_some(Ink::Gold)).at(ui, foot);
        } else {
            let note =
                paint::lines(&painter, &card.note, Type::Tiny, colours.text, foot.width(), 2);
            paint::place(&painter, note, foot, Align2::LEFT_BOTTOM);
        }
    }

    pub(super) fn small_card(&mut self, ui: &mut Ui, card: &SmallCard<G>, place: Place<G>) {
        let colours = palette(ui);
        let accent = colours.ink(card.ink);
        let width = place.width_in(ui);
        let (room, rows) = (width - PAD, SMALL_CARD_LINES);
        let lines = paint::lines(ui.painter(), &card.text, Type::Small, colours.text, room, rows);
        let text_height = if card.text.is_empty() { 0.0 } else { lines.size().y + 2.0 };
        let least = if card.offer.is_some() { TARGET } else { 0.0 };
        let size = vec2(width, (ICON + GAP + text_height).max(least));
        let opacity = ui.opacity();
        if card.is_spent {
            ui.set_opacity(SPENT_OPACITY);
        }
        let rect = self.plate(ui, card.offer.as_ref(), &card.title, size, |tile| {
            if card.verb.is_some() { tile.selected(true) } else { tile }.accent(accent)
        });
        let inner = rect.shrink2(vec2(GAP, GAP / 2.0));
        let (mut head, rest) = inner.split_top_bottom_at_y(inner.bottom() - text_height);
        for symbol in &card.symbols {
            let room = head.with_max_x(head.left() + SMALL_CARD_SYMBOL);
            figures::picture(ui.painter(), symbol, room);
            head.min.x += SMALL_CARD_SYMBOL;
        }
        if !card.symbols.is_empty() {
            head.min.x += GAP / 2.0;
        }
        if let Some(verb) = &card.verb {
            let verb = Text::new(verb, Type::Caption).gold();
            head.max.x = verb.align(Align2::RIGHT_CENTER).at(ui, head).left() - GAP;
        }
        Text::new(&card.title, Type::Caption).colour(accent).at(ui, head);
        if !card.text.is_empty() {
            name_area(ui, rest, &card.text);
            paint::place(ui.painter(), lines, rest, Align2::LEFT_TOP);
        }
        ui.set_opacity(opacity);
    }

    pub(super) fn map(&mut self, ui: &mut Ui, map: &Map<G>) {
        let room = layout::band(ui, MAP_HEIGHT);
        let radius = map.radius;
        let to_screen = figures::fitting(map.picture.size(), room);
        figures::picture(ui.painter(), &map.picture, room);
        for (nth, &(centre, ref offer)) in map.places.iter().enumerate() {
            let rect = to_screen * paint::square(centre.into(), 1.7 * radius);
            let response = ui.interact(rect, ui.auto_id_with(nth), Sense::click());
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &offer.name));
            if response.hovered() || response.has_focus() {
                let paint = Ink::Text.into();
                let ring = Figure::Ring { centre, radius, width: 0.6, paint, dash: Dash::Solid };
                figures::draw(ui.painter(), &[ring], to_screen);
            }
            let clicked = press::clicked(&response.on_hover_text(&offer.name));
            self.take_if(ui, offer, clicked);
        }
    }
}
