//! The strategy cards that have been played this round, and who follows them.

use super::holdings::Counter;
use super::outcomes::REGULATED_FLEET;
use super::points::Source;
use super::receipts::{Booking, Reason, Receipt};
use super::{Decision, Fact, Phase, Refusal, Rigor, Table};
use crate::imperium::catalog;
use crate::imperium::factions::Quirk;
use crate::journal::Seat;

pub const MECATOL_REX: &str = "Mecatol Rex";
pub const LEADERSHIP: u8 = 1;
pub const DIPLOMACY: u8 = 2;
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
    /// The seats that the player of Trade lets follow without a token.
    pub waived: Vec<Seat>,
    /// The Speaker's token has moved since the card was played.
    pub named_a_speaker: bool,
    /// How many of the table's points are older.
    pub(super) points_before: usize,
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
        self.play_of(card).filter(|_| self.is_time_for_cards())
    }

    /// What comes of a turn can be entered until the objectives have been scored.
    pub fn is_time_for_cards(&self) -> bool {
        matches!(self.phase, Phase::Action | Phase::Scoring)
    }

    /// The play of a card that a seat has played or follows. With an override there may be none.
    pub(super) fn takes_part(
        &self,
        rigor: Rigor,
        seat: Seat,
        card: u8,
    ) -> Result<Option<&Secondary>, Refusal> {
        let played = self
            .open_play_of(card)
            .filter(|played| played.seat == seat || played.is_followed_by(seat));
        rigor.demands(played.is_some(), Refusal::NotFollowing(card))?;
        Ok(played)
    }

    /// The player of Politics, until a Speaker has been named.
    pub fn owes_a_speaker(&self) -> Option<Seat> {
        self.play_of(POLITICS).filter(|played| !played.named_a_speaker).map(|played| played.seat)
    }

    pub fn mecatols_owner(&self) -> Option<Seat> {
        self.owner_of(MECATOL_REX)
    }

    /// Whether following takes no strategy token.
    pub fn follows_freely(&self, seat: Seat, card: u8) -> bool {
        let is_waived = self.play_of(card).is_some_and(|played| played.waived.contains(&seat));
        card == LEADERSHIP
            || is_waived
            || (card == TRADE && self.has_quirk(seat, Quirk::TradesFreely))
    }

    /// What the player of Imperial has gained from such sources since playing it.
    pub fn gained_by_imperial(&self, counts: impl Fn(&Source) -> bool) -> i32 {
        let Some(played) = self.play_of(IMPERIAL) else { return 0 };
        let own =
            self.points[played.points_before..].iter().filter(|point| point.seat == played.seat);
        own.filter(|point| counts(&point.source)).map(|point| i32::from(point.points)).sum()
    }

    /// Sets whether a seat follows a card. One that does not follow after all has its token back, and
    /// loses all that it got by following.
    pub(super) fn follow(&self, rigor: Rigor, seat: Seat, card: u8, follows: bool) -> Decision {
        let played = self.open_play_of(card).ok_or(Refusal::NotNow)?;
        rigor.demands(played.seat != seat, Refusal::OwnSecondary)?;
        if follows == played.is_followed_by(seat) {
            return Ok(Vec::new());
        }
        let mut booking = self.book();
        booking.join(rigor, seat, card, follows)?;
        if !follows {
            booking.refund_all(seat, |reason| reason.card() == Some(card));
            booking.check_refunds(rigor)?;
        } else if card == TRADE {
            booking.refill(seat);
            booking.close_if_changed(seat, Reason::Refill);
        }
        Ok(booking.facts)
    }

    /// Sets whether a seat may follow Trade without a token. If it follows already, it gets its
    /// token back or pays it now.
    pub(super) fn waive(&self, rigor: Rigor, seat: Seat, is_free: bool) -> Decision {
        let played = self.open_play_of(TRADE).ok_or(Refusal::NotNow)?;
        Refusal::OwnSecondary.unless(played.seat != seat)?;
        let mut booking = self.book();
        booking.push(Fact::Waived(seat, is_free));
        if played.is_followed_by(seat) {
            booking.join(rigor, seat, TRADE, true)?;
        }
        Ok(booking.facts)
    }

    /// The planets that a seat has readied with Diplomacy.
    pub fn readied_with_diplomacy(&self, seat: Seat) -> Vec<String> {
        let readied = |receipt: &Receipt| match &receipt.reason {
            Reason::Readying(planet) if receipt.seat == seat => Some(planet.clone()),
            _ => None,
        };
        self.receipts.iter().filter_map(readied).collect()
    }

    /// Two planets may be readied. The base game's primary ability readies all in one system instead.
    pub(super) fn ready_with_diplomacy(
        &self,
        rigor: Rigor,
        seat: Seat,
        planet: String,
        is_ready: bool,
    ) -> Decision {
        let played = self.takes_part(rigor, seat, DIPLOMACY)?;
        Refusal::NotHeld.unless(self.owner_of(&planet) == Some(seat))?;
        let mut planets = self.readied_with_diplomacy(seat);
        if planets.contains(&planet) == is_ready {
            return Ok(Vec::new());
        }
        let mut booking = self.book();
        if !is_ready {
            booking.refund_last(seat, |reason| *reason == Reason::Readying(planet.clone()));
            return Ok(booking.facts);
        }
        Refusal::NotNow.unless(self.is_exhausted(&planet))?;
        planets.push(planet.clone());
        let system = |name: &String| catalog().planet(name).map(|(tile, _)| tile.number);
        let is_one_system = !self.prophecy
            && played.is_some_and(|played| played.seat == seat)
            && planets.iter().all(|name| system(name) == system(&planet));
        rigor.demands(planets.len() <= 2 || is_one_system, Refusal::TwoPlanets)?;
        booking.turn_over(seat, &planet, false);
        booking.close(seat, Reason::Readying(planet));
        Ok(booking.facts)
    }

    pub(super) fn shift(
        &self,
        rigor: Rigor,
        seat: Seat,
        pools: [Counter; 2],
        card: Option<u8>,
    ) -> Decision {
        let [from, to] = pools;
        Refusal::Unknown.unless(pools.iter().all(|pool| Counter::POOLS.contains(pool)))?;
        let is_capped = to == Counter::Fleet
            && self.is_law("Fleet Regulations")
            && self.held(seat, to) >= REGULATED_FLEET;
        rigor.demands(!is_capped, Refusal::FleetIsCapped)?;
        let mut booking = self.book();
        booking.spend(Rigor::Rules, seat, from, 1)?;
        booking.add(seat, to, 1);
        if let Some(card) = card {
            booking.close_if_changed(seat, Reason::Shift(card));
        }
        Ok(booking.facts)
    }
}

impl Booking {
    /// What the primary ability of a card gives with no choice to make.
    pub fn play_primary(&mut self, seat: Seat, card: u8) {
        match card {
            LEADERSHIP => self.count(seat, Counter::Tactic, self.tokens_to_gain(seat, 3)),
            TRADE => {
                self.count(seat, Counter::TradeGoods, 3);
                self.refill(seat);
            }
            WARFARE => self.count(seat, Counter::Tactic, self.tokens_to_gain(seat, 1)),
            _ => {}
        }
    }

    /// A seat that did not take Mecatol Rex after all has no point from Imperial, unless it held
    /// the planet earlier in the round.
    pub fn take_back_imperials_point(&mut self, seat: Seat) {
        let lost = Some((MECATOL_REX.to_owned(), Some(seat)));
        let held_it_earlier = self.receipts.iter().any(|receipt| receipt.changes.taken == lost);
        let has_the_point = self.play_of(IMPERIAL).is_some_and(|played| played.seat == seat)
            && self.gained_by_imperial(|source| *source == Source::Imperial) > 0;
        if has_the_point && !held_it_earlier {
            self.push(self.entry(seat, Source::Imperial, -1));
        }
    }

    /// Enters whether a seat follows, and takes or returns its strategy token.
    fn join(&mut self, rigor: Rigor, seat: Seat, card: u8, follows: bool) -> Result<(), Refusal> {
        let has_paid =
            self.play_of(card).is_some_and(|played| played.followers.contains(&(seat, true)));
        let owes = follows && self.counts(seat) && !self.follows_freely(seat, card);
        let has_token = self.held(seat, Counter::Strategy) > 0;
        rigor.demands(!owes || has_paid || has_token, Refusal::TooFew(Counter::Strategy))?;
        let pays = owes && (has_paid || has_token);
        self.push(Fact::Joined(seat, card, follows.then_some(pays)));
        self.count(seat, Counter::Strategy, i8::from(has_paid) - i8::from(pays));
        Ok(())
    }
}
