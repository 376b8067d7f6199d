//! A finished game as one picture to pass round.

use super::svg::dark_svg;
use super::{Dash, Figure, Icon, Ink, Point, seat_badge};
use crate::formats::pictures::{Fonts, drawn_width};
use crate::formats::record::Record;
use crate::text::{number, sharing, shortened, t};

const WIDTH: f32 = 230.0;
const ROW: f32 = 15.0;
const FIRST_ROW: f32 = 56.0;
/// As a share of a text's usual size.
const SMALLEST: f32 = 0.55;

/// Text that is wider than `room` is set smaller, and then cut.
fn fitted(
    fonts: &Fonts,
    text: &str,
    at: Point,
    size: f32,
    paint: impl Into<super::Paint>,
    room: f32,
) -> Figure {
    let paint = paint.into();
    let figure =
        |text: &str, size| Figure::Text { text: text.into(), at, centred: false, size, paint };
    let width =
        |text: &str, size| WIDTH * drawn_width(&dark_svg(&[figure(text, size)], [WIDTH; 2]), fonts);
    let size = size * (0.99 * room / width(text, size)).clamp(SMALLEST, 1.0);
    let lengths = Vec::from_iter(1..=text.chars().count());
    let fitting = lengths.partition_point(|&most| width(&shortened(text, most), size) <= room);
    figure(&shortened(text, fitting), size)
}

/// As SVG.
pub fn result_card(record: &Record, challenge: Option<&str>, fonts: &Fonts) -> String {
    let (outcome, faint) = (&record.outcome, Ink::Text.faded(0.62));
    let height = FIRST_ROW + ROW * outcome.players.len() as f32 + 12.0;
    let verdict = sharing::verdict(outcome);
    let mut figures = vec![Figure::Plate {
        centre: [WIDTH / 2.0, height / 2.0],
        size: [WIDTH, height],
        corner: 0.0,
        paint: Ink::Paper.into(),
    }];
    figures.extend((1..=5).map(|orbit| Figure::Ring {
        centre: [24.0, 24.0],
        radius: 15.0 * (orbit * orbit) as f32 / 1.5 + 5.0,
        width: 0.3,
        paint: Ink::Gold.faded(0.5 / orbit as f32),
        dash: Dash::Solid,
    }));
    figures.extend([
        Figure::Icon {
            icon: Icon::Mecatol,
            centre: [24.0, 24.0],
            size: 19.0,
            paint: Ink::Gold.into(),
        },
        fitted(fonts, sharing::title(record).0, [46.0, 12.0], 5.5, faint, 170.0),
        fitted(fonts, &verdict, [46.0, 24.0], 11.0, Ink::Gold, 176.0),
        fitted(fonts, &sharing::circumstances(record), [46.0, 36.0], 4.6, faint, 170.0),
    ]);
    let best = outcome.players.iter().map(|player| player.total).max().unwrap_or(0).max(1);
    for (row, (seat, placing)) in outcome.ranking().into_iter().enumerate() {
        let (y, ink) =
            (FIRST_ROW + ROW * row as f32, if placing.winner { Ink::Gold } else { Ink::Text });
        let (length, faction) =
            ((96.0 * placing.total as f32 / best as f32).max(2.0), sharing::faction(outcome, seat));
        figures.extend(seat_badge(seat, placing.colour, [16.0, y], 4.6));
        figures.push(fitted(
            fonts,
            &sharing::name(outcome, seat),
            [25.0, if faction.is_some() { y - 2.4 } else { y }],
            6.0,
            ink,
            76.0,
        ));
        figures.extend(
            faction.map(|faction| fitted(fonts, &faction, [25.0, y + 3.8], 3.8, faint, 76.0)),
        );
        figures.push(Figure::Plate {
            centre: [104.0 + length / 2.0, y],
            size: [length, 7.0],
            corner: 2.0,
            paint: Ink::of_seat(placing.colour).faded(0.85),
        });
        figures.push(Figure::Text {
            text: number(Some(placing.total)),
            at: [213.0, y],
            centred: true,
            size: 8.5,
            paint: ink.into(),
        });
    }
    let footer = [t!("share-made-with")]
        .into_iter()
        .chain(challenge.map(|code| t!("challenge-is", code = code)));
    figures.push(fitted(
        fonts,
        &footer.collect::<Vec<_>>().join(" · "),
        [11.0, height - 9.0],
        3.8,
        faint,
        210.0,
    ));
    dark_svg(&figures, [WIDTH, height])
}
