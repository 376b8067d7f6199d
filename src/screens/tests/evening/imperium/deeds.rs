//! How people enter each thing that the bots did, by the buttons on their phones.

use super::super::phone::Phone;
use super::Evening;
use crate::imperium::table::agenda::{Ballot, Choice};
use crate::imperium::table::points::{Point, Source};
use crate::imperium::table::{Action, Table};
use crate::imperium::{Command, Fact, Imperium};
use crate::journal::Seat;

use crate::text::{Words, imperium as words, t};

/// The name of the button in view that sends that command.
#[track_caller]
fn button_for(phone: &Phone<Imperium>, command: &Command) -> String {
    let meaning = format!("[{command:?}]");
    let offer = phone
        .offers()
        .into_iter()
        .find(|offer| offer.order().is_some_and(|order| order.meaning().contains(&meaning)));
    offer
        .unwrap_or_else(|| {
            panic!("{:?} has no button for {command:?} in {:?}", phone.seat, phone.dialog())
        })
        .name
        .clone()
}

#[track_caller]
fn press_for(phone: &mut Phone<Imperium>, command: Command) {
    phone.press(&button_for(phone, &command));
}

impl Evening {
    /// `table` is how the bots' game stood before these facts.
    pub(super) fn enter(&mut self, facts: &[Fact], table: &Table) {
        match facts[0] {
            Fact::Picked(seat, card) => self.take_turn(seat, Command::Pick(seat, card)),
            Fact::Acted(seat, Action::Tactical) if !self.has_phone(seat) => {
                self.take_turn(seat, Command::Advance)
            }
            Fact::Acted(seat, action) => self.take_turn(seat, Command::Act(seat, action)),
            Fact::Joined(seat, card, _) => self.follow(seat, card),
            Fact::Speaker(speaker) => {
                let phone = self.beside_the_turn(table.owes_a_speaker().unwrap());
                press_for(phone.press(&t!("ti-new-speaker")), Command::Speaker(speaker));
            }
            Fact::Scored(ref point) => self.score(point, table),
            Fact::Moved(ref motion) => {
                _ = self.runner().press(&t!("ti-name-agenda")).press(&motion.name)
            }
            Fact::Voted(seat, Ballot { choice: Some(ref choice), votes }) => {
                self.vote(seat, choice, votes - table.extra_votes(seat), table)
            }
            Fact::Voted(seat, _) if self.has_phone(seat) => {
                self.take_turn(seat, Command::Vote(seat, Ballot::default(), Vec::new()))
            }
            Fact::Resolved(ref choice, _) if table.leading_choices().len() != 1 => {
                let (phone, name) = (
                    self.phone_for(table.speaker),
                    t!("ti-decide", choice = words::choice(table, choice)),
                );
                if !phone.has(&name) {
                    phone.press(&t!("ti-other-choice"));
                }
                phone.press(&name);
            }
            _ => {
                let phone = self.runner();
                press_for(phone, Command::Advance);
                phone.go_on_anyway();
            }
        }
    }

    /// On a slow link a player may press again, and whoever runs the table may press for them.
    fn take_turn(&mut self, seat: Seat, command: Command) {
        let (runner, times) = (self.room.runner(), if self.room.has_fault(10) { 2 } else { 1 });
        let helps = self.has_phone(seat)
            && seat != runner
            && matches!(command, Command::Act(..))
            && self.room.has_fault(12);
        if helps {
            self.runner().press(&t!("phone-tab-table"));
        }
        let phone = self.phone_for(seat);
        phone.press_quickly(&button_for(phone, &command), times);
        if helps {
            let phone = self.phones.iter_mut().find(|phone| phone.seat == runner).unwrap();
            assert!(phone.press_quickly(&Action::Component.words(), 1).link.heard.is_err());
        }
    }

    /// Where a seat follows a card or names a Speaker.
    fn beside_the_turn(&mut self, seat: Seat) -> &mut Phone<Imperium> {
        if self.has_phone(seat) {
            self.phone(seat)
        } else {
            self.runner().press(&t!("phone-tab-table"))
        }
    }

    fn follow(&mut self, seat: Seat, card: u8) {
        let is_out_of_reach = self.has_phone(seat) && self.room.has_fault(3);
        let phone = self.beside_the_turn(seat);
        if is_out_of_reach {
            phone.link.leave_reach();
        }
        press_for(phone, Command::Follow(seat, card, true));
    }

    pub(super) fn come_back(&mut self) {
        for phone in self.phones.iter_mut().filter(|phone| !phone.link.is_in_reach) {
            phone.link.is_in_reach = true;
            assert_eq!(phone.look().link.news, [""; 0]);
        }
    }

    fn score(&mut self, &Point { seat, ref source, points, .. }: &Point, table: &Table) {
        let phone = if self.has_phone(seat) {
            self.phone(seat).press(&t!("ti-points"))
        } else {
            self.runner().press(&t!("phone-tab-table")).press(&words::name(table, seat))
        };
        match source {
            // Only a save of an older release has this source, so it is entered like any other reason.
            Source::Promissory => {
                phone.press(&words::source_kind(Source::Other(String::new()).kind())).fill(&[
                    (t!("adjust-by"), points.to_string()),
                    (t!("ti-reason"), "A note".into()),
                ]);
            }
            Source::Secret(name) => {
                _ = phone.press(&t!("ti-secret-of", name = words::name(table, seat))).press(name)
            }
            _ => press_for(phone, Command::Score(seat, source.clone(), points)),
        }
    }

    fn vote(&mut self, seat: Seat, choice: &Choice, votes: u8, table: &Table) {
        let phone = self.phone_for(seat);
        let field = phone.field_names().into_iter().find(|name| name.contains("votes")).unwrap();
        let draft = phone.draft(&[(field, votes.to_string())]);
        let name = format!("{}: {}", t!("ti-vote"), words::choice(table, choice));
        if !phone.has(&name) {
            phone.press(&t!("ti-other-choice"));
        }
        phone.take(&phone.offer(&name).unwrap().press.clone(), &draft);
    }
}
