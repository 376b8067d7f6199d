//! From a photo of a marked sheet to its rings.

use super::{arrangement, seeds};
use crate::vision::samples::{Hand, Sample, photograph};
use crate::vision::{Unreadable, distance, find_corners, find_tokens, read_marks, straighten};
use image::{RgbImage, imageops};

/// The blank is itself a careless photo, whose corners the app found.
fn blank_of(sample: &Sample, seed: u64) -> RgbImage {
    let (photo, truth) = photograph(&sample.picture, !seed, 0, 1800);
    let found = find_corners(&photo);
    let is_right = found.iter().zip(truth).all(|(&found, truth)| distance(found, truth) < 0.01);
    straighten(&photo, if is_right { &found } else { &truth }, [1610, 1260])
}

#[test]
fn rings_and_slashes_are_read_from_careless_photos() {
    let (mut drawn, mut found, mut strays, mut slashes_right, mut doubtful) = (0, 0, 0, 0, 0);
    for seed in seeds(1, 60) {
        let sample = Sample::new(seed, arrangement(seed), 1380);
        let ((played, truth), blank) = (Hand::new(seed).play(&sample), blank_of(&sample, seed));
        let (photo, _) = photograph(&played, seed, seed as usize / 2 % 4, 1800);
        let reading = read_marks(&[(&blank, &find_tokens(&blank))], &photo);
        let rings = reading.map_or_else(|why| panic!("{seed}: {why:?}"), |sheet| sheet.rings);
        (drawn, strays) = (drawn + truth.len(), strays + rings.len());
        doubtful += rings.iter().filter(|ring| !ring.sure).count();
        for (token, slashed) in truth {
            if let Some(ring) =
                rings.iter().find(|ring| distance(ring.circle.at, token.at) < 0.8 * token.radius)
            {
                (found, strays) = (found + 1, strays - 1);
                slashes_right += usize::from(ring.slashed == slashed);
            }
        }
    }
    println!(
        "rings: {found} of {drawn}, {strays} false, {slashes_right} slashes right, {doubtful} doubtful"
    );
    assert!(100 * found >= 98 * drawn && 100 * strays <= 3 * drawn);
    assert!(100 * slashes_right >= 95 * found);
}

#[test]
fn a_photo_of_another_sheet_or_a_poor_one_is_refused() {
    for seed in seeds(1, 20) {
        let [own, other] = [seed, seed + 2].map(|seed| Sample::new(seed, arrangement(seed), 920));
        let (photo, _) = photograph(&Hand::new(seed).play(&own).0, seed, 0, 1100);
        let read = |blank: &Sample, photo: &RgbImage| {
            read_marks(&[(&blank.picture, &find_tokens(&blank.picture))], photo).err()
        };
        assert_eq!(read(&other, &photo), Some(Unreadable::OtherSheet), "{seed}");
        assert_eq!(read(&own, &imageops::thumbnail(&photo, 480, 360)), Some(Unreadable::TooSmall));
        assert!(read(&own, &imageops::fast_blur(&photo, 4.0)).is_some(), "{seed}");
    }
}
