//! Finds abilities that cannot work: those that loop, and those that say what cannot be resolved.

use super::{Flaw, GameBox, Place};
use crate::inscription::effects::{Ability, Effect, FreeMark, Trigger};
use crate::inscription::ledger::Asset;
use crate::inscription::{Name, Sheet};

/// The most abilities on a card, effects in an ability, and things that one effect gives.
pub const MAX_EFFECTS: usize = 12;

type Card<'a> = (&'a Name, &'a [Ability]);

/// The kind of asset whose claim sets an ability off, and the kinds that it then claims.
fn chain(ability: &Ability) -> Option<(usize, impl Iterator<Item = usize>)> {
    let Trigger::Claim(asset) = ability.when else { return None };
    Some((
        asset.kind(),
        ability
            .then
            .iter()
            .filter_map(|effect| if let Effect::Claim(_, asset) = effect { Some(asset.kind()) } else { None }),
    ))
}

/// Whether what `ability` claims can set it off again, through the abilities of `cards`.
fn loops(ability: &Ability, cards: &[Card]) -> bool {
    let Some((start, claimed)) = chain(ability) else { return false };
    let (mut open, mut seen): (Vec<usize>, Vec<usize>) = (claimed.collect(), Vec::new());
    while let Some(kind) = open.pop() {
        if !seen.contains(&kind) {
            seen.push(kind);
            open.extend(
                cards
                    .iter()
                    .flat_map(|(_, abilities)| *abilities)
                    .filter_map(chain)
                    .filter(|(from, _)| *from == kind)
                    .flat_map(|(_, claimed)| claimed),
            );
        }
    }
    seen.contains(&start)
}

impl GameBox {
    pub(super) fn ability_flaws(&self) -> Vec<(Place, Flaw)> {
        let technologies = self.technologies.iter().map(|card| (&card.name, &card.abilities[..]));
        let shared: Vec<Card> =
            technologies.chain(self.relics.iter().map(|card| (&card.name, &card.abilities[..]))).collect();
        let factions: Vec<Card> = self.factions.iter().map(|card| (&card.name, &card.abilities[..])).collect();
        let outcomes: Vec<Card> =
            self.agendas.iter().flat_map(|card| [(&card.name, &card.pass[..]), (&card.name, &card.fail[..])]).collect();
        let mut flaws = Vec::new();
        let mut note =
            |name: &Name, flaw: Option<Flaw>| flaws.extend(flaw.map(|flaw| (Place::Card(name.clone()), flaw)));
        for (name, abilities) in shared.iter().chain(&factions).chain(&outcomes) {
            note(
                name,
                (abilities.len() > MAX_EFFECTS)
                    .then_some(Flaw::TooManyEffects)
                    .or_else(|| abilities.iter().find_map(|ability| self.ability_flaw(ability))),
            );
        }
        for (name, abilities) in &outcomes {
            note(name, abilities.iter().any(|ability| ability.when != Trigger::Now).then_some(Flaw::WrongTrigger));
        }
        for (name, abilities) in &shared {
            note(name, abilities.iter().take(MAX_EFFECTS).any(|ability| loops(ability, &shared)).then_some(Flaw::Loop));
        }
        // A player has only one faction, so two factions cannot loop with each other.
        for &(name, abilities) in &factions {
            let in_play = [&shared[..], &[(name, abilities)]].concat();
            note(
                name,
                abilities.iter().take(MAX_EFFECTS).any(|ability| loops(ability, &in_play)).then_some(Flaw::Loop),
            );
        }
        flaws
    }

    fn ability_flaw(&self, ability: &Ability) -> Option<Flaw> {
        let standing = matches!(ability.when, Trigger::Always | Trigger::War);
        if ability.then.len() > MAX_EFFECTS {
            return Some(Flaw::TooManyEffects);
        }
        if (standing && ability.cost.is_some()) || (ability.when == Trigger::Always && ability.only_if.is_some()) {
            return Some(Flaw::WrongTrigger);
        }
        ability.then.iter().find_map(|effect| match (effect, ability.when) {
            (Effect::OpenWormholes | Effect::MarkAnomalies, Trigger::Always) | (Effect::Strength(_), Trigger::War) => {
                None
            }
            (Effect::OpenWormholes | Effect::MarkAnomalies, _) => Some(Flaw::WrongTrigger),
            _ if standing => Some(Flaw::WrongTrigger),
            (Effect::Claim(_, Asset::Mecatol), _) => Some(Flaw::WrongKind),
            (Effect::Claim(count, _), _) if usize::from(*count) > MAX_EFFECTS => Some(Flaw::TooManyEffects),
            (Effect::Mark(_, FreeMark::Deploy(unit) | FreeMark::Reinforce(unit)), _) if self.house => {
                let mut sheets = self.sheets.iter().filter(|layout| layout.sheet() == Sheet::Warfare);
                sheets.any(|layout| layout.unit_named(unit).is_none()).then_some(Flaw::NoSuchCard)
            }
            _ => None,
        })
    }
}

/// The most cards in one deck.
pub const MAX_DECK: usize = 100;
