//! Saves that were cut, changed or stored by an editor.

use crate::formats::save::{self, Damage, SaveText};
use crate::inscription::{Command, Game, SeatCommand, Setup};
use crate::journal::{Actor, Journal, Seat};

/// A short save without a box, and the state after each of its lines.
pub fn small_save() -> (String, Vec<(usize, Game)>) {
    let mut journal = Journal::<Game>::new(Setup::for_players(3, 7)).unwrap();
    let mut text = SaveText::new::<Game>(journal.setup()).unwrap();
    let mut states = vec![(text.as_str().len(), journal.state().clone())];
    let rename = Command::Seat(Seat(0), SeatCommand::Rename("Zoë".into()));
    for command in [Command::Advance, rename, Command::Advance] {
        text.push(&journal.submit(Actor::Table, command, 0).unwrap().unwrap()).unwrap();
        states.push((text.as_str().len(), journal.state().clone()));
    }
    (text.as_str().to_owned(), states)
}

#[test]
fn a_save_cut_at_any_byte_opens_to_its_last_whole_entry() {
    let (text, states) = small_save();
    for cut in 0..=text.len() {
        // An entry is whole without its line end.
        let last_whole = states.iter().rfind(|(end, _)| end - 1 <= cut);
        match (last_whole, save::parse::<Game>(&text.as_bytes()[..cut])) {
            (Some((end, state)), Ok(loaded)) => {
                assert_eq!(loaded.journal.state(), state, "cut at {cut}");
                let is_cut = matches!(loaded.damage, Some(Damage::Cut { .. }));
                assert_eq!(is_cut, cut > *end, "cut at {cut}");
            }
            (None, Err(_)) => {}
            (expected, _) => panic!("cut at {cut}: expected a game: {}", expected.is_some()),
        }
    }
}

#[test]
fn a_changed_byte_or_a_lost_line_is_never_read_as_another_game() {
    let (text, states) = small_save();
    for (position, bit) in (0..text.len()).flat_map(|position| [(position, 1), (position, 0x80)]) {
        let mut bytes = text.clone().into_bytes();
        bytes[position] ^= bit;
        if let Ok(loaded) = save::parse::<Game>(&bytes) {
            let (_, state) = states.iter().rfind(|(end, _)| *end <= position + 1).unwrap();
            assert!(loaded.damage.is_some() || loaded.journal.state() == state, "byte {position}");
            let was_played = states.iter().any(|(_, state)| state == loaded.journal.state());
            assert!(was_played, "byte {position}");
        }
    }
    let without_a_line = [&text[..states[1].0], &text[states[2].0..]].concat();
    let loaded = save::parse::<Game>(without_a_line.as_bytes()).unwrap();
    assert_eq!(loaded.damage, Some(Damage::Corrupt { line: 4 }));
}

#[test]
fn a_save_that_an_editor_stored_reads_like_the_clean_one() {
    let (text, states) = small_save();
    let windows = format!("\u{feff}{}\r\n", text.replace('\n', "\r\n"));
    let utf16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [windows.into_bytes(), utf16] {
        let loaded = save::parse::<Game>(&bytes).unwrap();
        assert_eq!((loaded.journal.state(), loaded.damage), (&states[3].1, None));
    }
}
