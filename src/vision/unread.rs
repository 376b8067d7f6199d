//! The parts of a sheet that a photo does not show: past its frame, in glare, or under a thumb.

use super::geometry::{Circle, Point, directions, towards};
use super::plane::Plane;
use image::RgbImage;

/// The sheet is judged in this many squares across, each a little larger than a token.
const COLUMNS: usize = 23;
/// The print is compared between these two blurs, which leaves out both noise and light.
const FINE: f32 = 1.2;
const COARSE: f32 = 4.0;
/// A square with less print than this share of the sheet's mean has nothing to go by.
const LEAST_PRINT: f32 = 0.3;
/// A square is hidden if it shows less than this share of the usual contrast.
const LEAST_CONTRAST: f32 = 0.2;

/// With less than this share, a square shows no print at all, which no mark would explain.
const COVERED_CONTRAST: f32 = 0.08;
/// A square is also hidden if glare has turned a quarter of it from darker than the first to paler
/// than the second.
const DARK: u8 = 150;
const BURNT_OUT: u8 = 235;

/// Which squares of a sheet were not read.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Unread {
    /// Each square's column and row.
    squares: Vec<[usize; 2]>,
}

impl Unread {
    /// The side of a square, in fractions of the sheet's width.
    pub const SIDE: f32 = 1.0 / COLUMNS as f32;

    /// The two pictures lie over each other. `ink` is how much of each pixel the marker covers.
    pub(super) fn of(
        blank: &RgbImage,
        marked: &RgbImage,
        ink: &Plane,
        is_in_frame: impl Fn(Point) -> bool,
    ) -> Unread {
        let squares = Squares::of(blank, marked, ink);
        let is_unread = |&[column, row]: &[usize; 2]| {
            let corners = [[0.25, 0.25], [0.75, 0.25], [0.25, 0.75], [0.75, 0.75]];
            let has = |[x, y]: Point| {
                is_in_frame([
                    (column as f32 + x) / COLUMNS as f32,
                    (row as f32 + y) / squares.rows as f32,
                ])
            };
            !corners.into_iter().all(has)
                || squares.are_burnt_out[row * COLUMNS + column]
                || squares.contrast([column, row]).is_some_and(|contrast| contrast < LEAST_CONTRAST)
        };
        Unread { squares: squares.all().filter(is_unread).collect() }
    }

    /// The squares that something lies on, such as a thumb. They are found before the ink is, since
    /// such a thing would pass for the marker.
    pub(super) fn covered(blank: &RgbImage, marked: &RgbImage) -> Unread {
        let no_ink = Plane::zeros(blank.width() as usize, blank.height() as usize);
        let squares = Squares::of(blank, marked, &no_ink);
        let is_covered = |&square: &[usize; 2]| {
            squares.contrast(square).is_some_and(|contrast| contrast < COVERED_CONTRAST)
        };
        let mut covered = Vec::from_iter(squares.all().filter(is_covered));
        // The thing also lies on the bare squares beside two of those.
        let touch = |one: [usize; 2], other: [usize; 2]| {
            (0..2).all(|axis| one[axis].abs_diff(other[axis]) <= 1)
        };
        let is_beside = |&square: &[usize; 2]| {
            squares.contrast(square).is_none()
                && covered.iter().filter(|&&other| touch(square, other)).count() >= 2
        };
        covered.extend(Vec::from_iter(squares.all().filter(is_beside)));
        Unread { squares: covered }
    }

    /// Places are in fractions of the sheet's width.
    pub fn covers(&self, at: Point) -> bool {
        self.squares.contains(&at.map(|along| (along / Unread::SIDE) as usize))
    }

    /// Whether a ring round that token would be partly unread.
    pub fn touches(&self, token: Circle) -> bool {
        directions(8)
            .into_iter()
            .chain([[0.0; 2]])
            .any(|direction| self.covers(towards(token.at, direction, token.radius)))
    }

    /// The top left corner of each square.
    pub fn squares(&self) -> impl ExactSizeIterator<Item = Point> {
        self.squares.iter().map(|square| square.map(|nth| nth as f32 * Unread::SIDE))
    }

    /// What neither of two photos of one sheet shows.
    pub fn in_both(&self, other: &Unread) -> Unread {
        Unread {
            squares: self
                .squares
                .iter()
                .filter(|square| other.squares.contains(square))
                .copied()
                .collect(),
        }
    }

    /// Copies these squares from another picture of the same sheet and size.
    pub fn fill_in(&self, picture: &mut RgbImage, other: &RgbImage) {
        let width = picture.width() as f32;
        for ((x, y, pixel), seen) in picture.enumerate_pixels_mut().zip(other.pixels()) {
            if self.covers([x as f32 / width, y as f32 / width]) {
                *pixel = *seen;
            }
        }
    }
}

/// What a photo shows of each square's print.
struct Squares {
    rows: usize,
    /// Each square's contrast as a share of the usual one, which is the upper quartile. It is `None`
    /// where there is too little print to go by.
    contrasts: Vec<Option<f32>>,
    are_burnt_out: Vec<bool>,
}

impl Squares {
    fn of(blank: &RgbImage, marked: &RgbImage, ink: &Plane) -> Squares {
        let [printed, seen] = [blank, marked].map(|picture| {
            let brightness = Plane::of(picture, |[red, green, blue]| (red + green + blue).sqrt());
            brightness.smoothed(FINE).zip(&brightness.smoothed(COARSE), |own, around| own - around)
        });
        let near_ink = ink.smoothed(COARSE / 2.0);
        let side = ink.width / COLUMNS;
        let rows = (ink.height + side / 2) / side;
        // For each square: how much print it has, and how much of that the photo repeats.
        let mut sums = vec![[0.0; 2]; COLUMNS * rows];
        let mut burnt_out = vec![0; COLUMNS * rows];
        for y in 0..ink.height.min(rows * side) {
            for x in 0..COLUMNS * side {
                let at = y * ink.width + x;
                let own = printed.values[at] * (1.0 - 6.0 * near_ink.values[at]).max(0.0);
                let [print, repeated] = &mut sums[y / side * COLUMNS + x / side];
                *print += own * printed.values[at];
                *repeated += own * seen.values[at];
                let palest = |picture: &RgbImage| {
                    picture.as_raw()[3 * at..][..3].iter().min().copied().unwrap_or(0)
                };
                burnt_out[y / side * COLUMNS + x / side] +=
                    usize::from(palest(marked) > BURNT_OUT && palest(blank) < DARK);
            }
        }
        let least_print =
            LEAST_PRINT * sums.iter().map(|[print, _]| print).sum::<f32>() / sums.len() as f32;
        let contrasts = Vec::from_iter(
            sums.iter().map(|&[print, repeated]| (print > least_print).then(|| repeated / print)),
        );
        let mut known = Vec::from_iter(contrasts.iter().flatten().copied());
        known.sort_by(f32::total_cmp);
        let usual = known.get(known.len() * 3 / 4).map_or(1.0, |usual| usual.max(f32::EPSILON));

        Squares {
            rows,
            contrasts: contrasts.into_iter().map(|contrast| Some(contrast? / usual)).collect(),
            are_burnt_out: burnt_out.into_iter().map(|pixels| 4 * pixels > side * side).collect(),
        }
    }

    fn all(&self) -> impl Iterator<Item = [usize; 2]> {
        (0..self.rows).flat_map(|row| (0..COLUMNS).map(move |column| [column, row]))
    }

    fn contrast(&self, [column, row]: [usize; 2]) -> Option<f32> {
        self.contrasts[row * COLUMNS + column]
    }
}
