//! A flagship's or mech's values, the casualty order, and gravity rifts.

use super::kit;
use super::rolling::die;
use crate::imperium::battle::{Battle, Custom, Fleet, Move, Side, Squad, Tray};
use crate::imperium::{Table, Unit};
use crate::scene::Icon;
use crate::text::imperium::battle as words;
use crate::text::{Words, t};
use crate::ui::theme::{GAP, TARGET, Type, palette};
use crate::ui::widgets::picker::Picker;
use crate::ui::widgets::{Button, NumberField, Text, layout};
use egui::{Context, Ui, vec2};
use std::ops::RangeInclusive;

const WIDTH: f32 = 440.0;

pub(super) enum Dialog {
    /// A `hit` of 0 is not known yet.
    Values(Side, Unit, Custom),
    Order(Side),
    Owner(Side, Picker),
    Abilities(Side, Picker),
    Rift {
        ships: u8,
        earlier_rolls: u32,
    },
}

fn stepper(ui: &mut Ui, name: String, value: &mut u8, range: RangeInclusive<u8>) {
    layout::row(ui, |ui| {
        Text::new(&name, Type::Strong)
            .cell(ui, vec2(ui.available_width() - NumberField::STEPPED_WIDTH - GAP, TARGET));
        let field = NumberField::new(
            &name,
            &name,
            Some(*value).filter(|&value| value > 0),
            (*range.start()).into()..=(*range.end()).into(),
        );
        *value = field
            .placeholder(if range.contains(&0) { "0" } else { "?" })
            .steppers()
            .show(ui)
            .map_or(*value, |typed| typed.unwrap_or(0) as u8);
    });
}

impl Dialog {
    pub(super) fn values(fleet: &Fleet, side: Side, unit: Unit) -> Dialog {
        let usual =
            Custom { hit: unit.stats(false).combat.hit as u8, dice: 1, sustain: true, capacity: 0 };
        Dialog::Values(side, unit, fleet.squad(unit).custom.unwrap_or(usual))
    }

    /// Returns whether it stays open.
    pub(super) fn show(
        &mut self,
        ctx: &Context,
        battle: &mut Battle,
        (tray, table): (&Tray, Option<&Table>),
        wishes: &mut Vec<Move>,
    ) -> bool {
        match self {
            Dialog::Values(side, unit, custom) => {
                layout::dialog(ctx, &format!("{} · {}", side.words(), unit.words()), WIDTH, |ui| {
                    values(ui, &mut battle.fleets[*side as usize], *unit, custom)
                })
            }
            Dialog::Owner(side, picker) => kit::owner(ctx, picker, (battle, *side), table),
            Dialog::Abilities(side, picker) => kit::abilities(ctx, picker, battle, *side),
            Dialog::Order(side) => layout::dialog(
                ctx,
                &format!("{} · {}", side.words(), t!("battle-order")),
                WIDTH,
                |ui| {
                    order(ui, battle, *side);
                    false
                },
            ),
            Dialog::Rift { ships, earlier_rolls } => {
                layout::dialog(ctx, &t!("battle-rift"), WIDTH, |ui| {
                    Text::new(t!("battle-rift-help"), Type::Small).show(ui);
                    stepper(ui, t!("battle-rift-ships"), ships, 1..=Fleet::MAX_UNITS);
                    let roll = Button::new(t!("battle-roll"))
                        .primary()
                        .width(WIDTH)
                        .unless((*ships == 0).then(|| t!("battle-rift-ships")));
                    wishes.extend(roll.show(ui).then_some(Move::Rift(*ships)));
                    if tray.rolls > *earlier_rolls {
                        layout::wrapped(ui, |ui| {
                            tray.rift.iter().for_each(|&face| {
                                die(ui, face, Tray::lost_in_rift(face).then_some(palette(ui).red))
                            })
                        });
                        Text::new(words::rift(&tray.rift), Type::Strong).show(ui);
                    }
                    false
                })
            }
        }
    }
}

fn values(ui: &mut Ui, fleet: &mut Fleet, unit: Unit, custom: &mut Custom) -> bool {
    Text::new(t!("battle-values-help"), Type::Small).show(ui);
    stepper(ui, t!("battle-hits-on"), &mut custom.hit, Custom::HITS);
    stepper(ui, t!("battle-dice"), &mut custom.dice, Custom::DICE);
    unit.is_ship()
        .then(|| stepper(ui, t!("battle-capacity"), &mut custom.capacity, Custom::CAPACITIES));
    custom.sustain ^=
        Button::new(t!("battle-sustain")).selected(custom.sustain).width(WIDTH).show(ui);
    let known = custom.hit > 0 && custom.dice > 0;
    if known {
        fleet.set(unit, Squad { custom: Some(*custom), ..fleet.squad(unit) });
    }
    Button::new(t!("done"))
        .primary()
        .width(WIDTH)
        .unless((!known).then(|| t!("battle-values-help")))
        .show(ui)
}

fn order(ui: &mut Ui, battle: &mut Battle, side: Side) {
    Text::new(t!("battle-order-help"), Type::Small).show(ui);
    let shown = battle.ranks(side);
    for (place, &rank) in shown.iter().enumerate() {
        layout::row(ui, |ui| {
            Text::new(format!("{}. {}", place + 1, rank.words()), Type::Strong)
                .cell(ui, vec2(WIDTH - TARGET - GAP, TARGET));
            if place > 0
                && Button::symbol(Icon::Up, t!("battle-earlier", what = rank.words())).show(ui)
            {
                battle.fleets[side as usize].swap_ranks([rank, shown[place - 1]]);
            }
        });
    }
}
