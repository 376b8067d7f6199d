//! The greedy bot's guess at what a mark is worth, in VP. It looks one mark ahead, and no further.

use crate::inscription::ledger::Asset;
use crate::inscription::sheets::layout::{Cell, Kind, Project, Reward, Role};
use crate::inscription::sheets::{Act, Board, CellId, Mark, Price, SheetsView};
use crate::inscription::{Resource, Sheet, View};

/// The length of a whole game.
const ROUNDS: f32 = 24.0;
/// The mean material, influence and research on three black dice.
const BLACK_DICE: [f32; 3] = [1.5, 1.0, 0.5];
/// The mean number of icons on a focus die.
const FOCUS_DIE: f32 = 4.0 / 3.0;

/// A worth that falls as the game goes on, since less time is left to profit from it.
struct Fading {
    at_end: f32,
    extra_at_start: f32,
}

// What each asset is worth. Those that are kept in stock are worth less for each one held.
const PLANET_OR_FOCUS: Fading = Fading { at_end: 0.4, extra_at_start: 3.0 };
const SPECIALTY: Fading = Fading { at_end: 0.5, extra_at_start: 1.5 };
const TRACK_SPACE: Fading = Fading { at_end: 1.1, extra_at_start: 0.5 };
const DOUBLE_COMMODITY: Fading = Fading { at_end: 2.2, extra_at_start: 1.0 };
const STRENGTH_BONUS: Fading = Fading { at_end: 0.3, extra_at_start: 1.5 };
const TRADE_GOOD: f32 = 0.8;
const VOTE: f32 = 0.4;
const POPULATION: f32 = 3.0;
const FACTION: f32 = 2.2;
const RELIC: f32 = 4.5;
const MECATOL: f32 = 6.0;

// What marks earn apart from their assets.
const TECHNOLOGY: Fading = Fading { at_end: 0.0, extra_at_start: 3.5 };
const UNLOCKED_PLANET: Fading = Fading { at_end: 1.6, extra_at_start: 2.6 };
const UNLOCKED_DIE_OR_UNIT: Fading = Fading { at_end: 1.0, extra_at_start: 2.0 };
const NODE_OF_BUILT_UNIT: f32 = 0.6;
const NODE_IN_NEXT_WAR: f32 = 0.45;
const NODE_IN_LATER_WAR: f32 = 0.3;
const RESOURCE_OF_RUN: f32 = 0.5;
const EXPLORING: f32 = 0.1;
const SCRAPPING: f32 = 0.3;
/// Scrapping a breach destroys no asset, and counts as gaining one of this worth.
const BREACH: f32 = 2.0;

// The share of an asset's worth that a mark is credited with, or charged for.
const CLAIMED_SHARE: f32 = 0.7;
const EXPLORED_SHARE: f32 = 0.3;
const BESIDE_EXPLORED_SHARE: f32 = 0.2;
const SCRAPPED_SHARE: f32 = 0.15;
const BESIDE_SCRAPPED_SHARE: f32 = 0.35;

pub(super) struct Appraiser<'a> {
    sheets: &'a SheetsView<'a>,
    card: &'static [Resource],
    /// The share of the game that is still to come: 1 at its start, and 0 at its end.
    ahead: f32,
}

impl<'a> Appraiser<'a> {
    pub fn new(view: &View, sheets: &'a SheetsView<'a>) -> Self {
        Appraiser {
            sheets,
            card: view.round().map_or(&[], |round| round.event.resources()),
            ahead: (1.0 - f32::from(view.now().round) / ROUNDS).max(0.0),
        }
    }

    fn now(&self, worth: Fading) -> f32 {
        worth.at_end + worth.extra_at_start * self.ahead
    }

    fn asset(&self, board: &Board, asset: Option<Asset>) -> f32 {
        let Some(asset) = asset else { return 0.0 };
        let spare = 1.0 + f32::from(board.tally.held(asset));
        match asset {
            Asset::Vp(vp) => vp.into(),
            Asset::Planet | Asset::Focus(_) => self.now(PLANET_OR_FOCUS) / spare,
            Asset::Specialty(_) => self.now(SPECIALTY) / spare,
            Asset::TradeGood => TRADE_GOOD,
            Asset::Vote => VOTE,
            Asset::Commodity(_) | Asset::Councilor => self.now(TRACK_SPACE),
            Asset::DoubleCommodity(_) => self.now(DOUBLE_COMMODITY),
            Asset::Population => POPULATION,
            Asset::Faction => FACTION,
            Asset::Relic => RELIC,
            Asset::Neighbor(_) => self.now(STRENGTH_BONUS),
            Asset::Mecatol => MECATOL,
        }
    }

    /// A project's worth, shared among the icons that it still needs.
    fn progress(&self, board: &Board, project: &Project, icon: CellId) -> f32 {
        let open = if project.alternative == Some(icon) {
            1
        } else {
            project.icons.iter().filter(|&&icon| board.mark(icon) == Mark::None).count()
        };
        let reward = match project.reward {
            Reward::Line | Reward::Dock => 0.0,
            Reward::Technology(_) => self.now(TECHNOLOGY),
            Reward::Unit(unit) => {
                let nodes = board.layout.units[usize::from(unit)].orientations[0].len();
                NODE_OF_BUILT_UNIT * nodes as f32
            }
        };
        (reward + self.asset(board, board.layout.cells[project.prize.index()].asset))
            / open.max(1) as f32
    }

    /// The worth of the best asset that a mark on `cell` brings within reach.
    fn best_neighbor(&self, board: &Board, cell: &Cell, closed: impl Fn(CellId) -> bool) -> f32 {
        let is_beyond = |&next: &CellId| board.mark(next) == Mark::None && closed(next);
        let worth = |next: CellId| self.asset(board, board.layout.cells[next.index()].asset);
        cell.neighbors.iter().copied().filter(is_beyond).map(worth).fold(0.0, f32::max)
    }

    pub fn act(&self, board: &Board, act: &Act) -> f32 {
        let id = act.cells()[0];
        let cell = &board.layout.cells[id.index()];
        let own = self.asset(board, cell.asset);
        match (act, &cell.kind) {
            (Act::Deploy(_, nodes), _) => {
                let node = |node: &CellId| {
                    let cell = &board.layout.cells[node.index()];
                    let in_next_war =
                        matches!(cell.kind, Kind::Node { section, .. } if section == board.line);
                    self.asset(board, cell.asset)
                        + if in_next_war { NODE_IN_NEXT_WAR } else { NODE_IN_LATER_WAR }
                };
                nodes.iter().map(node).sum()
            }
            (Act::Explore(_), _) => {
                let beside = self.best_neighbor(board, cell, |_| true);
                EXPLORING + EXPLORED_SHARE * own + BESIDE_EXPLORED_SHARE * beside
            }
            (Act::Claim(_), _) => CLAIMED_SHARE * own,
            (Act::Scrap(_), kind) => {
                let lost = if *kind == Kind::Breach { -BREACH } else { own };
                let is_closed = |neighbor| board.price(&Act::Claim(neighbor)).is_err();
                let beside = self.best_neighbor(board, cell, is_closed);
                SCRAPPING + BESIDE_SCRAPPED_SHARE * beside - SCRAPPED_SHARE * lost
            }
            (_, Kind::Icon { role: Role::PlanetLock, .. }) => self.now(UNLOCKED_PLANET),
            (_, Kind::Icon { role: Role::Die(_) | Role::UnitLock, .. }) => {
                self.now(UNLOCKED_DIE_OR_UNIT)
            }
            (_, Kind::Icon { projects, .. }) => projects
                .iter()
                .map(|&project| self.progress(board, &board.layout.projects[project], id))
                .sum(),
            (_, Kind::Run(count, _)) => RESOURCE_OF_RUN * f32::from(*count),
            _ => -own,
        }
    }

    /// What a round on a sheet promises, with the card's resources and average dice.
    pub fn sheet(&self, sheet: Sheet) -> f32 {
        let Some(board) = self.sheets.board(sheet) else { return 0.0 };
        let mut by_resource: [Vec<f32>; 3] = Default::default();
        let mut by_asset = 0.0_f32;
        // `for_each` runs these nested iterators much faster than a loop does.
        board.candidates(None).for_each(|act| match board.price(&act) {
            Ok(Price::Asset(asset)) if board.tally.held(asset) > 0 => {
                by_asset = by_asset.max(self.act(&board, &act))
            }
            Ok(price @ Price::Resource(_)) => {
                let worth = self.act(&board, &act);
                for resource in price.resources() {
                    by_resource[resource as usize].push(worth);
                }
            }
            _ => {}
        });
        let promise = |(resource, worths): (Resource, &mut Vec<f32>)| {
            worths.sort_by(|a, b| b.total_cmp(a));
            let on_card = self.card.iter().filter(|&&other| other == resource).count() as f32;
            let focus = if board.tally.has_die(sheet, resource) { FOCUS_DIE } else { 0.0 };
            let amount = on_card + BLACK_DICE[resource as usize] + focus;
            let share = |nth: usize| (amount - nth as f32).clamp(0.0, 1.0);
            worths.iter().enumerate().map(|(nth, worth)| worth * share(nth)).sum::<f32>()
        };
        by_asset + Resource::ALL.into_iter().zip(&mut by_resource).map(promise).sum::<f32>()
    }
}
