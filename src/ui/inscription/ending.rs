//! The clock by which the window and the table display reveal a result together.

use crate::inscription::{Phase, View};
use crate::text::inscription::ending::{BEAT_SECONDS, Beats};
use egui::{Context, Id};

#[derive(Clone, Copy)]
enum Reveal {
    /// The game is not over yet.
    Awaited,
    Since(f64),
    Done,
}

fn id() -> Id {
    Id::unique("reveal")
}

/// How far the reveal has come, while it lasts. A game that was opened finished has none, and
/// neither has a window without motion.
pub fn beat(ctx: &Context, view: &View) -> Option<u8> {
    let now = ctx.input(|input| input.time);
    let reveal = match ctx.data(|data| data.get_temp(id())) {
        _ if view.phase() != Phase::Finished => Reveal::Awaited,
        Some(Reveal::Awaited) if ctx.global_style().animation_time > 0.0 => Reveal::Since(now),
        Some(Reveal::Since(start)) => Reveal::Since(start),
        _ => Reveal::Done,
    };
    ctx.data_mut(|data| data.insert_temp(id(), reveal));
    let Reveal::Since(start) = reveal else { return None };
    let beats = (now - start) / BEAT_SECONDS;
    if beats >= f64::from(Beats::of(view).last()) {
        return None;
    }
    ctx.request_repaint_after_secs(((1.0 - beats.fract()) * BEAT_SECONDS) as f32 + 0.3);
    Some(beats as u8)
}

pub fn skip(ctx: &Context) {
    ctx.data_mut(|data| data.insert_temp(id(), Reveal::Done));
    crate::ui::widgets::press::screen_changed(ctx);
    ctx.request_repaint();
}
