use super::*;
use crate::screens::Offers;

const ANA: Actor = Actor::Seat(Seat(0));

#[test]
fn undo_never_rerolls_and_what_a_table_does_never_changes_the_deal() {
    let deal = |table: &Table| {
        table.view().rounds().iter().map(|round| (round.event, round.dice)).collect::<Vec<_>>()
    };
    let (mut calm, mut busy) = (Table::dealt(3, 9), Table::dealt(5, 9));
    for _ in 0..8 {
        calm.advance();
        busy.advance().act(1, SeatCommand::DrawRelic).advance();
        busy.journal.undo(Actor::Table, 0).unwrap();
        if busy.view().now().round == 4 {
            break;
        }
    }
    assert_eq!(deal(&calm), deal(&busy));
    assert_eq!(calm.view().stage(), Stage::II);
}

#[test]
fn a_seat_undoes_only_its_own_actions_inside_the_open_step() {
    let mut table = Table::dealt(3, 1);
    table.advance().act(0, SeatCommand::MarkerDown(true)).act(1, SeatCommand::MarkerDown(true));
    table.journal.undo(ANA, 0).unwrap();
    assert_eq!([0, 1].map(|seat| table.view().marker_down(Seat(seat))), [false, true]);
    table.journal.redo(ANA, 0).unwrap();
    assert!(table.advance().journal.undo(ANA, 0).is_none());
    table.act(0, SeatCommand::MarkerDown(true)).act(0, SeatCommand::DrawRelic);
    assert!(table.journal.undo(ANA, 0).is_none());
}

#[test]
fn the_speakers_undo_names_the_entries_that_go_with_it_and_redo_brings_them_back() {
    let mut table = Table::physical(3);
    table.flip(Event::FirstVentures).act(2, SeatCommand::MarkerDown(true));
    let label = Offers::in_window(&table.journal, &Default::default(), Actor::Table).undo().detail;
    assert_eq!(label.unwrap(), "Undo: First Ventures is flipped. With it: 1 entry of Seat 3's.");
    table.journal.undo(Actor::Table, 0).unwrap();
    assert_eq!(table.view().phase(), Phase::Preparing);
    table.journal.redo(Actor::Table, 0).unwrap();
    assert!(table.view().marker_down(Seat(2)));
}

#[test]
fn the_keystrokes_of_one_field_are_one_undo_step() {
    let mut table = Table::physical(3);
    table.flip(Event::BorderConflict);
    for (side, strength) in [(Side::Left, 4), (Side::Right, 1), (Side::Right, 12)] {
        table.enter(0, SeatCommand::Strength(side, Some(strength)));
    }
    table.journal.undo(Actor::Table, 0).unwrap();
    assert_eq!(Side::ALL.map(|side| table.view().strength(Seat(0), side)), [Some(4), None]);
}

#[test]
fn a_seat_cannot_act_for_another_or_for_the_table() {
    let mut table = Table::dealt(3, 1);
    assert_eq!(table.attempt(ANA, Command::Advance), Err(Refusal::SpeakerOnly));
    let draw = |seat| Command::Seat(Seat(seat), SeatCommand::DrawRelic);
    assert_eq!(table.attempt(ANA, draw(1)), Err(Refusal::NotYourSeat));
    assert_eq!(table.refused(draw(3)), Refusal::NoSuchSeat);
}
