//! The games that start with one press: today's challenge, and the guided first game.

use super::seats;
use super::{SetupScreen, Way};
use crate::inscription::{Challenge, Dealer, Depth, Setup};
use crate::scene::Icon;
use crate::text::{Words, t};
use crate::ui::request::Request;
use crate::ui::screens::home::large_button;
use crate::ui::theme::{GAP, PAD, Type};
use crate::ui::widgets::{Button, Text, layout};
use egui::Ui;

impl SetupScreen {
    pub(super) fn todays_challenge(&self, ui: &mut Ui, out: &mut Vec<Request>) {
        let today = jiff::ZonedDateTime::now().date();
        let challenge =
            Challenge::of_day(today.year().unsigned_abs(), today.month() as u8, today.day() as u8);
        let help =
            t!("daily-help", date = today.to_string(), difficulty = challenge.difficulty.words());
        if large_button(ui, Icon::Star, &t!("daily"), &help, false) {
            let mut setup = self.setup.clone();
            challenge.apply(&mut setup);
            out.push(Request::StartInscription { way: None, table: self.completed(setup, true) });
        }
    }

    /// A novice is asked one thing. The seats are there for those who learn together.
    pub(super) fn learning(&mut self, ui: &mut Ui, out: &mut Vec<Request>) {
        layout::page(ui, "learning", 720.0..=720.0, |ui| {
            let has_seats = self.is_unfolded || self.setup.players.len() > 1;
            if !has_seats {
                ui.add_space(0.2 * ui.available_height());
            }
            Text::new(t!("learn-question"), Type::Title).centred().show(ui);
            ui.add_space(GAP);
            let answers = [
                (false, Icon::Pencil, t!("learn-printed"), t!("learn-printed-help")),
                (true, Icon::Grid, t!("learn-screen"), t!("learn-screen-help")),
            ];
            for (house_box, icon, answer, help) in answers {
                if large_button(ui, icon, &answer, &help, false) {
                    let table = self.completed(self.guided(house_box), house_box);
                    out.push(Request::StartInscription { way: Some(Way::Learn), table });
                }
            }
            Text::new(t!("guide-help"), Type::Body).faint().centred().show(ui);
            ui.add_space(PAD);
            if has_seats {
                let seats = seats(&mut self.setup, &mut self.is_starred, &mut self.naming);
                layout::panel(ui, None, |ui| {
                    seats.show(ui, &self.names, |ui, _, player| {
                        ui.add_space(super::Seated::own_width(player))
                    })
                });
            } else if Button::new(t!("learn-together")).icon(Icon::Plus).quiet().show_wide(ui) {
                self.is_unfolded = true;
                self.setup
                    .players
                    .push(crate::inscription::Player::joining(self.setup.players.iter()));
                self.naming = Some(0);
            }
        });
    }

    /// The printed game is played on paper with its own cards, and the house box on screen.
    fn guided(&self, house_box: bool) -> Setup {
        let (depth, cards) =
            if house_box { (Depth::Sheets, Dealer::App) } else { (Depth::Paper, Dealer::Table) };
        let mut setup = Setup {
            cards,
            events: Dealer::App,
            dice: Dealer::App,
            seed: self.random_seed(),
            ..self.setup.clone()
        };
        for player in &mut setup.players {
            player.depth = depth;
        }
        setup
    }
}
