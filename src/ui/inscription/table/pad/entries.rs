//! Mending mistakes: correcting a past entry, and adjusting by hand.

use super::super::Desk;
use crate::inscription::ledger::{
    Adjusted, Asset, Correction, Entry, Item, LedgerView, MAX_REASON, Track,
};
use crate::inscription::{SeatCommand, Sheet, Side};
use crate::text::{self, Words, t};
use crate::ui::inscription::widgets::assets::{asset_button, asset_picker};
use crate::ui::theme::{GAP, PAD, TARGET, Type, palette};
use crate::ui::widgets::{Button, NumberField, Text, TextField, choice, layout};
use egui::{Context, Ui, Vec2, vec2};

const WIDTH: f32 = 670.0;

fn sheet_choice(ui: &mut Ui, sheet: &mut Sheet) {
    *sheet = choice(
        ui,
        &t!("column-sheet"),
        Some(*sheet),
        &Sheet::ALL.map(|sheet| (sheet, sheet.words())),
        ui.available_width(),
    )
    .unwrap_or(*sheet);
}

/// A correction that is being put together.
pub(in crate::ui::inscription::table) struct Mending {
    /// `None` adds an entry that was forgotten.
    old: Option<Entry>,
    round: u8,
    sheet: Sheet,
    item: Option<Item>,
}

impl Mending {
    pub fn of(entry: &Entry) -> Mending {
        Mending {
            old: Some(entry.clone()),
            round: entry.at.round,
            sheet: entry.sheet,
            item: Some(entry.item.clone()),
        }
    }

    pub fn forgotten(round: u8) -> Mending {
        Mending { old: None, round, sheet: Sheet::Navigation, item: None }
    }

    fn correction(&self) -> Option<Correction> {
        match (&self.old, self.item.clone()?) {
            (Some(old), item) => (old.sheet != self.sheet || old.item != item)
                .then_some(Correction::Replace(old.id, self.sheet, item)),
            (None, item) => Some(Correction::Insert(self.round, self.sheet, item)),
        }
    }

    pub fn dialog(&mut self, ctx: &Context, desk: &mut Desk, ledger: LedgerView) -> bool {
        let view = desk.view;
        let title = self.old.as_ref().map_or_else(
            || t!("entries-forgotten"),
            |old| {
                t!(
                    "correct-title",
                    round = old.at.round,
                    entry = text::inscription::ledger::entry(&view, old)
                )
            },
        );
        layout::dialog(ctx, &title, WIDTH, |ui| {
            if self.old.is_none() {
                layout::row(ui, |ui| {
                    Text::new(t!("correct-round"), Type::Strong).show(ui);
                    let field = NumberField::new(
                        t!("correct-round"),
                        "forgotten in",
                        Some(self.round),
                        1..=view.now().round.max(1).into(),
                    );
                    self.round =
                        field.steppers().show(ui).flatten().map_or(self.round, |round| round as u8);
                });
            }
            // A relic's points, and what the table settles, have their own sheets.
            if matches!(
                self.item,
                None | Some(Item::Claim(_) | Item::Spend(_) | Item::Adjust { .. })
            ) {
                sheet_choice(ui, &mut self.sheet);
            }
            self.pick_item(ui);
            let choices = [
                (self.correction(), t!("correct-apply")),
                (self.old.as_ref().map(|old| Correction::Strike(old.id)), t!("correct-strike")),
            ];
            let mut chosen = None;
            for (correction, label) in choices {
                let Some(correction) = correction else { continue };
                let touches = ledger
                    .touches(correction.clone())
                    .map_err(|refusal| text::inscription::refusal(&refusal, Some(&view)));
                layout::row(ui, |ui| {
                    let button = Button::new(label).unless(touches.clone().err()).width(8.0 * PAD);
                    if (if matches!(correction, Correction::Strike(_)) {
                        button
                    } else {
                        button.primary()
                    })
                    .show(ui)
                    {
                        chosen = Some(correction);
                    }
                    match touches.map(|touches| {
                        touches.iter().map(Words::words).collect::<Vec<String>>().join(" ")
                    }) {
                        Ok(words) if words.is_empty() => {
                            Text::new(t!("touch-nothing"), Type::Small).show(ui)
                        }
                        Ok(words) | Err(words) => {
                            Text::new(words, Type::Small).colour(palette(ui).gold).show(ui)
                        }
                    };
                });
            }
            chosen
                .map(|correction| desk.send_for(ledger.seat, SeatCommand::Correct(correction)))
                .is_some()
        })
    }

    fn pick_item(&mut self, ui: &mut Ui) {
        let (current, spent) = match self.item {
            Some(Item::Claim(asset)) => (Some(asset), false),
            Some(Item::Spend(asset)) => (Some(asset), true),
            None => (None, false),
            Some(Item::Relic(vp)) => return self.item = Some(Item::Relic(points(ui, vp))),
            // What the table settled can be struck out, or adjusted by hand.
            Some(_) => return,
        };
        let asset = asset_picker(ui, &t!("correct-to"), current, 1..=5).or(current);
        let spent = match asset {
            Some(asset) if asset.is_stock() => choice(
                ui,
                &t!("correct-how"),
                Some(spent),
                &[(false, t!("correct-claimed")), (true, t!("correct-spent"))],
                16.0 * PAD,
            )
            .unwrap_or(spent),
            _ => false,
        };
        let asset = asset
            .map(|asset| if let Asset::Vp(vp) = asset { Asset::Vp(points(ui, vp)) } else { asset });
        self.item = asset.map(if spent { Item::Spend } else { Item::Claim });
    }
}

fn points(ui: &mut Ui, vp: i8) -> i8 {
    layout::row(ui, |ui| {
        Text::new(t!("adjusted-vp"), Type::Strong).show(ui);
        NumberField::new(
            t!("adjusted-vp"),
            "corrected vp",
            Some(vp).filter(|&vp| vp != 0),
            -99..=99,
        )
        .steppers()
        .show(ui)
        .map_or(vp, |typed| typed.unwrap_or(0) as i8)
    })
}

/// An adjustment that is being put together.
pub(in crate::ui::inscription::table) struct Adjustment {
    sheet: Sheet,
    what: Adjusted,
    by: Option<i16>,
    reason: String,
}

impl Adjustment {
    pub fn on(sheet: Option<Sheet>) -> Adjustment {
        Adjustment {
            sheet: sheet.unwrap_or(Sheet::Navigation),
            what: Adjusted::Vp,
            by: Some(1),
            reason: String::new(),
        }
    }

    pub fn dialog(&mut self, ctx: &Context, desk: &mut Desk, ledger: LedgerView) -> bool {
        layout::dialog(ctx, &t!("adjust-title"), WIDTH, |ui| {
            Text::new(t!("adjust-help"), Type::Small).show(ui);
            layout::wrapped(ui, |ui| {
                ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0);
                let assets = Asset::STOCK
                    .into_iter()
                    .chain(Track::ALL.map(Track::asset))
                    .map(|asset| (Adjusted::Asset(asset), asset));
                for (what, asset) in [(Adjusted::Vp, Asset::Vp(1))]
                    .into_iter()
                    .chain(assets)
                    .chain(Side::ALL.map(|side| (Adjusted::Strength(side), Asset::Neighbor(side))))
                {
                    if asset_button(
                        ui,
                        asset,
                        format!("{}: {}", t!("adjust"), what.words()),
                        self.what == what,
                    ) {
                        self.what = what;
                    }
                }
            });
            if self.what == Adjusted::Vp {
                sheet_choice(ui, &mut self.sheet);
            }
            let enter = ui.input(|input| input.key_pressed(egui::Key::Enter));
            let entered = layout::row(ui, |ui| {
                Text::new(text::capitalized(&self.what.words()), Type::Strong)
                    .cell(ui, vec2(10.0 * PAD, TARGET));
                self.by = NumberField::new(t!("adjust-by"), "adjust by", self.by, -99..=99)
                    .steppers()
                    .show(ui)
                    .unwrap_or(self.by);
                TextField::new(t!("adjust-reason"), ui.available_width(), MAX_REASON)
                    .placeholder(t!("adjust-reason"))
                    .show(ui, &mut self.reason)
                    .lost_focus()
                    && enter
            });
            let item = Item::Adjust {
                what: self.what,
                by: self.by.unwrap_or(0),
                reason: self.reason.trim().to_owned(),
            };
            let obstacle = ledger
                .check(self.sheet, &item)
                .err()
                .map(|refusal| text::inscription::refusal(&refusal, Some(&desk.view)));
            let applied = layout::row(ui, |ui| {
                layout::from_right(ui, |ui| {
                    let applied =
                        Button::new(t!("adjust-apply")).primary().unless(obstacle.clone()).show(ui)
                            || (entered && obstacle.is_none());
                    Text::new(obstacle.unwrap_or_default(), Type::Small)
                        .cell(ui, vec2(ui.available_width(), TARGET));
                    applied
                })
            });
            if applied {
                desk.send_for(ledger.seat, SeatCommand::Book(self.sheet, item));
            }
            applied
        })
    }
}
