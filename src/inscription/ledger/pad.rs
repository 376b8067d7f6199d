//! What a player enters on their pad, and what is refused.

use super::{Adjusted, Asset, Entry, Item, Ledger, Print};
use crate::inscription::game_box::{Edition, Key, Value};
use crate::inscription::table::goals::Goal;
use crate::inscription::table::war::MAX_STRENGTH;
use crate::inscription::{Dealer, Depth, Fact, Game, Moment, Name, Refusal, Sheet, Side};
use crate::journal::{Actor, Seat};
use serde::{Deserialize, Serialize};

/// The longest reason for an adjustment, in characters.
pub const MAX_REASON: usize = 120;
const MAX_ADJUSTMENT: i16 = 99;

/// What a Pad seat brings to one of its two wars. For a Paper seat, `nodes` is its whole strength.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Muster {
    pub nodes: Option<u8>,
    /// The section meets the condition of the seat's war technology, such as Fleet Logistics.
    pub technology: bool,
    /// It was called out to the Speaker, so everybody knows it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub aloud: bool,
}

impl Game {
    pub(in crate::inscription) fn ledger(&self, seat: Seat) -> &Ledger {
        &self.seats[seat.index()].ledger
    }

    /// Whether the app keeps a seat's assets, which it does at Pad and Sheets depth.
    pub(in crate::inscription) fn mirrors(&self, seat: Seat) -> bool {
        self.seats[seat.index()].player.depth != Depth::Paper
    }

    pub(in crate::inscription) fn print(&self, seat: Seat) -> Print<'_> {
        self.seats[seat.index()].print(seat, &self.game_box)
    }

    /// New entries for a seat, in the open step.
    pub(in crate::inscription) fn bookings(
        &self,
        seat: Seat,
        items: impl IntoIterator<Item = (Sheet, Item)>,
    ) -> Vec<Fact> {
        let book = |(nth, (sheet, item))| {
            Fact::Booked(seat, self.ledger(seat).draft(nth, self.now(), sheet, item))
        };
        items.into_iter().filter(|_| self.mirrors(seat)).enumerate().map(book).collect()
    }

    pub(in crate::inscription) fn name_edition(
        &self,
        seat: Seat,
        sheet: Sheet,
        edition: Edition,
    ) -> Result<Vec<Fact>, Refusal> {
        if self.marks_sheets(seat) {
            return Err(Refusal::NotNow);
        }
        if Edition::ALL.contains(&edition) {
            Ok(vec![Fact::Edition(seat, sheet, edition)])
        } else {
            Err(Refusal::OutOfRange { min: 1, max: 8 })
        }
    }

    /// Books an item that a player entered. `round` puts a forgotten one into an earlier round.
    pub(in crate::inscription) fn book(
        &self,
        by: Actor,
        seat: Seat,
        sheet: Sheet,
        item: Item,
        round: Option<u8>,
    ) -> Result<Vec<Fact>, Refusal> {
        match item {
            Item::Claim(Asset::Mecatol) if round.is_none() => {
                return self.declare(by, Some(seat), Goal::Mecatol, None);
            }
            Item::Claim(Asset::Relic) if self.setup.cards == Dealer::App => {
                return self.draw_relic(seat);
            }
            _ => self.check_item(seat, sheet, &item)?,
        }
        // A relic that was ringed on a photo waits for its VP, and is no second relic.
        if let (Item::Relic(_), Some(ringed)) = (&item, self.ledger(seat).waiting_relic()) {
            return Ok(vec![Fact::Corrected(seat, Entry { item, ..ringed.clone() })]);
        }
        let at = match round {
            None => self.now(),
            Some(round) => self
                .moments()
                .into_iter()
                .rfind(|moment: &Moment| moment.round == round)
                .ok_or(Refusal::NoSuchStep)?,
        };
        let at = self.moment_for(seat, &item, at);
        let mut facts = vec![Fact::Booked(seat, self.ledger(seat).draft(0, at, sheet, item))];
        if at < self.now() {
            facts.push(Fact::Backdated(seat));
        }
        Ok(facts)
    }

    /// The relics that a pad has claimed and not named, the oldest first.
    pub(in crate::inscription) fn unnamed_relics(&self, seat: Seat) -> Vec<&Entry> {
        let is_relic = |entry: &&Entry| entry.item.circled() == Some(Asset::Relic);
        let mut relics = Vec::from_iter(self.ledger(seat).entries().iter().filter(is_relic));
        let lacks_a_name = relics.len() > self.seats[seat.index()].relics.len();
        relics.retain(|entry| lacks_a_name && !matches!(entry.item, Item::RelicCard(_)));
        relics
    }

    /// What naming a relic does to the entry that claimed it. The VP that were entered teach the box.
    pub(in crate::inscription) fn give_relic_name(
        &self,
        seat: Seat,
        name: &Name,
    ) -> Result<Vec<Fact>, Refusal> {
        let (unnamed, key) = (self.unnamed_relics(seat), Key::RelicVp(name.clone()));
        let known = self.game_box.number(&key);
        let has_its_vp =
            |entry: &&&Entry| matches!(entry.item, Item::Relic(vp) if known == Some(vp.into()));
        let entry =
            *unnamed.iter().find(has_its_vp).or(unnamed.last()).ok_or(Refusal::RelicNeedsVp)?;
        // Among relics of different VP, nothing says which one has this name.
        let is_clear = unnamed.iter().all(|other| other.item == entry.item);
        let named =
            Fact::Corrected(seat, Entry { item: Item::RelicCard(name.clone()), ..entry.clone() });
        Ok(match (&entry.item, known) {
            (&Item::Relic(vp @ 0..=30), None) if is_clear => {
                vec![Fact::Learned(key, Value::Number(vp.into())), named]
            }
            // The number that its player read off the card stands.
            (&Item::Relic(vp), known) if known != Some(vp.into()) => Vec::new(),
            _ => vec![named],
        })
    }

    /// Whether a player may enter this by hand. What the table settles is not theirs to enter.
    pub(super) fn check_item(&self, seat: Seat, sheet: Sheet, item: &Item) -> Result<(), Refusal> {
        let tally = self.ledger(seat).tally();
        let by_hand = |asset: &Asset| !matches!(asset, Asset::Relic | Asset::Mecatol);
        match item {
            Item::Claim(Asset::Relic) => Err(Refusal::RelicNeedsVp),
            Item::Claim(Asset::Vp(vp)) | Item::Relic(vp) => {
                Refusal::unless_within(*vp, -MAX_ADJUSTMENT, MAX_ADJUSTMENT)
            }
            Item::Claim(asset) if by_hand(asset) => Ok(()),
            Item::Spend(asset) if tally.held(*asset) == 0 => Err(Refusal::NotHeld(*asset)),
            Item::Spend(Asset::Focus(resource)) | Item::Die(resource)
                if tally.has_die(sheet, *resource) =>
            {
                Err(Refusal::AlreadyUnlocked)
            }
            Item::Technology(slot) if tally.has_technology(sheet, *slot) => {
                Err(Refusal::AlreadyUnlocked)
            }
            Item::Spend(_) | Item::Die(_) | Item::Technology(0 | 1) => Ok(()),
            Item::Adjust { reason, .. } if reason.chars().count() > MAX_REASON => {
                Err(Refusal::TextTooLong { max: MAX_REASON })
            }
            Item::Adjust { what: Adjusted::Asset(asset), by: ..0, .. } if !asset.is_stock() => {
                Err(Refusal::StaysFilled)
            }
            Item::Adjust { what: Adjusted::Asset(asset), by, .. }
                if i16::from(tally.held(*asset)).saturating_add(*by) < 0 =>
            {
                Err(Refusal::NotHeld(*asset))
            }
            Item::Adjust { what: Adjusted::Asset(asset), .. } if !by_hand(asset) => {
                Err(Refusal::NotNow)
            }
            Item::Adjust { by: 0, .. } => Err(Refusal::NothingToAdjust),
            Item::Adjust { by, .. } => Refusal::unless_within(*by, -MAX_ADJUSTMENT, MAX_ADJUSTMENT),
            _ => Err(Refusal::NotNow),
        }
    }

    /// The strength that a seat's unlocked technologies add where their condition is met.
    pub(in crate::inscription) fn war_technology_bonus(&self, seat: Seat) -> i16 {
        self.technologies_of(seat)
            .flat_map(|technology| &technology.abilities)
            .map(|ability| ability.war_strength())
            .sum()
    }

    pub(in crate::inscription) fn muster(
        &self,
        seat: Seat,
        side: Side,
        muster: Muster,
    ) -> Result<Vec<Fact>, Refusal> {
        Refusal::unless_within(muster.nodes.unwrap_or(0), 0u8, MAX_STRENGTH)?;
        if muster.technology && self.war_technology_bonus(seat) == 0 {
            return Err(Refusal::TechnologyLocked);
        }
        Ok(vec![Fact::Mustered(seat, side, muster)])
    }

    /// What a seat's sheet shows, or a total that the Speaker typed, or its pad's nodes and bonuses.
    pub(in crate::inscription) fn strength(&self, seat: Seat, side: Side) -> Option<u8> {
        let round = self.round().ok()?;
        if self.is_absent(seat) {
            return Some(0);
        }
        if self.marks_sheets(seat) {
            return Some(self.turn(seat).strength(round.event.stage().section() as u8, side));
        }
        let muster = round.musters[seat.index()][side as usize];
        let mustered = || {
            if !self.mirrors(seat) {
                return muster.nodes;
            }
            let technology = if muster.technology { self.war_technology_bonus(seat) } else { 0 };
            Some(
                i16::from(muster.nodes?)
                    .saturating_add(self.ledger(seat).tally().strength(side))
                    .saturating_add(technology)
                    .clamp(0, u8::MAX.into()) as u8,
            )
        };
        round.strengths[seat.index()][side as usize].or_else(mustered)
    }
}
