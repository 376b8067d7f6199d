//! Figures as SVG: a whole sheet to print, or shapes for a phone's page.

use super::{Dash, Figure, Icon, Ink, Paint, Part, Point, Tone};
use crate::inscription::sheets::layout::SIZE;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Medium {
    /// Fixed inks, and every icon drawn out.
    File { dark: bool },
    /// Each ink is a class of the page's theme, and each icon refers to its symbol.
    Page,
    /// Inside a symbol, which takes the ink of whatever refers to it.
    Symbol,
}

/// A number to two decimals. `{:.2}` took a quarter of the time in which a phone's page is made.
struct Short(f32);

impl std::fmt::Display for Short {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let hundredths = (100.0 * self.0.abs() + 0.5) as u32;
        let sign = if self.0 < 0.0 { "-" } else { "" };
        match hundredths % 100 {
            0 => write!(out, "{sign}{}", hundredths / 100),
            decimals => write!(out, "{sign}{}.{decimals:02}", hundredths / 100),
        }
    }
}

impl Medium {
    /// `property` is `fill` or `stroke`.
    fn paint(self, property: &str, Paint { ink, strength }: Paint) -> String {
        let opacity = if strength < 1.0 {
            format!(r#" {property}-opacity="{}""#, Short(strength))
        } else {
            String::new()
        };
        match self {
            Medium::File { dark } => format!(r##"{property}="#{:06x}"{opacity}"##, ink.rgb(dark)),
            Medium::Page => format!(r#"{property}="currentColor" class="{}"{opacity}"#, class(ink)),
            Medium::Symbol => format!(r#"{property}="currentColor"{opacity}"#),
        }
    }

    fn stroke(self, paint: Paint, width: f32, dash: Dash) -> String {
        let pattern = match dash {
            Dash::Solid => String::new(),
            Dash::Dashed => {
                format!(r#" stroke-dasharray="{} {}""#, Short(5.0 * width), Short(4.0 * width))
            }
            Dash::Dotted => format!(r#" stroke-dasharray="0.01 {}""#, Short(3.6 * width)),
        };
        let width = Short(width);
        format!(r#"fill="none" {} stroke-width="{width}"{pattern}"#, self.paint("stroke", paint))
    }
}

fn class(ink: Ink) -> String {
    if ink == Ink::OnAccent { "on_accent".into() } else { format!("{ink:?}").to_ascii_lowercase() }
}

fn path(points: &[Point]) -> String {
    points.iter().map(|[x, y]| format!("{},{}", Short(*x), Short(*y))).collect::<Vec<_>>().join(" ")
}

/// Names on a sheet are the owner's text, and stay text.
fn escaped(text: &str) -> String {
    text.replace(char::is_control, " ")
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}

fn circle([x, y]: Point, radius: f32, style: String) -> String {
    let [x, y, radius] = [x, y, radius].map(Short);
    format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" {style}/>"#)
}

fn element(figure: &Figure, medium: Medium) -> String {
    let (fill, stroke) = (
        |paint| medium.paint("fill", paint),
        |paint, width, dash| medium.stroke(paint, width, dash),
    );
    match figure {
        Figure::Plate { centre: [x, y], size: [width, height], corner, paint } => {
            let [x, y, width, height, corner] =
                [x - width / 2.0, y - height / 2.0, *width, *height, *corner].map(Short);
            format!(
                r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{corner}" {}/>"#,
                fill(*paint)
            )
        }
        Figure::Cutout { picture, centre: [x, y], size, .. } if medium == Medium::Page => {
            let [x, y, size] = [x - size / 2.0, y - size / 2.0, *size].map(Short);
            format!(r#"<image href="{picture}" x="{x}" y="{y}" width="{size}" height="{size}"/>"#)
        }
        Figure::Cutout { otherwise, .. } => {
            otherwise.iter().map(|it| element(it, medium)).collect()
        }
        Figure::Disc { centre, radius, paint } => circle(*centre, *radius, fill(*paint)),
        Figure::Ring { centre, radius, width, paint, dash } => {
            circle(*centre, *radius, stroke(*paint, *width, *dash))
        }
        Figure::Fill { points, paint } => {
            format!(r#"<polygon points="{}" {}/>"#, path(points), fill(*paint))
        }
        Figure::Line { points, width, paint, dash } => {
            format!(r#"<polyline points="{}" {}/>"#, path(points), stroke(*paint, *width, *dash))
        }
        Figure::Text { text, at: [x, y], centred, size, paint } => {
            let anchor = if *centred { "middle" } else { "start" };
            let [x, y, size] = [*x, y + size * 0.36, *size].map(Short);
            format!(
                r#"<text x="{x}" y="{y}" font-size="{size}" text-anchor="{anchor}" {}>{}</text>"#,
                fill(*paint),
                escaped(text)
            )
        }
        Figure::Icon { icon, centre: [x, y], size, paint } => {
            let [x, y, scale] = [*x, *y, size / 2.0].map(Short);
            let place = format!(r#"transform="translate({x} {y}) scale({scale})""#);
            match medium {
                Medium::Page => format!(
                    r##"<use href="#{icon:?}" class="{}" opacity="{}" {place}/>"##,
                    class(paint.ink),
                    Short(paint.strength)
                ),
                _ => format!("<g {place}>{}</g>", parts(*icon, *paint, medium)),
            }
        }
    }
}

fn parts(icon: Icon, paint: Paint, medium: Medium) -> String {
    let line = || medium.stroke(paint, Icon::LINE, Dash::Solid);
    let part = |part: Part| match part {
        Part::Fill(points, tone) => {
            let paint =
                paint.ink.faded(paint.strength * if tone == Tone::Soft { 0.6 } else { 1.0 });
            element(&Figure::Fill { points, paint }, medium)
        }
        Part::Line(points) => format!(r#"<polyline points="{}" {}/>"#, path(&points), line()),
        Part::Loop(points) => format!(r#"<polygon points="{}" {}/>"#, path(&points), line()),
        Part::Disc(centre, radius) => circle(centre, radius, medium.paint("fill", paint)),
        Part::Ring(centre, radius) => circle(centre, radius, line()),
    };
    icon.parts().into_iter().map(part).collect()
}

/// What the icons in a fragment refer to.
pub fn icon_symbols() -> String {
    let symbol = |&icon: &Icon| {
        format!(r#"<g id="{icon:?}">{}</g>"#, parts(icon, Ink::Text.into(), Medium::Symbol))
    };
    format!("<defs>{}</defs>", String::from_iter(Icon::ALL.iter().map(symbol)))
}

pub fn svg_fragment(figures: &[Figure]) -> String {
    figures.iter().map(|figure| element(figure, Medium::Page)).collect()
}

/// A sheet at its real size, in inks for white paper.
pub fn svg(figures: &[Figure]) -> String {
    file(figures, SIZE, false)
}

pub fn dark_svg(figures: &[Figure], size: [f32; 2]) -> String {
    file(figures, size, true)
}

fn file(figures: &[Figure], [width, height]: [f32; 2], dark: bool) -> String {
    let elements: Vec<String> =
        figures.iter().map(|figure| element(figure, Medium::File { dark })).collect();
    let style = r#"font-family="Inter, sans-serif" font-weight="600" stroke-linecap="round" stroke-linejoin="round""#;
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}mm\" height=\"{height}mm\" viewBox=\"0 0 {width} {height}\" {style}>\n{}\n</svg>\n",
        elements.join("\n")
    )
}
