//! Entering both sides of a battle, and the odds that follow.

use super::BattleDialog;
use crate::imperium::Unit;
use crate::imperium::battle::{Amount, FleetEdit};
use crate::imperium::battle::{Battle, Fleet, Move, Odds, Outlook, Side};
use crate::imperium::table::engagement::Edit;
use crate::imperium::units::Dice;
use crate::imperium::{Command, Imperium, Table};
use crate::scene::imperium::side_ink;
use crate::scene::{Icon, Ink};
use crate::screens::Shortcut;
use crate::screens::imperium::Node;
use crate::screens::imperium::offers::{Offer, Offers, Order};
use crate::screens::tree::{Shape, Share, Stepper, Style, group, text};
use crate::session::odds_worker::OddsWorker;
use crate::text::imperium::{abilities, battle as words};
use crate::text::{Words, number, t};
use std::ops::RangeInclusive;

/// The named parts of the screen. Those in pairs are by side.
pub struct Parts {
    /// Space combat or invasion, and the nebula.
    pub theatre: Node,
    pub titles: [String; 2],
    pub owner_label: String,
    /// Each side's faction and abilities.
    pub owners: [Node; 2],
    /// What the two switches of a cell are for.
    pub switch_labels: [String; 2],
    pub rows: Vec<Row>,
    pub order_label: String,
    pub orders: [Offer; 2],
    pub begin: Offer,
    /// The odds in one line, or why there are none yet.
    pub summary: String,
    pub odds: Vec<Node>,
    /// The odds as numbers, for a plot of who would be left.
    pub plotted: Option<Odds>,
}

/// One kind of unit, or the combat modifier.
pub struct Row {
    pub label: Node,
    /// `None` for a side on which it makes no difference.
    pub cells: [Option<Cell>; 2],
}

pub struct Cell {
    pub stepper: Node,
    /// Its upgrade or its values, and its damage.
    pub switches: [Option<Offer>; 2],
}

pub fn parts(offers: Offers, worker: &mut OddsWorker) -> Parts {
    let (table, battle) = (offers.table(), &offers.table().engagement().battle);
    let both = offers.fighting().unwrap_or(offers);
    let begin = both.battle_move(t!("battle-begin"), Move::Begin(battle.clone().into()));
    let outlook = worker.outlook(battle);
    let notice = |words: String| group(Shape::Panel, [text(words, Style::Body)]);
    let (summary, odds) = match outlook {
        Some(Ok(outlook)) => (
            words::summary(&outlook.odds, battle.ground, &words::fighters(table)),
            odds(table, battle, outlook),
        ),
        Some(Err(fault)) => (fault.words(), vec![notice(fault.words()).inked(Ink::Gold)]),
        None => (t!("battle-working"), vec![notice(t!("battle-working"))]),
    };
    let order = |side: Side| {
        let opener = commander(offers, side)
            .battle_opener(words::order(battle, side), BattleDialog::Order(side));
        opener.named(format!("{}: {}", side.words(), t!("battle-order")))
    };
    Parts {
        theatre: theatre(both, battle),
        titles: Side::BOTH.map(|side| words::side_title(table, side)),
        owner_label: t!("battle-whose"),
        owners: Side::BOTH.map(|side| owner(commander(offers, side), battle.fleet(side), side)),
        switch_labels: [t!("battle-upgrade"), t!("battle-damaged")],
        rows: rows(offers, battle),
        order_label: t!("battle-order"),
        orders: Side::BOTH.map(order),
        begin: begin.primary().shortcut(Shortcut::Space),
        summary,
        odds,
        plotted: outlook.and_then(|outlook| Some(outlook.as_ref().ok()?.odds.clone())),
    }
}

/// A side that is only watched is not drawn, so any offers do for it.
fn commander(offers: Offers, side: Side) -> Offers {
    offers.commanding(side).unwrap_or(offers)
}

fn theatre(offers: Offers, battle: &Battle) -> Node {
    let place = |label: String, ground: bool| {
        let offer = offers.battle_edit(label, Edit::Ground(ground));
        offer.under(&t!("battle")).chosen(battle.ground == ground)
    };
    let nebula = offers.battle_edit(t!("battle-nebula"), Edit::Nebula(!battle.nebula));
    let nebula = nebula.icon(Icon::Anomaly).chosen(battle.nebula && !battle.ground);
    let nebula = nebula.unless(battle.ground.then(|| t!("battle-nebula-help")));
    let places = [place(t!("battle-space"), false), place(t!("battle-ground"), true), nebula];
    group(Shape::Choices, places)
}

fn owner(offers: Offers, fleet: &Fleet, side: Side) -> Node {
    let opener = |label: String, dialog| {
        offers.battle_opener(label, dialog).under(&side.words()).ink(side_ink(side))
    };
    let name = fleet.faction.clone().unwrap_or_else(|| {
        let table = offers.table();
        let lacks_a_player = table.round() > 0 && table.engagement().seat(side).is_none();
        if lacks_a_player { t!("battle-choose-player") } else { t!("battle-no-faction") }
    });
    let faction = opener(t!("battle-whose"), BattleDialog::Owner(side)).label(name);
    let abilities = opener(t!("battle-abilities"), BattleDialog::Abilities(side)).icon(Icon::Plus);
    let both = [faction.chosen(fleet.faction.is_some()), abilities.chosen(!fleet.has.is_empty())];
    group(Shape::Choices, both)
}

fn stepper(
    offers: Offers,
    side: Side,
    what: &str,
    value: i16,
    range: RangeInclusive<i16>,
    edit: impl Fn(Amount) -> FleetEdit + Copy + 'static,
) -> Stepper<Imperium> {
    let viewer = offers.viewer;
    let press = move |amount| {
        Order::new(viewer, vec![Command::Plan(Edit::Fleet(side, edit(amount)))]).into()
    };
    let stepper =
        Stepper::new(format!("{}: {what}", side.words()), Some(value), |by| press(Amount::By(by)));
    stepper.label("").typed(range, move |value| press(Amount::To(value)))
}

fn rows(offers: Offers, battle: &Battle) -> Vec<Row> {
    let mut rows = Vec::new();
    let is_base_game = offers.table().round() > 0 && !offers.table().prophecy;
    let has_mechs = Side::BOTH.iter().any(|&side| battle.fleet(side).squad(Unit::Mech).count > 0);
    for unit in Unit::ALL {
        if unit == Unit::Mech && is_base_game && !has_mechs {
            continue;
        }
        let label = if unit.is_ground_force() && !battle.ground {
            text(t!("battle-carried", unit = unit.words()), Style::Small)
        } else {
            text(unit.words(), Style::Strong)
        };
        let cells = Side::BOTH.map(|side| {
            battle
                .involves(side, unit)
                .then(|| squad(commander(offers, side), battle.fleet(side), side, unit))
        });
        if cells.iter().any(Option::is_some) {
            rows.push(Row { label, cells });
        }
    }
    let modifier = |side: Side| {
        let range = (*Fleet::MODIFIERS.start()).into()..=(*Fleet::MODIFIERS.end()).into();
        let value = battle.fleet(side).modifier.into();
        let stepper = stepper(
            commander(offers, side),
            side,
            &t!("battle-modifier"),
            value,
            range,
            FleetEdit::Modifier,
        )
        .into();
        Some(Cell { stepper, switches: [None, None] })
    };
    let label = text(t!("battle-modifier"), Style::Strong);
    rows.push(Row { label, cells: Side::BOTH.map(modifier) });
    rows
}

/// Whether the player copies such a unit's values from their own card.
fn has_own_values(fleet: &Fleet, unit: Unit) -> bool {
    unit.differs_by_faction() && fleet.faction.is_none()
}

fn squad(offers: Offers, fleet: &Fleet, side: Side, unit: Unit) -> Cell {
    let (squad, stats) = (fleet.squad(unit), fleet.stats(unit));
    let switch = |offer: Offer, what: String| {
        offer.named(format!("{}: {}, {what}", side.words(), unit.words())).ink(side_ink(side))
    };
    let editing = |label: String, edit| offers.fleet_edit(label, side, edit);
    let mut switches = [None, None];
    if has_own_values(fleet, unit) {
        let Dice { hit, count } = stats.combat;
        let label = if count == 0 { "?".into() } else { format!("{hit}×{count}") };
        let values = offers.battle_opener(label, BattleDialog::values(fleet, side, unit));
        switches[0] = Some(switch(values.chosen(squad.custom.is_some()), t!("battle-values")));
    } else if fleet.can_upgrade(unit) {
        let upgrade = editing("II".into(), FleetEdit::Upgraded(unit, !squad.upgraded));
        switches[0] = Some(switch(upgrade.chosen(squad.upgraded), t!("battle-upgrade")));
    }
    if stats.sustain && squad.count > 0 {
        let next = if squad.damaged < squad.count { squad.damaged + 1 } else { 0 };
        let damage = editing(number(Some(squad.damaged)), FleetEdit::Damaged(unit, next));
        let damage = damage.icon(Icon::Swords).chosen(squad.damaged > 0).repeating();
        switches[1] = Some(switch(damage, t!("battle-damaged")));
    }
    let count = move |amount| FleetEdit::Count(unit, amount);
    let range = 0..=Fleet::MAX_UNITS.into();
    let mut stepper = stepper(offers, side, &unit.words(), squad.count.into(), range, count);
    if has_own_values(fleet, unit) && stats.combat.count == 0 && squad.count == 0 {
        // The first such unit needs its values.
        let ask = offers.battle_opener("", BattleDialog::values(fleet, side, unit)).press;
        stepper.more.press = ask.clone();
        stepper = stepper.typed(0..=1, move |_| ask.clone());
    }
    Cell { stepper: stepper.into(), switches }
}

/// The chances with their notes, and what each ability adds to them.
fn odds(table: &Table, battle: &Battle, Outlook { odds, worths }: &Outlook) -> Vec<Node> {
    let mut inks = Vec::from(Side::BOTH.map(|side| Some(side_ink(side))));
    if !battle.ground {
        // A draw lies between the two wins.
        inks.insert(1, None);
    }
    let mut shares = Vec::new();
    for ((label, chance), ink) in
        words::outcomes(odds, battle.ground, &words::fighters(table)).into_iter().zip(inks)
    {
        shares.push(Share { label, figure: words::percent(chance), share: chance as f32, ink });
    }
    let mut chances = vec![Node::Shares { shares }];
    chances
        .extend(words::notes(odds, battle.ground).into_iter().map(|note| text(note, Style::Small)));
    if battle.is_shielded() {
        chances.push(text(t!("battle-shielded"), Style::Small).inked(Ink::Gold));
    }
    let mut nodes = vec![group(Shape::Panel, chances)];
    if !worths.is_empty() {
        let mut lines = vec![text(t!("battle-worth"), Style::Small)];
        for worth in worths {
            let gain = format!("{} {}", worth.ability.name, abilities::gain(worth));
            lines.push(text(gain, Style::Strong).inked(side_ink(worth.side)));
            lines.push(text(worth.ability.words(), Style::Small));
        }
        nodes.push(group(Shape::Panel, lines));
    }
    nodes
}
