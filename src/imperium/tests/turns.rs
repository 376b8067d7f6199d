use super::*;
use crate::imperium::battle::{Battle, Move};
use crate::imperium::table::holdings::{Change, Counter};
use crate::imperium::table::timing::times;

#[test]
fn picks_go_clockwise_from_the_speaker_and_twice_round_a_small_table() {
    let mut game = Evening::of(Setup { speaker: Seat(2), ..Setup::for_players(3, 1) });
    game.refuses(Command::Pick(Seat(0), 1), Refusal::NotTheirTurn(Seat(2))).pick(&[8]);
    game.refuses(Command::Pick(Seat(0), 8), Refusal::Taken("Imperial".into()))
        .pick(&[5, 6, 2, 7, 3]);
    assert_eq!(game.rounds[0].picks, [[5, 7], [6, 3], [8, 2]]);
    assert_eq!(game.phase, Phase::Action);
    assert_eq!(game.initiative(), seats([2, 1, 0]));
    assert_eq!(game.turn, Some(Seat(2)));
    assert_eq!(Evening::new(5).pick(&[1, 2, 3, 4, 5]).phase, Phase::Action);
}

#[test]
fn trade_goods_build_up_on_unpicked_cards_and_go_to_whoever_picks_them() {
    let mut game = Evening::new(6);
    game.until(Phase::Upkeep).until(Phase::Action).until(Phase::Strategy);
    assert_eq!(game.goods, [(7, 2), (8, 2)].into());
    game.send(track(0, Change::Count(Counter::TradeGoods, 1))).pick(&[8]);
    assert_eq!((game.goods.get(&8), game.holdings[0].count(Counter::TradeGoods)), (None, 3));
}

#[test]
fn the_naalu_go_first_unless_their_token_is_given_away() {
    let mut setup = Setup::for_players(5, 1);
    setup.players[3].faction = Some("Naalu Collective".into());
    let mut game = Evening::of(setup);
    assert_eq!(game.pick(&[1, 2, 3, 8, 4]).initiative(), seats([3, 0, 1, 2, 4]));
    game.send(Command::Zero(Some(Seat(4))));
    assert_eq!((game.initiative(), game.turn), (seats([4, 0, 1, 2, 3]), Some(Seat(4))));
    assert_eq!(game.until(Phase::Strategy).zero, Some(Seat(3)));
}

#[test]
fn nobody_passes_with_a_card_unplayed_and_the_last_player_goes_on_alone() {
    let mut game = Evening::new(5);

    game.pick(&[1, 2, 3, 4, 5]).refuses(act(0, Action::Pass), Refusal::CardsUnused);
    game.refuses(act(0, Action::Strategic(2)), Refusal::CardNotReady);
    for seat in 0..5 {
        game.send(act(seat, Action::Strategic(seat + 1)));
    }
    game.refuses(Command::Follow(Seat(4), 5, true), Refusal::OwnSecondary);
    for seat in 0..4 {
        game.send(act(seat, Action::Pass));
    }
    assert_eq!(game.send(Command::Advance).send(act(4, Action::Component)).turn, Some(Seat(4)));
    assert_eq!(game.send(act(4, Action::Pass)).phase, Phase::Scoring);
}

#[test]
fn a_new_speaker_picks_first_and_the_speaker_can_override_a_rule() {
    let mut game = Evening::new(5);
    game.until(Phase::Action).send(Command::Speaker(Seat(3)));
    game.send(overriding(act(0, Action::Pass)));
    assert_eq!(game.passed, [Seat(0)]);
    assert_eq!(game.until(Phase::Strategy).turn, Some(Seat(3)));
    let for_another = game.journal.submit(Actor::Seat(Seat(1)), score(2, Source::Agenda), 0);
    assert_eq!(for_another.err(), Some(Refusal::SpeakerOnly));
}

#[test]
fn clocks_leave_out_pauses_and_the_night() {
    let mut game = Evening::new(5);
    game.until(Phase::Action);
    for (now, command) in [
        (30, Command::Advance),
        (40, Command::Pause(true)),
        (500, Command::Pause(false)),
        (505, Command::Advance),
        (90_000, Command::Advance),
    ] {
        game.now = now;
        game.send(command);
    }
    let times = times(&game.journal, 90_007);
    assert_eq!((times.by_seat, times.turn), (vec![30, 15, 0, 7, 0], 7));
}

#[test]
fn undo_never_rerolls_a_battle() {
    let mut game = Evening::new(3);
    let fleets = ["9 cruiser"; 2].map(|fleet| fleet.parse().unwrap());
    game.send(Command::Battle(Move::Begin(Battle { fleets, ..Battle::default() }.into())));
    let rolled = game.send(Command::Battle(Move::Advance)).tray.clone();
    game.journal.undo(Actor::Table, 0);
    assert_ne!(game.tray, rolled);
    assert_eq!(game.send(Command::Battle(Move::Advance)).tray, rolled);
}

#[test]
fn a_card_is_followed_and_a_speaker_named_after_the_next_players_have_acted() {
    let mut game = Evening::new(5);
    game.pick(&[3, 4, 5, 6, 7]).send(act(0, Action::Strategic(3)));
    game.send(act(1, Action::Strategic(4))).send(act(2, Action::Tactical));
    assert_eq!((game.just_acted, game.turn), (Some(Seat(2)), Some(Seat(3))));
    game.send(Command::Follow(Seat(4), 3, true));
    let follows = |card| game.play_of(card).unwrap().is_followed_by(Seat(4));
    assert_eq!([3, 4].map(follows), [true, false]);
    let mut name =
        |seat| game.journal.submit(Actor::Seat(Seat(0)), Command::Speaker(Seat(seat)), 0).err();
    assert_eq!([name(2), name(0)], [None, Some(Refusal::SpeakerOnly)]);
}

#[test]
fn counted_tokens_are_spent_to_follow_and_to_act_and_come_back_in_the_status_phase() {
    let (mut game, follow) = (Evening::new(5), |card, how| Command::Follow(Seat(4), card, how));
    let pools = |game: &Evening| Counter::POOLS.map(|pool| game.holdings[4].count(pool));
    game.send(track(4, Change::Count(Counter::Tactic, 1))).pick(&[1, 2, 3, 5, 6]);
    for (seat, card) in [(0, 1), (1, 2), (2, 3), (3, 5)] {
        game.send(act(seat, Action::Strategic(card)));
    }
    for card in [1, 2, 3] {
        game.send(follow(card, true));
    }
    game.refuses(follow(5, true), Refusal::TooFew(Counter::Strategy))
        .send(Command::Waive(Seat(4), true))
        .send(follow(5, true));
    assert_eq!(pools(game.send(follow(2, false)).send(Command::Advance)), [0, 3, 1]);
    for seat in 0..4 {
        game.send(act(seat, Action::Pass));
    }
    game.refuses(Command::Advance, Refusal::TooFew(Counter::Tactic));
    // Warfare gives one back, and the status phase two more.
    assert_eq!(pools(game.until(Phase::Upkeep)), [3, 3, 1]);
}

#[test]
fn an_eliminated_player_is_passed_over_and_stays_in_the_record() {
    let mut game = Evening::new(5);
    game.send(score(1, Source::Support(Seat(0))));
    game.send(Command::Score(Seat(0), Source::Agenda, 4)).pick(&[1, 2, 3, 4, 5]);
    game.send(Command::Eliminate(Seat(0), true))
        .refuses(score(0, Source::Agenda), Refusal::Eliminated);
    assert_eq!((game.turn, game.speaker, game.total(Seat(1))), (Some(Seat(1)), Seat(1), 0));
    assert_eq!(game.until(Phase::Strategy).until(Phase::Action).initiative(), seats([1, 2, 3, 4]));
    let report = report::report(game.send(Command::End));
    let first = &report["seats"][0];
    assert_eq!(first["eliminated"], true);
    assert_eq!(first["total"], 4);
    assert_eq!(first["place"], 5);
}

#[test]
fn a_players_clock_stands_while_the_others_resolve_a_card() {
    let mut game = Evening::new(5);
    game.pick(&[2, 3, 4, 5, 6]);
    for (now, command) in [
        (10, act(0, Action::Strategic(2))),
        (50, Command::Follow(Seat(2), 2, true)),
        (70, Command::Follow(Seat(1), 2, true)),
    ] {
        game.now = now;
        game.send(command);
    }
    let waiting = times(&game.journal, 75);
    assert_eq!((waiting.turn, waiting.resolving, waiting.game), (0, Some(2), 75));
    for (now, command) in [(90, act(1, Action::Strategic(3))), (120, Command::Pause(false))] {
        game.now = now;
        game.send(command);
    }
    assert_eq!(times(&game.journal, 125).by_seat, [10, 20, 5, 0, 0]);
}

#[test]
fn a_battle_that_is_over_stays_for_the_next_turn_and_is_gone_by_its_attackers() {
    let mut game = Evening::new(5);
    game.pick(&[1, 2, 3, 4, 5])
        .send(Command::Plan(crate::imperium::table::engagement::Edit::Start(Seat(0))));
    let fleets = ["9 cruiser", "1 fighter"].map(|fleet| fleet.parse().unwrap());
    game.send(Command::Battle(Move::Begin(Battle { fleets, ..Battle::default() }.into())));
    while game.is_fighting() {
        game.send(Command::Battle(Move::Advance));
    }
    assert!(game.advance(1).tray.fight.is_some());
    game.advance(4);
    assert_eq!((game.turn, &game.tray.fight, &game.planned), (Some(Seat(0)), &None, &None));
}
