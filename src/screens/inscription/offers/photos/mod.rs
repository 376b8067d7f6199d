//! Playing and scoring on photos of the player's own sheets. What a tap means depends on the album
//! as well as the game, so these are not plain offers: a client draws a [`Board`] and a [`Prompt`],
//! and hands each [`Act`] back.

mod framing;
mod naming;
mod pad;
mod scan;
#[cfg(test)]
mod tests;

use super::{Offers, Order};
use crate::inscription::game_box::Edition;
use crate::inscription::ledger::Asset;
use crate::inscription::sheets::layout::{Point, SIZE};
use crate::inscription::{Depth, Phase, Sheet, SheetSide};
use crate::journal::{Actor, Seat};
use crate::scene::{Figure, Icon};
use crate::screens::Objection;
use crate::session::album::{Album, Intake, Photo, Token, Wanted};
use crate::text::{Words, t};
use crate::vision::Corners;
use naming::Asking;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// What one screen is in the middle of. It is no part of the game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Pointing {
    viewing: Option<Sheet>,
    /// The active sheet when it last looked. The view follows a change of that.
    followed: Option<Sheet>,
    /// The grid of assets shows in place of the photo.
    grid: bool,
    menu: bool,
    /// A tap on a spot changes the spot, and claims nothing.
    mending: bool,
    asking: Option<Asking>,
    /// The spot that the next tap moves.
    moving: Option<Token>,
    /// Naming a spot names its look-alikes too.
    with_alikes: bool,
    /// A scan of that sheet has just been accepted. Its calculator asks for what is handwritten.
    pub counted: Option<(Seat, Sheet)>,
}

/// What a photo is to be taken of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shot {
    Blank(Sheet),
    /// Any of that seat's sheets, but most likely this one.
    Marked(Seat, Sheet),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Act {
    /// The client gets a photo, and gives it to the album.
    Shoot(Shot),
    Menu,
    View(Sheet),
    Grid(bool),
    Mend(bool),
    /// On the pad's photo of that sheet, or on the scan. The place comes with it.
    Tap(Sheet),
    TapScan,
    Name(Asset),
    WithAlikes(bool),
    /// Whether the tapped asset is the one that the pad has counted already.
    Follows(bool),
    Move,
    Remove,
    /// Leaves the question or the menu.
    Back,
    Edition(Edition),
    /// The corners come with it.
    Place,
    Turn,
    Straighten,
    /// The Speaker's say on whether that screen's photo replaces the album's.
    Replace(Actor, bool),
    ScanIs(Sheet),
    /// Enters on the pad what only the paper has.
    Enter(Asset),
    Accept,
    Dismiss,
}

/// What comes with an act from a picture.
#[derive(Clone, Copy, Default)]
pub struct Touch {
    pub at: Option<Point>,
    /// By how many millimetres the finger may have missed.
    pub reach: f32,
    pub corners: Option<Corners>,
}

pub struct Choice {
    pub label: String,
    /// For a screen reader.
    pub name: String,
    pub icon: Option<Icon>,
    /// Its picture.
    pub asset: Option<Asset>,
    pub chosen: Option<bool>,
    pub primary: bool,
    pub blocked: Option<String>,
    pub act: Act,
}

impl Act {
    /// What the screen would then be in the middle of, if that is all that the act changes.
    pub fn only_points(self, photos: Photos, pointing: &Pointing) -> Option<Pointing> {
        use Act::*;
        matches!(self, Menu | Back | Grid(_) | Mend(_) | WithAlikes(_)).then(|| {
            let mut pointing = pointing.clone();
            _ = photos.act(self, Touch::default(), &mut pointing);
            pointing
        })
    }
}

impl Choice {
    fn new(label: String, act: Act) -> Choice {
        let name = label.clone();
        Choice {
            label,
            name,
            icon: None,
            asset: None,
            chosen: None,
            primary: false,
            blocked: None,
            act,
        }
    }

    fn icon(self, icon: impl Into<Icon>) -> Choice {
        Choice { icon: Some(icon.into()), ..self }
    }

    fn chosen(self, chosen: bool) -> Choice {
        Choice { chosen: Some(chosen), ..self }
    }

    fn primary(self) -> Choice {
        Choice { primary: true, ..self }
    }
}

/// A straightened photo to tap on, in millimetres.
pub struct Board {
    pub name: String,
    /// The album's name for it.
    pub photo: String,
    pub marks: Vec<Figure>,
    /// The spots that are known, for a keyboard or a screen reader.
    pub targets: Vec<(String, Token)>,
    pub act: Option<Act>,
}

/// What a dialog shows above its buttons.
pub enum Shown {
    Nothing,
    /// From 0 to 1.
    Progress(f32),
    Corners {
        photo: String,
        size: [u32; 2],
        corners: Corners,
    },
    Board(Board),
    /// The album's names for tokens that are cut out of a photo.
    Cutouts(Vec<String>),
}

/// A dialog.
pub struct Prompt {
    pub title: String,
    pub lines: Vec<String>,
    pub shown: Shown,
    /// Each row's buttons share it.
    pub rows: Vec<Vec<Choice>>,
    /// A grid of assets.
    pub tiles: Vec<Choice>,
    pub close: Act,
}

impl Prompt {
    fn new(title: String, close: Act) -> Prompt {
        Prompt {
            title,
            lines: Vec::new(),
            shown: Shown::Nothing,
            rows: Vec::new(),
            tiles: Vec::new(),
            close,
        }
    }
}

/// One screen's offers, with the album.
#[derive(Clone, Copy)]
pub struct Photos<'a> {
    pub offers: Offers<'a>,
    pub album: &'a Album,
    /// Whose screen it is: the window's is the table's, whichever pad it shows.
    pub owner: Actor,
}

type Outcome = Result<Option<Order>, Objection>;

impl Photos<'_> {
    /// The house sheets are not printed, so there is nothing to photograph.
    pub fn are_in_use(self) -> bool {
        let view = self.offers.view();
        !view.game_box().house && view.phase() != Phase::Finished
    }

    /// A game that is only scored can lose a seat while its photo is on the way.
    fn is_seated(self, seat: Seat) -> bool {
        seat.index() < self.offers.view().seat_count()
    }

    fn edition(self, seat: Option<Seat>, sheet: Sheet) -> Option<Edition> {
        let view = self.offers.view();
        match seat {
            Some(seat) => view.print(seat).editions[sheet as usize],
            None => (view.options().side == SheetSide::B).then_some(Edition::B),
        }
    }

    fn own_photo(self, sheet: Sheet) -> Option<Arc<Photo>> {
        self.album.photo((sheet, self.edition(self.offers.seat(), sheet)?))
    }

    /// `None` if this screen may not send such a photo now.
    pub fn wanted(self, shot: Shot) -> Option<Wanted> {
        match shot {
            _ if !self.are_in_use() => None,
            Shot::Blank(sheet) => {
                Some(Wanted::Blank(sheet, self.edition(self.offers.seat(), sheet)))
            }
            Shot::Marked(seat, _) if !self.is_seated(seat) => None,
            Shot::Marked(seat, likely) => {
                let has_pad = self.offers.pad().is_some_and(|pad| pad.seat == seat);
                if !has_pad && !self.offers.acting_for(seat).counts_for(seat) {
                    return None;
                }
                let mut slots = Vec::new();
                for sheet in Sheet::ALL {
                    let known = self.edition(Some(seat), sheet);
                    let editions = Edition::ALL
                        .into_iter()
                        .filter(|&it| known.is_none_or(|known| known == it));
                    slots.extend(editions.map(|edition| (sheet, edition)));
                }
                // A photo that matches no clean one is of a sheet that has none.
                let lacks = |sheet: &Sheet| {
                    !slots.iter().any(|&slot| slot.0 == *sheet && self.album.has_photo(slot))
                };
                let likely = [likely].into_iter().chain(Sheet::ALL).find(lacks).unwrap_or(likely);
                Some(Wanted::Marked { seat, slots, likely })
            }
        }
    }

    /// The button that reads one of a seat's paper sheets, to score it or to check the pad.
    pub fn scan_choice(self, seat: Seat, likely: Sheet) -> Option<Choice> {
        let shot = Shot::Marked(seat, likely);
        self.wanted(shot)?;
        let label =
            if self.offers.view().mirrors(seat) { t!("scan-compare") } else { t!("scan-score") };
        Some(Choice::new(label, Act::Shoot(shot)).icon(Icon::Camera))
    }

    /// Before the first card, while a sheet has no blank photo: why to take one now, and the way.
    pub fn reminder(self) -> Option<(String, Choice)> {
        let view = self.offers.view();
        let lacks = |seat: Seat| {
            let has = |sheet| {
                self.edition(Some(seat), sheet).is_some_and(|it| self.album.has_photo((sheet, it)))
            };
            view.player(seat).depth != Depth::Sheets && !Sheet::ALL.into_iter().all(has)
        };
        let is_due = self.are_in_use() && view.phase() == Phase::Preparing;
        let is_lacking = view.seats().filter(|&seat| self.offers.acts_for(seat)).any(lacks);
        (is_due && is_lacking).then(|| (t!("photos-reminder"), self.menu_choice()))
    }

    pub fn menu_choice(self) -> Choice {
        Choice::new(t!("photos"), Act::Menu).icon(Icon::Camera)
    }

    fn menu(self) -> Prompt {
        let blank = |sheet: Sheet| {
            let photo = self.own_photo(sheet);
            let choice = Choice::new(sheet.words(), Act::Shoot(Shot::Blank(sheet)));
            Choice {
                name: t!("photos-take", sheet = sheet.words()),
                blocked: photo
                    .as_ref()
                    .filter(|it| it.traced.is_some())
                    .map(|_| t!("photos-traced")),
                ..choice
                    .icon(if photo.is_some() { Icon::Check } else { Icon::Camera })
                    .chosen(photo.is_some())
            }
        };
        let mut rows = Vec::from_iter(
            Sheet::ALL.chunks(2).map(|pair| pair.iter().copied().map(blank).collect()),
        );
        if let Some(pad) = self.offers.pad().filter(|_| self.has_any()) {
            let scan = self.scan_choice(pad.seat, pad.active().unwrap_or(Sheet::Navigation));
            let mend = Choice::new(t!("spots-mend"), Act::Mend(true)).icon(Icon::Pencil);
            rows.push(scan.into_iter().chain([mend]).collect());
        }
        let lines = vec![t!("photos-help"), t!("photos-untried")];
        Prompt { lines, rows, ..Prompt::new(t!("photos"), Act::Back) }
    }

    /// The dialog that lies over the screen, if one does.
    pub fn prompt(self, pointing: &Pointing) -> Option<Prompt> {
        if !self.are_in_use() {
            return None;
        }
        match (self.album.intake(self.owner), &pointing.asking) {
            (None | Some(Intake::Scan(_)), Some(asking)) => Some(self.question(asking, pointing)),
            (Some(Intake::Scan(_)), _) => self.scan().map(|scan| self.review(&scan)),
            (Some(intake), _) => self.on_its_way(&intake),
            (None, None) => pointing.menu.then(|| self.menu()).or_else(|| self.replacement()),
        }
    }

    pub fn act(self, act: Act, touch: Touch, pointing: &mut Pointing) -> Outcome {
        let at = touch.at.filter(|at| (0..2).all(|axis| (0.0..=SIZE[axis]).contains(&at[axis])));
        let meant = |photo: Option<Arc<Photo>>| {
            at.map(|at| photo.map_or(at, |photo| photo.meant(at, touch.reach)))
        };
        match act {
            _ if !self.are_in_use() => return Err(Objection::late()),
            Act::Shoot(_) => {}
            Act::Menu => pointing.menu = true,
            Act::Back => (pointing.menu, pointing.asking) = (false, None),
            Act::View(sheet) => return Ok(self.view(sheet, pointing)),
            Act::Grid(grid) => {
                pointing.grid = grid;
                pointing.viewing.take_if(|sheet| self.own_photo(*sheet).is_none());
            }
            Act::Mend(mending) => {
                *pointing = Pointing {
                    mending,
                    grid: false,
                    menu: false,
                    moving: None,
                    ..pointing.clone()
                };
                pointing.viewing.take_if(|sheet| self.own_photo(*sheet).is_none());
            }
            Act::Tap(sheet) => {
                return meant(self.own_photo(sheet))
                    .map_or(Ok(None), |at| self.tap(sheet, at, pointing));
            }
            Act::TapScan => {
                let blank = self.scan().and_then(|scan| self.blank_of(&scan));
                meant(blank).into_iter().for_each(|at| self.tap_scan(at, pointing))
            }
            Act::WithAlikes(with) => pointing.with_alikes = with,
            Act::Name(_) | Act::Follows(_) | Act::Move | Act::Remove => {
                return self.answer(act, pointing);
            }
            Act::Edition(_) | Act::Place | Act::Turn | Act::Straighten => {
                return self.frame(act, touch.corners);
            }
            Act::Replace(_, _) if !self.offers.speaks => {
                return Err(t!("refusal-speaker-only").into());
            }
            Act::Replace(owner, true) => self.album.replace(owner),
            Act::Replace(owner, false) => self.album.dismiss(owner),
            Act::ScanIs(sheet) => self.change_scan(|scan| {
                scan.sheet = if scan.edition.is_none() { sheet } else { scan.sheet };
            }),
            Act::Enter(asset) => return Ok(self.enter(asset)),
            Act::Accept => return self.accept(pointing),
            Act::Dismiss => {
                pointing.asking = None;
                self.album.dismiss(self.owner);
            }
        }
        Ok(None)
    }
}
