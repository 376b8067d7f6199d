//! A finished game as one picture to pass round.

use super::svg::dark_svg;
use super::{Figure, Icon, Ink, Paint, Point};
use crate::formats::pictures::{Fonts, drawn_width};
use crate::formats::record::Record;
use crate::text::{number, sharing, shortened, t};

/// The card's width. All lengths are in millimetres.
const WIDTH: f32 = 230.0;
/// The middle of the emblem and its orbits, in the top left corner.
const EMBLEM: Point = [24.0, 24.0];
const HEADING_LEFT: f32 = 46.0;
/// Each player has a row of this height, with a place, a name, a bar and a total.
const ROW: f32 = 15.0;
const FIRST_ROW: f32 = 56.0;
const NAME_LEFT: f32 = 25.0;
const NAME_ROOM: f32 = 76.0;
const BAR_LEFT: f32 = 104.0;
const LONGEST_BAR: f32 = 96.0;
const SHORTEST_BAR: f32 = 2.0;
const TOTAL_MIDDLE: f32 = 213.0;
/// The size of a faction's name and of the footer.
const SMALL_PRINT: f32 = 3.8;
/// Text shrinks to no less than this share of its usual size.
const SMALLEST: f32 = 0.55;

/// Text that is wider than `room` is set smaller, and then cut.
fn fitted(fonts: &Fonts, text: &str, at: Point, size: f32, paint: Paint, room: f32) -> Figure {
    let figure = |text: &str, size| Figure::label(text, at, size, paint);
    let width =
        |text: &str, size| WIDTH * drawn_width(&dark_svg(&[figure(text, size)], [WIDTH; 2]), fonts);
    let size = size * (0.99 * room / width(text, size)).clamp(SMALLEST, 1.0);
    let lengths = Vec::from_iter(1..=text.chars().count());
    let fitting = lengths.partition_point(|&most| width(&shortened(text, most), size) <= room);
    figure(&shortened(text, fitting), size)
}

/// The card's figures, and its size.
#[derive(Clone)]
pub struct ResultCard {
    pub figures: Vec<Figure>,
    pub size: [f32; 2],
}

impl ResultCard {
    pub fn svg(&self) -> String {
        dark_svg(&self.figures, self.size)
    }
}

pub fn result_card(record: &Record, challenge: Option<&str>, fonts: &Fonts) -> ResultCard {
    let outcome = &record.outcome;
    let faint = Ink::Text.faded(0.62);
    let height = FIRST_ROW + ROW * outcome.players.len() as f32 + 12.0;
    let verdict = sharing::verdict(outcome);
    let ground = Figure::plate([WIDTH / 2.0, height / 2.0], [WIDTH, height], 0.0, Ink::Paper);
    let mut figures = vec![ground];
    for orbit in 1..=5 {
        let radius = 15.0 * (orbit * orbit) as f32 / 1.5 + 5.0;
        figures.push(Figure::ring(EMBLEM, radius, 0.3, Ink::Gold.faded(0.5 / orbit as f32)));
    }
    figures.extend([
        Figure::icon(Icon::Mecatol, EMBLEM, 19.0),
        fitted(
            fonts,
            crate::plays::Title::of(record).published().0,
            [HEADING_LEFT, 12.0],
            5.5,
            faint,
            170.0,
        ),
        fitted(fonts, &verdict, [HEADING_LEFT, 24.0], 11.0, Ink::Gold.into(), 176.0),
        fitted(fonts, &sharing::circumstances(record), [HEADING_LEFT, 36.0], 4.6, faint, 170.0),
    ]);
    let best = outcome.players.iter().map(|player| player.total).max().unwrap_or(0).max(1);
    for (row, (seat, placing)) in outcome.ranking().into_iter().enumerate() {
        let y = FIRST_ROW + ROW * row as f32;
        let ink = Paint::from(if placing.winner { Ink::Gold } else { Ink::Text });
        let length = (LONGEST_BAR * placing.total as f32 / best as f32).max(SHORTEST_BAR);
        let faction = sharing::faction(outcome, seat);
        figures.push(Figure::centred(format!("{}.", placing.place), [16.0, y], 8.5, ink));
        let name_at = [NAME_LEFT, if faction.is_some() { y - 2.4 } else { y }];
        figures.push(fitted(fonts, &sharing::name(outcome, seat), name_at, 6.0, ink, NAME_ROOM));
        if let Some(faction) = faction {
            let at = [NAME_LEFT, y + 3.8];
            figures.push(fitted(fonts, &faction, at, SMALL_PRINT, faint, NAME_ROOM));
        }
        let bar = Ink::of_seat(placing.colour).faded(0.85);
        figures.push(Figure::plate([BAR_LEFT + length / 2.0, y], [length, 7.0], 2.0, bar));
        figures.push(Figure::centred(number(placing.score()), [TOTAL_MIDDLE, y], 8.5, ink));
    }
    let mut footer = t!("share-made-with");
    if let Some(code) = challenge {
        footer += &format!(" · {}", t!("challenge-is", code = code));
    }
    figures.push(fitted(fonts, &footer, [11.0, height - 9.0], SMALL_PRINT, faint, 210.0));
    ResultCard { figures, size: [WIDTH, height] }
}
