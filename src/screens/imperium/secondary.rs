//! What follows from a strategy card that has been played.

use super::dialogs::{Shown, titled};
use super::offers::{List, Offer, Offers};
use super::{Dialog, Node, line};
use crate::imperium::Command;
use crate::imperium::factions::Quirk;
use crate::imperium::table::holdings::Counter;
use crate::imperium::table::points::Source;
use crate::imperium::table::purchases::Purchase;
use crate::imperium::table::receipts::Reason;
use crate::imperium::table::research::TOKENS_FOR_A_RESEARCH;
use crate::imperium::table::{
    DIPLOMACY, IMPERIAL, LEADERSHIP, POLITICS, Secondary, TECHNOLOGY, TRADE, WARFARE,
};
use crate::journal::{Actor, Seat};
use crate::scene::imperium::card_ink;
use crate::scene::{Icon, Ink};
use crate::screens::tree::{Shape, Style, group, options, section, text};
use crate::text::imperium::effects;
use crate::text::{imperium as words, t};

impl Offers<'_> {
    /// The card that was played last, with the way to the earlier ones and to a Speaker who is still
    /// to be named.
    pub(super) fn secondary(self) -> Option<Node> {
        let newest = self.table().played.last()?;
        let Shown { title, mut children, .. } = self.played_card(newest.card)?;
        let speaker = self.new_speaker().filter(|_| newest.card != POLITICS);
        let earlier = speaker.into_iter().chain(self.earlier_cards());
        children.push(options(t!("ti-played-earlier"), earlier));
        Some(section(title, children)?.inked(card_ink(newest.card)))
    }

    /// Once everyone has passed, the ways to the cards that can still be followed.
    pub(super) fn played_cards(self) -> Vec<Offer> {
        let Some((newest, earlier)) = self.table().played.split_last() else { return Vec::new() };
        let label = t!("ti-follow", card = words::card(newest.card));
        let mut openers = vec![self.opener(label, Dialog::Played(newest.card))];
        if !earlier.is_empty() {
            openers.push(self.opener(t!("ti-played-earlier"), Dialog::Earlier));
        }
        openers
    }

    pub(super) fn earlier_cards(self) -> impl Iterator<Item = Offer> {
        self.table().played.iter().rev().skip(1).map(move |played| {
            self.opener(words::card(played.card), Dialog::Played(played.card))
                .under(&t!("ti-played-earlier"))
        })
    }

    /// For the player of Politics, until it has been done.
    pub fn new_speaker(self) -> Option<Offer> {
        self.table().owes_a_speaker().filter(|&seat| self.acts_for(seat))?;
        Some(self.list_opener(List::Speaker).icon(Icon::Star).chosen(true))
    }

    /// Who follows a card that was played this round, and what comes of that.
    pub(super) fn played_card(self, card: u8) -> Option<Shown> {
        let table = self.table();
        let played = table.open_play_of(card)?;
        let rivals = table
            .clockwise_from(played.seat.index())
            .into_iter()
            .filter(|&other| other != played.seat);
        let follows = rivals
            .clone()
            .filter(|&other| self.acts_for(other))
            .map(|other| self.follow(played, other));
        let mut nodes = vec![line(effects::strategy_card(table, card)), options("", follows)];
        if card == TRADE && self.acts_for(played.seat) {
            nodes.push(options(
                t!("ti-for-free"),
                rivals.clone().map(|other| self.waiver(played, other)),
            ));
        }
        let parties =
            [played.seat].into_iter().chain(rivals.filter(|&other| played.is_followed_by(other)));
        let parts =
            parties.filter(|&seat| self.acts_for(seat)).flat_map(|seat| self.part_in(played, seat));
        nodes.push(options("", parts));
        Some(titled(
            t!("ti-follows", name = self.name(played.seat), card = words::card(card)),
            nodes,
        ))
    }

    /// What a seat has to choose for a card that it has played or follows.
    fn part_in(self, played: &Secondary, seat: Seat) -> Vec<Offer> {
        let (table, card, name) = (self.table(), played.card, self.name(seat));
        let opener = |label, dialog| self.opener(label, dialog).under(&name);
        let pools =
            table.counts(seat).then(|| opener(t!("ti-move-tokens"), Dialog::Pools(seat, card)));
        let offers = match (card, seat == played.seat) {
            (LEADERSHIP, _) => {
                let bought = table.receipts_for(seat, &Reason::Tokens);
                let buy = opener(t!("ti-buy-tokens"), Dialog::Pay(seat, Purchase::Tokens(1), None))
                    .chosen(!bought.is_empty());
                Some(buy)
                    .filter(|_| table.counts(seat) || table.tracks_planets())
                    .into_iter()
                    .chain(pools)
                    .collect()
            }
            (DIPLOMACY, _) if !table.planets_of(seat).is_empty() => {
                let is_done = !table.readied_with_diplomacy(seat).is_empty();
                vec![
                    opener(t!("ti-ready-planets"), Dialog::Readying(seat))
                        .icon(Icon::Planet)
                        .chosen(is_done),
                ]
            }
            (POLITICS, true) => return Vec::from_iter(self.new_speaker()),
            (WARFARE, true) => Vec::from_iter(pools),
            (WARFARE, false) => vec![
                self.production_opener(seat, true)
                    .chosen(!table.receipts_for(seat, &Reason::HomeProduction).is_empty()),
            ],
            (TECHNOLOGY, _) => {
                let pools = pools.filter(|_| table.has_quirk(seat, Quirk::CannotResearch));
                [self.research(seat)]
                    .into_iter()
                    .chain(pools)
                    .chain(self.take_back(seat, Reason::Research))
                    .collect()
            }
            (IMPERIAL, is_primary) => {
                let own = is_primary.then(|| self.imperial(seat)).into_iter().flatten();
                let secret = (self.viewer == Actor::Seat(seat))
                    .then(|| self.list_opener(List::DrawnSecret(seat)).icon(Icon::Lock));
                return own.chain(secret).collect();
            }
            _ => Vec::new(),
        };
        offers.into_iter().map(|offer| self.for_player(seat, offer)).collect()
    }

    fn waiver(self, played: &Secondary, seat: Seat) -> Offer {
        let (name, is_free) = (self.name(seat), played.waived.contains(&seat));
        let offer = self.offer(name.clone(), Command::Waive(seat, !is_free));
        offer.named(t!("ti-follows-free", name = name)).chosen(is_free).ink(Ink::Green)
    }

    /// The exhausted planets that Diplomacy can ready, and those that it has.
    pub(super) fn readying(self, seat: Seat) -> Option<Shown> {
        let table = self.table();
        table.open_play_of(DIPLOMACY)?;
        let readied = table.readied_with_diplomacy(seat);
        let mut switches = Vec::new();
        for (card, listed) in table.planets_of(seat) {
            let is_readied = readied.contains(&card.name);
            if listed.exhausted || is_readied {
                let offer = self.offer(
                    words::planet(card, listed),
                    Command::Ready(seat, card.name.clone(), !is_readied),
                );
                switches.push(offer.chosen(is_readied).ink(Ink::Green));
            }
        }
        let help = if switches.is_empty() {
            t!("ti-none-exhausted")
        } else {
            effects::strategy_card(table, DIPLOMACY)
        };
        Some(titled(
            format!("{}: {}", self.name(seat), t!("ti-ready-planets")),
            vec![line(help), group(Shape::List, switches)],
        ))
    }

    /// A seat's pools, and the ways to move a token between them.
    pub(super) fn pools(self, seat: Seat, card: Option<u8>) -> Node {
        let [tactic, fleet, strategy] = Counter::POOLS;
        let shift = |(from, to): (Counter, Counter)| {
            let label = t!("ti-shift-token", from = from.pool(), to = to.pool());
            self.offer(label, Command::Shift { seat, from, to, card })
                .under(&self.name(seat))
                .repeating()
        };
        let shifts = [
            (tactic, fleet),
            (tactic, strategy),
            (fleet, tactic),
            (fleet, strategy),
            (strategy, tactic),
            (strategy, fleet),
        ];
        let whose = format!("{}: {}", self.name(seat), words::pools(self.table(), seat));
        group(Shape::Column, [text(whose, Style::Strong), options("", shifts.map(shift))])
    }

    /// On the shared screen, its label says whose it is.
    fn for_player(self, seat: Seat, opener: Offer) -> Offer {
        let is_own = self.viewer == Actor::Seat(seat);
        if is_own { opener } else { Offer { label: opener.name.clone(), ..opener } }
    }

    fn follow(self, played: &Secondary, seat: Seat) -> Offer {
        let follows = played.is_followed_by(seat);
        let command = Command::Follow(seat, played.card, !follows);
        let name = self.name(seat);
        let offer = match self.viewer {
            Actor::Table => self.offer(name.clone(), command).named(t!("ti-follower", name = name)),
            Actor::Seat(_) => self
                .offer(t!("ti-follow", card = words::card(played.card)), command)
                .detail(self.table().follows_freely(seat, played.card).then(|| t!("ti-no-token"))),
        };
        let offer = offer.chosen(follows);
        if follows { offer.icon(Icon::Check).ink(Ink::Green) } else { offer }
    }

    /// A seat's next research, or the tokens that its faction gains instead.
    pub(super) fn research(self, seat: Seat) -> Offer {
        let table = self.table();
        let offer = if table.has_quirk(seat, Quirk::CannotResearch) {
            self.offer(
                t!("ti-gain-tokens", count = TOKENS_FOR_A_RESEARCH),
                Command::Buy(seat, Purchase::Research(None), None),
            )
        } else {
            let refusal = table.research_fee(seat).err().filter(|_| !self.overriding);
            self.list_opener(List::Research(seat))
                .unless(refusal.map(|refusal| words::refusal(&refusal, Some(table))))
        };
        offer.icon(Icon::Research).under(&self.name(seat))
    }

    fn imperial(self, seat: Seat) -> [Offer; 2] {
        let is_taken = self.table().gained_by_imperial(|source| *source == Source::Imperial) > 0;
        let command = Command::Score(seat, Source::Imperial, if is_taken { -1 } else { 1 });
        let point = self.offer(t!("ti-imperial-point"), command);
        let rival = self.table().mecatols_owner().filter(|&owner| owner != seat && !is_taken);
        let rival = rival.filter(|_| !self.overriding);
        let is_guarded = !self.table().custodians_are_gone() && !is_taken && !self.overriding;
        let obstacle = rival
            .map(|seat| t!("ti-holds-mecatol", name = self.name(seat)))
            .or_else(|| is_guarded.then(|| t!("ti-custodians-hold")));
        let is_late = self.table().phase != crate::imperium::Phase::Action && !self.overriding;
        let public = self
            .list_opener(List::Public(seat))
            .icon(Icon::Points)
            .unless(is_late.then(|| t!("ti-imperial-is-late")));
        [point.icon(Icon::Mecatol).chosen(is_taken).unless(obstacle), public]
    }
}
