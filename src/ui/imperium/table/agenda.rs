//! The agenda phase: the card, the votes from the Speaker's left, the outcome, and the laws in play.

use super::{Desk, Search, panels, turns};
use crate::imperium::table::agenda::{Choice, Vote};
use crate::journal::Seat;
use crate::scene::Icon;
use crate::screens::imperium::offers::{Form, List, Offer};
use crate::screens::{Draft, Field, Input};
use crate::text::{Words, imperium as words, t};
use crate::ui::theme::{GAP, PAD, TARGET, Type, palette};
use crate::ui::widgets::picker::Picker;
use crate::ui::widgets::{
    Button, NumberField, Text, end_of_fields, focus_next_field, layout, paint,
};
use egui::{Context, Id, Key, Modifiers, Ui, Vec2, vec2};

/// More choices than this are searched for, apart from those that have votes.
const MOST_BUTTONS: usize = 8;

pub(super) fn show(ui: &mut Ui, desk: &mut Desk, mending: &mut Option<(Seat, u32)>) {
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
            desk.asking = Some(Search::List(List::Agenda));
        }
        return;
    };
    layout::row(ui, |ui| {
        Text::new(&vote.motion.name, Type::Title).colour(palette(ui).violet).show(ui);
        layout::from_right(ui, |ui| {
            if desk.offers.agendas().is_some()
                && Button::new(t!("ti-other-agenda")).text(Type::Caption).quiet().show(ui)
            {
                desk.asking = Some(Search::List(List::Agenda));
            }
            let kind = if vote.motion.law { t!("ti-law") } else { t!("ti-directive") };
            Text::new(format!("{title} · {kind} · {}", vote.motion.election.words()), Type::Small)
                .cell(ui, vec2(ui.available_width() - GAP, TARGET));
        });
    });
    mending.take_if(|(_, step)| *step != table.steps);
    match (&vote.outcome, mending.map(|(seat, _)| seat).or(table.turn), desk.offers.tie()) {
        (Some(outcome), ..) => {
            Text::new(t!("ti-outcome", choice = words::choice(table, outcome)), Type::Hero)
                .colour(palette(ui).gold)
                .show(ui);
            if table.laws.iter().any(|law| law.name == vote.motion.name) {
                Text::new(t!("ti-now-law"), Type::Lead).show(ui);
            }
        }
        (None, Some(seat), _) => {
            if ballot(ui, desk, seat, mending.is_some()) {
                *mending = None;
            }
        }
        (None, None, None) => {}
        (None, None, Some(tie)) => {
            Text::new(desk.offers.list_title(&tie), Type::Title).show(ui);
            let tied = desk.offers.list(&tie);
            if tied.len() > MOST_BUTTONS {
                desk.list_button(ui, Button::new(t!("ti-other-choice")).icon(Icon::Menu), tie);
            } else {
                desk.grid(ui, &tied, tied.len().clamp(2, 4), Type::Strong);
            }
        }
    }
    desk.offers
        .riders()
        .into_iter()
        .for_each(|panel| ui.vertical(|ui| panels::content(ui, desk, panel)).inner);
    layout::columns(ui, ui.available_width() * 0.4, |ui, first| {
        if first { tally(ui, desk) } else { ballots(ui, desk, vote, mending) }
    });
}

/// For each outcome, the offer to cast the drafted votes for it.
fn outcomes(form: &Form, draft: &Draft, wanted: impl Fn(&str) -> bool) -> Vec<Offer> {
    let Some(field @ Field { input: Input::Choice(options), .. }) = form.fields.get("outcome")
    else {
        return Vec::new();
    };
    let cast = |(value, words): &(String, String)| {
        let mut draft = draft.clone();
        draft.set(field, value.clone());
        Offer {
            label: words.clone(),
            name: format!("{}: {words}", field.name),
            ..form.offer(&draft)
        }
    };
    options.iter().filter(|(_, words)| wanted(words)).map(cast).collect()
}

/// Returns whether it stays open.
pub(super) fn search_outcomes(
    ctx: &Context,
    desk: &mut Desk,
    picker: &mut Picker,
    seat: Seat,
) -> bool {
    let Some(form) = desk.offers.ballot(seat) else { return false };
    let (offers, requests) =
        (outcomes(&form, &desk.filling(&form).draft, |_| true), desk.out.len());
    let stays = desk.pick(ctx, picker, &form.title, &offers);
    if desk.out.len() > requests {
        desk.keep(&form, Draft::default());
    }
    stays
}

/// Returns whether it was cast.
fn ballot(ui: &mut Ui, desk: &mut Desk, seat: Seat, mending: bool) -> bool {
    let Some(form) = desk.offers.ballot(seat) else { return false };
    let (table, mut filling) = (desk.table, desk.filling(&form));
    turns::banner(ui, desk, seat, form.title.clone(), None, 68.0);
    form.help.iter().for_each(|help| _ = Text::new(help, Type::Body).show(ui));
    layout::wrapped(ui, |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0);
        Text::new(t!("ti-votes"), Type::Strong).cell(ui, vec2(5.0 * GAP + TARGET, TARGET));
        // The field has the keyboard, and while it is empty Space still abstains.
        let uncovered = ui.memory(|memory| memory.top_modal_layer().is_none());
        let waiting = filling.draft.is_empty() && !mending && ui.text_edit_focused() && uncovered;
        if let Some(step) = desk.offers.step().filter(|_| waiting)
            && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Space))
        {
            desk.take(&step);
        }
        if paint::age(ui, Id::unique("ballot opened"), (table.steps, seat)) == 0.0 {
            focus_next_field(ui);
        }
        filling.number(ui, form.fields.get("votes"), NumberField::steppers);
        end_of_fields(ui);
        let blue = palette(ui).blue;
        for planet in form.fields.all.iter().filter(|field| matches!(field.input, Input::Switch)) {
            filling.switch(ui, Some(planet), |button| button.accent(blue));
        }
    });
    let many = table
        .vote
        .as_ref()
        .is_some_and(|vote| table.choices(vote.motion.election).len() > MOST_BUTTONS);
    let voted: Vec<String> =
        table.tally().iter().map(|(choice, _)| words::choice(table, choice)).collect();
    let mut offers =
        outcomes(&form, &filling.draft, |words| !many || voted.iter().any(|it| it == words));
    offers.extend(desk.offers.abstain(seat).filter(|_| mending));
    let cast = layout::wrapped(ui, |ui| {
        let (width, mut cast) =
            (layout::share(ui, (offers.len() + usize::from(many)).clamp(2, 4)), false);
        for offer in &offers {
            cast |= desk.button(ui, offer, |button| button.width(width));
        }
        if many && Button::new(t!("ti-other-choice")).icon(Icon::Menu).width(width).show(ui) {
            desk.asking = Some(Search::Outcome(seat));
        }
        cast
    });
    desk.keep(&form, if cast { Draft::default() } else { filling.draft });
    cast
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

fn ballots(ui: &mut Ui, desk: &Desk, vote: &Vote, mending: &mut Option<(Seat, u32)>) {
    layout::wrapped(ui, |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0);
        let width = layout::share(ui, 2);
        for (seat, cast) in desk
            .table
            .listing()
            .into_iter()
            .filter_map(|seat| Some((seat, vote.ballots[seat.index()].as_ref()?)))
        {
            let button = Button::new(words::ballot(desk.table, seat, cast))
                .hint(t!("ti-mend-ballot", name = desk.name(seat)))
                .text(Type::Caption);
            let selected = mending.is_some_and(|(mended, _)| mended == seat);
            if button.selected(selected).width(width).show(ui) && vote.outcome.is_none() {
                *mending = (!selected).then_some((seat, desk.table.steps));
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
                layout::from_right(ui, |ui| {
                    desk.offers
                        .repeal(&law.name)
                        .inspect(|repeal| _ = desk.button(ui, repeal, |button| button));
                    desk.offers
                        .move_law(&law.name)
                        .into_iter()
                        .for_each(|it| panels::opener(ui, desk, it));
                });
            });
        }
        false
    })
}
