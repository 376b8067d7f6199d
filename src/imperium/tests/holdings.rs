use super::*;
use crate::imperium::catalog::Trait;
use crate::imperium::table::holdings::{Change, Counter, Leader, Standing};

#[test]
fn agents_are_readied_in_the_status_phase_and_a_purged_hero_stays_purged() {
    let (mut game, leader) =
        (Evening::with_prophecy(), |leader, standing| track(0, Change::Leader(leader, standing)));
    Evening::new(3).refuses(leader(Leader::Agent, Standing::Exhausted), Refusal::NeedsProphecy);
    game.send(leader(Leader::Agent, Standing::Exhausted))
        .refuses(leader(Leader::Hero, Standing::Purged), Refusal::LeaderCannot);
    game.send(leader(Leader::Hero, Standing::Ready)).send(leader(Leader::Hero, Standing::Purged));
    game.refuses(leader(Leader::Hero, Standing::Ready), Refusal::LeaderCannot);
    game.until(Phase::Upkeep).until(Phase::Strategy);
    let standings = Leader::ALL.map(|leader| game.holdings[0].standing(leader));
    assert_eq!(standings, [Standing::Ready, Standing::Locked, Standing::Purged]);
}

#[test]
fn a_planet_comes_exhausted_is_explored_once_and_keeps_its_attachments() {
    let (mut game, lodor) = (Evening::with_prophecy(), || "Lodor".to_owned());
    assert!(game.send(track(0, Change::Gain(lodor()))).planets["Lodor"].explored_by_gain);
    game.send(track(0, Change::Attach(lodor(), [1, 2]))).send(track(1, Change::Gain(lodor())));
    assert!(!game.planets["Lodor"].explored_by_gain);
    assert_eq!([0, 1].map(|seat| planet_totals(&game, seat)), [[[0, 0], [0, 0]], [[0, 4], [0, 3]]]);
    assert!(!game.nexus_active && game.send(track(2, Change::Gain("Mallice".into()))).nexus_active);
    game.send(track(2, Change::ExhaustAbility("Mallice".into(), true)))
        .refuses(track(1, Change::ExhaustAbility(lodor(), true)), Refusal::Unknown);
}

#[test]
fn three_fragments_make_a_relic_and_captured_tokens_belong_to_nobody() {
    let (mut game, fragments) = (Evening::with_prophecy(), Counter::Fragments(Trait::Cultural));
    let forge = |relic: &str| Command::Forge(Seat(0), Trait::Cultural, relic.into());
    game.send(track(0, Change::Count(fragments, 4))).send(forge("The Codex"));
    game.refuses(forge("The Codex"), Refusal::Taken("The Codex".into()));
    game.refuses(forge("Dominus Orb"), Refusal::TooFewFragments);
    assert_eq!((game.holdings[0].count(fragments), game.holdings[0].relics.len()), (1, 1));
    game.send(track(0, Change::PurgeRelic("The Codex".into())));
    assert_eq!(game.relics_in_play().len(), 9);
    for unit in [Unit::Fighter, Unit::Carrier] {
        game.send(track(0, Change::Capture(unit, Some(Seat(1)))));
    }
    assert_eq!(game.holdings[0].captives, [(Unit::Fighter, None), (Unit::Carrier, Some(Seat(1)))]);
}

#[test]
fn a_kept_galaxy_offers_its_own_planets_and_the_homes() {
    let (mut game, keep) =
        (Evening::new(3), |map: &str| Command::Galaxy(Some(map.parse().unwrap())));
    let offers = |game: &Evening| {
        ["Lodor", "Jord", "Mecatol Rex", "Quann"]
            .map(|name| game.planets_on_offer().iter().any(|planet| planet.name == name))
    };
    assert_eq!(offers(game.send(keep("26 0"))), [true, true, true, false]);
    assert_eq!(offers(game.send(keep("26 ?"))), [true; 4]);
    game.refuses(keep("75"), Refusal::NeedsProphecy);
}

#[test]
fn a_player_whose_only_listed_planet_is_taken_still_tracks_their_planets() {
    let mut game = Evening::new(3);
    game.send(track(0, Change::Gain("Lodor".into()))).send(track(1, Change::Gain("Lodor".into())));
    assert_eq!([0, 1, 2].map(|seat| game.lists_planets(Seat(seat))), [true, true, false]);
}
