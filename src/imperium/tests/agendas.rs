use super::*;
use crate::imperium::catalog::Election;
use crate::imperium::table::agenda::{Ballot, Choice};
use crate::imperium::table::holdings::Change;

fn agenda(election: Election, law: bool) -> String {
    let card = catalog().agendas(false).find(|card| (card.vote, card.law) == (election, law));
    card.unwrap().name.clone()
}

fn council() -> Evening {
    let mut game = Evening::new(3);
    game.send(score(1, Source::Custodians)).until(Phase::Agenda);
    game
}

#[test]
fn two_agendas_follow_each_round_once_the_custodians_are_gone() {
    assert_eq!(Evening::new(3).until(Phase::Upkeep).next(), Next::Round);
    let mut game = council();
    game.refuses(score(0, Source::Custodians), Refusal::CustodiansGone).send(Command::Advance);
    assert_eq!((game.round(), game.phase), (1, Phase::Agenda));
    assert_eq!(game.send(Command::Advance).round(), 2);
}

#[test]
fn votes_start_left_of_the_speaker_who_breaks_a_tie_and_a_law_stays_until_repealed() {
    let (mut game, law) = (council(), agenda(Election::ForOrAgainst, true));
    game.send(Command::Agenda(law.clone()))
        .refuses(vote(0, Choice::For, 1), Refusal::NotTheirTurn(Seat(1)));
    game.refuses(vote(1, Choice::Player(Seat(0)), 4), Refusal::NotAnOutcome);
    game.send(vote(1, Choice::For, 4)).send(Command::Advance).send(vote(0, Choice::Against, 4));
    game.refuses(Command::Advance, Refusal::SpeakerDecides);
    game.send(Command::Decide(Choice::For)).send(Command::Advance);
    game.refuses(Command::Agenda(law.clone()), Refusal::NotInThisGame(law.clone()));
    assert_eq!(game.choices(Election::Law), [Choice::Named(law.clone())]);
    assert!(game.send(Command::Repeal(law)).laws.is_empty());
}

#[test]
fn a_law_that_is_voted_down_is_gone_and_an_election_has_its_own_candidates() {
    let mut game = council();
    game.send(Command::Agenda(agenda(Election::ForOrAgainst, true)));
    game.send(vote(1, Choice::Against, 1)).advance(4);
    game.send(Command::Agenda(agenda(Election::Player, true)));
    game.send(vote(1, Choice::Player(Seat(2)), 3)).send(vote(2, Choice::Player(Seat(0)), 2));
    game.send(vote(0, Choice::Player(Seat(0)), 2)).send(Command::Advance);
    let outcomes = Vec::from_iter(game.laws.iter().map(|law| &law.outcome));
    assert_eq!(outcomes, [&Choice::Player(Seat(0))]);
    let can_win =
        |election, planet: &str| game.choices(election).contains(&Choice::Named(planet.into()));
    let is_outlying = |planet| can_win(Election::OutlyingPlanet, planet);
    assert_eq!(["Jord", "Mecatol Rex", "Lodor"].map(is_outlying), [false, false, true]);
    let lodor_has = |kind| can_win(Election::PlanetWith(kind), "Lodor");
    assert_eq!(catalog::Trait::ALL.map(lodor_has), [true, false, false]);
}

#[test]
fn planets_exhausted_for_one_agenda_are_not_ready_for_the_second() {
    let mut game = Evening::new(3);
    let with_jord = || {
        Command::Vote(Seat(1), Ballot { choice: Some(Choice::For), votes: 2 }, vec!["Jord".into()])
    };
    game.send(track(1, Change::Gain("Jord".into())));
    game.send(score(1, Source::Custodians)).until(Phase::Agenda);
    game.send(Command::Agenda(agenda(Election::ForOrAgainst, true))).send(with_jord()).advance(4);
    game.send(Command::Agenda(agenda(Election::ForOrAgainst, false)))
        .refuses(with_jord(), Refusal::Exhausted("Jord".into()));
    game.send(vote(1, Choice::For, 1)).until(Phase::Strategy);
    assert_eq!(planet_totals(&game, 1), [[5, 5], [8, 8]], "Jord and Mecatol Rex");
}

#[test]
fn a_repealed_law_comes_off_its_planet() {
    let (mut game, law) = (Evening::new(3), "Senate Sanctuary");
    game.take(0, &["Lodor"]).on_the_agenda(law);
    game.send(vote(1, Choice::Named("Lodor".into()), 1)).advance(3).send(Command::Award);
    assert_eq!(game.planets["Lodor"].attachments, [law]);
    assert!(game.send(Command::Repeal(law.into())).planets["Lodor"].attachments.is_empty());
}
