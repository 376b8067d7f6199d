//! Declaring Mecatol Rex and objectives, and the last call for them.

use super::{Desk, Overlay, notes, questions, round};
use crate::inscription::game_box::{CardKind, Component};
use crate::inscription::table::goals::{Award, Goal};
use crate::inscription::{Phase, Question, View};
use crate::scene::Icon;
use crate::screens::inscription::offers::Offer;
use crate::text::inscription::seat_or_ai;
use crate::text::inscription::table::{condition, reward};
use crate::text::{Words, number, t};
use crate::ui::inscription::widgets::{seat_badge, seat_label};
use crate::ui::theme::{GAP, ICON, PAD, TARGET, Type, palette};
use crate::ui::widgets::{Button, Text, layout};
use egui::{Align2, Context, Ui, Vec2, vec2};

fn concerns(question: &Question, view: &View, goal: Goal) -> bool {
    match (question, goal) {
        (Question::Component(Component::Mecatol), Goal::Mecatol) => true,
        (Question::Component(Component::Objective(name)), Goal::Objective(sheet)) => {
            view.objective(sheet) == Some(name)
        }
        _ => false,
    }
}

pub(super) fn dialog(ctx: &Context, desk: &mut Desk, goal: Goal) -> bool {
    let view = desk.view;
    layout::dialog(ctx, &goal.words(), 760.0, |ui| {
        if let Goal::Objective(sheet) = goal {
            let cards = desk.offers.objective_cards(sheet);
            if cards.is_empty() {
                Text::new(view.objective(sheet).map(Words::words).unwrap_or_default(), Type::Title)
                    .show(ui);
            } else {
                desk.grid(ui, &cards, 3, Type::Strong);
            }
        }
        if let Goal::Objective(sheet) = goal
            && let Some(card) = view.objective(sheet)
        {
            let text = condition(&view, goal).map(|text| Text::new(text, Type::Body).faint());
            notes::beside(ui, desk, (CardKind::Objective, card), text);
        }
        ui.spacing_mut().item_spacing.y = GAP / 2.0;
        let mut declarations = desk.offers.declarations(goal);
        // An AI on paper reaches its goals while the player looks at their own pad.
        let table = desk.offers.for_table().filter(|_| desk.offers.seat().is_some());
        declarations.extend(table.and_then(|table| table.declare(None, goal)));
        if view.phase() == Phase::Preparing {
            Text::new(t!("goal-not-yet"), Type::Small).show(ui);
        } else if !declarations.is_empty() {
            Text::new(t!("goal-who", moment = view.now().words()), Type::Caption).show(ui);
            desk.grid(ui, &declarations, 4, Type::Strong);
        }
        for award in view.awards(goal) {
            layout::row(ui, |ui| claimed(ui, desk, &award));
        }
        if let Some(question) =
            view.questions().into_iter().find(|question| concerns(question, &view, goal))
        {
            questions::ask(ui, desk, desk.offers, &question);
        }
        ui.add_space(GAP);
        layout::row(ui, |ui| {
            layout::from_right(ui, |ui| Button::new(t!("done")).primary().width(8.0 * PAD).show(ui))
        })
    })
}

/// A claim with its reward. The Speaker can move it to the step in which it was announced.
fn claimed(ui: &mut Ui, desk: &mut Desk, award: &Award) {
    let (view, claim) = (desk.view, award.claim);
    let name = seat_or_ai(&view, claim.seat);
    let (_, badge) = ui.allocate_space(Vec2::splat(ICON + GAP));
    seat_badge(ui, &view, claim.seat, badge);
    Text::new(&name, Type::Strong).cell(ui, vec2(7.0 * PAD, ICON));
    layout::from_right(ui, |ui| {
        let [earlier, later] =
            desk.offers.redate(claim).map_or([None, None], |offers| offers.map(Some));
        let withdraw = desk.offers.withdraw(claim);
        let mut symbol = |ui: &mut Ui, offer: Option<Offer>| {
            if let Some(offer) = offer {
                desk.button(ui, &offer, |button| button.without_label().quiet());
            }
        };
        symbol(ui, withdraw);
        symbol(ui, later);
        Text::new(claim.at.words(), Type::Small).centred().cell(ui, vec2(7.0 * PAD, TARGET));
        symbol(ui, earlier);
        Text::new(reward(&view, award), Type::Body)
            .colour(palette(ui).gold)
            .align(Align2::LEFT_CENTER)
            .cell(ui, vec2(ui.available_width(), TARGET));
    });
}

/// Every seat against every goal, so that a forgotten one stands out.
pub(super) fn last_call(ui: &mut Ui, desk: &mut Desk) {
    const NAME_WIDTH: f32 = 200.0;
    let view = desk.view;
    round::instruction(ui, t!("last-call-title"), t!("last-call-help"));
    layout::panel(ui, None, |ui| {
        ui.spacing_mut().item_spacing.y = GAP / 2.0;
        let width = ((ui.available_width() - NAME_WIDTH) / Goal::ALL.len() as f32 - GAP).floor();
        ui.horizontal(|ui| {
            ui.add_space(NAME_WIDTH + GAP);
            for &goal in view.goals() {
                let title =
                    if let Goal::Objective(sheet) = goal { sheet.words() } else { goal.words() };
                Text::new(title, Type::Caption)
                    .colour(palette(ui).ink(Icon::from(goal).ink()))
                    .centred()
                    .cell(ui, vec2(width, ICON));
            }
        });
        for seat in view.seats() {
            layout::row(ui, |ui| {
                seat_label(ui, &view, seat, NAME_WIDTH);
                for &goal in view.goals() {
                    if let Some(offer) = desk.offers.declare(Some(seat), goal) {
                        desk.button(ui, &offer, |button| {
                            button.icon(Icon::Plus).without_label().width(width)
                        });
                    } else if let Some(award) = view.award(Some(seat), goal) {
                        let name = t!(
                            "goal-declare",
                            name = seat_or_ai(&view, Some(seat)),
                            goal = goal.words()
                        );
                        let button =
                            Button::new(t!("vp", vp = number(award.vp))).name(name).icon(goal);
                        if button.selected(true).width(width).show(ui) {
                            desk.open(Overlay::Goal(goal));
                        }
                    }
                }
            });
        }
    });
}
