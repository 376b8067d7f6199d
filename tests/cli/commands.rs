use serde_json::Value;
use std::collections::BTreeSet;
use std::process::Command;
use tempfile::TempDir;

pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

pub fn run(dir: &TempDir, line: &str) -> Run {
    run_with(dir, &Vec::from_iter(line.split(' ')))
}

pub fn run_with(dir: &TempDir, arguments: &[&str]) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_twilight-companion"));
    command
        .args(arguments)
        .current_dir(dir)
        .env("TWILIGHT_COMPANION_DIR", dir.path())
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY");
    let output = command.output().unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

pub fn reports(dir: &TempDir, line: &str) -> Vec<Value> {
    let run = run(dir, line);
    assert_eq!(run.status, 0, "{}", run.err);
    run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn each<'a>(values: &'a [Value], key: &'a str) -> Vec<Value> {
    values.iter().filter_map(|value| value[key].as_array()).flatten().cloned().collect()
}

fn fixture(dir: &TempDir, name: &str) -> String {
    let text =
        std::fs::read_to_string(format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR")))
            .unwrap();
    std::fs::write(dir.path().join(name), &text).unwrap();
    text
}

#[test]
fn game_k_uses_seed_s_plus_k_and_its_save_reports_the_same() {
    let dir = TempDir::new().unwrap();
    let games = reports(&dir, "simulate --players 4 --seed 10 --games 3 --json --save last");
    assert_eq!(games[2], reports(&dir, "simulate --players 4 --seed 12 --json --save last")[0]);
    assert_eq!(games[2], reports(&dir, "report last --json")[0]);
    assert_ne!(games[0], games[1]);
    assert_eq!(run(&dir, "check last").status, 0);
    assert!(run(&dir, "report last").out.contains("winner"));
    assert_eq!(run(&dir, "report last --csv").out.lines().count(), 5);
}

#[test]
fn bots_vote_tie_reach_mecatol_and_complete_objectives_at_every_depth() {
    let dir = TempDir::new().unwrap();
    for depth in ["paper", "pad", "sheets"] {
        let games = reports(
            &dir,
            &format!("simulate --players 4 --seed 0 --games 20 --depth {depth} --json"),
        );
        let rounds = each(&games, "rounds");
        let results: BTreeSet<String> =
            each(&rounds, "wars").iter().map(|war| war["result"].to_string()).collect();
        assert_eq!(results.len(), 3, "{depth}");
        assert!(
            rounds.iter().any(|round| round["die"].is_string())
                && !each(&rounds, "ballots").is_empty(),
            "{depth}"
        );
        assert!(
            !each(&games, "mecatol").is_empty()
                && each(&games, "objectives").iter().any(|objective| objective["first"] == false),
            "{depth}"
        );
        assert!(
            each(&games, "seats")
                .iter()
                .all(|seat| seat["depth"] == depth && seat["faction"].is_string())
        );
        for score in each(&games, "scores") {
            let sheets: i64 = ["navigation", "expansion", "industry", "warfare"]
                .iter()
                .map(|sheet| {
                    score[sheet]["sheet"].as_i64().unwrap()
                        + score[sheet]["objective"].as_i64().unwrap()
                })
                .sum();
            assert_eq!(score["total"], sheets + score["trade_goods"].as_i64().unwrap() / 2);
        }
    }
}

#[test]
fn a_solo_report_has_a_difficulty_and_a_rank() {
    let game = &reports(
        &TempDir::new().unwrap(),
        "simulate --players 1 --seed 3 --difficulty hard --short-stage-five --bot random --json",
    )[0];
    assert_eq!(
        (&game["difficulty"], game["rounds"].as_array().unwrap().len()),
        (&"hard".into(), 23)
    );
    assert!(game["scores"][0]["rank"].is_string() && game["seats"][0]["left"].is_null());
}

#[test]
fn wrong_usage_is_status_2_and_a_refusal_status_1() {
    let dir = TempDir::new().unwrap();
    std::fs::write(dir.path().join("notes"), "not ours").unwrap();
    std::fs::write(
        dir.path().join("deep"),
        format!("(version: 1, values: {}", "[".repeat(100_000)),
    )
    .unwrap();
    std::fs::File::create(dir.path().join("huge")).unwrap().set_len(1 << 30).unwrap();
    for line in
        ["simulate --players 9 --seed 1", "simulate --players 2", "report a --json --csv", "dance"]
    {
        assert_eq!(run(&dir, line).status, 2, "{line}");
    }
    let refusals = [
        ("report missing", "no such file"),
        ("report .", "not a file"),
        ("open notes", "not a Twilight Companion save"),
        ("check notes", "none of the files that the app can open"),
        ("check deep", "line 1"),
        ("check huge", "larger than the limit"),
        ("simulate --players 3 --seed 1 --save notes", "exists already"),
    ];
    for (line, cause) in refusals {
        let run = run(&dir, line);
        assert!(
            run.status == 1 && run.out.is_empty() && run.err.contains(cause),
            "{line}: {}",
            run.err
        );
    }
}

#[test]
fn a_cut_save_is_reported_with_a_warning_and_fails_its_check() {
    let dir = TempDir::new().unwrap();
    run(&dir, "simulate --players 3 --seed 1 --save game");
    let bytes = std::fs::read(dir.path().join("game")).unwrap();
    std::fs::write(dir.path().join("game"), &bytes[..bytes.len() - 20]).unwrap();
    let report = run(&dir, "report game --json");
    assert!(
        report.status == 0
            && report.out.contains("\"finished\":false")
            && report.err.contains("cut short")
    );
    assert_eq!(run(&dir, "check game").status, 1);
    assert!(run(&dir, "open game").err.contains("cut short"));
    assert_eq!(std::fs::read(dir.path().join("game")).unwrap(), bytes[..bytes.len() - 20]);
}

#[test]
fn check_lists_every_problem_of_a_box_in_any_encoding() {
    let dir = TempDir::new().unwrap();
    let values = "(key: MecatolVp(9), value: Number(1)),\r\n(key: MecatolVp(1), value: Number(-1)), (key: MecatolVp(2), value: Number(1)), (key: MecatolVp(2), value: Number(2))";
    let text = format!("\u{feff}(version: 1, values: [{values}])");
    for bytes in
        [text.clone().into_bytes(), text.encode_utf16().flat_map(u16::to_be_bytes).collect()]
    {
        std::fs::write(dir.path().join("box.ron"), bytes).unwrap();
        let err = run(&dir, "check box.ron").err;
        assert!(
            ["3 problems", "MecatolVp(9)", "from 0 to 30", "twice"]
                .iter()
                .all(|part| err.contains(part)),
            "{err}"
        );
    }
}

#[test]
fn check_refuses_what_the_app_would_and_warns_of_small_decks() {
    let dir = TempDir::new().unwrap();
    let check = |fields: &str| {
        std::fs::write(dir.path().join("box.ron"), format!("(version: 1, {fields})")).unwrap();
        run(&dir, "check box.ron")
    };
    let nested = |depth| {
        let condition = format!("{}AtLeast(1, Units){}", "All([".repeat(depth), "])".repeat(depth));
        format!(r#"objectives: [(name: "Deep", sheet: Warfare, condition: {condition})]"#)
    };
    let chain = "(then: [Claim(12, Planet)]), (when: Claim(Planet), then: [Claim(12, Vote)]), (when: Claim(Vote), then: [Claim(12, Population)])";
    let refusals = [
        (
            r#"values: [(key: RelicVp("The Codx"), value: Number(2))]"#.to_owned(),
            r#"Is it "The Codex"?"#,
        ),
        (nested(12), "Deep: A condition has at most 10 levels"),
        (format!(r#"factions: [(name: "Greedy", abilities: [{chain}])]"#), "Greedy: Its claims"),
    ];
    for (fields, cause) in refusals {
        let run = check(&fields);
        assert!(run.status == 1 && run.err.contains(cause), "{cause}: {}", run.err);
    }
    let small = check(&format!(r#"factions: [(name: "Alone")], {}"#, nested(10)));
    let warnings = ["faction deck has only 1", "no objective for Industry"];
    assert!(
        small.status == 0 && warnings.iter().all(|warning| small.err.contains(warning)),
        "{}",
        small.err
    );
    assert_eq!(check("").err, "");
}

#[test]
fn a_reader_that_stops_early_does_not_cost_the_save() {
    let dir = TempDir::new().unwrap();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = Command::new(env!("CARGO_BIN_EXE_twilight-companion"));
    command.args("simulate --players 4 --seed 0 --games 9 --json --save last".split(' '));
    assert!(command.current_dir(&dir).stdout(writer).status().unwrap().success());
    assert_eq!(
        reports(&dir, "report last --json"),
        reports(&dir, "simulate --players 4 --seed 8 --json")
    );
}

#[test]
fn check_says_in_plain_words_what_a_file_is() {
    let dir = TempDir::new().unwrap();
    let in_fixtures = |name: &str| format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"));
    for (name, content) in [
        ("list.json", "[1, 2]"),
        ("notes.txt", "Ana won by 3"),
        ("typo.ron", "(version: 1, valeus: [])"),
        ("unversioned.ron", "(values: [])"),
        ("unopened.ron", "version: 1"),
    ] {
        std::fs::write(dir.path().join(name), content).unwrap();
    }
    for (path, status, words) in [
        (
            in_fixtures("folder-1/photos/industry-a2.ron"),
            0,
            "spots on a photographed sheet, with 2",
        ),
        (in_fixtures("folder-1/preferences.ron"), 1, "the app's preferences"),
        (in_fixtures("folder-1/phones/00000001.ron"), 1, "let phones into a game"),
        (in_fixtures("0.1.0/data/photos/navigation-b.jpg"), 1, "This is a picture"),
        (in_fixtures("save-1.json"), 1, "This is a JSON file"),
        ("list.json".into(), 1, "This is a JSON file"),
        ("notes.txt".into(), 1, "none of the files that the app can open"),
        ("typo.ron".into(), 1, "\"valeus\" means nothing here"),
        ("unversioned.ron".into(), 1, "\"version\" is missing"),
        ("unopened.ron".into(), 1, "An opening bracket"),
    ] {
        let run = run_with(&dir, &["check", &path]);
        let said = run.out + &run.err;
        assert!(run.status == status && said.contains(words), "{path}: {said}");
        assert!(!said.contains("GameBox") && !said.contains("struct"), "{path}: {said}");
    }
}

/// On Linux the message box is zenity's, for which a script stands in.
#[test]
#[cfg(target_os = "linux")]
fn a_start_from_the_desktop_shows_in_a_message_box_why_there_is_no_window() {
    use std::os::unix::fs::PermissionsExt;
    let dir = TempDir::new().unwrap();
    let zenity = dir.path().join("zenity");
    std::fs::write(&zenity, "#!/bin/sh\necho \"$@\" > shown\n").unwrap();
    std::fs::set_permissions(&zenity, PermissionsExt::from_mode(0o755)).unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_twilight-companion"))
        .current_dir(&dir)
        .env_clear()
        .envs([("PATH", dir.path()), ("TWILIGHT_COMPANION_DIR", dir.path())])
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(1));
    let shown = std::fs::read_to_string(dir.path().join("shown")).unwrap();
    assert!(shown.contains("There is no display"), "{shown}");
}

#[test]
fn the_saves_of_0_1_0_report_what_they_reported_then() {
    let dir = TempDir::new().unwrap();
    let frozen = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/0.1.0");
    for name in ["rings", "counted", "battle"] {
        let report =
            run_with(&dir, &["report", &format!("{frozen}/data/games/{name}.twilight"), "--json"]);
        let then = std::fs::read_to_string(format!("{frozen}/{name}.json")).unwrap();
        let [now, then] = [report.out, then].map(|json| serde_json::from_str(&json).unwrap());
        assert!(report.err.is_empty() && holds(&now, &then), "{name}: {now}");
    }
}

/// The fixtures are frozen: a release must go on reading what earlier ones stored.
#[test]
fn files_of_format_1_still_open_whole() {
    let dir = TempDir::new().unwrap();
    let contents = [
        ("box", "57 values"),
        ("shared-box", "1 sheet"),
        ("navigation", "54 cells"),
        ("expansion", "103 cells"),
        ("industry", "82 cells"),
        ("warfare", "221 cells"),
    ];
    for (name, holds) in contents {
        fixture(&dir, &format!("{name}-1.ron"));
        assert!(run(&dir, &format!("check {name}-1.ron")).out.contains(holds), "{name}");
    }
    let inscription = ["save", "mixed", "guided", "random-a", "random-b", "random-c", "random-d"];
    for name in inscription.into_iter().chain([
        "imperium",
        "imperium-phones",
        "imperium-everything",
        "imperium-abilities",
    ]) {
        fixture(&dir, &format!("{name}-1.twilight"));
        assert_eq!(run(&dir, &format!("check {name}-1.twilight")).status, 0, "{name}");
        let then: Value = serde_json::from_str(&fixture(&dir, &format!("{name}-1.json"))).unwrap();
        let now = reports(&dir, &format!("report {name}-1.twilight --json")).remove(0);
        assert!(holds(&now, &then), "{name}: {now}");
        let scores = run(&dir, &format!("report {name}-1.twilight --csv")).out;
        assert_eq!(scores, fixture(&dir, &format!("{name}-1.csv")), "{name}");
    }
}

/// Whether `now` is `then` with, at most, fields added.
fn holds(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            then.iter().all(|(key, then)| now.get(key).is_some_and(|now| holds(now, then)))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| holds(now, then))
        }
        _ => now == then,
    }
}
