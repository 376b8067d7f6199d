use super::random::Monkey;
use super::*;
use crate::formats::save::{self, SaveText};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

/// Plays random commands, undos and redos, and calls `check` after each.
pub fn romp(
    players: usize,
    seed: u64,
    mut check: impl FnMut(&Journal<Game>, &mut Monkey),
) -> (Journal<Game>, SaveText) {
    let mut monkey = Monkey::new(seed);
    let (setup, game_box) = monkey.setup(players, seed);
    let mut text = SaveText::new::<Game>(&setup).unwrap();
    let mut journal = Journal::<Game>::new(setup).unwrap();
    text.push(&journal.submit(Actor::Table, Command::Stock(game_box), 0).unwrap().unwrap())
        .unwrap();
    for _ in 0..u16::from(monkey.below(200)) * 2 {
        let view = journal.state().view(Actor::Table);
        let (actor, (by, command)) = (monkey.actor(&view), monkey.command(&view));
        let entry = match monkey.below(16) {
            0 => journal.undo(actor, 0),
            1 => journal.redo(actor, 0),
            _ => journal.submit(by, command, 0).unwrap_or(None),
        };
        if let Some(entry) = entry {
            text.push(&entry).unwrap();
        }
        check(&journal, &mut monkey);
    }
    (journal, text)
}

// A romp has 200 commands on average, so the long version sends over 100,000 in each test.
proptest! {
    #![proptest_config(config(super::random::thorough(64, 640) as u32))]

    #[test]
    fn replay_equals_live_state(players in 1..=8usize, seed: u64) {
        let (live, text) = romp(players, seed, |_, _| {});
        let loaded = save::parse::<Game>(text.as_str().as_bytes()).unwrap();
        prop_assert_eq!(loaded.damage, None);
        prop_assert_eq!(loaded.journal.state(), live.state());
        let mut from_scratch = <Game as crate::journal::Rules>::start(live.setup()).unwrap();
        for fact in live.standing().flat_map(|action| &action.facts) {
            crate::journal::Rules::apply(&mut from_scratch, fact);
        }
        prop_assert_eq!(&from_scratch, live.state());
        prop_assert_eq!(loaded.journal.redoable(Actor::Table).len(), live.redoable(Actor::Table).len());
    }

    #[test]
    fn undo_then_redo_changes_nothing(players in 1..=8usize, seed: u64) {
        romp(players, seed, |journal, monkey| {
            if monkey.below(6) > 0 {
                return;
            }
            let (actor, mut copy) = (monkey.actor(&journal.state().view(Actor::Table)), journal.clone());
            let undone = (0..=monkey.below(4)).take_while(|_| copy.undo(actor, 0).is_some()).count();
            for _ in 0..undone {
                assert!(copy.redo(actor, 0).is_some());
            }
            assert_eq!(copy.state(), journal.state());
        });
    }

    #[test]
    fn every_game_can_end(players in 1..=8usize, seed: u64) {
        let (mut table, mut monkey) = (Table { journal: romp(players, seed, |_, _| {}).0 }, Monkey::new(seed));
        for _ in 0..1000 {
            if table.view().phase() != Phase::Finished {
                let command = monkey.way_on(&table.view());
                table.speaker(command);
            }
        }
        prop_assert_eq!(&table.report()["finished"], true);
        prop_assert!(table.view().result().iter().any(|standing| standing.place == 1));
    }
}
