use super::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn galaxy(text: &str) -> Galaxy {
    text.parse().unwrap()
}

fn adjacent(galaxy: &Galaxy, position: usize) -> Vec<usize> {
    Vec::from_iter(galaxy.adjacent(position, false))
}

fn layout(players: usize, kind: Kind) -> &'static Layout {
    layouts().iter().find(|layout| (layout.players, layout.kind) == (players, kind)).unwrap()
}

#[test]
fn every_form_of_a_map_string_reads_the_same() {
    for text in [
        "19 0 85A0 -1 83B2 0",
        "18, 019,00 , 85a,−1\r\n83b-2\tP8\n",
        "\u{feff}{18}19 p1 85A -1 83B02 0",
        "{ 18 } 19 0 85A0 -1 83B2 0",
    ] {
        assert_eq!(galaxy(text).to_string(), "19 0 85A0 -1 83B2 0", "{text}");
    }
    assert_eq!(galaxy("{25} 18 ?").to_string(), "{25} 18 ?");
    assert_eq!(galaxy("18").to_string(), "{18}");
}

#[test]
fn a_fault_names_its_token() {
    let too_long = "0 ".repeat(60) + "19";
    for (text, fault) in [
        (" ,\n", Fault::Empty),
        ("19 119", Fault::Unknown("119".into())),
        ("19 -2", Fault::Unknown("-2".into())),
        ("19A", Fault::Unknown("19A".into())),
        ("P9", Fault::Unknown("P9".into())),
        ("19 {20}", Fault::Unknown("{20}".into())),
        ("19 20 019", Fault::Repeated("019".into())),
        ("19 18", Fault::Repeated("18".into())),
        ("82 82a", Fault::Repeated("82a".into())),
        ("83a90", Fault::BadTurn("83a90".into())),
        ("83", Fault::NoSide("83".into())),
        ("83a6", Fault::BadTurn("83a6".into())),
        ("83A-", Fault::BadTurn("83A-".into())),
        (&too_long, Fault::TooMany("19".into())),
    ] {
        assert_eq!(text.parse::<Galaxy>(), Err(fault), "{text}");
    }
}

#[test]
fn systems_are_adjacent_by_touch_hyperlane_and_wormhole() {
    let six = layout(6, Kind::Standard).board();
    assert_eq!((adjacent(&six, 1), adjacent(&six, 19)), (vec![0, 2, 6, 7, 8, 18], vec![7, 20, 36]));
    let five = layout(5, Kind::Hyperlanes).board();
    assert_eq!((adjacent(&five, 3), adjacent(&five, 4)), (vec![0, 2, 5, 10, 11, 13], vec![]));
    assert_eq!(adjacent(&five, 13), [3, 5, 11, 15, 26, 30]);
    // 83A joins edges 1 and 4. Turned twice, it runs from the top to the bottom.
    assert_eq!(adjacent(&galaxy("83A2 -1 -1 -1 -1 -1 19"), 0), [7]);
    assert!(adjacent(&galaxy("83A1 -1 -1 -1 -1 -1 19"), 0).is_empty());
    let holes = galaxy("26 -1 -1 39 -1 -1 -1 -1 -1 82");
    assert_eq!(adjacent(&holes, 1), vec![0, 4]);
    assert_eq!(Vec::from_iter(holes.adjacent(1, true)), vec![0, 4, 10]);
}

#[test]
fn anomalies_and_matching_wormholes_warn_where_they_touch_or_share_a_hyperlane() {
    let warning = |positions, wormhole| Warning { positions, wormhole };
    let both = [warning([1, 2], None), warning([3, 4], Some(Wormhole::Beta))];
    assert_eq!(galaxy("41 42 25 40 26").warnings(), both);
    assert_eq!(galaxy("{41} 83A2 -1 -1 -1 -1 -1 42").warnings(), [warning([0, 7], None)]);
    assert_eq!(galaxy("79 19 20 39 21 22").warnings(), []);
}

#[test]
fn each_deal_fills_its_board() {
    assert_eq!(layouts().len(), 10);
    for layout in layouts() {
        let (board, deal) = (layout.board(), layout.deal(false, 1));
        let tiles = [deal.hands.concat(), deal.speaker].concat();
        let numbers = BTreeSet::from_iter(tiles.iter().map(|tile| tile.number));
        assert_eq!(numbers.len(), board.positions(|spot| spot == Spot::Open).len());
        assert_eq!((board.homes().len(), deal.hands.len()), (layout.players, layout.players));
        assert_eq!(tiles.iter().any(|tile| tile.prophecy), layout.needs_prophecy());
    }
}

#[test]
fn generated_galaxies_have_no_clash_and_even_shares() {
    for (layout, seed) in layouts().iter().flat_map(|layout| (0..3).map(move |seed| (layout, seed)))
    {
        let wishes = Wishes { prophecy: seed == 1, legendaries: seed == 2, locked: Vec::new() };
        let galaxy = layout.generate(&wishes, seed);
        let is_legendary = |at: &usize| galaxy.spot(*at).tile().is_some_and(balance::is_legendary);
        let beside_homes = galaxy.homes().into_iter().flat_map(|home| galaxy.neighbours(home));
        assert_eq!(beside_homes.filter(is_legendary).count(), 0, "{galaxy}");
        assert!(seed != 2 || (1..Galaxy::MAX_POSITIONS).filter(is_legendary).count() == 2);
        assert!(galaxy.is_complete() && galaxy.warnings().is_empty(), "{galaxy}");
        assert_eq!(galaxy.to_string().parse(), Ok(galaxy.clone()));
        let shares = galaxy.shares();
        for (one, next) in shares.iter().zip(&shares[1..]) {
            assert!((one.resources - next.resources).abs() <= 1.0, "{galaxy}: {shares:?}");
            assert!((one.influence - next.influence).abs() <= 1.0, "{galaxy}: {shares:?}");
        }
    }
    let generate = |seed| layouts()[4].generate(&Wishes::default(), seed);
    assert_eq!(generate(7), generate(7));
    assert_ne!(generate(7), generate(8));
}

#[test]
fn locked_tiles_stay_while_the_rest_is_generated() {
    let (six, locked) = (layout(6, Kind::Standard), vec![(1, 41), (7, 65), (20, 26), (36, 50)]);
    for seed in 0..4 {
        let galaxy = six.generate(&Wishes { locked: locked.clone(), ..Wishes::default() }, seed);
        assert!(locked.iter().all(|&(at, tile)| galaxy.spot(at) == Spot::System(tile)), "{galaxy}");
        assert_eq!(galaxy.tiles().filter(|tile| tile.back == Back::Red).count(), 12);
        assert_eq!(galaxy.to_string().parse(), Ok(galaxy));
    }
}

fn read(text: &str) -> ParsedMap {
    text.parse().unwrap()
}

/// A layout's board with a tile of its deal on each open position.
fn filled(layout: &Layout) -> Galaxy {
    let (mut galaxy, deal) = (layout.board(), layout.deal(true, 1));
    let open = galaxy.spots.iter_mut().filter(|spot| **spot == Spot::Open);
    for (spot, tile) in open.zip([deal.hands.concat(), deal.speaker].concat()) {
        *spot = Spot::System(tile.number);
    }
    galaxy
}

#[test]
fn known_layouts_are_recognised_with_holes_as_zeros_an_end_left_off_and_no_rotations() {
    for layout in layouts() {
        let galaxy = filled(layout);
        let tokens = galaxy.spots[1..].iter().map(|spot| match spot {
            Spot::Nothing => "0".to_string(),
            Spot::Lane(_) => spot.to_string()[..3].to_string(),
            _ => spot.to_string(),
        });
        let text = tokens.collect::<Vec<_>>().join(" ");
        for text in [&galaxy.to_string(), &text, text.trim_end_matches(" 0")] {
            assert_eq!(read(text), ParsedMap { galaxy: galaxy.clone(), doubts: vec![] }, "{text}");
        }
    }
}

#[test]
fn a_zero_beside_named_homes_is_a_tile_to_place() {
    assert_eq!(read("18 0 P1 0 -1 0g 0").galaxy.to_string(), "? 0 ? -1 0 ?");
}

#[test]
fn what_no_layout_settles_is_doubted_and_homes_can_be_tapped() {
    let ParsedMap { mut galaxy, doubts } = read("19 0 0 20 0 21");
    assert_eq!(doubts, [Doubt::Homes(vec![2, 3, 5])]);
    for position in [5, 3, 3, 2] {
        galaxy.toggle_home(position, &[2, 3, 5]);
    }
    assert_eq!(galaxy.to_string(), "19 0 -1 20 0 21");
    assert_eq!(read("19 0 20 0 21 22").doubts, []);
    assert_eq!(read("87A 19 88B").doubts, [Doubt::Turns]);
    assert_eq!(read("87A 19 88B3").doubts, []);
    let no_homes = Vec::from_iter((19..=50).chain(59..=68).map(|tile| tile.to_string()));
    assert_eq!(read(&no_homes.join(" ")).doubts, [Doubt::NoHomes]);
}

#[test]
fn other_tools_tiles_are_kept_and_named() {
    let mut galaxy = read("83a120 82a 83A-1 118 92").galaxy;
    assert_eq!(galaxy.to_string(), "83A2 82 83A1 118 92");
    assert_eq!((galaxy.repeated_tiles(), galaxy.later_tiles()), ([83].into(), [92, 118].into()));
    galaxy.put(3, Spot::Lane(Lane { number: 83, side_b: true, turn: 1 }));
    assert_eq!(galaxy.to_string(), "83A2 82 83B1 118 92");
    assert_eq!(Galaxy::try_from(galaxy.to_string()), Ok(galaxy));
    assert_eq!(read("46 19 46").galaxy.repeated_tiles(), [46].into());
}

#[test]
fn a_string_is_found_in_quotes_after_a_label_and_in_a_link() {
    for text in [
        "'19 -1 85A1'",
        "“19 -1 85A1”",
        "« 19 -1 85A1 »",
        "Map string: 19 -1 85A1",
        "**TTS map 2:** `19 -1 85A1`",
        "https://example.org/ti4/?settings=T6001&tiles=18,19,-1,85A-1#top",
        "example.org/?map=%7B18%7D%2019+-1+85A1&players=6",
    ] {
        assert_eq!(read(text).galaxy.to_string(), "19 -1 85A1", "{text}");
    }
    assert_eq!("19 20: 21".parse::<ParsedMap>(), Err(Fault::Unknown("20:".into())));
}

#[test]
fn only_the_plain_five_player_board_gives_trade_goods() {
    for layout in layouts() {
        let goods: Vec<u8> =
            layout.board().shares().iter().map(|share| share.trade_goods).collect();
        let plain_five = (layout.players, layout.kind) == (5, Kind::Standard);
        assert_eq!(goods, if plain_five { vec![0, 2, 4, 2, 0] } else { vec![0; layout.players] });
    }
}

#[test]
fn a_tie_shares_a_system_and_a_placed_tile_is_never_doubled() {
    let mut galaxy = galaxy("0 26 0 -1 -1 -1");
    let values = galaxy.shares().into_iter().map(|share| (share.resources, share.influence));
    assert_eq!(Vec::from_iter(values), [(1.5, 0.5); 2]);
    galaxy.put(4, Spot::System(26));
    assert_eq!(galaxy.to_string(), "0 -1 0 26 -1 -1");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(10), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn map_strings_round_trip_and_adjacency_is_mutual(
        numbers in Just(Vec::from_iter(1..=110u8)).prop_shuffle(),
        length in 1..=Galaxy::MAX_POSITIONS,
        turns in 0..200u8,
    ) {
        let spot = |number: u8| match number {
            1..=82 => Spot::System(number),
            83..=91 => Spot::Lane(Lane { number, side_b: (turns / number) % 2 == 1, turn: (turns ^ number) % 6 }),
            _ => [Spot::Home, Spot::Nothing, Spot::Open][usize::from(number % 3)],
        };
        let mut galaxy = Galaxy { spots: numbers[..length].iter().copied().map(spot).collect() };
        if turns % 2 == 0 {
            galaxy.put(0, Spot::System(Tile::MECATOL));
        }
        prop_assert_eq!(galaxy.to_string().parse(), Ok(galaxy.clone()));
        prop_assert_eq!(galaxy.shares().len(), galaxy.homes().len());
        for position in (0..length).step_by(7) {
            prop_assert!(galaxy.adjacent(position, false).into_iter().all(|other| galaxy.adjacent(other, false).contains(&position)));
        }
    }

    #[test]
    fn no_text_makes_the_map_reader_panic(text in "(\\PC{0,2}|[0-9]{1,3}|8[3-9][aB]|[ ,{}?Pé−-]){0,12}") {
        if let Ok(ParsedMap { galaxy, .. }) = text.parse() {
            prop_assert_eq!(galaxy.to_string().parse(), Ok(galaxy));
        }
    }
}

#[test]
fn a_zero_among_hyperlanes_is_a_hole_and_no_sixth_home() {
    let mut board = filled(layout(5, Kind::Hyperlanes));
    board.put(13, Spot::Home);
    for text in [board.to_string(), format!("{board} -1")] {
        let map = read(&text);
        assert_eq!(
            (map.galaxy.homes().len(), map.galaxy.spot(13), map.doubts),
            (5, Spot::Nothing, vec![Doubt::Enclosed(13)])
        );
    }
}
