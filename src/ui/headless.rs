//! The window without a display, for the benchmarks.

use crate::store::Folder;
use crate::ui::app::{App, Stored};
use egui::{Context, Event, Key, Modifiers, RawInput, Rect, vec2};
use std::path::PathBuf;

pub struct Headless {
    ctx: Context,
    app: App,
}

impl Headless {
    pub fn new(folder: Folder, save: PathBuf) -> Headless {
        let ctx = Context::default();
        Headless { app: App::new(&ctx, Stored::read(folder, Some(save)), Default::default()), ctx }
    }

    pub fn press(&mut self, key: &str) {
        let key = Key::from_name(key).expect("a benchmark names real keys");
        self.frame(Vec::new());
        let modifiers = Modifiers::NONE;
        let event =
            |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
        self.frame(vec![event(true), event(false)]);
    }

    pub fn frame(&mut self, events: Vec<Event>) {
        let screen_rect = Some(Rect::from_min_size(egui::Pos2::ZERO, vec2(1280.0, 720.0)));
        let input = RawInput { screen_rect, events, ..Default::default() };
        let mut output = self.ctx.run_ui(input, |ui| self.app.pass(ui));
        let shapes = std::mem::take(&mut output.shapes);
        std::hint::black_box(self.ctx.tessellate(shapes, output.pixels_per_point));
        output.drop_without_applying_deltas();
    }
}
