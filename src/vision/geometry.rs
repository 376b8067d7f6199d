//! Points and circles on a picture.

pub type Point = [f32; 2];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Circle {
    pub at: Point,
    pub radius: f32,
}

impl Circle {
    /// This circle in the pixels of a sheet of that width. A pixel's place is its middle.
    pub(super) fn in_pixels(self, width: f32) -> Circle {
        Circle { at: self.at.map(|along| along * width - 0.5), radius: self.radius * width }
    }

    /// The reverse of [`in_pixels`](Self::in_pixels).
    pub(super) fn in_fractions(self, width: f32) -> Circle {
        Circle { at: self.at.map(|along| (along + 0.5) / width), radius: self.radius / width }
    }
}

pub fn distance(from: Point, to: Point) -> f32 {
    (from[0] - to[0]).hypot(from[1] - to[1])
}

/// `count` unit vectors, evenly round the circle.
pub fn directions(count: usize) -> Vec<Point> {
    let angle = |nth: usize| std::f32::consts::TAU * nth as f32 / count as f32;
    (0..count).map(|nth| [angle(nth).cos(), angle(nth).sin()]).collect()
}

/// The point that is `far` from `from`, in `direction`.
pub fn towards(from: Point, direction: Point, far: f32) -> Point {
    [from[0] + far * direction[0], from[1] + far * direction[1]]
}
