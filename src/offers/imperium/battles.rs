//! A battle as panels: its two fleets with their odds, and then its dice. The fleets are no part of
//! the game until they roll, so each button leads to a door that holds them as they would be.

use super::panel::{Door, Item, Opener, Panel};
use super::{Offer, Offers};
use crate::imperium::battle::{
    Ability, Battle, Effort, Fault, Fight, Fleet, Loss, Move, Outlook, Roll, Side, Squad, Step,
};
use crate::imperium::{Command, Unit};
use crate::journal::Seat;
use crate::scene::Icon;
use crate::text::imperium::{abilities, battle as words};
use crate::text::{Words, t};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

/// One for each phone at a full table.
const REMEMBERED: usize = 8;

/// The part of a battle's form that is open.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Leaf {
    Units(Side),
    Player(Side),
    Abilities(Side),
}

type Computed = Arc<Result<Outlook, Fault>>;

/// A page is drawn again at every change to the game, so the latest battles' odds are kept.
fn outlook(battle: &Battle) -> Computed {
    static KNOWN: Mutex<VecDeque<(Battle, Computed)>> = Mutex::new(VecDeque::new());
    let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((_, computed)) = known.iter().find(|(same, _)| same == battle) {
        return computed.clone();
    }
    let computed = Arc::new(Outlook::of(battle, Effort::QUICK));
    known.push_front((battle.clone(), computed.clone()));
    known.truncate(REMEMBERED);
    computed
}

/// A button that leads to the battle as `change` leaves it.
fn to(label: String, battle: &Battle, leaf: Leaf, change: impl FnOnce(&mut Battle)) -> Opener {
    let mut battle = battle.clone();
    change(&mut battle);
    Opener::new(label, Door::Battle(battle.into(), leaf))
}

/// The stepper for a kind of unit.
fn count(battle: &Battle, side: Side, unit: Unit) -> [Opener; 2] {
    let squad = battle.fleet(side).squad(unit);
    let steps = [
        (Icon::Minus, "−", squad.count.saturating_sub(1)),
        (Icon::Plus, "+", squad.count.saturating_add(1)),
    ];
    steps.map(|(icon, sign, count)| {
        let squad = Squad { count: count.min(Fleet::MAX_UNITS), ..squad };
        let opener = to(String::new(), battle, Leaf::Units(side), |it| {
            it.fleets[side as usize].set(unit, squad)
        });
        Opener { name: format!("{} {sign}", unit.words()), ..opener.icon(icon) }
    })
}

/// The upgrade and the damage of each kind that is there.
fn states(battle: &Battle, side: Side) -> Vec<Opener> {
    let (fleet, mut openers) = (battle.fleet(side), Vec::new());
    for unit in Unit::ALL.into_iter().filter(|&unit| fleet.squad(unit).count > 0) {
        let squad = fleet.squad(unit);
        let set = |label, squad| {
            to(label, battle, Leaf::Units(side), |it| it.fleets[side as usize].set(unit, squad))
        };
        if fleet.can_upgrade(unit) {
            let toggled = Squad { upgraded: !squad.upgraded, ..squad };
            openers.push(set(format!("{} II", unit.words()), toggled).chosen(squad.upgraded));
        }
        if fleet.stats(unit).sustain {
            let label =
                format!("{} · {}", unit.words(), t!("battle-count-damaged", count = squad.damaged));
            let damaged = if squad.damaged < squad.count { squad.damaged + 1 } else { 0 };
            openers.push(set(label, Squad { damaged, ..squad }).chosen(squad.damaged > 0));
        }
    }
    openers
}

impl Offers<'_> {
    /// The viewer's own fleet attacks, until it is told otherwise.
    pub fn battle_opener(self, seat: Seat) -> Opener {
        let equip = |battle: &mut Battle| self.table().equip(seat, &mut battle.fleets[0]);
        to(t!("battle"), &Battle::default(), Leaf::Units(Side::Attacker), equip)
            .icon(Icon::Crosshair)
    }

    fn battle_offer(self, label: String, wish: Move) -> Offer {
        self.offer(label, Command::Battle(wish))
    }

    /// A battle that is being rolled comes before any form.
    pub(super) fn battle(self, battle: &Battle, leaf: Leaf) -> Panel {
        if let Some(fight) = &self.table().tray.fight {
            return self.fight(fight);
        }
        let mut panel = Panel::new(t!("battle"), []);
        match leaf {
            Leaf::Units(side) => self.add_fleet(battle, side, &mut panel),
            Leaf::Player(side) => {
                let player = |seat| {
                    let equip =
                        |it: &mut Battle| self.table().equip(seat, &mut it.fleets[side as usize]);
                    to(self.name(seat), battle, Leaf::Units(side), equip)
                };
                panel.row(side.words(), self.table().seats().map(player));
            }
            Leaf::Abilities(side) => {
                for (ability, copies) in battle.choices(side) {
                    let more = |it: &mut Battle| it.fleets[side as usize].cycle(ability);
                    let opener =
                        to(abilities::held(ability, copies), battle, Leaf::Units(side), more);
                    panel.row(ability.words(), [opener.chosen(copies > 0)]);
                }
                panel.row("", [to(t!("done"), battle, Leaf::Units(side), |_| {})]);
            }
        }
        panel
    }

    fn add_fleet(self, battle: &Battle, side: Side, panel: &mut Panel) {
        let (here, fleet, outlook) = (Leaf::Units(side), battle.fleet(side), outlook(battle));
        // The title stays in view while the units scroll.
        panel.title = match &*outlook {
            Ok(outlook) => words::summary(&outlook.odds, battle.ground),
            Err(fault) => fault.words(),
        };
        let sides =
            Side::BOTH.map(|it| to(it.words(), battle, Leaf::Units(it), |_| {}).chosen(it == side));
        let faction = fleet.faction.clone().unwrap_or_else(|| t!("battle-whose"));
        let invasion = to(t!("battle-ground"), battle, here, |it| it.ground ^= true);
        let others =
            [to(faction, battle, Leaf::Player(side), |_| {}), invasion.chosen(battle.ground)];
        panel.row("", sides.into_iter().chain(others));
        for unit in Unit::ALL.into_iter().filter(|&unit| battle.involves(side, unit)) {
            panel.row(
                format!("{} × {}", fleet.squad(unit).count, unit.words()),
                count(battle, side, unit),
            );
        }
        let nebula =
            to(t!("battle-nebula"), battle, here, |it| it.nebula ^= true).chosen(battle.nebula);
        let more = to(t!("battle-abilities"), battle, Leaf::Abilities(side), |_| {});
        panel.row(
            "",
            states(battle, side)
                .into_iter()
                .chain([more])
                .chain((!battle.ground).then_some(nebula)),
        );
        if let Ok(outlook) = &*outlook {
            for worth in &outlook.worths {
                let ability: &Ability = worth.ability;
                let label = format!("{} {}", ability.name, abilities::gain(worth));
                let opener = to(label, battle, Leaf::Abilities(worth.side), |_| {});
                panel.row(format!("{} · {}", worth.side.words(), ability.words()), [opener]);
            }
        }
        let notes = outlook.iter().flat_map(|it| words::notes(&it.odds, battle.ground));
        let begin = self.battle_offer(t!("battle-begin"), Move::Begin(battle.clone().into()));
        panel.row(Vec::from_iter(notes).join(" "), [begin]);
    }

    fn fight(self, fight: &Fight) -> Panel {
        let mut panel = Panel::new(words::heading(fight), []);
        let next = match fight.step {
            Step::Over => self.battle_offer(t!("done"), Move::Close),
            _ if fight.may_roll() => self.battle_offer(t!("battle-roll"), Move::Advance),
            _ => self.battle_offer(t!("battle-assign"), Move::Advance),
        };
        panel.row("", [next]);
        for side in Side::BOTH {
            let (owed, retreats) = (fight.owed[side as usize], fight.retreat == Some(side));
            panel.lines.push(format!(
                "{}: {}",
                side.words(),
                words::units(fight.battle.fleet(side))
            ));
            let rolls = fight.rolled.as_ref().map_or(&[][..], |(_, rolls)| rolls);
            let hits = t!("battle-hits", count = Roll::hits(rolls, side));
            panel
                .lines
                .push(words::dice(rolls, side).map_or("–".into(), |it| format!("{it} · {hits}")));
            panel.lines.extend(words::acted(fight, side));
            let take = |loss: Loss| self.battle_offer(loss.words(), Move::Take(side, loss));
            let mut offers = Vec::from_iter(fight.losses(side).into_iter().map(take));
            if fight.may_announce_retreat() {
                let wish = Move::Retreat((!retreats).then_some(side));
                offers.push(self.battle_offer(t!("battle-retreat"), wish).chosen(retreats));
            }
            let news = match owed {
                0 => side.words(),
                _ if fight.step == Step::Capacity => {
                    offers.push(self.battle_offer(t!("battle-spare"), Move::Spare(side)));
                    format!("{} · {}", side.words(), t!("battle-excess", count = owed))
                }
                _ => format!("{} · {}", side.words(), t!("battle-owed", count = owed)),
            };
            panel.row(news, offers.into_iter().map(|offer| Item::from(offer.under(&side.words()))));
        }
        let close = self.battle_offer(t!("battle-close"), Move::Close);
        panel.row("", (fight.step != Step::Over).then_some(close));
        panel
    }
}
