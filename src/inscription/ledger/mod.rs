//! A seat's assets. Every depth above Paper books its entries here, so the rules of the chart, the
//! population track and scoring exist once.

mod asset;
mod correction;
mod holdings;
mod matching;
mod pad;
mod renaming;
mod rings;
mod settling;
mod tally;
mod view;

pub use asset::{Asset, Commodity, Specialty, Track};
pub use correction::{Correction, Touch};
pub use holdings::Holdings;
pub use matching::{Change, Drawing};
pub use pad::{MAX_REASON, Muster};
pub use rings::{Drawn, Ring};
pub use settling::ChangedIncome;
pub use tally::{Follow, Origin, Print, Tally};
pub use view::{Booked, LedgerView, Source};

use super::{Moment, Name, Resource, Sheet, Side, Stage};
use serde::{Deserialize, Serialize};

/// The number of one of a seat's entries. An id is never used twice.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct EntryId(pub u32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub id: EntryId,
    pub at: Moment,
    pub sheet: Sheet,
    pub item: Item,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Item {
    Claim(Asset),
    /// Spending a focus asset unlocks its die on the entry's sheet.
    Spend(Asset),
    /// The first or second technology of the entry's sheet, from 0.
    Technology(u8),
    /// A focus die unlocked without spending its asset.
    Die(Resource),
    /// A physical relic, by its VP.
    Relic(i8),
    /// A relic that the app dealt, or that its holder has named.
    RelicCard(Name),
    /// Income as release 0.1.0 paid it, which stands. `None` if the chart was not known well enough
    /// then; it is worked out from the answers.
    Income(Asset, Option<u8>),
    /// Votes spent at a council.
    Cast(u8),
    /// The asset above or below a strength box.
    Spoils {
        stage: Stage,
        side: Side,
        won: bool,
    },
    /// A change made by hand, or part of what the seat held when it took up a pad. The reason may
    /// be empty.
    Adjust {
        what: Adjusted,
        by: i16,
        reason: String,
    },
    /// That many spaces of a track. Only release 0.1.0 books this and the next, to count a paper sheet.
    Filled(Track, u8),
    /// The VP of that Mecatol Rex slot, from 1, for a seat whose claim the table did not record.
    MecatolSlot(u8),
    /// Trade goods or votes from the chart. The amount is worked out from the entries before it.
    /// The number here is only what its player was last told, if the chart was known well enough.
    Earned(Asset, Option<u8>),
    /// The row of trade goods or of votes as a photo showed it, whatever the entries before it say.
    Row {
        asset: Asset,
        ringed: u8,
        slashed: u8,
    },
}

impl Item {
    /// Whether the table books it, and no player does.
    #[cfg(test)]
    pub fn is_settled_by_the_table(&self) -> bool {
        matches!(self, Item::Earned(..) | Item::Cast(_) | Item::Spoils { .. })
    }

    /// The asset that a player circles for it.
    pub fn circled(&self) -> Option<Asset> {
        match self {
            Item::Claim(asset) => Some(*asset),
            Item::Relic(_) | Item::RelicCard(_) => Some(Asset::Relic),
            _ => None,
        }
    }

    pub fn is_spoils(&self) -> bool {
        matches!(self, Item::Spoils { .. })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Adjusted {
    /// The VP of the entry's sheet.
    Vp,
    Asset(Asset),
    /// The strength in every later war on that side.
    Strength(Side),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ledger {
    /// The entries are kept in the order of their steps.
    entries: Vec<Entry>,
    next_id: EntryId,
    /// What the entries add up to with the box's present values.
    tally: Tally,
}

impl Ledger {
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    pub fn entry(&self, id: EntryId) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.id == id)
    }

    /// The oldest relic that is ringed on a photo, and still waits for its card or its VP.
    fn waiting_relic(&self) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.item == Item::Claim(Asset::Relic))
    }

    pub(in crate::inscription) fn next_id(&self) -> EntryId {
        self.next_id
    }

    /// The `nth` entry, from 0, that could be booked next.
    pub(super) fn draft(&self, nth: usize, at: Moment, sheet: Sheet, item: Item) -> Entry {
        Entry { id: EntryId(self.next_id.0.saturating_add(nth as u32)), at, sheet, item }
    }

    /// Adds an entry, or replaces the one with its id.
    pub(super) fn book(&mut self, entry: &Entry, print: &Print) {
        let known = if entry.id < self.next_id {
            self.entries.iter().position(|other| other.id == entry.id)
        } else {
            None
        };
        self.next_id = self.next_id.max(EntryId(entry.id.0.saturating_add(1)));
        match known {
            Some(position) => self.entries[position] = entry.clone(),
            None if self.entries.last().is_none_or(|last| last.at <= entry.at) => {
                self.entries.push(entry.clone());
                return self.tally.book(entry, print, &mut |_| {});
            }
            None => self
                .entries
                .insert(self.entries.partition_point(|other| other.at <= entry.at), entry.clone()),
        }
        self.retally(print);
    }

    pub(super) fn strike(&mut self, id: EntryId, print: &Print) {
        self.entries.retain(|entry| entry.id != id);
        self.retally(print);
    }

    pub(super) fn clear(&mut self) {
        *self = Ledger { next_id: self.next_id, ..Ledger::default() };
    }

    /// Adds the entries up again. Call it when a printed value has changed.
    pub(super) fn retally(&mut self, print: &Print) {
        self.tally = Tally::default();
        for entry in &self.entries {
            self.tally.book(entry, print, &mut |_| {});
        }
    }
}
