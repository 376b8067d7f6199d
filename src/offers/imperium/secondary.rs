//! What follows from a strategy card that has been played.

use super::panel::{Door, Item, Opener, Panel};
use super::{List, Offer, Offers};
use crate::imperium::factions::Quirk;
use crate::imperium::table::holdings::Counter;
use crate::imperium::table::points::Source;
use crate::imperium::table::{
    Following, IMPERIAL, POLITICS, Secondary, TECHNOLOGY, TRADE, WARFARE,
};
use crate::imperium::{Command, Phase};
use crate::journal::{Actor, Seat};
use crate::scene::Icon;
use crate::text::{imperium as words, t};

impl Offers<'_> {
    /// The card that was played last, with the way to the earlier ones and to a Speaker who is still
    /// to be named. Once everyone has passed, only those ways are left.
    pub fn secondary(self) -> Option<Panel> {
        let (newest, earlier) = self.table().played.split_last()?;
        let mut panel = self.played(newest)?;
        let opener = |played: &Secondary| {
            Opener::new(words::card(played.card), Door::Played(played.card))
                .under(&t!("ti-played-earlier"))
        };
        if self.table().phase == Phase::Scoring {
            panel = Panel::default();
            panel.row(
                "",
                [Opener {
                    label: t!("ti-follow", card = words::card(newest.card)),
                    ..opener(newest)
                }],
            );
            return Some(panel);
        }
        let speaker = self.new_speaker().filter(|_| newest.card != POLITICS);
        panel.row(
            t!("ti-played-earlier"),
            speaker.into_iter().chain(earlier.iter().rev().map(opener)),
        );
        Some(panel)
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
        let own = Some(seat).filter(|&seat| self.acts_for(seat));
        let items: Vec<Item> = match card {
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
            TECHNOLOGY => {
                own.into_iter().chain(followers).filter_map(|seat| self.research(seat)).collect()
            }
            IMPERIAL => own.into_iter().flat_map(|seat| self.imperial(seat)).collect(),
            _ => Vec::new(),
        };
        panel.row("", follows.chain(items));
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
        Offer { icon: follows.then_some(Icon::Check), ..offer.chosen(follows) }
    }

    fn research(self, seat: Seat) -> Option<Item> {
        if !self.table().has_quirk(seat, Quirk::CannotResearch) {
            let opener =
                self.opener(List::Research(seat)).icon(Icon::Research).under(&self.name(seat));
            return Some(self.for_player(seat, opener).into());
        }
        let tokens = self.offer(
            t!("ti-tokens-for-research", name = self.name(seat)),
            Command::Add(seat, Counter::Tactic, 3),
        );
        self.table().holdings[seat.index()].counts.then(|| tokens.into())
    }

    fn imperial(self, seat: Seat) -> [Item; 2] {
        let is_taken = self.table().gained_by_imperial(|source| *source == Source::Imperial) > 0;
        let point = self.offer(
            t!("ti-imperial-point"),
            Command::Score(seat, Source::Imperial, if is_taken { -1 } else { 1 }),
        );
        [
            point.icon(Icon::Mecatol).chosen(is_taken).into(),
            self.opener(List::Public(seat)).icon(Icon::Points).into(),
        ]
    }
}
