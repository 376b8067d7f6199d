//! Finds abilities that cannot work: those that loop, and those that say what cannot be resolved.

use super::{Flaw, GameBox, Place};
use crate::inscription::effects::{Ability, Condition, Effect, FreeMark, Trigger};
use crate::inscription::ledger::Asset;
use crate::inscription::{Name, Sheet};
use std::collections::BTreeSet;

/// The most abilities on a card, effects in an ability, and things that one effect gives.
pub const MAX_EFFECTS: usize = 12;

/// The most entries that one ability may book, with all that its claims set off in turn.
pub const MAX_CHAIN: usize = 500;
/// How many `All` and `Any` may stand inside each other.
pub const MAX_NESTING: usize = 10;

type Card<'a> = (&'a Name, &'a [Ability]);

/// The kind of asset whose claim sets an ability off, and the kinds that it then claims.
fn chain(ability: &Ability) -> Option<(usize, impl Iterator<Item = usize>)> {
    let Trigger::Claim(asset) = ability.when else { return None };
    let claimed = |effect: &Effect| match effect {
        Effect::Claim(_, asset) => Some(asset.kind()),
        _ => None,
    };
    Some((asset.kind(), ability.then.iter().filter_map(claimed)))
}

/// Whether what `ability` claims can set it off again, through the abilities of `cards`.
fn loops(ability: &Ability, cards: &[Card]) -> bool {
    let Some((start, claimed)) = chain(ability) else { return false };
    let mut open: Vec<usize> = claimed.collect();
    let mut seen = Vec::new();
    while let Some(kind) = open.pop() {
        if !seen.contains(&kind) {
            seen.push(kind);
            let chains = cards.iter().flat_map(|(_, abilities)| *abilities).filter_map(chain);
            open.extend(chains.filter(|(from, _)| *from == kind).flat_map(|(_, claimed)| claimed));
        }
    }
    seen.contains(&start)
}

fn is_too_deep(condition: &Condition, room: usize) -> bool {
    match condition {
        Condition::AtLeast(..) => false,
        Condition::All(parts) | Condition::Any(parts) => {
            room == 0 || parts.iter().any(|part| is_too_deep(part, room - 1))
        }
    }
}

/// How many entries an ability books, if a claim of each kind of asset sets off that many more.
fn entries_of(ability: &Ability, set_off: &[usize]) -> usize {
    let entries = |effect: &Effect| match effect {
        Effect::Claim(count, asset) => usize::from(*count) * (1 + set_off[asset.kind()]),
        _ => 1,
    };
    ability.then.iter().map(entries).sum()
}

/// For each kind of asset, how many entries its claim sets off through the abilities of `cards`.
/// The count stops just past the limit.
fn entries_set_off(cards: &[Card]) -> [usize; Asset::KINDS] {
    let mut set_off = [0; Asset::KINDS];
    // Without a loop, a chain passes through each kind at most once.
    for _ in 0..Asset::KINDS {
        let mut longer = [0; Asset::KINDS];
        for ability in cards.iter().flat_map(|(_, abilities)| *abilities) {
            if let Trigger::Claim(asset) = ability.when {
                longer[asset.kind()] =
                    (longer[asset.kind()] + entries_of(ability, &set_off)).min(MAX_CHAIN + 1);
            }
        }
        if longer == set_off {
            break;
        }
        set_off = longer;
    }
    set_off
}

/// The cards that can book more than the limit at once, while those of `in_play` are in force.
fn long_chains<'a>(cards: &[Card<'a>], in_play: &[Card]) -> Vec<&'a Name> {
    let set_off = entries_set_off(in_play);
    let too_long = |ability: &Ability| {
        entries_of(ability, &set_off) > MAX_CHAIN
            || matches!(ability.when, Trigger::Claim(asset) if set_off[asset.kind()] > MAX_CHAIN)
    };
    let long = cards.iter().filter(|(_, abilities)| abilities.iter().any(too_long));
    long.map(|(name, _)| *name).collect()
}

impl GameBox {
    pub(super) fn ability_flaws(&self) -> Vec<(Place, Flaw)> {
        let technologies = self.technologies.iter().map(|card| (&card.name, &card.abilities[..]));
        let relics = self.relics.iter().map(|card| (&card.name, &card.abilities[..]));
        let shared: Vec<Card> = technologies.chain(relics).collect();
        let factions: Vec<Card> =
            self.factions.iter().map(|card| (&card.name, &card.abilities[..])).collect();
        let mut outcomes: Vec<Card> = Vec::new();
        for card in &self.agendas {
            outcomes.extend([(&card.name, &card.pass[..]), (&card.name, &card.fail[..])]);
        }
        let mut flaws = Vec::new();
        let mut note = |name: &Name, flaw: Flaw| flaws.push((Place::Card(name.clone()), flaw));
        for (name, abilities) in shared.iter().chain(&factions).chain(&outcomes) {
            if abilities.len() > MAX_EFFECTS {
                note(name, Flaw::TooManyEffects);
            } else if let Some(flaw) =
                abilities.iter().find_map(|ability| self.ability_flaw(ability))
            {
                note(name, flaw);
            }
        }
        for (name, abilities) in &outcomes {
            if abilities.iter().any(|ability| ability.when != Trigger::Now) {
                note(name, Flaw::WrongTrigger);
            }
        }
        for (name, abilities) in &shared {
            if abilities.iter().take(MAX_EFFECTS).any(|ability| loops(ability, &shared)) {
                note(name, Flaw::Loop);
            }
        }
        // A player has only one faction, so two factions cannot loop with each other.
        for &(name, abilities) in &factions {
            let in_play = [&shared[..], &[(name, abilities)]].concat();
            if abilities.iter().take(MAX_EFFECTS).any(|ability| loops(ability, &in_play)) {
                note(name, Flaw::Loop);
            }
        }
        for card in &self.objectives {
            if card.condition.iter().any(|condition| is_too_deep(condition, MAX_NESTING)) {
                note(&card.name, Flaw::DeepCondition);
            }
        }
        // A loop is a long chain too, and has been named already.
        if flaws.is_empty() {
            let mut named = BTreeSet::new();
            for faction in factions.iter().map(Some).chain([None]) {
                let in_play: Vec<Card> = shared.iter().chain(faction).copied().collect();
                named.extend(long_chains(&[&in_play[..], &outcomes].concat(), &in_play));
            }
            flaws
                .extend(named.into_iter().map(|name| (Place::Card(name.clone()), Flaw::LongChain)));
        }
        flaws
    }

    fn ability_flaw(&self, ability: &Ability) -> Option<Flaw> {
        let standing = matches!(ability.when, Trigger::Always | Trigger::War);
        if ability.then.len() > MAX_EFFECTS {
            return Some(Flaw::TooManyEffects);
        }
        if ability.only_if.as_ref().is_some_and(|condition| is_too_deep(condition, MAX_NESTING)) {
            return Some(Flaw::DeepCondition);
        }
        if (standing && ability.cost.is_some())
            || (ability.when == Trigger::Always && ability.only_if.is_some())
        {
            return Some(Flaw::WrongTrigger);
        }
        ability.then.iter().find_map(|effect| match (effect, ability.when) {
            (Effect::OpenWormholes | Effect::MarkAnomalies, Trigger::Always)
            | (Effect::Strength(_), Trigger::War) => None,
            (Effect::OpenWormholes | Effect::MarkAnomalies, _) => Some(Flaw::WrongTrigger),
            _ if standing => Some(Flaw::WrongTrigger),
            (Effect::Claim(_, Asset::Mecatol), _) => Some(Flaw::WrongKind),
            (Effect::Claim(count, _), _) if usize::from(*count) > MAX_EFFECTS => {
                Some(Flaw::TooManyEffects)
            }
            (Effect::Mark(_, FreeMark::Deploy(unit) | FreeMark::Reinforce(unit)), _)
                if self.house =>
            {
                let mut sheets =
                    self.sheets.iter().filter(|layout| layout.sheet() == Sheet::Warfare);
                sheets.any(|layout| layout.unit_named(unit).is_none()).then_some(Flaw::NoSuchCard)
            }
            _ => None,
        })
    }
}

/// The most cards in one deck.
pub const MAX_DECK: usize = 100;
