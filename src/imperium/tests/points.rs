use super::*;
use crate::imperium::catalog::{Deck, Timing};
use crate::imperium::table::holdings::Change;

#[test]
fn the_status_phase_allows_one_public_and_one_secret_in_initiative_order() {
    let (mut game, secrets) = (Evening::new(5), secrets(Timing::Status));
    let secret = |nth: usize| Source::Secret(secrets[nth].clone());
    game.until(Phase::Action)
        .refuses(score(1, secret(0)), Refusal::WrongPhase)
        .until(Phase::Scoring);
    game.send(score(1, Source::Public(0))).refuses(score(1, Source::Public(1)), Refusal::OneOfEach);
    game.send(score(1, secret(0))).refuses(score(1, secret(1)), Refusal::OneOfEach);
    game.refuses(score(0, Source::Public(0)), Refusal::InitiativeOrder)
        .refuses(score(2, secret(0)), Refusal::ScoredAlready);
    game.until(Phase::Action)
        .until(Phase::Scoring)
        .refuses(score(1, Source::Public(0)), Refusal::ScoredAlready);
    assert_eq!(game.total(Seat(1)), 2);
}

#[test]
fn a_player_has_three_secrets_at_most_and_only_their_own_view_has_them() {
    let (mut game, secrets) = (Evening::new(5), secrets(Timing::Action));
    let hold = |nth: usize| Command::Track(Seat(0), Change::DrawSecret(secrets[nth].clone()));
    game.until(Phase::Action)
        .send(hold(0))
        .send(hold(1))
        .send(score(0, Source::Secret(secrets[0].clone())))
        .send(hold(2))
        .refuses(hold(3), Refusal::ThreeSecrets);
    let state = game.journal.state();
    assert_eq!(
        (state.view(Seat(0)).secrets, state.view(Seat(1)).secrets),
        (&secrets[1..3], &[][..])
    );
    assert!(
        !format!("{:?} {}", state.table(), report::report(state.table())).contains(&secrets[1])
    );
    (1..3).for_each(|nth| _ = game.send(score(0, Source::Secret(secrets[nth].clone()))));
    game.refuses(score(0, Source::Secret(secrets[3].clone())), Refusal::ThreeSecrets);
}

#[test]
fn two_points_at_nine_end_the_game_and_undo_reopens_it() {
    let mut game = Evening::new(4);
    game.send(Command::Score(Seat(2), Source::Other("gift".into()), 9))
        .send(Command::RevealExtra(Deck::StageTwo));
    game.send(Command::Score(Seat(2), Source::Public(2), 2))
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
    assert_eq!(
        Vec::from_iter(game.objectives.iter().map(|card| card.deck.points())),
        [1, 1, 1, 1, 1, 2, 2, 2, 2, 2]
    );
    assert_eq!(
        std::collections::BTreeSet::from_iter(game.objectives.iter().flat_map(|card| &card.name))
            .len(),
        10
    );
}

#[test]
fn points_move_and_are_lost_but_only_those_that_are_held() {
    let mut game = Evening::new(4);
    let pass_on = || Command::MovePoint { from: Seat(0), to: Seat(1), source: Source::Promissory };
    game.send(score(0, Source::Promissory)).send(pass_on()).refuses(pass_on(), Refusal::NotHeld);
    assert_eq!([0, 1].map(|seat| game.total(Seat(seat))), [0, 1]);
    game.refuses(Command::Score(Seat(0), Source::Agenda, -1), Refusal::NotHeld)
        .refuses(score(0, Source::Other(" ".into())), Refusal::ReasonNeeded);
    game.refuses(score(0, Source::Relic), Refusal::NeedsProphecy).send(Command::Score(
        Seat(1),
        Source::Agenda,
        -1,
    ));
    assert_eq!(game.total(Seat(1)), 0);
}
