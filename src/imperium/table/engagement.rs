//! The table's one battle before it is rolled: who fights, and with what.

use super::{Decision, Fact, Phase, Refusal, Table};
use crate::imperium::Unit;
use crate::imperium::battle::{
    Ability, Battle, Event, Fault, Fight, Fleet, FleetEdit, Kind, Side, Squad, Step,
};
use crate::journal::Seat;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Engagement {
    pub battle: Battle,
    /// By side, the player whose fleet it is.
    pub seats: [Option<Seat>; 2],
}

/// What is asked of the engagement.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Edit {
    /// A new battle, in which that seat attacks.
    Start(Seat),
    Clear,
    Ground(bool),
    Nebula(bool),
    Player(Side, Seat),
    Fleet(Side, FleetEdit),
    /// Ends a space combat that was won, and sets up the invasion with what is left.
    Invade,
}

/// What has changed in it. Each side is stored apart, so that two players undo only their own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Plan {
    Fleet(Side, Option<Seat>, Box<Fleet>),
    Place { ground: bool, nebula: bool },
    Dropped,
}

impl Engagement {
    pub fn seat(&self, side: Side) -> Option<Seat> {
        self.seats[side as usize]
    }

    pub fn side_of(&self, seat: Seat) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.seat(side) == Some(seat))
    }

    /// Whether both sides are other players', so that a seat only watches.
    pub fn is_watched_by(&self, seat: Seat) -> bool {
        self.side_of(seat).is_none() && !self.seats.contains(&None)
    }
}

impl Table {
    /// The battle that is being entered. Until anyone has begun one, the active player attacks.
    pub fn engagement(&self) -> Engagement {
        self.planned
            .clone()
            .unwrap_or_else(|| self.attack_by(self.turn.filter(|_| self.phase == Phase::Action)))
    }

    /// The player of a side in the battle that has been begun.
    pub fn combatant(&self, side: Side) -> Option<Seat> {
        self.planned.as_ref()?.seat(side)
    }

    /// Whether dice are still to be rolled, or hits to be assigned.
    pub fn is_fighting(&self) -> bool {
        self.tray.fight.as_ref().is_some_and(|fight| fight.step != Step::Over)
    }

    /// Whether a battle that is over has to be cleared as `seat` ends its turn. It stays through the
    /// turn after its attacker's, for the invasion and the planet, and goes before either side's next.
    pub(super) fn outlives_its_battle(&self, seat: Seat, next: &Fact) -> bool {
        let Some(planned) =
            self.planned.as_ref().filter(|_| self.tray.fight.is_some() && !self.is_fighting())
        else {
            return false;
        };
        match *next {
            Fact::Turn(Some(next)) => {
                planned.seat(Side::Attacker) != Some(seat) && planned.side_of(next).is_some()
            }
            _ => true,
        }
    }

    fn attack_by(&self, seat: Option<Seat>) -> Engagement {
        let mut battle = Battle::default();
        if let Some(seat) = seat {
            self.equip(seat, &mut battle.fleets[Side::Attacker as usize]);
        }
        Engagement { battle, seats: [seat, None] }
    }

    pub(super) fn edit_engagement(&self, edit: Edit) -> Decision {
        let passed = Refusal::Battle(Fault::Passed);
        let ends_a_fight = matches!(edit, Edit::Start(_) | Edit::Clear | Edit::Invade);
        passed
            .clone()
            .unless(!self.is_fighting() && (ends_a_fight || self.tray.fight.is_none()))?;
        let mut facts = Vec::new();
        if self.tray.fight.is_some() {
            facts.push(Fact::Battle(Event::Closed));
        }
        let mut next = self.engagement();
        match edit {
            Edit::Clear => {
                if self.planned.is_some() {
                    facts.push(Fact::Planned(Plan::Dropped));
                }
                return Ok(facts);
            }
            Edit::Start(seat) | Edit::Player(_, seat) if seat.index() >= self.players.len() => {
                return Err(Refusal::Unknown);
            }
            Edit::Start(seat) => next = self.attack_by(Some(seat)),
            Edit::Ground(ground) => next.battle.ground = ground,
            Edit::Nebula(nebula) => next.battle.nebula = nebula,
            Edit::Player(side, seat) => {
                Refusal::OwnFoe.unless(next.seat(side.other()) != Some(seat))?;
                if next.seats[side as usize].replace(seat) != Some(seat) {
                    self.equip(seat, &mut next.battle.fleets[side as usize]);
                }
            }
            Edit::Fleet(side, edit) => {
                // A player who has a faction is no longer the side that is given another.
                if matches!(edit, FleetEdit::Faction(_)) {
                    next.seats[side as usize].take_if(|seat| self.faction(*seat).is_some());
                }
                next.battle.fleets[side as usize].edit(edit);
            }
            Edit::Invade => {
                next.battle = invasion_after(
                    self.tray.fight.as_ref().filter(|fight| fight.may_invade()).ok_or(passed)?,
                )
            }
        }
        facts.extend(self.plans_for(next).into_iter().map(Fact::Planned));
        Ok(facts)
    }

    /// What differs from the battle that is planned.
    fn plans_for(&self, next: Engagement) -> Vec<Plan> {
        let now = self.planned.clone().unwrap_or_default();
        let Battle { ground, nebula, .. } = next.battle;
        let mut plans = Vec::new();
        for side in Side::BOTH {
            if (next.seat(side), next.battle.fleet(side))
                != (now.seat(side), now.battle.fleet(side))
            {
                plans.push(Plan::Fleet(
                    side,
                    next.seat(side),
                    next.battle.fleet(side).clone().into(),
                ));
            }
        }
        if (ground, nebula) != (now.battle.ground, now.battle.nebula) {
            plans.push(Plan::Place { ground, nebula });
        }
        plans
    }

    pub(super) fn plan(&mut self, plan: &Plan) {
        let planned = self.planned.get_or_insert_default();
        match plan {
            Plan::Fleet(side, seat, fleet) => {
                planned.seats[*side as usize] = *seat;
                planned.battle.fleets[*side as usize] = Fleet::clone(fleet);
            }
            Plan::Place { ground, nebula } => {
                planned.battle.ground = *ground;
                planned.battle.nebula = *nebula;
            }
            Plan::Dropped => self.planned = None,
        }
    }
}

/// The action cards are spent, and the ground forces aboard the defender's ships are gone with them.
fn invasion_after(fight: &Fight) -> Battle {
    let mut battle = Battle { ground: true, ..fight.battle.clone() };
    for fleet in &mut battle.fleets {
        fleet
            .has
            .retain(|id, _| Ability::with_id(id).is_none_or(|ability| ability.kind != Kind::Card));
    }
    let defender = &mut battle.fleets[Side::Defender as usize];
    for unit in Unit::ALL.into_iter().filter(|&unit| unit != Unit::Pds) {
        defender.set(unit, Squad { count: 0, ..defender.squad(unit) });
    }
    battle
}
