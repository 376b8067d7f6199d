//! The window's frame for a battle: both fleets side by side with their odds, and then the dice.

use crate::imperium::battle::{Odds, Side};
use crate::imperium::{Imperium, Setup};
use crate::journal::{Actor, Journal};
use crate::scene::imperium::side_ink;
use crate::screens::imperium::battle::{self, fight, fleets};
use crate::screens::imperium::offers::{Offers, Order};
use crate::screens::imperium::{Node, ScreenState};
use crate::screens::{Attendance, Objection};
use crate::session::album::Album;
use crate::session::odds_worker::OddsWorker;
use crate::text::{Words, t};
use crate::ui::frame;
use crate::ui::request::Request;
use crate::ui::sender::{Sender, Unsent};
use crate::ui::theme::{GAP, ICON, PAD, TARGET, Type, palette};
use crate::ui::tree::{self, Place};
use crate::ui::widgets::plots::{self, Series};
use crate::ui::widgets::{NumberField, Text, layout};
use egui::{Context, Ui, Vec2, vec2};
use std::sync::Arc;

const SEAM: f32 = GAP / 2.0;
const SWITCH_WIDTH: f32 = 72.0;
const SIDE_WIDTH: f32 = NumberField::STEPPED_WIDTH + 2.0 * (SWITCH_WIDTH + SEAM);
const LABEL_WIDTH: f32 = 140.0;
const FLEETS_WIDTH: f32 = 2.0 * (SIDE_WIDTH + SEAM) + LABEL_WIDTH;
const PLOT_HEIGHT: f32 = 220.0;
const MOST_PLOT_LABELS: usize = 12;

pub struct BattlePage {
    state: ScreenState,
    odds: OddsWorker,
    unsent: Unsent<Imperium>,
    /// Stands in while no game is open. Nothing of it is stored.
    loose: Journal<Imperium>,
}

impl BattlePage {
    pub fn new(ctx: &Context) -> BattlePage {
        let window = ctx.clone();
        let wake = Arc::new(move || window.request_repaint());
        BattlePage {
            state: ScreenState::default(),
            odds: OddsWorker::new(crate::store::system::services(), wake),
            unsent: Unsent::default(),
            loose: Journal::new(Setup::for_players(3, rand::random())).expect("three can play"),
        }
    }

    /// Carries out an order while no game is open.
    pub fn play(&mut self, order: Order) -> Result<(), Objection> {
        order.play_unsaved(&mut self.loose)
    }

    /// With a `game` that is under way, the rolls go into its journal.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        game: Option<&Journal<Imperium>>,
        album: &Album,
        out: &mut Vec<Request>,
    ) {
        let attendance = Attendance::default();
        let offers = Offers::in_window(game.unwrap_or(&self.loose), &attendance, Actor::Table);
        let sender = &mut Sender { offers, unsent: &mut self.unsent, out };
        self.state.has_no_players = game.is_none();
        let back = layout::title_bar(ui, t!("battle"), |ui| {
            frame::undo_and_redo(ui, sender);
            for tool in battle::tools(offers) {
                sender.node(ui, &tool.into(), Place::default());
            }
        });
        if back {
            sender.out.push(Request::Back);
        }
        match fight::parts(offers) {
            Some(parts) => rolling(ui, sender, parts),
            None => form(ui, sender, fleets::parts(offers, &mut self.odds)),
        }
        for dialog in self.state.dialogs(offers, None) {
            sender.dialog(ui, &dialog);
        }
        sender.confirm_losses(ui);
        sender.settle(ui, &mut self.state, album);
    }

    /// Draws the pass again once odds that are nearly done are known, so that they do not flicker.
    /// Call it while the game is not locked.
    pub fn wait_for_usual_odds(&self, ctx: &Context) {
        while self.odds.is_nearly_done() {
            std::thread::sleep(std::time::Duration::from_millis(1));
            ctx.request_discard("the odds have come");
        }
    }
}

fn rolling(ui: &mut Ui, sender: &mut Sender<Imperium>, parts: fight::Parts) {
    frame::bottom_bar(ui, |ui| {
        frame::next_steps(ui, sender, &parts.next);
        Text::new(parts.heading, Type::Title).gold().rest_of_row(ui);
    });
    layout::page(ui, "fight", 1100.0..=1400.0, |ui| sender.nodes(ui, &[parts.sides]));
}

fn form(ui: &mut Ui, sender: &mut Sender<Imperium>, parts: fleets::Parts) {
    layout::page(ui, "battle", 1200.0..=1400.0, |ui| {
        layout::columns(ui, FLEETS_WIDTH, |ui, is_first| {
            if is_first {
                return both_fleets(ui, sender, &parts);
            }
            sender.nodes(ui, std::slice::from_ref(&parts.theatre));
            let begin = frame::primary(tree::button(ui, &parts.begin, Place::default()));
            let clicked = begin.show_wide(ui);
            sender.take_if_pressed(ui, &parts.begin, clicked);
            sender.nodes(ui, &parts.odds);
            if let Some(odds) = &parts.plotted {
                survivors(ui, odds);
            }
        });
    });
}

/// A cell for each side, with the label between them.
fn row(ui: &mut Ui, label: Text, height: f32, mut cell: impl FnMut(&mut Ui, usize)) {
    let (_, rect) = ui.allocate_space(vec2(FLEETS_WIDTH, height));
    for (side, left) in [rect.left(), rect.right() - SIDE_WIDTH].into_iter().enumerate() {
        let room = rect.with_min_x(left).with_max_x(left + SIDE_WIDTH);
        layout::within(ui, room, |ui| ui.horizontal(|ui| cell(ui, side)));
    }
    label.centred().at(ui, rect.shrink2(vec2(SIDE_WIDTH + SEAM, 0.0)));
}

fn both_fleets(ui: &mut Ui, sender: &mut Sender<Imperium>, parts: &fleets::Parts) {
    ui.spacing_mut().item_spacing = Vec2::splat(SEAM);
    ui.spacing_mut().interact_size.y = 0.0;
    let whole_side = Place::default().wide(SIDE_WIDTH).compact();
    row(ui, Text::new(&parts.owner_label, Type::Strong), TARGET, |ui, side| {
        sender.node(ui, &parts.owners[side], whole_side)
    });
    row(ui, Text::new("", Type::Body), PAD + GAP + SEAM, |ui, side| {
        let name = Text::new(&parts.titles[side], Type::Heading)
            .colour(palette(ui).ink(side_ink(Side::BOTH[side])));
        name.centred().cell(ui, vec2(NumberField::STEPPED_WIDTH, ICON + GAP));
        for label in &parts.switch_labels {
            Text::new(label, Type::Tiny).centred().cell(ui, vec2(SWITCH_WIDTH, ICON + GAP));
        }
    });
    for fleets::Row { label, cells } in &parts.rows {
        let Node::Text { text, style, ink } = label else { continue };
        row(ui, tree::words(ui, text, *style, *ink), TARGET, |ui, side| {
            let Some(cell) = &cells[side] else { return };
            sender.node(ui, &cell.stepper, Place::default());
            for switch in &cell.switches {
                match switch {
                    Some(offer) => {
                        sender.node(ui, &offer.into(), Place::default().wide(SWITCH_WIDTH))
                    }
                    None => drop(ui.allocate_space(vec2(SWITCH_WIDTH, TARGET))),
                }
            }
        });
    }
    row(ui, Text::new(&parts.order_label, Type::Strong), TARGET, |ui, side| {
        sender.node(ui, &(&parts.orders[side]).into(), whole_side)
    });
}

fn survivors(ui: &mut Ui, odds: &Odds) {
    let series = Side::BOTH.map(|side| Series {
        name: side.words(),
        colour: palette(ui).ink(side_ink(side)),
        values: odds.survivors[side as usize].iter().skip(1).map(|chance| 100.0 * chance).collect(),
    });
    let most = series.iter().map(|series| series.values.len()).max().unwrap_or(0);
    let every = most.div_ceil(MOST_PLOT_LABELS);
    let label =
        |left: usize| if left.is_multiple_of(every) { left.to_string() } else { String::new() };
    let labels: Vec<String> = (1..=most).map(label).collect();
    plots::bars(ui, &t!("battle-survivors"), PLOT_HEIGHT, &series, &labels, false);
}
