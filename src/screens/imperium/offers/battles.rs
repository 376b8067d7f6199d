//! A battle as panels: its two fleets with their odds, and then its dice. The fleets are no part of
//! the game until they roll, so each button leads to a door that holds them as they would be.

use super::panel::{Door, Item, Opener, Panel};
use super::{Offer, Offers};
use crate::imperium::battle::{
    Ability, Battle, Fault, Fight, Fleet, Loss, Move, Outlook, Roll, Side, Squad, Step, Worth,
};
use crate::imperium::factions::Faction;
use crate::imperium::{Command, Unit};
use crate::journal::Seat;
use crate::scene::Icon;
use crate::session::odds_worker::OddsWorker;
use crate::text::imperium::{abilities, battle as words};
use crate::text::{Words, t};
use serde::{Deserialize, Serialize};

/// For more ships than this, a phone rolls again.
const RIFT_SHIPS: u8 = 6;

/// The part of a battle's form that is open.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Leaf {
    Units(Side),
    Player(Side),
    Abilities(Side),
    Order(Side),
    Rift,
}

/// A button that leads to the battle as `change` leaves it.
fn to(label: String, battle: &Battle, leaf: Leaf, change: impl FnOnce(&mut Battle)) -> Opener {
    let mut battle = battle.clone();
    change(&mut battle);
    Opener::new(label, Door::Battle(battle.into(), leaf))
}

/// Two buttons, which `change` a side's fleet by -1 and by 1.
fn stepper(
    battle: &Battle,
    side: Side,
    what: &str,
    change: impl Fn(&mut Fleet, i8),
) -> [Opener; 2] {
    Opener::steps(what, |by| {
        let mut battle = battle.clone();
        change(&mut battle.fleets[side as usize], by);
        Door::Battle(battle.into(), Leaf::Units(side))
    })
}

fn add_steppers(battle: &Battle, side: Side, panel: &mut Panel) {
    let fleet = battle.fleet(side);
    for unit in Unit::ALL.into_iter().filter(|&unit| battle.involves(side, unit)) {
        let squad = fleet.squad(unit);
        let recount = |fleet: &mut Fleet, by| {
            let count = squad.count.saturating_add_signed(by).min(Fleet::MAX_UNITS);
            fleet.set(unit, Squad { count, ..squad })
        };
        let words = format!("{} × {}", squad.count, unit.words());
        panel.row(words, stepper(battle, side, &unit.words(), recount));
    }
    let modify = |fleet: &mut Fleet, by: i8| {
        let modifier = fleet.modifier.saturating_add(by);
        fleet.modifier = modifier.clamp(*Fleet::MODIFIERS.start(), *Fleet::MODIFIERS.end())
    };
    let what = t!("battle-modifier");
    panel.row(format!("{what} {:+}", fleet.modifier), stepper(battle, side, &what, modify));
}

fn add_order(battle: &Battle, side: Side, panel: &mut Panel) {
    *panel = Panel::new(words::order(battle, side), [t!("battle-order-help")]);
    for pair in battle.ranks(side).windows(2) {
        let swap = |it: &mut Battle| it.fleets[side as usize].swap_ranks([pair[0], pair[1]]);
        let label = t!("battle-earlier", what = pair[1].words());
        panel.row("", [to(label, battle, Leaf::Order(side), swap).icon(Icon::Up)]);
    }
    panel.row("", [to(t!("done"), battle, Leaf::Units(side), |_| {})]);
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
    pub fn battle(self, battle: &Battle, leaf: Leaf, odds: &mut OddsWorker) -> Panel {
        if let Some(fight) = &self.table().tray.fight {
            return self.fight(fight);
        }
        let mut panel = Panel::new(t!("battle"), []);
        match leaf {
            Leaf::Units(side) => self.add_fleet(battle, side, odds.outlook(battle), &mut panel),
            Leaf::Player(side) => {
                let player = |seat| {
                    let equip =
                        |it: &mut Battle| self.table().equip(seat, &mut it.fleets[side as usize]);
                    to(self.name(seat), battle, Leaf::Units(side), equip)
                };
                panel.row(side.words(), self.table().seats().map(player));
                let choose = |faction: Option<&Faction>| {
                    let label = faction.map_or(t!("battle-no-faction"), |it| it.name.clone());
                    let set = |it: &mut Battle| it.fleets[side as usize].set_faction(faction);
                    to(label, battle, Leaf::Units(side), set)
                };
                panel.row(
                    t!("battle-whose"),
                    Faction::all(true).map(Some).chain([None]).map(choose),
                );
            }
            Leaf::Order(side) => add_order(battle, side, &mut panel),
            Leaf::Rift => {
                let faces = &self.table().tray.rift;
                panel = Panel::new(t!("battle-rift"), [t!("battle-rift-help")]);
                let roll = |ships: u8| {
                    self.battle_offer(ships.to_string(), Move::Rift(ships))
                        .under(&t!("battle-rift-ships"))
                };
                panel.row(t!("battle-rift-ships"), (1..=RIFT_SHIPS).map(roll));
                let result = if faces.is_empty() { String::new() } else { words::rift(faces) };
                panel.row(result, [to(t!("done"), battle, Leaf::Units(Side::Attacker), |_| {})]);
            }
            Leaf::Abilities(side) => {
                let choice = |(ability, copies): (&'static Ability, u8)| {
                    let more = |it: &mut Battle| it.fleets[side as usize].cycle(ability);
                    let opener =
                        to(abilities::held(ability, copies), battle, Leaf::Units(side), more);
                    Opener { detail: Some(ability.words()), ..opener.chosen(copies > 0) }
                };
                panel.row("", battle.choices(side).into_iter().map(choice));
                panel.row("", [to(t!("done"), battle, Leaf::Units(side), |_| {})]);
            }
        }
        panel
    }

    /// `outlook` is `None` while it is being worked out.
    fn add_fleet(
        self,
        battle: &Battle,
        side: Side,
        outlook: Option<&Result<Outlook, Fault>>,
        panel: &mut Panel,
    ) {
        let (here, fleet) = (Leaf::Units(side), battle.fleet(side));
        // The title stays in view while the units scroll.
        panel.title = match outlook {
            Some(Ok(outlook)) => words::summary(&outlook.odds, battle.ground),
            Some(Err(fault)) => fault.words(),
            None => t!("battle-working"),
        };
        let outlook = outlook.and_then(|outlook| outlook.as_ref().ok());
        let sides =
            Side::BOTH.map(|it| to(it.words(), battle, Leaf::Units(it), |_| {}).chosen(it == side));
        let faction = fleet.faction.clone().unwrap_or_else(|| t!("battle-whose"));
        let invasion = to(t!("battle-ground"), battle, here, |it| it.ground ^= true);
        let others =
            [to(faction, battle, Leaf::Player(side), |_| {}), invasion.chosen(battle.ground)];
        panel.row("", sides.into_iter().chain(others));
        add_steppers(battle, side, panel);
        let order = to(t!("battle-order"), battle, Leaf::Order(side), |_| {});
        let nebula =
            to(t!("battle-nebula"), battle, here, |it| it.nebula ^= true).chosen(battle.nebula);
        let more = to(t!("battle-abilities"), battle, Leaf::Abilities(side), |_| {});
        panel.row(
            "",
            states(battle, side)
                .into_iter()
                .chain([more])
                .chain((battle.ranks(side).len() > 1).then_some(order))
                .chain((!battle.ground).then_some(nebula)),
        );
        // The abilities have their rows before the odds are known, so that no button moves then.
        let unknown = Worth::unknown(battle);
        for worth in outlook.map_or(&unknown, |outlook| &outlook.worths) {
            let label = format!("{} {}", worth.ability.name, abilities::gain(worth));
            let opener = to(label, battle, Leaf::Abilities(worth.side), |_| {});
            let detail = Some(format!("{} · {}", worth.side.words(), worth.ability.words()));
            panel.row("", [Opener { detail, ..opener }]);
        }
        panel.footnotes = outlook.map_or(Vec::new(), |it| words::notes(&it.odds, battle.ground));
        let begin = self.battle_offer(t!("battle-begin"), Move::Begin(battle.clone().into()));
        panel.row("", [to(t!("battle-rift"), battle, Leaf::Rift, |_| {}).icon(Icon::Anomaly)]);
        panel.row("", [begin]);
    }

    fn fight(self, fight: &Fight) -> Panel {
        let mut panel = Panel::new(words::heading(fight), []);
        let next = match fight.step {
            Step::Over => self.battle_offer(t!("done"), Move::Close),
            _ if fight.may_roll() => self.battle_offer(t!("battle-roll"), Move::Advance),
            _ => self.battle_offer(t!("battle-assign"), Move::Advance),
        };
        let close = self.battle_offer(t!("battle-close"), Move::Close);
        panel.row("", (fight.step != Step::Over).then_some(close));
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
        // The last row stays under the thumb from step to step.
        panel.row("", [next]);
        panel
    }
}
