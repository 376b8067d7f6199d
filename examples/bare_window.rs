//! The least that an eframe window costs. `scripts/measure-window.py` holds the app against it.

fn main() -> eframe::Result {
    let viewport = egui::ViewportBuilder::default().with_inner_size([1280.0, 720.0]);
    eframe::run_ui_native(
        "Bare window",
        eframe::NativeOptions { viewport, ..Default::default() },
        |ui, _| {
            ui.label("Bare window");
        },
    )
}
