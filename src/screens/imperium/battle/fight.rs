//! A battle that the app rolls: each side's dice, and the units that can take its hits.

use super::side_ink;
use crate::imperium::Unit;
use crate::imperium::battle::{Fight, Loss, Move, Roll, Side, Step};
use crate::screens::Shortcut;
use crate::screens::imperium::offers::{Offer, Offers};
use crate::screens::imperium::{Node, Press, Touch};
use crate::screens::tree::{Dice, Shape, Style, group, text};
use crate::text::imperium::battle as words;
use crate::text::{Words, t};

/// The named parts of the screen.
pub struct Parts {
    /// The step that the battle is at, or who has won it.
    pub heading: String,
    pub sides: Node,
    /// The last one is the next step.
    pub next: Vec<Offer>,
}

/// `None` unless a battle is being rolled.
pub fn parts(offers: Offers) -> Option<Parts> {
    let fight = offers.table().tray.fight.as_ref()?;
    let step = match fight.step {
        Step::Over => offers.battle_move(t!("done"), Move::Close),
        _ if fight.may_roll() => offers.battle_move(t!("battle-roll"), Move::Advance),
        _ => offers.battle_move(t!("battle-assign"), Move::Advance),
    };
    let mut next = vec![step.primary().shortcut(Shortcut::Space)];
    if may_invade(fight) {
        next.insert(0, Offer::new(t!("battle-invade"), Press::touch(Touch::Invade)));
    }
    let column = |side: Side| {
        let column = group(Shape::Column, [units(offers, fight, side)]).with(dice(fight, side));
        let acted = words::acted(fight, side);
        column.with(acted.map(|line| text(line, Style::Strong).inked(side_ink(side))))
    };
    let sides = group(Shape::Beside, Side::BOTH.map(column));
    Some(Parts { heading: words::heading(fight), sides, next })
}

pub(super) fn may_invade(fight: &Fight) -> bool {
    let lands = fight.battle.fleet(Side::Attacker).count(Unit::is_ground_force) > 0;
    fight.step == Step::Over
        && !fight.battle.ground
        && fight.winner == Some(Side::Attacker)
        && lands
}

/// What a side owes, and each kind of its units with the ways in which that can take a hit.
fn units(offers: Offers, fight: &Fight, side: Side) -> Node {
    let (fleet, owed) = (fight.battle.fleet(side), fight.owed[side as usize]);
    let retreats = fight.retreat == Some(side);
    let is_crowded = fight.step == Step::Capacity && owed > 0;
    let offer = |label, wish| offers.battle_move(label, wish).under(&side.words());
    let news = match owed {
        _ if is_crowded => t!("battle-excess", count = owed),
        1.. => t!("battle-owed", count = owed),
        0 if retreats && fight.step > Step::Combat => t!("battle-retreated"),
        0 => String::new(),
    };
    let mut top =
        vec![text(side.words(), Style::Strong).inked(side_ink(side)), text(news, Style::Body)];
    if is_crowded {
        let spare = offer(t!("battle-spare"), Move::Spare(side));
        top.push(spare.detail(t!("battle-spare-help")).into());
    }
    if fight.may_announce_retreat() {
        let retreat = offer(t!("battle-retreat"), Move::Retreat((!retreats).then_some(side)));
        top.push(retreat.chosen(retreats).into());
    }
    let mut rows = vec![group(Shape::Row, top)];
    let losses = fight.losses(side);
    for unit in Unit::ALL {
        if fleet.squad(unit).count == 0 || !fight.battle.involves(side, unit) {
            continue;
        }
        let mut row = vec![text(words::squad(fleet, unit), Style::Strong)];
        for (loss, label) in [
            (Loss::Damage(unit), t!("battle-sustain")),
            (Loss::Destroy(unit), t!("battle-destroy")),
        ] {
            if losses.contains(&loss) {
                row.push(offer(loss.words(), Move::Take(side, loss)).label(label).into());
            }
        }
        rows.push(group(Shape::Row, row));
    }
    let panel = group(Shape::Panel, rows);
    if owed > 0 || fight.winner == Some(side) { panel.inked(side_ink(side)) } else { panel }
}

/// A side's last dice, unless it rolled none.
fn dice(fight: &Fight, side: Side) -> Option<Node> {
    let (step, rolls) =
        fight.rolled.as_ref().filter(|(_, rolls)| rolls.iter().any(|roll| roll.side == side))?;
    let hits = t!("battle-hits", count = Roll::hits(rolls, side));
    let mut nodes = vec![text(format!("{} · {hits}", step.words()), Style::Strong)];
    for roll in rolls.iter().filter(|roll| roll.side == side) {
        nodes.push(Node::Dice(Dice {
            label: format!("{} {}+", roll.unit.words(), roll.hit),
            faces: roll.faces.iter().map(|&face| (face, roll.is_hit(face))).collect(),
            ink: side_ink(side),
        }));
    }
    Some(group(Shape::Panel, nodes))
}
