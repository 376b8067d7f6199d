//! Planets, space docks and the population track.

use super::builder::{Builder, MAX_SIDE};
use super::draft::{Dock, Planet, Population};
use super::places::{ICON_RADIUS, Run};
use super::{CellId, Problem, Reward, Role, Site, codes};
use crate::inscription::ledger::{Asset, Track};
use crate::inscription::sheets::Price;

impl Builder {
    pub(super) fn expansion(
        &mut self,
        planets: &[Planet],
        docks: &[Dock],
        population: &Population,
    ) {
        for (index, planet) in self.limited(&Site::Sheet, planets, MAX_SIDE).iter().enumerate() {
            if planets[..index].iter().any(|other| other.name == planet.name) {
                self.fault(Site::Planet(planet.name.clone()), Problem::RepeatedId);
            }
            self.planet(planet);
        }
        for (number, dock) in (1..).zip(self.limited(&Site::Sheet, docks, MAX_SIDE)) {
            let site = Site::Dock(number);
            let run = dock.run();
            self.icon_radius = run.radius();
            let planet =
                self.icon(site.clone(), dock.at, Price::Asset(Asset::Planet), Role::Dock, None);
            let icons =
                self.cost(&site, Run { at: run.icon(1.5), ..run }, &dock.cost, Role::Dock, None);
            let prize = run.icon(icons.len() as f32 + 1.8);
            self.project(site, icons, Some(planet), (prize, Some(dock.asset)), Reward::Dock);
        }
        self.on_sheet(&Site::Population, population.at);
        self.track(&Site::Population, Track::Population, &population.vp);
    }

    fn planet(&mut self, planet: &Planet) {
        let site = Site::Planet(planet.name.clone());
        let grid = planet.grid;
        self.icon_radius = (0.45 * grid.pitch()).clamp(1.0, ICON_RADIUS);
        let on_planet = |row: usize, column: usize| {
            Site::OnPlanet(planet.name.clone(), row as u8, column as u8)
        };
        let price = Price::Asset(Asset::Planet);
        let lock = self.icon(site.clone(), grid.point(0.0, -1.25), price, Role::PlanetLock, None);
        let mut icons: Vec<(usize, usize, CellId)> = Vec::new();
        let rows = self.limited(&site, &planet.icons, MAX_SIDE);
        let mut width = 0;
        for (row, text) in rows.iter().enumerate() {
            for (column, code) in self.codes(&site, text).into_iter().enumerate() {
                width = width.max(column + 1);
                let here = on_planet(row + 1, column + 1);
                if let Some(resource) = self.read(&here, code, codes::resource) {
                    let at = grid.point(column as f32, row as f32);
                    let icon = self.icon(here, at, Price::only(resource), Role::Planet, Some(lock));
                    icons.push((row, column, icon));
                }
            }
        }
        if icons.is_empty() {
            self.fault(site.clone(), Problem::NothingToMark);
        }
        for (text, is_row, count) in
            [(&planet.rows, true, rows.len()), (&planet.columns, false, width)]
        {
            let assets = self.codes(&site, text);
            self.expect(site.clone(), count, assets.len());
            for (line, code) in assets.into_iter().enumerate() {
                let (here, at) = if is_row {
                    (on_planet(line + 1, 0), grid.point(width as f32 + 0.15, line as f32))
                } else {
                    (on_planet(0, line + 1), grid.point(line as f32, rows.len() as f32 + 0.15))
                };
                if let Some(asset) = self.read(&here, code, codes::asset) {
                    let line_of = |row, column| if is_row { row } else { column };
                    let in_line =
                        icons.iter().filter(|&&(row, column, _)| line_of(row, column) == line);
                    let cost = in_line.map(|&(.., icon)| icon).collect();
                    self.project(here, cost, None, (at, Some(asset)), Reward::Line);
                }
            }
        }
    }
}
