//! The box's cards, and the form on which an owner enters what one does.

use super::{Page, vocabulary};
use crate::inscription::GameBox;
use crate::inscription::game_box::{BoxEdit, Card, Faction, MAX_NOTE, Relic, Technology};
use crate::scene::Icon;
use crate::text::{Words, t};
use crate::ui::theme::{GAP, TARGET, Type, palette};
use crate::ui::widgets::{Button, Text, TextField, choose, field_error, layout};
use egui::{Context, Ui, Vec2};

/// Every card, deck by deck. Returns the one that was tapped.
pub(super) fn list(ui: &mut Ui, game_box: &GameBox) -> Option<Card> {
    let (cards, mut tapped) = (game_box.cards(), None);
    ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0);
    for deck in cards.chunk_by(|a, b| a.kind() == b.kind()) {
        Text::new(crate::text::inscription::effects::deck(&deck[0]), Type::Caption).show(ui);
        layout::wrapped(ui, |ui| {
            let width = layout::share(ui, 8);
            for card in deck {
                let hint = format!("{} {}", card.name().words(), card.words(game_box.colours()));
                let button = Button::new(card.name().words()).hint(hint);
                let button = button.selected(!card.is_blank()).accent(palette(ui).green);
                if button.text(Type::Caption).width(width).show(ui) {
                    tapped = Some(card.clone());
                }
            }
        });
    }
    tapped
}

/// Returns whether the form stays open.
pub(super) fn form(ctx: &Context, page: &mut Page, card: &mut Card) -> bool {
    layout::dialog(ctx, &card.name().words(), 980.0, |ui| {
        let note = match card {
            Card::Faction(Faction { abilities, note, .. })
            | Card::Relic(Relic { abilities, note, .. })
            | Card::Technology(Technology { abilities, note, .. }) => {
                vocabulary::abilities(ui, &t!("form-ability"), abilities, true);
                note
            }
            Card::Objective(card) => {
                vocabulary::condition(ui, &t!("form-condition"), &mut card.condition);
                &mut card.note
            }
            Card::Agenda(card) => {
                vocabulary::abilities(ui, &t!("pass"), &mut card.pass, false);
                vocabulary::abilities(ui, &t!("fail"), &mut card.fail, false);
                let stars = [
                    (Some(true), t!("form-star")),
                    (Some(false), t!("form-no-star")),
                    (None, t!("form-star-unknown")),
                ];
                choose(ui, &t!("pass"), &mut card.star_on_pass, &stars);
                &mut card.note
            }
        };
        let field = TextField::new(t!("form-note"), ui.available_width(), MAX_NOTE);
        field.placeholder(t!("form-note")).show(ui, note);
        if let Card::Relic(relic) = card
            && Button::new(t!("note-at-once")).selected(relic.at_once).show(ui)
        {
            relic.at_once = !relic.at_once;
        }
        layout::panel(ui, Some(palette(ui).violet), |ui| {
            Text::new(card.words(page.game_box.colours()), Type::Body).show(ui)
        });
        let mut edited = page.game_box.clone();
        edited.put(card.clone());
        let obstacle = field_error(ui).or(edited.flaws().first().map(|(_, flaw)| flaw.words()));
        let kept = layout::row_from_right(ui, |ui| {
            let keep = Button::new(t!("form-keep")).icon(Icon::Check).primary();
            let kept = keep.unless(obstacle.clone()).show(ui);
            Text::new(obstacle.unwrap_or_else(|| t!("form-later-games")), Type::Small)
                .across(ui, TARGET);
            kept
        });
        if kept {
            page.edit(BoxEdit::Card(card.clone()));
        }
        kept
    })
}
