//! Twilight Imperium: its table, battles and galaxies.

use super::*;
use crate::imperium::table::Next;
use crate::imperium::{Phase, Table};
use crate::text::imperium::card;

impl Window {
    pub(super) fn table(&self) -> Table {
        self.harness.state().imperium().unwrap().table().clone()
    }

    fn has_odds(&mut self) -> &mut Self {
        self.wait_for(|window| !window.shows("Working out the odds"));
        self
    }

    fn imperium(names: &[&str]) -> Window {
        let mut window = Window::new();
        window.assert_nothing_is_clipped();
        window.press("Twilight Imperium");
        if names.len() > 6 {
            window.press("Expansion: Prophecy of Kings");
        }
        for _ in 4..names.len() {
            window.press("Add a player");
        }
        window.fill("Name of seat 1", names).press("Speaker: The starred seat");
        window.press("Deal factions").assert_nothing_is_clipped();
        window.press_all(&["Start the game", "Start round 1"]).accept_losses();
        window
    }
}

#[test]
fn eight_players_play_to_a_winner_with_one_press_a_turn() {
    let names = ["Ana", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"];
    let mut window = Window::imperium(&names);
    // The factions are dealt at random. Each choice that is still open takes a row of the screen.
    for (seat, name) in window.table().seats().zip(names) {
        while let Some(card) = window.table().starting_choices(seat).first() {
            window.press(&format!("{name}: Choose a starting technology"));
            window.press_starting_and_ending(&card.name, "");
        }
    }
    while window.table().phase != Phase::Upkeep {
        let table = window.table();
        window.assert_nothing_is_clipped();
        match table.next() {
            Next::Pick(seat) => window.press_starting_and_ending(&card(seat.0 + 1), ""),
            Next::Tactical(seat) => match table.unused_cards(seat).first() {
                Some(&held) => window.press(&format!("Play {}", card(held))),
                None => window.press("Pass"),
            },
            _ => window.key(Key::Space),
        };
        assert!(window.table().steps > table.steps);
    }
    let mut window = window.restart();
    window.sees("Round 1").press("Bo: 0 VP").press("Gain a point: Custodians");
    for _ in 0..9 {
        window.press("Gain a point: Imperial");
    }
    window.sees("Bo").sees("With 10 of 10 points");
    window.press("Share").sees("Log it in BG Stats").key(Key::Escape);
    window.press_all(&["Home", "History"]).wait_for(|window| window.shows("Games (1)"));
}

#[test]
fn odds_follow_the_steppers_and_a_battle_is_rolled_without_a_game() {
    let mut window = Window::new();
    window.press_all(&["Twilight Imperium", "Battle"]).has_odds().sees("no ships yet");
    window.fill("Attacker: Dreadnought", &["2"]).fill("Defender: Dreadnought", &["2"]);
    window.has_odds().sees("43.8%").sees("12.4%").assert_nothing_is_clipped();
    window.fill("Defender: Flagship", &["1"]).sees("Copy the values");
    window.fill("Hits on", &["5"]).press("Done");
    assert!(!window.has_odds().shows("43.8%"));
    window.press_all(&["Roll the battle", "Roll"]).sees("Hits: ");
    window.press_all(&["Undo", "Attacker: Announce a retreat", "Roll"]);
    if window.has_button("Assign in order") {
        window.press("Assign in order");
    }
    window.sees("Defender wins").press_all(&["Done", "Gravity rift", "Roll"]).sees("Ships lost");
}

#[test]
fn a_game_keeps_its_galaxy_and_its_rolls() {
    let mut window = Window::imperium(&["Ana", "Bo", "Cy", "Di", "Ed"]);
    window.press("Galaxy").fill("Seed", &["7"]).press("Generate a galaxy");
    window.press("Keep it in this game").sees("4 trade goods").assert_nothing_is_clipped();
    let picture = window.file("galaxy.png");
    window.with_file("Save as a picture", &picture);
    assert!(image::image_dimensions(picture).unwrap().0 > 1000);
    window.press_all(&["Back", "Battle"]).fill("Attacker: Cruiser", &["9"]);
    window.fill("Defender: Cruiser", &["9"]).has_odds().press_all(&["Roll the battle", "Roll"]);
    let (before, mut window) = (window.table(), window.restart());
    assert!(before.galaxy.is_some() && before.tray.rolls == 1 && window.table() == before);
    window.press("Battle").sees("Hits: ").press_all(&["Back", "Galaxy"]);
    assert!(window.has_button("Kept in this game"));
}

#[test]
fn a_galaxy_made_on_the_home_screen_is_still_there_in_the_game() {
    let mut window = Window::new();
    window.press_all(&["Twilight Imperium", "Galaxy", "Players: 4", "Generate a galaxy", "Back"]);
    window.press_all(&["Start the game", "Galaxy", "Keep it in this game"]);
    assert!(window.table().galaxy.unwrap().is_complete());
}

#[test]
fn a_galaxy_is_dealt_placed_and_pasted() {
    let mut window = Window::new();
    window.press_all(&["Twilight Imperium", "Galaxy", "Players: 7"]).fill("Seed", &["1"]);
    window.press("Deal tiles to place").sees("First the Speaker");
    let dealt = crate::imperium::galaxy::layouts()[6].deal(true, 1);
    let tile = crate::text::imperium::galaxy::tile(dealt.speaker[0]);
    window.press("Position 3: Not placed yet");
    window.press_all(&[&tile, &format!("Position 3: {tile}"), "Paste a map string"]);
    window.harness.event(egui::Event::Paste("41\n42, 26\r\n7x".into()));
    window.harness.run();
    window.sees("\"7x\" is an unknown tile").key(Key::Backspace);
    window.key(Key::Backspace).enter(&["0 39"]);
    window.sees("Tiles 41 and 42 are adjacent");
    window.press("Position 3: 26 Lodor").sees("Adjacent: 18, 42, Home, 39");
}

#[test]
fn six_factions_play_two_rounds_with_planets_and_technologies() {
    let mut window = Window::new();
    window.press_all(&["Twilight Imperium", "Expansion: Prophecy of Kings"]);
    window.press_all(&["Add a player", "Add a player"]);
    window.fill("Name of seat 1", &["Ana", "Bo", "Cy", "Di", "Ed", "Flo"]);
    window.fill("Points to win", &["12"]);
    for (seat, faction) in (1..).zip(["Sol", "Nekro", "Naalu", "Argent", "Jol-Nar", "Space Cats"]) {
        window.press(&format!("Seat {seat}'s faction")).enter(&[faction]);
    }
    window.press_all(&["Speaker: The starred seat", "Start the game"]).sees("Jord 4/2");
    window.press("Di: Choose a starting technology");
    window
        .press_all(&["Sarween Tools", "Count tokens and goods", "Start round 1"])
        .sees("Di has not chosen")
        .accept_losses();
    window.press_all(&["Stage I, card 1", "Name the card"]);
    window.press("Expand Borders").sees("Hold 6 planets").key(Key::Escape);
    let keys = |window: &mut Window, keys: &str| {
        for key in keys.chars() {
            window.key(Key::from_name(&key.to_string()).unwrap());
        }
    };
    keys(&mut window, "738561");
    // Cy's action has ended her turn before her planet and her point are entered.
    window.key(Key::Space).press("Cy: Take a planet").enter(&["Lodor"]);
    window.press("Flo: Take a planet").enter(&["Quann"]);
    keys(&mut window, "135");
    window.press_all(&["Choose a new Speaker", "Ed", "Ana for free", "Ana follows"]);
    keys(&mut window, "67");
    window.press_all(&["Ana: Research", "Gravity Drive"]);
    window.press_all(&["Ed follows", "Ed: Research", "Cruiser II"]);
    window
        .press_all(&["Cy: Produce", "Cruiser: one more"])
        .sees("Cost: 1 resource. Units: 1 of 5.");
    window.press("Pay with Druaa");
    window.press_all(&["Ana: 0 VP", "Gain a point: Custodians", "Pay with Jord"]).key(Key::Escape);
    keys(&mut window, "8PPPPPP");
    window.assert_nothing_is_clipped();
    window.press("Ed: Expand Borders");
    window.key(Key::Space).sees("Ana: Tactic 6 · Fleet 3 · Strategy 2").key(Key::Space);
    window.press_all(&["Name the agenda", "Mutiny"]).sees("Di votes");
    window.press_all(&["Ylir 2", "Vote: For"]);
    for _ in 0..5 {
        window.key(Key::Space);
    }
    window
        .sees("Outcome: For")
        .sees("Di +1 VP")
        .press("Apply the outcome")
        .key(Key::Space)
        .key(Key::Space);
    keys(&mut window, "124567");
    keys(&mut window, "612457PPPPPP");
    let table = window.table();
    assert_eq!((table.round(), table.phase, table.target), (2, Phase::Scoring, 12));
    assert_eq!(table.players[5].faction.as_deref(), Some("Space Cats"));
    assert_eq!(Vec::from_iter(table.seats().map(|seat| table.total(seat))), [1, 0, 0, 1, 1, 0]);
}

#[test]
fn a_map_string_at_the_setup_seats_the_factions_of_its_homes() {
    let mut window = Window::new();
    window.press("Twilight Imperium").fill(&crate::text::t!("galaxy-string"), &["26 27 34 25 19 20 21 22 23 24 28 29 30 31 32 33 35 36 1 37 38 17 39 40 0 41 42 16 43 44 52 45 46 2 47 48"]);
    window.assert_nothing_is_clipped();
    let table = window.press("Start the game").table();
    let factions = Vec::from_iter(
        table.players.iter().map(|player| player.faction.as_deref().unwrap_or_default()),
    );
    assert_eq!(
        factions,
        [
            "Federation of Sol",
            "Ghosts of Creuss",
            "",
            "Emirates of Hacan",
            "Mahact Gene-Sorcerers",
            "Mentak Coalition"
        ]
    );
    assert!(table.prophecy && table.galaxy.is_some());
}
