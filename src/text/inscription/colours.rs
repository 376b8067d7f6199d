//! The commodities' colours in the box that is on screen. Like the language, they are set for the
//! thread that words and draws it.

use crate::inscription::GameBox;
use crate::inscription::game_box::Colour;
use crate::inscription::ledger::Commodity;
use crate::text::{Words, t};
use std::cell::Cell;

thread_local! {
    static COLOURS: Cell<[Option<Colour>; 3]> = const { Cell::new([None; 3]) };
}

/// Sets this thread's colours from a box, and returns whether they have changed.
pub fn take_from(game_box: &GameBox) -> bool {
    let colours = game_box.colours();
    COLOURS.replace(colours) != colours
}

pub fn of(commodity: Commodity) -> Option<Colour> {
    COLOURS.get()[commodity as usize]
}

pub fn shape(commodity: Commodity) -> String {
    t!("commodity", commodity = commodity as u8)
}

impl Words for Colour {
    fn words(&self) -> String {
        t!("colour", colour = *self as u8)
    }
}

impl Words for Commodity {
    fn words(&self) -> String {
        of(*self).map_or_else(|| shape(*self), |colour| colour.words())
    }
}
