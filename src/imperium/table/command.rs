//! What may be asked of the table, and why it may be refused.

use super::agenda::{Ballot, Choice};
use super::engagement;
use super::holdings::{Change, Counter};
use super::payment::Payment;
use super::points::Source;
use super::purchases::Purchase;
use super::receipts::Reason;
use crate::imperium::Player;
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
    /// Whether a seat takes the secondary ability of a card that was played this round.
    Follow(Seat, u8, bool),
    /// Whether the player of Trade lets that seat follow without a token.
    Waive(Seat, bool),
    /// Whether that planet is one of those that a seat readies with Diplomacy.
    Ready(Seat, String, bool),
    /// Moves a token from one pool to another, perhaps as part of a strategy card.
    Shift {
        seat: Seat,
        from: Counter,
        to: Counter,
        card: Option<u8>,
    },
    /// Without a payment it is paid in the usual way.
    Buy(Seat, Purchase, Option<Payment>),
    /// Takes back the last such purchase.
    TakeBack(Seat, Reason),
    /// Uses the ability, technology or law of that name, perhaps on a rival.
    Use(Seat, String, Option<Seat>),
    Speaker(Seat),
    /// Who holds the initiative token with the 0, for the rest of this round.
    Zero(Option<Seat>),
    GiveTurn(Seat),
    Pause(bool),
    /// Reveals a public objective beyond the usual ten.
    RevealExtra(Deck),
    /// Says which card a revealed objective is.
    NameObjective(u8, String),
    /// Takes back a revealed objective, and the points that were scored on it.
    Withdraw(u8),
    /// Gives a seat points, or takes them away if they are negative.
    Score(Seat, Source, i8),
    MovePoint {
        from: Seat,
        to: Seat,
        source: Source,
    },
    /// Puts an agenda to the vote, in place of one that has no outcome yet.
    Agenda(String),
    /// Casts a ballot, and exhausts the named planets for it.
    Vote(Seat, Ballot, Vec<String>),
    /// The Speaker breaks a tie.
    Decide(Choice),
    /// Plays a rider of that name, or takes it back.
    Predict(Seat, String, Option<Choice>),
    /// Gives what the vote's outcome gives, all at once.
    Award,
    Repeal(String),
    /// Takes that technology for a right Galactic Threat.
    Copy(Seat, String),
    /// Picks that tile as a home.
    Settle(Seat, u8),
    /// Changes a seat's name, colour or faction.
    Reseat(Seat, Player),
    Eliminate(Seat, bool),
    Track(Seat, Change),
    /// Moves a counter by a step, so that two quick taps count as two.
    Add(Seat, Counter, i8),
    /// Purges three fragments for a relic.
    Forge(Seat, Trait, String),
    Nexus(bool),
    Plan(engagement::Edit),
    Battle(battle::Move),
    /// A move that was offered at that point of a battle, and is refused at any other.
    BattleAt(battle::Juncture, battle::Move),
    /// Notes in the log that a seat has left its phone.
    HandOver(Seat),
    #[serde(skip)]
    Galaxy(Option<Galaxy>),
    /// Ends the game as it stands.
    End,
    /// Carries a command out, whatever the rules say.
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
    NotScoringStep,
    HomeLost,
    Eliminated,
    TooFew(Counter),
    CannotPay,
    NoUnits,
    /// The seat neither played that strategy card nor follows it.
    NotFollowing(u8),
    DoneAlready,
    NoResearchLeft,
    /// The pools would hold more command tokens than a faction has.
    NoTokensLeft,
    /// A later research has to be taken back first, since its price rests on this one.
    LaterResearch,
    /// What is to be taken back gave some of that, which is no longer there.
    SpentSince(Counter),
    TwoPlanets,
    FleetIsCapped,
    OneVote,
    OwnFoe,
    Watching,
    TradersChoice,
    CannotVote,
    HasVoted,
    NoVotes,
    CannotResearch,
    /// A technology lacks this many prerequisites of each colour.
    Prerequisites([u8; 4]),
    OwnSupport,
    WrongPhase,
    ThreeSecrets,
    CustodiansGone,
    NotHeld,
    BadAmount,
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
