//! The final score pad: a row for each player, in the order in which they read their sheets.

use super::{Desk, Overlay};
use crate::inscription::Sheet;
use crate::inscription::score::Field;
use crate::journal::Seat;
use crate::scene::Icon;
use crate::text::inscription::{player_name, table};
use crate::text::{Words, list, t};
use crate::ui::inscription::widgets::seat_label;
use crate::ui::theme::{GAP, ICON, PAD, TARGET, Type, palette};
use crate::ui::widgets::{Button, Text, Tile, focus_next_field, layout, paint};
use egui::{Id, Rect, Ui, vec2};

pub(super) const WIDTH: f32 = 1248.0;
const NAME_WIDTH: f32 = 160.0;
const SUBTOTAL_WIDTH: f32 = 50.0;
const SEAM: f32 = 4.0;

fn fields(sheet: Sheet, objectives: bool) -> Vec<Field> {
    let extras: &[Field] =
        if sheet == Sheet::Industry { &[Field::TradeGoods, Field::Votes] } else { &[] };
    [&[Field::Sheet(sheet), Field::Objective(sheet)][..=usize::from(objectives)], extras].concat()
}

fn width(field: Field) -> f32 {
    match field {
        Field::Sheet(_) => 84.0,
        Field::Objective(_) => 66.0,
        Field::TradeGoods | Field::Votes => 52.0,
    }
}

pub(super) fn show(ui: &mut Ui, desk: &mut Desk) {
    let view = desk.view;
    let on_paper = view.seats().any(|seat| desk.offers.counts_for(seat));
    let counting = if on_paper { t!("scoring-count-help") } else { String::new() };
    Text::new(format!("{} {counting}", t!("scoring-help")), Type::Body).faint().show(ui);
    let opened = paint::age(ui, Id::unique("scoring opened"), view.now().round) == 0.0;
    let first_on_paper = view.seats().find(|&seat| !view.mirrors(seat));
    layout::panel(ui, None, |ui| {
        ui.spacing_mut().item_spacing = vec2(SEAM, SEAM);
        headings(ui, !view.options().guided);
        for seat in view.seats() {
            if opened && first_on_paper == Some(seat) {
                focus_next_field(ui);
            }
            layout::row(ui, |ui| row(ui, desk, seat));
        }
    });
    layout::wrapped(ui, |ui| {
        for seat in view.seats().filter(|&seat| !view.mirrors(seat)) {
            let Some(scan) = desk.photos.scan_choice(seat, Sheet::Navigation) else { continue };
            let label = t!("scan-score-for", name = player_name(&view, seat));
            desk.choose(ui, scan, |button| {
                button.label(&label).name(&label).text(Type::Caption).skipped_by_tab()
            });
        }
    });
    let stale: Vec<String> = view
        .seats()
        .filter(|&seat| view.left_its_pad(seat))
        .map(|seat| player_name(&view, seat))
        .collect();
    if !stale.is_empty() {
        Text::new(t!("scoring-stale", names = list(stale)), Type::Strong)
            .colour(palette(ui).gold)
            .show(ui);
    }
    if view.options().score_only {
        layout::row(ui, |ui| table_shape(ui, desk));
    }
}

fn headings(ui: &mut Ui, objectives: bool) {
    let colours = palette(ui);
    layout::row(ui, |ui| {
        ui.add_space(NAME_WIDTH + SEAM);
        for sheet in Sheet::ALL {
            let span =
                fields(sheet, objectives).into_iter().map(|field| width(field) + SEAM).sum::<f32>()
                    + SUBTOTAL_WIDTH;
            let (_, rect) = ui.allocate_space(vec2(span, TARGET + GAP));
            let (title, mut captions) = rect.split_top_bottom_at_fraction(0.58);
            let icon = Icon::from(sheet);
            let ink = colours.ink(icon.ink());
            paint::plate(ui.painter(), title, colours.tint(ink), egui::Stroke::NONE);
            paint::icon(ui.painter(), icon, title.left_center() + vec2(PAD + SEAM, 0.0), ICON, ink);
            Text::new(sheet.words(), Type::Strong)
                .colour(ink)
                .at(ui, title.with_min_x(title.left() + ICON + PAD));
            for field in fields(sheet, objectives) {
                let caption = match field {
                    Field::Sheet(_) => t!("column-sheet"),
                    Field::Objective(_) => t!("column-objective"),
                    Field::TradeGoods => t!("column-goods"),
                    Field::Votes => t!("column-votes"),
                };
                Text::new(caption, Type::Small).centred().at(
                    ui,
                    Rect::from_min_size(captions.min, vec2(width(field), captions.height())),
                );
                captions.min.x += width(field) + SEAM;
            }
            Text::new("=", Type::Small).centred().at(ui, captions);
        }
        Text::new(t!("column-total"), Type::Strong)
            .colour(colours.gold)
            .centred()
            .cell(ui, vec2(ui.available_width(), TARGET));
    });
}

fn row(ui: &mut Ui, desk: &mut Desk, seat: Seat) {
    let (view, number_of_seat) = (desk.view, seat.0 + 1);

    match desk.offers.rename(seat).filter(|_| view.options().score_only) {
        Some(form) => {
            let mut filling = desk.filling(&form);
            filling.text(
                ui,
                form.fields.get("name"),
                NAME_WIDTH - TARGET - SEAM,
                t!("seat-number", number = number_of_seat),
            );
            desk.send_change(&form, filling);
            let (name, faction) =
                (t!("faction-of", name = player_name(&view, seat)), view.faction(seat));
            let button =
                Button::symbol(Icon::Faction, &name).hint(faction.map_or(name, Words::words));
            if button.selected(faction.is_some()).skipped_by_tab().show(ui) {
                desk.open(Overlay::Faction(seat));
            }
        }
        None => seat_label(ui, &view, seat, NAME_WIDTH),
    }
    let Some(form) = desk.offers.scores(seat) else { return };
    for sheet in Sheet::ALL {
        for field in fields(sheet, !view.options().guided) {
            let (mut filling, settled) =
                (desk.filling(&form), view.worked_out(seat, field) != Some(0));
            filling.number(ui, form.fields.get(field), |entry| {
                entry.width(width(field)).settled(settled)
            });
            desk.send_change(&form, filling);
        }
        subtotal(ui, desk, seat, sheet);
    }
    Text::new(table::total(&view, seat), Type::Title)
        .colour(palette(ui).gold)
        .centred()
        .cell(ui, vec2(ui.available_width(), TARGET));
}

/// A paper sheet's is the button that counts it.
fn subtotal(ui: &mut Ui, desk: &mut Desk, seat: Seat, sheet: Sheet) {
    let (view, size) = (desk.view, vec2(SUBTOTAL_WIDTH, TARGET));
    let rect = if desk.offers.counts_for(seat) {
        let name = t!("count-open-for", name = player_name(&view, seat), sheet = sheet.words());
        let (rect, pressed) = Tile::new(&name).hint(name).show(ui, size);
        if pressed {
            desk.open(Overlay::Count(seat, sheet));
        }
        rect
    } else {
        ui.allocate_space(size).1
    };
    let (points, ink) = (view.subtotal(seat, sheet), palette(ui).ink(Icon::from(sheet).ink()));
    let font = Type::Heading.font();
    paint::text(
        ui.painter(),
        rect,
        egui::Align2::CENTER_CENTER,
        &table::points(&view, points),
        font,
        ink,
    );
}

/// A game that is only scored has no setup, so its players are added here.
fn table_shape(ui: &mut Ui, desk: &mut Desk) {
    for offer in desk.offers.seating() {
        desk.button(ui, &offer, |button| button);
    }
    if let Some(form) = desk.offers.date()
        && Button::new(form.title).icon(Icon::Clock).show(ui)
    {
        desk.open(Overlay::Form(form.id));
    }
    let difficulties = desk.offers.difficulties();
    if !difficulties.is_empty() {
        ui.add_space(PAD);
        Text::new(t!("difficulty"), Type::Strong).show(ui);
    }
    for offer in difficulties {
        desk.button(ui, &offer, |button| button.width(6.5 * PAD));
    }
}
