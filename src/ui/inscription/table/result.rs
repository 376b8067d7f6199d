//! The winner's screen.

use super::Desk;
use crate::inscription::score::{ScoreToBeat, Standing};
use crate::inscription::{Sheet, View};
use crate::journal::Seat;
use crate::scene::Icon;
use crate::screens::inscription::result::{self, Outcome, RankWords, ink_of, outcome};
use crate::text::inscription::ending::{Beats, remarks, scores_to_beat};
use crate::text::inscription::player_name;
use crate::text::{Words, number, t};
use crate::ui::inscription::ending;
use crate::ui::inscription::widgets::seat_label;
use crate::ui::theme::{GAP, ICON, PAD, TARGET, Type, palette};
use crate::ui::widgets::table::{Column, SortKey, Table};
use crate::ui::widgets::{Text, icon, layout, paint};
use egui::{Align2, Id, Stroke, Ui, Vec2, vec2};

/// With more players than this, the table of scores needs the emblem's room.
const MOST_UNDER_THE_EMBLEM: usize = 5;
const EMBLEM: f32 = 2.0 * TARGET;
/// The verdict, its reason and the head of the table.
const HEADINGS_HEIGHT: f32 = 170.0;
const LOWEST_ROW: f32 = 38.0;
const TALLEST_ROW: f32 = 76.0;

pub(super) fn show(ui: &mut Ui, desk: &Desk) {
    let view = desk.view;
    let Some(Outcome { verdict, reason, ink, mut standings }) = outcome(&view) else { return };
    let beat = ending::beat(ui, &view);
    let (colour, remarks, ranks) =
        (palette(ui).ink(ink), remarks(&view), result::rank_table(&view));
    let to_beat = scores_to_beat(&view);
    let count = standings.len() + to_beat.len();
    let has_emblem = count <= MOST_UNDER_THE_EMBLEM;
    let under =
        remarks.len() as f32 * (ICON + GAP) + if ranks.is_some() { 3.0 * TARGET } else { 0.0 };
    let free =
        ui.available_height() - under - HEADINGS_HEIGHT - if has_emblem { EMBLEM } else { 0.0 };
    let row_height = (free / count as f32 - GAP / 2.0).clamp(LOWEST_ROW, TALLEST_ROW);
    ui.add_space((free - (row_height + GAP / 2.0) * count as f32).max(0.0) / 2.5);
    if has_emblem {
        let rect = layout::band(ui, EMBLEM);
        paint::icon(
            ui.painter(),
            Icon::Mecatol,
            rect.center(),
            rect.height() - GAP,
            palette(ui).gold,
        );
    }
    if beat.is_some() {
        // The order of the rows would give the places away.
        standings.sort_by_key(|(seat, _)| *seat);
        Text::new(t!("result-counting"), Type::Hero).faint().centred().show(ui);
        Text::new(" ", Type::Body).show(ui);
    } else {
        Text::new(verdict, Type::Hero).colour(colour).centred().show(ui);
        Text::new(reason, Type::Body).faint().centred().show(ui);
    }
    layout::panel(ui, None, |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0);
        let players = standings.iter().map(|&(seat, standing)| Row {
            name: player_name(&view, seat),
            placed: Some((seat, standing)),
            score: ScoreToBeat { total: standing.total(), sheets: standing.subtotals() },
        });
        let others = to_beat.into_iter().map(|(name, score)| Row { name, placed: None, score });
        scores(
            ui,
            &view,
            &Vec::from_iter(players.chain(others)),
            beat.unwrap_or(u8::MAX),
            row_height,
        );
    });
    if beat.is_some() {
        return;
    }
    for remark in remarks {
        Text::new(remark, Type::Strong).gold().centred().show(ui);
    }
    if let Some((title, ranks)) = ranks {
        Text::new(title, Type::Caption).show(ui);
        rank_row(ui, ranks);
    }
}

/// A player's score, or one that it is compared with.
struct Row {
    name: String,
    placed: Option<(Seat, Standing)>,
    score: ScoreToBeat,
}

/// The table of scores, with only what has been revealed by that beat.
fn scores(ui: &mut Ui, view: &View, rows: &[Row], beat: u8, row_height: f32) {
    const NAME_WIDTH: f32 = 200.0;
    const FIGURE_WIDTH: f32 = 64.0;
    let (beats, colours) = (&Beats::of(view), palette(ui));
    let standing = |row: usize| rows[row].placed.map(|(_, standing)| standing);
    let figure = move |ui: &mut Ui, row: usize, text: String, style| {
        let ink = standing(row).map_or(colours.faint, |standing| colours.ink(ink_of(&standing)));
        let is_shown = standing(row).is_none_or(|standing| beats.of_place(standing.place) <= beat);
        let text = if is_shown { text } else { String::new() };
        Text::new(text, style).colour(ink).centred().cell(ui, ui.available_size())
    };
    let place_of = |row: usize| standing(row).map(|standing| standing.place);
    let place = Column::new(
        t!("column-place"),
        |row| SortKey::Rising(place_of(row).unwrap_or(u8::MAX).into()),
        |ui, (), row| {
            figure(
                ui,
                row,
                place_of(row).map(|place| place.to_string()).unwrap_or_default(),
                Type::Heading,
            )
        },
    );
    let player = Column::new(
        t!("column-player"),
        |row| SortKey::words(&rows[row].name),
        |ui, (), row| match rows[row].placed {
            Some((seat, _)) => seat_label(ui, view, seat, NAME_WIDTH),
            None => Text::new(&rows[row].name, Type::Strong).faint().cell(ui, ui.available_size()),
        },
    );
    let most = rows.iter().filter_map(|row| row.score.sheets).flatten().max().unwrap_or(0);
    let sheets = Sheet::ALL.map(|sheet| {
        let points = move |row: usize| rows[row].score.sheets.map(|sheets| sheets[sheet as usize]);
        let column = Column::new(
            sheet.words(),
            move |row| SortKey::highest(points(row).unwrap_or(0)),
            move |ui, (), row| {
                if let Some(points) = points(row).filter(|_| beats.of_sheet(sheet) <= beat) {
                    ui.multiply_opacity(if rows[row].placed.is_some() { 1.0 } else { 0.7 });
                    bar(ui, sheet, points, most);
                }
            },
        );
        column.ink(colours.of(sheet))
    });
    let total = Column::new(
        t!("column-total"),
        |row| SortKey::highest(rows[row].score.total),
        |ui, (), row| figure(ui, row, number(Some(rows[row].score.total)), Type::Title),
    );
    let columns = [place.width(FIGURE_WIDTH).centred(), player.width(NAME_WIDTH)];
    let columns = columns.into_iter().chain(sheets).chain([total.width(FIGURE_WIDTH).centred()]);
    Table::new(Id::unique("result"), rows.len(), columns).row_height(row_height).show(ui, &mut ());
}

/// A sheet's points as a bar, which fills its cell at `most` points.
fn bar(ui: &mut Ui, sheet: Sheet, points: i32, most: i32) {
    const SHORTEST: f32 = 70.0;
    let cell = layout::band(ui, 0.8 * ui.available_height());
    let length = SHORTEST + (cell.width() - SHORTEST) * points.max(0) as f32 / most.max(1) as f32;
    let bar = cell.with_max_x(cell.left() + length);
    let fill = palette(ui).tint(if points < 0 { palette(ui).red } else { palette(ui).of(sheet) });
    paint::plate(ui.painter(), bar, fill, Stroke::NONE);
    let symbol = paint::square(bar.left_center() + vec2(PAD - 2.0, 0.0), PAD);
    icon(ui, sheet, &sheet.words(), symbol);
    let figure = Text::new(number(Some(points)), Type::Heading).align(Align2::RIGHT_CENTER);
    figure.at(ui, bar.shrink2(vec2(0.75 * GAP, GAP / 2.0)));
}

fn rank_row(ui: &mut Ui, ranks: Vec<RankWords>) {
    let colours = palette(ui);
    let width = layout::share(ui, ranks.len());
    ui.horizontal(|ui| {
        for rank in ranks {
            let (_, rect) = ui.allocate_space(vec2(width, 2.0 * TARGET));
            let (fill, stroke, ink) = if rank.is_earned {
                (colours.tint(colours.gold), Stroke::new(2.0, colours.gold), colours.gold)
            } else {
                (colours.panel, colours.outline(), colours.faint)
            };
            paint::plate(ui.painter(), rect, fill, stroke);
            let (title, points) = rect.shrink(GAP).split_top_bottom_at_fraction(0.7);
            Text::new(rank.name, Type::Strong).colour(ink).centred().at(ui, title);
            Text::new(rank.points, Type::Small).centred().at(ui, points);
        }
    });
}
