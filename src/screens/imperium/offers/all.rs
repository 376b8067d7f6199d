//! Every offer and form that a viewer has, for the test that both clients reach them all.

use super::{Form, List, Offer, Offers};
use crate::imperium::Phase;
use crate::imperium::catalog::Trait;
use crate::journal::{Actor, Seat};

impl<'a> Offers<'a> {
    pub fn all(self) -> (Vec<Offer>, Vec<Form<'a>>) {
        let table = self.table();
        let (mut offers, mut forms) = (vec![self.undo(), self.redo()], Vec::new());
        if table.phase == Phase::Finished {
            offers.retain(Offer::is_open);
            return (offers, forms);
        }
        let mut lists = Vec::from_iter([self.agendas(), self.tie()].into_iter().flatten());
        offers.extend([self.step(), self.count_tokens()].into_iter().flatten());
        offers.extend(self.picks().into_iter().map(|(_, offer)| offer));
        offers.extend(self.actions());
        lists.extend(self.new_speaker().map(|_| List::Speaker));
        for seat in table.seats().filter(|&seat| self.acts_for(seat)) {
            self.add_a_seats(seat, &mut offers, &mut forms, &mut lists);
        }
        if self.viewer == Actor::Table {
            offers
                .extend([Some(self.undo_step()), self.pause(), self.nexus()].into_iter().flatten());
            offers.extend(
                table.laws.iter().filter_map(|law| self.repeal(&law.name)).chain(self.rare_steps()),
            );
            offers.extend(table.seats().flat_map(|seat| self.roles(seat)));
            if table.phase == Phase::Action {
                lists.extend(table.revealed().map(|(index, _)| List::Objective(index)));
                offers.extend(table.revealed().filter_map(|(index, _)| self.withdraw(index)));
            }
        }
        offers.extend(lists.iter().flat_map(|list| self.list(list)));
        offers.retain(Offer::is_open);
        (offers, forms)
    }

    fn add_a_seats(
        self,
        seat: Seat,
        offers: &mut Vec<Offer>,
        forms: &mut Vec<Form<'a>>,
        lists: &mut Vec<List>,
    ) {
        let table = self.table();
        offers.extend(
            [
                self.public_objectives(seat),
                self.gains(seat),
                self.relics(seat),
                self.captives(seat),
            ]
            .concat(),
        );
        for (source, _) in table.sources(seat).into_iter().filter(|(_, points)| *points > 0) {
            offers.push(self.lose(seat, source));
            lists.push(List::MovePoint(seat, source.clone()));
        }
        for (planet, flip) in self.planets(seat) {
            offers.extend(self.planet_options(seat, planet).into_iter().chain([flip]));
            forms.extend(self.attachments(seat, planet));
            lists.push(List::Attachment(seat, planet.into()));
        }
        offers.extend(self.leaders(seat).into_iter().flat_map(|(_, standings)| standings));
        forms.extend(
            self.ballot(seat).into_iter().chain([self.other_points(seat), self.names(seat)]),
        );
        lists.extend(
            [List::Secret(seat), List::Planet(seat), List::Support(seat)]
                .into_iter()
                .chain(self.give_card(seat)),
        );
        if table.prophecy {
            lists.extend([List::Relic(seat, None), List::Captive(seat)]);
            lists.extend(Trait::ALL.into_iter().filter_map(|kind| self.forge(seat, kind).ok()));
        }
        if self.viewer != Actor::Table {
            lists.push(List::DrawnSecret(seat));
            offers.extend(
                self.secret_objectives(seat)
                    .into_iter()
                    .flat_map(|(score, give_back)| give_back.into_iter().chain([score])),
            );
        }
    }
}
