//! From a photo of an unmarked sheet to its corners, its tokens and their look-alikes.

use super::{Fault, arrangement, seeds};
use crate::vision::samples::Rim;
use crate::vision::samples::{KINDS, Sample, photograph};
use crate::vision::{ALIKE, Appearance, Query, distance, find_corners, find_tokens, straighten};
use image::RgbImage;

#[test]
fn corners_need_no_correction_in_nine_photos_of_ten() {
    let is_found = |&seed: &u64| {
        let sheet = Sample::new(seed, arrangement(seed), 460).picture;
        let (photo, mut truth) = photograph(&sheet, seed, seed as usize / 2 % 4, 640);
        let found = find_corners(&photo);
        // Within 1.5 mm of the sheet. Which way is up is for the player to say.
        let reach = 1.5 / 230.0 * distance(truth[0], truth[1]);
        (0..2).any(|_| {
            truth.rotate_left(2);
            found.iter().zip(truth).all(|(&found, truth)| distance(found, truth) < reach)
        })
    };
    let (found, all) = (seeds(4, 100).filter(is_found).count(), seeds(4, 100).count());
    println!("corners: {found} of {all}");
    assert!(10 * found >= 9 * all);
}

#[test]
fn a_picture_without_a_sheet_gives_its_own_corners() {
    for [width, height] in [[300, 200], [1, 1], [2000, 3]] {
        assert_eq!(find_corners(&RgbImage::new(width, height))[2], [1.0, 1.0]);
    }
}

#[test]
fn the_first_suggestion_is_right_nine_times_in_ten_once_each_kind_is_named() {
    let (mut all, mut found, mut strays) = (0, 0, 0);
    let (mut asked, mut right, mut offered, mut wrongly_offered) = (0, 0, 0, 0);
    for seed in seeds(1, 40) {
        let sample = Sample::new(seed, arrangement(seed), 1380);
        let (photo, truth) = photograph(&sample.picture, seed, 0, 2000);
        let sheet = straighten(&photo, &truth, [1610, 1260]);
        let (tokens, mut named) = (find_tokens(&sheet), vec![None; KINDS]);
        strays += tokens.len();
        for &(printed, kind) in &sample.tokens {
            let token =
                tokens.iter().find(|token| distance(token.at, printed.at) < 0.3 * printed.radius);
            all += 1;
            asked += usize::from(named[kind].is_some());
            let Some(&token) = token else { continue };
            (found, strays) = (found + 1, strays - 1);
            if named[kind].is_none() {
                named[kind] = Some(Appearance::of(&sheet, token));
                continue;
            }
            let query = Query::of(&sheet, token);
            let likeness =
                |kind: usize| named[kind].as_ref().map_or(-1.0, |known| query.likeness(known));
            let best = (0..KINDS).max_by(|&a, &b| likeness(a).total_cmp(&likeness(b))).unwrap();
            right += usize::from(best == kind);
            offered += usize::from(likeness(kind) >= ALIKE);
            wrongly_offered +=
                usize::from((0..KINDS).any(|other| other != kind && likeness(other) >= ALIKE));
        }
    }
    println!("tokens: {found} of {all}, and {strays} strays; first suggestion: {right} of {asked}");
    println!("look-alikes: {offered} of {asked} offered, and {wrongly_offered} wrongly");
    assert!(10 * right >= 9 * asked && 50 * wrongly_offered <= offered);
}

#[test]
fn corners_are_found_on_a_checked_cloth() {
    let is_found = |&seed: &u64| {
        let (photo, truth) =
            Fault::on_a_cloth(&Sample::new(seed, arrangement(seed), 460).picture, seed, 900);
        find_corners(&photo).iter().zip(truth).all(|(&found, truth)| distance(found, truth) < 0.03)
    };
    let (found, all) = (seeds(3, 40).filter(is_found).count(), seeds(3, 40).count());
    println!("corners on a cloth: {found} of {all}");
    assert!(10 * found >= 8 * all);
}

#[test]
fn tokens_with_coloured_outlines_or_on_discs_are_found() {
    for rim in [Rim::OrangeDots, Rim::Disc] {
        let (mut all, mut found) = (0, 0);
        for seed in seeds(1, 10) {
            let sample = Sample::printed(seed, arrangement(seed), 1380, rim, 0);
            let (photo, truth) = photograph(&sample.picture, seed, 0, 2000);
            let tokens = find_tokens(&straighten(&photo, &truth, [1610, 1260]));
            for (printed, _) in &sample.tokens {
                all += 1;
                found += usize::from(
                    tokens
                        .iter()
                        .any(|token| distance(token.at, printed.at) < 0.3 * printed.radius),
                );
            }
        }
        println!("{rim:?}: {found} of {all} tokens");
        assert!(10 * found >= 8 * all, "{rim:?}");
    }
}
