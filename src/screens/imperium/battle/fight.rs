//! A battle that the app rolls: each side's dice, and the units that can take its hits.

use crate::imperium::battle::{Fight, Loss, Move, Roll, Side, Step};
use crate::imperium::table::engagement::Edit;
use crate::imperium::table::holdings::Change;
use crate::imperium::{Fact, Table, Unit};
use crate::journal::Seat;
use crate::scene::imperium::side_ink;
use crate::scene::{self, Ink};
use crate::screens::Shortcut;
use crate::screens::imperium::Node;
use crate::screens::imperium::offers::{List, Offer, Offers};
use crate::screens::tree::{Dice, Picture, Shape, Style, group, text};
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
    let (table, fight) = (offers.table(), offers.table().tray.fight.as_ref()?);
    let mut next = if fight.step == Step::Over {
        afterwards(offers, fight)
    } else {
        Vec::from_iter(next_step(offers, fight))
    };
    if let Some(last) = next.pop() {
        next.push(last.primary().shortcut(Shortcut::Space));
    }
    let column = |side: Side| {
        let column =
            group(Shape::Column, [units(offers, fight, side)]).with(dice(table, fight, side));
        column.with(
            words::acted(fight, side).map(|line| text(line, Style::Strong).inked(side_ink(side))),
        )
    };
    let sides = group(Shape::Beside, Side::BOTH.map(column));
    Some(Parts { heading: words::heading(fight, &words::fighters(table)), sides, next })
}

/// Either side rolls for both, and each assigns its own hits.
fn next_step(offers: Offers, fight: &Fight) -> Option<Offer> {
    let either = offers.fighting()?;
    if fight.may_roll() {
        return Some(either.battle_move(t!("battle-roll"), Move::Advance));
    }
    let owing =
        Vec::from_iter(Side::BOTH.into_iter().filter(|&side| fight.owed[side as usize] > 0));
    // Whoever runs the table presses for a sleeping player only after their own hits.
    let own =
        Vec::from_iter(owing.iter().filter_map(|&side| Some((side, offers.commanding(side)?))));
    let first = own.iter().min_by_key(|(_, commander)| commander.viewer != offers.viewer);
    Some(match first {
        Some((_, commander))
            if own.iter().filter(|(_, other)| other.viewer == commander.viewer).count() == 2 =>
        {
            commander.battle_move(t!("battle-assign"), Move::Advance)
        }
        Some(&(side, commander)) => commander.battle_move(t!("battle-assign"), Move::Assign(side)),
        None => {
            let name = words::fighters(offers.table())[*owing.first()? as usize].clone();
            let waiting = t!("battle-waiting", name = name);
            either.battle_move(waiting.clone(), Move::Advance).unless(Some(waiting))
        }
    })
}

/// What a battle that is over leads to. While the attacker can go on, only they end it.
fn afterwards(offers: Offers, fight: &Fight) -> Vec<Offer> {
    let table = offers.table();
    let conqueror = table
        .combatant(Side::Attacker)
        .filter(|_| fight.battle.ground && fight.is_won_by(Side::Attacker));
    let has_taken = conqueror.is_some_and(|seat| offers.has_taken_a_planet_since_the_roll(seat));
    if !fight.may_invade() && (conqueror.is_none() || has_taken) {
        return Vec::from_iter(
            offers.fighting().map(|offers| offers.battle_edit(t!("done"), Edit::Clear)),
        );
    }
    let Some(attacker) = offers.commanding(Side::Attacker) else { return Vec::new() };
    let onward = match conqueror {
        Some(seat) => Some(attacker.acting_for(seat))
            .filter(|offers| offers.acts_for(seat))
            .map(|offers| offers.list_opener(List::Conquest(seat))),
        None => Some(attacker.battle_edit(t!("battle-invade"), Edit::Invade)),
    };
    [attacker.battle_edit(t!("done"), Edit::Clear)].into_iter().chain(onward).collect()
}

impl Offers<'_> {
    fn has_taken_a_planet_since_the_roll(self, seat: Seat) -> bool {
        let facts = self.journal.standing().rev().flat_map(|action| &action.facts);
        facts
            .take_while(|fact| !matches!(fact, Fact::Battle(_)))
            .any(|fact| matches!(fact, Fact::Tracked(taker, Change::Gain(_)) if *taker == seat))
    }
}

/// A die in words and as a picture.
pub(super) fn die(face: u8, is_hit: bool, ink: Ink) -> (String, Picture) {
    let name = if is_hit { t!("battle-die-hits", face = face) } else { face.to_string() };
    (
        name,
        Picture::square(&scene::imperium::die(
            face,
            is_hit,
            ink,
            Picture::CENTRE,
            Picture::SIDE / 2.0,
        )),
    )
}

/// What a side owes, and each kind of its units with the ways in which that can take a hit.
fn units(offers: Offers, fight: &Fight, side: Side) -> Node {
    let (fleet, owed) = (fight.battle.fleet(side), fight.owed[side as usize]);
    let retreats = fight.retreat == Some(side);
    let is_crowded = fight.step == Step::Capacity && owed > 0;
    let commander = offers.commanding(side);
    let offer = |label, wish| Some(commander?.battle_move(label, wish).under(&side.words()));
    let is_in_it = |unit: Unit| fleet.squad(unit).count > 0 && fight.battle.involves(side, unit);
    let news = match owed {
        _ if is_crowded => t!("battle-excess", count = owed),
        1.. => t!("battle-owed", count = owed),
        0 if retreats && fight.step > Step::Combat => t!("battle-retreated"),
        0 if retreats => t!("battle-will-retreat"),
        0 if Unit::ALL.into_iter().all(|unit| !is_in_it(unit)) => t!("battle-no-units-left"),
        0 => String::new(),
    };
    let mut top = vec![
        text(words::side_title(offers.table(), side), Style::Strong).inked(side_ink(side)),
        text(news, Style::Body),
    ];
    if is_crowded {
        let spare = offer(t!("battle-spare"), Move::Spare(side));
        top.extend(spare.map(|spare| spare.detail(t!("battle-spare-help")).into()));
    }
    if fight.may_announce_retreat() {
        let retreat = offer(t!("battle-retreat"), Move::Retreat((!retreats).then_some(side)));
        top.extend(retreat.map(|retreat| retreat.chosen(retreats).into()));
    }
    let mut rows = vec![group(Shape::Row, top)];
    let losses = fight.losses(side);
    for unit in Unit::ALL {
        if !is_in_it(unit) {
            continue;
        }
        let mut row = vec![text(words::squad(fleet, unit), Style::Strong)];
        for (loss, label) in [
            (Loss::Damage(unit), t!("battle-sustain")),
            (Loss::Destroy(unit), t!("battle-destroy")),
        ] {
            if losses.contains(&loss) {
                row.extend(
                    offer(loss.words(), Move::Take(side, loss))
                        .map(|take| take.label(label).into()),
                );
            }
        }
        rows.push(group(Shape::Row, row));
    }
    let panel = group(Shape::Panel, rows);
    if owed > 0 || fight.winner == Some(side) { panel.inked(side_ink(side)) } else { panel }
}

/// A side's last dice, unless it rolled none.
fn dice(table: &Table, fight: &Fight, side: Side) -> Option<Node> {
    let (step, rolls) =
        fight.rolled.as_ref().filter(|(_, rolls)| rolls.iter().any(|roll| roll.side == side))?;
    let hits = t!("battle-hits", count = Roll::hits(rolls, side));
    let mut nodes = vec![text(
        format!("{} · {} · {hits}", words::fighters(table)[side as usize], step.words()),
        Style::Strong,
    )];
    for roll in rolls.iter().filter(|roll| roll.side == side) {
        nodes.push(Node::Dice(Dice {
            label: t!("battle-target", unit = roll.unit.words(), hit = roll.hit),
            dice: roll
                .faces
                .iter()
                .map(|&face| die(face, roll.is_hit(face), side_ink(side)))
                .collect(),
        }));
    }
    Some(group(Shape::Panel, nodes))
}
