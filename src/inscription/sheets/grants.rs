//! What an effect has given a player to resolve. Grants form a stack, and only the top one can be
//! used. While there is one, nothing else can be spent: that is what keeps a specialty's run
//! unbroken, and puts "when it becomes active" before the round's resources.

use super::board::Reach;
use super::layout::{Kind, Role};
use super::{Act, Board, Rule};
use crate::inscription::effects::{Ability, FreeMark};
use crate::inscription::{Name, Resource, Sheet};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Grant {
    /// The card that gave it, unless a rule of the sheet did.
    pub source: Option<Name>,
    pub what: Granted,
    pub count: u8,
    /// The player may stop before it is used up.
    pub optional: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Granted {
    /// A `resource` of `None` is the player's choice each time. A `sheet` of `None` is settled by
    /// the first one that is spent.
    Resources {
        resource: Option<Resource>,
        sheet: Option<Sheet>,
    },
    Mark(FreeMark),
    /// An ability that the player takes or leaves.
    Offer(Ability),
}

impl FreeMark {
    /// The one sheet that has such marks, unless they all do.
    fn sheet(&self) -> Option<Sheet> {
        match self {
            Self::Explore | Self::CrossOutSystem => Some(Sheet::Navigation),
            Self::ClaimSystem | Self::ClaimSmallSystem => Some(Sheet::Navigation),
            Self::UnlockPlanet | Self::BuildDock => Some(Sheet::Expansion),
            Self::CrossOutLineAsset | Self::ClaimLineAsset => Some(Sheet::Expansion),
            Self::Scrap | Self::ScrapAny | Self::ClaimSpace => Some(Sheet::Industry),
            Self::UnlockUnit | Self::Deploy(_) | Self::Reinforce(_) => Some(Sheet::Warfare),
            Self::UnlockTechnology | Self::UnlockFocusDie => None,
        }
    }
}

impl Grant {
    /// What an ability of the card `source` gives.
    pub(super) fn from_card(source: &Name, ability: &Ability, what: Granted, count: u8) -> Grant {
        Grant { source: Some(source.clone()), what, count, optional: ability.may }
    }

    /// The one sheet on which it can be used, if there is only one.
    pub fn sheet(&self) -> Option<Sheet> {
        match &self.what {
            Granted::Resources { sheet, .. } => *sheet,
            Granted::Mark(mark) => mark.sheet(),
            Granted::Offer(_) => None,
        }
    }

    /// The unit that it deploys.
    pub fn unit(&self, board: &Board) -> Option<u8> {
        if let Granted::Mark(FreeMark::Deploy(name) | FreeMark::Reinforce(name)) = &self.what {
            board.layout.unit_named(name)
        } else {
            None
        }
    }

    pub(super) fn pays_for(&self, board: &Board, act: &Act) -> Result<(), Rule> {
        if self.sheet().is_some_and(|sheet| sheet != board.layout.sheet()) {
            return Err(Rule::NotWhatTheEffectSays);
        }
        match &self.what {
            Granted::Offer(_) => Err(Rule::ResolveFirst),
            Granted::Resources { resource, .. } => {
                let mut accepted = board.price(act)?.resources();
                let fits = accepted.any(|accepted| resource.is_none_or(|given| given == accepted));
                if fits { Ok(()) } else { Err(Rule::NotWhatTheEffectSays) }
            }
            Granted::Mark(mark) => {
                let reach = self.reach(mark, board, act).ok_or(Rule::NotWhatTheEffectSays)?;
                board.allows(act, reach)?;
                Ok(())
            }
        }
    }

    /// `None` if the act is not the kind of mark that the effect gives.
    fn reach(&self, mark: &FreeMark, board: &Board, act: &Act) -> Option<Reach> {
        let kind = &board.layout.cell(*act.cells().first()?)?.kind;
        let fits = match (mark, act, kind) {
            (FreeMark::Deploy(_) | FreeMark::Reinforce(_), Act::Deploy(unit, _), _) => {
                self.unit(board) == Some(*unit)
            }
            (FreeMark::ClaimSmallSystem, Act::Claim(_), Kind::System { large, .. }) => !large,
            (_, Act::Cross(_), Kind::Icon { role, .. }) => matches!(
                (mark, role),
                (FreeMark::UnlockPlanet, Role::PlanetLock)
                    | (FreeMark::BuildDock, Role::Dock)
                    | (FreeMark::UnlockUnit, Role::UnitLock)
                    | (FreeMark::UnlockTechnology, Role::Technology)
                    | (FreeMark::UnlockFocusDie, Role::Die(_))
            ),
            (FreeMark::Explore, Act::Explore(_), _)
            | (FreeMark::ClaimSystem, Act::Claim(_), Kind::System { .. })
            | (FreeMark::CrossOutSystem, Act::Cross(_), Kind::System { .. })
            | (FreeMark::Scrap | FreeMark::ScrapAny, Act::Scrap(_), Kind::Space { .. })
            | (FreeMark::ScrapAny, Act::Scrap(_), Kind::Breach)
            | (FreeMark::CrossOutLineAsset, Act::Cross(_), Kind::Prize)
            | (FreeMark::ClaimLineAsset, Act::Claim(_), Kind::Prize)
            | (FreeMark::ClaimSpace, Act::Claim(_), Kind::Space { .. }) => true,
            _ => false,
        };
        fits.then_some(match mark {
            FreeMark::ScrapAny => Reach::Anywhere,
            FreeMark::Reinforce(_) => Reach::BesideAnother,
            _ => Reach::Usual,
        })
    }
}
