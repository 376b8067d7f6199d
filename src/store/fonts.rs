//! The fonts for pictures. Those of this computer draw the letters that ours lack.

use crate::formats::pictures::Fonts;
use std::sync::LazyLock;

pub static FONTS: LazyLock<Fonts> = LazyLock::new(|| Fonts::new(|fonts| fonts.load_system_fonts()));
