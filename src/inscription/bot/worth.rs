//! The greedy bot's guess at what a mark is worth, in VP. It looks one mark ahead, and no further.

use crate::inscription::ledger::Asset;
use crate::inscription::sheets::layout::{Cell, Kind, Project, Reward, Role};
use crate::inscription::sheets::{Act, Board, CellId, Mark, Price, SheetsView};
use crate::inscription::{Resource, Sheet, View};

const ROUNDS: f32 = 24.0;
/// The mean material, influence and research on three black dice.
const BLACK_DICE: [f32; 3] = [1.5, 1.0, 0.5];
const FOCUS_DIE: f32 = 4.0 / 3.0;

pub(super) struct Appraiser<'a> {
    sheets: &'a SheetsView<'a>,
    card: &'static [Resource],
    /// From 1 at the start of the game to 0 at its end.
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

    fn asset(&self, board: &Board, asset: Option<Asset>) -> f32 {
        let Some(asset) = asset else { return 0.0 };
        let spare = 1.0 + f32::from(board.tally.held(asset));
        match asset {
            Asset::Vp(vp) => vp.into(),
            Asset::Planet | Asset::Focus(_) => (0.4 + 3.0 * self.ahead) / spare,
            Asset::Specialty(_) => (0.5 + 1.5 * self.ahead) / spare,
            Asset::TradeGood => 0.8,
            Asset::Vote => 0.4,
            Asset::Commodity(_) | Asset::Councilor => 1.1 + 0.5 * self.ahead,
            Asset::DoubleCommodity(_) => 2.2 + self.ahead,
            Asset::Population => 3.0,
            Asset::Faction => 2.2,
            Asset::Relic => 4.5,
            Asset::Neighbor(_) => 0.3 + 1.5 * self.ahead,
            Asset::Mecatol => 6.0,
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
            Reward::Technology(_) => 3.5 * self.ahead,
            Reward::Unit(unit) => {
                0.6 * board.layout.units[usize::from(unit)].orientations[0].len() as f32
            }
        };
        (reward + self.asset(board, board.layout.cells[project.prize.index()].asset))
            / open.max(1) as f32
    }

    /// The best of what a mark brings within reach.
    fn opens(&self, board: &Board, cell: &Cell, closed: impl Fn(CellId) -> bool) -> f32 {
        let beyond = cell
            .neighbors
            .iter()
            .filter(|&&neighbor| board.mark(neighbor) == Mark::None && closed(neighbor));
        beyond
            .map(|neighbor| self.asset(board, board.layout.cells[neighbor.index()].asset))
            .fold(0.0, f32::max)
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
                    self.asset(board, cell.asset) + if in_next_war { 0.45 } else { 0.3 }
                };
                nodes.iter().map(node).sum()
            }
            (Act::Explore(_), _) => 0.1 + 0.3 * own + 0.2 * self.opens(board, cell, |_| true),
            (Act::Claim(_), _) => 0.7 * own,
            (Act::Scrap(_), kind) => {
                let lost = if *kind == Kind::Breach { -2.0 } else { own };
                0.3 + 0.35
                    * self
                        .opens(board, cell, |neighbor| board.price(&Act::Claim(neighbor)).is_err())
                    - 0.15 * lost
            }
            (_, Kind::Icon { role: Role::PlanetLock, .. }) => 1.6 + 2.6 * self.ahead,
            (_, Kind::Icon { role: Role::Die(_) | Role::UnitLock, .. }) => 1.0 + 2.0 * self.ahead,
            (_, Kind::Icon { projects, .. }) => projects
                .iter()
                .map(|&project| self.progress(board, &board.layout.projects[project], id))
                .sum(),
            (_, Kind::Run(count, _)) => 0.5 * f32::from(*count),
            _ => -own,
        }
    }

    /// What a round on a sheet promises, with the card's resources and average dice.
    pub fn sheet(&self, sheet: Sheet) -> f32 {
        let Some(board) = self.sheets.board(sheet) else { return 0.0 };
        let (mut by_resource, mut by_asset): ([Vec<f32>; 3], f32) = Default::default();
        board.candidates(None).for_each(|act| match board.price(&act) {
            Ok(Price::Asset(asset)) if board.tally.held(asset) > 0 => {
                by_asset = by_asset.max(self.act(&board, &act))
            }
            Ok(price @ Price::Resource(_)) => {
                let worth = self.act(&board, &act);
                price.resources().for_each(|resource| by_resource[resource as usize].push(worth));
            }
            _ => {}
        });
        let promise = |(resource, worths): (Resource, &mut Vec<f32>)| {
            worths.sort_by(|a, b| b.total_cmp(a));
            let on_card = self.card.iter().filter(|&&other| other == resource).count() as f32;
            let amount = on_card
                + BLACK_DICE[resource as usize]
                + if board.tally.has_die(sheet, resource) { FOCUS_DIE } else { 0.0 };
            worths
                .iter()
                .enumerate()
                .map(|(nth, worth)| worth * (amount - nth as f32).clamp(0.0, 1.0))
                .sum::<f32>()
        };
        by_asset + Resource::ALL.into_iter().zip(&mut by_resource).map(promise).sum::<f32>()
    }
}
