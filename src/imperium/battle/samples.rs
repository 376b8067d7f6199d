//! Battles at the limits, for the tests and the benchmarks.

use super::{Ability, Battle, Fleet, Rank, Side};
use super::{Amount, FleetEdit};
use crate::imperium::Command;
use crate::imperium::Unit;
use crate::imperium::factions::Faction;
use crate::imperium::table::engagement::Edit;
use crate::journal::Chance;

/// Two fleets of the largest size, each with every copy of every ability that it can have.
pub fn heaviest() -> Battle {
    let units = "2 warsun, 1 flagship, 5 dreadnought2, 8 cruiser2, 4 carrier, 4 destroyer2, 30 fighter, 6 pds";
    let fleets = ["Letnev", "Mentak"].map(|faction| {
        let mut fleet = Fleet::default();
        fleet.set_faction(Faction::matching(faction).ok());
        fleet.with_typed(units).expect("the fleet is within the limits")
    });
    let mut battle = Battle { fleets, ..Battle::default() };
    for side in Side::BOTH {
        for (ability, _) in battle.choices(side) {
            battle.fleets[side as usize].set_copies(ability, ability.copies());
        }
    }
    battle
}

/// A large legal battle, with factions, abilities and casualty orders that depend on the seed.
pub fn large(seed: u64) -> Battle {
    let chance = &mut Chance::new(seed, 0u64);
    loop {
        let ground = chance.below(4) == 0;
        let battle =
            Battle { fleets: [(); 2].map(|()| large_fleet(chance, ground)), ground, nebula: false };
        if battle.check().is_ok() {
            return battle;
        }
    }
}

fn large_fleet(chance: &mut Chance, ground: bool) -> Fleet {
    let mut fleet = Fleet::default();
    let factions = Vec::from_iter(Faction::all(true));
    fleet.set_faction(Some(factions[chance.below(factions.len())]));
    let kinds = chance.shuffled(Unit::ALL);
    let kinds = &kinds[..2 + chance.below(kinds.len() - 1)];
    for _ in 0..20 + chance.below(80) {
        let filler = if ground { Unit::Infantry } else { Unit::Fighter };
        let unit = kinds.get(chance.below(kinds.len() + 1)).copied().unwrap_or(filler);
        let mut larger = fleet.clone();
        let mut squad = fleet.squad(unit);
        squad.count += 1;
        squad.upgraded = fleet.can_upgrade(unit) && chance.below(2) == 0;
        larger.set(unit, squad);
        if larger.check().is_ok() {
            fleet = larger;
        }
    }
    let one_in = [1, 2, 5, 15, 50][chance.below(5)];
    for ability in Ability::all() {
        if chance.below(one_in) == 0 {
            fleet.set_copies(ability, 1 + chance.below(ability.copies().into()) as u8);
        }
    }
    if chance.below(2) == 0 {
        fleet.order = chance.shuffled::<Rank>(fleet.order.clone());
    }
    if chance.below(3) == 0 {
        fleet.modifier = chance.below(11) as i8 - 5;
    }
    fleet
}

/// The commands that enter a space combat at a table, in place of the one that is there.
pub fn entering(battle: &Battle) -> Vec<Command> {
    let mut edits = vec![Edit::Clear];
    for side in Side::BOTH {
        let fleet = battle.fleet(side);
        let mut own = vec![
            FleetEdit::Faction(fleet.faction.clone()),
            FleetEdit::Modifier(Amount::To(fleet.modifier.into())),
        ];
        for (unit, squad) in Unit::ALL.map(|unit| (unit, fleet.squad(unit))) {
            own.push(FleetEdit::Count(unit, Amount::To(squad.count.into())));
            own.push(FleetEdit::Upgraded(unit, squad.upgraded));
        }
        for (id, &copies) in &fleet.has {
            own.extend(std::iter::repeat_n(FleetEdit::Ability(id.clone()), copies.into()));
        }
        edits.extend(own.into_iter().map(|edit| Edit::Fleet(side, edit)));
    }
    edits.into_iter().map(Command::Plan).collect()
}
