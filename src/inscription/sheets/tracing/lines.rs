//! What is printed in each part, as lines of codes: read from a draft, and written back to it.

use super::Part;
use super::parts::{NO_ASSET, NO_PENALTY, PLANET_PITCH};
use crate::inscription::ledger::Asset;
use crate::inscription::sheets::layout::codes::{self, GAP, NODE};
use crate::inscription::sheets::layout::draft::{Grid, Plan, Planet, Spoils, Unit};
use crate::inscription::sheets::layout::{Draft, Point};

type Line = Vec<String>;

fn split(text: &str) -> Line {
    text.split_whitespace().map(String::from).collect()
}

fn of_numbers(numbers: &[u8]) -> Line {
    numbers.iter().map(u8::to_string).collect()
}

fn numbers(line: &[String]) -> Vec<u8> {
    line.iter().filter_map(|code| code.parse().ok()).collect()
}

fn is_resource(code: &str) -> bool {
    codes::resource(code).is_some()
}

fn first<T>(line: &[String], meaning: impl Fn(&str) -> Option<T>) -> Option<T> {
    line.iter().find_map(|code| meaning(code))
}

/// The `wanted` codes of a line, as the text that a draft keeps.
fn join(line: &[String], wanted: impl Fn(&str) -> bool) -> String {
    line.iter().filter(|code| wanted(code)).cloned().collect::<Line>().join(" ")
}

impl Draft {
    pub(super) fn read(&self, part: Part) -> Vec<Line> {
        let specialty = |specialty| codes::of(Asset::Specialty(specialty));
        let code = |asset: Asset| (asset != NO_ASSET).then(|| codes::of(asset));
        match (part, &self.plan) {
            (Part::Technology(index), _)
                if let Some(cost) =
                    self.technologies.get(index).filter(|cost| cost.research > 0) =>
            {
                vec![vec![cost.research.to_string(), specialty(cost.specialty)]]
            }
            (Part::System(index), Plan::Navigation { systems, .. }) => {
                vec![systems[index].asset.into_iter().map(codes::of).collect()]
            }
            (Part::Planet(index), Plan::Expansion { planets, .. })
                if !planets[index].icons.is_empty() =>
            {
                let planet = &planets[index];
                let rows = planet.icons.iter().zip(split(&planet.rows));
                let rows = rows.map(|(icons, asset)| [split(icons), vec![asset]].concat());
                rows.chain([split(&planet.columns)]).collect()
            }
            (Part::Dock(index), Plan::Expansion { docks, .. }) => {
                let dock = &docks[index];
                vec![split(&dock.cost).into_iter().chain(code(dock.asset)).collect()]
            }
            (Part::Population, Plan::Expansion { population, .. }) => {
                vec![of_numbers(&population.vp)]
            }
            (Part::Cells, Plan::Industry { rows, .. } | Plan::Warfare { rows, .. }) => {
                rows.iter().map(|row| split(row)).collect()
            }
            (Part::Run(index), Plan::Industry { runs, .. }) if runs[index].count > 0 => {
                let run = runs[index];
                let resource = codes::of_resource(run.resource);
                vec![vec![specialty(run.specialty), run.count.to_string(), resource.into()]]
            }
            (Part::Chart, Plan::Industry { chart, .. }) if !chart.triangle.is_empty() => {
                [&chart.triangle, &chart.diamond, &chart.round, &chart.goods, &chart.councilors]
                    .map(|row| of_numbers(row))
                    .to_vec()
            }
            (Part::GoodsCircles | Part::VoteCircles, Plan::Industry { chart, .. }) => {
                let is_votes = part == Part::VoteCircles;
                let count = if is_votes { chart.vote_circles } else { chart.goods_circles }.count;
                vec![count.to_string().chars().filter(|_| count > 0).map(String::from).collect()]
            }
            (Part::Unit(index), Plan::Warfare { units, .. }) => {
                let Unit { lock, copies, .. } = &units[index];
                let lock = lock.map(|lock| vec![specialty(lock)]);
                let copies =
                    copies.iter().map(|(cost, vp)| [split(cost), vec![vp.to_string()]].concat());
                lock.into_iter().chain(copies).chain([Line::new()]).collect()
            }
            (Part::Wars, Plan::Warfare { wars, .. })
                if wars.iter().flat_map(|war| war.rewards).any(|reward| reward != NO_ASSET) =>
            {
                let line = |(index, war): (usize, &Spoils)| {
                    let penalty = |vp: u8| (vp != NO_PENALTY).then(|| vp.to_string());
                    let penalties = war.penalties.into_iter().filter(|_| index > 0).map(penalty);
                    let typed = war.rewards.into_iter().map(code).chain(penalties);
                    typed.map(|code| code.unwrap_or(GAP.into())).collect()
                };
                wars.iter().enumerate().map(line).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Writes typed lines into a part. For a planet, `span` is where its first and last icons are.
    pub(super) fn write(&mut self, part: Part, lines: &[Line], span: [Point; 2]) {
        let line = |index: usize| lines.get(index).map_or(&[][..], Vec::as_slice);
        let number = numbers(line(0)).first().copied();
        let specialty = first(line(0), codes::specialty);
        match (part, &mut self.plan) {
            (Part::Technology(index), _) => {
                let cost = &mut self.technologies[index];
                if let (Some(research), Some(specialty)) = (number, specialty) {
                    cost.research = research;
                    cost.specialty = specialty;
                } else {
                    cost.research = 0;
                }
            }
            (Part::System(index), Plan::Navigation { systems, .. }) => {
                systems[index].asset = first(line(0), codes::asset)
            }
            (Part::Planet(index), Plan::Expansion { planets, .. }) => {
                write_planet(&mut planets[index], lines, span)
            }
            (Part::Dock(index), Plan::Expansion { docks, .. }) => {
                docks[index].cost = join(line(0), is_resource);
                docks[index].asset = first(line(0), codes::asset).unwrap_or(NO_ASSET);
            }
            (Part::Population, Plan::Expansion { population, .. }) => {
                population.vp = numbers(line(0))
            }
            (Part::Cells, Plan::Industry { rows, .. } | Plan::Warfare { rows, .. }) => {
                *rows = lines.iter().map(|line| line.join(" ")).collect()
            }
            (Part::Run(index), Plan::Industry { runs, .. }) => {
                let run = &mut runs[index];
                if let (Some(count), Some(specialty), Some(resource)) =
                    (number, specialty, first(line(0), codes::resource))
                {
                    run.count = count;
                    run.specialty = specialty;
                    run.resource = resource;
                } else {
                    run.count = 0;
                }
            }
            (Part::Chart, Plan::Industry { chart, .. }) => {
                [chart.triangle, chart.diamond, chart.round, chart.goods, chart.councilors] =
                    [0, 1, 2, 3, 4].map(|row| numbers(line(row)))
            }
            (Part::GoodsCircles, Plan::Industry { chart, .. }) => {
                chart.goods_circles.count = line(0).concat().parse().unwrap_or(0)
            }
            (Part::VoteCircles, Plan::Industry { chart, .. }) => {
                chart.vote_circles.count = line(0).concat().parse().unwrap_or(0)
            }
            (Part::Unit(index), Plan::Warfare { units, .. }) => {
                write_unit(&mut units[index], lines)
            }
            (Part::Wars, Plan::Warfare { wars, .. }) => {
                for (index, war) in wars.iter_mut().enumerate() {
                    let code = |place: usize| line(index).get(place).map_or("", String::as_str);
                    war.rewards = [0, 1].map(|place| codes::asset(code(place)).unwrap_or(NO_ASSET));
                    if index > 0 {
                        let penalty =
                            |place| code(place).parse().map_or(NO_PENALTY, i8::unsigned_abs);
                        war.penalties = [2, 3].map(penalty);
                    }
                }
            }
            _ => {}
        }
    }

    /// Whether the code just typed at `cursor` is the last of its line, so that Enter is not needed.
    pub(super) fn ends_line(
        &self,
        part: Part,
        lines: &[Line],
        (line, place): (usize, usize),
    ) -> bool {
        let code = &lines[line][place];
        match (part, &self.plan) {
            (Part::Planet(_), _) if line == 0 => codes::asset(code).is_some(),
            (Part::Planet(_), _) => place + 1 == lines[0].len(),
            (Part::Unit(_), _) => code.parse::<i8>().is_ok(),
            (Part::Wars, _) => place + 1 == if line == 0 { 2 } else { 4 },
            (Part::Cells, Plan::Warfare { .. }) => {
                place + 1 == lines[line].len() && line + 1 < lines.len()
            }
            _ => false,
        }
    }

    /// What a code that is rubbed out leaves behind.
    pub(super) fn blank_code(&self, part: Part) -> &'static str {
        if matches!((part, &self.plan), (Part::Cells, Plan::Warfare { .. })) { NODE } else { GAP }
    }

    pub(super) fn span(&self, planet: usize) -> [Point; 2] {
        let Plan::Expansion { planets, .. } = &self.plan else { return [[0.0; 2]; 2] };
        let Planet { grid, icons, .. } = &planets[planet];
        let columns = icons.first().map_or(0, |row| split(row).len());
        let last = |count: usize| count.saturating_sub(1) as f32;
        [grid.at, grid.point(last(columns), last(icons.len()))]
    }
}

/// Each row is its icons and then its asset. A line with no resource is the columns' assets.
fn write_planet(planet: &mut Planet, lines: &[Line], [from, to]: [Point; 2]) {
    let (rows, under): (Vec<&Line>, Vec<&Line>) =
        lines.iter().partition(|line| line.iter().any(|code| is_resource(code)));
    let top = rows.first().map_or(&[][..], |row| row.as_slice());
    let is_asset = |code: &String| !is_resource(code) && (code != GAP || lines.len() > 1);
    let width = top.len() - usize::from(top.last().is_some_and(is_asset));
    let cell = |line: Option<&&Line>, place: usize| {
        line.and_then(|line| line.get(place)).map_or(GAP, String::as_str).to_owned()
    };
    let across = |line: Option<&&Line>| {
        (0..width).map(|place| cell(line, place)).collect::<Line>().join(" ")
    };
    planet.icons = rows.iter().map(|row| across(Some(row))).collect();
    planet.rows = rows.iter().map(|row| cell(Some(row), width)).collect::<Line>().join(" ");
    planet.columns = across(under.last());
    let step = |axis: usize, count: usize| {
        let step = (to[axis] - from[axis]) / count.saturating_sub(1) as f32;
        if count > 1 && step > 1.0 { step } else { PLANET_PITCH }
    };
    planet.grid =
        Grid { at: from, across: [step(0, width), 0.0], down: [0.0, step(1, rows.len())] };
}

/// A specialty alone on the first line is the lock. Each other line is one copy's cost and VP.
fn write_unit(unit: &mut Unit, lines: &[Line]) {
    unit.lock =
        lines.first().filter(|line| line.len() == 1).and_then(|line| first(line, codes::specialty));
    let copy = |line: &Line| {
        let cost = join(line, |code| code.parse::<i8>().is_err());
        (cost, first(line, |code| code.parse().ok()).unwrap_or(0))
    };
    let copies = lines.iter().skip(unit.lock.iter().count());
    unit.copies = copies.filter(|line| !line.is_empty()).map(copy).collect();
}
