//! The Industry chart and the population track, marked as they should be on paper.

use super::super::Desk;
use super::SEAM;
use crate::inscription::game_box::Spot;
use crate::inscription::ledger::{Asset, Commodity, LedgerView, Track};
use crate::screens::inscription::entries;
use crate::text::inscription::table::chart_title;
use crate::text::number;
use crate::ui::theme::{self, GAP, ICON, PAD, Type, palette};
use crate::ui::widgets::{Text, figures, layout, press};
use egui::{Align2, Painter, Pos2, Rect, Role, Sense, Stroke, Ui, Vec2, WidgetInfo, vec2};

const ROW: f32 = 30.0;
const WIDEST_CELL: f32 = 52.0;
/// A narrower chart has its title in two lines.
const LEAST_WIDTH_FOR_A_LINE: f32 = 340.0;

pub(super) fn show(ui: &mut Ui, desk: &mut Desk, ledger: LedgerView) {
    let tally = ledger.tally();
    let print = ledger.print();
    let rows = Commodity::ALL.map(Track::Commodity);
    let columns = rows.iter().map(|&row| ledger.spaces(row)).max().unwrap_or(0);
    layout::panel(ui, None, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let cell = cell_width(ui, columns.max(ledger.spaces(Track::Councilors) + 1));
        let title_height =
            if ui.available_width() < LEAST_WIDTH_FOR_A_LINE { 2.0 * PAD + SEAM } else { ICON };
        Text::new(chart_title(ledger), Type::Caption).across(ui, title_height);
        for row in rows {
            track(ui, desk, ledger, row, cell);
        }
        let row = layout::band(ui, ROW + GAP);
        for column in 1..=columns {
            let rect = cell_at(row.with_max_y(row.top() + ROW), column - 1, cell);
            let icons = print.number(Spot::Goods(column)).ok();
            if icons != Some(0) {
                plus_icon(ui.painter(), Asset::TradeGood, icons, rect, column <= tally.columns());
            }
            mendable(ui, desk, Spot::Goods(column), rect);
        }
        track(ui, desk, ledger, Track::Councilors, cell);
        ui.add_space(GAP);
        let name = Track::Population.words(ledger.colours());
        Text::new(crate::text::capitalized(&name), Type::Caption).across(ui, ICON);
        let cell = cell_width(ui, ledger.spaces(Track::Population));
        track(ui, desk, ledger, Track::Population, cell);
        ui.add_space(GAP);
        desk.nodes(ui, &[entries::circles_used(ledger)]);
    });
    let editions = desk.viewpoint.own().map(entries::editions).unwrap_or_default();
    if !editions.is_empty() {
        desk.grid(ui, &editions, editions.len(), Type::Caption);
    }
}

fn cell_width(ui: &Ui, cells: u8) -> f32 {
    (ui.available_width() / f32::from(cells)).min(WIDEST_CELL)
}

fn cell_at(row: Rect, position: u8, width: f32) -> Rect {
    Rect::from_min_size(row.min + vec2(f32::from(position) * width, 0.0), vec2(width, row.height()))
}

/// A space's icon stands left in its cell, and its VP right.
fn icon_centre(cell: Rect) -> Pos2 {
    cell.lerp_inside(vec2(0.27, 0.5))
}

fn track(ui: &mut Ui, desk: &mut Desk, ledger: LedgerView, track: Track, cell: f32) {
    let row = layout::band(ui, ROW);
    let colours = palette(ui);
    let print = ledger.print();
    let size = (cell * 0.42).min(ICON);
    let chalk = Stroke::new(2.0, colours.text);
    // The councilors' row starts with the vote that everybody gets.
    let first = u8::from(track == Track::Councilors);
    if first == 1 {
        plus_icon(ui.painter(), Asset::Vote, Some(1), cell_at(row, 0, cell), true);
    }
    for space in 1..=ledger.spaces(track) {
        let rect = cell_at(row, space - 1 + first, cell);
        let marked = space <= ledger.tally().filled(track);
        let vp = print.number(Spot::Vp(track, space)).ok();
        if track == Track::Councilors {
            plus_icon(ui.painter(), Asset::Vote, Some(1), rect, marked);
        }
        let mut painter = ui.painter().clone();
        // Only what is marked is bright.
        painter.set_opacity(if marked { 1.0 } else { colours.dim });
        let centre = icon_centre(rect);
        if let Track::Commodity(_) = track {
            figures::asset_icon(&painter, track.asset(), centre, size);
            if marked {
                let slash = vec2(size, -size) * 0.6;
                painter.line_segment([centre - slash, centre + slash], chalk);
            }
        }
        let (spot, size) = if track == Track::Population {
            (centre, ICON)
        } else {
            (rect.lerp_inside(vec2(0.77, 0.5)), size * 0.76)
        };
        match vp {
            Some(0) if track != Track::Population => {}
            Some(vp) => figures::asset_icon(&painter, Asset::Vp(vp as i8), spot, size),
            None => {
                let font = Type::Caption.font();
                ui.painter().text(spot, Align2::CENTER_CENTER, "?", font, colours.faint);
            }
        }
        if marked && (vp.is_some_and(|vp| vp > 0) || track == Track::Population) {
            painter.circle_stroke(spot, size * 0.66, chalk);
        }
        mendable(ui, desk, Spot::Vp(track, space), rect);
    }
}

/// A "+1" icon, underlined once it is unlocked.
fn plus_icon(painter: &Painter, asset: Asset, count: Option<i16>, cell: Rect, unlocked: bool) {
    let colours = palette(painter.ctx());
    let mut painter = painter.clone();
    let width = (cell.width() * 0.52).min(2.0 * PAD);
    let rect = Rect::from_center_size(icon_centre(cell), vec2(width, PAD));
    let words = format!("+{}", number(count));
    let font = theme::strong((rect.width() * 0.4).round());
    let ink = if unlocked { colours.text } else { colours.faint };
    painter.text(rect.left_center(), Align2::LEFT_CENTER, words, font, ink);
    painter.set_opacity(if unlocked { 1.0 } else { colours.dim });
    let centre = rect.lerp_inside(Vec2::new(0.78, 0.5));
    figures::asset_icon(&painter, asset, centre, rect.width() * 0.46);
    if unlocked {
        painter.hline(rect.x_range(), rect.bottom() + 2.0, Stroke::new(2.0, colours.text));
    }
}

/// Tapping a printed value asks for its row again, which mends a mistyped answer.
fn mendable(ui: &mut Ui, desk: &mut Desk, spot: Spot, rect: Rect) {
    let Some(offer) = desk.viewpoint.own().and_then(|own| entries::mend_printed(own, spot)) else {
        return;
    };
    let response = ui.interact(rect, ui.scope_id().with(&offer.name), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &offer.name));
    desk.take_if(ui, &offer, press::clicked(&response));
    let response = response.on_hover_cursor(egui::CursorIcon::PointingHand);
    response.on_hover_text(offer.detail.unwrap_or_default());
}
