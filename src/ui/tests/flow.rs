use super::*;

fn started() -> Window {
    let mut window = Window::playing(&["Ana", "Bo", "Cy"], &[]);
    window.press("Flip the first event");
    window
}

fn moment(window: &Window) -> (u8, u8) {
    (window.view().now().round, window.view().now().step)
}

#[test]
fn a_returning_group_starts_in_three_clicks() {
    let mut window = started();
    window.press("Home");
    let mut window = window.restart();
    window.press_all(&["Game night", "Start the game"]);
    window.press("Flip the first event").sees("Stage I · Round 1");
    assert!(window.has_button("Cy: marker down"));
    window.press("Home");
    let games = window.labels(Role::Button);
    assert_eq!(games.iter().filter(|label| label.starts_with("Ana, Bo and Cy")).count(), 2);
}

#[test]
fn a_double_click_is_one_step() {
    let mut window = started();
    window.double_click("Roll the dice");
    assert_eq!(moment(&window), (1, 3));
}

#[test]
fn holding_space_is_one_step() {
    let mut window = started();
    for _ in 0..5 {
        window.harness.key_down(Key::Space);
        window.harness.run();
    }
    assert_eq!(moment(&window), (1, 3));
}

#[test]
fn the_app_reopens_where_it_was_and_can_still_redo() {
    let mut window = started();
    window.press_all(&["Roll the dice", "Next event", "Undo"]).sees("Undone:");
    let mut window = window.restart();
    assert_eq!(moment(&window), (1, 3));
    assert_eq!(moment(window.press("Redo")), (2, 1));
}

#[test]
fn a_cut_save_says_so_and_an_unreadable_one_leaves_the_app_usable() {
    for (keep, message) in [(usize::MAX, "cut short"), (0, "is empty")] {
        let Window { harness, dir } = started();
        let path = harness.state().session().unwrap().path().to_owned();
        drop(harness);
        let bytes = std::fs::read(&path).unwrap();
        let cut = &bytes[..keep.min(bytes.len() - 5)];
        std::fs::write(&path, cut).unwrap();
        let mut window = Window::on(dir, LAPTOP);
        window.sees(message).press("Dismiss").key(Key::Space);
        assert!(window.harness.state().session().is_none_or(|session| session.is_saved()));
        assert_eq!(std::fs::read(&path).unwrap(), cut);
    }
}

#[test]
fn a_failed_write_is_shown_and_save_as_rescues_the_game() {
    let dir = TempDir::new().unwrap();
    std::fs::write(dir.path().join("games"), "in the way").unwrap();
    let rescue = dir.path().join("rescue");
    let mut window = Window::on(dir, LAPTOP);
    window.press_all(&["Game night", "Start the game", "Flip the first event"]);
    window.press("Home").sees("Not saved.").sees("This game is not saved");
    window.with_file("Save as", &rescue).sees("rescue.twilight");
    assert!(!window.shows("Not saved."));
    assert_eq!(moment(&window.restart()), (1, 1));
}

#[test]
fn a_small_window_or_a_large_scale_keeps_the_goals_and_the_next_step_in_reach() {
    let Window { harness, dir } = started();
    drop(harness);
    let mut window = Window::on(dir, vec2(640.0, 360.0));
    window.press_all(&["Roll the dice", "Mecatol Rex and objectives"]);
    window.press("Mecatol Rex").sees("Who declares it now");
}

#[test]
fn an_idle_window_does_not_repaint() {
    let mut window = started();
    window.harness.remove_cursor();
    window.harness.run_steps(8);
    for viewport in window.harness.output().viewport_output.values() {
        assert_eq!(viewport.repaint_delay, std::time::Duration::MAX);
    }
}

#[test]
fn a_window_that_cannot_open_gives_the_advice_of_its_own_system() {
    let advice = |system| crate::ui::no_window("no OpenGL", system);
    assert!(advice("linux").contains("apt install"));
    assert!(advice("windows").contains("Remote Desktop") && !advice("windows").contains("apt"));
    assert!(advice("macos").contains("Mac") && !advice("macos").contains("apt"));
}
