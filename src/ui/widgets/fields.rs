//! Typed input. Enter moves on to the next field, as Tab does.

use super::{Button, layout, paint, press};
use crate::scene::Icon;
use crate::text::{sum, t};
use crate::ui::theme::{GAP, TARGET, Type, palette};
use egui::text::{CCursor, CCursorRange};
use egui::{Align2, Context, Frame, Id, Key, Response, Stroke, TextEdit, Ui, vec2};
use std::ops::{Range, RangeInclusive};

const SEAM: f32 = 2.0;
const LONGEST_SUM: usize = 200;
/// The ids under which a request for the keyboard waits for its field.
const FOCUS_NEXT: &str = "focus next field";
const FOCUS_NEXT_EMPTY: &str = "focus next empty field";
/// A place beyond the last character of any field.
const END: usize = u16::MAX as usize;

/// Gives the keyboard to the next field that is drawn in this pass.
pub fn focus_next_field(ctx: &Context) {
    ask_for_focus(ctx, FOCUS_NEXT);
}

/// The same for the next one that is empty, so that typing replaces nothing.
pub fn focus_next_empty_field(ctx: &Context) {
    ask_for_focus(ctx, FOCUS_NEXT_EMPTY);
}

/// If a digit is typed in this pass, the next field takes it and the keyboard. That lapses at
/// [`end_of_fields`].
pub fn type_digits_into_next_field(ctx: &Context) {
    let is_digit = |event: &egui::Event| matches!(event, egui::Event::Text(text) if text.starts_with(|first: char| first.is_ascii_digit()));
    if ctx.input(|input| input.events.iter().any(is_digit)) {
        ctx.data_mut(|data| data.insert_temp(Id::unique("type into next field"), true));
    }
}

/// Ends a run of fields, so that Enter in its last one leaves the keyboard to the screen. Returns
/// whether the keyboard was on its way to a further field.
pub fn end_of_fields(ctx: &Context) -> bool {
    takes_typing(ctx);
    take_focus(ctx, FOCUS_NEXT_EMPTY);
    take_focus(ctx, FOCUS_NEXT)
}

fn takes_typing(ctx: &Context) -> bool {
    ctx.data_mut(|data| data.remove_temp::<bool>(Id::unique("type into next field"))).is_some()
}

fn ask_for_focus(ctx: &Context, request: &str) {
    let pass = ctx.cumulative_pass_nr();
    ctx.data_mut(|data| data.insert_temp(Id::unique(request), pass));
}

fn take_focus(ctx: &Context, request: &str) -> bool {
    let asked_in = ctx.data_mut(|data| data.remove_temp::<u64>(Id::unique(request)));
    asked_in == Some(ctx.cumulative_pass_nr())
}

/// What is wrong with a field on screen. The table does not move on past it.
pub fn field_error(ctx: &Context) -> Option<String> {
    let (pass, error) =
        ctx.data(|data| data.get_temp::<(u64, String)>(Id::unique("field error")))?;
    (pass + 1 >= ctx.cumulative_pass_nr()).then_some(error)
}

/// Whether the field that has the keyboard is empty, with all that has been typed so far.
pub fn is_in_an_empty_field(ctx: &Context) -> bool {
    let is_typed_into = ctx.input(|input| {
        input.events.iter().any(|event| matches!(event, egui::Event::Text(text) if text != " "))
    });
    !is_typed_into
        && ctx.data(|data| data.get_temp(Id::unique("focused field is empty"))) == Some(true)
}

pub struct TextField {
    id: Option<Id>,
    name: String,
    placeholder: String,
    width: f32,
    limit: usize,
    style: Type,
    align: Align2,
    settled: bool,
    /// The characters that are selected when it gets the keyboard.
    selection: Range<usize>,
    is_secret: bool,
    error: Option<String>,
}

impl TextField {
    pub fn new(name: impl Into<String>, width: f32, limit: usize) -> TextField {
        TextField {
            id: None,
            name: name.into(),
            placeholder: String::new(),
            width,
            limit,
            style: Type::Body,
            align: Align2::LEFT_CENTER,
            settled: false,
            selection: 0..END,
            is_secret: false,
            error: None,
        }
    }

    /// As wide as the room that is left. It shows its name while it is empty.
    pub fn across(ui: &Ui, name: &str, limit: usize) -> TextField {
        TextField::new(name, ui.available_width(), limit).placeholder(name)
    }

    pub fn placeholder(self, placeholder: impl Into<String>) -> TextField {
        TextField { placeholder: placeholder.into(), ..self }
    }

    /// Its placeholder is a value that the game worked out, and counts unless it is typed over.
    pub fn settled(self, value: &str) -> TextField {
        TextField { settled: true, ..self.placeholder(value) }
    }

    /// An unfinished text is gone on with, so getting the keyboard does not select it.
    pub fn unfinished(self, is_unfinished: bool) -> TextField {
        self.selecting(if is_unfinished { END..END } else { 0..END })
    }

    /// The first key replaces only these characters.
    pub fn selecting(self, selection: Range<usize>) -> TextField {
        TextField { selection, ..self }
    }

    pub fn error(self, error: Option<String>) -> TextField {
        TextField { error, ..self }
    }

    /// A dialog's one field, which takes the keyboard until it has `had_focus`. Returns whether
    /// Enter was pressed in it.
    pub fn prompt(self, ui: &mut Ui, text: &mut String, had_focus: &mut bool) -> bool {
        if !ui.is_sizing_pass() && !std::mem::replace(had_focus, true) {
            focus_next_field(ui);
        }
        let enter = ui.input(|input| input.key_pressed(Key::Enter));
        self.show(ui, text).lost_focus() && enter
    }

    pub fn show(self, ui: &mut Ui, text: &mut String) -> Response {
        let colours = palette(ui);
        let id = self.id.unwrap_or_else(|| Id::unique(("field", &self.name)));
        let (_, rect) = ui.allocate_space(vec2(self.width, TARGET));
        let handed_focus =
            take_focus(ui, FOCUS_NEXT) || (text.is_empty() && take_focus(ui, FOCUS_NEXT_EMPTY));
        let typed_into = takes_typing(ui);
        if typed_into {
            ui.memory_mut(|memory| memory.request_focus(id));
            select(ui, id, &self.selection);
        }
        let focused = ui.memory(|memory| memory.has_focus(id));
        let stroke = match (&self.error, focused) {
            (Some(_), _) => Stroke::new(2.0, colours.red),
            (None, true) => Stroke::new(2.0, colours.gold),
            (None, false) => colours.outline(),
        };
        paint::plate(ui.painter(), rect, colours.well, stroke);
        let margin = if self.align == Align2::LEFT_CENTER { 1.5 * GAP } else { 2.0 * SEAM };
        let inner = rect.shrink2(vec2(margin, 0.0));
        if self.is_secret {
            // One dot stands for any number, and for none.
            paint::text(ui.painter(), inner, self.align, "•", self.style, colours.text);
        } else if text.is_empty() && !(focused && self.id.is_some()) {
            let ink = if self.settled { colours.gold } else { colours.faint };
            paint::text(ui.painter(), inner, self.align, &self.placeholder, self.style, ink);
        }
        let edit = TextEdit::singleline(text).id(id).char_limit(self.limit);
        let edit = edit.frame(Frame::NONE).margin(0.0).font(self.style.font()).align(self.align);
        let edit = edit.desired_width(inner.width()).min_size(inner.size());
        let edit = if self.is_secret { edit.text_color(egui::Color32::TRANSPARENT) } else { edit };
        let selection = ui.visuals().selection;
        if self.is_secret {
            ui.visuals_mut().selection.stroke.color = egui::Color32::TRANSPARENT;
        }
        let mut response = ui.place(inner, edit).accessible_name(&self.name);
        ui.visuals_mut().selection = selection;
        if self.is_secret {
            response =
                response.on_hover_text(if text.is_empty() { &self.placeholder } else { &*text });
        }
        if response.has_focus() {
            ui.data_mut(|data| {
                data.insert_temp(Id::unique("focused field is empty"), text.trim().is_empty())
            });
        }
        if handed_focus {
            response.request_focus();
            ui.request_repaint();
        }
        let keeps_caret = self.id.is_none() && ui.input(|input| input.pointer.any_down());
        if handed_focus || (response.gained_focus() && !typed_into && !keeps_caret) {
            select(ui, id, &self.selection);
            response.scroll_to_me(None);
        }
        if response.lost_focus() && press::take_key(ui, Key::Enter) {
            focus_next_field(ui);
        }
        if let Some(error) = self.error {
            let words = t!("field-error", field = self.name, error = error.as_str());
            let noted = (ui.cumulative_pass_nr(), words);
            ui.data_mut(|data| data.insert_temp(Id::unique("field error"), noted));
            if response.has_focus() || response.hovered() {
                response.show_tooltip_text(error);
            }
        }
        response
    }
}

/// Selects the text from that character to its end.
fn select(ctx: &Context, id: Id, characters: &Range<usize>) {
    let mut state = TextEdit::load_state(ctx, id).unwrap_or_default();
    let range = CCursorRange::two(CCursor::new(characters.start), CCursor::new(characters.end));
    state.cursor.set_char_range(Some(range));
    state.store(ctx, id);
}

/// A whole number that can be typed, as a sum too, or stepped with the arrow keys.
pub struct NumberField {
    name: String,
    id: Id,
    value: Option<i16>,
    range: RangeInclusive<i16>,
    placeholder: String,
    width: f32,
    steppers: bool,
    is_secret: bool,
}

impl NumberField {
    /// `salt` tells this field from every other, in this round and any other: what was typed into
    /// it is remembered.
    pub fn new(
        name: impl Into<String>,
        salt: impl egui::AsIdSalt,
        value: Option<impl Into<i16>>,
        range: RangeInclusive<i16>,
    ) -> NumberField {
        NumberField {
            name: name.into(),
            id: Id::unique("number").with(salt),
            value: value.map(Into::into),
            range,
            placeholder: String::new(),
            width: 56.0,
            steppers: false,
            is_secret: false,
        }
    }

    pub fn placeholder(self, placeholder: impl Into<String>) -> NumberField {
        NumberField { placeholder: placeholder.into(), ..self }
    }

    pub fn width(self, width: f32) -> NumberField {
        NumberField { width, ..self }
    }

    /// Its number shows only under the pointer.
    pub fn secret(self, is_secret: bool) -> NumberField {
        NumberField { is_secret, ..self }
    }

    pub fn steppers(self) -> NumberField {
        NumberField { steppers: true, ..self }
    }

    /// With its steppers, at the usual width.
    pub const STEPPED_WIDTH: f32 = 56.0 + 2.0 * (TARGET + SEAM);

    fn read(&self, text: &str) -> Result<Option<i16>, String> {
        sum::read(text, &self.range)
    }

    fn stepped(&self, by: i16) -> Option<i16> {
        Some((self.value.unwrap_or(0) + by).clamp(*self.range.start(), *self.range.end()))
    }

    /// Returns the new value when it changes. Text that is no number empties the field's value.
    pub fn show(self, ui: &mut Ui) -> Option<Option<i16>> {
        let width = self.width + if self.steppers { 2.0 * (TARGET + SEAM) } else { 0.0 };
        let stepper = |ui: &mut Ui, icon: Icon, name: String| {
            self.steppers && Button::symbol(icon, name).skipped_by_tab().show(ui)
        };
        let entered = layout::sized_row(ui, vec2(width, TARGET), |ui| {
            ui.spacing_mut().item_spacing.x = SEAM;
            let less = stepper(ui, Icon::Minus, t!("field-less", field = self.name.as_str()));
            let typed = self.edit(ui);
            let more = stepper(ui, Icon::Plus, t!("field-more", field = self.name.as_str()));
            if less || more { Some(self.stepped(if more { 1 } else { -1 })) } else { typed }
        });
        entered.filter(|value| *value != self.value)
    }

    /// Takes the up or the down arrow, if the field has the keyboard.
    fn arrow_step(&self, ui: &Ui) -> i16 {
        let focused = ui.memory(|memory| memory.has_focus(self.id));
        let arrow = |key: Key| focused && press::take_key(ui, key);
        i16::from(arrow(Key::ArrowUp)) - i16::from(arrow(Key::ArrowDown))
    }

    fn text_field(&self, text: &str, error: Option<String>) -> TextField {
        let field = TextField {
            id: Some(self.id),
            is_secret: self.is_secret,
            style: if text.len() > 4 { Type::Strong } else { Type::Heading },

            align: Align2::CENTER_CENTER,
            ..TextField::new(&self.name, self.width, LONGEST_SUM)
        };
        field.placeholder(&self.placeholder).error(error)
    }

    fn edit(&self, ui: &mut Ui) -> Option<Option<i16>> {
        let focused = ui.memory(|memory| memory.has_focus(self.id));
        let plain = self.value.map(|value| value.to_string()).unwrap_or_default();
        // What was typed stands for as long as the value is the one that it gave.
        let remembered = ui.data(|data| data.get_temp::<String>(self.id.with("typed")));
        let typed = remembered.filter(|text| {
            self.read(text).map_or(self.value.unwrap_or(0) == 0, |value| {
                value.unwrap_or(0) == self.value.unwrap_or(0) && (focused || value == self.value)
            })
        });
        let error = typed.as_ref().and_then(|text| self.read(text).err());
        let mut text = typed.filter(|_| focused || error.is_some()).unwrap_or(plain);
        let step = self.arrow_step(ui);
        if self.text_field(&text, error).show(ui, &mut text).changed() {
            ui.data_mut(|data| data.insert_temp(self.id.with("typed"), text.clone()));
            ui.request_repaint();
            return Some(self.read(&text).unwrap_or(None));
        }
        (step != 0).then(|| self.stepped(step))
    }
}

/// A number that counts only once it is confirmed, with Enter or with the button that appears.
pub fn number_entry(ui: &mut Ui, name: String, range: RangeInclusive<i16>) -> Option<i16> {
    // One question can be on a screen and in the dialog over it.
    let id = Id::unique(("entry", &name, ui.layer_id()));
    let typed = ui.data(|data| data.get_temp::<Option<i16>>(id)).flatten();
    let field = NumberField::new(name, id, typed, range).placeholder("…");
    let entered = ui.memory(|memory| memory.has_focus(field.id))
        && ui.input(|input| input.key_pressed(Key::Enter));
    if let Some(value) = field.show(ui) {
        ui.data_mut(|data| data.insert_temp(id, value));
    }
    end_of_fields(ui);
    let number = typed?;
    if !Button::new(t!("answer-keep")).primary().show(ui) && !entered {
        return None;
    }
    ui.data_mut(|data| data.remove::<Option<i16>>(id));

    Some(number)
}
