//! Reading the rings and slashes that are drawn on a sheet.

use super::alignment::Placement;
use super::ink::Ink;
use super::plane::scaled;
use super::{Circle, Look, Point, directions, distance, towards};
use image::RgbImage;

/// The width at which marks are read, and the radii of rings in its pixels.
const WIDTH: u32 = 920;
const RADII: std::ops::RangeInclusive<usize> = 11..=41;
const RAYS: usize = 40;
const MOST_TRIED: usize = 400;
/// A photo that is less like a blank than this shows another sheet.
const SAME_SHEET: f32 = 0.5;
/// So does one in which a smaller share of the tokens look as they do on the blank.
const SAME_TOKENS: f32 = 0.3;
const LEAST_PIXELS: f32 = 600.0;
const LEAST_SHARPNESS: f32 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ring {
    pub circle: Circle,
    pub slashed: bool,
    /// False where a person should look.
    pub sure: bool,
}

pub struct Reading {
    /// Which of the blanks it is.
    pub blank: usize,
    pub rings: Vec<Ring>,
    /// The photo, straightened and laid over that blank.
    pub picture: RgbImage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// It shows none of the blanks, or not all of one.
    OtherSheet,
    TooSmall,
    TooBlurred,
}

/// The closed line that takes in most ink round a centre.
struct Loop {
    /// Where it lies, on average.
    circle: Circle,
    /// From 0 to 1: how much of it is a stroke that runs its way.
    drawn: f32,
    /// How far it strays from a circle, as a fraction of its radius.
    wobble: f32,
}

struct Reader {
    ink: Ink,
    rays: Vec<Point>,
}

impl Reader {
    /// From 0 to 1: whether a stroke passes through a point, running in that direction.
    fn stroke(&self, at: Point, along: Point) -> f32 {
        let ink = |direction: Point, far: f32| self.ink.amount.near(towards(at, direction, far));
        let here = self.ink.amount.at(at);
        if here < 0.12 {
            return 0.0;
        }
        let across = [along[1], -along[0]];
        let runs = (here + ink(along, 3.0) + ink(along, -3.0)) / 3.0;
        let beside = ink(across, 4.0).min(ink(across, -4.0));
        ((runs.min(here) - 0.1 - 0.6 * beside) / 0.28).clamp(0.0, 1.0)
    }

    /// Between those radii. It is found ray by ray, twice round, so that its end meets its start.
    fn best_loop(&self, centre: Point, least: f32, most: f32) -> Loop {
        const BEND: f32 = 0.06;
        let radii = (most - least) as usize + 1;
        let place = |ray: usize, out: usize| towards(centre, self.rays[ray], least + out as f32);
        let stroke = |ray: usize, out: usize| {
            self.stroke(place(ray, out), [-self.rays[ray][1], self.rays[ray][0]])
        };
        let strokes: Vec<f32> =
            (0..RAYS * radii).map(|it| stroke(it / radii, it % radii)).collect();
        let (mut worth, mut came_from) = (vec![0.0; radii], Vec::new());
        for ray in (0..RAYS).cycle().take(2 * RAYS) {
            let step = |out: usize| {
                let sources = out.saturating_sub(1)..(out + 2).min(radii);
                let worths =
                    sources.map(|from| (worth[from] - BEND * from.abs_diff(out) as f32, from));
                worths.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or((0.0, out))
            };
            let steps: Vec<(f32, usize)> = (0..radii).map(step).collect();
            worth = steps
                .iter()
                .enumerate()
                .map(|(out, it)| it.0 + strokes[ray * radii + out])
                .collect();
            came_from.push(steps);
        }
        let mut out = (0..radii).max_by(|&a, &b| worth[a].total_cmp(&worth[b])).unwrap_or(0);
        let mut path = [0; RAYS];
        for nth in (RAYS / 2..2 * RAYS).rev() {
            path[nth % RAYS] = out;
            out = came_from[nth][out].1;
        }
        let (mut drawn, mut seen, mut middle) = (0.0, 0.0, [0.0; 2]);
        for (ray, &out) in path.iter().enumerate() {
            drawn += strokes[ray * radii + out];
            seen += self.ink.visible.near(place(ray, out)).max(strokes[ray * radii + out]);
            middle = towards(middle, self.rays[ray], 2.0 * out as f32 / RAYS as f32);
        }
        let at = towards(centre, middle, 1.0);
        let far: Vec<f32> =
            path.iter().enumerate().map(|(ray, &out)| distance(at, place(ray, out))).collect();
        let radius = far.iter().sum::<f32>() / RAYS as f32;
        let wobble =
            (far.iter().map(|it| (it - radius).powi(2)).sum::<f32>() / RAYS as f32).sqrt() / radius;
        Loop { circle: Circle { at, radius }, drawn: drawn / seen.max(0.75 * RAYS as f32), wobble }
    }

    /// From 0 to 1, for each direction round half a turn: the best straight stroke that way across a
    /// ring, of which both halves must be there.
    fn strokes_across(&self, Circle { at, radius }: Circle) -> Vec<f32> {
        let half = |middle: Point, along: Point, sign: f32| {
            let (mut drawn, mut seen) = (0.0, 0.0);
            for step in 0..9 {
                let point = towards(middle, along, sign * radius * (0.04 + 0.088 * step as f32));
                let stroke = self.stroke(point, along);
                drawn += stroke;
                seen += self.ink.visible.near(point).powi(2).max(stroke);
            }
            drawn / seen.max(2.5)
        };
        let best = |along: Point| {
            let aside =
                |nth: i8| towards(at, [along[1], -along[0]], 0.08 * radius * f32::from(nth));
            let whole = |middle: Point| half(middle, along, 1.0).min(half(middle, along, -1.0));
            (-4..=4).map(aside).map(whole).fold(0.0, f32::max)
        };
        directions(48).into_iter().take(24).map(best).collect()
    }

    fn is_crossed(&self, circle: Circle) -> bool {
        let strokes = self.strokes_across(circle);
        let has_partner =
            |way: usize| (9..=15).any(|on| strokes[(way + on) % strokes.len()] > 0.55);
        (0..strokes.len()).any(|way| strokes[way] > 0.55 && has_partner(way))
    }

    /// The circles that have ink nearly all the way round, the fullest first.
    fn rough_circles(&self) -> Vec<Circle> {
        let (near_ink, round) = (self.ink.amount.blurred(2), directions(16));
        let mut found = Vec::new();
        for y in (0..near_ink.height).step_by(3) {
            for x in (0..near_ink.width).step_by(3) {
                let at = [x as f32, y as f32];
                for radius in RADII.step_by(3).map(|it| it as f32) {
                    let is_bare = |&ray: &usize| {
                        near_ink.near(towards(at, round[ray * 7 % 16], radius)) < 0.1
                    };
                    let bare = (0..16).filter(is_bare).take(3).count();
                    found.extend((bare < 3).then_some((bare, Circle { at, radius })));
                }
            }
        }
        found.sort_by_key(|(bare, _)| *bare);
        found.into_iter().map(|(_, circle)| circle).collect()
    }

    /// `tokens` are in pixels. A ring is expected round one, and has to be far clearer elsewhere.
    fn rings(&self, tokens: &[Circle]) -> Vec<Ring> {
        let mut found: Vec<(Circle, bool)> = Vec::new();
        for token in tokens {
            let ring = self.best_loop(token.at, 0.8 * token.radius, 1.62 * token.radius + 3.0);
            let round = |ring: &Loop| Circle { at: token.at, ..ring.circle };
            // On a grid, the rings of its neighbours nearly make one round a space that is crossed out.
            if ring.drawn > 0.67
                && ring.wobble < 0.14
                && (ring.drawn > 0.88 || !self.is_crossed(round(&ring)))
            {
                found.push((round(&ring), ring.drawn > 0.75));
            } else if ring.drawn > 0.3 {
                // One that is very wide or lopsided has to be nearly whole.
                let ring = self.best_loop(token.at, 0.7 * token.radius, 2.0 * token.radius + 3.0);
                if ring.drawn > 0.8 && ring.wobble < 0.17 && !self.is_crossed(round(&ring)) {
                    found.push((round(&ring), false));
                }
            }
        }
        let overlap = |one: &Circle, other: &Circle| {
            distance(one.at, other.at) < one.radius + 0.6 * other.radius
        };
        let (mut tried, mut others) = (Vec::<Circle>::new(), Vec::new());
        for rough in self.rough_circles() {
            let is_near = |other: &Circle| {
                distance(other.at, rough.at) < 7.0 && (other.radius - rough.radius).abs() < 7.0
            };
            let mut taken = tokens.iter().chain(found.iter().map(|(circle, _)| circle));
            if tried.len() < MOST_TRIED
                && !taken.any(|it| overlap(it, &rough))
                && !tried.iter().any(is_near)
            {
                tried.push(rough);
                others.push(self.best_loop(rough.at, 0.75 * rough.radius, 1.25 * rough.radius));
            }
        }
        // The gap between rings that touch is nearly a ring too, but a smaller one.
        others.retain(|it| {
            it.drawn > 0.8 && it.wobble < 0.11 && it.circle.radius >= *RADII.start() as f32
        });
        others.sort_by(|a, b| (b.drawn * b.circle.radius).total_cmp(&(a.drawn * a.circle.radius)));
        for Loop { circle, .. } in others {
            if !found.iter().any(|(other, _)| overlap(other, &circle)) {
                found.push((circle, false));
            }
        }
        let read = |(circle, is_clear): (Circle, bool)| {
            let slash = self.strokes_across(circle).into_iter().fold(0.0, f32::max);
            Ring { circle, slashed: slash > 0.5, sure: is_clear && !(0.38..0.62).contains(&slash) }
        };
        found.into_iter().map(read).collect()
    }
}

/// From 0 to 1: how many of the tokens look the same in both pictures. Another edition has the same
/// art and grid with other tokens in it, while marks spoil only some.
fn share_alike(blank: &RgbImage, marked: &RgbImage, tokens: &[Circle]) -> f32 {
    let is_alike =
        |&&token: &&Circle| Look::of(blank, token).likeness(&Look::of(marked, token)) > 0.85;
    (tokens.iter().filter(is_alike).count() + 2) as f32 / (tokens.len() + 2) as f32
}

/// Each blank is a straightened picture of an empty sheet, with its tokens.
pub fn read_marks(
    blanks: &[(&RgbImage, &[Circle])],
    photo: &RgbImage,
) -> Result<Reading, Unreadable> {
    if photo.width().max(photo.height()) < LEAST_PIXELS as u32 {
        return Err(Unreadable::TooSmall);
    }
    let small: Vec<RgbImage> = blanks.iter().map(|(blank, _)| scaled(blank, WIDTH)).collect();
    let mut placement =
        Placement::find(&Vec::from_iter(&small), photo).ok_or(Unreadable::OtherSheet)?;
    let (blank, tokens) = (&small[placement.blank], blanks[placement.blank].1);
    let fine = placement.refine(blank, photo);
    if placement.likeness < SAME_SHEET {
        return Err(Unreadable::OtherSheet);
    }
    if placement.pixels_across(photo) < LEAST_PIXELS {
        return Err(Unreadable::TooSmall);
    }
    let picture = placement.lay_over(&fine, blank.dimensions().into());
    let ink = Ink::between(blank, &picture);
    if ink.sharpness < LEAST_SHARPNESS {
        return Err(Unreadable::TooBlurred);
    }
    if share_alike(blank, &picture, tokens) < SAME_TOKENS {
        return Err(Unreadable::OtherSheet);
    }
    let width = WIDTH as f32;
    let in_pixels =
        |it: &Circle| Circle { at: it.at.map(|it| it * width - 0.5), radius: it.radius * width };
    let mut rings =
        Reader { ink, rays: directions(RAYS) }.rings(&Vec::from_iter(tokens.iter().map(in_pixels)));
    for Ring { circle, .. } in &mut rings {
        *circle =
            Circle { at: circle.at.map(|it| (it + 0.5) / width), radius: circle.radius / width };
    }
    Ok(Reading { blank: placement.blank, rings, picture })
}
