//! The look, as data: two palettes, the typeface, and the sizes that screens share.

use crate::scene::{Icon, Ink};
use egui::{
    Color32, Context, FontData, FontDefinitions, FontFamily, FontId, Stroke, TextStyle, Theme, vec2,
};

/// The least width and height of anything that is tapped.
pub const TARGET: f32 = 44.0;
pub const GAP: f32 = 8.0;
pub const PAD: f32 = 16.0;
pub const RADIUS: f32 = 10.0;
pub const ICON: f32 = 20.0;
/// How long a flip or a roll takes, in seconds.
pub const MOTION: f32 = 0.28;

pub struct Palette {
    pub sky: Color32,
    pub sky_low: Color32,
    pub panel: Color32,
    pub raised: Color32,
    pub hover: Color32,
    pub well: Color32,
    pub line: Color32,
    pub text: Color32,
    pub faint: Color32,
    /// Text on gold, or on a seat's colour.
    pub on_accent: Color32,
    pub gold: Color32,
    pub red: Color32,
    pub orange: Color32,
    pub green: Color32,
    pub teal: Color32,
    pub blue: Color32,
    pub violet: Color32,
    pub pink: Color32,
    pub crimson: Color32,
    pub brass: Color32,
    /// How much of a colour is in its tint.
    wash: f32,
    /// The opacity of an icon that is not marked or held yet.
    pub dim: f32,
}

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

pub const DARK: Palette = Palette {
    sky: rgb(0x070b18),
    sky_low: rgb(0x141635),
    panel: rgb(0x121930),
    raised: rgb(0x1e2847),
    hover: rgb(0x2b3861),
    well: rgb(0x090d1c),
    line: rgb(0x334067),
    text: rgb(Ink::Text.rgb(true)),
    faint: rgb(0x9ba7c9),
    on_accent: rgb(Ink::OnAccent.rgb(true)),
    gold: rgb(Ink::Gold.rgb(true)),
    red: rgb(Ink::Red.rgb(true)),
    orange: rgb(Ink::Orange.rgb(true)),
    green: rgb(Ink::Green.rgb(true)),
    teal: rgb(Ink::Teal.rgb(true)),
    blue: rgb(Ink::Blue.rgb(true)),
    violet: rgb(Ink::Violet.rgb(true)),
    pink: rgb(Ink::Pink.rgb(true)),
    crimson: rgb(Ink::Crimson.rgb(true)),
    brass: rgb(Ink::Brass.rgb(true)),
    wash: 0.17,
    dim: 0.65,
};

pub const LIGHT: Palette = Palette {
    sky: rgb(0xf3efe4),
    sky_low: rgb(0xe2e4f0),
    panel: rgb(0xfffdf8),
    raised: rgb(0xedeae2),
    hover: rgb(0xdfdbd0),
    well: rgb(0xffffff),
    line: rgb(0xc2bfb8),
    text: rgb(Ink::Text.rgb(false)),
    faint: rgb(0x565d76),
    on_accent: rgb(Ink::OnAccent.rgb(false)),
    gold: rgb(Ink::Gold.rgb(false)),
    red: rgb(Ink::Red.rgb(false)),
    orange: rgb(Ink::Orange.rgb(false)),
    green: rgb(Ink::Green.rgb(false)),
    teal: rgb(Ink::Teal.rgb(false)),
    blue: rgb(Ink::Blue.rgb(false)),
    violet: rgb(Ink::Violet.rgb(false)),
    pink: rgb(Ink::Pink.rgb(false)),
    crimson: rgb(Ink::Crimson.rgb(false)),
    brass: rgb(Ink::Brass.rgb(false)),
    wash: 0.24,
    dim: 0.7,
};

/// The inks that are colours.
pub const ACCENTS: [Ink; 9] = {
    use Ink::*;
    [Gold, Red, Orange, Green, Teal, Blue, Violet, Pink, Crimson]
};

/// A black die is black in both themes.
pub const BLACK_DIE: Color32 = rgb(Ink::Night.rgb(true));
pub const SHADOW: Color32 = Color32::from_black_alpha(70);

impl Palette {
    pub fn ink(&self, ink: Ink) -> Color32 {
        match ink {
            Ink::Text => self.text,
            Ink::Gold => self.gold,
            Ink::Red => self.red,
            Ink::Orange => self.orange,
            Ink::Green => self.green,
            Ink::Teal => self.teal,
            Ink::Blue => self.blue,
            Ink::Violet => self.violet,
            Ink::Pink => self.pink,
            Ink::Crimson => self.crimson,
            Ink::Brass => self.brass,
            Ink::White => Color32::WHITE,
            Ink::OnAccent => self.on_accent,
            Ink::Paper => self.panel,
            Ink::Night => BLACK_DIE,
            Ink::Printed(hex) => rgb(hex),
        }
    }

    /// The colour of an icon, or of what has one.
    pub fn of(&self, icon: impl Into<Icon>) -> Color32 {
        self.ink(icon.into().ink())
    }

    pub fn seat(&self, colour: u8) -> Color32 {
        self.ink(Ink::of_seat(colour))
    }

    /// An ink as the dark theme has it. A light theme's inks are dark enough to read, which makes
    /// a large area of them muddy.
    pub fn bright(&self, colour: Color32) -> Color32 {
        let ink = ACCENTS.into_iter().find(|&ink| self.ink(ink) == colour);
        ink.map_or(colour, |ink| DARK.ink(ink))
    }

    /// A panel washed with a colour.
    pub fn tint(&self, colour: Color32) -> Color32 {
        self.panel.lerp_to_gamma(self.bright(colour), self.wash)
    }

    pub fn outline(&self) -> Stroke {
        Stroke::new(1.0, self.line)
    }
}

pub fn palette(ctx: &Context) -> &'static Palette {
    if ctx.theme() == Theme::Dark { &DARK } else { &LIGHT }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    Hero,
    Title,
    Heading,
    Strong,
    /// Sentences that a whole table reads.
    Lead,
    Body,
    Small,
    /// A small, firm label above or beside something.
    Caption,
    /// Under an icon, or in the corner of a button.
    Tiny,
}

const STRONG: &str = "Inter SemiBold";
const DISPLAY: &str = "Inter Display Bold";

impl Type {
    pub fn font(self) -> FontId {
        match self {
            Type::Hero => display(46.0),
            Type::Title => display(28.0),
            Type::Heading => strong(20.0),
            Type::Strong => strong(16.0),
            Type::Lead => FontId::proportional(19.0),
            Type::Body => FontId::proportional(16.0),
            Type::Small => FontId::proportional(13.5),
            Type::Caption => strong(13.0),
            Type::Tiny => FontId::proportional(11.0),
        }
    }
}

pub fn strong(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(STRONG.into()))
}

fn display(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(DISPLAY.into()))
}

/// Takes effect from the next pass.
pub fn install(ctx: &Context) {
    let mut fonts = FontDefinitions::default();
    // egui's own fonts stay behind ours, for what Inter lacks.
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    let regular = include_bytes!("../../assets/fonts/Inter-Regular.otf");
    let bold = include_bytes!("../../assets/fonts/InterDisplay-Bold.otf");
    let faces: [(FontFamily, &str, &'static [u8]); 3] = [
        (FontFamily::Proportional, "Inter", regular),
        (FontFamily::Name(STRONG.into()), STRONG, crate::formats::pictures::TYPEFACE),
        (FontFamily::Name(DISPLAY.into()), DISPLAY, bold),
    ];
    for (family, name, bytes) in faces {
        fonts.font_data.insert(name.into(), FontData::from_static(bytes).into());
        fonts.families.insert(family, [vec![name.to_owned()], fallbacks.clone()].concat());
    }
    ctx.set_fonts(fonts);
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
    for (theme, palette) in [(Theme::Dark, &DARK), (Theme::Light, &LIGHT)] {
        ctx.style_mut_of(theme, |style| dress(style, palette));
    }
}

/// Styles what egui draws itself: tooltips, scroll bars and the text cursor.
fn dress(style: &mut egui::Style, palette: &Palette) {
    style.text_styles.insert(TextStyle::Body, FontId::proportional(15.0));
    style.spacing.item_spacing = vec2(GAP, GAP);
    style.spacing.menu_margin = GAP.into();
    style.spacing.scroll = egui::style::ScrollStyle::thin();
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.3;
    let visuals = &mut style.visuals;
    visuals.override_text_color = Some(palette.text);
    visuals.weak_text_color = Some(palette.faint);
    visuals.window_fill = palette.raised;
    visuals.panel_fill = palette.sky;
    visuals.extreme_bg_color = palette.well;
    visuals.window_stroke = palette.outline();
    visuals.widgets.inactive.bg_fill = palette.line;
    visuals.selection.bg_fill = palette.blue.gamma_multiply(0.4);
    visuals.selection.stroke.color = palette.text;
    visuals.text_cursor.stroke = Stroke::new(2.0, palette.gold);
    // A blinking cursor would repaint an idle window.
    visuals.text_cursor.blink = false;
}
