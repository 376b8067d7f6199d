//! Tests of the built program, and of the source tree as a whole.

mod commands;
mod imperium;
mod layers;
mod limits;
mod plays;
mod scan;

/// The library keeps its generator of photos to itself.
#[path = "../../src/vision"]
#[allow(dead_code, unused_imports)]
mod vision {
    pub mod geometry;
    mod homography;
    mod plane;
    pub mod samples;
}
