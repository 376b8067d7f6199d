//! Which later actions have to go when an earlier one is undone. What players keep track of, and
//! their points other than Imperial's, do not depend on whose turn it was.

use super::engagement::Plan;
use super::holdings::Change;
use super::points::Source;
use super::receipts::Reason;
use super::{Action, Fact};
use super::{IMPERIAL, TRADE};
use crate::imperium::battle::Event;
use crate::journal::Seat;

pub(super) fn depends(later: &[Fact], earlier: &[Fact]) -> bool {
    later.iter().any(|later| earlier.iter().any(|earlier| rests_on(later, earlier)))
}

fn rests_on(later: &Fact, earlier: &Fact) -> bool {
    use Fact::*;
    match (later, earlier) {
        (Finished(_), _) => true,
        _ if steers(later) && steers(earlier) => true,
        (Followed(..), Acted(..)) | (Named(..), Revealed(_)) | (Battle(_), Battle(_)) => true,
        (Joined(_, card, _), Acted(_, Action::Strategic(played))) => card == played,
        (Joined(seat, card, _), Joined(other, played, _)) => (seat, card) == (other, played),
        (Waived(..), Acted(_, Action::Strategic(TRADE))) => true,
        (Waived(seat, _), Waived(other, _) | Joined(other, TRADE, _))
        | (Joined(seat, TRADE, _), Waived(other, _)) => seat == other,
        (Receipted(receipt), Acted(_, Action::Strategic(card))) => {
            receipt.reason.card() == Some(*card)
        }
        (Receipted(receipt), Joined(seat, card, _)) => {
            (receipt.seat, receipt.reason.card()) == (*seat, Some(*card))
        }
        (Receipted(receipt), Resolved(..)) => receipt.reason == Reason::Threat,
        (Receipted(_) | Refunded(..), Receipted(_) | Refunded(..)) => {
            match (receipt_of(later), receipt_of(earlier)) {
                // Each production stands by itself, until one is taken back.
                (Some((_, Reason::Production)), _)
                    if matches!((later, earlier), (Receipted(_), Receipted(_))) =>
                {
                    false
                }
                (later, earlier) => later == earlier,
            }
        }
        (Planned(Plan::Fleet(side, ..)), Planned(Plan::Fleet(other, ..))) => side == other,
        (Planned(Plan::Fleet(..)), Planned(Plan::Place { .. }))
        | (Planned(Plan::Place { .. }), Planned(Plan::Fleet(..))) => false,
        (Battle(Event::Rift(_)), Planned(_)) => false,
        (Planned(_) | Battle(_), Planned(_)) => true,
        (Planned(_), Battle(event)) => !matches!(event, Event::Rift(_)),
        (Seated(seat, _), Seated(other, _)) => seat == other,
        // A point belongs to its phase, and what was scored may decide which phase is next.
        (Scored(_), Began(_)) | (Began(_), Scored(_)) => true,
        (Scored(point), Acted(seat, Action::Strategic(IMPERIAL))) => {
            point.seat == *seat && matches!(point.source, Source::Imperial | Source::Public(_))
        }
        (Scored(point), Revealed(_)) => matches!(point.source, Source::Public(_)),
        (Scored(point), Scored(other)) => point.seat == other.seat,
        (Scored(point), Tracked(_, Change::DrawSecret(name))) => {
            matches!(&point.source, Source::Secret(scored) if scored == name)
        }
        (Tracked(seat, change), Tracked(other, before)) => match (change, before) {
            (Change::Count(counter, _), Change::Count(counted, _)) => {
                (seat, counter) == (other, counted)
            }
            (Change::Release(_), Change::Capture(..) | Change::Release(_)) => seat == other,
            (Change::ReturnSecret(name), Change::DrawSecret(drawn))
            | (Change::Learn(name), Change::Unlearn(drawn))
            | (Change::Unlearn(name), Change::Learn(drawn)) => (seat, name) == (other, drawn),
            _ => card(change).is_some() && card(change) == card(before),
        },
        _ => false,
    }
}

/// Whether it is part of the course of the round.
fn steers(fact: &Fact) -> bool {
    use Fact::*;
    let of_turns = matches!(fact, Picked(..) | Initiative(_) | Acted(..) | Speaker(_) | Zero(_));
    let of_agendas = matches!(fact, Moved(_) | Voted(..) | Repealed(_) | Predicted(..) | Awarded);
    let of_the_table = matches!(fact, Revealed(_) | Withdrawn(_) | Eliminated(..));
    fact.opens_a_step() || of_turns || of_agendas || of_the_table
}

/// The planet or the relic that a change is about.
fn card(change: &Change) -> Option<&str> {
    use Change::*;
    match change {
        Gain(planet) | Lose(planet) | Purge(planet) => Some(planet),
        Exhaust(planet, _) | ExhaustAbility(planet, _) => Some(planet),
        Attach(planet, _) | Attachment(planet, ..) => Some(planet),
        GainRelic(relic) | PurgeRelic(relic) => Some(relic),
        _ => None,
    }
}

fn receipt_of(fact: &Fact) -> Option<(Seat, &Reason)> {
    match fact {
        Fact::Receipted(receipt) => Some((receipt.seat, &receipt.reason)),
        Fact::Refunded(seat, reason) => Some((*seat, reason)),
        _ => None,
    }
}
