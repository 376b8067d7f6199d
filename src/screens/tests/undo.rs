//! Undo takes back the last thing done on a screen, and what does not depend on that stays.

use super::*;
use crate::imperium::Command as Ti;
use crate::imperium::table::Action;
use crate::imperium::table::holdings::{Change, Counter};
use crate::imperium::table::points::Source;
use crate::inscription::game_box::{Key, Value};
use crate::inscription::ledger::{Asset, Item};
use crate::inscription::{Command, Resource, SeatCommand, Sheet};
use crate::session::memory::Memory;

const ANA: Seat = Seat(0);
const BO: Seat = Seat(1);
const CY: Seat = Seat(2);
const NOBODY: &Attendance = &Attendance {
    phones: Vec::new(),
    typing: Vec::new(),
    runner: None,
    holding: Vec::new(),
    link: None,
};

fn on_phone<G: Screens>(session: &Session<G>, seat: Seat) -> Offers<'_, G> {
    Offers::on_phone(session.journal(), NOBODY, seat)
}

#[track_caller]
fn undo<G: Screens>(session: &mut Session<G>, seat: Seat) -> String {
    let offer = on_phone(session, seat).undo();
    assert_eq!(offer.blocked, None);
    offer.order().unwrap().carry_out(session, Actor::Seat(seat), 0, None).unwrap().unwrap()
}

fn send<G: Screens>(session: &mut Session<G>, seat: Seat, command: G::Command) {
    take(session, Order::of(Actor::Seat(seat), command));
}

/// Ana has had her turn, and it is Bo's.
fn action_phase() -> Session<Imperium> {
    let mut session = imperium_table(&Memory::default());
    take(&mut session, Order::of(Actor::Table, Ti::Advance));
    for card in 0..6 {
        send(&mut session, Seat(card % 3), Ti::Pick(Seat(card % 3), card + 1));
    }
    send(&mut session, ANA, Ti::Act(ANA, Action::Tactical));
    session
}

#[test]
fn a_phone_undoes_its_score_and_not_the_planet_before_it() {
    let session = &mut action_phase();
    send(session, CY, Ti::Track(CY, Change::Gain("Lodor".into())));
    send(session, CY, Ti::Score(CY, Source::Agenda, 1));
    send(session, BO, Ti::Act(BO, Action::Component));
    assert!(undo(session, CY).contains("+1 for Agenda"));
    let table = session.journal().state().table();
    assert_eq!((table.total(CY), table.planets_of(CY).len(), table.turn), (0, 1, Some(CY)));
}

#[test]
fn a_phone_undoes_its_turn_until_the_next_player_has_acted() {
    let session = &mut action_phase();
    send(session, BO, Ti::Act(BO, Action::Component));
    assert!(undo(session, BO).contains("Component action"));
    send(session, BO, Ti::Act(BO, Action::Tactical));
    send(session, CY, Ti::Act(CY, Action::Tactical));
    assert!(on_phone(session, BO).undo().blocked.unwrap().contains("last step” once"));
}

#[test]
fn undoing_a_turn_keeps_what_others_entered_and_tells_whoever_loses_an_entry() {
    let session = &mut action_phase();
    send(session, BO, Ti::Act(BO, Action::Strategic(2)));
    let secret = Change::DrawSecret("Destroy Their Greatest Ship".into());
    for command in [
        Ti::Track(CY, secret),
        Ti::Track(CY, Change::Gain("Lodor".into())),
        Ti::Add(CY, Counter::TradeGoods, 2),
        Ti::Follow(CY, 2, true),
    ] {
        send(session, CY, command);
    }
    let window = Offers::in_window(session.journal(), NOBODY, Actor::Table);
    let order = window.undo().order().unwrap();
    assert_eq!(window.losses(&order), ["Seat 3: 1 entry made since then is taken back too."]);
    take(session, order);
    let (game, table) = (session.journal().state(), session.journal().state().table());
    let kept = (game.view(CY).secrets.len(), table.planets_of(CY).len());
    assert_eq!((table.turn, kept), (Some(BO), (1, 1)));
    assert_eq!(table.holdings[2].count(Counter::TradeGoods), 2);
    let (told, lost) = session.journal().reversed(CY, 0);
    assert!(
        matches!(lost[..], [follow] if follow.facts[0] == crate::imperium::Fact::Joined(CY, 2, Some(true)))
    );
    assert!(session.journal().reversed(CY, told).1.is_empty());
    assert_eq!(session.journal().reversed(BO, 0).1.len(), 1);
}

#[test]
fn an_answer_is_undone_where_it_was_given_and_outlasts_the_undo_of_its_step() {
    let session = &mut inscription_table(1, &Memory::default());
    let known = |session: &Session<Game>| {
        session.journal().state().view(Actor::Table).game_box().number(&Key::MecatolVp(5))
    };
    let first = session.journal().state().view(Actor::Table).possible_next()[0];
    for command in [Command::Die(Resource::Material), Command::Flip(first)] {
        take(session, Order::of(Actor::Table, command));
    }
    send(session, BO, Command::Answer(Key::MecatolVp(5), Value::Number(9)));
    assert!(undo(session, BO).contains("Mecatol Rex slots"));
    assert_eq!(known(session), None);
    send(session, BO, Command::Answer(Key::MecatolVp(5), Value::Number(3)));
    assert!(undo(session, ANA).contains("is flipped"));
    assert_eq!(known(session), Some(3));
}

#[test]
fn the_speakers_screen_undoes_its_entries_and_its_steps_in_order_and_redoes_them() {
    let session = &mut inscription_table(0, &Memory::default());
    take(session, Order::of(Actor::Table, Command::Advance));
    let planet = SeatCommand::Book(Sheet::Industry, Item::Claim(Asset::Planet));
    send(session, ANA, Command::Seat(ANA, planet));
    take(session, Order::of(Actor::Table, Command::Advance));
    let before = session.journal().state().clone();
    assert!(undo(session, ANA).contains("dice") && undo(session, ANA).contains("Planet"));
    for _ in 0..2 {
        let redo = on_phone(session, ANA).redo().order().unwrap();
        take(session, redo);
    }
    assert!(*session.journal().state() == before);
}

/// Undo leaves out actions from the middle of a game, so what stays must still make one.
#[test]
fn a_game_with_undos_on_every_screen_can_be_played_to_its_end_and_reopened() {
    fn check<G: Scripted + PartialEq>(mut session: Session<G>, disk: &Memory, seed: u64) {
        let mut monkey = Monkey::new(seed);
        while play_on(&mut session, &mut monkey) {
            let offers = on_phone(&session, Seat(monkey.below(2)));
            if monkey.below(4) == 0 {
                let order =
                    monkey.pick(&[offers.undo(), offers.undo(), offers.redo()]).order().unwrap();
                take(&mut session, order);
            }
        }
        assert!(session.is_saved());
        let stored = disk.read_save::<G>(&session.path()).unwrap();
        assert!(stored.damage.is_none() && stored.journal.state() == session.journal().state());
    }
    for seed in 0..thorough(2, 40) {
        let disk = &Memory::default();
        check(inscription_table(seed as u8 % 2, disk), disk, seed);
        check(imperium_table(disk), disk, seed);
    }
}
