//! The dice tray: the battle that is being rolled, and gravity rifts. Inside a game its events are
//! facts of the journal, so add variants and never change one.

use super::fight::faces;
use super::{Aftermath, Battle, Fault, Fight, Fleet, Loss, Progress, Roll, Side, Step, format_1};
use crate::imperium::Stream;
use crate::journal::Chance;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Move {
    Begin(Box<Battle>),
    /// Rolls the step's dice, or assigns what is owed by the casualty orders.
    Advance,
    /// Assigns what that side owes by its casualty order.
    Assign(Side),
    Take(Side, Loss),
    Spare(Side),
    Retreat(Option<Side>),
    Close,
    /// That many ships leave a gravity rift.
    Rift(u8),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    Began(Box<Battle>),
    Rolled(Step, Vec<Roll>),
    Lost(Side, Loss),
    Spared(Side),
    Retreat(Option<Side>),
    Closed,
    Rift(Vec<u8>),
    /// Follows the events that move a battle on, so that no later rule can change where it went.
    Stands(Progress),
    /// Comes before `Stands` in a battle with abilities, for the same reason.
    Left(Box<Aftermath>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tray {
    pub fight: Option<Fight>,
    /// The last dice for a gravity rift.
    pub rift: Vec<u8>,
    /// How many rolls there have been. Each has its own stream, so that undo never rerolls.
    pub rolls: u32,
}

/// How far the tray has come. It tells one roll, and one assignment of hits, from the next.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Juncture {
    NoBattle,
    Rolling { rolls: u32, step: Step },
    Assigning { rolls: u32, step: Step },
}

impl Tray {
    pub fn juncture(&self) -> Juncture {
        match &self.fight {
            None => Juncture::NoBattle,
            Some(fight) if fight.may_roll() => {
                Juncture::Rolling { rolls: self.rolls, step: fight.step }
            }
            Some(fight) => Juncture::Assigning { rolls: self.rolls, step: fight.step },
        }
    }

    pub fn lost_in_rift(face: u8) -> bool {
        face <= 3
    }

    pub fn decide(&self, seed: u64, wish: Move) -> Result<Vec<Event>, Fault> {
        let mut chance = Chance::new(seed, Stream::Roll(self.rolls));
        let event = match (wish, &self.fight) {
            (Move::Begin(battle), _) => {
                battle.check()?;
                Event::Began(battle)
            }
            (Move::Rift(ships), _) if (1..=Fleet::MAX_UNITS).contains(&ships) => {
                Event::Rift(faces(&mut chance, ships.into()))
            }
            (Move::Rift(_), _) => return Err(Fault::Impossible),
            (Move::Advance, Some(fight)) if fight.may_roll() => {
                Event::Rolled(fight.step, fight.roll(&mut chance))
            }
            (Move::Advance, Some(fight)) if fight.step != Step::Over => {
                return Ok(usual_losses(fight.clone(), &Side::BOTH));
            }
            (Move::Assign(side), Some(fight)) if fight.owed[side as usize] > 0 => {
                return Ok(usual_losses(fight.clone(), &[side]));
            }
            (Move::Take(side, loss), Some(fight)) if fight.losses(side).contains(&loss) => {
                Event::Lost(side, loss)
            }
            (Move::Spare(side), Some(fight)) if fight.step == Step::Capacity => Event::Spared(side),
            (Move::Retreat(side), Some(fight)) if fight.may_announce_retreat() => {
                Event::Retreat(side)
            }
            (Move::Close, Some(_)) => Event::Closed,
            _ => return Err(Fault::NotNow),
        };
        Ok(self.with_progress(event))
    }

    /// An event, and then where the rules take the battle from it.
    pub(super) fn with_progress(&self, event: Event) -> Vec<Event> {
        let fight = match &event {
            Event::Began(battle) => Some(Fight::new(Battle::clone(battle))),
            Event::Rolled(..) | Event::Lost(..) | Event::Spared(_) => self.fight.clone(),
            _ => None,
        };
        let Some(mut fight) = fight else { return vec![event] };
        fight.play(&event);
        [event].into_iter().chain(fight.standing()).collect()
    }

    pub fn apply(&mut self, event: &Event) {
        self.rolls += u32::from(matches!(event, Event::Rolled(..) | Event::Rift(_)));
        match event {
            Event::Began(battle) => self.fight = Some(Fight::new(Battle::clone(battle))),
            Event::Rift(faces) => self.rift.clone_from(faces),
            Event::Closed => self.fight = None,
            _ => {}
        }
        if let Some(fight) = &mut self.fight {
            fight.record(event);
            format_1::go_on(fight, event);
        }
    }
}

fn usual_losses(mut fight: Fight, sides: &[Side]) -> Vec<Event> {
    let step = fight.step;
    let mut events = Vec::new();
    for &side in sides {
        while let Some(loss) = fight.usual_loss(side).filter(|_| fight.step == step) {
            let lost = Event::Lost(side, loss);
            fight.play(&lost);
            events.push(lost);
        }
    }
    events.extend(fight.standing());
    events
}
