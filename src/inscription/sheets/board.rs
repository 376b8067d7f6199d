//! The rules of each sheet: which marks its geometry allows, and what they cost.

use super::layout::{Cell, CellId, Kind, Layout, Project, Reward, Role};
use super::{Mark, Marks};
use crate::inscription::ledger::{Asset, Tally};
use crate::inscription::{Resource, Sheet};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Act {
    Explore(CellId),
    /// A system, an Industry space, or by an effect the asset of a planet's row or column.
    Claim(CellId),
    Scrap(CellId),
    /// An icon, a specialty in the Industry legend, or an asset that an effect crosses out.
    Cross(CellId),
    /// An index into the layout's units, and its nodes in ascending order.
    Deploy(u8, Vec<CellId>),
    Erase(CellId),
}

impl Act {
    pub fn cells(&self) -> &[CellId] {
        match self {
            Act::Explore(cell)
            | Act::Claim(cell)
            | Act::Scrap(cell)
            | Act::Cross(cell)
            | Act::Erase(cell) => std::slice::from_ref(cell),
            Act::Deploy(_, nodes) => nodes,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Price {
    /// One of the resources that are set, in the order of [`Resource::ALL`].
    Resource([bool; 3]),
    Asset(Asset),
    /// Only an effect can make this mark.
    Effect,
}

impl Price {
    pub fn only(resource: Resource) -> Price {
        Price::Resource(Resource::ALL.map(|other| other == resource))
    }

    pub fn resources(self) -> impl Iterator<Item = Resource> {
        Resource::ALL
            .into_iter()
            .filter(move |&resource| matches!(self, Price::Resource(accepted) if accepted[resource as usize]))
    }
}

/// How far an effect sets the usual restrictions aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reach {
    Usual,
    /// A unit goes beside another, on either side of the deployment line.
    BesideAnother,
    /// Anything that is not marked yet.
    Anywhere,
}

/// The rule that forbids a mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    NotThere,
    Marked,
    NoLane,
    NeedsGravityDrive,
    NoWormholeLeft,
    NotExplored,
    CrossedOut,
    PlanetLocked,
    UnitLocked,
    Complete,
    ScrapBesideAMark,
    ClaimBesideAScrap,
    BreachIsNotClaimed,
    WrongShape,
    BelowTheLine,
    Anomaly,
    Occupied,
    Detached,
    NotBesideAUnit,
    NotBuilt,
    NotAStrategyRound,
    OneActiveSheet,
    ResolveFirst,
    NotWhatTheEffectSays,
    MustResolve,
    OncePerActive,
    NoActiveSheet,
    CannotPay(Price),
}

/// One of a seat's sheets as it stands.
#[derive(Clone, Copy)]
pub struct Board<'a> {
    pub layout: &'a Layout,
    pub marks: &'a Marks,
    pub tally: &'a Tally,
    /// How many wars' sections lie below the deployment line.
    pub line: u8,
    /// The first row above the line, counted from the bottom.
    pub first_row: i8,
    pub wormholes_open: bool,
    pub anomalies_open: bool,
}

fn require(allowed: bool, rule: Rule) -> Result<(), Rule> {
    if allowed { Ok(()) } else { Err(rule) }
}

impl Board<'_> {
    #[inline]
    pub fn mark(&self, cell: CellId) -> Mark {
        self.marks.on(self.layout, cell)
    }

    #[inline]
    fn is_beside(&self, cell: &Cell, wanted: impl Fn(Mark) -> bool) -> bool {
        cell.neighbors.iter().any(|&neighbor| wanted(self.mark(neighbor)))
    }

    /// The cells that can still take a mark by the rules, apart from the war grid's nodes.
    fn open_cells(&self) -> impl Iterator<Item = CellId> {
        let cells = self.layout.iter().filter(|(_, cell)| !matches!(cell.kind, Kind::Node { .. }));
        cells.map(|(id, _)| id).filter(|&id| matches!(self.mark(id), Mark::None | Mark::Explored))
    }

    /// The marks that could be asked for: each placement of a `granted` unit, or else the marks of each
    /// open cell and each placement of infantry.
    pub fn candidates(&self, granted: Option<u8>) -> impl Iterator<Item = Act> {
        let units = (0..).zip(&self.layout.units).filter(move |(index, unit)| {
            granted.map_or(unit.infantry, |granted| granted == *index)
        });
        // Only an effect deploys below the line.
        let lowest = if granted.is_some() { 0 } else { self.first_row };
        let placements = units.flat_map(move |(index, unit)| {
            self.likely_placements(unit, lowest).map(move |nodes| Act::Deploy(index, nodes))
        });
        let cells = granted.is_none().then(|| self.open_cells()).into_iter().flatten();
        cells.flat_map(|cell| self.acts_on(cell)).chain(placements)
    }

    /// What a mark costs, if the sheet allows it.
    pub fn price(&self, act: &Act) -> Result<Price, Rule> {
        self.allows(act, Reach::Usual)
    }

    pub(super) fn allows(&self, act: &Act, reach: Reach) -> Result<Price, Rule> {
        let id = *act.cells().first().ok_or(Rule::WrongShape)?;
        let cell = self.layout.cell(id).ok_or(Rule::NotThere)?;
        let mark = self.mark(id);
        let anywhere = reach == Reach::Anywhere;
        match (act, &cell.kind) {
            (Act::Deploy(unit, nodes), _) => self.allows_unit(*unit, nodes, reach),
            (Act::Erase(_), _) => {
                require(self.marks.is_drawn(id), Rule::NotThere)?;
                Ok(Price::Effect)
            }
            (Act::Claim(_), Kind::System { .. }) if mark == Mark::Crossed => Err(Rule::CrossedOut),
            (Act::Claim(_) | Act::Cross(_), Kind::System { .. })
                if mark == Mark::Explored || (mark == Mark::None && anywhere) =>
            {
                let is_claim = matches!(act, Act::Claim(_));
                Ok(if is_claim { Price::only(Resource::Influence) } else { Price::Effect })
            }
            _ if mark != Mark::None => Err(Rule::Marked),
            (Act::Claim(_) | Act::Cross(_), Kind::System { .. }) => Err(Rule::NotExplored),
            (Act::Explore(_), Kind::System { .. }) => {
                if !anywhere {
                    self.route(cell)?;
                }
                Ok(Price::Resource([true, false, true]))
            }
            (Act::Cross(_), Kind::Icon { price, role, lock, projects }) => {
                let locked = lock.is_some_and(|lock| self.mark(lock) == Mark::None) && !anywhere;
                let rule = if *role == Role::Unit { Rule::UnitLocked } else { Rule::PlanetLocked };
                require(!locked, rule)?;
                let done = match role {
                    Role::Die(resource) => self.tally.has_die(self.layout.sheet(), *resource),
                    // An icon of a planet is crossed out for its own sake too.
                    Role::Planet => false,
                    _ => projects.iter().any(|&project| {
                        self.mark(self.layout.projects[project].prize) != Mark::None
                    }),
                };
                require(!done, Rule::Complete)?;
                Ok(*price)
            }
            (Act::Claim(_) | Act::Cross(_), Kind::Prize) => {
                let first = self.line_of(id).ok_or(Rule::NotThere)?.icons.first();
                let is_locked = first.is_some_and(|icon| {
                    matches!(self.layout.cells[icon.index()].kind,
                        Kind::Icon { lock: Some(lock), .. } if self.mark(lock) == Mark::None)
                });
                require(anywhere || !is_locked, Rule::PlanetLocked)?;
                Ok(Price::Effect)
            }
            (Act::Scrap(_), Kind::Space { .. }) => {
                let is_marked = |mark| matches!(mark, Mark::Crossed | Mark::Circled);
                require(anywhere || self.is_beside(cell, is_marked), Rule::ScrapBesideAMark)?;
                Ok(Price::only(Resource::Material))
            }
            (Act::Claim(_), Kind::Space { .. }) => {
                let is_scrapped = |mark| mark == Mark::Crossed;
                require(anywhere || self.is_beside(cell, is_scrapped), Rule::ClaimBesideAScrap)?;
                Ok(Price::Resource([false, true, true]))
            }
            (Act::Claim(_), Kind::Breach) => Err(Rule::BreachIsNotClaimed),
            (Act::Scrap(_), Kind::Breach) | (Act::Cross(_), Kind::Run(..)) => {
                cell.asset.map(Price::Asset).ok_or(Rule::NotThere)
            }
            _ => Err(Rule::NotThere),
        }
    }

    /// Whether every icon of the planet with that lock is crossed out.
    pub(super) fn is_developed(&self, planet: CellId) -> bool {
        let is_on_it =
            |kind: &Kind| matches!(kind, Kind::Icon { lock, .. } if *lock == Some(planet));
        self.layout.iter().all(|(id, cell)| !is_on_it(&cell.kind) || self.mark(id) != Mark::None)
    }

    /// The row or column of a planet whose asset is in this cell.
    fn line_of(&self, prize: CellId) -> Option<&Project> {
        self.layout.projects.iter().find(|line| line.prize == prize && line.reward == Reward::Line)
    }

    /// Where a line to an unexplored system starts: a system, or a wormhole if no lane leads there.
    /// Unused wormholes are all alike, so it does not matter which one is taken.
    pub(super) fn route(&self, system: &Cell) -> Result<CellId, Rule> {
        let explored = |cell: CellId| self.mark(cell) != Mark::None;
        if let Some(&from) = system.neighbors.iter().find(|&&neighbor| explored(neighbor)) {
            return Ok(from);
        }
        let Kind::System { wormhole: Some(_), .. } = system.kind else { return Err(Rule::NoLane) };
        require(self.wormholes_open, Rule::NeedsGravityDrive)?;
        let open = |(id, cell): &(CellId, &Cell)| matches!(cell.kind, Kind::Wormhole { system } if explored(system) && !explored(*id));
        self.layout.iter().find(open).map(|(id, _)| id).ok_or(Rule::NoWormholeLeft)
    }

    /// Every mark that a cell could ever take, the usual one first. Deploying is not among them.
    #[inline]
    pub fn acts_on(&self, cell: CellId) -> impl Iterator<Item = Act> + use<> {
        let acts: &[fn(CellId) -> Act] = match self.layout.cell(cell).map(|cell| &cell.kind) {
            Some(Kind::System { .. }) if self.mark(cell) == Mark::None => {
                &[Act::Explore, Act::Claim, Act::Cross]
            }
            Some(Kind::System { .. }) => &[Act::Claim, Act::Cross],
            Some(Kind::Prize) if self.layout.sheet() == Sheet::Expansion => {
                &[Act::Claim, Act::Cross]
            }
            Some(Kind::Space { .. }) => &[Act::Scrap, Act::Claim],
            Some(Kind::Breach) => &[Act::Scrap],
            Some(Kind::Icon { .. } | Kind::Run(..)) => &[Act::Cross],
            _ => &[],
        };
        acts.iter().map(move |act| act(cell))
    }
}
