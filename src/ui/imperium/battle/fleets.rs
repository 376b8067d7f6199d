//! Entering both sides: a row for each kind of unit, with the attacker on the left.

use super::{Dialog, side_colour};
use crate::imperium::Unit;
use crate::imperium::battle::{Battle, Fleet, Side, Squad};
use crate::scene::Icon;
use crate::text::{Words, number, t};
use crate::ui::theme::{GAP, ICON, PAD, TARGET, Type};
use crate::ui::widgets::{Button, NumberField, Text, layout};
use egui::{Ui, Vec2, vec2};

const SEAM: f32 = GAP / 2.0;
const EXTRA: f32 = 72.0;
const SIDE: f32 = NumberField::STEPPED_WIDTH + 2.0 * (EXTRA + SEAM);
const NAME: f32 = 140.0;
pub(super) const WIDTH: f32 = 2.0 * (SIDE + SEAM) + NAME;

/// A cell for each side, with `name` between them.
fn row(ui: &mut Ui, name: Text, height: f32, mut cell: impl FnMut(&mut Ui, Side)) {
    let (_, rect) = ui.allocate_space(vec2(WIDTH, height));
    for (side, left) in [(Side::Attacker, rect.left()), (Side::Defender, rect.right() - SIDE)] {
        layout::within(ui, rect.with_min_x(left).with_max_x(left + SIDE), |ui| {
            ui.horizontal(|ui| cell(ui, side))
        });
    }
    name.centred().at(ui, rect.shrink2(vec2(SIDE + SEAM, 0.0)));
}

/// Returns a dialog to open.
pub(super) fn show(ui: &mut Ui, battle: &mut Battle) -> Option<Dialog> {
    let mut dialog = None;
    ui.spacing_mut().item_spacing = Vec2::splat(SEAM);
    ui.spacing_mut().interact_size.y = 0.0;
    row(ui, Text::new(t!("battle-whose"), Type::Strong), TARGET, |ui, side| {
        let (fleet, half) = (battle.fleet(side), (SIDE - SEAM) / 2.0);
        let button = |label: String, what: String| {
            let name = format!("{}: {what}", side.words());
            Button::new(label)
                .name(name)
                .text(Type::Caption)
                .accent(side_colour(ui, side))
                .width(half)
        };
        let faction = fleet.faction.clone().unwrap_or_else(|| t!("battle-no-faction"));
        let owner = button(faction, t!("battle-whose")).selected(fleet.faction.is_some());
        let abilities = button(t!("battle-abilities"), t!("battle-abilities")).icon(Icon::Plus);
        if owner.show(ui) {
            dialog = Some(Dialog::Owner(side, Default::default()));
        }
        if abilities.selected(!fleet.has.is_empty()).show(ui) {
            dialog = Some(Dialog::Abilities(side, Default::default()));
        }
    });
    row(ui, Text::new("", Type::Body), PAD + GAP + SEAM, |ui, side| {
        Text::new(side.words(), Type::Heading)
            .colour(side_colour(ui, side))
            .centred()
            .cell(ui, vec2(NumberField::STEPPED_WIDTH, ICON + GAP));
        for title in [t!("battle-upgrade"), t!("battle-damaged")] {
            Text::new(title, Type::Tiny).centred().cell(ui, vec2(EXTRA, ICON + GAP));
        }
    });
    for unit in Unit::ALL {
        let involved = Side::BOTH.map(|side| battle.involves(side, unit));
        if involved == [false; 2] {
            continue;
        }
        let name = if unit.is_ground_force() && !battle.ground {
            Text::new(t!("battle-carried", unit = unit.words()), Type::Small)
        } else {
            Text::new(unit.words(), Type::Strong)
        };
        row(ui, name, TARGET, |ui, side| {
            if involved[side as usize] && squad(ui, &mut battle.fleets[side as usize], side, unit) {
                dialog = Some(Dialog::values(battle.fleet(side), side, unit));
            }
        });
    }
    row(ui, Text::new(t!("battle-modifier"), Type::Strong), TARGET, |ui, side| {
        let (modifier, range) = (&mut battle.fleets[side as usize].modifier, Fleet::MODIFIERS);
        let name = format!("{}: {}", side.words(), t!("battle-modifier"));
        let field = NumberField::new(
            name,
            ("modifier", side),
            Some(*modifier).filter(|&value| value != 0),
            (*range.start()).into()..=(*range.end()).into(),
        );
        *modifier = field
            .placeholder("0")
            .steppers()
            .show(ui)
            .map_or(*modifier, |typed| typed.unwrap_or(0) as i8);
    });
    row(ui, Text::new(t!("battle-order"), Type::Strong), TARGET, |ui, side| {
        let name = format!("{}: {}", side.words(), t!("battle-order"));
        if Button::new(crate::text::imperium::battle::order(battle, side))
            .name(name)
            .text(Type::Caption)
            .width(SIDE)
            .show(ui)
        {
            dialog = Some(Dialog::Order(side));
        }
    });
    dialog
}

/// Returns whether to ask for the unit's values.
fn squad(ui: &mut Ui, fleet: &mut Fleet, side: Side, unit: Unit) -> bool {
    let (before, stats, name) =
        (fleet.squad(unit), fleet.stats(unit), format!("{}: {}", side.words(), unit.words()));
    let (mut squad, mut ask, colour) = (before, false, side_colour(ui, side));
    let field = NumberField::new(
        &name,
        (side, unit),
        Some(squad.count).filter(|&count| count > 0),
        0..=Fleet::MAX_UNITS.into(),
    );
    squad.count = field
        .placeholder("0")
        .steppers()
        .show(ui)
        .map_or(squad.count, |typed| typed.unwrap_or(0) as u8);
    let button = |label: String, what: String| {
        Button::new(label).name(format!("{name}, {what}")).hint(what).accent(colour).width(EXTRA)
    };
    if unit.differs_by_faction() && fleet.faction.is_none() {
        let values = if stats.combat.count == 0 {
            "?".into()
        } else {
            format!("{}×{}", stats.combat.hit, stats.combat.count)
        };
        let unknown = stats.combat.count == 0 && before.count == 0 && squad.count > 0;
        ask = button(values, t!("battle-values")).selected(squad.custom.is_some()).show(ui)
            || unknown;
    } else if fleet.can_upgrade(unit) {
        squad.upgraded ^=
            button("II".into(), t!("battle-upgrade")).selected(squad.upgraded).show(ui);
    } else {
        ui.allocate_space(vec2(EXTRA, TARGET));
    }
    if stats.sustain
        && squad.count > 0
        && button(number(Some(squad.damaged)), t!("battle-damaged"))
            .selected(squad.damaged > 0)
            .show(ui)
    {
        squad = Squad { damaged: (squad.damaged + 1) % (squad.count + 1), ..squad };
    }
    fleet.set(unit, squad);
    ask
}
