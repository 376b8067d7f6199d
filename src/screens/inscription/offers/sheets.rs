//! The viewer's sheets on screen: what a press on a cell leads to, and the effects under way.

use super::{Offer, Offers};
use crate::inscription::effects::Trigger;
use crate::inscription::game_box::CardKind;
use crate::inscription::sheets::layout::CellId;
use crate::inscription::sheets::{Aim, Granted, Move, Pressed};
use crate::inscription::{Name, SeatCommand, Sheet};
use crate::scene::Icon;
use crate::screens::Objection;
use crate::text::inscription::effects::card_text;
use crate::text::inscription::sheets as words;
use crate::text::topics::Topic;
use crate::text::{Words, t};

/// What a press on a cell leads to.
#[expect(clippy::large_enum_variant, reason = "It is matched at once, and never stored.")]
pub enum CellPress {
    Take(Offer),
    /// The player has to say which of these ways is meant.
    Choose(Vec<Offer>),
    Refused(Objection),
}

/// One of a seat's cards, with its words.
pub struct HeldCard {
    pub kind: CardKind,
    pub name: Name,
    pub icon: Icon,
    pub text: String,
    /// Plays it, or uses its ability.
    pub offer: Option<Offer>,
}

impl Offers<'_> {
    pub fn press(self, sheet: Sheet, aim: Aim, cell: CellId) -> CellPress {
        let sheets = self.view().sheets();
        let board = sheets.as_ref().and_then(|sheets| sheets.board(sheet));
        let (Some(seat), Some(sheets), Some(board)) = (self.seat(), &sheets, board) else {
            return CellPress::Refused(t!("refusal-no-sheets").into());
        };
        let mark = |way: Move| {
            self.for_seat(seat, words::way(&way), SeatCommand::Mark(way.clone())).icon(way.pay)
        };
        match aim.press(sheets, &board, &aim.narrow(&sheets.offers(sheet)), cell) {
            Pressed::Mark(way) => CellPress::Take(mark(way)),
            Pressed::Choose(ways) => CellPress::Choose(ways.into_iter().map(mark).collect()),
            Pressed::Activate => {
                CellPress::Take(self.for_seat(seat, sheet.words(), SeatCommand::Activate(sheet)))
            }
            Pressed::Forbidden(rule) => CellPress::Refused(Objection {
                why: words::forbidden(rule, aim, self.view().colours()),
                rule: Some(Topic::of_rule(rule, Some(sheet))),
            }),
        }
    }

    /// Makes a sheet active without a mark, while none is.
    pub fn make_active(self, sheet: Sheet) -> Option<Offer> {
        let undecided = self.view().sheets()?.active().is_none();
        let label = t!("sheet-activate", sheet = sheet.words());
        let offer = self.for_seat(self.seat()?, label, SeatCommand::Activate(sheet));
        (undecided && offer.is_open()).then_some(offer)
    }

    /// Takes or leaves the effect that is under way, or stops it early.
    pub fn effect_answers(self) -> Vec<Offer> {
        let (Some(seat), Some(sheets)) = (self.seat(), self.view().sheets()) else {
            return Vec::new();
        };
        let answer =
            |label: String, take: bool| self.for_seat(seat, label, SeatCommand::Answer(take));
        match sheets.grant() {
            Some(grant) if matches!(grant.what, Granted::Offer(_)) => {
                vec![answer(t!("sheet-take"), true), answer(t!("sheet-leave"), false)]
            }
            Some(grant) if grant.optional => vec![answer(t!("sheet-stop"), false)],
            _ => Vec::new(),
        }
    }

    /// The cards that the viewer decides with: the relics in hand, that sheet's technologies, the
    /// faction and the relics that stay in force.
    pub fn cards(self, sheet: Option<Sheet>) -> Vec<HeldCard> {
        let view = self.view();
        let abilities = self.abilities();
        let Some(ledger) = view.ledger() else { return Vec::new() };
        let game_box = view.game_box();
        let card = |kind: CardKind, name: &Name, icon: Icon, text: String| {
            let label = t!("sheet-use", card = name.words());
            let offer = abilities.iter().find(|offer| offer.label == label).cloned();
            HeldCard { kind, name: name.clone(), icon, text, offer }
        };
        let mut cards = Vec::new();
        for held in view.relics(ledger.seat) {
            let Some(relic) = held.name.and_then(|name| game_box.relic(name)) else {
                continue;
            };
            let text = card_text(&relic.abilities, &relic.note, view.colours());
            let mut shown = card(CardKind::Relic, &relic.name, Icon::Relic, text);
            if !held.played {
                shown.offer = Some(self.play_relic(ledger.seat, &relic.name));
            }
            if !held.played || relic.abilities.iter().any(|ability| ability.when != Trigger::Now) {
                cards.push(shown);
            }
        }
        if let Some(sheet) = sheet {
            for (slot, technology) in (0..).zip(game_box.technologies_on(sheet)) {
                let is_unlocked = ledger.tally().has_technology(sheet, slot);
                let icon = if is_unlocked { Icon::Check } else { Icon::Lock };
                let text = card_text(&technology.abilities, &technology.note, view.colours());
                cards.push(card(CardKind::Technology, &technology.name, icon, text));
            }
        }
        if let Some(faction) = view.faction(ledger.seat).and_then(|name| game_box.faction(name)) {
            let text = card_text(&faction.abilities, &faction.note, view.colours());
            cards.push(card(CardKind::Faction, &faction.name, Icon::Faction, text));
        }
        cards
    }

    /// The "per active" abilities of the active sheet.
    pub fn abilities(self) -> Vec<Offer> {
        let (Some(seat), Some(sheets)) = (self.seat(), self.view().sheets()) else {
            return Vec::new();
        };
        let usable = sheets.per_active().into_iter().map(|usable| {
            let label = t!("sheet-use", card = usable.card.words());
            let offer = self.for_seat(seat, label, SeatCommand::Use(usable.card.clone()));
            offer.detail(usable.ability.words(self.view().colours())).chosen(usable.state.is_ok())
        });
        usable.collect()
    }
}
