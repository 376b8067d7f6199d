//! Turning phones on and off for the open game.

use super::{App, Screen};
use crate::formats::phone_keys::PhoneKeys;
use crate::journal::Actor;
use crate::phones;
use crate::phones::{Hosting, Limits};
use crate::screens::Attendance;
use crate::store::phone_keys::PhoneKeysFile;
use crate::text::{Words, t};
use crate::ui::request::PhoneRequest;
use egui::Context;
use std::net::{IpAddr, SocketAddr, TcpListener};
use std::sync::Arc;

/// Tried first, so that one firewall rule serves every game.
const USUAL_PORT: u16 = 41545;

/// Listens on the first port that is free: the one that the phones know, the usual one, or any.
fn listen(ip: IpAddr, known: Option<SocketAddr>) -> std::io::Result<TcpListener> {
    let ports = [known.map_or(USUAL_PORT, |address| address.port()), USUAL_PORT, 0];
    TcpListener::bind(&ports.map(|port| SocketAddr::new(ip, port))[..])
}

impl App {
    fn phone_keys_file(&self) -> Option<PhoneKeysFile> {
        self.running().map(|game| game.phone_keys_file())
    }

    /// Hosts on `address`, where port 0 is any. With `on`, phones come back on with the game.
    pub fn host_phones(
        &mut self,
        ctx: &Context,
        address: SocketAddr,
        on: bool,
    ) -> Result<String, String> {
        self.phones = None;
        let (Some(game), Some(file)) = (self.running(), self.phone_keys_file()) else {
            return Err(self.toasts.warnings());
        };
        let keys = file.read().unwrap_or_else(|| PhoneKeys::new(rand::random()));
        let failed = |error: std::io::Error| {
            t!("phones-failed", address = address.to_string(), cause = error.to_string())
        };
        let listener = if address.port() == 0 {
            listen(address.ip(), keys.address)
        } else {
            TcpListener::bind(address)
        };
        let photos = if let Screen::Inscription(game, _) = self.stack.bottom() {
            let session = game.lock();
            let layouts = &session.journal().state().view(Actor::Table).game_box().sheets;
            let photos = layouts.iter().filter_map(|layout| {
                let path = self.user_data.sheet_files.photo_under(layout)?;
                Some((crate::screens::inscription::photo_name(layout), path))
            });
            photos.filter(|(_, path)| path.exists()).collect()
        } else {
            Default::default()
        };
        let window = ctx.clone();
        let wake = Arc::new(move || window.request_repaint());
        let hosting = Hosting {
            keys: PhoneKeys { on: on || keys.on, ..keys },
            file,
            photos,
            album: self.user_data.album.clone(),
            limits: Limits::default(),
            wake,
        };
        let host = listener.and_then(|listener| game.host(listener, hosting)).map_err(failed)?;
        Ok(self.phones.insert(host).url())
    }

    /// Hosts again if phones were on when this game was last open.
    pub(super) fn resume_phones(&mut self, ctx: &Context) {
        let keys = self.phone_keys_file().and_then(|file| file.read());
        let Some(PhoneKeys { on: true, address: Some(before), .. }) = keys else { return };
        let ips: Vec<IpAddr> = phones::addresses().into_iter().map(|address| address.ip).collect();
        let ip = if ips.contains(&before.ip()) { before.ip() } else { ips[0] };
        self.tend_phones(ctx, PhoneRequest::On(ip));
        if self.phones.as_ref().is_some_and(|host| host.address() != before) {
            self.toasts.warn(t!("phones-moved"));
        }
    }

    pub(super) fn tend_phones(&mut self, ctx: &Context, request: PhoneRequest) {
        match request {
            PhoneRequest::On(ip) => {
                if let Err(words) = self.host_phones(ctx, SocketAddr::new(ip, 0), true) {
                    self.toasts.warn(words);
                }
            }
            PhoneRequest::OnLikeliest => {
                self.tend_phones(ctx, PhoneRequest::On(crate::ui::phones::addresses()[0].ip))
            }
            PhoneRequest::Off => {
                self.phones = None;
                if let Some(file) = self.phone_keys_file()
                    && let Some(keys) = file.read()
                    && let Err(error) = file.write(&PhoneKeys { on: false, ..keys })
                {
                    self.toasts.warn(error.words());
                }
            }
            PhoneRequest::Release(seat) if let Some(host) = &self.phones => host.release(seat),
            PhoneRequest::Answer(request, grant) if let Some(host) = &self.phones => {
                host.answer(request, grant)
            }
            PhoneRequest::Release(_) | PhoneRequest::Answer(..) => {}
        }
    }

    pub(super) fn attendance(&self) -> Attendance {
        match self.phones.as_ref().zip(self.running()) {
            Some((host, game)) => {
                Attendance { link: Some(host.url()), ..host.attendance(game.step()) }
            }
            None => Attendance::default(),
        }
    }

    pub(super) fn hear_phones(&mut self) {
        for seat in self.phones.as_ref().map(|host| host.take_newly_holding()).unwrap_or_default() {
            if let Some((name, _)) =
                self.running().and_then(|game| game.seat_labels().into_iter().nth(seat.index()))
            {
                self.toasts.warn(crate::screens::viewer::held_entries(&name));
            }
        }
        if let Some(error) = self.phones.as_ref().and_then(|host| host.take_failure()) {
            self.toasts.warn(t!("phones-not-kept", error = error.words()));
        }
    }
}
