//! No words are cut off at any kind of step, in the least room that the screens are laid out for.
//! A 1024x600 window shows that same layout, smaller.

use super::*;
use crate::formats::{boxes, save::SaveText};
use crate::inscription::bot::{self, Policy};
use crate::inscription::tests::random::thorough;
use crate::inscription::{Dealer, Depth, Game, Phase, Setup};
use crate::journal::Entry;
use crate::screens::tests::Scripted;
use crate::text::Language;
use egui::{Context, Event, Modifiers, RawInput, Rect, Shape};
use std::collections::{BTreeMap, BTreeSet};

const NAMES: [&str; 8] = ["Alexandra", "Bo", "Christopher", "Di", "Ed", "Florence", "Gus", "Hal"];

/// Adds the words that end in an ellipsis, or that reach out of `room`.
fn note_cut_words(shape: &Shape, room: Rect, cut: &mut BTreeSet<String>) {
    match shape {
        Shape::Vec(shapes) => {
            for shape in shapes {
                note_cut_words(shape, room, cut);
            }
        }
        Shape::Text(text) => {
            let (words, fits) =
                (text.galley.text(), room.expand(1.0).contains_rect(text.visual_bounding_rect()));
            if !words.is_empty() && (text.galley.elided || !fits) {
                cut.insert(words.into());
            }
        }
        _ => {}
    }
}

/// What is cut off on the table's screen of that save, and on the first player's own.
fn cut_words(ctx: &Context, save: &str, language: Language) -> BTreeSet<String> {
    let dir = TempDir::new().unwrap();
    let (folder, path) = (Folder::at(dir.path()), dir.path().join("game.twilight"));
    std::fs::write(&path, save).unwrap();
    std::fs::write(
        folder.prefs(),
        format!("(version:1,language:Some({:?}),motion:false)", language.tag()),
    )
    .unwrap();
    ctx.data_mut(|data| data.clear());
    let mut app = App::new(ctx, Stored::read(folder, Some(path)), Default::default());
    let game = app.session().unwrap().journal().state().clone();
    let mut pass = |events| {
        let screen_rect = Some(Rect::from_min_size(egui::Pos2::ZERO, LAPTOP));
        let time = Some(ctx.input(|input| input.time) + 1.0);
        let mut output = ctx
            .run_ui(RawInput { screen_rect, events, time, ..Default::default() }, |ui| {
                app.pass(ui)
            });
        let shapes = std::mem::take(&mut output.shapes);
        output.drop_without_applying_deltas();
        shapes
    };
    pass(Vec::new());
    let (view, mut cut) = (game.view(Actor::Table), BTreeSet::new());
    for key in [Key::Num0, Key::Num1] {
        ctx.memory_mut(|memory| memory.stop_text_input());
        let event = |pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: Modifiers::NONE,
        };
        pass(vec![event(true), event(false)]);
        pass(Vec::new());
        // A player's cards and a long score scroll.
        let scrolls = key == Key::Num1 || matches!(view.phase(), Phase::Scoring | Phase::Preparing);
        for shape in pass(Vec::new()) {
            note_cut_words(
                &shape.shape,
                if scrolls { Rect::EVERYTHING } else { shape.clip_rect },
                &mut cut,
            );
        }
    }
    // The log shows the start of its newest line, until it is opened.
    for fact in crate::screens::Offers::in_window(
        app.session().unwrap().journal(),
        &Default::default(),
        Actor::Table,
    )
    .log()
    .take(1)
    {
        cut.remove(&crate::text::inscription::log::line(&view, fact));
    }
    cut
}

fn assert_an_evening_fits(depths: &[Depth]) {
    let mut setup = Setup { cards: Dealer::App, ..Setup::for_players(depths.len(), 5) };
    for ((player, &depth), name) in setup.players.iter_mut().zip(depths).zip(NAMES) {
        player.depth = depth;
        player.name = name.into();
    }
    let played = bot::play(setup.clone(), boxes::house(), Policy::Greedy, 0).unwrap();
    let save_up_to =
        |end: usize| SaveText::new::<Game>(&setup).unwrap().with(&played.entries[..end]).unwrap();
    // The last step of each kind has the most on screen.
    let mut last_of_kind = BTreeMap::new();
    for (nth, entry) in played.entries.iter().enumerate() {
        if matches!(entry, Entry::Do { by: Actor::Table, .. }) {
            let save = save_up_to(nth + 1);
            let loaded = crate::formats::save::parse::<Game>(save.as_str().as_bytes()).unwrap();
            last_of_kind.insert(loaded.journal.state().kind_of_step(), save);
        }
    }
    let (ctx, mut cut) = (Context::default(), BTreeSet::new());
    for language in Language::ALL.into_iter().take(thorough(1, 3) as usize) {
        for save in last_of_kind.values() {
            cut.extend(cut_words(&ctx, save.as_str(), language));
        }
    }
    assert!(cut.is_empty(), "{cut:#?}");
}

#[test]
fn a_solo_evening_fits() {
    assert_an_evening_fits(&[Depth::Sheets]);
}

#[test]
fn an_evening_of_two_fits() {
    assert_an_evening_fits(&[Depth::Pad, Depth::Paper]);
}

#[test]
fn an_evening_of_four_fits() {
    assert_an_evening_fits(&[Depth::Pad, Depth::Paper, Depth::Pad, Depth::Paper]);
}

#[test]
fn an_evening_of_eight_fits() {
    assert_an_evening_fits(&[[Depth::Pad; 2].as_slice(), &[Depth::Paper; 6]].concat());
}
