//! From a photo of a marked sheet to its rings.

use super::{Fault, arrangement, seeds};
use crate::vision::Blank;
use crate::vision::samples::{Hand, Rim, Sample, photograph};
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
    let (mut near_misses, mut missed_and_shown) = (0, 0);
    for seed in seeds(1, 60) {
        let sample = Sample::new(seed, arrangement(seed), 1380);
        let ((played, truth), blank) = (Hand::new(seed).play(&sample), blank_of(&sample, seed));
        let (photo, _) = photograph(&played, seed, seed as usize / 2 % 4, 1800);
        let reading = read_marks(&[(&Blank::new(&blank), &find_tokens(&blank))], &photo);
        let sheet = reading.unwrap_or_else(|why| panic!("{seed}: {why:?}"));
        let rings = &sheet.rings;
        near_misses += sheet.near_misses.len();
        (drawn, strays) = (drawn + truth.len(), strays + rings.len());
        doubtful += rings.iter().filter(|ring| !ring.sure).count();
        for (token, slashed) in truth {
            if let Some(ring) =
                rings.iter().find(|ring| distance(ring.circle.at, token.at) < 0.8 * token.radius)
            {
                (found, strays) = (found + 1, strays - 1);
                slashes_right += usize::from(ring.slashed == slashed);
            } else if sheet
                .near_misses
                .iter()
                .any(|near| distance(near.at, token.at) < token.radius)
            {
                missed_and_shown += 1;
            }
        }
    }
    println!(
        "rings: {found} of {drawn}, {strays} false, {slashes_right} slashes right, {doubtful} doubtful"
    );
    println!("near misses: {near_misses}, of which {missed_and_shown} are rings");
    assert!(100 * found >= 98 * drawn && 100 * strays <= 3 * drawn);
    assert!(100 * slashes_right >= 95 * found);
}

#[test]
fn a_photo_of_another_sheet_or_edition_or_a_poor_one_is_refused() {
    for seed in seeds(1, 20) {
        let [own, other] = [seed, seed + 2].map(|seed| Sample::new(seed, arrangement(seed), 920));
        let edition = Sample::printed(seed, arrangement(seed), 920, Rim::WhiteDots, 1);
        let (photo, _) = photograph(&Hand::new(seed).play(&own).0, seed, 0, 1100);
        let studies = [own, other, edition]
            .map(|blank| (Blank::new(&blank.picture), find_tokens(&blank.picture)));
        let [own, other, edition] = studies.each_ref().map(|(blank, tokens)| (blank, &tokens[..]));
        let read =
            |blanks: &[_], photo: &RgbImage| read_marks(blanks, photo).map(|sheet| sheet.blank);
        assert_eq!(read(&[other, edition], &photo), Err(Unreadable::OtherSheet), "{seed}");
        assert_eq!(read(&[other, edition, own], &photo), Ok(2), "{seed}");
        assert_eq!(read(&[own], &imageops::thumbnail(&photo, 480, 360)), Err(Unreadable::TooSmall));
        assert!(read(&[own], &imageops::fast_blur(&photo, 4.0)).is_err(), "{seed}");
    }
}

#[test]
fn a_mild_blur_gets_a_warning_and_a_sharp_photo_does_not() {
    let sample = Sample::new(3, arrangement(3), 920);
    let (blank, tokens) = (Blank::new(&sample.picture), find_tokens(&sample.picture));
    let sharp = Hand::new(3).play(&sample).0;
    let is_warned = |photo: &RgbImage| read_marks(&[(&blank, &tokens)], photo).unwrap().is_blurred;
    assert_eq!([&sharp, &imageops::blur(&sharp, 1.5)].map(is_warned), [false, true]);
}

#[test]
fn what_goes_wrong_at_a_table_is_read_past_or_shown_as_unread() {
    let mut failed = Vec::new();
    let studies = Vec::from_iter(seeds(1, 12).map(|seed| {
        let sample = Sample::new(seed, arrangement(seed), 920);
        (seed, Blank::new(&sample.picture), find_tokens(&sample.picture), sample)
    }));
    for fault in Fault::ALL {
        let (mut drawn, mut found, mut unread, mut strays) = (0, 0, 0, 0);
        for &(seed, ref blank, ref tokens, ref sample) in &studies {
            // Every other neighbor has the same sheet, with marks of their own.
            let other =
                Sample::new(if seed % 4 < 2 { seed } else { seed + 2 }, arrangement(seed), 920);
            let (played, truth) = Hand::new(seed).play(sample);
            let photo = fault.photograph(&played, &Hand::new(!seed).play(&other).0, seed, 1700);
            let sheet = read_marks(&[(blank, tokens)], &photo)
                .unwrap_or_else(|why| panic!("{fault:?} {seed}: {why:?}"));
            (drawn, strays) = (drawn + truth.len(), strays + sheet.rings.len());
            for (token, _) in truth {
                if sheet
                    .rings
                    .iter()
                    .any(|ring| distance(ring.circle.at, token.at) < 0.8 * token.radius)
                {
                    (found, strays) = (found + 1, strays - 1);
                } else {
                    unread += usize::from(sheet.unread.touches(token));
                }
            }
        }
        println!("{fault:?}: of {drawn} rings, {found} found and {unread} unread; {strays} false");
        if 100 * (found + unread) < 95 * drawn
            || 100 * found < 70 * drawn
            || 100 * strays > 3 * drawn + 100
        {
            failed.push(fault);
        }
    }
    assert_eq!(failed, []);
}
