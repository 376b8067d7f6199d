//! Taking up a pad in the middle of a game: the form on which a player copies their paper sheets.

use super::{Form, FormId, Offers};
use crate::inscription::game_box::Spot;
use crate::inscription::ledger::{Asset, Holdings, Track};
use crate::inscription::{Command, Phase, Resource, SeatCommand, Sheet, Side};
use crate::journal::{Actor, Seat};
use crate::screens::form::Filled;
use crate::screens::{Field, Fields};
use crate::text::{Words, capitalized, t};

const MOST: u8 = 99;

impl<'a> Offers<'a> {
    /// Its fields are keyed by an asset in stock, `("spent", asset)`, `("filled", track)`, a side, a sheet for its
    /// VP, `(sheet, resource)` for a die and `(sheet, slot)` for a technology.
    pub fn holdings(self, seat: Seat) -> Option<Form<'a>> {
        let view = self.game().view(Actor::Seat(seat));
        if view.mirrors(seat)
            || !self.acts_for(seat)
            || view.phase() == Phase::Finished
            || view.options().score_only
        {
            return None;
        }
        let held = view.ledger()?.holdings();
        let mut fields = Vec::new();
        for (asset, count) in Asset::STOCK.into_iter().zip(held.stock) {
            fields.push(Field::count(
                asset,
                t!("holdings-unspent", asset = asset.words()),
                count,
                MOST,
            ));
        }
        for (track, count) in Track::ALL.into_iter().zip(held.tracks) {
            fields.push(Field::count(
                ("filled", track),
                t!("holdings-filled", track = track.words()),
                count,
                Spot::MAX_SPACES,
            ));
        }
        let signed = |value: i16| (value != 0).then_some(value);
        for (side, bonus) in Side::ALL.into_iter().zip(held.strength) {
            let name = capitalized(&t!("adjusted-strength", side = side.words()));
            fields.push(
                Field::number(side, name, signed(bonus), -i16::from(MOST)..=MOST.into())
                    .or_blank("0".into()),
            );
        }
        for (asset, count) in Holdings::SPENT.into_iter().zip(held.spent) {
            fields.push(Field::count(
                ("spent", asset),
                t!("holdings-spent", asset = asset.words()),
                count,
                MOST,
            ));
        }
        for sheet in Sheet::ALL {
            let (index, name) = (sheet as usize, t!("holdings-vp", sheet = sheet.words()));
            fields.push(
                Field::number(sheet, name, signed(held.vp[index]), -999..=999).or_blank("0".into()),
            );
            for (resource, unlocked) in Resource::ALL.into_iter().zip(held.dice[index]) {
                let name = t!("entry-die", resource = resource.words(), sheet = sheet.words());
                fields.push(Field::switch((sheet, resource), name, unlocked));
            }
            for (slot, card) in view.game_box().technologies_on(sheet).take(2).enumerate() {
                fields.push(Field::switch(
                    (sheet, slot),
                    card.name.words(),
                    held.technologies[index][slot],
                ));
            }
        }
        let fields = Fields::new(fields, move |filled| {
            Ok(vec![Command::Seat(seat, SeatCommand::TakeUpPad(read(filled)?.into()))])
        });
        let title = t!("holdings-title", name = self.name(seat));
        Some(
            self.new_form(FormId::Holdings(seat), title, fields)
                .help(t!("holdings-sheets"))
                .sent_with(t!("holdings-take")),
        )
    }
}

fn read(filled: &Filled) -> Result<Holdings, String> {
    let mut held = Holdings::default();
    for (asset, count) in Asset::STOCK.into_iter().zip(&mut held.stock) {
        *count = filled.count(asset)?;
    }
    for (track, count) in Track::ALL.into_iter().zip(&mut held.tracks) {
        *count = filled.count(("filled", track))?;
    }
    for (side, bonus) in Side::ALL.into_iter().zip(&mut held.strength) {
        *bonus = filled.number(side)?.unwrap_or(0);
    }
    for (asset, count) in Holdings::SPENT.into_iter().zip(&mut held.spent) {
        *count = filled.count(("spent", asset))?;
    }
    for sheet in Sheet::ALL {
        held.vp[sheet as usize] = filled.number(sheet)?.unwrap_or(0);
        held.dice[sheet as usize] = Resource::ALL.map(|resource| filled.is_on((sheet, resource)));
        held.technologies[sheet as usize] = [0, 1].map(|slot| filled.is_on((sheet, slot)));
    }
    Ok(held)
}
