//! The battle page: both fleets with their odds, and the same battle rolled step by step.

mod dialogs;
mod fleets;
mod kit;
mod odds;
mod rolling;

use crate::imperium::Imperium;
use crate::imperium::battle::{Battle, Fault, Move, Side, Tray};
use crate::journal::{Actor, Journal};
use crate::offers::Attendance;
use crate::offers::imperium::{Offers, battle_move};
use crate::scene::Icon;
use crate::session::odds_worker::OddsWorker;
use crate::text::{Words, t};
use crate::ui::frame;
use crate::ui::request::Request;
use crate::ui::sender::{Sender, Unsent};
use crate::ui::widgets::{Button, layout};
use dialogs::Dialog;
use egui::Ui;
use std::sync::Arc;

/// The tray while no game is open. Nothing of it is stored.
struct LooseTray {
    seed: u64,
    /// Each state so far, for undo.
    states: Vec<Tray>,
}

pub struct BattlePage {
    battle: Battle,
    odds_worker: OddsWorker,
    dialog: Option<Dialog>,
    loose: LooseTray,
    unsent: Unsent<Imperium>,
}

impl BattlePage {
    pub fn new(ctx: &egui::Context) -> BattlePage {
        let window = ctx.clone();
        let loose = LooseTray { seed: rand::random(), states: Vec::new() };
        BattlePage {
            battle: Battle::default(),
            odds_worker: OddsWorker::new(
                crate::store::system::services(),
                Arc::new(move || window.request_repaint()),
            ),
            unsent: Unsent::default(),
            dialog: None,
            loose,
        }
    }
}

impl LooseTray {
    fn tray(&self) -> Tray {
        self.states.last().cloned().unwrap_or_default()
    }

    fn play(&mut self, wish: Move) -> Result<(), Fault> {
        let mut tray = self.tray();
        tray.decide(self.seed, wish)?.iter().for_each(|event| tray.apply(event));
        self.states.push(tray);
        Ok(())
    }
}

impl BattlePage {
    /// With a `game` that is under way, the rolls go into its journal.
    pub fn show(&mut self, ui: &mut Ui, game: Option<&Journal<Imperium>>, out: &mut Vec<Request>) {
        let tray =
            game.map_or_else(|| self.loose.tray(), |journal| journal.state().table().tray.clone());
        let mut wishes = Vec::new();
        let back = layout::title_bar(ui, t!("battle"), |ui| {
            self.undo(ui, game, out);
            if Button::new(t!("battle-rift")).icon(Icon::Anomaly).show(ui) {
                self.dialog = Some(Dialog::Rift { ships: 1, earlier_rolls: tray.rolls });
            }
            match &tray.fight {
                Some(_) => wishes.extend(
                    Button::new(t!("battle-close"))
                        .icon(Icon::Cross)
                        .show(ui)
                        .then_some(Move::Close),
                ),
                None if Button::new(t!("battle-clear")).icon(Icon::Cross).show(ui) => {
                    self.battle = Battle::default()
                }
                None => {}
            }
        });
        out.extend(back.then_some(Request::Back));
        match &tray.fight {
            Some(fight) => {
                if let Some(invasion) = rolling::show(ui, fight, &mut wishes) {
                    self.battle = invasion;
                }
            }
            None => self.form(ui, &mut wishes),
        }
        let table = game.map(|journal| journal.state().table());
        self.dialog.take_if(|it| !it.show(ui, &mut self.battle, (&tray, table), &mut wishes));
        for wish in wishes {
            match game {
                Some(_) => out.push(Request::Imperium(battle_move(wish))),
                None => out
                    .extend(self.loose.play(wish).err().map(|fault| Request::Tell(fault.words()))),
            }
            ui.request_repaint();
        }
    }

    /// Draws the pass again once odds that are nearly done are known, so that they do not flicker.
    /// Call it while the game is not locked.
    pub fn wait_for_usual_odds(&self, ctx: &egui::Context) {
        while self.odds_worker.is_nearly_done() {
            std::thread::sleep(std::time::Duration::from_millis(1));
            ctx.request_discard("the odds have come");
        }
    }

    fn undo(&mut self, ui: &mut Ui, game: Option<&Journal<Imperium>>, out: &mut Vec<Request>) {
        match game {
            Some(journal) => {
                let attendance = Attendance::default();
                let offers = Offers::in_window(journal, &attendance, Actor::Table);
                let mut sender = Sender { offers, unsent: &mut self.unsent, out };
                frame::undo_and_redo(ui, &mut sender);
                sender.confirm_losses(ui);
            }
            None if frame::undo(ui, !self.loose.states.is_empty()) => drop(self.loose.states.pop()),
            None => {}
        }
    }

    fn form(&mut self, ui: &mut Ui, wishes: &mut Vec<Move>) {
        layout::page(ui, "battle", 1200.0..=1400.0, |ui| {
            layout::columns(ui, fleets::WIDTH, |ui, first| {
                if first {
                    self.dialog = fleets::show(ui, &mut self.battle).or(self.dialog.take());
                    return;
                }
                odds::theatre(ui, &mut self.battle);
                let odds = self.odds_worker.outlook(&self.battle);
                if odds::show(ui, &self.battle, odds) {
                    wishes.push(Move::Begin(self.battle.clone().into()));
                }
            });
        });
    }
}

fn side_colour(ui: &Ui, side: Side) -> egui::Color32 {
    let colours = crate::ui::theme::palette(ui);
    if side == Side::Attacker { colours.orange } else { colours.blue }
}
