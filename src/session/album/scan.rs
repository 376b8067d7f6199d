//! What is read from the photos of one marked sheet.

use super::intake::{Preview, Trouble};
use super::{Album, Photo, Token};
use crate::formats::photos;
use crate::inscription::Sheet;
use crate::inscription::game_box::Edition;
use crate::inscription::ledger::EntryId;
use crate::inscription::sheets::layout::Spots;
use crate::journal::Seat;
use crate::vision::{self, MarkedSheet, Unread};
use image::RgbImage;
use std::sync::Arc;

/// A marked sheet, straightened, that the player has not accepted yet.
#[derive(Clone)]
pub struct Scan {
    pub seat: Seat,
    pub sheet: Sheet,
    /// The edition of the blank that it was read against.
    pub edition: Option<Edition>,
    pub preview: Preview,
    /// The rings as the app read them, and as the player has corrected them.
    pub read: Vec<Mark>,
    pub marks: Vec<Mark>,
    /// Each ring that was read with a doubt, and each token that nearly has one, enlarged.
    pub doubts: Vec<(Token, Preview)>,
    /// The spots whose corrections have been taken over from the sheet's last photo. It is `None`
    /// until a screen has looked them up.
    pub carried_over: Option<Vec<Token>>,
    /// Some of those corrections were made on a clean photo that no longer fits.
    pub has_lost_corrections: bool,
    pub unread: Unread,
    pub is_blurred: bool,
    /// Why the last photo that was to fill in the unread parts could not be used.
    pub failure: Option<Arc<Trouble>>,
    /// What is named and outlined on it, where there is no blank to keep that.
    pub own: Spots,
    /// The pad's entries without a ring, for which the player has reversed what would be done.
    pub reversed: Vec<EntryId>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    pub token: Token,
    pub slashed: bool,
    pub sure: bool,
}

impl Scan {
    pub(super) fn new(
        seat: Seat,
        sheet: Sheet,
        edition: Option<Edition>,
        preview: Preview,
        read: Vec<Mark>,
    ) -> Scan {
        Scan {
            seat,
            sheet,
            edition,
            preview,
            marks: read.clone(),
            read,
            doubts: Vec::new(),
            carried_over: None,
            has_lost_corrections: false,
            unread: Unread::default(),
            is_blurred: false,
            failure: None,
            own: Spots::default(),
            reversed: Vec::new(),
        }
    }

    /// Finds which of the blanks the photo shows, and what is ringed on it.
    pub(super) fn of(
        album: &Album,
        seat: Seat,
        blanks: &[Arc<Photo>],
        photo: &RgbImage,
    ) -> Result<Scan, Trouble> {
        let (blank, marks, sheet) = read(blanks, photo)?;
        let preview = Preview::showing(album, &sheet.picture)?;
        let doubted = near_misses(blank, &sheet).collect();
        let scan = Scan::new(seat, blank.slot.0, Some(blank.slot.1), preview, marks);
        Scan { unread: sheet.unread, is_blurred: sheet.is_blurred, ..scan }.with_doubts(
            album,
            &sheet.picture,
            doubted,
        )
    }

    /// Takes the parts that were unread from another photo of the sheet. The rest stays as the
    /// player has corrected it.
    pub(super) fn filled_in(mut self, album: &Album, photo: &RgbImage) -> Result<Scan, Trouble> {
        let blank =
            Vec::from_iter(self.edition.and_then(|edition| album.photo((self.sheet, edition))));
        let (blank, mut new, sheet) = read(&blank, photo)?;
        let mut doubted = Vec::from_iter(self.doubts.iter().map(|(token, _)| *token));
        doubted.retain(|token| !self.unread.touches(token.circle()));
        doubted
            .extend(near_misses(blank, &sheet).filter(|token| self.unread.touches(token.circle())));
        let was_unread = |mark: &Mark| self.unread.touches(mark.token.circle());
        let is_read_now =
            |mark: &Mark| was_unread(mark) && !sheet.unread.touches(mark.token.circle());
        // A ring at the edge of the unread part may have been missed too.
        new.retain(|mark| {
            was_unread(mark) || !self.read.iter().any(|known| known.token.is_near(mark.token.at))
        });
        for mark in &mut new {
            mark.sure &= was_unread(mark);
        }
        for marks in [&mut self.read, &mut self.marks] {
            marks.retain(|mark| mark.sure || !is_read_now(mark));
            for mark in &new {
                if !marks.iter().any(|known| known.token.is_near(mark.token.at)) {
                    marks.push(*mark);
                }
            }
        }
        let mut picture = photos::decode(&self.preview.jpeg, |_| {}).map_err(Trouble::Photo)?;
        self.unread.fill_in(&mut picture, &sheet.picture);
        self.unread = self.unread.in_both(&sheet.unread);
        self.is_blurred |= sheet.is_blurred;
        self.preview = Preview::showing(album, &picture)?;
        self.failure = None;
        self.with_doubts(album, &picture, doubted)
    }

    /// Enlarges the doubtful rings, and those of the `doubted` tokens on which no ring was read.
    fn with_doubts(
        mut self,
        album: &Album,
        picture: &RgbImage,
        mut doubted: Vec<Token>,
    ) -> Result<Scan, Trouble> {
        self.doubts.clear();
        doubted.retain(|token| !self.read.iter().any(|mark| mark.token.is_near(token.at)));
        let rings = self.read.iter().filter(|mark| !mark.sure).map(|mark| mark.token);
        for token in rings.chain(doubted) {
            let mut close_up = Preview::showing(album, &vision::close_up(picture, token.circle()))?;
            close_up.name.insert_str(0, "ring-");
            self.doubts.push((token, close_up));
        }
        Ok(self)
    }
}

fn near_misses(blank: &Photo, sheet: &MarkedSheet) -> impl Iterator<Item = Token> {
    sheet.near_misses.iter().map(|&circle| blank.token_near(Token::found(circle).at))
}

pub(super) fn read<'a>(
    blanks: &'a [Arc<Photo>],
    photo: &RgbImage,
) -> Result<(&'a Photo, Vec<Mark>, MarkedSheet), Trouble> {
    let studies = blanks.iter().filter_map(|blank| Some((blank, blank.study().ok()?)));
    let studied =
        Vec::from_iter(studies.map(|(blank, study)| (blank, study.blank(), blank.ringable(study))));
    let pairs = Vec::from_iter(studied.iter().map(|(_, picture, tokens)| (*picture, &tokens[..])));
    let sheet = vision::read_marks(&pairs, photo).map_err(Trouble::Unreadable)?;
    let blank = studied[sheet.blank].0;
    let mark = |ring: &vision::Ring| {
        let token = blank.token_near(Token::found(ring.circle).at);
        Mark { token, slashed: ring.slashed, sure: ring.sure }
    };
    Ok((blank, sheet.rings.iter().map(mark).collect(), sheet))
}
