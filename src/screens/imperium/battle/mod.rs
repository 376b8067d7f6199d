//! A battle's screens: its two fleets with their odds, and then its dice. The fleets are a viewer's
//! own draft, and no part of the game until they roll.

mod dialogs;
pub mod fight;
pub mod fleets;

pub use dialogs::BattleDialog;

use super::dialogs::{Shown, titled};
use super::offers::{Offer, Offers, Order};
use super::{Change, Press, ScreenState};
use crate::imperium::battle::{Ability, Battle, Custom, Fleet, Move, Rank, Side, Squad};
use crate::imperium::factions::Faction;
use crate::imperium::{Command, Table, Unit};
use crate::journal::Seat;
use crate::scene::Ink;
use crate::screens::tree::{Shape, group};
use crate::session::odds_worker::OddsWorker;
use crate::text::Words;
use serde::{Deserialize, Serialize};

/// The battle that a viewer is setting up.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Draft {
    pub battle: Battle,
    /// A phone shows one side at a time, and then this one.
    shows_defender: bool,
    /// The table only stands in for a game, so that there are no players to choose from.
    pub has_no_players: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Edit {
    Clear,
    Ground(bool),
    Nebula(bool),
    Show(Side),
    Fleet(Side, FleetEdit),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum FleetEdit {
    Count(Unit, Amount),
    Modifier(Amount),
    Upgraded(Unit, bool),
    Damaged(Unit, u8),
    /// The values on a flagship's or a mech's card. A `hit` of 0 is not known yet.
    Values(Unit, Custom),
    Player(Seat),
    Faction(Option<String>),
    /// Adds a copy of the ability with that id, or takes it away after the last.
    Ability(String),
    /// The two change places in the casualty order.
    Swap([Rank; 2]),
}

/// A step counts from wherever the number then is, so that quick taps add up.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Amount {
    By(i8),
    To(i16),
}

impl Amount {
    fn applied(self, old: impl Into<i16>, least: impl Into<i16>, most: impl Into<i16>) -> i16 {
        let new = match self {
            Amount::By(step) => old.into() + i16::from(step),
            Amount::To(value) => value,
        };
        new.clamp(least.into(), most.into())
    }
}

impl From<Edit> for Press {
    fn from(edit: Edit) -> Press {
        Change::Battle(edit).into()
    }
}

pub fn side_ink(side: Side) -> Ink {
    if side == Side::Attacker { Ink::Orange } else { Ink::Blue }
}

impl Draft {
    /// A player's own fleet attacks, until the draft says otherwise.
    pub(super) fn equip_if_empty(&mut self, table: &Table, seat: Seat) {
        if self.battle == Battle::default() {
            table.equip(seat, &mut self.battle.fleets[Side::Attacker as usize]);
        }
    }
}

pub(super) fn edit(offers: Offers, state: &mut ScreenState, edit: Edit) {
    let draft = &mut state.battle;
    match edit {
        Edit::Clear => draft.battle = Battle::default(),
        Edit::Ground(ground) => draft.battle.ground = ground,
        Edit::Nebula(nebula) => draft.battle.nebula = nebula,
        Edit::Show(side) => draft.shows_defender = side == Side::Defender,
        Edit::Fleet(side, edit) => edit_fleet(offers, state, side, edit),
    }
}

fn edit_fleet(offers: Offers, state: &mut ScreenState, side: Side, edit: FleetEdit) {
    let fleet = &mut state.battle.battle.fleets[side as usize];
    let is_picked =
        matches!(edit, FleetEdit::Player(_) | FleetEdit::Faction(_) | FleetEdit::Ability(_));
    let mut values = None;
    match edit {
        FleetEdit::Count(unit, amount) => {
            let squad = fleet.squad(unit);
            let count = amount.applied(squad.count, 0u8, Fleet::MAX_UNITS) as u8;
            fleet.set(unit, Squad { count, ..squad });
            let is_unknown =
                fleets::has_own_values(fleet, unit) && fleet.stats(unit).combat.count == 0;
            if squad.count == 0 && count > 0 && is_unknown {
                values = Some(BattleDialog::values(fleet, side, unit));
            }
        }
        FleetEdit::Modifier(amount) => {
            let (least, most) = Fleet::MODIFIERS.into_inner();
            fleet.modifier = amount.applied(fleet.modifier, least, most) as i8;
        }
        FleetEdit::Upgraded(unit, upgraded) => {
            fleet.set(unit, Squad { upgraded, ..fleet.squad(unit) })
        }
        FleetEdit::Damaged(unit, damaged) => {
            fleet.set(unit, Squad { damaged, ..fleet.squad(unit) })
        }
        FleetEdit::Values(unit, custom) => {
            if custom.hit > 0 && custom.dice > 0 {
                fleet.set(unit, Squad { custom: Some(custom), ..fleet.squad(unit) });
            }
            values = Some(BattleDialog::Values(side, unit, custom));
        }
        FleetEdit::Player(seat) if seat.index() < offers.table().players.len() => {
            offers.table().equip(seat, fleet)
        }
        FleetEdit::Player(_) => {}
        FleetEdit::Faction(name) => fleet
            .set_faction(Faction::all(true).find(|faction| Some(&faction.name) == name.as_ref())),
        FleetEdit::Ability(id) => {
            if let Some(ability) = Ability::with_id(&id) {
                fleet.cycle(ability);
            }
        }
        FleetEdit::Swap(ranks) => fleet.swap_ranks(ranks),
    }
    if let Some(dialog) = values {
        state.open(super::Dialog::InBattle(dialog), offers.viewer);
    }
    if is_picked {
        state.dialogs.pop_if(|(dialog, _)| matches!(dialog, super::Dialog::InBattle(_)));
    }
}

/// Puts what a space combat has left into the draft, as an invasion, and gives the order that ends it.
pub(super) fn invade(offers: Offers, draft: &mut Draft) -> Option<Order> {
    let fight = offers.table().tray.fight.as_ref().filter(|fight| fight::may_invade(fight))?;
    draft.battle = Battle { ground: true, ..fight.battle.clone() };
    offers.battle_move(String::new(), Move::Close).order()
}

impl Offers<'_> {
    fn battle_move(self, label: String, wish: Move) -> Offer {
        // Both sides have the same buttons, so each says which point of the battle it is for.
        let command = match wish {
            Move::Rift(_) => Command::Battle(wish),
            _ => Command::BattleAt(self.table().tray.juncture(), wish),
        };
        self.offer(label, command)
    }

    fn battle_opener(self, label: impl Into<String>, dialog: BattleDialog) -> Offer {
        self.opener(label, super::Dialog::InBattle(dialog))
    }
}

/// What can be done at any time: a rift, and ending the battle or clearing its fleets.
pub fn tools(offers: Offers) -> [Offer; 2] {
    use crate::scene::Icon;
    use crate::text::t;
    let tray = &offers.table().tray;
    let dialog = BattleDialog::Rift { ships: 1, earlier_rolls: tray.rolls };
    let rift = offers.battle_opener(t!("battle-rift"), dialog);
    let end = match tray.fight {
        Some(_) => offers.battle_move(t!("battle-close"), Move::Close),
        None => Offer::new(t!("battle-clear"), Edit::Clear.into()),
    };
    [rift.icon(Icon::Anomaly), end.icon(Icon::Cross)]
}

/// All of a battle in one column. Its title stays in view while the rest scrolls, so it has the odds.
pub(super) fn in_a_dialog(offers: Offers, draft: &Draft, odds: &mut OddsWorker) -> Shown {
    let tools = group(Shape::List, tools(offers));
    if let Some(fight) = fight::parts(offers) {
        // The last row stays under the thumb from step to step.
        return titled(fight.heading, vec![tools, fight.sides, group(Shape::Choices, fight.next)]);
    }
    let side = if draft.shows_defender { Side::Defender } else { Side::Attacker };
    let form = fleets::parts(offers, &draft.battle, odds);
    let tab = |shown: Side| {
        let offer = Offer::new(shown.words(), Edit::Show(shown).into());
        offer.chosen(shown == side).ink(side_ink(shown))
    };
    let tabs = group(Shape::Choices, Side::BOTH.map(tab));
    let mut nodes = vec![form.theatre, tabs, form.owners[side as usize].clone()];
    for row in form.rows {
        let Some(cell) = row.cells.into_iter().nth(side as usize).flatten() else { continue };
        // The steppers come last, where they stay put when a unit gets its switches.
        let switches = cell.switches.into_iter().flatten();
        nodes.push(group(Shape::Row, [row.label]).with(switches).with([cell.stepper]));
    }
    nodes.push(form.orders[side as usize].clone().detail(form.order_label).into());
    nodes.extend([tools, form.begin.into()]);
    nodes.extend(form.odds);
    titled(form.summary, nodes)
}
