//! What is printed on a sheet: its heading, and every cell.

use super::{Canvas, FAINT, Ground, TRACED, WASH, background, moved};
use crate::inscription::ledger::Asset;
use crate::inscription::sheets::Price;
use crate::inscription::sheets::layout::{Cell, Kind, Reward, Role, SIZE};
use crate::inscription::{GameBox, Layout};
use crate::scene::inscription::asset_icon;
use crate::scene::{Dash, Figure, Icon, Ink, Point};
use crate::text::{Words, t};

/// The width of the coloured border round a sheet.
const BORDER: f32 = 0.5;
const HEADING_LEFT: f32 = 17.5;
const SMALL_PRINT: f32 = 2.8;
/// How far the word "or" is from the icon that may be paid instead.
const OR_OFFSET: f32 = 6.45;
/// The size of a price's icon, as a multiple of its cell's radius.
const PRICE_ICON: f32 = 1.45;

/// Draws what is printed on a sheet. The names of its technologies come from `game_box`.
pub fn art(layout: &Layout, game_box: &GameBox, ground: Ground) -> Vec<Figure> {
    let mut canvas = Canvas { figures: Vec::new(), ground };
    let icon = Icon::from(layout.sheet());
    if ground == Ground::Photo {
        return canvas.figures;
    }
    if ground == Ground::Paper {
        canvas.plate([0.0; 2], SIZE, icon.ink().faded(0.55));
        canvas.plate([BORDER; 2], moved(SIZE, -BORDER, -BORDER), Ink::Paper.into());
        canvas.plate([BORDER; 2], moved(SIZE, -BORDER, -BORDER), icon.ink().faded(0.03));
        canvas.icon(icon, [10.0, 10.0], 9.0);
        canvas.label(layout.sheet().words(), [HEADING_LEFT, 8.6], 7.4, icon.ink());
        let edition = if layout.draft.house { t!("sheet-house") } else { layout.edition().words() };
        canvas.label(edition, [HEADING_LEFT, 15.2], SMALL_PRINT, FAINT);
    }
    for project in layout.projects.iter().filter(|_| ground == Ground::Paper) {
        let first = layout.cells[project.icons[0].index()].at;
        let prize = layout.cells[project.prize.index()].at;
        if let Reward::Technology(slot) = project.reward {
            canvas.panel(moved(first, -6.0, -11.0), moved(prize, 5.5, 5.5), Ink::Green.faded(0.09));
            let technology = game_box.technologies_on(layout.sheet()).nth(slot.into());
            let name = technology.map(|technology| technology.name.words());
            canvas.label(name.unwrap_or_default(), moved(first, -3.8, -7.3), 3.8, Ink::Text);
        }
        if let Some(other) = project.alternative.map(|icon| layout.cells[icon.index()].at) {
            let offset = if other[0] < first[0] { OR_OFFSET } else { -OR_OFFSET };
            canvas.centred(t!("art-or"), moved(other, offset, 0.0), SMALL_PRINT, FAINT);
        }
    }
    background::draw(&mut canvas, layout);
    for cell in &layout.cells {
        if ground == Ground::Paper { canvas.cell(cell, icon.ink()) } else { canvas.traced(cell) }
    }
    canvas.figures
}

impl Canvas {
    fn token_of(&mut self, cell: &Cell, radius: f32) {
        if let Some(asset) = cell.asset {
            self.token(asset, cell.at, radius);
        }
    }

    fn faded_icon(&mut self, icon: Icon, centre: Point, size: f32, strength: f32) {
        self.figures.push(Figure::painted_icon(icon, centre, size, icon.ink().faded(strength)));
    }

    fn traced(&mut self, cell: &Cell) {
        let (icon, asset) = match &cell.kind {
            Kind::Node { anomaly: false, .. } if cell.asset.is_none() => {
                return self.disc(cell.at, 0.7, TRACED);
            }
            Kind::Node { anomaly: true, .. } => (Some(Icon::Anomaly), None),
            Kind::System { home: true, .. } => (Some(Icon::Home), None),
            Kind::Wormhole { .. } => (Some(Icon::Wormhole), None),
            Kind::Space { start: true } => (Some(Icon::Cross), None),
            Kind::Icon { price: Price::Asset(asset), .. } => (None, Some(*asset)),
            Kind::Icon { price, .. } => (price.resources().next().map(Icon::from), None),
            _ => (None, cell.asset),
        };
        self.outline(cell.at, cell.radius, |centre, size| match (icon, asset) {
            (Some(icon), _) => vec![Figure::icon(icon, centre, size)],
            (_, asset) => asset.map(|asset| asset_icon(asset, centre, size)).unwrap_or_default(),
        });
    }

    fn cell(&mut self, cell: &Cell, accent: Ink) {
        let at = cell.at;
        let radius = cell.radius;
        match &cell.kind {
            Kind::System { large, home, .. } => {
                self.disc(at, radius, Ink::Paper);
                self.disc(at, radius, accent.faded(if *large || *home { 0.22 } else { 0.1 }));
                match cell.asset {
                    _ if *home => self.icon(Icon::Home, at, radius * 1.1),
                    Some(_) => self.token_of(cell, radius - 0.7),
                    None => self.ring(at, radius - 0.5, 0.4, FAINT),
                }
            }
            Kind::Wormhole { .. } => {
                self.disc(at, radius, Ink::Paper);
                self.icon(Icon::Wormhole, at, 2.0 * radius);
            }
            Kind::Icon { price, role, .. } => {
                let corner = radius + 0.1;
                let paint = if *role == Role::Planet { Ink::Paper.faded(0.85) } else { WASH };
                self.plate(moved(at, -corner, -corner), moved(at, corner, corner), paint);
                if let Price::Asset(asset) = price {
                    return self.asset_icon(*asset, at, radius * PRICE_ICON);
                }
                for resource in price.resources() {
                    self.icon(resource, at, radius * PRICE_ICON);
                }
            }
            Kind::Prize if cell.asset.is_none() => self.faded_icon(Icon::Check, at, radius, 0.3),
            Kind::Prize => {
                self.disc(at, radius, Ink::Paper);
                self.token_of(cell, radius - 0.3);
            }
            Kind::Space { .. } => {
                self.hexagon(at, radius * 1.1, accent.faded(0.13));
                self.token_of(cell, radius * 0.72);
            }
            Kind::Breach => {
                self.hexagon(at, radius * 1.1, accent.faded(0.05));
                let arm = radius * 0.55;
                for tilt in [-arm, arm] {
                    let points = vec![moved(at, -arm, -tilt), moved(at, arm, tilt)];
                    self.styled_line(points, 0.55, FAINT, Dash::Dotted);
                }
                self.disc(at, radius * 0.42, Ink::Paper);
                if let Some(asset) = cell.asset {
                    self.asset_icon(asset, at, radius * 0.72);
                }
            }
            Kind::Run(count, resource) => {
                let edge = radius + 1.0;
                self.panel(moved(at, -edge, -edge), moved(at, radius + 19.0, edge), WASH);
                self.asset_icon(cell.asset.unwrap_or(Asset::TradeGood), at, radius * 1.4);
                self.label(format!("= {count}"), moved(at, radius + 1.0, 0.0), 4.6, Ink::Text);
                self.icon(*resource, moved(at, radius + 13.5, 0.0), 5.6);
            }
            Kind::Node { anomaly: true, .. } => {
                self.faded_icon(Icon::Anomaly, at, radius * 1.3, 0.7)
            }
            Kind::Node { .. } if cell.asset.is_some() => self.token_of(cell, radius * 0.9),
            Kind::Node { .. } => self.disc(at, 0.9, Ink::Text.faded(0.45)),
        }
    }
}
