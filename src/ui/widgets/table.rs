//! Rows under headings. A press on a heading sorts by its column, and another turns that round.

use super::{Text, Tile, paint};
use crate::scene::Icon;
use crate::text::t;
use crate::ui::theme::{GAP, TARGET, Type, palette};
use egui::{Align, Align2, Color32, Id, Layout, Ui, vec2};
use egui_extras::TableBuilder;
use std::sync::Arc;

const HEADING_HEIGHT: f32 = 32.0;
const ARROW: f32 = 10.0;

/// What a row is sorted by. The first press gives the order of these.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum SortKey {
    Rising(i64),
    Falling(std::cmp::Reverse<i64>),
    Words(String),
}

impl SortKey {
    pub fn highest(value: impl Into<i64>) -> SortKey {
        SortKey::Falling(std::cmp::Reverse(value.into()))
    }

    /// By the alphabet, whatever the case and the accents.
    pub fn words(text: &str) -> SortKey {
        SortKey::Words(deunicode::deunicode(text).to_lowercase())
    }
}

type Cell<'a, C> = Box<dyn Fn(&mut Ui, &mut C, usize) + 'a>;

/// `C` is what its cells need to change.
pub struct Column<'a, C> {
    label: String,
    /// A column without a width shares what the others leave.
    width: Option<f32>,
    align: Align2,
    ink: Option<Color32>,
    key: Box<dyn Fn(usize) -> SortKey + 'a>,
    cell: Cell<'a, C>,
}

impl<'a, C> Column<'a, C> {
    /// Both functions are given a row's number before any sorting.
    pub fn new(
        label: String,
        key: impl Fn(usize) -> SortKey + 'a,
        cell: impl Fn(&mut Ui, &mut C, usize) + 'a,
    ) -> Self {
        let (key, cell) = (Box::new(key), Box::new(cell));
        let align = Align2::LEFT_CENTER;
        Column { label, width: None, align, ink: None, key, cell }
    }

    /// Of whole numbers, the highest first.
    pub fn figures(label: String, style: Type, value: impl Fn(usize) -> i32 + Copy + 'a) -> Self {
        Column::known_figures(label, style, move |row| Some(value(row)))
    }

    /// The same, where some are not known. Those have a dash, and come last.
    pub fn known_figures(
        label: String,
        style: Type,
        value: impl Fn(usize) -> Option<i32> + Copy + 'a,
    ) -> Self {
        let cell = move |ui: &mut Ui, _: &mut C, row| {
            let figure = value(row).map_or("–".into(), |value| crate::text::number(Some(value)));
            Text::new(figure, style).centred().cell(ui, ui.available_size())
        };
        Column::new(
            label,
            move |row| SortKey::highest(value(row).map_or(i64::MIN, i64::from)),
            cell,
        )
        .centred()
    }

    pub fn width(self, width: f32) -> Self {
        Column { width: Some(width), ..self }
    }

    pub fn centred(self) -> Self {
        Column { align: Align2::CENTER_CENTER, ..self }
    }

    pub fn ink(self, ink: Color32) -> Self {
        Column { ink: Some(ink), ..self }
    }

    /// Returns whether it was pressed. `reversed` is `None` unless the rows are sorted by it.
    fn heading(&self, ui: &mut Ui, reversed: Option<bool>) -> bool {
        let tile = Tile::new(t!("sort-by", column = self.label.as_str())).quiet();

        let (rect, pressed) = tile.show(ui, ui.available_size());
        let colours = palette(ui);
        let ink = self.ink.unwrap_or(if reversed.is_some() { colours.text } else { colours.faint });
        let inner = rect.shrink2(vec2(GAP / 4.0, 0.0));
        let font = Type::Caption.font();
        let words =
            paint::fit(ui.painter(), &self.label, font, ink, inner.width(), 2, self.align.x());
        let words = paint::place(ui.painter(), words, inner, self.align);
        if let Some(reversed) = reversed {
            let arrow = if reversed { Icon::Up } else { Icon::Down };
            paint::icon(ui.painter(), arrow, words.center_bottom() + vec2(0.0, 3.0), ARROW, ink);
        }
        pressed
    }
}

/// The order is made at a press and then kept, so that no row moves away while it is typed into.
#[derive(Clone)]
struct Sorted {
    column: usize,
    reversed: bool,
    rows: Arc<[usize]>,
}

pub struct Table<'a, C> {
    id: Id,
    rows: usize,
    row_height: f32,
    /// If there is a height, the rows scroll within it.
    height: Option<f32>,

    columns: Vec<Column<'a, C>>,
}

impl<'a, C> Table<'a, C> {
    /// The sorted order is kept under `id`, so the id has to change whenever the rows do.
    pub fn new(id: Id, rows: usize, columns: impl IntoIterator<Item = Column<'a, C>>) -> Self {
        let columns = columns.into_iter().collect();
        Table { id, rows, row_height: TARGET, height: None, columns }
    }

    pub fn row_height(self, row_height: f32) -> Self {
        Table { row_height, ..self }
    }

    pub fn scrolling(self, row_height: f32, height: f32) -> Self {
        Table { row_height, height: Some(height - HEADING_HEIGHT - GAP), ..self }
    }

    fn sorted(&self, column: usize, reversed: bool) -> Sorted {
        let mut rows = Vec::from_iter(0..self.rows);
        rows.sort_by_cached_key(|&row| (self.columns[column].key)(row));
        if reversed {
            rows.reverse();
        }
        Sorted { column, reversed, rows: rows.into() }
    }

    pub fn show(self, ui: &mut Ui, context: &mut C) {
        let fits =
            |order: &Sorted| order.rows.len() == self.rows && order.column < self.columns.len();
        let sorted = ui.data(|data| data.get_temp::<Sorted>(self.id)).filter(fits);
        let gap = ui.spacing().item_spacing;
        let fixed: f32 =
            self.columns.iter().map(|column| column.width.unwrap_or(0.0) + gap.x).sum();
        let sharing = self.columns.iter().filter(|column| column.width.is_none()).count().max(1);
        let scroll_bar = if self.height.is_some() { GAP } else { 0.0 };
        let share = ((ui.available_width() + gap.x - scroll_bar - fixed) / sharing as f32).floor();
        let mut builder = TableBuilder::new(ui)
            .id_salt(self.id)
            .cell_layout(Layout::left_to_right(Align::Center))
            .cell_margin(gap / 2.0)
            .edge_margin(false)
            .vscroll(self.height.is_some())
            .max_scroll_height(self.height.unwrap_or(f32::INFINITY));
        for column in &self.columns {
            let width = column.width.unwrap_or(share.max(TARGET));
            builder = builder.column(egui_extras::Column::exact(width));
        }
        let mut pressed = None;
        let table = builder.header(HEADING_HEIGHT, |mut headings| {
            for (nth, column) in self.columns.iter().enumerate() {
                let reversed =
                    sorted.as_ref().filter(|order| order.column == nth).map(|order| order.reversed);
                headings.col(|ui| {
                    if !column.label.is_empty() && column.heading(ui, reversed) {
                        pressed = Some((nth, reversed == Some(false)));
                    }
                });
            }
        });
        let mut fill = |mut row: egui_extras::TableRow| {
            let index = sorted.as_ref().map_or(row.index(), |order| order.rows[row.index()]);
            for column in &self.columns {
                row.col(|ui| (column.cell)(ui, context, index));
            }
        };
        table.body(|mut body| match self.height {
            Some(_) => body.rows(self.row_height, self.rows, fill),
            None => {
                for _ in 0..self.rows {
                    body.row(self.row_height, &mut fill);
                }
            }
        });
        if let Some((column, reversed)) = pressed {
            let sorted = self.sorted(column, reversed);
            ui.data_mut(|data| data.insert_temp(self.id, sorted));
            ui.request_repaint();
        }
    }
}
