//! A photo on its way in, from the file or the upload to the player's last word on it.

use super::{Album, Photo, Token};
use crate::formats::photos::{self, Progress};
use crate::formats::{FileError, Problem};
use crate::inscription::Sheet;
use crate::inscription::game_box::Edition;
use crate::inscription::ledger::EntryId;
use crate::inscription::sheets::layout::Slot;
use crate::inscription::sheets::layout::Spots;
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
}

#[derive(Clone)]
pub enum Intake {
    Working(Progress),
    Failed(Arc<Trouble>),
    Framing(Framing),
    /// A straightened blank that waits for the Speaker's say, since the album has one already.
    Replacing(Slot, Preview),
    Scan(Scan),
}

pub enum Trouble {
    Photo(Problem),
    File(FileError),
    Unreadable(Unreadable),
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
    /// What is named and outlined on it, where there is no blank to keep that.
    pub own: Spots,
    /// The pad's entries without a ring, for which the player has reversed what would be done.
    pub reversed: Vec<EntryId>,
}

impl Scan {
    fn new(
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
            own: Spots::default(),
            reversed: Vec::new(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    pub token: Token,
    pub slashed: bool,
    pub sure: bool,
}

impl Preview {
    fn of(album: &Album, jpeg: Vec<u8>, size: [u32; 2]) -> Preview {
        let name = format!("intake-{:016x}.jpg", album.0.services.random());
        Preview { name, size, jpeg: jpeg.into() }
    }

    fn showing(album: &Album, picture: &RgbImage) -> Result<Preview, Trouble> {
        let jpeg = photos::jpeg(picture).map_err(Trouble::Photo)?;
        Ok(Preview::of(album, jpeg, picture.dimensions().into()))
    }
}

impl Intake {
    pub fn preview(&self) -> Option<&Preview> {
        match self {
            Intake::Framing(Framing { preview, .. })
            | Intake::Replacing(_, preview)
            | Intake::Scan(Scan { preview, .. }) => Some(preview),
            Intake::Working(_) | Intake::Failed(_) => None,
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
    pub fn receive_rings(&self, owner: Actor, seat: Seat, (sheet, edition): Slot, read: Vec<Mark>) {
        let preview = Preview::of(self, Vec::new(), photos::STRAIGHT);
        self.work(owner, move |_, _| {
            Ok(Some(Intake::Scan(Scan::new(seat, sheet, Some(edition), preview, read))))
        });
    }

    pub fn dismiss(&self, owner: Actor) {
        self.state().intakes.remove(&owner);
        self.announce();
    }

    /// Call when the game is left.
    pub fn dismiss_all(&self) {
        self.state().intakes.clear();
    }

    /// The blanks that wait for the Speaker's say, and whose they are.
    pub fn replacing(&self) -> Vec<(Actor, Slot, Preview)> {
        let waiting = |(owner, (_, intake)): (&Actor, &(u64, Intake))| match intake {
            Intake::Replacing(slot, preview) => Some((*owner, *slot, preview.clone())),
            _ => None,
        };
        let mut all: Vec<_> = self.state().intakes.iter().filter_map(waiting).collect();
        all.sort_by(|a, b| a.2.name.cmp(&b.2.name));
        all
    }

    pub fn replace(&self, owner: Actor) {
        if let Some(Intake::Replacing(slot, preview)) = self.intake(owner) {
            self.work(owner, move |album, _| {
                album.replace_photo(slot, &preview.jpeg).map(|()| None).map_err(Trouble::File)
            });
        }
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

    pub fn receive(&self, owner: Actor, mut wanted: Wanted, source: Source) {
        self.work(owner, move |album, progress| {
            let photo = match source {
                Source::File(path) => {
                    let bytes = album.0.storage.read_picture(&path);
                    let photo = bytes.and_then(|bytes| photos::decode(&bytes, progress));
                    photo.map_err(|problem| Trouble::File(problem.at(&path)))?
                }
                Source::Upload(bytes) => {
                    photos::decode(&bytes, progress).map_err(Trouble::Photo)?
                }
            };
            progress(Progress::Searching);
            let mut damaged_blanks = Vec::new();
            if let Wanted::Marked { seat, slots, likely } = &mut wanted {
                let mut blanks = Vec::new();
                for blank in slots.iter().filter_map(|&slot| album.photo(slot)) {
                    if let Err(error) = blank.study() {
                        damaged_blanks.push((blank.slot, error.clone()));
                        *likely = blank.slot.0;
                    } else {
                        blanks.push(blank);
                    }
                }
                let lacks_a_blank = |sheet: Sheet| blanks.iter().all(|blank| blank.slot.0 != sheet);
                match scan(album, *seat, &blanks, &photo) {
                    Err(_) if blanks.is_empty() => {}
                    Err(Trouble::Unreadable(Unreadable::OtherSheet))
                        if !damaged_blanks.is_empty()
                            || Sheet::ALL.into_iter().any(lacks_a_blank) => {}
                    scan => return scan.map(|scan| Some(Intake::Scan(scan))),
                }
            }
            let preview = Preview::showing(album, &vision::within(&photo, PREVIEW_SIDE))?;
            let corners = vision::find_corners(&photo);
            let framing = Framing { wanted, preview, corners, damaged_blanks, photo: photo.into() };
            Ok(Some(Intake::Framing(framing)))
        });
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
                            Ok(Some(Intake::Replacing((sheet, edition), preview)))
                        }
                        Err(error) => Err(Trouble::File(error)),
                    }
                }
                Wanted::Blank(_, None) => Ok(None),
            }
        });
    }
}

/// Finds which of the blanks the photo shows, and what is ringed on it.
fn scan(
    album: &Album,
    seat: Seat,
    blanks: &[Arc<Photo>],
    photo: &RgbImage,
) -> Result<Scan, Trouble> {
    let studies = blanks.iter().filter_map(|blank| Some((blank, blank.study().ok()?)));
    let studied: Vec<_> =
        studies.map(|(blank, study)| (blank, &study.picture, blank.ringable(study))).collect();
    let pairs = Vec::from_iter(studied.iter().map(|(_, picture, tokens)| (*picture, &tokens[..])));
    let reading = vision::read_marks(&pairs, photo).map_err(Trouble::Unreadable)?;
    let blank = studied[reading.blank].0;
    let mark = |ring: &vision::Ring| {
        let token = blank.token_near(Token::found(ring.circle).at);
        Mark { token, slashed: ring.slashed, sure: ring.sure }
    };
    let marks = reading.rings.iter().map(mark).collect();
    let preview = Preview::showing(album, &reading.picture)?;
    Ok(Scan::new(seat, blank.slot.0, Some(blank.slot.1), preview, marks))
}
