//! Turns a drawing into the bytes of an SVG or a PNG file.

use super::Problem;
use resvg::{tiny_skia, usvg};
use std::path::Path;
use std::sync::Arc;
use usvg::fontdb::{Database, Source};

/// The typeface of drawings. The window uses it too.
pub static TYPEFACE: &[u8] = include_bytes!("../../assets/fonts/Inter-SemiBold.otf");
const PNG_WIDTH: f32 = 2300.0;

/// The fonts in which a drawing's text is set. A letter comes from the first that has it.
pub struct Fonts(usvg::FontdbResolver);

impl Fonts {
    /// Our own fonts, and then those that `add_more` loads. It is called when text is first drawn.
    pub fn new(add_more: fn(&mut Database)) -> Fonts {
        Fonts(usvg::FontdbResolver::new(move || {
            let mut fonts = Database::new();
            for bytes in [TYPEFACE, epaint_default_fonts::NOTO_EMOJI_REGULAR] {
                fonts.load_font_source(Source::Binary(Arc::new(bytes)));
            }
            add_more(&mut fonts);
            fonts
        }))
    }

    fn lay_out(&self, svg: &str) -> Result<usvg::Tree, Problem> {
        let resolvers = usvg::Resolvers { font: &self.0, ..Default::default() };
        Ok(usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers)
            .map_err(std::io::Error::other)?)
    }
}

/// The width of what is drawn, as a share of the drawing's own width.
pub fn drawn_width(svg: &str, fonts: &Fonts) -> f32 {
    let share =
        |tree: usvg::Tree| Some(tree.root().abs_bounding_box()?.width() / tree.size().width());
    fonts.lay_out(svg).ok().and_then(share).unwrap_or(0.0)
}

pub fn png(svg: &str, width: f32, fonts: &Fonts) -> Result<Vec<u8>, Problem> {
    let tree = fonts.lay_out(svg)?;
    let scale = width / tree.size().width();
    let height = (tree.size().height() * scale).round();
    let mut pixels = tiny_skia::Pixmap::new(width as u32, height as u32).ok_or(Problem::Empty)?;
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixels.as_mut());
    Ok(pixels.encode_png().map_err(std::io::Error::other)?)
}

/// Gives SVG if the path ends in `.svg`, and else PNG.
pub fn encode_for(path: &Path, svg: &str, fonts: &Fonts) -> Result<Vec<u8>, Problem> {
    if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("svg")) {
        Ok(svg.into())
    } else {
        png(svg, PNG_WIDTH, fonts)
    }
}
