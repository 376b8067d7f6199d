//! What follows from a strategy card that has been played.

use super::panel::{Door, Item, Opener, Panel};
use super::{List, Offer, Offers};
use crate::imperium::factions::Quirk;
use crate::imperium::table::holdings::Counter;
use crate::imperium::table::points::Source;
use crate::imperium::table::{
    Following, IMPERIAL, LEADERSHIP, POLITICS, Secondary, TECHNOLOGY, TRADE, WARFARE,
};
use crate::imperium::{Command, Phase};
use crate::journal::{Actor, Seat};
use crate::scene::Icon;
use crate::text::{imperium as words, t};

/// In resources, for one who follows Technology.
const RESEARCH_FEE: u8 = 4;

impl Offers<'_> {
    /// The card that was played last, with the way to the earlier ones and to a Speaker who is still
    /// to be named. Once everyone has passed, only those ways are left.
    pub fn secondary(self) -> Option<Panel> {
        let (newest, earlier) = self.table().played.split_last()?;
        let mut panel = self.played(newest)?;
        if self.table().phase == Phase::Scoring {
            let label = t!("ti-follow", card = words::card(newest.card));
            let others = Opener::new(t!("ti-played-earlier"), Door::Earlier);
            let others = Some(others).filter(|_| !earlier.is_empty());
            panel = Panel::default();
            panel
                .row("", [Opener::new(label, Door::Played(newest.card))].into_iter().chain(others));
            return Some(panel);
        }
        let speaker = self.new_speaker().filter(|_| newest.card != POLITICS);
        panel.row(t!("ti-played-earlier"), speaker.into_iter().chain(self.earlier_cards()));
        Some(panel)
    }

    pub(super) fn earlier_cards(self) -> impl Iterator<Item = Opener> {
        self.table().played.iter().rev().skip(1).map(|played| {
            Opener::new(words::card(played.card), Door::Played(played.card))
                .under(&t!("ti-played-earlier"))
        })
    }

    /// For the player of Politics, until it has been done.
    pub fn new_speaker(self) -> Option<Opener> {
        self.table()
            .play_of(POLITICS)
            .filter(|played| !played.named_a_speaker && self.acts_for(played.seat))?;
        Some(self.opener(List::Speaker).icon(Icon::Star).chosen(true))
    }

    pub(super) fn played(self, played: &Secondary) -> Option<Panel> {
        let (table, Secondary { seat, card, .. }) = (self.table(), played.clone());
        matches!(table.phase, Phase::Action | Phase::Scoring).then_some(())?;
        let title = t!("ti-follows", name = self.name(seat), card = words::card(card));
        let mut panel = Panel::new(title, [words::card_help(card)]);
        let mut others = table.clockwise_from(seat.index());
        others.retain(|&other| other != seat && self.acts_for(other));
        let follows = others.iter().map(|&other| Item::from(self.follow(played, other)));
        let followers = others.iter().copied().filter(|&other| played.is_followed_by(other));
        let payers = followers
            .clone()
            .filter(|&it| card == TECHNOLOGY && !table.has_quirk(it, Quirk::ResearchesFreely));
        let own = Some(seat).filter(|&seat| self.acts_for(seat));
        let items: Vec<Item> = match card {
            LEADERSHIP => {
                let bought = own.into_iter().chain(followers).map(|seat| (seat, 1));
                let gains = own.map(|seat| (seat, 3)).into_iter().chain(bought);
                gains.filter_map(|(seat, count)| self.tokens(seat, count)).collect()
            }
            POLITICS => Vec::from_iter(self.new_speaker().map(Item::from)),
            TRADE => {
                let payers = others.iter().filter(|&&other| {
                    table.pays_to_follow(other, card) && !played.followers.contains(&(other, false))
                });
                let free = |&other: &Seat| {
                    self.offer(
                        t!("ti-follows-free", name = self.name(other)),
                        Command::Follow(other, card, Following::Free),
                    )
                };
                payers.map(free).map(Item::from).collect()
            }
            WARFARE => followers
                .map(|other| self.for_player(other, self.production_opener(other)).into())
                .collect(),
            TECHNOLOGY => own
                .into_iter()
                .chain(followers)
                .filter_map(|it| self.research(played, it))
                .collect(),
            IMPERIAL => own.into_iter().flat_map(|seat| self.imperial(seat)).collect(),
            _ => Vec::new(),
        };
        panel.row("", follows.chain(items));
        panel.row(
            t!("ti-pay-resources", count = RESEARCH_FEE),
            payers.filter_map(|seat| self.research_fee(played, seat)),
        );
        Some(panel)
    }

    /// On the shared screen, its label says whose it is.
    fn for_player(self, seat: Seat, opener: Opener) -> Opener {
        if self.viewer == Actor::Seat(seat) {
            opener
        } else {
            Opener { label: opener.name.clone(), ..opener }
        }
    }

    fn follow(self, played: &Secondary, seat: Seat) -> Offer {
        let follows = played.is_followed_by(seat);
        let command = Command::Follow(
            seat,
            played.card,
            if follows { Following::No } else { Following::Yes },
        );
        let offer = match self.viewer {
            Actor::Table => self
                .offer(self.name(seat), command)
                .named(t!("ti-follower", name = self.name(seat))),
            Actor::Seat(_) => self.offer(t!("ti-follow", card = words::card(played.card)), command),
        };
        if follows { offer.chosen(true).icon(Icon::Check) } else { offer.chosen(false) }
    }

    /// New command tokens, for a seat that counts its own. The label shows the pool that they join.
    fn tokens(self, seat: Seat, count: i8) -> Option<Item> {
        let held = &self.table().holdings[seat.index()];
        let gain = t!("ti-gain-tokens", name = self.name(seat), count = count);
        let label = format!("{gain} · {} {}", Counter::Tactic.pool(), held.count(Counter::Tactic));
        let offer = self.offer(label, Command::Add(seat, Counter::Tactic, count)).named(gain);
        held.counts.then(|| offer.into())
    }

    /// Once the seat has researched, it says what.
    fn research(self, played: &Secondary, seat: Seat) -> Option<Item> {
        if self.table().has_quirk(seat, Quirk::CannotResearch) {
            return self.tokens(seat, 3);
        }
        let opener = self.opener(List::Research(seat)).icon(Icon::Research).under(&self.name(seat));
        let learned = played.learned.iter().filter(|(whose, _)| *whose == seat);
        let learned = Vec::from_iter(learned.map(|(_, name)| name.as_str()));
        if learned.is_empty() {
            return Some(self.for_player(seat, opener).into());
        }
        let label = format!("{}: {}", self.name(seat), learned.join(", "));
        Some(Opener { label, ..opener.icon(Icon::Check).chosen(true) }.into())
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

    fn imperial(self, seat: Seat) -> [Item; 2] {
        let is_taken = self.table().gained_by_imperial(|source| *source == Source::Imperial) > 0;
        let point = self.offer(
            t!("ti-imperial-point"),
            Command::Score(seat, Source::Imperial, if is_taken { -1 } else { 1 }),
        );
        let rival = self.table().mecatols_owner().filter(|&owner| owner != seat && !is_taken);
        let obstacle = rival
            .filter(|_| !self.overriding)
            .map(|it| t!("ti-holds-mecatol", name = self.name(it)));
        [
            point.icon(Icon::Mecatol).chosen(is_taken).unless(obstacle).into(),
            self.opener(List::Public(seat)).icon(Icon::Points).into(),
        ]
    }
}
