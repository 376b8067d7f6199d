//! Turns the scene layer's figures into egui shapes.

use super::paint;
use crate::inscription::ledger::Asset;
use crate::scene::{self, Dash, Figure, Paint, Point};
use crate::ui::theme::{self, Palette, palette};
use egui::emath::TSTransform;
use egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2};

const DASHES: usize = 8;
const DOTS: usize = 14;

/// Adds a figure's shapes to `out`, moved and scaled by `to_screen`.
pub fn shapes(painter: &Painter, colours: &Palette, figure: &Figure, to_screen: TSTransform, out: &mut Vec<Shape>) {
    let at = |point: &Point| to_screen * Pos2::from(*point);
    let colour = |paint: &Paint| -> Color32 { colours.ink(paint.ink).gamma_multiply(paint.strength) };
    let scale = to_screen.scaling;
    match figure {
        Figure::Plate { centre, size, corner, paint } => out.push(Shape::rect_filled(
            Rect::from_center_size(at(centre), Vec2::from(*size) * scale),
            corner * scale,
            colour(paint),
        )),
        Figure::Ring { centre, radius, width, paint, dash } => {
            let stroke = Stroke::new(width * scale, colour(paint));
            match dash {
                Dash::Dotted => out.extend(
                    scene::polygon(*centre, *radius, DOTS)
                        .iter()
                        .map(|dot| Shape::circle_filled(at(dot), stroke.width * 0.75, stroke.color)),
                ),
                Dash::Dashed => out.extend((0..DASHES).map(|dash| {
                    let from = dash as f32 / DASHES as f32;
                    Shape::line(
                        scene::arc(*centre, *radius, from, from + 0.62 / DASHES as f32, 3).iter().map(at).collect(),
                        stroke,
                    )
                })),
            }
        }
        Figure::Icon { icon, centre, size, paint } => {
            out.extend(paint::icon_shapes(*icon, at(centre), size * scale, colour(paint)))
        }
        Figure::Text { text, centre, size, paint } => {
            let galley =
                painter.layout_no_wrap(text.clone(), theme::strong((size * scale).round().max(1.0)), colour(paint));
            out.push(Shape::galley(
                Align2::CENTER_CENTER.anchor_size(at(centre), galley.size()).min,
                galley,
                Color32::PLACEHOLDER,
            ));
        }
    }
}

fn draw(painter: &Painter, figures: &[Figure]) {
    let (colours, mut out) = (palette(painter.ctx()), Vec::new());
    figures.iter().for_each(|figure| shapes(painter, colours, figure, TSTransform::IDENTITY, &mut out));
    painter.extend(out);
}

/// An asset in its dotted or dashed outline.
pub fn token(painter: &Painter, asset: Asset, centre: Pos2, size: f32) {
    draw(painter, &scene::asset_token(asset, centre.into(), size / 2.0));
}

pub fn asset_icon(painter: &Painter, asset: Asset, centre: Pos2, size: f32) {
    draw(painter, &scene::asset_icon(asset, centre.into(), size));
}
