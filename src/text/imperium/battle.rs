//! The words for battles.

use crate::imperium::battle::{Event, Fault, Fight, Fleet, Loss, Odds, Rank, Side, Step, Tray};
use crate::text::{Words, decimal, t};

/// What is possible never shows as 0 or 100.
pub fn percent(chance: f64) -> String {
    let value = match 100.0 * chance {
        value if value > 0.0 && value < 0.05 => format!("< {}", decimal(0.1)),
        value if (99.95..100.0 - 1e-9).contains(&value) => format!("> {}", decimal(99.9)),
        value => decimal(value),
    };
    t!("battle-percent", value = value)
}

/// The attacker's win, the draw and the defender's win, each with its chance.
pub fn outcomes(odds: &Odds) -> [(String, f64); 3] {
    let wins = |side: Side| (t!("battle-wins", side = side.words()), odds.wins(side));
    [wins(Side::Attacker), (t!("battle-draw"), odds.draw), wins(Side::Defender)]
}

pub fn heading(fight: &Fight) -> String {
    match (fight.step, fight.winner) {
        (Step::Combat, _) => t!("battle-round", round = fight.rounds + 1),
        (Step::Over, Some(side)) => t!("battle-wins", side = side.words()),
        (Step::Over, None) => t!("battle-draw"),
        (step, _) => step.words(),
    }
}

fn faces(faces: &[u8]) -> String {
    faces.iter().map(u8::to_string).collect::<Vec<_>>().join(" ")
}

pub fn rift(dice: &[u8]) -> String {
    t!(
        "battle-rift-result",
        faces = faces(dice),
        lost = dice.iter().filter(|&&face| Tray::lost_in_rift(face)).count()
    )
}

/// For the log.
pub fn line(event: &Event) -> Option<String> {
    Some(match event {
        Event::Stands(_) => return None,
        Event::Began(battle) => {
            if battle.ground {
                t!("battle-ground")
            } else {
                t!("battle-space")
            }
        }
        Event::Rolled(step, rolls) => {
            let side = |side: Side| {
                let own: Vec<String> = rolls
                    .iter()
                    .filter(|roll| roll.side == side)
                    .map(|roll| format!("{} {}", roll.unit.words(), faces(&roll.faces)))
                    .collect();
                (!own.is_empty()).then(|| format!("{} ({})", side.words(), own.join(", ")))
            };
            [step.words()]
                .into_iter()
                .chain(Side::BOTH.into_iter().filter_map(side))
                .collect::<Vec<_>>()
                .join(" · ")
        }
        Event::Lost(side, loss) => format!("{} · {}", side.words(), loss.words()),
        Event::Spared(side) => format!("{} · {}", side.words(), t!("battle-spare")),
        Event::Retreat(Some(side)) => format!("{} · {}", side.words(), t!("battle-retreat")),
        Event::Retreat(None) => t!("battle-no-retreat"),
        Event::Closed => t!("battle-close"),
        Event::Rift(dice) => format!("{} · {}", t!("battle-rift"), rift(dice)),
    })
}

impl Words for Side {
    fn words(&self) -> String {
        if *self == Side::Attacker { t!("battle-attacker") } else { t!("battle-defender") }
    }
}

impl Words for Step {
    fn words(&self) -> String {
        t!("battle-step", step = *self as u8)
    }
}

impl Words for Rank {
    fn words(&self) -> String {
        if let Rank::Unit(unit) = self { unit.words() } else { t!("battle-sustain") }
    }
}

impl Words for Loss {
    fn words(&self) -> String {
        match self {
            Loss::Damage(unit) => format!("{} · {}", unit.words(), t!("battle-sustain")),
            Loss::Destroy(unit) => format!("{} · {}", unit.words(), t!("battle-destroy")),
        }
    }
}

impl Words for Fault {
    fn words(&self) -> String {
        match self {
            Fault::Unreadable(part) => t!("battle-fault-unreadable", part = super::quoted(part)),
            Fault::Ambiguous(part) => t!("battle-fault-ambiguous", part = super::quoted(part)),
            Fault::NoUpgrade(part) => t!("battle-fault-upgrade", part = super::quoted(part)),
            Fault::Mixed(unit) => t!("battle-fault-mixed", unit = unit.words()),
            Fault::TooLarge => {
                t!("battle-fault-large", units = Fleet::MAX_UNITS, ships = Fleet::MAX_LARGE_SHIPS)
            }
            Fault::ValuesNeeded => t!("battle-fault-values"),
            Fault::Impossible => t!("battle-fault-impossible"),
            Fault::NoAttacker { ground: true } => t!("battle-fault-no-forces"),
            Fault::NoAttacker { ground: false } => t!("battle-fault-no-ships"),
            Fault::NotNow => t!("refusal-not-now"),
        }
    }
}
