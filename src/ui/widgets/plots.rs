//! Plots that are only read: they neither pan nor zoom, and each has a name.

use super::words::name_area;
use super::{Text, layout, paint};
use crate::ui::theme::{GAP, ICON, Type, palette};
use egui::{Color32, Ui, Vec2, vec2};
use egui_plot::{Bar, BarChart, GridMark, Line, LineStyle, Plot, PlotUi};

/// One line, or one layer of bars. Its values belong to the places 0, 1, 2 and so on.
pub struct Series {
    pub name: String,
    pub colour: Color32,
    pub values: Vec<f64>,
}

impl Series {
    /// In words, for a screen reader.
    fn spoken(&self) -> String {
        let values = self.values.iter().map(|value| ((value * 10.0).round() / 10.0).to_string());
        format!("{}: {}", self.name, Vec::from_iter(values).join(", "))
    }
}

/// A few marks at round whole numbers, each of which is labelled.
fn round_marks((low, high): (f64, f64)) -> Vec<GridMark> {
    const MOST: f64 = 6.0;
    let mut steps = (0..10).flat_map(|power| [1.0, 2.0, 5.0].map(|step| step * 10f64.powi(power)));
    let Some(step) = steps.find(|step| (high - low) / step <= MOST) else { return Vec::new() };
    let marks = (low / step).ceil() as i64..=(high / step).floor() as i64;
    marks.map(|nth| GridMark { value: nth as f64 * step, step_size: (high - low) / 2.0 }).collect()
}

/// A plot in a panel, with its title and legend. `labels` is empty, or has one for each place.
fn frame(
    ui: &mut Ui,
    title: &str,
    height: f32,
    series: &[Series],
    labels: &[String],
    draw: impl FnOnce(&mut PlotUi),
) {
    layout::panel(ui, None, |ui| {
        Text::new(title, Type::Strong).show(ui);
        ui.horizontal_wrapped(|ui| {
            for Series { name, colour, .. } in series.iter().filter(|_| series.len() > 1) {
                let ink = palette(ui).text;
                let name = paint::lines(ui.painter(), name, Type::Small, ink, 8.0 * ICON, 1);
                let (_, rect) = ui.allocate_space(vec2(name.size().x + ICON, ICON));
                ui.painter().circle_filled(rect.left_center() + Vec2::X * GAP, 0.7 * GAP, *colour);
                paint::place(ui.painter(), name, rect, egui::Align2::RIGHT_CENTER);
            }
        });
        let mut plot = Plot::new(title)
            .height(height)
            .allow_zoom(false)
            .allow_drag(false)
            .allow_scroll(false)
            .allow_boxed_zoom(false)
            .allow_axis_zoom_drag(false);
        plot = plot
            .show_background(false)
            .include_y(0.0)
            .show_grid([false, true])
            .y_grid_spacer(|input| round_marks(input.bounds))
            .show_x(false)
            .show_y(false)
            .y_axis_min_width(1.5 * ICON);
        if !labels.is_empty() {
            let mark = |place| GridMark { value: place as f64, step_size: labels.len() as f64 };
            let marks = move |_| {
                (0..labels.len()).filter(|&place| !labels[place].is_empty()).map(mark).collect()
            };
            plot = plot.x_grid_spacer(marks).x_axis_formatter(|mark, _| {
                labels.get(mark.value as usize).cloned().unwrap_or_default()
            });
        }
        let rect = plot.show(ui, draw).response.rect;
        name_area(ui, rect, &Vec::from_iter(series.iter().map(Series::spoken)).join(". "));
    });
}

pub fn lines(ui: &mut Ui, title: &str, height: f32, series: &[Series]) {
    // Lines differ in greyscale too.
    let styles = [LineStyle::Solid, LineStyle::dashed_loose(), LineStyle::dashed_dense()];
    frame(ui, title, height, series, &[], |plot| {
        for (Series { name, colour, values }, style) in
            series.iter().zip(styles.into_iter().cycle())
        {
            let points: Vec<[f64; 2]> =
                values.iter().enumerate().map(|(place, &value)| [place as f64, value]).collect();
            plot.line(Line::new(name, points).color(*colour).width(2.5).style(style));
        }
    });
}

/// The series stand on top of each other, or else side by side.
pub fn bars(
    ui: &mut Ui,
    title: &str,
    height: f32,
    series: &[Series],
    labels: &[String],
    stacked: bool,
) {
    let width = if stacked { 0.6 } else { 0.7 / series.len() as f64 };
    let mut tops = vec![[0.0; 2]; labels.len()];
    frame(ui, title, height, series, labels, |plot| {
        for (nth, Series { name, colour, values }) in series.iter().enumerate() {
            let shift =
                if stacked { 0.0 } else { (nth as f64 - (series.len() - 1) as f64 / 2.0) * width };
            let bars = values.iter().zip(&mut tops).enumerate().map(|(place, (&value, top))| {
                let top = &mut top[usize::from(value < 0.0)];
                let base = if stacked { std::mem::replace(top, *top + value) } else { 0.0 };
                let bar = Bar::new(place as f64 + shift, value).base_offset(base);
                bar.width(width).fill(colour.gamma_multiply(0.8))
            });
            plot.bar_chart(BarChart::new(name, bars.collect()).color(*colour));
        }
    });
}

/// Scores in the order of their days, of which a few are labelled.
pub fn over_time(ui: &mut Ui, title: &str, height: f32, scores: &[(jiff::civil::Date, i32)]) {
    const MOST_LABELS: usize = 4;
    let step = scores.len().div_ceil(MOST_LABELS);
    let label = |(place, (day, _)): (usize, &(jiff::civil::Date, i32))| {
        if place % step == step / 2 { day.to_string() } else { String::new() }
    };
    let labels = Vec::from_iter(scores.iter().enumerate().map(label));
    let series = [Series {
        name: title.into(),
        colour: palette(ui).text,
        values: scores.iter().map(|(_, score)| f64::from(*score)).collect(),
    }];
    frame(ui, title, height, &series, &labels, |plot| {
        let points = Vec::from_iter(
            series[0].values.iter().enumerate().map(|(place, &value)| [place as f64, value]),
        );
        // The first and the last day need room for their labels.
        plot.points(
            egui_plot::Points::new("", vec![[-0.5, 0.0], [scores.len() as f64 - 0.5, 0.0]])
                .color(Color32::TRANSPARENT)
                .radius(0.0),
        );
        plot.line(
            Line::new(title, points.clone()).color(series[0].colour.gamma_multiply(0.5)).width(1.5),
        );
        plot.points(
            egui_plot::Points::new(title, points)
                .color(series[0].colour)
                .radius(if scores.len() > 60 { 1.5 } else { 3.5 }),
        );
    });
}
