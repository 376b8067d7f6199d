use super::*;
use crate::imperium::factions::Faction;

/// "faction | units | id id", where the faction and the ids may be empty.
fn fleet(text: &str) -> Fleet {
    let parts = Vec::from_iter(text.split('|').map(str::trim));
    let mut fleet = Fleet::default();
    fleet.set_faction(Faction::matching(parts[0]).ok());
    for id in parts[2].split_whitespace() {
        fleet.cycle(Ability::with_id(id).expect(id));
    }
    fleet.with_typed(parts[1]).unwrap()
}

fn between(attacker: &str, defender: &str, ground: bool) -> Battle {
    Battle { fleets: [attacker, defender].map(fleet), ground, nebula: false }
}

/// A small battle in which the ability has something to do.
fn trial(ability: &Ability) -> Option<Battle> {
    let arenas = [false, true].into_iter().flat_map(|ground| Side::BOTH.map(|side| (ground, side)));
    let fleets = [
        [
            "flagship, dreadnought, destroyer, cruiser, fighter, mech, pds",
            "warsun, dreadnought, 2 cruiser, destroyer, fighter, pds",
        ],
        ["flagship, dreadnought2, destroyer2, fighter", "warsun, 2 dreadnought"],
        [
            "flagship, dreadnought, cruiser, fighter, 2 infantry, mech, pds",
            "dreadnought, 3 infantry, mech, pds",
        ],
        ["flagship, dreadnought, cruiser, 2 infantry, mech", "2 dreadnought, 4 infantry, mech"],
        ["warsun, fighter", "warsun, 2 cruiser"],
        ["dreadnought, 3 infantry", "4 infantry"],
        ["2 dreadnought, 3 infantry", "3 infantry, pds"],
        ["flagship, mech", "flagship, mech, fighter"],
        ["flagship, warsun", "warsun, cruiser"],
        ["mech, 3 fighter", "2 destroyer"],
    ];
    let faction = ability.faction.as_deref().unwrap_or("Xxcha");
    for (ground, side) in arenas.filter(|&(ground, side)| ability.suits(ground, side)) {
        for [own, foe] in fleets {
            let own = format!("{faction} | {own} | {}", ability.id);
            let mut battle = between(&own, &format!("Xxcha | {foe} |"), ground);
            battle.fleets.rotate_left(side as usize);
            let Ok(Outlook { worths, .. }) = Outlook::of(&battle, &false.into()) else {
                continue;
            };
            let matters = |worth: &Worth| {
                worth.ability == ability && worth.gain.is_some_and(|gain| gain.abs() > 0.004)
            };
            if worths.iter().any(matters) {
                return Some(battle);
            }
        }
    }
    None
}

#[test]
fn each_ability_changes_the_odds_and_they_agree_with_rolled_battles() {
    const BATTLES: u32 = 600;
    let mut faults = Vec::new();
    for ability in Ability::all().iter().filter(|ability| !ability.does.is_empty()) {
        let Some(battle) = trial(ability) else {
            faults.push(format!("{} changes none of the trial battles", ability.id));
            continue;
        };
        let (exact, found) = (chances(&battle), rolled(&battle, BATTLES));
        for (exact, found) in exact.into_iter().zip(found) {
            let error = (exact * (1.0 - exact) / f64::from(BATTLES)).abs().sqrt();
            let allowed = 3.5 * error + 1.0 / f64::from(BATTLES);
            if (exact - found).abs() > allowed {
                faults.push(format!("{}: {found} is not {exact}", ability.id));
            }
        }
        assert!((exact.iter().sum::<f64>() - 1.0).abs() < 1e-9, "{}", ability.id);
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_data_names_real_factions_and_every_faction_has_a_flagship() {
    for faction in Ability::all().iter().filter_map(|ability| ability.faction.as_ref()) {
        assert_eq!(Faction::named(faction).map(|found| &found.name), Some(faction));
    }
    for faction in Faction::all(true) {
        assert_eq!(fleet(&format!("{} | flagship |", faction.name)).check(), Ok(()));
    }
    let spent =
        Ability::all().iter().flat_map(|ability| &ability.does).filter(|does| does.is_spent());
    assert!(spent.count() < force::Force::SLOTS);
    assert_eq!(fleet("nomad | flagship2 |").stats(Unit::Flagship).combat.hit, 5);
}

#[test]
fn small_battles_with_abilities_have_the_odds_worked_out_by_hand() {
    let near = |attacker, defender, ground, expected| {
        assert_near(chances(&between(attacker, defender, ground)), expected, 1e-12)
    };
    near("sol | infantry2 |", "| infantry2 |", true, [3. / 7., 2. / 7., 2. / 7.]);
    let weave = "sardakk | infantry | valkyrie-particle-weave";
    near(weave, "| infantry |", true, [14. / 29., 15. / 29., 0.]);
    near("letnev | flagship |", "| dreadnought |", false, [1., 0., 0.]);
    near("| cruiser |", "| 3 cruiser | assault-cannon", false, [0., 0., 1.]);
    near("| infantry | indoctrination", "| infantry |", true, [1., 0., 0.]);
    // Fighters take no planet, and a bombardment needs no landing.
    near("| dreadnought |", "| infantry |", true, [0., 0.6, 0.4]);
    let landing = between("naalu | flagship, 4 fighter, infantry |", "| 2 infantry |", true);
    let survivors = &odds(&landing).unwrap().survivors[0];
    assert!(survivors.len() == 2 && survivors[1] > 0.9, "{survivors:?}");
}

#[test]
fn a_battle_that_repairs_keep_going_is_a_draw() {
    let odds = odds(&between("letnev | flagship |", "letnev | flagship |", false));
    assert_eq!(odds.unwrap().endless, 0.0);
    let tough = "letnev | flagship | non-euclidean-shielding";
    assert_near(chances(&between(tough, tough, false)), [0., 1., 0.], 1e-12);
}

#[test]
fn an_outlook_tells_of_worth_retreat_and_what_is_left_out() {
    let battle = between("sardakk | fighter | the-thundarian", "| fighter |", false);
    let Outlook { odds, worths } = Outlook::of(&battle, &false.into()).unwrap();
    assert!((odds.escape - 0.7 * 0.8).abs() < 1e-12 && odds.escaping == [1.0; 2]);
    assert!((worths[0].gain.unwrap() - (6. / 11. - 4. / 9.)).abs() < 1e-12);
    assert_eq!((&*worths[1].ability.id, worths[1].gain), ("the-thundarian", None));
}

#[test]
fn the_tray_stores_what_an_ability_did() {
    let battle = between("| 3 cruiser | assault-cannon", "| carrier, dreadnought |", false);
    let tray = begun(&battle);
    assert_eq!(fight(&tray).aftermath.acted, [(Side::Attacker, "Assault Cannon".to_string())]);
    assert_eq!(fight(&tray).battle.fleets[1].to_string(), "1 dreadnought");
}

#[test]
fn the_cavalry_cannot_be_used_against_the_nomad() {
    let battle = between(" | carrier | the-cavalry", "Nomad | flagship | ", false);
    assert_eq!((1000.0 * odds(&battle).unwrap().wins(Side::Attacker)).round(), 10.0);
}

#[test]
fn a_damaged_ship_is_typed_and_takes_one_hit_less() {
    let damaged: Fleet = "1 dreadnought, 2 Damaged dreadnoughts".parse().unwrap();
    assert_eq!(damaged.to_string(), "1 dreadnought, 2 damaged dreadnought");
    assert_eq!(
        "1 damaged cruiser".parse::<Fleet>(),
        Err(Fault::NoSustain("1 damaged cruiser".into()))
    );
    // Both hit with 0.6, and the first hit decides: 0.24 / 0.84.
    let battle = between(" | 1 damaged dreadnought | ", " | dreadnought (damaged) | ", false);
    assert!((odds(&battle).unwrap().wins(Side::Attacker) - 2.0 / 7.0).abs() < 1e-9);
}
