//! Carrying the corrections of a Paper seat's scan over to its next photo of that sheet.

use super::Photos;
use crate::inscription::score_pad::CorrectedSpot;
use crate::session::album::{Mark, Photo, Scan, Token};

/// `None` without a ring there, and else whether the ring is slashed.
fn drawn_at(marks: &[Mark], token: Token) -> Option<bool> {
    marks.iter().find(|mark| mark.token.is_near(token.at)).map(|mark| mark.slashed)
}

impl Photos<'_> {
    /// Corrects a new scan as its sheet's last one was. Without a clean photo, no two scans line up.
    pub(super) fn carry_over(self, scan: &mut Scan) {
        let Some(blank) = self.blank_of(scan).filter(|_| scan.carried_over.is_none()) else {
            return;
        };
        let pad = self.offers.view().score_pad(scan.seat);
        let mut tokens = Vec::new();
        for spot in pad.map(|pad| pad.corrected_spots(scan.sheet)).unwrap_or_default() {
            // A new clean photo keeps its names only if it was lined up with the old one.
            let has_a_name = blank.spot_near(spot.at).is_some() || blank.area_at(spot.at).is_some();
            if spot.clean_photo != blank.file_size() && !has_a_name {
                scan.has_lost_corrections = true;
                continue;
            }
            let token = Token { at: spot.at, radius: spot.radius };
            scan.marks.retain(|mark| !mark.token.is_near(token.at));
            if spot.is_ringed {
                scan.marks.push(Mark { token, slashed: spot.is_slashed, sure: true });
            }
            tokens.push(token);
        }
        scan.carried_over = Some(tokens);
    }
}

/// How many spots differ from what was read, because of a correction of the last photo.
pub(super) fn carried_over(scan: &Scan) -> usize {
    let differs = |token: &&Token| drawn_at(&scan.read, **token) != drawn_at(&scan.marks, **token);
    scan.carried_over.iter().flatten().filter(differs).count()
}

/// All that the player has corrected, on this photo or an earlier one.
pub(super) fn corrected_spots(scan: &Scan, blank: &Photo) -> Vec<CorrectedSpot> {
    let mut tokens = scan.carried_over.clone().unwrap_or_default();
    for token in scan.read.iter().chain(&scan.marks).map(|mark| mark.token) {
        let differs = drawn_at(&scan.read, token) != drawn_at(&scan.marks, token);
        if differs && !tokens.iter().any(|other| other.is_near(token.at)) {
            tokens.push(token);
        }
    }
    let spot = |token: Token| {
        let drawn = drawn_at(&scan.marks, token);
        let Token { at, radius } = token;
        CorrectedSpot {
            at,
            radius,
            is_ringed: drawn.is_some(),
            is_slashed: drawn == Some(true),
            clean_photo: blank.file_size(),
        }
    };
    tokens.into_iter().map(spot).collect()
}
