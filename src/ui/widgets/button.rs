//! Everything that is pressed.

use super::{figures, layout, paint, press};
use crate::scene::Icon;
use crate::screens::tree::Picture;
use crate::screens::{Offer, Screens, Shortcut};
use crate::text::t;
use crate::ui::theme::{DARK, GAP, ICON, PAD, RADIUS, TARGET, Type, palette};
use egui::{
    Align, Align2, Color32, CursorIcon, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2,
    WidgetInfo, pos2, vec2,
};

/// A pressable plate, on which the caller paints.
pub struct Tile {
    name: String,
    selected: Option<bool>,
    /// Why it cannot be pressed.
    disabled: Option<String>,
    hint: Option<String>,
    accent: Option<Color32>,
    /// What a press would do, where the name does not say all of that.
    meaning: Option<String>,
    look: Look,
    sense: Sense,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Look {
    Plain,
    Primary,
    /// No plate until it is hovered.
    Quiet,
    /// Looks like a panel until it is hovered.
    Flat,
}

/// An offer's detail or its name, with its letter key if it has one.
fn hint_of<G: Screens>(offer: &Offer<G>) -> Option<String> {
    let Some(Shortcut::Letter(letter)) = offer.shortcut else { return offer.detail.clone() };
    let words = offer.detail.as_deref().unwrap_or(&offer.name);
    Some(t!("tab-hint", name = words, key = letter.to_string()))
}

impl Tile {
    pub fn new(name: impl Into<String>) -> Tile {
        Tile {
            name: name.into(),
            selected: None,
            disabled: None,
            hint: None,
            accent: None,
            meaning: None,
            look: Look::Plain,
            sense: Sense::click(),
        }
    }

    /// With the offer's name and hint, and its reason if it is blocked.
    pub fn offered<G: Screens>(offer: &Offer<G>) -> Tile {
        Tile {
            selected: offer.chosen,
            disabled: offer.blocked.clone(),
            hint: hint_of(offer),
            meaning: offer.order().map(|order| order.meaning()),
            ..Tile::new(&offer.name)
        }
    }

    pub fn selected(self, selected: bool) -> Tile {
        Tile { selected: Some(selected), ..self }
    }

    pub fn accent(self, colour: Color32) -> Tile {
        Tile { accent: Some(colour), ..self }
    }

    pub fn hint(self, hint: impl Into<String>) -> Tile {
        Tile { hint: Some(hint.into()), ..self }
    }

    /// Disabled, if there is a reason.
    pub fn unless(self, reason: Option<String>) -> Tile {
        Tile { disabled: reason.or(self.disabled), ..self }
    }

    /// For a tile whose job the keyboard does another way.
    pub fn skipped_by_tab(self) -> Tile {
        Tile { sense: Sense::CLICK, ..self }
    }

    pub fn primary(self) -> Tile {
        Tile { look: Look::Primary, ..self }
    }

    pub fn flat(self) -> Tile {
        Tile { look: Look::Flat, ..self }
    }

    pub fn quiet(self) -> Tile {
        Tile { look: Look::Quiet, ..self }
    }

    /// Returns where to paint, and whether it was pressed.
    pub fn show(self, ui: &mut Ui, size: Vec2) -> (Rect, bool) {
        let enabled = self.disabled.is_none();
        let (rect, mut response) =
            ui.allocate_exact_size(size, if enabled { self.sense } else { Sense::hover() });
        response.widget_info(|| match self.selected {
            Some(selected) => WidgetInfo::selected(Role::Button, enabled, selected, &self.name),
            None => WidgetInfo::labeled(Role::Button, enabled, &self.name),
        });
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        let colours = palette(ui);
        let (lit, accent) = (enabled && response.hovered(), self.accent.unwrap_or(colours.gold));
        let (fill, stroke) = match self.look {
            Look::Primary if enabled => {
                let glow = if lit { 0.22 } else { 0.0 };
                let fill = colours.bright(accent).lerp_to_gamma(Color32::WHITE, glow);
                (fill, Stroke::new(1.0, accent))
            }
            _ if self.selected == Some(true) => {
                let glow = if lit { 0.1 } else { 0.0 };
                (colours.tint(accent).lerp_to_gamma(accent, glow), Stroke::new(2.0, accent))
            }
            _ if lit => (colours.hover, colours.outline()),
            Look::Quiet => (Color32::TRANSPARENT, Stroke::NONE),
            Look::Plain if enabled => (colours.raised, colours.outline()),
            _ => (colours.panel, colours.outline()),
        };
        let sunk = if response.is_pointer_button_down_on() { 1.0 } else { 0.0 };
        paint::plate(ui.painter(), rect.shrink(sunk), fill, stroke);
        if response.has_focus() {
            let ring = Stroke::new(2.0, colours.text);
            ui.painter().rect_stroke(rect, RADIUS, ring, StrokeKind::Middle);
        }
        if enabled {
            response = response.on_hover_cursor(CursorIcon::PointingHand);
        }
        if let Some(hint) = self.disabled.or(self.hint) {
            response = response.on_hover_text(hint);
        }
        let meaning = self.name + self.meaning.as_deref().unwrap_or_default();
        let is_new = press::is_new_here(&response, &meaning);
        (rect, enabled && !is_new && press::clicked(&response))
    }
}

pub struct Button {
    tile: Tile,
    label: Option<String>,
    picture: Option<Picture>,
    text: Type,
    width: Option<f32>,
    height: f32,
}

impl Button {
    pub fn new(label: impl Into<String>) -> Button {
        let label = label.into();
        Button {
            tile: Tile::new(&label),
            label: Some(label),
            picture: None,
            text: Type::Strong,
            width: None,
            height: TARGET,
        }
    }

    pub fn offered<G: Screens>(offer: &Offer<G>) -> Button {
        let picture = offer.picture.clone();
        Button { tile: Tile::offered(offer), picture, ..Button::new(&offer.label) }
    }

    /// Leaves only its icon. Its name then shows on hover, unless it has a hint.
    pub fn without_label(mut self) -> Button {
        self.tile.hint.get_or_insert(self.tile.name.clone());
        Button { label: None, width: Some(TARGET), ..self }
    }

    pub fn label(self, label: impl Into<String>) -> Button {
        Button { label: Some(label.into()), ..self }
    }

    /// An icon alone. Its name shows on hover.
    pub fn symbol(icon: Icon, name: impl Into<String>) -> Button {
        Button::new(name).icon(icon).without_label()
    }

    pub fn icon(self, icon: impl Into<Icon>) -> Button {
        Button { picture: Some(Picture::icon(icon)), ..self }
    }

    /// The accessible name, where the label alone would be ambiguous.
    pub fn name(mut self, name: impl Into<String>) -> Button {
        self.tile.name = name.into();
        self
    }

    pub fn hint(self, hint: impl Into<String>) -> Button {
        Button { tile: self.tile.hint(hint), ..self }
    }

    pub fn selected(self, selected: bool) -> Button {
        Button { tile: self.tile.selected(selected), ..self }
    }

    pub fn accent(self, colour: Color32) -> Button {
        Button { tile: self.tile.accent(colour), ..self }
    }

    /// Disabled, if there is a reason.
    pub fn unless(self, reason: Option<String>) -> Button {
        Button { tile: self.tile.unless(reason), ..self }
    }

    pub fn primary(self) -> Button {
        Button { tile: self.tile.primary(), ..self }
    }

    pub fn quiet(self) -> Button {
        Button { tile: self.tile.quiet(), ..self }
    }

    pub fn skipped_by_tab(self) -> Button {
        Button { tile: self.tile.skipped_by_tab(), ..self }
    }

    pub fn text(self, text: Type) -> Button {
        Button { text, ..self }
    }

    pub fn width(self, width: f32) -> Button {
        Button { width: Some(width), ..self }
    }

    pub fn height(self, height: f32) -> Button {
        Button { height, ..self }
    }

    /// The width that it takes if it is given none.
    pub fn natural_width(&self, ui: &Ui) -> f32 {
        let label = self.label.as_deref().unwrap_or_default();
        let words = ui.painter().layout_no_wrap(label.into(), self.text.font(), Color32::WHITE);
        let picture = if self.picture.is_some() { ICON + GAP } else { 0.0 };
        self.width.unwrap_or((picture + words.size().x + 1.5 * PAD).max(TARGET).ceil())
    }

    /// As wide as the room that is left.
    pub fn show_wide(self, ui: &mut Ui) -> bool {
        self.width(ui.available_width()).show(ui)
    }

    pub fn show(self, ui: &mut Ui) -> bool {
        let colours = palette(ui);
        let (enabled, primary) = (self.tile.disabled.is_none(), self.tile.look == Look::Primary);
        let greyed = colours.faint.gamma_multiply(0.7);
        let fixed = if enabled { primary.then_some(DARK.on_accent) } else { Some(greyed) };
        let icon_room = if self.label.is_some() { ICON + GAP } else { ICON };
        let icon_width = if self.picture.is_some() { icon_room } else { 0.0 };
        let room = self.width.unwrap_or(ui.max_rect().width() - PAD) - icon_width - GAP;
        let ink = fixed.unwrap_or(colours.text);
        let font = self.text.font();
        let fit =
            |label: String| paint::fit(ui.painter(), &label, font, ink, room, 2, Align::Center);
        let galley = self.label.map(fit);
        let content = icon_width + galley.as_ref().map_or(0.0, |galley| galley.size().x);
        let width = self.width.unwrap_or((content + 1.5 * PAD).max(TARGET));
        let (rect, pressed) = self.tile.show(ui, vec2(width, self.height));
        let inner = Rect::from_center_size(rect.center(), vec2(content, rect.height()));
        let centre = pos2(inner.left() + ICON / 2.0, inner.center().y);
        match &self.picture {
            Some(Picture::Icon(icon)) => {
                paint::icon(ui.painter(), *icon, centre, ICON, fixed.unwrap_or(colours.of(*icon)))
            }
            Some(picture) => {
                figures::picture(ui.painter(), picture, paint::square(centre, ICON + GAP))
            }
            None => {}
        }
        if let Some(galley) = galley {
            paint::place(ui.painter(), galley, inner, Align2::RIGHT_CENTER);
        }
        pressed
    }
}

/// A row of equal buttons of which one is selected. Each is named "`topic`: label".
pub fn choice<T: Copy + PartialEq>(
    ui: &mut Ui,
    topic: &str,
    current: Option<T>,
    options: &[(T, String)],
    width: f32,
) -> Option<T> {
    const SEAM: f32 = 4.0;
    let each = (width + SEAM) / options.len() as f32 - SEAM;
    layout::sized_row(ui, vec2(width, TARGET), |ui| {
        ui.spacing_mut().item_spacing.x = SEAM;
        let mut picked = None;
        for (value, label) in options {
            let button = Button::new(label).name(format!("{topic}: {label}")).width(each);
            if button.selected(current == Some(*value)).show(ui) {
                picked = Some(*value);
            }
        }
        picked
    })
}

/// The same across the room that is left. A press sets `value`.
pub fn choose<T: Copy + PartialEq>(ui: &mut Ui, topic: &str, value: &mut T, among: &[(T, String)]) {
    *value = choice(ui, topic, Some(*value), among, ui.available_width()).unwrap_or(*value);
}
