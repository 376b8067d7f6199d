//! The strengths for a war.

use super::{Form, FormId, Offers};
use crate::inscription::ledger::{Asset, LedgerView, Muster};
use crate::inscription::table::flow::Next;
use crate::inscription::table::war::MAX_STRENGTH;
use crate::inscription::{Command, SeatCommand, Side};
use crate::journal::{Actor, Seat};
use crate::scene::Ink;
use crate::scene::inscription::asset_icon;
use crate::screens::field::{Number, Switch};
use crate::screens::form::Filled;
use crate::screens::inscription::Node;
use crate::screens::inscription::players::badge;
use crate::screens::tree::{Picture, Shape, Style, group, text};
use crate::text::inscription::effects::card_text;
use crate::text::inscription::seat_or_ai;
use crate::text::inscription::table::marks_paper;
use crate::text::{Words, number, signed, t};

/// What is entered for one side of a seat that has a ledger.
struct SideFields<'a> {
    ledger: LedgerView<'a>,
    side: Side,
    nodes: Number,
    /// Whether a pad uses its war technology on this side.
    technology: Option<Switch>,
}

impl<'a> SideFields<'a> {
    fn new(ledger: LedgerView<'a>, side: Side, name: String, on_pad: bool) -> Self {
        let muster = ledger.muster(side);
        let technology = ledger.war_technology().filter(|_| on_pad).map(|card| {
            let label = format!("{} {}", card.name.words(), signed(ledger.war_technology_bonus()));
            let name = format!("{label}: {}", side.words());
            Switch::new(("technology", side), name, muster.technology)
                .labelled(label, card_text(&card.abilities, "", ledger.colours()))
        });
        let nodes = Number::new(side, name, muster.nodes, 0..=MAX_STRENGTH.into());
        SideFields { ledger, side, nodes, technology }
    }

    /// What the nodes come to, on a screen where that follows what is typed.
    fn sum(&self, offers: Offers) -> Option<Node> {
        let standing = self.ledger.tally().strength(self.side);
        let added = if standing == 0 { String::new() } else { format!("{} ", signed(standing)) };
        let sum = format!("{added}= {}", number(self.ledger.strength(self.side)));
        offers.is_window.then(|| text(sum, Style::Strong).inked(Ink::Gold))
    }

    fn switch(&self) -> Option<Node> {
        self.technology.as_ref().map(Node::from)
    }
}

fn read_muster(sides: &[SideFields], filled: &Filled) -> Result<Vec<Command>, String> {
    let mut commands = Vec::new();
    for SideFields { ledger, side, nodes, technology } in sides {
        let nodes = nodes.read(filled)?.map(|nodes| nodes as u8);
        if nodes.is_none() && !filled.partly {
            return Err(t!("war-both-sides"));
        }
        let technology = technology.as_ref().is_some_and(|switch| switch.is_on(filled));
        let muster = Muster { nodes, technology, ..ledger.muster(*side) };
        if muster != ledger.muster(*side) {
            commands.push(Command::Seat(ledger.seat, SeatCommand::Muster(*side, muster)));
        }
    }
    Ok(commands)
}

impl<'a> Offers<'a> {
    /// What a seat announces: its strengths, or for a pad its marked nodes.
    pub fn strengths(self, seat: Seat) -> Option<Form<'a>> {
        let view = self.view();
        if self.viewer != Actor::Table || view.next() != Next::Fight || !marks_paper(&view, seat) {
            return None;
        }
        let form = if view.mirrors(seat) {
            self.announced_nodes(view.ledger_of(seat)?)
        } else {
            self.announced_strengths(seat)
        };
        Some(form.awaited().live())
    }

    fn announced_strengths(self, seat: Seat) -> Form<'a> {
        let sides = Side::ALL.map(|side| {
            let name = t!("strength-of", name = self.name(seat), side = side.words());
            let strength = self.view().strength(seat, side);
            (side, Number::new(side, name, strength, 0..=MAX_STRENGTH.into()))
        });
        let columns = sides.iter().map(|(side, strength)| self.against_foe(seat, *side, strength));
        let layout = vec![group(Shape::Beside, columns)];
        self.grouped_form(FormId::Strengths(seat), self.name(seat), layout, move |filled| {
            let mut commands = Vec::new();
            for (side, strength) in sides.iter().filter(|(_, field)| field.is_changed(filled)) {
                let strength = strength.read(filled)?.map(|strength| strength as u8);
                commands.push(Command::Seat(seat, SeatCommand::Strength(*side, strength)));
            }
            Ok(commands)
        })
    }

    fn announced_nodes(self, ledger: LedgerView<'a>) -> Form<'a> {
        let seat = ledger.seat;
        let sides = Side::ALL.map(|side| {
            let name = t!("nodes-of", name = self.name(seat), side = side.words());
            SideFields::new(ledger, side, name, true)
        });

        let columns = sides.iter().map(|fields| {
            let nodes = self.against_foe(seat, fields.side, &fields.nodes);
            let bonuses = match fields.switch() {
                Some(switch) => Some(group(Shape::Row, [switch]).with(fields.sum(self))),
                None => fields.sum(self).filter(|_| ledger.tally().strength(fields.side) != 0),
            };
            group(Shape::Column, [nodes]).with(bonuses)
        });
        let layout = vec![group(Shape::Beside, columns)];
        let read = move |filled: &Filled| read_muster(&sides, filled);
        self.grouped_form(FormId::Strengths(seat), self.name(seat), layout, read)
    }

    /// One side's number, and whom it meets.
    fn against_foe(self, seat: Seat, side: Side, strength: &Number) -> Node {
        let view = self.view();
        let foe = view.neighbor(seat, side);
        let versus = text(t!("versus"), Style::Small);
        let foe = badge(&view, foe).named(seat_or_ai(&view, foe));
        group(Shape::Row, [strength.into(), versus, foe])
    }

    /// What the viewer counts on their own screen.
    pub fn muster(self) -> Option<Form<'a>> {
        let view = self.view();
        let ledger = view.ledger()?;
        let seat = ledger.seat;
        if view.next() != Next::Fight || view.sheets().is_some() || !self.may_send_hidden(seat) {
            return None;
        }
        let on_pad = view.mirrors(seat);
        let sides = Side::ALL.map(|side| {
            let words = side.words();
            let name =
                if on_pad { t!("pad-nodes", side = words) } else { t!("war-column", side = words) };
            SideFields::new(ledger, side, name, on_pad)
        });
        let line = |fields: &SideFields| {
            let mut line = vec![Node::from(&fields.nodes)];
            if self.is_window {
                // There the field's name is not shown, so a picture says which side it is for.
                let icon = asset_icon(Asset::Neighbor(fields.side), Picture::CENTRE, Picture::SIDE);
                line.insert(0, Picture::square(&icon).named(fields.side.words()));
            }
            group(Shape::Fields, line).with(fields.switch()).with(fields.sum(self))
        };
        let layout = sides.iter().map(line).collect();
        let [left, right] = Side::ALL.map(|side| seat_or_ai(&view, view.neighbor(seat, side)));
        let help = if on_pad {
            t!("pad-war-help", left = left, right = right)
        } else {
            t!("phone-war-help", left = left, right = right)
        };
        let read = move |filled: &Filled| read_muster(&sides, filled);
        let form = self.grouped_form(FormId::Muster, t!("war-title"), layout, read);
        Some(form.help(help).sent_with(t!("phone-send-strengths")).awaited().live())
    }
}
