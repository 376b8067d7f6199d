//! Writes generated photos of a made-up sheet into a folder, for the browser tests: `clean.jpg`,
//! `marked.jpg`, and `truth.json` with each token's place in millimetres.

use serde_json::json;
use std::path::PathBuf;
use vision::samples::{Arrangement, Hand, Sample, photograph};

/// The library keeps its generator of photos to itself.
#[path = "../src/vision"]
#[allow(dead_code, unused_imports)]
mod vision {
    pub mod geometry;
    mod homography;
    mod plane;
    pub mod samples;
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let (folder, seed) =
        arguments.next().zip(arguments.next()).ok_or("give a folder and a seed")?;
    let (folder, seed): (PathBuf, u64) = (folder.into(), seed.parse()?);
    let arrangement = if seed.is_multiple_of(2) { Arrangement::Web } else { Arrangement::Grid };
    let sample = Sample::new(seed, arrangement, 1380);
    let (played, rings) = Hand::new(seed).play(&sample);
    photograph(&sample.picture, !seed, 0, 2600).0.save(folder.join("clean.jpg"))?;
    photograph(&played, seed, 1, 2000).0.save(folder.join("marked.jpg"))?;
    let tokens = sample.tokens.iter().map(|(token, kind)| {
        let ringed = rings.iter().any(|(ring, _)| ring == token);
        json!({"at": token.at.map(|share| 230.0 * share), "kind": kind, "ringed": ringed})
    });
    Ok(std::fs::write(folder.join("truth.json"), json!(Vec::from_iter(tokens)).to_string())?)
}
