//! A box: the cards and printed values that the rulebook leaves out. What is unknown is absent.

mod abilities;
mod cards;
mod census;
mod spots;
mod values;

pub use abilities::{MAX_DECK, MAX_EFFECTS};
pub use cards::{Agenda, Card, Faction, Objective, Relic, Technology};
pub use spots::{Edition, Spot};
pub use values::{Flaw, Key, Known, Source, Value};

use super::table::ai::AiSheet;
use super::{Layout, Name, Sheet};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GameBox {
    /// The version of this format.
    pub version: u32,
    /// Our own values and cards, and not those of the printed game.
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
    #[serde(default)]
    values: values::Values,
}

/// Where in a box a flaw lies.
#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    Card(Name),
    Value(Key),
}

impl GameBox {
    pub const VERSION: u32 = 1;

    pub fn get(&self, key: &Key) -> Option<&Known> {
        self.values.get(key)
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

    /// Keeps what the owner read off a component.
    pub fn learn(&mut self, key: Key, value: Value) {
        self.keep(Known { key, value, source: Source::Owner });
    }

    pub fn keep(&mut self, known: Known) {
        self.values.set(known);
    }

    pub fn forget(&mut self, key: &Key) {
        self.values.remove(key);
    }

    /// Takes from `other` the values, and the decks, that this box lacks.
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
            if self.get(&known.key).is_none() {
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
        self.sheets.iter().find(|layout| (layout.sheet(), layout.edition()) == (sheet, edition)).map(Arc::as_ref)
    }

    /// Adds a layout, and the values that are printed on it.
    pub fn add_layout(&mut self, layout: Arc<Layout>) {
        let source = if self.house { Source::House } else { Source::Owner };
        layout.values().for_each(|(key, value)| self.keep(Known { key, value, source }));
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

    /// Everything that makes the box unfit to play with.
    pub fn flaws(&self) -> Vec<(Place, Flaw)> {
        let objectives: Vec<&Name> = self.objectives.iter().map(|card| &card.name).collect();
        let relics: Vec<&Name> = self.relics.iter().map(|card| &card.name).collect();
        let factions = self.factions.iter().map(|card| &card.name).collect();
        let agendas = self.agendas.iter().map(|card| &card.name).collect();
        let technologies = self.technologies.iter().map(|card| &card.name).collect();
        let decks: [&Vec<&Name>; 5] = [&factions, &objectives, &agendas, &relics, &technologies];
        if let Some(name) = decks.iter().find_map(|deck| deck.get(MAX_DECK)) {
            return vec![(Place::Card((*name).clone()), Flaw::DeckTooLarge)];
        }
        let mut flaws = self.ability_flaws();
        for deck in decks {
            let mut seen = std::collections::BTreeSet::new();
            flaws.extend(
                deck.iter()
                    .filter(|&&name| !seen.insert(name))
                    .map(|&name| (Place::Card(name.clone()), Flaw::Repeated)),
            );
        }
        let extra = Sheet::ALL.into_iter().flat_map(|sheet| self.technologies_on(sheet).skip(2));
        flaws.extend(extra.map(|technology| (Place::Card(technology.name.clone()), Flaw::NoSuchPlace)));
        flaws.extend(self.values.repeated().map(|key| (Place::Value(key.clone()), Flaw::Repeated)));
        for Known { key, value, .. } in self.known() {
            let card_exists = match key {
                Key::ObjectiveFirst(name) | Key::ObjectiveLater(name) => {
                    objectives.is_empty() || objectives.contains(&name)
                }
                Key::RelicVp(name) => relics.is_empty() || relics.contains(&name),
                _ => true,
            };
            let flaw = key.check(value).err().or((!card_exists).then_some(Flaw::NoSuchCard));
            flaws.extend(flaw.map(|flaw| (Place::Value(key.clone()), flaw)));
        }
        flaws
    }
}
