//! Saves from other releases. An older one opens whatever today's rules say, and a newer one is left alone.

use crate::formats::save;
use crate::imperium::battle::{self, Battle, Event, Move, Progress, Side, Step};
use crate::imperium::{self, Imperium};
use crate::inscription::Game;
use crate::inscription::game_box::Key;
use crate::journal::{Actor, Journal, Rules, Seat};
use crate::text::Words;

const INSCRIPTION: &str = include_str!("../../../tests/fixtures/mixed-1.twilight");
const IMPERIUM: &str = include_str!("../../../tests/fixtures/imperium-everything-1.twilight");

/// A save with its RON changed, and the checksums that a release would have given that.
fn rewritten(save: &str, changes: &[(&str, &str)]) -> String {
    let mut text = save.to_owned();
    for (from, to) in changes {
        assert!(text.contains(from), "{from}");
        text = text.replacen(from, to, 1);
    }
    let mut checksum = crc32fast::Hasher::new();
    let line = |line: &str| {
        let (ron, _) = line.rsplit_once(" //").unwrap();
        checksum.update(ron.as_bytes());
        format!("{ron} //{:08x}\n", checksum.clone().finalize())
    };
    text.lines().map(line).collect()
}

#[track_caller]
fn whole<R: Rules>(text: &str) -> Journal<R> {
    let loaded = save::parse::<R>(text.as_bytes()).unwrap();
    assert_eq!(loaded.damage, None);
    loaded.journal
}

#[test]
fn an_imperium_save_opens_whatever_the_catalog_and_the_limits_say_today() {
    let changes = [
        ("faction:None", r#"faction:"Spelt Another Way""#),
        ("target:10", "target:12"),
        ("19 20 21", "19 200 19"),
        ("Fighter:(count:4", "Fighter:(count:90"),
    ];
    for change in changes {
        let journal = whole::<Imperium>(&rewritten(IMPERIUM, &[change]));
        assert_eq!(journal.state().table().ranking.len(), 4, "{change:?}");
    }
}

#[test]
fn a_stored_box_opens_even_if_it_has_what_is_a_flaw_today() {
    let deep = format!("{}AtLeast(1,Units){}", "All([".repeat(12), "])".repeat(12));
    let objective = format!(r#"objectives:[(name:"Deep",sheet:Warfare,condition:{deep}),"#);
    let changes = [
        ("values:[", "values:[(key:MecatolVp(9),value:Number(40),source:Owner),"),
        ("objectives:[", &objective),
    ];
    for change in changes {
        let journal = whole::<Game>(&rewritten(INSCRIPTION, &[change]));
        let game_box = journal.state().view(Actor::Table).game_box();
        let has_the_value = game_box.number(&Key::MecatolVp(9)) == Some(40);
        assert!(has_the_value || game_box.objective(&"Deep".into()).is_some());
    }
}

#[test]
fn a_whole_line_that_means_nothing_here_is_from_a_newer_version() {
    for (change, line) in [
        (("Paused(true)", "Invented(true)"), "line 15"),
        (("seed:5", "seed:5,invented:1"), "line 2"),
    ] {
        let words =
            save::parse_any(rewritten(IMPERIUM, &[change]).as_bytes()).err().unwrap().words();
        assert!(words.contains("newer version") && words.contains(line), "{words}");
    }
}

/// The fixture has where each battle stood after each of its lines, as the first release showed it.
#[test]
fn battles_of_format_1_go_as_they_went() {
    let journal = whole::<Imperium>(IMPERIUM);
    let mut game = Journal::<Imperium>::new(journal.setup().clone()).unwrap().state().clone();
    let mut stood = String::new();
    for action in journal.standing() {
        for fact in &action.facts {
            game.apply(fact);
        }
        if let (imperium::Fact::Battle(_), Some(fight)) =
            (&action.facts[0], &game.table().tray.fight)
        {
            let battle::Fight { step, rounds, owed, retreat, winner, .. } = fight;
            stood += &format!("{step:?} {rounds} {owed:?} {retreat:?} {winner:?}\n");
        }
    }
    assert_eq!(stood, include_str!("../../../tests/fixtures/imperium-everything-1.battles"));
    assert_eq!(journal.state().table().zero, Some(Seat(1)));
}

#[test]
fn a_battle_stands_where_the_rules_of_its_day_left_it() {
    let mut journal = Journal::<Imperium>::new(imperium::Setup::for_players(3, 1)).unwrap();
    let fleets = ["destroyer", "carrier, fighter"].map(|fleet| fleet.parse().unwrap());
    let begin = Move::Begin(Box::new(Battle { fleets, ..Battle::default() }));
    let entry = journal.submit(Actor::Table, imperium::Command::Battle(begin), 0).unwrap().unwrap();
    let today =
        Progress { step: Step::Barrage, rounds: 0, owed: [0; 2], retreat: None, winner: None };
    assert_eq!(journal.actions()[0].facts[1], imperium::Fact::Battle(Event::Stands(today)));

    let text = save::SaveText::of(&journal, &[entry]).unwrap();
    let changes = [("step:Barrage", "step:Over"), ("winner:None", "winner:Defender")];
    let other_rules = rewritten(text.as_str(), &changes);
    let fight = whole::<Imperium>(&other_rules).state().table().tray.fight.clone().unwrap();
    assert_eq!((fight.step, fight.winner), (Step::Over, Some(Side::Defender)));
}

#[test]
fn skimming_a_save_gives_the_record_that_opening_it_does() {
    let fixtures =
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures")).unwrap();
    let saves = fixtures
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension() == Some("twilight".as_ref()));
    let mut finished = 0;
    for path in saves {
        let whole = std::fs::read(&path).unwrap();
        for bytes in [&whole[..], &whole[..whole.len() - 40]] {
            let opened = save::parse_any(bytes).unwrap();
            assert_eq!(save::skim(bytes).unwrap(), (opened.record(), opened.damage()), "{path:?}");
            finished += usize::from(opened.record().is_some());
        }
    }
    assert!(finished >= 5, "{finished}");
}

#[test]
fn a_battle_with_abilities_goes_on_from_where_it_was_saved() {
    let mut journal =
        whole::<Imperium>(include_str!("../../../tests/fixtures/imperium-abilities-1.twilight"));
    let owed = |journal: &Journal<Imperium>| {
        journal.state().table().tray.fight.as_ref().map(|fight| (fight.step, fight.owed))
    };
    assert_eq!(owed(&journal), Some((Step::Combat, [2, 1])));
    journal.submit(Actor::Table, imperium::Command::Battle(Move::Advance), 0).unwrap();
    let fleets = &journal.state().table().tray.fight.as_ref().unwrap().battle.fleets;
    assert_eq!(fleets[0].to_string(), "1 cruiser");
}
