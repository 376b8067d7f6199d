//! Cards that lie on the table: the owner's words for one, and naming a relic.

use super::{Form, FormId, Offer, Offers};
use crate::inscription::game_box::{CardKind, MAX_NOTE, Note};
use crate::inscription::{Command, Dealer, Name, Phase, SeatCommand};
use crate::journal::Seat;
use crate::screens::Fields;
use crate::screens::field::{Switch, Text};
use crate::text::{Words, t};

impl<'a> Offers<'a> {
    /// The owner's line on a card. Its title says whether there is a line yet.
    pub fn note(self, kind: CardKind, card: &Name) -> Option<Form<'a>> {
        let view = self.view();
        let is_open = !view.game_box().house && view.phase() != Phase::Finished;
        let note = view.game_box().note(kind, card).filter(|_| is_open)?;
        let line = Text::new("text", t!("note-text"), &note.text, MAX_NOTE);
        let at_once = Switch::new("at_once", t!("note-at-once"), note.at_once);
        let mut fields = vec![line.field()];
        if kind == CardKind::Relic {
            fields.push(at_once.field());
        }
        let title = if note.text.is_empty() {
            t!("note-add", card = card.words())
        } else {
            t!("note-change", card = card.words())
        };
        let fields = Fields::new(fields, move |filled| {
            let text = line.value(filled).replace(char::is_control, " ").trim().to_owned();
            Ok(vec![Command::Note(Note {
                text,
                at_once: kind == CardKind::Relic && at_once.is_on(filled),
                ..note.clone()
            })])
        });
        Some(self.new_form(FormId::Note(kind, card.clone()), title, fields).help(t!("note-help")))
    }

    /// The relics that a seat may have drawn from the table's own deck.
    pub fn relic_names(self, seat: Seat) -> Vec<Offer> {
        let view = self.view();
        let is_open = view.options().cards == Dealer::Table && view.phase() == Phase::Playing;
        // A sheet books its relics as they are claimed.
        if !is_open || self.seat() != Some(seat) || view.sheets().is_some() {
            return Vec::new();
        }
        // A pad claims a relic first, so that naming it can never make a second one.
        if self.pad().is_some_and(|pad| !pad.has_unnamed_relic()) {
            return Vec::new();
        }
        let name = |card: &Name| {
            self.for_seat(seat, card.words(), SeatCommand::NameRelic(card.clone()))
                .named(t!("relic-name", card = card.words()))
        };
        view.game_box().relics.iter().map(|relic| name(&relic.name)).collect()
    }
}
