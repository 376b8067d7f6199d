//! What the window, a bot or any other client may ask of a game, and why it may be refused.

use super::game_box::{Edition, Flaw, Key, Note, Value};
use super::ledger::{Asset, Correction, Drawing, Holdings, Item, Muster};
use super::score::ScoreToBeat;
use super::score_pad::{Gap, Part, Ringed, Typed};
use super::sheets::layout::{PrintedAsset, Slot};
use super::sheets::{Move, Rule};
use super::table::council::{Ballot, Docket};
use super::table::dice::Dice;
use super::table::events::Event;
use super::table::goals::Goal;
use super::{Depth, Difficulty, GameBox, Moment, Name, Resource, Sheet, Side};
use crate::journal::Seat;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Command {
    /// Brings the box into a new game.
    #[serde(skip)]
    Stock(Arc<GameBox>),
    /// Notes the par that the app has worked out.
    #[serde(skip)]
    Par(ScoreToBeat),
    /// Answers, or mends, printed values.
    Learn(Vec<(Key, Value)>),
    /// Answers a question, unless somebody has just answered it differently.
    Answer(Key, Value),
    /// Takes back an answer, so that it is asked again.
    Forget(Key),
    /// Replaces the owner's words on a card.
    Note(Note),
    /// Takes the table's next step.
    Advance,
    /// Names the physical card that was flipped.
    Flip(Event),
    /// Enters the physical dice of a strategy round.
    Dice(Dice),
    /// Enters the one black die that seats two players or ends a council.
    Die(Resource),
    Objective(Sheet, Name),
    Docket(Docket),
    /// Rolls off for "most votes", or names who won the table's own roll-off.
    RollOff(Option<Seat>),
    /// Chooses between the AI's tracks on screen and on paper.
    TrackAi(bool),
    /// The strength or track votes of an AI that is kept on paper.
    AiNumber(Option<u8>),
    /// A `seat` of `None` is the AI.
    Declare {
        seat: Option<Seat>,
        goal: Goal,
        backdated: Option<Moment>,
    },
    Withdraw {
        seat: Option<Seat>,
        goal: Goal,
    },
    /// Skips the rest of the deck.
    EndEarly,
    /// This and the next three commands set up a game that is only scored. The difficulty of any
    /// other game can be set until its first card.
    AddSeat,
    RemoveSeat,
    Difficulty(Difficulty),
    /// When it was played, in seconds since 1970.
    Date(i64),
    /// A spot on the photo of that sheet has got another name, so the rings on it change too.
    RenameSpot(Slot, PrintedAsset),
    Seat(Seat, SeatCommand),
}

/// What concerns one seat. That seat may send it, and so may the table.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum SeatCommand {
    Rename(String),
    Faction(Name),
    MarkerDown(bool),
    Strength(Side, Option<u8>),
    Ballot(Ballot),
    DrawRelic,
    /// Names a relic that was drawn from the table's own deck.
    NameRelic(Name),
    PlayRelic(Name),
    /// Replaces the text of one part of the score pad. An empty one leaves what the game knows.
    Enter(Part, String),
    /// Adds a number to a sheet's list, or with `None` takes its last one away.
    Key(Sheet, Option<i16>),
    /// Says whether those parts are counted in their sheets' lists. `None` takes the answer back.
    Includes(Vec<Part>, Option<bool>),
    /// Fills a sheet's list from a photo.
    AcceptPhoto(Sheet, Ringed, Typed),
    /// Says that the score is complete, or takes that back.
    Complete(bool),
    /// Drops to a shallower depth.
    Depth(Depth),
    #[serde(skip)]
    TakeUpPad(Box<Holdings>),
    Edition(Sheet, Edition),
    Activate(Sheet),
    Book(Sheet, Item),
    BookOnActive(Item),
    Correct(Correction),
    Muster(Side, Muster),
    Mark(Move),
    /// Takes or leaves an offered ability, or stops an optional effect early.
    Answer(bool),
    /// Uses a card's "per active" ability.
    Use(Name),
    /// Declares a goal that the seat's sheets do not meet.
    DeclareByHand(Goal),
    /// Claims an asset where it is printed. A `round` puts it into an earlier one.
    Ring {
        sheet: Sheet,
        printed: PrintedAsset,
        round: Option<u8>,
    },
    /// Spends the asset in the ring of that number.
    Slash(u16),
    /// Takes the ring of that number away.
    RubOut(u16),
    /// Makes the pad say what that paper sheet says.
    Match(Sheet, Drawing),
    /// The player has read which incomes have changed.
    NoteIncomes,
    /// The player has left the table, or is back.
    Absent(bool),
    /// The table enters this seat's numbers in the open war or council, in place of its phone.
    TakeOver,
    /// Notes in the log that the shared screen shows this seat's secrets.
    Show,
    /// Notes in the log that the seat has left its phone.
    HandOver,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    NotNow,
    GameOver,
    SaveFull,
    SpeakerOnly,
    NotYourSeat,
    NoSuchSeat,
    SeatCount,
    NameTooLong,
    OutOfRange {
        min: i16,
        max: i16,
    },
    NoSuchCard(Name),
    FactionTaken(Name),
    TapTheCard,
    TheAppDeals,
    TheTableDeals,
    DieMissing,
    FocusDiceMissing,
    StrengthMissing(Seat, Side),
    AiNumberMissing,
    AiSheetUnknown,
    BallotWithoutSide(Seat),
    BallotMissing(Seat),
    /// A number has been announced, so what was entered in secret can no longer be changed.
    Locked,
    NoTieForMostVotes,
    Absent,
    NobodyLeft,
    SentAlready,
    AlreadyClaimed,
    NoSuchStep,
    RelicDeckEmpty,
    RelicNotInHand,
    /// These seats have not said that their scores are complete.
    ScoresOpen(Vec<Seat>),
    ScoreLacks(Gap),
    /// A pad that was taken up from totals does not know which rings those stand for.
    BeganWithTotals,
    BadValue(Flaw),
    NoObjectives,
    NoPad,
    NoActiveSheet,
    AnsweredDifferently,
    NoSheets,
    NoLayout(Sheet),
    Forbidden(Rule),
    BlackDiceMissing,
    FactionInForce,
    NotHeld(Asset),
    AlreadyUnlocked,
    TechnologyLocked,
    RelicNeedsVp,
    TextTooLong {
        max: usize,
    },
    NothingToAdjust,
    /// A track's spaces follow from its entries, so an adjustment cannot empty one.
    StaysFilled,
    NoSuchEntry,
    GoalNotMet,
    RingedAlready,
    SpentAlready,
    TooFewFreeVotes {
        given: u8,
    },
    TooFewVotes {
        held: u8,
    },
}

impl From<Rule> for Refusal {
    fn from(rule: Rule) -> Refusal {
        Refusal::Forbidden(rule)
    }
}

impl Refusal {
    pub(super) fn unless_within(
        value: impl Into<i16>,
        min: impl Into<i16>,
        max: impl Into<i16>,
    ) -> Result<(), Refusal> {
        let (min, max) = (min.into(), max.into());
        let is_within = (min..=max).contains(&value.into());
        if is_within { Ok(()) } else { Err(Refusal::OutOfRange { min, max }) }
    }
}
