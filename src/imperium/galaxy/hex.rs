//! Where the positions lie. Hexes have a flat top, which is edge 0; edges count clockwise.

use super::Galaxy;

/// The step across each edge, as a column and a slanted row.
const STEPS: [[i32; 2]; 6] = [[0, -1], [1, -1], [1, 0], [0, 1], [-1, 1], [-1, 0]];

pub fn ring(position: usize) -> usize {
    (0..).take_while(|ring| 3 * ring * (ring + 1) < position).count()
}

/// Where a position comes to lie when the board turns clockwise by some sixths.
pub(super) fn turned(position: usize, sixths: usize) -> usize {
    let ring = ring(position);
    if ring == 0 {
        return 0;
    }
    let first = 1 + 3 * ring * (ring - 1);
    first + (position - first + sixths * ring) % (6 * ring)
}

fn coordinates(position: usize) -> [i32; 2] {
    let ring = ring(position);
    if ring == 0 {
        return [0, 0];
    }
    let offset = position - 1 - 3 * ring * (ring - 1);
    let (corner, along) = (offset / ring, offset % ring);
    [0, 1].map(|axis| {
        STEPS[corner][axis] * ring as i32 + STEPS[(corner + 2) % 6][axis] * along as i32
    })
}

pub(super) fn across(position: usize, edge: usize) -> Option<usize> {
    let [column, row] = coordinates(position);
    let [right, down] = STEPS[edge];
    (0..Galaxy::MAX_POSITIONS).find(|&other| coordinates(other) == [column + right, row + down])
}

/// The centre of a position, for hexes that measure 1 from centre to corner. Down is positive.
pub fn centre(position: usize) -> [f32; 2] {
    let [column, row] = coordinates(position).map(|value| value as f32);
    [1.5 * column, 3f32.sqrt() * (row + column / 2.0)]
}
