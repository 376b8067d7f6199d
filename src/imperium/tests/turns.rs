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
    assert_eq!(
        (game.phase, game.initiative(), game.turn),
        (Phase::Action, seats([2, 1, 0]), Some(Seat(2)))
    );
    assert_eq!(Evening::new(5).pick(&[1, 2, 3, 4, 5]).phase, Phase::Action);
}

#[test]
fn trade_goods_build_up_on_unpicked_cards_and_go_to_whoever_picks_them() {
    let mut game = Evening::new(6);
    game.until(Phase::Upkeep).until(Phase::Action).until(Phase::Strategy);
    assert_eq!(game.goods, [(7, 2), (8, 2)].into());
    game.send(Command::Track(Seat(0), Change::Count(Counter::TradeGoods, 1))).pick(&[8]);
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
    let act = |seat, action| Command::Act(Seat(seat), action);
    game.pick(&[1, 2, 3, 4, 5])
        .refuses(act(0, Action::Pass), Refusal::CardsUnused)
        .refuses(act(0, Action::Strategic(2)), Refusal::CardNotReady);
    (0..5).for_each(|seat| _ = game.send(act(seat, Action::Strategic(seat + 1))));
    game.refuses(Command::Follow(Seat(4), true), Refusal::OwnSecondary)
        .send(Command::Follow(Seat(1), true));
    assert_eq!(game.secondary.as_ref().unwrap().followers, [Seat(1)]);
    (0..4).for_each(|seat| _ = game.send(act(seat, Action::Pass)));
    assert_eq!(game.send(Command::Advance).send(act(4, Action::Component)).turn, Some(Seat(4)));
    assert_eq!(game.send(act(4, Action::Pass)).phase, Phase::Scoring);
}

#[test]
fn a_new_speaker_picks_first_and_the_speaker_can_override_a_rule() {
    let mut game = Evening::new(5);
    game.until(Phase::Action)
        .send(Command::Speaker(Seat(3)))
        .send(Command::Override(Command::Act(Seat(0), Action::Pass).into()));
    assert_eq!(game.passed, [Seat(0)]);
    assert_eq!(game.until(Phase::Strategy).turn, Some(Seat(3)));
    assert_eq!(
        game.journal.submit(Actor::Seat(Seat(1)), score(2, Source::Agenda), 0).err(),
        Some(Refusal::SpeakerOnly)
    );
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
    let battle = Battle {
        fleets: ["9 cruiser"; 2].map(|fleet| fleet.parse().unwrap()),
        ..Battle::default()
    };
    let rolled = game
        .send(Command::Battle(Move::Begin(battle.into())))
        .send(Command::Battle(Move::Advance))
        .tray
        .clone();
    game.journal.undo(Actor::Table, 0);
    assert_ne!(game.tray, rolled);
    assert_eq!(game.send(Command::Battle(Move::Advance)).tray, rolled);
}
