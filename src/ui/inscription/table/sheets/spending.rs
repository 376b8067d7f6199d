//! Right of the picture: the dice, what is left to spend, the effect under way, and the cards.

use super::super::pad::{step, stock};
use super::super::{Desk, ai_tracks};
use super::{Own, SheetScreen};
use crate::inscription::ledger::Asset;
use crate::inscription::sheets::{Grant, Move, Pay};
use crate::inscription::table::events::Kind;
use crate::inscription::{Phase, Resource, Round, Sheet, Side};
use crate::scene::Icon;

use crate::text::{self, Words, t};
use crate::ui::theme::{GAP, ICON, PAD, TARGET, Type, palette};
use crate::ui::widgets::{Button, Text, Tile, layout, paint};
use egui::{Ui, Vec2, vec2};

impl SheetScreen {
    pub(super) fn spending(&mut self, ui: &mut Ui, desk: &mut Desk, own: Own, offers: &[Move]) {
        if let Some(round) = desk.view.round() {
            layout::panel(ui, None, |ui| self.step(ui, desk, own, round, offers));
        } else if desk.view.phase() == Phase::LastCall {
            layout::panel(ui, None, |ui| Text::new(t!("sheet-last-call"), Type::Body).show(ui));
        }
        if self.aim.by_hand {
            layout::panel(ui, Some(palette(ui).red), |ui| self.hand(ui, own));
        } else if let Some(grant) = own.sheets.grant() {
            layout::panel(ui, Some(palette(ui).gold), |ui| self.grant(ui, desk, own, grant));
        }
        layout::wrapped(ui, |ui| {
            let width = layout::share(ui, Asset::STOCK.len() / 2);
            for asset in Asset::STOCK {
                let held = own.ledger.tally().held(asset);
                if asset == Asset::TradeGood && held > 0 {
                    if stock::counter(
                        ui,
                        self.payment(Pay::TradeGood, asset.words()),
                        asset,
                        own.ledger,
                        width,
                    ) {
                        self.aim = self.aim.toggled(Pay::TradeGood);
                    }
                } else {
                    let name = format!("{}: {held}", asset.words());
                    stock::counter(
                        ui,
                        Tile::new(&name).unless(Some(name)),
                        asset,
                        own.ledger,
                        width,
                    );
                }
            }
        });
        desk.hand(ui, self.viewing.or(own.ledger.active()));
        self.aim.settle(own.sheets);
    }

    fn payment(&self, pay: Pay, name: String) -> Tile {
        Tile::new(t!("sheet-pay-with", pay = name.as_str()))
            .hint(t!("sheet-pay-hint", pay = text::capitalized(&name)))
            .selected(self.aim.paying == Some(pay))
    }

    fn step(&mut self, ui: &mut Ui, desk: &mut Desk, own: Own, round: &Round, offers: &[Move]) {
        step::title(ui, round);
        match round.event.kind() {
            Kind::Strategy(_) => {
                step::dice(ui, desk, own.ledger, round);
                return self.resources(ui, desk, own, offers);
            }
            Kind::War if round.war.is_none() => {
                let [left, right] = Side::ALL
                    .map(|side| own.sheets.strength(round.event.stage().section() as u8, side));
                Text::new(t!("sheet-strength", left = left, right = right), Type::Body).show(ui);
                ai_tracks::number(ui, desk, t!("ai-strength"), 5.0 * PAD);
            }
            _ => {}
        }
        step::settled(ui, desk, own.ledger, round);
    }

    fn resources(&mut self, ui: &mut Ui, desk: &mut Desk, own: Own, offers: &[Move]) {
        let (left, colours) = (own.sheets.resources_left(), palette(ui));
        layout::row(ui, |ui| {
            let width = layout::share(ui, Resource::ALL.len());
            for (resource, count) in Resource::ALL.into_iter().zip(left) {
                let (icon, pay) = (Icon::from(resource), Pay::Resource(resource));
                let tile = self.payment(pay, resource.words()).unless(
                    (count == 0).then(|| t!("amount", count = 0, resource = resource.words())),
                );
                let (rect, pressed) = tile.show(ui, vec2(width, TARGET));
                let ((picture, figure), strength) = (
                    rect.shrink(GAP / 2.0).split_left_right_at_fraction(0.56),
                    if count == 0 { 0.25 } else { 1.0 },
                );
                paint::icon(
                    ui.painter(),
                    icon,
                    picture.center(),
                    ICON + GAP,
                    colours.ink(icon.ink()).gamma_multiply(strength),
                );
                Text::new(count.to_string(), Type::Title)
                    .colour(colours.text.gamma_multiply(strength))
                    .centred()
                    .at(ui, figure);
                if pressed {
                    self.aim = self.aim.toggled(pay);
                }
            }
        });
        match (own.ledger.active(), self.viewing) {
            (None, Some(sheet)) if let Some(offer) = desk.offers.make_active(sheet) => {
                desk.grid(ui, &[offer], 1, Type::Caption);
            }
            (None, _) => drop(Text::new(t!("sheet-pick"), Type::Small).show(ui)),
            (Some(active), viewing)
                if viewing.is_none_or(|sheet| sheet == active)
                    && left != [0; 3]
                    && offers
                        .iter()
                        .all(|offer| matches!(offer.pay, Pay::TradeGood | Pay::Asset)) =>
            {
                Text::new(t!("sheet-no-use"), Type::Small).show(ui);
            }
            _ => {}
        }
    }

    fn grant(&mut self, ui: &mut Ui, desk: &mut Desk, own: Own, grant: &Grant) {
        if let Some(source) = &grant.source {
            Text::new(source.words(), Type::Caption).colour(palette(ui).gold).show(ui);
        }
        Text::new(text::inscription::sheets::grant(grant), Type::Strong).show(ui);
        self.orientation_buttons(ui, own);
        let answers = desk.offers.effect_answers();
        if !answers.is_empty() {
            desk.grid(ui, &answers, answers.len(), Type::Strong);
        }
    }

    /// The unit as it is turned, between the buttons that turn and flip it.
    fn orientation_buttons(&mut self, ui: &mut Ui, own: Own) {
        const PIP: f32 = 11.0;
        let board = own.sheets.board(Sheet::Warfare);
        let Some((_, unit)) = board
            .and_then(|board| self.aim.unit(own.sheets, &board))
            .filter(|(_, unit)| unit.orientations.len() > 1)
        else {
            return;
        };
        layout::row(ui, |ui| {
            let width = layout::share(ui, 3);
            if Button::symbol(Icon::Turn, t!("sheet-turn")).width(width).show(ui) {
                self.aim = self.aim.turned(unit);
            }
            let ((_, rect), shape) = (ui.allocate_space(vec2(width, TARGET)), self.aim.shape(unit));
            let extent = shape
                .iter()
                .fold(Vec2::ZERO, |extent, &[x, y]| extent.max(vec2(x.into(), y.into())));
            for &[x, y] in shape {
                ui.painter().circle_filled(
                    rect.center() + (vec2(x.into(), y.into()) - extent / 2.0) * vec2(PIP, -PIP),
                    PIP * 0.44,
                    palette(ui).green,
                );
            }
            if Button::symbol(Icon::Flip, t!("sheet-flip")).width(width).show(ui) {
                self.aim = self.aim.flipped(unit);
            }
        });
    }

    fn hand(&mut self, ui: &mut Ui, own: Own) {
        Text::new(t!("sheet-by-hand-help"), Type::Small).colour(palette(ui).text).show(ui);
        let Some(board) =
            own.sheets.board(Sheet::Warfare).filter(|_| self.viewing == Some(Sheet::Warfare))
        else {
            return;
        };
        layout::wrapped(ui, |ui| {
            let width = layout::share(ui, 3);
            for (index, unit) in (0..).zip(&board.layout.units) {
                if Button::new(unit.name.as_str())
                    .name(t!("sheet-hand-unit", unit = unit.name.as_str()))
                    .text(Type::Tiny)
                    .selected(self.aim.hand_unit == index)
                    .width(width)
                    .show(ui)
                {
                    self.aim.hand_unit = index;
                }
            }
        });
        self.orientation_buttons(ui, own);
    }
}
