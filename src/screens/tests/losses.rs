//! Moving on names what it would lose, and forms read the same for every client.

use super::*;
use crate::inscription::table::flow::Next as Step;
use crate::inscription::table::goals::Goal;
use crate::inscription::{Command, SeatCommand};
use crate::screens::Offered;
use crate::screens::{Draft, Presence};
use crate::session::memory::Memory;

fn losses(session: &Session<Game>, attendance: &Attendance) -> Vec<String> {
    Offers::in_window(session.journal(), attendance, Actor::Table)
        .losses(&Order::of(Actor::Table, Command::Advance))
}

fn play_to(session: &mut Session<Game>, step: Step) {
    let mut monkey = Monkey::new(1);
    while session.journal().state().view(Actor::Table).next() != step {
        let command = monkey.way_on(&session.journal().state().view(Actor::Table));
        take(session, Order::of(Actor::Table, command));
    }
}

fn paper_table() -> Session<Game> {
    let mut session = session(inscription::Setup::for_players(3, 1), &Memory::default());
    take(&mut session, Order::of(Actor::Table, Command::Stock(boxes::house())));
    session
}

#[test]
fn a_paper_round_loses_nothing_but_an_unsent_ballot() {
    let nobody = Attendance::default();
    let session = &mut paper_table();
    for step in [Step::Roll, Step::Flip] {
        play_to(session, step);
        assert!(losses(session, &nobody).is_empty());
    }
    play_to(session, Step::Count);
    assert_eq!(losses(session, &nobody), ["Nobody has voted. Counting now is a tie."]);
    let phones = Attendance {
        phones: vec![Presence::Here, Presence::Away],
        typing: vec![Seat(0)],
        ..Default::default()
    };
    assert_eq!(
        losses(session, &phones),
        [
            "Seat 1: numbers on their screen that are typed, but not sent.",
            "Seat 2: no ballot is sent, which counts as abstaining."
        ]
    );
}

#[test]
fn a_strength_far_beyond_the_others_is_asked_about() {
    let session = &mut paper_table();
    play_to(session, Step::Fight);
    let mut announce = |seat: u8, strength: u8| {
        for side in inscription::Side::ALL {
            let strength = SeatCommand::Strength(side, Some(strength));
            take(session, Order::of(Actor::Table, Command::Seat(Seat(seat), strength)));
        }
        losses(session, &Attendance::default())
    };
    announce(0, 3);
    announce(1, 5);
    assert_eq!(
        announce(2, 44),
        ["Seat 3: a strength of 44 is far beyond any other so far. Is it right?"]
    );
    assert!(announce(2, 14).is_empty());
}

/// Whenever a step would clear what a sheet was given, the offer has said so.
#[test]
fn no_step_clears_an_effect_or_a_resource_without_naming_it() {
    let (mut effects, mut resources) = (0, 0);
    for seed in 0..3 {
        let mut monkey = Monkey::new(seed);
        let session = &mut inscription_table(0, &Memory::default());
        while play_on(session, &mut monkey) {
            let view = session.journal().state().view(Actor::Seat(Seat(2)));
            let (sheets, lost) = (view.sheets().unwrap(), losses(session, &Attendance::default()));
            if view.obstacle().is_none() && !view.is_absent(Seat(2)) {
                let count = |words: &str| {
                    lost.iter()
                        .filter(|line| line.starts_with("Seat 3") && line.contains(words))
                        .count()
                };
                assert_eq!(count("not resolved"), sheets.grants().len());
                assert_eq!(
                    count("not resolved") + count("not spent") > 0,
                    view.has_more_to_mark(Seat(2)),
                    "{lost:?}"
                );
                effects += count("not resolved");
                resources += count("not spent");
            }
        }
    }
    assert!(effects > 0 && resources > 0);
}

#[test]
fn a_late_goal_says_that_it_lost_its_place() {
    let session = &mut paper_table();
    play_to(session, Step::Roll);
    let declare = |seat| {
        Order::<Game>::of(
            Actor::Seat(seat),
            Command::Declare { seat: Some(seat), goal: Goal::Mecatol, backdated: None },
        )
    };
    let tapped_in = session.journal().state().step();
    take(session, declare(Seat(0)));
    play_to(session, Step::Flip);
    let news = declare(Seat(1)).carry_out(session, Actor::Seat(Seat(1)), tapped_in, None).unwrap();
    assert!(news.unwrap().contains("place 2 and not 1"));
}

#[test]
fn an_imperium_ballot_without_votes_is_refused_and_planets_add_to_the_typed_ones() {
    let (nobody, mut monkey) = (Attendance::default(), Monkey::new(1));
    let session = &mut imperium_table(&Memory::default());
    let lodor = imperium::table::holdings::Change::Gain("Lodor".into());
    take(session, Order::of(Actor::Table, imperium::Command::Track(Seat(1), lodor)));
    while session.journal().state().table().next() != Next::Abstain(Seat(1)) {
        let order = Imperium::way_on(
            Offers::in_window(session.journal(), &nobody, Actor::Table),
            &mut monkey,
        );
        take(session, order.unwrap());
    }
    let form = Offers::on_phone(session.journal(), &nobody, Seat(1)).ballot(Seat(1), None).unwrap();
    let [votes, more, outcome] = &form.fields.all[..] else { panic!("{:?}", form.fields.all) };
    let crate::screens::Input::Choice(options) = &outcome.input else { panic!("{outcome:?}") };
    let mut draft = Draft::default();
    draft.set(outcome, options[0].0.clone());
    assert!(form.offer(&draft).blocked.unwrap().contains("how many votes"));
    draft.set(votes, "30".into());
    assert!(form.offer(&draft).blocked.unwrap().contains("planets give only"));
    draft.set(votes, "1".into());
    draft.set(more, "1+2".into());
    assert!(form.offer(&draft).order().unwrap().meaning().contains(r#"votes: 4 }, ["Lodor"]"#));
}

#[test]
fn an_ability_with_nothing_to_claim_is_no_loss() {
    let (mut named, mut spared) = (0, 0);
    for seed in 0..6 {
        let setup = inscription::Setup {
            cards: inscription::Dealer::App,
            ..inscription::Setup::for_players(1, seed)
        };
        let setup = inscription::Setup {
            players: vec![inscription::Player {
                depth: inscription::Depth::Sheets,
                ..Default::default()
            }],
            ..setup
        };
        let played = inscription::bot::play(
            setup.clone(),
            boxes::house(),
            inscription::bot::Policy::Greedy,
            0,
        )
        .unwrap();
        let mut game = crate::journal::Journal::<Game>::new(setup).unwrap().state().clone();
        for action in played.journal.standing() {
            action.facts.iter().for_each(|fact| crate::journal::Rules::apply(&mut game, fact));
            let Some(sheets) = game.view(Actor::Seat(Seat(0))).sheets() else { continue };
            for ability in sheets.per_active().into_iter().filter(|ability| ability.state.is_ok()) {
                let used = Command::Seat(Seat(0), SeatCommand::Use(ability.card.clone()));
                let gives =
                    crate::journal::Rules::decide(&game, Actor::Seat(Seat(0)), used).unwrap().len()
                        > 1;
                assert_eq!(sheets.would_give_anything(ability.card), gives);
                *(if gives { &mut named } else { &mut spared }) += 1;
            }
        }
    }
    assert!(named > 0 && spared > 0, "{named} and {spared}");
}
