//! How a panel of offers looks in the window.

use super::{Desk, Overlay, Search};
use crate::scene::imperium::galaxy::{HEX, outline};
use crate::scene::{Dash, Ink};
use crate::screens::imperium::offers::{Door, Item, Map, Opener, Panel};
use crate::ui::theme::{GAP, TARGET, Type, palette};
use crate::ui::widgets::{Button, Text, figures, layout, press};
use egui::emath::TSTransform;
use egui::{Color32, Context, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

/// For a name, a phrase and a sentence, so that the buttons of like rows line up.
const WORDS_WIDTHS: [f32; 3] = [140.0, 290.0, 480.0];
const MAP_HEIGHT: f32 = 490.0;

pub(super) fn opener(ui: &mut Ui, desk: &mut Desk, opener: Opener) {
    let mut button =
        Button::new(&opener.label).name(&opener.name).text(Type::Caption).selected(opener.chosen);
    if let Some(icon) = opener.icon {
        button = button.icon(icon);
    }
    if button.show(ui) {
        open(ui, desk, opener);
    }
}

fn open(ctx: &Context, desk: &mut Desk, opener: Opener) {
    if !opener.repeats() {
        press::screen_changed(ctx);
    }
    match opener.door {
        Door::List(list) => desk.asking = Some(Search::List(list)),
        door => desk.opening = Some(Overlay::Door(door)),
    }
}

fn map(ui: &mut Ui, desk: &mut Desk, Map { size, mut figures, systems }: Map) {
    let (_, room) = ui.allocate_space(vec2(ui.available_width(), MAP_HEIGHT));
    let scale = (room.size() / Vec2::from(size)).min_elem();
    let to_screen =
        TSTransform::new(room.center().to_vec2() - Vec2::from(size) * scale / 2.0, scale);
    for (nth, (at, opener)) in systems.into_iter().enumerate() {
        let rect = to_screen * Rect::from_center_size(at.into(), HEX * vec2(1.5, 1.73));
        let response = ui.interact(rect, ui.auto_id_with(nth), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &opener.name));
        figures.extend(
            (response.hovered() || response.has_focus())
                .then(|| outline(at, 0.6, Ink::Text, Dash::Solid)),
        );
        if press::clicked(&response.on_hover_text(&opener.name)) {
            open(ui, desk, opener);
        }
    }
    figures::draw(ui.painter(), &figures, to_screen);
}

/// All but its title. Rows that only step a number stand two to a line.
pub(super) fn content(ui: &mut Ui, desk: &mut Desk, panel: Panel) {
    ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0);
    panel
        .lines
        .into_iter()
        .for_each(|line| _ = Text::new(line, Type::Small).colour(palette(ui).text).show(ui));
    panel.map.into_iter().for_each(|it| map(ui, desk, it));
    let is_step = |item: &Item| matches!(item, Item::Opener(it) if it.label.is_empty());
    let (steppers, rows): (Vec<_>, Vec<_>) =
        panel.rows.into_iter().partition(|row| row.items.iter().all(is_step));
    let (mut steppers, half) = (steppers.into_iter().peekable(), layout::share(ui, 2));
    while steppers.peek().is_some() {
        layout::row(ui, |ui| {
            for row in steppers.by_ref().take(2) {
                let end = ui.cursor().left() + half;
                items(ui, desk, row.items);
                Text::new(row.words, Type::Body).cell(ui, vec2(end - ui.cursor().left(), TARGET));
            }
        });
    }
    for row in rows {
        layout::wrapped(ui, |ui| {
            if !row.words.is_empty() {
                let width = WORDS_WIDTHS[row.words.chars().count().div_ceil(24).clamp(1, 3) - 1];
                Text::new(row.words, Type::Caption)
                    .colour(palette(ui).text)
                    .cell(ui, vec2(width, TARGET));
            }
            items(ui, desk, row.items);
        });
    }
}

pub(super) fn items(ui: &mut Ui, desk: &mut Desk, items: Vec<Item>) {
    let green = palette(ui).green;
    for item in items {
        match item {
            Item::Offer(offer) => {
                // A name keeps its width when it gets a tick.
                let style = |button: Button| {
                    if offer.label.chars().count() <= 8 {
                        button.width(2.2 * TARGET)
                    } else {
                        button
                    }
                };
                desk.button(ui, &offer, |button| style(button).text(Type::Caption).accent(green));
            }
            Item::Opener(it) => opener(ui, desk, it),
        }
    }
}

pub(super) fn show(ui: &mut Ui, desk: &mut Desk, panel: Panel, accent: Option<Color32>) {
    layout::panel(ui, accent, |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0);
        if !panel.title.is_empty() {
            Text::new(&panel.title, Type::Strong).show(ui);
        }
        content(ui, desk, panel);
    });
}

/// Returns whether it stays open.
pub(super) fn dialog(ctx: &Context, desk: &mut Desk, door: &Door) -> bool {
    let Some(panel) = desk.offers.behind(door) else { return false };
    layout::dialog(ctx, &panel.title.clone(), 760.0, |ui| {
        content(ui, desk, panel);
        false
    })
}
