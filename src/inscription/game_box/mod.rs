//! A box: the cards and printed values that the rulebook leaves out. What is unknown is absent.

mod abilities;
mod cards;
mod census;
mod checks;
mod components;
mod edits;
mod notes;
mod spots;
mod values;

pub use abilities::{MAX_CHAIN, MAX_DECK, MAX_EFFECTS, MAX_NESTING};
pub use cards::{Agenda, Card, Faction, Objective, Relic, Technology};
pub use checks::{Place, Shortage};
pub use components::Component;
pub use edits::BoxEdit;
pub use notes::{CardId, CardKind, MAX_NOTE, Note};
pub use spots::{Edition, Spot};
pub use values::{Colour, Colours, Flaw, Key, Known, Source, Value};

use super::ledger::{Asset, Commodity};
use super::table::ai::AiSheet;
use super::{Layout, Name, Sheet};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GameBox {
    /// The version of this format.
    pub version: u32,
    /// The values and cards are this app's own, and not those of the printed game.
    #[serde(default)]
    pub house: bool,
    #[serde(default)]
    pub factions: Vec<Faction>,
    #[serde(default)]
    pub objectives: Vec<Objective>,
    #[serde(default)]
    pub agendas: Vec<Agenda>,
    #[serde(default)]
    pub relics: Vec<Relic>,
    /// Two for each sheet, in the order of their slots.
    #[serde(default)]
    pub technologies: Vec<Technology>,
    /// Only a game's own copy of the box has these. On disk each is a file of its own.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sheets: Vec<Arc<Layout>>,
    /// Only a game's own copy has these too: the assets that were named on each sheet's photos, or
    /// claimed on it in earlier games. They are settled at the start, so that no button moves.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub usual: BTreeMap<Sheet, Vec<Asset>>,
    /// These are sorted by key. They are a list, since a RON map would let a repeated key win silently.
    #[serde(default, deserialize_with = "sorted_by_key")]
    values: Vec<Known>,
}

fn sorted_by_key<'de, D: serde::Deserializer<'de>>(source: D) -> Result<Vec<Known>, D::Error> {
    let mut values = Vec::<Known>::deserialize(source)?;
    values.sort_by(|a, b| a.key.cmp(&b.key));
    Ok(values)
}

impl GameBox {
    /// The assets that a sheet is known to have, in any of its editions. Some may come twice.
    pub fn assets_on(&self, sheet: Sheet) -> Vec<Asset> {
        let layouts = self.sheets.iter().filter(|layout| layout.sheet() == sheet);
        let traced =
            layouts.flat_map(|layout| layout.printed_assets()).filter(|spot| !spot.follows);
        traced
            .map(|spot| spot.asset)
            .chain(self.usual.get(&sheet).into_iter().flatten().copied())
            .collect()
    }

    pub const VERSION: u32 = 1;

    fn position(&self, key: &Key) -> Result<usize, usize> {
        self.values.binary_search_by(|known| known.key.cmp(key))
    }

    pub fn get(&self, key: &Key) -> Option<&Known> {
        self.values.get(self.position(key).ok()?)
    }

    pub fn known(&self) -> impl Iterator<Item = &Known> {
        self.values.iter()
    }

    pub fn number(&self, key: &Key) -> Option<i16> {
        match self.get(key)?.value {
            Value::Number(number) => Some(number),
            _ => None,
        }
    }

    pub fn ai_sheet(&self) -> Option<&AiSheet> {
        match &self.get(&Key::AiSheet)?.value {
            Value::Ai(sheet) => Some(sheet),
            _ => None,
        }
    }

    /// The colour of each commodity. One that two of them share tells neither apart, and is left
    /// out.
    pub fn colours(&self) -> Colours {
        let colours =
            Commodity::ALL.map(|commodity| match self.get(&Key::Colour(commodity))?.value {
                Value::Colour(colour) => Some(colour),
                _ => None,
            });
        let is_unshared = |own| colours.iter().filter(|&&other| other == own).count() == 1;
        Colours(colours.map(|own| own.filter(|_| is_unshared(own))))
    }

    /// Keeps what the owner read off a component.
    pub fn learn(&mut self, key: Key, value: Value) {
        self.keep(Known { key, value, source: Source::Owner });
    }

    pub fn keep(&mut self, known: Known) {
        match self.position(&known.key) {
            Ok(position) => self.values[position] = known,
            Err(position) => self.values.insert(position, known),
        }
    }

    pub fn forget(&mut self, key: &Key) {
        self.values.retain(|known| known.key != *key);
    }

    /// Takes from `other` the values, and the decks, that this box lacks. A card's value comes only
    /// where this box has that card.
    pub fn fill_from(&mut self, other: &GameBox) {
        fn fill<T: Clone>(deck: &mut Vec<T>, from: &[T]) {
            if deck.is_empty() {
                deck.extend_from_slice(from);
            }
        }
        fill(&mut self.factions, &other.factions);
        fill(&mut self.objectives, &other.objectives);
        fill(&mut self.agendas, &other.agendas);
        fill(&mut self.relics, &other.relics);
        fill(&mut self.technologies, &other.technologies);
        for known in other.known() {
            let has_card = match &known.key {
                Key::ObjectiveFirst(name) | Key::ObjectiveLater(name) => {
                    self.objective(name).is_some()
                }
                Key::RelicVp(name) => self.relic(name).is_some(),
                _ => true,
            };
            if has_card && self.get(&known.key).is_none() {
                self.keep(known.clone());
            }
        }
    }

    pub fn objectives_for(&self, sheet: Sheet) -> impl Iterator<Item = &Objective> {
        self.objectives.iter().filter(move |objective| objective.sheet == sheet)
    }

    pub fn technologies_on(&self, sheet: Sheet) -> impl Iterator<Item = &Technology> {
        self.technologies.iter().filter(move |technology| technology.sheet == sheet)
    }

    pub fn layout(&self, sheet: Sheet, edition: Edition) -> Option<&Layout> {
        self.sheets.iter().find(|layout| layout.slot() == (sheet, edition)).map(Arc::as_ref)
    }

    /// Adds a layout, and the values that are printed on it.
    pub fn add_layout(&mut self, layout: Arc<Layout>) {
        let source = if self.house { Source::House } else { Source::Owner };
        for (key, value) in layout.values() {
            self.keep(Known { key, value, source });
        }
        self.sheets.push(layout);
    }

    pub fn faction(&self, name: &Name) -> Option<&Faction> {
        self.factions.iter().find(|faction| faction.name == *name)
    }

    pub fn objective(&self, name: &Name) -> Option<&Objective> {
        self.objectives.iter().find(|objective| objective.name == *name)
    }

    pub fn relic(&self, name: &Name) -> Option<&Relic> {
        self.relics.iter().find(|relic| relic.name == *name)
    }

    pub fn agenda(&self, name: &Name) -> Option<&Agenda> {
        self.agendas.iter().find(|agenda| agenda.name == *name)
    }
}
