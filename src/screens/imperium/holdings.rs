//! What a player may keep track of: planets, technologies, counters, leaders and their faction.

use super::cards;
use super::dialogs::{Shown, titled};
use super::offers::{List, Offer, Offers};
use super::table::Part;
use super::{Dialog, Node, line};
use crate::imperium::catalog::Trait;
use crate::imperium::table::holdings::{Change, Counter};
use crate::imperium::{Command, Phase};
use crate::journal::{MAX_SEATS, Seat};
use crate::scene::{Icon, Ink};
use crate::screens::tree::{self, Shape, Style, group, options, section, text};
use crate::text::imperium::{self as words, factions};
use crate::text::{Words, t};

/// Each part but the points, under its title.
pub(super) fn all(offers: Offers, seat: Seat) -> Vec<Node> {
    let parts = Part::all(offers).filter(|&part| part != Part::Points);
    parts.filter_map(|part| section(part.title(), part.show(offers, seat))).collect()
}

pub(super) fn planets(offers: Offers, seat: Seat) -> Vec<Node> {
    let (table, planets) = (offers.table(), offers.planets(seat));
    let totals = if planets.is_empty() {
        text(t!("ti-planets-help"), Style::Small)
    } else {
        text(words::planet_totals(table, seat), Style::Strong)
    };
    let card = |(planet, flip): (&str, Offer)| {
        let details = offers.opener("", Dialog::Planet(seat, planet.into()));
        let details = details.named(t!("ti-planet-details", planet = planet)).icon(Icon::Pencil);
        group(Shape::Row, [group(Shape::Column, [flip.ink(Ink::Green)]), details.into()])
    };
    let add = offers.list_opener(List::Planet(seat)).icon(Icon::Planet);
    let mut nodes =
        vec![options("", [add]), totals, group(Shape::List, planets.into_iter().map(card))];
    for (_, prompt) in words::explorations(table, seat) {
        nodes.push(text(prompt, Style::Strong).inked(Ink::Gold));
    }
    nodes
}

/// One planet's attachments and ability, and giving it up.
pub(super) fn planet(offers: Offers, seat: Seat, name: &str) -> Option<Shown> {
    let form = offers.attachments(seat, name)?;
    let attach = offers.attachment_opener(seat, name);
    let others = group(Shape::List, [attach]).with(offers.planet_options(seat, name));
    Some(titled(form.title.clone(), vec![others, tree::form(&form)]))
}

pub(super) fn technologies(offers: Offers, seat: Seat) -> Vec<Node> {
    let (table, owned) = (offers.table(), offers.table().technologies_of(seat));
    let help =
        if owned.is_empty() { t!("ti-technologies-help") } else { factions::colours(table, seat) };
    let mut lists = first_choices(offers, seat);
    lists.push(offers.research(seat));
    lists.push(offers.list_opener(List::Technology(seat)).icon(Icon::Plus));
    let remove = |name: &String| {
        let offer = offers.track(seat, name.clone(), Change::Unlearn(name.clone()));
        offer.under(&t!("ti-remove")).icon(Icon::Cross).without_words()
    };
    let owned = owned
        .iter()
        .map(|card| cards::card(offers, seat, &card.name, card.words(), Some(remove(&card.name))));
    [line(help), options("", lists)].into_iter().chain(owned).collect()
}

pub(super) fn counters(offers: Offers, seat: Seat) -> Vec<Node> {
    let steppers = Counter::BASE_GAME.map(|counter| Node::from(offers.counter(seat, counter)));

    vec![text(t!("ti-counters-help"), Style::Small), super::in_two_columns(&steppers)]
}

/// Leaders, fragments, relics and captured units.
pub(super) fn leaders(offers: Offers, seat: Seat) -> Vec<Node> {
    let mut nodes = Vec::from_iter(factions::commander(offers.table(), seat).map(line));
    for (leader, standings) in offers.leaders(seat) {
        let name = text(leader.words(), Style::Body);
        nodes.push(group(Shape::Captioned, [name, group(Shape::Choices, standings)]));
    }
    for kind in Trait::ALL {
        let forge = offers.opener(t!("ti-forge"), Dialog::List(List::Relic(seat, Some(kind))));
        let forge = forge.about(&kind.words()).unless(offers.forge(seat, kind).err());
        let stepper = offers.counter(seat, Counter::Fragments(kind));
        let name = text(&stepper.name, Style::Body);
        let forge = forge.label("").icon(Icon::Relic);
        nodes.push(group(Shape::Row, [name, stepper.label("").into(), forge.into()]));
    }
    let relic = offers.list_opener(List::Relic(seat, None)).icon(Icon::Relic);
    let captive = offers.list_opener(List::Captive(seat)).icon(Icon::Lock);
    nodes.push(options("", [relic].into_iter().chain(offers.relics(seat))));
    let captives = [captive].into_iter().chain(offers.captives(seat));
    nodes.push(options("", captives.chain(offers.nexus())));
    nodes
}

/// The choices that a faction has yet to make about what it starts with.
pub(super) fn first_choices(offers: Offers, seat: Seat) -> Vec<Offer> {
    let mut lists = Vec::new();
    if !offers.table().home_choices(seat).is_empty() {
        lists.push(List::Home(seat));
    }
    if !offers.table().starting_choices(seat).is_empty() {
        lists.push(List::FirstTechnology(seat));
    }
    let opener = |list| offers.list_opener(list).under(&offers.name(seat)).chosen(true);
    lists.into_iter().filter(|_| offers.acts_for(seat)).map(opener).collect()
}

/// What a seat starts with.
pub(super) fn faction(offers: Offers, seat: Seat) -> Option<Node> {
    let (table, faction) = (offers.table(), offers.table().faction(seat)?);
    let mut nodes = Vec::from_iter(factions::start(table, seat, faction).into_iter().map(line));
    nodes.push(options("", first_choices(offers, seat)));
    let panel = section(format!("{}: {}", offers.name(seat), faction.name), nodes)?;
    Some(panel.inked(Ink::of_seat(table.colour_of(seat))))
}

/// A seat's name, colour and faction, and for the Speaker its elimination.
pub(super) fn seating(offers: Offers, seat: Seat) -> Vec<Node> {
    let table = offers.table();
    let colour = |colour: u8| {
        let command = offers.reseat(seat, |player| player.colour = colour);
        let offer =
            offers.offer(t!("ti-colour", colour = colour), command).under(&t!("ti-colours"));
        offer.chosen(table.colour_of(seat) == colour).ink(Ink::of_seat(colour))
    };
    let names = offers.names(seat);
    let mut changes = vec![
        offers.opener(names.title, Dialog::Form(names.id)).icon(Icon::Pencil),
        offers.list_opener(List::Faction(seat)).icon(Icon::Faction),
    ];
    if table.phase != Phase::Preparing {
        let is_out = table.eliminated.contains(&seat);
        let eliminate = offers.speakers(t!("ti-eliminated"), Command::Eliminate(seat, !is_out));
        changes.extend(eliminate.map(|offer| offer.chosen(is_out).icon(Icon::Cross)));
    }
    let mut nodes = vec![options("", changes), options("", (0..MAX_SEATS as u8).map(colour))];
    nodes.extend(faction(offers, seat));
    nodes
}
