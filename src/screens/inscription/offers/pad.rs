//! The viewer's pad: the active sheet, and each asset that is circled or spent on it.

use super::{Form, FormId, Offer, Offers};
use crate::inscription::ledger::{Asset, Item, LedgerView};
use crate::inscription::{Command, Dealer, Depth, SeatCommand, Sheet};
use crate::scene::Icon;
use crate::screens::field::Number;
use crate::screens::{Fields, Shortcut};
use crate::text::inscription::effects::card_text;
use crate::text::inscription::ledger::{caption, held};
use crate::text::{Words, number, t};
use std::ops::RangeInclusive;

/// What one entry can be worth.
pub(super) const VP: RangeInclusive<i16> = -99..=99;
/// The VP assets that have a tile of their own.
const QUICK_VP: [i8; 6] = [1, 2, 3, 4, 5, -1];

/// The key that turns to a sheet.
pub fn sheet_key(sheet: Sheet) -> Shortcut {
    Shortcut::Letter(['Q', 'W', 'E', 'R'][sheet as usize])
}

/// A VP asset, or a physical relic.
fn worth(relic: bool, vp: i8) -> Item {
    if relic { Item::Relic(vp) } else { Item::Claim(Asset::Vp(vp)) }
}

impl<'a> Offers<'a> {
    /// The viewer's ledger, if it is kept on a pad.
    pub fn pad(self) -> Option<LedgerView<'a>> {
        self.view().ledger().filter(|ledger| self.view().player(ledger.seat).depth == Depth::Pad)
    }

    fn book(self, label: String, item: Item) -> Option<Offer> {
        Some(self.for_seat(self.pad()?.seat, label, SeatCommand::BookOnActive(item)))
    }

    pub fn activate(self, sheet: Sheet) -> Option<Offer> {
        let ledger = self.pad()?;
        let offer = self.for_seat(ledger.seat, sheet.words(), SeatCommand::Activate(sheet));
        let offer = offer.named(t!("pad-activate", sheet = sheet.words()));
        Some(offer.icon(sheet).chosen(ledger.active() == Some(sheet)))
    }

    /// The assets that have a tile.
    pub fn claimable() -> impl Iterator<Item = Asset> {
        let others =
            Asset::STOCK.into_iter().chain(Asset::IMMEDIATE).chain([Asset::Relic, Asset::Mecatol]);
        Self::quick_points().chain(others)
    }

    pub fn quick_points() -> impl Iterator<Item = Asset> {
        QUICK_VP.into_iter().map(Asset::Vp)
    }

    /// `None` for a physical relic, which takes its [`points`](Self::points) instead.
    pub fn claim(self, asset: Asset) -> Option<Offer> {
        if asset == Asset::Relic && self.view().options().cards == Dealer::Table {
            return None;
        }
        let colours = self.view().colours();
        let offer = self.book(caption(asset, colours), Item::Claim(asset))?;
        let offer = offer.named(t!("pad-claim", asset = asset.words(colours)));
        Some(if matches!(asset, Asset::Relic | Asset::Mecatol) { offer } else { offer.repeating() })
    }

    /// Spends one of that asset. Its label is how many are held.
    pub fn spend(self, asset: Asset) -> Option<Offer> {
        let offer = self.book(held(self.pad()?.tally(), asset), Item::Spend(asset))?;
        Some(offer.named(t!("pad-spend", asset = asset.words(self.view().colours()))).repeating())
    }

    /// The offers that unlock the active sheet's two technologies.
    pub fn technologies(self) -> Vec<Offer> {
        let Some(ledger) = self.pad() else { return Vec::new() };
        let Some(sheet) = ledger.active() else { return Vec::new() };
        let cards = (0..).zip(self.view().game_box().technologies_on(sheet));
        let offers = cards.map(|(slot, card)| {
            let unlocked = ledger.tally().has_technology(sheet, slot);
            let unlock = SeatCommand::Book(sheet, Item::Technology(slot));
            self.for_seat(ledger.seat, card.name.words(), unlock)
                .named(t!("pad-unlock", name = card.name.words()))
                .detail(card_text(&card.abilities, &card.note, self.view().colours()))
                .icon(if unlocked { Icon::Check } else { Icon::Lock })
                .chosen(unlocked)
        });
        offers.collect()
    }

    /// The usual values of a VP asset or a physical relic.
    pub fn points(self, relic: bool) -> Vec<(i8, Offer)> {
        let offer = |vp: i8| {
            let name = Asset::Vp(vp).words(self.view().colours());
            Some((vp, self.book(number(Some(vp)), worth(relic, vp))?.named(name)))
        };
        (0..=14).chain(-5..=-1).filter_map(offer).collect()
    }

    /// The form for a value that has no button.
    pub fn other_points(self, relic: bool) -> Option<Form<'a>> {
        let seat = self.pad()?.seat;
        let vp = Number::new("number", t!("pad-other-vp"), None::<i16>, VP);
        let fields = Fields::new(vec![vp.field()], move |filled| {
            let item = worth(relic, vp.required(filled)? as i8);
            Ok(vec![Command::Seat(seat, SeatCommand::BookOnActive(item))])
        });
        let title = if relic { t!("points-relic") } else { t!("points-title") };
        Some(self.new_form(FormId::Points { relic }, title, fields))
    }
}
