use super::*;
use crate::inscription::table::war::WarResult::{self, Loss, Tie, Win};

fn results(table: &Table) -> Vec<WarResult> {
    let war = table.view().rounds().last().unwrap().war.as_ref().unwrap();
    war.clashes.iter().map(|clash| clash.result()).collect()
}

#[test]
fn hacan_beat_the_titans_and_tie_with_the_arborec() {
    let (hacan, titans, arborec) = ([6, 2], [0, 3], [2, 0]);
    let mut table = Table::physical(3);
    table.flip(Event::BorderConflict).fight(&[hacan, titans, arborec]);
    assert_eq!(results(&table), [Win, Tie, Tie, Loss, Tie, Tie]);
}

#[test]
fn a_war_waits_for_every_strength_and_then_keeps_them() {
    let mut table = Table::physical(3);
    table.flip(Event::BorderConflict).enter(0, SeatCommand::Strength(Side::Left, Some(1)));
    assert_eq!(table.refused(Command::Advance), Refusal::StrengthMissing(Seat(0), Side::Right));
    table.fight(&[[1, 1]; 3]);
    assert_eq!(table.denied(SeatCommand::Strength(Side::Left, Some(9))), Refusal::NotNow);
}

#[test]
fn material_seats_the_speaker_on_the_other_players_left() {
    for (face, side) in Resource::ALL.into_iter().zip([Side::Left, Side::Right, Side::Right]) {
        let mut table =
            Table::physical_with(2, boxes::published(), |setup| setup.speaker = Seat(1));
        table.speaker(Command::Die(face));
        let view = table.view();
        assert_eq!(view.neighbor(Seat(0), side), Some(Seat(1)));
        assert_eq!(view.neighbor(Seat(0), side.opposite()), None);
        assert_eq!(view.neighbor(Seat(1), side), None);
        assert_eq!(view.neighbor(Seat(1), side.opposite()), Some(Seat(0)));
    }
}

#[test]
fn the_ai_fights_on_every_free_side() {
    let mut solo = Table::physical(1);
    solo.flip(Event::BorderConflict).speaker(Command::AiNumber(Some(5))).fight(&[[6, 5]]);
    assert_eq!(results(&solo), [Win, Tie]);
    let mut pair = Table::physical(2);
    pair.flip(Event::BorderConflict).speaker(Command::AiNumber(Some(5))).fight(&[[7, 4], [6, 1]]);
    assert_eq!(results(&pair), [Win, Loss, Win, Loss]);
}

#[test]
fn the_throne_is_the_last_war_and_empire_ascendant_is_not() {
    let mut table = Table::physical(3);
    assert_eq!(table.flip(Event::EmpireAscendant).view().next(), Next::Flip);
    table.flip(Event::AThroneForTheTaking).fight(&[[0, 0]; 3]);
    assert_eq!(table.view().next(), Next::LastCall);
}
