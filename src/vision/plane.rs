//! One number for each pixel of a picture.

use super::geometry::Point;
use image::RgbImage;
use image::imageops;

#[derive(Clone)]
pub struct Plane {
    pub width: usize,
    pub height: usize,
    pub values: Vec<f32>,
}

/// The picture at that width, in its own proportions.
pub fn scaled(picture: &RgbImage, width: u32) -> RgbImage {
    let height =
        (u64::from(picture.height()) * u64::from(width) / u64::from(picture.width())).max(1);
    if width <= picture.width() {
        imageops::thumbnail(picture, width, height as u32)
    } else {
        imageops::resize(picture, width, height as u32, imageops::FilterType::Triangle)
    }
}

impl Plane {
    pub fn zeros(width: usize, height: usize) -> Plane {
        Plane { width, height, values: vec![0.0; width * height] }
    }

    /// `value` reads a pixel's red, green and blue, each from 0 to 255.
    pub fn of(picture: &RgbImage, value: impl Fn([f32; 3]) -> f32) -> Plane {
        let read = |pixel: &[u8]| value([pixel[0] as f32, pixel[1] as f32, pixel[2] as f32]);
        let values = picture.as_raw().chunks_exact(3).map(read).collect();
        Plane { width: picture.width() as usize, height: picture.height() as usize, values }
    }

    pub fn channels(picture: &RgbImage) -> [Plane; 3] {
        [0, 1, 2].map(|channel| Plane::of(picture, |colour| colour[channel]))
    }

    pub fn map(&self, change: impl Fn(f32) -> f32) -> Plane {
        Plane { values: self.values.iter().map(|&value| change(value)).collect(), ..*self }
    }

    pub fn zip(&self, other: &Plane, join: impl Fn(f32, f32) -> f32) -> Plane {
        let values = self.values.iter().zip(&other.values).map(|(&own, &other)| join(own, other));
        Plane { values: values.collect(), ..*self }
    }

    /// The value of the nearest pixel. Past the edge, the edge goes on.
    pub fn near(&self, [x, y]: Point) -> f32 {
        let (x, y) = ((x + 0.5) as usize, (y + 0.5) as usize);
        self.values[y.min(self.height - 1) * self.width + x.min(self.width - 1)]
    }

    /// The value between pixels, blended from the four nearest.
    pub fn at(&self, [x, y]: Point) -> f32 {
        let (left, top) = ((x as usize).min(self.width - 1), (y as usize).min(self.height - 1));
        let (right, down) = ((x - left as f32).clamp(0.0, 1.0), (y - top as f32).clamp(0.0, 1.0));
        let first = top * self.width + left;
        let beside = usize::from(left + 1 < self.width);
        let below = first + if top + 1 < self.height { self.width } else { 0 };
        let upper = self.values[first] * (1.0 - right) + self.values[first + beside] * right;
        let lower = self.values[below] * (1.0 - right) + self.values[below + beside] * right;
        upper * (1.0 - down) + lower * down
    }

    /// The mean of the square that reaches `radius` pixels each way.
    pub fn blurred(&self, radius: usize) -> Plane {
        self.blurred_across_and_turned(radius).blurred_across_and_turned(radius)
    }

    /// A Gaussian blur with that deviation, in pixels.
    pub fn smoothed(&self, deviation: f32) -> Plane {
        let (width, reach) = (self.width, (3.0 * deviation) as usize);
        let bell = Vec::from_iter(
            (0..=2 * reach)
                .map(|nth| (-0.5 * (nth.abs_diff(reach) as f32 / deviation).powi(2)).exp()),
        );
        let total: f32 = bell.iter().sum();
        let bell = Vec::from_iter(bell.iter().map(|weight| weight / total));
        let add = |sums: &mut [f32], values: &[f32], weight: f32| {
            for (sum, value) in sums.iter_mut().zip(values) {
                *sum += weight * value;
            }
        };
        let mut smoothed = Plane::zeros(width, self.height);
        let mut row = vec![0.0; width + 2 * reach];
        for (y, sums) in smoothed.values.chunks_exact_mut(width).enumerate() {
            row.fill(0.0);
            for (nth, &weight) in bell.iter().enumerate() {
                let source = (y + nth).saturating_sub(reach).min(self.height - 1);
                add(&mut row[reach..], &self.values[source * width..][..width], weight);
            }
            let (first, last) = (row[reach], row[reach + width - 1]);
            row[..reach].fill(first);
            row[reach + width..].fill(last);
            for (nth, &weight) in bell.iter().enumerate() {
                add(sums, &row[nth..], weight);
            }
        }
        smoothed
    }

    /// Every other pixel of every other row.
    pub fn halved(&self) -> Plane {
        let rows = self.values.chunks_exact(self.width).step_by(2);
        let values = rows.flat_map(|row| row.iter().step_by(2)).copied().collect();
        Plane { width: self.width.div_ceil(2), height: self.height.div_ceil(2), values }
    }

    fn blurred_across_and_turned(&self, radius: usize) -> Plane {
        let (width, height) = (self.width, self.height);
        let (mut values, mut sums) = (vec![0.0; width * height], vec![0.0; width + 1]);
        for (y, row) in self.values.chunks_exact(width).enumerate() {
            for x in 0..width {
                sums[x + 1] = sums[x] + row[x];
            }
            for x in 0..width {
                let (from, to) = (x.saturating_sub(radius), (x + radius + 1).min(width));
                values[x * height + y] = (sums[to] - sums[from]) / (to - from) as f32;
            }
        }
        Plane { width: height, height: width, values }
    }
}

/// The picture, made smaller if its longer side is more than `side`.
pub fn within(picture: &RgbImage, side: u32) -> RgbImage {
    let longer = picture.width().max(picture.height());
    if longer <= side {
        picture.clone()
    } else {
        scaled(picture, (picture.width() * side / longer).max(1))
    }
}
