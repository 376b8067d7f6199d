use super::*;
use crate::inscription::table::council::VoteResult::*;
use crate::inscription::table::council::{Ballot, VoteResult};
use serde_json::json;

fn ballot(side: Option<VoteResult>, votes: u8) -> SeatCommand {
    SeatCommand::Ballot(Ballot { side, votes, ..Ballot::default() })
}

fn vote(ballots: &[(VoteResult, u8)]) -> Table {
    let mut table = Table::physical(4);
    table.flip(Event::ConveneTheCouncil);
    for (seat, &(side, votes)) in (0..).zip(ballots) {
        table.enter(seat, ballot(Some(side), votes));
    }
    table.advance();
    table
}

#[test]
fn most_votes_win_and_abstainers_have_no_ballot() {
    let round = &vote(&[(Pass, 3), (Fail, 2), (Fail, 2)]).report()["rounds"][0];
    assert_eq!((&round["outcome"], &round["die"]), (&json!("fail"), &json!(null)));
    assert_eq!(round["ballots"].as_array().unwrap().len(), 3);
}

#[test]
fn a_tie_passes_on_material_alone_and_nothing_to_nothing_is_a_tie() {
    for ballots in [&[(Pass, 2), (Fail, 2)][..], &[]] {
        for (face, outcome) in Resource::ALL.into_iter().zip(["pass", "fail", "fail"]) {
            let mut table = vote(ballots);
            assert_eq!(table.refused(Command::Advance), Refusal::DieMissing);
            assert_eq!(table.speaker(Command::Die(face)).report()["rounds"][0]["outcome"], outcome);
        }
    }
}

#[test]
fn votes_are_announced_from_the_speakers_left() {
    let table = Table::physical_with(4, boxes::published(), |setup| setup.speaker = Seat(2));
    assert_eq!(table.view().voting_order(), [3, 0, 1, 2].map(Seat));
}

#[test]
fn votes_need_a_side() {
    let mut table = Table::physical(3);
    table.flip(Event::ConveneTheCouncil).enter(1, ballot(None, 2));
    assert_eq!(table.refused(Command::Advance), Refusal::BallotWithoutSide(Seat(1)));
}

#[test]
fn a_roll_off_ends_when_exactly_one_tied_player_shows_influence() {
    let mut untied = vote(&[(Pass, 3), (Fail, 1)]);
    assert_eq!(untied.refused(Command::RollOff(None)), Refusal::NoTieForMostVotes);
    let mut table = vote(&[(Pass, 3), (Pass, 1), (Fail, 3), (Pass, 3)]);
    assert_eq!(table.refused(Command::RollOff(Some(Seat(1)))), Refusal::NoTieForMostVotes);
    let roll_off =
        table.speaker(Command::RollOff(None)).view().round().unwrap().roll_off.clone().unwrap();
    let hits = |roll: &Vec<(Seat, Resource)>| {
        let hits = roll.iter().filter(|(_, face)| *face == Resource::Influence);
        hits.map(|&(seat, _)| seat).collect::<Vec<_>>()
    };
    let (last, earlier) = roll_off.rolls.split_last().unwrap();
    assert_eq!(hits(last), [roll_off.winner]);
    assert!(earlier.iter().all(|roll| hits(roll).len() != 1 && roll.len() == 3));
}

#[test]
fn an_ai_track_at_one_and_a_research_die_take_four_votes_to_beat() {
    let mut table = Table::physical(2);
    table.flip(Event::ConveneTheCouncil).speaker(Command::AiNumber(Some(1)));
    table.enter(0, ballot(None, 3)).enter(1, ballot(None, 4));
    let round = &table.advance().speaker(Command::Die(Resource::Research)).report()["rounds"][0];
    let ballots = json!([{"seat": 0, "votes": 3, "positive": false}, {"seat": 1, "votes": 4, "positive": true}]);
    assert_eq!(
        *round,
        json!({"stage": 2, "event": "Convene the Council", "kind": "council", "ballots": ballots, "die": "research", "ai_track": 1, "ai_votes": 3})
    );
}

#[test]
fn a_counter_agenda_comes_from_the_other_group() {
    for seed in 0..20 {
        let mut table = Table::physical_with(1, boxes::published(), |setup| {
            (setup.cards, setup.seed) = (Dealer::App, seed)
        });
        let view = table.flip(Event::PartisanManeuvering).view();
        let docket = view.round().unwrap().docket.clone().unwrap();
        let [first, counter] = [docket.first, docket.counter.unwrap()]
            .map(|name| view.game_box().agenda(&name).unwrap().clone());
        assert!(first.group != counter.group && [first.stage, counter.stage] == [Stage::III; 2]);
    }
}
