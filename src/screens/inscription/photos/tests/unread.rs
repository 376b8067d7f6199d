//! Photos that show only a part of the sheet, and photos that replace others.

use super::*;
use crate::inscription::SeatCommand;
use crate::inscription::sheets::layout::SIZE;
use crate::vision::samples::{Arrangement, Hand, Sample};
use image::imageops::crop_imm;

/// Each token of its Navigation sheet is 1 VP. It comes with the marked sheet, and the number of its rings.
fn with_a_marked_sheet(depth: Depth) -> (Evening, RgbImage, usize) {
    let sample = Sample::new(20, Arrangement::Web, 1380);
    let (played, rings) = Hand::new(20).play(&sample);
    let evening = Evening::new(depth);
    let spots = sample.tokens.iter().map(|(token, _)| {
        Token { at: token.at.map(|along| along * SIZE[0]), radius: token.radius * SIZE[0] }
            .named(Asset::Vp(1))
    });
    evening.photograph(Sheet::Navigation, &sample.picture, spots.collect());
    (evening, played, rings.len())
}

#[test]
fn a_pad_keeps_the_rings_that_a_photo_does_not_show() {
    let (mut evening, played, rings) = with_a_marked_sheet(Depth::Pad);
    for photo in [played.clone(), crop_imm(&played, 0, 0, 980, played.height()).to_image()] {
        evening.shoot(Shot::Marked(ANA, Sheet::Navigation), &photo);
        evening.act(Act::Accept);
        assert_eq!(evening.items().len(), rings);
    }
}

#[test]
fn a_second_photo_replaces_a_list_that_was_typed_over() {
    let (mut evening, played, rings) = with_a_marked_sheet(Depth::Paper);
    let list = Part::List(Sheet::Navigation);
    evening.shoot(
        Shot::Marked(ANA, Sheet::Navigation),
        &crop_imm(&played, 0, 0, 980, played.height()).to_image(),
    );
    evening.act(Act::Accept);
    evening
        .session
        .submit(Actor::Table, Command::Seat(ANA, SeatCommand::Enter(list, rings.to_string())))
        .unwrap();
    evening.shoot(Shot::Marked(ANA, Sheet::Navigation), &played);
    evening.act(Act::Accept);
    assert_eq!(evening.entered(list), vec!["1"; rings].join("+"));
}

#[test]
fn a_typed_number_that_a_second_photo_has_a_new_ring_of_is_left_to_its_player() {
    let list = Part::List(Sheet::Navigation);
    for (answer, beside_the_rings) in
        [(Act::Accept, 0), (Act::AcceptWith(Typed::KeptBesideRings), 1)]
    {
        let (mut evening, played, rings) = with_a_marked_sheet(Depth::Paper);
        let part = crop_imm(&played, 0, 0, 980, played.height()).to_image();
        evening.shoot(Shot::Marked(ANA, Sheet::Navigation), &part);
        evening.act(Act::Accept);
        let typed = SeatCommand::Enter(list, format!("{}+1", evening.entered(list)));
        evening.session.submit(Actor::Table, Command::Seat(ANA, typed)).unwrap();
        evening.shoot(Shot::Marked(ANA, Sheet::Navigation), &played);
        assert!(evening.lines().contains(&t!("scan-typed-alike", vp = 1)));
        evening.act(answer);
        assert_eq!(evening.entered(list), vec!["1"; rings + beside_the_rings].join("+"));
    }
}

#[test]
fn corrections_that_do_not_fit_a_new_clean_photo_are_dropped_with_a_word() {
    let (mut evening, played, rings) = with_a_marked_sheet(Depth::Paper);
    evening.shoot(Shot::Marked(ANA, Sheet::Navigation), &played);
    let ring = evening.with(|photos, _| photos.scan().unwrap().marks[0].token.at);
    evening.touch(Act::TapScan, Some(ring)).unwrap();
    evening.act(Act::Accept);
    let turned = image::imageops::rotate180(&Sample::new(20, Arrangement::Web, 1380).picture);
    evening.photograph(Sheet::Navigation, &turned, Vec::new());
    evening.shoot(Shot::Marked(ANA, Sheet::Navigation), &played);
    let scan = evening.with(|photos, _| photos.scan().unwrap());
    assert_eq!((scan.has_lost_corrections, scan.marks.len()), (true, rings));
}

#[test]
fn what_one_photo_leaves_out_is_named_and_a_second_fills_it_in() {
    let (mut evening, played, rings) = with_a_marked_sheet(Depth::Paper);
    let [left, right] =
        [0, 400].map(|from| crop_imm(&played, from, 0, 980, played.height()).to_image());
    let is_warned = |evening: &mut Evening| {
        evening.lines().iter().any(|line| line.contains("could not be read"))
    };
    let marks =
        |evening: &mut Evening| evening.with(|photos, _| photos.scan().unwrap().marks.len());

    evening.shoot(Shot::Marked(ANA, Sheet::Navigation), &left);
    let first = marks(&mut evening);
    assert!(is_warned(&mut evening) && first < rings);
    evening.shoot(Shot::UnreadParts, &RgbImage::new(900, 700));
    assert!(evening.lines().contains(&t!("scan-other-sheet")) && marks(&mut evening) == first);
    evening.shoot(Shot::UnreadParts, &right);
    assert_eq!((is_warned(&mut evening), marks(&mut evening)), (false, rings));
}

#[test]
fn a_player_is_told_whether_their_photo_has_replaced_the_old_one() {
    for (is_replaced, words) in [(true, "has replaced"), (false, "was not used")] {
        let mut evening = Evening::new(Depth::Pad).with_spots(Sheet::Navigation, &[]);
        evening.shoot(Shot::Blank(Sheet::Navigation), &RgbImage::new(800, 600));
        evening.act(Act::Straighten);
        evening.album.answer(Actor::Seat(ANA), Actor::Table, is_replaced);
        assert!(evening.lines()[0].contains(words));
    }
}

#[test]
fn a_clean_photo_is_laid_over_the_old_one_and_one_of_another_sheet_is_refused() {
    use crate::session::album::Likeness;
    let sample = Sample::new(20, Arrangement::Web, 1380);
    let mut evening = Evening::new(Depth::Pad);
    evening.photograph(Sheet::Navigation, &sample.picture, Vec::new());
    let send = |evening: &mut Evening, sheet, photo: &RgbImage| {
        evening.shoot(Shot::Blank(sheet), photo);
        evening.album.change_intake(Actor::Seat(ANA), |intake| {
            if let Intake::Framing(framing) = intake {
                framing.corners = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]];
            }
        });
        evening.act(Act::Straighten);
        evening.album.replacing().pop().map(|(_, _, preview, likeness)| (preview.name, likeness))
    };
    let upside_down = image::imageops::rotate180(&sample.picture);
    assert_eq!(send(&mut evening, Sheet::Navigation, &upside_down).unwrap().1, Likeness::Turned);
    let shifted =
        image::imageops::crop_imm(&sample.picture, 20, 14, 1360, sample.picture.height() - 14)
            .to_image();
    let (name, likeness) = send(&mut evening, Sheet::Navigation, &shifted).unwrap();
    let kept = photos::decode(&evening.album.file(&name).unwrap(), |_| {}).unwrap();
    let corners =
        crate::vision::read_marks(&[(&crate::vision::Blank::new(&sample.picture), &[])], &kept)
            .ok()
            .unwrap()
            .corners;
    assert!(
        likeness == Likeness::Same && crate::vision::distance(corners[0], [0.0; 2]) < 0.005,
        "{corners:?}"
    );
    assert_eq!(
        send(&mut evening, Sheet::Navigation, &Hand::new(20).play(&sample).0).unwrap().1,
        Likeness::Marked
    );
    assert!(
        send(&mut evening, Sheet::Warfare, &sample.picture).is_none()
            && evening.lines()[0].contains("kept as Navigation")
    );
    assert!(
        send(&mut evening, Sheet::Warfare, &RgbImage::new(400, 300)).is_none()
            && evening.lines()[0].contains("too small")
    );
}

#[test]
fn a_thumb_is_unread_and_never_taken_for_rings_whatever_the_marker() {
    use crate::vision::{Blank, distance, find_tokens, read_marks};
    for seed in 1..4 {
        let sample = Sample::new(seed, Arrangement::Web, 1380);
        let (mut played, rings) = Hand::new(seed).play(&sample);
        for (x, y, pixel) in played.enumerate_pixels_mut() {
            if distance([x as f32 / 2.5, y as f32], [0.0, 400.0]) < 170.0 {
                *pixel = image::Rgb([217, 163, 131]);
            }
        }
        let sheet =
            read_marks(&[(&Blank::new(&sample.picture), &find_tokens(&sample.picture))], &played)
                .unwrap();
        let is_drawn = |at| rings.iter().any(|(ring, _)| distance(ring.at, at) < ring.radius);
        assert!(sheet.rings.iter().all(|ring| !ring.sure || is_drawn(ring.circle.at)), "{seed}");
        let is_read =
            |at| sheet.rings.iter().any(|ring| distance(ring.circle.at, at) < ring.circle.radius);
        assert!(
            rings.iter().all(|(ring, _)| is_read(ring.at) || sheet.unread.touches(*ring)),
            "{seed}"
        );
    }
}

#[test]
fn a_review_outlasts_a_clean_photo_that_is_sent_meanwhile() {
    let mut evening = Evening::new(Depth::Paper);
    evening.shoot(Shot::Marked(ANA, Sheet::Navigation), &RgbImage::new(400, 300));
    evening.act(Act::Straighten);
    evening.touch(Act::TapScan, Some(place(0))).unwrap();
    evening.act(Act::Name(Asset::Vp(4)));
    evening.shoot(Shot::Blank(Sheet::Warfare), &RgbImage::new(800, 600));
    evening.act(Act::Dismiss);
    evening.act(Act::Accept);
    assert_eq!(evening.entered(Part::List(Sheet::Navigation)), "4");
}

#[test]
fn a_tap_between_two_spots_means_the_nearer_one() {
    let evening = Evening::new(Depth::Pad);
    let spots =
        [[100.0, 100.0], [111.0, 100.0]].map(|at| Token { at, radius: 4.0 }.named(Asset::Vp(1)));
    evening.photograph(Sheet::Navigation, &RgbImage::new(920, 720), spots.into());
    let photo = evening.album.photos().remove(0);
    let meant = [105.0, 106.0, 140.0].map(|x| photo.meant([x, 100.0])[0]);
    assert_eq!(meant, [100.0, 111.0, 140.0]);
}
