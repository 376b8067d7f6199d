//! What happened at the table. Facts are the save format: add variants, and never change one.

use super::agenda::{Ballot, Choice, Motion};
use super::engagement::Plan;
use super::holdings::Change;
use super::points::{Objective, Point, Source};
use super::receipts::{Reason, Receipt};
use super::{Action, Phase};
use crate::imperium::galaxy::Galaxy;
use crate::imperium::{Player, battle};
use crate::journal::Seat;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Fact {
    /// A phase begins. The strategy phase also opens a round.
    Began(Phase),
    /// Whom the table waits for.
    Turn(Option<Seat>),
    Picked(Seat, u8),
    /// One trade good goes on each of these cards.
    Unpicked(Vec<u8>),
    Initiative(Vec<Seat>),
    Acted(Seat, Action),
    /// Whether a seat follows the card that was played last. Newer saves have `Joined` instead.
    Followed(Seat, bool),
    Speaker(Seat),
    Zero(Option<Seat>),
    Paused(bool),
    Revealed(Objective),
    Named(u8, String),
    Scored(Point),
    /// Planets are readied, and with `true` agents and legendary abilities too.
    Readied(bool),
    Moved(Motion),
    Voted(Seat, Ballot),
    /// The vote's outcome, and whether the agenda is now a law in play.
    Resolved(Choice, bool),
    AgendaClosed,
    Repealed(String),
    Tracked(Seat, Change),
    Nexus(bool),
    Battle(battle::Event),
    Galaxy(Option<Galaxy>),
    /// The seats, from the winner down.
    Finished(Vec<Seat>),
    /// A seat follows that card, with whether it has paid a token, or with `None` no longer does.
    Joined(Seat, u8, Option<bool>),
    Seated(Seat, Player),
    Eliminated(Seat, bool),
    /// The revealed objective at that place is gone. The others keep their places.
    Withdrawn(u8),
    /// A rider of that name is played, or with `None` taken back.
    Predicted(Seat, String, Option<Choice>),
    /// What the vote's outcome gives has been given.
    Awarded,
    /// A seat has gone from its phone to another one, or to the table.
    HandedOver(Seat),
    /// What the facts before it took and gave, for as long as that can be mended.
    Receipted(Box<Receipt>),
    /// The seat's newest receipt for that reason has been given back.
    Refunded(Seat, Reason),
    /// Whether the player of Trade lets that seat follow without a token.
    Waived(Seat, bool),
    /// A seat has used the ability, technology or law of that name.
    Used(Seat, String),
    Planned(Plan),
}

impl Fact {
    /// Every seat that it names.
    pub(super) fn seats(&self) -> Vec<Seat> {
        let mut seats = match self {
            Fact::Picked(seat, _)
            | Fact::Acted(seat, _)
            | Fact::Followed(seat, _)
            | Fact::Joined(seat, ..)
            | Fact::Seated(seat, _)
            | Fact::Eliminated(seat, _)
            | Fact::Speaker(seat)
            | Fact::HandedOver(seat)
            | Fact::Refunded(seat, _)
            | Fact::Waived(seat, _)
            | Fact::Used(seat, _)
            | Fact::Scored(Point { seat, .. })
            | Fact::Predicted(seat, ..)
            | Fact::Voted(seat, _)
            | Fact::Tracked(seat, _) => vec![*seat],
            Fact::Turn(seat) | Fact::Zero(seat) | Fact::Planned(Plan::Fleet(_, seat, _)) => {
                Vec::from_iter(*seat)
            }
            Fact::Receipted(receipt) => {
                let owners = [
                    receipt.changes.taken.as_ref().and_then(|taken| taken.1),
                    receipt.changes.released.and_then(|released| released.1),
                ];
                owners.into_iter().flatten().chain([receipt.seat]).collect()
            }
            Fact::Initiative(seats) | Fact::Finished(seats) => seats.clone(),
            _ => Vec::new(),
        };
        if let Fact::Scored(Point { source: Source::Support(other), .. })
        | Fact::Predicted(_, _, Some(Choice::Player(other)))
        | Fact::Voted(_, Ballot { choice: Some(Choice::Player(other)), .. })
        | Fact::Resolved(Choice::Player(other), _)
        | Fact::Tracked(_, Change::Capture(_, Some(other))) = self
        {
            seats.push(*other);
        }
        seats
    }

    pub(super) fn opens_a_step(&self) -> bool {
        use Fact::*;
        matches!(self, Began(_) | Turn(_) | Resolved(..) | AgendaClosed | Finished(_))
    }
}
