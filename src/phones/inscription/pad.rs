//! The score pad: the active sheet, a button for each asset, and the stock.

use super::taps::Tap;
use super::{Dialog, Look, Own, Tab, act, forms};
use crate::inscription::ledger::{Asset, Item};
use crate::inscription::{Dealer, Resource, SeatCommand, Sheet};
use crate::phones::page;
use crate::phones::page::{Button, Does, Node, Picture, Shape, Style, group, text};
use crate::scene::{self, Icon, Ink};
use crate::text::inscription::effects::card_text;
use crate::text::inscription::ledger::caption;
use crate::text::inscription::table;
use crate::text::{Words, t};

pub(super) fn token(asset: Asset) -> Picture {
    Picture::square(&scene::inscription::asset_token(asset, Picture::CENTRE, Picture::SIDE * 0.47))
}

pub(super) fn icon(asset: Asset) -> Picture {
    Picture::square(&scene::inscription::asset_icon(asset, Picture::CENTRE, Picture::SIDE * 0.84))
}

/// A VP asset, or a physical relic.
pub(super) fn worth(relic: bool, vp: i8) -> Item {
    if relic { Item::Relic(vp) } else { Item::Claim(Asset::Vp(vp)) }
}

/// Adds the pad to `main`, and returns what to mark on paper, which stays in view.
pub(super) fn show(own: Own, main: &mut Vec<Node>) -> Vec<Node> {
    let Own { view, ledger, .. } = own;
    let book = |item: Item| {
        ledger.active().map_or_else(
            || Does::Say(t!("pad-pick-sheet")),
            |sheet| act(SeatCommand::Book(sheet, item)),
        )
    };
    let sheets = Sheet::ALL.map(|sheet| {
        let button = Button::symbol(
            Picture::icon(sheet),
            t!("pad-activate", sheet = sheet.words()),
            act(SeatCommand::Activate(sheet)),
        );
        button
            .detail(sheet.words())
            .selected(ledger.active() == Some(sheet))
            .ink(Icon::from(sheet).ink())
    });
    main.push(group(Shape::Even, sheets));

    let asks = |relic: bool| {
        if ledger.active().is_some() {
            own.open(Dialog::Points { relic })
        } else {
            book(worth(relic, 0))
        }
    };
    let claim = |asset: Asset| {
        let does = if asset == Asset::Relic && view.options().cards == Dealer::Table {
            asks(true)
        } else {
            book(Item::Claim(asset))
        };
        let button = Button::symbol(token(asset), t!("pad-claim", asset = asset.words()), does);
        if matches!(asset, Asset::Vp(_)) { button } else { button.detail(caption(asset)) }
    };
    let points = [1, 2, 3, 4].map(|vp| claim(Asset::Vp(vp))).into_iter().chain([Button::new(
        "",
        asks(false),
    )
    .name(t!("pad-other-vp"))
    .detail(t!("pad-other-vp"))]);
    let assets =
        Asset::STOCK.into_iter().chain(Asset::IMMEDIATE).chain([Asset::Relic, Asset::Mecatol]);
    main.push(group(Shape::Tiles, points.chain(assets.map(claim))));

    let held = Asset::STOCK
        .into_iter()
        .map(|asset| (asset, ledger.tally().held(asset)))
        .filter(|(_, held)| *held > 0);
    let stock: Vec<Button> = held
        .map(|(asset, held)| {
            Button::new(held.to_string(), book(Item::Spend(asset)))
                .name(t!("pad-spend", asset = asset.words()))
                .picture(icon(asset))
        })
        .collect();
    if !stock.is_empty() {
        main.push(group(
            Shape::Panel,
            [text(t!("pad-stock"), Style::Small), group(Shape::Wrap, stock)],
        ));
    }
    if let Some(sheet) = ledger.active() {
        let technologies = (0..).zip(view.game_box().technologies_on(sheet)).map(|(slot, card)| {
            let unlocked = ledger.tally().has_technology(sheet, slot);
            let button = Button::new(card.name.words(), book(Item::Technology(slot)))
                .name(t!("pad-unlock", name = card.name.words()));
            let button =
                button.picture(Picture::icon(if unlocked { Icon::Check } else { Icon::Lock }));
            button.detail(card_text(&card.abilities, &card.note)).selected(unlocked).ink(Ink::Green)
        });
        main.push(group(Shape::Column, technologies));
    }
    main.extend(tracker(own));
    let reminders =
        view.round().map(|round| table::reminders(ledger, round.event.kind())).unwrap_or_default();
    main.extend(
        reminders.into_iter().map(|reminder| text(reminder, Style::Small).inked(Ink::Green)),
    );

    let prompts = table::prompts(&view, ledger, &ledger.entries());
    let lines = prompts
        .into_iter()
        .map(|(entry, prompt)| text(format!("{entry}. {prompt}"), Style::Small).inked(Ink::Gold));
    lines.chain(relics_in_hand(own).map(Node::from)).collect()
}

pub(super) fn relics_in_hand(own: Own) -> Option<Button> {
    let count = own.view.relics(own.seat).iter().filter(|relic| !relic.played).count();
    let hand = page::look(&Look { tab: Tab::Cards, ..own.look });
    (count > 0).then(|| {
        Button::new(t!("sheet-relics-in-hand", count = count), hand)
            .picture(Picture::icon(Icon::Relic))
    })
}

/// This step's resources. Tapping one ticks it off.
fn tracker(own: Own) -> Option<Node> {
    let (resources, ticked) = (own.ledger.resources(), own.ledger.ticked());
    let mut buttons = Vec::new();
    for (index, kind) in Resource::ALL.map(Some).into_iter().chain([None]).enumerate() {
        let (icon, name) = kind.map_or((Icon::TradeGood, Asset::TradeGood.words()), |resource| {
            (resource.into(), resource.words())
        });
        for nth in 0..resources.iter().filter(|&&resource| resource == kind).count() as u8 {
            let (spent, mut then) = (nth < ticked[index], ticked);
            then[index] = if spent { nth } else { nth + 1 };
            let name = t!("pad-tick", resource = name.as_str(), nth = nth + 1);
            buttons.push(Button::symbol(
                Picture::icon(if spent { Icon::Cross } else { icon }),
                name,
                act(SeatCommand::Tick(then)),
            ));
        }
    }
    (!buttons.is_empty()).then(|| {
        group(Shape::Panel, [text(t!("sheet-left"), Style::Small), group(Shape::Wrap, buttons)])
    })
}

pub(super) fn points(own: Own, relic: bool) -> Option<Node> {
    let sheet = own.ledger.active()?;
    let values = (0..=11).chain(-3..=-1).map(|vp| {
        Button::symbol(
            token(Asset::Vp(vp)),
            Asset::Vp(vp).words(),
            act(SeatCommand::Book(sheet, worth(relic, vp))),
        )
    });
    let other = forms::one_number(t!("pad-other-vp"), -99..=99, Tap::Points { sheet, relic });
    Some(own.dialog(
        if relic { t!("points-relic") } else { t!("points-title") },
        vec![group(Shape::Tiles, values), other],
    ))
}
