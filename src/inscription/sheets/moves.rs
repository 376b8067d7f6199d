//! A mark together with what pays for it: whether it is allowed, and which ones are on offer.

use super::board::Reach;
use super::turn::Turn;
use super::{Act, Board, Price, Rule};
use crate::inscription::ledger::Asset;
use crate::inscription::{Resource, Sheet};
use serde::{Deserialize, Serialize};

/// What there is of each resource while a layout is tried out.
const PLENTY: u8 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Pay {
    /// A resource from the card or the dice.
    Resource(Resource),
    TradeGood,
    /// The asset that the mark asks for.
    Asset,
    /// The effect that is being resolved.
    Grant,
    /// Nothing, and nearly no rule applies: for a card whose effect the app does not know.
    ByHand,
}

impl Pay {
    pub const BY_THE_RULES: [Pay; 6] = [
        Pay::Resource(Resource::Material),
        Pay::Resource(Resource::Influence),
        Pay::Resource(Resource::Research),
        Pay::TradeGood,
        Pay::Asset,
        Pay::Grant,
    ];

    fn for_price(price: Price) -> &'static [Pay] {
        match price {
            Price::Resource(_) => &Pay::BY_THE_RULES[..4],
            Price::Asset(_) => &[Pay::Asset],
            Price::Effect => &[],
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Move {
    pub sheet: Sheet,
    pub act: Act,
    pub pay: Pay,
}

impl Turn<'_> {
    /// What is left of this step's material, influence and research.
    pub(super) fn resources_left(&self) -> [u8; 3] {
        if self.game.setup.free_resources {
            return [PLENTY; 3];
        }
        let given = self.state.step_resources(self.game.spending_round());
        Resource::ALL.map(|kind| {
            (given.iter().filter(|&&resource| resource == kind).count() as u8)
                .saturating_sub(self.state.ticked[kind as usize])
        })
    }

    pub(super) fn check(&self, board: &Board, act: &Act, pay: Pay) -> Result<(), Rule> {
        match (pay, self.state.grants.last()) {
            (Pay::ByHand, _) => board.allows(act, Reach::Anywhere).map(drop),
            (Pay::Grant, Some(grant)) => grant.pays_for(board, act),
            (Pay::Grant, None) => Err(Rule::NotWhatTheEffectSays),
            (_, Some(_)) => Err(Rule::ResolveFirst),
            (_, None) => {
                self.may_spend_on(board.layout.sheet())?;
                match (board.price(act)?, act) {
                    (Price::Effect, Act::Claim(_) | Act::Cross(_)) => Err(Rule::NotThere),
                    (price, _) => self.affords(board, price, pay, self.resources_left()),
                }
            }
        }
    }

    fn may_spend_on(&self, sheet: Sheet) -> Result<(), Rule> {
        if !self.game.is_strategy_round() {
            return Err(Rule::NotAStrategyRound);
        }
        if self.state.active == Some(sheet) { Ok(()) } else { Err(Rule::OneActiveSheet) }
    }

    #[inline]
    fn affords(&self, board: &Board, price: Price, pay: Pay, left: [u8; 3]) -> Result<(), Rule> {
        let paid = match (price, pay) {
            (Price::Effect, _) => return Err(Rule::NotBuilt),
            (Price::Resource(accepted), Pay::Resource(resource)) => {
                accepted[resource as usize] && left[resource as usize] > 0
            }
            (Price::Resource(_), Pay::TradeGood) => board.tally.held(Asset::TradeGood) > 0,
            (Price::Asset(asset), Pay::Asset) => board.tally.held(asset) > 0,
            _ => false,
        };
        if paid { Ok(()) } else { Err(Rule::CannotPay(price)) }
    }

    /// Every move on a sheet that the rules allow now.
    pub(super) fn offers(&self, sheet: Sheet) -> Vec<Move> {
        let Some(board) = self.board(sheet) else { return Vec::new() };
        let left = self.resources_left();
        let mut offers = Vec::new();
        // `for_each` runs these nested iterators much faster than a loop does.
        if let Some(grant) = self.state.grants.last() {
            let candidates = board.candidates(grant.unit(&board));
            let granted = candidates.filter(|act| grant.pays_for(&board, act).is_ok());
            granted.for_each(|act| offers.push(Move { sheet, act, pay: Pay::Grant }));
        } else if self.may_spend_on(sheet).is_ok() {
            board.candidates(None).for_each(|act| {
                let Ok(price) = board.price(&act) else { return };
                for &pay in Pay::for_price(price) {
                    if self.affords(&board, price, pay, left).is_ok() {
                        offers.push(Move { sheet, act: act.clone(), pay });
                    }
                }
            });
        }
        offers
    }
}

/// The ways to make the `wanted` marks that are worth choosing between. A trade good is left out
/// where a resource would do. Of two resources that pay for the same mark, one is left out if it
/// can also pay for everything that the other can, so that the more useful one is kept in hand.
pub fn choices(offers: &[Move], wanted: impl Fn(&Act) -> bool) -> Vec<Move> {
    let ways: Vec<&Move> = offers.iter().filter(|offer| wanted(&offer.act)).collect();
    let uses =
        |pay: Pay| offers.iter().filter(move |offer| offer.pay == pay).map(|offer| &offer.act);
    let within =
        |first: Pay, second: Pay| uses(first).all(|act| uses(second).any(|other| other == act));
    let beats = |better: &Move, worse: &Move| match (better.pay, worse.pay) {
        (Pay::Resource(_), Pay::TradeGood) => true,
        (Pay::Resource(_), Pay::Resource(_)) => {
            better.act == worse.act
                && within(better.pay, worse.pay)
                && (better.pay < worse.pay || !within(worse.pay, better.pay))
        }
        _ => false,
    };
    let unbeaten = ways.iter().filter(|way| !ways.iter().any(|other| beats(other, way)));
    unbeaten.map(|&way| way.clone()).collect()
}
