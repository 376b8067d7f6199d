//! What a battle asks in a dialog: a side's faction, abilities and casualty order, a unit's values,
//! and a gravity rift.

use super::{Draft, Edit, FleetEdit};
use crate::imperium::Unit;
use crate::imperium::battle::{Battle, Custom, Fleet, Move, Side, Tray};
use crate::imperium::factions::Faction;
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

/// For a number within `range`, of which 0 is not known unless the range has it.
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

fn done() -> Offer {
    Offer::new(t!("done"), Change::Close.into()).primary()
}

impl BattleDialog {
    pub(super) fn values(fleet: &Fleet, side: Side, unit: Unit) -> BattleDialog {
        let usual =
            Custom { hit: unit.stats(false).combat.hit as u8, dice: 1, sustain: true, capacity: 0 };
        BattleDialog::Values(side, unit, fleet.squad(unit).custom.unwrap_or(usual))
    }

    pub(in crate::screens::imperium) fn show(&self, offers: Offers, draft: &Draft) -> Shown {
        let title = |side: Side, what: String| format!("{} · {what}", side.words());
        let small = |title, nodes| titled(title, nodes).sized(DialogSize::Small);
        match *self {
            BattleDialog::Owner(side) => {
                searchable(title(side, t!("battle-whose")), owners(offers, draft, side))
            }
            BattleDialog::Abilities(side) => {
                searchable(title(side, t!("battle-abilities")), choices(&draft.battle, side))
            }
            BattleDialog::Order(side) => {
                small(title(side, t!("battle-order")), order(&draft.battle, side))
            }
            BattleDialog::Values(side, unit, custom) => {
                small(title(side, unit.words()), values(side, unit, custom))
            }
            BattleDialog::Rift { ships, earlier_rolls } => {
                small(t!("battle-rift"), rift(offers, ships, earlier_rolls))
            }
        }
    }
}

/// The players of the game come first.
fn owners(offers: Offers, draft: &Draft, side: Side) -> Vec<Offer> {
    let pick = |label: String, edit| Offer::new(label, Edit::Fleet(side, edit).into());
    let seats = offers.table().seats().filter(|_| !draft.has_no_players);
    let players = seats.map(|seat| pick(offers.name(seat), FleetEdit::Player(seat)));
    let names = Faction::all(true).map(|faction| &faction.name);
    let factions = names.map(|name| pick(name.clone(), FleetEdit::Faction(Some(name.clone()))));
    let nobody = pick(t!("battle-no-faction"), FleetEdit::Faction(None));
    players.chain(factions).chain([nobody]).collect()
}

fn choices(battle: &Battle, side: Side) -> Vec<Offer> {
    let mut offers = Vec::new();
    for (ability, copies) in battle.choices(side) {
        let edit = Edit::Fleet(side, FleetEdit::Ability(ability.id.clone()));
        let offer = Offer::new(abilities::held(ability, copies), edit.into());
        offers.push(offer.detail(ability.words()).chosen(copies > 0));
    }
    offers
}

fn order(battle: &Battle, side: Side) -> Vec<Node> {
    let ranks = battle.ranks(side);
    let mut nodes = vec![text(t!("battle-order-help"), Style::Small)];
    for (place, &rank) in ranks.iter().enumerate() {
        let mut row = vec![text(format!("{}. {}", place + 1, rank.words()), Style::Strong)];
        if place > 0 {
            let swap =
                Offer::new("", Edit::Fleet(side, FleetEdit::Swap([rank, ranks[place - 1]])).into());
            row.push(swap.named(t!("battle-earlier", what = rank.words())).icon(Icon::Up).into());
        }
        nodes.push(group(Shape::Row, row));
    }
    nodes.push(done().into());
    nodes
}

fn values(side: Side, unit: Unit, custom: Custom) -> Vec<Node> {
    let set = move |custom| Press::from(Edit::Fleet(side, FleetEdit::Values(unit, custom)));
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
    nodes.push(done().unless(is_unknown.then(|| t!("battle-values-help"))).into());
    nodes
}

fn rift(offers: Offers, ships: u8, earlier_rolls: u32) -> Vec<Node> {
    let (tray, viewer) = (&offers.table().tray, offers.viewer);
    let set = move |ships| {
        let dialog = BattleDialog::Rift { ships, earlier_rolls };
        Change::Open(imperium::Dialog::InBattle(dialog), viewer).into()
    };
    let mut nodes = vec![
        text(t!("battle-rift-help"), Style::Small),
        stepper(t!("battle-rift-ships"), ships, 1..=Fleet::MAX_UNITS, set),
        offers.battle_move(t!("battle-roll"), Move::Rift(ships)).primary().into(),
    ];
    if tray.rolls > earlier_rolls {
        let faces = tray.rift.iter().map(|&face| (face, Tray::lost_in_rift(face))).collect();
        nodes.push(Node::Dice(Dice { label: String::new(), faces, ink: Ink::Red }));
        nodes.push(text(words::rift(&tray.rift), Style::Strong));
    }
    nodes
}
