//! Making a pad say what one paper sheet says. An entry that was made by another route becomes the
//! ring of its asset, so nothing counts twice.

use super::{Adjusted, Asset, Correction, Drawn, Entry, EntryId, Item, LedgerView, Ring};
use crate::inscription::sheets::layout::{MAX_CELLS, PrintedAsset};
use crate::inscription::{Fact, Game, Refusal, Sheet};
use crate::journal::{Actor, Seat};
use serde::{Deserialize, Serialize};

/// These are counted in their rows on Industry, wherever they were claimed.
const IN_ROWS: [Asset; 2] = [Asset::TradeGood, Asset::Vote];

/// What is drawn on one paper sheet.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Drawing {
    /// Each ringed asset, and whether it is slashed. One that `follows` is a war's reward.
    pub rings: Vec<(PrintedAsset, bool)>,
    /// On Industry: how many circles are ringed and slashed, for trade goods and for votes.
    pub rows: Option<[[u8; 2]; 2]>,
    /// The entries without a ring for which the player has reversed what would be done with them.
    pub reversed: Vec<EntryId>,
}

/// One thing that matching does to a pad.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Claim(Asset),
    /// The paper lacks the ring that the pad has.
    Unclaim(Asset),
    Spend(Asset),
    Unspend(Asset),
    /// An entry has no ring, as when a card gave it. An adjustment stays, and a claim goes,
    /// unless the player says otherwise.
    Ringless {
        entry: Entry,
        stays: bool,
    },
    /// How many are unspent, before and after.
    Row {
        asset: Asset,
        from: u8,
        to: u8,
    },
}

struct Matching {
    /// A working copy, with the facts so far.
    game: Game,
    seat: Seat,
    sheet: Sheet,
    facts: Vec<Fact>,
    changes: Vec<Change>,
}

impl Game {
    pub(in crate::inscription) fn match_paper(
        &self,
        seat: Seat,
        sheet: Sheet,
        drawing: &Drawing,
    ) -> Result<(Vec<Fact>, Vec<Change>), Refusal> {
        let state = &self.seats[seat.index()];
        if state.began_with_totals {
            return Err(Refusal::BeganWithTotals);
        }
        if drawing.rings.len() > MAX_CELLS || self.marks_sheets(seat) {
            return Err(Refusal::NotNow);
        }
        let mut matching =
            Matching { game: self.clone(), seat, sheet, facts: Vec::new(), changes: Vec::new() };
        matching.rub_out_extra_rings(drawing)?;
        for (printed, _) in &drawing.rings {
            matching.ring(*printed)?;
        }
        matching.settle_ringless(&drawing.reversed)?;
        for asset in Asset::STOCK.into_iter().filter(|asset| !IN_ROWS.contains(asset)) {
            matching.match_slashes(asset, drawing);
        }
        // If the rows were matched in this step, they already count this sheet's trade goods and
        // votes, so they are kept as they were.
        let before = self.ledger(seat).tally();
        let as_they_are = IN_ROWS.map(|asset| [before.claimed(asset), before.spent(asset)]);
        if let Some(rows) = drawing.rows.or(state.has_matched_rows.then_some(as_they_are)) {
            matching.set_rows(rows, as_they_are);
        }
        matching.facts.push(Fact::Compared(seat, sheet));
        Ok((matching.facts, matching.changes))
    }
}

impl Matching {
    fn play(&mut self, facts: Vec<Fact>) {
        self.game.play(&mut self.facts, facts);
    }

    fn entries(&self) -> &[Entry] {
        self.game.ledger(self.seat).entries()
    }

    fn rings(&self) -> Vec<Drawn> {
        self.game.rings(self.seat)
    }

    /// The asset that an entry has its player circle, also in a war box.
    fn circled_for(&self, entry: &Entry) -> Option<Asset> {
        match entry.item {
            Item::Spoils { stage, side, won: true } => {
                self.game.print(self.seat).war_reward(stage, side).ok()
            }
            ref item => item.circled(),
        }
    }

    /// This sheet's entries that belong to no ring and no slash.
    fn ringless(&self) -> Vec<Entry> {
        let rings = self.rings();
        let is_drawn = |id: Option<EntryId>| {
            rings.iter().any(|drawn| drawn.ring.entry == id || drawn.slash == id)
        };
        self.entries()
            .iter()
            .filter(|entry| entry.sheet == self.sheet && !is_drawn(Some(entry.id)))
            .cloned()
            .collect()
    }

    fn rub_out_extra_rings(&mut self, drawing: &Drawing) -> Result<(), Refusal> {
        for drawn in self.rings() {
            let Ring { sheet, round, entry } = drawn.ring;
            let is_it = |(printed, _): &(PrintedAsset, bool)| {
                drawn.marks(sheet, printed) && printed.asset == round.asset
            };
            if sheet == self.sheet
                && entry.is_some()
                && !round.follows
                && !drawing.rings.iter().any(is_it)
            {
                self.play(self.game.rub_out(self.seat, drawn.number)?);
                self.changes.push(Change::Unclaim(round.asset));
            }
        }
        Ok(())
    }

    /// Gives a ring on paper its entry: one that has no ring yet, or else a new one.
    fn ring(&mut self, printed: PrintedAsset) -> Result<(), Refusal> {
        let Matching { seat, sheet, .. } = *self;
        if self.rings().iter().any(|drawn| drawn.marks(sheet, &printed)) {
            return Ok(());
        }
        self.game.check_ring(seat, &printed)?;
        let fits = |entry: &Entry| {
            entry.item.is_spoils() == printed.follows
                && self.circled_for(entry) == Some(printed.asset)
        };
        let mut candidates = self.ringless();
        if matches!(printed.asset, Asset::Relic | Asset::Mecatol) {
            // These are booked on whichever sheet was active.
            let rings = self.rings();
            candidates = self.entries().to_vec();
            candidates.retain(|entry| rings.iter().all(|drawn| drawn.ring.entry != Some(entry.id)));
        }
        match candidates.iter().find(|entry| fits(entry)) {
            Some(entry) => self.play(vec![Fact::Ringed(
                seat,
                Ring { sheet, round: printed, entry: Some(entry.id) },
            )]),
            None if printed.follows => {}
            None => {
                self.play(self.game.ring(Actor::Seat(seat), seat, (sheet, printed), None)?);
                self.changes.push(Change::Claim(printed.asset));
            }
        }
        Ok(())
    }

    fn settle_ringless(&mut self, reversed: &[EntryId]) -> Result<(), Refusal> {
        for entry in self.ringless() {
            let usually_stays = match &entry.item {
                Item::Adjust { what: Adjusted::Asset(asset), .. } | Item::Claim(asset)
                    if IN_ROWS.contains(asset) =>
                {
                    continue;
                }
                Item::Adjust { what: Adjusted::Vp | Adjusted::Asset(_), by: 1.., .. } => true,
                // A relic's ring and that of Mecatol Rex are on Navigation, wherever they were booked.
                item if self.sheet != Sheet::Navigation && item.circled() == Some(Asset::Relic) => {
                    continue;
                }
                item if item.circled().is_some() => false,
                _ => continue,
            };
            let stays = usually_stays != reversed.contains(&entry.id);
            if !stays {
                self.play(self.game.correct(self.seat, Correction::Strike(entry.id))?);
            }
            self.changes.push(Change::Ringless { entry, stays });
        }
        Ok(())
    }

    /// The entries that spent one of that asset without a tap on its ring, oldest first.
    fn loose_spends(&self, asset: Asset) -> Vec<EntryId> {
        let rings = self.rings();
        let spends_one = |item: &Item| *item == Item::Spend(asset) || taken(item, asset) == Some(1);
        let is_loose = |entry: &&Entry| {
            spends_one(&entry.item) && rings.iter().all(|drawn| drawn.slash != Some(entry.id))
        };
        self.entries().iter().filter(is_loose).map(|entry| entry.id).collect()
    }

    /// Makes an entry of each asset that an adjustment took, so that each can be the slash of a ring.
    fn split_losses(&mut self, asset: Asset) {
        for entry in self.entries().to_vec() {
            let (Some(count @ 2..), Item::Adjust { what, reason, .. }) =
                (taken(&entry.item, asset), &entry.item)
            else {
                continue;
            };
            let item = Item::Adjust { what: *what, by: -1, reason: reason.clone() };
            let ledger = self.game.ledger(self.seat);
            let more = (1..count).map(|nth| {
                Fact::Booked(self.seat, ledger.draft(nth - 1, entry.at, entry.sheet, item.clone()))
            });
            let mut facts = Vec::from_iter(more);
            facts.push(Fact::Corrected(self.seat, Entry { item, ..entry }));
            self.play(facts);
        }
    }

    fn match_slashes(&mut self, asset: Asset, drawing: &Drawing) {
        let Matching { seat, sheet, .. } = *self;
        self.split_losses(asset);
        let mut lacking = Vec::new();
        let mut wrong = Vec::new();
        for drawn in self.rings().into_iter().filter(|drawn| drawn.ring.round.asset == asset) {
            match (
                drawing.rings.iter().find(|(printed, _)| drawn.marks(sheet, printed)),
                drawn.slash,
            ) {
                (Some((_, true)), None) => lacking.push(drawn.number),
                (Some((_, false)), Some(spent)) => wrong.push(spent),
                _ => {}
            }
        }
        for number in lacking {
            match wrong.pop().or_else(|| self.loose_spends(asset).first().copied()) {
                Some(spent) => self.play(vec![Fact::Slashed(seat, number, spent)]),
                None => {
                    self.play(self.game.slash_unseen(seat, sheet, asset, number));
                    self.changes.push(Change::Spend(asset));
                }
            }
        }
        for spent in [wrong, self.impossible_spends(asset)].concat() {
            self.play(vec![Fact::Struck(seat, spent)]);
            self.changes.push(Change::Unspend(asset));
        }
    }

    /// The loose spends for which no asset is left. A ring cannot be the one that was spent if a
    /// later photo has shown it without a slash.
    fn impossible_spends(&self, asset: Asset) -> Vec<EntryId> {
        let rings = self.rings();
        let compared = self.game.seats[self.seat.index()].compared;
        // For each asset that is not slashed: the first entry that can have spent it.
        let mut sources = Vec::new();
        for entry in self.entries() {
            match (&entry.item, rings.iter().find(|drawn| drawn.ring.entry == Some(entry.id))) {
                (&Item::Adjust { what, by: by @ 1.., .. }, _) if what == Adjusted::Asset(asset) => {
                    sources.extend((0..by).map(|_| EntryId(0)))
                }
                _ if self.circled_for(entry) != Some(asset) => {}
                (_, None) => sources.push(EntryId(0)),
                (_, Some(drawn)) if drawn.slash.is_some() || drawn.ring.sheet == self.sheet => {}
                (_, Some(drawn)) => sources.push(compared[drawn.ring.sheet as usize]),
            }
        }
        let mut impossible = self.loose_spends(asset);
        impossible.retain(|&spent| {
            let source = sources.iter().position(|&first| first <= spent);
            source.map(|nth| sources.remove(nth)).is_none()
        });
        impossible
    }

    fn set_rows(&mut self, rows: [[u8; 2]; 2], before: [[u8; 2]; 2]) {
        for (nth, asset) in IN_ROWS.into_iter().enumerate() {
            let [ringed, slashed] = rows[nth];
            let tally = self.game.ledger(self.seat).tally();
            if [tally.claimed(asset), tally.spent(asset)] != rows[nth]
                || tally.surely_held(asset).is_none()
            {
                self.play(self.game.bookings(
                    self.seat,
                    [(Sheet::Industry, Item::Row { asset, ringed, slashed })],
                ));
            }
            let [from, to] =
                [before[nth], rows[nth]].map(|[ringed, slashed]| ringed.saturating_sub(slashed));
            if from != to {
                self.changes.push(Change::Row { asset, from, to });
            }
        }
    }
}

/// How many of that asset an adjustment takes away.
fn taken(item: &Item, asset: Asset) -> Option<usize> {
    match *item {
        Item::Adjust { what, by: by @ ..0, .. } if what == Adjusted::Asset(asset) => {
            Some(by.unsigned_abs().into())
        }
        _ => None,
    }
}

impl LedgerView<'_> {
    /// What matching that paper would do to the pad, and the game as it would then be. A relic
    /// that would be drawn stays unknown in it, since a preview must not show the top of the deck.
    pub fn changes(&self, sheet: Sheet, drawing: &Drawing) -> Result<(Vec<Change>, Game), Refusal> {
        let (facts, changes) = self.game.match_paper(self.seat, sheet, drawing)?;
        let face_down = |fact: Fact| match fact {
            Fact::RelicDrawn(..) | Fact::RelicPlayed(..) => None,
            Fact::Booked(seat, entry @ Entry { item: Item::RelicCard(_), .. }) => {
                Some(Fact::Booked(seat, Entry { item: Item::Claim(Asset::Relic), ..entry }))
            }
            fact => Some(fact),
        };
        Ok((changes, self.game.with(&Vec::from_iter(facts.into_iter().filter_map(face_down)))))
    }
}
