//! Things that are read and not pressed: text, icons and seat badges. Each has a name.

use super::paint;
use crate::journal::Seat;
use crate::scene::Icon;
use crate::ui::theme::{self, GAP, Palette, TARGET, Type, palette};
use egui::{
    Align, Align2, Color32, Galley, Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo, vec2,
};
use std::sync::Arc;

pub struct Text {
    text: String,
    style: Type,
    colour: Option<Color32>,
    /// Its colour in either theme, unless it is given one.
    ink: fn(&Palette) -> Color32,
    align: Align2,
}

fn describe(response: &Response, name: &str) {
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, name));
}

/// Gives a painted area a name for screen readers and for hovering.
pub fn name_area(ui: &mut Ui, rect: Rect, name: &str) -> Response {
    let id = ui.next_auto_id();
    ui.skip_ahead_auto_ids(1);
    let response = ui.interact(rect, id, Sense::hover());
    describe(&response, name);
    response
}

impl Text {
    pub fn new(text: impl Into<String>, style: Type) -> Text {
        let ink = |colours: &Palette| colours.text;
        let text = Text { text: text.into(), style, colour: None, ink, align: Align2::LEFT_CENTER };
        if matches!(style, Type::Small | Type::Caption | Type::Tiny) { text.faint() } else { text }
    }

    pub fn colour(self, colour: Color32) -> Text {
        Text { colour: Some(colour), ..self }
    }

    pub fn faint(self) -> Text {
        Text { ink: |colours| colours.faint, ..self }
    }

    pub fn gold(self) -> Text {
        Text { ink: |colours| colours.gold, ..self }
    }

    pub fn align(self, align: Align2) -> Text {
        Text { align, ..self }
    }

    pub fn centred(self) -> Text {
        self.align(Align2::CENTER_CENTER)
    }

    fn lay_out(&self, ui: &Ui, width: f32, rows: usize) -> Arc<Galley> {
        let colour = self.colour.unwrap_or((self.ink)(palette(ui)));
        paint::fit(ui.painter(), &self.text, self.style.font(), colour, width, rows, self.align.x())
    }

    /// In the flow of the layout, wrapped to the width that is left.
    pub fn show(self, ui: &mut Ui) -> Response {
        let galley = self.lay_out(ui, ui.available_width(), usize::MAX);
        let width =
            if self.align.x() == Align::LEFT { galley.size().x } else { ui.available_width() };
        let (rect, response) = ui.allocate_exact_size(vec2(width, galley.size().y), Sense::hover());
        describe(&response, &self.text);
        paint::place(ui.painter(), galley, rect, self.align);
        response
    }

    /// In a cell of the layout that has a fixed size.
    pub fn cell(self, ui: &mut Ui, size: Vec2) {
        let (_, rect) = ui.allocate_space(size);
        self.at(ui, rect);
    }

    /// In a cell that is higher than `least` if the words need that.
    pub fn growing_cell(self, ui: &mut Ui, least: Vec2) {
        let rows = self.rows_in(least.y);
        if !self.lay_out(ui, least.x, rows).elided {
            return self.cell(ui, least);
        }
        let rows = self.lay_out(ui, least.x, usize::MAX).rows.len();
        let height = self.line_height() * rows as f32 + 1.0;
        self.cell(ui, vec2(least.x, height));
    }

    fn line_height(&self) -> f32 {
        self.style.font().size * 1.2
    }

    fn rows_in(&self, height: f32) -> usize {
        (height / self.line_height()).max(1.0) as usize
    }

    /// In a cell of that height which takes all the width that is left.
    pub fn across(self, ui: &mut Ui, height: f32) {
        self.cell(ui, vec2(ui.available_width(), height));
    }

    /// In what is left of a row, a little apart from what stands there.
    pub fn rest_of_row(self, ui: &mut Ui) {
        self.cell(ui, vec2(ui.available_width() - GAP, TARGET));
    }

    /// In a given rectangle. What does not fit is cut, and shows whole on hover.
    pub fn at(self, ui: &mut Ui, rect: Rect) -> Rect {
        let galley = self.lay_out(ui, rect.width(), self.rows_in(rect.height()));
        let cut = galley.elided;
        let spot = paint::place(ui.painter(), galley, rect, self.align);
        let response = name_area(ui, spot, &self.text);
        if cut {
            response.on_hover_text(self.text);
        }
        spot
    }
}

/// Some words, and whether they match a search.
type Run = (String, bool);

/// Text in runs, of which those that match a search stand out.
pub fn marked(ui: &Ui, runs: &[Run], style: Type, width: f32, rows: usize) -> Arc<Galley> {
    let colours = palette(ui);
    let mut job = egui::text::LayoutJob::default();
    for (run, matches) in runs {
        let mut format = egui::TextFormat::simple(style.font(), colours.text);
        if *matches {
            format.color = colours.gold;
            format.background = colours.tint(colours.gold);
        }
        job.append(run, 0.0, format);
    }
    job.wrap.max_width = width;
    job.wrap.max_rows = rows;
    ui.painter().layout_job(job)
}

/// Such text in the flow of the layout.
pub fn marked_paragraph(ui: &mut Ui, runs: &[Run]) {
    let text = marked(ui, runs, Type::Body, ui.available_width(), usize::MAX);
    let (_, rect) = ui.allocate_space(text.size());
    name_area(ui, rect, text.text());
    paint::place(ui.painter(), text, rect, Align2::LEFT_TOP);
}

/// An icon in its own colour, with its name on hover.
pub fn icon(ui: &mut Ui, icon: impl Into<Icon>, name: &str, rect: Rect) {
    let icon = icon.into();
    paint::icon(ui.painter(), icon, rect.center(), rect.size().min_elem(), palette(ui).of(icon));
    name_area(ui, rect, name).on_hover_text(name);
}

/// A seat's number on its colour, so that seats differ in greyscale too.
pub fn badge(ui: &Ui, seat: Seat, colour: u8, rect: Rect) {
    let (colours, size) = (palette(ui), rect.size().min_elem());
    ui.painter().circle_filled(rect.center(), size / 2.0, colours.seat(colour));
    let font = theme::strong((size * 0.56).round());
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, seat.0 + 1, font, colours.on_accent);
}

/// A badge and a name, with the faction under it, as one cell of a row.
pub fn player_label(
    ui: &mut Ui,
    (seat, colour): (Seat, u8),
    name: String,
    faction: Option<String>,
    width: f32,
) {
    const BADGE: f32 = 30.0;
    let (_, rect) = ui.allocate_space(vec2(width, TARGET));
    let (mark, words) = rect.split_left_right_at_x(rect.left() + BADGE + GAP);
    badge(ui, seat, colour, mark.with_max_x(mark.left() + BADGE));
    let name = Text::new(name, Type::Strong);
    match faction {
        Some(faction) => {
            let (top, bottom) = words.shrink2(vec2(0.0, 3.0)).split_top_bottom_at_fraction(0.54);
            name.at(ui, top);
            Text::new(faction, Type::Small).at(ui, bottom);
        }
        None => drop(name.at(ui, words.shrink2(vec2(0.0, GAP)))),
    }
}
