//! What is wrong with a box as a whole, and what it has too few of.

use super::{CardKind, Flaw, GameBox, Key, Known, MAX_DECK};
use crate::inscription::{MAX_SEATS, Name, Sheet, Stage};

/// Where in a box a flaw lies.
#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    Card(Name),
    Value(Key),
}

/// A deck that is too small for some tables. The box is still taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortage {
    /// There are only this many factions, so not every seat of a full table gets one.
    Factions(usize),
    /// There are only this many relics, which is fewer than a full table has seats.
    Relics(usize),
    /// That sheet has no objective.
    Objectives(Sheet),
    /// That sheet has fewer than two technologies.
    Technologies(Sheet),
    /// That stage lacks two agendas from different groups, which a council against the AI draws.
    Agendas(Stage),
}

/// The flaw of naming a card that `deck` lacks. An empty deck accepts any name, since its cards are
/// taken from the published box.
fn missing_from(deck: &[&Name], name: &Name) -> Option<Flaw> {
    const ALIKE: f64 = 0.6;
    if deck.is_empty() || deck.contains(&name) {
        return None;
    }
    let typed = name.as_str().to_lowercase();
    let likeness =
        |card: &Name| strsim::normalized_levenshtein(&card.as_str().to_lowercase(), &typed);
    // Long names are skipped, since a comparison costs the product of the two lengths.
    let comparable = deck.iter().filter(|card| card.as_str().len().max(typed.len()) <= 100);
    let rated = comparable.map(|&card| (likeness(card), card));
    let closest = rated.max_by(|one, other| one.0.total_cmp(&other.0));
    Some(match closest {
        Some((likeness, card)) if likeness >= ALIKE => Flaw::Misspelt(card.clone()),
        _ => Flaw::NoSuchCard,
    })
}

impl GameBox {
    /// Whether a game can hold this box at all. A box inside a save is asked no more than this,
    /// since [`flaws`](Self::flaws) may grow stricter.
    pub fn is_well_formed(&self) -> bool {
        self.known().all(|known| known.key.can_hold(&known.value))
            && Sheet::ALL.into_iter().all(|sheet| self.technologies_on(sheet).count() <= 2)
    }

    pub fn shortages(&self) -> Vec<Shortage> {
        let mut shortages = Vec::new();
        if self.factions.len() < MAX_SEATS {
            shortages.push(Shortage::Factions(self.factions.len()));
        }
        if self.relics.len() < MAX_SEATS {
            shortages.push(Shortage::Relics(self.relics.len()));
        }
        for sheet in Sheet::ALL {
            if self.objectives_for(sheet).next().is_none() {
                shortages.push(Shortage::Objectives(sheet));
            }
            if self.technologies_on(sheet).count() < 2 {
                shortages.push(Shortage::Technologies(sheet));
            }
        }
        for stage in Stage::COUNCILS {
            let mut groups =
                self.agendas.iter().filter(|card| card.stage == stage).map(|card| card.group);
            let first = groups.next();
            if groups.all(|group| Some(group) == first) {
                shortages.push(Shortage::Agendas(stage));
            }
        }
        shortages
    }

    /// Everything that makes the box unfit to play with.
    pub fn flaws(&self) -> Vec<(Place, Flaw)> {
        let objectives = self.names(CardKind::Objective);
        let relics = self.names(CardKind::Relic);
        let factions = self.names(CardKind::Faction);
        let agendas = self.names(CardKind::Agenda);
        let technologies = self.names(CardKind::Technology);
        let decks = [&factions, &objectives, &agendas, &relics, &technologies];
        if let Some(name) = decks.iter().find_map(|deck| deck.get(MAX_DECK)) {
            return vec![(Place::Card((*name).clone()), Flaw::DeckTooLarge)];
        }
        let mut flaws = self.ability_flaws();
        for deck in decks {
            let mut seen = std::collections::BTreeSet::new();
            for &name in deck {
                if !seen.insert(name) {
                    flaws.push((Place::Card(name.clone()), Flaw::Repeated));
                }
            }
        }
        let extra = Sheet::ALL.into_iter().flat_map(|sheet| self.technologies_on(sheet).skip(2));
        flaws.extend(extra.map(|card| (Place::Card(card.name.clone()), Flaw::NoSuchPlace)));
        let repeats = self.values.windows(2).filter(|pair| pair[0].key == pair[1].key);
        flaws.extend(repeats.map(|pair| (Place::Value(pair[0].key.clone()), Flaw::Repeated)));
        for Known { key, value, .. } in self.known() {
            let unknown_card = match key {
                Key::ObjectiveFirst(name) | Key::ObjectiveLater(name) => {
                    missing_from(&objectives, name)
                }
                Key::RelicVp(name) => missing_from(&relics, name),
                _ => None,
            };
            if let Some(flaw) = key.check(value).err().or(unknown_card) {
                flaws.push((Place::Value(key.clone()), flaw));
            }
        }
        flaws
    }
}
