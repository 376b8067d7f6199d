//! What a tactical action may bring: planets, the custodians, and new units.

use super::panel::{Door, Item, Map, Opener, Panel};
use super::{List, Offer, Offers};
use crate::imperium::catalog::catalog;
use crate::imperium::table::MECATOL_REX;
use crate::imperium::table::holdings::{Change, Counter};
use crate::imperium::table::points::Source;
use crate::imperium::{Command, Phase, Unit};
use crate::journal::Seat;
use crate::scene::imperium::galaxy::{Chart, centre, outline};
use crate::scene::{Dash, Icon, Ink};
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
    pub fn tactical(self) -> Option<Panel> {
        let table = self.table();
        let turn = table.turn.filter(|_| table.phase == Phase::Action)?;
        let mut panel = Panel::default();
        let before = table.just_acted.filter(|&seat| seat != turn);
        for seat in [turn].into_iter().chain(before).filter(|&seat| self.acts_for(seat)) {
            let name = self.name(seat);
            let door = if table.galaxy.is_some() {
                Door::Map(seat)
            } else {
                Door::List(List::Planet(seat))
            };
            let mut items: Vec<Item> = vec![
                Opener::new(t!("ti-take-planet"), door).icon(Icon::Planet).under(&name).into(),
                self.production_opener(seat).into(),
                Opener {
                    label: t!("ti-secret"),
                    ..self.opener(List::Secret(seat)).icon(Icon::Lock)
                }
                .into(),
            ];
            items.extend(self.custodians(seat).map(Item::from));
            if seat == turn {
                panel.lines = vec![t!("ti-tactical-steps"), words::fleet_limit(table, seat)];
            }
            panel.row(if seat == turn { name } else { t!("ti-just-acted", name = name) }, items);
            self.add_explorations(seat, &mut panel);
        }
        Some(panel).filter(|panel| !panel.rows.is_empty())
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

    fn add_explorations(self, seat: Seat, panel: &mut Panel) {
        for (planet, prompt) in words::explorations(self.table(), seat) {
            panel.row(prompt, [self.attachment_opener(seat, planet)]);
        }
    }

    pub fn attachment_opener(self, seat: Seat, planet: &str) -> Opener {
        Opener::new(t!("ti-attach"), Door::List(List::Attachment(seat, planet.into())))
            .icon(Icon::Pencil)
            .under(planet)
    }

    /// Each system is outlined in the colour of whoever has its first planet.
    pub(super) fn map(self, seat: Seat) -> Option<Panel> {
        let (table, galaxy) = (self.table(), self.table().galaxy.as_ref()?);
        let homes = table
            .seats()
            .map(|seat| (self.name(seat), table.players[seat.index()].colour))
            .collect();
        let chart =
            Chart { galaxy, prophecy: table.prophecy, nexus_active: table.nexus_active, homes };
        let size = chart.size();
        let (mut figures, mut systems) =
            (chart.figures(size.map(|it| it / 2.0), false), Vec::new());
        let home_at = |position: usize| {
            table.home_of(table.seats().zip(galaxy.homes()).find(|it| it.1 == position)?.0)
        };
        let on_board = galaxy.spots().filter_map(|(position, spot)| {
            Some((spot.tile().or_else(|| home_at(position))?, centre(position)))
        });
        for (tile, at) in
            on_board.chain(chart.off_board()).filter(|(tile, _)| !tile.planets.is_empty())
        {
            let at = [0, 1].map(|axis| at[axis] + size[axis] / 2.0);
            let owner = tile.planets.iter().find_map(|card| table.owner_of(&card.name));
            figures.extend(owner.map(|it| {
                outline(at, 0.9, Ink::of_seat(table.players[it.index()].colour), Dash::Solid)
            }));
            systems.push((at, Opener::new(galaxy::tile(tile), Door::System(seat, tile.number))));
        }
        let mut panel = Panel::new(
            format!("{}: {}", self.name(seat), t!("ti-take-planet")),
            [t!("ti-pick-system")],
        );
        panel.row(
            "",
            [Opener::new(t!("ti-planet-by-name"), Door::List(List::Planet(seat))).icon(Icon::Menu)],
        );
        Some(Panel { map: Some(Map { size, figures, systems }), ..panel })
    }

    pub(super) fn system(self, seat: Seat, number: u8) -> Option<Panel> {
        let tile = catalog().tile(number)?;
        let mut panel = Panel::new(format!("{}: {}", self.name(seat), t!("ti-take-planet")), []);
        let take = |card| {
            let offer = self.offer(
                words::planet_on_offer(self.table(), card),
                Command::Track(seat, Change::Gain(card.name.clone())),
            );
            offer.chosen(self.table().owner_of(&card.name) == Some(seat))
        };
        panel.row("", tile.planets.iter().map(take));
        self.add_explorations(seat, &mut panel);
        panel.row("", [Opener::new(t!("ti-back-to-map"), Door::Map(seat)).icon(Icon::Left)]);
        Some(panel)
    }

    /// It starts at the home planet with the most resources.
    pub(super) fn production_opener(self, seat: Seat) -> Opener {
        let home = self
            .table()
            .home_of(seat)
            .and_then(|tile| tile.planets.iter().max_by_key(|card| card.resources));
        let basket = Basket { dock: home.map(|card| card.name.clone()), ..Basket::default() };
        Opener::new(t!("ti-produce"), Door::Production(seat, basket))
            .icon(Icon::Gear)
            .under(&self.name(seat))
    }

    pub(super) fn production(self, seat: Seat, basket: &Basket) -> Panel {
        let table = self.table();
        let steps = |what: String, count: &dyn Fn(&mut Basket) -> &mut u8| {
            Opener::steps(&what, |by| {
                let mut basket = basket.clone();
                let count = count(&mut basket);
                *count = count.saturating_add_signed(by).min(MOST_OF_A_UNIT);
                Door::Production(seat, basket)
            })
        };
        let mut panel = Panel::new(format!("{}: {}", self.name(seat), t!("ti-produce")), []);
        let (mut units, mut cost) = (0, 0);
        for (unit, (price, per)) in
            Unit::ALL.into_iter().filter_map(|unit| Some((unit, table.price(seat, unit)?)))
        {
            let count = u32::from(basket.units[unit as usize]);
            (units, cost) = (units + count, cost + count.div_ceil(per) * price);
            let words =
                t!("ti-unit-price", count = count, unit = unit.words(), price = price, per = per);
            panel.row(words, steps(unit.words(), &|it| &mut it.units[unit as usize]));
        }
        panel.row(
            format!("{}: {}", t!("ti-discount"), basket.discount),
            steps(t!("ti-discount"), &|it| &mut it.discount),
        );
        let cost = cost.saturating_sub(basket.discount.into());
        let limit = match table.dock_limit(seat, basket.dock.as_deref()) {
            Some(limit) if units > limit => t!("ti-over-limit", units = units, limit = limit),
            Some(limit) => t!("ti-within-limit", units = units, limit = limit),
            None => t!("ti-limit-unknown", units = units),
        };
        panel.lines = vec![
            format!("{} {limit}", t!("ti-cost", cost = cost)),
            words::fleet_limit(table, seat),
        ];
        let docks =
            table.planets_of(seat).into_iter().filter(|_| table.dock_limit(seat, None).is_none());
        let dock = |name: &String| {
            let moved = Basket { dock: Some(name.clone()), ..basket.clone() };
            Opener::new(name.clone(), Door::Production(seat, moved))
                .under(&t!("ti-dock"))
                .chosen(basket.dock.as_ref() == Some(name))
        };
        panel.row(t!("ti-dock"), docks.map(|(card, _)| dock(&card.name)));
        let payment = self.payment(seat, cost, None);
        panel.row("", payment.map(|offer| offer.detail(panel.lines[0].clone())));
        panel
    }

    /// What the planets leave is paid in trade goods. It is the fee for following `card`, if any.
    pub(super) fn payment(self, seat: Seat, cost: u32, card: Option<u8>) -> Option<Offer> {
        let (table, (planets, goods)) = (self.table(), self.table().payment(seat, cost));
        let mut parts = Vec::from_iter(planets.iter().map(|card| card.name.clone()));
        parts.extend((goods > 0).then(|| t!("ti-goods", count = goods)));
        let mut commands = Vec::from_iter(
            planets
                .iter()
                .map(|card| Command::Track(seat, Change::Exhaust(card.name.clone(), true))),
        );
        let held = &table.holdings[seat.index()];
        let lacks = held.counts && goods > held.count(Counter::TradeGoods).into();
        commands.extend(
            (held.counts && goods > 0 && !lacks)
                .then(|| Command::Add(seat, Counter::TradeGoods, -(goods as i8))),
        );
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
