//! A seat's points so far. Every screen shows these, so there is one total everywhere.

use super::ledger::Asset;
use super::score::Field;
use super::table::goals::Goal;
use super::{Sheet, View};
use crate::journal::Seat;

/// What is sure, and whether an open question may still change it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Points {
    pub known: i32,
    pub pending: bool,
}

impl From<Option<i16>> for Points {
    fn from(vp: Option<i16>) -> Points {
        Points { known: vp.unwrap_or(0).into(), pending: vp.is_none() }
    }
}

impl std::iter::Sum for Points {
    fn sum<I: Iterator<Item = Points>>(parts: I) -> Points {
        parts.fold(Points::default(), |sum, part| Points {
            known: sum.known + part.known,
            pending: sum.pending || part.pending,
        })
    }
}

impl View<'_> {
    /// A sheet's points, without any goal that is still a secret from the viewer. Until a Paper
    /// seat's sheets are scored, only its goals count.
    pub fn subtotal(&self, seat: Seat, sheet: Sheet) -> Points {
        let tally = self.game.ledger(seat).tally();
        let settled = |field: Field| match self.result().get(seat.index()) {
            Some(standing) => standing.score.get(field),
            None => self.typed_score(seat, field),
        };
        let goal = |goal: Goal| self.award(Some(seat), goal).map_or(Some(0), |award| award.vp);
        let mut parts: Vec<Points> =
            vec![settled(Field::Objective(sheet)).or(goal(Goal::Objective(sheet))).into()];
        if let Some(vp) = settled(Field::Sheet(sheet)) {
            parts.push(Some(vp).into());
        } else {
            parts.push(Points { known: tally.vp(sheet).into(), pending: tally.is_pending(sheet) });
            if sheet == Sheet::Navigation {
                parts.push(goal(Goal::Mecatol).into());
            }
        }
        if sheet == Sheet::Industry {
            let held = tally.surely_held(Asset::TradeGood).map(i16::from);
            parts.push(settled(Field::TradeGoods).or(held).map(|goods| goods / 2).into());
        }
        parts.into_iter().sum()
    }

    pub fn total(&self, seat: Seat) -> Points {
        Sheet::ALL.into_iter().map(|sheet| self.subtotal(seat, sheet)).sum()
    }
}
