//! Every offer and form that a viewer has, for the test that both clients reach them all.

use super::{Form, Offer, Offers, Step};
use crate::inscription::ledger::Asset;
use crate::inscription::table::goals::Goal;
use crate::inscription::{Dealer, Phase, Sheet};
use crate::screens::inscription::offers::Announcing;

impl<'a> Offers<'a> {
    /// Marks on a sheet are left out: they are pressed on its picture.
    pub fn all(self) -> (Vec<Offer>, Vec<Form<'a>>) {
        let view = self.view();
        let (mut offers, mut forms) = (vec![self.undo(), self.redo()], Vec::new());
        let scoring = matches!(view.phase(), Phase::Scoring | Phase::Finished);
        for &goal in view.goals().iter().filter(|_| !scoring) {
            offers.extend(self.declarations(goal));
            for award in view.awards(goal) {
                offers.extend(self.withdraw(award.claim));
                offers.extend(self.redate(award.claim).into_iter().flatten());
            }
            if let Goal::Objective(sheet) = goal {
                offers.extend(self.objective_cards(sheet));
            }
        }
        let mended = self.mendable().into_iter().map(|(_, question)| question).take(1);
        let first = self.open_questions().into_iter().take(1);
        let first =
            first.filter(|(asking, _)| asking.viewer == self.viewer).map(|(_, question)| question);
        for question in first.chain(mended) {
            let asked = self.ask(&question);
            offers.extend(asked.answers);
            forms.extend(asked.form);
        }
        for seat in view.seats().filter(|&seat| self.acts_for(seat)) {
            offers.extend(self.factions(seat).into_iter().chain(self.shallower(seat)));
            offers.extend(
                [self.marker(seat), self.draw_relic(seat), self.abstain_for(seat)]
                    .into_iter()
                    .flatten(),
            );
            forms.extend(
                [self.rename(seat), self.holdings(seat), self.scores(seat)].into_iter().flatten(),
            );
            for counting in Sheet::ALL.into_iter().filter_map(|sheet| self.counting(seat, sheet)) {
                let tiles = counting.groups.into_iter().flat_map(|(_, tiles)| tiles);
                offers.extend(tiles.map(|(_, offer)| offer).chain(counting.parts));
            }
            if self.announcing(seat, &[]) == Announcing::Now {
                forms.extend(self.strengths(seat).into_iter().chain(self.announced_ballot(seat)));
            }
        }
        match self.seat() {
            None => self.add_the_tables(&mut offers, &mut forms),
            Some(_) if !scoring => self.add_a_seats(&mut offers, &mut forms),
            Some(_) => {}
        }
        offers.retain(Offer::is_open);
        forms.retain(|form| !form.fields.all.is_empty());
        (offers, forms)
    }

    fn add_the_tables(self, offers: &mut Vec<Offer>, forms: &mut Vec<Form<'a>>) {
        if let Some(Step::Press(offer)) = self.step() {
            offers.push(offer);
        }
        offers.extend(self.any_event().into_iter().map(|(_, offer)| offer));
        offers.extend(self.black_die());
        offers.extend(
            [Some(self.undo_step()), self.end_early(), self.ai_to_paper()].into_iter().flatten(),
        );
        offers.extend(
            [
                self.agendas(),
                self.roll_off(),
                self.seating(),
                self.difficulties(),
                self.ai_places(),
            ]
            .concat(),
        );
        forms.extend(
            [
                self.dice().filter(|_| !self.view().is_settling()),
                self.ai_number(),
                self.ai_sheet(),
                self.date(),
            ]
            .into_iter()
            .flatten(),
        );
    }

    fn add_a_seats(self, offers: &mut Vec<Offer>, forms: &mut Vec<Form<'a>>) {
        let view = self.view();
        offers.extend(
            Sheet::ALL
                .into_iter()
                .filter_map(|sheet| self.activate(sheet).or(self.make_active(sheet))),
        );
        offers.extend(Self::claimable().filter_map(|asset| self.claim(asset)));
        offers.extend(Asset::STOCK.into_iter().filter_map(|asset| self.spend(asset)));
        offers.extend(self.ticks());
        offers.extend(
            [
                self.technologies(),
                self.effect_answers(),
                self.abilities(),
                self.ballots_against_ai(),
            ]
            .concat(),
        );
        for relic in [false, true]
            .into_iter()
            .filter(|&relic| !relic || view.options().cards == Dealer::Table)
        {
            offers.extend(self.points(relic).into_iter().map(|(_, offer)| offer));
            forms.extend(
                self.other_points(relic)
                    .filter(|_| self.pad().is_some_and(|pad| pad.active().is_some())),
            );
        }
        let on_a_pad = self.pad().filter(|pad| pad.active().is_some());
        offers.extend(on_a_pad.into_iter().flat_map(|pad| self.relic_names(pad.seat)));
        let relics = self.seat().into_iter().flat_map(|seat| view.relics(seat));
        offers.extend(relics.filter_map(|relic| Some(self.play_relic(self.seat()?, relic.name?))));
        if let Some(newest) = view.ledger().and_then(|ledger| ledger.entries().pop()) {
            offers.extend(self.strike(newest.entry.id));
            forms.extend(self.correction(Some(newest.entry.id)));
        }
        forms.extend(
            [self.muster(), self.secret_ballot(), self.correction(None), self.adjustment()]
                .into_iter()
                .flatten(),
        );
    }
}
