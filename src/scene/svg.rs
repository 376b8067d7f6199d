//! Figures as SVG: a whole sheet to print, or shapes for a phone's page.

use super::inscription::{AssetLooks, drawn_icon};
use super::{Dash, Figure, Icon, Ink, Paint, Part, Point, Tone};
use crate::inscription::Colours;
use crate::inscription::ledger::Asset;
use crate::inscription::sheets::layout::SIZE;
use serde::Serialize;
use std::collections::BTreeMap;
use std::fmt::{Display, Formatter, Result, from_fn};

/// The lengths of a dash, of the gap after it and of the gap after a dot, in widths of their line.
const DASH: f32 = 5.0;
const DASH_GAP: f32 = 4.0;
const DOT_GAP: f32 = 3.6;
/// A dot is a dash so short that only its round ends show.
const DOT: f32 = 0.01;
/// How far a text's baseline is below its middle, as a share of its size.
const BASELINE: f32 = 0.36;
/// The strength of an icon's fainter parts.
const SOFT_TONE: f32 = 0.6;
/// A symbol reaches from -1 to 1.
const SYMBOL_SIZE: f32 = 2.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Medium {
    /// A file has fixed inks, and draws every icon in full.
    File { dark: bool, colours: Colours },
    /// Each ink is a class of the page's theme, and each icon refers to its symbol.
    Page,
    /// A symbol takes the ink of whatever refers to it.
    Symbol,
}

/// A number to two decimals. It is quicker than `{:.2}`, which would take a quarter of the time in
/// which a phone's page is made.
struct TwoDecimals(f32);

impl Display for TwoDecimals {
    fn fmt(&self, out: &mut Formatter) -> Result {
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
    fn paint(self, property: &str, Paint { ink, strength }: Paint) -> impl Display {
        from_fn(move |out| {
            match self {
                Medium::File { dark, .. } => {
                    write!(out, r##"{property}="#{:06x}""##, ink.rgb(dark))
                }
                Medium::Page if let Ink::Printed(rgb) = ink => {
                    write!(out, r##"{property}="#{rgb:06x}""##)
                }
                Medium::Page => write!(out, r#"{property}="currentColor" class="{}""#, class(ink)),
                Medium::Symbol => write!(out, r#"{property}="currentColor""#),
            }?;
            if strength < 1.0 {
                write!(out, r#" {property}-opacity="{}""#, TwoDecimals(strength))?;
            }
            Ok(())
        })
    }

    fn stroke(self, paint: Paint, width: f32, dash: Dash) -> impl Display {
        from_fn(move |out| {
            let paint = self.paint("stroke", paint);
            write!(out, r#"fill="none" {paint} stroke-width="{}""#, TwoDecimals(width))?;
            let [line, gap] = match dash {
                Dash::Solid => return Ok(()),
                Dash::Dashed => [DASH * width, DASH_GAP * width],
                Dash::Dotted => [DOT, DOT_GAP * width],
            };
            write!(out, r#" stroke-dasharray="{} {}""#, TwoDecimals(line), TwoDecimals(gap))
        })
    }
}

fn class(ink: Ink) -> impl Display {
    from_fn(move |out| ink.serialize(out))
}

/// Writes a `polygon` or a `polyline`, as `tag` says.
fn path(out: &mut Formatter, tag: &str, points: &[Point], style: impl Display) -> Result {
    write!(out, r#"<{tag} points=""#)?;
    for (index, [x, y]) in points.iter().enumerate() {
        let space = if index == 0 { "" } else { " " };
        write!(out, "{space}{},{}", TwoDecimals(*x), TwoDecimals(*y))?;
    }
    write!(out, r#"" {style}/>"#)
}

/// Escapes text, so that a name which someone typed is never read as markup.
fn escaped(text: &str) -> String {
    let line = text.replace(char::is_control, " ");
    line.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn circle(out: &mut Formatter, [x, y]: Point, radius: f32, style: impl Display) -> Result {
    let [x, y, radius] = [x, y, radius].map(TwoDecimals);
    write!(out, r#"<circle cx="{x}" cy="{y}" r="{radius}" {style}/>"#)
}

/// In a file, each figure has a line of its own.
fn elements(out: &mut Formatter, figures: &[Figure], medium: Medium) -> Result {
    for (index, figure) in figures.iter().enumerate() {
        if index > 0 && medium != Medium::Page {
            writeln!(out)?;
        }
        element(out, figure, medium)?;
    }
    Ok(())
}

/// The transform that puts a symbol, which is `SYMBOL_SIZE` across, in its place.
fn placing([x, y]: Point, size: f32) -> impl Display {
    let [x, y, scale] = [x, y, size / SYMBOL_SIZE].map(TwoDecimals);
    from_fn(move |out| write!(out, "translate({x} {y}) scale({scale})"))
}

/// A page gets our own icon, marked so that it can put one of [`asset_fragments`] in its place.
fn asset(out: &mut Formatter, asset: Asset, centre: Point, size: f32, medium: Medium) -> Result {
    if let Medium::File { colours, .. } = medium {
        return elements(out, &drawn_icon(asset, centre, size, colours), medium);
    }
    write!(out, r#"<g data-asset="{asset:?}" data-place="{}">"#, placing(centre, size))?;
    elements(out, &drawn_icon(asset, centre, size, Colours::UNKNOWN), medium)?;
    write!(out, "</g>")
}

fn element(out: &mut Formatter, figure: &Figure, medium: Medium) -> Result {
    let fill = |paint| medium.paint("fill", paint);
    let stroke = |paint, width, dash| medium.stroke(paint, width, dash);
    match figure {
        Figure::Plate { centre: [x, y], size: [width, height], corner, paint } => {
            let [x, y, width, height, corner] =
                [x - width / 2.0, y - height / 2.0, *width, *height, *corner].map(TwoDecimals);
            let size = format_args!(r#"width="{width}" height="{height}""#);
            write!(out, r#"<rect x="{x}" y="{y}" {size} rx="{corner}" {}/>"#, fill(*paint))
        }
        Figure::Cutout { picture, centre: [x, y], size: [width, height], .. }
            if medium == Medium::Page =>
        {
            let [x, y, width, height] =
                [x - width / 2.0, y - height / 2.0, *width, *height].map(TwoDecimals);
            let size = format_args!(r#"width="{width}" height="{height}""#);
            write!(out, r#"<image href="{picture}" x="{x}" y="{y}" {size}/>"#)
        }
        Figure::Cutout { otherwise, .. } => elements(out, otherwise, medium),
        Figure::Asset { asset: which, centre, size } => asset(out, *which, *centre, *size, medium),
        Figure::Disc { centre, radius, paint } => circle(out, *centre, *radius, fill(*paint)),
        Figure::Ring { centre, radius, width, paint, dash } => {
            circle(out, *centre, *radius, stroke(*paint, *width, *dash))
        }
        Figure::Fill { points, paint } => path(out, "polygon", points, fill(*paint)),
        Figure::Line { points, width, paint, dash } => {
            path(out, "polyline", points, stroke(*paint, *width, *dash))
        }
        Figure::Text { text, at: [x, y], centred, size, paint } => {
            let anchor = if *centred { "middle" } else { "start" };
            let [x, y, size] = [*x, y + size * BASELINE, *size].map(TwoDecimals);
            let style = format_args!(r#"font-size="{size}" text-anchor="{anchor}""#);
            let (fill, text) = (fill(*paint), escaped(text));
            write!(out, r#"<text x="{x}" y="{y}" {style} {fill}>{text}</text>"#)
        }
        Figure::Icon { icon, centre, size, paint } if medium == Medium::Page => {
            let colour = from_fn(|out| match paint.ink {
                Ink::Printed(rgb) => write!(out, r##"color="#{rgb:06x}""##),
                ink => write!(out, r#"class="{}""#, class(ink)),
            });
            let opacity = TwoDecimals(paint.strength);
            let style = format_args!(r#"{colour} opacity="{opacity}""#);
            let place = placing(*centre, *size);
            write!(out, r##"<use href="#{icon:?}" {style} transform="{place}"/>"##)
        }
        Figure::Icon { icon, centre, size, paint } => {
            let parts = parts(*icon, *paint, medium);
            write!(out, r#"<g transform="{}">{parts}</g>"#, placing(*centre, *size))
        }
    }
}

fn parts(icon: Icon, paint: Paint, medium: Medium) -> impl Display {
    let line = move || medium.stroke(paint, Icon::LINE, Dash::Solid);
    from_fn(move |out| {
        for part in icon.parts() {
            match part {
                Part::Fill(points, tone) => {
                    let strength =
                        paint.strength * if tone == Tone::Soft { SOFT_TONE } else { 1.0 };
                    path(out, "polygon", &points, medium.paint("fill", paint.ink.faded(strength)))
                }
                Part::Line(points) => path(out, "polyline", &points, line()),
                Part::Loop(points) => path(out, "polygon", &points, line()),
                Part::Disc(centre, radius) => {
                    circle(out, centre, radius, medium.paint("fill", paint))
                }
                Part::Ring(centre, radius) => circle(out, centre, radius, line()),
            }?;
        }
        Ok(())
    })
}

/// What the icons in a fragment refer to.
pub fn icon_symbols() -> String {
    let symbol = |&icon: &Icon| {
        format!(r#"<g id="{icon:?}">{}</g>"#, parts(icon, Ink::Text.into(), Medium::Symbol))
    };
    format!("<defs>{}</defs>", String::from_iter(Icon::ALL.iter().map(symbol)))
}

pub fn svg_fragment(figures: &[Figure]) -> String {
    from_fn(|out| elements(out, figures, Medium::Page)).to_string()
}

/// What a page draws for the assets that have a look of their own, by each one's `data-asset`.
pub fn asset_fragments(looks: &AssetLooks) -> BTreeMap<String, String> {
    let fragment = |asset| svg_fragment(&looks.figures(asset, [0.0; 2], SYMBOL_SIZE));
    looks.customised().map(|asset| (format!("{asset:?}"), fragment(asset))).collect()
}

/// A sheet at its real size, in inks for white paper.
pub fn svg(figures: &[Figure], colours: Colours) -> String {
    file(figures, SIZE, Medium::File { dark: false, colours })
}

pub fn dark_svg(figures: &[Figure], size: [f32; 2]) -> String {
    file(figures, size, Medium::File { dark: true, colours: Colours::UNKNOWN })
}

fn file(figures: &[Figure], [width, height]: [f32; 2], medium: Medium) -> String {
    let elements = from_fn(|out| elements(out, figures, medium));
    let style = r#"font-family="Inter, sans-serif" font-weight="600" stroke-linecap="round" stroke-linejoin="round""#;
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}mm\" height=\"{height}mm\" viewBox=\"0 0 {width} {height}\" {style}>\n{elements}\n</svg>\n"
    )
}
