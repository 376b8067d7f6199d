//! A commodity goes by its colour where the box knows that, and else by its shape. So whatever may
//! name one has a `words` of its own that takes the colours, in place of [`Words`].

use crate::inscription::Colours;
use crate::inscription::game_box::Colour;
use crate::inscription::ledger::Commodity;
use crate::text::{Words, t};

pub fn shape(commodity: Commodity) -> String {
    t!("commodity", commodity = commodity as u8)
}

impl Words for Colour {
    fn words(&self) -> String {
        t!("colour", colour = *self as u8)
    }
}

impl Commodity {
    pub fn words(&self, colours: Colours) -> String {
        colours.of(*self).map_or_else(|| shape(*self), |colour| colour.words())
    }
}
