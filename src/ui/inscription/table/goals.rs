//! Declaring Mecatol Rex and objectives, and the last call for them.

use super::{Desk, Overlay, questions, round};
use crate::inscription::game_box::Key;
use crate::inscription::table::goals::{Award, Goal};
use crate::inscription::{Command, Dealer, Phase, Question, Sheet, View};
use crate::journal::{Actor, Seat};
use crate::scene::Icon;
use crate::text::inscription::seat_or_ai;
use crate::text::inscription::table::{condition, reward};
use crate::text::{Words, number, t};
use crate::ui::inscription::widgets::{seat_badge, seat_label};
use crate::ui::theme::{GAP, ICON, PAD, TARGET, Type, palette};
use crate::ui::widgets::{Button, Text, layout, press};
use egui::{Align2, Context, Ui, Vec2, vec2};

/// What the next player to complete an objective gets, once its card and value are known.
pub(super) fn on_offer(view: &View, sheet: Sheet) -> Option<i16> {
    let name = view.objective(sheet)?.clone();
    let now = view.now();
    let beaten = |award: &Award| {
        if award.claim.seat.is_some() {
            award.claim.at < now
        } else {
            award.claim.at.round < now.round
        }
    };
    view.game_box().number(&if view.awards(Goal::Objective(sheet)).iter().any(beaten) {
        Key::ObjectiveLater(name)
    } else {
        Key::ObjectiveFirst(name)
    })
}

fn concerns(question: &Question, view: &View, goal: Goal) -> bool {
    match (question, goal) {
        (Question::Value(Key::MecatolVp(_) | Key::MecatolVotes(_)), Goal::Mecatol) => true,
        (
            Question::Value(Key::ObjectiveFirst(name) | Key::ObjectiveLater(name)),
            Goal::Objective(sheet),
        ) => view.objective(sheet) == Some(name),
        _ => false,
    }
}

pub(super) fn dialog(ctx: &Context, desk: &mut Desk, goal: Goal) -> bool {
    let view = desk.view;
    layout::dialog(ctx, &goal.words(), 760.0, |ui| {
        match goal {
            Goal::Objective(sheet)
                if view.options().cards == Dealer::Table && view.phase() != Phase::Finished =>
            {
                questions::objective_cards(ui, desk, sheet)
            }
            Goal::Objective(sheet) => drop(
                Text::new(view.objective(sheet).map(Words::words).unwrap_or_default(), Type::Title)
                    .show(ui),
            ),
            Goal::Mecatol => {}
        }
        if let Some(text) = condition(&view, goal) {
            Text::new(text, Type::Body).faint().show(ui);
        }
        if let Some(question) =
            view.questions().into_iter().find(|question| concerns(question, &view, goal))
        {
            questions::ask(ui, desk, &question);
        }
        ui.spacing_mut().item_spacing.y = GAP / 2.0;
        for award in view.awards(goal) {
            layout::row(ui, |ui| claimed(ui, desk, &award));
        }
        let at_table = desk.viewer == Actor::Table;
        let ai = (view.difficulty().is_some() && view.ai_tracks().is_none()).then_some(None);
        let open: Vec<Option<Seat>> = view
            .seats()
            .map(Some)
            .chain(ai)
            .filter(|&seat| {
                view.award(seat, goal).is_none()
                    && (at_table || seat.map(Actor::Seat) == Some(desk.viewer))
            })
            .collect();
        ui.add_space(GAP);
        if view.phase() == Phase::Preparing {
            Text::new(t!("goal-not-yet"), Type::Small).show(ui);
        } else if !open.is_empty() && view.phase() != Phase::Finished {
            Text::new(t!("goal-who", moment = view.now().words()), Type::Caption).show(ui);
            layout::wrapped(ui, |ui| {
                let width = layout::share(ui, 4);
                for seat in open {
                    let name = seat_or_ai(&view, seat);
                    if Button::new(&name)
                        .name(t!("goal-declare", name = name, goal = goal.words()))
                        .width(width)
                        .show(ui)
                    {
                        desk.send(Command::Declare { seat, goal, backdated: None });
                        press::screen_changed(ui);
                    }
                }
            });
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
    let fixed = desk.viewer != Actor::Table
        || view.phase() == Phase::Finished
        || (claim.seat.is_none() && view.ai_tracks().is_some());
    layout::from_right(ui, |ui| {
        let moments = view.moments();
        // The AI ties over a whole round, so its claim moves by rounds.
        let differs = |round: u8| claim.seat.is_some() || round != claim.at.round;
        let later = moments.iter().find(|moment| **moment > claim.at && differs(moment.round));
        let earlier = moments.iter().rfind(|moment| **moment < claim.at && differs(moment.round));
        let mut shift = |ui: &mut Ui, icon: Icon, label: String, to: Option<_>| {
            if !fixed
                && Button::symbol(icon, label)
                    .quiet()
                    .unless(to.is_none().then(|| t!("refusal-no-such-step")))
                    .show(ui)
            {
                desk.send(Command::Declare { seat: claim.seat, goal: claim.goal, backdated: to });
            }
        };
        let withdrawn = !fixed
            && Button::symbol(Icon::Cross, t!("goal-withdraw", name = name.as_str()))
                .quiet()
                .show(ui);
        shift(ui, Icon::Right, t!("goal-later", name = name.as_str()), later.copied());
        Text::new(claim.at.words(), Type::Small).centred().cell(ui, vec2(7.0 * PAD, TARGET));
        shift(ui, Icon::Left, t!("goal-earlier", name = name.as_str()), earlier.copied());
        Text::new(reward(award), Type::Body)
            .colour(palette(ui).gold)
            .align(Align2::LEFT_CENTER)
            .cell(ui, vec2(ui.available_width(), TARGET));
        if withdrawn {
            desk.send(Command::Withdraw { seat: claim.seat, goal: claim.goal });
        }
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
                let noticed = desk
                    .journal
                    .state()
                    .view(Actor::Seat(seat))
                    .sheets()
                    .map(|sheets| sheets.noticed())
                    .unwrap_or_default();
                for &goal in view.goals() {
                    let name = t!(
                        "goal-declare",
                        name = seat_or_ai(&view, Some(seat)),
                        goal = goal.words()
                    );
                    let award = view.award(Some(seat), goal);
                    let met = award.is_none()
                        && noticed.iter().any(|&sheet| goal == Goal::Objective(sheet));
                    let button = if met {
                        Button::new(t!("goal-met")).name(&name).primary()
                    } else {
                        award.map_or_else(
                            || Button::symbol(Icon::Plus, &name),
                            |award| {
                                Button::new(t!("vp", vp = number(award.vp))).name(&name).icon(goal)
                            },
                        )
                    };
                    if button.selected(award.is_some()).width(width).show(ui) {
                        match award {
                            Some(_) => desk.open(Overlay::Goal(goal)),
                            None => desk.send(Command::Declare {
                                seat: Some(seat),
                                goal,
                                backdated: None,
                            }),
                        }
                    }
                }
            });
        }
    });
}
