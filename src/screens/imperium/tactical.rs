//! What a tactical action may bring: planets, a battle, the custodians, and new units.

use super::dialogs::{Shown, titled};
use super::offers::{List, Offer, Offers};
use super::{Dialog, Node, Press, Touch, line};
use crate::imperium::catalog::catalog;
use crate::imperium::table::holdings::Change;
use crate::imperium::table::points::Source;
use crate::imperium::{Command, Phase};
use crate::journal::Seat;
use crate::scene::imperium::galaxy::{Chart, HEX, centre, outline};
use crate::scene::{Dash, Icon, Ink, seat_badge};
use crate::screens::tree::{Map, Picture, Shape, group, options};
use crate::text::imperium::{self as words, galaxy};
use crate::text::t;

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
                Offer::new(t!("battle"), Press::touch(Touch::Battle(seat)))
                    .icon(Icon::Swords)
                    .under(&name),
                self.production_opener(seat, false),
                self.list_opener(List::Secret(seat)).icon(Icon::Lock).label(t!("ti-secret")),
            ];
            offers.extend(self.exploring(seat).into_iter().chain(self.custodians(seat)));
            let heading = if seat == turn { name } else { t!("ti-just-acted", name = name) };
            nodes.push(options(heading, offers));
        }
        (!nodes.is_empty()).then(|| group(Shape::Column, nodes))
    }

    /// Removes the custodians from Mecatol Rex. For the seat that has done so, the button stays for
    /// the rest of the round, so that the others in its row do not move.
    pub fn custodians(self, seat: Seat) -> Option<Offer> {
        let table = self.table();
        let is_new = table
            .sum(seat, |point| point.source == Source::Custodians && point.round == table.round())
            > 0;
        let offer = self.offer(
            words::source(table, &Source::Custodians),
            Command::Score(seat, Source::Custodians, 1),
        );
        (is_new || !table.custodians_are_gone())
            .then(|| offer.icon(Icon::Mecatol).under(&self.name(seat)))
    }

    /// With the expansion, what the planets that a seat has just explored can have attached.
    fn exploring(self, seat: Seat) -> Option<Offer> {
        let obstacle =
            words::explorations(self.table(), seat).is_empty().then(|| t!("ti-nothing-explored"));
        let opener = self
            .list_opener(List::Explored(seat))
            .label(t!("ti-attach-short"))
            .icon(Icon::Pencil)
            .under(&self.name(seat));
        self.table().prophecy.then(|| opener.unless(obstacle))
    }

    pub(super) fn attachment_opener(self, seat: Seat, planet: &str) -> Offer {
        let attachments = Dialog::List(List::Attachment(seat, planet.into()));
        self.opener(t!("ti-attach"), attachments).icon(Icon::Pencil).under(planet)
    }

    /// Each system has the badge and the outline of whoever has its first planet.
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
                figures.extend(seat_badge(
                    owner,
                    table.colour_of(owner),
                    [at[0] - 0.66 * HEX, at[1]],
                    0.24 * HEX,
                ));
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
        let back = self.opener(t!("ti-back-to-map"), Dialog::Map(seat)).icon(Icon::Left);
        let explored =
            words::explorations(self.table(), seat).into_iter().map(|(_, prompt)| line(prompt));
        let others = group(Shape::Choices, [back].into_iter().chain(self.exploring(seat)));
        let nodes = vec![
            group(Shape::Column, tile.planets.iter().map(take)),
            others,
            group(Shape::Column, explored),
        ];
        let page = group(Shape::TabPage, nodes);
        Some(titled(format!("{}: {}", self.name(seat), t!("ti-take-planet")), vec![page]))
    }
}
