//! Which later actions have to go when an earlier one is undone. What players keep track of, and
//! their points, do not depend on whose turn it was.

use super::holdings::Change;
use super::points::Source;
use super::{Action, Fact};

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
        (Seated(seat, _), Seated(other, _)) => seat == other,
        // A point belongs to its phase, and what was scored may decide which phase is next.
        (Scored(_), Began(_)) | (Began(_), Scored(_)) => true,
        (Scored(point), Revealed(_)) => matches!(point.source, Source::Public(_)),
        (Scored(point), Scored(other)) => point.seat == other.seat,
        (Scored(point), Tracked(_, Change::DrawSecret(name))) => {
            matches!(&point.source, Source::Secret(scored) if scored == name)
        }
        (Tracked(seat, Change::PayFee(card)), Joined(other, followed, _)) => {
            (seat, card) == (other, followed)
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
