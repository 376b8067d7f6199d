//! Small diagrams that show which part of a sheet or a card is to be copied. Their numbers are made up.

use super::{asset_token, die};
use crate::inscription::Sheet;
use crate::inscription::game_box::Component;
use crate::inscription::ledger::{Asset, Commodity, Track};
use crate::inscription::table::dice::Face;
use crate::scene::{Figure, Icon, Ink, Point};
use crate::text::{Words, t};

pub const SIZE: [f32; 2] = [300.0, 84.0];
/// The drawing lies right of its name, around this line.
const MIDDLE: f32 = 188.0;
const WIDTH: f32 = 212.0;
const CHART_ROW: f32 = 15.5;
const CHART_COLUMN: f32 = 41.0;

/// What would be entered for the first row of a component's diagram.
pub fn example(component: &Component) -> &'static [i8] {
    match component {
        Component::Track(_, Track::Population) => &[1, 1, 2, 3],
        Component::Track(_, Track::Councilors) => &[0, 1, 0, 2],
        Component::Track(..) => &[0, 0, 1, 0, 2],
        Component::Goods(_) => &[1, 0, 1, 0, 2],
        Component::Mecatol => &[9, 6, 3],
        Component::Objective(_) => &[9, 4],
        Component::Relic(_) => &[3],
        Component::Colours | Component::Wars(_) => &[],
    }
}

fn asset(asset: Asset, centre: Point, size: f32) -> Figure {
    Figure::Asset { asset, centre, size }
}

fn lit(centre: Point, size: [f32; 2]) -> Figure {
    Figure::plate(centre, size, 4.0, Ink::Brass.faded(0.28))
}

/// The plate that a diagram lies on, with the name of what it shows.
fn ground(icon: Icon, name: String) -> Vec<Figure> {
    vec![
        Figure::plate([SIZE[0] / 2.0, SIZE[1] / 2.0], SIZE, 8.0, icon.ink().faded(0.13)),
        Figure::icon(icon, [41.0, 32.0], 32.0),
        Figure::centred(name, [41.0, 62.0], 10.0, Ink::Text),
    ]
}

pub fn diagram(component: &Component) -> Vec<Figure> {
    let numbers = example(component);
    let of_sheet = |sheet: Sheet| ground(sheet.into(), sheet.words());
    let (ground, drawing) = match component {
        Component::Track(_, Track::Population) => (of_sheet(Sheet::Expansion), population(numbers)),
        Component::Track(..) | Component::Goods(_) | Component::Colours => {
            (of_sheet(Sheet::Industry), chart(component))
        }
        Component::Wars(_) => (of_sheet(Sheet::Warfare), wars()),
        Component::Mecatol => (ground(Icon::Mecatol, t!("mecatol")), slots(numbers)),
        Component::Objective(_) => (ground(Icon::Star, t!("column-objective")), card(numbers)),
        Component::Relic(_) => (ground(Icon::Relic, t!("relics")), card(numbers)),
    };
    [ground, drawing].concat()
}

fn population(numbers: &[i8]) -> Vec<Figure> {
    let mut figures = vec![lit([MIDDLE, 42.0], [30.0, 80.0])];
    figures.extend(
        (0u8..)
            .zip(numbers)
            .map(|(nth, &vp)| asset(Asset::Vp(vp), [MIDDLE, 70.5 - 19.0 * f32::from(nth)], 17.0)),
    );
    let x = MIDDLE + 30.0;
    figures.push(Figure::line(vec![[x, 74.0], [x, 10.0]], 1.5, Ink::Text));
    figures.push(Figure::line(vec![[x - 5.0, 16.0], [x, 10.0], [x + 5.0, 16.0]], 1.5, Ink::Text));
    figures
}

/// Three rows of commodities, the trade good icons under them, and the councilors' row.
fn chart(component: &Component) -> Vec<Figure> {
    let rows =
        Commodity::ALL.map(Asset::Commodity).into_iter().chain([Asset::TradeGood, Asset::Vote]);
    let mut figures = Vec::new();
    for (row, icon) in (0u8..).zip(rows) {
        let is_wanted = match component {
            Component::Track(_, Track::Councilors) => icon == Asset::Vote,
            Component::Track(_, track) => icon == track.asset(),
            Component::Goods(_) => icon == Asset::TradeGood,
            _ => matches!(icon, Asset::Commodity(_)),
        };
        let y = 11.0 + CHART_ROW * f32::from(row);
        if is_wanted {
            figures.push(lit([MIDDLE, y], [WIDTH, CHART_ROW]));
        }
        for column in 0..5 {
            let x = MIDDLE + CHART_COLUMN * (column as f32 - 2.0) - 7.0;
            // The first vote is free, and is not copied.
            let place = usize::checked_sub(column, usize::from(icon == Asset::Vote));
            let number = place
                .and_then(|place| example(component).get(place))
                .filter(|_| is_wanted)
                .copied();
            let (icons, vp) = if icon == Asset::TradeGood {
                (number.unwrap_or(1), 0)
            } else {
                (1, number.unwrap_or(0))
            };
            figures.extend((0..icons).map(|nth| asset(icon, [x + 13.0 * f32::from(nth), y], 11.0)));
            if vp > 0 {
                figures.push(asset(Asset::Vp(vp), [x + 15.0, y], 14.0));
            }
        }
    }
    figures
}

/// One war's two strength boxes, each between its reward and its penalty.
fn wars() -> Vec<Figure> {
    let mut figures = Vec::new();
    for (x, reward) in [(MIDDLE - 80.0, Asset::Planet), (MIDDLE + 80.0, Asset::TradeGood)] {
        figures.extend([lit([x, 16.0], [34.0, 26.0]), lit([x, 68.0], [34.0, 26.0])]);
        figures.push(Figure::plate([x, 42.0], [30.0, 20.0], 3.0, Ink::Text.faded(0.25)));
        figures.extend(asset_token(reward, [x, 16.0], 11.5));
        figures.push(asset(Asset::Vp(-1), [x, 68.0], 19.0));
    }
    for node in 0..24u8 {
        let at = [MIDDLE - 45.0 + 18.0 * f32::from(node % 6), 15.0 + 18.0 * f32::from(node / 6)];
        figures.push(Figure::disc(at, 3.0, Ink::Text.faded(0.3)));
    }
    figures
}

fn slots(numbers: &[i8]) -> Vec<Figure> {
    let mut figures = vec![lit([MIDDLE + 50.0, 42.0], [84.0, 78.0])];
    for (nth, &vp) in (0u8..).zip(numbers) {
        let y = 16.0 + 26.0 * f32::from(nth);
        figures.extend([
            Figure::plate([MIDDLE - 46.0, y], [90.0, 18.0], 3.0, Ink::Text.faded(0.2)),
            asset(Asset::Vp(vp), [MIDDLE + 26.0, y], 21.0),
            Figure::centred((3 - nth).to_string(), [MIDDLE + 56.0, y], 14.0, Ink::Text),
            asset(Asset::Vote, [MIDDLE + 74.0, y], 16.0),
        ]);
    }
    figures
}

fn card(numbers: &[i8]) -> Vec<Figure> {
    let mut figures =
        vec![Figure::plate([MIDDLE, 42.0], [112.0, 74.0], 6.0, Ink::Text.faded(0.14))];
    for y in [16.0, 25.0, 34.0] {
        figures.push(Figure::plate([MIDDLE, y], [88.0, 4.0], 2.0, Ink::Text.faded(0.3)));
    }
    figures.push(lit([MIDDLE, 59.0], [72.0, 30.0]));
    let left = MIDDLE - 16.0 * (numbers.len() as f32 - 1.0);
    figures.extend(
        (0u8..)
            .zip(numbers)
            .map(|(nth, &vp)| asset(Asset::Vp(vp), [left + 32.0 * f32::from(nth), 59.0], 24.0)),
    );
    figures
}

/// One of the AI's tracks with numbers above its icons, and one that leads to a goal.
pub fn ai_diagram() -> Vec<Figure> {
    let mut figures = ground(Icon::Robot, t!("the-ai"));
    figures.extend([
        lit([MIDDLE - 22.0, 14.0], [76.0, 16.0]),
        lit([MIDDLE + 12.0, 64.0], [26.0, 26.0]),
    ]);
    for (face, y) in [(Face::ALL[0], 30.0), (Face::ALL[2], 64.0)] {
        figures.extend(die(face, false, [MIDDLE - 84.0, y], 22.0));
    }
    for (nth, number) in (0u8..).zip(["1", "2", "4", "3", "5", "6"]) {
        let x = MIDDLE - 46.0 + 24.0 * f32::from(nth) + if nth < 3 { 0.0 } else { 10.0 };
        figures.push(Figure::centred(number, [x, 14.0], 12.0, Ink::Text));
        figures.push(Figure::icon(Icon::Swords, [x, 32.0], 14.0));
    }
    for offset in [-46.0, -29.0, -12.0, 36.0, 53.0] {
        figures.push(Figure::disc([MIDDLE + offset, 64.0], 5.0, Ink::Text.faded(0.4)));
    }
    figures.push(Figure::icon(Icon::Mecatol, [MIDDLE + 12.0, 64.0], 20.0));
    figures
}
