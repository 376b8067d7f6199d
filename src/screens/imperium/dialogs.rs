//! The dialogs that can lie over the table, and the offers that open them.

use super::offers::{FormId, List, Offer, Offers};
use super::{Change, Node, ScreenState, agenda, battle, holdings, objectives, table};
use crate::imperium::Imperium;
use crate::imperium::table::payment::Payment;
use crate::imperium::table::purchases::Purchase;
use crate::journal::{Actor, Seat};
use crate::screens::tree::{self, DialogSize, Shape};
use crate::session::odds_worker::OddsWorker;
use crate::text::t;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Dialog {
    /// Many offers, of which one is picked.
    List(List),
    Form(FormId),
    /// The strategy card of that number, which was played this round.
    Played(u8),
    /// The strategy cards that were played before the last.
    Earlier,
    /// The galaxy, on which that seat picks a system.
    Map(Seat),
    /// The planets on the tile of that number.
    System(Seat, u8),
    /// A purchase, with how it is to be paid once that differs from the usual way.
    Pay(Seat, Purchase, Option<Payment>),
    /// Moving tokens between pools, for that strategy card.
    Pools(Seat, u8),
    /// The planets to ready with Diplomacy.
    Readying(Seat),
    Riders(Seat),
    /// All that a seat can vote for, where that is too much for buttons.
    Outcomes(Seat),
    Laws,
    /// The revealed objective at that place.
    Objective(u8),
    /// One player's points and holdings, a part at a time.
    Player(Seat, table::Part),
    Planet(Seat, String),
    /// A phone's battle. The window has a page for it.
    Battle,
    InBattle(battle::BattleDialog),
}

pub(super) type Shown = tree::Dialog<Imperium>;

pub(super) fn titled(title: String, children: Vec<Node>) -> Shown {
    Shown::new(title, Change::Close.into(), children)
}

pub(super) fn searchable(title: String, mut offers: Vec<Offer>) -> Shown {
    offers.sort_by_key(|offer| !offer.is_open());
    titled(title, vec![tree::search(Shape::List, offers)]).sized(DialogSize::Large)
}

impl Dialog {
    /// If it is for producing units: the seat that does, and whether it follows Warfare.
    pub(super) fn production(&self) -> Option<(Seat, bool)> {
        match self {
            Dialog::Pay(seat, Purchase::Units(batch), _) => Some((*seat, batch.follows_warfare)),
            _ => None,
        }
    }

    /// Whether it asks one thing on behalf of the dialog that opened it, which then comes back.
    pub(super) fn lies_over_others(&self) -> bool {
        matches!(
            self,
            Dialog::List(_)
                | Dialog::Form(_)
                | Dialog::Planet(..)
                | Dialog::InBattle(_)
                | Dialog::Pay(..)
                | Dialog::Pools(..)
                | Dialog::Readying(_)
        )
    }

    /// Whether one order from it is likely to be followed by another.
    pub(super) fn stays_open(&self) -> bool {
        use Dialog::*;
        matches!(
            self,
            System(..)
                | Played(_)
                | Laws
                | Objective(_)
                | Player(..)
                | Pools(..)
                | Readying(_)
                | Battle
                | InBattle(battle::BattleDialog::Order(_) | battle::BattleDialog::Rift { .. })
        )
    }

    /// `None` once what it is about is gone.
    fn show(
        &self,
        offers: Offers,
        state: &ScreenState,
        odds: Option<&mut OddsWorker>,
    ) -> Option<Shown> {
        use Dialog::*;
        match self {
            Map(seat)
            | System(seat, _)
            | Pay(seat, ..)
            | Pools(seat, _)
            | Readying(seat)
            | Riders(seat)
            | Outcomes(seat)
            | Player(seat, _)
            | Planet(seat, _)
                if !offers.serves(*seat) =>
            {
                None
            }
            List(list) => Some(searchable(offers.list_title(list), offers.list(list))),
            Form(id) => {
                let form = offers.form(id)?;
                Some(titled(form.title.clone(), vec![tree::form(&form)]).sized(DialogSize::Small))
            }
            Played(card) => offers.played_card(*card),
            Earlier => {
                let cards = tree::options("", offers.earlier_cards());
                (!cards.is_empty()).then(|| titled(t!("ti-played-earlier"), vec![cards]))
            }
            Map(seat) => offers.map(*seat),
            System(seat, tile) => offers.system(*seat, *tile),
            Pay(seat, purchase, payment) => Some(offers.paying(*seat, purchase, payment.as_ref())),
            Pools(seat, card) => offers
                .table()
                .open_play_of(*card)
                .map(|_| titled(t!("ti-move-tokens"), vec![offers.pools(*seat, Some(*card))])),
            Readying(seat) => offers.readying(*seat),
            Riders(seat) => agenda::riders_of(offers, *seat),
            Outcomes(seat) => agenda::all_outcomes(offers, *seat, state.ticked.as_deref()),
            Laws => Some(agenda::laws_dialog(offers)),
            Objective(index) => objectives::dialog(offers, *index),
            Player(seat, part) => Some(table::player_dialog(offers, *seat, *part)),
            Planet(seat, name) => holdings::planet(offers, *seat, name),
            Battle => Some(battle::in_a_dialog(offers, state.battle_side, odds?)),
            InBattle(dialog) => dialog.show(offers, state.has_no_players),
        }
    }
}

impl ScreenState {
    /// The open dialogs, the one on top last. Those whose subject is gone are closed. A battle's
    /// dialog needs the viewer's `odds`.
    pub fn dialogs(&mut self, offers: Offers, mut odds: Option<&mut OddsWorker>) -> Vec<Shown> {
        let offers = Offers { overriding: self.overriding, ..offers };
        let mut shown = Vec::new();
        for (dialog, viewer) in &self.dialogs {
            let offers = if *viewer == Actor::Table { offers.for_table() } else { Some(offers) };
            match offers.and_then(|offers| dialog.show(offers, self, odds.as_deref_mut())) {
                Some(dialog) => shown.push(dialog),
                None => break,
            }
        }
        self.dialogs.truncate(shown.len());
        shown
    }
}

impl Offers<'_> {
    /// An offer that opens a dialog with these offers in it.
    pub(super) fn opener(self, label: impl Into<String>, dialog: Dialog) -> Offer {
        Offer::new(label, Change::Open(dialog, self.viewer).into())
    }

    pub(super) fn list_opener(self, list: List) -> Offer {
        self.opener(self.list_title(&list), Dialog::List(list))
    }
}
