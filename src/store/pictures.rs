//! Turns a drawing into the bytes of an SVG or a PNG file.

use super::Problem;
use resvg::{tiny_skia, usvg};
use std::path::Path;
use std::sync::{Arc, LazyLock};
use usvg::fontdb::{Database, Source};

/// The typeface of drawings. The window uses it too.
pub static TYPEFACE: &[u8] = include_bytes!("../../assets/fonts/Inter-SemiBold.otf");
const PNG_WIDTH: f32 = 2300.0;

/// A letter comes from the first of these that has it.
static FONTS: LazyLock<usvg::FontdbResolver> = LazyLock::new(|| {
    usvg::FontdbResolver::new(|| {
        let mut fonts = Database::new();
        for bytes in [TYPEFACE, epaint_default_fonts::NOTO_EMOJI_REGULAR] {
            fonts.load_font_source(Source::Binary(Arc::new(bytes)));
        }
        fonts.load_system_fonts();
        fonts
    })
});

fn read(svg: &str) -> Result<usvg::Tree, Problem> {
    let resolvers = usvg::Resolvers { font: &*FONTS, ..Default::default() };
    Ok(usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers)
        .map_err(std::io::Error::other)?)
}

/// What is drawn, as a share of the drawing's own width.
pub fn drawn_width(svg: &str) -> f32 {
    let share =
        |tree: usvg::Tree| Some(tree.root().abs_bounding_box()?.width() / tree.size().width());
    read(svg).ok().and_then(share).unwrap_or(0.0)
}

pub fn png(svg: &str, width: f32) -> Result<Vec<u8>, Problem> {
    let tree = read(svg)?;
    let scale = width / tree.size().width();
    let mut pixels =
        tiny_skia::Pixmap::new(width as u32, (tree.size().height() * scale).round() as u32)
            .ok_or(Problem::Empty)?;
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixels.as_mut());
    Ok(pixels.encode_png().map_err(std::io::Error::other)?)
}

/// As SVG if the path ends in `.svg`, and else as PNG.
pub fn encode_for(path: &Path, svg: &str) -> Result<Vec<u8>, Problem> {
    if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("svg")) {
        Ok(svg.into())
    } else {
        png(svg, PNG_WIDTH)
    }
}
