//! The field for a printed row: its spaces as they are printed, its text, and a button for each value.

use super::{Button, Filling, Text, Tile, figures, layout, paint};
use crate::scene::inscription::printed::SPACE;
use crate::scene::{Figure, Icon};
use crate::screens::{Field, Input, Row};
use crate::text::t;
use crate::ui::theme::{PAD, TARGET, Type, palette};
use egui::emath::TSTransform;
use egui::{Event, Id, Rect, Ui, Vec2, vec2};

const NAME_WIDTH: f32 = 76.0;
const TEXT_WIDTH: f32 = 160.0;
const SEAM: f32 = 3.0;
const WIDEST_SPACE: f32 = 56.0;
/// The buttons stand beside the spaces if that leaves these as much room.
const LEAST_ROOM: f32 = 400.0;
pub const SPACE_HEIGHT: f32 = 50.0;

fn draw_space(ui: &Ui, picture: &[Figure], rect: Rect) {
    let scale = (rect.size() / Vec2::from(SPACE)).min_elem().min(1.15);
    let corner = rect.center() - Vec2::from(SPACE) * scale / 2.0;
    figures::draw(ui.painter(), picture, TSTransform::new(corner.to_vec2(), scale));
}

/// A row's text, and the space that the next button fills.
#[derive(Clone)]
struct Editing {
    text: String,
    place: usize,
    last_input: LastInput,
}

#[derive(Clone, Copy, PartialEq)]
enum LastInput {
    None,
    /// On a space or a button.
    Tap,
    Key,
}

impl Filling {
    pub fn row(&mut self, ui: &mut Ui, field: &Field) {
        let Input::Row(row) = &field.input else { return };
        let (id, text) = (Id::unique(("row", &self.key, &field.key)), field.value(&self.draft));
        let kept = ui.data(|data| data.get_temp::<Editing>(id)).filter(|kept| kept.text == text);
        let mut editing = kept.unwrap_or(Editing {
            text: text.to_owned(),
            place: row.first_place(text),
            last_input: LastInput::None,
        });
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(SEAM);
            let beside = NAME_WIDTH + SEAM + if row.typed { TEXT_WIDTH + SEAM } else { 0.0 };
            let buttons_width = (row.buttons + 1) as f32 * (TARGET + SEAM);
            let room = ui.available_width() - beside;
            let in_one_line = room - buttons_width >= LEAST_ROOM;
            ui.horizontal(|ui| {
                Text::new(&field.name, Type::Caption).cell(ui, vec2(NAME_WIDTH, SPACE_HEIGHT));
                let room = if in_one_line { room - buttons_width } else { room };
                let (_, rect) = ui.allocate_space(vec2(room, SPACE_HEIGHT));
                layout::within(ui, rect, |ui| ui.horizontal(|ui| editing.spaces(ui, field, row)));
                if row.typed {
                    editing.typed(ui, field, row);
                }
                if in_one_line {
                    editing.buttons(ui, field, row);
                }
            });
            if !in_one_line {
                layout::wrapped(ui, |ui| editing.buttons(ui, field, row));
            }
        });
        if editing.text != text {
            self.draft.set(field, editing.text.clone());
            ui.request_repaint();
        }
        ui.data_mut(|data| data.insert_temp(id, editing));
    }
}

impl Editing {
    fn spaces(&mut self, ui: &mut Ui, field: &Field, row: &Row) {
        let words = row.words(&self.text);
        let count = if row.open_ended { words.len() + 1 } else { row.places.len() };
        let width = layout::share(ui, count.min(row.places.len())).min(WIDEST_SPACE);
        for (place, caption) in row.places.iter().enumerate().take(count) {
            let option = words.get(place).and_then(|word| row.option(word));
            let picture = match option {
                Some(option) => &option.picture[..],
                None if row.open_ended && place == words.len() => &[],
                None => &row.unknown,
            };
            let name = t!("row-space", row = field.name.as_str(), place = caption.as_str());
            let name = option.map_or(name.clone(), |option| format!("{name}: {}", option.name));
            let tile = Tile::new(name).flat().selected(place == self.place).skipped_by_tab();
            let (rect, pressed) = tile.show(ui, vec2(width, SPACE_HEIGHT));
            let (above, below) = rect.split_top_bottom_at_y(rect.bottom() - PAD);
            draw_space(ui, picture, if caption.is_empty() { rect } else { above });
            let below = below.translate(vec2(0.0, -2.0));
            paint::centred(ui.painter(), below, caption, Type::Tiny, palette(ui).faint);
            if pressed {
                self.place = place;
                self.last_input = LastInput::Tap;
                ui.request_repaint();
            }
        }
    }

    /// Typing goes on at the lit space of a row that is partly filled in. It replaces a full row.
    fn typed(&mut self, ui: &mut Ui, field: &Field, row: &Row) {
        let mut entry = super::TextField::new(&field.name, TEXT_WIDTH, 4 * row.places.len());
        let mut text = self.text.clone();
        let has_a_known_start = self.place > 0 && !row.open_ended;
        if self.last_input != LastInput::Key
            && (self.last_input == LastInput::Tap || has_a_known_start)
            && self.place < row.places.len()
        {
            let selection;
            (text, selection) = row.for_typing_at(&self.text, self.place);
            entry = entry.selecting(selection);
            // Whoever types the first of the known values is copying the row from its start.
            let starts_over = |event: &Event| matches!(event, Event::Text(key) if key.chars().next() == text.chars().next());
            if self.last_input == LastInput::None
                && ui.input(|input| input.events.iter().any(starts_over))
            {
                text.clear();
            }
        }
        if entry.placeholder(t!("row-type")).show(ui, &mut text).changed() {
            self.place = row.first_place(&text);
            self.text = text;
            self.last_input = LastInput::Key;
        }
    }

    fn buttons(&mut self, ui: &mut Ui, field: &Field, row: &Row) {
        for option in &row.options[..row.buttons] {
            let name = t!("row-put", row = field.name.as_str(), value = option.name.as_str());
            let pressed = if row.typed {
                Button::new(&option.word).name(name).width(TARGET).skipped_by_tab().show(ui)
            } else {
                let (rect, pressed) =
                    Tile::new(name).hint(&option.name).show(ui, Vec2::splat(TARGET));
                draw_space(ui, &option.picture, rect.expand(SEAM));
                pressed
            };
            if pressed {
                self.text = row.with(&self.text, self.place, &option.word);
                self.place = (self.place + 1).min(row.places.len());
                self.last_input = LastInput::Tap;
            }
        }
        let rub = Button::symbol(Icon::Backspace, t!("row-rub", row = field.name.as_str()));
        if rub.skipped_by_tab().show(ui) {
            self.text = row.without_last(&self.text);
            self.last_input = LastInput::Tap;
            self.place = row.first_place(&self.text);
        }
    }
}
