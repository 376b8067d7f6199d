//! Taking up a pad in the middle of a game: the form on which a player copies their paper sheets.

use super::{Form, FormId, Offers};
use crate::inscription::game_box::Spot;
use crate::inscription::ledger::{Asset, Holdings, Track};
use crate::inscription::{Colours, Command, GameBox, Resource, SeatCommand, Sheet, Side};
use crate::journal::{Actor, Seat};
use crate::screens::Draft;
use crate::screens::field::{Number, Switch};
use crate::screens::inscription::{Node, pad};
use crate::screens::tree::{FieldTable, Heading};
use crate::text::inscription::ledger::caption;
use crate::text::{Words, capitalized, t};

const MOST: u8 = 99;
const MOST_VP: i16 = 999;

/// A number under the picture of its asset.
type Counted = (Asset, Number);

struct HoldingsFields {
    stock: Vec<Counted>,
    tracks: Vec<Counted>,
    strength: Vec<Counted>,
    spent: Vec<Counted>,
    sheets: [SheetFields; 4],
    colours: Colours,
}

struct SheetFields {
    vp: Number,
    dice: [Switch; 3],
    technologies: Vec<Switch>,
}

/// A number of either sign, which is blank at 0.
fn signed(key: impl std::fmt::Debug, name: String, value: i16, most: i16) -> Number {
    Number::new(key, name, (value != 0).then_some(value), -most..=most).or_blank("0".into())
}

impl SheetFields {
    fn new(game_box: &GameBox, held: &Holdings, sheet: Sheet) -> SheetFields {
        let index = sheet as usize;
        let die = |resource: Resource| {
            let name = t!("entry-die", resource = resource.words(), sheet = sheet.words());
            Switch::new((sheet, resource), name, held.dice[index][resource as usize])
                .pictured(pad::token(Asset::Focus(resource)))
        };
        let cards = game_box.technologies_on(sheet).zip(held.technologies[index]).enumerate();
        SheetFields {
            vp: signed(sheet, t!("holdings-vp", sheet = sheet.words()), held.vp[index], MOST_VP),
            dice: Resource::ALL.map(die),
            technologies: cards
                .map(|(slot, (card, on))| Switch::new((sheet, slot), card.name.words(), on))
                .collect(),
        }
    }
}

impl HoldingsFields {
    fn new(game_box: &GameBox, held: &Holdings) -> HoldingsFields {
        let colours = game_box.colours();
        let stock = Asset::STOCK.into_iter().zip(held.stock).map(|(asset, count)| {
            let name = t!("holdings-unspent", asset = asset.words(colours));
            (asset, Number::from_zero(asset, name, count, MOST))
        });
        let tracks = Track::ALL.into_iter().zip(held.tracks).map(|(track, count)| {
            let name = t!("holdings-filled", track = track.words(colours));
            (track.asset(), Number::from_zero(("filled", track), name, count, Spot::MAX_SPACES))
        });
        let strength = Side::ALL.into_iter().zip(held.strength).map(|(side, bonus)| {
            let name = capitalized(&t!("adjusted-strength", side = side.words()));
            (Asset::Neighbor(side), signed(side, name, bonus, MOST.into()))
        });
        let spent = Holdings::SPENT.into_iter().zip(held.spent).map(|(asset, count)| {
            let name = t!("holdings-spent", asset = asset.words(colours));
            (asset, Number::from_zero(("spent", asset), name, count, MOST))
        });
        HoldingsFields {
            stock: stock.collect(),
            tracks: tracks.collect(),
            strength: strength.collect(),
            spent: spent.collect(),
            sheets: Sheet::ALL.map(|sheet| SheetFields::new(game_box, held, sheet)),
            colours,
        }
    }

    fn layout(&self) -> Vec<Node> {
        let counts = |about: String, counts: &[Counted]| {
            let heading = |&(asset, _): &Counted| Heading {
                picture: Some(pad::icon(asset)),
                words: caption(asset, self.colours),
            };
            let headings = counts.iter().map(heading).collect();
            let row = counts.iter().map(|(_, count)| count.field()).collect();
            FieldTable { caption: about, headings, rows: vec![(String::new(), row)] }
        };
        let sheets = Sheet::ALL.iter().zip(&self.sheets).map(|(sheet, fields)| {
            let switches = fields.dice.iter().chain(&fields.technologies).map(Switch::field);
            (sheet.words(), [fields.vp.field()].into_iter().chain(switches).collect())
        });
        let rows = sheets.collect();
        let tracks = [&self.tracks[..], &self.strength, &self.spent].concat();
        let tables = [
            counts(t!("holdings-stock"), &self.stock),
            counts(t!("holdings-tracks"), &tracks),
            FieldTable { caption: t!("holdings-sheets"), headings: Vec::new(), rows },
        ];
        tables.map(Node::FieldTable).into()
    }

    fn read(&self, draft: &Draft) -> Result<Holdings, String> {
        let mut held = Holdings::default();
        let counts = held.stock.iter_mut().chain(&mut held.tracks).chain(&mut held.spent);
        let fields = self.stock.iter().chain(&self.tracks).chain(&self.spent);
        for (count, (_, field)) in counts.zip(fields) {
            *count = field.count(draft)?;
        }
        for (bonus, (_, field)) in held.strength.iter_mut().zip(&self.strength) {
            *bonus = field.read(draft)?.unwrap_or(0);
        }
        for (index, sheet) in self.sheets.iter().enumerate() {
            held.vp[index] = sheet.vp.read(draft)?.unwrap_or(0);
            held.dice[index] = sheet.dice.each_ref().map(|die| die.is_on(draft));
            for (unlocked, switch) in held.technologies[index].iter_mut().zip(&sheet.technologies) {
                *unlocked = switch.is_on(draft);
            }
        }
        Ok(held)
    }
}

impl<'a> Offers<'a> {
    pub fn holdings(self, seat: Seat) -> Option<Form<'a>> {
        let view = self.game().view(Actor::Seat(seat));
        if view.mirrors(seat) || !self.may_change(seat) || view.options().score_only {
            return None;
        }
        let fields = HoldingsFields::new(view.game_box(), &view.ledger()?.holdings());
        let title = t!("holdings-title", name = self.name(seat));
        let form =
            self.grouped_form(FormId::Holdings(seat), title, fields.layout(), move |filled| {
                Ok(vec![Command::Seat(seat, SeatCommand::TakeUpPad(fields.read(filled)?.into()))])
            });
        Some(form.sent_with(t!("holdings-take")))
    }
}
