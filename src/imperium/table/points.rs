//! Objectives and victory points. Every point has a source, and a lost point is a negative entry.

use super::MECATOL_REX;
use super::payment::Payment;
use super::purchases::Purchase;
use super::receipts::{Booking, Reason};
use super::{Decision, Fact, IMPERIAL, Imperium, Phase, Refusal, Rigor, Table};
use crate::imperium::catalog::{Deck, Timing};
use crate::imperium::factions::Quirk;
use crate::imperium::needs::Need;
use crate::imperium::{Stream, catalog};
use crate::journal::{Chance, Seat};
use serde::{Deserialize, Serialize};

pub const MAX_REASON: usize = 120;
pub const MAX_POINTS: i8 = 14;
const OF_EACH_STAGE: usize = 5;
/// The most public objectives in play: the usual ten, and those that cards add.
pub const MAX_OBJECTIVES: usize = 14;

/// A revealed public objective. One from the table's own deck has no name until it is given one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Objective {
    pub deck: Deck,
    pub name: Option<String>,
    /// It is none of the usual ten.
    pub extra: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    /// A public objective, by its place among the revealed ones.
    Public(u8),
    Secret(String),
    Custodians,
    Imperial,
    Agenda,
    Relic,
    Promissory,
    Other(String),
    /// An agenda or a rider, by its name.
    Card(String),
    /// That seat's Support for the Throne.
    Support(Seat),
}

impl Source {
    /// The report's word for each kind of source, by [`Source::kind`].
    pub const KINDS: [&str; 8] =
        ["public", "secret", "custodians", "imperial", "agenda", "relic", "promissory", "other"];

    pub fn kind(&self) -> usize {
        match self {
            Source::Public(_) => 0,
            Source::Secret(_) => 1,
            Source::Custodians => 2,
            Source::Imperial => 3,
            Source::Agenda | Source::Card(_) => 4,
            Source::Relic => 5,
            Source::Promissory | Source::Support(_) => 6,
            Source::Other(_) => 7,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Point {
    pub seat: Seat,
    pub round: u8,
    pub source: Source,
    pub points: i8,
}

impl Table {
    pub fn sum(&self, seat: Seat, counts: impl Fn(&Point) -> bool) -> i32 {
        let counted = self.points.iter().filter(|point| point.seat == seat && counts(point));
        counted.map(|point| i32::from(point.points)).sum()
    }

    pub fn total(&self, seat: Seat) -> i32 {
        self.sum(seat, |_| true)
    }

    pub fn has(&self, seat: Seat, source: &Source) -> bool {
        self.sum(seat, |point| point.source == *source) > 0
    }

    /// The first seat that has points from that source.
    pub fn scorer_of(&self, source: &Source) -> Option<Seat> {
        self.seats().find(|&seat| self.has(seat, source))
    }

    /// What a seat's total is made of, oldest first.
    pub fn sources(&self, seat: Seat) -> Vec<(&Source, i32)> {
        let mut sources: Vec<(&Source, i32)> = Vec::new();
        for point in self.points.iter().filter(|point| point.seat == seat) {
            match sources.iter_mut().find(|(source, _)| **source == point.source) {
                Some((_, points)) => *points += i32::from(point.points),
                None => sources.push((&point.source, point.points.into())),
            }
        }
        sources.retain(|(_, points)| *points != 0);
        sources
    }

    pub fn scored_secrets(&self, seat: Seat) -> Vec<&String> {
        let names = self.sources(seat).into_iter().filter_map(|(source, _)| match source {
            Source::Secret(name) => Some(name),
            _ => None,
        });
        names.collect()
    }

    pub(super) fn all_scored_secrets(&self) -> impl Iterator<Item = &String> {
        self.seats().flat_map(|seat| self.scored_secrets(seat))
    }

    /// How many secret objectives a seat may have, scored or not.
    pub fn secret_limit(&self, seat: Seat) -> usize {
        let relics = &self.holdings[seat.index()].relics;
        3 + usize::from(relics.iter().any(|relic| relic == "The Obsidian"))
    }

    /// The public objectives in play, each with the place by which points refer to it.
    pub fn revealed(&self) -> impl DoubleEndedIterator<Item = (u8, &Objective)> {
        let all = self.objectives.iter().enumerate().map(|(index, card)| (index as u8, card));
        all.filter(|(index, _)| !self.withdrawn.contains(index))
    }

    /// What an objective needs, once its card is known.
    pub fn need(&self, source: &Source) -> Option<&'static Need> {
        let name = match source {
            Source::Public(index) => self.objectives.get(usize::from(*index))?.name.as_ref()?,
            Source::Secret(name) => name,
            _ => return None,
        };
        Some(&catalog().objective(name)?.need)
    }

    /// The secret objectives that nobody has scored.
    pub fn open_secrets(&self) -> Vec<&'static catalog::Objective> {
        let scored = Vec::from_iter(self.all_scored_secrets());
        let secrets = catalog().objectives(Deck::Secret, self.prophecy);
        secrets.filter(|card| !scored.contains(&&card.name)).collect()
    }

    /// The cards that a revealed objective of that deck could be.
    pub fn unrevealed(&self, deck: Deck) -> Vec<&'static String> {
        let names = catalog().objectives(deck, self.prophecy).map(|card| &card.name);
        let is_revealed = |name| self.revealed().any(|(_, card)| card.name.as_ref() == Some(name));
        names.filter(|&name| !is_revealed(name)).collect()
    }

    /// The points that one scoring from that source gives.
    pub fn worth(&self, source: &Source) -> i8 {
        let Source::Public(index) = source else { return 1 };
        self.objectives.get(usize::from(*index)).map_or(1, |card| card.deck.points())
    }

    pub fn custodians_are_gone(&self) -> bool {
        self.scorer_of(&Source::Custodians).is_some()
            || self.rounds.iter().any(|round| !round.agendas.is_empty())
    }

    pub(super) fn deck_to_reveal(&self) -> Option<Deck> {
        [Deck::StageOne, Deck::StageTwo].into_iter().find(|&deck| {
            self.revealed().filter(|(_, card)| card.deck == deck && !card.extra).count()
                < OF_EACH_STAGE
        })
    }

    pub(super) fn name_objective(&self, index: u8, name: String) -> Decision {
        let deck = self.objectives.get(usize::from(index)).ok_or(Refusal::Unknown)?.deck;
        Refusal::NotInThisGame(name.clone()).unless(self.unrevealed(deck).contains(&&name))?;
        Ok(vec![Fact::Named(index, name)])
    }

    pub(super) fn withdraw(&self, index: u8) -> Decision {
        Refusal::Unknown.unless(self.revealed().any(|(place, _)| place == index))?;
        let source = Source::Public(index);
        let mut booking = self.book();
        booking.push(Fact::Withdrawn(index));
        for seat in self.seats().filter(|&seat| self.has(seat, &source)) {
            booking.score(Rigor::Override, seat, -self.worth(&source), source.clone(), None)?;
        }
        Ok(booking.facts)
    }

    pub(super) fn entry(&self, seat: Seat, source: Source, points: i8) -> Fact {
        Fact::Scored(Point { seat, round: self.round(), source, points })
    }

    pub(super) fn move_point(&self, from: Seat, to: Seat, source: Source) -> Decision {
        Refusal::NotHeld.unless(self.has(from, &source) && from != to)?;
        Refusal::OwnSupport.unless(source != Source::Support(to))?;
        let points = self.worth(&source);
        let is_of_this_round = |point: &Point| {
            point.seat == from && point.source == source && point.round == self.round()
        };
        if !(self.is_time_for_cards() && self.points.iter().any(is_of_this_round)) {
            // Whatever paid for it has been readied since, so only the points move.
            return Ok(vec![
                self.entry(from, source.clone(), -points),
                self.entry(to, source, points),
            ]);
        }
        let mut booking = self.book();
        booking.score(Rigor::Override, from, -points, source.clone(), None)?;
        booking.score(Rigor::Override, to, points, source, None)?;
        Ok(booking.facts)
    }

    /// The status phase allows each seat one public and one secret objective. A secret of another
    /// phase does not count.
    fn check_status_scoring(&self, seat: Seat, source: &Source) -> Result<(), Refusal> {
        let is_of_this_phase = |source: &Source| match source {
            Source::Secret(name) => {
                catalog().objective(name).is_none_or(|card| card.phase == Timing::Status)
            }
            _ => true,
        };
        let is_alike = |other: &Source| {
            other.kind() == source.kind() && self.has(seat, other) && is_of_this_phase(other)
        };
        let mut recent = self.points[self.earlier_points..].iter();
        Refusal::OneOfEach
            .unless(!recent.any(|point| point.seat == seat && is_alike(&point.source)))
    }

    /// A public objective is scored in the status phase, or once by the player of Imperial.
    fn check_public(&self, seat: Seat, source: &Source) -> Result<(), Refusal> {
        Refusal::ScoredAlready.unless(!self.has(seat, source))?;
        let has_imperial = self.phase == Phase::Action
            && self.play_of(IMPERIAL).is_some_and(|played| played.seat == seat)
            && self.gained_by_imperial(|source| matches!(source, Source::Public(_))) <= 0;
        Refusal::NotScoringStep.unless(self.phase == Phase::Scoring || has_imperial)?;
        let mut home =
            self.faction(seat).and(self.home_of(seat)).into_iter().flat_map(|tile| &tile.planets);
        let is_lost = home.any(|card| self.owner_of(&card.name).is_some_and(|owner| owner != seat));
        Refusal::HomeLost.unless(!is_lost || self.has_quirk(seat, Quirk::NeedsNoHome))
    }

    /// Why the rules do not let a seat gain points from that source now.
    pub fn may_score(&self, seat: Seat, source: &Source) -> Result<(), Refusal> {
        Refusal::Eliminated.unless(!self.eliminated.contains(&seat))?;
        match source {
            Source::Support(giver) => {
                Refusal::OwnSupport.unless(*giver != seat)?;
                Refusal::Eliminated.unless(!self.eliminated.contains(giver))?;
                return Refusal::ScoredAlready.unless(self.scorer_of(source).is_none());
            }
            Source::Custodians => {
                return Refusal::CustodiansGone.unless(!self.custodians_are_gone());
            }
            Source::Relic => return Refusal::NeedsProphecy.unless(self.prophecy),
            Source::Public(_) => self.check_public(seat, source)?,
            Source::Secret(name) => {
                let card = self.open_secrets().into_iter().find(|card| card.name == *name);
                let card = card.ok_or(Refusal::ScoredAlready)?;
                Refusal::ThreeSecrets
                    .unless(self.scored_secrets(seat).len() < self.secret_limit(seat))?;
                // The last action or vote of a phase may still be scored for just after it.
                let in_time = match card.phase {
                    Timing::Status => self.phase == Phase::Scoring,
                    Timing::Action => matches!(self.phase, Phase::Action | Phase::Scoring),
                    Timing::Agenda => self.phase == Phase::Agenda,
                };
                Refusal::WrongPhase.unless(in_time)?;
                if card.phase != Timing::Status {
                    return Ok(());
                }
            }
            _ => return Ok(()),
        }
        if self.phase == Phase::Scoring { self.check_status_scoring(seat, source) } else { Ok(()) }
    }
}

impl Imperium {
    /// The `nth` card, from 0, that the deck would give next.
    pub(super) fn reveal(&self, deck: Deck, extra: bool, nth: usize) -> Option<Fact> {
        let extras = self.table.revealed().filter(|(_, card)| card.extra).count();
        let possible = self.table.objectives.len() < u8::MAX.into()
            && deck != Deck::Secret
            && (!extra || extras < MAX_OBJECTIVES - 2 * OF_EACH_STAGE);
        let shuffled = Chance::new(self.setup.seed, Stream::Objectives(deck))
            .shuffled(catalog().objectives(deck, self.table.prophecy));
        let left = self.table.unrevealed(deck);
        let name =
            shuffled.into_iter().map(|card| &card.name).filter(|name| left.contains(name)).nth(nth);
        let name = name.filter(|_| self.setup.app_deals).cloned();
        possible.then_some(Fact::Revealed(Objective { deck, name, extra }))
    }

    pub(super) fn score(
        &self,
        rigor: Rigor,
        seat: Seat,
        points: i8,
        source: Source,
        payment: Option<Payment>,
    ) -> Decision {
        let table = &self.table;
        Refusal::BadAmount.unless(points != 0 && (-MAX_POINTS..=MAX_POINTS).contains(&points))?;
        Refusal::NotNow.unless(table.phase != Phase::Preparing)?;
        match &source {
            Source::Public(index) => {
                Refusal::Unknown.unless(table.revealed().any(|(place, _)| place == *index))?
            }
            Source::Secret(name) => Refusal::NotInThisGame(name.clone()).unless(
                catalog().objectives(Deck::Secret, table.prophecy).any(|card| card.name == *name),
            )?,

            Source::Other(reason) | Source::Card(reason) => {
                Refusal::TooLong(MAX_REASON).unless(reason.chars().count() <= MAX_REASON)?
            }
            _ => {}
        }
        if rigor == Rigor::Rules && points > 0 {
            let has_fixed_worth =
                matches!(source, Source::Public(_) | Source::Secret(_) | Source::Custodians);
            Refusal::BadAmount.unless(!has_fixed_worth || points == table.worth(&source))?;
            table.may_score(seat, &source)?;
        } else if rigor == Rigor::Rules {
            // An agenda or a typed reason can take any point. Other sources take back only their own.
            let held = if matches!(source, Source::Agenda | Source::Other(_)) {
                table.total(seat)
            } else {
                table.sum(seat, |point| point.source == source)
            };
            Refusal::NotHeld.unless(held + i32::from(points) >= 0)?;
        }
        let mut booking = table.book();
        booking.score(rigor, seat, points, source, payment)?;
        Ok(booking.facts)
    }
}

impl Booking {
    /// Enters points with what they cost, or takes them back with that.
    fn score(
        &mut self,
        rigor: Rigor,
        seat: Seat,
        points: i8,
        source: Source,
        payment: Option<Payment>,
    ) -> Result<(), Refusal> {
        let (price, reason) =
            (self.price_of(seat, &Purchase::Point(source.clone())), Reason::Point(source.clone()));
        self.push(self.entry(seat, source.clone(), points));
        if points < 0 {
            self.refund_last(seat, |other| *other == reason);
            return Ok(());
        }
        if price != Default::default() {
            self.pay(rigor, seat, price, payment)?;
        }
        if source == Source::Custodians && self.mecatols_owner().is_none() {
            self.take_planet(seat, MECATOL_REX)?;
        }
        self.close_if_changed(seat, reason);
        Ok(())
    }
}
