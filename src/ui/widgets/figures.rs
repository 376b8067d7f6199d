//! Turns the scene layer's figures into egui shapes.

use super::paint;
use crate::inscription::Colours;
use crate::inscription::ledger::Asset;
use crate::scene::inscription::AssetLooks;
use crate::scene::{self, Dash, Figure, Paint, Point};
use crate::ui::inscription::widgets::photo;
use crate::ui::theme::{self, Palette, palette};
use egui::emath::TSTransform;
use egui::epaint::Tessellator;
use egui::{Align2, Color32, Id, Mesh, Painter, Pos2, Rect, Shape, Stroke, Theme, Vec2};
use std::sync::Arc;

const DASHES: usize = 8;
const DOTS: usize = 14;

/// Adds a figure's shapes to `out`, moved and scaled by `to_screen`.
fn shapes(
    painter: &Painter,
    colours: &Palette,
    figure: &Figure,
    to_screen: TSTransform,
    out: &mut Vec<Shape>,
) {
    let at = |point: &Point| to_screen * Pos2::from(*point);
    let colour =
        |paint: &Paint| -> Color32 { colours.ink(paint.ink).gamma_multiply(paint.strength) };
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
                Dash::Solid => out.push(Shape::circle_stroke(
                    at(centre),
                    radius * scale - stroke.width / 2.0,
                    stroke,
                )),
                Dash::Dotted => {
                    out.extend(scene::polygon(*centre, *radius, DOTS).iter().map(|dot| {
                        Shape::circle_filled(at(dot), stroke.width * 0.75, stroke.color)
                    }))
                }
                Dash::Dashed => out.extend((0..DASHES).map(|dash| {
                    let from = dash as f32 / DASHES as f32;
                    Shape::line(
                        scene::arc(*centre, *radius, from, from + 0.62 / DASHES as f32, 3)
                            .iter()
                            .map(at)
                            .collect(),
                        stroke,
                    )
                })),
            }
        }
        Figure::Icon { icon, centre, size, paint } => {
            out.extend(paint::icon_shapes(*icon, at(centre), size * scale, colour(paint)))
        }
        Figure::Cutout { picture, centre, size, otherwise } => {
            match photo::of_album(painter.ctx(), picture) {
                Some(texture) => {
                    let fit = (Vec2::from(*size) / texture.resolution_vec2()).min_elem();
                    let rect =
                        Rect::from_center_size(at(centre), texture.resolution_vec2() * fit * scale);
                    let whole = Rect::from_min_max(Pos2::ZERO, Pos2::new(1.0, 1.0));
                    out.push(Shape::image(texture.id(), rect, whole, Color32::WHITE));
                }
                None => {
                    for part in otherwise {
                        shapes(painter, colours, part, to_screen, out);
                    }
                }
            }
        }
        Figure::Asset { asset, centre, size } => {
            for part in asset_looks(painter.ctx()).figures(*asset, *centre, *size) {
                shapes(painter, colours, &part, to_screen, out);
            }
        }
        Figure::Disc { centre, radius, paint } => {
            out.push(Shape::circle_filled(at(centre), radius * scale, colour(paint)))
        }
        Figure::Fill { points, paint } => out.push(Shape::convex_polygon(
            points.iter().map(at).collect(),
            colour(paint),
            Stroke::NONE,
        )),
        Figure::Line { points, width, paint, dash } => {
            let (points, stroke): (Vec<Pos2>, _) =
                (points.iter().map(at).collect(), Stroke::new(width * scale, colour(paint)));
            match dash {
                Dash::Solid => out.push(Shape::line(points, stroke)),
                Dash::Dashed => out.extend(Shape::dashed_line(
                    &points,
                    stroke,
                    5.0 * stroke.width,
                    4.0 * stroke.width,
                )),
                Dash::Dotted => out.extend(Shape::dotted_line(
                    &points,
                    stroke.color,
                    3.2 * stroke.width,
                    stroke.width * 0.6,
                )),
            }
        }
        Figure::Text { text, at: point, centred, size, paint } => {
            let galley = painter.layout_no_wrap(
                text.clone(),
                theme::strong((size * scale).round().max(1.0)),
                colour(paint),
            );
            out.push(Shape::galley(
                (if *centred { Align2::CENTER_CENTER } else { Align2::LEFT_CENTER })
                    .anchor_size(at(point), galley.size())
                    .min,
                galley,
                Color32::PLACEHOLDER,
            ));
        }
    }
}

pub fn draw(painter: &Painter, figures: &[Figure], to_screen: TSTransform) {
    draw_in(painter, palette(painter.ctx()), figures, to_screen);
}

pub fn draw_in(painter: &Painter, colours: &Palette, figures: &[Figure], to_screen: TSTransform) {
    let mut out = Vec::new();
    for figure in figures {
        shapes(painter, colours, figure, to_screen, &mut out);
    }
    painter.extend(out);
}

/// A picture that does not change, with all but its text and its cutouts tessellated.
struct Still {
    /// What it was made for: the picture, the scale, and the theme.
    made_for: (usize, f32, f32, Theme),
    corner: Vec2,
    mesh: Arc<Mesh>,
    texts: Vec<Figure>,
}

/// Draws figures that stay the same for as long as `picture` does. Thousands of dots and dashes are
/// tessellated once, and not in every frame.
pub fn draw_still(
    painter: &Painter,
    id: Id,
    picture: usize,
    to_screen: TSTransform,
    figures: impl FnOnce() -> Vec<Figure>,
) {
    let ctx = painter.ctx();
    let made_for = (picture, to_screen.scaling, ctx.pixels_per_point(), ctx.theme());
    let still = match ctx
        .data(|data| data.get_temp::<Arc<Still>>(id))
        .filter(|still| still.made_for == made_for)
    {
        Some(still) if still.corner == to_screen.translation => still,
        Some(still) => {
            let mut mesh = Mesh::clone(&still.mesh);
            mesh.translate(to_screen.translation - still.corner);
            Arc::new(Still {
                made_for,
                corner: to_screen.translation,
                mesh: mesh.into(),
                texts: still.texts.clone(),
            })
        }
        None => {
            let looks = asset_looks(ctx);
            let drawn = figures().into_iter().flat_map(|figure| match figure {
                Figure::Asset { asset, centre, size } => looks.figures(asset, centre, size),
                other => vec![other],
            });
            let (texts, rest): (Vec<Figure>, Vec<Figure>) = drawn
                .partition(|figure| matches!(figure, Figure::Text { .. } | Figure::Cutout { .. }));
            let (mut parts, mut mesh) = (Vec::new(), Mesh::default());
            for figure in &rest {
                shapes(painter, palette(ctx), figure, to_screen, &mut parts);
            }
            let mut tessellator = Tessellator::new(
                ctx.pixels_per_point(),
                ctx.tessellation_options(Clone::clone),
                [1, 1],
                Vec::new(),
            );
            for part in parts {
                tessellator.tessellate_shape(part, &mut mesh);
            }
            Arc::new(Still { made_for, corner: to_screen.translation, mesh: mesh.into(), texts })
        }
    };
    painter.add(Shape::Mesh(still.mesh.clone()));
    draw(painter, &still.texts, to_screen);
    ctx.data_mut(|data| data.insert_temp(id, still));
}

fn asset_looks(ctx: &egui::Context) -> Arc<AssetLooks> {
    ctx.data(|data| data.get_temp(Id::unique("asset looks"))).unwrap_or_default()
}

/// Sets how this window draws the assets. Stills have the old looks in them, and are dropped.
pub fn use_asset_looks(ctx: &egui::Context, looks: AssetLooks) {
    if *asset_looks(ctx) != looks {
        ctx.data_mut(|data| {
            data.insert_temp(Id::unique("asset looks"), Arc::new(looks));
            data.remove_by_type::<Arc<Still>>();
        });
    }
}

/// The colours in which the commodities are drawn, for a widget that has no box and names them.
pub fn commodity_colours(ctx: &egui::Context) -> Colours {
    asset_looks(ctx).colours
}

/// An asset in its dotted or dashed outline.
pub fn token(painter: &Painter, asset: Asset, centre: Pos2, size: f32) {
    draw(
        painter,
        &scene::inscription::asset_token(asset, centre.into(), size / 2.0),
        TSTransform::IDENTITY,
    );
}

pub fn asset_icon(painter: &Painter, asset: Asset, centre: Pos2, size: f32) {
    draw(
        painter,
        &scene::inscription::asset_icon(asset, centre.into(), size),
        TSTransform::IDENTITY,
    );
}

/// One of the guide's pictures, on a plate as wide as the layout.
pub fn diagram(ui: &mut egui::Ui, figures: &[Figure], scale: f32) {
    let size = Vec2::from(scene::inscription::sheet::DIAGRAM) * scale;
    let (_, rect) = ui.allocate_space(egui::vec2(ui.available_width(), size.y));
    paint::plate(ui.painter(), rect, palette(ui).raised, Stroke::NONE);
    draw(ui.painter(), figures, TSTransform::new((rect.center() - size / 2.0).to_vec2(), scale));
}

/// Draws a picture as large as it fits in the middle of a rectangle.
pub fn picture(painter: &Painter, picture: &crate::screens::tree::Picture, rect: egui::Rect) {
    draw(painter, &picture.figures(), fitting(picture.size(), rect));
}

/// From a drawing of that size to the middle of a rectangle, in which it is as large as it fits.
pub fn fitting(size: [f32; 2], rect: egui::Rect) -> TSTransform {
    let scale = (rect.size() / Vec2::from(size)).min_elem();
    TSTransform::new(rect.center().to_vec2() - Vec2::from(size) * scale / 2.0, scale)
}
