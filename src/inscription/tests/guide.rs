use super::*;
use crate::inscription::ledger::{Asset, Item};
use crate::inscription::table::deck::possible_next;

fn guided(depth: Depth, seed: u64, game_box: Arc<GameBox>) -> Table {
    let mut setup = Setup { guided: true, cards: Dealer::App, ..Setup::for_players(2, seed) };
    setup.players[0].depth = depth;
    Table::with(setup, game_box)
}

#[test]
fn four_fixed_rounds_teach_one_sheet_each_and_the_rest_of_the_deck_is_as_usual() {
    for seed in 0..20 {
        let mut table = guided(Depth::Pad, seed, boxes::published());
        for (event, sheet) in OPENING.into_iter().zip(Sheet::ALL) {
            assert!(table.view().faction_choices(Seat(0)).is_empty());
            assert_eq!(table.view().possible_next(), [event]);
            table.advance().advance();
            assert_eq!(table.view().round().unwrap().event, event);
            assert_eq!(table.view_of(0).ledger().unwrap().active(), Some(sheet));
        }
        assert_eq!(table.view().next(), Next::Settle);
        let view = table.advance().view();
        let faction = |seat| view.game_box().faction(view.faction(seat).unwrap()).unwrap();
        assert!(view.seats().all(|seat| faction(seat).beginner));
        assert!(Sheet::ALL.into_iter().all(|sheet| view.objective(sheet).is_none()));
        let declare = declaration(0, Goal::Objective(Sheet::Warfare));
        assert_eq!(table.refused(declare), Refusal::NoObjectives);

        let deck = table.journal.state().deck();
        assert_eq!(deck.len(), Event::ALL.len());
        assert!(Event::ALL.iter().all(|event| deck.contains(event)));
        for round in OPENING.len()..23 {
            assert!(possible_next(&deck[..round], false).contains(&deck[round]));
        }
    }
}

#[test]
fn faction_assets_wait_for_the_faction_and_the_ai_waits_for_round_five() {
    let mut game_box = GameBox::clone(&boxes::house());
    let text = "[(when: Claim(Faction), then: [Claim(1, Planet)])]";
    let abilities: Vec<effects::Ability> = crate::formats::ron_file::parse(text).unwrap();
    for faction in &mut game_box.factions {
        faction.abilities.clone_from(&abilities);
    }
    let mut table = guided(Depth::Sheets, 1, game_box.into());
    let tracks = |table: &Table| table.view().ai_tracks().unwrap().1.goals;
    let planets = |table: &Table| table.held(Asset::Planet);
    let before = tracks(&table);
    table.advance();
    for _ in 0..2 {
        table.book(Sheet::Navigation, Item::Claim(Asset::Faction));
    }
    for _ in 0..7 {
        table.advance();
    }
    assert_eq!((planets(&table), tracks(&table)), (0, before));
    assert_eq!(planets(table.advance()), 2);
}

#[test]
fn finishing_the_setup_gives_no_die_back() {
    for depth in [Depth::Pad, Depth::Sheets] {
        let mut table = guided(depth, 1, boxes::house());
        while table.view().next() != Next::Settle {
            table.advance();
        }
        let left = |table: &Table| table.view_of(0).ledger().unwrap().resources().len();
        assert_eq!(left(&table), 3);
        assert_eq!(left(table.advance()), 0);
        assert!(table.view_of(0).sheets().is_none_or(|sheets| sheets.unspent() == 0));
    }
}
