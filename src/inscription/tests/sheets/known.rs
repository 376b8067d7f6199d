//! What the app knows of a seat's sheets, and so does or refuses by itself.

use super::*;
use crate::inscription::effects::Count;
use crate::inscription::ledger::Muster;

const VOICES: Goal = Goal::Objective(Sheet::Industry);

fn with_loud_voices() -> Desk {
    let mut desk = Desk::on(Sheet::Industry);
    desk.table.speaker(Command::Objective(Sheet::Industry, "Loud Voices".into()));
    desk
}

/// Draws relics until that one is in hand.
fn take_relic(desk: &mut Desk, name: &str) {
    let holds = |desk: &Desk| {
        desk.table.view_of(0).relics(Seat(0)).iter().any(|relic| relic.name == Some(&name.into()))
    };
    while !holds(desk) {
        desk.act(SeatCommand::DrawRelic);
    }
}

#[test]
fn a_met_objective_is_declared_as_its_step_closes_and_counts_from_that_step() {
    let mut desk = with_loud_voices();
    desk.give(Asset::Councilor, 2).roll([Resource::Material; 3]);
    assert_eq!(desk.table.view().awards(VOICES), []);
    desk.give(Asset::Councilor, 1).table.declare(1, VOICES);
    let step = desk.table.view().now();
    desk.next_round(Event::FirstVentures);
    let award = desk.table.view().award(Some(Seat(0)), VOICES).unwrap();
    assert_eq!((award.claim.at, award.vp), (step, Some(5)));
}

#[test]
fn a_goal_that_the_sheets_do_not_meet_is_declared_only_by_hand() {
    let mut desk = with_loud_voices();
    for goal in [VOICES, Goal::Mecatol] {
        assert_eq!(desk.table.refused(declaration(0, goal)), Refusal::GoalNotMet);
    }
    desk.give(Asset::Councilor, 3).table.speaker(declaration(0, VOICES));
    desk.act(SeatCommand::DeclareByHand(Goal::Mecatol));
    assert_eq!(desk.table.view_of(0).award(Some(Seat(0)), Goal::Mecatol).unwrap().vp, Some(8));
}

#[test]
fn free_votes_are_only_those_that_a_card_gave() {
    let mut desk = Desk::with(Sheet::Industry, "[(when: Council, then: [Votes(2)])]");
    desk.next_round(Event::ConveneTheCouncil);
    let free = |votes: u8| pass(votes, votes, true);
    assert_eq!(desk.table.denied(free(3)), Refusal::TooFewFreeVotes { given: 2 });
    assert_eq!(desk.table.try_as(0, free(2)), Ok(()));
}

#[test]
fn a_rows_asset_that_is_crossed_out_is_not_claimed_with_its_row() {
    let row = ["Arden, row 1, column 1", "Arden, row 1, column 2", "Arden, row 1, column 3"];
    let abilities =
        "[(when: Claim(Faction), then: [Mark(1, CrossOutLineAsset), Mark(1, ClaimLineAsset)]),
        (when: PerActive(Expansion), then: [Claim(1, Faction)])]";
    let mut desk = Desk::with(Sheet::Expansion, abilities).rich();
    desk.give(Asset::Planet, 1).does(Act::Cross, &["Arden: unlock"], Pay::Asset);
    desk.cannot(Act::Claim, "Arden, row 1:", TG, Rule::NotThere);
    desk.act(SeatCommand::Use("Test".into()));
    desk.cannot(Act::Cross, "Bastille, row 2:", Pay::Grant, Rule::PlanetLocked);
    desk.does(Act::Cross, &["Arden, row 1:"], Pay::Grant);
    desk.cannot(Act::Claim, "Arden, row 1:", Pay::Grant, Rule::Marked);
    desk.does(Act::Claim, &["Arden, column 2:"], Pay::Grant).does(Act::Cross, &row, TG);
    assert_eq!([Asset::Population, Asset::Councilor].map(|asset| desk.claimed(asset)), [0, 1]);
    desk.does(Act::Claim, &["Bastille, row 2:"], Pay::ByHand);
    desk.does(Act::Cross, &["Bastille, row 1:"], Pay::ByHand);
    assert_eq!(desk.claimed(Asset::Population), 1);
}

#[test]
fn an_effect_for_the_active_sheet_needs_one() {
    let mut desk = Desk::with(Sheet::Industry, "[(when: Council, then: [TradeGoods(2, Active)])]");
    let play = || SeatCommand::PlayRelic("Hourglass Engine".into());
    take_relic(&mut desk, "Hourglass Engine");
    assert_eq!(desk.table.denied(play()), Refusal::Forbidden(Rule::NoActiveSheet));
    desk.act(SeatCommand::Activate(Sheet::Industry));
    desk.next_round(Event::ConveneTheCouncil);
    assert_eq!(desk.sheets().grant(), None);
    assert_eq!(desk.table.denied(play()), Refusal::Forbidden(Rule::NoActiveSheet));
    desk.act(SeatCommand::Ballot(Ballot::default())).table.advance();
    desk.table.speaker(Command::Die(Resource::Material));
    while desk.sheets().grant().is_some() {
        let offer = Sheet::ALL.into_iter().flat_map(|sheet| desk.sheets().offers(sheet)).next();
        desk.act(SeatCommand::Mark(offer.unwrap()));
    }
    desk.table.flip(Event::FirstVentures).act(0, SeatCommand::Activate(Sheet::Industry));
    desk.act(play());
    assert_eq!(desk.sheets().grant().unwrap().sheet(), Some(Sheet::Industry));
}

#[test]
fn strength_is_added_only_until_another_player_has_announced() {
    for (relic, announced) in
        [("Last Banner", true), ("Bell of Embers", true), ("Last Banner", false)]
    {
        let mut desk = Desk::on(Sheet::Warfare);
        take_relic(&mut desk, relic);
        desk.next_round(Event::BorderConflict);
        if announced {
            desk.table.enter(1, SeatCommand::Strength(Side::Left, Some(2)));
        } else {
            let muster = Muster { nodes: Some(2), ..Muster::default() };
            desk.table.act(1, SeatCommand::Muster(Side::Left, muster));
        }
        let played = desk.table.try_as(0, SeatCommand::PlayRelic(relic.into()));
        assert_eq!(played, if announced { Err(Refusal::Locked) } else { Ok(()) });
        let act = Act::Deploy(0, vec![desk.cell("Row 16, column 1:")]);
        let by_hand = Move { sheet: Sheet::Warfare, act, pay: Pay::ByHand };
        assert_eq!(desk.table.try_as(0, SeatCommand::Mark(by_hand)), played);
    }
}

#[test]
fn the_home_system_counts_as_claimed() {
    let mut desk = Desk::on(Sheet::Navigation);
    assert_eq!(desk.table.view_of(0).count(Count::SystemsClaimed), Some(1));
    desk.cannot(Act::Claim, "System Hearth", I, Rule::Marked);
    desk.does(Act::Claim, &["System Aster"], I);
    assert_eq!(desk.table.view_of(0).count(Count::SystemsClaimed), Some(2));
    assert_eq!(desk.table.view_of(1).count(Count::SystemsClaimed), None);
}

#[test]
fn a_relic_that_a_card_draws_and_that_is_played_at_once_has_its_effect() {
    let abilities = |text| ron_file::parse::<Vec<Ability>>(text).unwrap();
    let mut game_box = GameBox::clone(&boxes::house());
    game_box.factions[0].abilities = abilities("[(then: [Claim(1, Relic)])]");
    for relic in &mut game_box.relics {
        (relic.at_once, relic.abilities) = (true, abilities("[(then: [Claim(2, Vote)])]"));
    }
    game_box.factions.truncate(1);
    let faction = game_box.factions[0].name.clone();
    let mut table = Table::physical_with(3, game_box.into(), |setup| {
        (setup.players[0].depth, setup.cards) = (Depth::Sheets, Dealer::App)
    });
    table.flip(Event::EchoesOfThePast).act(0, SeatCommand::Faction(faction));
    assert_eq!(table.held(Asset::Vote), 2);
}
