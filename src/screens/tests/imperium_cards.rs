//! What Imperium's strategy cards and the custodians offer.

use crate::imperium::table::holdings::Change;
use crate::imperium::table::{Action, Next};
use crate::imperium::{Command, Imperium, Phase, Setup};
use crate::journal::{Actor, Journal, Seat};
use crate::screens::Attendance;
use crate::screens::Screens;
use crate::screens::imperium::offers::{List, Offer, Offers};
use crate::screens::imperium::{self, Dialog, Node, Press, ScreenState, Viewpoint};

struct Six(Journal<Imperium>, Attendance);

impl Six {
    /// In its first action phase, with Sol in the first seat, and planets tracked.
    fn new() -> Six {
        Six::led_by("Federation of Sol")
    }

    fn led_by(faction: &str) -> Six {
        let mut setup = Setup { prophecy: true, ..Setup::for_players(6, 1) };
        setup.players[0].faction = Some(faction.into());
        let mut six = Six(Journal::new(setup).unwrap(), Attendance::default());
        six.send(Command::Advance);
        for (seat, card) in (0..).zip([8, 7, 1, 2, 3, 4]) {
            six.send(Command::Pick(Seat(seat), card));
        }
        six.send(Command::Track(Seat(0), Change::Gain("Lodor".into())));
        six
    }

    fn send(&mut self, command: Command) {
        self.0.submit(Actor::Table, command, 0).unwrap();
    }

    fn offers(&self) -> Offers<'_> {
        Offers::in_window(&self.0, &self.1, Actor::Table)
    }

    /// Everyone plays their card and then passes.
    fn play_out(&mut self) {
        while let Next::Tactical(seat) = self.offers().table().next() {
            let card = self.offers().table().unused_cards(seat).first().copied();
            self.send(Command::Act(seat, card.map_or(Action::Pass, Action::Strategic)));
        }
    }

    /// The offers in a dialog.
    fn behind(&self, dialog: Dialog) -> Vec<Offer> {
        let mut state = ScreenState::default();
        Imperium::change(self.offers(), &mut state, imperium::Change::Open(dialog, Actor::Table));
        offers_in(&state.dialogs(self.offers(), None)[0].children)
    }

    fn stage(&self) -> Vec<Offer> {
        offers_in(&imperium::turn::stage(Viewpoint::new(self.offers(), &ScreenState::default())))
    }
}

fn offers_in(nodes: &[Node]) -> Vec<Offer> {
    nodes.iter().flat_map(Node::offers).cloned().collect()
}

/// The dialogs about played cards that these offers open.
fn doors(offers: Vec<Offer>) -> Vec<Dialog> {
    let opened = offers.into_iter().filter_map(|offer| match offer.press {
        Press::Change(imperium::Change::Open(dialog, _)) => Some(dialog),
        _ => None,
    });
    opened.filter(|dialog| matches!(dialog, Dialog::Played(_) | Dialog::Earlier)).collect()
}

fn offer(offers: Vec<Offer>, label: &str) -> Offer {
    offers.into_iter().find(|offer| offer.label.contains(label)).unwrap()
}

#[test]
fn every_card_can_still_be_followed_after_the_last_pass_and_research_is_paid_for() {
    let mut six = Six::new();
    six.play_out();
    assert_eq!(six.offers().table().phase, Phase::Scoring);
    assert_eq!(doors(six.stage()), [Dialog::Played(8), Dialog::Earlier]);
    assert_eq!(doors(six.behind(Dialog::Earlier)), [7, 4, 3, 2, 1].map(Dialog::Played));
    six.send(Command::Follow(Seat(0), 7, true));
    let research = offer(six.offers().list(&List::Research(Seat(0))), "Sarween Tools");
    let Press::Change(imperium::Change::Open(paying, _)) = research.press else {
        panic!("nothing asks how to pay")
    };
    assert_eq!(offer(six.behind(paying), "Pay").label, "Pay with Jord");
}

#[test]
fn a_game_does_not_start_without_a_word_about_a_starting_technology() {
    let mut setup = Setup::for_players(3, 1);
    setup.players[1].faction = Some("Winnu".into());
    let game = Six(Journal::new(setup).unwrap(), Attendance::default());
    let losses = game.offers().losses(&game.offers().step().unwrap().order().unwrap());
    assert!(
        matches!(&losses[..], [loss] if loss.starts_with("Seat 2 has not chosen a starting technology")),
        "{losses:?}"
    );
}

#[test]
fn imperial_gives_its_point_to_nobody_but_the_owner_of_mecatol_rex() {
    let mut six = Six::new();
    six.play_out();
    assert!(
        offer(six.behind(Dialog::Played(8)), "Mecatol Rex").blocked.unwrap().contains("custodians")
    );
    six.send(Command::Track(Seat(2), Change::Gain("Mecatol Rex".into())));
    let point = offer(six.behind(Dialog::Played(8)), "Mecatol Rex");
    assert!(point.blocked.unwrap().contains("Seat 3"));
}

#[test]
fn the_speaker_is_not_offered_again_and_an_elimination_is_confirmed() {
    let six = Six::new();
    let offers = six.offers();
    let names = Vec::from_iter(offers.list(&List::Speaker).into_iter().map(|offer| offer.label));
    assert_eq!(names, ["Seat 2", "Seat 3", "Seat 4", "Seat 5", "Seat 6"]);
    let eliminate =
        offer(six.behind(Dialog::Player(Seat(1), imperium::table::Part::Faction)), "Eliminated");
    assert!(offers.losses(&eliminate.order().unwrap())[0].contains("Seat 2"));
}

#[test]
fn the_log_does_not_name_a_secret_objective_that_was_unticked() {
    use crate::imperium::table::{Fact, points::Source};
    let mut session = super::imperium_table(&crate::session::memory::Memory::default());
    session.submit(Actor::Table, Command::Advance).unwrap();
    let mut names_it_after = |points| {
        let score = Command::Score(Seat(1), Source::Secret("Adapt New Strategies".into()), points);
        session.submit(Actor::Table, Command::Override(score.into())).unwrap();
        let (journal, table) = (session.journal(), session.journal().state().table());
        let line = |fact: &Fact| crate::text::imperium::line(table, fact);
        journal
            .standing()
            .flat_map(|action| action.facts.iter())
            .filter_map(line)
            .any(|line| line.contains("Adapt"))
    };
    assert_eq!([names_it_after(1), names_it_after(-1)], [true, false]);
}

#[test]
fn a_production_that_was_closed_is_there_when_it_is_opened_again() {
    use crate::imperium::table::{production::Batch, purchases::Purchase};
    let (six, mut state) = (Six::new(), ScreenState::default());
    let mut has_a_price = |seat, cruisers| {
        let mut batch = Batch::default();
        batch.units[crate::imperium::Unit::Cruiser as usize] = cruisers;
        let dialog = Dialog::Pay(Seat(seat), Purchase::Units(batch), None);
        Imperium::change(six.offers(), &mut state, imperium::Change::Open(dialog, Actor::Table));
        let shown = offers_in(&state.dialogs(six.offers(), None)[0].children);
        Imperium::change(six.offers(), &mut state, imperium::Change::Close);
        shown.iter().any(|offer| offer.label == "Pay with Jord")
    };
    assert!(has_a_price(0, 2));
    assert!(has_a_price(0, 0));
    assert!(!has_a_price(1, 0));
}

#[test]
fn unticking_diplomacy_names_a_readied_planet_that_has_been_spent_since() {
    use crate::imperium::table::purchases::Purchase;
    let mut six = Six::new();
    six.play_out();
    six.send(Command::Follow(Seat(0), 2, true));
    six.send(Command::Ready(Seat(0), "Lodor".into(), true));
    let losses = |six: &Six| {
        six.offers()
            .losses(&crate::screens::Order::of(Actor::Table, Command::Follow(Seat(0), 2, false)))
    };
    assert_eq!(losses(&six), [""; 0]);
    six.send(Command::Follow(Seat(0), 1, true));
    six.send(Command::Buy(Seat(0), Purchase::Tokens(1), None));
    assert!(losses(&six)[0].contains("Lodor"));
}

#[test]
fn an_objective_that_the_listed_planets_do_not_meet_is_asked_about() {
    use crate::imperium::table::points::Source;
    let mut six = Six::new();
    six.play_out();
    let losses = |seat| {
        let score = Command::Score(Seat(seat), Source::Secret("Forge an Alliance".into()), 1);
        six.offers().losses(&crate::screens::Order::of(Actor::Seat(Seat(seat)), score))
    };
    assert!(losses(0)[0].contains("only 1 of the 4") && losses(1).is_empty());
}

#[test]
fn a_battle_offers_mechs_only_with_the_expansion() {
    use crate::screens::imperium::battle::fleets;
    use crate::session::{memory::Memory, odds_worker::OddsWorker};
    let mut odds = OddsWorker::new(Memory::default().services(), std::sync::Arc::new(|| {}));
    let mut rows = |prophecy| {
        let setup = Setup { prophecy, ..Setup::for_players(6, 1) };
        let mut six = Six(Journal::new(setup).unwrap(), Attendance::default());
        six.send(Command::Advance);
        six.send(Command::Plan(crate::imperium::table::engagement::Edit::Ground(true)));
        fleets::parts(six.offers(), &mut odds).rows.len()
    };
    assert_eq!(rows(false) + 1, rows(true));
}
