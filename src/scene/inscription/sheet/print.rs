//! What is printed on a sheet: its heading, and every cell.

use super::{Canvas, FAINT, Ground, TRACED, WASH, background, moved};
use crate::inscription::ledger::Asset;
use crate::inscription::sheets::Price;
use crate::inscription::sheets::layout::{Cell, Kind, Reward, Role, SIZE};
use crate::inscription::{GameBox, Layout};
use crate::scene::inscription::{asset_icon, asset_token};
use crate::scene::{Dash, Figure, Icon, Ink, polygon};
use crate::text::{Words, t};

/// The box names the technologies.
pub fn art(layout: &Layout, game_box: &GameBox, ground: Ground) -> Vec<Figure> {
    let (mut canvas, icon) = (Canvas(Vec::new(), ground), Icon::from(layout.sheet()));
    if ground == Ground::Photo {
        return canvas.0;
    }
    if ground == Ground::Paper {
        canvas.plate([0.0; 2], SIZE, icon.ink().faded(0.55));
        canvas.plate([0.5; 2], moved(SIZE, -0.5, -0.5), Ink::Paper.into());
        canvas.plate([0.5; 2], moved(SIZE, -0.5, -0.5), icon.ink().faded(0.03));
        canvas.icon(icon, [10.0, 10.0], 9.0);
        canvas.label(layout.sheet().words(), [17.5, 8.6], 7.4, icon.ink());
        canvas.label(
            if layout.draft.house { t!("sheet-house") } else { layout.edition().words() },
            [17.5, 15.2],
            2.8,
            FAINT,
        );
    }
    for project in layout.projects.iter().filter(|_| ground == Ground::Paper) {
        let (first, prize) =
            (layout.cells[project.icons[0].index()].at, layout.cells[project.prize.index()].at);
        if let Reward::Technology(slot) = project.reward {
            canvas.panel(moved(first, -6.0, -11.0), moved(prize, 5.5, 5.5), Ink::Green.faded(0.09));
            let name = game_box
                .technologies_on(layout.sheet())
                .nth(slot.into())
                .map(|technology| technology.name.words());
            canvas.label(name.unwrap_or_default(), moved(first, -3.8, -7.3), 3.8, Ink::Text);
        }
        if let Some(other) = project.alternative.map(|icon| layout.cells[icon.index()].at) {
            canvas.centred(
                t!("art-or"),
                moved(other, if other[0] < first[0] { 6.45 } else { -6.45 }, 0.0),
                2.8,
                FAINT,
            );
        }
    }
    background::draw(&mut canvas, layout);
    for cell in &layout.cells {
        if ground == Ground::Paper { canvas.cell(cell, icon.ink()) } else { canvas.traced(cell) }
    }
    canvas.0
}

impl Canvas {
    fn token(&mut self, cell: &Cell, radius: f32) {
        self.0.extend(cell.asset.into_iter().flat_map(|asset| asset_token(asset, cell.at, radius)));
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
            (Some(icon), _) => vec![Figure::Icon { icon, centre, size, paint: icon.ink().into() }],
            (_, asset) => asset.map(|asset| asset_icon(asset, centre, size)).unwrap_or_default(),
        });
    }

    fn cell(&mut self, cell: &Cell, accent: Ink) {
        let (at, radius) = (cell.at, cell.radius);
        match &cell.kind {
            Kind::System { large, home, .. } => {
                self.disc(at, radius, Ink::Paper);
                self.disc(at, radius, accent.faded(if *large || *home { 0.22 } else { 0.1 }));
                match cell.asset {
                    _ if *home => self.icon(Icon::Home, at, radius * 1.1),
                    Some(_) => self.token(cell, radius - 0.7),
                    None => self.ring(at, radius - 0.5, 0.4, FAINT),
                }
            }
            Kind::Wormhole { .. } => {
                self.disc(at, radius, Ink::Paper);
                self.icon(Icon::Wormhole, at, 2.0 * radius);
            }
            Kind::Icon { price, role, .. } => {
                let corner = radius + 0.1;
                self.plate(
                    moved(at, -corner, -corner),
                    moved(at, corner, corner),
                    if *role == Role::Planet { Ink::Paper.faded(0.85) } else { WASH },
                );
                match price {
                    Price::Asset(asset) => self.0.extend(asset_icon(*asset, at, radius * 1.45)),
                    _ => price
                        .resources()
                        .for_each(|resource| self.icon(resource, at, radius * 1.45)),
                }
            }
            Kind::Prize if cell.asset.is_none() => self.0.push(Figure::Icon {
                icon: Icon::Check,
                centre: at,
                size: radius,
                paint: Ink::Text.faded(0.3),
            }),
            Kind::Prize => {
                self.disc(at, radius, Ink::Paper);
                self.token(cell, radius - 0.3);
            }
            Kind::Space { .. } | Kind::Breach => {
                self.0.push(Figure::Fill {
                    points: polygon(at, radius * 1.1, 6),
                    paint: accent.faded(if cell.kind == Kind::Breach { 0.05 } else { 0.13 }),
                });
                if cell.kind != Kind::Breach {
                    return self.token(cell, radius * 0.72);
                }
                let arm = radius * 0.55;
                [-arm, arm].into_iter().for_each(|tilt| {
                    self.line(
                        vec![moved(at, -arm, -tilt), moved(at, arm, tilt)],
                        0.55,
                        FAINT,
                        Dash::Dotted,
                    )
                });
                self.disc(at, radius * 0.42, Ink::Paper);
                self.0.extend(
                    cell.asset.into_iter().flat_map(|asset| asset_icon(asset, at, radius * 0.72)),
                );
            }
            Kind::Run(count, resource) => {
                self.panel(
                    moved(at, -radius - 1.0, -radius - 1.0),
                    moved(at, radius + 19.0, radius + 1.0),
                    WASH,
                );
                self.0.extend(asset_icon(cell.asset.unwrap_or(Asset::TradeGood), at, radius * 1.4));
                self.label(format!("= {count}"), moved(at, radius + 1.0, 0.0), 4.6, Ink::Text);
                self.icon(*resource, moved(at, radius + 13.5, 0.0), 5.6);
            }
            Kind::Node { anomaly: true, .. } => self.0.push(Figure::Icon {
                icon: Icon::Anomaly,
                centre: at,
                size: radius * 1.3,
                paint: Ink::Orange.faded(0.7),
            }),
            Kind::Node { .. } if cell.asset.is_some() => self.token(cell, radius * 0.9),
            Kind::Node { .. } => self.disc(at, 0.9, Ink::Text.faded(0.45)),
        }
    }
}
