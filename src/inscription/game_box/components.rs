//! The printed parts of a box, each of which is copied in one go.

use super::{Edition, GameBox, Key, Spot, Value};
use crate::inscription::ledger::{Commodity, Track};
use crate::inscription::{Name, Sheet};
use serde::{Deserialize, Serialize};

/// A row, a small table or a card, with all the values on it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Component {
    /// The colour of each commodity.
    Colours,
    /// The councilors' row comes with the number of vote circles.
    Track(Edition, Track),
    /// The icons under the chart's columns, and the number of trade good circles.
    Goods(Edition),
    /// The rewards and penalties of all four wars.
    Wars(Edition),
    Mecatol,
    Objective(Name),
    /// Only My box copies a relic this way. A game asks for its VP with one tap.
    Relic(Name),
}

impl Component {
    /// The components of one printed sheet, in the order in which they are copied.
    pub fn of_sheet(edition: Edition, sheet: Sheet) -> Vec<Component> {
        let track = |track: Track| Component::Track(edition, track);
        match sheet {
            Sheet::Navigation => Vec::new(),
            Sheet::Expansion => vec![track(Track::Population)],
            Sheet::Industry => {
                let rows = Commodity::ALL.map(|commodity| track(Track::Commodity(commodity)));
                [&rows[..], &[Component::Goods(edition), track(Track::Councilors)]].concat()
            }
            Sheet::Warfare => vec![Component::Wars(edition)],
        }
    }

    /// The sheet that it is printed on, if it is part of one.
    pub fn sheet(&self) -> Option<(Edition, Sheet)> {
        match *self {
            Component::Track(edition, track) => Some((edition, Spot::Length(track).sheet())),
            Component::Goods(edition) => Some((edition, Sheet::Industry)),
            Component::Wars(edition) => Some((edition, Sheet::Warfare)),
            Component::Colours
            | Component::Mecatol
            | Component::Objective(_)
            | Component::Relic(_) => None,
        }
    }
}

impl Key {
    /// The component that this value is printed on, or `None` if it is asked for alone.
    pub fn component(&self) -> Option<Component> {
        Some(match self {
            Key::MecatolVp(_) | Key::MecatolVotes(_) => Component::Mecatol,
            Key::ObjectiveFirst(name) | Key::ObjectiveLater(name) => {
                Component::Objective(name.clone())
            }
            Key::Colour(_) => Component::Colours,
            Key::RelicVp(_) | Key::AiSheet => return None,
            &Key::Printed(edition, spot) => match spot {
                Spot::Length(track) | Spot::Vp(track, _) => Component::Track(edition, track),
                Spot::VoteCircles => Component::Track(edition, Track::Councilors),
                Spot::Goods(_) | Spot::GoodsCircles => Component::Goods(edition),
                Spot::WarReward(..) | Spot::WarPenalty(..) => Component::Wars(edition),
            },
        })
    }
}

impl GameBox {
    /// The keys of a component's values. A track has more once its length is known.
    pub fn keys_of(&self, component: &Component) -> Vec<Key> {
        let mut keys = match (component, component.sheet()) {
            (_, Some((edition, sheet))) => self.sheet_keys(edition, sheet),
            (Component::Relic(name), _) => return vec![Key::RelicVp(name.clone())],
            (Component::Objective(name), _) => Key::of_objective(name).into(),
            (Component::Colours, _) => Commodity::ALL.map(Key::Colour).into(),
            _ => self.mecatol_keys(),
        };
        keys.retain(|key| key.component().as_ref() == Some(component));
        keys
    }

    pub fn knows(&self, component: &Component) -> bool {
        self.unknown(&self.keys_of(component)) == 0
    }

    /// What an unknown value probably is. The owner has to confirm it before it counts.
    pub fn suggestion(&self, key: &Key) -> Option<Value> {
        let Key::Printed(_, spot) = *key else { return None };
        match self.get(&Key::Printed(Edition::B, spot)) {
            Some(on_side_b) => Some(on_side_b.value.clone()),
            // The Polish rulebook alone says that every lost war costs 1 VP.
            None => matches!(spot, Spot::WarPenalty(..)).then_some(Value::Number(1)),
        }
    }

    /// Side B's values for what a side A sheet lacks. `None` unless side B is known in full.
    pub fn as_on_side_b(&self, edition: Edition, sheet: Sheet) -> Option<Vec<(Key, Value)>> {
        let mut values = Vec::new();
        for key in self.sheet_keys(Edition::B, sheet) {
            let value = self.get(&key)?.value.clone();
            let Key::Printed(_, spot) = key else { return None };
            let key = Key::Printed(edition, spot);
            if self.get(&key).is_none() {
                values.push((key, value));
            }
        }
        (!values.is_empty()).then_some(values)
    }
}
