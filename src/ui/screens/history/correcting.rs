//! The form in which one play's date, place, note, players and factions are corrected.

use crate::inscription::MAX_NAME;
use crate::plays::{Change, Correction, Play, faction_meant, tidy};
use crate::scene::Icon;
use crate::text::{number, plays, t};
use crate::ui::dialogs::{LABEL_WIDTH, option};
use crate::ui::theme::{GAP, ICON, PAD, TARGET, Type};
use crate::ui::widgets::{Button, Text, TextField, end_of_fields, icon, layout};
use egui::{Context, Ui, vec2};
use jiff::civil::Date;

const WIDTH: f32 = 760.0;
const LONGEST_TEXT: usize = 4000;

/// What the fields hold.
#[derive(Clone, PartialEq)]
struct Typed {
    date: String,
    location: String,
    note: String,
    is_counted: bool,
    /// Each seat's name and faction.
    seats: Vec<[String; 2]>,
}

pub(super) struct PlayForm {
    play: Play,
    at_first: Typed,
    typed: Typed,
}

impl PlayForm {
    pub fn of(play: &Play) -> PlayForm {
        let seat = |player: &crate::plays::Player| {
            [player.name.clone(), player.faction.clone().unwrap_or_default()]
        };
        let typed = Typed {
            date: play.began.date().to_string(),
            location: play.location.clone(),
            note: play.note.replace('\n', " · "),
            is_counted: play.is_counted,
            seats: play.players.iter().map(seat).collect(),
        };
        PlayForm { play: play.clone(), at_first: typed.clone(), typed }
    }

    /// The fields that have been changed, as a correction. A known player's name is spelt as it is
    /// in their other plays.
    fn correction(&self, known: &[String]) -> Result<Correction, String> {
        let (typed, at_first) = (&self.typed, &self.at_first);
        let changed = |now: &String, before: &String| (now != before).then(|| tidy(now));
        let day = Date::strptime("%Y-%m-%d", typed.date.trim())
            .ok()
            .filter(|day| day.year() >= 1000)
            .ok_or_else(|| t!("date-bad"))?;
        // It may be tomorrow already where the game was played.
        if day != self.play.began.date()
            && day > jiff::ZonedDateTime::now().date().saturating_add(jiff::Span::new().days(1))
        {
            return Err(t!("date-future"));
        }
        let mut correction = Correction {
            began: (day != self.play.began.date()).then(|| day.to_datetime(self.play.began.time())),
            location: changed(&typed.location, &at_first.location),
            note: changed(&typed.note, &at_first.note),
            is_counted: (typed.is_counted != at_first.is_counted).then_some(typed.is_counted),
            ..Correction::default()
        };
        for (seat, ([name, faction], [old_name, old_faction])) in
            typed.seats.iter().zip(&at_first.seats).enumerate()
        {
            if let Some(name) = changed(name, old_name) {
                let is_same = |other: &String| tidy(other).to_lowercase() == name.to_lowercase();
                if !name.is_empty()
                    && typed.seats.iter().filter(|[other, _]| is_same(other)).count() > 1
                {
                    return Err(t!("history-two-seats", name = name));
                }
                correction.names.insert(
                    seat,
                    known.iter().find(|other| is_same(other)).cloned().unwrap_or(name),
                );
            }
            if let Some(faction) = changed(faction, old_faction) {
                let printed =
                    faction_meant(self.play.title, &faction).filter(|_| !self.play.house_box);
                correction.factions.insert(seat, printed.unwrap_or(faction));
            }
        }
        Ok(correction)
    }

    fn fields(&mut self, ui: &mut Ui) {
        let Typed { date, location, note, is_counted, seats } = &mut self.typed;
        for (label, text) in
            [(t!("date"), date), (t!("history-location"), location), (t!("history-note"), note)]
        {
            layout::row(ui, |ui| {
                Text::new(&label, Type::Strong).cell(ui, vec2(LABEL_WIDTH, TARGET));
                TextField::new(label, ui.available_width(), LONGEST_TEXT).show(ui, text);
            });
        }
        option(
            ui,
            t!("history-statistics"),
            is_counted,
            &[(true, t!("history-counted")), (false, t!("history-not-counted"))],
        );
        for (seat, ([name, faction], player)) in
            seats.iter_mut().zip(&self.play.players).enumerate()
        {
            layout::row(ui, |ui| {
                let (_, star) = ui.allocate_space(vec2(ICON, ICON));
                if player.is_winner {
                    icon(ui, Icon::Star, &t!("history-column-winner"), star);
                }
                let total = player.total.map_or("–".into(), |total| number(Some(total)));
                Text::new(total, Type::Heading)
                    .centred()
                    .cell(ui, vec2(LABEL_WIDTH - ICON - GAP, TARGET));
                let (width, number) = (layout::share(ui, 2), seat + 1);
                TextField::new(
                    t!("name-of-seat", number = number),
                    width,
                    MAX_NAME.max(name.chars().count()),
                )
                .placeholder(t!("seat-number", number = number))
                .show(ui, name);
                TextField::new(t!("history-faction-of", number = number), width, LONGEST_TEXT)
                    .placeholder(t!("history-faction"))
                    .show(ui, faction);
            });
        }
        end_of_fields(ui);
    }

    /// Returns whether it stays open. `keep` is given the change, and what it does.
    pub fn show(
        &mut self,
        ctx: &Context,
        known: &[String],
        keep: impl FnOnce(Change, String),
    ) -> bool {
        let title = t!("history-correct-play", date = self.at_first.date.as_str());
        layout::dialog(ctx, &title, WIDTH, |ui| {
            self.fields(ui);
            let correction = self.correction(known);
            layout::row_from_right(ui, |ui| {
                let is_kept = Button::new(t!("file-save"))
                    .primary()
                    .width(8.0 * PAD)
                    .unless(correction.clone().err())
                    .show(ui);
                let is_dropped = Button::new(t!("photo-cancel")).show(ui);
                let about = plays::oddities(&self.play).join(" · ");
                Text::new(correction.clone().err().unwrap_or(about), Type::Small)
                    .gold()
                    .rest_of_row(ui);
                if is_dropped {
                    self.typed = self.at_first.clone();
                }
                match correction {
                    Ok(correction) if is_kept && correction != Correction::default() => {
                        keep(Change::Add(vec![(self.play.key.clone(), correction)]), title.clone());
                        false
                    }
                    _ => is_kept || is_dropped,
                }
            })
        })
    }

    /// Whether it was made for the play as it is now, or has something typed into it.
    pub fn is_still_for(&self, play: &Play) -> bool {
        self.play == *play || self.typed != self.at_first
    }
}
