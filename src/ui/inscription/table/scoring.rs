//! The final score pad: a row for each player, in the order in which they read their sheets.

use super::{Desk, Overlay};
use crate::inscription::score::Field;
use crate::inscription::{Sheet, View};
use crate::journal::Seat;
use crate::scene::Icon;
use crate::screens::inscription::offers::Form;
use crate::screens::inscription::photos;
use crate::text::inscription::{player_name, table};
use crate::text::{Words, list, t};
use crate::ui::inscription::widgets::seat_label;
use crate::ui::theme::{GAP, ICON, PAD, TARGET, Type, palette};
use crate::ui::widgets::table::{Column, SortKey, Table};
use crate::ui::widgets::{Button, Text, Tile, focus_next_field, layout, paint};
use egui::{Id, Ui, vec2};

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
        sheet_headings(ui, !view.options().guided);
        let forms = Vec::from_iter(view.seats().map(|seat| desk.offers.scores(seat)));
        let columns = columns(view, &forms, first_on_paper.filter(|_| opened));
        Table::new(Id::unique("score pad"), view.seats().count(), columns)
            .of_fields()
            .show(ui, desk);
    });
    layout::wrapped(ui, |ui| {
        for seat in view.seats().filter(|&seat| !view.mirrors(seat)) {
            let Some(scan) = photos::scan_button(desk.viewpoint, seat, Sheet::Navigation) else {
                continue;
            };
            let label = t!("scan-score-for", name = player_name(&view, seat));
            desk.button(ui, &scan, |button| {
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

/// Each stands over the columns of its sheet.
fn sheet_headings(ui: &mut Ui, objectives: bool) {
    let colours = palette(ui);
    ui.horizontal(|ui| {
        ui.add_space(NAME_WIDTH + SEAM);
        for sheet in Sheet::ALL {
            let span =
                fields(sheet, objectives).into_iter().map(|field| width(field) + SEAM).sum::<f32>()
                    + SUBTOTAL_WIDTH;
            let (_, title) = ui.allocate_space(vec2(span, ICON + GAP));
            let icon = Icon::from(sheet);
            let ink = colours.ink(icon.ink());
            paint::plate(ui.painter(), title, colours.tint(ink), egui::Stroke::NONE);
            paint::icon(ui.painter(), icon, title.left_center() + vec2(PAD + SEAM, 0.0), ICON, ink);
            Text::new(sheet.words(), Type::Strong)
                .colour(ink)
                .at(ui, title.with_min_x(title.left() + ICON + PAD));
        }
    });
}

/// The first field of `starting` takes the keyboard.
fn columns<'a, 'd>(
    view: View<'a>,
    forms: &'a [Option<Form<'a>>],
    starting: Option<Seat>,
) -> Vec<Column<'a, Desk<'d>>> {
    let seat = |row: usize| Seat(row as u8);
    let names = Column::new(
        t!("column-player"),
        move |row| SortKey::words(&player_name(&view, seat(row))),
        move |ui, desk, row| {
            if starting == Some(seat(row)) {
                focus_next_field(ui);
            }
            name(ui, desk, seat(row))
        },
    );
    let mut columns = vec![names.width(NAME_WIDTH)];
    for sheet in Sheet::ALL {
        for field in fields(sheet, !view.options().guided) {
            let caption = match field {
                Field::Sheet(_) => t!("column-sheet"),
                Field::Objective(_) => t!("column-objective"),
                Field::TradeGoods => t!("column-goods"),
                Field::Votes => t!("column-votes"),
            };
            let column = Column::new(
                caption,
                move |row| SortKey::highest(view.score(seat(row)).get(field).unwrap_or(0)),
                move |ui, desk, row| {
                    forms[row].iter().for_each(|it| entry(ui, desk, it, seat(row), field))
                },
            );
            columns.push(column.under(&sheet.words()).width(width(field)).centred());
        }
        let column = Column::new(
            "=".into(),
            move |row| SortKey::highest(view.subtotal(seat(row), sheet).known),
            move |ui, desk, row| subtotal(ui, desk, seat(row), sheet),
        );
        columns.push(column.under(&sheet.words()).width(SUBTOTAL_WIDTH).centred());
    }
    let totals = Column::new(
        t!("column-total"),
        move |row| SortKey::highest(view.total(seat(row)).known),
        move |ui, _, row| {
            let total = Text::new(table::total(&view, seat(row)), Type::Title);
            total.colour(palette(ui).gold).centred().cell(ui, ui.available_size())
        },
    );
    columns.push(totals.centred());
    columns
}

/// In a game that is only scored it is typed here.
fn name(ui: &mut Ui, desk: &mut Desk, seat: Seat) {
    let view = desk.view;
    let Some(form) = desk.offers.rename(seat).filter(|_| view.options().score_only) else {
        return seat_label(ui, &view, seat, NAME_WIDTH);
    };
    let (mut filling, nameless) = (desk.filling(&form), t!("seat-number", number = seat.0 + 1));
    filling.text(ui, form.fields.get("name"), NAME_WIDTH - TARGET - SEAM, nameless);
    desk.send_change(&form, filling);
    let (name, faction) = (t!("faction-of", name = player_name(&view, seat)), view.faction(seat));
    let button = Button::symbol(Icon::Faction, &name).hint(faction.map_or(name, Words::words));
    if button.selected(faction.is_some()).skipped_by_tab().show(ui) {
        desk.open_dialog(crate::screens::inscription::Dialog::Faction(seat));
    }
}

fn entry(ui: &mut Ui, desk: &mut Desk, form: &Form, seat: Seat, field: Field) {
    let (mut filling, settled) = (desk.filling(form), desk.view.worked_out(seat, field) != Some(0));
    filling.number(ui, form.fields.get(field), |entry| entry.width(width(field)).settled(settled));
    desk.send_change(form, filling);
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
