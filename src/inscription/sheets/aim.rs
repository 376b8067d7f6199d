//! From a press on a cell to a move: which mark is meant, what pays for it, and why not.

use super::layout::UnitType;
use super::{Act, Board, CellId, Move, Pay, Rule, SheetsView, choices};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// What a player has picked for their next mark. None of it is part of the game.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Aim {
    /// The one way of paying that the player has picked.
    pub paying: Option<Pay>,
    pub by_hand: bool,
    /// The unit to deploy by hand.
    pub hand_unit: u8,
    /// The way in which the unit lies, wherever it fits so.
    orientation: usize,
}

/// Where a unit would go.
pub struct Landing {
    pub act: Act,
    pub is_legal: bool,
    /// An index into the unit's orientations.
    pub orientation: usize,
}

pub enum Pressed {
    Mark(Move),
    /// Several moves fit, and the player has to say which is meant.
    Choose(Vec<Move>),
    /// The sheet's own "when it becomes active" comes before this mark.
    Activate,
    Forbidden(Rule),
}

impl Aim {
    /// The unit that a press on the war grid deploys.
    pub fn unit<'a>(&self, sheets: &SheetsView, board: &Board<'a>) -> Option<(u8, &'a UnitType)> {
        let infantry =
            || board.layout.units.iter().position(|unit| unit.infantry).map(|unit| unit as u8);
        let index = if self.by_hand {
            self.hand_unit
        } else {
            sheets.grant().and_then(|grant| grant.unit(board)).or_else(infantry)?
        };
        Some((index, board.layout.units.get(usize::from(index))?))
    }

    /// The orientation in which the unit would land on `node`. Without a node it is the picked one.
    pub fn orientation(
        &self,
        sheets: &SheetsView,
        board: &Board,
        offers: &[Move],
        node: Option<CellId>,
    ) -> usize {
        let landing = node.and_then(|node| self.landing(sheets, board, offers, node));
        let count = self.unit(sheets, board).map_or(1, |(_, unit)| unit.orientations.len());
        landing.map_or(self.orientation % count, |landing| landing.orientation)
    }

    /// Moves on from that orientation. Those that do not fit are passed over when the unit lands.
    pub fn turned_from(self, orientation: usize) -> Aim {
        Aim { orientation: orientation + 1, ..self }
    }

    /// Picks a way of paying, or lets go of it.
    pub fn toggled(self, pay: Pay) -> Aim {
        Aim { paying: (self.paying != Some(pay)).then_some(pay), ..self }
    }

    /// Lets go of a way of paying that is used up, or that an effect has taken the place of.
    pub fn settle(&mut self, sheets: &SheetsView) {
        let left = |pay: Pay| match pay {
            Pay::Resource(resource) => sheets.resources_left()[resource as usize],
            _ => sheets.trade_goods(),
        };
        if self.paying.is_some_and(|pay| left(pay) == 0 || sheets.grant().is_some()) {
            self.paying = None;
        }
    }

    /// The offers that the picked way of paying covers.
    pub fn narrow(&self, offers: &[Move]) -> Vec<Move> {
        let is_covered = |offer: &&Move| self.paying.is_none_or(|pay| offer.pay == pay);
        offers.iter().filter(is_covered).cloned().collect()
    }

    /// Whether a way of paying is used without asking. A trade good has to be picked first.
    fn takes_unasked(&self, pay: Pay) -> bool {
        pay != Pay::TradeGood || self.paying.is_some()
    }

    /// The cells that glow, each with its way of paying if it has only one. Those that only a trade
    /// good pays for glow once that is picked.
    pub fn lit(&self, offers: &[Move]) -> BTreeMap<CellId, Option<Pay>> {
        let mut lit = BTreeMap::new();
        for offer in offers.iter().filter(|offer| !self.by_hand && self.takes_unasked(offer.pay)) {
            for &cell in offer.act.cells() {
                let only_pay = lit.entry(cell).or_insert(Some(offer.pay));
                if *only_pay != Some(offer.pay) {
                    *only_pay = None;
                }
            }
        }
        lit
    }

    /// Where the unit lands on `node`. It takes the first orientation that fits, from the player's own
    /// on, and lies on the node by its middle if it can.
    pub fn landing(
        &self,
        sheets: &SheetsView,
        board: &Board,
        offers: &[Move],
        node: CellId,
    ) -> Option<Landing> {
        let (index, unit) = self.unit(sheets, board)?;
        let [column, height] = board.layout.position(node)?;
        let count = unit.orientations.len();
        let mut first = None;
        for orientation in (0..count).map(|turns| (self.orientation % count + turns) % count) {
            let shape = &unit.orientations[orientation];
            for [x, y] in shape.iter().cycle().skip(shape.len() / 2).take(shape.len()) {
                let Some(nodes) = board.layout.nodes_under(shape, [column - x, height - y]) else {
                    continue;
                };
                let act = Act::Deploy(index, nodes);
                let is_legal = if self.by_hand {
                    sheets.allows_by_hand(board.layout.sheet(), &act).is_ok()
                } else {
                    offers.iter().any(|offer| offer.act == act)
                };
                let landing = Landing { act, is_legal, orientation };
                if is_legal {
                    return Some(landing);
                }
                first.get_or_insert(landing);
            }
        }
        first
    }

    pub fn press(
        &self,
        sheets: &SheetsView,
        board: &Board,
        offers: &[Move],
        cell: CellId,
    ) -> Pressed {
        let sheet = board.layout.sheet();
        let landing = self.landing(sheets, board, offers, cell).map(|landing| landing.act);
        let acts: Vec<Act> = board.acts_on(cell).chain(landing).collect();
        let ways: Vec<Move> = if self.by_hand {
            let acts = acts.iter().cloned().chain([Act::Erase(cell)]);
            acts.filter(|act| sheets.allows_by_hand(sheet, act).is_ok())
                .map(|act| Move { sheet, act, pay: Pay::ByHand })
                .collect()
        } else {
            choices(offers, |act| acts.contains(act))
        };
        match &ways[..] {
            // A trade good is worth points, and a mark is not rubbed out by a slip: both ask first.
            [way] if self.takes_unasked(way.pay) && !matches!(way.act, Act::Erase(_)) => {
                Pressed::Mark(way.clone())
            }
            [_, ..] => Pressed::Choose(ways),
            [] if sheets.active().is_none()
                && sheets.grant().is_none()
                && offers.iter().any(|offer| offer.pay == Pay::Grant) =>
            {
                Pressed::Activate
            }
            [] => {
                let is_node = board.layout.position(cell).is_some();
                let off_grid = if is_node { Rule::WrongShape } else { Rule::NotThere };
                let likeliest = acts.iter().find(|act| board.price(act).is_ok()).or(acts.first());
                Pressed::Forbidden(likeliest.map_or(off_grid, |act| sheets.why_not(sheet, act)))
            }
        }
    }
}
