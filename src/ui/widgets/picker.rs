//! Choosing one of many cards, by a tap or by typing a part of its name and pressing Enter.

use super::{Button, Text, TextField, Tile, layout, paint};
use crate::text::t;
use crate::ui::theme::{GAP, ICON, Type, palette};
use egui::{Align2, Context, Ui, Vec2, vec2};

const COLUMNS: usize = 4;
const DETAILED_HEIGHT: f32 = 70.0;

#[derive(Default)]
pub struct Picker {
    query: String,
    focused: bool,
}

pub struct Pick<T> {
    pub label: String,
    /// Smaller words under the label.
    pub detail: Option<String>,
    /// Why it cannot be chosen.
    pub obstacle: Option<String>,
    pub value: T,
}

impl<T> Pick<T> {
    pub fn new(label: impl Into<String>, value: T) -> Pick<T> {
        Pick { label: label.into(), detail: None, obstacle: None, value }
    }
}

/// Returns whether it was pressed.
fn detailed<T>(ui: &mut Ui, pick: &Pick<T>, selected: bool, width: f32) -> bool {
    let (colours, tile) =
        (palette(ui), Tile::new(&pick.label).selected(selected).unless(pick.obstacle.clone()));
    let (rect, pressed) = tile.show(ui, vec2(width, DETAILED_HEIGHT));
    let (inner, ink) = (
        rect.shrink2(vec2(GAP, GAP / 2.0)),
        if pick.obstacle.is_some() { colours.faint } else { colours.text },
    );
    let (name, below) = inner.split_top_bottom_at_y(inner.top() + ICON);
    paint::left(ui.painter(), name, &pick.label, Type::Caption, ink);
    let detail = pick.detail.as_deref().unwrap_or_default();
    let lines = paint::lines(ui.painter(), detail, Type::Tiny, colours.faint, below.width(), 3);
    paint::place(ui.painter(), lines, below, Align2::LEFT_TOP);
    pressed
}

impl Picker {
    pub fn query(&self) -> &str {
        self.query.trim()
    }

    /// Returns whether it stays open.
    pub fn show<T>(
        &mut self,
        ctx: &Context,
        title: &str,
        mut picks: Vec<Pick<T>>,
        chosen: impl FnOnce(T),
    ) -> bool {
        layout::dialog(ctx, title, 980.0, |ui| {
            let entered = TextField::new(t!("ti-search"), ui.available_width(), 40)
                .placeholder(t!("ti-search"))
                .prompt(ui, &mut self.query, &mut self.focused);
            let query = self.query.trim().to_lowercase();
            picks.retain(|pick| pick.label.to_lowercase().contains(&query));
            picks.sort_by_key(|pick| {
                (pick.obstacle.is_some(), !pick.label.to_lowercase().starts_with(&query))
            });
            let obstacle = picks.first().and_then(|first| first.obstacle.as_ref());
            if let Some(why) = obstacle.filter(|_| !query.is_empty()) {
                Text::new(why, Type::Body).colour(palette(ui).gold).show(ui);
            }
            let mut picked = picks
                .first()
                .filter(|first| entered && first.obstacle.is_none() && !query.is_empty())
                .map(|_| 0);
            layout::wrapped(ui, |ui| {
                ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0);
                let width = layout::share(ui, COLUMNS);
                let has_details = picks.iter().any(|pick| pick.detail.is_some());
                for (index, pick) in picks.iter().enumerate() {
                    if has_details {
                        picked = detailed(ui, pick, index == 0 && !query.is_empty(), width)
                            .then_some(index)
                            .or(picked);
                        continue;
                    }
                    let button = Button::new(&pick.label)
                        .text(Type::Body)
                        .selected(index == 0 && !query.is_empty())
                        .unless(pick.obstacle.clone());
                    picked = button.width(width).show(ui).then_some(index).or(picked);
                }
            });
            picked.map(|index| chosen(picks.swap_remove(index).value)).is_some()
        })
    }
}
