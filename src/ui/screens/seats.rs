//! The list of players on a setup screen: names, colours, their order, and the Speaker.

use crate::journal::{MAX_NAME, MAX_SEATS, Seat};
use crate::scene::Icon;
use crate::text::t;
use crate::ui::theme::{GAP, TARGET, Type, palette};
use crate::ui::widgets::{Button, TextField, end_of_fields, focus_next_field, layout};
use egui::Ui;
use std::ops::RangeInclusive;

const NAMES_OFFERED: usize = 8;

/// A player of either game.
pub trait Seated {
    fn nameless(colour: u8) -> Self;
    fn name_and_colour(&mut self) -> (&mut String, &mut u8);
    /// The room that this game's own choices take in the player's row.
    fn own_width(&self) -> f32;
}

enum Edit {
    Recolour,
    MakeSpeaker,
    MoveUp,
    Remove,
}

pub struct Seats<'a, P> {
    pub players: &'a mut Vec<P>,
    pub speaker: &'a mut Seat,
    /// Whether the Speaker is starred here, and not left to chance.
    pub starred: &'a mut bool,
    /// The seat whose name field takes the keyboard next.
    pub naming: &'a mut Option<usize>,
    pub counts: RangeInclusive<usize>,
    /// Why there can be no more players, or no fewer.
    pub limit: String,
}

impl<P: Seated> Seats<'_, P> {
    /// `known` are the names of earlier games, and `own` draws the game's own choices for a seat.
    pub fn show(
        mut self,
        ui: &mut Ui,
        known: &[String],
        mut own: impl FnMut(&mut Ui, usize, &mut P),
    ) {
        let mut edit = None;
        for index in 0..self.players.len() {
            if let Some(pressed) = layout::row(ui, |ui| self.row(ui, index, &mut own)) {
                edit = Some((index, pressed));
            }
        }
        end_of_fields(ui);
        if let Some((index, edit)) = edit {
            self.apply(index, edit);
        }
        let names: Vec<String> =
            self.players.iter_mut().map(|player| player.name_and_colour().0.clone()).collect();
        let free = names.iter().position(String::is_empty).unwrap_or(names.len());
        let most = *self.counts.end();
        layout::wrapped(ui, |ui| {
            let full = (names.len() >= most).then(|| self.limit.clone());
            if Button::new(t!("add-player")).icon(Icon::Plus).unless(full).show(ui) {
                *self.naming = Some(names.len());
                self.add();
            }
            let unseated = known.iter().filter(|name| free < most && !names.contains(name));
            for name in unseated.take(NAMES_OFFERED) {
                let button = Button::new(name).name(t!("setup-seat-name", name = name.as_str()));
                if button.text(Type::Body).show(ui) {
                    if free == self.players.len() {
                        self.add();
                    }
                    self.players[free].name_and_colour().0.clone_from(name);
                }
            }
        });
    }

    fn colours(&mut self) -> Vec<u8> {
        self.players.iter_mut().map(|player| *player.name_and_colour().1).collect()
    }

    fn add(&mut self) {
        let used = self.colours();
        let free = (0..MAX_SEATS as u8).find(|colour| !used.contains(colour));
        self.players.push(P::nameless(free.unwrap_or(0)));
    }

    fn row(
        &mut self,
        ui: &mut Ui,
        index: usize,
        own: &mut impl FnMut(&mut Ui, usize, &mut P),
    ) -> Option<Edit> {
        let number = index + 1;
        let is_speaker = *self.starred && self.speaker.index() == index;
        let fewest = self.players.len() <= *self.counts.start();
        let player = &mut self.players[index];
        let width = ui.available_width() - 4.0 * (TARGET + GAP) - player.own_width() - GAP;
        let (name, colour) = player.name_and_colour();
        let purpose = t!("setup-colour", number = number);
        let swatch = Button::new(number.to_string()).name(&purpose).hint(purpose).primary();
        let swatch = swatch.accent(palette(ui).seat(*colour)).width(TARGET);
        let mut edit = swatch.show(ui).then_some(Edit::Recolour);
        if *self.naming == Some(index) {
            *self.naming = None;
            focus_next_field(ui);
        }
        TextField::new(t!("name-of-seat", number = number), width, MAX_NAME)
            .placeholder(t!("seat-number", number = number))
            .show(ui, name);
        own(ui, index, player);
        let star = if is_speaker { Icon::Star } else { Icon::StarOutline };
        let star = Button::symbol(star, t!("setup-speaker", number = number));
        if star.selected(is_speaker).quiet().show(ui) {
            edit = Some(Edit::MakeSpeaker);
        }
        let up = Button::symbol(Icon::Up, t!("setup-move", number = number));
        if up.unless((index == 0).then(|| t!("setup-first-seat"))).quiet().show(ui) {
            edit = Some(Edit::MoveUp);
        }
        let remove = Button::symbol(Icon::Cross, t!("setup-remove", number = number));
        if remove.unless(fewest.then(|| self.limit.clone())).quiet().show(ui) {
            edit = Some(Edit::Remove);
        }
        edit
    }

    fn apply(&mut self, index: usize, edit: Edit) {
        let (used, seat, speaker) = (self.colours(), index as u8, &mut self.speaker.0);
        match edit {
            Edit::Recolour => {
                // Takes the next free colour, or swaps when all are in use.
                let after = |step: u8| used[index].wrapping_add(step) % MAX_SEATS as u8;
                let free = (1..MAX_SEATS as u8).map(after).find(|colour| !used.contains(colour));
                let new = free.unwrap_or(after(1));
                for player in self.players.iter_mut() {
                    let (_, colour) = player.name_and_colour();
                    if *colour == new {
                        *colour = used[index];
                    }
                }
                *self.players[index].name_and_colour().1 = new;
            }
            Edit::MakeSpeaker => {
                *speaker = seat;
                *self.starred = true;
            }
            Edit::MoveUp => {
                self.players.swap(index - 1, index);
                if *speaker == seat {
                    *speaker -= 1;
                } else if *speaker + 1 == seat {
                    *speaker += 1;
                }
            }
            Edit::Remove => {
                self.players.remove(index);
                *speaker = if *speaker == seat { 0 } else { *speaker - u8::from(*speaker > seat) };
            }
        }
    }
}
