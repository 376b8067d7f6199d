//! Choosing one of many things, by a tap or by typing a part of its name and pressing Enter.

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

impl Picker {
    pub fn query(&self) -> &str {
        self.query.trim()
    }

    /// Each of the `picks` is a label and a value. Returns whether it stays open.
    pub fn show<T>(
        &mut self,
        ctx: &Context,
        title: &str,
        mut picks: Vec<(String, T)>,
        chosen: impl FnOnce(T),
    ) -> bool {
        layout::dialog(ctx, title, 980.0, |ui| {
            let field = TextField::across(ui, &t!("ti-search"), 40);
            let entered = field.prompt(ui, &mut self.query, &mut self.focused);
            let query = self.query.trim().to_lowercase();
            picks.retain(|(label, _)| label.to_lowercase().contains(&query));
            picks.sort_by_key(|(label, _)| !label.to_lowercase().starts_with(&query));
            let mut picked = None;
            layout::wrapped(ui, |ui| {
                ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0);
                let width = layout::share(ui, COLUMNS);
                for (index, (label, value)) in picks.into_iter().enumerate() {
                    let is_best = index == 0 && !query.is_empty();
                    let button = Button::new(label).text(Type::Body).selected(is_best).width(width);
                    if button.show(ui) || (is_best && entered) {
                        picked = Some(value);
                    }
                }
            });
            let Some(value) = picked else { return false };
            chosen(value);
            true
        })
    }
}
