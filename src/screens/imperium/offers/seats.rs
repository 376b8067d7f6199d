//! A player's faction, technologies and command tokens, and changes to who sits at the table.

use super::panel::{Item, Opener, Panel};
use super::{Form, FormId, List, Offer, Offers};
use crate::imperium::table::holdings::{Change, Counter};
use crate::imperium::{Command, Phase, Player};
use crate::journal::{MAX_NAME, MAX_SEATS, Seat};
use crate::scene::Icon;
use crate::screens::{Field, Fields};
use crate::text::imperium::{self as words, factions};
use crate::text::t;

impl<'a> Offers<'a> {
    /// What a seat starts with, and the choices that are still to be made about that.
    pub fn faction(self, seat: Seat) -> Option<Panel> {
        let (table, faction) = (self.table(), self.table().faction(seat)?);
        let mut panel = Panel::new(
            format!("{}: {}", self.name(seat), faction.name),
            factions::start(table, seat, faction),
        );
        panel.row("", self.first_choices(seat));
        Some(panel)
    }

    fn first_choices(self, seat: Seat) -> Vec<Opener> {
        let lists = [
            (List::Home(seat), self.table().home_choices(seat).is_empty()),
            (List::FirstTechnology(seat), self.table().starting_choices(seat).is_empty()),
        ];
        let due = lists.into_iter().filter(|(_, is_done)| !is_done && self.acts_for(seat));
        due.map(|(list, _)| self.opener(list).under(&self.name(seat)).chosen(true)).collect()
    }

    /// Before the first round, unless everyone counts them already.
    pub fn count_tokens(self) -> Option<Offer> {
        let (table, offers) =
            (self.table(), self.for_table().filter(|_| self.table().phase == Phase::Preparing)?);
        let start = |seat: Seat| {
            Command::Track(
                seat,
                Change::Count(Counter::Tactic, table.holdings[seat.index()].count(Counter::Tactic)),
            )
        };
        let is_on = table.holdings.iter().all(|held| held.counts);
        let offer = offers.offer_all(t!("ti-count-tokens"), table.seats().map(start).collect());
        Some(
            offer
                .chosen(is_on)
                .icon(if is_on { Icon::Check } else { Icon::Plus })
                .unless(is_on.then(|| t!("ti-counting"))),
        )
    }

    /// In the status phase, for those who count their tokens here.
    pub fn pools(self) -> Option<Panel> {
        let (table, mut panel) = (self.table(), Panel::new(String::new(), [t!("ti-new-tokens")]));
        let counting =
            table.clockwise_from(0).into_iter().filter(|seat| table.holdings[seat.index()].counts);
        for seat in counting.filter(|&seat| table.phase == Phase::Upkeep && self.acts_for(seat)) {
            let shift = |from: Counter, to: Counter| {
                let label = t!("ti-shift-token", from = from.pool(), to = to.pool());
                let commands = vec![Command::Add(seat, from, -1), Command::Add(seat, to, 1)];
                self.offer_all(label, commands).under(&self.name(seat)).repeating()
            };
            let [tactic, fleet, strategy] = Counter::POOLS;
            let shifts = [
                shift(tactic, fleet),
                shift(tactic, strategy),
                shift(fleet, tactic),
                shift(strategy, tactic),
            ];
            panel.row(format!("{}: {}", self.name(seat), words::pools(table, seat)), shifts);
        }
        Some(panel).filter(|panel| !panel.rows.is_empty())
    }

    pub fn technologies(self, seat: Seat) -> Panel {
        let (table, owned) = (self.table(), self.table().technologies_of(seat));
        let help = if owned.is_empty() {
            t!("ti-technologies-help")
        } else {
            factions::colours(table, seat)
        };
        let mut panel = Panel::new(t!("ti-technologies"), [help]);
        let lists = [
            self.opener(List::Research(seat)).icon(Icon::Research),
            self.opener(List::Technology(seat)).icon(Icon::Plus),
        ];
        panel.row("", self.first_choices(seat).into_iter().chain(lists));
        let remove = |name: &String| {
            let offer =
                self.offer(name.clone(), Command::Track(seat, Change::Unlearn(name.clone())));
            offer.under(&t!("ti-remove")).icon(Icon::Cross)
        };
        panel.row("", owned.iter().map(|card| remove(&card.name)));
        panel
    }

    pub(super) fn reseat(self, seat: Seat, change: impl FnOnce(&mut Player)) -> Command {
        let mut player = self.table().players[seat.index()].clone();
        change(&mut player);
        Command::Reseat(seat, player)
    }

    /// Its fields are `name` and `faction`.
    pub fn names(self, seat: Seat) -> Form<'a> {
        let player = &self.table().players[seat.index()];
        let fields = vec![
            Field::text("name", t!("name-of-seat", number = seat.0 + 1), &player.name, MAX_NAME),
            Field::text(
                "faction",
                t!("ti-faction"),
                player.faction.as_deref().unwrap_or_default(),
                MAX_NAME,
            ),
        ];
        let fields =
            Fields::new(fields, move |filled| {
                let (name, faction) = (
                    filled.text("name").trim().to_owned(),
                    Player::typed_faction(filled.text("faction")),
                );
                Ok(vec![self.sent(
                    self.reseat(seat, |player| (player.name, player.faction) = (name, faction)),
                )])
            });
        self.new_form(FormId::Names(seat), t!("rename"), fields)
    }

    /// A seat's colour and faction, and for the Speaker its elimination.
    pub fn seating(self, seat: Seat) -> Panel {
        let (table, mut panel) = (self.table(), Panel::default());
        let colour = |colour: u8| {
            let offer = self.offer(
                t!("ti-colour", colour = colour),
                self.reseat(seat, |player| player.colour = colour),
            );
            offer.under(&t!("ti-colours")).chosen(table.players[seat.index()].colour == colour)
        };
        panel.row("", (0..MAX_SEATS as u8).map(colour));
        let is_out = table.eliminated.contains(&seat);
        let eliminate = self
            .speakers(t!("ti-eliminated"), Command::Eliminate(seat, !is_out))
            .filter(|_| table.phase != Phase::Preparing);
        let faction = Item::from(self.opener(List::Faction(seat)).icon(Icon::Faction));
        panel.row(
            "",
            [faction]
                .into_iter()
                .chain(eliminate.map(|offer| offer.chosen(is_out).icon(Icon::Cross).into())),
        );
        panel
    }
}
