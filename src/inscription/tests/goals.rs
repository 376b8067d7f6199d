use super::*;
use crate::inscription::game_box::{Component, Key, Value};

const NAVIGATION: Goal = Goal::Objective(Sheet::Navigation);

fn reward(table: &Table, seat: u8, goal: Goal) -> (Option<i16>, Option<i16>) {
    let award = table.view().award(Some(Seat(seat)), goal).unwrap();
    (award.vp, award.votes)
}

fn paid_as(table: &Table, goal: Goal) -> Vec<(Option<u8>, u8)> {
    let awards = table.view().awards(goal);
    awards.iter().map(|award| (award.claim.seat.map(|seat| seat.0), award.paid_as)).collect()
}

#[test]
fn second_to_mecatol_gets_five_and_four_and_a_tied_third_and_fourth_three_and_three() {
    let mut table = Table::physical(4);
    table.flip(Event::FirstVentures).declare(2, Goal::Mecatol).advance().declare(0, Goal::Mecatol);
    table.flip(Event::EchoesOfThePast).declare(3, Goal::Mecatol).declare(1, Goal::Mecatol);
    assert_eq!(reward(&table, 0, Goal::Mecatol), (Some(5), Some(4)));
    assert_eq!([3, 1].map(|seat| reward(&table, seat, Goal::Mecatol)), [(Some(3), Some(3)); 2]);
    assert_eq!(table.refused(declaration(1, Goal::Mecatol)), Refusal::AlreadyClaimed);
}

#[test]
fn the_first_to_mercantilist_gets_seven_and_the_card_flips() {
    let mut table = Table::physical(3);
    table.speaker(Command::Objective(Sheet::Navigation, "Mercantilist".into()));
    table.flip(Event::FirstVentures).declare(0, NAVIGATION).declare(1, NAVIGATION);
    table.advance().declare(2, NAVIGATION);
    assert_eq!([0, 1, 2].map(|seat| reward(&table, seat, NAVIGATION).0), [Some(7), Some(7), None]);
}

#[test]
fn an_unknown_value_is_asked_once_and_undo_keeps_the_answer() {
    let mut table = Table::physical(3);
    table.flip(Event::FirstVentures).declare(0, Goal::Mecatol).declare(1, NAVIGATION);
    let asked = [Question::Component(Component::Mecatol), Question::Objective(Sheet::Navigation)];
    assert_eq!(table.view().questions(), asked);
    assert_eq!(table.view_of(2).questions(), []);
    let answer = |votes| Command::Answer(Key::MecatolVotes(1), Value::Number(votes));
    table.attempt(Actor::Seat(Seat(0)), answer(6)).unwrap();
    assert_eq!(table.refused(answer(5)), Refusal::AnsweredDifferently);
    while table.journal.undo(Actor::Table, 0).is_some() {}
    table.flip(Event::FirstVentures).declare(2, Goal::Mecatol);
    assert_eq!(reward(&table, 2, Goal::Mecatol), (Some(7), Some(6)));
    assert_eq!(table.view().questions(), vec![]);
}

#[test]
fn a_late_goal_counts_from_now_unless_the_speaker_backdates_it() {
    let mut table = Table::physical(3);
    table.flip(Event::FirstVentures).advance().declare(0, Goal::Mecatol);
    table.flip(Event::EchoesOfThePast).declare(1, Goal::Mecatol);
    assert_eq!(paid_as(&table, Goal::Mecatol), [(Some(0), 1), (Some(1), 2)]);
    let backdate = |step| Command::Declare {
        seat: Some(Seat(1)),
        goal: Goal::Mecatol,
        backdated: Some(Moment { round: 1, step }),
    };
    assert_eq!(paid_as(table.speaker(backdate(3)), Goal::Mecatol), [(Some(0), 1), (Some(1), 1)]);
    assert_eq!(paid_as(table.speaker(backdate(1)), Goal::Mecatol), [(Some(1), 1), (Some(0), 2)]);
    assert_eq!(table.refused(backdate(2)), Refusal::NoSuchStep);
    assert_eq!(table.attempt(Actor::Seat(Seat(1)), backdate(3)), Err(Refusal::SpeakerOnly));
}

#[test]
fn a_player_ties_with_the_ai_over_the_round_but_step_one_still_beats_step_three() {
    for goal in [Goal::Mecatol, NAVIGATION] {
        let ai = Command::Declare { seat: None, goal, backdated: None };
        let mut table = Table::physical(2);
        table.flip(Event::FirstVentures).speaker(ai.clone()).declare(0, goal);
        table.advance().declare(1, goal);
        assert_eq!(paid_as(&table, goal), [(Some(0), 1), (None, 1), (Some(1), 2)]);
        let mut table = Table::physical(2);
        table.flip(Event::FirstVentures).advance().speaker(ai);
        table.declare(0, goal).flip(Event::EchoesOfThePast).declare(1, goal);
        let last = if goal == NAVIGATION { 2 } else { 3 };
        assert_eq!(paid_as(&table, goal), [(None, 1), (Some(0), 1), (Some(1), last)]);
    }
}

#[test]
fn a_seats_own_declaration_is_private_until_the_step_closes() {
    let mut table = Table::physical(3);
    table.flip(Event::FirstVentures);
    table.attempt(Actor::Seat(Seat(1)), declaration(1, Goal::Mecatol)).unwrap();
    let seen = |table: &Table| {
        [table.view(), table.view_of(0), table.view_of(1)]
            .map(|view| view.awards(Goal::Mecatol).len())
    };
    assert_eq!(seen(&table), [0, 0, 1]);
    assert_eq!(seen(table.advance()), [1, 1, 1]);
}
