//! The parts of a final score, what one still lacks, and what matching a paper sheet changes.

use super::ledger;
use crate::inscription::View;
use crate::inscription::ledger::{Asset, Change};
use crate::inscription::score::Field;
use crate::inscription::score_pad::{Gap, Part, ScorePadView};
use crate::inscription::sheets::layout::Area;
use crate::text::{Words, capitalized, list, number, sum, t};

impl Words for Part {
    fn words(&self) -> String {
        match *self {
            Part::List(sheet) => Field::Sheet(sheet).words(),
            Part::Mecatol => t!("mecatol"),
            Part::Relic(nth) => t!("part-relic", number = u16::from(nth) + 1),
            Part::LostWar(stage, side) => {
                t!("entry-war-lost", war = stage.section() + 1, side = side.words())
            }
            Part::Objective(sheet) => Field::Objective(sheet).words(),
            Part::TradeGoods => Field::TradeGoods.words(),
            Part::Votes => Field::Votes.words(),
            Part::Total => t!("column-total"),
        }
    }
}

/// What is wrong with the text of a part, if that is the gap.
pub fn flaw(gap: Gap) -> Option<String> {
    match gap {
        Gap::NoSum(_, why) => Some(why.words()),
        Gap::OutOfRange(part) => Some(sum::out_of_range(&part.range())),
        _ => None,
    }
}

impl Words for Gap {
    fn words(&self) -> String {
        match *self {
            Gap::Blank(Part::Votes) => t!("gap-votes"),
            Gap::Blank(part) => t!("gap-blank", part = part.words()),
            Gap::NoSum(part, _) | Gap::OutOfRange(part) => {
                t!("field-error", field = part.words(), error = flaw(*self).unwrap_or_default())
            }
            Gap::Unclear(sheet) => t!("gap-unclear", sheet = sheet.words()),
            Gap::SomeSheets => t!("gap-some-sheets"),
            Gap::OtherTotal(sum) => t!("gap-other-total", sum = sum),
        }
    }
}

impl Words for Area {
    fn words(&self) -> String {
        match self {
            Area::Population => t!("area-population"),
            Area::Chart => t!("area-chart"),
            Area::Goods => t!("area-goods"),
            Area::Votes => t!("area-votes"),
            Area::LeftWars => t!("area-left-wars"),
            Area::RightWars => t!("area-right-wars"),
        }
    }
}

pub fn change(view: &View, change: &Change) -> String {
    let name = |asset: &Asset| capitalized(&asset.words(view.colours()));
    match change {
        Change::Claim(asset) => t!("change-claim", asset = name(asset)),
        Change::Unclaim(asset) => t!("change-unclaim", asset = name(asset)),
        Change::Spend(asset) => t!("change-spend", asset = name(asset)),
        Change::Unspend(asset) => t!("change-unspend", asset = name(asset)),
        Change::Ringless { entry, .. } => {
            t!("source-entry", round = entry.at.round, entry = ledger::entry(view, entry))
        }
        Change::Row { asset, from, to } => {
            let part = if *asset == Asset::Vote { Part::Votes } else { Part::TradeGoods };
            t!("change-row", part = part.words(), from = *from, to = *to)
        }
    }
}

/// Parts of one sheet, each with its VP. Lost wars are named together.
pub fn parts_with_vp(pad: ScorePadView, parts: &[Part]) -> String {
    let with_vp = |name: String, vp: i16| format!("{name} ({})", t!("vp", vp = number(Some(vp))));
    let vp = |part: &Part| pad.vp(*part).unwrap_or(0);
    if let [Part::LostWar(..), _, ..] = parts {
        return with_vp(t!("part-lost-wars", count = parts.len()), parts.iter().map(vp).sum());
    }
    list(parts.iter().map(|part| with_vp(part.words(), vp(part))))
}
