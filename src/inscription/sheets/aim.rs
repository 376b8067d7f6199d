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
    orientation: usize,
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

    /// The unit's nodes, as it is turned.
    pub fn shape<'a>(&self, unit: &'a UnitType) -> &'a [[i8; 2]] {
        &unit.orientations[self.orientation % unit.orientations.len()]
    }

    pub fn turned(self, unit: &UnitType) -> Aim {
        Aim {
            orientation: unit
                .reoriented(self.orientation % unit.orientations.len(), |[x, y]| [y, -x]),
            ..self
        }
    }

    pub fn flipped(self, unit: &UnitType) -> Aim {
        Aim {
            orientation: unit
                .reoriented(self.orientation % unit.orientations.len(), |[x, y]| [-x, y]),
            ..self
        }
    }

    /// Picks a way of paying, or lets go of it.
    pub fn toggled(self, pay: Pay) -> Aim {
        Aim { paying: (self.paying != Some(pay)).then_some(pay), ..self }
    }

    /// Lets go of a way of paying that is used up, or that an effect has taken the place of.
    pub fn settle(&mut self, sheets: &SheetsView) {
        let left = |pay: Pay| {
            if let Pay::Resource(resource) = pay {
                sheets.resources_left()[resource as usize]
            } else {
                sheets.trade_goods()
            }
        };
        if self.paying.is_some_and(|pay| left(pay) == 0 || sheets.grant().is_some()) {
            self.paying = None;
        }
    }

    /// The offers that the picked way of paying covers.
    pub fn narrow(&self, offers: &[Move]) -> Vec<Move> {
        offers
            .iter()
            .filter(|offer| self.paying.is_none_or(|pay| offer.pay == pay))
            .cloned()
            .collect()
    }

    /// The cells that glow, each with its way of paying if it has only one. Those that only a trade
    /// good pays for glow once that is picked.
    pub fn lit(&self, offers: &[Move]) -> BTreeMap<CellId, Option<Pay>> {
        let mut lit = BTreeMap::new();
        for offer in offers
            .iter()
            .filter(|offer| !self.by_hand && (offer.pay != Pay::TradeGood || self.paying.is_some()))
        {
            for &cell in offer.act.cells() {
                let only_pay = lit.entry(cell).or_insert(Some(offer.pay));
                if *only_pay != Some(offer.pay) {
                    *only_pay = None;
                }
            }
        }
        lit
    }

    /// Where the unit lands on `node`, and whether it may: by its middle if that is legal, and else
    /// by any other of its nodes that is.
    pub fn landing(
        &self,
        sheets: &SheetsView,
        board: &Board,
        offers: &[Move],
        node: CellId,
    ) -> Option<(Act, bool)> {
        let (index, unit) = self.unit(sheets, board)?;
        let [column, height] = board.layout.position(node)?;
        let shape = self.shape(unit);
        let pivots = shape.iter().cycle().skip(shape.len() / 2).take(shape.len());
        let landings: Vec<Act> = pivots
            .filter_map(|[x, y]| board.layout.nodes_under(shape, [column - x, height - y]))
            .map(|nodes| Act::Deploy(index, nodes))
            .collect();
        let legal = |act: &&Act| {
            if self.by_hand {
                sheets.allows_by_hand(board.layout.sheet(), act).is_ok()
            } else {
                offers.iter().any(|offer| offer.act == **act)
            }
        };
        landings
            .iter()
            .find(legal)
            .map(|act| (act.clone(), true))
            .or(landings.first().map(|act| (act.clone(), false)))
    }

    pub fn press(
        &self,
        sheets: &SheetsView,
        board: &Board,
        offers: &[Move],
        cell: CellId,
    ) -> Pressed {
        let sheet = board.layout.sheet();
        let acts: Vec<Act> = board
            .acts_on(cell)
            .chain(self.landing(sheets, board, offers, cell).map(|(act, _)| act))
            .collect();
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
            [way]
                if (way.pay != Pay::TradeGood || self.paying.is_some())
                    && !matches!(way.act, Act::Erase(_)) =>
            {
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
                let off_grid = if board.layout.position(cell).is_some() {
                    Rule::WrongShape
                } else {
                    Rule::NotThere
                };
                let likeliest = acts.iter().find(|act| board.price(act).is_ok()).or(acts.first());
                Pressed::Forbidden(likeliest.map_or(off_grid, |act| sheets.why_not(sheet, act)))
            }
        }
    }
}
