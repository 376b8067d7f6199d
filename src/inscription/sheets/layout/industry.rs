//! The hex grid, its legend and the chart.

use super::builder::{Builder, MAX_SIDE};
use super::codes::{BREACH, START};
use super::draft::{Chart, Grid, Run};
use super::places::ICON_RADIUS;
use super::{Kind, Problem, Site, codes};
use crate::inscription::game_box::{Spot, Value};
use crate::inscription::ledger::{Asset, Commodity, Track};
use std::collections::BTreeMap;

fn space(code: &str) -> Option<(Kind, Option<Asset>)> {
    match code.strip_prefix(BREACH) {
        Some(specialty) => {
            Some((Kind::Breach, Some(Asset::Specialty(codes::specialty(specialty)?))))
        }
        None if code == START => Some((Kind::Space { start: true }, None)),
        None => Some((Kind::Space { start: false }, Some(codes::asset(code)?))),
    }
}

impl Builder {
    pub(super) fn industry(
        &mut self,
        grid: &Grid,
        first_row_indented: bool,
        rows: &[String],
        runs: &[Run],
        chart: &Chart,
    ) {
        // Keyed by row and by half-steps across, in which neighbors are two apart in a row and one
        // apart between rows.
        let mut spaces = BTreeMap::new();
        let mut starts = Vec::new();
        let mut has_start = false;
        for (row, text) in (0i32..).zip(self.limited(&Site::Sheet, rows, MAX_SIDE)) {
            let indent = (row + i32::from(first_row_indented)) % 2 - i32::from(first_row_indented);
            for (column, code) in (0i32..).zip(self.codes(&Site::Sheet, text)) {
                let site = Site::Grid(row as u8 + 1, column as u8 + 1);
                let across = 2 * column + indent;
                let Some((kind, asset)) = self.read(&site, code, space) else { continue };
                let opens = kind != Kind::Space { start: false };
                has_start |= code == START;
                let at = grid.point(across as f32 / 2.0, row as f32);
                let cell = self.cell(site, at, grid.pitch() / 2.0, kind, asset);
                if opens {
                    starts.push(cell);
                }
                for earlier in [(row, across - 2), (row - 1, across - 1), (row - 1, across + 1)] {
                    if let Some(&neighbor) = spaces.get(&earlier) {
                        self.link(cell, neighbor);
                    }
                }
                spaces.insert((row, across), cell);
            }
        }
        if has_start {
            self.require_reachable(starts, &spaces.into_values().collect::<Vec<_>>());
        } else {
            self.fault(Site::Sheet, Problem::NoStart);
        }
        for run in self.limited(&Site::Legend, runs, MAX_SIDE) {
            if run.count == 0 {
                self.fault(Site::Legend, Problem::Missing);
            }
            let kind = Kind::Run(run.count, run.resource);
            let asset = Asset::Specialty(run.specialty);
            self.cell(Site::Legend, run.at, ICON_RADIUS + 1.0, kind, Some(asset));
        }
        self.chart(chart);
    }

    fn chart(&mut self, chart: &Chart) {
        let site = Site::Chart;
        let rows = [&chart.triangle, &chart.diamond, &chart.round];
        self.on_sheet(&site, chart.at);
        for (commodity, vp) in Commodity::ALL.into_iter().zip(rows) {
            self.track(&site, Track::Commodity(commodity), vp);
        }
        self.track(&site, Track::Councilors, &chart.councilors);
        let columns = rows.into_iter().map(Vec::len).max().unwrap_or(0);
        self.expect(site.clone(), columns, chart.goods.len());
        for (column, &icons) in (1..=Spot::MAX_SPACES).zip(&chart.goods) {
            self.value(&site, Spot::Goods(column), Value::Number(icons.into()));
        }
        let spots = [Spot::GoodsCircles, Spot::VoteCircles];
        for ((asset, circles), spot) in chart.circles().into_iter().zip(spots) {
            self.on_sheet(&Site::Circles(asset), circles.at);
            self.value(&Site::Circles(asset), spot, Value::Number(circles.count.into()));
        }
    }
}
