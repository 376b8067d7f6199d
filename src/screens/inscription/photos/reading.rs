//! What the rings on a scan stand for, once its spots are named and its areas outlined.

use super::Photos;
use crate::inscription::Sheet;
use crate::inscription::ledger::{Asset, Drawing, Drawn};
use crate::inscription::score_pad::Ringed;
use crate::inscription::sheets::layout::{Area, Point, PrintedAsset};
use crate::session::album::{Mark, Photo, Scan, Token};
use std::sync::Arc;

/// A scan, with the clean photo that says what is printed under its rings.
pub(super) struct Reading<'a> {
    pub scan: &'a Scan,
    pub blank: Option<Arc<Photo>>,
    /// It is compared with a pad, and not scored.
    is_compared: bool,
    /// The rings that this pad has on the sheet.
    on_the_pad: Vec<Drawn>,
}

impl Photos<'_> {
    pub(super) fn read(self, scan: &Scan) -> Reading<'_> {
        Reading {
            scan,
            blank: self.blank_of(scan),
            is_compared: self.offers.view().mirrors(scan.seat),
            on_the_pad: self.pad_of(scan.seat).map(|pad| pad.rings(scan.sheet)).unwrap_or_default(),
        }
    }
}

impl Reading<'_> {
    pub fn area_at(&self, point: Point) -> Option<Area> {
        match &self.blank {
            Some(blank) => blank.area_at(point),
            None => self.scan.own.area_at(point),
        }
    }

    pub fn spot_near(&self, point: Point) -> Option<PrintedAsset> {
        match &self.blank {
            Some(blank) => blank.spot_near(point),
            None => self.scan.own.named.iter().copied().find(|spot| Token::of(spot).is_near(point)),
        }
    }

    /// The asset in a ring.
    pub fn asset(&self, mark: &Mark) -> Option<Asset> {
        self.asset_at(mark.token.at)
    }

    /// A circle in the row of trade goods or of votes needs no name.
    pub fn asset_at(&self, point: Point) -> Option<Asset> {
        match self.area_at(point) {
            Some(Area::Goods) => Some(Asset::TradeGood),
            Some(Area::Votes) => Some(Asset::Vote),
            _ => Some(self.spot_near(point)?.asset),
        }
    }

    /// Whether a ring there could change the result. A score takes no notice of most assets.
    pub fn matters(&self, token: Token) -> bool {
        self.is_compared
            || self.area_at(token.at).is_some_and(Area::is_a_row)
            || matches!(
                self.asset_at(token.at),
                None | Some(Asset::Vp(_) | Asset::Relic | Asset::Mecatol)
            )
    }

    /// The tokens that matter, have no ring, and lie where the photo could not be read.
    pub fn hidden(&self) -> Vec<Token> {
        let Some(blank) = &self.blank else { return Vec::new() };

        let tokens = blank.spots().map(Token::of).chain(blank.unnamed());
        tokens.filter(|&token| self.is_unread(token) && self.matters(token)).collect()
    }

    fn is_unread(&self, token: Token) -> bool {
        self.scan.unread.touches(token.circle())
            && !self.scan.marks.iter().any(|mark| mark.token.is_near(token.at))
    }

    pub fn unnamed(&self) -> impl Iterator<Item = &Mark> {
        self.scan.marks.iter().filter(|mark| self.asset(mark).is_none())
    }

    /// The first area that has to be outlined before the rings can be told apart. A score needs
    /// only the two rows, since ringed VP count wherever they are.
    pub fn lacking_area(&self) -> Option<Area> {
        let is_lacking = |area: &Area| match &self.blank {
            Some(blank) => !blank.has_area(*area),
            None => self.scan.own.outlines.iter().all(|outline| outline.area != *area),
        };
        Area::all_on(self.scan.sheet)
            .iter()
            .copied()
            .filter(|area| self.is_compared || area.is_a_row())
            .find(is_lacking)
    }

    /// On Industry: how many circles are ringed and slashed, for trade goods and for votes.
    fn rows(&self, marks: &[Mark]) -> Option<[[u8; 2]; 2]> {
        let row = |area: Area| {
            let ringed = marks.iter().filter(|mark| self.area_at(mark.token.at) == Some(area));
            [ringed.clone().count(), ringed.filter(|mark| mark.slashed).count()]
                .map(|count| count.min(u8::MAX.into()) as u8)
        };
        (self.scan.sheet == Sheet::Industry).then(|| [Area::Goods, Area::Votes].map(row))
    }

    /// What these rings of it give a score.
    pub fn ringed(&self, marks: &[Mark]) -> Ringed {
        let unspent = self.rows(marks).map(|rows| rows.map(|[ringed, slashed]| ringed - slashed));
        let named =
            marks.iter().filter(|mark| !self.area_at(mark.token.at).is_some_and(Area::is_a_row));
        let spots = named.filter_map(|mark| self.spot_near(mark.token.at));
        let mut ringed = Ringed { unspent, ..Ringed::round(spots.collect()) };
        // Without a clean photo, the spots are this scan's alone.
        ringed.spots.retain(|_| self.blank.is_some());
        ringed
    }

    /// The VP that are ringed inside the areas.
    pub fn vp_in_areas(&self) -> i16 {
        let inside = Vec::from_iter(
            self.scan.marks.iter().copied().filter(|mark| self.area_at(mark.token.at).is_some()),
        );
        self.ringed(&inside).vp.into_iter().fold(0, i16::saturating_add)
    }

    /// What a pad has to match.
    pub fn drawing(&self) -> Drawing {
        let mut rings = Vec::new();
        for mark in &self.scan.marks {
            let Some(spot) = self.spot_near(mark.token.at) else { continue };
            match self.area_at(mark.token.at) {
                None => rings.push((PrintedAsset { follows: false, ..spot }, mark.slashed)),
                // A war's reward may be an asset that is spent, and then it is slashed in its box.
                Some(Area::LeftWars | Area::RightWars) if spot.asset.is_stock() => {
                    rings.push((PrintedAsset { follows: true, ..spot }, mark.slashed))
                }
                Some(_) => {}
            }
        }
        // The photo says nothing against a ring that it does not show.
        for drawn in self.on_the_pad.iter().filter(|drawn| {
            drawn.ring.entry.is_some() && self.is_unread(Token::of(&drawn.ring.round))
        }) {
            rings.push((drawn.ring.round, drawn.slashed));
        }
        Drawing { rings, rows: self.rows(&self.scan.marks), reversed: self.scan.reversed.clone() }
    }
}
