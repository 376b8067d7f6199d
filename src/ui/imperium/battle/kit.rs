//! Choosing whose fleet a side is, and which abilities it has.

use crate::imperium::Table;
use crate::imperium::battle::{Battle, Side};
use crate::imperium::factions::Faction;
use crate::journal::Seat;
use crate::text::imperium::{self as words, abilities};
use crate::text::{Words, t};
use crate::ui::widgets::picker::{Pick, Picker};
use egui::Context;

enum Owner {
    Player(Seat),
    Faction(Option<&'static Faction>),
}

/// Inside a game its players come first. Returns whether it stays open.
pub(super) fn owner(
    ctx: &Context,
    picker: &mut Picker,
    (battle, side): (&mut Battle, Side),
    table: Option<&Table>,
) -> bool {
    let players = table.into_iter().flat_map(|table| {
        table.seats().map(|seat| Pick::new(words::name(table, seat), Owner::Player(seat)))
    });
    let factions = Faction::all(true).map(|it| Pick::new(&it.name, Owner::Faction(Some(it))));
    let nobody = Pick::new(t!("battle-no-faction"), Owner::Faction(None));
    let fleet = &mut battle.fleets[side as usize];
    let title = format!("{} · {}", side.words(), t!("battle-whose"));
    picker.show(ctx, &title, players.chain(factions).chain([nobody]).collect(), |owner| match owner
    {
        Owner::Player(seat) => table.into_iter().for_each(|table| table.equip(seat, fleet)),
        Owner::Faction(faction) => fleet.set_faction(faction),
    })
}

/// Choosing one adds a copy of it, or after the last takes it away. Returns whether it stays open.
pub(super) fn abilities(
    ctx: &Context,
    picker: &mut Picker,
    battle: &mut Battle,
    side: Side,
) -> bool {
    let picks = battle.choices(side).into_iter().map(|(ability, copies)| {
        let mark = if copies > 0 { "• " } else { "" };
        let label = format!("{mark}{}", abilities::held(ability, copies));
        Pick { detail: Some(ability.words()), ..Pick::new(label, ability) }
    });
    let title = format!("{} · {}", side.words(), t!("battle-abilities"));
    picker.show(ctx, &title, picks.collect(), |ability| battle.fleets[side as usize].cycle(ability))
}
