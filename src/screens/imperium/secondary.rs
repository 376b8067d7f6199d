//! What follows from a strategy card that has been played.

use super::dialogs::{Shown, titled};
use super::offers::{List, Offer, Offers};
use super::turn::card_ink;
use super::{Dialog, Node, line};
use crate::imperium::Command;
use crate::imperium::factions::Quirk;
use crate::imperium::table::holdings::Counter;
use crate::imperium::table::points::Source;
use crate::imperium::table::{
    Following, IMPERIAL, LEADERSHIP, POLITICS, Secondary, TECHNOLOGY, TRADE, WARFARE,
};
use crate::journal::{Actor, Seat};
use crate::scene::{Icon, Ink};
use crate::screens::tree::{options, section};
use crate::text::{imperium as words, t};

/// In resources, for one who follows Technology.
const RESEARCH_FEE: u8 = 4;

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
        let seat = played.seat;
        let mut others = table.clockwise_from(seat.index());
        others.retain(|&other| other != seat && self.acts_for(other));
        let follows = others.iter().map(|&other| self.follow(played, other));
        let followers = others.iter().copied().filter(|&other| played.is_followed_by(other));
        let pays =
            |&seat: &Seat| card == TECHNOLOGY && !table.has_quirk(seat, Quirk::ResearchesFreely);
        let payers = followers.clone().filter(pays);
        let own = Some(seat).filter(|&seat| self.acts_for(seat));
        let items: Vec<Offer> = match card {
            LEADERSHIP => {
                let bought = own.into_iter().chain(followers).map(|seat| (seat, 1));
                let gains = own.map(|seat| (seat, 3)).into_iter().chain(bought);
                gains.filter_map(|(seat, count)| self.tokens(seat, count)).collect()
            }
            POLITICS => Vec::from_iter(self.new_speaker()),
            TRADE => {
                let payers = others.iter().filter(|&&other| {
                    table.pays_to_follow(other, card) && !played.followers.contains(&(other, false))
                });
                let free = |&other: &Seat| {
                    let label = t!("ti-follows-free", name = self.name(other));
                    self.offer(label, Command::Follow(other, card, Following::Free))
                };
                payers.map(free).collect()
            }
            WARFARE => followers
                .map(|other| self.for_player(other, self.production_opener(other)))
                .collect(),
            TECHNOLOGY => {
                let researchers = own.into_iter().chain(followers);
                researchers.filter_map(|seat| self.research(played, seat)).collect()
            }
            IMPERIAL => own.into_iter().flat_map(|seat| self.imperial(seat)).collect(),
            _ => Vec::new(),
        };
        let fees = payers.filter_map(|seat| self.research_fee(played, seat));
        let fees = options(t!("ti-pay-resources", count = RESEARCH_FEE), fees);
        let nodes = vec![line(words::card_help(card)), options("", follows.chain(items)), fees];
        Some(titled(t!("ti-follows", name = self.name(seat), card = words::card(card)), nodes))
    }

    /// On the shared screen, its label says whose it is.
    fn for_player(self, seat: Seat, opener: Offer) -> Offer {
        let is_own = self.viewer == Actor::Seat(seat);
        if is_own { opener } else { Offer { label: opener.name.clone(), ..opener } }
    }

    fn follow(self, played: &Secondary, seat: Seat) -> Offer {
        let follows = played.is_followed_by(seat);
        let how = if follows { Following::No } else { Following::Yes };
        let command = Command::Follow(seat, played.card, how);
        let name = self.name(seat);
        let offer = match self.viewer {
            Actor::Table => self.offer(name.clone(), command).named(t!("ti-follower", name = name)),
            Actor::Seat(_) => self.offer(t!("ti-follow", card = words::card(played.card)), command),
        };
        let offer = offer.chosen(follows);
        if follows { offer.icon(Icon::Check).ink(Ink::Green) } else { offer }
    }

    /// New command tokens, for a seat that counts its own. The label shows the pool that they join.
    fn tokens(self, seat: Seat, count: i8) -> Option<Offer> {
        let held = &self.table().holdings[seat.index()];
        let gain = t!("ti-gain-tokens", name = self.name(seat), count = count);
        let label = format!("{gain} · {} {}", Counter::Tactic.pool(), held.count(Counter::Tactic));
        let offer = self.offer(label, Command::Add(seat, Counter::Tactic, count)).named(gain);
        held.counts.then_some(offer)
    }

    /// Once the seat has researched, it says what.
    fn research(self, played: &Secondary, seat: Seat) -> Option<Offer> {
        if self.table().has_quirk(seat, Quirk::CannotResearch) {
            return self.tokens(seat, 3);
        }
        let opener =
            self.list_opener(List::Research(seat)).icon(Icon::Research).under(&self.name(seat));
        let learned = played.learned.iter().filter(|(whose, _)| *whose == seat);
        let learned = Vec::from_iter(learned.map(|(_, name)| name.as_str()));
        if learned.is_empty() {
            return Some(self.for_player(seat, opener));
        }
        let label = format!("{}: {}", self.name(seat), learned.join(", "));
        Some(Offer { label, ..opener.icon(Icon::Check).chosen(true) })
    }

    /// Before or after the research. Once it is paid, it says so.
    fn research_fee(self, played: &Secondary, seat: Seat) -> Option<Offer> {
        let mut offer = self.payment(seat, RESEARCH_FEE.into(), Some(played.card))?;
        if played.paid_fee.contains(&seat) {
            offer =
                Offer { label: t!("ti-paid"), blocked: Some(t!("ti-paid")), ..offer.chosen(true) };
        } else {
            offer.picture = None;
        }
        let name = format!("{}: {}", self.name(seat), offer.label);
        let label = if self.viewer == Actor::Seat(seat) { offer.label } else { name.clone() };
        Some(Offer { label, name, ..offer })
    }

    fn imperial(self, seat: Seat) -> [Offer; 2] {
        let is_taken = self.table().gained_by_imperial(|source| *source == Source::Imperial) > 0;
        let command = Command::Score(seat, Source::Imperial, if is_taken { -1 } else { 1 });
        let point = self.offer(t!("ti-imperial-point"), command);
        let rival = self.table().mecatols_owner().filter(|&owner| owner != seat && !is_taken);
        let rival = rival.filter(|_| !self.overriding);
        let obstacle = rival.map(|seat| t!("ti-holds-mecatol", name = self.name(seat)));
        let public = self.list_opener(List::Public(seat)).icon(Icon::Points);
        [point.icon(Icon::Mecatol).chosen(is_taken).unless(obstacle), public]
    }
}
