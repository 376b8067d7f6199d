//! A sheet's figures as SVG, at the sheet's real size and in inks for white paper.

use super::{Dash, Figure, Icon, Ink, Paint, Part, Point, Tone};
use crate::inscription::sheets::layout::SIZE;

fn colour(ink: Ink) -> &'static str {
    match ink {
        Ink::Text => "#1a1f36",
        Ink::Gold => "#966400",
        Ink::Red => "#c42b35",
        Ink::Orange => "#bd5210",
        Ink::Green => "#1a7d47",
        Ink::Teal => "#087c80",
        Ink::Blue => "#1c62c0",
        Ink::Violet => "#6f44c9",
        Ink::Pink => "#b8307f",
        Ink::OnAccent | Ink::Paper => "#fff",
    }
}

fn fill(paint: Paint) -> String {
    format!(r#"fill="{}" fill-opacity="{}""#, colour(paint.ink), paint.strength)
}

fn stroke(paint: Paint, width: f32, dash: Dash) -> String {
    let pattern = match dash {
        Dash::Solid => String::new(),
        Dash::Dashed => format!(r#" stroke-dasharray="{:.2} {:.2}""#, 5.0 * width, 4.0 * width),
        Dash::Dotted => format!(r#" stroke-dasharray="0.01 {:.2}""#, 3.6 * width),
    };
    format!(
        r#"fill="none" stroke="{}" stroke-opacity="{}" stroke-width="{width:.2}"{pattern}"#,
        colour(paint.ink),
        paint.strength
    )
}

fn path(points: &[Point]) -> String {
    points.iter().map(|[x, y]| format!("{x:.2},{y:.2}")).collect::<Vec<_>>().join(" ")
}

/// Names on a sheet are the owner's text, and stay text.
fn escaped(text: &str) -> String {
    text.replace(char::is_control, " ").replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn circle([x, y]: Point, radius: f32, style: String) -> String {
    format!(r#"<circle cx="{x:.2}" cy="{y:.2}" r="{radius:.2}" {style}/>"#)
}

fn element(figure: &Figure) -> String {
    match figure {
        Figure::Plate { centre: [x, y], size: [width, height], corner, paint } => {
            format!(
                r#"<rect x="{:.2}" y="{:.2}" width="{width:.2}" height="{height:.2}" rx="{corner:.2}" {}/>"#,
                x - width / 2.0,
                y - height / 2.0,
                fill(*paint)
            )
        }
        Figure::Disc { centre, radius, paint } => circle(*centre, *radius, fill(*paint)),
        Figure::Ring { centre, radius, width, paint, dash } => circle(*centre, *radius, stroke(*paint, *width, *dash)),
        Figure::Fill { points, paint } => format!(r#"<polygon points="{}" {}/>"#, path(points), fill(*paint)),
        Figure::Line { points, width, paint, dash } => {
            format!(r#"<polyline points="{}" {}/>"#, path(points), stroke(*paint, *width, *dash))
        }
        Figure::Text { text, at: [x, y], centred, size, paint } => {
            let anchor = if *centred { "middle" } else { "start" };
            format!(
                r#"<text x="{x:.2}" y="{:.2}" font-size="{size:.2}" text-anchor="{anchor}" {}>{}</text>"#,
                y + size * 0.36,
                fill(*paint),
                escaped(text)
            )
        }
        Figure::Icon { icon, centre: [x, y], size, paint } => {
            let line = || stroke(*paint, Icon::LINE, Dash::Solid);
            let part = |part: Part| match part {
                Part::Fill(points, tone) => element(&Figure::Fill {
                    points,
                    paint: paint.ink.faded(paint.strength * if tone == Tone::Soft { 0.6 } else { 1.0 }),
                }),
                Part::Line(points) => format!(r#"<polyline points="{}" {}/>"#, path(&points), line()),
                Part::Loop(points) => format!(r#"<polygon points="{}" {}/>"#, path(&points), line()),
                Part::Disc(centre, radius) => circle(centre, radius, fill(*paint)),
                Part::Ring(centre, radius) => circle(centre, radius, line()),
            };
            format!(
                r#"<g transform="translate({x:.2} {y:.2}) scale({:.2})">{}</g>"#,
                size / 2.0,
                String::from_iter(icon.parts().into_iter().map(part))
            )
        }
    }
}

pub fn svg(figures: &[Figure]) -> String {
    let [width, height] = SIZE;
    let elements: Vec<String> = figures.iter().map(element).collect();
    let style = r#"font-family="Inter, sans-serif" font-weight="600" stroke-linecap="round" stroke-linejoin="round""#;
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}mm\" height=\"{height}mm\" viewBox=\"0 0 {width} {height}\" {style}>\n{}\n</svg>\n",
        elements.join("\n")
    )
}
