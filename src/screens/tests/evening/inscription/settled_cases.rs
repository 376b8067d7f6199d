//! Single cases of incomes, spoils and votes on a pad whose phone is away, each checked by hand.

use super::away_cases::CY;
use super::slips::{ANA, BEN};
use super::table::Evening;
use crate::inscription::Game;
use crate::inscription::ledger::{Asset, Item};
use crate::inscription::table::events::Event;
use crate::inscription::{Command, Depth, SeatCommand, Sheet, Side};
use crate::journal::Actor;
use crate::screens::Offered;
use crate::screens::{Arrival, Draft};
use crate::text::t;

#[test]
fn an_income_that_is_tapped_out_of_reach_counts_once_and_its_player_is_told() {
    let mut evening = Evening::on_the_grid();
    for commodity in crate::inscription::ledger::Commodity::ALL.repeat(3) {
        evening.claim(BEN, Asset::Commodity(commodity));
    }
    evening.phone(BEN).link.leave_reach();
    evening.room.pass_seconds(30);
    evening.room.send(Command::Flip(Event::RedefineTradeRoutes));
    evening.room.pass_seconds(2);
    let paid = evening.held(BEN, Asset::TradeGood);
    assert!(paid > 0);
    evening.phones[1].press("Claim trade good").press("Claim planet");
    evening.room.send(Command::Flip(Event::BorderConflict));
    evening.room.pass_seconds(30);
    let news = &evening.phone(BEN).look().link.news;
    assert!(
        matches!(&news[..], [line] if line.contains("The table has entered that for you")),
        "{news:?}"
    );
    assert_eq!([Asset::TradeGood, Asset::Planet].map(|asset| evening.held(BEN, asset)), [paid, 1]);
}

#[test]
fn the_table_enters_the_votes_that_an_away_pad_calls_out_even_beyond_its_known_stock() {
    let mut evening = Evening::at(Event::ConveneTheCouncil, Depth::Pad);
    for seat in [ANA, CY] {
        evening.room.send(Command::Seat(seat, SeatCommand::Ballot(Default::default())));
    }
    evening.phone(BEN).link.sleep();
    let phone = evening.phone(ANA).look().press(&t!("phones-take-over", name = "Seat 2"));
    phone.fill(&[("Seat 2's votes".into(), "4".into()), ("Seat 2".into(), "Fail".into())]);
    // The form shows what it has kept, so keeping that again changes nothing.
    phone.fill(&[]).fill(&[("How many of Seat 2's votes are free".into(), "1".into())]);
    let losses =
        evening.room.in_window(|window| Game::losses(window, Actor::Table, &Command::Advance));
    assert_eq!(losses, ["Seat 2: 3 votes from stock, but their pad holds 1."]);
    evening.room.send(Command::Advance);
    let ballot = evening.read(BEN, |view| view.ballot(view.round().unwrap(), BEN).unwrap());
    assert_eq!((ballot.votes, ballot.free), (4, 1));
}

#[test]
fn a_lost_war_that_is_tapped_out_of_reach_counts_once_even_after_the_next_card() {
    let mut evening = Evening::at(Event::BorderConflict, Depth::Pad);
    for (seat, strength) in [(ANA, 5), (BEN, 0), (CY, 5)] {
        evening.muster(seat, strength);
    }
    let step = evening.room.game().lock().journal().state().step();
    evening.room.send(Command::Advance);
    evening.room.send(Command::Flip(Event::FirstVentures));
    let penalty = evening
        .read(BEN, |view| view.print(BEN).war_penalty(crate::inscription::Stage::II, Side::Left))
        .unwrap_or(1);
    let tap = Command::Seat(
        BEN,
        SeatCommand::Book(Sheet::Warfare, Item::Claim(Asset::Vp(-penalty as i8))),
    );
    let arrival = Arrival { step, tapped_at: Some(i64::MAX), fields: &Draft::default() };
    let answer = evening.room.in_window(|window| Game::arrive(window, tap, &arrival));
    assert!(answer.is_err_and(|objection| objection.why.contains("has entered that for you")));
}

#[test]
fn an_away_pad_that_is_spoken_for_can_abstain() {
    let mut evening = Evening::at(Event::ConveneTheCouncil, Depth::Pad);
    for seat in [ANA, CY] {
        evening.room.send(Command::Seat(seat, SeatCommand::Ballot(Default::default())));
    }
    evening.phone(BEN).link.sleep();
    evening
        .phone(ANA)
        .look()
        .press(&t!("phones-take-over", name = "Seat 2"))
        .press("Seat 2: Abstain");
    assert_eq!(evening.read(ANA, |view| view.obstacle()), None);
}

#[test]
fn a_vote_that_is_crossed_out_before_the_count_is_asked_about() {
    let mut evening = Evening::at(Event::ConveneTheCouncil, Depth::Pad);
    let spend = Command::Seat(BEN, SeatCommand::Book(Sheet::Industry, Item::Spend(Asset::Vote)));
    evening.phone(BEN).look();
    let losses = evening.room.in_window(|window| Game::losses(window, Actor::Seat(BEN), &spend));
    assert!(losses[0].contains("when it counts them"));
}
