//! Bots' finished sheets, marked by a careless hand, photographed badly and scored from the photos.

use super::*;
use crate::formats::pictures::{self, Fonts};
use crate::inscription::bot::{self, Policy};
use crate::inscription::ledger::{Origin, Source};
use crate::inscription::tests::random::thorough;
use crate::scene::inscription::sheet::{Ground, art, marks};
use crate::scene::{self, Dash};
use crate::vision::samples::{Hand, photograph};
use crate::vision::{self, Circle, distance};

fn printed(figures: &[Figure]) -> RgbImage {
    let png = pictures::png(&scene::dark_svg(figures, SIZE), 1380.0, &Fonts::new(|_| {})).unwrap();
    image::load_from_memory(&png).unwrap().into_rgb8()
}

/// Draws again by hand what the app has drawn in chalk.
fn by_hand(hand: &mut Hand, sheet: &mut RgbImage, marks: &[Figure]) {
    for figure in marks {
        if let Figure::Line { points, dash: Dash::Solid, .. } = figure {
            let points: Vec<Point> =
                points.iter().map(|point| point.map(|mm| mm / SIZE[0])).collect();
            if points.len() < 20 {
                hand.line(sheet, [points[0], points[points.len() - 1]]);
                continue;
            }
            let at =
                [0, 1].map(|axis| points[..26].iter().map(|point| point[axis]).sum::<f32>() / 26.0);
            hand.ring(sheet, Circle { at, radius: 0.87 * distance(at, points[10]) });
        }
    }
}

/// Returns the points of each sheet that are not handwritten: in the ledger, and from the photo.
fn play_and_score(seed: u64) -> [Vec<Option<i16>>; 2] {
    let mut setup = Setup { cards: Dealer::App, ..Setup::for_players(3, seed) };
    for player in &mut setup.players {
        player.depth = Depth::Sheets;
    }
    let played = bot::play(setup, boxes::house(), Policy::Greedy, 0).unwrap();
    let view = played.journal.state().view(Actor::Seat(ANA));
    let (sheets, mut evening, mut hand) =
        (view.sheets().unwrap(), Evening::new(Depth::Paper), Hand::new(seed));
    let photos = Sheet::ALL.map(|sheet| {
        let (layout, seed) = (sheets.board(sheet).unwrap().layout, 4 * seed + sheet as u64);
        let mut paper = printed(&art(layout, view.game_box(), Ground::Paper));
        let (clean, corners) = photograph(&paper, !seed, 0, 1800);
        evening.photograph(
            sheet,
            &vision::straighten(&clean, &corners, photos::STRAIGHT),
            layout.printed_assets(),
        );
        by_hand(&mut hand, &mut paper, &marks(&view, &sheets, ANA, sheet));
        photograph(&paper, seed, (seed / 3 % 4) as usize, 1800).0
    });
    let is_ringed = |source: &Source| match source {
        Source::Entry(entry, Origin::Entry) => {
            matches!(entry.item, Item::Claim(Asset::Vp(_)) | Item::Spoils { .. })
        }
        Source::Entry(..) | Source::TradeGoods(_) => true,
        Source::Goal(_) => false,
    };
    let mut ringed: [Option<i16>; 4] = view
        .ledger()
        .unwrap()
        .sources()
        .map(|all| all.iter().filter(|token| is_ringed(&token.0)).map(|token| token.1).sum());
    // The VP that a card gave are written beside the rest.
    for sheet in Sheet::ALL {
        let (board, ledger) = (sheets.board(sheet).unwrap(), view.ledger().unwrap());
        let vp =
            |asset: Option<Asset>| if let Some(Asset::Vp(vp)) = asset { i16::from(vp) } else { 0 };
        let circled =
            board.marks.circled.iter().map(|&cell| vp(board.layout.cell(cell).unwrap().asset));
        let claimed =
            ledger.entries().into_iter().filter(|line| line.entry.sheet == sheet).map(|line| {
                match line.entry.item {
                    Item::Claim(asset) => vp(Some(asset)),
                    _ => 0,
                }
            });
        let written = claimed.sum::<i16>() - circled.sum::<i16>();
        ringed[sheet as usize] = ringed[sheet as usize].map(|vp| vp - written);
    }
    for photo in &photos {
        evening.shoot(Shot::Marked(ANA, Sheet::Navigation), photo);
        evening.act(Act::Accept);
        // The player is asked about a ring round nothing that is known, such as a planet's icon.
        while evening.state.photos.question.is_some() {
            evening.act(Act::Remove);
        }
        evening.act(Act::Accept);
    }
    let scanned = evening.with(|photos, _| {
        let pad = photos.offers.view().score_pad(ANA).unwrap();
        let bonus = |sheet| {
            if sheet == Sheet::Industry {
                pad.value(Part::TradeGoods).map(|goods| goods / 2)
            } else {
                Ok(0)
            }
        };
        Sheet::ALL.map(|sheet| Some(pad.value(Part::List(sheet)).ok()? + bonus(sheet).ok()?))
    });
    [ringed.into(), scanned.into()]
}

#[test]
fn nine_games_of_ten_score_the_same_from_photos_as_from_their_ledgers() {
    // Nothing was tuned on these seeds.
    let first = 7000;
    let (games, mut same) = (thorough(1, 20), 0);
    for seed in first..first + games {
        let [ledger, photos] = play_and_score(seed);
        println!("{seed}: {ledger:?} {photos:?}");
        same += u64::from(ledger == photos);
    }
    println!("{same} of {games} games score the same");
    assert!(10 * same >= 9 * games);
}
