use super::*;
use crate::inscription::chance::{Chance, Stream};
use crate::inscription::table::deck::{order, possible_next, still_to_come};
use crate::inscription::table::dice::Dice;
use crate::inscription::table::events::Back;
use crate::screens::Offers;
use std::collections::BTreeSet;

fn played(seed: u64, short: bool) -> Vec<Event> {
    let deck = order(seed, short);
    let end = deck.iter().position(|event| event.ends_the_game()).unwrap();
    deck[..=end].to_vec()
}

#[test]
fn stages_alternate_with_blue_at_the_bottom() {
    for seed in 0..50 {
        let deck = order(seed, false);
        assert_eq!(deck.iter().collect::<BTreeSet<_>>().len(), 25);
        assert!(deck.is_sorted_by_key(|event| event.stage()));
        for stage in deck.chunk_by(|a, b| a.stage() == b.stage()) {
            assert_eq!(stage.last().unwrap().back(), Back::Blue);
            assert!(stage.windows(2).all(|pair| pair[0].back() != pair[1].back()));
        }
    }
}

#[test]
fn a_game_lasts_23_or_25_rounds_and_a_short_one_always_23() {
    let lengths = |short| (0..50).map(|seed| played(seed, short).len()).collect::<BTreeSet<_>>();
    assert_eq!(lengths(false), [23, 25].into());
    assert_eq!(lengths(true), [23].into());
}

#[test]
fn the_card_that_comes_is_always_among_the_possible_ones() {
    for (seed, short) in (0..50).flat_map(|seed| [(seed, false), (seed, true)]) {
        let deck = played(seed, short);
        for round in 0..deck.len() {
            let possible = possible_next(&deck[..round], short);
            assert!(possible.contains(&deck[round]) && possible.len() <= 3);
            let due = (deck[round].stage(), deck[round].back());
            assert!(possible.iter().all(|event| (event.stage(), event.back()) == due));
        }
    }
}

#[test]
fn what_may_still_come_says_nothing_of_the_order() {
    let coming = still_to_come(Stage::II, &[Event::AStrongFoundation], false);
    assert!(coming.is_sorted() && coming.len() == 5);
    assert_eq!(still_to_come(Stage::V, &[Event::GirdedForWar], true), [Event::AThroneForTheTaking]);
}

#[test]
fn a_misbuilt_deck_is_played_as_it_falls() {
    let mut table = Table::physical(3);
    table.flip(Event::FirstVentures).flip(Event::MaximumYield).advance();
    assert_eq!(table.view().possible_next(), [Event::FledglingEmpire]);
    assert_eq!(table.refused(Command::Advance), Refusal::TapTheCard);
    table.speaker(Command::EndEarly);
    assert_eq!(table.view().phase(), Phase::LastCall);
}

/// If this fails, players who share a seed no longer get the same game.
#[test]
fn a_seed_deals_the_same_game_in_every_release() {
    let mut table = Table::dealt(2, 2026);
    table.advance().advance();
    let view = table.view();
    let deal = format!(
        "{:?} {:?} {:?} {:?} {:?}",
        order(2026, false).iter().map(|&event| event as u8).collect::<Vec<_>>(),
        view.rounds()[0].dice.unwrap(),
        view.neighbor_die().unwrap(),
        view.objective(Sheet::Industry).unwrap(),
        view.faction_choices(Seat(1)),
    );
    let golden = concat!(
        "[1, 0, 2, 4, 8, 3, 7, 5, 6, 10, 12, 9, 13, 11, 14, 16, 19, 17, 20, 15, 18, 22, 23, 21, 24] ",
        "Dice { black: Some([Material, Material, Influence]), focus: Some([2, 1, 1]) } Material ",
        r#"Name("Full Warehouses") [Name("Orrery Guild"), Name("Lantern Compact"), Name("Tidewrought League")]"#
    );
    assert_eq!(deal, golden);
}

#[test]
fn dice_fall_as_their_faces_say() {
    let roll = |seed| Dice::roll(&mut Chance::new(seed, Stream::Dice { round: 1 }));
    let rolls: Vec<Dice> = (0..6000).map(roll).collect();
    for (resource, faces) in Resource::ALL.into_iter().zip([3, 2, 1]) {
        let black: i32 =
            rolls.iter().map(|dice| i32::from(dice.black_total(resource).unwrap())).sum();
        let doubles =
            rolls.iter().filter(|dice| dice.focus_face(resource).unwrap().icons() == 2).count()
                as i32;
        assert!((black - 3000 * faces).abs() < 250, "{resource:?}: {black}");
        assert!((doubles - 2000).abs() < 150, "{resource:?}: {doubles}");
    }
}

#[test]
fn nobody_enters_dice_that_no_rule_needs() {
    let mut table = Table::physical(3);
    table.flip(Event::FirstVentures).advance().flip(Event::EchoesOfThePast);
    assert_eq!(table.report()["rounds"][0]["black"], serde_json::Value::Null);
}

#[test]
fn each_seat_is_dealt_three_factions_of_its_own() {
    let mut table =
        Table::with(Setup { cards: Dealer::App, ..Setup::for_players(8, 5) }, boxes::published());
    let hands: Vec<Vec<Name>> =
        Seat::all(8).map(|seat| table.view().faction_choices(seat)).collect();
    assert_eq!(hands.iter().flatten().collect::<BTreeSet<_>>().len(), 24);
    let [left, _, taken] = &hands[0][..] else { panic!("a hand has three factions") };
    let choose = |name: &Name| SeatCommand::Faction(name.clone());
    table.act(0, choose(taken));
    assert_eq!(table.try_as(1, choose(taken)), Err(Refusal::FactionTaken(taken.clone())));
    assert_eq!(table.try_as(1, choose(left)), Err(Refusal::NoSuchCard(left.clone())));
}

#[test]
fn an_empty_relic_deck_is_explained_and_play_goes_on() {
    let mut table = Table::dealt(3, 1);
    table.advance();
    for _ in 0..16 {
        table.act(0, SeatCommand::DrawRelic);
    }
    assert_eq!(table.try_as(1, SeatCommand::DrawRelic), Err(Refusal::RelicDeckEmpty));
    table.advance();
}

#[test]
fn a_relic_is_secret_until_it_is_played() {
    let mut table = Table::dealt(3, 1);
    table.advance().enter(0, SeatCommand::DrawRelic);
    let name = table.view_of(0).relics(Seat(0))[0].name.unwrap().clone();
    let shown = |table: &Table, view: View| {
        let facts = table.journal.standing().flat_map(|action| &action.facts);
        let notes = facts.filter(|fact| view.may_read(fact));
        let mut words: String =
            notes.map(|note| crate::text::inscription::log::line(&view, note)).collect();
        let undo = Offers::in_window(&table.journal, &Default::default(), Actor::Table).undo();
        words += &undo.detail.unwrap();
        (words + &report::report(&view).to_string()).contains(name.as_str())
            || view.relics(Seat(0))[0].name.is_some()
    };
    assert!(!shown(&table, table.view()) && !shown(&table, table.view_of(1)));
    table.act(0, SeatCommand::PlayRelic(name.clone()));
    assert!(shown(&table, table.view()));
}
