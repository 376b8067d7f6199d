use super::*;

fn challenge(seed: u64) -> Challenge {
    Challenge {
        seed,
        house_box: true,
        difficulty: Difficulty::Hard,
        short_stage_five: false,
        side: SheetSide::B,
        cards: Dealer::App,
    }
}

/// This code and what it deals are a promise to players. Neither may ever change.
#[test]
fn a_code_deals_the_same_game_in_every_release() {
    let (code, mut setup) = (challenge(123_456_789).code(), Setup::for_players(1, 0));
    let typed = code.to_lowercase().replace('-', " ").replace('0', "o");
    Challenge::read(&typed).unwrap().apply(&mut setup);
    let mut table = Table::with(setup, boxes::house());
    assert!(table.view().challenge().is_none(), "the code is a secret until the end");
    table.advance().advance().advance().advance().enter(0, SeatCommand::DrawRelic);
    let view = table.view_of(0);
    let deal = |round: &Round| (round.event, round.dice.unwrap().black.unwrap());
    let rounds: Vec<_> = view.rounds().iter().map(deal).collect();
    let dealt = format!(
        "{code} {:?} {rounds:?} {:?} {:?} {:?}",
        view.difficulty(),
        view.faction_choices(Seat(0)),
        Sheet::ALL.map(|sheet| view.objective(sheet)),
        view.relics(Seat(0))[0].name
    );
    assert_eq!(
        dealt.replace(['"', '(', ')'], "").replace("SomeName", "").replace("Name", ""),
        "T293-NQK8-N8KY SomeHard [FledglingEmpire, [Material, Material, Material], EchoesOfThePast, [Influence, Material, Research]] \
[Lantern Compact, Ashfall Legion, Glass Senate] [Far Horizons, Harbor Master, Full Warehouses, Grand Fleet] Echo Loom"
    );
}

#[test]
fn any_one_slip_in_a_code_is_noticed() {
    for seed in [0, 31, Challenge::SHORT_SEEDS - 1, 987_654_321_987, u64::MAX] {
        let code: Vec<char> = challenge(seed).code().replace('-', "").chars().collect();
        assert_eq!(Challenge::read(&String::from_iter(&code)), Ok(challenge(seed)));
        for place in 0..code.len() {
            let mut slips: Vec<Vec<char>> = "0123456789ABCDEFGHJKMNPQRSTVWXYZUé"
                .chars()
                .map(|letter| [&code[..place], &[letter], &code[place + 1..]].concat())
                .collect();
            slips.push([&code[..place], &code[place + 1..]].concat());
            slips.push([&code[..=place], &code[place..]].concat());
            slips.push(code.clone());
            slips.last_mut().unwrap().swap(place, place.saturating_sub(1));
            for slip in slips.into_iter().filter(|slip| *slip != code).map(String::from_iter) {
                assert!(Challenge::read(&slip).is_err(), "{slip}");
            }
        }
    }
}
