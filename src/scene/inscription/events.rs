//! Event cards in small: only what each one gives.

use crate::inscription::table::events::{Event, Kind};
use crate::scene::{Figure, Icon, Ink};

/// What an event gives, or else the icon of its kind.
pub fn event_icons(event: Event) -> Vec<Icon> {
    match event.kind() {
        Kind::Strategy(resources) => resources.iter().map(|&resource| resource.into()).collect(),
        kind => vec![kind.into()],
    }
}

/// A row of these events, `height` high. Returns its width too.
pub fn event_chips(events: &[Event], height: f32) -> (f32, Vec<Figure>) {
    let step = 0.72 * height;
    let margin = 0.16 * height;
    let mut left = 0.0;
    let mut figures = Vec::new();
    for icons in events.iter().copied().map(event_icons) {
        let width = step * icons.len() as f32 + 2.0 * margin;
        let centre = [left + width / 2.0, height / 2.0];
        figures.push(Figure::plate(centre, [width, height], margin, Ink::Text.faded(0.1)));
        for (nth, icon) in icons.into_iter().enumerate() {
            let centre = [left + margin + step * (nth as f32 + 0.5), height / 2.0];
            figures.push(Figure::icon(icon, centre, 0.92 * step));
        }
        left += width + margin;
    }
    (left, figures)
}
