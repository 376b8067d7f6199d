//! Reading the rings and slashes that are drawn on a sheet.
use super::geometry::{Circle, Point, directions, distance, towards};
use super::ink::Ink;

/// A point with less ink is on no stroke. A higher limit is quicker, but loses faint strokes.
const LEAST_INK: f32 = 0.12;
/// A stroke goes on for this many pixels each way. More rejects specks, and tight curves too.
const STROKE_ALONG: f32 = 3.0;
/// A stroke has ended this many pixels to its side. More allows a thick marker, but meets the next
/// stroke.
const STROKE_ASIDE: f32 = 4.0;
/// How much ink on both sides counts against a stroke. More rejects blots, and crowded strokes too.
const ASIDE_PENALTY: f32 = 0.6;
/// A stroke starts at the first amount of ink, and is whole at the second above it. Lower amounts
/// read a faint marker, and noise too.
const INK_NOISE: f32 = 0.1;
const WHOLE_STROKE: f32 = 0.28;

/// A loop is followed along this many rays. More see smaller gaps, but take longer.
const RAYS: usize = 40;
/// What a loop pays for a step in or out. More keeps it from other marks, but loses a lopsided
/// ring.
const BEND: f32 = 0.06;
/// At least this many rays count, even where ink would not show. Fewer excuse a ring on print of
/// its colour, but pass arcs.
const LEAST_SEEN: f32 = 0.75 * RAYS as f32;
/// Most rings lie close round a token, where a rough one will do.
const CLOSE_RING: RingLimits = RingLimits { radii: [0.8, 1.62], drawn: 0.67, wobble: 0.14 };
/// A ring that is very wide or lopsided has to be nearly whole.
const WIDE_RING: RingLimits = RingLimits { radii: [0.7, 2.0], drawn: 0.8, wobble: 0.17 };
/// An icon may be taken for its whole token, whose outline is too faint. Its ring then lies far out,
/// and has to be as clear as one round no token.
const FAR_RING: RingLimits = RingLimits { radii: [1.5, 2.3], drawn: 0.8, wobble: 0.11 };
/// A ring round no token has to be both nearly whole and round.
const LONE_RING: RingLimits = RingLimits { radii: [0.75, 1.25], drawn: 0.8, wobble: 0.11 };
/// It also needs this relief, against the ink this many pixels to each side of it. Less reads a
/// faint marker, and the outlines of things that lie on the sheet.
const LEAST_RELIEF: f32 = 0.28;
const BESIDE_A_RING: f32 = 6.0;
/// A ring round a token may be this many pixels wider still. More suits small tokens, but meets
/// their neighbors.
const PEN_ROOM: f32 = 3.0;
/// A wide ring is looked for if this much of a close one is drawn. Less finds more, but takes
/// longer.
const WORTH_WIDENING: f32 = 0.3;
/// A close ring with this much drawn needs no check. Less asks the player less, but hides more
/// mistakes.
const SURE_RING: f32 = 0.75;
/// A token with no ring is worth a look if this much of one is drawn. Less hides fewer missed
/// rings, but asks about more tokens that only lie beside a ring.
const NEARLY_A_RING: f32 = 0.55;
/// A ring with this much drawn counts even if a cross is in it. Less takes more crossed spaces for
/// rings.
const RING_DESPITE_CROSS: f32 = 0.88;

/// The radii in pixels of rings round no token. A wider range finds more, but is slower and takes
/// gaps for rings.
const RADII: std::ops::RangeInclusive<usize> = 11..=41;
/// Rough circles are tried this many pixels apart, in ink that is blurred by the radius. More is
/// quicker, but less exact.
const ROUGH_STEP: usize = 3;
const ROUGH_BLUR: usize = 2;
/// A rough circle is sampled at this many points. More reject more clutter, but take longer.
const ROUGH_RAYS: usize = 16;
/// The points are visited this many apart, so that a bare side shows early.
const ROUGH_STRIDE: usize = 7;
/// A point with less ink is bare, and this many of them reject a circle. Stricter limits are
/// quicker, but lose open rings.
const BARE_INK: f32 = 0.1;
const TOO_MANY_BARE: usize = 3;
/// Rough circles within this many pixels are tried once. More is quicker, but may skip the best.
const SAME_CIRCLE: f32 = 7.0;
/// The most rough circles that are followed. More suit a scribbled sheet, but take longer.
const MOST_TRIED: usize = 400;
/// This share of a new ring's radius must be clear of others. More rejects gaps between rings, and
/// rings that overlap too.
const OVERLAP: f32 = 0.6;
/// A loop is only the gap between three larger rings that come this near its centre, in its radii.
const GAP_REACH: f32 = 1.3;

/// How many directions in half a turn a slash may have. More fit it better, but take longer.
const SLASH_DIRECTIONS: usize = 24;
/// A slash may miss the middle by this many steps, of this share of the radius. More allow a
/// careless one, but meet the ring.
const SLASH_OFFSETS: i8 = 4;
const SLASH_OFFSET_STEP: f32 = 0.08;
/// Half a slash has this many samples, from a start and a step apart, in shares of the radius.
/// Reaching farther rejects short strokes, but meets the ring.
const SLASH_SAMPLES: usize = 9;
const SLASH_START: f32 = 0.04;
const SLASH_STEP: f32 = 0.088;
/// At least this many samples count. Fewer excuse a slash on print of its colour, but pass specks.
const LEAST_SLASH_SEEN: f32 = 2.5;
/// A ring is slashed if this much of a stroke crosses it. Less reads faint slashes, and false ones.
const SLASHED: f32 = 0.5;
/// A slash in this range needs a check. A wider one hides fewer mistakes, but asks the player more.
const DOUBTFUL_SLASH: std::ops::Range<f32> = 0.38..0.62;
/// A cross is two strokes that are this whole, and this many directions apart. Looser limits reject
/// more crossed spaces, and some slashed rings.
const CROSS_STROKE: f32 = 0.55;
const CROSS_ANGLES: std::ops::RangeInclusive<usize> = 9..=15;

/// What a loop needs to be a ring. Looser limits read more careless rings, and more false ones.
struct RingLimits {
    /// The least and the most radius, as multiples of the circle that is searched round.
    radii: [f32; 2],
    /// The least of [`Loop::drawn`].
    drawn: f32,
    /// The most of [`Loop::wobble`].
    wobble: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ring {
    pub circle: Circle,
    pub slashed: bool,
    /// This is false where a person should check the ring.
    pub sure: bool,
}

/// What is drawn on a sheet.
pub(super) struct Drawing {
    pub rings: Vec<Ring>,
    /// The tokens that have much of a ring round them, but too little to count.
    pub near_misses: Vec<Circle>,
}

/// The closed line that takes in most ink round a centre.
struct Loop {
    /// Where it lies, on average.
    circle: Circle,
    /// From 0 to 1: how much of it is a stroke that runs its way.
    drawn: f32,
    /// How much more ink lies on it than just inside or outside it. A blot has none.
    relief: f32,
    /// How far it strays from a circle, as a fraction of its radius.
    wobble: f32,
}

impl Loop {
    fn meets(&self, limits: RingLimits) -> bool {
        self.drawn > limits.drawn && self.wobble < limits.wobble
    }
}

struct Reader<'a> {
    ink: &'a Ink,
    rays: Vec<Point>,
}

impl Reader<'_> {
    /// From 0 to 1: whether a stroke passes through a point, running in that direction.
    fn stroke(&self, at: Point, along: Point) -> f32 {
        let ink = |direction: Point, far: f32| self.ink.amount.near(towards(at, direction, far));
        let here = self.ink.amount.at(at);
        if here < LEAST_INK {
            return 0.0;
        }
        let across = [along[1], -along[0]];
        let runs = (here + ink(along, STROKE_ALONG) + ink(along, -STROKE_ALONG)) / 3.0;
        let beside = ink(across, STROKE_ASIDE).min(ink(across, -STROKE_ASIDE));
        ((runs.min(here) - INK_NOISE - ASIDE_PENALTY * beside) / WHOLE_STROKE).clamp(0.0, 1.0)
    }

    /// The loop with most ink between two radii. It is found ray by ray, twice round, so that its
    /// end meets its start.
    fn best_loop(&self, centre: Point, least: f32, most: f32) -> Loop {
        let radii = (most - least) as usize + 1;
        let place = |ray: usize, out: usize| towards(centre, self.rays[ray], least + out as f32);
        let stroke = |ray: usize, out: usize| {
            self.stroke(place(ray, out), [-self.rays[ray][1], self.rays[ray][0]])
        };
        let strokes: Vec<f32> =
            (0..RAYS * radii).map(|nth| stroke(nth / radii, nth % radii)).collect();
        let (mut worth, mut came_from) = (vec![0.0; radii], Vec::new());
        for ray in (0..RAYS).cycle().take(2 * RAYS) {
            let step = |out: usize| {
                let sources = out.saturating_sub(1)..(out + 2).min(radii);
                let worths =
                    sources.map(|from| (worth[from] - BEND * from.abs_diff(out) as f32, from));
                worths.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or((0.0, out))
            };
            let steps: Vec<(f32, usize)> = (0..radii).map(step).collect();
            worth = (0..radii).map(|out| steps[out].0 + strokes[ray * radii + out]).collect();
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
        let squares: f32 = far.iter().map(|length| (length - radius).powi(2)).sum();
        let wobble = (squares / RAYS as f32).sqrt() / radius;
        let mean_ink = |aside: f32| {
            let ink = |(ray, &out): (usize, &usize)| {
                self.ink.amount.near(towards(place(ray, out), self.rays[ray], aside))
            };
            path.iter().enumerate().map(ink).sum::<f32>() / RAYS as f32
        };
        let relief = mean_ink(0.0) - (mean_ink(-BESIDE_A_RING) + mean_ink(BESIDE_A_RING)) / 2.0;
        Loop { circle: Circle { at, radius }, relief, drawn: drawn / seen.max(LEAST_SEEN), wobble }
    }

    /// From 0 to 1, for each direction round half a turn: the best straight stroke that way across a
    /// ring, of which both halves must be there.
    fn strokes_across(&self, Circle { at, radius }: Circle) -> Vec<f32> {
        let half = |middle: Point, along: Point, sign: f32| {
            let (mut drawn, mut seen) = (0.0, 0.0);
            for step in 0..SLASH_SAMPLES {
                let far = sign * radius * (SLASH_START + SLASH_STEP * step as f32);
                let point = towards(middle, along, far);
                let stroke = self.stroke(point, along);
                drawn += stroke;
                seen += self.ink.visible.near(point).powi(2).max(stroke);
            }
            drawn / seen.max(LEAST_SLASH_SEEN)
        };
        let best = |along: Point| {
            let aside = |nth: i8| {
                towards(at, [along[1], -along[0]], SLASH_OFFSET_STEP * radius * f32::from(nth))
            };
            let whole = |middle: Point| half(middle, along, 1.0).min(half(middle, along, -1.0));
            (-SLASH_OFFSETS..=SLASH_OFFSETS).map(aside).map(whole).fold(0.0, f32::max)
        };
        directions(2 * SLASH_DIRECTIONS).into_iter().take(SLASH_DIRECTIONS).map(best).collect()
    }

    fn is_crossed(&self, circle: Circle) -> bool {
        let strokes = self.strokes_across(circle);
        let has_partner = |way: usize| {
            CROSS_ANGLES.into_iter().any(|on| strokes[(way + on) % strokes.len()] > CROSS_STROKE)
        };
        (0..strokes.len()).any(|way| strokes[way] > CROSS_STROKE && has_partner(way))
    }

    /// The circles that have ink nearly all the way round, the fullest first.
    fn rough_circles(&self) -> Vec<Circle> {
        let near_ink = self.ink.amount.blurred(ROUGH_BLUR);
        let round = directions(ROUGH_RAYS);
        let mut found = Vec::new();
        for y in (0..near_ink.height).step_by(ROUGH_STEP) {
            for x in (0..near_ink.width).step_by(ROUGH_STEP) {
                let at = [x as f32, y as f32];
                for radius in RADII.step_by(ROUGH_STEP).map(|radius| radius as f32) {
                    let is_bare = |&ray: &usize| {
                        near_ink.near(towards(at, round[ray * ROUGH_STRIDE % ROUGH_RAYS], radius))
                            < BARE_INK
                    };
                    let bare = (0..ROUGH_RAYS).filter(is_bare).take(TOO_MANY_BARE).count();
                    if bare < TOO_MANY_BARE {
                        found.push((bare, Circle { at, radius }));
                    }
                }
            }
        }
        found.sort_by_key(|(bare, _)| *bare);
        found.into_iter().map(|(_, circle)| circle).collect()
    }

    /// `tokens` are in pixels. A ring is expected round one, and has to be far clearer elsewhere.
    fn rings(&self, tokens: &[Circle]) -> Drawing {
        let mut near_misses = Vec::new();
        let mut found: Vec<(Circle, bool)> = Vec::new();
        for token in tokens {
            let search = |RingLimits { radii: [least, most], .. }| {
                self.best_loop(token.at, least * token.radius, most * token.radius + PEN_ROOM)
            };
            let ring = search(CLOSE_RING);
            let round = |ring: &Loop| Circle { at: token.at, ..ring.circle };
            // On a grid, the rings of its neighbours nearly make one round a space that is crossed out.
            if ring.meets(CLOSE_RING)
                && (ring.drawn > RING_DESPITE_CROSS || !self.is_crossed(round(&ring)))
            {
                found.push((round(&ring), ring.drawn > SURE_RING));
                continue;
            }
            let wide = (ring.drawn > WORTH_WIDENING)
                .then(|| search(WIDE_RING))
                .filter(|ring| ring.meets(WIDE_RING));
            let far = || {
                Some(search(FAR_RING)).filter(|ring| {
                    ring.meets(FAR_RING)
                        && ring.relief > LEAST_RELIEF
                        && ring.circle.radius < *RADII.end() as f32
                })
            };
            if let Some(ring) = wide.or_else(far)
                && !self.is_crossed(round(&ring))
            {
                found.push((round(&ring), false));
            } else if ring.drawn > NEARLY_A_RING && !self.is_crossed(round(&ring)) {
                near_misses.push(*token);
            }
        }
        let overlap = |one: &Circle, other: &Circle| {
            distance(one.at, other.at) < one.radius + OVERLAP * other.radius
        };
        let mut tried = Vec::<Circle>::new();
        let mut others = Vec::new();
        for rough in self.rough_circles() {
            let is_near = |other: &Circle| {
                distance(other.at, rough.at) < SAME_CIRCLE
                    && (other.radius - rough.radius).abs() < SAME_CIRCLE
            };
            let mut taken = tokens.iter().chain(found.iter().map(|(circle, _)| circle));
            if tried.len() < MOST_TRIED
                && !taken.any(|circle| overlap(circle, &rough))
                && !tried.iter().any(is_near)
            {
                tried.push(rough);
                let [least, most] = LONE_RING.radii.map(|share| share * rough.radius);
                others.push(self.best_loop(rough.at, least, most));
            }
        }
        // The gap between rings that touch is nearly a ring too, but a smaller one.
        others.retain(|ring| ring.meets(LONE_RING) && ring.circle.radius >= *RADII.start() as f32);
        let size = [self.ink.amount.width, self.ink.amount.height];
        let is_whole = |Circle { at, radius }: Circle| {
            (0..2).all(|axis| (radius..size[axis] as f32 - radius).contains(&at[axis]))
        };
        others.retain(|ring| ring.relief > LEAST_RELIEF && is_whole(ring.circle));
        others.sort_by(|a, b| (b.drawn * b.circle.radius).total_cmp(&(a.drawn * a.circle.radius)));
        for Loop { circle, .. } in others {
            let borders = |(other, _): &&(Circle, bool)| {
                other.radius > circle.radius
                    && distance(other.at, circle.at) < other.radius + GAP_REACH * circle.radius
            };
            let is_a_gap = found.iter().filter(borders).count() >= 3;
            if !is_a_gap && !found.iter().any(|(other, _)| overlap(other, &circle)) {
                found.push((circle, false));
            }
        }
        let read = |(circle, is_clear): (Circle, bool)| {
            let slash = self.strokes_across(circle).into_iter().fold(0.0, f32::max);
            let sure = is_clear && !DOUBTFUL_SLASH.contains(&slash);
            Ring { circle, slashed: slash > SLASHED, sure }
        };
        near_misses.retain(|token| {
            found.iter().all(|(ring, _)| distance(ring.at, token.at) > token.radius)
        });
        Drawing { rings: found.into_iter().map(read).collect(), near_misses }
    }
}

/// The rings in the ink. They and the `tokens` are in pixels.
pub(super) fn find_rings(ink: &Ink, tokens: &[Circle]) -> Drawing {
    Reader { ink, rays: directions(RAYS) }.rings(tokens)
}
