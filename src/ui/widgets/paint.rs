//! Painting that widgets share: icons, plates, text and the night sky.

use crate::scene::{Icon, Part, Point, Tone};

use crate::ui::theme::{LIGHT, MOTION, Palette, RADIUS, Type};
use egui::text::TextFormat;
use egui::{
    Align2, Color32, Context, FontId, Galley, Id, Mesh, Painter, Pos2, Rect, Shape, Stroke,
    StrokeKind, vec2,
};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::sync::Arc;

pub fn icon_shapes(
    icon: Icon,
    centre: Pos2,
    size: f32,
    colour: Color32,
) -> impl Iterator<Item = Shape> {
    let scale = size / 2.0;
    let place = move |[x, y]: Point| centre + vec2(x, y) * scale;
    let path = move |points: Vec<Point>| points.into_iter().map(place).collect::<Vec<Pos2>>();
    let stroke = Stroke::new(Icon::LINE * scale, colour);
    // The light theme's gold is brown in a mass, so there it only outlines.
    let (fill, edge) = if colour == LIGHT.gold {
        (LIGHT.brass, Stroke::new(1.0, colour))
    } else {
        (colour, Stroke::NONE)
    };
    icon.parts().into_iter().map(move |part| match part {
        Part::Fill(points, Tone::Full) => Shape::convex_polygon(path(points), fill, edge),
        Part::Fill(points, Tone::Soft) => {
            Shape::convex_polygon(path(points), colour.gamma_multiply(0.6), Stroke::NONE)
        }
        Part::Line(points) => Shape::line(path(points), stroke),
        Part::Loop(points) => Shape::closed_line(path(points), stroke),
        Part::Disc(at, radius) => Shape::circle_filled(place(at), radius * scale, colour),
        Part::Ring(at, radius) => {
            Shape::circle_stroke(place(at), (radius - Icon::LINE / 2.0) * scale, stroke)
        }
    })
}

pub fn icon(painter: &Painter, icon: Icon, centre: Pos2, size: f32, colour: Color32) {
    painter.extend(icon_shapes(icon, centre, size, colour));
}

pub fn plate(painter: &Painter, rect: Rect, fill: Color32, stroke: Stroke) {
    painter.rect(rect, RADIUS, fill, stroke, StrokeKind::Inside);
}

/// Lays text out in at most `rows` rows. Where a word would be broken or the end cut off, it is set
/// a little smaller first, which is what longer languages need.
pub fn fit(
    painter: &Painter,
    text: &str,
    font: FontId,
    colour: Color32,
    width: f32,
    rows: usize,
    halign: egui::Align,
) -> Arc<Galley> {
    let lay_out = |scale: f32| {
        let font = FontId { size: (font.size * scale * 2.0).round() / 2.0, ..font.clone() };
        let mut job = super::bidi::job(text, TextFormat::simple(font.clone(), colour));
        job.wrap.max_width = width;
        job.wrap.max_rows = rows;
        job.wrap.break_anywhere = rows == 1;
        job.halign = halign;
        let galley = painter.layout_job(job);
        let longest = text.split([' ', '-']).max_by_key(|word| word.chars().count());
        let broken = longest.filter(|_| galley.rows.len() == 2).is_some_and(|word| {
            painter.layout_no_wrap(word.to_owned(), font, colour).size().x > width
        });
        (!galley.elided && !broken, galley)
    };
    let whole = [1.0, 0.9, 0.8].into_iter().map(lay_out).find(|(is_whole, _)| *is_whole);
    whole.unwrap_or_else(|| lay_out(0.9)).1
}

/// Paints laid-out text inside a rectangle, and returns where it landed.
pub fn place(painter: &Painter, galley: Arc<Galley>, rect: Rect, align: Align2) -> Rect {
    let spot = align.align_size_within_rect(galley.size(), rect);
    painter.galley(spot.min - galley.rect.min.to_vec2(), galley, Color32::PLACEHOLDER);
    spot
}

/// Lays text out from the left, in at most `rows` rows.
pub fn lines(
    painter: &Painter,
    text: &str,
    style: Type,
    ink: Color32,
    width: f32,
    rows: usize,
) -> Arc<Galley> {
    fit(painter, text, style.font(), ink, width, rows, egui::Align::LEFT)
}

/// Lays text out in the first of these styles in which all of it fits that room, or else in the last.
pub fn largest(
    painter: &Painter,
    text: &str,
    styles: [Type; 3],
    ink: Color32,
    room: egui::Vec2,
) -> Arc<Galley> {
    let set_in = |style: Type| {
        let rows = (room.y / (1.15 * style.font().size)).max(1.0) as usize;
        lines(painter, text, style, ink, room.x, rows)
    };
    styles
        .into_iter()
        .map(set_in)
        .find(|galley| !galley.elided)
        .unwrap_or_else(|| set_in(styles[2]))
}

/// One line of text that never leaves its rectangle. Returns where it landed.
pub fn text(
    painter: &Painter,
    rect: Rect,
    align: Align2,
    text: &str,
    style: Type,
    ink: Color32,
) -> Rect {
    place(painter, lines(painter, text, style, ink, rect.width(), 1), rect, align)
}

pub fn left(painter: &Painter, rect: Rect, words: &str, style: Type, ink: Color32) -> Rect {
    text(painter, rect, Align2::LEFT_CENTER, words, style, ink)
}

pub fn centred(painter: &Painter, rect: Rect, words: &str, style: Type, ink: Color32) -> Rect {
    text(painter, rect, Align2::CENTER_CENTER, words, style, ink)
}

pub fn right(painter: &Painter, rect: Rect, words: &str, style: Type, ink: Color32) -> Rect {
    text(painter, rect, Align2::RIGHT_CENTER, words, style, ink)
}

pub fn square(centre: Pos2, side: f32) -> Rect {
    Rect::from_center_size(centre, vec2(side, side))
}

/// The star chart behind every screen.
pub fn sky(painter: &Painter, rect: Rect, palette: &Palette) {
    let mut wash = Mesh::default();
    wash.colored_vertex(rect.left_top(), palette.sky);
    wash.colored_vertex(rect.right_top(), palette.sky);
    wash.colored_vertex(rect.left_bottom(), palette.sky_low);
    wash.colored_vertex(rect.right_bottom(), palette.sky);
    wash.add_triangle(0, 1, 2);
    wash.add_triangle(1, 2, 3);
    painter.add(wash);
    let pole = rect.lerp_inside(vec2(0.12, 1.08));
    let stroke = Stroke::new(1.0, palette.line.gamma_multiply(0.28));
    for orbit in 1..=5 {
        painter.circle_stroke(pole, rect.width() * 0.16 * orbit as f32, stroke);
    }
    for star in 1..=110u32 {
        let scatter = |salt: u32| {
            (star.wrapping_mul(star).wrapping_add(salt).wrapping_mul(salt) >> 16) as f32 / 65536.0
        };
        let glow = scatter(0x85eb_ca6b);
        let at = rect.lerp_inside(vec2(scatter(0x9e37_79b1), scatter(0xc2b2_ae35)));
        painter.circle_filled(at, 0.5 + glow * 0.8, palette.faint.gamma_multiply(0.1 + glow * 0.3));
    }
}

/// The seconds since `what` last changed.
pub fn age(ctx: &Context, id: Id, what: impl Hash) -> f32 {
    let now = ctx.input(|input| input.time);
    let stamp = BuildHasherDefault::<DefaultHasher>::default().hash_one(what);
    let since = ctx.data_mut(|data| {
        let seen = data.get_temp_mut_or(id, (stamp, now));
        if seen.0 != stamp {
            *seen = (stamp, now);
        }
        seen.1
    });
    (now - since) as f32
}

/// Eases from 0 to 1 after `what` changes. With motion off it is always 1.
pub fn entrance(ctx: &Context, id: Id, what: impl Hash) -> f32 {
    let progress = age(ctx, id, what) / MOTION;
    if progress >= 1.0 || ctx.global_style().animation_time == 0.0 {
        return 1.0;
    }
    ctx.request_repaint();
    egui::emath::easing::cubic_out(progress)
}
