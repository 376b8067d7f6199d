//! What may be asked of the table, and why it may be refused.

use super::agenda::{Ballot, Choice};
use super::holdings::{Change, Counter};
use super::points::Source;
use crate::imperium::battle;
use crate::imperium::catalog::{Deck, Trait};
use crate::imperium::galaxy::Galaxy;
use crate::journal::Seat;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    Tactical,
    Strategic(u8),
    Component,
    Pass,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Command {
    /// Takes the table's next step.
    Advance,
    Pick(Seat, u8),
    Act(Seat, Action),
    /// Whether a seat takes the secondary ability of the card just played.
    Follow(Seat, bool),
    Speaker(Seat),
    /// Who holds the initiative token with the 0, for the rest of this round.
    Zero(Option<Seat>),
    GiveTurn(Seat),
    Pause(bool),
    /// Reveals a public objective beyond the usual ten.
    RevealExtra(Deck),
    /// Says which card a revealed objective is.
    NameObjective(u8, String),
    /// Negative points are lost.
    Score(Seat, Source, i8),
    MovePoint {
        from: Seat,
        to: Seat,
        source: Source,
    },
    /// Puts an agenda to the vote, in place of one that has no outcome yet.
    Agenda(String),
    /// With the listed planets that are exhausted for it.
    Vote(Seat, Ballot, Vec<String>),
    /// The Speaker breaks a tie.
    Decide(Choice),
    Repeal(String),
    Track(Seat, Change),
    /// Moves a counter by a step, so that two quick taps count as two.
    Add(Seat, Counter, i8),
    /// Purges three fragments for a relic.
    Forge(Seat, Trait, String),
    Nexus(bool),
    #[serde(skip)]
    Battle(battle::Move),
    #[serde(skip)]
    Galaxy(Option<Galaxy>),
    /// Ends the game as it stands.
    End,
    /// The same, whatever the rules say.
    Override(Box<Command>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    NotNow,
    GameOver,
    SaveFull,
    SpeakerOnly,
    SeatCount,
    /// No such seat, card or entry.
    Unknown,
    TooLong(usize),
    NotInThisGame(String),
    Taken(String),
    NeedsProphecy,
    NotTheirTurn(Seat),
    CardNotReady,
    CardsUnused,
    OwnSecondary,
    ScoredAlready,
    OneOfEach,
    InitiativeOrder,
    WrongPhase,
    ThreeSecrets,
    CustodiansGone,
    NotHeld,
    BadAmount,
    ReasonNeeded,
    NotAnOutcome,
    SpeakerDecides,
    Exhausted(String),
    LeaderCannot,
    TooFewFragments,
    Battle(battle::Fault),
}

impl Refusal {
    pub(in crate::imperium) fn unless(self, holds: bool) -> Result<(), Refusal> {
        if holds { Ok(()) } else { Err(self) }
    }
}
