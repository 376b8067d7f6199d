//! The changes that a player makes to a fleet while entering it.

use super::{Ability, Custom, Fleet, Rank, Squad};
use crate::imperium::Unit;
use crate::imperium::factions::Faction;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum FleetEdit {
    Count(Unit, Amount),
    Modifier(Amount),
    Upgraded(Unit, bool),
    Damaged(Unit, u8),
    /// The values on a flagship's or a mech's card. The fleet then has at least one.
    Values(Unit, Custom),
    Faction(Option<String>),
    /// Adds a copy of the ability with that id, or takes it away after the last.
    Ability(String),
    /// The two change places in the casualty order.
    Swap([Rank; 2]),
}

/// A step counts from wherever the number then is, so that quick taps add up.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Amount {
    By(i8),
    To(i16),
}

impl Amount {
    fn applied(self, old: impl Into<i16>, least: impl Into<i16>, most: impl Into<i16>) -> i16 {
        let new = match self {
            Amount::By(step) => old.into() + i16::from(step),
            Amount::To(value) => value,
        };
        new.clamp(least.into(), most.into())
    }
}

impl Fleet {
    pub fn edit(&mut self, edit: FleetEdit) {
        match edit {
            FleetEdit::Count(unit, amount) => {
                let squad = self.squad(unit);
                self.set(
                    unit,
                    Squad {
                        count: amount.applied(squad.count, 0u8, Fleet::MAX_UNITS) as u8,
                        ..squad
                    },
                );
            }
            FleetEdit::Modifier(amount) => {
                let (least, most) = Fleet::MODIFIERS.into_inner();
                self.modifier = amount.applied(self.modifier, least, most) as i8;
            }
            FleetEdit::Upgraded(unit, upgraded) => {
                self.set(unit, Squad { upgraded, ..self.squad(unit) })
            }
            FleetEdit::Damaged(unit, damaged) => {
                self.set(unit, Squad { damaged, ..self.squad(unit) })
            }
            FleetEdit::Values(unit, custom) => {
                let squad = self.squad(unit);
                self.set(unit, Squad { custom: Some(custom), count: squad.count.max(1), ..squad });
            }
            FleetEdit::Faction(name) => self.set_faction(name.as_deref().and_then(Faction::named)),
            FleetEdit::Ability(id) => {
                if let Some(ability) = Ability::with_id(&id) {
                    self.cycle(ability);
                }
            }
            FleetEdit::Swap(ranks) => self.swap_ranks(ranks),
        }
    }
}
