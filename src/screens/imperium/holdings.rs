//! What a player keeps track of: planets, counters, leaders, relics and captured units.

use super::{Dialog, Own, panels};
use super::{Node, Offer};
use crate::imperium::table::holdings::Counter;
use crate::journal::Seat;
use crate::scene::{Icon, Ink};
use crate::screens::imperium::offers::{FormId, List, Offers};
use crate::screens::tree::{Picture, Shape, Style, group, section, text};
use crate::text::{Words, imperium as words, t};

pub(super) fn show(own: Own, offers: Offers, seat: Seat) -> Vec<Node> {
    let mut nodes = Vec::from_iter(planets(own, offers, seat));
    nodes.push(panels::show(own, offers, offers.technologies(seat)));
    let counters = offers.counter_kinds().into_iter().map(|each| counter(own, offers, seat, each));
    nodes.extend(section(t!("ti-counters"), counters.collect()));
    nodes.extend(leaders(own, offers, seat).filter(|_| own.table.prophecy));
    nodes.extend(offers.faction(seat).map(|panel| panels::show(own, offers, panel)));
    let rename = Offer::new(t!("rename"), own.open(offers, Dialog::Form(FormId::Names(seat))));
    nodes.extend([
        rename.icon(Icon::Pencil).into(),
        panels::show(own, offers, offers.seating(seat)),
    ]);
    nodes
}

fn leaders(own: Own, offers: Offers, seat: Seat) -> Option<Node> {
    let mut leaders = Vec::from_iter(
        words::factions::commander(own.table, seat).map(|need| text(need, Style::Small)),
    );
    for (leader, standings) in offers.leaders(seat) {
        leaders.extend([text(leader.words(), Style::Small), group(Shape::Even, &standings)]);
    }
    let lists = [
        own.list(offers, List::Relic(seat, None)).icon(Icon::Relic),
        own.list(offers, List::Captive(seat)).icon(Icon::Lock),
    ];
    leaders.push(group(Shape::Even, lists));
    leaders.push(group(Shape::Column, &[offers.relics(seat), offers.captives(seat)].concat()));
    section(t!("ti-leaders"), leaders)
}

fn planets(own: Own, offers: Offers, seat: Seat) -> Option<Node> {
    let planets = offers.planets(seat);
    let totals = if planets.is_empty() {
        t!("ti-planets-help")
    } else {
        words::planet_totals(own.table, seat)
    };
    let cards = planets.into_iter().map(|(planet, flip)| {
        let details = own.open(offers, Dialog::Form(FormId::Attachments(seat, planet.into())));
        let details = Offer::symbol(
            Picture::icon(Icon::Pencil),
            t!("ti-planet-details", planet = planet),
            details,
        );
        group(Shape::Row, [group(Shape::Column, [flip.clone().ink(Ink::Green)]), details.into()])
    });
    let add = own.list(offers, List::Planet(seat)).icon(Icon::Planet);
    let mut nodes = vec![add.into(), text(totals, Style::Small), group(Shape::List, cards)];
    nodes.extend(
        words::explorations(own.table, seat)
            .into_iter()
            .map(|(_, prompt)| text(prompt, Style::Small).inked(Ink::Gold)),
    );
    section(t!("ti-planets"), nodes)
}

fn counter(own: Own, offers: Offers, seat: Seat, counter: Counter) -> Node {
    let [less, more] =
        offers.count(seat, counter).map(|offer| offer.clone().without_words().following_on());
    let mut row = vec![text(counter.words(), Style::Body)];
    if let Counter::Fragments(kind) = counter
        && let Ok(relics) = offers.forge(seat, kind)
    {
        let forge =
            own.list(offers, relics).without_words().icon(Icon::Relic).detail(t!("ti-forge"));
        row.push(forge.named(format!("{}: {}", t!("ti-forge"), kind.words())).chosen(true).into());
    }
    let count = own.table.holdings[seat.index()].count(counter);
    row.extend([less.into(), text(count.to_string(), Style::Count), more.into()]);
    group(Shape::Row, row)
}
