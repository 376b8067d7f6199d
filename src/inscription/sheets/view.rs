//! A seat's own sheets, as that seat sees them.

use super::abilities::Usable;
use super::turn::Turn;
use super::{Act, Board, Grant, Move, Pay, Price, Rule};
use crate::inscription::ledger::Asset;
use crate::inscription::table::events::Kind;
use crate::inscription::{Fact, Game, Name, Phase, Sheet, Side, View};
use crate::journal::{Actor, Seat};

pub struct SheetsView<'a>(Turn<'a>);

impl<'a> View<'a> {
    /// The viewer's own sheets, if it marks them on screen.
    pub fn sheets(&self) -> Option<SheetsView<'a>> {
        let Actor::Seat(seat) = self.viewer else { return None };
        self.game.marks_sheets(seat).then(|| SheetsView(self.game.turn(seat)))
    }
}

fn spends_a_resource(offers: &[Move]) -> bool {
    offers.iter().any(|offer| matches!(offer.pay, Pay::Resource(_)))
}

impl Game {
    /// Whether a seat has an effect to resolve, or a resource with a legal use. It must spend those,
    /// but the Speaker may move on all the same.
    pub(in crate::inscription) fn has_more_to_mark(&self, seat: Seat) -> bool {
        let turn = self.turn(seat);
        let spendable = |sheet: Sheet| spends_a_resource(&turn.offers(sheet));
        let undecided = self.is_strategy_round() && turn.state.active.is_none();
        !turn.state.grants.is_empty()
            || undecided
            || (turn.resources_left() != [0; 3] && turn.state.active.is_some_and(spendable))
    }
}

impl<'a> SheetsView<'a> {
    pub fn board(&self, sheet: Sheet) -> Option<Board<'_>> {
        self.0.board(sheet)
    }

    /// The effect that is being resolved.
    pub fn grant(&self) -> Option<&Grant> {
        self.0.state.grants.last()
    }

    /// Every effect that waits to be resolved, the next one last.
    pub fn grants(&self) -> &[Grant] {
        &self.0.state.grants
    }

    /// How many of the step's resources are left although there is a use for one.
    pub fn unspent(&self) -> u8 {
        let has_use = |sheet: Sheet| spends_a_resource(&self.offers(sheet));
        let spendable = self.grant().is_some() || self.active().is_none_or(has_use);
        if spendable { self.resources_left().iter().sum() } else { 0 }
    }

    pub fn resources_left(&self) -> [u8; 3] {
        self.0.resources_left()
    }

    pub fn active(&self) -> Option<Sheet> {
        self.0.state.active
    }

    pub(super) fn trade_goods(&self) -> u8 {
        self.0.state.ledger.tally().held(Asset::TradeGood)
    }

    /// The sheet on which the game wants the next mark, or that a war is fought on.
    pub fn due(&self) -> Option<Sheet> {
        let at_war = self.0.game.round().is_ok_and(|round| round.event.kind() == Kind::War);
        let active = self.active().filter(|_| self.0.game.is_strategy_round());
        self.grant().and_then(Grant::sheet).or(active).or(at_war.then_some(Sheet::Warfare))
    }

    pub fn free_votes(&self) -> u8 {
        self.0.state.free_votes
    }

    /// The seat's state as a mark on that sheet would find it: with the sheet made active, if none
    /// is yet.
    fn as_if_activated(&self, sheet: Sheet) -> Turn<'a> {
        let mut turn = self.0.clone();
        turn.activate_if_first(sheet);
        turn
    }

    /// Exactly the moves on a sheet that would be accepted, but for those made by hand.
    pub fn offers(&self, sheet: Sheet) -> Vec<Move> {
        let is_over = self.0.game.phase == Phase::Finished;
        if is_over { Vec::new() } else { self.as_if_activated(sheet).offers(sheet) }
    }

    pub fn allows_by_hand(&self, sheet: Sheet, act: &Act) -> Result<(), Rule> {
        self.0.check(&self.board(sheet).ok_or(Rule::NotThere)?, act, Pay::ByHand)
    }

    /// The rule that keeps a mark from being on offer.
    pub fn why_not(&self, sheet: Sheet, act: &Act) -> Rule {
        let turn = self.as_if_activated(sheet);
        let pay = if turn.state.grants.is_empty() { Pay::Asset } else { Pay::Grant };
        let refused =
            turn.board(sheet).map_or(Err(Rule::NotThere), |board| turn.check(&board, act, pay));
        refused.err().unwrap_or(Rule::CannotPay(Price::Effect))
    }

    pub fn per_active(&self) -> Vec<Usable<'a>> {
        self.0.per_active()
    }

    /// Whether using a once-a-round ability now would leave anything to mark, or book anything.
    pub fn would_give_anything(&self, card: &Name) -> bool {
        let mut turn = self.0.clone();
        turn.use_per_active(card).is_ok()
            && turn.finish().iter().any(|fact| !matches!(fact, Fact::Used(..)))
    }

    /// The strength of a section as it stands. `section` counts the wars from 0.
    pub fn strength(&self, section: u8, side: Side) -> u8 {
        self.0.strength(section, side)
    }
}
