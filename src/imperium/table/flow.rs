//! The course of a round: whose turn it is, and what the Speaker's one button does next.

use super::engagement::Edit;
use super::holdings::COMMAND_TOKENS;
use super::holdings::{Change, Counter};
use super::{Action, Decision, Fact, Imperium, Phase, Refusal, Rigor, Table};
use crate::imperium::catalog::{Deck, catalog};
use crate::imperium::factions::Quirk;
use crate::journal::Seat;
use std::ops::RangeInclusive;

pub const STRATEGY_CARDS: RangeInclusive<u8> = 1..=8;
/// No real game has this many rounds, since the objectives run out long before.
pub(super) const MAX_ROUNDS: usize = 99;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Start,
    /// The table waits for a card to be picked.
    Pick(Seat),
    /// Ends that seat's turn with a tactical action.
    Tactical(Seat),
    Reveal,
    /// Somebody has reached the target, or no objective is left to reveal.
    End,
    AgendaPhase,
    Round,
    /// Goes on without a vote.
    SkipAgenda,
    Abstain(Seat),
    Resolve,
    SecondAgenda,
    Nothing,
}

impl Table {
    /// The seats that are still in the game, clockwise, starting with `first`.
    pub fn clockwise_from(&self, first: usize) -> Vec<Seat> {
        let seats = self.seats().cycle().skip(first).take(self.players.len());
        seats.filter(|seat| !self.eliminated.contains(seat)).collect()
    }

    /// The strategy cards that a seat holds.
    pub fn cards_of(&self, seat: Seat) -> &[u8] {
        let round = self.rounds.last().filter(|_| self.phase != Phase::Agenda);
        round.map_or(&[], |round| &round.picks[seat.index()])
    }

    pub fn holder_of(&self, card: u8) -> Option<Seat> {
        self.seats().find(|&seat| self.cards_of(seat).contains(&card))
    }

    /// The strategy cards that nobody holds.
    pub fn free_cards(&self) -> Vec<u8> {
        STRATEGY_CARDS.filter(|&card| self.holder_of(card).is_none()).collect()
    }

    pub fn unused_cards(&self, seat: Seat) -> Vec<u8> {
        self.cards_of(seat).iter().copied().filter(|card| !self.used.contains(card)).collect()
    }

    /// The last order that was settled. Before the first, it is clockwise from the Speaker.
    pub fn initiative(&self) -> Vec<Seat> {
        let settled =
            self.rounds.iter().map(|round| &round.initiative).rfind(|order| !order.is_empty());
        settled.cloned().unwrap_or_else(|| self.clockwise_from(self.speaker.index()))
    }

    fn by_lowest_card(&self) -> Vec<Seat> {
        let mut order = self.clockwise_from(self.speaker.index());
        let lowest = |seat| self.cards_of(seat).iter().min().copied().unwrap_or(u8::MAX);
        order.sort_by_key(|&seat| if self.zero == Some(seat) { 0 } else { lowest(seat) });
        order
    }

    /// Who picks a strategy card next. Three or four players take two cards each.
    fn next_picker(&self) -> Option<Seat> {
        let each = if self.players.len() <= 4 { 2 } else { 1 };
        let mut short = self.clockwise_from(self.speaker.index());
        short.retain(|&seat| self.cards_of(seat).len() < each);
        let picker = short.into_iter().min_by_key(|&seat| self.cards_of(seat).len());
        picker.filter(|_| !self.free_cards().is_empty())
    }

    /// Who acts after `seat`, which may be that seat again.
    pub fn after(&self, seat: Seat) -> Option<Seat> {
        let order = self.initiative();
        let place = order.iter().position(|&other| other == seat)?;
        let later = order.iter().cycle().skip(place + 1).take(order.len());
        later.copied().find(|next| !self.passed.contains(next) && !self.eliminated.contains(next))
    }

    pub fn next(&self) -> Next {
        match (self.phase, self.turn, &self.vote) {
            (Phase::Preparing, ..) => Next::Start,
            (Phase::Finished, ..) => Next::Nothing,
            _ if self.winner().is_some() => Next::End,
            (Phase::Strategy, seat, _) => Next::Pick(seat.unwrap_or(self.speaker)),
            (Phase::Action, seat, _) => Next::Tactical(seat.unwrap_or(self.speaker)),
            (Phase::Scoring, ..) if self.deck_to_reveal().is_none() => Next::End,
            (Phase::Scoring, ..) => Next::Reveal,
            (Phase::Upkeep, ..) if self.custodians_are_gone() => Next::AgendaPhase,
            (Phase::Upkeep, ..) => Next::Round,
            (Phase::Agenda, _, None) => Next::SkipAgenda,
            (Phase::Agenda, _, Some(vote)) if vote.outcome.is_some() => {
                if self.agendas_closed == 0 { Next::SecondAgenda } else { Next::Round }
            }
            (Phase::Agenda, Some(seat), _) => Next::Abstain(seat),
            (Phase::Agenda, None, _) => Next::Resolve,
        }
    }

    /// Why the table cannot take its next step.
    pub fn obstacle(&self) -> Option<Refusal> {
        match self.next() {
            Next::Pick(seat) => Some(Refusal::NotTheirTurn(seat)),
            Next::Resolve if self.leading_choices().len() != 1 => Some(Refusal::SpeakerDecides),
            _ => None,
        }
    }

    pub(super) fn is_turn_of(&self, rigor: Rigor, seat: Seat) -> Result<(), Refusal> {
        rigor.demands(self.turn == Some(seat), self.out_of_turn())
    }

    /// The refusal of a command that does not fit the open turn.
    pub(super) fn out_of_turn(&self) -> Refusal {
        self.turn.map_or(Refusal::NotNow, Refusal::NotTheirTurn)
    }

    pub(super) fn act(&self, rigor: Rigor, seat: Seat, action: Action) -> Decision {
        Refusal::NotNow.unless(self.phase == Phase::Action)?;
        self.is_turn_of(rigor, seat)?;
        let mut facts = vec![Fact::Acted(seat, action)];
        match action {
            Action::Strategic(card) => {
                rigor.demands(self.unused_cards(seat).contains(&card), Refusal::CardNotReady)?;
                let mut booking = self.book();
                booking.play_primary(seat, card);
                facts.extend(booking.facts);
            }
            Action::Pass => {
                rigor.demands(self.unused_cards(seat).is_empty(), Refusal::CardsUnused)?
            }
            Action::Tactical => {
                let has_token = self.held(seat, Counter::Tactic) > 0;
                rigor.demands(has_token, Refusal::TooFew(Counter::Tactic))?;
                facts.extend(self.recount(seat, Counter::Tactic, -1))
            }
            Action::Component => {}
        }
        let next = match self.turn_after(seat) {
            Fact::Turn(next) if next == Some(seat) && action == Action::Pass => {
                Fact::Began(Phase::Scoring)
            }
            next => next,
        };
        if self.outlives_its_battle(seat, &next) {
            facts.extend(self.edit_engagement(Edit::Clear)?);
        }
        facts.push(next);
        Ok(facts)
    }

    pub(super) fn turn_after(&self, seat: Seat) -> Fact {
        self.after(seat).map_or(Fact::Began(Phase::Scoring), |next| Fact::Turn(Some(next)))
    }

    /// How many command tokens a seat gains in the status phase.
    pub fn status_tokens(&self, seat: Seat) -> i8 {
        2 + i8::from(self.has_quirk(seat, Quirk::ExtraToken))
            + i8::from(self.has_technology(seat, "Hyper Metabolism"))
    }

    /// Moves a counter, for a seat that keeps its counters here.
    pub(super) fn recount(&self, seat: Seat, counter: Counter, by: i8) -> Option<Fact> {
        let held = &self.holdings[seat.index()];
        let count = held.count(counter).saturating_add_signed(by).min(Counter::MAX);
        (held.counts && by != 0).then_some(Fact::Tracked(seat, Change::Count(counter, count)))
    }

    /// How many of that many new command tokens a seat still has to take. Those on the board are
    /// not known, so there may be fewer.
    pub fn tokens_to_gain(&self, seat: Seat, wanted: i8) -> i8 {
        let in_pools: u8 =
            Counter::POOLS.iter().map(|&pool| self.held(seat, pool)).fold(0, u8::saturating_add);
        if self.counts(seat) {
            wanted.min(COMMAND_TOKENS.saturating_sub(in_pools) as i8)
        } else {
            wanted
        }
    }

    /// The seat whose faction has the initiative token with the 0.
    pub(super) fn first_by_faction(&self) -> Option<Seat> {
        self.clockwise_from(0).into_iter().find(|&seat| self.has_quirk(seat, Quirk::GoesFirst))
    }
}

impl Imperium {
    fn new_round(&self) -> Vec<Fact> {
        let table = &self.table;
        let zero = table.first_by_faction();
        let mut facts = vec![Fact::Began(Phase::Strategy), Fact::Turn(Some(table.speaker))];
        if self.with(&facts).table.zero != zero {
            facts.push(Fact::Zero(zero));
        }
        let mut booking = table.book();
        for seat in table
            .clockwise_from(0)
            .into_iter()
            .filter(|&seat| table.has_card(seat, "Council Patronage"))
        {
            booking.refill(seat);
            booking.count(seat, Counter::TradeGoods, 1);
        }
        [facts, booking.facts, table.exhausted_by_agendas()].concat()
    }

    pub(super) fn advance(&self, rigor: Rigor) -> Decision {
        let table = &self.table;
        if let Some(refusal) = table.obstacle() {
            return Err(refusal);
        }
        Ok(match table.next() {
            Next::Start => {
                let mut facts = self.new_round();
                facts.extend(table.seats().flat_map(|seat| table.outfit(seat)));
                facts.extend((0..2).filter_map(|nth| self.reveal(Deck::StageOne, false, nth)));
                facts
            }
            Next::Tactical(seat) => table.act(rigor, seat, Action::Tactical)?,
            Next::Reveal => {
                let mut facts = vec![Fact::Began(Phase::Upkeep)];
                facts.extend(table.deck_to_reveal().and_then(|deck| self.reveal(deck, false, 0)));
                for seat in table.clockwise_from(0) {
                    let tokens = table.tokens_to_gain(seat, table.status_tokens(seat));
                    facts.extend(table.recount(seat, Counter::Tactic, tokens));
                }
                facts
            }
            Next::End => vec![table.finish()],
            Next::AgendaPhase => vec![Fact::Readied(true), Fact::Began(Phase::Agenda)],
            Next::SkipAgenda | Next::SecondAgenda if table.agendas_closed == 0 => {
                vec![Fact::AgendaClosed]
            }
            Next::Round | Next::SkipAgenda | Next::SecondAgenda => {
                [vec![Fact::Readied(table.phase == Phase::Upkeep)], self.new_round()].concat()
            }
            Next::Abstain(seat) => table.cast(rigor, seat, Default::default(), Vec::new())?,
            Next::Resolve => {
                table.leading_choices().into_iter().map(|choice| table.resolution(choice)).collect()
            }
            Next::Pick(_) | Next::Nothing => Vec::new(),
        })
    }

    /// Picks a strategy card. With an override it also moves a card to another player in mid-round.
    pub(super) fn pick(&self, rigor: Rigor, seat: Seat, card: u8) -> Decision {
        let table = &self.table;
        let is_handed_over = table.phase == Phase::Action && rigor == Rigor::Override;
        Refusal::NotNow.unless(table.phase == Phase::Strategy || is_handed_over)?;
        table.is_turn_of(rigor, seat)?;
        let taken = Refusal::Taken(catalog().strategy_card(card).into());
        rigor.demands(table.holder_of(card).is_none(), taken)?;
        let goods = table.goods.get(&card).map_or(0, |&goods| goods.min(Counter::MAX) as i8);
        let mut facts = self.reordered(Fact::Picked(seat, card));
        facts.extend(table.recount(seat, Counter::TradeGoods, goods));
        Ok(facts)
    }

    /// A fact that may change who picks next or the initiative, with what follows from that.
    pub(super) fn reordered(&self, fact: Fact) -> Vec<Fact> {
        let follows = self.with(std::slice::from_ref(&fact)).reorder();
        [fact].into_iter().chain(follows).collect()
    }

    /// Brings the turn and the initiative into line with the cards and the players as they now are.
    pub(super) fn reorder(&self) -> Vec<Fact> {
        let after = &self.table;
        let order = after.by_lowest_card();
        match (after.phase, after.next_picker()) {
            (Phase::Strategy, Some(seat)) => vec![Fact::Turn(Some(seat))],
            (Phase::Strategy, None) => vec![
                Fact::Unpicked(after.free_cards()),
                Fact::Began(Phase::Action),
                Fact::Turn(order.first().copied()),
                Fact::Initiative(order),
            ],
            (Phase::Action, _) if order != after.initiative() => {
                let untouched =
                    after.used.is_empty() && after.turn == after.initiative().first().copied();
                if untouched {
                    vec![Fact::Turn(order.first().copied()), Fact::Initiative(order)]
                } else {
                    vec![Fact::Initiative(order)]
                }
            }
            _ => Vec::new(),
        }
    }
}
