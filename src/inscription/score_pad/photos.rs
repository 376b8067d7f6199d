//! How a photo of a marked sheet fills in that sheet's list.

use super::Part;
use crate::inscription::ledger::Asset;
use crate::inscription::sheets::layout::{Point, PrintedAsset};
use crate::inscription::{Fact, Game, Refusal, Sheet};
use crate::journal::{Rules, Seat, sum};
use serde::{Deserialize, Serialize};

const UNSPENT: [Part; 2] = [Part::TradeGoods, Part::Votes];

/// What is ringed on a photo of one sheet.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ringed {
    pub vp: Vec<i16>,
    /// The VP of relics and of Mecatol Rex are written by hand, so the player is asked for them.
    pub relics: u8,
    pub mecatol: bool,
    /// The unspent trade goods and votes, if their rows are on the photo.
    pub unspent: Option<[u8; 2]>,
    /// The spots that the player has corrected. The next photo of the sheet starts with these.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub corrected: Vec<CorrectedSpot>,
    /// The ringed spots of the clean photo, if there is one. A new name for one changes the list.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub spots: Vec<PrintedAsset>,
}

impl Ringed {
    /// What rings round those spots give a score.
    pub fn round(spots: Vec<PrintedAsset>) -> Ringed {
        let mut ringed = Ringed::default();
        for spot in &spots {
            match spot.asset {
                Asset::Vp(vp) => ringed.vp.push(vp.into()),
                Asset::Relic => ringed.relics = ringed.relics.saturating_add(1),
                Asset::Mecatol => ringed.mecatol = true,
                _ => {}
            }
        }
        Ringed { spots, ..ringed }
    }
}

/// What a player has said is drawn round one token, against what the app read.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CorrectedSpot {
    /// The token's place and size, in millimetres.
    pub at: Point,
    pub radius: f32,
    pub is_ringed: bool,
    pub is_slashed: bool,
    /// The size of the clean photo's file. On another clean photo, the place may be another token's.
    pub clean_photo: Option<u64>,
}

/// What a photo does to the changes that were typed into a list since the last one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Typed {
    /// They are kept, but a number that the photo has a new ring of stood for that ring.
    Kept,
    /// Such a number is written elsewhere on the sheet, and counts too.
    KeptBesideRings,
    Dropped,
}

impl Game {
    /// A sheet's list once a photo is accepted. The first photo takes the place of what was there.
    /// After a later one, all that the player has typed since the last still holds.
    pub(in crate::inscription) fn list_with(
        &self,
        seat: Seat,
        sheet: Sheet,
        ringed: &Ringed,
        typed: Typed,
    ) -> Vec<i64> {
        let pad = self.score_pad(seat);
        let mut terms = self.unlabelled(seat, sheet, ringed);
        let Some(before) = &pad.photos[sheet as usize] else { return terms };
        if typed == Typed::Dropped {
            return terms;
        }
        let read_before = self.unlabelled(seat, sheet, before);
        let listed = &sum::terms(pad.text(Part::List(sheet))).unwrap_or_default();
        if is_typed_over(listed, &read_before) {
            return terms;
        }
        let mut added = without(listed, &read_before);
        if typed == Typed::Kept {
            added = without(&added, &without(&terms, &read_before));
        }
        // A ring that the player took out, and that the new photo lacks too, goes once.
        let removed = without(&without(&read_before, listed), &without(&read_before, &terms));
        terms = without(&terms, &removed);
        terms.extend(added.into_iter().filter(|&term| term != 0));
        terms
    }

    /// A Paper seat's last photo of a sheet with that spot's new name, if it has a ring there.
    pub(in crate::inscription) fn renamed_photo(
        &self,
        seat: Seat,
        sheet: Sheet,
        printed: &PrintedAsset,
    ) -> Option<Ringed> {
        let old = self.score_pad(seat).photos[sheet as usize].as_ref()?;
        let mut spots = old.spots.clone();
        spots
            .iter_mut()
            .find(|spot| spot.covers(printed.at) && spot.asset != printed.asset)?
            .asset = printed.asset;
        let new = Ringed::round(spots);
        Some(Ringed { unspent: old.unspent, corrected: old.corrected.clone(), ..new })
    }

    /// Gives a list that came from a photo the VP of a renamed spot, and asks its player to check it.
    /// What they have added stays, and so does a number that they have typed over the old one.
    pub(in crate::inscription) fn rename_in_list(
        &mut self,
        seat: Seat,
        sheet: Sheet,
        printed: &PrintedAsset,
    ) {
        let Some(new) = self.renamed_photo(seat, sheet, printed) else { return };
        let after = self.unlabelled(seat, sheet, &new);
        let pad = &mut self.seats[seat.index()].score_pad;
        let old = pad.photos[sheet as usize].replace(new).unwrap_or_default();
        let before = self.unlabelled(seat, sheet, &old);
        if without(&before, &after).is_empty() && without(&after, &before).is_empty() {
            return;
        }
        let pad = &mut self.seats[seat.index()].score_pad;
        (pad.renamed[sheet as usize], pad.said) = (true, Some(false));
        if let Some(text) = renamed_list(pad.text(Part::List(sheet)), &before, &after) {
            self.apply(&Fact::Entered(seat, Part::List(sheet), text));
        }
    }

    /// The ringed VP without the penalties of the lost wars that the table knows.
    pub(super) fn unlabelled(&self, seat: Seat, sheet: Sheet, ringed: &Ringed) -> Vec<i64> {
        let mut terms = Vec::from_iter(ringed.vp.iter().copied().map(i64::from));
        let mut lost_wars = self.labelled_parts(seat, sheet);
        lost_wars.retain(|part| matches!(part, Part::LostWar(..)));
        for part in lost_wars {
            let penalty = self.part(seat, part).ok().map(i64::from);
            let ring = terms
                .iter()
                .position(|&vp| Some(vp) == penalty)
                .or_else(|| terms.iter().position(|&vp| vp < 0));
            if let Some(nth) = ring {
                terms.remove(nth);
            }
        }
        terms
    }

    /// The unspent trade goods and votes once a photo is accepted, if it has their rows. What was
    /// typed over a count stays while the photo's count does not change.
    pub(super) fn unspent_with(
        &self,
        seat: Seat,
        sheet: Sheet,
        ringed: &Ringed,
    ) -> Option<[String; 2]> {
        let (pad, counts) = (self.score_pad(seat), ringed.unspent?);
        let before = pad.photos[sheet as usize].as_ref().and_then(|photo| photo.unspent);
        Some([0, 1].map(|nth| {
            let entered = pad.text(UNSPENT[nth]);
            let is_news = before.is_none_or(|before| before[nth] != counts[nth]);
            if is_news || entered.is_empty() { counts[nth].to_string() } else { entered.to_owned() }
        }))
    }

    /// `ringed` is what the app found on the photo, as its player has corrected that.
    pub(in crate::inscription) fn accept_photo(
        &self,
        seat: Seat,
        sheet: Sheet,
        ringed: Ringed,
        typed: Typed,
    ) -> Result<Vec<Fact>, Refusal> {
        if self.mirrors(seat) {
            return Err(Refusal::NotNow);
        }
        Refusal::unless_within(ringed.relics, 0u8, 30u8)?;
        let list = sum::written(&self.list_with(seat, sheet, &ringed, typed));
        let mut facts = self.enter_part(seat, Part::List(sheet), list)?;
        let unspent = self.unspent_with(seat, sheet, &ringed).into_iter().flatten();
        for (part, count) in UNSPENT.into_iter().zip(unspent) {
            facts.extend(self.enter_part(seat, part, count)?);
        }
        facts.insert(0, Fact::Photographed(seat, sheet, ringed));
        Ok(facts)
    }
}

/// A list whose photo read `before`, once a new name makes that `after`. It is `None` for a list
/// that stays as it is: one that its player has mended or typed over, or that is no sum yet.
fn renamed_list(text: &str, before: &[i64], after: &[i64]) -> Option<String> {
    let mut listed = sum::terms(text.trim_end_matches(sum::GAPS)).ok()?;
    let gone = without(before, after).first().copied();
    let is_mended = gone.is_some_and(|vp| without(before, &listed).contains(&vp));
    if is_mended || is_typed_over(&listed, before) {
        return None;
    }
    let place = listed.iter().position(|&term| Some(term) == gone);
    let replaced = place.map_or(listed.len()..listed.len(), |nth| nth..nth + 1);
    listed.splice(replaced, without(after, before));
    listed.retain(|&term| term != 0);
    Some(sum::written(&listed))
}

/// Whether a list holds no corrections of what a photo read, but another count.
fn is_typed_over(listed: &[i64], read: &[i64]) -> bool {
    let gone = without(read, listed).len();
    listed.is_empty() || (gone > 1 && 2 * gone > read.len())
}

/// `terms`, with one equal term taken out for each of `others`.
pub(super) fn without(terms: &[i64], others: &[i64]) -> Vec<i64> {
    let mut rest = terms.to_vec();
    for other in others {
        if let Some(nth) = rest.iter().position(|term| term == other) {
            rest.remove(nth);
        }
    }
    rest
}
