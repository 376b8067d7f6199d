//! How a photo of a marked sheet fills in that sheet's list.

use super::Part;
use crate::inscription::{Fact, Game, Refusal, Sheet};
use crate::journal::Seat;
use crate::journal::sum;
use serde::{Deserialize, Serialize};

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
}

/// What a number is that was typed after one photo, when the next one has a new ring of that value.
/// Only the player can tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TypedAlike {
    /// It stood for that ring, and counts once.
    SameMark,
    /// It is written elsewhere on the sheet, and counts too.
    OtherMark,
}

impl Game {
    /// A sheet's list once a photo is accepted. The first photo takes the place of what was there.
    /// After a later one, all that the player has added or corrected since the last still holds.
    pub(in crate::inscription) fn list_with(
        &self,
        seat: Seat,
        sheet: Sheet,
        ringed: &Ringed,
        alike: TypedAlike,
    ) -> Vec<i64> {
        let pad = self.score_pad(seat);
        let mut terms = self.unlabelled(seat, sheet, ringed);
        let Some(before) = &pad.photos[sheet as usize] else { return terms };
        if pad.included_in(sheet).next().is_some() {
            return terms;
        }
        let read_before = self.unlabelled(seat, sheet, before);
        let listed = &sum::terms(pad.text(Part::List(sheet))).unwrap_or_default();
        // A list that has been typed over holds no corrections of the last photo, but another count.
        let gone = without(&read_before, listed).len();
        if listed.is_empty() || (gone > 1 && 2 * gone > read_before.len()) {
            return terms;
        }
        let mut added = without(listed, &read_before);
        if alike == TypedAlike::SameMark {
            added = without(&added, &without(&terms, &read_before));
        }
        // A ring that the player took out, and that the new photo lacks too, goes once.
        let removed = without(&without(&read_before, listed), &without(&read_before, &terms));
        terms = without(&terms, &removed);
        terms.extend(added.into_iter().filter(|&term| term != 0));
        terms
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

    /// `read` is what the app found on the photo, and `accepted` what its player has made of that.
    pub(in crate::inscription) fn accept_photo(
        &self,
        seat: Seat,
        sheet: Sheet,
        read: Ringed,
        accepted: &Ringed,
        alike: TypedAlike,
    ) -> Result<Vec<Fact>, Refusal> {
        if self.mirrors(seat) {
            return Err(Refusal::NotNow);
        }
        Refusal::unless_within(accepted.relics, 0u8, 30u8)?;
        let list = sum::written(&self.list_with(seat, sheet, accepted, alike));
        let mut facts = self.enter_part(seat, Part::List(sheet), list)?;
        let read_before =
            self.score_pad(seat).photos[sheet as usize].as_ref().and_then(|photo| photo.unspent);
        for (nth, part) in [Part::TradeGoods, Part::Votes].into_iter().enumerate() {
            let Some(unspent) = accepted.unspent.map(|counts| counts[nth]) else { continue };
            let is_news = read_before.is_none_or(|counts| counts[nth] != unspent);
            if is_news || self.score_pad(seat).text(part).is_empty() {
                facts.extend(self.enter_part(seat, part, unspent.to_string())?);
            }
        }
        let read = Ringed { relics: accepted.relics, mecatol: accepted.mecatol, ..read };
        facts.insert(0, Fact::Photographed(seat, sheet, read));
        Ok(facts)
    }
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
