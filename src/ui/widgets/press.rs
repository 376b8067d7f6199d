//! One gesture is one press: the second click of a double-click, and a held key, do nothing to
//! whatever takes the place of the button that was pressed.

use egui::{Context, Event, Id, Key, Modifiers, PointerButton, Pos2, Rect, Response};

const DOUBLE_CLICK_SECONDS: f64 = 0.45;
const DOUBLE_CLICK_REACH: f32 = 12.0;

fn id() -> Id {
    Id::unique("last change of step")
}

/// Call when the step or the screen has just changed under the pointer.
pub fn screen_changed(ctx: &Context) {
    let (now, is_released) = ctx.input(|input| (input.time, input.pointer.any_released()));
    if is_released && let Some(at) = ctx.input(|input| input.pointer.interact_pos()) {
        ctx.data_mut(|data| data.insert_temp(id(), (now, at)));
    }
}

/// Call before anything reads this pass's input.
pub fn drop_key_repeats(ctx: &Context) {
    let moves = [Key::Tab, Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight];
    let typing = ctx.text_edit_focused();
    ctx.input_mut(|input| {
        input.events.retain(|event| match event {
            Event::Key { key: Key::Enter, repeat, .. } => !repeat,
            Event::Key { key, repeat, .. } => !repeat || typing || moves.contains(key),
            _ => true,
        });
    });
}

pub fn clicked(response: &Response) -> bool {
    let (now, pointer) = response.ctx.input(|input| (input.time, input.pointer.interact_pos()));
    let echoes = |(time, at): (f64, Pos2)| {
        now - time < DOUBLE_CLICK_SECONDS
            && pointer.is_some_and(|pointer| pointer.distance(at) < DOUBLE_CLICK_REACH)
    };
    let echo = response.clicked_by(PointerButton::Primary)
        && response.ctx.data(|data| data.get_temp(id())).is_some_and(echoes);
    response.clicked() && !echo
}

/// What the pointer was last seen on.
#[derive(Clone, Copy)]
struct Place {
    rect: Rect,
    meaning: Id,
    /// The pass and the time in which it was last seen there.
    seen: (u64, f64),
    /// When it took the place of something else under the pointer.
    since: f64,
}

/// Whether a control has only just taken the place of another under the pointer, so that a click
/// was not meant for it. Call it in every pass.
pub fn is_new_here(response: &Response, meaning: &str) -> bool {
    let (ctx, slot) = (&response.ctx, Id::unique("place under the pointer"));
    let (now, pointer) = ctx.input(|input| (input.time, input.pointer.interact_pos()));
    let Some(pointer) = pointer.filter(|_| response.hovered()) else { return false };
    let (meaning, pass) = (Id::unique(meaning), ctx.cumulative_pass_nr());
    let since = match ctx.data(|data| data.get_temp::<Place>(slot)) {
        Some(before) if before.meaning == meaning => before.since,
        // An idle window has no passes, so what the last one saw has been there until now.
        Some(before) if before.rect.contains(pointer) && before.seen.0 + 1 >= pass => now,
        Some(before) if before.rect.contains(pointer) => before.seen.1,
        _ => f64::NEG_INFINITY,
    };
    let place = Place { rect: response.rect, meaning, seen: (pass, now), since };
    ctx.data_mut(|data| data.insert_temp(slot, place));
    response.clicked_by(PointerButton::Primary) && now - since < DOUBLE_CLICK_SECONDS
}

/// False while a text field or a dialog takes the keys.
pub fn keys_are_free(ctx: &Context) -> bool {
    !ctx.text_edit_focused() && ctx.memory(|memory| memory.top_modal_layer().is_none())
}

/// A plain key, unless it is meant for a text field or an open dialog.
pub fn key(ctx: &Context, key: Key) -> bool {
    chord(ctx, Modifiers::NONE, key)
}

/// Like [`key`], with exactly these modifiers.
pub fn chord(ctx: &Context, held: Modifiers, key: Key) -> bool {
    let is_taken = !keys_are_free(ctx)
        || (key == Key::Space && ctx.memory(|memory| memory.focused().is_some()));
    !is_taken
        && consume(ctx, |event| {
            matches!(event, Event::Key { key: pressed, pressed: true, modifiers, .. }
                if *pressed == key && modifiers.matches_exact(held))
        })
}

/// Ctrl+Shift+Z or Ctrl+Y.
pub fn redo_key(ctx: &Context) -> bool {
    history_key(ctx, Modifiers::COMMAND | Modifiers::SHIFT, Key::Z)
        || history_key(ctx, Modifiers::COMMAND, Key::Y)
}

/// Ctrl+Z. It also takes the key with Shift, so ask for [`redo_key`] first.
pub fn undo_key(ctx: &Context) -> bool {
    history_key(ctx, Modifiers::COMMAND, Key::Z)
}

/// These keys work from a field of the page, but a field of a dialog has them for its own text.
fn history_key(ctx: &Context, held: Modifiers, key: Key) -> bool {
    let has_a_dialog = ctx.memory(|memory| memory.top_modal_layer().is_some());
    !(has_a_dialog && ctx.text_edit_focused())
        && ctx.input_mut(|input| input.consume_key(held, key))
}

/// The digit that a key press stands for. On French, Belgian and Czech keyboards the keys of the
/// top row give their digits with Shift, and other signs without. Both count here.
pub fn digit_of(event: &Event) -> Option<u8> {
    use Key::*;
    let Event::Key { key, physical_key, pressed: true, modifiers, .. } = *event else {
        return None;
    };
    let number = |key: Key| key.name().parse().ok();
    match key {
        _ if modifiers.command || modifiers.ctrl || modifiers.alt => None,
        // These are the number pad while Num Lock is off.
        ArrowUp | ArrowDown | ArrowLeft | ArrowRight | Home | End | PageUp | PageDown | Insert => {
            None
        }
        _ if modifiers.shift => number(key),
        _ => number(key).or_else(|| number(physical_key?)),
    }
}

/// The key of that digit, unless it is meant for a text field or an open dialog.
pub fn digit(ctx: &Context, digit: u8) -> bool {
    keys_are_free(ctx) && digit_in_dialog(ctx, digit)
}

/// Like [`digit`], for the dialog that has the keys.
pub fn digit_in_dialog(ctx: &Context, digit: u8) -> bool {
    !ctx.text_edit_focused() && consume(ctx, |event| digit_of(event) == Some(digit))
}

/// Whether `ui` lies in the dialog that has the keys.
pub fn is_in_the_top_dialog(ui: &egui::Ui) -> bool {
    ui.memory(|memory| memory.top_modal_layer() == Some(ui.layer_id()))
}

/// Space, for the dialog that has the keys, unless one of its controls has the focus.
pub fn space_in_dialog(ui: &egui::Ui) -> bool {
    is_in_the_top_dialog(ui)
        && ui.memory(|memory| memory.focused().is_none())
        && take_key(ui, Key::Space)
}

/// A plain key, whatever has the keyboard.
pub fn take_key(ctx: &Context, key: Key) -> bool {
    ctx.input_mut(|input| input.consume_key(Modifiers::NONE, key))
}

/// Takes the first such event out of this pass's input, and says whether there was one.
fn consume(ctx: &Context, is_wanted: impl Fn(&Event) -> bool) -> bool {
    ctx.input_mut(|input| {
        let position = input.events.iter().position(is_wanted);
        position.map(|position| input.events.remove(position)).is_some()
    })
}
