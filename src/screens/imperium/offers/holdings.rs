//! What a player may keep track of: planets, counters, leaders, relics and captured units.

use super::{Form, FormId, List, Offer, Offers, Order};
use crate::imperium::Command;
use crate::imperium::Imperium;
use crate::imperium::catalog::{Planet, Trait};
use crate::imperium::table::holdings::{Change, Counter, Leader, MAX_ATTACHED};
use crate::imperium::table::planets::ListedPlanet;
use crate::journal::Seat;
use crate::scene::Icon;
use crate::screens::Fields;
use crate::screens::field::Number;
use crate::screens::tree::{Picture, Stepper};
use crate::text::{Words, imperium as words, t};

impl<'a> Offers<'a> {
    pub fn track(self, seat: Seat, label: String, change: Change) -> Offer {
        self.offer(label, Command::Track(seat, change))
    }

    fn planet(self, seat: Seat, name: &str) -> Option<(&'static Planet, &'a ListedPlanet)> {
        self.table().planets_of(seat).into_iter().find(|(card, _)| card.name == name)
    }

    /// Each of a seat's planets by name, with the offer to exhaust or ready it.
    pub fn planets(self, seat: Seat) -> Vec<(&'static str, Offer)> {
        let flip = |(card, listed): (&'static Planet, &ListedPlanet)| {
            let flip = Change::Exhaust(card.name.clone(), !listed.exhausted);
            let label = words::planet(card, listed);
            let mut offer = self.track(seat, label.clone(), flip).chosen(!listed.exhausted);
            if listed.exhausted {
                offer = offer.named(format!("{label}, {}", t!("ti-exhausted")));
            }
            offer.picture = card.legendary.then_some(Picture::Icon(Icon::Star));
            (card.name.as_str(), offer)
        };
        self.table().planets_of(seat).into_iter().map(flip).collect()
    }

    /// What else can be done with one planet.
    pub fn planet_options(self, seat: Seat, name: &str) -> Vec<Offer> {
        let Some((card, listed)) = self.planet(seat, name) else { return Vec::new() };
        let mut offers = vec![self.track(seat, t!("ti-remove"), Change::Lose(name.into()))];
        if self.table().prophecy {
            offers.push(self.track(seat, t!("ti-purge"), Change::Purge(name.into())));
        }
        if listed.specialty(card).is_some()
            && !listed.exhausted
            && self.table().has_card(seat, "Psychoarchaeology")
            && self.table().counts(seat)
        {
            let commands = vec![
                Command::Track(seat, Change::Exhaust(name.into(), true)),
                Command::Add(seat, Counter::TradeGoods, 1),
            ];
            offers.push(self.offer_all(t!("ti-exhaust-for-a-good"), commands));
        }
        for attached in &listed.attachments {
            let change = Change::Attachment(name.into(), attached.clone(), false);
            let offer = self.track(seat, attached.clone(), change);
            offers.push(offer.under(&t!("ti-remove")).icon(Icon::Cross));
        }
        if card.legendary {
            let flip = Change::ExhaustAbility(name.into(), !listed.ability_exhausted);
            let offer = self.track(seat, t!("ti-legendary"), flip);
            offers.push(offer.icon(Icon::Star).chosen(!listed.ability_exhausted));
        }
        offers
    }

    pub fn attachments(self, seat: Seat, name: &str) -> Option<Form<'a>> {
        let (card, listed) = self.planet(seat, name)?;
        let [resources, influence] = listed.attached;
        let resources =
            Number::from_zero("resources", t!("ti-attached-resources"), resources, MAX_ATTACHED);
        let influence =
            Number::from_zero("influence", t!("ti-attached-influence"), influence, MAX_ATTACHED);
        let fields = Fields::new(vec![resources.field(), influence.field()], move |filled| {
            let attached = [resources.count(filled)?, influence.count(filled)?];
            Ok(vec![self.sent(Command::Track(seat, Change::Attach(card.name.clone(), attached)))])
        });
        Some(self.new_form(FormId::Attachments(seat, name.into()), name.into(), fields))
    }

    pub fn counter(self, seat: Seat, counter: Counter) -> Stepper<Imperium> {
        let count = self.table().held(seat, counter);
        let step = |by: i8| self.offer(String::new(), Command::Add(seat, counter, by));
        let mut stepper = Stepper::new(counter.words(), Some(count.into()), |by| step(by).press);
        stepper.less = stepper.less.unless(step(-1).blocked).following_on();
        stepper.more = stepper.more.unless(step(1).blocked).following_on();
        let viewer = self.viewer;
        stepper.typed(0..=Counter::MAX.into(), move |count| {
            Order::new(viewer, vec![Command::Track(seat, Change::Count(counter, count as u8))])
                .into()
        })
    }

    /// Empty without the expansion.
    pub fn leaders(self, seat: Seat) -> Vec<(Leader, [Offer; 3])> {
        let held = &self.table().holdings[seat.index()];
        let standings = |leader: Leader| {
            let offers = leader.standings().map(|standing| {
                let offer = self.track(seat, standing.words(), Change::Leader(leader, standing));
                offer.under(&leader.words()).chosen(held.standing(leader) == standing)
            });
            (leader, offers)
        };
        Leader::ALL.into_iter().filter(|_| self.table().prophecy).map(standings).collect()
    }

    /// The relics that three fragments of a kind can buy, or why they cannot.
    pub fn forge(self, seat: Seat, kind: Trait) -> Result<List, String> {
        let any_relic =
            self.table().relic_deck().first().map(|name| name.to_string()).unwrap_or_default();
        match self.offer(String::new(), Command::Forge(seat, kind, any_relic)).blocked {
            Some(why) => Err(why),
            None => Ok(List::Relic(seat, Some(kind))),
        }
    }

    /// Each purges one of a seat's relics.
    pub fn relics(self, seat: Seat) -> Vec<Offer> {
        let purge = |name: &String| {
            let offer = self.track(seat, name.clone(), Change::PurgeRelic(name.clone()));
            offer.under(&t!("ti-purge")).detail(t!("ti-purge")).icon(Icon::Cross)
        };
        self.table().holdings[seat.index()].relics.iter().map(purge).collect()
    }

    /// Each returns one captured unit.
    pub fn captives(self, seat: Seat) -> Vec<Offer> {
        let release = |(index, &captive)| {
            let offer =
                self.track(seat, words::captive(self.table(), captive), Change::Release(index));
            offer.under(&t!("ti-release")).detail(t!("ti-release")).icon(Icon::Cross)
        };
        (0..).zip(&self.table().holdings[seat.index()].captives).map(release).collect()
    }

    pub fn nexus(self) -> Option<Offer> {
        let active = self.table().prophecy.then_some(self.table().nexus_active)?;
        let offer = self.speakers(t!("ti-nexus"), Command::Nexus(!active))?;
        Some(offer.icon(Icon::Wormhole).chosen(active))
    }
}
