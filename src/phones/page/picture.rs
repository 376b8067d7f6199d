//! Pictures on a page: icons, badges and sheets.

use super::{Does, Node};
use crate::journal::Seat;
use crate::phones::wire::ToPhone;
use crate::phones::{Lobby, Photos};
use crate::scene::{self, Figure, Icon, Ink, Point};
use crate::session::album::Album;
use crate::text::Language;
use crate::vision;
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, Serialize)]
pub struct Picture {
    size: [f32; 2],
    svg: String,
}

impl Picture {
    /// The side of an icon's picture.
    pub const SIDE: f32 = 24.0;
    pub const CENTRE: Point = [Picture::SIDE / 2.0; 2];

    pub fn new(size: [f32; 2], figures: &[Figure]) -> Picture {
        Picture { size, svg: scene::svg_fragment(figures) }
    }

    pub fn square(figures: &[Figure]) -> Picture {
        Picture::new([Picture::SIDE; 2], figures)
    }

    pub fn icon(icon: impl Into<Icon>) -> Picture {
        let icon = icon.into();
        Picture::square(&[Figure::Icon {
            icon,
            centre: Picture::CENTRE,
            size: 0.9 * Picture::SIDE,
            paint: icon.ink().into(),
        }])
    }

    /// A seat's number on its colour.
    pub fn badge(seat: Seat, colour: u8) -> Picture {
        Picture::square(&scene::seat_badge(seat, colour, Picture::CENTRE, Picture::SIDE / 2.0))
    }

    pub fn named(self, name: impl Into<String>) -> Node {
        Node::Picture { name: name.into(), picture: self }
    }
}

/// A picture that zooms and pans. A tap on a target sends its index as the field `cell`.
#[derive(Clone, Debug, Serialize)]
pub struct Sheet {
    pub name: String,
    pub print: String,
    pub photo: Option<String>,
    pub marks: Picture,
    pub targets: Vec<Target>,
    /// Two corners of the part in play, to which the picture zooms when they change.
    pub focus: Option<[Point; 2]>,
    pub does: Does,
    /// A tap anywhere counts. It sends the fields `x`, `y` and `reach` in place of `cell`.
    pub anywhere: bool,
}

/// A photo with four corners to drag. Letting one go sends them all as the field `corners`.
#[derive(Clone, Debug, Serialize)]
pub struct Framing {
    pub photo: String,
    pub size: [u32; 2],
    pub corners: vision::Corners,
    pub names: [String; 4],
    pub does: Does,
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

/// The printed sheets that one connection has been sent.
pub struct Prints {
    pub photos: Photos,
    pub album: Album,
    sent: BTreeSet<String>,
    /// By print and language. Wording them for each page took a fifth of its time.
    cell_names: BTreeMap<(String, &'static str), CellNames>,
    pub unsent: Vec<ToPhone>,
}

impl Prints {
    pub(in crate::phones) fn new(lobby: &Lobby) -> Prints {
        let (photos, album) = (lobby.photos.clone(), lobby.album.clone());
        Prints {
            photos,
            album,
            sent: BTreeSet::new(),
            cell_names: BTreeMap::new(),
            unsent: Vec::new(),
        }
    }

    /// Those that have been worded so far for that print, in the language that is spoken.
    pub fn cell_names(&mut self, key: &str) -> &mut CellNames {
        self.cell_names.entry((key.to_owned(), Language::spoken().tag())).or_default()
    }

    pub fn need(&mut self, key: &str, figures: impl FnOnce() -> Vec<Figure>) {
        if self.sent.insert(key.to_owned()) {
            self.unsent
                .push(ToPhone::Print { key: key.to_owned(), svg: scene::svg_fragment(&figures()) });
        }
    }
}
