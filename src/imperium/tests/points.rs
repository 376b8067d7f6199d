use super::*;
use crate::imperium::catalog::{Deck, Timing};
use crate::imperium::table::holdings::Change;

#[test]
fn the_status_phase_allows_one_public_and_one_secret_in_any_order() {
    let (mut game, secrets) = (Evening::new(5), secrets(Timing::Status));
    let secret = |nth: usize| Source::Secret(secrets[nth].clone());
    game.until(Phase::Action).refuses(score(1, secret(0)), Refusal::WrongPhase);
    game.until(Phase::Scoring);
    game.send(score(1, Source::Public(0))).refuses(score(1, Source::Public(1)), Refusal::OneOfEach);
    game.send(score(1, secret(0))).refuses(score(1, secret(1)), Refusal::OneOfEach);
    game.send(score(0, Source::Public(0))).refuses(score(2, secret(0)), Refusal::ScoredAlready);
    game.until(Phase::Action).until(Phase::Scoring);
    game.refuses(score(1, Source::Public(0)), Refusal::ScoredAlready);
    assert_eq!(game.total(Seat(1)), 2);
}

#[test]
fn a_player_has_three_secrets_at_most_and_only_their_own_view_has_them() {
    let (mut game, secrets) = (Evening::new(5), secrets(Timing::Action));
    let hold = |nth: usize| track(0, Change::DrawSecret(secrets[nth].clone()));
    game.until(Phase::Action).send(hold(0)).send(hold(1));
    game.send(score(0, Source::Secret(secrets[0].clone())));
    game.send(hold(2)).send(hold(3)).refuses(hold(4), Refusal::ThreeSecrets);
    game.send(track(0, Change::ReturnSecret(secrets[3].clone())));
    let state = game.journal.state();
    assert_eq!(state.view(Seat(0)).secrets, &secrets[1..3]);
    assert!(state.view(Seat(1)).secrets.is_empty());
    let public = format!("{:?} {}", state.table(), report::report(state.table()));
    assert!(!public.contains(&secrets[1]));
    for secret in &secrets[1..3] {
        game.send(score(0, Source::Secret(secret.clone())));
    }
    game.refuses(score(0, Source::Secret(secrets[3].clone())), Refusal::ThreeSecrets);
}

#[test]
fn two_points_at_nine_end_the_game_and_undo_reopens_it() {
    let mut game = Evening::new(4);
    game.send(Command::Score(Seat(2), Source::Other("gift".into()), 9))
        .send(Command::RevealExtra(Deck::StageTwo));
    game.send(Command::Override(Command::Score(Seat(2), Source::Public(2), 2).into()))
        .refuses(Command::Advance, Refusal::GameOver);
    assert_eq!((game.ranking[0], game.total(Seat(2))), (Seat(2), 11));
    game.journal.undo(Actor::Table, 0);
    assert_eq!((game.phase, game.total(Seat(2))), (Phase::Strategy, 9));
    let mut long = Evening::of(Setup { target: 14, ..Setup::for_players(4, 1) });
    assert_eq!(long.send(Command::Score(Seat(0), Source::Agenda, 13)).phase, Phase::Strategy);
}

#[test]
fn the_game_ends_when_no_objective_is_left_and_initiative_breaks_the_tie() {
    let mut game =
        Evening::of(Setup { app_deals: true, speaker: Seat(3), ..Setup::for_players(5, 1) });
    game.send(score(1, Source::Agenda)).send(score(4, Source::Agenda)).until(Phase::Finished);
    assert_eq!((game.round(), &game.ranking), (9, &seats([4, 1, 3, 0, 2])));
    let points = Vec::from_iter(game.objectives.iter().map(|card| card.deck.points()));
    assert_eq!(points, [1, 1, 1, 1, 1, 2, 2, 2, 2, 2]);
    let names = game.objectives.iter().flat_map(|card| &card.name);
    assert_eq!(std::collections::BTreeSet::from_iter(names).len(), 10);
}

#[test]
fn points_move_and_are_lost_but_only_those_that_are_held() {
    let mut game = Evening::new(4);
    let pass_on = || Command::MovePoint { from: Seat(0), to: Seat(1), source: Source::Promissory };
    game.send(score(0, Source::Promissory)).send(pass_on()).refuses(pass_on(), Refusal::NotHeld);
    assert_eq!([0, 1].map(|seat| game.total(Seat(seat))), [0, 1]);
    game.refuses(Command::Score(Seat(0), Source::Agenda, -1), Refusal::NotHeld);
    game.refuses(score(0, Source::Relic), Refusal::NeedsProphecy);
    game.send(Command::Score(Seat(1), Source::Agenda, -1));
    assert_eq!(game.total(Seat(1)), 0);
}

#[test]
fn an_action_secret_after_the_last_pass_leaves_the_status_phase_its_own() {
    let (mut game, secret) = (Evening::new(5), |timing| Source::Secret(secrets(timing).remove(0)));
    game.until(Phase::Scoring).send(score(3, secret(Timing::Action)));
    game.send(score(0, Source::Public(0)));
    assert_eq!(game.send(score(3, secret(Timing::Status))).total(Seat(3)), 2);
}

#[test]
fn of_two_who_reach_the_target_at_once_the_earlier_in_initiative_wins() {
    let at_thirteen = || {
        let mut game = Evening::of(Setup { target: 14, ..Setup::for_players(5, 1) });
        for seat in [1, 3] {
            game.send(Command::Score(Seat(seat), Source::Agenda, 13));
        }
        game.send(score(0, Source::Custodians));
        game
    };
    for (phase, source) in [(Phase::Scoring, Source::Public(0)), (Phase::Agenda, Source::Agenda)] {
        let mut game = at_thirteen();
        game.until(phase).send(score(3, source.clone()));
        assert_eq!((game.phase, game.next()), (phase, Next::End));
        assert_eq!(game.send(score(1, source.clone())).ranking[..2], seats([1, 3]));
        let mut game = at_thirteen();
        game.until(phase).send(score(3, source)).send(Command::Advance);
        assert_eq!(game.ranking[0], Seat(3));
    }
}

#[test]
fn outside_the_scoring_step_only_imperial_scores_a_public_objective_and_only_one() {
    let mut game = Evening::new(5);
    game.pick(&[8, 1, 2, 3, 4]).refuses(score(0, Source::Public(0)), Refusal::NotScoringStep);
    game.advance(4).send(act(0, Action::Strategic(8)));
    game.refuses(score(1, Source::Public(0)), Refusal::NotScoringStep);
    game.send(score(0, Source::Public(0)))
        .refuses(score(0, Source::Public(1)), Refusal::NotScoringStep);
    game.until(Phase::Scoring).send(score(0, Source::Public(1))).until(Phase::Upkeep);
    game.refuses(score(1, Source::Public(2)), Refusal::NotScoringStep);
}

#[test]
fn a_wrongly_revealed_objective_goes_with_its_points_and_any_target_will_do() {
    let mut game = Evening::of(Setup { target: 12, ..Setup::for_players(4, 1) });
    game.until(Phase::Scoring).send(score(2, Source::Public(0))).send(Command::Withdraw(0));
    assert_eq!(game.total(Seat(2)), 0);
    assert_eq!(Vec::from_iter(game.revealed().map(|revealed| revealed.0)), vec![1]);
    game.refuses(score(1, Source::Public(0)), Refusal::Unknown).until(Phase::Finished);
    assert_eq!(game.revealed().count(), 10);
}

#[test]
fn support_for_the_throne_is_given_once_and_the_report_says_by_whom() {
    let (mut game, support) = (Evening::new(4), || Source::Support(Seat(2)));
    game.refuses(score(2, support()), Refusal::OwnSupport);
    game.send(score(0, support())).refuses(score(1, support()), Refusal::ScoredAlready);
    let point = &report::report(&game)["points"][0];
    assert_eq!((&point["source"], &point["from"]), (&"promissory".into(), &2.into()));
}

#[test]
fn undoing_imperial_takes_back_the_points_that_its_player_scored_with_it() {
    let mut game = Evening::new(5);
    game.pick(&[8, 1, 2, 3, 4]).advance(4).send(act(0, Action::Strategic(8)));
    for source in [Source::Public(0), Source::Imperial] {
        game.journal.submit(Actor::Seat(Seat(0)), score(0, source), 0).unwrap();
    }
    assert_eq!(game.total(Seat(0)), 2);
    game.journal.undo(Actor::Table, 0);
    assert_eq!((game.total(Seat(0)), game.turn), (0, Some(Seat(0))));
}
