use super::*;
use crate::inscription::tests::random::{Monkey, thorough};
use crate::store::read;
use egui::{Event, Modifiers};

/// Presses, types and keys at random. Nothing may panic, and every game must stay whole on disk.
#[test]
fn random_inputs_break_nothing() {
    const INPUTS: u64 = 250;
    let keys = [
        Key::Space,
        Key::Space,
        Key::Space,
        Key::Enter,
        Key::Tab,
        Key::Escape,
        Key::F1,
        Key::Num1,
        Key::Num0,
        Key::Q,
        Key::R,
        Key::N,
        Key::P,
        Key::ArrowUp,
    ];
    let texts = ["1", "3", "12", "2+", "-9", "99999", "éЖ<", " "];
    // These would open a socket, or a dialog of the system's, or write where a typed path points.
    let left_alone = ["Turn phones on", "Browse", "Language: Français", "Language: Polski"];
    for seed in 0..thorough(6, 10_000 / INPUTS) {
        let (mut window, mut monkey) = (Window::new(), Monkey::new(seed));
        match seed % 6 {
            0 => window.seat(&["Ana"]).press_all(&SHEETS).press("Start the game"),
            1 => window.seat(&["Ana", "Bo", "Cy"]).press_all(&["Seat 1: Pad", "Start the game"]),
            2 => {
                window.press_all(&["Twilight Imperium", "Expansion: Prophecy of Kings"]);
                window.press("Start the game")
            }
            3 => {
                window
                    .press_all(&["Twilight Imperium", "Battle"])
                    .fill("Attacker: Carrier", &["2"]);
                window.fill("Defender: Fighter", &["3"]).press("Roll the battle")
            }
            4 => window.press_all(&[
                "Twilight Imperium",
                "Galaxy",
                "Players: 7",
                "Deal tiles to place",
            ]),
            _ => &mut window,
        };
        for _ in 0..INPUTS {
            if window.labels(Role::TextInput).iter().any(|field| field == "Path of the file") {
                window.button("Close").click_accesskit();
                window.harness.run_steps(2);
                continue;
            }
            let targets = window.controls();
            let index = usize::from(monkey.below(256)) << 8 | usize::from(monkey.below(256));
            let target = &targets[index % targets.len()];
            let name = target.accesskit_node().label().unwrap_or_default();
            match monkey.below(12) {
                0..=6 if left_alone.contains(&name.as_str()) => {}
                0..=6 => target.click_accesskit(),
                7 => window.harness.event(Event::Text(monkey.pick(&texts).into())),
                8 => window
                    .harness
                    .key_press_modifiers(Modifiers::COMMAND, monkey.pick(&[Key::Z, Key::Y])),
                _ => window.harness.key_press(monkey.pick(&keys)),
            }
            window.harness.run_steps(2);
        }
        let window = window.restart();
        for (path, _) in Folder::at(window.dir.path()).saves() {
            assert!(read::any_save(&path).is_ok_and(|save| save.damage().is_none()), "seed {seed}");
        }
    }
}

/// A screen reader can press what lies behind a dialog.
#[test]
fn a_seat_can_be_removed_behind_its_own_dialog() {
    let mut window = Window::new();
    window.press_all(&["Twilight Imperium", "Seat 4's faction"]);
    window.button("Remove seat 4").click_accesskit();
    window.harness.run();
    assert!(!window.has_button("Arborec"));
}
