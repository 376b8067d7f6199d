//! The strategy cards that have been played this round, and who follows them.

use super::holdings::Counter;
use super::points::Source;
use super::{Decision, Fact, Phase, Refusal, Rigor, Table};
use crate::imperium::factions::Quirk;
use crate::journal::Seat;
use serde::{Deserialize, Serialize};

pub const MECATOL_REX: &str = "Mecatol Rex";
pub const LEADERSHIP: u8 = 1;
pub const POLITICS: u8 = 3;
pub const TRADE: u8 = 5;
pub const WARFARE: u8 = 6;
pub const TECHNOLOGY: u8 = 7;
pub const IMPERIAL: u8 = 8;

/// A card that has been played. What follows from it can be entered while other turns go on.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Secondary {
    pub seat: Seat,
    pub card: u8,
    /// The seats that follow, each with whether it has paid a token that is counted here.
    pub followers: Vec<(Seat, bool)>,
    /// The followers who have paid its resources.
    pub paid_fee: Vec<Seat>,
    /// The Speaker's token has moved since the card was played.
    pub named_a_speaker: bool,
    /// The technologies that anyone has gained since the card was played.
    pub learned: Vec<(Seat, String)>,
    /// How many of the table's points are older.
    pub(super) points_before: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Following {
    No,
    Yes,
    /// The player of Trade has let it off its token.
    Free,
}

impl Secondary {
    pub fn is_followed_by(&self, seat: Seat) -> bool {
        self.followers.iter().any(|(follower, _)| *follower == seat)
    }

    pub(super) fn set_follower(&mut self, seat: Seat, paid: Option<bool>) {
        self.followers.retain(|(follower, _)| *follower != seat);
        if let Some(paid) = paid {
            self.followers.push((seat, paid));
        }
    }
}

impl Table {
    pub fn play_of(&self, card: u8) -> Option<&Secondary> {
        self.played.iter().rfind(|played| played.card == card)
    }

    /// The play of a card, for as long as it can be followed.
    pub fn open_play_of(&self, card: u8) -> Option<&Secondary> {
        self.play_of(card).filter(|_| matches!(self.phase, Phase::Action | Phase::Scoring))
    }

    /// The player of Politics, until a Speaker has been named.
    pub fn owes_a_speaker(&self) -> Option<Seat> {
        self.play_of(POLITICS).filter(|played| !played.named_a_speaker).map(|played| played.seat)
    }

    pub fn mecatols_owner(&self) -> Option<Seat> {
        self.owner_of(MECATOL_REX)
    }

    /// Whether following takes a token from a pool that is counted here.
    pub fn pays_to_follow(&self, seat: Seat, card: u8) -> bool {
        let is_free =
            card == LEADERSHIP || (card == TRADE && self.has_quirk(seat, Quirk::TradesFreely));
        self.holdings[seat.index()].counts && !is_free
    }

    /// What the player of Imperial has gained from such sources since playing it.
    pub fn gained_by_imperial(&self, counts: impl Fn(&Source) -> bool) -> i32 {
        let Some(played) = self.play_of(IMPERIAL) else { return 0 };
        let own =
            self.points[played.points_before..].iter().filter(|point| point.seat == played.seat);
        own.filter(|point| counts(&point.source)).map(|point| i32::from(point.points)).sum()
    }

    /// Sets whether a seat follows a card. One that does not follow after all has its token back.
    pub(super) fn follow(&self, rigor: Rigor, seat: Seat, card: u8, how: Following) -> Decision {
        let played = self.open_play_of(card).ok_or(Refusal::NotNow)?;
        rigor.demands(played.seat != seat, Refusal::OwnSecondary)?;
        rigor.demands(how != Following::Free || card == TRADE, Refusal::NotNow)?;
        let pays = how == Following::Yes && self.pays_to_follow(seat, card);
        let tokens = i8::from(played.followers.contains(&(seat, true))) - i8::from(pays);
        let has_token = self.holdings[seat.index()].count(Counter::Strategy) > 0;
        rigor.demands(tokens >= 0 || has_token, Refusal::EmptyPool(Counter::Strategy))?;
        let joined = Fact::Joined(seat, card, (how != Following::No).then_some(pays));
        Ok([joined].into_iter().chain(self.recount(seat, Counter::Strategy, tokens)).collect())
    }
}
