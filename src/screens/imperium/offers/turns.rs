//! The course of a round: the next step, picks, actions, and the Speaker's say over them.

use super::{List, Offer, Offers};
use crate::imperium::catalog::Deck;
use crate::imperium::table::{Action, Next, STRATEGY_CARDS};
use crate::imperium::{Command, Phase};
use crate::journal::{Actor, Seat};
use crate::scene::Icon;
use crate::scene::imperium::card_ink;
use crate::screens::Shortcut;
use crate::text::imperium::effects;
use crate::text::{Words, imperium as words, t};

impl Offers<'_> {
    /// The seat that the table waits for, if the viewer may act for it.
    pub fn turn(self) -> Option<Seat> {
        self.table().turn.filter(|&seat| self.acts_for(seat))
    }

    /// The offers with which a phone plays the open turn: its own, or if it runs the table those for a
    /// player who has no phone.
    pub fn for_turn(self) -> Option<Self> {
        match self.table().turn? {
            seat if self.viewer == Actor::Seat(seat) => {
                Some(self.for_table().filter(|_| self.overriding).unwrap_or(self))
            }
            seat => self.for_table().filter(|_| !self.attendance.has_phone(seat)),
        }
    }

    /// The likeliest thing to do next: on one's own turn, or as the Speaker.
    pub fn step(self) -> Option<Offer> {
        let table = self.table();
        match (table.next(), self.viewer) {
            (Next::Nothing, _) => None,
            (_, Actor::Table) => Some(self.offer(words::next(table), Command::Advance)),
            (Next::Tactical(seat), _) if self.acts_for(seat) => {
                Some(self.offer(t!("ti-tactical"), Command::Act(seat, Action::Tactical)))
            }
            (Next::Abstain(seat), _) => self.abstain(seat),
            (Next::Tactical(_) | Next::Pick(_), _) => None,
            _ => self.for_table()?.step(),
        }
    }

    /// All eight cards, while one is to be picked.
    pub fn picks(self) -> Vec<(u8, Offer)> {
        let table = self.table();
        let Some(seat) = self.turn().filter(|_| table.phase == Phase::Strategy) else {
            return Vec::new();
        };
        let pick = |card: u8| {
            let goods = table.goods.get(&card).map(|&goods| t!("ti-goods", count = goods));
            let about =
                Vec::from_iter(goods.into_iter().chain([effects::strategy_card(table, card)]))
                    .join(". ");
            let detail = table.holder_of(card).map_or(about, |holder| self.name(holder));
            let offer = self.offer(words::card(card), Command::Pick(seat, card));
            (card, offer.detail(detail).shortcut(Shortcut::Digit(card)))
        };
        STRATEGY_CARDS.map(pick).collect()
    }

    /// The actions other than the tactical one. A card that is played keeps its place.
    pub fn actions(self) -> Vec<Offer> {
        let table = self.table();
        let Some(seat) = self.turn().filter(|_| table.phase == Phase::Action) else {
            return Vec::new();
        };
        let cards = STRATEGY_CARDS.filter(|card| table.cards_of(seat).contains(card));
        let act = |action: Action| {
            let offer = self.offer(action.words(), Command::Act(seat, action));
            match action {
                Action::Strategic(card) => {
                    let is_ready = offer.is_open();
                    offer
                        .detail(effects::primary(table, card))
                        .shortcut(Shortcut::Digit(card))
                        .ink(card_ink(card))
                        .chosen(is_ready)
                }
                Action::Component => offer.shortcut(Shortcut::Letter('C')),
                Action::Pass | Action::Tactical => offer.shortcut(Shortcut::Letter('P')),
            }
        };
        cards.map(Action::Strategic).chain([Action::Component, Action::Pass]).map(act).collect()
    }

    /// Stops or restarts the clock of the open turn. `stands` says that the clock is waiting for a
    /// strategy card to be resolved.
    pub fn pause(self, stands: bool) -> Option<Offer> {
        let paused = self.table().turn.map(|_| self.table().paused || stands)?;
        let label = if paused { t!("ti-resume") } else { t!("ti-pause") };
        Some(self.speakers(label, Command::Pause(!paused))?.icon(Icon::Clock).chosen(paused))
    }

    /// The Speaker's token, the turn and the token with the 0.
    pub fn roles(self, seat: Seat) -> Vec<Offer> {
        let table = self.table();
        let has_zero = table.zero == Some(seat);
        let roles = [
            (t!("ti-make-speaker"), Command::Speaker(seat), table.speaker == seat),
            (t!("ti-give-turn"), Command::GiveTurn(seat), table.turn == Some(seat)),
            (t!("ti-zero"), Command::Zero((!has_zero).then_some(seat)), has_zero),
        ];
        let offer = |(label, command, has)| Some(self.speakers(label, command)?.chosen(has));
        roles.into_iter().filter_map(offer).collect()
    }

    /// Hands a strategy card to another player, which only overriding allows.
    pub fn give_card(self, seat: Seat) -> Option<List> {
        (self.overriding && self.viewer == Actor::Table).then_some(List::Card(seat))
    }

    /// What the Speaker seldom needs: an extra objective, and ending the game as it stands.
    pub fn rare_steps(self) -> Vec<Offer> {
        if matches!(self.table().phase, Phase::Preparing | Phase::Finished) {
            return Vec::new();
        }
        let reveal = |deck: Deck| {
            self.speakers(t!("ti-reveal-extra", points = deck.points()), Command::RevealExtra(deck))
        };
        let end = self.speakers(t!("end-early"), Command::End).map(|offer| offer.icon(Icon::Star));
        [reveal(Deck::StageOne), reveal(Deck::StageTwo), end].into_iter().flatten().collect()
    }

    /// Whether a step that has just opened needs this viewer's eyes, whatever they were looking at.
    pub fn calls_the_viewer(self) -> bool {
        self.turn().is_some() || matches!(self.table().phase, Phase::Scoring | Phase::Finished)
    }
}
