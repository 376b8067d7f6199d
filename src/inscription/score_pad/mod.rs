//! A seat's final score pad: what its player has entered, what the table knows, and whether that
//! makes a whole score. What was typed is stored as text, so half a sum is neither lost nor counted.

mod photos;
mod view;

pub use photos::{CorrectedSpot, Ringed, Typed};
pub use view::ScorePadView;

use super::Depth;
use super::game_box::Key;
use super::ledger::{Adjusted, Asset, Entry, Item};
use super::table::goals::Goal;
use super::table::war::WarResult;
use super::{Fact, Game, Refusal, Sheet, Side, Stage};
use crate::journal::Seat;
use crate::journal::sum::{self, GAPS, NoSum};
use photos::without;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// The longest text of one part, in characters.
pub const LONGEST_LIST: usize = 240;

/// One place on the score pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Part {
    /// A paper sheet's VP, apart from its labelled parts. On a pad it replaces the pad's sum.
    List(Sheet),
    Mecatol,
    /// The VP of one of the seat's relics, which are counted from 0.
    Relic(u8),
    LostWar(Stage, Side),
    Objective(Sheet),
    /// The unspent trade goods.
    TradeGoods,
    /// The unspent votes.
    Votes,
    /// The whole score, in a game that is only scored.
    Total,
}

impl Part {
    /// The sheet on which it counts.
    pub fn sheet(self) -> Option<Sheet> {
        match self {
            Part::List(sheet) | Part::Objective(sheet) => Some(sheet),
            Part::Mecatol | Part::Relic(_) => Some(Sheet::Navigation),
            Part::LostWar(..) => Some(Sheet::Warfare),
            Part::TradeGoods => Some(Sheet::Industry),
            Part::Votes | Part::Total => None,
        }
    }

    pub fn range(self) -> RangeInclusive<i16> {
        match self {
            Part::List(_) | Part::Total => -999..=999,
            Part::LostWar(..) | Part::Relic(_) => -99..=99,
            _ => 0..=99,
        }
    }
}

/// Why a score is not whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    Blank(Part),
    NoSum(Part, NoSum),
    OutOfRange(Part),
    /// The list may have parts in it that the app adds by itself, and its player has not said.
    Unclear(Sheet),
    /// The sheets add up to this, which is not the total that was entered.
    OtherTotal(i32),
    /// A total was entered, and so were only some of the sheets.
    SomeSheets,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct ScorePad {
    pub entered: BTreeMap<Part, String>,
    /// How many VP of each part its sheet's list has in it, as far as the player has said. An edit of
    /// that list takes the answers back.
    pub included: BTreeMap<Part, i16>,

    /// For each sheet: what its last photo has, as the player corrected that.
    pub photos: [Option<Ringed>; 4],
    /// For each sheet: whether a ringed spot has got other VP since the player last confirmed.
    pub renamed: [bool; 4],
    /// The player's word on whether the score is complete, once they have entered or said anything.
    pub said: Option<bool>,
    /// The total when they last said so. A goal or a printed value that changes it reopens the score.
    pub said_total: Option<i32>,
    /// Release 0.1.0 counted a Paper seat in its ledger. Such a seat goes on as a pad does.
    pub is_in_ledger: bool,
}

/// Whether a pad's new entry outdates what was typed over that part, which would hide the entry.
fn is_changed_by(part: Part, entry: &Entry) -> bool {
    let asset = match entry.item {
        Item::Claim(asset)
        | Item::Spend(asset)
        | Item::Row { asset, .. }
        | Item::Adjust { what: Adjusted::Asset(asset), .. } => Some(asset),
        _ => None,
    };
    match (part, asset) {
        (Part::TradeGoods, Some(Asset::TradeGood)) | (Part::Votes, Some(Asset::Vote)) => true,
        (Part::List(sheet), Some(Asset::Population)) => sheet == Sheet::Expansion,
        (
            Part::List(sheet),
            Some(Asset::Commodity(_) | Asset::DoubleCommodity(_) | Asset::Councilor),
        ) => sheet == Sheet::Industry,
        (Part::List(sheet), None | Some(Asset::Vp(_) | Asset::Relic)) => sheet == entry.sheet,
        _ => false,
    }
}

impl ScorePad {
    pub fn text(&self, part: Part) -> &str {
        self.entered.get(&part).map_or("", String::as_str)
    }

    /// The parts that a sheet's list has in it, each with its VP.
    fn included_in(&self, sheet: Sheet) -> impl Iterator<Item = (Part, i16)> {
        self.included
            .iter()
            .map(|(&part, &vp)| (part, vp))
            .filter(move |&(part, vp)| part.sheet() == Some(sheet) && vp != 0)
    }

    /// Takes in a fact about its seat, which has that depth.
    pub fn apply(&mut self, fact: &Fact, depth: Depth) {
        match fact {
            Fact::Entered(_, part, text) => {
                if let Part::List(sheet) = *part {
                    self.included.retain(|part, _| part.sheet() != Some(sheet));
                }

                self.entered.insert(*part, text.clone());
                self.said = Some(false);
            }
            Fact::Included(_, part, vp) => {
                match vp {
                    Some(vp) => self.included.insert(*part, *vp),
                    None => self.included.remove(part),
                };
                self.said = Some(false);
            }
            Fact::Photographed(_, sheet, ringed) => {
                self.photos[*sheet as usize] = Some(ringed.clone());

                self.said = Some(false);
            }
            Fact::Completed(_, is_complete) => {
                self.said = Some(*is_complete);
                if *is_complete {
                    self.renamed = [false; 4];
                }
            }
            Fact::Score(_, field, value) => {
                self.entered.insert(
                    (*field).into(),
                    value.map(|value| value.to_string()).unwrap_or_default(),
                );
                self.is_in_ledger = true;
            }
            Fact::Scanned(..) | Fact::Booked(..) => {
                self.is_in_ledger |= depth == Depth::Paper;
                if let Fact::Booked(_, entry) = fact
                    && !self.is_in_ledger
                {
                    self.entered.retain(|&part, _| !is_changed_by(part, entry));
                    let is_typed = |sheet| self.entered.contains_key(&Part::List(sheet));
                    self.included.retain(|part, _| part.sheet().is_some_and(is_typed));
                }
                // An entry that arrives late changes the score that was called complete.
                if self.said.is_some() {
                    self.said = Some(false);
                }
            }
            _ => {}
        }
    }
}

impl Game {
    pub(super) fn score_pad(&self, seat: Seat) -> &ScorePad {
        &self.seats[seat.index()].score_pad
    }

    /// Whether the seat's ledger has its score, and not lists of what is on paper.
    pub(super) fn scores_from_ledger(&self, seat: Seat) -> bool {
        self.mirrors(seat) || self.score_pad(seat).is_in_ledger
    }

    /// The parts of a paper sheet's list that have a label, since the table or a photo knows of them.
    pub(super) fn labelled_parts(&self, seat: Seat, sheet: Sheet) -> Vec<Part> {
        let pad = self.score_pad(seat);
        let mut parts = Vec::new();
        match sheet {
            _ if self.scores_from_ledger(seat) => {}
            Sheet::Navigation => {
                let photos = || pad.photos.iter().flatten();
                if self.has_claimed(Some(seat), Goal::Mecatol)
                    || photos().any(|photo| photo.mecatol)
                {
                    parts.push(Part::Mecatol);
                }
                let ringed: usize = photos().map(|photo| usize::from(photo.relics)).sum();
                let relics = ringed.max(self.seats[seat.index()].relics.len());
                parts.extend((0..relics as u8).map(Part::Relic));
                // What was typed for a ring stays when a later photo misses that ring.
                for (&part, text) in &pad.entered {
                    if matches!(part, Part::Mecatol | Part::Relic(_))
                        && !text.is_empty()
                        && !parts.contains(&part)
                    {
                        parts.push(part);
                    }
                }
            }
            Sheet::Warfare => {
                for round in &self.rounds {
                    for clash in round.war.iter().flat_map(|war| &war.clashes) {
                        if clash.seat == seat && clash.result() == WarResult::Loss {
                            parts.push(Part::LostWar(round.event.stage(), clash.side));
                        }
                    }
                }
            }
            Sheet::Expansion | Sheet::Industry => {}
        }
        parts
    }

    /// What counts for a part while nothing is entered for it. `None` is a blank.
    pub(super) fn known_part(&self, seat: Seat, part: Part) -> Option<i16> {
        let goal = |goal: Goal| self.award(seat, goal).map_or(Some(0), |award| award.vp);
        let tally = self.ledger(seat).tally();
        match part {
            Part::Objective(sheet) => goal(Goal::Objective(sheet)),
            Part::Mecatol => self.award(seat, Goal::Mecatol)?.vp,
            Part::Relic(nth) => {
                let relic = self.seats[seat.index()].relics.get(usize::from(nth))?;
                self.game_box.number(&Key::RelicVp(relic.name.clone()))
            }
            Part::LostWar(stage, side) => {
                self.print(seat).war_penalty(stage, side).ok().map(|vp| -vp)
            }
            _ if !self.scores_from_ledger(seat) => None,
            Part::List(sheet) if tally.is_pending(sheet) => None,
            Part::List(Sheet::Navigation) => {
                Some(tally.vp(Sheet::Navigation).saturating_add(goal(Goal::Mecatol)?))
            }
            Part::List(sheet) => Some(tally.vp(sheet)),
            Part::TradeGoods => tally.surely_held(Asset::TradeGood).map(i16::from),
            Part::Votes => tally.surely_held(Asset::Vote).map(i16::from),
            Part::Total => None,
        }
    }

    /// What is entered for a part, or else what the game knows of it.
    pub(super) fn part(&self, seat: Seat, part: Part) -> Result<i16, Gap> {
        let entered =
            sum::total(self.score_pad(seat).text(part)).map_err(|why| Gap::NoSum(part, why))?;
        let Some(total) = entered else {
            return self.known_part(seat, part).ok_or(Gap::Blank(part));
        };
        let total = i16::try_from(total).ok().filter(|total| part.range().contains(total));
        let total = total.ok_or(Gap::OutOfRange(part))?;
        // A penalty is a loss with or without its sign.
        Ok(if matches!(part, Part::LostWar(..)) { -total.abs() } else { total })
    }

    /// The VP that a part adds to its sheet.
    fn part_vp(&self, seat: Seat, part: Part) -> Result<i16, Gap> {
        self.part(seat, part).map(|value| if part == Part::TradeGoods { value / 2 } else { value })
    }

    /// The parts to ask about next, since a list may have them in it.
    ///
    /// Labelled parts are written on the sheet, and can hide in any sum, so they are asked about
    /// whenever they could be there. The objective and the trade goods are added last by those who add
    /// them at all. An objective that its player has typed into its own field is not in the list too,
    /// and what a photo gave is clear of both.
    fn doubted_parts(&self, seat: Seat, sheet: Sheet) -> Vec<Part> {
        let pad = self.score_pad(seat);
        let photo = pad.photos[sheet as usize].as_ref();
        let read = photo.map(|photo| self.unlabelled(seat, sheet, photo)).unwrap_or_default();
        let typed = without(&sum::terms(pad.text(Part::List(sheet))).unwrap_or_default(), &read);
        let open_vp = |part: &Part| {
            self.part_vp(seat, *part)
                .ok()
                .filter(|&vp| vp != 0 && !pad.included.contains_key(part))
                .map(i64::from)
        };
        let most: i64 = typed.iter().filter(|&&term| term > 0).sum();
        let mut labelled = self.labelled_parts(seat, sheet);
        // One number may be a sum in which a card has taken VP away.
        let may_hide_a_loss = photo.is_none() && matches!(typed[..], [sum] if sum != 0);
        let is_untouched = typed.is_empty() || (photo.is_some() && typed == [0]);
        labelled.retain(|part| {
            !is_untouched && open_vp(part).is_some_and(|vp| vp <= most || may_hide_a_loss)
        });
        if !labelled.is_empty() {
            return labelled;
        }
        let mut last = Vec::new();
        if pad.text(Part::Objective(sheet)).is_empty() {
            last.push(Part::Objective(sheet));
        }
        if sheet == Sheet::Industry {
            last.push(Part::TradeGoods);
        }
        let ending = &typed[typed.len().saturating_sub(last.len())..];
        let is_a_sum = typed.len() == 1 && read.is_empty();
        last.retain(|part| {
            open_vp(part).is_some_and(|vp| ending.contains(&vp) || (is_a_sum && vp <= most))
        });
        last
    }

    /// Notes whether their lists have those parts in them. `None` has them asked about again.
    pub(super) fn include(
        &self,
        seat: Seat,
        parts: Vec<Part>,
        is_included: Option<bool>,
    ) -> Result<Vec<Fact>, Refusal> {
        let fact = |part: Part| {
            let vp = self.part_vp(seat, part).map_err(Refusal::ScoreLacks);
            match (part, is_included) {
                (Part::List(_) | Part::Votes | Part::Total, _) => Err(Refusal::NotNow),
                (_, Some(true)) => Ok(Fact::Included(seat, part, Some(vp?))),
                (_, answer) => Ok(Fact::Included(seat, part, answer.map(|_| 0))),
            }
        };
        parts.into_iter().map(fact).collect()
    }

    /// The number that the rulebook has a player write above the "Sheet" box.
    pub(super) fn sheet_vp(&self, seat: Seat, sheet: Sheet) -> Result<i16, Gap> {
        let mut vp = self.part(seat, Part::List(sheet))?;
        for part in self.labelled_parts(seat, sheet) {
            vp = vp.saturating_add(self.part(seat, part)?);
        }
        if !self.doubted_parts(seat, sheet).is_empty() {
            return Err(Gap::Unclear(sheet));
        }
        Ok(self
            .score_pad(seat)
            .included_in(sheet)
            .fold(vp, |vp, (_, twice)| vp.saturating_sub(twice)))
    }

    fn sum_of_sheets(&self, seat: Seat) -> Result<i32, Gap> {
        let mut total = 0;
        for sheet in Sheet::ALL {
            total += i32::from(self.sheet_vp(seat, sheet)?);
            total += i32::from(self.part(seat, Part::Objective(sheet))?);
            if sheet == Sheet::Industry {
                total += i32::from(self.part(seat, Part::TradeGoods)?) / 2;
            }
        }
        Ok(total)
    }

    pub(super) fn final_total(&self, seat: Seat) -> Result<i32, Gap> {
        let has_a_list = Sheet::ALL
            .into_iter()
            .any(|sheet| !self.score_pad(seat).text(Part::List(sheet)).trim().is_empty());
        match (self.part(seat, Part::Total).map(i32::from), self.sum_of_sheets(seat)) {
            (Err(Gap::Blank(_)), sum) => sum,
            (Ok(total), Ok(sum)) if total != sum => Err(Gap::OtherTotal(sum)),
            (Ok(_), Err(Gap::Blank(_))) if has_a_list => Err(Gap::SomeSheets),
            (Ok(_), Err(gap)) if has_a_list => Err(gap),
            (total, _) => total,
        }
    }

    /// Whether another seat has the same total, so that unspent votes decide between them.
    pub(super) fn is_tied(&self, seat: Seat) -> bool {
        let Ok(total) = self.final_total(seat) else { return false };
        let competes =
            |other: Seat| !self.is_absent(other) || self.score_pad(other).said == Some(true);
        self.seat_ids()
            .any(|other| other != seat && competes(other) && self.final_total(other) == Ok(total))
    }

    /// The first thing that a seat's score lacks.
    pub(super) fn gap(&self, seat: Seat) -> Option<Gap> {
        match (self.final_total(seat), self.part(seat, Part::Votes)) {
            (Err(gap), _) => Some(gap),
            (_, Err(Gap::Blank(_))) if !self.is_tied(seat) => None,
            (_, votes) => votes.err(),
        }
    }

    /// Whether a seat's score is whole, and its player has said so. A seat that marks on screen
    /// need not say so, unless it has entered something on the score pad.
    pub(super) fn is_complete(&self, seat: Seat) -> bool {
        let pad = self.score_pad(seat);
        let is_said = match pad.said {
            Some(is_complete) => is_complete && pad.said_total == self.final_total(seat).ok(),
            None => self.marks_sheets(seat) && !self.is_absent(seat),
        };
        is_said && self.gap(seat).is_none()
    }

    pub(super) fn enter_part(
        &self,
        seat: Seat,
        part: Part,
        text: String,
    ) -> Result<Vec<Fact>, Refusal> {
        if text.chars().count() > LONGEST_LIST {
            return Err(Refusal::TextTooLong { max: LONGEST_LIST });
        }
        if part == Part::Total && !self.setup.score_only {
            return Err(Refusal::NotNow);
        }
        let is_new = text != self.score_pad(seat).text(part);
        Ok(if is_new { vec![Fact::Entered(seat, part, text)] } else { Vec::new() })
    }

    /// A key of the keypad: adds a number to a list, or with `None` takes its last one away.
    pub(super) fn key_in(
        &self,
        seat: Seat,
        sheet: Sheet,
        vp: Option<i16>,
    ) -> Result<Vec<Fact>, Refusal> {
        let old = self.score_pad(seat).text(Part::List(sheet)).trim_end_matches(GAPS);
        let text = match vp {
            None => old[..old.rfind(GAPS).unwrap_or(0)].trim_end_matches(GAPS).to_owned(),
            Some(vp) if old.is_empty() => vp.to_string(),
            Some(vp) => format!("{old}{vp:+}"),
        };
        let mut facts = self.enter_part(seat, Part::List(sheet), text)?;
        // Keystrokes in one part are undone together. A second fact makes each key an undo of its own.
        if !facts.is_empty() {
            facts.push(Fact::Completed(seat, false));
        }
        Ok(facts)
    }

    pub(super) fn complete(&self, seat: Seat, is_complete: bool) -> Result<Vec<Fact>, Refusal> {
        match self.gap(seat) {
            Some(gap) if is_complete => Err(Refusal::ScoreLacks(gap)),
            _ => Ok(vec![Fact::Completed(seat, is_complete)]),
        }
    }
}
