//! In a war or a council: the seats whose numbers come from a pad or a phone, and turning
//! the window from one secret ballot to the next.

use super::pad::dialogs::PadDialog;
use super::{Desk, Overlay};
use crate::inscription::table::flow::Next;
use crate::journal::{Actor, Seat};
use crate::scene::Icon;
use crate::screens::inscription::offers::Announcing;
use crate::text::inscription::player_name;
use crate::text::t;
use crate::ui::theme::{GAP, TARGET, Type, palette};
use crate::ui::widgets::{Button, Text, layout};
use egui::{Ui, vec2};

/// Whether the Speaker enters a seat's numbers now. If not, this fills the seat's row with why not.
/// `open_pad` labels the way to a pad that is not ready.
pub(super) fn is_spoken(ui: &mut Ui, desk: &mut Desk, seat: Seat, open_pad: String) -> bool {
    let (ready, name) = (desk.view.is_ready(seat), player_name(&desk.view, seat));
    let green = palette(ui).green;
    let state = |waiting: Button| {
        let button = if ready { Button::new(t!("pad-ready")).icon(Icon::Check) } else { waiting };
        button.selected(ready).accent(green)
    };
    match desk.offers.announcing(seat, desk.taken_over) {
        Announcing::Now => return true,
        Announcing::Later => {
            Text::new(t!("pads-first"), Type::Small).cell(ui, vec2(ui.available_width(), TARGET))
        }
        Announcing::FromItsPhone => {
            let take_over = t!("phones-take-over", name = name);
            let button = state(Button::new(t!("phones-waiting")).icon(Icon::Phone));
            if button.name(&take_over).hint(take_over).width(ui.available_width()).show(ui) {
                desk.taken_over.push(seat);
                ui.request_repaint();
            }
        }
        Announcing::FromItsPad => {
            let abstain = desk.offers.abstain_for(seat);
            let beside = if abstain.is_some() { layout::share(ui, 4) + GAP } else { 0.0 };
            let button = state(Button::new(open_pad)).name(t!("pad-open", name = name));
            if button.width(ui.available_width() - beside).show(ui) {
                turn_to(desk, Actor::Seat(seat));
            }
            let width = ui.available_width();
            if let Some(offer) = abstain {
                desk.button(ui, &offer, |button| button.width(width));
            }
        }
    }
    false
}

/// Opens a screen, and a seat's ballot if that is what the table waits for.
fn turn_to(desk: &mut Desk, screen: Actor) {
    desk.look_at(screen);
    if matches!(screen, Actor::Seat(seat) if desk.view.next() == Next::Count && !desk.view.is_ready(seat))
    {
        desk.open(Overlay::Pad(PadDialog::Ballot));
    }
}

/// After a seat has done its part.
pub(super) fn pass_on(desk: &mut Desk, from: Seat) {
    match desk.offers.screen_after(from) {
        Actor::Seat(seat) if seat == from => {}
        next => turn_to(desk, next),
    }
}
