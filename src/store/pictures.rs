//! Writes a drawing as SVG or as PNG.

use super::{Problem, ron_file};
use resvg::{tiny_skia, usvg};
use std::path::Path;

/// The typeface of drawings. The window uses it too.
pub static TYPEFACE: &[u8] = include_bytes!("../../assets/fonts/Inter-SemiBold.otf");
const PNG_WIDTH: f32 = 2300.0;

pub fn png(svg: &str, width: f32) -> Result<Vec<u8>, Problem> {
    let fonts = usvg::FontdbResolver::new(|| {
        let mut fonts = usvg::fontdb::Database::new();
        fonts.load_font_data(TYPEFACE.to_vec());
        fonts
    });
    let tree = usvg::Tree::from_str(
        svg,
        &usvg::Options::default(),
        &usvg::Resolvers { font: &fonts, ..Default::default() },
    )
    .map_err(std::io::Error::other)?;
    let scale = width / tree.size().width();
    let mut pixels =
        tiny_skia::Pixmap::new(width as u32, (tree.size().height() * scale).round() as u32)
            .ok_or(Problem::Empty)?;
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixels.as_mut());
    Ok(pixels.encode_png().map_err(std::io::Error::other)?)
}

/// As SVG if the path ends in `.svg`, and else as PNG.
pub fn export(path: &Path, svg: &str) -> Result<(), Problem> {
    if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("svg")) {
        ron_file::write_new(path, svg)
    } else {
        ron_file::write_new(path, png(svg, PNG_WIDTH)?)
    }
}
