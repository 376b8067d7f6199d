//! Our icons, their colours, and what each stands for.

use super::Ink;
use crate::inscription::game_box::Colour;
use crate::inscription::sheets::Pay;
use crate::inscription::table::events::Kind;
use crate::inscription::table::goals::Goal;
use crate::inscription::{Resource, Sheet};

macro_rules! icons {
    ($($name:ident)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Icon { $($name),* }

        impl Icon {
            pub const ALL: &[Icon] = &[$(Icon::$name),*];
        }
    };
}

icons! {
    Material Influence Research Compass Planet Gear Swords Columns Sun Mecatol Relic Vote TradeGood Faction Points
    Propulsion Biotic Cybernetic Crosshair Triangle Diamond Round Councilor Population ArrowLeft ArrowRight Lock
    Wormhole Anomaly Turn Flip Grid Robot Star StarOutline Home Undo Redo Menu Check Cross Plus Minus Up Down Left Right
    Clock Folder Pencil Phone Book Bin Cube Screen Backspace Camera
}

impl Icon {
    /// Its usual colour. A box may give a commodity another, which only a `Figure::Asset` shows.
    pub fn ink(self) -> Ink {
        match self {
            Icon::Material => Ink::Crimson,
            Icon::Gear | Icon::Cube | Icon::Anomaly => Ink::Orange,
            Icon::Influence | Icon::Compass | Icon::Propulsion => Ink::Blue,
            Icon::Research | Icon::Planet | Icon::Biotic => Ink::Green,
            Icon::Swords | Icon::Crosshair | Icon::ArrowLeft | Icon::ArrowRight => Ink::Red,
            Icon::Points | Icon::Cybernetic | Icon::Triangle => Ink::Gold,
            Icon::Sun | Icon::Mecatol | Icon::TradeGood | Icon::Star => Ink::Gold,
            Icon::Round | Icon::Population => Ink::Pink,
            Icon::Councilor | Icon::Wormhole => Ink::Violet,
            Icon::Columns | Icon::Vote | Icon::Faction => Ink::Violet,
            Icon::Diamond | Icon::Relic => Ink::Teal,
            _ => Ink::Text,
        }
    }
}

impl From<Colour> for Ink {
    fn from(colour: Colour) -> Ink {
        // Each is told from the others on a dark ground and on a light one.
        Ink::Printed(match colour {
            Colour::Yellow => 0xe9bd1c,
            Colour::Orange => 0xf5852c,
            Colour::Red => 0xe8484d,
            Colour::Pink => 0xf074bd,
            Colour::Purple => 0x9b6ef0,
            Colour::Blue => 0x4493f5,
            Colour::Turquoise => 0x21bfbb,
            Colour::Green => 0x3ab86c,
            Colour::Grey => 0x959bab,
        })
    }
}

impl From<Resource> for Icon {
    fn from(resource: Resource) -> Icon {
        [Icon::Material, Icon::Influence, Icon::Research][resource as usize]
    }
}

impl From<Sheet> for Icon {
    fn from(sheet: Sheet) -> Icon {
        [Icon::Compass, Icon::Planet, Icon::Gear, Icon::Swords][sheet as usize]
    }
}

impl From<Goal> for Icon {
    fn from(goal: Goal) -> Icon {
        match goal {
            Goal::Mecatol => Icon::Mecatol,
            Goal::Objective(sheet) => sheet.into(),
        }
    }
}

impl From<Kind> for Icon {
    fn from(kind: Kind) -> Icon {
        match kind {
            Kind::Strategy(_) => Icon::Compass,
            Kind::War => Icon::Swords,
            Kind::Council => Icon::Columns,
            Kind::Production => Icon::TradeGood,
            Kind::Pause => Icon::Sun,
        }
    }
}

impl From<Pay> for Icon {
    fn from(pay: Pay) -> Icon {
        match pay {
            Pay::Resource(resource) => resource.into(),
            Pay::TradeGood => Icon::TradeGood,
            _ => Icon::Pencil,
        }
    }
}
