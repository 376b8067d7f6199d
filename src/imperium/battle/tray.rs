//! The dice tray: the battle that is being rolled, and gravity rifts. Inside a game its events are
//! facts of the journal, so add variants and never change one.

use super::fight::faces;
use super::{Battle, Fault, Fight, Fleet, Loss, Roll, Side, Step};
use crate::imperium::Stream;
use crate::journal::Chance;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug)]
pub enum Move {
    Begin(Box<Battle>),
    /// Rolls the step's dice, or assigns what is owed by the casualty orders.
    Advance,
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
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tray {
    pub fight: Option<Fight>,
    /// The last dice for a gravity rift.
    pub rift: Vec<u8>,
    /// Each roll has its own stream, so that undo never rerolls.
    pub rolls: u32,
}

impl Tray {
    pub fn lost_in_rift(face: u8) -> bool {
        face <= 3
    }

    pub fn decide(&self, seed: u64, wish: Move) -> Result<Vec<Event>, Fault> {
        let mut chance = Chance::new(seed, Stream::Roll(self.rolls));
        let event = match (wish, &self.fight) {
            (Move::Begin(battle), _) => battle.check().map(|()| Event::Began(battle))?,
            (Move::Rift(ships), _) if (1..=Fleet::MAX_UNITS).contains(&ships) => {
                Event::Rift(faces(&mut chance, ships.into()))
            }
            (Move::Rift(_), _) => return Err(Fault::Impossible),
            (Move::Advance, Some(fight)) if fight.may_roll() => Event::Rolled(fight.step, fight.roll(&mut chance)),
            (Move::Advance, Some(fight)) if fight.step != Step::Over => return Ok(usual_losses(fight.clone())),
            (Move::Take(side, loss), Some(fight)) if fight.losses(side).contains(&loss) => Event::Lost(side, loss),
            (Move::Spare(side), Some(fight)) if fight.step == Step::Capacity => Event::Spared(side),
            (Move::Retreat(side), Some(fight)) if fight.may_announce_retreat() => Event::Retreat(side),
            (Move::Close, Some(_)) => Event::Closed,
            _ => return Err(Fault::NotNow),
        };
        Ok(vec![event])
    }

    pub fn apply(&mut self, event: &Event) {
        self.rolls += u32::from(matches!(event, Event::Rolled(..) | Event::Rift(_)));
        match (event, &mut self.fight) {
            (Event::Began(battle), fight) => *fight = Some(Fight::new(Battle::clone(battle))),
            (Event::Rift(faces), _) => self.rift.clone_from(faces),
            (Event::Rolled(_, rolls), Some(fight)) => fight.land(rolls),
            (Event::Lost(side, loss), Some(fight)) => fight.take(*side, *loss),
            (Event::Spared(side), Some(fight)) => fight.spare(*side),
            (Event::Retreat(side), Some(fight)) => fight.retreat = *side,
            (Event::Closed, fight) | (_, fight @ None) => *fight = None,
        }
    }
}

fn usual_losses(mut fight: Fight) -> Vec<Event> {
    let (step, mut events) = (fight.step, Vec::new());
    for side in Side::BOTH {
        while let Some(loss) = fight.usual_loss(side).filter(|_| fight.step == step) {
            fight.take(side, loss);
            events.push(Event::Lost(side, loss));
        }
    }
    events
}
