//! What a tactical action may bring: planets, the custodians, and new units.

use super::dialogs::{Shown, titled};
use super::offers::{List, Offer, Offers};
use super::{Dialog, Node, line};
use crate::imperium::catalog::catalog;
use crate::imperium::table::MECATOL_REX;
use crate::imperium::table::holdings::{Change, Counter};
use crate::imperium::table::points::Source;
use crate::imperium::{Command, Phase, Unit};
use crate::journal::Seat;
use crate::scene::imperium::galaxy::{Chart, HEX, centre, outline};
use crate::scene::{Dash, Icon, Ink};
use crate::screens::tree::{Map, Picture, Shape, Stepper, group, options};
use crate::text::imperium::{self as words, galaxy};
use crate::text::{Words, list, t};
use serde::{Deserialize, Serialize};

const MOST_OF_A_UNIT: u8 = 30;

/// What a player is about to produce.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Basket {
    /// By `Unit`.
    units: [u8; 10],
    /// The planet with the space dock.
    dock: Option<String>,
    /// What cards take off the cost.
    discount: u8,
}

impl Offers<'_> {
    /// For the player whose turn it is, and for the one whose tactical action has just ended it.
    pub(super) fn tactical(self) -> Option<Node> {
        let table = self.table();
        let turn = table.turn.filter(|_| table.phase == Phase::Action)?;
        let mut nodes = Vec::new();
        if self.acts_for(turn) {
            nodes.extend([t!("ti-tactical-steps"), words::fleet_limit(table, turn)].map(line));
        }
        let before = table.just_acted.filter(|&seat| seat != turn);
        for seat in [turn].into_iter().chain(before).filter(|&seat| self.acts_for(seat)) {
            let name = self.name(seat);
            let has_map = table.galaxy.is_some();
            let planets =
                if has_map { Dialog::Map(seat) } else { Dialog::List(List::Planet(seat)) };
            let mut offers = vec![
                self.opener(t!("ti-take-planet"), planets).icon(Icon::Planet).under(&name),
                self.production_opener(seat),
                self.list_opener(List::Secret(seat)).icon(Icon::Lock).label(t!("ti-secret")),
            ];
            offers.extend(self.custodians(seat));
            let heading = if seat == turn { name } else { t!("ti-just-acted", name = name) };
            nodes.push(options(heading, offers));
            nodes.extend(self.explorations(seat));
        }
        (!nodes.is_empty()).then(|| group(Shape::Column, nodes))
    }

    /// While the token is on Mecatol Rex. Whoever removes it lands there.
    pub fn custodians(self, seat: Seat) -> Option<Offer> {
        let label = words::source(self.table(), &Source::Custodians);
        let mut commands = vec![Command::Score(seat, Source::Custodians, 1)];
        if self.table().tracks_planets() && self.table().mecatols_owner().is_none() {
            commands.push(Command::Track(seat, Change::Gain(MECATOL_REX.into())));
        }
        let offer = self.offer_all(label, commands);
        (!self.table().custodians_are_gone())
            .then(|| offer.icon(Icon::Mecatol).under(&self.name(seat)))
    }

    fn explorations(self, seat: Seat) -> impl Iterator<Item = Node> {
        let prompts = words::explorations(self.table(), seat).into_iter();
        prompts.map(move |(planet, prompt)| options(prompt, [self.attachment_opener(seat, planet)]))
    }

    pub(super) fn attachment_opener(self, seat: Seat, planet: &str) -> Offer {
        let attachments = Dialog::List(List::Attachment(seat, planet.into()));
        self.opener(t!("ti-attach"), attachments).icon(Icon::Pencil).under(planet)
    }

    /// Each system is outlined in the colour of whoever has its first planet.
    pub(super) fn map(self, seat: Seat) -> Option<Shown> {
        let (table, galaxy) = (self.table(), self.table().galaxy.as_ref()?);
        let homes = table.seats().map(|seat| (self.name(seat), table.colour_of(seat))).collect();
        let chart =
            Chart { galaxy, prophecy: table.prophecy, nexus_active: table.nexus_active, homes };
        let size = chart.size();
        let mut figures = chart.figures(size.map(|side| side / 2.0), false);
        let mut places = Vec::new();
        let home_at = |position: usize| {
            table.home_of(table.seats().zip(galaxy.homes()).find(|(_, home)| *home == position)?.0)
        };
        let on_board = galaxy.spots().filter_map(|(position, spot)| {
            Some((spot.tile().or_else(|| home_at(position))?, centre(position)))
        });
        for (tile, at) in
            on_board.chain(chart.off_board()).filter(|(tile, _)| !tile.planets.is_empty())
        {
            let at = [0, 1].map(|axis| at[axis] + size[axis] / 2.0);
            if let Some(owner) = tile.planets.iter().find_map(|card| table.owner_of(&card.name)) {
                figures.push(outline(at, 0.9, Ink::of_seat(table.colour_of(owner)), Dash::Solid));
            }
            places.push((at, self.opener(galaxy::tile(tile), Dialog::System(seat, tile.number))));
        }
        let name = format!("{}: {}", self.name(seat), t!("ti-take-planet"));
        let picture = Picture::Drawn { size, figures };
        let map = Map { name: name.clone(), picture, radius: 0.9 * HEX, places };
        let by_name =
            self.opener(t!("ti-planet-by-name"), Dialog::List(List::Planet(seat))).icon(Icon::Menu);
        Some(titled(name, vec![line(t!("ti-pick-system")), map.into(), options("", [by_name])]))
    }

    pub(super) fn system(self, seat: Seat, number: u8) -> Option<Shown> {
        let tile = catalog().tile(number)?;
        let take = |card| {
            let label = words::planet_on_offer(self.table(), card);
            let offer = self.track(seat, label, Change::Gain(card.name.clone()));
            offer.chosen(self.table().owner_of(&card.name) == Some(seat))
        };
        let mut nodes = vec![options("", tile.planets.iter().map(take))];
        nodes.extend(self.explorations(seat));
        let back = self.opener(t!("ti-back-to-map"), Dialog::Map(seat)).icon(Icon::Left);
        nodes.push(options("", [back]));
        Some(titled(format!("{}: {}", self.name(seat), t!("ti-take-planet")), nodes))
    }

    /// It starts at the home planet with the most resources.
    pub(super) fn production_opener(self, seat: Seat) -> Offer {
        let planets = self.table().home_of(seat).into_iter().flat_map(|tile| &tile.planets);
        let home = planets.max_by_key(|card| card.resources);
        let basket = Basket { dock: home.map(|card| card.name.clone()), ..Basket::default() };
        let opener = self.opener(t!("ti-produce"), Dialog::Production(seat, basket));
        opener.icon(Icon::Gear).under(&self.name(seat))
    }

    pub(super) fn production(self, seat: Seat, basket: &Basket) -> Shown {
        let table = self.table();
        let with = |basket: Basket| self.opener("", Dialog::Production(seat, basket));
        let stepper = |name: String, count: &dyn Fn(&mut Basket) -> &mut u8| {
            let value = *count(&mut basket.clone());
            Stepper::new(name, Some(value.into()), |by| {
                let mut basket = basket.clone();
                *count(&mut basket) = value.saturating_add_signed(by).min(MOST_OF_A_UNIT);
                with(basket).press
            })
        };
        let mut steppers = Vec::<Node>::new();
        let (mut units, mut cost) = (0, 0);
        for unit in Unit::ALL {
            let Some((price, per)) = table.price(seat, unit) else { continue };
            let count = u32::from(basket.units[unit as usize]);
            units += count;
            cost += count.div_ceil(per) * price;
            let label = t!("ti-unit-price", unit = unit.words(), price = price, per = per);
            let stepper = stepper(unit.words(), &|basket| &mut basket.units[unit as usize]);
            steppers.push(stepper.label(label).into());
        }
        steppers.push(stepper(t!("ti-discount"), &|basket| &mut basket.discount).into());
        let cost = cost.saturating_sub(basket.discount.into());
        let limit = match table.dock_limit(seat, basket.dock.as_deref()) {
            Some(limit) if units > limit => t!("ti-over-limit", units = units, limit = limit),
            Some(limit) => t!("ti-within-limit", units = units, limit = limit),
            None => t!("ti-limit-unknown", units = units),
        };
        let sum = format!("{} {limit}", t!("ti-cost", cost = cost));
        let docks =
            table.planets_of(seat).into_iter().filter(|_| table.dock_limit(seat, None).is_none());
        let dock = |name: &String| {
            let offer = with(Basket { dock: Some(name.clone()), ..basket.clone() });
            offer.label(name).under(&t!("ti-dock")).chosen(basket.dock.as_ref() == Some(name))
        };

        let nodes = vec![
            line(&sum),
            line(words::fleet_limit(table, seat)),
            super::in_two_columns(&steppers),
            options(t!("ti-dock"), docks.map(|(card, _)| dock(&card.name))),
            options("", self.payment(seat, cost, None).map(|offer| offer.detail(sum))),
        ];
        titled(format!("{}: {}", self.name(seat), t!("ti-produce")), nodes)
    }

    /// What the planets leave is paid in trade goods. It is the fee for following `card`, if any.
    pub(super) fn payment(self, seat: Seat, cost: u32, card: Option<u8>) -> Option<Offer> {
        let (table, (planets, goods)) = (self.table(), self.table().payment(seat, cost));
        let mut parts = Vec::from_iter(planets.iter().map(|card| card.name.clone()));
        if goods > 0 {
            parts.push(t!("ti-goods", count = goods));
        }
        let exhaust = |name: &String| Command::Track(seat, Change::Exhaust(name.clone(), true));
        let mut commands = Vec::from_iter(planets.iter().map(|card| exhaust(&card.name)));
        let held = &table.holdings[seat.index()];
        let lacks = held.counts && goods > held.count(Counter::TradeGoods).into();
        if held.counts && goods > 0 && !lacks {
            commands.push(Command::Add(seat, Counter::TradeGoods, -(goods as i8)));
        }
        commands.extend(card.map(|card| Command::Track(seat, Change::PayFee(card))));
        let offer = self.offer_all(t!("ti-pay-with", what = list(parts)), commands);
        // It is there from the start, so that the dialog does not move under a second tap.
        let offer =
            if cost > 0 { offer } else { Offer { label: t!("ti-cost", cost = 0), ..offer } };
        let obstacle =
            (cost == 0).then(|| offer.label.clone()).or(lacks.then(|| t!("ti-too-few-goods")));
        (!table.planets_of(seat).is_empty()).then(|| offer.icon(Icon::Check).unless(obstacle))
    }
}
