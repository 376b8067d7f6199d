use crate::commands::{reports, run, run_with};
use serde_json::{Value, json};
use tempfile::TempDir;

#[test]
fn a_simulated_game_saves_reports_and_adds_up() {
    let dir = TempDir::new().unwrap();
    let games = reports(
        &dir,
        "simulate --game imperium --players 8 --prophecy --seed 4 --games 3 --save last.twilight --json",
    );
    assert_eq!(reports(&dir, "report last.twilight --json"), games[2..]);
    for game in &games {
        let points = game["points"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|point| point["seat"] == game["winner"]);
        let total: i64 = points.map(|point| point["points"].as_i64().unwrap()).sum();
        assert!(
            game["finished"] == true
                && (total >= 10 || game["rounds"].as_array().unwrap().len() == 9),
            "{game}"
        );
    }
    assert_eq!(
        ["check last.twilight", "report last.twilight", "report last.twilight --csv"]
            .map(|line| run(&dir, line).status),
        [0; 3]
    );
    let refused = run(&dir, "simulate --game imperium --players 7 --seed 1");
    assert!(refused.status == 1 && refused.err.contains("3 to 6"));
}

#[test]
fn odds_take_factions_and_abilities_and_repeat_the_fleets() {
    let dir = TempDir::new().unwrap();
    let odds = |more: &[&str]| {
        run_with(&dir, &[&["odds", "--attacker", "flagship", "--defender", "DD x1"], more].concat())
    };
    let printed = odds(&["--attacker-faction", "WINNU", "--defender-has", "bunker", "--json"]);
    let found: Value = serde_json::from_str(&printed.out).unwrap();
    assert_eq!((found["win"].as_f64().unwrap() * 1e3).round(), 911.0);
    assert_eq!([&found["attacker"], &found["defender"]], ["1 flagship", "1 destroyer"]);
    assert_eq!(found["unused"][0], "bunker");
    for (more, cause) in [
        (["--attacker-faction", "na"], "Naalu Collective"),
        (["--attacker-faction", "zzz"], "No faction"),
        (["--attacker-has", "luck"], "--list"),
        (["--attacker-has", "bunker,bunker"], "at most 1"),
    ] {
        let refused = odds(&more);
        assert!(refused.status == 1 && refused.err.contains(cause), "{}", refused.err);
    }
    assert!(run_with(&dir, &["odds", "--list"]).out.contains("duranium-armor"));
}

#[test]
fn odds_are_printed_and_a_bad_fleet_is_named() {
    let dir = TempDir::new().unwrap();
    let odds = |attacker, more: &[&str]| {
        run_with(
            &dir,
            &[&["odds", "--attacker", attacker, "--defender", "3 infantry"], more].concat(),
        )
    };
    let found: Value =
        serde_json::from_str(&odds("3 infantry, 3 dreadnought", &["--ground", "--json"]).out)
            .unwrap();
    assert_eq!(
        ["win", "draw", "loss"].map(|key| (found[key].as_f64().unwrap() * 1e5).round()),
        [90460.0, 1451.0, 8089.0]
    );
    assert!(odds("3 infantry", &["--ground"]).out.contains("Attacker wins"));
    for (attacker, cause) in [
        ("2 frigate", "\"2 frigate\""),
        ("900 fighter", "at most 60"),
        ("1 flagship", "7x2"),
        ("3 infantry", "--ground"),
    ] {
        let refused = odds(attacker, &[]);
        assert!(
            refused.status == 1 && refused.out.is_empty() && refused.err.contains(cause),
            "{}",
            refused.err
        );
    }
}

#[test]
fn a_map_is_printed_in_its_canonical_form() {
    let dir = TempDir::new().unwrap();
    for arguments in [["map", "-1, 41,042 p1", "--json"], ["map", "--json", "-1 41 42 0"]] {
        let found: Value = serde_json::from_str(&run_with(&dir, &arguments).out).unwrap();
        let adjacent = json!({"0": [2, 3, 4], "2": [0, 3], "3": [0, 2, 4], "4": [0, 3]});
        assert_eq!(
            (&found["map"], &found["adjacent"], found["warnings"].as_array().unwrap().len()),
            (&json!("-1 41 42 0"), &adjacent, 1)
        );
    }
    let refused = run(&dir, "map 19,83A7");
    assert!(refused.status == 1 && refused.err.contains("83A7"));
}
