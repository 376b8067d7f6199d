//! Choosing one of many cards, by a tap or by typing a part of its name and pressing Enter.

use super::{Button, TextField, layout};
use crate::text::t;
use crate::ui::theme::{GAP, Type};
use egui::{Context, Vec2};

const COLUMNS: usize = 4;

#[derive(Default)]
pub struct Picker {
    query: String,
    focused: bool,
}

pub struct Pick<T> {
    pub label: String,
    /// Why it cannot be chosen.
    pub obstacle: Option<String>,
    pub value: T,
}

impl<T> Pick<T> {
    pub fn new(label: impl Into<String>, value: T) -> Pick<T> {
        Pick { label: label.into(), obstacle: None, value }
    }
}

impl Picker {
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
            let mut picked = picks
                .first()
                .filter(|first| entered && first.obstacle.is_none() && !query.is_empty())
                .map(|_| 0);
            layout::wrapped(ui, |ui| {
                ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0);
                let width = layout::share(ui, COLUMNS);
                for (index, pick) in picks.iter().enumerate() {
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
