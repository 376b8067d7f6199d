//! Tests that use the window as people do: by its labels.

mod contrast;
mod fit;
mod flow;
mod games;
mod history;
mod imperium;
mod keeping;
mod learning;
mod mirroring;
mod monkey;
mod night;
mod pad;
mod phones;
mod photos;
mod play_log;
mod sheets;
mod slips;
mod snapshots;
mod solo;
mod studio;
mod tree;

use super::app::{App, Stored};
use crate::inscription::{GameBox, View};
use crate::journal::Actor;
use crate::store::Folder;
use egui::{Key, Role, Vec2, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use std::path::{Path, PathBuf};
use tempfile::TempDir;

const LAPTOP: Vec2 = vec2(1280.0, 720.0);

/// The presses on the setup screen that put the first seat's sheets on screen.
const SHEETS: [&str; 2] = ["Seat 1: Sheets", "Box: House box"];

struct Window {
    harness: Harness<'static, App>,
    dir: TempDir,
}

fn app_on(dir: &Path, size: Vec2) -> Harness<'static, App> {
    let folder = Folder::at(dir);
    let mut harness =
        Harness::builder().with_size(size).with_max_steps(12).build_eframe(|creation| {
            App::new(&creation.egui_ctx, Stored::read(folder, None), Default::default())
        });
    harness.run();
    harness
}

/// The left mouse button goes down or up.
fn mouse_button(pos: egui::Pos2, pressed: bool) -> egui::Event {
    let button = egui::PointerButton::Primary;
    egui::Event::PointerButton { pos, button, pressed, modifiers: egui::Modifiers::NONE }
}

impl Window {
    fn new() -> Window {
        Window::on(TempDir::new().unwrap(), LAPTOP)
    }

    fn on(dir: TempDir, size: Vec2) -> Window {
        Window { harness: app_on(dir.path(), size), dir }
    }

    /// A game that has been started with these players, after these presses on the setup screen.
    #[track_caller]
    fn playing(names: &[&str], options: &[&str]) -> Window {
        let mut window = Window::new();
        window.seat(names).press_all(options).press("Start the game");
        window
    }

    /// A path in the data folder.
    fn file(&self, name: &str) -> PathBuf {
        self.dir.path().join(name)
    }

    /// My box, as the disk has it.
    fn stored_box(&self) -> GameBox {
        crate::store::read::my_box(&Folder::at(self.dir.path()).my_box()).unwrap()
    }

    fn restart(self) -> Window {
        drop(self.harness);
        Window::on(self.dir, LAPTOP)
    }

    /// A copy, since the game itself is behind a lock.
    fn game(&self) -> &'static crate::inscription::Game {
        Box::leak(Box::new(self.harness.state().session().unwrap().journal().state().clone()))
    }

    fn view(&self) -> View<'static> {
        self.game().view(Actor::Table)
    }

    #[track_caller]
    fn button<'a>(&'a self, label: &'a str) -> Node<'a> {
        // A dialog's button comes after any of the same name behind it.
        let last = self.harness.query_all_by_role_and_label(Role::Button, label).last();
        last.unwrap_or_else(|| panic!("no button {label:?} among {:?}", self.labels(Role::Button)))
    }

    fn labels(&self, role: Role) -> Vec<String> {
        let text = |node: Node| node.accesskit_node().label().or(node.accesskit_node().value());
        self.harness.query_all_by_role(role).filter_map(text).collect()
    }

    /// The first name of that role which passes the test.
    #[track_caller]
    fn label_where(&self, role: Role, test: impl Fn(&str) -> bool) -> String {
        let labels = self.labels(role);
        let found = labels.iter().find(|label| test(label));
        found.unwrap_or_else(|| panic!("not in {labels:?}")).clone()
    }

    /// All that can be pressed or typed into.
    fn controls(&self) -> Vec<Node<'_>> {
        let roles = [Role::Button, Role::TextInput];
        roles.into_iter().flat_map(|role| self.harness.query_all_by_role(role)).collect()
    }

    fn has_button(&self, label: &str) -> bool {
        self.labels(Role::Button).iter().any(|other| other == label)
    }

    /// Clicks a button, which must be whole on screen, and pauses as a person would.
    #[track_caller]
    fn press(&mut self, label: &str) -> &mut Self {
        // What a key has just put under the pointer takes no click yet.
        self.harness.remove_cursor();
        let button = self.button(label);
        let window = self.harness.ctx.content_rect();
        assert!(window.contains_rect(button.rect()), "{label} is off screen");
        assert!(
            !button.accesskit_node().is_disabled(),
            "{label} is disabled among {:?}",
            self.labels(Role::Button)
        );
        button.click();
        self.harness.run();
        self.harness.run_steps(2);
        self
    }

    #[track_caller]
    fn press_all(&mut self, labels: &[&str]) -> &mut Self {
        for label in labels {
            self.press(label);
        }
        self
    }

    /// Space, and on past whatever that would lose.
    fn go_on(&mut self) -> &mut Self {
        self.key(Key::Space).accept_losses()
    }

    #[track_caller]
    fn crown(&mut self) -> &mut Self {
        self.press_all(&["Crown the winner", "Skip to the result"])
    }

    fn accept_losses(&mut self) -> &mut Self {
        let anyway = crate::text::t!("loss-go-on");
        if self.has_button(&anyway) {
            self.press(&anyway);
        }
        self
    }

    fn key(&mut self, key: Key) -> &mut Self {
        if key == Key::Space {
            // A person reads a result before going on.
            self.harness.run_steps(2);
        }
        self.harness.key_press(key);
        self.harness.run();
        self
    }

    fn type_text(&mut self, text: &str) -> &mut Self {
        self.harness.event(egui::Event::Text(text.into()));
        self.harness.run();
        self
    }

    /// Types into whatever has the keyboard, with Enter after each entry.
    fn enter(&mut self, entries: &[&str]) -> &mut Self {
        for entry in entries {
            self.type_text(entry).key(Key::Enter);
        }
        self
    }

    #[track_caller]
    fn fill(&mut self, field: &str, entries: &[&str]) -> &mut Self {
        self.harness.get_by_role_and_label(Role::TextInput, field).focus();
        self.harness.run();
        self.enter(entries)
    }

    /// Presses a button that asks for a file, and names that one.
    #[track_caller]
    fn with_file(&mut self, button: &str, path: &Path) -> &mut Self {
        self.press(button).fill("Path of the file", &[path.to_str().unwrap()])
    }

    /// Waits for work on another thread.
    fn wait_for(&mut self, done: impl Fn(&Window) -> bool) {
        for _ in 0..3000 {
            self.harness.step();
            if done(self) {
                return;
            }
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
        panic!("still waiting among {:?}", self.labels(Role::Label));
    }

    fn shows(&self, text: &str) -> bool {
        self.labels(Role::Label).iter().any(|label| label.contains(text))
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        assert!(self.shows(text), "{text:?} is not among {:#?}", self.labels(Role::Label));
        self
    }

    /// From the home screen to the setup screen, with these players named and every option in view.
    fn seat(&mut self, names: &[&str]) -> &mut Self {
        self.press("Game night").press("More options");
        for seat in (names.len() + 1..=4).rev() {
            self.press(&format!("Remove seat {seat}"));
        }
        for _ in 4..names.len() {
            self.press("Add a player");
        }
        self.fill("Name of seat 1", names)
    }

    /// Nothing that can be pressed or typed into is outside the window.
    #[track_caller]
    fn assert_nothing_is_clipped(&self) {
        let window = self.harness.ctx.content_rect();
        for node in self.controls() {
            let name = node.accesskit_node().label();
            assert!(window.contains_rect(node.rect()), "{name:?} is clipped");
        }
    }
}
