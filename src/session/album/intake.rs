//! A photo on its way in, from the file or the upload to the player's last word on it.

use super::{Album, Scan};
use crate::formats::card_photos::SharedCard;
use crate::formats::photos::{self, Progress};
use crate::formats::{FileError, Problem};
use crate::inscription::Sheet;
use crate::inscription::game_box::{CardId, Edition};
use crate::inscription::sheets::layout::Slot;
use crate::journal::{Actor, Seat};
use crate::vision::{self, Corners, Unreadable};
use image::RgbImage;
use std::path::PathBuf;
use std::sync::{Arc, PoisonError};

/// The longer side of the picture on which corners are dragged.
const PREVIEW_SIDE: u32 = 1200;

pub enum Source {
    File(PathBuf),
    Upload(Vec<u8>),
}

/// What a photo is taken for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wanted {
    Blank(Sheet, Option<Edition>),
    /// One of that seat's sheets, which is looked for among these. Those without a blank photo can
    /// only be tapped on.
    Marked {
        seat: Seat,
        slots: Vec<Slot>,
        likely: Sheet,
    },
    /// The parts of the open scan that its first photo does not show.
    UnreadParts,
    Card(CardId),
}

#[derive(Clone)]
pub enum Intake {
    Working(Progress),
    Failed(Arc<Trouble>),
    Framing(Framing),
    /// A straightened blank that waits for the Speaker's say, since the album has one already.
    Replacing(Slot, Preview, Likeness),
    /// The Speaker's answer about a replacement, until the photo's sender has read it.
    Answered {
        slot: Slot,
        is_replaced: bool,
    },
    Scan(Scan),
}

pub enum Trouble {
    Photo(Problem),
    File(FileError),
    Unreadable(Unreadable),
    /// A clean photo shows this other sheet.
    AnotherSheet(Slot),
}

/// How a new clean photo compares with the one that it is to replace.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Likeness {
    /// It has been laid over the old one, so the spots fit it.
    Same,
    /// It is that sheet with rings drawn on it.
    Marked,
    /// It is that sheet another way up, so the spots do not fit it.
    Turned,
    /// It shows this other sheet, which may be kept under the wrong name.
    Another(Slot),
    /// The old one's spots are of no use on it.
    Different,
    /// The old one cannot be read.
    Unknown,
}

#[derive(Clone)]
pub struct Preview {
    pub name: String,
    pub size: [u32; 2],
    pub(super) jpeg: Arc<[u8]>,
}

/// A photo whose corners the player is to check.
#[derive(Clone)]
pub struct Framing {
    pub wanted: Wanted,
    pub preview: Preview,
    pub corners: Corners,
    /// The clean photos that it could not be compared with, since they cannot be read.
    pub damaged_blanks: Vec<(Slot, Arc<FileError>)>,
    photo: Arc<RgbImage>,
}

impl Preview {
    fn of(album: &Album, jpeg: Vec<u8>, size: [u32; 2]) -> Preview {
        let name = format!("intake-{:016x}.jpg", album.0.services.random());
        Preview { name, size, jpeg: jpeg.into() }
    }

    pub(super) fn showing(album: &Album, picture: &RgbImage) -> Result<Preview, Trouble> {
        let jpeg = photos::jpeg(picture).map_err(Trouble::Photo)?;
        Ok(Preview::of(album, jpeg, picture.dimensions().into()))
    }
}

impl Intake {
    pub(super) fn previews(&self) -> Vec<&Preview> {
        match self {
            Intake::Framing(Framing { preview, .. }) | Intake::Replacing(_, preview, _) => {
                vec![preview]
            }
            Intake::Scan(scan) => {
                scan.doubts.iter().map(|(_, close_up)| close_up).chain([&scan.preview]).collect()
            }
            Intake::Working(_) | Intake::Failed(_) | Intake::Answered { .. } => Vec::new(),
        }
    }
}

/// What an intake is after a piece of work. `None` ends it.
type NextStage = Result<Option<Intake>, Trouble>;

impl Album {
    /// Whether that is the name of a photo on its way in.
    pub fn is_passing(name: &str) -> bool {
        name.starts_with("intake-")
    }

    pub fn intake(&self, owner: Actor) -> Option<Intake> {
        self.state().intakes.get(&owner).map(|(_, intake)| intake.clone())
    }

    pub fn change_intake(&self, owner: Actor, change: impl FnOnce(&mut Intake)) {
        if let Some((_, intake)) = self.state().intakes.get_mut(&owner) {
            change(intake);
        }
        self.announce();
    }

    /// Stands in for a photo of a marked sheet on which those rings are read.
    #[cfg(test)]
    pub fn receive_rings(
        &self,
        owner: Actor,
        seat: Seat,
        (sheet, edition): Slot,
        read: Vec<super::Mark>,
    ) {
        let preview = Preview::of(self, Vec::new(), photos::STRAIGHT);
        self.work(owner, move |_, _| {
            Ok(Some(Intake::Scan(Scan::new(seat, sheet, Some(edition), preview, read))))
        });
    }

    pub fn dismiss(&self, owner: Actor) {
        let mut state = self.state();
        if let Some(scan) = state.shelved.remove(&owner) {
            state.intakes.insert(owner, (self.0.services.random(), Intake::Scan(scan)));
        } else {
            state.intakes.remove(&owner);
        }
        drop(state);
        self.announce();
    }

    /// Call when the game is left.
    pub fn dismiss_all(&self) {
        self.state().intakes.clear();
        self.state().shelved.clear();
    }

    /// The blanks that wait for the Speaker's say, and whose they are.
    pub fn replacing(&self) -> Vec<(Actor, Slot, Preview, Likeness)> {
        let waiting = |(owner, (_, intake)): (&Actor, &(u64, Intake))| match intake {
            Intake::Replacing(slot, preview, likeness) => {
                Some((*owner, *slot, preview.clone(), *likeness))
            }
            _ => None,
        };
        let mut all: Vec<_> = self.state().intakes.iter().filter_map(waiting).collect();
        all.sort_by(|a, b| a.2.name.cmp(&b.2.name));
        all
    }

    /// Gives the answer of the screen `by` about the blank that `owner` has sent.
    pub fn answer(&self, owner: Actor, by: Actor, is_replaced: bool) {
        let Some(Intake::Replacing(slot, preview, likeness)) = self.intake(owner) else { return };
        self.work(owner, move |album, _| {
            if is_replaced {
                album
                    .replace_photo(
                        slot,
                        &preview.jpeg,
                        matches!(likeness, Likeness::Same | Likeness::Marked | Likeness::Unknown),
                    )
                    .map_err(Trouble::File)?;
            }
            Ok((owner != by).then_some(Intake::Answered { slot, is_replaced }))
        });
    }

    /// Does `work` in the background. Its result is dropped if the intake was dismissed meanwhile.
    fn work(
        &self,
        owner: Actor,
        work: impl FnOnce(&Album, &dyn Fn(Progress)) -> NextStage + Send + 'static,
    ) {
        let album = self.clone();
        let number = self.0.services.random();
        self.state().intakes.insert(owner, (number, Intake::Working(Progress::Reading)));
        self.announce();
        self.0.services.run(Box::new(move || {
            let is_wanted =
                || album.state().intakes.get(&owner).is_some_and(|(current, _)| *current == number);
            let show = |intake: Option<Intake>| match intake {
                _ if !is_wanted() => {}
                Some(intake) => album.change_intake(owner, |old| *old = intake),
                None => album.dismiss(owner),
            };
            let _one_at_a_time = album.0.working.lock().unwrap_or_else(PoisonError::into_inner);
            if is_wanted() {
                let outcome = work(&album, &|progress| show(Some(Intake::Working(progress))));
                show(outcome.unwrap_or_else(|trouble| Some(Intake::Failed(trouble.into()))));
            }
        }));
    }

    pub fn receive(&self, owner: Actor, wanted: Wanted, source: Source) {
        let open = self.intake(owner);
        match (&wanted, &open) {
            (Wanted::Blank(..) | Wanted::Card(_), Some(Intake::Scan(scan))) => {
                self.state().shelved.insert(owner, scan.clone());
            }
            (Wanted::Marked { .. }, _) => {
                self.state().shelved.remove(&owner);
            }
            _ => {}
        }
        self.work(owner, move |album, progress| {
            let photo = album.decode(source, progress);
            progress(Progress::Searching);
            match (wanted, open) {
                (Wanted::UnreadParts, Some(Intake::Scan(scan))) => {
                    let filled = photo.and_then(|photo| scan.clone().filled_in(album, &photo));
                    Ok(Some(Intake::Scan(
                        filled.unwrap_or_else(|trouble| Scan {
                            failure: Some(trouble.into()),
                            ..scan
                        }),
                    )))
                }
                (Wanted::UnreadParts, open) => Ok(open),
                (wanted, _) => album.look_over(wanted, photo?).map(Some),
            }
        });
    }

    fn decode(&self, source: Source, progress: &dyn Fn(Progress)) -> Result<RgbImage, Trouble> {
        match source {
            Source::File(path) => {
                let bytes = self.0.storage.read_picture(&path);
                let photo = bytes.and_then(|bytes| photos::decode(&bytes, progress));
                photo.map_err(|problem| Trouble::File(problem.at(&path)))
            }
            Source::Upload(bytes) => photos::decode(&bytes, progress).map_err(Trouble::Photo),
        }
    }

    /// Reads a marked sheet that has a blank. Of anything else it finds the corners.
    fn look_over(&self, mut wanted: Wanted, photo: RgbImage) -> Result<Intake, Trouble> {
        if matches!(wanted, Wanted::Blank(..))
            && (photo.width().max(photo.height()) as f32) < vision::LEAST_PIXELS
        {
            return Err(Trouble::Unreadable(Unreadable::TooSmall));
        }
        let mut damaged_blanks = Vec::new();
        if let Wanted::Marked { seat, slots, likely } = &mut wanted {
            let mut blanks = Vec::new();
            for blank in slots.iter().filter_map(|&slot| self.photo(slot)) {
                if let Err(error) = blank.study() {
                    damaged_blanks.push((blank.slot, error.clone()));
                    *likely = blank.slot.0;
                } else {
                    blanks.push(blank);
                }
            }
            let lacks_a_blank = |sheet: Sheet| blanks.iter().all(|blank| blank.slot.0 != sheet);
            match Scan::of(self, *seat, &blanks, &photo) {
                Err(_) if blanks.is_empty() => {}
                Err(Trouble::Unreadable(Unreadable::OtherSheet))
                    if !damaged_blanks.is_empty() || Sheet::ALL.into_iter().any(lacks_a_blank) => {}
                scan => return scan.map(Intake::Scan),
            }
        }
        let preview = Preview::showing(self, &vision::within(&photo, PREVIEW_SIDE))?;
        let mut corners = vision::find_corners(&photo);
        if matches!(wanted, Wanted::Card(_)) {
            corners = vision::as_it_lies(corners);
        }
        Ok(Intake::Framing(Framing {
            wanted,
            preview,
            corners,
            damaged_blanks,
            photo: photo.into(),
        }))
    }

    /// The corners of a clean photo. Where the album has that sheet, they are those that lay the
    /// photo over the old one, unless it is meant to lie another way up.
    fn place_blank(
        &self,
        slot: Slot,
        photo: &RgbImage,
        corners: Corners,
    ) -> Result<(Corners, Likeness), Trouble> {
        /// Fewer rings may be misread print.
        const LEAST_RINGS: usize = 3;
        let is_marked =
            |marks: &[super::Mark]| marks.iter().filter(|mark| mark.sure).count() >= LEAST_RINGS;
        let mut known = self.photos();
        known.retain(|other| other.slot == slot || other.slot.0 != slot.0);
        // Other sheets may lie beside this one, so only what is inside the corners is compared.
        let inside = vision::straighten(photo, &corners, photos::STRAIGHT);
        match super::scan::read(&known, &inside) {
            Err(_) if self.photo(slot).is_some_and(|old| old.damage().is_some()) => {
                Ok((corners, Likeness::Unknown))
            }
            Err(_) => Ok((corners, Likeness::Different)),
            Ok((other, ..)) if other.slot != slot && self.has_photo(slot) => {
                Ok((corners, Likeness::Another(other.slot)))
            }
            Ok((other, ..)) if other.slot != slot => Err(Trouble::AnotherSheet(other.slot)),
            // Its top left corner is not where the player has put the new photo's.
            Ok((_, marks, sheet))
                if !is_marked(&marks) && sheet.corners[0].iter().any(|&along| along > 0.5) =>
            {
                Ok((corners, Likeness::Turned))
            }
            Ok((_, marks, sheet)) => Ok((
                sheet.corners.map(vision::perspective(&corners)),
                if is_marked(&marks) { Likeness::Marked } else { Likeness::Same },
            )),
        }
    }

    /// Straightens the photo between its corners. Nothing happens while a blank has no edition.
    pub fn straighten(&self, owner: Actor) {
        let Some(Intake::Framing(framing)) = self.intake(owner) else { return };
        let Framing { wanted, corners, photo, .. } = framing;
        if matches!(wanted, Wanted::Blank(_, None)) {
            return;
        }
        self.work(owner, move |album, progress| {
            progress(Progress::Straightening);
            if let Wanted::Card(card) = wanted {
                let photo = photos::jpeg(&photos::flatten(&photo, &corners, photos::CARD_SIDE))
                    .map_err(Trouble::Photo)?;
                return album
                    .add_card_photo(SharedCard { card, photo })
                    .map(|()| None)
                    .map_err(Trouble::File);
            }
            let (corners, likeness) = match wanted {
                Wanted::Blank(sheet, Some(edition)) => {
                    album.place_blank((sheet, edition), &photo, corners)?
                }
                _ => (corners, Likeness::Different),
            };
            let jpeg = photos::straighten(&photo, &corners).map_err(Trouble::Photo)?;
            let preview = Preview::of(album, jpeg, photos::STRAIGHT);
            match wanted {
                Wanted::Marked { seat, likely: sheet, .. } => {
                    let scan = Scan::new(seat, sheet, None, preview, Vec::new());
                    Ok(Some(Intake::Scan(scan)))
                }
                Wanted::Blank(sheet, Some(edition)) => {
                    match album.add((sheet, edition), &preview.jpeg) {
                        Ok(()) => Ok(None),
                        Err(FileError { problem: Problem::Exists, .. }) => {
                            Ok(Some(Intake::Replacing((sheet, edition), preview, likeness)))
                        }
                        Err(error) => Err(Trouble::File(error)),
                    }
                }
                Wanted::Blank(_, None) | Wanted::UnreadParts | Wanted::Card(_) => Ok(None),
            }
        });
    }
}
