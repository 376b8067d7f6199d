//! The table's one battle: its two fleets with their odds, and then its dice. Each side is entered
//! by its own player, and everyone can watch.

mod dialogs;
pub mod fight;
pub mod fleets;

pub use dialogs::BattleDialog;

use super::dialogs::{Shown, titled};
use super::offers::{Offer, Offers, Order};
use super::{Change, Dialog, Node, line};
use crate::imperium::Command;
use crate::imperium::Fact;
use crate::imperium::battle::{FleetEdit, Move, Side};
use crate::imperium::table::engagement::Edit;
use crate::journal::Action;
use crate::journal::{Actor, Seat};
use crate::scene::Icon;
use crate::scene::imperium::side_ink;
use crate::screens::Presence;
use crate::screens::tree::{Shape, Style, group, options, text};
use crate::session::odds_worker::OddsWorker;
use crate::text::imperium::battle as words;
use crate::text::{Words, t};

impl Offers<'_> {
    /// The offers with which this screen enters a side, or `None` if it only watches that side. A
    /// player without a phone is entered by their foe, and a sleeping one by whoever runs the table.
    fn commanding(self, side: Side) -> Option<Self> {
        let Actor::Seat(own) = self.viewer else { return Some(self) };
        let engagement = self.table().engagement();
        match engagement.seat(side).map(|seat| (seat, self.attendance.phone(seat))) {
            Some((seat, _)) if seat == own => Some(self),
            Some((_, Presence::Here)) => None,
            Some((_, Presence::Away)) => self.for_table(),
            _ if engagement.is_watched_by(own) => self.for_table(),
            _ => Some(self),
        }
    }

    /// The offers for what concerns both sides, or `None` if this screen only watches.
    fn fighting(self) -> Option<Self> {
        Side::BOTH
            .into_iter()
            .filter_map(|side| self.commanding(side))
            .min_by_key(|offers| offers.viewer != self.viewer)
    }

    fn battle_move(self, label: String, wish: Move) -> Offer {
        // Both sides have the same buttons, so each says which point of the battle it is for.
        let command = match wish {
            Move::Rift(_) => Command::Battle(wish),
            _ => Command::BattleAt(self.table().tray.juncture(), wish),
        };
        self.offer(label, command)
    }

    fn battle_edit(self, label: impl Into<String>, edit: Edit) -> Offer {
        self.offer(label.into(), Command::Plan(edit))
    }

    fn fleet_edit(self, label: impl Into<String>, side: Side, edit: FleetEdit) -> Offer {
        self.battle_edit(label, Edit::Fleet(side, edit))
    }

    fn battle_opener(self, label: impl Into<String>, dialog: BattleDialog) -> Offer {
        self.opener(label, Dialog::InBattle(dialog))
    }
}

/// The order for a new battle in which that seat attacks, unless it has a part in the one that is there.
pub(super) fn start(offers: Offers, seat: Seat) -> Option<Order> {
    let has_a_part =
        offers.table().planned.as_ref().is_some_and(|planned| planned.side_of(seat).is_some());
    Some(offers.battle_edit("", Edit::Start(seat)))
        .filter(|offer| offer.is_open() && !has_a_part)?
        .order()
}

/// The way to a battle between two players.
pub(super) fn under_way(offers: Offers) -> Option<Offer> {
    Some(
        offers
            .opener(words::parties(offers.table())?, Dialog::Battle)
            .icon(Icon::Swords)
            .chosen(true),
    )
}

/// What can be done at any time: a rift, and going back to the fleets or clearing them.
pub fn tools(offers: Offers) -> Vec<Offer> {
    let tray = &offers.table().tray;
    let rift = offers.battle_opener(
        t!("battle-rift"),
        BattleDialog::Rift { ships: 1, earlier_rolls: tray.rolls },
    );
    let end = match tray.fight {
        Some(_) => {
            offers.fighting().map(|offers| offers.battle_move(t!("battle-close"), Move::Close))
        }
        None => offers.fighting().map(|offers| offers.battle_edit(t!("battle-clear"), Edit::Clear)),
    };
    [rift.icon(Icon::Anomaly)].into_iter().chain(end.map(|end| end.icon(Icon::Cross))).collect()
}

/// The players of whom one defends.
fn foes(offers: Offers) -> Option<Node> {
    let (table, engagement) = (offers.table(), offers.table().engagement());
    let offers = offers.fighting()?;
    let rivals = table
        .clockwise_from(0)
        .into_iter()
        .filter(|&seat| Some(seat) != engagement.seat(Side::Attacker));
    let pick = |seat| {
        let offer = offers
            .battle_edit(offers.name(seat), Edit::Player(Side::Defender, seat))
            .under(&Side::Defender.words());
        offer.chosen(engagement.seat(Side::Defender) == Some(seat)).ink(side_ink(Side::Defender))
    };
    Some(group(
        Shape::Column,
        [text(t!("battle-who-defends"), Style::Small), group(Shape::Wrap, rivals.map(pick))],
    ))
}

/// All of a battle in one column. Its title stays in view while the rest scrolls, so it has the odds.
pub(super) fn in_a_dialog(offers: Offers, shown: Option<Side>, odds: &mut OddsWorker) -> Shown {
    // Its undo never reaches past the battle to something that is out of view.
    let is_of_the_battle = |action: &&Action<Fact>| {
        matches!(action.facts.first(), Some(Fact::Battle(_) | Fact::Planned(_)))
    };
    let reaches_past = offers
        .journal
        .undoable(offers.undoer())
        .first()
        .is_some_and(|action| !is_of_the_battle(action));
    let undo = offers.undo().detail(None);
    let undo = if reaches_past { undo.unless(Some(t!("nothing-to-undo"))) } else { undo };
    let tools = options(
        "",
        offers.fighting().into_iter().flat_map(|_| [undo.clone()].into_iter().chain(tools(offers))),
    );
    if let Some(fight) = fight::parts(offers) {
        // The last row stays under the thumb from step to step.
        return titled(fight.heading, vec![fight.sides, tools, group(Shape::Choices, fight.next)]);
    }
    let (table, engagement) = (offers.table(), offers.table().engagement());
    let own = Side::BOTH
        .into_iter()
        .find(|&side| engagement.seat(side).is_some_and(|seat| offers.acts_for(seat)));
    let side = shown.or(own).unwrap_or(Side::Attacker);
    let form = fleets::parts(offers, odds);
    let tab = |shown: Side| {
        let offer = Offer::new(words::side_title(table, shown), Change::BattleSide(shown).into());
        offer.named(shown.words()).chosen(shown == side).ink(side_ink(shown))
    };
    let mut nodes = Vec::new();
    if offers.fighting().is_some() {
        nodes.push(form.theatre);
    }
    nodes.extend(foes(offers).filter(|_| own != Some(Side::Defender)));
    nodes.push(group(Shape::Choices, Side::BOTH.map(tab)));
    if offers.commanding(side).is_some() {
        nodes.push(form.owners[side as usize].clone());
        for row in form.rows {
            let Some(cell) = row.cells.into_iter().nth(side as usize).flatten() else { continue };
            // The steppers come last, where they stay put when a unit gets its switches.
            let switches = cell.switches.into_iter().flatten();
            nodes.push(group(Shape::Row, [row.label]).with(switches).with([cell.stepper]));
        }
        nodes.push(form.orders[side as usize].clone().detail(form.order_label).into());
    }
    nodes.push(tools);
    nodes.extend(offers.fighting().map(|_| form.begin.into()));
    let fleet = |side| {
        line(format!(
            "{}: {}",
            words::side_title(table, side),
            words::fleet(&engagement.battle, side)
        ))
    };
    nodes.push(group(Shape::Panel, Side::BOTH.map(fleet)));
    nodes.extend(form.odds);
    titled(form.summary, nodes)
}
