//! Outlining the areas of a photo that the app keeps itself. It is done once for each photo.

use super::{Act, Dialog, PhotoState, Photos, answers, button, photo_node, sentences};
use crate::inscription::sheets::layout::{Area, Outline, Point, Slot};
use crate::scene::{Dash, Figure, Ink};
use crate::screens::Objection;
use crate::screens::inscription::{Node, Viewpoint};
use crate::session::album::{Photo, Token};
use crate::text::{Words, t};
use crate::vision::distance;
use serde::{Deserialize, Serialize};

/// In millimetres.
const LINE_WIDTH: f32 = 0.6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Outlining {
    /// The clean photo that is outlined. Without one it is the scan, which has none.
    pub slot: Option<Slot>,
    area: Area,
    /// The circles that have been tapped so far, at opposite corners.
    corners: Vec<Point>,
}

/// An outline as a tinted plate with an edge.
pub(super) fn figures(outline: &Outline, ink: Ink) -> [Figure; 2] {
    let Outline { from, to, .. } = *outline;
    let points = vec![from, [to[0], from[1]], to, [from[0], to[1]]];
    let edge = points.iter().copied().chain([from]).collect();
    [
        Figure::Fill { points, paint: ink.faded(0.18) },
        Figure::Line { points: edge, width: LINE_WIDTH, paint: ink.into(), dash: Dash::Solid },
    ]
}

/// The first of a photo's areas that is neither outlined nor traced.
pub(super) fn lacking(photo: &Photo) -> Option<Area> {
    Area::all_on(photo.slot.0).iter().copied().find(|&area| !photo.has_area(area))
}

impl Outlining {
    pub fn new(slot: Option<Slot>, area: Area) -> Outlining {
        Outlining { slot, area, corners: Vec::new() }
    }

    /// Once there are two corners, a tap moves the nearer one.
    pub fn place_corner(&mut self, at: Point) {
        match &mut self.corners[..] {
            [one, other] if distance(*one, at) <= distance(*other, at) => *one = at,
            [_, other] => *other = at,
            _ => self.corners.push(at),
        }
    }

    /// `None` while it has no more than one circle in it.
    fn outline(&self) -> Option<Outline> {
        let &[one, other] = &self.corners[..] else { return None };
        (!Token::around(one).is_near(other)).then(|| Outline::round(self.area, [one, other]))
    }

    /// `None` while its photo is not there.
    pub fn dialog(&self, viewpoint: Viewpoint) -> Option<Dialog> {
        let photos = viewpoint.photos;
        let (name, own, tokens) = match self.slot {
            Some(slot) => {
                let photo = photos.album.photo(slot)?;
                (photo.name(), photo.own.clone(), photo.tokens().collect())
            }
            None => {
                let scan = photos.scan()?;
                (scan.preview.name, scan.own, Vec::new())
            }
        };
        let others = own.outlines.iter().filter(|outline| outline.area != self.area);
        let mut marks = Vec::from_iter(others.flat_map(|outline| figures(outline, Ink::Blue)));
        if let (Some(&one), Some(&other)) = (self.corners.first(), self.corners.last()) {
            marks.extend(figures(&Outline::round(self.area, [one, other]), Ink::Orange));
        }
        let circles = tokens.into_iter().map(|token: Token| (t!("outline-circle"), token));
        let photo = photo_node(self.area.words(), name, &marks, circles, Act::Corner.into());
        let step = match self.corners.len() {
            0 => t!("outline-first"),
            1 => t!("outline-second"),
            _ => t!("outline-check"),
        };
        let keep = button(t!("answer-keep"), Act::KeepOutline)
            .primary()
            .unless(self.outline().is_none().then(|| t!("outline-unfinished")));
        let mut nodes = vec![Node::Sheet(photo.into())];
        nodes.extend(sentences(vec![step, t!("outline-help")]));
        nodes.push(answers([keep]));

        Some(Dialog::new(t!("outline-title", area = self.area.words()), Act::Skip.into(), nodes))
    }
}

impl Photos<'_> {
    /// Stores the outline, and goes on to the next area.
    pub(super) fn keep_outline(self, state: &mut PhotoState) -> Result<(), Objection> {
        let Some(outlining) = state.outlining.clone() else { return Ok(()) };
        let outline = outlining.outline().ok_or_else(|| t!("outline-unfinished"))?;
        match outlining.slot {
            Some(slot) => self
                .album
                .change_spots(slot, |spots| spots.outline(outline))
                .map_err(|error| error.words())?,
            None => self.change_scan(|scan| scan.own.outline(outline)),
        }
        let next = match self.scan().filter(|_| state.put_aside.is_none()) {
            Some(scan) => self.read(&scan).lacking_area(),
            None => outlining
                .slot
                .and_then(|slot| self.album.photo(slot))
                .and_then(|photo| lacking(&photo)),
        };
        state.outlining =
            next.map(|area| Outlining { area, corners: Vec::new(), ..outlining.clone() });
        Ok(())
    }
}
