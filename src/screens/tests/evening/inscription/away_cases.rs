//! Single cases of phones that sleep, lag and change hands, each checked by hand.

use super::super::phone::Phone;
use super::photos::name_of;
use super::slips::{ANA, BEN};
use super::table::Evening;
use crate::inscription::Game;
use crate::inscription::game_box::Edition;
use crate::inscription::ledger::{Asset, Correction, Item};
use crate::inscription::table::events::Event;
use crate::inscription::table::flow::Next;
use crate::inscription::{Command, Depth, Phase, SeatCommand, Sheet, Side};
use crate::journal::{Actor, Seat};
use crate::screens::inscription::offers::Announcing;
use crate::screens::inscription::{Dialog, ScreenState, Touch, secrets};
use crate::screens::viewer::Request;
use crate::screens::{Arrival, Draft, Screens};
use crate::text::t;

pub const CY: Seat = Seat(2);

impl Evening {
    pub fn at(event: Event, depth: Depth) -> Evening {
        let mut evening = Evening::at_a_table_of(depth);
        evening.send(Command::Flip(event));
        evening
    }

    /// A table of pads, each with its grid in view and Industry active.
    pub fn on_the_grid() -> Evening {
        let mut evening = Evening::at_a_table_of(Depth::Pad);
        for seat in evening.seats() {
            evening.choose(seat, Sheet::Industry);
        }
        evening
    }

    pub fn muster(&mut self, seat: Seat, strength: u8) {
        let phone = self.phone(seat).look();
        let entries = Vec::from_iter(
            phone.field_names().into_iter().map(|name| (name, strength.to_string())),
        );
        phone.fill(&entries);
    }

    fn announcing(&self) -> Vec<Announcing> {
        self.room.in_window(|window| {
            self.seats().into_iter().map(|seat| window.announcing(seat)).collect()
        })
    }

    fn next_round(&mut self) {
        self.room.send(Command::Flip(Event::FirstVentures));
        self.room.send(Command::Advance);
    }

    fn rounds_of_entries(&self, seat: Seat) -> Vec<u8> {
        self.read(seat, |view| {
            view.ledger().unwrap().entries().iter().map(|booked| booked.entry.at.round).collect()
        })
    }

    fn log_has(&mut self, line: &str) -> bool {
        self.phone(CY).look().go_home().press("Table").shows(line)
    }
}

#[test]
fn a_phone_that_sleeps_in_a_war_or_a_council_is_waited_for() {
    for event in [Event::BorderConflict, Event::ConveneTheCouncil] {
        let mut evening = Evening::at(event, Depth::Paper);
        evening.phone(CY).press("Table").press("Leave this seat");
        evening.phone(BEN).link.sleep();
        assert_eq!(
            evening.announcing(),
            [Announcing::FromItsPhone, Announcing::FromItsPhone, Announcing::Later]
        );
    }
}

#[test]
fn a_seat_that_is_taken_over_calls_its_numbers_out_and_that_is_in_the_log() {
    let mut evening = Evening::at(Event::BorderConflict, Depth::Pad);
    for seat in [ANA, CY] {
        evening.muster(seat, 2);
    }
    let entries =
        Vec::from_iter(evening.phone(BEN).field_names().into_iter().map(|name| (name, "9".into())));
    let (draft, press) = evening.phone(BEN).filled(&entries);
    evening.phone(BEN).link.sleep();
    evening.phone(ANA).look().press("Enter Seat 2's numbers here");
    assert_eq!(
        evening.announcing(),
        [Announcing::FromItsPhone, Announcing::Now, Announcing::FromItsPhone]
    );
    assert!(evening.phone(BEN).attempt(&press, &draft).link.heard.is_err());
    assert!(evening.phone(BEN).shows("Call your numbers out"));
    assert!(evening.log_has("Seat 2's numbers are entered at the table"));
}

#[test]
fn what_a_phone_has_sent_is_neither_taken_over_nor_changed_once_a_number_is_heard() {
    let mut evening = Evening::at(Event::BorderConflict, Depth::Pad);
    evening.phone(ANA).look();
    evening.muster(BEN, 7);
    assert!(evening.phone(ANA).press_quickly("Enter Seat 2's numbers here", 1).link.heard.is_err());
    assert!(!evening.phone(ANA).has("Enter Seat 2's numbers here"));
    evening.muster(ANA, 1);
    evening.send(Command::Seat(CY, SeatCommand::TakeOver));
    evening.send(Command::Seat(CY, SeatCommand::Strength(Side::Left, Some(4))));
    for seat in [ANA, BEN] {
        assert!(
            evening.phone(seat).form().is_none_or(|form| form.form.by == Actor::Table)
                && evening.phone(seat).shows("can no longer be changed")
        );
    }
    assert!(evening.why_not(BEN, t!("undo")).contains("has to be undone first"));
}

#[test]
fn the_window_asks_before_it_shows_a_seat_that_has_a_phone_and_logs_it() {
    let mut evening = Evening::at(Event::BorderConflict, Depth::Pad);
    for wanted in [
        ScreenState { seat: Some(BEN), ..Default::default() },
        ScreenState { dialog: Some(Dialog::Relics(BEN)), ..Default::default() },
    ] {
        let mut state = wanted.clone();
        let order = evening.room.in_window(|window| {
            secrets::guard(window, &mut state);
            let (None, Some(Dialog::Show(shown, what))) = (state.seat, state.dialog.clone()) else {
                panic!("{state:?}")
            };
            let arrival = Arrival { step: 0, tapped_at: None, fields: &Draft::default() };
            let order = Game::touch(
                window,
                Touch::Show { shown, what },
                &arrival,
                &mut state,
                &evening.room.album,
            );
            secrets::guard(window, &mut state);
            order.unwrap().unwrap()
        });
        assert_eq!((state.seat, state.dialog), (wanted.seat, wanted.dialog));
        order.carry_out(&mut evening.room.game().lock(), Actor::Table, 0, None).unwrap();
        assert!(evening.log_has("Seat 2's secrets were shown"));
    }
}

#[test]
fn claims_that_arrive_after_the_crown_are_kept_and_count_once_it_is_undone() {
    let mut evening = Evening::on_the_grid();
    evening.phone(BEN).link.leave_reach();
    evening.phones[1].press("Claim 4 VP").press("Claim 5 VP");
    for command in [Command::EndEarly, Command::Advance] {
        evening.room.send(command);
    }
    evening.phone(ANA).look().press("Complete the score");
    for seat in [ANA, CY] {
        evening.phone(seat).look().go_home();
    }
    evening.phone(CY).press("Complete the score");
    assert!(evening.why_not(ANA, t!("next-finish")).contains("Seat 2"));
    evening.phone(ANA).press("Seat 2's score").press("Seat 2: Complete the score");
    assert!(evening.phone(ANA).shows("Seat 2: their phone is asleep or out of reach"));
    evening.phone(ANA).go_on_anyway().press(&t!("next-finish"));

    assert!(
        evening.phone(BEN).shows("arrived after the end")
            && evening.phone(ANA).look().shows("Seat 2's phone has entries")
    );
    evening.room.restart();
    evening.phone(ANA).look().press("Undo");
    evening.phone(BEN).look();
    assert_eq!(evening.total(BEN), 9);
    assert!(!evening.try_to_move_on(), "the score has changed since it was called complete");
    evening.phone(BEN).press("Complete the score");
    evening.move_on();
    assert!(evening.read(BEN, |view| view.result()[1].winner && !view.result()[0].winner));
}

#[test]
fn a_tap_out_of_reach_goes_into_the_round_in_which_it_was_made() {
    let mut evening = Evening::on_the_grid();
    evening.phone(BEN).link.leave_reach();
    for _ in 0..3 {
        evening.phones[1].press("Claim planet");
        evening.room.pass_seconds(30);
        evening.next_round();
        evening.room.pass_seconds(30);
    }
    evening.phone(BEN);
    assert_eq!(evening.rounds_of_entries(BEN), [1, 2, 3]);
}

#[test]
fn a_tap_that_is_left_out_is_named_and_the_others_are_not() {
    let mut evening = Evening::at(Event::ConveneTheCouncil, Depth::Paper);
    let entries = [(t!("column-votes"), "2".into()), (t!("ballot-side"), "Pass".into())];
    let (draft, press) = evening.phone(BEN).filled(&entries);
    evening.phone(BEN).link.leave_reach();
    evening.phones[1].send("Send the ballot", &press, &draft);
    evening.room.send(Command::Advance);
    evening.room.pass_seconds(10);
    assert_eq!(
        evening.phone(BEN).link.news,
        ["Left out: “Send the ballot”. The table has moved on."]
    );
}

#[test]
fn lost_entries_are_all_listed_once_until_they_are_read() {
    let mut evening = Evening::on_the_grid();
    evening.phone(BEN).press_quickly("Claim planet", 8).link.sleep();
    let game = evening.room.game();
    game.lock().undo(Actor::Table);
    game.lock().redo(Actor::Table);
    game.lock().undo(Actor::Table);
    evening.room.send(Command::Advance);
    for _ in 0..3 {
        evening.next_round();
    }
    evening.room.restart();
    let words = evening.phone(BEN).look().words();
    assert!(words.contains(&"The table's undo has taken back 8 entries of yours:"), "{words:?}");
    assert_eq!(
        words.iter().filter(|line| line.starts_with("Seat 2") && line.contains("Planet")).count(),
        8
    );
    evening.phone(BEN).press(&t!("dismiss"));
    evening.room.restart();
    assert!(!evening.phone(BEN).look().shows("taken back"));
}

#[test]
fn a_player_who_has_read_of_a_loss_is_told_when_it_is_made_good() {
    let mut evening = Evening::on_the_grid();
    evening.phone(BEN).press("Claim planet");
    evening.room.game().lock().undo(Actor::Table);
    evening.phone(BEN).look().press(&t!("dismiss"));
    evening.room.game().lock().redo(Actor::Table);
    assert!(evening.phone(BEN).look().shows("brought back an entry"));
}

#[test]
fn corrections_of_an_old_round_outlast_the_undo_of_a_later_roll() {
    let mut evening = Evening::on_the_grid();
    evening.phone(BEN).press("Claim 1 VP").press("Claim 2 VP");
    for _ in 0..3 {
        evening.next_round();
    }
    evening.phone(BEN).look().press("Active sheet: Industry").press("Claim 5 VP");
    let ids = evening.read(BEN, |view| {
        Vec::from_iter(view.ledger().unwrap().entries().iter().map(|booked| booked.entry.id))
    });
    let vp = |vp| Item::Claim(Asset::Vp(vp));
    let corrections = [
        Correction::Strike(ids[0]),
        Correction::Replace(ids[1], Sheet::Industry, vp(10)),
        Correction::Insert(1, Sheet::Industry, vp(20)),
        Correction::Replace(ids[2], Sheet::Industry, vp(6)),
    ];
    let game = evening.room.game();
    for correction in corrections {
        game.lock()
            .submit(Actor::Seat(BEN), Command::Seat(BEN, SeatCommand::Correct(correction)))
            .unwrap();
    }
    game.lock().undo(Actor::Table);
    assert_eq!((evening.total(BEN), evening.rounds_of_entries(BEN)), (30, vec![1, 1]));
}

#[test]
fn a_refused_undo_says_what_would_work() {
    let mut evening = Evening::on_the_grid();
    evening.phone(BEN).press("Claim planet");
    evening.phone(CY).press("Marker down");
    evening.next_round();
    let why = evening.why_not(BEN, t!("undo"));
    assert!(why.ends_with("Correct the entry or strike it out, under Score."), "{why}");
    assert!(evening.why_not(CY, t!("undo")).contains("“Take back the last step” 2 times"));
}

#[test]
fn two_undos_of_one_step_take_back_one_step_and_nothing_of_the_players_own() {
    let mut evening = Evening::on_the_grid();
    evening.phone(ANA).press("Claim 3 VP");
    evening.send(Command::Flip(Event::FirstVentures));
    evening.room.game().lock().undo(Actor::Table);
    assert!(evening.phone(ANA).press_quickly("Undo", 1).link.heard.is_err());
    assert_eq!(
        (evening.total(ANA), evening.read(ANA, |view| (view.now().round, view.next()))),
        (3, (1, Next::Flip))
    );
}

#[test]
fn quick_claims_add_up_and_each_has_its_own_undo() {
    let mut evening = Evening::on_the_grid();
    evening.phone(BEN).press_quickly("Claim planet", 3).press("Undo");
    assert_eq!(evening.held(BEN, Asset::Planet), 2);
}

#[test]
fn taps_on_unnamed_spots_out_of_reach_are_each_asked_about_and_an_answer_counts_once() {
    let (mut evening, sheet) = (Evening::at_a_table_of(Depth::Pad), Sheet::Navigation);
    let spots =
        [Asset::Vp(1), Asset::Vp(2), Asset::Planet].map(|asset| evening.printed(sheet, asset));
    evening.room.album.change_spots((sheet, Edition::B), |spots| spots.named.clear()).unwrap();
    evening.turn_to_photo(BEN, sheet);
    evening.phone(BEN).link.leave_reach();
    for spot in spots {
        evening.phones[1].tap(spot.at);
    }
    evening.phones[1].link.is_in_reach = true;
    for spot in spots {
        evening.phone(BEN).look().press_quickly(&name_of(spot.asset), 2);
    }
    assert_eq!(
        (evening.total(BEN), evening.held(BEN, Asset::Planet), evening.phone(BEN).dialog()),
        (3, 1, None)
    );
}

#[test]
fn nothing_waits_for_a_player_who_has_left_and_they_come_last() {
    let mut evening = Evening::at(Event::BorderConflict, Depth::Pad);
    evening.send(Command::Seat(BEN, SeatCommand::Book(Sheet::Industry, Item::Claim(Asset::Vp(9)))));
    evening.phone(BEN).link.sleep();
    evening.phone(ANA).press("Table").press("Seat 2").press("Seat 2: Has left the table").go_home();
    evening.muster(ANA, 0);
    evening.muster(CY, 2);
    evening.move_on();
    let against = evening.read(ANA, |view| {
        Vec::from_iter(
            view.round().unwrap().war.as_ref().unwrap().clashes.iter().map(|clash| clash.against),
        )
    });
    assert_eq!(against, [0, 2, 2, 0, 0, 0]);
    evening.room.send(Command::Flip(Event::ConveneTheCouncil));
    for seat in [ANA, CY] {
        evening.room.send(Command::Seat(seat, SeatCommand::Ballot(Default::default())));
    }
    for command in [Command::Advance, Command::EndEarly, Command::Advance] {
        evening.room.send(command);
    }
    for seat in [ANA, CY] {
        evening.phone(seat).look().press("Complete the score");
    }
    evening.move_on();
    evening.read(ANA, |view| {
        assert_eq!(view.phase(), Phase::Finished);
        assert_eq!((view.result()[1].place, view.result()[1].total()), (3, 8));
    });
}

#[test]
fn a_seat_that_was_left_with_a_secret_needs_the_tables_say_unless_its_own_phone_comes_back() {
    let mut evening = Evening::at(Event::BorderConflict, Depth::Paper);
    evening.muster(BEN, 7);
    evening.phone(BEN).press("Table").press("Leave this seat");
    let mut stranger = Phone::join(&evening.room, BEN);
    assert!(!stranger.is_seated() && evening.phone(ANA).look().shows("would see its secrets"));
    assert!(evening.phone(BEN).press("Seat 2").is_seated() && !evening.log_has("handed over"));
    evening.phone(BEN).link.sleep();
    stranger.look().press("Seat 2");
    evening.room.lobby().answer(Request::Seat(BEN), true, &evening.room.game());
    assert!(stranger.look().is_seated() && evening.log_has("Seat 2's seat was handed over"));
    assert!(evening.phone(BEN).look().shows("The table has taken your seat"));
}

#[test]
fn the_other_tabs_are_sent_once_and_again_when_they_change() {
    let mut evening = Evening::on_the_grid();
    let phone = evening.phone(BEN);
    assert_eq!([phone.link.other_tabs().len(), phone.link.other_tabs().len()], [3, 0]);
    assert!(
        phone
            .press("Claim planet")
            .link
            .other_tabs()
            .iter()
            .any(|page| page.contains(r#""tab":"Score""#) && page.contains("Planet"))
    );
}

#[test]
fn a_late_claim_takes_the_place_of_a_sum_that_was_typed_without_it() {
    let mut evening = Evening::on_the_grid();
    evening.phone(BEN).link.leave_reach();
    evening.phones[1].press("Claim 5 VP");
    let typed =
        SeatCommand::Enter(crate::inscription::score_pad::Part::List(Sheet::Industry), "0".into());
    for command in [Command::EndEarly, Command::Advance, Command::Seat(BEN, typed)] {
        evening.room.send(command);
    }
    evening.phone(BEN).look();
    assert_eq!(evening.total(BEN), 5);
}

#[test]
fn a_tap_of_a_round_that_was_taken_back_is_left_out_and_spares_the_redo() {
    let mut evening = Evening::on_the_grid();
    evening.room.send(Command::Flip(Event::FirstVentures));
    evening.choose(BEN, Sheet::Expansion);
    evening.phone(BEN).press("Claim 4 VP").link.leave_reach();
    evening.phones[1].press("Claim 2 VP");
    evening.phone(ANA).look().press("Table").press(&t!("undo-step")).go_on_anyway();
    evening.room.pass_seconds(5);
    assert!(
        evening.phone(BEN).look().link.news[0]
            .contains("“Claim 2 VP”. The table has taken that round back")
    );
    evening.phone(ANA).look().press(&t!("redo"));
    assert_eq!(evening.total(BEN), 4);
}

#[test]
fn the_ballot_of_a_pad_whose_phone_is_away_can_be_called_out() {
    let mut evening = Evening::at(Event::ConveneTheCouncil, Depth::Pad);
    for seat in [ANA, CY] {
        evening.room.send(Command::Seat(seat, SeatCommand::Ballot(Default::default())));
    }
    evening.phone(BEN).link.sleep();
    let phone = evening.phone(ANA).look().press(&t!("phones-take-over", name = "Seat 2"));
    phone.fill(&[("Seat 2's votes".into(), "1".into()), ("Seat 2".into(), "Fail".into())]);
    evening.room.send(Command::Advance);
    let outcome = evening.read(BEN, |view| view.round().unwrap().verdict);
    assert!(format!("{outcome:?}").contains("outcome: Fail, die: None"), "{outcome:?}");
    assert_eq!(evening.held(BEN, Asset::Vote), 0);
}

#[test]
fn a_pad_that_is_open_in_the_window_closes_when_its_player_joins_by_phone() {
    let evening = Evening::on_the_grid();
    let mut state = ScreenState { seat: Some(BEN), ..Default::default() };
    evening.room.in_window(|window| {
        secrets::guard(
            crate::screens::Offers { attendance: &Default::default(), ..window },
            &mut state,
        );
        assert_eq!(state.seat, Some(BEN));
        secrets::guard(window, &mut state);
    });
    assert!(state.seat.is_none() && matches!(state.dialog, Some(Dialog::Show(BEN, _))));
}
