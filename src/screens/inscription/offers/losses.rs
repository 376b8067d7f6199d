//! What closing the open step would lose and for whom, and the numbers that look like slips.

use super::Offers;
use crate::inscription::game_box::{Key, Source, Value};
use crate::inscription::ledger::{Asset, Muster};
use crate::inscription::sheets::SheetsView;
use crate::inscription::table::flow::Next;
use crate::inscription::{Command, Depth, SeatCommand, Side, View};
use crate::journal::{Actor, Seat};
use crate::text::inscription::{sheets, table};
use crate::text::{Words, t};

impl Offers<'_> {
    pub(super) fn lost_by(self, command: &Command) -> Vec<String> {
        let view = self.game().view(Actor::Table);
        // The step that is settled, unless the game just stops.
        let settled = match command {
            Command::Advance | Command::Flip(_) => Some(view.next()),
            Command::Die(_) if view.next() == Next::CouncilDie => None,
            Command::EndEarly => None,
            &Command::Seat(seat, SeatCommand::Complete(true)) => {
                return Vec::from_iter(self.may_hold_entries(seat));
            }
            _ => return Vec::new(),
        };
        if self.refusal(Actor::Table, std::slice::from_ref(command)).is_some() {
            return Vec::new();
        }
        let mut lines = Vec::new();
        for seat in view.seats().filter(|&seat| !view.is_absent(seat)) {
            // A score that its player has not confirmed may lack entries that are still on the
            // phone.
            let has_no_word = view.score_pad(seat).is_some_and(|pad| !pad.has_word());
            if settled == Some(Next::Finish)
                && (has_no_word || self.attendance.holding.contains(&seat))
            {
                lines.extend(self.may_hold_entries(seat));
            }
            let mut lost = Vec::from_iter(self.unsent(seat, settled));
            if matches!(settled, Some(Next::Flip | Next::LastCall)) && self.chose_no_sheet(seat) {
                lost.push(t!("loss-no-sheet"));
            }
            if settled == Some(Next::Count) {
                lost.extend(self.votes_beyond_stock(seat));
            }
            if settled == Some(Next::Fight) {
                lost.extend(self.unlikely_strength(seat));
            }
            if let Some(sheets) = self.game().view(Actor::Seat(seat)).sheets() {
                lost.extend(self.unmarked(&sheets));
            }
            lines.extend(
                lost.into_iter().map(|what| t!("loss-of", name = self.name(seat), what = what)),
            );
        }
        let nobody_voted =
            view.seats().all(|seat| table::is_silent(&view, seat) || view.is_absent(seat));
        if settled == Some(Next::Count) && nobody_voted && lines.is_empty() {
            lines.push(t!("blank-votes"));
        }
        let called_out = Vec::from_iter(
            view.seats().filter(|&seat| self.is_heard(seat) && !view.is_absent(seat)),
        );
        let none_entered =
            called_out.len() > 1 && called_out.iter().all(|&seat| table::is_silent(&view, seat));
        if settled == Some(Next::Count) && none_entered && lines.is_empty() {
            lines.push(t!(
                "blank-votes-of",
                names = crate::text::list(called_out.iter().map(|&seat| self.name(seat)))
            ));
        }
        lines
    }

    /// Whether a pad has nothing at all for the open strategy round.
    fn chose_no_sheet(self, seat: Seat) -> bool {
        let own = self.game().view(Actor::Seat(seat));
        let is_strategy = own.round().is_some_and(|round| !round.event.resources().is_empty());
        is_strategy
            && own.player(seat).depth == Depth::Pad
            && !own.marker_down(seat)
            && own.ledger().is_some_and(|ledger| ledger.active().is_none())
    }

    /// The seats other than this one whose strengths everybody can see.
    fn heard_besides(self, seat: Seat) -> Vec<Seat> {
        let view = self.game().view(Actor::Table);
        view.seats().filter(|&other| other != seat && self.is_heard(other)).collect()
    }

    fn is_heard(self, seat: Seat) -> bool {
        !self.sends_its_own(seat)
    }

    /// A strength that was entered at the table, and is far beyond the others.
    fn unlikely_strength(self, seat: Seat) -> Option<String> {
        let own = self.game().view(Actor::Seat(seat));
        if !self.is_heard(seat) || !table::marks_paper(&own, seat) {
            return None;
        }
        let ledger = own.ledger()?;
        let strength = Side::ALL.into_iter().filter_map(|side| ledger.strength(side)).max()?;
        own.is_far_beyond(strength, &self.heard_besides(seat))
            .then(|| t!("loss-strength", strength = strength))
    }

    /// More votes were entered for a pad than it holds. Its phone may have taps that have not arrived.
    fn votes_beyond_stock(self, seat: Seat) -> Option<String> {
        let view = self.game().view(Actor::Table);
        let votes = view.ballot(view.round()?, seat).filter(|_| view.mirrors(seat))?.paid();
        let held = self.game().view(Actor::Seat(seat)).ledger()?.tally().held(Asset::Vote);
        (votes > held).then(|| t!("loss-votes", votes = votes, held = held))
    }

    /// A hidden strength is asked about as its phone sends it, since nobody else may hear of it.
    pub(super) fn doubt_about(self, command: &Command) -> Option<String> {
        let &Command::Seat(seat, SeatCommand::Muster(_, Muster { nodes: Some(strength), .. })) =
            command
        else {
            return None;
        };
        let is_unlikely = !self.is_window && self.view().is_far_beyond(strength, &[]);
        is_unlikely.then(|| {
            t!("loss-of", name = self.name(seat), what = t!("loss-strength", strength = strength))
        })
    }

    /// Numbers that the step would settle without.
    fn unsent(self, seat: Seat, settled: Option<Next>) -> Option<String> {
        let view = self.game().view(Actor::Table);
        let has_phone = self.attendance.has_phone(seat);
        // Once the table enters a seat's numbers, what its phone had typed can no longer be sent.
        let is_spoken_for =
            self.attendance.runner != Some(seat) && has_phone && view.is_entered_aloud(seat);

        match settled {
            _ if self.attendance.typing.contains(&seat) && !is_spoken_for => {
                Some(t!("loss-unsent"))
            }
            Some(Next::Count) if has_phone && table::is_silent(&view, seat) => {
                Some(t!("loss-ballot"))
            }

            _ => None,
        }
    }

    /// What a seat at Sheets depth has been given and has not used.
    fn unmarked(self, sheets: &SheetsView) -> Vec<String> {
        let view = self.game().view(Actor::Table);
        let mut lost = Vec::new();
        for grant in sheets.grants().iter().rev() {
            lost.push(t!("loss-effect", effect = sheets::grant_with_source(grant, view.colours())));
        }

        if sheets.unspent() > 0 {
            lost.push(t!("loss-resources", count = sheets.unspent()));
        }
        // An ability lasts through the roll, to the end of the round.
        if view.next() != Next::Roll && !view.is_settling() {
            let unused = sheets
                .per_active()
                .into_iter()
                .filter(|ability| sheets.would_give_anything(ability.card));
            lost.extend(unused.map(|ability| t!("loss-ability", card = ability.card.words())));
        }
        lost
    }
}

/// The values of the rulebook or the community that an answer would change. That is more often a
/// number in the wrong space than a misprint.
pub(super) fn overwritten(view: &View, values: &[(Key, Value)]) -> Vec<String> {
    let line = |(key, new): &(Key, Value)| {
        let known = view.game_box().get(key).filter(|known| known.value != *new)?;
        let [old, new] = [&known.value, new].map(|value| value.words(view.colours()));
        matches!(known.source, Source::Rulebook | Source::Community)
            .then(|| t!("loss-overwrites", what = key.words(view.colours()), old = old, new = new))
    };
    values.iter().filter_map(line).collect()
}
