//! The perspective in which a camera sees a flat sheet.

use super::geometry::Point;

/// The corners of the unit square, clockwise from the top left.
pub const UNIT_SQUARE: [Point; 4] = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]];

/// A map of the plane that keeps straight lines straight, as the rows of its matrix.
#[derive(Clone, Copy)]
pub struct Homography([[f32; 3]; 3]);

impl Homography {
    /// The map that scales each axis, and then shifts it.
    pub fn scale_and_shift([across, down]: [f32; 2], [x, y]: Point) -> Homography {
        Homography([[across, 0.0, x], [0.0, down, y], [0.0, 0.0, 1.0]])
    }

    /// The map that takes each point of `from` to the same one of `to`.
    pub fn between(from: [Point; 4], to: [Point; 4]) -> Option<Homography> {
        Homography::fitted(from.into_iter().zip(to))
    }

    /// The map that takes the first point of each pair nearest to its second, by least squares. It is
    /// `None` if the points do not settle it, as when they lie in one line.
    pub fn fitted(pairs: impl Iterator<Item = (Point, Point)>) -> Option<Homography> {
        /// A smaller pivot is a zero with a rounding error.
        const LEAST_PIVOT: f64 = 1e-13;
        // The matrix ends in 1. Each pair of points gives two equations for its other entries.
        let mut rows = [[0.0; 9]; 8];
        for (from, to) in pairs {
            let [[x, y], [u, v]] = [from, to].map(|point| point.map(f64::from));
            for equation in [
                [x, y, 1.0, 0.0, 0.0, 0.0, -u * x, -u * y, u],
                [0.0, 0.0, 0.0, x, y, 1.0, -v * x, -v * y, v],
            ] {
                for (row, factor) in rows.iter_mut().zip(equation) {
                    *row = std::array::from_fn(|nth| row[nth] + factor * equation[nth]);
                }
            }
        }
        // Gauss-Jordan elimination leaves the solution in the last column.
        for column in 0..8 {
            let size = |row: usize| rows[row][column].abs();
            let largest = (column..8).max_by(|&a, &b| size(a).total_cmp(&size(b)))?;
            if size(largest) < LEAST_PIVOT {
                return None;
            }
            rows.swap(column, largest);
            let pivot = rows[column].map(|entry| entry / rows[column][column]);
            rows = rows.map(|row| std::array::from_fn(|nth| row[nth] - row[column] * pivot[nth]));
            rows[column] = pivot;
        }
        let [a, b, c, d, e, f, g, h] = rows.map(|row| row[8] as f32);
        Some(Homography([[a, b, c], [d, e, f], [g, h, 1.0]]))
    }

    /// The map that applies `first`, and then this one.
    pub fn after(self, Homography(first): Homography) -> Homography {
        Homography(self.0.map(|[a, b, c]| {
            [0, 1, 2]
                .map(|column| a * first[0][column] + b * first[1][column] + c * first[2][column])
        }))
    }

    #[inline]
    pub fn apply(&self, [x, y]: Point) -> Point {
        let times = |row: &[f32; 3]| row[0] * x + row[1] * y + row[2];
        let depth = times(&self.0[2]);
        [times(&self.0[0]) / depth, times(&self.0[1]) / depth]
    }
}
