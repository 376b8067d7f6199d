//! The calculator's dialog: one paper sheet, counted part by part.

use super::{Desk, questions};
use crate::inscription::Sheet;
use crate::journal::Seat;
use crate::scene::Icon;
use crate::screens::inscription::offers::Counting;
use crate::screens::inscription::photos;
use crate::text::inscription::{player_name, table};
use crate::text::{Words, t};
use crate::ui::theme::{GAP, PAD, TARGET, Type, palette};
use crate::ui::widgets::{Button, Text, Tile, layout, space_tile};
use egui::{Context, Ui, Vec2, vec2};

const WIDTH: f32 = 1100.0;
/// Room for the longest sheet, so that the dialog stays where it is.
const HEIGHT: f32 = 560.0;
const HEADING_WIDTH: f32 = 210.0;
const WIDEST_TILE: f32 = 58.0;

pub(super) fn dialog(ctx: &Context, desk: &mut Desk, seat: Seat, sheet: &mut Sheet) -> bool {
    let Some(counting) = desk.offers.counting(seat, *sheet) else { return false };
    layout::dialog(ctx, &player_name(&desk.view, seat), WIDTH, |ui| {
        ui.set_min_height(HEIGHT);
        ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0);
        let done = layout::row(ui, |ui| sheets(ui, desk, seat, sheet));
        ui.add_space(GAP);
        for (heading, tiles) in &counting.groups {
            ui.horizontal(|ui| {
                Text::new(heading, Type::Caption).cell(ui, vec2(HEADING_WIDTH, TARGET));
                let width = layout::share(ui, tiles.len()).min(WIDEST_TILE);
                for (picture, offer) in tiles {
                    let pressed =
                        space_tile(ui, Tile::offered(offer), picture, &offer.label, width);
                    desk.take_if(ui, offer, pressed);
                }
            });
        }
        ui.add_space(GAP);
        if let Some(question) = &counting.question {
            questions::ask(ui, desk, desk.offers, question);
        }
        parts(ui, desk, &counting);
        done
    })
}

/// Returns whether the count is done.
fn sheets(ui: &mut Ui, desk: &mut Desk, seat: Seat, open: &mut Sheet) -> bool {
    let scan = photos::scan_button(desk.viewpoint, seat, *open);
    let (view, width) = (desk.view, layout::share(ui, Sheet::ALL.len() + 2 + scan.iter().len()));
    for sheet in Sheet::ALL {
        let label =
            format!("{} {}", sheet.words(), table::points(&view, view.subtotal(seat, sheet)));
        let button = Button::new(label).name(t!("count-open", sheet = sheet.words())).icon(sheet);
        let accent = palette(ui).ink(Icon::from(sheet).ink());
        if button.selected(sheet == *open).accent(accent).width(width).show(ui) {
            *open = sheet;
            ui.request_repaint();
        }
    }
    if let Some(scan) = scan {
        desk.button(ui, &scan, |button| button.text(Type::Caption).width(width));
    }
    let total = t!("vp", vp = table::total(&view, seat));
    Text::new(total, Type::Title).colour(palette(ui).gold).centred().cell(ui, vec2(width, TARGET));
    Button::new(t!("done")).primary().width(width).show(ui)
}

fn parts(ui: &mut Ui, desk: &mut Desk, counting: &Counting) {
    let heading = if counting.parts.is_empty() { t!("count-nothing") } else { t!("count-parts") };
    Text::new(heading, Type::Caption).show(ui);
    layout::wrapped(ui, |ui| {
        for settled in &counting.settled {
            Text::new(settled, Type::Strong).cell(ui, vec2(14.0 * PAD, TARGET));
        }
        for part in &counting.parts {
            desk.button(ui, part, |button| button.text(Type::Caption));
        }
    });
}
