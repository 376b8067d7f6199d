//! Single cases of phones at a table of Twilight Imperium, each checked by hand.

use super::super::phone::Phone;
use super::Evening;
use crate::imperium::battle::{Battle, Move};
use crate::imperium::table::Action;
use crate::imperium::table::holdings::{Change, Counter};
use crate::imperium::{Command, Setup};
use crate::journal::Seat;

const ANA: Seat = Seat(0);
const BO: Seat = Seat(1);
const CY: Seat = Seat(2);

fn with_phones(seats: &[Seat]) -> Evening {
    Evening::new(Setup::for_players(3, 1), seats.iter().copied())
}

/// It is Ana's turn. She has Leadership.
fn in_the_action_phase(seats: &[Seat]) -> Evening {
    let evening = with_phones(seats);
    evening.room.send(Command::Advance);
    for card in 0..6 {
        evening.room.send(Command::Pick(Seat(card % 3), card + 1));
    }
    evening
}

#[test]
fn the_speakers_phone_runs_the_table_or_else_the_first_and_the_token_does_not_move_that() {
    assert_eq!(with_phones(&[CY, BO]).room.runner(), CY);
    let mut evening = with_phones(&[CY, ANA]);
    evening.phone(ANA).press("Start round 1");
    for speaker in [BO, CY] {
        evening.room.send(Command::Speaker(speaker));
        evening.room.restart();
        assert!(
            evening.phone(CY).press("Table").has("Run the table")
                && evening.phone(ANA).press("Table").has("Take back the last step")
        );
    }
}

#[test]
fn a_phone_that_asks_to_run_the_table_needs_a_yes_unless_the_other_sleeps() {
    let mut evening = with_phones(&[ANA, BO]);
    for (answer, runner) in [("Refuse", ANA), ("Allow it", BO)] {
        assert!(evening.phone(BO).press("Table").press("Run the table").shows("You have asked"));
        evening.phone(ANA).press(answer);
        assert_eq!(evening.room.runner(), runner);
    }
    evening.phone(BO).link.sleep();
    assert!(evening.phone(ANA).press("Table").press("Run the table").has("Start round 1"));
}

#[test]
fn the_turn_of_a_sleeping_phone_is_not_under_anybody_elses_thumb() {
    let mut evening = in_the_action_phase(&[ANA, BO]);
    evening.phone(BO).link.sleep();
    assert!(!evening.phone(ANA).press("Tactical action").has("Tactical action"));
}

#[test]
fn a_seat_that_was_left_keeps_its_secret_objectives_from_whoever_taps_it() {
    let mut evening = in_the_action_phase(&[ANA, BO]);
    evening
        .phone(BO)
        .press("Points")
        .press("Keep a secret objective here")
        .press("Form a Spy Network")
        .press("Table")
        .press("Leave this seat");
    let mut stranger = Phone::join(&evening.room, BO);
    assert!(!stranger.is_seated());
    evening.phone(ANA).press("Allow it");
    let points = stranger.look().press("Points").whole_page().to_string();
    assert!(points.contains("Form a Spy Network"), "{points}");
    let table = evening.phone(ANA).press("Table").whole_page().to_string();
    assert!(table.contains("Seat 2's seat was handed over"), "{table}");
}

#[test]
fn when_both_sides_tap_roll_the_hits_are_still_to_be_assigned() {
    let mut evening = in_the_action_phase(&[ANA, BO]);
    let fleets = ["8 dreadnought", "8 dreadnought"].map(|fleet| fleet.parse().unwrap());
    evening.room.send(Command::Battle(Move::Begin(Battle { fleets, ..Battle::default() }.into())));
    for seat in [ANA, BO] {
        evening.phone(seat).press("Table").press("Battle");
    }
    let rolled = {
        evening.phones[0].press("Roll");
        evening.room.state()
    };
    assert!(
        evening.phones[1]
            .press_quickly("Roll", 1)
            .link
            .heard
            .clone()
            .unwrap_err()
            .contains("Somebody else")
    );
    assert!(
        evening.room.state() == rolled
            && rolled.table().tray.fight.as_ref().unwrap().owed != [0, 0]
    );
}

#[test]
fn one_undo_takes_back_one_gain_of_tokens() {
    let mut evening = in_the_action_phase(&[ANA]);
    evening.room.send(Command::Track(ANA, Change::Count(Counter::Tactic, 3)));
    evening.room.send(Command::Act(ANA, Action::Strategic(1)));
    let gain = crate::text::t!("ti-gain-tokens", name = "Seat 1", count = 1);
    evening.phone(ANA).press(&gain).press(&gain).press("Undo");
    assert_eq!(evening.room.state().table().holdings[0].count(Counter::Tactic), 4);
}

#[test]
fn six_quick_taps_on_any_stepper_give_six() {
    let mut evening = in_the_action_phase(&[ANA]);
    let phone = evening.phone(ANA).press("Seat 1: Produce").press_quickly("Cruiser: one more", 6);
    assert!(phone.shows("12"), "{:?}", phone.words());
    let phone = evening.phone(ANA).press("Table").press("Battle").press("Gravity rift");
    phone.press_quickly("Ships: one more", 5).press("Roll");
    assert_eq!(evening.room.state().table().tray.rift.len(), 6);
}

#[test]
fn the_crown_warns_of_a_phone_that_is_out_of_reach() {
    let mut evening = in_the_action_phase(&[ANA, BO]);
    evening.phone(BO).link.sleep();
    assert!(
        evening
            .phone(ANA)
            .press("Table")
            .press("End the game now")
            .shows("Seat 2: their phone is asleep")
    );
}
