//! Assets, ledger entries, and the prompts that say what to mark on paper.

use crate::inscription::Colours;
use crate::inscription::game_box::{Key, Spot};
use crate::inscription::ledger::ChangedIncome;
use crate::inscription::ledger::{
    Adjusted, Asset, Booked, Entry, Follow, Item, Origin, Source, Specialty, Tally, Touch, Track,
};
use crate::inscription::{Question, View};
use crate::text::{Words, capitalized, number, signed, t};

impl Words for Specialty {
    fn words(&self) -> String {
        t!("specialty", specialty = *self as u8)
    }
}

impl Asset {
    pub fn words(&self, colours: Colours) -> String {
        match self {
            Asset::Vp(vp) => t!("vp", vp = number(Some(*vp))),
            Asset::Planet => t!("asset-planet"),
            Asset::TradeGood => t!("asset-trade-good"),
            Asset::Vote => t!("asset-vote"),
            Asset::Specialty(specialty) => t!("asset-specialty", specialty = specialty.words()),
            Asset::Focus(resource) => t!("asset-focus", resource = resource.words()),
            Asset::Commodity(commodity) => {
                t!("asset-commodity", commodity = commodity.words(colours))
            }
            Asset::DoubleCommodity(commodity) => {
                t!("asset-double-commodity", commodity = commodity.words(colours))
            }
            Asset::Councilor => t!("asset-councilor"),
            Asset::Population => t!("asset-population"),
            Asset::Faction => t!("asset-faction"),
            Asset::Relic => t!("asset-relic"),
            Asset::Neighbor(side) => t!("asset-neighbor", side = side.words()),
            Asset::Mecatol => t!("mecatol"),
        }
    }
}

/// One word, for under an asset's icon.
pub fn caption(asset: Asset, colours: Colours) -> String {
    capitalized(&match asset {
        Asset::TradeGood => t!("column-goods"),
        Asset::Specialty(Specialty::Cybernetic) => t!("caption-cybernetic"),
        Asset::Specialty(specialty) => specialty.words(),
        Asset::Focus(resource) => resource.words(),
        Asset::Commodity(commodity) => commodity.words(colours),
        Asset::DoubleCommodity(commodity) => {
            t!("caption-double", commodity = commodity.words(colours))
        }
        Asset::Faction => t!("caption-faction"),
        Asset::Neighbor(side) => side.words(),
        Asset::Mecatol => t!("caption-mecatol"),
        _ => asset.words(colours),
    })
}

impl Track {
    pub fn words(&self, colours: Colours) -> String {
        match self {
            Track::Commodity(commodity) => {
                t!("track-commodity", commodity = commodity.words(colours))
            }
            Track::Councilors => t!("track-councilors"),
            Track::Population => t!("track-population"),
        }
    }
}

impl Adjusted {
    pub fn words(&self, colours: Colours) -> String {
        match self {
            Adjusted::Vp => t!("adjusted-vp"),
            Adjusted::Asset(asset) => asset.words(colours),
            Adjusted::Strength(side) => t!("adjusted-strength", side = side.words()),
        }
    }
}

impl Touch {
    pub fn words(&self, colours: Colours) -> String {
        match self {
            Touch::War(stage) => t!("touch-war", stage = stage.numeral()),
            Touch::Income(round) => t!("touch-income", round = *round),
            Touch::Spent(asset) => t!("touch-spent", asset = asset.words(colours)),
            Touch::Goal(goal) => t!("touch-goal", goal = goal.words()),
        }
    }
}

/// Words a ledger entry. It never names a relic, since a pad may be on the shared screen.
pub fn entry(view: &View, entry: &Entry) -> String {
    let sheet = entry.sheet.words();
    let colours = view.colours();
    match &entry.item {
        Item::Claim(asset) => {
            t!("entry-claim", asset = capitalized(&asset.words(colours)), sheet = sheet)
        }
        Item::Spend(asset) => t!("entry-spend", asset = asset.words(colours), sheet = sheet),
        Item::Technology(slot) => {
            let technology = view.game_box().technologies_on(entry.sheet).nth((*slot).into());
            t!(
                "entry-technology",
                name = technology.map_or(sheet, |technology| technology.name.words())
            )
        }
        Item::Die(resource) => t!("entry-die", resource = resource.words(), sheet = sheet),
        Item::Relic(_) | Item::RelicCard(_) => capitalized(&t!("asset-relic")),
        Item::Row { asset, ringed, slashed } => t!(
            "entry-row",
            asset = capitalized(&asset.words(colours)),
            ringed = *ringed,
            slashed = *slashed
        ),
        Item::Income(Asset::Vote, _) | Item::Earned(Asset::Vote, _) => t!("entry-council-income"),
        Item::Income(..) | Item::Earned(..) => t!("entry-production-income"),
        Item::Cast(votes) => t!("entry-cast", votes = *votes),
        Item::Spoils { stage, side, won: true } => {
            t!("entry-war-won", war = stage.section() + 1, side = side.words())
        }
        Item::Spoils { stage, side, won: false } => {
            t!("entry-war-lost", war = stage.section() + 1, side = side.words())
        }
        Item::Adjust { what, by, reason } if reason.is_empty() => {
            t!("entry-by-hand", by = signed(*by), what = what.words(colours))
        }
        Item::Filled(track, spaces) => {
            t!("entry-filled", track = capitalized(&track.words(colours)), spaces = *spaces)
        }
        Item::MecatolSlot(slot) => t!("entry-mecatol-slot", slot = *slot),
        Item::Adjust { what, by, reason } => {
            t!(
                "entry-adjust",
                by = signed(*by),
                what = what.words(colours),
                reason = reason.replace(char::is_control, " ")
            )
        }
    }
}

/// How many are in stock, with a question mark while an open question may change that.
pub fn held(tally: &Tally, asset: Asset) -> String {
    let doubt = if tally.surely_held(asset).is_some() { "" } else { "?" };
    format!("{}{doubt}", tally.held(asset))
}

pub fn source(view: &View, source: &Source) -> String {
    let colours = view.colours();
    match *source {
        Source::Entry(booked, Origin::Entry) => {
            t!("source-entry", round = booked.at.round, entry = entry(view, booked))
        }
        Source::Entry(booked, Origin::Space(track, space)) => {
            t!("source-space", round = booked.at.round, space = space, track = track.words(colours))
        }
        Source::Goal(goal) => goal.words(),
        Source::TradeGoods(goods) => t!("source-goods", goods = goods),
    }
}

pub fn relic_vp(vp: Option<i16>) -> String {
    vp.map_or_else(|| t!("relic-write-its"), |vp| t!("relic-write", vp = number(Some(vp))))
}

/// What the player marks on paper because of an entry, in the order in which it follows.
pub fn prompts(booked: &Booked, colours: Colours) -> Vec<String> {
    let own = match &booked.entry.item {
        Item::Spend(asset) => Some(t!("prompt-cross-out", asset = asset.words(colours))),
        Item::Cast(votes) => Some(t!("prompt-cross-out-votes", count = *votes)),
        _ => None,
    };
    let prompt = |follow: &Follow| {
        Some(match (follow, &booked.entry.item) {
            (Follow::Vp { vp, origin: Origin::Space(Track::Population, _), .. }, _) => match vp {
                Some(vp) => t!("prompt-population-vp", vp = *vp),
                None => t!("prompt-population"),
            },
            (Follow::Vp { vp: None, origin: Origin::Space(..), .. }, _) => {
                t!("prompt-chart-any-vp")
            }
            (Follow::Vp { vp: None, .. }, Item::Spoils { won, .. }) => {
                format!("{}.", if *won { t!("war-win-mark") } else { t!("war-loss-mark") })
            }
            (Follow::UnknownIncome, _) => t!("prompt-income-unknown"),
            (Follow::Vp { vp: Some(vp), origin: Origin::Space(..), .. }, _) => {
                t!("prompt-chart-vp", vp = *vp)
            }
            (Follow::Vp { vp, .. }, Item::Relic(_) | Item::RelicCard(_)) => relic_vp(*vp),
            (Follow::Vp { vp, .. }, Item::Spoils { won: false, .. }) => {
                t!("prompt-penalty", vp = number(*vp))
            }
            (Follow::Filled(Track::Commodity(commodity)), _) => {
                t!("prompt-commodity", commodity = commodity.words(colours))
            }
            (Follow::Filled(Track::Councilors), _) => t!("prompt-councilor"),
            (Follow::TrackFull(track), _) => t!("prompt-track-full", track = track.words(colours)),
            (Follow::GoodsIcons(icons), _) => t!("prompt-goods-icons", icons = *icons),
            (Follow::Unknown(Question::Value(Key::Printed(_, Spot::Goods(column)))), _) => {
                t!("prompt-column", column = *column)
            }
            (Follow::Gained(Asset::Vp(vp), _), _) => t!("prompt-reward-vp", vp = *vp),
            (Follow::Gained(Asset::Vote, count), _) => t!("prompt-circle-votes", count = *count),
            (Follow::Gained(Asset::TradeGood, count), _) => {
                t!("prompt-circle-goods", count = *count)
            }
            (Follow::Gained(asset, _), _) => t!("prompt-circle", asset = asset.words(colours)),
            (Follow::OverCap(asset, count), _) => {
                t!("prompt-over-cap", count = *count, asset = asset.words(colours))
            }
            (Follow::Overspent(asset), _) => t!("prompt-overspent", asset = asset.words(colours)),
            (Follow::DieUnlocked(resource), _) => {
                t!("prompt-die", resource = resource.words(), sheet = booked.entry.sheet.words())
            }
            (Follow::Strength(side), _) => t!("prompt-neighbor", side = side.words()),
            (Follow::FactionAbility, _) => t!("prompt-faction"),
            (Follow::Vp { .. } | Follow::Filled(Track::Population) | Follow::Unknown(_), _) => {
                return None;
            }
        })
    };
    let prompts: Vec<String> =
        own.into_iter().chain(booked.follows.iter().filter_map(prompt)).collect();
    prompts
        .chunk_by(|a, b| a == b)
        .map(|run| t!("prompt-repeated", prompt = run[0].as_str(), times = run.len()))
        .collect()
}

/// What an income is now, and what to mend on paper.
pub fn changed_income(changed: &ChangedIncome) -> String {
    let ChangedIncome { entry, asset, told, pays } = *changed;
    let round = entry.at.round;
    let now = if asset == Asset::Vote {
        t!("income-votes-changed", round = round, pays = pays, told = told)
    } else {
        t!("income-goods-changed", round = round, pays = pays, told = told)
    };
    format!("{now} {}", t!("income-check", pays = pays))
}
