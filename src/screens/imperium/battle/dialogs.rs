//! What a battle asks in a dialog: a side's faction, abilities and casualty order, a unit's values,
//! and a gravity rift.

use crate::imperium::Unit;
use crate::imperium::battle::FleetEdit;
use crate::imperium::battle::{Ability, Battle, Custom, Fleet, Move, Side, Tray};
use crate::imperium::factions::Faction;
use crate::imperium::table::engagement::Edit;
use crate::journal::Actor;
use crate::scene::{Icon, Ink};
use crate::screens::imperium::dialogs::{Shown, searchable, titled};
use crate::screens::imperium::offers::{Offer, Offers};
use crate::screens::imperium::{self, Change, Node, Press};
use crate::screens::tree::{DialogSize, Dice, Shape, Stepper, Style, group, text};
use crate::text::imperium::{abilities, battle as words};
use crate::text::{Words, t};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum BattleDialog {
    Owner(Side),
    Abilities(Side),
    Order(Side),
    /// A `hit` of 0 is not known yet.
    Values(Side, Unit, Custom),
    /// Dice that the tray rolled before the dialog opened are not shown.
    Rift {
        ships: u8,
        earlier_rolls: u32,
    },
}

/// A stepper within `range`. A value below the range is shown as not known.
fn stepper(
    name: String,
    value: u8,
    range: RangeInclusive<u8>,
    set: impl Fn(u8) -> Press + 'static,
) -> Node {
    let (least, most) = range.into_inner();
    let known = (value >= least).then_some(value.into());
    let stepper =
        Stepper::new(name, known, |by| set(value.saturating_add_signed(by).clamp(least, most)));
    stepper.typed(least.into()..=most.into(), move |typed| set(typed as u8)).into()
}

fn open(dialog: BattleDialog, viewer: Actor) -> Press {
    Change::Open(imperium::Dialog::InBattle(dialog), viewer).into()
}

impl BattleDialog {
    pub(super) fn values(fleet: &Fleet, side: Side, unit: Unit) -> BattleDialog {
        let usual =
            Custom { hit: unit.stats(false).combat.hit as u8, dice: 1, sustain: true, capacity: 0 };
        BattleDialog::Values(side, unit, fleet.squad(unit).custom.unwrap_or(usual))
    }

    /// `None` once the battle is being rolled, or the side is another's to enter.
    pub(in crate::screens::imperium) fn show(
        &self,
        offers: Offers,
        has_no_players: bool,
    ) -> Option<Shown> {
        let small = |title, nodes| titled(title, nodes).sized(DialogSize::Small);
        let side = match *self {
            BattleDialog::Rift { ships, earlier_rolls } => {
                return Some(small(t!("battle-rift"), rift(offers, ships, earlier_rolls)));
            }
            BattleDialog::Owner(side)
            | BattleDialog::Abilities(side)
            | BattleDialog::Order(side)
            | BattleDialog::Values(side, ..) => side,
        };
        let offers = offers.commanding(side).filter(|_| offers.table().tray.fight.is_none())?;
        let battle = &offers.table().engagement().battle;
        let title = |what: String| format!("{} · {what}", words::side_title(offers.table(), side));
        Some(match *self {
            BattleDialog::Owner(_) => {
                searchable(title(t!("battle-whose")), owners(offers, side, has_no_players))
            }
            BattleDialog::Values(_, unit, custom) => {
                small(title(unit.words()), values(offers, side, unit, custom))
            }
            BattleDialog::Order(_) => small(title(t!("battle-order")), order(offers, battle, side)),
            _ => searchable(title(t!("battle-abilities")), choices(offers, battle, side)),
        })
    }
}

/// The players of the game come first.
fn owners(offers: Offers, side: Side, has_no_players: bool) -> Vec<Offer> {
    let seats = offers.table().seats().filter(|_| !has_no_players);
    let players = seats.map(|seat| offers.battle_edit(offers.name(seat), Edit::Player(side, seat)));
    let names = Faction::all(true).map(|faction| &faction.name);
    let factions =
        names.map(|name| offers.fleet_edit(name, side, FleetEdit::Faction(Some(name.clone()))));
    players
        .chain(factions)
        .chain([offers.fleet_edit(t!("battle-no-faction"), side, FleetEdit::Faction(None))])
        .collect()
}

fn choices(offers: Offers, battle: &Battle, side: Side) -> Vec<Offer> {
    let choice = |(ability, copies): (&Ability, u8)| {
        let offer = offers.fleet_edit(
            abilities::held(ability, copies),
            side,
            FleetEdit::Ability(ability.id.clone()),
        );
        offer.detail(ability.words()).chosen(copies > 0)
    };
    battle.choices(side).into_iter().map(choice).collect()
}

fn order(offers: Offers, battle: &Battle, side: Side) -> Vec<Node> {
    let ranks = battle.ranks(side);
    let mut nodes = vec![text(t!("battle-order-help"), Style::Small)];
    for (place, &rank) in ranks.iter().enumerate() {
        let mut row = vec![text(format!("{}. {}", place + 1, rank.words()), Style::Strong)];
        if place > 0 {
            let swap = offers.fleet_edit("", side, FleetEdit::Swap([rank, ranks[place - 1]]));
            row.push(swap.named(t!("battle-earlier", what = rank.words())).icon(Icon::Up).into());
        }
        nodes.push(group(Shape::Row, row));
    }
    nodes.push(Offer::new(t!("done"), Change::Close.into()).primary().into());
    nodes
}

fn values(offers: Offers, side: Side, unit: Unit, custom: Custom) -> Vec<Node> {
    let viewer = offers.viewer;
    let set = move |custom| open(BattleDialog::Values(side, unit, custom), viewer);
    let set_hit = move |hit| set(Custom { hit, ..custom });
    let set_dice = move |dice| set(Custom { dice, ..custom });
    let mut nodes = vec![
        text(t!("battle-values-help"), Style::Small),
        stepper(t!("battle-hits-on"), custom.hit, Custom::HITS, set_hit),
        stepper(t!("battle-dice"), custom.dice, Custom::DICE, set_dice),
    ];
    if unit.is_ship() {
        let set = move |capacity| set(Custom { capacity, ..custom });
        nodes.push(stepper(t!("battle-capacity"), custom.capacity, Custom::CAPACITIES, set));
    }
    let sustain =
        Offer::new(t!("battle-sustain"), set(Custom { sustain: !custom.sustain, ..custom }));
    let is_unknown = custom.hit == 0 || custom.dice == 0;
    nodes.push(sustain.chosen(custom.sustain).into());
    let done = offers.fleet_edit(t!("done"), side, FleetEdit::Values(unit, custom)).primary();
    nodes.push(done.unless(is_unknown.then(|| t!("battle-values-help"))).into());
    nodes
}

fn rift(offers: Offers, ships: u8, earlier_rolls: u32) -> Vec<Node> {
    let (tray, viewer) = (&offers.table().tray, offers.viewer);
    let set = move |ships| open(BattleDialog::Rift { ships, earlier_rolls }, viewer);
    let mut nodes = vec![
        text(t!("battle-rift-help"), Style::Small),
        stepper(t!("battle-rift-ships"), ships, 1..=Fleet::MAX_UNITS, set),
        offers.battle_move(t!("battle-roll"), Move::Rift(ships)).primary().into(),
    ];
    if tray.rolls > earlier_rolls {
        let dice = tray
            .rift
            .iter()
            .map(|&face| super::fight::die(face, Tray::lost_in_rift(face), Ink::Red))
            .collect();
        nodes.push(Node::Dice(Dice { label: String::new(), dice }));
        nodes.push(text(words::rift(&tray.rift), Style::Strong));
    }
    nodes
}
