//! A battle that the app rolls: each side's dice, and the units that can take its hits.

use super::side_colour;
use crate::imperium::Unit;
use crate::imperium::battle::{Battle, Fight, Loss, Move, Roll, Side, Step};
use crate::text::imperium::battle as words;
use crate::text::{Words, t};
use crate::ui::frame::{self, PRIMARY_HEIGHT};
use crate::ui::theme::{GAP, PAD, TARGET, Type, palette};
use crate::ui::widgets::{Button, Text, layout, press};
use egui::{Align, Color32, Key, Layout, Panel, StrokeKind, Ui, Vec2, vec2};

const DIE: f32 = 32.0;
const NAME: f32 = 150.0;

/// A ten-sided die. One that counts is filled.
pub(super) fn die(ui: &mut Ui, face: u8, counts: Option<Color32>) {
    let ((_, rect), colours) = (ui.allocate_space(Vec2::splat(DIE)), palette(ui));
    ui.painter().rect(
        rect,
        GAP,
        counts.unwrap_or(colours.well),
        colours.outline(),
        StrokeKind::Inside,
    );
    let ink = if counts.is_some() { colours.on_accent } else { colours.faint };
    Text::new(face.to_string(), Type::Strong).colour(ink).centred().at(ui, rect);
}

/// Returns a battle to put into the form, when the winner goes on to invade.
pub(super) fn show(ui: &mut Ui, fight: &Fight, wishes: &mut Vec<Move>) -> Option<Battle> {
    let bar = Panel::bottom("battle next").frame(frame::bar()).show_separator_line(false);
    let invades = bar.show(ui, |ui| {
        ui.allocate_ui_with_layout(
            vec2(ui.available_width(), PRIMARY_HEIGHT),
            Layout::right_to_left(Align::Center),
            |ui| next_step(ui, fight, wishes),
        )
        .inner
    });
    layout::page(ui, "fight", 1100.0..=1400.0, |ui| {
        layout::columns(ui, (ui.available_width() - PAD) / 2.0, |ui, first| {
            let side = Side::BOTH[usize::from(!first)];
            let accent = (fight.owed[side as usize] > 0 || fight.winner == Some(side))
                .then(|| side_colour(ui, side));
            layout::panel(ui, accent, |ui| units(ui, fight, side, wishes));
            dice(ui, fight, side);
            for line in words::acted(fight, side) {
                Text::new(line, Type::Strong).colour(side_colour(ui, side)).show(ui);
            }
        });
    });
    invades.inner.then(|| Battle { ground: true, ..fight.battle.clone() })
}

fn next_step(ui: &mut Ui, fight: &Fight, wishes: &mut Vec<Move>) -> bool {
    let (label, wish) = match fight.step {
        Step::Over => (t!("done"), Move::Close),
        _ if fight.may_roll() => (t!("battle-roll"), Move::Advance),
        _ => (t!("battle-assign"), Move::Advance),
    };
    wishes.extend(
        (frame::primary(Button::new(label)).show(ui) || press::key(ui, Key::Space)).then_some(wish),
    );
    let lands = fight.battle.fleet(Side::Attacker).count(Unit::is_ground_force) > 0
        && fight.winner == Some(Side::Attacker);
    let invades = fight.step == Step::Over
        && !fight.battle.ground
        && lands
        && Button::new(t!("battle-invade")).height(PRIMARY_HEIGHT).show(ui);
    wishes.extend(invades.then_some(Move::Close));
    Text::new(words::heading(fight), Type::Title)
        .colour(palette(ui).gold)
        .cell(ui, vec2(ui.available_width() - GAP, TARGET));
    invades
}

fn units(ui: &mut Ui, fight: &Fight, side: Side, wishes: &mut Vec<Move>) {
    let (fleet, owed, losses, retreats) = (
        fight.battle.fleet(side),
        fight.owed[side as usize],
        fight.losses(side),
        fight.retreat == Some(side),
    );
    let button = |label: String| Button::new(&label).name(format!("{}: {label}", side.words()));
    ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0);
    layout::row(ui, |ui| {
        Text::new(side.words(), Type::Heading)
            .colour(side_colour(ui, side))
            .cell(ui, vec2(NAME, TARGET));
        layout::from_right(ui, |ui| {
            if fight.may_announce_retreat()
                && button(t!("battle-retreat")).selected(retreats).show(ui)
            {
                wishes.push(Move::Retreat((!retreats).then_some(side)));
            }
            let crowded = fight.step == Step::Capacity && owed > 0;
            wishes.extend(
                (crowded && button(t!("battle-spare")).hint(t!("battle-spare-help")).show(ui))
                    .then_some(Move::Spare(side)),
            );
            let news = match owed {
                _ if crowded => t!("battle-excess", count = owed),
                1.. => t!("battle-owed", count = owed),
                0 if retreats && fight.step > Step::Combat => t!("battle-retreated"),
                0 => String::new(),
            };
            Text::new(news, Type::Strong).cell(ui, vec2(ui.available_width() - GAP, TARGET));
        });
    });
    for unit in Unit::ALL
        .into_iter()
        .filter(|&unit| fleet.squad(unit).count > 0 && fight.battle.involves(side, unit))
    {
        layout::row(ui, |ui| {
            layout::from_right(ui, |ui| {
                for (loss, label) in [
                    (Loss::Destroy(unit), t!("battle-destroy")),
                    (Loss::Damage(unit), t!("battle-sustain")),
                ] {
                    let button = Button::new(label)
                        .name(format!("{}: {}", side.words(), loss.words()))
                        .text(Type::Caption);
                    wishes.extend(
                        (losses.contains(&loss) && button.show(ui))
                            .then_some(Move::Take(side, loss)),
                    );
                }
                Text::new(words::squad(fleet, unit), Type::Strong)
                    .cell(ui, vec2(ui.available_width() - GAP, TARGET));
            });
        });
    }
}

fn dice(ui: &mut Ui, fight: &Fight, side: Side) {
    let Some((step, rolls)) =
        fight.rolled.as_ref().filter(|(_, rolls)| rolls.iter().any(|roll| roll.side == side))
    else {
        return;
    };
    layout::panel(ui, None, |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0);
        Text::new(
            format!("{} · {}", step.words(), t!("battle-hits", count = Roll::hits(rolls, side))),
            Type::Strong,
        )
        .show(ui);
        for roll in rolls.iter().filter(|roll| roll.side == side) {
            ui.horizontal_top(|ui| {
                Text::new(format!("{} {}+", roll.unit.words(), roll.hit), Type::Small)
                    .cell(ui, vec2(NAME, DIE));
                ui.horizontal_wrapped(|ui| {
                    roll.faces.iter().for_each(|&face| {
                        die(ui, face, roll.is_hit(face).then(|| side_colour(ui, side)))
                    });
                });
            });
        }
    });
}
