//! Both themes are held to WCAG 2 level AA: 4.5 to 1 for text, and 3 to 1 for icons.

use crate::scene::Ink;
use crate::ui::theme::{ACCENTS, DARK, LIGHT, Palette};
use egui::{Color32, Rgba};

const TEXT: f32 = 4.5;
const ICON: f32 = 3.0;

fn contrast(colours: [Color32; 2]) -> f32 {
    let [first, second] = colours
        .map(Rgba::from)
        .map(|colour| 0.2126 * colour.r() + 0.7152 * colour.g() + 0.0722 * colour.b() + 0.05);
    first.max(second) / first.min(second)
}

/// Each ink with what it lies on, and the contrast that it needs.
fn pairs(theme: &Palette) -> Vec<([Color32; 2], f32)> {
    let (accents, mut pairs) = (ACCENTS.map(|ink| theme.ink(ink)), Vec::new());
    let grounds = [theme.sky, theme.sky_low, theme.panel, theme.raised, theme.well];
    for ink in [theme.text, theme.faint] {
        let tints = accents.map(|accent| theme.tint(accent));
        for ground in grounds.into_iter().chain(tints).chain([theme.hover]) {
            pairs.push(([ink, ground], TEXT));
        }
    }
    pairs.push(([theme.ink(Ink::Night), theme.brass], TEXT));
    for accent in accents {
        let others = [theme.tint(accent), theme.on_accent];
        pairs.extend(grounds.into_iter().chain(others).map(|ground| ([accent, ground], TEXT)));
        pairs.push(([DARK.on_accent, theme.bright(accent)], TEXT));
        pairs.push(([accent, theme.hover], ICON));
        pairs.push(([theme.panel.lerp_to_gamma(accent, theme.dim), theme.panel], ICON));
    }
    pairs
}

#[test]
fn every_ink_stands_out_from_what_it_is_drawn_on() {
    assert!((contrast([Color32::BLACK, Color32::WHITE]) - 21.0).abs() < 0.01);
    let all = [&DARK, &LIGHT].into_iter().flat_map(pairs);
    let weak = all.filter(|(pair, least)| contrast(*pair) < *least);
    assert_eq!(Vec::from_iter(weak), []);
}

#[test]
fn the_phone_page_has_the_same_colours() {
    let css = include_str!("../../../assets/phone/page.css");
    for theme in [&DARK, &LIGHT] {
        let grounds = [theme.sky, theme.sky_low, theme.panel, theme.raised];
        let others = grounds.into_iter().chain([theme.text, theme.faint, theme.brass]);
        for colour in ACCENTS.map(|ink| theme.ink(ink)).into_iter().chain(others) {
            let hex = format!(": #{:02x}{:02x}{:02x};", colour.r(), colour.g(), colour.b());
            assert!(css.contains(&hex), "{hex}");
        }
    }
}
