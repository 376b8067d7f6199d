//! Single cases of phones at a table of Twilight Imperium, each checked by hand.

use super::super::phone::Phone;
use super::Evening;
use crate::imperium::battle::{Battle, Move};
use crate::imperium::table::holdings::Change;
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
fn each_side_enters_its_own_fleet_and_a_won_invasion_offers_the_planet() {
    let mut evening = in_the_action_phase(&[ANA, BO, CY]);
    evening.room.send(Command::Track(BO, Change::Gain("Quann".into())));
    evening
        .phone(ANA)
        .press("Seat 1: Battle")
        .press("Defender: Seat 2")
        .press_quickly("Attacker: War sun: one more", 3)
        .press_quickly("Attacker: Infantry: one more", 6);
    assert!(!evening.phones[0].press("Defender").has("Defender: Cruiser: one more"));
    evening.phones[1]
        .look()
        .press("Defender: Cruiser: one more")
        .press("Defender: Infantry: one more")
        .go_home();
    let watcher = evening.phone(CY).press("Battle: Seat 1 against Seat 2");
    assert!(watcher.shows("Seat 2 defends: 1 × Cruiser") && !watcher.has("Roll the battle"));

    let fight = |evening: &mut Evening| {
        evening.phones[0].look().press("Roll the battle");
        while evening.room.state().table().is_fighting() {
            for seat in [ANA, BO] {
                let phone = evening.phone(seat).press("Battle: Seat 1 against Seat 2");
                if let Some(step) =
                    ["Roll", "Assign in order"].into_iter().find(|step| phone.has(step))
                {
                    phone.press(step);
                }
            }
        }
    };
    fight(&mut evening);
    assert!(!evening.phones[1].look().has("Done"));
    assert!(
        evening.phones[0]
            .look()
            .press("Invade with what is left")
            .shows("Seat 2 defends: no units")
    );
    evening.phones[1].look().press("Defender: Infantry: one more");
    fight(&mut evening);
    let phone = evening.phones[0].look().press("Take the planet");
    assert_eq!(phone.offers()[0].name, "Quann 2/1 (Seat 2)");
    phone.press("Quann 2/1 (Seat 2)").press("Done");
    let game = evening.room.state();
    assert_eq!((game.table().owner_of("Quann"), &game.table().planned), (Some(ANA), &None));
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
