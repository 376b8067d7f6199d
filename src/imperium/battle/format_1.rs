//! How a battle goes on in saves that have no `Event::Stands`. The first release worked that out
//! again at each opening, so its steps and unit values are frozen here. Never mend this file: a
//! rule belongs in `fight.rs`, whose result is stored and overrides this one.

use super::{Event, Fight, Side, Step};
use crate::imperium::Unit::{self, *};

const SHIPS: &[Unit] = &[Fighter, Destroyer, Cruiser, Carrier, Dreadnought, Flagship, WarSun];
const GROUND_FORCES: &[Unit] = &[Infantry, Mech];
const CARRIED: &[Unit] = &[Fighter, Infantry, Mech];
const STEPS: [Step; 6] = [
    Step::Cannon,
    Step::Barrage,
    Step::Bombardment,
    Step::CannonDefense,
    Step::Combat,
    Step::Capacity,
];

/// Call once `event` is recorded.
pub(super) fn go_on(fight: &mut Fight, event: &Event) {
    match event {
        Event::Began(_) => open(fight, Step::Cannon),
        Event::Rolled(..) | Event::Lost(..) | Event::Spared(_) => {
            for side in Side::BOTH {
                if !has(fight, side, targets(fight, fight.step)) {
                    fight.owed[side as usize] = 0;
                }
            }
            if fight.owed != [0; 2] {
                return;
            }
            if fight.step == Step::Combat {
                fight.rounds = fight.rounds.saturating_add(1);
                open(fight, Step::Combat);
            } else {
                open(
                    fight,
                    STEPS.into_iter().find(|&step| step > fight.step).unwrap_or(Step::Over),
                );
            }
        }
        _ => {}
    }
}

fn count(fight: &Fight, side: Side, units: &[Unit]) -> usize {
    fight.battle.fleet(side).count(|unit| units.contains(&unit))
}

fn has(fight: &Fight, side: Side, units: &[Unit]) -> bool {
    count(fight, side, units) > 0
}

fn targets(fight: &Fight, step: Step) -> &'static [Unit] {
    match step {
        Step::Barrage => &[Fighter],
        Step::Capacity => CARRIED,
        _ if fight.battle.ground => GROUND_FORCES,
        _ => SHIPS,
    }
}

fn fires(fight: &Fight, step: Step, side: Side) -> bool {
    let units: &[Unit] = match (step, fight.battle.ground, side) {
        (Step::Cannon, false, _) | (Step::CannonDefense, true, Side::Defender) => &[Pds],
        (Step::Barrage, false, _) => &[Destroyer],
        (Step::Bombardment, true, Side::Attacker) if has(fight, Side::Defender, &[Pds]) => {
            &[WarSun]
        }
        (Step::Bombardment, true, Side::Attacker) => &[Dreadnought, WarSun],
        _ => &[],
    };
    has(fight, side, units) && has(fight, side.other(), targets(fight, step))
}

fn excess(fight: &Fight, side: Side) -> usize {
    let room = |&unit: &Unit| {
        let squad = fight.battle.fleet(side).squad(unit);
        let each = match (unit, squad.upgraded, squad.custom) {
            (.., Some(custom)) => custom.capacity,
            (Cruiser, true, _) | (Dreadnought, ..) => 1,
            (Carrier, false, _) => 4,
            (Carrier | WarSun, ..) => 6,
            _ => 0,
        };
        usize::from(each) * usize::from(squad.count)
    };
    count(fight, side, CARRIED).saturating_sub(SHIPS.iter().map(room).sum())
}

/// Goes to the first step, from `first` on, in which anything happens.
fn open(fight: &mut Fight, first: Step) {
    let present = Side::BOTH.map(|side| has(fight, side, targets(fight, Step::Combat)));
    let contested = present == [true; 2];
    let excess = Side::BOTH.map(|side| excess(fight, side));
    if fight.step <= Step::Combat && !contested {
        fight.retreat = None;
    }
    let happens = |&step: &Step| match step {
        Step::Combat => contested && fight.retreat.is_none(),
        Step::Capacity => !fight.battle.ground && excess != [0; 2],
        _ => Side::BOTH.into_iter().any(|side| fires(fight, step, side)),
    };
    let next = STEPS.into_iter().filter(|&step| step >= first).find(happens).unwrap_or(Step::Over);
    if fight.step < Step::Capacity && next >= Step::Capacity {
        fight.winner = Side::BOTH
            .into_iter()
            .find(|&side| present[side as usize] && fight.retreat != Some(side));
    }
    fight.step = next;
    fight.owed = if next == Step::Capacity { excess } else { [0; 2] };
}
