//! Switching between the table and the pads of the seats that mirror their sheets.

use super::pad::dialogs::PadDialog;
use super::{Desk, Overlay};
use crate::inscription::table::council::Ballot;
use crate::inscription::table::flow::Next;
use crate::inscription::{SeatCommand, Side, View};
use crate::journal::{Actor, Seat};
use crate::phones::Presence;
use crate::scene::Icon;
use crate::text::inscription::player_name;
use crate::text::{number, t};
use crate::ui::inscription::widgets::seat_badge;
use crate::ui::theme::{GAP, ICON, PAD, TARGET, Type, palette};
use crate::ui::widgets::{Button, Text, Tile, layout, paint, press};
use egui::{Align2, Key, Rect, Ui, Vec2, vec2};

const WIDEST: f32 = 150.0;
/// A narrower tab has its name on a line of its own.
const ONE_LINE: f32 = 130.0;
const BADGE: f32 = 24.0;

pub(super) fn mirroring(desk: &Desk) -> Vec<Seat> {
    desk.view
        .seats()
        .filter(|&seat| desk.view.mirrors(seat) && !desk.view.options().score_only)
        .collect()
}

/// Not while anything has the keyboard: a digit may then be meant for a field.
fn digit(ui: &Ui, digit: u8) -> bool {
    ui.memory(|memory| memory.focused().is_none())
        && Key::from_name(&digit.to_string()).is_some_and(|key| press::key(ui, key))
}

/// The number keys open the seats' pads, and 0 the table.
pub(super) fn show(ui: &mut Ui, desk: &mut Desk) {
    let (view, colours, seats) = (desk.view, palette(ui), mirroring(desk));
    ui.spacing_mut().item_spacing.x = GAP / 2.0;
    let table = Button::new(t!("tab-table-short"))
        .name(t!("tab-table"))
        .text(Type::Caption)
        .width(TARGET + PAD)
        .hint(t!("tab-hint", name = t!("tab-table"), key = 0));
    if table.selected(desk.viewer == Actor::Table).show(ui) || digit(ui, 0) {
        desk.look_at(Actor::Table);
    }
    let width = layout::share(ui, seats.len()).clamp(TARGET, WIDEST);
    for seat in seats {
        let (name, key) = (player_name(&view, seat), seat.0 + 1);
        let tile = Tile::new(t!("tab-seat", name = name.as_str())).hint(t!(
            "tab-hint",
            name = name.as_str(),
            key = key
        ));
        let (rect, pressed) = tile
            .selected(desk.viewer == Actor::Seat(seat))
            .accent(colours.seat(view.player(seat).colour))
            .show(ui, vec2(width, TARGET));
        label(ui, &view, seat, rect);
        if pressed || digit(ui, key) {
            desk.look_at(Actor::Seat(seat));
        }
    }
}

/// A seat's badge, name and total, on its tab.
fn label(ui: &mut Ui, view: &View, seat: Seat, tab: Rect) {
    let (colours, inner, stacked) =
        (palette(ui), tab.shrink2(vec2(0.75 * GAP, GAP / 2.0)), tab.width() < ONE_LINE);
    let (above, line) = inner.split_top_bottom_at_fraction(if stacked { 0.45 } else { 0.0 });
    let (badge, words) = line.split_left_right_at_x(line.left() + BADGE.min(line.height()));
    let (badge, words) = (
        Rect::from_center_size(badge.center(), Vec2::splat(badge.width())),
        words.shrink2(vec2(2.0, 0.0)),
    );
    seat_badge(ui, view, Some(seat), badge);
    if view.is_ready(seat) {
        let (at, radius) = (badge.right_bottom() - vec2(3.0, 2.0), 0.3 * badge.width());
        ui.painter().circle_filled(at, radius, colours.green);
        paint::icon(ui.painter(), Icon::Check, at, 1.3 * radius, colours.on_accent);
    }
    let total = view.running_total(seat).filter(|_| words.width() >= ICON);
    let total = total
        .map(|total| number(Some(total)) + if view.is_pending(seat) { "?" } else { "" })
        .unwrap_or_default();
    let total = paint::text(
        ui.painter(),
        words,
        Align2::RIGHT_CENTER,
        &total,
        Type::Strong.font(),
        colours.gold,
    );
    let room = if stacked { above } else { words.with_max_x(total.left()).shrink2(vec2(2.0, 0.0)) };
    paint::text(
        ui.painter(),
        room,
        Align2::LEFT_CENTER,
        &player_name(view, seat),
        Type::Caption.font(),
        colours.text,
    );
}

/// In a row of the war or the council: whether a seat is ready on its pad, and the way there.
pub(super) fn readiness(ui: &mut Ui, desk: &mut Desk, seat: Seat, waiting: String) {
    let ready = desk.view.is_ready(seat);
    let button =
        if ready { Button::new(t!("pad-ready")).icon(Icon::Check) } else { Button::new(waiting) };
    let (name, voting) = (player_name(&desk.view, seat), desk.view.next() == Next::Count && !ready);
    let width = if voting {
        ui.available_width() - layout::share(ui, 4) - GAP
    } else {
        ui.available_width()
    };
    if button
        .name(t!("pad-open", name = name.as_str()))
        .selected(ready)
        .accent(palette(ui).green)
        .width(width)
        .show(ui)
    {
        turn_to(desk, seat);
    }
    // So that nothing waits on a player who has left the table.
    if voting
        && Button::new(t!("abstain"))
            .name(format!("{name}: {}", t!("abstain")))
            .width(ui.available_width())
            .show(ui)
    {
        desk.send_for(seat, SeatCommand::Ballot(Ballot::default()));
    }
}

/// Whether a Paper seat's numbers for this war or council come from its phone, and not from the Speaker.
fn sends_its_own(desk: &Desk, seat: Seat) -> bool {
    let view = desk.view;
    let announced = Side::ALL.into_iter().any(|side| view.strength(seat, side).is_some())
        || view
            .round()
            .and_then(|round| view.ballot(round, seat))
            .is_some_and(|ballot| ballot.votes > 0);
    (desk.phone(seat) == Presence::Here || view.is_ready(seat))
        && !announced
        && !desk.taken_over.contains(&(view.now().round, seat))
}

/// In a Paper seat's row: takes the place of its fields while its phone has the say, or until every
/// pad and phone has locked its own numbers. Returns whether it did.
pub(super) fn is_held_back(ui: &mut Ui, desk: &mut Desk, seat: Seat) -> bool {
    if sends_its_own(desk, seat) {
        let (ready, name) = (
            desk.view.is_ready(seat),
            t!("phones-take-over", name = player_name(&desk.view, seat)),
        );
        let button = if ready {
            Button::new(t!("pad-ready")).icon(Icon::Check)
        } else {
            Button::new(t!("phones-waiting")).icon(Icon::Phone)
        };
        if button
            .name(&name)
            .hint(name)
            .selected(ready)
            .accent(palette(ui).green)
            .width(ui.available_width())
            .show(ui)
        {
            desk.taken_over.push((desk.view.now().round, seat));
            ui.request_repaint();
        }
        return true;
    }
    let waits = !pads_are_ready(desk);
    if waits {
        Text::new(t!("pads-first"), Type::Small).cell(ui, vec2(ui.available_width(), TARGET));
    }
    waits
}

pub(super) fn pads_are_ready(desk: &Desk) -> bool {
    desk.view
        .seats()
        .filter(|&seat| desk.view.mirrors(seat) || sends_its_own(desk, seat))
        .all(|seat| desk.view.is_ready(seat))
}

/// Opens a seat's pad, and its ballot if that is what the table waits for.
fn turn_to(desk: &mut Desk, seat: Seat) {
    desk.look_at(Actor::Seat(seat));
    if desk.view.next() == Next::Count && !desk.view.is_ready(seat) {
        open_ballot(desk, seat);
    }
}

/// The form starts afresh, so that opening it shows nobody what was cast.
pub(super) fn open_ballot(desk: &mut Desk, seat: Seat) {
    let free = desk
        .journal
        .state()
        .view(Actor::Seat(seat))
        .sheets()
        .map_or(0, |sheets| sheets.free_votes());
    desk.open(Overlay::Pad(PadDialog::Ballot(Ballot { votes: free, free, ..Ballot::default() })));
}

/// After a seat has done its part: on to the next pad that has not, or back to the table.
pub(super) fn pass_on(desk: &mut Desk, from: Seat) {
    let seats = mirroring(desk);
    let waiting = |seat: &&Seat| {
        **seat != from && !desk.view.is_ready(**seat) && desk.phone(**seat) != Presence::Here
    };
    let next =
        seats.iter().filter(waiting).find(|&&seat| seat > from).or(seats.iter().find(waiting));
    match next {
        Some(&seat) => turn_to(desk, seat),
        None if desk.view.seat_count() > 1 || desk.view.ai_tracks().is_none() => {
            desk.look_at(Actor::Table)
        }
        None => {}
    }
}
