//! Reads a card's abilities back as sentences.

use crate::inscription::Colours;
use crate::inscription::effects::{Ability, Condition, Count, Effect, FreeMark, Trigger, Where};
use crate::inscription::game_box::{Card, Faction, Relic, Technology};
use crate::text::{Words, capitalized, either, list, number, signed, t};

/// A card's abilities and then its owner's note. It is empty if nothing is known of the card.
pub fn card_text(abilities: &[Ability], note: &str, colours: Colours) -> String {
    let mut sentences = Vec::from_iter(abilities.iter().map(|ability| ability.words(colours)));
    if !note.is_empty() {
        sentences.push(note.to_owned());
    }
    sentences.join(" ")
}

impl Card {
    pub fn words(&self, colours: Colours) -> String {
        match self {
            Card::Faction(Faction { abilities, note, .. })
            | Card::Relic(Relic { abilities, note, .. })
            | Card::Technology(Technology { abilities, note, .. }) => {
                card_text(abilities, note, colours)
            }
            Card::Objective(card) => {
                let Some(condition) = &card.condition else { return card.note.clone() };
                let needs = t!("objective-needs", condition = condition.words(colours));
                format!("{needs} {}", card.note).trim_end().to_owned()
            }
            Card::Agenda(card) if card.pass.is_empty() && card.fail.is_empty() => card.note.clone(),
            Card::Agenda(card) => {
                let pass = card_text(&card.pass, "", colours);
                let fail = card_text(&card.fail, &card.note, colours);
                format!("{}: {pass} {}: {fail}", t!("pass"), t!("fail"))
            }
        }
    }
}

/// The name of a card's deck.
pub fn deck(card: &Card) -> String {
    let deck = match card {
        Card::Faction(_) => 0,
        Card::Objective(_) => 1,
        Card::Agenda(_) => 2,
        Card::Relic(_) => 3,
        Card::Technology(_) => 4,
    };
    t!("deck", deck = deck)
}

/// The name of an enum's variant, by which a message picks its wording.
fn variant(value: &impl std::fmt::Debug) -> String {
    format!("{value:?}").chars().take_while(char::is_ascii_alphabetic).collect()
}

pub fn effect_kind(effect: &Effect) -> String {
    t!("effect-kind", kind = variant(effect))
}

impl Words for Trigger {
    fn words(&self) -> String {
        match self {
            Trigger::PerActive(sheet) => t!("trigger-per-active", sheet = sheet.words()),
            Trigger::BecomesActive(sheet) => t!("trigger-becomes-active", sheet = sheet.words()),
            _ => t!("trigger", trigger = variant(self)),
        }
    }
}

impl Ability {
    pub fn words(&self, colours: Colours) -> String {
        let mut effect = list(self.then.iter().map(|effect| effect.words(colours)));
        if let Some(cost) = self.cost {
            effect = t!("ability-cost", asset = cost.words(colours), effect = effect);
        }
        if self.may {
            effect = t!("ability-may", effect = effect);
        }
        if let Some(condition) = &self.only_if {
            effect = t!("ability-if", condition = condition.words(colours), effect = effect);
        }
        capitalized(&match self.when {
            Trigger::Now | Trigger::Always => t!("when-now", effect = effect),
            Trigger::BecomesActive(sheet) => {
                t!("when-becomes-active", sheet = sheet.words(), effect = effect)
            }
            Trigger::PerActive(sheet) => {
                t!("when-per-active", sheet = sheet.words(), effect = effect)
            }
            Trigger::Claim(asset) => {
                t!("when-claim", asset = asset.words(colours), effect = effect)
            }
            Trigger::Build => t!("when-build", effect = effect),
            Trigger::War => t!("when-war", effect = effect),
            Trigger::WarWon => t!("when-war-won", effect = effect),
            Trigger::Production => t!("when-production", effect = effect),
            Trigger::Council => t!("when-council", effect = effect),
        })
    }
}

impl Condition {
    pub fn words(&self, colours: Colours) -> String {
        match self {
            Condition::AtLeast(least, count) => {
                t!("at-least", least = *least, what = count.words(colours))
            }
            Condition::All(parts) => list(parts.iter().map(|part| part.words(colours))),
            Condition::Any(parts) => either(parts.iter().map(|part| part.words(colours))),
        }
    }
}

impl Count {
    pub fn words(&self, colours: Colours) -> String {
        match self {
            Count::Claimed(asset) => t!("count-claimed", asset = asset.words(colours)),
            Count::Held(asset) => t!("count-held", asset = asset.words(colours)),
            Count::Filled(track) => t!("count-filled", track = track.words(colours)),
            Count::Technologies => t!("count-technologies"),
            Count::WarsWon => t!("count-wars-won"),
            Count::SystemsExplored => t!("count-systems-explored"),
            Count::SystemsClaimed => t!("count-systems-claimed"),
            Count::PlanetsUnlocked => t!("count-planets-unlocked"),
            Count::PlanetsDeveloped => t!("count-planets-developed"),
            Count::SpaceDocks => t!("count-space-docks"),
            Count::SpacesScrapped => t!("count-spaces-scrapped"),
            Count::SpacesClaimed => t!("count-spaces-claimed"),
            Count::Units => t!("count-units"),
            Count::UnitsInSection => t!("count-units-in-section"),
            Count::MarkedNodes => t!("count-marked-nodes"),
        }
    }
}

impl Words for Where {
    fn words(&self) -> String {
        match self {
            Where::Active => t!("where-active"),
            Where::Any => t!("where-any"),
            Where::On(sheet) => sheet.words(),
        }
    }
}

impl Effect {
    pub fn words(&self, colours: Colours) -> String {
        match self {
            Effect::Resources(count, resource, on) => {
                let (resource, sheet) = (resource.words(), on.words());
                t!("effect-resources", count = *count, resource = resource, sheet = sheet)
            }
            Effect::TradeGoods(count, on) => {
                t!("effect-trade-goods", count = *count, sheet = on.words())
            }
            Effect::Votes(count) => t!("effect-votes", count = *count),
            Effect::Claim(count, asset) => {
                t!("effect-claim", count = *count, asset = asset.words(colours))
            }
            Effect::Lose(count, asset) => {
                t!("effect-lose", count = *count, asset = asset.words(colours))
            }
            Effect::Vp(vp, sheet) => t!("effect-vp", vp = number(Some(*vp)), sheet = sheet.words()),
            Effect::Strength(bonus) => t!("effect-strength", bonus = signed((*bonus).into())),
            Effect::Mark(count, mark) => free_marks(*count, mark),
            Effect::OpenWormholes => t!("effect-wormholes"),
            Effect::MarkAnomalies => t!("effect-anomalies"),
        }
    }
}

pub fn free_marks(count: u8, mark: &FreeMark) -> String {
    match mark {
        FreeMark::Explore => t!("mark-explore", count = count),
        FreeMark::ClaimSystem => t!("mark-claim-system", count = count),
        FreeMark::ClaimSmallSystem => t!("mark-claim-small-system", count = count),
        FreeMark::CrossOutSystem => t!("mark-cross-out-system", count = count),
        FreeMark::CrossOutLineAsset => t!("mark-cross-out-line-asset", count = count),
        FreeMark::ClaimLineAsset => t!("mark-claim-line-asset", count = count),
        FreeMark::UnlockPlanet => t!("mark-unlock-planet", count = count),
        FreeMark::BuildDock => t!("mark-build-dock", count = count),
        FreeMark::Scrap => t!("mark-scrap", count = count),
        FreeMark::ScrapAny => t!("mark-scrap-any", count = count),
        FreeMark::ClaimSpace => t!("mark-claim-space", count = count),
        FreeMark::UnlockUnit => t!("mark-unlock-unit", count = count),
        FreeMark::Deploy(unit) => t!("mark-deploy", count = count, unit = unit.as_str()),
        FreeMark::Reinforce(unit) => t!("mark-reinforce", count = count, unit = unit.as_str()),
        FreeMark::UnlockTechnology => t!("mark-unlock-technology", count = count),
        FreeMark::UnlockFocusDie => t!("mark-unlock-focus-die", count = count),
    }
}
