//! A player's marks, drawn as a hand draws them.

use super::background::{between, between_circles};
use super::{Canvas, FAINT, chart, moved};
use crate::inscription::ledger::{Asset, Item, Source};
use crate::inscription::sheets::layout::draft::Plan;
use crate::inscription::sheets::layout::places::WarBox;
use crate::inscription::sheets::layout::{Cell, Kind, Role, SIZE};
use crate::inscription::sheets::{Board, CellId, Mark, SheetsView};
use crate::inscription::table::goals::Goal;
use crate::inscription::table::war::WarResult;
use crate::inscription::{Layout, Sheet, Side, View};
use crate::journal::Seat;
use crate::scene::{Figure, Icon, Ink, Paint, Point, arc};
use crate::text::number;

const CHALK: Paint = Paint { ink: Ink::Text, strength: 0.92 };
const CHALK_WIDTH: f32 = 0.75;
/// A circle goes round this many times, so that its ends overlap.
const CIRCLE_TURNS: f32 = 1.08;
/// How far a slash reaches along each axis, as a share of the radius.
const SLASH_REACH: f32 = 0.8;
/// How far a stroke strays, as a share of its reach.
const SHAKE: f32 = 0.14;
/// The radius of the ring round a war's reward or penalty.
const WAR_RING: f32 = 4.6;
/// How far apart the VP in a sheet's corner are written.
const CORNER_PITCH: f32 = 13.0;

/// A number from -1 to 1 that depends only on the place, so that no two marks are quite alike.
fn tremor([x, y]: Point, salt: f32) -> f32 {
    ((x * 12.99 + y * 78.23 + salt * 37.7).sin() * 437.58).fract()
}

impl Canvas {
    fn chalk(&mut self, points: Vec<Point>) {
        self.line(points, CHALK_WIDTH, CHALK);
    }

    pub(super) fn chalk_circle(&mut self, at: Point, radius: f32) {
        const POINTS: usize = 28;
        let start = tremor(at, 1.0) * 0.2;
        // The line widens its turn as it goes, and so runs on past its own start.
        let drift = |(step, [x, y]): (usize, Point)| {
            let widen = 0.96 + 0.11 * step as f32 / POINTS as f32;
            moved(at, x * widen, y * widen)
        };
        let circle = arc([0.0; 2], radius, start, start + CIRCLE_TURNS, POINTS);
        self.chalk(circle.into_iter().enumerate().map(drift).collect());
    }

    fn chalk_stroke(&mut self, at: Point, [right, down]: Point) {
        let shake = |salt: f32| tremor(at, salt + down) * right.abs() * SHAKE;
        self.chalk(vec![
            moved(at, -right + shake(1.0), -down),
            moved(at, shake(2.0), shake(3.0)),
            moved(at, right, down + shake(4.0)),
        ]);
    }

    pub(super) fn chalk_slash(&mut self, at: Point, radius: f32) {
        self.chalk_stroke(at, [radius * SLASH_REACH, -radius * SLASH_REACH]);
    }

    pub(super) fn chalk_cross(&mut self, at: Point, radius: f32) {
        self.chalk_slash(at, radius);
        self.chalk_stroke(at, [radius * SLASH_REACH, radius * SLASH_REACH]);
    }

    pub(super) fn underline(&mut self, at: Point) {
        self.chalk_stroke(moved(at, 0.0, 3.4), [4.4, 0.0]);
    }
}

/// A ring round what a photo shows, and perhaps a slash through it. It has a dark edge, since
/// nothing is known of what it is drawn on.
pub fn ring_marks(at: Point, radius: f32, slashed: bool, ink: Ink) -> Vec<Figure> {
    let mut canvas = Canvas::default();
    canvas.chalk_circle(at, radius);
    if slashed {
        canvas.chalk_slash(at, radius);
    }
    let mut figures = Vec::new();
    for (width, paint) in [(1.5, Ink::Night.faded(0.7)), (0.85, ink.into())] {
        for stroke in &canvas.figures {
            if let Figure::Line { points, dash, .. } = stroke {
                figures.push(Figure::Line { points: points.clone(), width, paint, dash: *dash });
            }
        }
    }
    figures
}

/// Draws a unit's nodes, and the lines that join them.
pub fn unit_outline(layout: &Layout, nodes: &[CellId], paint: Paint) -> Vec<Figure> {
    let mut canvas = Canvas::default();
    for (id, cell) in nodes.iter().filter_map(|&id| Some((id, layout.cell(id)?))) {
        let radius = cell.radius * if cell.asset.is_some() { 0.98 } else { 0.5 };
        let end = |of: &Cell| (of.at, if of.asset.is_some() { of.radius } else { 0.0 });
        for other in cell.neighbors.iter().filter(|&&other| other < id && nodes.contains(&other)) {
            let points = between_circles(end(cell), end(&layout.cells[other.index()]));
            canvas.line(points, cell.radius * 0.45, paint);
        }
        if cell.asset.is_some() {
            canvas.ring(cell.at, radius, CHALK_WIDTH, paint)
        } else {
            canvas.disc(cell.at, radius, paint)
        }
    }
    canvas.figures
}

/// Draws a seat's marks on a sheet, with those that follow from its ledger and its wars.
pub fn marks(view: &View, sheets: &SheetsView, seat: Seat, sheet: Sheet) -> Vec<Figure> {
    let mut canvas = Canvas::default();
    let Some(board) = sheets.board(sheet) else { return canvas.figures };
    for &(from, to) in &board.marks.lanes {
        if let (Some(from), Some(to)) = (board.layout.cell(from), board.layout.cell(to)) {
            canvas.chalk(between(from, to));
        }
    }
    cells(&mut canvas, &board);
    for (_, nodes) in &board.marks.units {
        canvas.figures.extend(unit_outline(board.layout, nodes, Ink::Text.into()));
    }
    written(&mut canvas, view, seat, &board);
    match &board.layout.draft.plan {
        Plan::Expansion { population, .. } => {
            chart::population_marks(&mut canvas, population, board.tally)
        }
        Plan::Industry { chart, .. } => chart::chart_marks(&mut canvas, chart, board.tally),
        Plan::Warfare { .. } => wars(&mut canvas, &board, view, sheets, seat),
        Plan::Navigation { .. } => {}
    }
    canvas.figures
}

/// The VP that a player would write: beside Mecatol Rex and each relic's system, and for the rest
/// in the sheet's lower corner.
fn written(canvas: &mut Canvas, view: &View, seat: Seat, board: &Board) {
    let Some(ledger) = view.ledger_of(seat) else { return };
    let circled = board.marks.circled.iter().filter_map(|&id| board.layout.cell(id));
    let mut places: Vec<&Cell> = circled.collect();
    let mut corner = [SIZE[0] - 5.0, SIZE[1] - 4.0];
    for (source, vp) in &ledger.sources()[board.layout.sheet() as usize] {
        let (asset, icon) = match source {
            Source::Goal(goal) if view.award(Some(seat), *goal).is_none() => continue,
            Source::Goal(Goal::Mecatol) => (Some(Asset::Mecatol), Icon::Mecatol),
            Source::Goal(_) => (None, Icon::Star),
            Source::Entry(entry, _) => match entry.item {
                Item::Claim(Asset::Relic) | Item::Relic(_) | Item::RelicCard(_) => {
                    (Some(Asset::Relic), Icon::Relic)
                }
                Item::Adjust { .. } => (None, Icon::Pencil),
                _ => continue,
            },
            Source::TradeGoods(_) => continue,
        };
        let at = match places.iter().position(|cell| asset.is_some() && cell.asset == asset) {
            Some(place) => {
                let cell = places.remove(place);
                moved(cell.at, 0.8 * cell.radius, 0.9 * cell.radius)
            }
            None => {
                let at = corner;
                corner[0] -= CORNER_PITCH;
                canvas.icon(icon, moved(at, -5.6, 0.0), 4.0);
                at
            }
        };
        canvas.disc(at, 3.2, Ink::Brass);
        canvas.centred(number(*vp), at, 4.4, Ink::Night);
    }
}

fn cells(canvas: &mut Canvas, board: &Board) {
    for (id, cell) in board.layout.iter() {
        match (board.mark(id), &cell.kind) {
            (_, Kind::Icon { role: Role::Die(resource), .. })
                if board.tally.has_die(board.layout.sheet(), *resource) =>
            {
                canvas.underline(moved(cell.at, 0.0, 2.0))
            }
            (Mark::Circled, Kind::Space { .. }) => canvas.chalk_circle(cell.at, cell.radius * 0.82),
            (Mark::Circled, _) => canvas.chalk_circle(cell.at, cell.radius + 0.3),
            (Mark::Crossed, Kind::Wormhole { .. }) => canvas.chalk_slash(cell.at, cell.radius),
            (Mark::Crossed, _) => {
                canvas.disc(cell.at, cell.radius * 0.9, Ink::Paper.faded(0.62));
                canvas.chalk_cross(cell.at, cell.radius * 0.85);
            }
            (_, Kind::Icon { lock: Some(lock), .. }) if board.mark(*lock) == Mark::None => {
                canvas.disc(cell.at, cell.radius, Ink::Paper.faded(0.5))
            }
            _ => {}
        }
    }
}

/// The deployment line, each war's result, and the strength so far of the wars still to come.
fn wars(canvas: &mut Canvas, board: &Board, view: &View, sheets: &SheetsView, seat: Seat) {
    let draft = &board.layout.draft;
    for line in (1..=board.line.into()).filter_map(|section| draft.war_line(section)) {
        canvas.chalk(line.into());
    }
    for (section, side) in (0..4).flat_map(|section| Side::ALL.map(|side| (section, side))) {
        let Some(WarBox { at, reward, penalty, .. }) = draft.war_box(section, side) else {
            continue;
        };
        let rounds = view.rounds().iter().filter(|round| round.event.stage().section() == section);
        let fought = rounds.rev().find_map(|round| round.war.as_ref());
        let mut clashes = fought.into_iter().flat_map(|war| &war.clashes);
        let Some(clash) = clashes.find(|clash| (clash.seat, clash.side) == (seat, side)) else {
            canvas.centred(sheets.strength(section as u8, side).to_string(), at, 5.6, FAINT);
            continue;
        };
        canvas.centred(clash.strength.to_string(), at, 6.4, Ink::Text);
        match clash.result() {
            WarResult::Win => canvas.chalk_circle(reward, WAR_RING),
            WarResult::Loss => canvas.chalk_circle(penalty, WAR_RING),
            WarResult::Tie => {
                for asset in [reward, penalty] {
                    canvas.chalk_cross(asset, 4.2);
                }
            }
        }
    }
}

/// The four corners of a square round a ring that a photo shows, and perhaps a thin slash. They
/// leave the ring itself in view.
pub fn brackets([x, y]: Point, reach: f32, slashed: bool, ink: Ink) -> Vec<Figure> {
    let corner = |[right, down]: [f32; 2]| {
        Vec::from(
            [[0.55, 1.0], [1.0, 1.0], [1.0, 0.55]]
                .map(|[across, along]| [x + right * across * reach, y + down * along * reach]),
        )
    };
    let mut strokes = Vec::from([[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]].map(corner));
    if slashed {
        strokes.push(vec![[x - reach, y + reach], [x + reach, y - reach]]);
    }
    let mut figures = Vec::new();
    for (width, paint) in [(1.0, Ink::Night.faded(0.7)), (0.55, ink.into())] {
        figures.extend(strokes.iter().map(|points| Figure::line(points.clone(), width, paint)));
    }
    figures
}
