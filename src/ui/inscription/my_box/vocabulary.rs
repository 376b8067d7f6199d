//! The form's controls for abilities: each word of the vocabulary is picked from a list.

use crate::inscription::effects::{Ability, Condition, Count, Effect, FreeMark, Trigger, Where};
use crate::inscription::game_box::MAX_EFFECTS;
use crate::inscription::ledger::{Asset, Track};
use crate::inscription::{MAX_NAME, Resource, Sheet};
use crate::scene::Icon;
use crate::text::inscription::effects::{effect_kind, free_marks};
use crate::text::{Words, t};
use crate::ui::theme::{GAP, PAD, Type};
use crate::ui::widgets::figures::commodity_colours;
use crate::ui::widgets::{Button, NumberField, Text, TextField, layout};
use egui::{Id, Ui, Vec2};
use std::mem::discriminant;

fn assets() -> Vec<Asset> {
    [&Asset::STOCK[..], &Asset::IMMEDIATE, &[Asset::Relic]].concat()
}

/// A button that shows a value, and opens the list of all that it could be. `name` is unique.
fn pick<T: Clone>(
    ui: &mut Ui,
    name: &str,
    value: &mut T,
    options: impl IntoIterator<Item = T>,
    words: impl Fn(&T) -> String,
) {
    let id = Id::unique("open list");
    if Button::new(words(value)).name(name).text(Type::Caption).show(ui) {
        ui.data_mut(|data| data.insert_temp(id, name.to_owned()));
    }
    if ui.data(|data| data.get_temp::<String>(id)).is_none_or(|open| open != name) {
        return;
    }
    let open = layout::dialog(ui, name, 900.0, |ui| {
        layout::wrapped(ui, |ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0);
            let width = layout::share(ui, 4);
            let mut is_picked = false;
            for option in options {
                if Button::new(words(&option)).text(Type::Caption).width(width).show(ui) {
                    *value = option;
                    is_picked = true;
                }
            }
            is_picked
        })
    });
    if !open {
        ui.data_mut(|data| data.remove::<String>(id));
        ui.request_repaint();
    }
}

fn number(ui: &mut Ui, name: &str, value: i16, least: i16) -> i16 {
    let name = t!("form-number", of = name);
    let field = NumberField::new(&name, &name, (value != 0).then_some(value), least..=99);
    field.show(ui).map_or(value, |typed| typed.unwrap_or(0))
}

fn add(ui: &mut Ui, label: String, name: &str, count: usize) -> bool {
    let full = (count >= MAX_EFFECTS).then(|| t!("flaw-too-many-effects", max = MAX_EFFECTS));
    button(name, label).icon(Icon::Plus).quiet().unless(full).show(ui)
}

/// It is named "`name`: `label`".
fn button(name: &str, label: String) -> Button {
    Button::new(&label).name(format!("{name}: {label}")).text(Type::Caption)
}

/// Shows each item in a row with a button that removes it. Rows are named "`name` 1" and so on.
fn rows<T>(
    ui: &mut Ui,
    name: &str,
    items: &mut Vec<T>,
    mut row: impl FnMut(&mut Ui, &str, &mut T),
) {
    let mut number = 0;
    items.retain_mut(|item| {
        number += 1;
        let name = format!("{name} {number}");
        !layout::wrapped(ui, |ui| {
            let remove = Button::symbol(Icon::Cross, t!("form-remove", what = name.as_str()));
            let removed = remove.quiet().show(ui);
            row(ui, &name, item);
            removed
        })
    });
}

/// Edits a list of abilities. An agenda's outcomes are not `triggered`, and get no such choice.
pub(super) fn abilities(ui: &mut Ui, name: &str, abilities: &mut Vec<Ability>, triggered: bool) {
    rows(ui, name, abilities, |ui, name, ability| {
        ui.vertical(|ui| layout::panel(ui, None, |ui| one_ability(ui, name, ability, triggered)));
    });
    if add(ui, t!("form-add", what = name), name, abilities.len()) {
        abilities.push(Ability {
            when: Trigger::Now,
            only_if: None,
            may: false,
            cost: None,
            then: vec![Effect::Claim(1, Asset::TradeGood)],
        });
    }
}

fn pick_asset(ui: &mut Ui, name: &str, asset: &mut Asset) {
    let colours = commodity_colours(ui);
    pick(ui, name, asset, assets(), |asset| asset.words(colours));
}

fn one_ability(ui: &mut Ui, name: &str, ability: &mut Ability, triggered: bool) {
    ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0);
    layout::wrapped(ui, |ui| {
        Text::new(name, Type::Strong).cell(ui, egui::vec2(6.0 * PAD, crate::ui::theme::TARGET));
        if triggered {
            let plain = [
                Trigger::Now,
                Trigger::Always,
                Trigger::Claim(Asset::Faction),
                Trigger::Build,
                Trigger::War,
                Trigger::WarWon,
                Trigger::Production,
                Trigger::Council,
            ];
            let triggers = plain.into_iter().chain(Sheet::ALL.map(Trigger::PerActive));
            let triggers = triggers.chain(Sheet::ALL.map(Trigger::BecomesActive));
            pick(ui, &t!("form-when", of = name), &mut ability.when, triggers, Words::words);
            if let Trigger::Claim(asset) = &mut ability.when {
                pick_asset(ui, &t!("form-asset", of = name), asset);
            }
        }
        if button(name, t!("form-may")).selected(ability.may).show(ui) {
            ability.may = !ability.may;
        }
        let colours = commodity_colours(ui);
        let cost = |cost: &Option<Asset>| match cost {
            Some(asset) => t!("form-costs", asset = asset.words(colours)),
            None => t!("form-no-cost"),
        };
        let costs = [None].into_iter().chain(assets().into_iter().map(Some));
        pick(ui, &t!("form-cost", of = name), &mut ability.cost, costs, cost);
    });
    condition(ui, &t!("form-condition-of", of = name), &mut ability.only_if);
    rows(ui, &t!("form-effect", of = name), &mut ability.then, effect);
    if add(ui, t!("form-add-effect"), name, ability.then.len()) {
        ability.then.push(Effect::Claim(1, Asset::TradeGood));
    }
}

/// One level of "all" or "any". Deeper ones, from a file, are kept and can be removed.
pub(super) fn condition(ui: &mut Ui, name: &str, condition: &mut Option<Condition>) {
    let (mut any, mut parts) = match condition.take() {
        Some(Condition::Any(parts)) => (true, parts),
        Some(Condition::All(parts)) => (false, parts),
        single => (false, single.into_iter().collect()),
    };
    let colours = commodity_colours(ui);
    rows(ui, name, &mut parts, |ui, name, part| {
        let Condition::AtLeast(least, count) = part else {
            return drop(Text::new(part.words(colours), Type::Body).show(ui));
        };
        *least = number(ui, name, (*least).into(), 0) as u8;
        use Count::*;
        let plain = [
            Technologies,
            WarsWon,
            SystemsExplored,
            SystemsClaimed,
            PlanetsUnlocked,
            PlanetsDeveloped,
            SpaceDocks,
            SpacesScrapped,
            SpacesClaimed,
            Units,
            UnitsInSection,
            MarkedNodes,
            Claimed(Asset::Planet),
            Held(Asset::TradeGood),
        ];
        let counts = plain.into_iter().chain(Track::ALL.map(Filled));
        pick(ui, &t!("form-counts", of = name), count, counts, |count| {
            t!("form-or-more", what = count.words(colours))
        });
        if let Claimed(asset) | Held(asset) = count {
            pick_asset(ui, &t!("form-asset", of = name), asset);
        }
    });
    layout::wrapped(ui, |ui| {
        if add(ui, t!("form-add-condition"), name, parts.len()) {
            parts.push(Condition::AtLeast(1, Count::Technologies));
        }
        if parts.len() > 1 && button(name, t!("form-any")).selected(any).show(ui) {
            any = !any;
        }
    });
    *condition = if parts.len() <= 1 {
        parts.pop()
    } else {
        Some(if any { Condition::Any(parts) } else { Condition::All(parts) })
    };
}

fn effect(ui: &mut Ui, name: &str, effect: &mut Effect) {
    use Effect::*;
    let kinds = [
        Claim(1, Asset::TradeGood),
        Lose(1, Asset::TradeGood),
        Vp(1, Sheet::Navigation),
        Resources(1, Resource::Material, Where::Active),
        TradeGoods(1, Where::Active),
        Votes(1),
        Strength(1),
        Mark(1, FreeMark::Explore),
        OpenWormholes,
        MarkAnomalies,
    ];
    let is_current = |kind: &Effect| discriminant(kind) == discriminant(effect);
    let kinds = kinds.map(|kind| if is_current(&kind) { effect.clone() } else { kind });
    pick(ui, name, effect, kinds, effect_kind);
    match effect {
        Resources(count, ..)
        | TradeGoods(count, _)
        | Votes(count)
        | Claim(count, _)
        | Lose(count, _)
        | Mark(count, _) => *count = number(ui, name, (*count).into(), 0) as u8,
        Vp(amount, _) | Strength(amount) => *amount = number(ui, name, (*amount).into(), -99) as i8,
        OpenWormholes | MarkAnomalies => {}
    }
    let (what, sheet) = (t!("form-what", of = name), t!("form-sheet", of = name));
    match effect {
        Claim(_, asset) | Lose(_, asset) => pick_asset(ui, &what, asset),
        Resources(_, resource, _) => pick(ui, &what, resource, Resource::ALL, Words::words),
        Vp(_, on) => pick(ui, &sheet, on, Sheet::ALL, Words::words),
        Mark(_, mark) => free_mark(ui, name, &what, mark),
        _ => {}
    }
    if let Resources(_, _, on) | TradeGoods(_, on) = effect {
        let places = [Where::Active, Where::Any].into_iter().chain(Sheet::ALL.map(Where::On));
        pick(ui, &sheet, on, places, Words::words);
    }
}

fn free_mark(ui: &mut Ui, name: &str, what: &str, mark: &mut FreeMark) {
    use FreeMark::*;
    let marks = [
        Explore,
        ClaimSystem,
        ClaimSmallSystem,
        CrossOutSystem,
        CrossOutLineAsset,
        ClaimLineAsset,
        UnlockPlanet,
        BuildDock,
        Scrap,
        ScrapAny,
        ClaimSpace,
        UnlockUnit,
        Deploy("Infantry".into()),
        Reinforce("Infantry".into()),
        UnlockTechnology,
        UnlockFocusDie,
    ];
    pick(ui, what, mark, marks, |mark| free_marks(1, mark));
    if let Deploy(unit) | Reinforce(unit) = mark {
        let mut typed = unit.to_string();
        TextField::new(t!("form-unit", of = name), 9.0 * PAD, MAX_NAME).show(ui, &mut typed);
        *unit = typed.as_str().into();
    }
}
