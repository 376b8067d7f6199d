//! Mending the viewer's ledger: correcting a past entry, and adjusting by hand.

use super::pad::VP;
use super::{Form, FormId, Offer, Offers};
use crate::inscription::ledger::{
    Adjusted, Asset, Correction, Entry, EntryId, Item, LedgerView, MAX_REASON, Track,
};
use crate::inscription::{Command, SeatCommand, Sheet, Side, View};
use crate::scene::Icon;
use crate::screens::field::{Choice, Number, Text};
use crate::screens::inscription::pad;
use crate::screens::{Draft, Field, Fields};
use crate::text::inscription::ledger;
use crate::text::{Words, capitalized, t};

/// Stands for VP of any amount among the assets of a choice.
const ANY_VP: Asset = Asset::Vp(1);

/// What happened to an asset. Only one that is kept in stock can be spent.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Booking {
    Claimed,
    Spent,
}

fn sheet_field(sheet: Sheet) -> Choice<Sheet> {
    Choice::new("sheet", t!("column-sheet"), Some(sheet), Sheet::ALL, Words::words)
}

/// What an entry can be corrected to.
struct CorrectionFields<'a> {
    /// `None` for an entry that was forgotten.
    old: Option<&'a Entry>,
    round: Number,
    sheet: Choice<Sheet>,
    asset: Choice<Asset>,
    booking: Choice<Booking>,
    vp: Number,
}

impl<'a> CorrectionFields<'a> {
    fn new(old: Option<&'a Entry>, ledger: LedgerView, now: u8) -> Self {
        let (asset, booking, vp) = match old.map(|old| &old.item) {
            Some(&Item::Claim(Asset::Vp(vp))) => (Some(ANY_VP), Booking::Claimed, Some(vp)),
            Some(&Item::Claim(asset)) => (Some(asset), Booking::Claimed, None),
            Some(&Item::Spend(asset)) => (Some(asset), Booking::Spent, None),
            Some(&Item::Relic(vp)) => (None, Booking::Claimed, Some(vp)),
            _ => (None, Booking::Claimed, None),
        };
        let sheet = old.map(|old| old.sheet).or(ledger.active()).unwrap_or(Sheet::Navigation);
        let assets = [ANY_VP].into_iter().chain(Asset::STOCK).chain(Asset::IMMEDIATE);
        let asset_words = |&asset: &Asset| {
            if asset == ANY_VP { t!("adjusted-vp") } else { asset.words(ledger.colours()) }
        };
        let booking_words = |booking: &Booking| match booking {
            Booking::Claimed => t!("correct-claimed"),
            Booking::Spent => t!("correct-spent"),
        };
        let both = [Booking::Claimed, Booking::Spent];
        CorrectionFields {
            old,
            round: Number::new("round", t!("correct-round"), Some(now), 1..=now.into()),
            sheet: sheet_field(sheet),
            asset: Choice::new("asset", t!("correct-to"), asset, assets, asset_words)
                .pictured(|&asset| pad::token(asset)),
            booking: Choice::new("booking", t!("correct-how"), Some(booking), both, booking_words),
            vp: Number::new("vp", t!("adjusted-vp"), vp, VP),
        }
    }

    /// The fields that can change. What the table settled has none.
    fn shown(&self) -> Vec<Field> {
        let of_an_asset =
            [self.sheet.field(), self.asset.field(), self.booking.field(), self.vp.field()];
        match self.old.map(|old| &old.item) {
            None => [self.round.field()].into_iter().chain(of_an_asset).collect(),
            Some(_) if self.asset.read(&Draft::default()).is_some() => of_an_asset.into(),
            Some(Item::Relic(_)) => vec![self.vp.field()],
            Some(Item::Adjust { .. }) => vec![self.sheet.field()],
            Some(_) => Vec::new(),
        }
    }

    fn read(&self, draft: &Draft) -> Result<Correction, String> {
        // Typing VP says what is meant, unless another asset was picked too.
        let typed_vp = self.vp.is_changed(draft) && !self.asset.is_changed(draft);
        let is_spent = self.booking.read(draft) == Some(Booking::Spent);
        let vp = || self.vp.required(draft).map(|vp| vp as i8);
        let item = match (self.asset.read(draft), self.old.map(|old| &old.item)) {
            (_, Some(Item::Relic(_))) => Item::Relic(vp()?),
            (Some(asset), _) if is_spent && !typed_vp && !asset.is_stock() => {
                return Err(t!("correct-not-spent"));
            }
            (asset, _) if typed_vp || asset == Some(ANY_VP) => Item::Claim(Asset::Vp(vp()?)),
            (Some(asset), _) if is_spent => Item::Spend(asset),
            (Some(asset), _) => Item::Claim(asset),
            (None, Some(item)) => item.clone(),
            (None, None) => return Err(t!("correct-which")),
        };
        let sheet = self.sheet.read(draft).ok_or_else(|| t!("correct-which"))?;
        match self.old {
            None => Ok(Correction::Insert(self.round.required(draft)? as u8, sheet, item)),
            Some(old) if (old.sheet, &old.item) == (sheet, &item) => Err(t!("correct-unchanged")),
            Some(old) => Ok(Correction::Replace(old.id, sheet, item)),
        }
    }
}

/// The asset that pictures what is adjusted.
fn pictured_by(what: Adjusted) -> Asset {
    match what {
        Adjusted::Vp => ANY_VP,
        Adjusted::Asset(asset) => asset,
        Adjusted::Strength(side) => Asset::Neighbor(side),
    }
}

impl<'a> Offers<'a> {
    pub(super) fn own_ledger(self) -> Option<LedgerView<'a>> {
        self.view().ledger().filter(|ledger| self.view().mirrors(ledger.seat))
    }

    fn entry(self, id: EntryId) -> Option<&'a Entry> {
        let entries = self.own_ledger()?.entries();
        entries.into_iter().map(|booked| booked.entry).find(|entry| entry.id == id)
    }

    /// The form that corrects an entry, or with `None` adds a forgotten one. An entry that the
    /// table settled has no fields, and can only be struck out.
    pub fn correction(self, id: Option<EntryId>) -> Option<Form<'a>> {
        let view = self.view();
        let ledger = self.own_ledger()?;
        let old = match id {
            Some(id) => Some(self.entry(id)?),
            None if view.rounds().is_empty() => return None,
            None => None,
        };
        let typed = CorrectionFields::new(old, ledger, view.now().round);
        let fields = Fields::new(typed.shown(), move |filled| {
            Ok(vec![Command::Seat(ledger.seat, SeatCommand::Correct(typed.read(filled)?))])
        });
        let remark = move |commands: &[Command]| {
            let touches = match commands {
                [Command::Seat(_, SeatCommand::Correct(correction))] => touched(view, correction),
                _ => None,
            };
            touches.unwrap_or_else(|| t!("touch-nothing"))
        };
        let title = match old {
            Some(old) => {
                t!("correct-title", round = old.at.round, entry = ledger::entry(&view, old))
            }
            None => t!("entries-forgotten"),
        };
        let form = self.new_form(FormId::Correction(id), title, fields);
        Some(form.sent_with(t!("correct-apply")).remark(remark))
    }

    /// Strikes an entry out. The offer's detail says which settled results that affects.
    pub fn strike(self, id: EntryId) -> Option<Offer> {
        let strike = Correction::Strike(self.entry(id)?.id);
        let offer =
            self.for_seat(self.seat()?, t!("correct-strike"), SeatCommand::Correct(strike.clone()));
        let touches = touched(self.view(), &strike).unwrap_or_else(|| t!("touch-nothing"));
        Some(offer.icon(Icon::Cross).detail(touches))
    }

    pub fn adjustment(self) -> Option<Form<'a>> {
        let ledger = self.own_ledger()?;
        let assets = Asset::STOCK.into_iter().chain(Track::ALL.map(Track::asset));
        let kinds = [Adjusted::Vp].into_iter().chain(assets.map(Adjusted::Asset));
        let kinds = kinds.chain(Side::ALL.map(Adjusted::Strength));
        let words = |what: &Adjusted| capitalized(&what.words(ledger.colours()));
        let what = Choice::new("what", t!("adjust"), Some(Adjusted::Vp), kinds, words)
            .pictured(|&what| pad::token(pictured_by(what)));
        let sheet = sheet_field(ledger.active().unwrap_or(Sheet::Navigation));
        let by = Number::new("by", t!("adjust-by"), Some(1_i16), VP);
        let reason = Text::new("reason", t!("adjust-reason"), "", MAX_REASON);
        let fields = vec![what.field(), sheet.field(), by.field(), reason.field()];
        let fields = Fields::new(fields, move |filled| {
            let chosen = sheet.read(filled).zip(what.read(filled));
            let (sheet, what) = chosen.ok_or_else(|| t!("correct-which"))?;
            let reason = reason.value(filled).trim().to_owned();
            let item = Item::Adjust { what, by: by.read(filled)?.unwrap_or(0), reason };
            Ok(vec![Command::Seat(ledger.seat, SeatCommand::Book(sheet, item))])
        });
        let form = self.new_form(FormId::Adjustment, t!("adjust-title"), fields);
        Some(form.help(t!("adjust-help")).sent_with(t!("adjust-apply")))
    }
}

/// What a correction touches of all that the table has settled. `None` if it touches nothing.
pub(super) fn touched(view: View, correction: &Correction) -> Option<String> {
    let touches = view.ledger()?.touches(correction.clone()).ok()?;
    let lines = Vec::from_iter(touches.iter().map(|touch| touch.words(view.colours())));
    (!lines.is_empty()).then(|| lines.join(" "))
}
