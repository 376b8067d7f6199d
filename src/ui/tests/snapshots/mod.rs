//! Pictures of the main screens and scenes, compared with those in `tests/snapshots`.
//! `UPDATE_SNAPSHOTS=1` writes them anew.

mod raster;

use crate::formats::{boxes, pictures};
use crate::imperium::galaxy::{Wishes, layouts};
use crate::inscription::Colours;
use crate::inscription::Sheet;
use crate::inscription::game_box::Edition;
use crate::scene::imperium::galaxy::Chart;
use crate::scene::inscription::sheet::{Ground, art};
use crate::store::Folder;
use crate::ui::app::{App, Stored};
use crate::ui::inscription::display;
use egui::{Context, Event, Key, Modifiers, RawInput, Rect};
use image::RgbImage;
use std::path::Path;
use tempfile::TempDir;

/// Rounding differs a little between processors, so a few pixels may be this far off.
const SHADE_TOLERANCE: u8 = 12;
const PIXELS_TOLERATED: usize = 20;

#[track_caller]
fn compare(name: &str, picture: &RgbImage) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/snapshots/{name}.png"));
    if std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
        picture.save(&path).unwrap();
    }
    let stored = image::open(&path).unwrap().to_rgb8();
    assert_eq!(stored.dimensions(), picture.dimensions());
    let differs = |(old, new): &(&image::Rgb<u8>, &image::Rgb<u8>)| {
        (0..3).any(|part| old[part].abs_diff(new[part]) > SHADE_TOLERANCE)
    };
    let changed = stored.pixels().zip(picture.pixels()).filter(differs).count();
    if changed > PIXELS_TOLERATED {
        let new = std::env::temp_dir().join(format!("{name}.new.png"));
        picture.save(&new).unwrap();
        panic!("{changed} pixels of {name} have changed: see {}", new.display());
    }
}

/// A save up to the end of its first line with `last` in it.
fn cut_after<'a>(save: &'a str, last: &str) -> &'a str {
    let found = save.find(last).unwrap();
    &save[..=found + save[found..].find('\n').unwrap()]
}

/// The window on a save that is cut after its first line with `last` in it, after these keys.
fn window(save: Option<(&str, &str)>, keys: &[Key]) -> RgbImage {
    let dir = TempDir::new().unwrap();
    let path = save.map(|(text, last)| {
        let path = dir.path().join("game.twilight");
        std::fs::write(&path, cut_after(text, last)).unwrap();
        path
    });
    let ctx = Context::default();
    let mut app = App::new(&ctx, Stored::read(Folder::at(dir.path()), path), Default::default());
    let mut canvas = raster::Canvas::default();
    let presses = keys.iter().flat_map(|&key| {
        let modifiers = Modifiers::NONE;
        let press = Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers };
        [vec![press], Vec::new()]
    });
    // The passes without input let things settle.
    let passes =
        std::iter::repeat_n(Vec::new(), 2).chain(presses).chain(std::iter::repeat_n(Vec::new(), 3));
    for (second, events) in passes.enumerate() {
        let screen_rect = Some(Rect::from_min_size(egui::Pos2::ZERO, super::LAPTOP));
        let input =
            RawInput { screen_rect, events, time: Some(second as f64), ..Default::default() };
        canvas.take(ctx.run_ui(input, |ui| app.pass(ui)));
    }
    canvas.paint(&ctx, super::LAPTOP)
}

fn scene(svg: &str) -> RgbImage {
    let png = pictures::png(svg, 640.0, &crate::store::fonts::FONTS).unwrap();
    image::load_from_memory(&png).unwrap().to_rgb8()
}

const MIXED: &str = include_str!("../../../../tests/fixtures/mixed-1.twilight");
const IMPERIUM: &str = include_str!("../../../../tests/fixtures/imperium-1.twilight");

#[test]
fn the_home_screen() {
    compare("home", &window(None, &[]));
}

#[test]
fn the_screens_of_inscription() {
    compare("strategy", &window(Some((MIXED, "Rolled(")), &[]));
    compare("pad", &window(Some((MIXED, "Rolled(")), &[Key::Num2]));
    compare("sheets", &window(Some((MIXED, "Rolled(")), &[Key::Num3]));
    compare("war", &window(Some((MIXED, "Fought(")), &[]));
    compare("council", &window(Some((MIXED, "Decided(")), &[]));
    compare("result", &window(Some((MIXED, "Finished(")), &[]));
}

#[test]
fn the_table_display() {
    let text = cut_after(MIXED, "Rolled(");
    let game = crate::formats::save::parse(text.as_bytes()).unwrap().journal;
    let (ctx, mut canvas) = (Context::default(), raster::Canvas::default());
    crate::ui::theme::install(&ctx);
    let screen = Rect::from_min_size(egui::Pos2::ZERO, super::LAPTOP);
    let input = RawInput { screen_rect: Some(screen), ..Default::default() };
    canvas.take(ctx.run_ui(input, |ui| display::paint(ui, screen, game.state(), None, None)));
    compare("display", &canvas.paint(&ctx, super::LAPTOP));
}

#[test]
fn the_screens_of_imperium() {
    compare("imperium-action", &window(Some((IMPERIUM, "Strategic(")), &[]));
    compare("imperium-agenda", &window(Some((IMPERIUM, "Resolved(")), &[]));
}

#[test]
fn a_sheet_and_a_galaxy() {
    let house = boxes::house();
    let layout = house.layout(Sheet::Expansion, Edition::B).unwrap();
    let svg = crate::scene::svg(&art(layout, &house, Ground::Paper), Colours::UNKNOWN);
    compare("sheet", &scene(&svg));
    let for_six = layouts().iter().find(|layout| layout.players == 6).unwrap();
    let galaxy = for_six.generate(&Wishes { prophecy: true, ..Wishes::default() }, 1);
    let homes = (0..6).map(|seat| (format!("Seat {}", seat + 1), seat)).collect();
    let chart = Chart { galaxy: &galaxy, prophecy: true, nexus_active: false, homes };
    compare("galaxy", &scene(&chart.svg()));
}
