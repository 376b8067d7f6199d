//! The host's dialog: the code to scan, the address, and which seats have a phone.

use crate::journal::Seat;
use crate::phones;
use crate::phones::{Address, Host};
use crate::scene::Icon;
use crate::screens::Presence;
use crate::text::t;
use crate::ui::request::{PhoneRequest, Request};
use crate::ui::theme::{GAP, ICON, PAD, TARGET, Type, palette};
use crate::ui::widgets::{Button, Text, badge, layout, qr_code};
use egui::{Align2, Area, Context, Id, Order, Ui, Vec2, vec2};
use std::net::IpAddr;

const CODE: f32 = 340.0;
const REQUEST_WIDTH: f32 = 600.0;

pub struct PhonesDialog {
    addresses: Vec<Address>,
    /// The one to listen on, once phones are turned on.
    chosen: Option<IpAddr>,
    /// Each seat's name and colour.
    seat_labels: Vec<(String, u8)>,
}

/// The top bar's button, with how many phones are awake.
pub fn button(ui: &mut Ui, presence: &[Presence], seats: usize, out: &mut Vec<Request>) {
    let here = presence.iter().filter(|&&presence| presence == Presence::Here).count();
    let button = if presence.is_empty() {
        Button::symbol(Icon::Phone, t!("phones")).quiet()
    } else {
        let hint = t!("phones-count", here = here, seats = seats);
        Button::new(format!("{here}/{seats}")).icon(Icon::Phone).name(t!("phones")).hint(hint)
    };
    if button.show(ui) {
        out.push(Request::ShowPhones);
    }
}

/// A phone asks for a seat, or to run the table. This lies over everything, dialogs too.
pub fn seat_requests(
    ctx: &Context,
    host: &Host,
    seat_labels: &[(String, u8)],
    out: &mut Vec<Request>,
) {
    let Some(request) = host.request() else { return };
    let Some((name, _)) = seat_labels.get(request.seat().index()) else { return };
    let area = Area::new(Id::unique("seat request")).order(Order::Tooltip);
    area.anchor(Align2::CENTER_TOP, vec2(0.0, GAP)).show(ctx, |ui| {
        ui.set_width(REQUEST_WIDTH);
        layout::panel(ui, Some(palette(ui).gold), |ui| {
            layout::row_from_right(ui, |ui| {
                if Button::new(t!("phones-grant")).primary().show(ui) {
                    out.push(Request::Phones(PhoneRequest::Answer(request, true)));
                }
                if Button::new(t!("phones-deny")).show(ui) {
                    out.push(Request::Phones(PhoneRequest::Answer(request, false)));
                }
                Text::new(request.words(name), Type::Strong).rest_of_row(ui);
            });
        });
    });
}

/// The likeliest first. There is always one.
pub fn addresses() -> Vec<Address> {
    let mut addresses = phones::addresses();
    // Tests stay on this computer.
    addresses.retain(|address| !cfg!(test) || address.ip.is_loopback());
    addresses
}

/// Before the first card: the way to turn phones on, and then the code to scan.
pub fn invitation(ui: &mut Ui, link: Option<&str>, out: &mut Vec<Request>) {
    const SIDE: f32 = 148.0;
    layout::panel(ui, Some(palette(ui).blue), |ui| {
        let Some(link) = link else {
            return layout::row(ui, |ui| {
                if Button::new(t!("phones-join")).icon(Icon::Phone).show(ui) {
                    out.push(Request::Phones(PhoneRequest::OnLikeliest));
                }
                Text::new(t!("phones-trust"), Type::Small).rest_of_row(ui);
            });
        };
        layout::columns(ui, SIDE, |ui, first| {
            if first {
                return qr_code(ui, &t!("phones-code"), link, SIDE);
            }
            Text::new(t!("phones-join"), Type::Strong).show(ui);
            Text::new(t!("phones-join-scan"), Type::Body).show(ui);
        });
    });
}

impl PhonesDialog {
    pub fn new(seat_labels: Vec<(String, u8)>) -> PhonesDialog {
        let addresses = addresses();
        PhonesDialog { chosen: addresses.first().map(|address| address.ip), addresses, seat_labels }
    }

    pub fn show(&mut self, ctx: &Context, host: Option<&Host>, out: &mut Vec<Request>) -> bool {
        let Some(host) = host else {
            return layout::dialog(ctx, &t!("phones"), 520.0, |ui| {
                Text::new(t!("phones-intro"), Type::Body).show(ui);
                Text::new(t!("phones-trust"), Type::Small).show(ui);
                self.chosen = self.other_address(ui, self.chosen).or(self.chosen);
                let on = Button::new(t!("phones-on")).icon(Icon::Phone).primary().show_wide(ui);
                if on && let Some(ip) = self.chosen {
                    out.push(Request::Phones(PhoneRequest::On(ip)));
                }
                false
            });
        };
        layout::dialog(ctx, &t!("phone-pick-seat"), 900.0, |ui| {
            layout::columns(ui, CODE, |ui, first| {
                if first { code(ui, host, out) } else { self.seats_and_addresses(ui, host, out) }
            });
            false
        })
    }

    /// Returns the address that was pressed in place of the `current` one.
    fn other_address(&self, ui: &mut Ui, current: Option<IpAddr>) -> Option<IpAddr> {
        Text::new(t!("phones-address"), Type::Caption).show(ui);
        layout::wrapped(ui, |ui| {
            let mut pressed = None;
            for Address { adapter, ip } in &self.addresses {
                let button = Button::new(format!("{adapter} {ip}")).text(Type::Caption);
                if button.selected(current == Some(*ip)).show(ui) {
                    pressed = Some(*ip);
                }
            }
            pressed.filter(|_| pressed != current)
        })
    }

    fn seats_and_addresses(&self, ui: &mut Ui, host: &Host, out: &mut Vec<Request>) {
        ui.spacing_mut().item_spacing.y = GAP / 2.0;
        for (seat, (name, colour)) in Seat::all(self.seat_labels.len()).zip(&self.seat_labels) {
            let (presence, colours) = (host.presence(seat), palette(ui));
            layout::row(ui, |ui| {
                let (_, rect) = ui.allocate_space(Vec2::splat(ICON + GAP));
                badge(ui, seat, *colour, rect);
                Text::new(name, Type::Strong).cell(ui, vec2(12.0 * PAD, TARGET));
                let (words, ink) = match presence {
                    Presence::NoPhone => (t!("phones-none"), colours.faint),
                    Presence::Away => (t!("phones-away"), colours.gold),
                    Presence::Here => (t!("phones-here"), colours.green),
                };
                Text::new(words, Type::Body).colour(ink).cell(ui, vec2(8.0 * PAD, TARGET));
                let release = Button::new(t!("phones-release"))
                    .name(t!("phones-release-of", name = name.as_str()))
                    .text(Type::Caption);
                if presence != Presence::NoPhone && release.show_wide(ui) {
                    out.push(Request::Phones(PhoneRequest::Release(seat)));
                }
            });
        }
        if let Some(ip) = self.other_address(ui, Some(host.address().ip())) {
            out.push(Request::Phones(PhoneRequest::On(ip)));
        }
        if host.address().ip().is_loopback() {
            Text::new(t!("phones-only-here"), Type::Small).gold().show(ui);
        }
        Text::new(t!("phones-trouble", port = host.address().port().to_string()), Type::Small)
            .show(ui);
    }
}

fn code(ui: &mut Ui, host: &Host, out: &mut Vec<Request>) {
    qr_code(ui, &t!("phones-code"), &host.url(), CODE);
    Text::new(t!("phones-scan-help"), Type::Body).show(ui);
    Text::new(host.url(), Type::Small).show(ui);
    layout::row(ui, |ui| {
        let width = layout::share(ui, 2);
        if Button::new(t!("phones-copy")).text(Type::Caption).width(width).show(ui) {
            ui.copy_text(host.url());
        }
        if Button::new(t!("phones-off")).text(Type::Caption).width(width).show(ui) {
            out.push(Request::Phones(PhoneRequest::Off));
        }
    });
    Text::new(t!("phones-trust"), Type::Small).show(ui);
}
