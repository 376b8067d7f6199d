//! Each stated limit is refused in words, by a program that may use only 256 MiB.

use std::process::Command;
use tempfile::TempDir;

#[test]
#[cfg(target_os = "linux")]
fn input_past_a_limit_is_refused_under_a_memory_cap() {
    let dir = TempDir::new().unwrap();
    let sheet = |plan: &str| {
        format!("(version: 1, edition: B, dice: (72, 11), technologies: [], plan: {plan})")
    };
    let systems: String = (0..20_000).map(|id| format!("(id: \"{id}\", at: (9, 9)),")).collect();
    let relics: String = (0..50_000).map(|id| format!("(name: \"{id}\"),")).collect();
    let effects = "Claim(1, Planet),".repeat(100_000);
    let save = "(format:\"twilight-companion save\",version:1,game:\"inscription\")";
    let cases = [
        (format!("(version: 1, values: [{}])", " ".repeat(4 << 20)), "limit of 4 MiB"),
        (format!("{save}{}", "\n".repeat(32 << 20)), "limit of 32 MiB"),
        (format!("(version: 1, shared_box: (){})", " ".repeat(64 << 20)), "limit of 64 MiB"),
        (
            format!(
                "(version: 1, objectives: [(name: \"x\", sheet: Warfare, condition: {}",
                "All([".repeat(100_000)
            ),
            "too many brackets",
        ),
        (sheet(&format!("Navigation(systems: [{systems}], lanes: [])")), "over a limit"),
        (format!("(version: 1, relics: [{relics}])"), "at most 100 cards"),
        (
            format!("(version: 1, relics: [(name: \"x\", abilities: [(then: [{effects}])])])"),
            "at most 12",
        ),
    ];
    for (content, cause) in cases {
        std::fs::write(dir.path().join("file"), content).unwrap();
        let capped = [
            "-c",
            "ulimit -v 262144 && exec \"$0\" check file",
            env!("CARGO_BIN_EXE_twilight-companion"),
        ];
        let output = Command::new("sh").args(capped).current_dir(&dir).output().unwrap();
        let error = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(1) && error.contains(cause) && error.len() < 100_000,
            "{cause}: {error:.400}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn without_a_display_it_says_so() {
    let dir = TempDir::new().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_twilight-companion"));
    let output = command
        .env("TWILIGHT_COMPANION_DIR", dir.path())
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .output()
        .unwrap();
    let error = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(1) && error.contains("no display") && !error.contains(".rs"),
        "{error}"
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_battle_that_is_too_heavy_for_exact_odds_is_rolled_under_a_memory_cap() {
    let fleet = "2 warsun, 1 flagship, 5 dreadnought2, 8 cruiser2, 4 carrier, 4 destroyer2, 30 fighter, 6 pds";
    let output = Command::new("sh")
        .args([
            "-c",
            "ulimit -v 262144 && exec \"$0\" \"$@\"",
            env!("CARGO_BIN_EXE_twilight-companion"),
        ])
        .args(["odds", "--json", "--attacker", fleet, "--defender", fleet])
        .args(["--attacker-faction", "Letnev", "--defender-faction", "Mentak"])
        .args([
            "--attacker-has",
            "ipswitch-loose-cannon",
            "--defender-has",
            "ipswitch-loose-cannon",
        ])
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let odds: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    let number = |field: &str| odds[field].as_f64().unwrap();
    assert!((number("win") + number("draw") + number("loss") - 1.0).abs() < 1e-9, "{odds}");
    assert!(odds["exact"] == false && (0.001..0.015).contains(&number("margin")), "{odds}");
}
