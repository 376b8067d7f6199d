//! The strengths for a war. Each form's fields are keyed by their side.

use super::{Form, FormId, Offers};
use crate::inscription::ledger::{LedgerView, Muster};
use crate::inscription::table::flow::Next;
use crate::inscription::table::war::MAX_STRENGTH;
use crate::inscription::{Command, SeatCommand, Side};
use crate::journal::{Actor, Seat};
use crate::screens::{Field, Fields};
use crate::text::inscription::seat_or_ai;
use crate::text::inscription::table::marks_paper;
use crate::text::{Words, signed, t};

impl<'a> Offers<'a> {
    /// What a seat announces: its strengths, or for a pad its marked nodes.
    pub fn strengths(self, seat: Seat) -> Option<Form<'a>> {
        let view = self.view();
        if self.viewer != Actor::Table || view.next() != Next::Fight || !marks_paper(&view, seat) {
            return None;
        }
        if view.mirrors(seat) {
            let name = |side: Side| t!("nodes-of", name = self.name(seat), side = side.words());
            let fields = muster_fields(view.ledger_of(seat)?, true, name);
            return Some(self.new_form(FormId::Strengths(seat), self.name(seat), fields).awaited());
        }
        let field = |side: Side| {
            let name = t!("strength-of", name = self.name(seat), side = side.words());
            Field::number(side, name, view.strength(seat, side), 0..=MAX_STRENGTH.into())
        };
        let fields = Fields::new(Side::ALL.map(field).into(), move |filled| {
            let mut commands = Vec::new();
            for side in Side::ALL.into_iter().filter(|side| filled.is_changed(side)) {
                let strength = filled.number(side)?.map(|strength| strength as u8);
                commands.push(Command::Seat(seat, SeatCommand::Strength(side, strength)));
            }
            Ok(commands)
        });
        Some(self.new_form(FormId::Strengths(seat), self.name(seat), fields).awaited())
    }

    /// What the viewer counts on their own screen.
    pub fn muster(self) -> Option<Form<'a>> {
        let (view, ledger) = (self.view(), self.view().ledger()?);
        if view.next() != Next::Fight || view.sheets().is_some() || self.has_announced(ledger.seat)
        {
            return None;
        }
        let (seat, on_pad) = (ledger.seat, view.mirrors(ledger.seat));
        let fields = muster_fields(ledger, on_pad, |side| {
            let side = side.words();
            if on_pad { t!("pad-nodes", side = side) } else { t!("war-column", side = side) }
        });
        let [left, right] = Side::ALL.map(|side| seat_or_ai(&view, view.neighbor(seat, side)));
        let help = if on_pad {
            t!("pad-war-help", left = left, right = right)
        } else {
            t!("phone-war-help", left = left, right = right)
        };
        let form = self.new_form(FormId::Muster, t!("war-title"), fields);
        Some(form.help(help).sent_with(t!("phone-send-strengths")).awaited())
    }
}

/// A war technology's switch is keyed `("technology", side)`.
fn muster_fields(
    ledger: LedgerView<'_>,
    on_pad: bool,
    name: impl Fn(Side) -> String,
) -> Fields<'_, Vec<Command>> {
    let mut fields = Vec::new();
    for side in Side::ALL {
        let muster = ledger.muster(side);
        fields.push(Field::number(side, name(side), muster.nodes, 0..=MAX_STRENGTH.into()));
        if let Some(card) = ledger.war_technology().filter(|_| on_pad) {
            let bonus = signed(ledger.war_technology_bonus());
            let name = format!("{} {bonus}: {}", card.name.words(), side.words());
            fields.push(Field::switch(("technology", side), name, muster.technology));
        }
    }
    Fields::new(fields, move |filled| {
        let mut commands = Vec::new();
        for side in Side::ALL {
            let nodes = filled.number(side)?.map(|nodes| nodes as u8);
            if nodes.is_none() && !filled.partly {
                return Err(t!("war-both-sides"));
            }
            let technology = filled.is_on(("technology", side));
            let muster = Muster { nodes, technology, ..ledger.muster(side) };
            if muster != ledger.muster(side) {
                commands.push(Command::Seat(ledger.seat, SeatCommand::Muster(side, muster)));
            }
        }
        Ok(commands)
    })
}
