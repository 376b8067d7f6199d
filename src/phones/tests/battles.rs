//! Battle odds on a phone, which neither the game nor the other phones wait for.

use super::*;
use crate::imperium::battle::{Battle, samples};
use crate::imperium::{self, Imperium};

#[test]
fn the_table_plays_on_while_a_phone_waits_for_the_odds_of_the_heaviest_battle() {
    let dir = TempDir::new().unwrap();
    let journal = Journal::<Imperium>::new(imperium::Setup::for_players(3, 1)).unwrap();
    let game = Shared::new(Folder::at(dir.path()).start(journal));
    let host = test_phone::host(&game, 0, Limits::default());
    let [mut speaker, _] = [0, 1].map(|seat| TestPhone::seated(&host.url(), seat));

    let enter = |battle: &Battle| {
        for command in samples::entering(battle) {
            game.lock().submit(Actor::Table, command).unwrap();
        }
    };
    enter(&samples::heaviest());
    let mut fighter = TestPhone::in_battle(&host.url(), 1);
    fighter.until(|page| page.contains("Working out the odds"));
    speaker.send(&speaker.tap(1, as_speaker(json!("Advance")), json!({})));
    // The step reaches this phone before its own odds do.
    let next = fighter.until(|page| page.starts_with(r#"{"is":"page""#));
    assert!(next.contains("Working out the odds") && next.contains("Strategy"), "{next}");
    fighter.until(|page| page.contains("rolled battles") && page.contains("Attacker wins"));

    let fleets = ["2 dreadnought", "2 dreadnought"].map(|fleet| fleet.parse().unwrap());
    enter(&Battle { fleets, ..Battle::default() });
    fighter.until(|page| page.contains("43.8") && !page.contains("rolled battles"));
}
