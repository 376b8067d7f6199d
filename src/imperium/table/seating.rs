//! Who sits at the table: their factions and what those start with, changes of mind, and elimination.

use super::holdings::Change;
use super::points::Source;
use super::{Decision, Fact, Imperium, Phase, Refusal, Table};
use crate::imperium::Player;
use crate::imperium::catalog::{Back, Tile, catalog};
use crate::imperium::factions::{Faction, Quirk};
use crate::journal::{MAX_SEATS, Seat};

impl Table {
    pub fn colour_of(&self, seat: Seat) -> u8 {
        self.players[seat.index()].colour
    }

    /// A seat's faction, if it has one that the app knows.
    pub fn faction(&self, seat: Seat) -> Option<&'static Faction> {
        Faction::named(self.players[seat.index()].faction.as_ref()?)
    }

    pub fn has_quirk(&self, seat: Seat, quirk: Quirk) -> bool {
        self.faction(seat).is_some_and(|faction| faction.quirks.contains(&quirk))
    }

    /// Whether something that belongs to that faction, or to none, is in this game.
    pub fn admits(&self, faction: &Option<String>) -> bool {
        faction.is_none() || self.players.iter().any(|player| player.faction == *faction)
    }

    /// A seat's home system. Where its faction does not say, it is the first home system in which
    /// the seat has a planet.
    pub fn home_of(&self, seat: Seat) -> Option<&'static Tile> {
        let green = || catalog().tiles.iter().filter(|tile| tile.back == Back::Green).collect();
        match &self.faction(seat).map_or_else(green, Faction::homes)[..] {
            &[home] => Some(home),
            homes => homes.iter().copied().find(|tile| {
                !self.is_anothers_home(seat, tile)
                    && tile.planets.iter().any(|card| self.owner_of(&card.name) == Some(seat))
            }),
        }
    }

    fn is_anothers_home(&self, seat: Seat, tile: &Tile) -> bool {
        let mut factions =
            self.seats().filter(|&other| other != seat).filter_map(|other| self.faction(other));
        factions.any(|faction| matches!(faction.homes()[..], [home] if home.number == tile.number))
    }

    /// The homes that a seat can pick from, if its faction picks one and has not yet.
    pub fn home_choices(&self, seat: Seat) -> Vec<&'static Tile> {
        let homeless = self.faction(seat).filter(|_| self.home_of(seat).is_none());
        let mut homes = homeless.map(Faction::homes).unwrap_or_default();
        homes
            .retain(|tile| (self.prophecy || !tile.prophecy) && !self.is_anothers_home(seat, tile));
        homes
    }

    /// Gives a seat those of a tile's planets that nobody has, ready.
    pub(super) fn settle(&self, seat: Seat, tile: &Tile) -> Vec<Fact> {
        let free =
            tile.planets.iter().map(|card| &card.name).filter(|name| self.owner_of(name).is_none());
        let changes = free
            .flat_map(|name| [Change::Gain(name.clone()), Change::Exhaust(name.clone(), false)]);
        changes.map(|change| Fact::Tracked(seat, change)).collect()
    }

    /// The home planets and the technologies that a seat starts with, as far as it lacks them.
    pub(super) fn outfit(&self, seat: Seat) -> Vec<Fact> {
        let Some(faction) = self.faction(seat) else { return Vec::new() };
        let mut facts = self.home_of(seat).map(|home| self.settle(seat, home)).unwrap_or_default();
        let lacking = faction.technologies.iter().filter(|name| !self.has_technology(seat, name));
        facts.extend(lacking.map(|name| Fact::Tracked(seat, Change::Learn(name.clone()))));
        facts
    }

    /// Takes back what `outfit` gave, and the starting technologies that were picked.
    fn strip(&self, seat: Seat) -> Vec<Fact> {
        let Some(faction) = self.faction(seat) else { return Vec::new() };
        let planets =
            self.home_of(seat).into_iter().flat_map(|home| &home.planets).map(|card| &card.name);
        let planets =
            planets.filter(|name| self.owner_of(name) == Some(seat)).cloned().map(Change::Lose);
        let picks = if self.round() <= 1 { faction.chooses.into() } else { 0 };
        let picked = self.holdings[seat.index()].technologies.iter().take(picks);
        let technologies = faction.technologies.iter().chain(picked);
        let changes = planets.chain(technologies.cloned().map(Change::Unlearn));
        changes.map(|change| Fact::Tracked(seat, change)).collect()
    }

    /// The order in which to list the players now. Those who are not in it come last.
    pub fn listing(&self) -> Vec<Seat> {
        let mut order = match self.phase {
            Phase::Action | Phase::Scoring | Phase::Upkeep => self.initiative(),
            Phase::Agenda => self.voting_order(),
            Phase::Finished => self.ranking.clone(),
            Phase::Preparing | Phase::Strategy => self.clockwise_from(self.speaker.index()),
        };
        order.extend(Vec::from_iter(self.seats().filter(|seat| !order.contains(seat))));
        order
    }
}

impl Imperium {
    /// Changes a seat's player. A colour that another player has is swapped with theirs.
    pub(super) fn reseat(&self, seat: Seat, player: Player) -> Decision {
        let table = &self.table;
        let mut others = table.players.clone();
        let before = others.remove(seat.index());
        Refusal::Unknown.unless(usize::from(player.colour) < MAX_SEATS)?;
        player.check(table.prophecy, &others)?;
        let has_it = |other: &Seat| *other != seat && table.colour_of(*other) == player.colour;
        let swapped = table.seats().find(has_it).filter(|_| player.colour != before.colour);
        let is_another = player.faction != before.faction;
        let mut facts = Vec::new();
        if player != before {
            facts.push(Fact::Seated(seat, player));
        }
        if let Some(other) = swapped {
            let recoloured =
                Player { colour: before.colour, ..table.players[other.index()].clone() };
            facts.push(Fact::Seated(other, recoloured));
        }
        if is_another {
            facts.extend(table.strip(seat));
        }
        if is_another && table.phase != Phase::Preparing {
            facts.extend(self.with(&facts).table.outfit(seat));
            let after = self.with(&facts);
            if after.table.has_quirk(seat, Quirk::GoesFirst)
                != table.has_quirk(seat, Quirk::GoesFirst)
            {
                facts.extend(after.reordered(Fact::Zero(after.table.first_by_faction())));
            }
        }
        Ok(facts)
    }

    /// An eliminated player keeps their points, but their Support for the Throne goes back.
    pub(super) fn eliminate(&self, seat: Seat, out: bool) -> Decision {
        let table = &self.table;
        Refusal::NotNow
            .unless(table.phase != Phase::Preparing && table.eliminated.contains(&seat) != out)?;
        if !out {
            return Ok(self.reordered(Fact::Eliminated(seat, false)));
        }
        let mut facts = vec![Fact::Eliminated(seat, true)];
        let left = self.with(&facts).table.clockwise_from(seat.index());
        Refusal::SeatCount.unless(left.len() >= 2)?;
        if table.speaker == seat {
            facts.push(Fact::Speaker(left[0]));
        }
        if let Some(holder) = table.scorer_of(&Source::Support(seat)) {
            facts.push(table.entry(holder, Source::Support(seat), -1));
        }
        let after = self.with(&facts);
        facts.extend(match table.phase {
            Phase::Strategy => after.reorder(),
            Phase::Action if table.turn == Some(seat) => vec![after.table.turn_after(seat)],
            Phase::Agenda if table.turn == Some(seat) => {
                vec![Fact::Turn(after.table.awaited_voters().next())]
            }
            _ => Vec::new(),
        });
        Ok(facts)
    }
}
