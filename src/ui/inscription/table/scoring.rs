//! The final score pad: a row for each player, in the order in which they read their sheets.

use super::Desk;
use crate::inscription::score::Field;
use crate::inscription::{Sheet, View};
use crate::journal::Seat;
use crate::scene::Icon;
use crate::screens::inscription::offers::Form;
use crate::screens::inscription::{counting, scoring};
use crate::screens::tree;
use crate::text::inscription::{player_name, table};
use crate::text::{Words, t};
use crate::ui::inscription::widgets::seat_label;
use crate::ui::theme::{GAP, ICON, PAD, TARGET, Type, palette};
use crate::ui::tree::Place;
use crate::ui::widgets::table::{Column, SortKey, Table};
use crate::ui::widgets::{Button, Text, focus_next_field, layout, paint};
use egui::{Id, Ui, vec2};

pub(super) const WIDTH: f32 = 1248.0;
const NAME_WIDTH: f32 = 160.0;
const SUBTOTAL_WIDTH: f32 = 50.0;
const SEAM: f32 = 4.0;

/// The boxes of the score pad that belong to a sheet, out of those in play.
fn fields(sheet: Sheet, in_play: &[Field]) -> Vec<Field> {
    let is_on_it = |field: &Field| match *field {
        Field::Sheet(other) | Field::Objective(other) => other == sheet,
        Field::TradeGoods | Field::Votes => sheet == Sheet::Industry,
    };
    let mut fields = Vec::from_iter(in_play.iter().copied().filter(is_on_it));
    fields.sort_by_key(|field| matches!(field, Field::TradeGoods | Field::Votes));
    fields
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
        let in_play = desk.offers.score_fields();
        sheet_headings(ui, &in_play);
        let forms = Vec::from_iter(view.seats().map(|seat| desk.offers.scores(seat)));
        let columns = columns(view, &forms, &in_play, first_on_paper.filter(|_| opened));
        Table::new(Id::unique("score pad"), view.seats().count(), columns)
            .of_fields()
            .show(ui, desk);
    });
    let viewpoint = desk.viewpoint;
    desk.nodes(ui, &[scoring::notes(viewpoint), scoring::table_options(viewpoint)].concat());
}

/// Each stands over the columns of its sheet.
fn sheet_headings(ui: &mut Ui, in_play: &[Field]) {
    let colours = palette(ui);
    ui.horizontal(|ui| {
        ui.add_space(NAME_WIDTH + SEAM);
        for sheet in Sheet::ALL {
            let span =
                fields(sheet, in_play).into_iter().map(|field| width(field) + SEAM).sum::<f32>()
                    + SUBTOTAL_WIDTH;
            let (_, title) = ui.allocate_space(vec2(span, ICON + GAP));
            let icon = Icon::from(sheet);
            let ink = colours.of(icon);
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
    in_play: &[Field],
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
        for field in fields(sheet, in_play) {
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
                    if let Some(form) = &forms[row] {
                        entry(ui, desk, form, seat(row), field);
                    }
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
    let width = NAME_WIDTH - TARGET - SEAM;
    desk.node(ui, &tree::form(&form), Place::default().wide(width));
    let name = t!("faction-of", name = player_name(&view, seat));
    let faction = view.faction(seat);
    let button = Button::symbol(Icon::Faction, &name).hint(faction.map_or(name, Words::words));
    if button.selected(faction.is_some()).skipped_by_tab().show(ui) {
        desk.open_dialog(crate::screens::inscription::Dialog::Faction(seat));
    }
}

fn entry(ui: &mut Ui, desk: &mut Desk, form: &Form, seat: Seat, field: Field) {
    let mut filling = desk.filling(form);
    let settled = desk.view.worked_out(seat, field) != Some(0);
    let typed = desk.offers.score_box(seat, field);
    filling.number(ui, &typed, |entry| entry.width(width(field)).settled(settled));
    desk.send_change(form, filling);
}

/// A paper sheet's is the button that counts it.
fn subtotal(ui: &mut Ui, desk: &mut Desk, seat: Seat, sheet: Sheet) {
    let view = desk.view;
    let size = vec2(SUBTOTAL_WIDTH, TARGET);
    let rect = match counting::opener(desk.viewpoint, seat, sheet) {
        Some(offer) => desk.tile(ui, &offer, size, |tile| tile.hint(&offer.name)),
        None => ui.allocate_space(size).1,
    };
    let points = view.subtotal(seat, sheet);
    let ink = palette(ui).of(sheet);
    paint::centred(ui.painter(), rect, &table::points(&view, points), Type::Heading, ink);
}
