//! A seat's points so far. Every screen shows these, so there is one total everywhere.

use super::Phase;
use super::ledger::Asset;
use super::score_pad::Part;
use super::table::goals::Goal;
use super::{Sheet, View};
use crate::journal::Seat;

/// What is sure, and whether an open question may still change it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Points {
    pub known: i32,
    pub pending: bool,
}

impl Points {
    const UNKNOWN: Points = Points { known: 0, pending: true };
}

impl<Vp: Into<i32>> From<Option<Vp>> for Points {
    fn from(vp: Option<Vp>) -> Points {
        vp.map_or(Points::UNKNOWN, |vp| Points { known: vp.into(), pending: false })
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
        if let Some(standing) = self.result().get(seat.index()) {
            return standing.score.subtotal(sheet).into();
        }
        let game = self.game;
        let goal = |goal: Goal| self.award(Some(seat), goal).map_or(Some(0), |award| award.vp);
        let tally = game.ledger(seat).tally();
        let in_the_ledger =
            Points { known: tally.vp(sheet).into(), pending: tally.is_pending(sheet) };
        let mut parts = vec![in_the_ledger];
        if sheet == Sheet::Navigation {
            parts.push(goal(Goal::Mecatol).into());
        }
        let mut objective = goal(Goal::Objective(sheet));
        let mut goods = tally.surely_held(Asset::TradeGood).map(i16::from);
        if self.phase() == Phase::Scoring {
            let part = |part: Part| game.part(seat, part).ok();
            (objective, goods) = (part(Part::Objective(sheet)), part(Part::TradeGoods));
            match game.sheet_vp(seat, sheet) {
                Ok(vp) => parts = vec![Some(vp).into()],
                Err(_) if game.scores_from_ledger(seat) => parts.push(Points::UNKNOWN),
                Err(_) => {
                    parts = vec![part(Part::List(sheet)).into(), Points::UNKNOWN];
                    parts.extend(
                        game.labelled_parts(seat, sheet).into_iter().map(part).map(Points::from),
                    );
                }
            }
        }
        parts.push(objective.into());
        if sheet == Sheet::Industry {
            parts.push(goods.map(|goods| goods / 2).into());
        }
        parts.into_iter().sum()
    }

    pub fn total(&self, seat: Seat) -> Points {
        let settled = match self.result().get(seat.index()) {
            Some(standing) => Some(standing.total()),
            None => self.game.final_total(seat).ok().filter(|_| self.phase() == Phase::Scoring),
        };
        match settled {
            Some(known) => Points { known, pending: false },
            None => Sheet::ALL.into_iter().map(|sheet| self.subtotal(seat, sheet)).sum(),
        }
    }
}
