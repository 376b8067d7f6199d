use super::*;
use crate::inscription::game_box::{Flaw, Key, Value};
use crate::inscription::table::ai::{AiMarks, AiSheet, GoalTrack, ValueTrack};
use crate::inscription::table::dice::Face;

/// Made-up tracks. Every goal track has three icons, and overflows into strength.
fn sheet() -> AiSheet {
    let overflow = Face::ALL[0];
    let goal_track = |(face, goal)| GoalTrack { face, icons: 3, goals: vec![(3, goal)], overflow };
    let track = |face, sections| ValueTrack { face, sections, printed_cross: false };
    AiSheet {
        strength: track(Face::ALL[0], vec![vec![3, 5], vec![6, 7], vec![8], vec![9]]),
        votes: track(Face::ALL[1], vec![vec![1, 2], vec![3], vec![4]]),
        goals: Face::ALL[2..].iter().copied().zip(Goal::ALL).map(goal_track).collect(),
    }
}

fn solo(difficulty: Difficulty) -> Table {
    let mut table =
        Table::physical_with(1, boxes::published(), |setup| setup.difficulty = difficulty);
    table.speaker(Command::Learn(vec![(Key::AiSheet, Value::Ai(sheet().into()))]));
    table.speaker(Command::TrackAi(true));
    table
}

fn roll(table: &mut Table, focus: [u8; 3]) -> AiMarks {
    table.flip(Event::FirstVentures).advance().dice(None, focus);
    table.view().ai_tracks().unwrap().1
}

#[test]
fn difficulty_crosses_out_icons_at_setup() {
    let crossed = |difficulty| {
        let marks = AiMarks::at_setup(&sheet(), difficulty);
        let strength = marks.strength.map(|section| section.crossed);
        (marks.goals, strength, marks.votes.map(|section| section.crossed))
    };
    assert_eq!(crossed(Difficulty::Easy), ([0; 4], [0; 4], [0; 4]));
    assert_eq!(crossed(Difficulty::Medium), ([1; 4], [1, 1, 0, 0], [0; 4]));
    assert_eq!(crossed(Difficulty::Hard), ([2; 4], [1, 1, 0, 0], [1, 1, 0, 0]));
}

#[test]
fn strength_five_in_stage_two_is_five_in_both_wars() {
    let mut table = solo(Difficulty::Easy);
    roll(&mut table, [1, 2, 2]);
    roll(&mut table, [1, 2, 2]);
    let round = &table.flip(Event::BorderConflict).fight(&[[6, 4]]).report()["rounds"][2];
    let wars = &round["wars"];
    assert_eq!([&round["ai_strength"], &wars[0]["against"], &wars[1]["against"]], [5, 5, 5]);
}

#[test]
fn an_empty_section_is_zero_and_a_lined_out_one_passes_crosses_on() {
    let mut table = solo(Difficulty::Easy);
    assert_eq!(table.flip(Event::BorderConflict).view().ai_number(), Some(0));
    table.fight(&[[0, 0]]);
    assert_eq!(roll(&mut table, [1, 2, 2]).strength.map(|section| section.crossed), [0, 1, 0, 0]);
    assert_eq!(table.flip(Event::WhenDiplomacyFails).view().ai_number(), Some(6));
}

#[test]
fn a_full_goal_track_claims_its_goal_and_then_overflows() {
    let mut table = solo(Difficulty::Hard);
    roll(&mut table, [2, 2, 1]);
    let claim = serde_json::json!({"seat": null, "round": 1, "step": 2, "vp": 0, "votes": 0});
    assert_eq!(table.report()["mecatol"], serde_json::json!([claim]));
    assert_eq!(roll(&mut table, [2, 2, 1]).strength.map(|section| section.crossed), [2, 2, 1, 0]);
}

#[test]
fn retyping_the_dice_takes_the_ais_goal_back() {
    let mut table = solo(Difficulty::Hard);
    roll(&mut table, [1, 1, 1]);
    table.dice(None, [1, 1, 2]);
    assert_eq!(table.view().awards(Goal::Mecatol), []);
}

#[test]
fn tracks_on_screen_need_the_focus_dice_but_not_the_black_ones() {
    let mut table = solo(Difficulty::Easy);
    table.flip(Event::FirstVentures).advance();
    assert_eq!(table.refused(Command::Flip(Event::EchoesOfThePast)), Refusal::FocusDiceMissing);
    table.speaker(Command::TrackAi(false)).flip(Event::EchoesOfThePast);
}

#[test]
fn a_council_under_way_keeps_the_ais_votes_when_it_moves_to_paper() {
    let mut table = solo(Difficulty::Hard);
    table.flip(Event::ConveneTheCouncil).advance().speaker(Command::TrackAi(false));
    table.speaker(Command::Die(Resource::Influence));
    assert_eq!(table.report()["rounds"][0]["ai_votes"], 2);
}

#[test]
fn impossible_tracks_are_refused() {
    let flaw = |spoil: fn(&mut AiSheet)| {
        let mut sheet = sheet();
        spoil(&mut sheet);
        sheet.check().unwrap_err()
    };
    assert_eq!(flaw(|sheet| sheet.votes.face = sheet.strength.face), Flaw::AiFaces);
    assert_eq!(flaw(|sheet| sheet.strength.sections[2].clear()), Flaw::AiSections);
    assert_eq!(flaw(|sheet| sheet.goals[0].goals[0].0 = 4), Flaw::AiGoalPlace);
    assert_eq!(flaw(|sheet| sheet.goals[0].overflow = sheet.goals[0].face), Flaw::AiOverflow);
    assert_eq!(Table::physical(1).refused(Command::TrackAi(true)), Refusal::AiSheetUnknown);
}
