//! Which later actions have to go when an earlier one is undone.

use super::Fact;
use crate::journal::Hold;

pub(super) fn depends(later: &[Fact], earlier: &[Fact]) -> bool {
    later.iter().any(|later| earlier.iter().any(|earlier| rests_on(later, earlier)))
}

fn rests_on(later: &Fact, earlier: &Fact) -> bool {
    use Fact::*;
    let same_seat = later.seat() == earlier.seat();
    match (later, earlier) {
        _ if later.hold() == Hold::Step => true,
        (_, Seated(_) | Unseated) | (Seated(_) | Unseated, _) => later.seat().is_some(),
        (Learned(key, _), Learned(other, _)) => key == other,
        (Noted(note), Noted(other)) => note.card == other.card,
        // These are true whenever they were entered.
        (Learned(..) | Noted(_) | Edition(..) | Renamed(..) | Objective(..) | Faction(..), _) => {
            false
        }
        // All else is dated by its step, or paid from it.
        _ if earlier.hold() == Hold::Step => true,
        (Marked(..) | Ticked(..), DiceEntered(_)) => true,
        (Declared(_) | Withdrawn(..), Declared(_) | Withdrawn(..)) => same_seat,
        (Entered(_, part, _), Entered(_, other, _)) => same_seat && part == other,
        (Completed(..), _) => same_seat,
        _ => same_seat && changes_sheets(later) && changes_sheets(earlier),
    }
}

/// Whether it changes a seat's ledger or marks, which later ones build on.
fn changes_sheets(fact: &Fact) -> bool {
    use Fact::*;
    matches!(
        fact,
        Booked(..)
            | Corrected(..)
            | Struck(..)
            | LedgerCleared(_)
            | Depth(..)
            | Activated(..)
            | Marked(..)
            | Granted(..)
            | Used(..)
            | Ringed(..)
            | Faction(..)
            | RelicDrawn(..)
            | RelicNamed(..)
            | RelicPlayed(..)
            | RelicReturned(..)
    )
}
