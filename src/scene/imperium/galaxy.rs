//! A galaxy as a picture. A hex measures [`HEX`] from its centre to a corner.

use crate::imperium::catalog::{Anomaly, Back, Planet, Specialty, Tile, Trait, Wormhole, catalog};
use crate::imperium::galaxy::{Galaxy, Lane, Spot, hex};
use crate::scene::svg::dark_svg;
use crate::scene::{Dash, Figure, Icon, Ink, Paint, Point, arc, moved, polygon};
use crate::text::imperium::galaxy::letter;
use crate::text::shortened;

pub const HEX: f32 = 10.0;
/// A tile is drawn a little smaller than its hex, which leaves a gap between tiles.
const FACE: f32 = 0.96 * HEX;
/// How far a hexagon's edge is from its centre, if its corners are at 1.
const APOTHEM: f32 = 0.866;
const HALF_HEIGHT: f32 = APOTHEM * HEX;
const EDGE_WIDTH: f32 = 0.25;
/// The size of a tile's number.
const NUMBER_SIZE: f32 = 4.6;
/// A tile's planets, wormholes and anomalies share a row of this width.
const FEATURES_WIDTH: f32 = 16.8;
const MOST_FEATURE_RADIUS: f32 = 3.3;
const MOST_FEATURE_PITCH: f32 = 7.4;
/// A letter's usual width, as a share of its size.
const LETTER: f32 = 0.6;
/// A home's name is cut to this many letters.
const MOST_NAME_LETTERS: usize = 12;

/// What a galaxy is drawn with, beyond its tiles.
pub struct Chart<'a> {
    pub galaxy: &'a Galaxy,
    /// Whether the game has Prophecy of Kings, which adds frontier tokens and the nexus.
    pub prophecy: bool,
    pub nexus_active: bool,
    /// Each home's name and colour, clockwise from the top.
    pub homes: Vec<(String, u8)>,
}

enum Feature<'a> {
    Planet(&'a Planet),
    Wormhole(Wormhole),
    Anomaly(Anomaly),
    Frontier,
}

pub fn centre(position: usize) -> Point {
    hex::centre(position).map(|value| value * HEX)
}

fn corners(at: Point, radius: f32) -> Vec<Point> {
    arc(at, radius, 1.0 / 12.0, 11.0 / 12.0, 6)
}

pub fn outline(at: Point, width: f32, paint: impl Into<Paint>, dash: Dash) -> Figure {
    // It starts in the middle of an edge, so that every corner is a joint.
    let corners = corners(at, FACE - width / 2.0);
    let top = moved(at, 0.0, -APOTHEM * (FACE - width / 2.0));
    let points = [top].into_iter().chain(corners).chain([top]).collect();
    Figure::Line { points, width, paint: paint.into(), dash }
}

fn face(at: Point, ink: Ink, strength: f32) -> Vec<Figure> {
    let fill = |paint| Figure::Fill { points: corners(at, FACE), paint };
    let edge = outline(at, EDGE_WIDTH, ink.faded(0.2 + 3.0 * strength), Dash::Solid);
    vec![fill(Ink::Paper.into()), fill(ink.faded(strength)), edge]
}

/// Each trait has its own shape, so that they differ in greyscale too.
pub fn planet_body(kind: Option<Trait>, at: Point, radius: f32) -> Figure {
    match kind {
        Some(Trait::Hazardous) => {
            Figure::Fill { points: polygon(at, 1.1 * radius, 6), paint: Ink::Red.into() }
        }
        Some(Trait::Industrial) => Figure::plate(at, [1.85 * radius; 2], 0.5 * radius, Ink::Green),
        Some(Trait::Cultural) => Figure::disc(at, radius, Ink::Blue),
        None => Figure::disc(at, radius, Ink::Gold),
    }
}

fn planet(planet: &Planet, at: Point, radius: f32) -> Vec<Figure> {
    let specialty = planet.specialty.map(|specialty| match specialty {
        Specialty::Propulsion => Icon::Propulsion,
        Specialty::Biotic => Icon::Biotic,
        Specialty::Cybernetic => Icon::Cybernetic,
        Specialty::Warfare => Icon::Crosshair,
    });
    let values = format!("{}/{}", planet.resources, planet.influence);
    let body = planet_body(planet.kind, at, radius);
    let mut figures = vec![body, Figure::centred(values, at, radius, Ink::OnAccent)];
    let mark = if planet.legendary { Some(Icon::Star) } else { specialty };
    if let Some(icon) = mark {
        figures.push(Figure::icon(icon, [at[0], at[1] + radius + 1.5], 2.5));
    }
    figures
}

fn anomaly(anomaly: Anomaly, at: Point, radius: f32) -> Vec<Figure> {
    let place = |right: f32, down: f32| moved(at, right * radius, down * radius);
    let disc =
        |right, down, size: f32, paint| Figure::disc(place(right, down), size * radius, paint);
    match anomaly {
        Anomaly::AsteroidField => [
            (-0.6, -0.4, 0.34),
            (0.3, -0.65, 0.22),
            (0.05, 0.15, 0.4),
            (0.8, -0.05, 0.2),
            (-0.6, 0.6, 0.2),
            (0.6, 0.7, 0.28),
        ]
        .map(|(right, down, size): (f32, f32, f32)| Figure::Fill {
            points: arc(place(right, down), size * radius, right, right + 0.8, 5),
            paint: Ink::Text.faded(0.65),
        })
        .into(),
        Anomaly::Nebula => vec![
            disc(-0.35, 0.15, 0.75, Ink::Violet.faded(0.5)),
            disc(0.4, -0.2, 0.7, Ink::Pink.faded(0.45)),
            disc(0.25, 0.45, 0.55, Ink::Blue.faded(0.45)),
        ],
        Anomaly::Supernova => vec![
            disc(0.0, 0.0, 1.1, Ink::Orange.faded(0.3)),
            Figure::painted_icon(Icon::Sun, at, 2.0 * radius, Ink::Orange),
        ],
        Anomaly::GravityRift => {
            let point = |arm: u8, way: f32| {
                let turn = f32::from(arm) / 3.0 + 0.6 * way;
                arc(at, radius * (0.2 + 0.85 * way), turn, 1.0, 2)[0]
            };
            let spiral = |arm| (0..=14).map(|step| point(arm, step as f32 / 14.0)).collect();
            (0..3).map(|arm| Figure::line(spiral(arm), 0.14 * radius, Ink::Violet)).collect()
        }
    }
}

impl Feature<'_> {
    fn figures(&self, at: Point, radius: f32) -> Vec<Figure> {
        match *self {
            Feature::Planet(card) => planet(card, at, radius),
            Feature::Anomaly(kind) => anomaly(kind, at, radius),
            Feature::Wormhole(hole) => {
                let ink = [Ink::Orange, Ink::Teal, Ink::Pink, Ink::Blue][hole as usize];
                let ring = Figure::ring(at, 0.85 * radius, 0.14 * radius, ink);
                let raised = moved(at, 0.0, -0.05 * radius);
                vec![ring, Figure::centred(letter(hole), raised, 1.1 * radius, ink)]
            }
            Feature::Frontier => {
                vec![Figure::painted_icon(Icon::Compass, at, 1.1 * radius, Ink::Text.faded(0.5))]
            }
        }
    }
}

fn lane(lane: Lane, at: Point) -> Vec<Figure> {
    let midpoints = arc(at, HALF_HEIGHT, 0.0, 5.0 / 6.0, 6);
    let curve = |[from, to]: [usize; 2]| {
        let along = |way: f32| {
            [0, 1].map(|axis| {
                (1.0 - way).powi(2) * midpoints[from][axis]
                    + 2.0 * way * (1.0 - way) * at[axis]
                    + way * way * midpoints[to][axis]
            })
        };
        Vec::from_iter((0..=12).map(|step| along(step as f32 / 12.0)))
    };
    let curves: Vec<Vec<Point>> = lane.joins().into_iter().map(curve).collect();
    // The label is twice as wide as it is high, and goes where it is farthest from the lanes.
    let clearance = |[x, y]: &Point| {
        let distance = |point: &Point| ((point[0] - x) / 2.0).hypot(point[1] - y);
        curves.iter().flatten().map(distance).fold(f32::MAX, f32::min)
    };
    let places = [[0.0, -5.8], [0.0, 5.8], [-4.6, 0.0], [4.6, 0.0], [0.0, 0.0]]
        .map(|[right, down]| moved(at, right, down));
    let clearest =
        places.into_iter().max_by(|one, other| clearance(one).total_cmp(&clearance(other)));
    let label =
        Figure::centred(Spot::Lane(lane).to_string(), clearest.unwrap_or(at), 3.0, Ink::Text);
    let lines = curves.into_iter().map(|points| Figure::line(points, 0.7, Ink::Teal.faded(0.8)));
    face(at, Ink::Teal, 0.03).into_iter().chain(lines).chain([label]).collect()
}

impl Chart<'_> {
    /// The width and height of the whole picture, which is centred on position 0.
    pub fn size(&self) -> [f32; 2] {
        let rings = self.galaxy.spots().map(|(position, _)| hex::ring(position));
        let rings = rings.fold(3, usize::max) as f32;
        [HEX * (3.0 * rings + 2.2), HALF_HEIGHT * (4.0 * rings + 2.2)]
    }

    /// The tiles that lie beside the board: the nexus, and the Creuss home.
    pub fn off_board(&self) -> Vec<(&'static Tile, Point)> {
        let [right, top] =
            [self.size()[0] / 2.0 - 1.1 * HEX, 1.1 * HALF_HEIGHT - self.size()[1] / 2.0];
        let gate = self.galaxy.position_of(Tile::CREUSS_GATE).is_some();
        let tiles =
            [(self.prophecy, Tile::NEXUS, [right, top]), (gate, Tile::CREUSS, [-right, top])];
        let is_off_board = |number| self.galaxy.position_of(number).is_none();
        let beside =
            tiles.into_iter().filter(|&(wanted, number, _)| wanted && is_off_board(number));
        beside.filter_map(|(_, number, at)| Some((catalog().tile(number)?, at))).collect()
    }

    /// Draws one tile. With `named`, planets have their names, which are too small for a screen.
    pub fn system(&self, tile: &Tile, at: Point, named: bool) -> Vec<Figure> {
        let mut figures = match (tile.anomaly, tile.back) {
            (Some(_), _) => face(at, Ink::Red, 0.14),
            (_, Back::Green) => face(at, Ink::Green, 0.14),
            (_, Back::Plain) => face(at, Ink::Gold, 0.14),
            _ => face(at, Ink::Text, 0.04),
        };
        let (raised, size) = if named { (5.9, 3.8) } else { (5.1, NUMBER_SIZE) };
        let above = moved(at, 0.0, -raised);
        figures.push(Figure::centred(tile.number.to_string(), above, size, Ink::Text));
        let mut features = Vec::from_iter(tile.planets.iter().map(Feature::Planet));
        features.extend(tile.open_wormholes(self.nexus_active).map(Feature::Wormhole));
        features.extend(tile.anomaly.map(Feature::Anomaly));
        if self.prophecy && tile.has_frontier() {
            features.push(Feature::Frontier);
        }
        let count = features.len() as f32;
        let room = FEATURES_WIDTH / count;
        let radius = (room / 2.0 - 0.1).min(MOST_FEATURE_RADIUS);
        for (index, feature) in features.iter().enumerate() {
            let at =
                moved(at, (index as f32 - (count - 1.0) / 2.0) * room.min(MOST_FEATURE_PITCH), 1.4);
            figures.extend(feature.figures(at, radius));
            if named && let Feature::Planet(planet) = feature {
                let size = (room / (LETTER * planet.name.len() as f32)).min(1.25);
                let above = moved(at, 0.0, -radius - 1.05);
                figures.push(Figure::centred(&planet.name, above, size, Ink::Text.faded(0.8)));
            }
        }
        figures
    }

    pub fn spot(&self, position: usize, at: Point, named: bool) -> Vec<Figure> {
        match self.galaxy.spot(position) {
            Spot::Nothing => Vec::new(),
            Spot::Open => {
                let faint = Ink::Text.faded(0.35);
                let mark = Figure::centred("?", at, NUMBER_SIZE, faint);
                vec![outline(at, EDGE_WIDTH, faint, Dash::Dashed), mark]
            }
            Spot::Lane(tile) => lane(tile, at),
            Spot::Home => {
                let mut homes = self.galaxy.homes().into_iter().zip(&self.homes);
                let home = homes.find(|(home, _)| *home == position);
                let (name, ink) = home
                    .map_or(("", Ink::Green), |(_, (name, colour))| (name, Ink::of_seat(*colour)));
                let name = shortened(name, MOST_NAME_LETTERS);
                let house = Figure::painted_icon(Icon::Home, moved(at, 0.0, -3.4), 6.0, ink);
                let size = (24.0 / name.chars().count() as f32).min(3.4);
                let name = Figure::centred(name, moved(at, 0.0, 2.6), size, Ink::Text);
                [face(at, ink, 0.22), vec![house, name]].concat()
            }
            spot => match spot.tile() {
                Some(tile) => self.system(tile, at, named),
                None => {
                    let number = Figure::centred(spot.to_string(), at, NUMBER_SIZE, Ink::Text);
                    face(at, Ink::Text, 0.08).into_iter().chain([number]).collect()
                }
            },
        }
    }

    pub fn figures(&self, origin: Point, named: bool) -> Vec<Figure> {
        let at = |[x, y]: Point| moved(origin, x, y);
        let mut figures = Vec::new();
        for (position, _) in self.galaxy.spots() {
            figures.extend(self.spot(position, at(centre(position)), named));
        }
        for (tile, place) in self.off_board() {
            figures.extend(self.system(tile, at(place), named));
        }
        figures
    }

    pub fn svg(&self) -> String {
        let size = self.size().map(|length| length + HEX / 2.0);
        let middle = size.map(|length| length / 2.0);
        let sky = Figure::Plate { centre: middle, size, corner: 0.0, paint: Ink::Night.into() };
        dark_svg(&Vec::from_iter([sky].into_iter().chain(self.figures(middle, true))), size)
    }
}
