//! The final calculator: counting one paper sheet, part by part.

use super::{Offer, Offers, components};
use crate::inscription::game_box::{Key, Spot, Value};
use crate::inscription::ledger::{Asset, Booked, Count, Follow, Item, LedgerView, Track};
use crate::inscription::table::goals::Goal;
use crate::inscription::{MAX_SEATS, Phase, Points, Question, SeatCommand, Sheet, Side, Stage};
use crate::journal::Seat;
use crate::scene::inscription::printed::{self, Printed};
use crate::scene::{Figure, Icon};
use crate::text::inscription::{ledger, table};
use crate::text::{Words, capitalized, t};

/// How many spaces to offer of a track whose length is not known yet.
const SPACES_OFFERED: u8 = 12;

pub struct Counting {
    /// Each has a heading, and offers with the picture of a printed space. Their labels are captions.
    pub groups: Vec<Group>,
    /// What the table has settled, and the count cannot change.
    pub settled: Vec<String>,
    /// Each removes the part that it names.
    pub parts: Vec<Offer>,
    /// What My box has to be told first.
    pub question: Option<Question>,
}

/// One seat's sheet, while it is counted.
#[derive(Clone, Copy)]
struct Counter<'a> {
    offers: Offers<'a>,
    ledger: LedgerView<'a>,
    sheet: Sheet,
}

pub type Group = (String, Vec<(Vec<Figure>, Offer)>);

fn picture(printed: Printed, number: Option<i16>) -> Vec<Figure> {
    printed::space(printed, number.map(Value::Number).as_ref())
}

impl Counter<'_> {
    fn offer(self, label: String, name: String, count: Count) -> Offer {
        self.offers.for_seat(self.ledger.seat, label, SeatCommand::Count(count)).named(name)
    }

    /// Adds the item, or removes it if it is there.
    fn switch(self, entries: &[Booked], label: String, name: String, item: Item) -> Offer {
        let old = entries.iter().find(|booked| booked.entry.item == item);
        let count = old.map_or(Count::Add(self.sheet, item), |old| Count::Remove(old.entry.id));
        self.offer(label, name, count).chosen(old.is_some())
    }

    fn points(self, relic: bool) -> Group {
        let values: Vec<i8> =
            if relic { (0..=7).collect() } else { (1..=12).chain([-1, -2]).collect() };
        let tile = |vp: i8| {
            let words = Asset::Vp(vp).words(self.ledger.colours());
            let (name, item) = if relic {
                (t!("count-relic", vp = words), Item::Relic(vp))
            } else {
                (t!("count-add", vp = words), Item::Claim(Asset::Vp(vp)))
            };
            let offer = self.offer(String::new(), name, Count::Add(self.sheet, item));
            (picture(Printed::Points, Some(vp.into())), offer.repeating())
        };
        let heading = match self.sheet {
            _ if relic => t!("count-relics"),
            Sheet::Navigation => t!("count-circled"),
            _ => t!("count-circled-other"),
        };
        (heading, values.into_iter().map(tile).collect())
    }

    fn slots(self, entries: &[Booked]) -> Group {
        let tile = |slot: u8| {
            let vp = self.offers.view().game_box().number(&Key::MecatolVp(slot));
            let name = t!("entry-mecatol-slot", slot = slot);
            let offer = self.switch(entries, slot.to_string(), name, Item::MecatolSlot(slot));
            (picture(Printed::Points, vp), offer)
        };
        (t!("count-slot"), (1..=MAX_SEATS as u8).map(tile).collect())
    }

    /// Tapping the last marked space again unmarks it.
    fn track(self, track: Track) -> Group {
        let print = self.ledger.print();
        let filled = self.ledger.tally().filled(track);
        let spaces = print.length(track).unwrap_or(SPACES_OFFERED.max(self.ledger.spaces(track)));
        let title = capitalized(&track.words(self.ledger.colours()));
        let tile = |space: u8| {
            let name = t!("entry-filled", track = title.as_str(), spaces = space);
            let count = Count::Track(track, space - u8::from(space == filled));
            let vp = print.number(Spot::Vp(track, space)).ok();
            let offer = self.offer(space.to_string(), name, count).chosen(space <= filled);
            (picture(components::printed_on(track), vp), offer)
        };
        let heading = match track {
            Track::Councilors => t!("count-councilors"),
            _ => t!("count-track", track = title.as_str()),
        };
        (heading, (1..=spaces).map(tile).collect())
    }

    fn wars(self, entries: &[Booked]) -> Group {
        let tile = |stage: Stage, side: Side| {
            let name = t!("entry-war-lost", war = stage.section() + 1, side = side.words());
            let item = Item::Spoils { stage, side, won: false };
            let penalty = self.ledger.print().war_penalty(stage, side).ok();
            let offer = self.switch(entries, components::war_box(stage, side), name, item);
            (picture(Printed::Penalty, penalty), offer)
        };
        let boxes =
            Stage::WARS.into_iter().flat_map(|stage| Side::ALL.map(|side| tile(stage, side)));
        (t!("count-wars"), boxes.collect())
    }

    /// `None` for an entry that has nothing to do with this sheet's points.
    fn part(self, booked: &Booked) -> Option<Offer> {
        let view = self.offers.view();
        let entry = booked.entry;
        let scored = |follow: &Follow| match *follow {
            Follow::Vp { sheet, vp, .. } if sheet == self.sheet => Some(Points::from(vp)),
            _ => None,
        };
        let points: Vec<Points> = booked.follows.iter().filter_map(scored).collect();
        let is_counted = matches!(entry.item, Item::Filled(..) | Item::Relic(_));
        if points.is_empty() && !(is_counted && entry.sheet == self.sheet) {
            return None;
        }
        let vp = t!("vp", vp = table::points(&view, points.into_iter().sum()));
        let label = match entry.item {
            Item::Claim(Asset::Vp(_)) => vp,
            _ => format!("{} = {vp}", ledger::entry(&view, entry)),
        };
        let name = t!("count-remove", part = label.as_str());
        Some(self.offer(label, name, Count::Remove(entry.id)).icon(Icon::Cross))
    }
}

impl Offers<'_> {
    /// Whether the viewer can count that seat's paper sheets now.
    pub fn counts_for(self, seat: Seat) -> bool {
        let view = self.view();
        let is_seated = seat.index() < view.seat_count();
        view.phase() == Phase::Scoring && is_seated && self.acts_for(seat) && !view.mirrors(seat)
    }

    pub fn counting(self, seat: Seat, sheet: Sheet) -> Option<Counting> {
        let view = Some(self.view()).filter(|_| self.counts_for(seat))?;
        let counter = Counter { offers: self, ledger: view.ledger_of(seat)?, sheet };
        let entries = counter.ledger.entries();
        let mut groups = vec![counter.points(false)];
        match sheet {
            Sheet::Navigation => {
                groups.push(counter.points(true));
                if view.award(Some(seat), Goal::Mecatol).is_none() {
                    groups.push(counter.slots(&entries));
                }
            }
            Sheet::Warfare => groups.push(counter.wars(&entries)),
            Sheet::Expansion | Sheet::Industry => {
                let tracks =
                    Track::ALL.into_iter().filter(|&track| Spot::Length(track).sheet() == sheet);
                groups.extend(tracks.map(|track| counter.track(track)));
            }
        }
        let goals = Goal::ALL.into_iter().filter(|goal| goal.sheet() == sheet);
        let mut settled = Vec::new();
        for award in goals.filter_map(|goal| view.award(Some(seat), goal)) {
            let vp = t!("vp", vp = table::points(&view, award.vp.into()));
            settled.push(format!("{} = {vp}", award.claim.goal.words()));
        }
        Some(Counting {
            groups,
            settled,
            parts: entries.iter().filter_map(|booked| counter.part(booked)).collect(),
            question: view.counting_questions(seat, sheet).into_iter().next(),
        })
    }
}
