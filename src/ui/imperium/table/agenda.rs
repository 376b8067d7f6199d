//! The agenda phase: the card, the votes from the Speaker's left, the outcome, and the laws in play.

use super::pickers::Question;
use super::{Desk, turns};
use crate::imperium::Command;
use crate::imperium::table::agenda::{Ballot, Choice, MAX_VOTES, Vote};
use crate::journal::Seat;
use crate::scene::Icon;
use crate::text::{Words, imperium as words, t};
use crate::ui::theme::{GAP, PAD, TARGET, Type, palette};
use crate::ui::widgets::{Button, NumberField, Text, end_of_fields, focus_next_field, layout};
use egui::{Context, Ui, Vec2, vec2};

/// More choices than this are searched for, apart from those that have votes.
const MOST_BUTTONS: usize = 8;

/// The ballot that is being put together.
#[derive(Default)]
pub(super) struct Draft {
    /// The step that it is for.
    step: u32,
    /// The seat whose earlier ballot is being mended.
    mending: Option<Seat>,
    votes: Option<i16>,
    planets: Vec<String>,
}

pub(super) fn show(ui: &mut Ui, desk: &mut Desk, draft: &mut Draft) {
    let table = desk.table;
    let title = t!("ti-agenda-title", nth = table.agendas_closed + 1);
    let Some(vote) = &table.vote else {
        Text::new(title, Type::Hero).show(ui);
        Text::new(t!("ti-agenda-help"), Type::Lead).faint().show(ui);
        if Button::new(t!("ti-name-agenda"))
            .icon(Icon::Columns)
            .selected(true)
            .text(Type::Heading)
            .width(24.0 * PAD)
            .height(2.0 * TARGET)
            .show(ui)
        {
            desk.asking = Some(Question::Agenda);
        }
        return;
    };
    layout::row(ui, |ui| {
        Text::new(&vote.motion.name, Type::Title).colour(palette(ui).violet).show(ui);
        layout::from_right(ui, |ui| {
            if vote.outcome.is_none()
                && Button::new(t!("ti-other-agenda")).text(Type::Caption).quiet().show(ui)
            {
                desk.asking = Some(Question::Agenda);
            }
            let kind = if vote.motion.law { t!("ti-law") } else { t!("ti-directive") };
            Text::new(format!("{title} · {kind} · {}", vote.motion.election.words()), Type::Small)
                .cell(ui, vec2(ui.available_width() - GAP, TARGET));
        });
    });
    let fresh = draft.step != table.steps;
    if fresh {
        *draft = Draft { step: table.steps, ..Draft::default() };
    }
    match (&vote.outcome, draft.mending.or(table.turn), &table.leading_choices()[..]) {
        (Some(outcome), ..) => {
            Text::new(t!("ti-outcome", choice = words::choice(table, outcome)), Type::Hero)
                .colour(palette(ui).gold)
                .show(ui);
            if table.laws.iter().any(|law| law.name == vote.motion.name) {
                Text::new(t!("ti-now-law"), Type::Lead).show(ui);
            }
        }
        (None, Some(seat), _) => ballot(ui, desk, vote, seat, draft, fresh),
        (None, None, [_]) => {}
        (None, None, tied) => {
            Text::new(t!("ti-tie", name = desk.name(table.speaker)), Type::Title).show(ui);
            choices(
                ui,
                desk,
                tied.to_vec(),
                |choice| t!("ti-decide", choice = choice),
                Command::Decide,
                Question::Decision,
            );
        }
    }
    layout::columns(ui, ui.available_width() * 0.4, |ui, first| {
        if first { tally(ui, desk) } else { ballots(ui, desk, vote, draft) }
    });
}

/// Returns whether one was taken.
fn choices(
    ui: &mut Ui,
    desk: &mut Desk,
    all: Vec<Choice>,
    name: fn(String) -> String,
    command: impl Fn(Choice) -> Command,
    search: Question,
) -> bool {
    let (many, tally) = (all.len() > MOST_BUTTONS, desk.table.tally());
    let shown: Vec<Choice> = all
        .into_iter()
        .filter(|choice| !many || tally.iter().any(|(voted, _)| voted == choice))
        .collect();
    layout::wrapped(ui, |ui| {
        let (width, mut taken) =
            (layout::share(ui, (shown.len() + usize::from(many)).clamp(2, 4)), false);
        for choice in shown {
            let label = words::choice(desk.table, &choice);
            taken |=
                desk.offer(ui, Button::new(&label).name(name(label)).width(width), command(choice));
        }
        if many && Button::new(t!("ti-other-choice")).icon(Icon::Menu).width(width).show(ui) {
            desk.asking = Some(search);
        }
        taken
    })
}

fn ballot(ui: &mut Ui, desk: &mut Desk, vote: &Vote, seat: Seat, draft: &mut Draft, fresh: bool) {
    let table = desk.table;
    turns::banner(ui, desk, seat, t!("ti-votes-now", name = desk.name(seat)), None, 68.0);
    layout::wrapped(ui, |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0);
        Text::new(t!("ti-votes"), Type::Strong).cell(ui, vec2(5.0 * GAP + TARGET, TARGET));
        // The field has the keyboard, and while it is empty Space still abstains.
        let waiting = draft.votes.is_none()
            && draft.mending.is_none()
            && ui.text_edit_focused()
            && ui.memory(|memory| memory.top_modal_layer().is_none());
        if waiting
            && ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, egui::Key::Space))
        {
            desk.send(Command::Advance);
        }
        fresh.then(|| focus_next_field(ui));
        let field = NumberField::new(
            t!("votes-of", name = desk.name(seat)),
            (table.steps, seat),
            draft.votes,
            1..=MAX_VOTES.into(),
        );
        draft.votes = field.placeholder("1").steppers().show(ui).unwrap_or(draft.votes);
        end_of_fields(ui);
        for (card, listed) in table
            .planets_of(seat)
            .into_iter()
            .filter(|(card, listed)| !listed.exhausted && listed.values(card)[1] > 0)
        {
            let (influence, chosen) =
                (i16::from(listed.values(card)[1]), draft.planets.contains(&card.name));
            if Button::new(format!("{} {influence}", card.name))
                .text(Type::Caption)
                .selected(chosen)
                .accent(palette(ui).blue)
                .show(ui)
            {
                draft.planets.retain(|name| *name != card.name);
                draft.planets.extend((!chosen).then(|| card.name.clone()));
                draft.votes =
                    Some(draft.votes.unwrap_or(0) + if chosen { -influence } else { influence })
                        .filter(|&votes| votes > 0);
            }
        }
    });
    let (votes, planets) =
        (draft.votes.unwrap_or(1).min(MAX_VOTES.into()) as u8, draft.planets.clone());
    let cast = |choice: Choice| {
        Command::Vote(seat, Ballot { choice: Some(choice), votes }, planets.clone())
    };
    let search = Question::Vote(seat, votes, planets.clone());
    let mut done = choices(
        ui,
        desk,
        table.choices(vote.motion.election),
        |choice| t!("ti-vote-for", choice = choice),
        cast,
        search,
    );
    done |= draft.mending.is_some()
        && desk.offer(
            ui,
            Button::new(t!("abstain")),
            Command::Vote(seat, Ballot::default(), Vec::new()),
        );
    if draft.mending.is_some() && (done || desk.asking.is_some()) {
        *draft = Draft { step: table.steps, ..Draft::default() };
    }
}

fn tally(ui: &mut Ui, desk: &Desk) {
    let leading = desk.table.leading_choices();
    for (nth, (choice, votes)) in desk.table.tally().into_iter().enumerate() {
        let line = Text::new(
            format!("{votes}  {}", words::choice(desk.table, &choice)),
            if nth < 2 { Type::Title } else { Type::Heading },
        );
        line.colour(if leading.contains(&choice) { palette(ui).gold } else { palette(ui).text })
            .show(ui);
    }
}

fn ballots(ui: &mut Ui, desk: &Desk, vote: &Vote, draft: &mut Draft) {
    layout::wrapped(ui, |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0);
        let width = layout::share(ui, 2);
        for (seat, cast) in desk
            .table
            .voting_order()
            .into_iter()
            .filter_map(|seat| Some((seat, vote.ballots[seat.index()].as_ref()?)))
        {
            let button = Button::new(words::ballot(desk.table, seat, cast))
                .hint(t!("ti-mend-ballot", name = desk.name(seat)))
                .text(Type::Caption);
            if button.selected(draft.mending == Some(seat)).width(width).show(ui)
                && vote.outcome.is_none()
            {
                *draft = Draft {
                    step: draft.step,
                    mending: Some(seat).filter(|_| draft.mending != Some(seat)),
                    ..Draft::default()
                };
            }
        }
    });
}

pub(super) fn laws(ctx: &Context, desk: &mut Desk) -> bool {
    let table = desk.table;
    layout::dialog(ctx, &t!("ti-laws", count = table.laws.len()), 620.0, |ui| {
        if table.laws.is_empty() {
            Text::new(t!("ti-no-laws"), Type::Body).faint().show(ui);
        }
        for law in &table.laws {
            layout::row(ui, |ui| {
                Text::new(&law.name, Type::Strong).show(ui);
                (law.outcome != Choice::For).then(|| {
                    Text::new(words::choice(table, &law.outcome), Type::Body).faint().show(ui)
                });
                let repeal =
                    Button::new(t!("ti-repeal")).name(format!("{}: {}", t!("ti-repeal"), law.name));
                layout::from_right(ui, |ui| {
                    desk.offer(ui, repeal, Command::Repeal(law.name.clone()))
                });
            });
        }
        false
    })
}
