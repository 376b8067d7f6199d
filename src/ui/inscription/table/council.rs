//! A council: the agenda, the ballots from the Speaker's left, and the outcome.

use super::{Desk, ai_tracks, notes, round};
use crate::inscription::game_box::CardKind;
use crate::inscription::table::council::{
    Ballot, Docket, RollOff, Verdict, VoteResult, beats_ai, votes_for,
};
use crate::inscription::{Resource, Round, View};
use crate::journal::Seat;
use crate::text::inscription::{council as words, player_name, table};
use crate::text::{Words, t};
use crate::ui::inscription::widgets::dice::{Die, die};
use crate::ui::inscription::widgets::{seat_badge, seat_label};
use crate::ui::theme::{GAP, PAD, TARGET, Type, palette};
use crate::ui::widgets::{NumberField, Text, layout, paint};
use egui::{Color32, Stroke, Ui, Vec2, vec2};

const NAME_WIDTH: f32 = 190.0;

fn colour(ui: &Ui, outcome: VoteResult) -> Color32 {
    if outcome == VoteResult::Pass { palette(ui).green } else { palette(ui).red }
}

/// The agenda that the app dealt, or the ones of this stage to name the table's card from.
pub(super) fn agenda(ui: &mut Ui, desk: &mut Desk, round: &Round) {
    let view = desk.view;
    let agendas = desk.offers.agendas();
    if !agendas.is_empty() {
        ui.spacing_mut().item_spacing.y = GAP / 2.0;
        Text::new(t!("agenda-which"), Type::Caption).show(ui);
        desk.grid(ui, &agendas, 1, Type::Body);
        return;
    }
    layout::panel(ui, Some(palette(ui).violet), |ui| {
        ui.spacing_mut().item_spacing.y = GAP / 2.0;
        let Some(docket) = &round.docket else {
            Text::new(t!("agenda"), Type::Caption).show(ui);
            Text::new(
                words::how_to_draw(&view, round).unwrap_or_else(|| t!("agenda-on-table")),
                Type::Body,
            )
            .show(ui);
            return;
        };
        docket_text(ui, desk, docket);
    });
}

/// The two outcomes, with what they do where the box knows it.
pub(super) fn docket_text(ui: &mut Ui, desk: &mut Desk, docket: &Docket) {
    let ink = palette(ui).text;
    for (name, lines) in words::outcomes(&desk.view, docket) {
        let lines = lines.into_iter().map(|line| Text::new(line, Type::Small).colour(ink));
        let title = Text::new(name.words(), Type::Strong);
        notes::beside(ui, desk, (CardKind::Agenda, &name), [title].into_iter().chain(lines));
    }
}

pub(super) fn show(ui: &mut Ui, desk: &mut Desk, round: &Round) {
    let view = desk.view;
    match round.verdict {
        None if round.counted => {
            let (title, help) = if view.difficulty().is_some() {
                (t!("council-ai-die"), t!("council-ai-die-help"))
            } else {
                (t!("council-tied"), t!("council-tied-help"))
            };
            round::instruction(ui, title, help);
            round::black_die(ui, desk);
        }
        None => ballots(ui, desk, round),
        Some(Verdict::Table { outcome, die }) => table_result(ui, desk, round, outcome, die),
        Some(Verdict::Ai { track, die, votes }) => ai_result(ui, &view, round, track, die, votes),
    }
}

fn seen_ballots(view: &View, round: &Round) -> Vec<Ballot> {
    view.seats().filter_map(|seat| view.ballot(round, seat)).collect()
}

fn ballots(ui: &mut Ui, desk: &mut Desk, round: &Round) {
    let view = desk.view;
    let solo = view.difficulty().is_some();
    round::instruction(
        ui,
        t!("council-title"),
        table::for_paper(&view, if solo { t!("council-solo-help") } else { t!("council-help") }),
    );
    if solo {
        round::hand_over_keyboard(ui, desk);
    }
    layout::panel(ui, None, |ui| {
        ui.spacing_mut().item_spacing.y = GAP / 2.0;
        for seat in view.voting_order() {
            layout::row(ui, |ui| {
                seat_label(ui, &view, seat, NAME_WIDTH);
                if super::announcing::is_spoken(ui, desk, seat, t!("pad-vote")) {
                    ballot(ui, desk, seat);
                }
            });
        }
        ai_tracks::number(ui, desk, t!("ai-votes"), NAME_WIDTH);
    });
    // The agendas to choose from have the place beside the event.
    if let Some(docket) = round.docket.as_ref().filter(|_| !desk.offers.agendas().is_empty()) {
        layout::panel(ui, Some(palette(ui).violet), |ui| docket_text(ui, desk, docket));
    }
    if !solo && view.seats().all(|seat| !view.mirrors(seat) && !view.is_ready(seat)) {
        tally(ui, &seen_ballots(&view, round));
    }
}

/// One seat's votes and side.
fn ballot(ui: &mut Ui, desk: &mut Desk, seat: Seat) {
    let Some(form) = desk.offers.announced_ballot(seat) else { return };
    let mut filling = desk.filling(&form);
    filling.number(ui, form.fields.get("votes"), NumberField::steppers);
    filling.choice(ui, form.fields.get("side"));
    desk.send_change(&form, filling);
}

/// Both totals, as a bar that the larger one fills more of.
fn tally(ui: &mut Ui, ballots: &[Ballot]) {
    const HEIGHT: f32 = 36.0;
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), HEIGHT));
    let [pass, fail] =
        [VoteResult::Pass, VoteResult::Fail].map(|outcome| votes_for(ballots, outcome));
    let share = if pass + fail == 0 { 0.5 } else { f32::from(pass) / f32::from(pass + fail) };
    let (left, right) = rect.split_left_right_at_fraction(share.clamp(0.2, 0.8));
    for (part, outcome, votes) in [
        (left.with_max_x(left.right() - 2.0), VoteResult::Pass, pass),
        (right.with_min_x(right.left() + 2.0), VoteResult::Fail, fail),
    ] {
        let ink = colour(ui, outcome);
        paint::plate(ui.painter(), part, palette(ui).tint(ink), Stroke::new(1.0, ink));
        Text::new(format!("{} {votes}", outcome.words()), Type::Heading)
            .colour(ink)
            .centred()
            .at(ui, part);
    }
}

fn rolled(ui: &mut Ui, face: Resource, words: String) {
    layout::row(ui, |ui| {
        let (_, rect) = ui.allocate_space(Vec2::splat(TARGET));
        die(ui, Die::Black(Some(face)), rect.shrink(2.0), 1.0);
        Text::new(words, Type::Body).show(ui);
    });
}

fn table_result(
    ui: &mut Ui,
    desk: &mut Desk,
    round: &Round,
    outcome: VoteResult,
    die: Option<Resource>,
) {
    let view = desk.view;
    Text::new(t!("council-outcome", outcome = outcome.words()), Type::Hero)
        .colour(colour(ui, outcome))
        .show(ui);
    if let Some(effect) = words::winning_outcome(&view, round.docket.as_ref(), outcome) {
        Text::new(effect, Type::Heading).show(ui);
    }
    tally(ui, &seen_ballots(&view, round));
    if let Some(face) = die {
        rolled(ui, face, t!("log-outcome-by-die", face = face.words(), outcome = outcome.words()));
    }
    let voters = view.voting_order().into_iter().filter_map(|seat| {
        Some((seat, view.ballot(round, seat).filter(|ballot| ballot.votes > 0)?))
    });
    let voters: Vec<(Seat, Ballot)> = voters.collect();
    if !voters.is_empty() {
        layout::panel(ui, None, |ui| {
            let on_paper = voters.iter().any(|&(seat, _)| table::marks_paper(&view, seat));
            Text::new(
                if on_paper { t!("council-spend") } else { t!("council-spent") },
                Type::Heading,
            )
            .show(ui);
            layout::wrapped(ui, |ui| {
                let width = layout::share(ui, 2);
                for (seat, ballot) in voters {
                    let (_, rect) = ui.allocate_space(vec2(width, PAD + GAP));
                    seat_badge(ui, &view, Some(seat), rect.with_max_x(rect.left() + rect.height()));
                    let line = t!(
                        "council-cast",
                        name = player_name(&view, seat),
                        votes = ballot.votes,
                        side = ballot.side.map(|side| side.words()).unwrap_or_default()
                    );
                    Text::new(line, Type::Body)
                        .at(ui, rect.with_min_x(rect.left() + rect.height() + GAP));
                }
            });
        });
    }
    layout::panel(ui, None, |ui| most_votes(ui, desk, round.roll_off.as_ref()));
}

/// For an outcome that gives a choice to whoever cast the most votes.
fn most_votes(ui: &mut Ui, desk: &mut Desk, roll_off: Option<&RollOff>) {
    let view = desk.view;
    let top = view.top_voters();
    if let Some(roll_off) = roll_off {
        Text::new(t!("log-roll-off", name = player_name(&view, roll_off.winner)), Type::Heading)
            .show(ui);
        layout::wrapped(ui, |ui| {
            for &(seat, face) in
                roll_off.rolls.last().into_iter().flatten().filter(|(seat, _)| top.contains(seat))
            {
                let (_, rect) = ui.allocate_space(vec2(TARGET + PAD, 2.0 * PAD));
                let (badge, face_rect) = rect.split_left_right_at_x(rect.right() - rect.height());
                seat_badge(ui, &view, Some(seat), badge.shrink(3.0));
                die(ui, Die::Black(Some(face)), face_rect, 1.0);
            }
        });
        return;
    }
    Text::new(words::most_votes(&view), Type::Body).show(ui);
    let offers = desk.offers.roll_off();
    if offers.len() > 1 {
        Text::new(t!("roll-off-help"), Type::Small).show(ui);
    }
    if !offers.is_empty() {
        desk.grid(ui, &offers, 4, Type::Strong);
    }
}

fn ai_result(ui: &mut Ui, view: &View, round: &Round, track: u8, die: Resource, ai_votes: u8) {
    Text::new(t!("council-ai-casts", votes = ai_votes), Type::Title).show(ui);
    rolled(ui, die, t!("council-ai-sum", track = track, bonus = ai_votes.saturating_sub(track)));
    for seat in view.seats() {
        let ballot = view.ballot(round, seat).unwrap_or_default();
        let positive = beats_ai(ballot, ai_votes);
        layout::panel(
            ui,
            Some(colour(ui, if positive { VoteResult::Pass } else { VoteResult::Fail })),
            |ui| {
                let [winner, follows] = words::against_ai(view, round, seat, ai_votes);
                Text::new(winner, Type::Heading).show(ui);
                Text::new(follows, Type::Body).show(ui);
            },
        );
    }
}
