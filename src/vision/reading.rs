//! From a photo of a marked sheet to which sheet it is, its rings, and what could not be read.

use super::alignment::{Blank, Placement, WIDTH};
use super::geometry::{Circle, distance};
use super::ink::{Comparison, Marker};
use super::likeness::Appearance;
use super::rings::{Drawing, Ring, find_rings};
use super::unread::Unread;
use super::{Corners, Point};
use image::RgbImage;

/// A photo that is less like a blank than this shows another sheet, or fits it badly. A lower limit
/// bears more marks and glare, but may read a wrong sheet.
const SAME_SHEET: f32 = 0.4;
/// A photo also shows another sheet if less than this share of its tokens keep this likeness to the
/// blank's. Lower limits bear more marks, but may read another edition.
const SAME_TOKENS: f32 = 0.3;
const SAME_TOKEN_LIKENESS: f32 = 0.85;

/// This many more tokens count as alike. More spares a sheet with few tokens, but checks it less.
const ASSUMED_ALIKE: usize = 2;

/// A sheet with fewer pixels across is refused. A lower limit refuses fewer, but misreads more.
pub const LEAST_PIXELS: f32 = 600.0;
/// A photo with less sharpness than the first gets a warning. Below the second, strokes run together
/// into false rings, and it is refused.
const BLURRED: f32 = 0.3;
const TOO_BLURRED: f32 = 0.055;
/// With this many rings of orange, no other colour is tried.
const ENOUGH_RINGS: usize = 3;

/// What was read from a photo of a marked sheet.
pub struct MarkedSheet {
    /// Which of the blanks it is.
    pub blank: usize,
    /// Where the corners of that blank are on the photo.
    pub corners: Corners,
    pub rings: Vec<Ring>,
    /// The tokens that have much of a ring round them, but too little to count.
    pub near_misses: Vec<Circle>,
    /// The photo, straightened and laid over that blank.
    pub picture: RgbImage,
    pub unread: Unread,
    pub is_blurred: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// It shows none of the blanks.
    OtherSheet,
    TooSmall,
    TooBlurred,
}

/// From 0 to 1: how many of the tokens look the same in both pictures. Another edition has the same
/// art and grid with other tokens in it, while marks spoil only some.
fn share_alike(blank: &RgbImage, marked: &RgbImage, tokens: &[Circle]) -> f32 {
    let is_alike = |&&token: &&Circle| {
        Appearance::of(blank, token).likeness(&Appearance::of(marked, token)) > SAME_TOKEN_LIKENESS
    };
    (tokens.iter().filter(is_alike).count() + ASSUMED_ALIKE) as f32
        / (tokens.len() + ASSUMED_ALIKE) as f32
}

/// Finds which of the `blanks` a photo shows, and reads its rings. Each blank comes with its tokens.
pub fn read_marks(
    blanks: &[(&Blank, &[Circle])],
    photo: &RgbImage,
) -> Result<MarkedSheet, Unreadable> {
    if photo.width().max(photo.height()) < LEAST_PIXELS as u32 {
        return Err(Unreadable::TooSmall);
    }
    let (placement, picture) = line_up(blanks, photo).ok_or(Unreadable::OtherSheet)?;
    if placement.pixels_across(photo) < LEAST_PIXELS {
        return Err(Unreadable::TooSmall);
    }
    let (blank, tokens) = blanks[placement.blank];
    let tokens = Vec::from_iter(tokens.iter().map(|token| token.in_pixels(WIDTH as f32)));
    let (covered, is_in_frame) =
        (Unread::covered(&blank.picture, &picture), placement.is_in_frame());
    let shape = picture.height() as f32 / picture.width() as f32;
    let is_shown = |[x, y]: Point| is_in_frame([x, y]) && !covered.covers([x, y * shape]);
    let comparison = Comparison::of(&blank.picture, &picture, is_shown);
    if comparison.sharpness < TOO_BLURRED {
        return Err(Unreadable::TooBlurred);
    }
    let read = |marker| {
        let ink = comparison.ink(marker);
        (find_rings(&ink, &tokens), ink)
    };
    let (mut drawing, mut ink) = read(Marker::Orange);
    if drawing.rings.len() < ENOUGH_RINGS {
        // Glare can pass for a pale marker, so its rings count only if they are many or on tokens.
        let (pale, pale_ink) = read(Marker::Pale);
        let others = &pale.rings;
        let is_on_a_token = |ring: &Ring| {
            ring.sure
                && tokens.iter().any(|token| distance(token.at, ring.circle.at) < token.radius)
        };
        if others.len() > drawing.rings.len()
            && (others.len() >= ENOUGH_RINGS || others.iter().any(is_on_a_token))
        {
            (drawing, ink) = (pale, pale_ink);
        }
    }
    let Drawing { mut rings, near_misses } = drawing;
    let is_blurred = comparison.sharpness < BLURRED;
    let unread = Unread::of(&blank.picture, &picture, &ink.amount, is_shown);
    for ring in &mut rings {
        ring.circle = ring.circle.in_fractions(WIDTH as f32);
        ring.sure &= !unread.touches(ring.circle);
    }
    Ok(MarkedSheet {
        blank: placement.blank,
        corners: placement.corners,
        rings,
        near_misses: near_misses.iter().map(|token| token.in_fractions(WIDTH as f32)).collect(),
        picture,
        unread,
        is_blurred,
    })
}

/// The blank that fits the photo best, if any fits well, and the photo as it lies over that.
fn line_up(blanks: &[(&Blank, &[Circle])], photo: &RgbImage) -> Option<(Placement, RgbImage)> {
    let mut fitting = Vec::new();
    for mut placement in
        Placement::candidates(&Vec::from_iter(blanks.iter().map(|(blank, _)| *blank)), photo)
    {
        let (Blank { picture: blank, .. }, tokens) = blanks[placement.blank];
        let fine = placement.refine(blank, photo);
        let picture = placement.lay_over(&fine, blank.dimensions().into());
        let (is_in_frame, shape) =
            (placement.is_in_frame(), blank.width() as f32 / blank.height() as f32);
        let shown = Vec::from_iter(
            tokens.iter().copied().filter(|token| is_in_frame([token.at[0], token.at[1] * shape])),
        );
        let alike = share_alike(blank, &picture, &shown);
        if placement.likeness >= SAME_SHEET && alike >= SAME_TOKENS {
            fitting.push((placement.likeness + alike, placement, picture));
        }
    }
    let (_, placement, picture) = fitting.into_iter().max_by(|a, b| a.0.total_cmp(&b.0))?;
    Some((placement, picture))
}
