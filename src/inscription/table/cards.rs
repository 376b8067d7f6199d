//! Dealing and naming factions, objectives and relics.

use crate::inscription::chance::Stream;
use crate::inscription::decide::Decision;
use crate::inscription::effects::Trigger;
use crate::inscription::ledger::Item;
use crate::inscription::sheets::Rule;
use crate::inscription::{Dealer, Fact, Game, GameBox, Name, Refusal, Sheet};
use crate::journal::Seat;

const FACTIONS_DEALT: usize = 3;

/// A relic that the app dealt, or that its holder named.
#[derive(Clone, Debug, PartialEq)]
pub struct HeldRelic {
    pub name: Name,
    pub played: bool,
}

impl Game {
    fn faction_is_taken(&self, name: &Name, except: Seat) -> bool {
        self.seat_ids()
            .any(|seat| seat != except && self.seats[seat.index()].faction.as_ref() == Some(name))
    }

    /// The guided game takes the beginners' factions, if the box has enough of them.
    fn factions_in_play(&self) -> impl Iterator<Item = Name> {
        let factions = &self.game_box.factions;
        let only_beginners = self.setup.guided
            && factions.iter().filter(|faction| faction.beginner).count() >= self.seats.len();
        let in_play = factions.iter().filter(move |faction| faction.beginner || !only_beginners);
        in_play.map(|faction| faction.name.clone())
    }

    pub(in crate::inscription) fn faction_deck(&self) -> Vec<Name> {
        self.chance(Stream::Factions).shuffled(self.factions_in_play())
    }

    /// What a seat may choose from: any free faction when the table deals, else its hand of three.
    /// A box with too few for everyone deals round the deck again, without the ones taken.
    pub(in crate::inscription) fn faction_choices(&self, seat: Seat) -> Vec<Name> {
        if self.is_in_opening() {
            return Vec::new();
        }
        let is_free = |name: &Name| !self.faction_is_taken(name, seat);
        if self.setup.cards == Dealer::Table || self.setup.score_only {
            return self.factions_in_play().filter(is_free).collect();
        }
        let mut deck = self.faction_deck();
        let top = (seat.index() * FACTIONS_DEALT).checked_rem(deck.len()).unwrap_or(0);
        deck.rotate_left(top);
        deck.into_iter().filter(is_free).take(FACTIONS_DEALT).collect()
    }

    pub(in crate::inscription) fn choose_faction(&self, seat: Seat, name: Name) -> Decision {
        if self.faction_is_taken(&name, seat) {
            return Err(Refusal::FactionTaken(name));
        }
        if !self.faction_choices(seat).contains(&name) {
            return Err(Refusal::NoSuchCard(name));
        }
        Ok(vec![Fact::Faction(seat, name)])
    }

    /// One objective for each sheet, from a box that is about to be stocked.
    pub(in crate::inscription) fn deal_objectives(&self, game_box: &GameBox) -> Vec<Fact> {
        let deal = |sheet: Sheet| {
            let deck =
                self.chance(Stream::Objectives(sheet)).shuffled(game_box.objectives_for(sheet));
            deck.first().map(|objective| Fact::Objective(sheet, objective.name.clone()))
        };
        Sheet::ALL.into_iter().filter_map(deal).collect()
    }

    pub(in crate::inscription) fn name_objective(&self, sheet: Sheet, name: Name) -> Decision {
        if self.game_box.objectives_for(sheet).any(|objective| objective.name == name) {
            Ok(vec![Fact::Objective(sheet, name)])
        } else {
            Err(Refusal::NoSuchCard(name))
        }
    }

    /// The relics that nobody holds, in the order in which that seat would draw them. One that a
    /// correction took from it comes first, and one that was taken from another seat comes last,
    /// so mending a slip neither swaps cards nor shows them to somebody else.
    pub(in crate::inscription) fn relic_deck(&self, seat: Seat) -> Vec<Name> {
        let names = self.game_box.relics.iter().map(|relic| relic.name.clone());
        let mut deck = self.chance(Stream::Relics).shuffled(names);
        let drawn = self.seats.iter().flat_map(|seat| &seat.relics);
        deck.retain(|name| drawn.clone().all(|relic| relic.name != *name));
        let has_returned = |seat: Seat, name: &Name| {
            self.seats[seat.index()].returned_relics.iter().any(|relic| relic.name == *name)
        };
        deck.sort_by_key(|name| {
            (!has_returned(seat, name), self.seat_ids().any(|other| has_returned(other, name)))
        });
        deck
    }

    pub(in crate::inscription) fn draw_relic(&self, seat: Seat) -> Decision {
        if self.setup.cards == Dealer::Table {
            return Err(Refusal::TheTableDeals);
        }
        let name = self.relic_deck(seat).into_iter().next().ok_or(Refusal::RelicDeckEmpty)?;
        let mut facts = vec![Fact::RelicDrawn(seat, name.clone())];
        facts.extend(self.bookings(seat, [(Sheet::Navigation, Item::RelicCard(name.clone()))]));
        facts.extend(self.played_at_once(seat, name));
        Ok(facts)
    }

    /// Takes a relic from the table's own deck. Any that the seat does not hold is accepted, since
    /// a refusal must not tell what the others hold.
    pub(in crate::inscription) fn name_relic(&self, seat: Seat, name: Name) -> Decision {
        if self.setup.cards == Dealer::App {
            return Err(Refusal::TheAppDeals);
        }
        let is_held = self.seats[seat.index()].relics.iter().any(|relic| relic.name == name);
        if is_held || self.game_box.relic(&name).is_none() {
            return Err(Refusal::NoSuchCard(name));
        }
        let mut facts = vec![Fact::RelicNamed(seat, name.clone())];
        // A pad has an entry for the relic already, so naming it adds none.
        if self.mirrors(seat) {
            facts.extend(self.give_relic_name(seat, &name)?);
        }
        facts.extend(self.played_at_once(seat, name));
        Ok(facts)
    }

    fn played_at_once(&self, seat: Seat, name: Name) -> Option<Fact> {
        let is_played_at_once = self.game_box.relic(&name)?.at_once;
        is_played_at_once.then_some(Fact::RelicPlayed(seat, name))
    }

    pub(in crate::inscription) fn play_relic(&self, seat: Seat, name: Name) -> Decision {
        let hand = &self.seats[seat.index()].relics;
        if !hand.iter().any(|relic| relic.name == name && !relic.played) {
            return Err(Refusal::RelicNotInHand);
        }
        let mut abilities =
            self.game_box.relic(&name).into_iter().flat_map(|relic| &relic.abilities);
        let would_be_wasted = self.marks_sheets(seat)
            && self.turn(seat).active_now().is_none()
            && abilities
                .any(|ability| ability.when == Trigger::Now && ability.needs_active_sheet());
        if would_be_wasted {
            return Err(Refusal::Forbidden(Rule::NoActiveSheet));
        }
        Ok(vec![Fact::RelicPlayed(seat, name)])
    }
}
