//! Importing, correcting and adding up plays, checked by hand.

use super::statistics::{Profile, Rivalry, careers, name_of_player};
use super::*;
use crate::formats::Problem;

fn sample() -> bg_stats::Export {
    bg_stats::parse(include_str!("../../tests/fixtures/bg-stats.json")).unwrap()
}

fn column<T>(play: &Play, of: impl Fn(&Player) -> T) -> Vec<T> {
    play.players.iter().map(of).collect()
}

#[test]
fn scores_winners_factions_and_sheets_are_read_as_bg_stats_writes_them() {
    let bg_stats::Export { plays, other_games, unread_scores, bad_dates } = sample();
    assert_eq!(
        (plays.len(), other_games, unread_scores, bad_dates),
        (4, 1, 1, vec!["soon".to_owned()])
    );
    let [late, tied, ignored, imperium] = &plays[..] else { unreachable!() };
    assert_eq!(
        (late.began.date().to_string(), late.minutes, &*late.location),
        ("2023-01-31".into(), None, "Attic")
    );
    assert_eq!(
        column(late, |player| (player.total, player.sheets)),
        [(Some(50), Some([11, 12, 14, 13])), (Some(40), None)]
    );
    assert_eq!(
        column(tied, |player| (player.total, player.place, player.is_winner)),
        [(Some(60), Some(2), false), (Some(60), Some(1), true), (None, None, false)]
    );
    assert_eq!(
        column(tied, |player| player.faction.clone().unwrap()),
        ["Universities of Jol-Nar", "Sardakk N'orr", "Our own"]
    );
    assert_eq!(
        (&*tied.note, tied.minutes, ignored.is_counted),
        ("On votes\nCy: about 50", Some(95), false)
    );
    assert_eq!(
        column(imperium, |player| (player.identity(), player.total)),
        [(None, None), (None, None), (Some("ben".into()), None)]
    );
}

#[test]
fn what_is_no_export_is_refused_by_its_cause() {
    assert!(matches!(
        bg_stats::parse(r#"{"games": [], "plays": [{"#),
        Err(Problem::CutShort { .. })
    ));
    assert!(matches!(
        bg_stats::parse(r#"{"games": [,]}"#),
        Err(Problem::BadJson { line: 1, column: 12 })
    ));
    for other in ["[]", r#"{"game": "inscription"}"#] {
        assert!(matches!(bg_stats::parse(other), Err(Problem::NotBgStats)));
    }
}

#[test]
fn a_faction_is_known_by_any_part_of_its_name() {
    for (typed, meant) in [
        ("letnev", "Barony of Letnev"),
        ("Naaz Rokha", "Naaz-Rokha Alliance"),
        ("Vuil Raith", "Vuil'raith Cabal"),
        ("The Emirates", "Emirates of Hacan"),
        ("Sol", "Federation of Sol"),
        ("Ysaril", "Yssaril Tribes"),
        ("Na", "Na"),
    ] {
        assert_eq!(faction_meant(Title::Inscription, typed).unwrap(), meant);
    }
    assert_eq!(faction_meant(Title::Imperium, " "), None);
}

#[test]
fn an_export_reads_back_as_the_same_plays() {
    let plays = sample().plays;
    let mut back = bg_stats::parse(&bg_stats::encode(plays.iter())).unwrap().plays;
    for seat in [0, 1] {
        back[3].players[seat].name = "Guest".into();
    }
    assert_eq!(back, plays);
}

#[test]
fn statistics_leave_out_unknown_scores_ignored_plays_and_anonymous_players() {
    let plays = sample().plays;
    let plays = Vec::from_iter(&plays);
    let figures = careers(&plays, name_of_player)
        .into_iter()
        .map(|career| (career.name, career.plays, career.wins, career.totals.average()));
    assert_eq!(
        Vec::from_iter(figures),
        [
            ("Ben".into(), 3, 2, Some(50.0)),
            ("Ana".into(), 2, 1, Some(55.0)),
            ("Cy".into(), 1, 0, None)
        ]
    );
    let ana = Profile::of(&plays, "ana");
    assert_eq!(
        ana.rivalries,
        [
            Rivalry { name: "Ben".into(), plays: 2, ahead: 1, behind: 1 },
            Rivalry { name: "Cy".into(), plays: 1, ahead: 0, behind: 0 }
        ]
    );
    assert_eq!(
        (ana.career.win_rate(), ana.career.sheets[2].best, ana.totals.len()),
        (50, Some(14), 2)
    );
}

#[test]
fn a_renaming_is_remembered_and_undone_without_touching_other_corrections() {
    let (plays, mut corrections) = (sample().plays, Corrections::default());
    let note = Correction { note: Some("Close".into()), ..Correction::default() };
    corrections.change(Change::Add(vec![(plays[0].key.clone(), note)]));
    let before = corrections.clone();
    let undo = corrections.change(Change::of_names(&plays, |play, seat| {
        (play.players[seat].name == "Ana").then(|| "Anna".into())
    }));
    let first = corrections.applied_to(&plays[0]);
    assert_eq!((&*first.players[0].name, &*first.note), ("Anna", "Close"));
    assert_eq!(corrections.renamed(&plays), [("ana".into(), "Anna".into())].into());
    corrections.change(undo);
    for play in &plays {
        assert_eq!(corrections.applied_to(play), before.applied_to(play));
    }
}

#[test]
fn a_play_that_comes_back_under_other_names_is_known_once() {
    let own = &sample().plays[..1];
    let mut back = Play {
        id: "another".into(),
        began: "2023-02-01 01:00:00".parse().unwrap(),
        ..own[0].clone()
    };
    back.players[0].name = "Anastasia".into();
    let next_week = Play { began: "2023-02-07 20:00:00".parse().unwrap(), ..back.clone() };
    assert_eq!(known_among(own, &[&next_week, &back, &back]), [false, true, false]);
}

#[test]
fn the_same_totals_for_other_players_are_another_play() {
    let own = &sample().plays[..1];
    let mut other = Play { id: "another".into(), ..own[0].clone() };
    other.players[0].total = own[0].players[1].total;
    other.players[1].total = own[0].players[0].total;
    assert_eq!(known_among(own, &[&other]), [false]);
}

#[test]
fn two_people_with_one_name_stay_apart() {
    let file = r#"{"games": [{"id": 1, "bggId": 361545}], "players": [{"id": 1, "name": "Alex"}, {"id": 2, "name": "alex"}],
  "plays": [{"gameRefId": 1, "playDate": "2024-01-01 20:00:00", "playerScores": [{"playerRefId": 2}, {"playerRefId": 1}]}]}"#;
    assert_eq!(
        column(&bg_stats::parse(file).unwrap().plays[0], |player| player.name.clone()),
        ["alex (2)", "Alex"]
    );
}

#[test]
fn an_undo_keeps_what_another_window_has_corrected_in_the_same_play() {
    let (play, mut corrections) = (sample().plays.remove(0), Corrections::default());
    let mut add =
        |correction| corrections.change(Change::Add(vec![(play.key.clone(), correction)]));
    let undo = add(Correction { location: Some("Pub".into()), ..Correction::default() });
    add(Correction { note: Some("Fun".into()), ..Correction::default() });
    corrections.change(undo);
    let corrected = corrections.applied_to(&play);
    assert_eq!((&*corrected.location, &*corrected.note), ("Attic", "Fun"));
}

#[test]
fn an_edit_that_was_made_later_on_another_computer_replaces_the_one_that_it_grew_out_of() {
    let play = &sample().plays[0];
    let rename = |corrections: &mut Corrections, name: &str| {
        corrections.change(Change::of_names([play], |_, seat| (seat == 0).then(|| name.into())));
    };
    let name = |corrections: &Corrections| corrections.applied_to(play).players[0].name.clone();
    let (mut home, mut laptop) = (Corrections::default(), Corrections::default());
    rename(&mut home, "Anne");
    let old_backup = home.clone();
    laptop.fill_from(home.clone());
    rename(&mut laptop, "Anna");
    assert_eq!((home.fill_from(laptop.clone()).len(), name(&home)), (0, "Anna".into()));
    assert_eq!((home.fill_from(old_backup).len(), name(&home)), (0, "Anna".into()));

    let edit = |corrections: &mut Corrections, correction| {
        corrections.change(Change::Add(vec![(play.key.clone(), correction)]))
    };
    edit(&mut home, Correction { note: Some("Close".into()), ..Correction::default() });
    rename(&mut laptop, "Anya");
    assert_eq!((home.fill_from(laptop.clone()).len(), name(&home)), (0, "Anya".into()));
    assert_eq!(home.applied_to(play).note, "Close");

    rename(&mut home, "Ann");
    rename(&mut laptop, "Annie");
    assert_eq!((home.fill_from(laptop).len(), name(&home)), (1, "Ann".into()));
}

#[test]
fn a_corrected_date_gives_way_to_a_new_one_of_the_game_itself() {
    let (mut play, mut corrections) = (sample().plays.remove(0), Corrections::default());
    let [corrected, newer] = [5, 9].map(|month| jiff::civil::date(2024, month, 1).at(12, 0, 0, 0));
    let dating = Correction { began: Some(corrected), ..Correction::default() };
    corrections
        .change(Change::Add(vec![(play.key.clone(), dating)]).tied_to(std::slice::from_ref(&play)));
    assert_eq!(corrections.applied_to(&play).began, corrected);
    play.began = newer;
    assert_eq!(corrections.applied_to(&play).began, newer);
}

#[test]
fn a_new_name_stays_with_its_player_when_the_seats_of_a_game_are_renamed() {
    let mut play = sample().plays.remove(0);
    let mut corrections = Corrections::default();
    let [first, second] = [0, 1].map(|seat| play.players[seat].name.clone());
    let renaming = Change::of_names([&play], |_, seat| (seat == 0).then(|| "Anita".into()));
    corrections.change(renaming.tied_to(std::slice::from_ref(&play)));
    let mut shown = |names: [&str; 2]| {
        for (player, name) in play.players.iter_mut().zip(names) {
            player.name = name.into();
        }
        column(&corrections.applied_to(&play), |player| player.name.clone())
    };
    assert_eq!(shown([&first, &second]), ["Anita", &second]);
    assert_eq!(shown([&second, &first]), [&second, "Anita"]);
    assert_eq!(shown(["Eve", &second]), ["Eve", &second]);
}
