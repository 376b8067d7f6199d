//! How the icons are drawn. Each fits the square from -1 to 1, and differs from the others in
//! outline as well as in colour.

use super::{Icon, Point, arc, polygon};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Full,
    /// The icon's colour, fainter.
    Soft,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    /// A convex polygon.
    Fill(Vec<Point>, Tone),
    Line(Vec<Point>),
    Loop(Vec<Point>),
    Disc(Point, f32),
    Ring(Point, f32),
}

fn fill(points: &[Point]) -> Part {
    Part::Fill(points.to_vec(), Tone::Full)
}

fn soft(points: &[Point]) -> Part {
    Part::Fill(points.to_vec(), Tone::Soft)
}

fn line(points: &[Point]) -> Part {
    Part::Line(points.to_vec())
}

fn closed(points: &[Point]) -> Part {
    Part::Loop(points.to_vec())
}

/// The outline of a rectangle.
fn frame([left, top]: Point, [right, bottom]: Point) -> Part {
    closed(&[[left, top], [right, top], [right, bottom], [left, bottom]])
}

fn block([left, top]: Point, [right, bottom]: Point) -> Part {
    fill(&[[left, top], [right, top], [right, bottom], [left, bottom]])
}

/// A star as its core and one overlapping kite for each point, since fills are convex.
fn star(points: usize, outer: f32, inner: f32) -> Vec<Part> {
    let tips = polygon([0.0; 2], outer, points);
    let half = 0.5 / points as f32;
    let notches = arc([0.0; 2], inner, -half, 1.0 - half, points + 1);
    let kites = tips.iter().zip(notches.windows(2)).map(|(&tip, pair)| {
        fill(&[pair[0], tip, pair[1], [-tip[0] * inner * 0.6, -tip[1] * inner * 0.6]])
    });
    kites.chain([fill(&notches[..points])]).collect()
}

fn rays(count: usize, from: f32, to: f32) -> impl Iterator<Item = Part> {
    let directions = polygon([0.0; 2], 1.0, count);
    directions.into_iter().map(move |[x, y]| line(&[[x * from, y * from], [x * to, y * to]]))
}

fn mirrored(parts: Vec<Part>) -> Vec<Part> {
    let flip = |points: Vec<Point>| points.into_iter().rev().map(|[x, y]| [-x, y]).collect();
    let mirror = |part: Part| match part {
        Part::Fill(points, tone) => Part::Fill(flip(points), tone),
        Part::Line(points) => Part::Line(flip(points)),
        Part::Loop(points) => Part::Loop(flip(points)),
        Part::Disc([x, y], radius) => Part::Disc([-x, y], radius),
        Part::Ring([x, y], radius) => Part::Ring([-x, y], radius),
    };
    parts.into_iter().map(mirror).collect()
}

impl Icon {
    /// How wide lines are, in the icon's own units.
    pub const LINE: f32 = 0.2;

    pub fn parts(self) -> Vec<Part> {
        match self {
            Icon::Material => vec![
                block([-0.33, -0.33], [0.33, 0.33]),
                block([-0.86, -0.86], [-0.56, 0.5]),
                block([-0.86, -0.86], [0.2, -0.56]),
                block([0.56, -0.5], [0.86, 0.86]),
                block([-0.2, 0.56], [0.86, 0.86]),
            ],
            Icon::Cube => vec![
                fill(&[[0.0, -0.98], [0.8, -0.54], [0.0, -0.1], [-0.8, -0.54]]),
                fill(&[[-0.87, -0.42], [-0.07, 0.02], [-0.07, 0.96], [-0.87, 0.5]]),
                soft(&[[0.87, -0.42], [0.87, 0.5], [0.07, 0.96], [0.07, 0.02]]),
            ],
            Icon::Influence => {
                let ring = [0.0, 1.0, 2.0].map(|third| {
                    let (from, to) = (third / 3.0 + 0.035, (third + 1.0) / 3.0 - 0.035);
                    Part::Line(arc([0.0; 2], 0.88, from, to, 9))
                });
                let dots = polygon([0.0; 2], 0.44, 6).into_iter().chain([[0.0; 2]]);
                ring.into_iter().chain(dots.map(|dot| Part::Disc(dot, 0.17))).collect()
            }
            Icon::Research => {
                let rings = polygon([0.0, 0.16], 0.72, 3);
                let mut parts = Vec::new();
                for (nth, &[x, y]) in rings.iter().enumerate() {
                    let [to_x, to_y] = rings[(nth + 1) % 3];
                    let along = |share: f32| [x + (to_x - x) * share, y + (to_y - y) * share];
                    parts.push(Part::Loop(polygon([x, y], 0.28, 14)));
                    parts.push(line(&[along(0.25), along(0.75)]));
                }
                parts
            }
            Icon::Backspace => vec![
                closed(&[[-0.95, 0.0], [-0.42, -0.62], [0.92, -0.62], [0.92, 0.62], [-0.42, 0.62]]),
                line(&[[-0.06, -0.24], [0.42, 0.24]]),
                line(&[[0.42, -0.24], [-0.06, 0.24]]),
            ],
            Icon::Screen => {
                vec![frame([-0.88, -0.68], [0.88, 0.42]), line(&[[-0.4, 0.8], [0.4, 0.8]])]
            }
            Icon::Compass => [star(4, 1.05, 0.3), vec![Part::Ring([0.0; 2], 0.66)]].concat(),
            Icon::Planet => {
                let tilt = |[x, y]: Point| [x * 0.95 + y * 0.1, y * 0.24 - x * 0.36];
                let ring = polygon([0.0; 2], 1.0, 20).into_iter().map(tilt);
                vec![Part::Disc([0.0; 2], 0.6), Part::Loop(ring.collect())]
            }
            Icon::Gear => {
                let tooth = |index: u8| {
                    let turn = f32::from(index) / 8.0;
                    let tip = arc([0.0; 2], 0.95, turn - 0.028, turn + 0.028, 2);
                    let root = arc([0.0; 2], 0.45, turn + 0.075, turn - 0.075, 2);
                    fill(&[tip, root].concat())
                };
                let wheel = [Part::Ring([0.0; 2], 0.58), Part::Ring([0.0; 2], 0.44)];
                (0..8).map(tooth).chain(wheel).collect()
            }
            Icon::Swords => {
                let blade =
                    [[0.92, -0.92], [0.84, -0.54], [-0.28, 0.52], [-0.52, 0.28], [0.54, -0.84]];
                let guard = line(&[[-0.74, 0.14], [-0.14, 0.74]]);
                let sword = vec![fill(&blade), guard, line(&[[-0.44, 0.44], [-0.86, 0.86]])];
                [sword.clone(), mirrored(sword)].concat()
            }
            Icon::Columns => {
                let column = |x: f32| block([x - 0.14, -0.24], [x + 0.14, 0.54]);
                let roof = fill(&[[0.0, -0.92], [0.95, -0.38], [-0.95, -0.38]]);
                let floor = block([-0.95, 0.66], [0.95, 0.9]);
                vec![column(-0.58), column(0.0), column(0.58), roof, floor]
            }
            Icon::Sun => rays(8, 0.66, 0.98).chain([Part::Disc([0.0; 2], 0.45)]).collect(),
            Icon::Mecatol => {
                let spire = |x: f32, top: f32| {
                    let (left, right, eaves) = (x - 0.18, x + 0.18, top + 0.42);
                    fill(&[[x, top], [right, eaves], [right, 0.1], [left, 0.1], [left, eaves]])
                };
                let planet = fill(&arc([0.0, 0.12], 0.86, 0.27, 0.73, 12));
                vec![spire(0.0, -1.05), spire(-0.48, -0.6), spire(0.48, -0.6), planet]
            }
            Icon::Relic => vec![
                line(&[[-0.66, -0.86], [0.66, -0.86]]),
                line(&[[-0.66, 0.86], [0.66, 0.86]]),
                soft(&[[-0.54, -0.72], [0.54, -0.72], [0.08, 0.0], [-0.08, 0.0]]),
                fill(&[[-0.08, 0.0], [0.08, 0.0], [0.54, 0.72], [-0.54, 0.72]]),
            ],
            Icon::Vote => vec![
                line(&[[-0.5, -0.3], [-0.12, 0.08], [0.62, -0.8]]),
                line(&[[-0.8, 0.1], [-0.8, 0.5]]),
                line(&[[0.8, 0.1], [0.8, 0.5]]),
                block([-0.9, 0.42], [0.9, 0.86]),
            ],
            Icon::TradeGood => {
                let ingot = |x: f32, y: f32| {
                    let (top, bottom) = (y - 0.3, y + 0.3);
                    fill(&[[x - 0.3, top], [x + 0.3, top], [x + 0.46, bottom], [x - 0.46, bottom]])
                };
                vec![ingot(0.0, -0.4), ingot(-0.52, 0.36), ingot(0.52, 0.36)]
            }
            Icon::Faction => vec![
                line(&[[-0.62, -0.92], [-0.62, 0.95]]),
                fill(&[[-0.6, -0.86], [0.9, -0.34], [-0.6, 0.2]]),
            ],
            Icon::Points => vec![fill(&polygon([0.0; 2], 1.0, 6))],
            Icon::Propulsion => vec![
                fill(&[[0.0, -1.0], [0.32, -0.45], [0.32, 0.45], [-0.32, 0.45], [-0.32, -0.45]]),
                fill(&[[0.3, -0.1], [0.76, 0.42], [0.76, 0.72], [0.3, 0.44]]),
                fill(&[[-0.3, -0.1], [-0.3, 0.44], [-0.76, 0.72], [-0.76, 0.42]]),
                soft(&[[-0.2, 0.56], [0.2, 0.56], [0.0, 1.05]]),
            ],
            Icon::Biotic => {
                let upper_edge = arc([0.8, 0.52], 1.36, 0.75, 1.0, 7);
                let lower_edge = arc([-0.56, -0.84], 1.36, 0.29, 0.46, 5);
                vec![fill(&[upper_edge, lower_edge].concat()), line(&[[-0.88, 0.88], [-0.3, 0.28]])]
            }
            Icon::Cybernetic => {
                let pins = [-0.3, 0.3].into_iter().flat_map(|at| {
                    [line(&[[at, -0.92], [at, 0.92]]), line(&[[-0.92, at], [0.92, at]])]
                });
                pins.chain([block([-0.58, -0.58], [0.58, 0.58])]).collect()
            }
            Icon::Crosshair => rays(4, 0.4, 1.0)
                .chain([Part::Ring([0.0; 2], 0.76), Part::Disc([0.0; 2], 0.18)])
                .collect(),
            Icon::Triangle => vec![fill(&polygon([0.0, 0.14], 1.02, 3))],
            Icon::Diamond => vec![fill(&[[0.0, -0.98], [0.76, 0.0], [0.0, 0.98], [-0.76, 0.0]])],
            Icon::Round => vec![Part::Disc([0.0; 2], 0.76)],
            Icon::Councilor => vec![
                Part::Disc([0.0, -0.58], 0.36),
                fill(&[[-0.3, -0.12], [0.3, -0.12], [0.5, 0.3], [-0.5, 0.3]]),
                block([-0.85, 0.4], [0.85, 0.6]),
                soft(&[[-0.6, 0.6], [0.6, 0.6], [0.5, 0.98], [-0.5, 0.98]]),
            ],
            Icon::Population => {
                let person = |(x, y): (f32, f32)| {
                    [Part::Disc([x, y - 0.56], 0.22), fill(&arc([x, y + 0.1], 0.4, -0.25, 0.25, 7))]
                };
                [(0.0, -0.2), (-0.52, 0.62), (0.52, 0.62)].into_iter().flat_map(person).collect()
            }
            Icon::ArrowLeft => vec![
                fill(&[[-0.95, 0.0], [-0.05, -0.75], [-0.05, 0.75]]),
                block([-0.1, -0.27], [0.85, 0.27]),
            ],
            Icon::ArrowRight => mirrored(Icon::ArrowLeft.parts()),
            Icon::Lock => {
                let bow = arc([0.0, -0.4], 0.38, -0.25, 0.25, 7);
                let shackle = Part::Line([vec![[-0.38, -0.1]], bow, vec![[0.38, -0.1]]].concat());
                vec![shackle, soft(&[[-0.66, -0.1], [0.66, -0.1], [0.66, 0.82], [-0.66, 0.82]])]
            }
            Icon::Wormhole => {
                let turns = polygon([0.0; 2], 1.0, 12).into_iter().cycle().zip(3u8..30);
                let spiral = turns.map(|(at, step)| at.map(|axis| axis * f32::from(step) / 30.0));
                vec![Part::Line(spiral.collect())]
            }
            Icon::Anomaly => star(7, 1.0, 0.42),
            Icon::Turn => vec![
                Part::Line(arc([0.0; 2], 0.7, 0.28, 1.14, 14)),
                line(&[[0.6, -0.9], [0.6, -0.4], [0.1, -0.4]]),
            ],
            Icon::Flip => vec![
                fill(&[[-0.16, -0.8], [-0.16, 0.7], [-0.9, 0.7]]),
                soft(&[[0.16, -0.8], [0.9, 0.7], [0.16, 0.7]]),
            ],
            Icon::Grid => [[-0.85, -0.75], [0.1, -0.75], [-0.85, 0.1], [0.1, 0.1]]
                .map(|[x, y]| block([x, y], [x + 0.75, y + 0.65]))
                .to_vec(),
            Icon::Robot => vec![
                frame([-0.72, -0.4], [0.72, 0.72]),
                line(&[[0.0, -0.4], [0.0, -0.8]]),
                Part::Disc([0.0, -0.82], 0.18),
                Part::Disc([-0.3, 0.12], 0.17),
                Part::Disc([0.3, 0.12], 0.17),
            ],
            Icon::Star => star(5, 1.0, 0.44),
            Icon::StarOutline => {
                let corner = |(index, [x, y]): (usize, Point)| {
                    if index % 2 == 0 { [x * 0.8, y * 0.8] } else { [x * 0.38, y * 0.38] }
                };
                let corners = polygon([0.0; 2], 1.0, 10).into_iter().enumerate().map(corner);
                vec![Part::Loop(corners.collect())]
            }
            Icon::Home => vec![
                closed(&[[0.0, -0.8], [0.75, -0.12], [0.75, 0.75], [-0.75, 0.75], [-0.75, -0.12]]),
                line(&[[0.0, 0.2], [0.0, 0.75]]),
            ],
            Icon::Undo => {
                let bend = arc([0.26, 0.2], 0.54, 0.0, 0.5, 10);
                let path = [vec![[-0.78, -0.34]], bend, vec![[-0.3, 0.74]]].concat();
                vec![Part::Line(path), line(&[[-0.34, -0.8], [-0.8, -0.34], [-0.34, 0.12]])]
            }
            Icon::Redo => mirrored(Icon::Undo.parts()),
            Icon::Menu => [-0.56, 0.0, 0.56].map(|y| line(&[[-0.78, y], [0.78, y]])).to_vec(),
            Icon::Check => vec![line(&[[-0.76, 0.04], [-0.24, 0.56], [0.8, -0.56]])],
            Icon::Cross => {
                vec![line(&[[-0.6, -0.6], [0.6, 0.6]]), line(&[[0.6, -0.6], [-0.6, 0.6]])]
            }
            Icon::Plus => vec![line(&[[-0.7, 0.0], [0.7, 0.0]]), line(&[[0.0, -0.7], [0.0, 0.7]])],
            Icon::Minus => vec![line(&[[-0.7, 0.0], [0.7, 0.0]])],
            Icon::Up => vec![line(&[[-0.64, 0.32], [0.0, -0.32], [0.64, 0.32]])],
            Icon::Down => vec![line(&[[-0.64, -0.32], [0.0, 0.32], [0.64, -0.32]])],
            Icon::Left => vec![line(&[[0.32, -0.64], [-0.32, 0.0], [0.32, 0.64]])],
            Icon::Right => mirrored(Icon::Left.parts()),
            Icon::Clock => {
                vec![Part::Ring([0.0; 2], 0.82), line(&[[0.0, -0.5], [0.0, 0.0], [0.38, 0.24]])]
            }
            Icon::Bin => vec![
                line(&[[-0.75, -0.5], [0.75, -0.5]]),
                line(&[[-0.25, -0.5], [-0.25, -0.85], [0.25, -0.85], [0.25, -0.5]]),
                line(&[[-0.55, -0.5], [-0.42, 0.85], [0.42, 0.85], [0.55, -0.5]]),
                line(&[[0.0, -0.1], [0.0, 0.45]]),
            ],
            Icon::Folder => {
                let tab = [[-0.85, -0.65], [-0.25, -0.65], [0.0, -0.35]];
                let body = [[0.85, -0.35], [0.85, 0.65], [-0.85, 0.65]];
                vec![closed(&[tab, body].concat())]
            }
            Icon::Camera => vec![
                frame([-0.9, -0.48], [0.9, 0.72]),
                block([-0.32, -0.8], [0.32, -0.48]),
                Part::Ring([0.0, 0.12], 0.3),
            ],
            Icon::Phone => vec![frame([-0.5, -0.88], [0.5, 0.88]), Part::Disc([0.0, 0.56], 0.13)],
            Icon::Book => {
                let left = [[0.0, -0.5], [-0.9, -0.72], [-0.9, 0.55]];
                let right = [[0.0, 0.78], [0.9, 0.55], [0.9, -0.72]];
                vec![closed(&[left, right].concat()), line(&[[0.0, -0.5], [0.0, 0.78]])]
            }
            Icon::Pencil => {
                let body = [[0.45, -0.8], [0.8, -0.45], [-0.3, 0.65], [-0.78, 0.78], [-0.65, 0.3]];
                vec![closed(&body)]
            }
        }
    }
}
