//! The names of a sheet's cells, the rules that forbid a mark, and the faults of a layout.

use crate::inscription::Colours;
use crate::inscription::ledger::Asset;
use crate::inscription::sheets::layout::{Kind, MAX_CELLS, MAX_SIDE, Problem, Role, Site};
use crate::inscription::sheets::{Act, Aim, Board, CellId, Grant, Granted, Move, Pay, Price, Rule};
use crate::inscription::sheets::{Mark, Stroke};
use crate::text::inscription::effects::free_marks;
use crate::text::{Words, capitalized, either, t};

impl Price {
    pub fn words(&self, colours: Colours) -> String {
        match self {
            Price::Resource([true, true, true]) => t!("price-any"),
            Price::Resource(_) => either(self.resources().map(|resource| resource.words())),
            Price::Asset(asset) => asset.words(colours),
            Price::Effect => t!("price-effect"),
        }
    }
}

impl Rule {
    pub fn words(&self, colours: Colours) -> String {
        match self {
            Rule::NotThere => t!("rule-not-there"),
            Rule::Marked => t!("rule-marked"),
            Rule::NoLane => t!("rule-no-lane"),
            Rule::NeedsGravityDrive => t!("rule-gravity-drive"),
            Rule::NoWormholeLeft => t!("rule-no-wormhole-left"),
            Rule::NotExplored => t!("rule-not-explored"),
            Rule::CrossedOut => t!("rule-crossed-out"),
            Rule::PlanetLocked => t!("rule-planet-locked"),
            Rule::UnitLocked => t!("rule-unit-locked"),
            Rule::Complete => t!("rule-complete"),
            Rule::ScrapBesideAMark => t!("rule-scrap"),
            Rule::ClaimBesideAScrap => t!("rule-claim-space"),
            Rule::BreachIsNotClaimed => t!("rule-breach"),
            Rule::WrongShape => t!("rule-wrong-shape"),
            Rule::BelowTheLine => t!("rule-below-the-line"),
            Rule::Anomaly => t!("rule-anomaly"),
            Rule::Occupied => t!("rule-occupied"),
            Rule::Detached => t!("rule-detached"),
            Rule::NotBesideAUnit => t!("rule-not-beside-a-unit"),
            Rule::NotBuilt => t!("rule-not-built"),
            Rule::NotAStrategyRound => t!("rule-not-strategy"),
            Rule::OneActiveSheet => t!("rule-one-active-sheet"),
            Rule::ResolveFirst => t!("rule-resolve-first"),
            Rule::NotWhatTheEffectSays => t!("rule-not-the-effect"),
            Rule::MustResolve => t!("rule-must-resolve"),
            Rule::OncePerActive => t!("rule-once-per-active"),
            Rule::NoActiveSheet => t!("rule-no-active-sheet"),
            Rule::CannotPay(price) => t!("rule-cannot-pay", price = price.words(colours)),
        }
    }
}

impl Words for Site {
    fn words(&self) -> String {
        match self {
            Site::Sheet => t!("site-sheet"),
            Site::Dice => t!("site-dice"),
            Site::Technologies => t!("site-technologies"),
            Site::Technology(number) => t!("site-technology", number = *number),
            Site::System(id) => t!("site-system", id = id.as_str()),
            Site::Lane(number) => t!("site-lane", number = *number),
            Site::Planet(name) => name.to_string(),
            Site::OnPlanet(name, 0, column) => {
                t!("site-planet-column", name = name.as_str(), column = *column)
            }
            Site::OnPlanet(name, row, 0) => t!("site-planet-row", name = name.as_str(), row = *row),
            Site::OnPlanet(name, row, column) => {
                t!("site-on-planet", name = name.as_str(), row = *row, column = *column)
            }
            Site::Dock(number) => t!("site-dock", number = *number),
            Site::Population => capitalized(&t!("track-population")),
            Site::Grid(row, column) => t!("site-grid", row = *row, column = *column),
            Site::Legend => t!("site-legend"),
            Site::Chart => t!("site-chart"),
            Site::Unit(name, 0) => name.to_string(),
            Site::Unit(name, copy) => format!("{name} {copy}"),
            Site::Circles(Asset::Vote) => t!("spot-vote-circles"),
            Site::Circles(_) => t!("spot-goods-circles"),
            Site::Wars => t!("site-wars"),
        }
    }
}

impl Words for Problem {
    fn words(&self) -> String {
        match self {
            Problem::TooLarge => {
                t!("fault-too-large", cells = MAX_CELLS.to_string(), side = MAX_SIDE)
            }
            Problem::OffSheet => t!("fault-off-sheet"),
            Problem::UnknownCode(code) => t!("fault-unknown-code", code = code.as_str()),
            Problem::RepeatedId => t!("fault-repeated-id"),
            Problem::UnknownSystem(id) => t!("fault-unknown-system", id = id.as_str()),
            Problem::Unreachable => t!("fault-unreachable"),
            Problem::Count { expected, found } => {
                t!("fault-count", expected = *expected, found = *found)
            }
            Problem::Homes(found) => t!("fault-homes", found = *found),
            Problem::Missing => t!("fault-missing"),
            Problem::NoStart => t!("fault-no-start"),
            Problem::MisplacedMecatol => t!("fault-mecatol"),
            Problem::NothingToMark => t!("fault-nothing-to-mark"),
            Problem::FitsNowhere => t!("fault-fits-nowhere"),
            Problem::Value(flaw) => flaw.words(),
        }
    }
}

/// Names a cell by its place, its print and its mark. No two cells of a sheet have the same name.
pub fn cell_name(board: &Board, id: CellId, colours: Colours) -> String {
    let Some(cell) = board.layout.cell(id) else { return String::new() };
    let asset = cell.asset.map(|asset| asset.words(colours));
    let what = match &cell.kind {
        Kind::System { home: true, .. } => t!("cell-home"),
        Kind::System { large: true, .. } => {
            t!("cell-large", asset = asset.unwrap_or_else(|| t!("cell-empty")))
        }
        Kind::Wormhole { .. } => t!("cell-wormhole"),
        Kind::Icon { price, role: Role::PlanetLock | Role::UnitLock, .. } => {
            t!("cell-lock", price = price.words(colours))
        }
        Kind::Icon { price, role: Role::Planet | Role::Die(_), .. } => price.words(colours),
        Kind::Icon { price, .. } => {
            let up_to_it = board.layout.iter().filter(|(other, _)| *other <= id);
            let nth = up_to_it.filter(|(_, earlier)| earlier.site == cell.site).count();
            t!("cell-cost", nth = nth, price = price.words(colours))
        }
        Kind::Prize => asset.unwrap_or_else(|| t!("cell-finished")),
        Kind::Breach => t!("cell-breach", asset = asset.unwrap_or_default()),
        Kind::Run(count, resource) => {
            let asset = asset.unwrap_or_default();
            t!("cell-run", asset = asset, count = *count, resource = resource.words())
        }
        Kind::Node { anomaly: true, .. } => t!("cell-anomaly"),
        _ => asset.unwrap_or_else(|| t!("cell-empty")),
    };
    t!("cell", site = cell.site.words(), what = what, mark = board.mark(id) as u8)
}

/// What was drawn, and where.
pub fn stroke(board: &Board, stroke: &Stroke) -> Option<String> {
    let (act, place) = match stroke {
        Stroke::Unit(unit, _) => {
            (t!("act-deploy"), board.layout.units.get(usize::from(*unit))?.name.to_string())
        }
        Stroke::Lane(..) => return None,
        Stroke::Cell(id, mark) => {
            let cell = board.layout.cell(*id)?;
            let act = match (mark, &cell.kind) {
                (Mark::None, _) => t!("act-erase"),
                (Mark::Explored, _) => t!("act-explore"),
                (Mark::Circled, _) => t!("act-claim"),
                (_, Kind::Space { .. } | Kind::Breach) => t!("act-scrap"),
                _ => t!("act-cross"),
            };
            (act, cell.site.words())
        }
    };
    Some(format!("{act} · {place}"))
}

/// A move, as one of several between which the player chooses.
pub fn way(offer: &Move) -> String {
    let act = match offer.act {
        Act::Explore(_) => t!("act-explore"),
        Act::Claim(_) => t!("act-claim"),
        Act::Scrap(_) => t!("act-scrap"),
        Act::Cross(_) => t!("act-cross"),
        Act::Deploy(..) => t!("act-deploy"),
        Act::Erase(_) => t!("act-erase"),
    };
    match offer.pay {
        Pay::Resource(resource) => t!("way-with", act = act, pay = resource.words()),
        Pay::TradeGood => t!("way-with-trade-good", act = act),
        _ => act,
    }
}

/// What the effect that must be resolved next asks of the player.
pub fn grant(grant: &Grant, colours: Colours) -> String {
    capitalized(&match &grant.what {
        Granted::Offer(ability) => return ability.words(colours),
        Granted::Mark(mark) => free_marks(grant.count, mark),
        Granted::Resources { resource, sheet } => {
            let sheet = sheet.map_or_else(|| t!("where-any"), |sheet| sheet.words());
            let count = grant.count;
            match resource.map(|resource| resource.words()) {
                Some(name) => t!("effect-resources", count = count, resource = name, sheet = sheet),
                None => t!("effect-trade-goods", count = count, sheet = sheet),
            }
        }
    })
}

/// Why a press made no mark.
pub fn forbidden(rule: Rule, aim: Aim, colours: Colours) -> String {
    match (rule, aim.paying) {
        (Rule::CannotPay(price), Some(_)) => {
            t!("sheet-other-payment", price = price.words(colours))
        }
        _ => rule.words(colours),
    }
}

/// What an effect asks of the player, after the name of the card that gave it.
pub fn grant_with_source(granted: &Grant, colours: Colours) -> String {
    match &granted.source {
        Some(card) => format!("{}: {}", card.words(), grant(granted, colours)),
        None => grant(granted, colours),
    }
}
