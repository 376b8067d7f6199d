//! Each rule, with a mark that it allows and one that it refuses.

use super::*;
use crate::inscription::game_box::Key;
use crate::inscription::ledger::{Commodity, Specialty, Track};
use crate::inscription::sheets::Act::*;
use crate::inscription::sheets::layout::Site;
use crate::inscription::sheets::{Price, choices};
use crate::inscription::tests::properties::{config, romp};
use proptest::prelude::*;

const BIOTIC: Asset = Asset::Specialty(Specialty::Biotic);
const CYBERNETIC: Asset = Asset::Specialty(Specialty::Cybernetic);
const PROPULSION: Asset = Asset::Specialty(Specialty::Propulsion);

fn lacks(resource: Resource) -> Rule {
    Rule::CannotPay(Price::only(resource))
}

#[test]
fn exploring_follows_hyperlanes_with_material_or_research() {
    let mut desk = Desk::on(Sheet::Navigation);
    desk.cannot(Explore, "System Mirth", M, Rule::NoLane);
    desk.cannot(Explore, "System Brine", M, Rule::Marked);
    desk.cannot(Explore, "System Fallow", I, Rule::CannotPay(Price::Resource([true, false, true])));
    desk.does(Explore, &["System Fallow"], M).does(Explore, &["System Mirth"], R);
}

#[test]
fn only_an_explored_system_is_claimed_and_home_is_claimed_already() {
    let mut desk = Desk::on(Sheet::Navigation);
    desk.cannot(Claim, "System Ember", I, Rule::NotExplored);
    desk.cannot(Claim, "System Hearth", I, Rule::Marked);
    desk.cannot(Claim, "System Aster", M, lacks(Resource::Influence));
    assert_eq!(desk.does(Claim, &["System Aster"], I).table.held(Asset::Planet), 1);
    desk.cannot(Claim, "System Aster", I, Rule::Marked);
}

#[test]
fn wormholes_need_gravity_drive_and_each_is_used_once() {
    let mut desk = Desk::on(Sheet::Navigation).rich();
    desk.does(Explore, &["System Dew", "System Jasper"], TG);
    desk.cannot(Explore, "System Flint", TG, Rule::NeedsGravityDrive);
    desk.give(PROPULSION, 1).does(Cross, &["Technology 1: icon 4"], Pay::Asset);
    desk.does(Explore, &["System Flint"], TG);
    desk.cannot(Explore, "System Grail", TG, Rule::NoWormholeLeft);
    desk.does(Explore, &["System Haze", "System Onyx", "System Grail"], TG);
}

#[test]
fn a_relic_system_draws_a_card_and_mecatol_rex_takes_a_slot() {
    let mut desk = Desk::on(Sheet::Navigation).rich();
    for system in ["Ember", "Kiln", "Quill", "Loom", "Rook", "Wick", "Bellows", "Mecatol"] {
        desk.does(Explore, &[&format!("System {system}")], TG);
    }
    desk.does(Claim, &["System Quill"], I);
    assert!(desk.table.journal.undo(Actor::Seat(Seat(0)), 0).is_none(), "the card was seen");
    let view = desk.does(Claim, &["System Mecatol"], TG).table.view_of(0);
    let drawn = view.relics(Seat(0))[0].name.unwrap().clone();
    let relic = view.game_box().number(&Key::RelicVp(drawn)).unwrap();
    assert_eq!(desk.table.subtotals()[0], Some(8 + i32::from(relic)));
    assert_eq!(desk.table.held(Asset::Vote), 4);
}

#[test]
fn a_planet_is_unlocked_first_and_one_mark_may_finish_a_row_and_a_column() {
    let mut desk = Desk::on(Sheet::Expansion).rich();
    desk.cannot(Cross, "Arden, row 1, column 1", M, Rule::PlanetLocked);
    desk.cannot(Cross, "Arden: unlock", Pay::Asset, Rule::CannotPay(Price::Asset(Asset::Planet)));
    desk.give(Asset::Planet, 1).does(Cross, &["Arden: unlock"], Pay::Asset);
    desk.cannot(Cross, "Arden, row 1, column 1", I, lacks(Resource::Material));
    let icons = ["Arden, row 1, column 1", "Arden, row 1, column 2", "Arden, row 2, column 3"];
    desk.does(Cross, &icons, TG);
    assert_eq!(desk.table.subtotals()[1], Some(0));
    desk.does(Cross, &["Arden, row 1, column 3"], M);
    assert_eq!(desk.table.ledger().tally().filled(Track::Population), 1);
    assert_eq!(desk.table.subtotals()[1], Some(2));
}

#[test]
fn a_space_dock_takes_either_cost_but_only_one() {
    let mut desk = Desk::on(Sheet::Expansion).rich();
    desk.give(Asset::Planet, 2).does(Cross, &["Space dock 1: icon 1"], Pay::Asset);
    desk.cannot(Cross, "Space dock 1: icon 2", M, Rule::Complete);
    desk.does(Cross, &["Space dock 3: icon 2", "Space dock 3: icon 3", "Space dock 3: icon 4"], TG);
    desk.cannot(Cross, "Space dock 3: icon 1", Pay::Asset, Rule::Complete);
    assert_eq!(desk.claimed(Asset::Focus(Resource::Material)), 1);
    assert_eq!(desk.claimed(Asset::Population), 1);
}

#[test]
fn scrapping_goes_beside_any_mark_and_claiming_only_beside_a_scrap() {
    let mut desk = Desk::on(Sheet::Industry);
    desk.cannot(Scrap, "Row 4, column 8:", M, Rule::ScrapBesideAMark);
    desk.cannot(Scrap, "Row 4, column 7:", I, lacks(Resource::Material));
    desk.does(Claim, &["Row 4, column 7:"], R);
    desk.cannot(Claim, "Row 4, column 8:", I, Rule::ClaimBesideAScrap);
    desk.cannot(Scrap, "Row 4, column 7:", M, Rule::Marked);
    desk.does(Scrap, &["Row 4, column 8:"], M).cannot(Claim, "Row 4, column 8:", I, Rule::Marked);
    desk.does(Claim, &["Row 4, column 9:"], I);
    assert_eq!(desk.table.ledger().tally().filled(Track::Commodity(Commodity::Round)), 1);
    assert_eq!(desk.table.subtotals()[2], Some(0));
}

#[test]
fn a_dotted_x_is_scrapped_with_its_specialty_and_opens_a_detached_part() {
    let mut desk = Desk::on(Sheet::Industry);
    desk.cannot(Scrap, "Row 1, column 2:", M, Rule::CannotPay(Price::Asset(BIOTIC)));
    desk.cannot(Claim, "Row 1, column 2:", I, Rule::BreachIsNotClaimed);
    desk.give(BIOTIC, 1).does(Scrap, &["Row 1, column 2:"], Pay::Asset);
    desk.does(Claim, &["Row 1, column 1:"], I);
    let sheets = desk.sheets();
    let cells = &sheets.board(Sheet::Industry).unwrap().layout.cells;
    assert!(cells.iter().all(|cell| cell.site != Site::Grid(1, 3)), "a gap is no space");
}

#[test]
fn a_specialtys_run_cannot_be_interrupted() {
    let mut desk = Desk::on(Sheet::Industry);
    desk.give(CYBERNETIC, 2).does(Cross, &["Legend: cybernetic"], Pay::Asset);
    desk.does(Scrap, &["Row 4, column 7:"], Pay::Grant);
    desk.cannot(Claim, "Row 4, column 8:", I, Rule::ResolveFirst);
    desk.cannot(Claim, "Row 4, column 8:", Pay::Grant, Rule::NotWhatTheEffectSays);
    desk.does(Scrap, &["Row 4, column 8:", "Row 4, column 9:", "Row 4, column 10:"], Pay::Grant);
    desk.does(Claim, &["Row 4, column 11:"], I);
    desk.does(Cross, &["Legend: cybernetic"], Pay::Asset).act(SeatCommand::Answer(false));
    desk.does(Scrap, &["Row 4, column 5:"], M);
}

#[test]
fn a_unit_is_paid_in_any_order_over_rounds_and_is_then_deployed_turned_or_flipped() {
    let mut desk = Desk::on(Sheet::Warfare).rich();
    assert_eq!(desk.deploy("Lancer", &[[2, 0], [3, 0], [3, 1], [4, 1]], M), Err(Rule::NotBuilt));
    desk.does(Cross, &["Lancer 1: icon 4"], R).does(Cross, &["Lancer 2: icon 1"], M);
    desk.next_round(Event::FirstVentures).build("Lancer 1", 3);
    assert_eq!(desk.table.subtotals()[3], Some(2));
    desk.cannot(Cross, "Lancer 2: icon 2", M, Rule::ResolveFirst);
    let straight = [[2, 0], [3, 0], [4, 0], [5, 0]];
    assert_eq!(desk.deploy("Lancer", &straight, Pay::Grant), Err(Rule::WrongShape));
    assert_eq!(desk.deploy("Lancer", &[[2, 0], [2, 1], [3, 1], [3, 2]], Pay::Grant), Ok(()));
    assert_eq!(desk.table.subtotals()[3], Some(3), "it covers a 1 VP node");
    desk.cannot(Cross, "Lancer 1: icon 1", M, Rule::Marked).does(Cross, &["Lancer 2: icon 2"], M);
    desk.cannot(Cross, "Lancer 2: icon 3", Pay::Asset, Rule::CannotPay(Price::Asset(PROPULSION)));
    desk.give(PROPULSION, 1).does(Cross, &["Lancer 2: icon 3"], Pay::Asset);
}

#[test]
fn a_locked_unit_needs_its_specialty_first() {
    let mut desk = Desk::on(Sheet::Warfare);
    desk.cannot(Cross, "Leviathan 1: icon 1", M, Rule::UnitLocked).give(CYBERNETIC, 1);
    desk.does(Cross, &["Leviathan: unlock"], Pay::Asset).does(Cross, &["Leviathan 1: icon 1"], M);
}

#[test]
fn infantry_cost_any_resource_and_keep_to_the_line_their_neighbors_and_free_nodes() {
    let mut desk = Desk::on(Sheet::Warfare).rich();
    assert_eq!(desk.deploy("Infantry", &[[0, 1]], M), Err(Rule::Detached));
    for (node, pay) in [([1, 0], M), ([0, 0], I), ([0, 1], R)] {
        assert_eq!(desk.deploy("Infantry", &[node], pay), Ok(()));
    }
    let results = [[1, 1], [1, 0], [2, 1]].map(|node| desk.deploy("Infantry", &[node], TG));
    assert_eq!(results, [Err(Rule::Anomaly), Err(Rule::Occupied), Err(Rule::Detached)]);
    assert_eq!(desk.fight(Event::BorderConflict), [3, 0]);
    assert_eq!(desk.table.held(Asset::Planet), 1, "the left war's reward");
    assert_eq!(desk.table.subtotals()[3], Some(-1), "the right war's penalty");
    desk.next_round(Event::MaximumYield);
    assert_eq!(desk.deploy("Infantry", &[[0, 2]], M), Err(Rule::BelowTheLine));
    assert_eq!(desk.deploy("Infantry", &[[9, 4]], M), Ok(()));
    assert_eq!(desk.fight(Event::WhenDiplomacyFails), [0, 1], "strength does not carry forward");
}

#[test]
fn a_unit_with_no_room_is_still_built() {
    let mut desk = Desk::on(Sheet::Warfare).rich();
    desk.fight(Event::DivideAndConquer);
    desk.next_round(Event::MaximumYield).sheet = Sheet::Warfare;
    for node in (12..16).flat_map(|height| (0..10).map(move |column| [column, height])) {
        let _ = desk.deploy("Infantry", &[node], Pay::ByHand);
    }
    let before = desk.table.subtotals()[3].unwrap();
    assert_eq!(desk.build("Corvette 1", 3).table.subtotals()[3], Some(before + 1));
    assert_eq!(desk.sheets().grant(), None);
}

#[test]
fn one_sheet_is_active_a_round_and_assets_come_from_any_sheet() {
    let mut desk = Desk::on(Sheet::Navigation);
    desk.does(Claim, &["System Aster"], I).sheet = Sheet::Expansion;
    desk.cannot(Cross, "Arden: unlock", Pay::Asset, Rule::OneActiveSheet);
    desk.next_round(Event::RedefineTradeRoutes);
    desk.cannot(Cross, "Arden: unlock", Pay::Asset, Rule::NotAStrategyRound);
    desk.next_round(Event::FirstVentures).does(Cross, &["Arden: unlock"], Pay::Asset);
}

#[test]
fn card_resources_come_before_the_dice_and_a_focus_die_belongs_to_one_sheet() {
    let mut desk = Desk::on(Sheet::Navigation);
    assert_eq!(desk.does(Explore, &["System Dew"], M).sheets().resources_left(), [0, 1, 1]);
    desk.roll([Resource::Material; 3]).cannot(Claim, "System Dew", I, lacks(Resource::Influence));
    desk.give(Asset::Focus(Resource::Influence), 2);
    desk.does(Cross, &["Focus die: influence"], Pay::Asset).does(Claim, &["System Dew"], I);
    desk.cannot(Cross, "Focus die: influence", Pay::Asset, Rule::Marked);
    assert_eq!(desk.sheets().resources_left(), [3, 1, 0]);
    desk.next_round(Event::FirstVentures).act(SeatCommand::Activate(Sheet::Industry));
    assert_eq!(desk.roll([Resource::Material; 3]).sheets().resources_left(), [3, 0, 0]);
}

#[test]
fn a_trade_good_is_any_resource_while_there_is_one() {
    let mut desk = Desk::on(Sheet::Navigation);
    desk.cannot(Claim, "System Aster", TG, lacks(Resource::Influence));
    desk.does(Claim, &["System Brine"], I).does(Claim, &["System Aster"], TG);
    assert_eq!(desk.table.held(Asset::TradeGood), 0);
}

#[test]
fn a_technology_takes_either_cost() {
    let mut desk = Desk::on(Sheet::Navigation).rich();
    desk.build("Technology 1", 2);
    assert!(!desk.table.ledger().tally().has_technology(Sheet::Navigation, 0));
    desk.does(Cross, &["Technology 1: icon 3"], R).give(PROPULSION, 1);
    desk.cannot(Cross, "Technology 1: icon 4", Pay::Asset, Rule::Complete);
    assert!(desk.table.ledger().tally().has_technology(Sheet::Navigation, 0));
}

#[test]
fn a_click_asks_only_when_the_choice_matters() {
    let ways = |sheet: Sheet, name: &str| -> Vec<Pay> {
        let desk = Desk::on(sheet).rich();
        let ways = choices(&desk.sheets().offers(sheet), |act| act.cells() == [desk.cell(name)]);
        ways.into_iter().map(|way| way.pay).collect()
    };
    let why = "research has other uses, and a trade good is worth points";
    assert_eq!(ways(Sheet::Navigation, "System Dew"), [M], "{why}");
    assert_eq!(ways(Sheet::Industry, "Row 4, column 7:"), [M, I], "scrap or claim");
}

#[test]
fn marking_by_hand_is_free_on_any_sheet_and_a_slip_can_be_rubbed_out() {
    let mut desk = Desk::on(Sheet::Navigation);
    desk.does(Explore, &["System Dew"], M).sheet = Sheet::Industry;
    desk.does(Claim, &["Row 1, column 1:"], Pay::ByHand);
    desk.cannot(Scrap, "Row 1, column 1:", Pay::ByHand, Rule::Marked);
    assert_eq!(desk.table.subtotals()[2], Some(3));
    desk.does(Erase, &["Row 1, column 1:"], Pay::ByHand);
    assert_eq!(desk.mark_of("Row 1, column 1:"), Mark::None);
    desk.cannot(Erase, "Row 4, column 6:", Pay::ByHand, Rule::NotThere);
}

#[test]
fn a_seat_that_drops_to_a_pad_keeps_its_assets() {
    let mut desk = Desk::on(Sheet::Navigation);
    desk.does(Claim, &["System Aster"], I).act(SeatCommand::Depth(Depth::Pad));
    desk.act(SeatCommand::Book(Sheet::Expansion, Item::Spend(Asset::Planet)));
    assert_eq!(desk.table.denied(SeatCommand::Answer(true)), Refusal::NoSheets);
}

/// Every act that could be asked of a sheet, sensible or not.
fn every_act(layout: &Layout) -> Vec<Act> {
    let mut acts = Vec::new();
    for (cell, _) in layout.iter() {
        acts.extend([Explore(cell), Claim(cell), Scrap(cell), Cross(cell), Erase(cell)]);
    }
    for (index, unit) in (0..).zip(&layout.units) {
        acts.extend(layout.placements(unit).map(|nodes| Deploy(index, nodes)));
    }
    acts
}

proptest! {
    #![proptest_config(config(12))]

    #[test]
    fn the_offered_marks_are_exactly_those_that_decide_accepts(players in 2..=4usize, seed: u64) {
        use crate::journal::Rules;
        romp(players, seed, |journal, monkey| {
            let (game, sheet) = (journal.state(), monkey.pick(&Sheet::ALL));
            let seat = Seat(monkey.below(game.seats.len()));
            let Some(sheets) = game.view(Actor::Seat(seat)).sheets() else { return };
            if monkey.below(if sheets.grant().is_some() { 3 } else { 12 }) > 0 {
                return;
            }
            let moves = every_act(sheets.board(sheet).unwrap().layout).into_iter().flat_map(|act| Pay::BY_THE_RULES.map(|pay| Move { sheet, act: act.clone(), pay }));
            let mut accepted: Vec<Move> = moves.filter(|mark| game.decide(Actor::Seat(seat), Command::Seat(seat, SeatCommand::Mark(mark.clone()))).is_ok()).collect();
            let mut offered = sheets.offers(sheet);
            for moves in [&mut accepted, &mut offered] { moves.sort(); }
            assert_eq!(offered, accepted);
        });
    }
}
