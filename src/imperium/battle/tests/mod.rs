mod abilities;

use super::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn battle(attacker: &str, defender: &str, ground: bool) -> Battle {
    let fleets = [attacker, defender].map(|fleet| fleet.parse().unwrap());
    Battle { fleets, ground, nebula: false }
}

fn chances(battle: &Battle) -> [f64; 3] {
    let odds = odds(battle).unwrap();
    [odds.wins(Side::Attacker), odds.draw, odds.wins(Side::Defender)]
}

#[track_caller]
fn assert_near(found: [f64; 3], expected: [f64; 3], within: f64) {
    let is_near = |(found, expected): (&f64, f64)| (found - expected).abs() < within;
    assert!(found.iter().zip(expected).all(is_near), "{found:?} is not {expected:?}");
}

fn play(tray: &mut Tray, seed: u64, wish: Move) {
    for event in tray.decide(seed, wish).unwrap().iter() {
        tray.apply(event);
    }
}

fn begun(battle: &Battle) -> Tray {
    let mut tray = Tray::default();
    play(&mut tray, 0, Move::Begin(battle.clone().into()));
    tray
}

/// Lands these faces for the attacker and the defender, against a 5.
fn land(tray: &mut Tray, faces: [&[u8]; 2]) {
    let roll =
        |side| Roll { side, unit: Unit::Cruiser, hit: 5, faces: faces[side as usize].into() };
    let rolls = Side::BOTH.map(roll);
    for event in tray.with_progress(Event::Rolled(fight(tray).step, rolls.into())).iter() {
        tray.apply(event);
    }
}

fn fight(tray: &Tray) -> &Fight {
    tray.fight.as_ref().unwrap()
}

/// The shares of wins, draws and losses among that many seeded battles in the tray.
fn rolled(battle: &Battle, battles: u32) -> [f64; 3] {
    let (start, mut found) = (begun(battle), [0.0; 3]);
    let mut chance = crate::journal::Chance::new(0, crate::imperium::Stream::Roll(0));
    for _ in 0..battles {
        let mut fight = fight(&start).clone();
        while fight.step < Step::Capacity {
            let event = if fight.may_roll() {
                Event::Rolled(fight.step, fight.roll(&mut chance))
            } else {
                let loss = |side| Some(Event::Lost(side, fight.usual_loss(side)?));
                Side::BOTH.into_iter().find_map(loss).unwrap()
            };
            fight.play(&event);
        }
        found[fight.winner.map_or(1, |side| 2 * side as usize)] += 1.0 / f64::from(battles);
    }
    found
}

#[test]
fn odds_match_the_reference_values() {
    for (attacker, defender, ground, expected, within) in [
        ("2 dreadnought", "2 dreadnought", false, [0.43792, 0.12416, 0.43792], 1e-5),
        ("3 infantry, 3 dreadnought", "3 infantry", true, [0.90460, 0.01451, 0.08089], 1e-5),
        ("fighter", "fighter", false, [4. / 9., 1. / 9., 4. / 9.], 1e-12),
        ("destroyer", "fighter", false, [29. / 45., 16. / 225., 64. / 225.], 1e-12),
        ("2 cruiser", "cruiser, pds", false, [247. / 392., 29. / 196., 87. / 392.], 1e-12),
    ] {
        assert_near(chances(&battle(attacker, defender, ground)), expected, within);
    }
}

#[test]
fn a_shield_stops_bombardment_unless_a_war_sun_is_there() {
    let win = |attacker| chances(&battle(attacker, "2 infantry, pds", true))[0];
    assert_eq!(win("3 infantry, 4 dreadnought"), win("3 infantry"));
    assert!(win("3 infantry, warsun") > win("3 infantry") + 0.3);
    assert!(win("3 infantry, warsun, dreadnought") > win("3 infantry, warsun"));
    assert_near(chances(&battle("infantry", "pds", true)), [0.5, 0.5, 0.0], 1e-12);
}

#[test]
fn modifiers_and_a_nebula_change_combat_rolls_alone() {
    let mut modified = battle("3 fighter, cruiser", "2 cruiser, 2 fighter, pds", false);
    let in_nebula = Battle { nebula: true, ..modified.clone() };
    modified.fleets[1].modifier = 1;
    let upgraded = chances(&battle("3 fighter, cruiser", "2 cruiser2, 2 fighter2, pds", false));
    assert_eq!((chances(&in_nebula), chances(&modified)), (upgraded, upgraded));
    let invasion = battle("infantry", "infantry", true);
    assert_eq!(chances(&Battle { nebula: true, ..invasion.clone() }), chances(&invasion));
    let mut hopeless = battle("fighter", "fighter", false);
    for fleet in &mut hopeless.fleets {
        fleet.modifier = -2;
    }
    assert_near(chances(&hopeless), [0.0, 1.0, 0.0], 1e-12);
}

#[test]
fn damage_and_the_casualty_order_count() {
    let mut mirror = battle("dreadnought", "dreadnought", false);
    for fleet in &mut mirror.fleets {
        fleet.set(Unit::Dreadnought, Squad { count: 1, damaged: 1, ..Squad::default() });
    }
    assert_near(chances(&mirror), [2. / 7., 3. / 7., 2. / 7.], 1e-12);
    let mut mirror = battle("2 dreadnought, 4 fighter", "2 dreadnought, 4 fighter", false);
    mirror.fleets[1].order.reverse();
    let [win, _, loss] = chances(&mirror);
    assert!(win > loss + 0.1, "{win} {loss}");
}

#[test]
fn a_hundred_thousand_rolled_battles_agree_with_the_odds() {
    let defender = "flagship 7x2, destroyer, 3 fighter2, 2 pds2";
    let mut space = battle("dreadnought, destroyer2, 2 fighter, pds", defender, false);
    space.fleets[0].order.rotate_left(1);
    space.fleets[1].order.swap(1, 2);
    space.nebula = true;
    space.fleets[0].modifier = 2;
    let ground = battle("warsun, 2 infantry, mech", "4 infantry2, mech, pds", true);
    for battle in [space, ground] {
        // Three standard errors.
        assert_near(rolled(&battle, 50_000), chances(&battle), 0.007);
    }
}

/// The odds that would stand in for a battle's exact ones.
fn sampled(battle: &Battle) -> Odds {
    sampling::rolled(&Rules::new(battle, None), &mut budget::Budget::new(&false.into()))
}

#[test]
fn sampled_odds_are_within_their_margin_of_the_exact_ones() {
    let mut endless = battle("2 fighter", "fighter, destroyer", false);
    for fleet in &mut endless.fleets {
        fleet.modifier = -2;
    }
    for battle in [
        battle("dreadnought, destroyer2, 2 fighter, pds", "destroyer, 3 fighter2, 2 pds2", false),
        battle("warsun, 2 infantry, mech", "4 infantry2, mech, pds", true),
        endless,
    ] {
        let (exact, sampled) = (odds(&battle).unwrap(), sampled(&battle));
        assert_eq!((exact.rolled, exact.margin()), (None, 0.0));
        let figures =
            |odds: &Odds| [odds.wins(Side::Attacker), odds.draw, odds.wins(Side::Defender)];
        assert_near(figures(&sampled), figures(&exact), 1.5 * sampled.margin());
        let others = |odds: &Odds| [odds.endless, odds.escape, odds.escaping[0] / 4.0];
        assert_near(others(&sampled), others(&exact), 1.5 * sampled.margin());
    }
}

#[test]
fn large_battles_with_any_abilities_have_odds_that_add_up() {
    for seed in 0..crate::inscription::tests::random::thorough(2, 100) {
        let [win, draw, loss] = chances(&samples::large(seed));
        assert!((win + draw + loss - 1.0).abs() < 1e-6, "seed {seed}: {win} {draw} {loss}");
    }
}

#[test]
fn a_battle_that_takes_hundreds_of_rounds_is_not_called_endless() {
    let mut slow = battle("destroyer", "40 fighter", false);
    slow.fleets[0].modifier = -1;
    slow.fleets[1].modifier = -2;
    slow.fleets[0].cycle(Ability::with_id("direct-hit").unwrap());
    assert_near(chances(&slow), [1.0, 0.0, 0.0], 1e-9);
}

#[test]
fn players_assign_hits_and_a_retreat_waits_for_the_end_of_the_round() {
    let mut tray =
        begun(&battle("carrier, dreadnought, 3 fighter, 2 infantry", "3 cruiser", false));
    play(&mut tray, 0, Move::Retreat(Some(Side::Attacker)));
    land(&mut tray, [&[9], &[5, 6, 4]]);
    assert_eq!(fight(&tray).owed, [2, 1]);
    let take = |loss| Move::Take(Side::Attacker, loss);
    assert_eq!(tray.decide(0, take(Loss::Destroy(Unit::Infantry))), Err(Fault::NotNow));
    play(&mut tray, 0, take(Loss::Damage(Unit::Dreadnought)));
    assert_eq!(tray.decide(0, take(Loss::Damage(Unit::Dreadnought))), Err(Fault::NotNow));
    play(&mut tray, 0, take(Loss::Destroy(Unit::Carrier)));
    play(&mut tray, 0, Move::Advance);
    assert_eq!(fight(&tray).step, Step::Capacity);
    assert_eq!(fight(&tray).owed, [4, 0]);
    assert_eq!(fight(&tray).winner, Some(Side::Defender));
    play(&mut tray, 0, Move::Advance);
    assert_eq!(fight(&tray).step, Step::Over);
    assert_eq!(fight(&tray).battle.fleets[0].count(Unit::needs_capacity), 1);
}

#[test]
fn barrage_comes_once_and_hits_fighters_alone() {
    let mut tray = begun(&battle("2 destroyer", "fighter, carrier", false));
    assert_eq!(fight(&tray).step, Step::Barrage);
    land(&mut tray, [&[9, 9, 9], &[]]);
    play(&mut tray, 0, Move::Advance);
    assert_eq!(fight(&tray).step, Step::Combat);
    assert_eq!(fight(&tray).battle.fleets[1].count(Unit::is_ship), 1);
    play(&mut tray, 0, Move::Retreat(Some(Side::Attacker)));
    land(&mut tray, [&[9], &[1]]);
    play(&mut tray, 0, Move::Advance);
    assert_eq!((fight(&tray).winner, fight(&tray).retreat), (Some(Side::Attacker), None));
}

#[test]
fn a_rift_rolls_a_die_for_each_ship() {
    let mut tray = Tray::default();
    play(&mut tray, 1, Move::Rift(60));
    assert_eq!(tray.rift.len(), 60);
    assert_eq!(tray.rift.iter().min(), Some(&1));
    assert_eq!(tray.rift.iter().max(), Some(&10));
    assert_eq!(Vec::from_iter((1..=10).filter(|&face| Tray::lost_in_rift(face))), [1, 2, 3]);
}

#[test]
fn fleets_are_read_as_people_type_them_and_faults_name_their_cause() {
    let read = |text: &str| text.parse::<Fleet>();
    let untidy = " 1 War Sun,2 Destroyers II , destroyer2, PDS, ";
    assert_eq!(read(untidy), read("1 warsun, 3 destroyer2, 1 pds"));
    for (text, written) in [
        ("cruisers 2", "2 cruiser"),
        ("cruiser 3; warsun 2", "3 cruiser, 2 warsun"),
        ("3 cruiser 2", "3 cruiser2"),
        ("2x cruiser + carrier x2 + 3 × FF", "3 fighter, 2 cruiser, 2 carrier"),
        ("“2 dreads and 1 CV”", "1 carrier, 2 dreadnought"),
        ("DN2 x3\r\n2 DD, and CA II 2\n1WS", "2 destroyer, 2 cruiser2, 3 dreadnought2, 1 warsun"),
        ("flagship 5x2, mech x2", "1 flagship 5x2, 2 mech"),
        ("flagship 2x2 x 2", "2 flagship 2x2"),
    ] {
        assert_eq!(read(text).map(|fleet| fleet.to_string()), Ok(written.into()), "{text}");
        assert_eq!(read(text), read(written));
    }
    for (text, fault) in [
        ("cruiser 2", Fault::Ambiguous("cruiser 2".into())),
        ("2 cruiser 3 fighter", Fault::Unreadable("2 cruiser 3 fighter".into())),
        ("2 frigate", Fault::Unreadable("2 frigate".into())),
        ("-1 cruiser", Fault::Unreadable("-1 cruiser".into())),
        ("", Fault::Unreadable(String::new())),
        ("1 warsun2", Fault::NoUpgrade("1 warsun2".into())),
        ("cruiser, cruiser2", Fault::Mixed(Unit::Cruiser)),
        ("flagship", Fault::ValuesNeeded),
        ("flagship 11x1", Fault::Impossible),
        ("25 cruiser", Fault::TooLarge),
        ("40 fighter, 21 infantry", Fault::TooLarge),
        ("99999999999999999999 fighter", Fault::TooLarge),
    ] {
        assert_eq!(read(text), Err(fault), "{text}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(10), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_text_makes_the_fleet_reader_panic(text in "(\\PC{0,3}|[0-9]{1,3}| |,|x|flagship|mech|fighter|İ){0,8}") {
        prop_assert!(text.parse::<Fleet>().map_or(true, |fleet| fleet.check().is_ok()));
    }

    #[test]
    fn chances_add_up_in_any_order_and_sides_can_change_places(
        counts in prop::collection::vec(0..3u8, 20),
        order in Just(Fleet::default().order).prop_shuffle(),
    ) {
        let mut battle = battle("fighter", "fighter", false);
        for (fleet, counts) in battle.fleets.iter_mut().zip(counts.chunks(10)) {
            for (unit, &count) in Unit::ALL.into_iter().zip(counts).filter(|(unit, _)| *unit != Unit::Flagship) {
                fleet.set(unit, Squad { count: count + fleet.squad(unit).count, ..Squad::default() });
            }
        }
        battle.fleets[0].order = order;
        let [win, draw, loss] = chances(&battle);
        battle.fleets.reverse();
        prop_assert!((win + draw + loss - 1.0).abs() < 1e-12);
        assert_near(chances(&battle), [loss, draw, win], 1e-12);
    }
}
