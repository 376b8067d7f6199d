//! The vocabulary of effects, and the four technologies that the rulebook gives.

use super::*;
use crate::inscription::bot::{self, Policy};
use crate::inscription::game_box::{Edition, Flaw};
use crate::inscription::ledger::Specialty;
use crate::inscription::sheets::Act::*;
use crate::inscription::table::council::Docket;

const FREE: Pay = Pay::Grant;

#[test]
fn integrated_economy_claims_up_to_two_small_systems_once_a_round() {
    let mut desk = Desk::on(Sheet::Navigation).rich();
    let card = SeatCommand::Use("Integrated Economy".into());
    assert_eq!(desk.table.denied(card.clone()), Refusal::Forbidden(Rule::OncePerActive));
    desk.build("Technology 2", 3);
    desk.does(Explore, &["System Fallow", "System Mirth"], TG).act(card.clone());
    desk.cannot(Claim, "System Mirth", FREE, Rule::NotWhatTheEffectSays);
    desk.does(Claim, &["System Aster"], FREE).act(SeatCommand::Answer(false));
    desk.roll([Resource::Material; 3]);
    assert_eq!(desk.table.denied(card.clone()), Refusal::Forbidden(Rule::OncePerActive));
    desk.next_round(Event::FirstVentures).act(SeatCommand::Activate(Sheet::Navigation)).act(card);
    desk.does(Claim, &["System Brine", "System Cinder"], FREE);
    desk.cannot(Claim, "System Fallow", FREE, Rule::NotWhatTheEffectSays);
}

#[test]
fn fleet_logistics_counts_only_units_wholly_in_the_section() {
    let mut desk = Desk::on(Sheet::Warfare).rich();
    desk.build("Technology 1", 3);
    for (copy, nodes) in [
        ("Bastion 1", [[0, 0], [1, 0]]),
        ("Bastion 2", [[2, 0], [2, 1]]),
        ("Bastion 3", [[4, 0], [5, 0]]),
    ] {
        desk.build(copy, 2).deploy("Bastion", &nodes, FREE).unwrap();
    }
    desk.build("Corvette 1", 3).deploy("Corvette", &[[6, 0], [7, 0], [7, 1]], FREE).unwrap();
    assert_eq!(desk.fight(Event::BorderConflict), [5 + 3, 4]);
}

#[test]
fn transit_diodes_deploy_beside_a_unit_and_below_the_line() {
    let mut desk = Desk::on(Sheet::Warfare).rich();
    desk.build("Technology 2", 3);
    desk.deploy("Infantry", &[[0, 0]], M).unwrap();
    desk.fight(Event::BorderConflict);
    desk.next_round(Event::MaximumYield).act(SeatCommand::Activate(Sheet::Warfare));
    desk.act(SeatCommand::Use("Transit Diodes".into()));
    let stop = SeatCommand::Answer(false);
    assert_eq!(desk.table.denied(stop), Refusal::Forbidden(Rule::MustResolve));
    let results = [[5, 4], [0, 1], [0, 2]].map(|node| desk.deploy("Infantry", &[node], FREE));
    assert_eq!(results, [Err(Rule::NotBesideAUnit), Ok(()), Ok(())]);
}

#[test]
fn becoming_active_is_resolved_before_anything_is_spent() {
    let abilities = "[(when: BecomesActive(Navigation), then: [Mark(1, Explore)])]";
    let mut desk = Desk::with(Sheet::Navigation, abilities);
    desk.cannot(Claim, "System Aster", I, Rule::ResolveFirst).does(Explore, &["System Dew"], FREE);
    desk.does(Claim, &["System Dew"], I);
}

#[test]
fn free_resources_on_any_sheet_all_go_to_one_and_come_from_no_stock() {
    let abilities = "[(then: [TradeGoods(2, Any), Resources(1, Research, On(Warfare))])]";
    let mut desk = Desk::with(Sheet::Industry, abilities);
    desk.does(Scrap, &["Row 4, column 7:"], FREE).sheet = Sheet::Navigation;
    desk.cannot(Explore, "System Dew", FREE, Rule::NotWhatTheEffectSays).sheet = Sheet::Industry;
    desk.does(Claim, &["Row 4, column 8:"], FREE).sheet = Sheet::Warfare;
    desk.cannot(Cross, "Bastion 1: icon 1", FREE, Rule::NotWhatTheEffectSays);
    desk.does(Cross, &["Technology 1: icon 1"], FREE);
    assert_eq!((desk.claimed(Asset::TradeGood), desk.table.ledger().active()), (0, None));
}

#[test]
fn an_effect_deploys_without_building_and_may_cover_anomalies() {
    let abilities = r#"[(then: [Mark(1, Deploy("Sunforge")), Strength(1)]), (when: Always, then: [MarkAnomalies])]"#;
    let mut desk = Desk::with(Sheet::Warfare, abilities);
    desk.deploy("Sunforge", &[[0, 0], [1, 0], [2, 0], [0, 1], [1, 1], [2, 1]], FREE).unwrap();
    assert_eq!(desk.mark_of("Sunforge 1: icon 1"), Mark::None);
    assert_eq!(desk.table.subtotals()[3], Some(0));
    assert_eq!(desk.fight(Event::BorderConflict), [7, 1]);
}

#[test]
fn an_effect_that_unlocks_crosses_out_either_whole_cost() {
    let abilities =
        "[(then: [Mark(1, BuildDock), Mark(1, UnlockTechnology), Mark(1, UnlockFocusDie)])]";
    let mut desk = Desk::with(Sheet::Expansion, abilities);
    let picked = ["Space dock 3: icon 2", "Technology 1: icon 4", "Focus die: research"];
    desk.does(Cross, &picked, FREE);
    let tally = desk.table.ledger().tally();
    assert_eq!(desk.mark_of("Space dock 3: icon 4"), Mark::Crossed);
    assert!(tally.has_technology(Sheet::Expansion, 0));
    assert!(tally.has_die(Sheet::Expansion, Resource::Research));
    assert_eq!(desk.claimed(Asset::Population), 1);
    assert_eq!(tally.spent(Asset::Specialty(Specialty::Biotic)), 0);
}

#[test]
fn a_crossed_out_system_cannot_be_claimed_and_an_effect_stops_where_it_cannot_go_on() {
    let mut desk =
        Desk::with(Sheet::Navigation, "[(then: [Lose(3, Vote), Mark(9, CrossOutSystem)])]");
    desk.does(Cross, &["System Aster", "System Brine", "System Cinder"], FREE);
    desk.cannot(Claim, "System Aster", I, Rule::CrossedOut).does(Explore, &["System Dew"], M);
    assert_eq!(desk.table.held(Asset::Vote), 0);
}

#[test]
fn a_may_with_a_dotted_asset_as_its_cost_is_taken_or_left() {
    let abilities =
        "[(when: Claim(Planet), may: true, cost: Councilor, then: [Vp(2, Navigation)])]";
    let mut desk = Desk::with(Sheet::Navigation, abilities).rich();
    desk.does(Claim, &["System Aster"], TG);
    assert_eq!(desk.sheets().grant(), None, "there is no councilor to spend");
    desk.give(Asset::Councilor, 1).does(Claim, &["System Cinder"], TG);
    desk.act(SeatCommand::Answer(false));
    desk.does(Explore, &["System Gale"], TG).does(Claim, &["System Gale"], TG);
    desk.act(SeatCommand::Answer(true));
    assert_eq!(desk.table.subtotals()[0], Some(2));
    assert_eq!(desk.table.held(Asset::Councilor), 0);
    assert_eq!(desk.table.ledger().tally().income(Asset::Vote), 2);
}

#[test]
fn a_council_gives_free_votes_and_its_outcome_is_resolved() {
    let mut desk = Desk::with(Sheet::Navigation, "[(when: Council, then: [Votes(2)])]");
    assert_eq!(desk.next_round(Event::ConveneTheCouncil).sheets().free_votes(), 2);
    desk.table.speaker(Command::Docket(Docket { first: "Open Markets".into(), counter: None }));
    desk.act(pass(2, 2, true)).table.advance();
    assert_eq!(desk.table.held(Asset::TradeGood), 2);
    assert_eq!(desk.table.held(Asset::Vote), 1);
    assert_eq!(desk.sheets().free_votes(), 0);
}

#[test]
fn effects_that_loop_or_cannot_be_resolved_are_flaws() {
    let flaws = |abilities: &str| {
        let mut game_box = GameBox::clone(&boxes::house());
        game_box.factions[0].abilities = ron_file::parse(abilities).unwrap();
        game_box.flaws().into_iter().map(|(_, flaw)| flaw).collect::<Vec<_>>()
    };
    let looping = "[(when: Claim(TradeGood), then: [Claim(1, Population)])]";
    assert_eq!(flaws(looping), [Flaw::Loop], "through Seed Vaults");
    assert_eq!(flaws("[(when: Claim(Vote), then: [Claim(1, Population)])]"), []);
    assert_eq!(flaws("[(when: War, then: [Claim(1, Vote)])]"), [Flaw::WrongTrigger]);
    assert_eq!(flaws(r#"[(then: [Mark(1, Deploy("Dinghy"))])]"#), [Flaw::NoSuchCard]);
}

#[test]
fn the_house_box_is_complete_and_the_greedy_bot_plays_it_well() {
    let house = boxes::house();
    assert_eq!([house.factions.len(), house.objectives.len(), house.relics.len()], [8, 12, 16]);
    assert_eq!([house.agendas.len(), house.technologies.len()], [12, 8]);
    let printed = Sheet::ALL.map(|sheet| house.sheet_keys(Edition::B, sheet));
    let keys = [house.mecatol_keys(), house.card_keys()].into_iter().chain(printed);
    assert!(keys.into_iter().all(|keys| house.unknown(&keys) == 0) && house.flaws().is_empty());
    let mean = |policy| {
        let total = |players: usize| {
            let mut setup =
                Setup { cards: Dealer::App, ..Setup::for_players(players, players as u64) };
            for player in &mut setup.players {
                player.depth = Depth::Sheets;
            }
            let played = bot::play(setup, house.clone(), policy, 0).unwrap();
            let standings = &played.journal.state().result;
            standings.iter().map(|standing| standing.score.total().unwrap()).sum::<i32>()
        };
        (1..=8).map(total).sum::<i32>() / 36
    };
    let (greedy, random) = (mean(Policy::Greedy), mean(Policy::Random));
    assert!((50..=90).contains(&greedy) && random < greedy / 2, "greedy {greedy}, random {random}");
}
