//! The pictures in a tree: icons, badges and sheets.

use super::Node;
use crate::inscription::Colours;
use crate::journal::Seat;
use crate::scene::{self, Figure, Icon, Ink, Point};
use crate::screens::{Draft, Offer, Press, Screens};
use crate::session::album::Album;
use crate::session::odds_worker::OddsWorker;
use crate::text::Language;
use crate::vision;
use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};
use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet, HashMap};

#[derive(Clone, Debug, PartialEq)]
pub enum Picture {
    Icon(Icon),
    Drawn { size: [f32; 2], figures: Vec<Figure> },
}

impl Picture {
    /// The side of an icon's picture.
    pub const SIDE: f32 = 24.0;
    pub const CENTRE: Point = [Picture::SIDE / 2.0; 2];

    pub fn new(size: [f32; 2], figures: &[Figure]) -> Picture {
        Picture::Drawn { size, figures: figures.into() }
    }

    pub fn square(figures: &[Figure]) -> Picture {
        Picture::new([Picture::SIDE; 2], figures)
    }

    pub fn icon(icon: impl Into<Icon>) -> Picture {
        Picture::Icon(icon.into())
    }

    /// A seat's number on its colour.
    pub fn badge(seat: Seat, colour: u8) -> Picture {
        Picture::square(&scene::seat_badge(seat, colour, Picture::CENTRE, Picture::SIDE / 2.0))
    }

    pub fn named<G: Screens>(self, name: impl Into<String>) -> Node<G> {
        Node::Picture { name: name.into(), picture: self }
    }

    pub fn size(&self) -> [f32; 2] {
        match self {
            Picture::Icon(_) => [Picture::SIDE; 2],
            Picture::Drawn { size, .. } => *size,
        }
    }

    pub fn figures(&self) -> Cow<'_, [Figure]> {
        match *self {
            Picture::Icon(icon) => {
                vec![Figure::icon(icon, Picture::CENTRE, 0.9 * Picture::SIDE)].into()
            }
            Picture::Drawn { ref figures, .. } => figures.into(),
        }
    }
}

/// A phone gets it as SVG.
impl Serialize for Picture {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut picture = serializer.serialize_struct("Picture", 2)?;
        picture.serialize_field("size", &self.size())?;
        picture.serialize_field("svg", &scene::svg_fragment(&self.figures()))?;
        picture.end()
    }
}

/// A picture that zooms and pans. A tap on a target sends its index as the field `cell`.
#[derive(Clone, Serialize)]
#[serde(bound = "")]
pub struct Sheet<G: Screens> {
    pub name: String,
    pub print: String,
    pub photo: Option<String>,
    pub marks: Picture,
    pub targets: Vec<Target>,
    /// Two corners of the part in play, to which the picture zooms when they change.
    pub focus: Option<[Point; 2]>,
    pub press: Press<G>,
    /// A tap anywhere counts. It sends the fields `x` and `y` in place of `cell`.
    pub anywhere: bool,
}

/// The fields of a press on one of a [`Sheet`]'s targets.
pub fn target_fields(index: usize) -> Draft {
    Draft::of([("cell", index.to_string())])
}

pub(in crate::screens) fn read_target<T: std::str::FromStr>(fields: &Draft) -> Option<T> {
    fields.get("cell")?.parse().ok()
}

/// The fields of a tap anywhere on a [`Sheet`].
pub fn tap_fields([x, y]: Point) -> Draft {
    Draft::of([("x", x.to_string()), ("y", y.to_string())])
}

pub(in crate::screens) fn read_tap(fields: &Draft) -> Option<Point> {
    let number = |key: &str| fields.get(key)?.parse::<f32>().ok();
    Some([number("x")?, number("y")?])
}

/// One of the album's pictures, to look at.
#[derive(Clone, Serialize)]
#[serde(bound = "")]
pub struct Photo<G: Screens> {
    /// What it shows, for a screen reader.
    pub name: String,
    pub photo: String,
    pub subject: Subject,
    /// What a tap on it does.
    pub offer: Option<Offer<G>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    /// One token of a sheet, or a card in a list.
    Detail,
    /// A card, among other things.
    Card,
    /// A card that has the screen to itself.
    Enlarged,
}

impl<G: Screens> From<Photo<G>> for Node<G> {
    fn from(photo: Photo<G>) -> Self {
        Node::Photo(photo.into())
    }
}

/// A photo with four corners to drag. Letting one go sends them all as the field `corners`.
#[derive(Clone, Serialize)]
#[serde(bound = "")]
pub struct Framing<G: Screens> {
    pub photo: String,
    pub size: [u32; 2],
    pub corners: vision::Corners,
    pub names: [String; 4],
    pub press: Press<G>,
}

/// The fields of a drag on a [`Framing`].
pub fn corner_fields(corners: vision::Corners) -> Draft {
    Draft::of([("corners", serde_json::to_string(&corners).unwrap_or_default())])
}

/// `None` unless all four lie on the photo.
pub(in crate::screens) fn read_corners(fields: &Draft) -> Option<vision::Corners> {
    let corners: vision::Corners = serde_json::from_str(fields.get("corners")?).ok()?;
    corners.as_flattened().iter().all(|share| (0.0..=1.0).contains(share)).then_some(corners)
}

#[derive(Clone, Debug, Serialize)]
pub struct Target {
    pub name: String,
    pub at: Point,
    pub radius: f32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub glow: Option<Ink>,
}

/// By a cell's number and its mark.
type CellNames = BTreeMap<(usize, u8), String>;

/// What one phone's pages are made with, and what is kept from one page to the next.
pub struct Workshop {
    pub album: Album,
    pub odds: OddsWorker,
    /// The names of the photos that lie under the traced sheets in play.
    pub photos: BTreeSet<String>,
    /// The keys of the printed sheets that the phone has been sent.
    sent: BTreeSet<String>,
    /// The cells' names by print, colours and language. They are kept because wording them is slow.
    cell_names: HashMap<(String, Colours, &'static str), CellNames>,
    /// The printed sheets that the next page needs: each one's key, and its SVG.
    pub(in crate::screens) unsent: Vec<(String, String)>,
}

impl Workshop {
    pub fn new(album: Album, odds: OddsWorker, photos: BTreeSet<String>) -> Workshop {
        let (sent, cell_names, unsent) = Default::default();
        Workshop { album, odds, photos, sent, cell_names, unsent }
    }

    /// Has the printed sheets sent again, as they must be in another language.
    pub(in crate::screens) fn forget_prints(&mut self) {
        self.sent.clear();
    }

    /// The cell names that have been worded so far for that print, in the current language.
    pub fn cell_names(&mut self, key: &str, colours: Colours) -> &mut CellNames {
        self.cell_names.entry((key.to_owned(), colours, Language::spoken().tag())).or_default()
    }

    pub fn need(&mut self, key: &str, figures: impl FnOnce() -> Vec<Figure>) {
        if self.sent.insert(key.to_owned()) {
            self.unsent.push((key.to_owned(), scene::svg_fragment(&figures())));
        }
    }
}
