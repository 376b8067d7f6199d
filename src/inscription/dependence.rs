//! Which later actions have to go when an earlier one is undone.

use super::Fact;
use super::ledger::EntryId;
use crate::journal::Hold;

pub(super) fn depends(later: &[Fact], earlier: &[Fact]) -> bool {
    let rests_on = if mends_the_past(later) { mends } else { rests_on };
    later.iter().any(|later| earlier.iter().any(|earlier| rests_on(later, earlier)))
}

/// Whether an action only corrects old entries or adds a forgotten one. Such an action stays when
/// the step in which it was done is undone.
fn mends_the_past(facts: &[Fact]) -> bool {
    use Fact::*;
    let is_backdated = facts.iter().any(|fact| matches!(fact, Backdated(_)));
    let goes_with_it = |fact: &Fact| match fact {
        Booked(..) | Ringed(..) | Backdated(_) => is_backdated,
        Corrected(..) | Struck(..) | Withdrawn(..) | RelicReturned(..) => true,
        _ => false,
    };
    (is_backdated || facts.iter().any(|fact| entry_of(fact).is_some()))
        && facts.iter().all(goes_with_it)
}

/// A correction needs only the entry that it corrects, and the pad that has it.
fn mends(later: &Fact, earlier: &Fact) -> bool {
    let is_of_that_entry = entry_of(later).is_some() && entry_of(later) == entry_of(earlier);
    later.seat() == earlier.seat()
        && (is_of_that_entry || matches!(earlier, Fact::Depth(..) | Fact::LedgerCleared(_)))
}

fn entry_of(fact: &Fact) -> Option<EntryId> {
    match fact {
        Fact::Booked(_, entry) | Fact::Corrected(_, entry) => Some(entry.id),
        Fact::Struck(_, id) => Some(*id),
        _ => None,
    }
}

fn rests_on(later: &Fact, earlier: &Fact) -> bool {
    use Fact::*;
    let same_seat = later.seat() == earlier.seat();
    match (later, earlier) {
        _ if later.hold() == Hold::Step => true,
        (Seated(_) | Unseated, _) => false,
        (_, Seated(_) | Unseated) => later.seat().is_some(),
        (Learned(key, _), Learned(other, _)) => key == other,
        (Noted(note), Noted(other)) => note.card == other.card,
        (Absent(..), _) => same_seat && matches!(earlier, Absent(..)),
        // These are true whenever they were entered.
        (Learned(..) | Noted(_) | Edition(..) | Renamed(..) | Objective(..) | Faction(..), _) => {
            false
        }
        // Everything else belongs to the step in which it was done.
        _ if earlier.hold() == Hold::Step => true,
        (Marked(..) | Ticked(..), DiceEntered(_)) => true,
        // Whoever has heard another's number can no longer take back their hidden one.
        (_, Mustered(..) | Ballot(..)) if later.is_announcement() && !earlier.is_announcement() => {
            true
        }
        (_, TakenOver(_)) => later.is_announcement(),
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
