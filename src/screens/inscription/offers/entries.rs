//! Mending the viewer's ledger: correcting a past entry, and adjusting by hand.

use super::pad::VP;
use super::{Form, FormId, Offer, Offers};
use crate::inscription::ledger::{
    Adjusted, Asset, Correction, Entry, EntryId, Item, LedgerView, MAX_REASON, Track,
};
use crate::inscription::{Command, SeatCommand, Sheet, Side, View};
use crate::scene::Icon;
use crate::screens::form::Filled;
use crate::screens::{Draft, Field, Fields};
use crate::text::inscription::ledger;
use crate::text::{Words, capitalized, t};

/// What an entry can be corrected to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Becomes {
    /// As many VP as the field `vp` has.
    Vp,
    Claim(Asset),
    Spend(Asset),
}

impl Becomes {
    pub fn all() -> impl Iterator<Item = Becomes> {
        let claims = Asset::STOCK.into_iter().chain(Asset::IMMEDIATE).map(Becomes::Claim);
        [Becomes::Vp].into_iter().chain(claims).chain(Asset::STOCK.map(Becomes::Spend))
    }

    /// `None` for a relic, and for what the table settles.
    fn of(item: &Item) -> Option<Becomes> {
        match *item {
            Item::Claim(Asset::Vp(_)) => Some(Becomes::Vp),
            Item::Claim(asset) => Becomes::all().find(|&it| it == Becomes::Claim(asset)),
            Item::Spend(asset) => Some(Becomes::Spend(asset)),
            _ => None,
        }
    }

    fn words(&self) -> String {
        match self {
            Becomes::Vp => t!("pad-claim", asset = t!("adjusted-vp")),
            Becomes::Claim(asset) => t!("pad-claim", asset = asset.words()),
            Becomes::Spend(asset) => t!("pad-spend", asset = asset.words()),
        }
    }
}

fn sheet_field(sheet: Sheet) -> Field {
    Field::choice("sheet", t!("column-sheet"), Some(sheet), Sheet::ALL, Words::words)
}

/// `old` is `None` for an entry that was forgotten.
fn read_correction(old: Option<&Entry>, filled: &Filled) -> Result<Correction, String> {
    // Typing VP says what is meant, unless another asset was picked too.
    let typed_vp = filled.is_changed("vp") && !filled.is_changed("item");
    let vp = || filled.required("vp").map(|vp| vp as i8);
    let item = match (filled.chosen("item", Becomes::all()), old.map(|old| &old.item)) {
        (_, Some(Item::Relic(_))) => Item::Relic(vp()?),
        _ if typed_vp => Item::Claim(Asset::Vp(vp()?)),
        (Some(Becomes::Vp), _) => Item::Claim(Asset::Vp(vp()?)),
        (Some(Becomes::Claim(asset)), _) => Item::Claim(asset),
        (Some(Becomes::Spend(asset)), _) => Item::Spend(asset),
        (None, Some(item)) => item.clone(),
        (None, None) => return Err(t!("correct-which")),
    };
    let sheet = filled
        .chosen("sheet", Sheet::ALL)
        .or(old.map(|old| old.sheet))
        .unwrap_or(Sheet::Navigation);
    match old {
        None => Ok(Correction::Insert(filled.required("round")? as u8, sheet, item)),
        Some(old) if (old.sheet, &old.item) == (sheet, &item) => Err(t!("correct-unchanged")),
        Some(old) => Ok(Correction::Replace(old.id, sheet, item)),
    }
}

impl<'a> Offers<'a> {
    fn own_ledger(self) -> Option<LedgerView<'a>> {
        self.view().ledger().filter(|ledger| self.view().mirrors(ledger.seat))
    }

    fn entry(self, id: EntryId) -> Option<&'a Entry> {
        self.own_ledger()?
            .entries()
            .into_iter()
            .map(|booked| booked.entry)
            .find(|entry| entry.id == id)
    }

    /// Its fields are those of `round`, `sheet`, `item` and `vp` that can change. What the table
    /// settled has none: it can be struck out, or adjusted by hand.
    pub fn correction(self, id: Option<EntryId>) -> Option<Form<'a>> {
        let (view, ledger) = (self.view(), self.own_ledger()?);
        let old = match id {
            Some(id) => Some(self.entry(id)?),
            None if view.rounds().is_empty() => return None,
            None => None,
        };
        let (item, now) = (old.map(|old| &old.item), view.now().round);
        let becomes = item.and_then(Becomes::of);
        let is_asset = old.is_none() || becomes.is_some();
        let mut fields = Vec::new();
        if old.is_none() {
            fields.push(Field::number("round", t!("correct-round"), Some(now), 1..=now.into()));
        }
        if is_asset || matches!(item, Some(Item::Adjust { .. })) {
            fields.push(sheet_field(
                old.map(|old| old.sheet).or(ledger.active()).unwrap_or(Sheet::Navigation),
            ));
        }
        if is_asset {
            fields.push(Field::choice(
                "item",
                t!("correct-to"),
                becomes,
                Becomes::all(),
                Becomes::words,
            ));
        }
        let vp = match item {
            Some(Item::Claim(Asset::Vp(vp)) | Item::Relic(vp)) => Some(*vp),
            _ => None,
        };
        if is_asset || vp.is_some() {
            fields.push(Field::number("vp", t!("adjusted-vp"), vp, VP));
        }
        let fields = Fields::new(fields, move |filled| {
            Ok(vec![Command::Seat(
                ledger.seat,
                SeatCommand::Correct(read_correction(old, filled)?),
            )])
        });
        let title = match old {
            Some(old) => {
                t!("correct-title", round = old.at.round, entry = ledger::entry(&view, old))
            }
            None => t!("entries-forgotten"),
        };
        Some(self.new_form(FormId::Correction(id), title, fields).sent_with(t!("correct-apply")))
    }

    /// Its detail says what it touches.
    pub fn strike(self, id: EntryId) -> Option<Offer> {
        let strike = Correction::Strike(self.entry(id)?.id);
        let offer =
            self.for_seat(self.seat()?, t!("correct-strike"), SeatCommand::Correct(strike.clone()));
        Some(offer.icon(Icon::Cross).detail(touched(self.view(), &strike)))
    }

    /// What a correction as it is drafted would touch, of all that the table has settled.
    pub fn touched_by(self, form: &Form, draft: &Draft) -> Option<String> {
        match &form.fields.read(draft).ok()?[..] {
            [Command::Seat(_, SeatCommand::Correct(correction))] => {
                touched(self.view(), correction)
            }
            _ => None,
        }
    }

    /// What can be adjusted, each with the asset that pictures it.
    pub fn adjustable() -> impl Iterator<Item = (Adjusted, Asset)> {
        let assets = Asset::STOCK.into_iter().chain(Track::ALL.map(Track::asset));
        [(Adjusted::Vp, Asset::Vp(1))]
            .into_iter()
            .chain(assets.map(|asset| (Adjusted::Asset(asset), asset)))
            .chain(Side::ALL.map(|side| (Adjusted::Strength(side), Asset::Neighbor(side))))
    }

    /// Its fields are `what`, `sheet`, `by` and `reason`.
    pub fn adjustment(self) -> Option<Form<'a>> {
        let ledger = self.own_ledger()?;
        let kinds = || Self::adjustable().map(|(what, _)| what);
        let fields = vec![
            Field::choice("what", t!("adjust"), Some(Adjusted::Vp), kinds(), |what| {
                capitalized(&what.words())
            }),
            sheet_field(ledger.active().unwrap_or(Sheet::Navigation)),
            Field::number("by", t!("adjust-by"), Some(1_i16), VP),
            Field::text("reason", t!("adjust-reason"), "", MAX_REASON),
        ];
        let fields = Fields::new(fields, move |filled| {
            let chosen = filled.chosen("sheet", Sheet::ALL).zip(filled.chosen("what", kinds()));
            let (sheet, what) = chosen.ok_or_else(|| t!("correct-which"))?;
            let item = Item::Adjust {
                what,
                by: filled.number("by")?.unwrap_or(0),
                reason: filled.text("reason").trim().to_owned(),
            };
            Ok(vec![Command::Seat(ledger.seat, SeatCommand::Book(sheet, item))])
        });
        Some(
            self.new_form(FormId::Adjustment, t!("adjust-title"), fields)
                .help(t!("adjust-help"))
                .sent_with(t!("adjust-apply")),
        )
    }
}

/// What a correction touches of all that the table has settled. `None` if it touches nothing.
pub(super) fn touched(view: View, correction: &Correction) -> Option<String> {
    let touches = view.ledger()?.touches(correction.clone()).ok()?;
    (!touches.is_empty()).then(|| touches.iter().map(Words::words).collect::<Vec<_>>().join(" "))
}
