//! The three black dice and the three focus dice.

use crate::inscription::Resource;
use crate::inscription::chance::Chance;
use serde::{Deserialize, Serialize};

/// One face of a focus die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Face {
    Single(Resource),
    Double(Resource),
}

impl Face {
    pub const ALL: [Face; 6] = [
        Face::Single(Resource::Material),
        Face::Single(Resource::Influence),
        Face::Single(Resource::Research),
        Face::Double(Resource::Material),
        Face::Double(Resource::Influence),
        Face::Double(Resource::Research),
    ];

    pub fn resource(self) -> Resource {
        match self {
            Face::Single(resource) | Face::Double(resource) => resource,
        }
    }

    pub fn icons(self) -> u8 {
        if matches!(self, Face::Double(_)) { 2 } else { 1 }
    }
}

/// A round's dice. With the table's own dice, either half may never be entered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dice {
    pub black: Option<[Resource; 3]>,
    /// The icons on the material, influence and research dice: 1 or 2.
    pub focus: Option<[u8; 3]>,
}

impl Dice {
    pub fn roll(chance: &mut Chance) -> Dice {
        let black = [(); 3].map(|()| roll_black(chance));
        let focus = [(); 3].map(|()| if chance.below(6) < 4 { 1 } else { 2 });
        Dice { black: Some(black), focus: Some(focus) }
    }

    /// The table's dice as far as they are tapped. Each half counts once all three of it are.
    pub fn tapped(black: [Option<Resource>; 3], focus: [Option<u8>; 3]) -> Dice {
        fn gather<T>([first, second, third]: [Option<T>; 3]) -> Option<[T; 3]> {
            Some([first?, second?, third?])
        }
        Dice { black: gather(black), focus: gather(focus) }
    }

    pub fn is_possible(&self) -> bool {
        self.focus.iter().flatten().all(|icons| (1..=2).contains(icons))
    }

    pub fn black_total(&self, resource: Resource) -> Option<u8> {
        self.black.map(|faces| faces.iter().filter(|&&face| face == resource).count() as u8)
    }

    pub fn focus_face(&self, resource: Resource) -> Option<Face> {
        let is_double = self.focus?[resource as usize] == 2;
        Some(if is_double { Face::Double(resource) } else { Face::Single(resource) })
    }
}

/// A black die has three material faces, two influence and one research.
pub fn roll_black(chance: &mut Chance) -> Resource {
    match chance.below(6) {
        0..=2 => Resource::Material,
        3 | 4 => Resource::Influence,
        _ => Resource::Research,
    }
}
