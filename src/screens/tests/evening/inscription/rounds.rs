//! What everybody does in the rounds, whatever their route: answers, goals, wars and ballots.

use super::table::Evening;
use crate::inscription::game_box::{Component, Key};
use crate::inscription::ledger::Asset;
use crate::inscription::table::council::Ballot;
use crate::inscription::table::goals::Goal;
use crate::inscription::{Colours, Stage};
use crate::inscription::{Question, Sheet, Side};
use crate::journal::{Actor, Seat};
use crate::screens::inscription::Node;
use crate::screens::inscription::offers::FormId;
use crate::screens::{Attendance, Offers};
use crate::text::inscription::{player_name, question, table};
use crate::text::{Words, t};

impl Evening {
    /// Whoever runs the table presses on. Returns whether the table moved: a warning is heeded, and a button
    /// that is blocked must say why.
    pub fn try_to_move_on(&mut self) -> bool {
        let runner = self.room.runner();
        let (label, step) =
            self.read(runner, |view| (table::next(&view), (view.now(), view.next())));
        let phone = self.phone(runner).look();
        let Some(offer) = phone.offer(&label) else { return false };
        if offer.is_open() && phone.press(&label).dialog() == Some(&t!("loss-title")) {
            // A pad may have had nothing to circle, or its taps may be on their way.
            let is_harmless = |line: &&str| {
                line.ends_with(&t!("loss-no-sheet")) || *line == t!("loss-nothing-yet")
            };
            let answer = if phone.dialog_words().iter().all(is_harmless) {
                t!("loss-go-on")
            } else {
                t!("loss-go-back")
            };
            phone.press(&answer);
        }
        self.read(runner, |view| (view.now(), view.next())) != step
    }

    #[track_caller]
    pub fn move_on(&mut self) {
        let runner = self.room.runner();
        self.phone(runner).look().go_home();
        let has_moved = self.try_to_move_on();
        assert!(
            has_moved,
            "the table is stuck on {:?}",
            self.read(runner, |view| (view.next(), view.obstacle()))
        );
    }

    /// Answers all that the phone asks, from the cardboard.
    pub fn answer_questions(&mut self, seat: Seat) {
        self.come_back(seat);
        if self.read(seat, |view| view.questions().is_empty()) {
            return;
        }
        self.phone(seat).look().go_home();
        loop {
            let phone = self.phone(seat);
            if phone.dialog().is_none() {
                let is_opener = |name: &String| {
                    (1..40).any(|count| *name == t!("questions-open", count = count))
                };
                let Some(opener) =
                    phone.offers().iter().map(|offer| offer.name.clone()).find(is_opener)
                else {
                    return;
                };
                phone.press(&opener);
            }
            self.answer(seat);
        }
    }

    /// Answers the question in the open dialog.
    pub fn answer(&mut self, seat: Seat) {
        let phone = &self.phones[seat.index()];
        let asked = phone.nodes().into_iter().find_map(|node| match node {
            Node::Asked(asked) => Some(asked.words.clone()),
            _ => None,
        });
        let mut candidates = Vec::from(Sheet::ALL.map(Question::Objective));
        candidates.extend(
            self.phones
                .iter()
                .flat_map(|phone| Sheet::ALL.map(|sheet| Question::Edition(phone.seat, sheet))),
        );
        let draw = t!("answer", answer = t!("relic-draw"));
        if self.phone(seat).has(&draw) {
            self.phone(seat).press(&draw);
            return;
        }
        let phone = &self.phones[seat.index()];
        let listed = self.read(seat, |view| {
            candidates.into_iter().find(|other| Some(question(&view, other)) == asked)
        });
        let in_the_form = phone.form().map(|form| match &form.form.id {
            FormId::Answer { question, .. } => question.clone(),
            other => panic!("{other:?} is no answer"),
        });
        let printed = self.paper.view(seat);
        let answer = match in_the_form.or(listed).expect("a question is in view") {
            Question::Component(component) => return self.copy(seat, component),
            Question::Objective(sheet) => printed.objective(sheet).unwrap().words(),
            Question::Edition(owner, _) => t!("answer", answer = self.edition(owner).words()),
            Question::Value(key) => {
                t!("answer", answer = printed.game_box().number(&key).unwrap().to_string())
            }
            Question::RelicVp(owner, entry) => {
                t!("answer", answer = self.relic_vp(owner, entry).to_string())
            }
        };
        self.phone(seat).press(&answer);
    }

    /// The VP on the card that a seat drew for that entry.
    fn relic_vp(&self, seat: Seat, entry: crate::inscription::ledger::EntryId) -> i16 {
        use crate::inscription::ledger::Item;
        let nth = self.read(seat, |view| {
            let entries = view.ledger().unwrap().entries();
            let relics = entries.iter().filter(|booked| {
                matches!(
                    booked.entry.item,
                    Item::Relic(_) | Item::RelicCard(_) | Item::Claim(Asset::Relic)
                )
            });
            relics.take_while(|booked| booked.entry.id != entry).count()
        });
        let printed = self.paper.view(seat);
        printed
            .game_box()
            .number(&Key::RelicVp(printed.relics(seat)[nth].name.unwrap().clone()))
            .unwrap()
    }

    fn copy(&mut self, seat: Seat, component: Component) {
        let nobody = Attendance::default();
        let form = Offers::in_window(&self.cardboard, &nobody, Actor::Table)
            .ask(&Question::Component(component))
            .form
            .unwrap();
        let rows = Vec::from_iter(
            form.fields.all.iter().map(|field| (field.name.clone(), field.initial.clone())),
        );
        drop(form);
        self.phone(seat).fill(&rows);
    }

    /// Somebody sees that the chart's icons were copied wrongly, and mends each edition's.
    pub fn mend_the_chart(&mut self) {
        self.is_miscopied = false;
        for seat in Seat::all(self.phones.len()) {
            self.answer_questions(seat);
            // An edition that nobody has named yet is mended at a later production.
            self.is_miscopied |= self.read(seat, |view| {
                view.mirrors(seat) && view.print(seat).editions[Sheet::Industry as usize].is_none()
            });
            let component = Component::Goods(self.edition(seat));
            let phone = self
                .phone(seat)
                .look()
                .go_home()
                .press(&t!("phone-tab-table"))
                .press(&t!("mend-value"));
            let name = component.words(Colours::UNKNOWN);
            if phone.has(&name) {
                phone.press(&name);
                self.answer(seat);
            }
            self.phone(seat).go_home();
        }
    }

    pub fn declare(&mut self, seat: Seat, goal: Goal) {
        let name = self.read(seat, |view| player_name(&view, seat));
        let phone = self.phone(seat).look().go_home().press(&t!("phone-tab-cards"));
        phone.press(&t!("goal-declare", name = name, goal = goal.words())).go_home();
    }

    /// A pad adds its bonuses by itself, so its player enters what is left.
    pub fn fight(&mut self, seat: Seat, strengths: [u8; 2]) {
        self.check_that_the_table_waits_for(seat);
        self.answer_questions(seat);
        let bonuses = self.read(seat, |view| {
            Side::ALL.map(|side| {
                if view.mirrors(seat) { view.ledger().unwrap().tally().strength(side) } else { 0 }
            })
        });
        let phone = self.phone(seat).look();
        let mut names = phone.field_names();
        names.retain(|name| !name.contains('+'));
        let nodes = [0, 1].map(|side| (i16::from(strengths[side]) - bonuses[side]).max(0));
        let form = |nodes: [i16; 2]| {
            Vec::from_iter(names.iter().cloned().zip(nodes.map(|nodes| nodes.to_string())))
        };
        if self.read(seat, |view| view.coming_war()) == Some(Stage::II) && self.slips(6) {
            let phone = self.phone(seat).fill(&form([44, nodes[1]]));
            assert_eq!(
                phone.dialog(),
                Some(t!("loss-title").as_str()),
                "nobody asks about a strength of 44"
            );
            phone.press(&t!("loss-go-back"));
        }
        let others = self.seats().into_iter().find(|&other| other != seat);
        let Some(other) = others.filter(|_| self.slips(6)) else {
            return self.send_strengths(seat, &form(nodes));
        };
        self.send_strengths(seat, &form(nodes.map(|nodes| nodes + 1)));
        let page = self.phone(other).look().whole_page();
        self.phone(seat).press(&t!("undo"));
        self.send_strengths(seat, &form(nodes));
        assert_eq!(
            self.phone(other).look().whole_page(),
            page,
            "a page depends on a hidden strength"
        );
    }

    fn send_strengths(&mut self, seat: Seat, form: &[(String, String)]) {
        self.phone(seat).fill(form).go_on_anyway();
    }

    /// Whoever was told another income than the chart now pays must have been told the difference.
    pub fn read_the_incomes(&mut self) {
        for seat in self.seats() {
            let has_changed =
                self.read(seat, |view| !view.ledger().unwrap().changed_incomes().is_empty());
            if has_changed && self.phones[seat.index()].link.is_in_reach {
                let noted =
                    t!("income-noted", name = self.read(seat, |view| player_name(&view, seat)));
                assert!(!self.phone(seat).look().go_home().press(&noted).has(&noted));
            }
        }
    }

    pub fn vote(&mut self, seat: Seat, ballot: Ballot) {
        self.check_that_the_table_waits_for(seat);
        self.answer_questions(seat);
        let phone = self.phone(seat).look();
        if phone.has(&t!("ballot-other")) {
            phone.press(&t!("ballot-other"));
        }
        let names = phone.field_names();
        let mut entries = vec![(names[0].clone(), ballot.paid().to_string())];
        if names.contains(&t!("ballot-free")) {
            entries.push((t!("ballot-free"), ballot.free.to_string()));
        } else {
            entries[0].1 = ballot.votes.to_string();
        }
        if names.contains(&t!("ballot-side")) {
            let side = ballot
                .side
                .filter(|_| ballot.votes > 0)
                .map_or_else(|| t!("abstain"), |side| side.words());
            entries.push((t!("ballot-side"), side));
        }
        phone.fill(&entries);
    }
}
