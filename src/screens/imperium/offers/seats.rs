//! Counting command tokens, and changes to who sits at the table.

use super::{Form, FormId, Offer, Offers};
use crate::imperium::table::holdings::{Change, Counter};
use crate::imperium::{Command, Phase, Player};
use crate::journal::{MAX_NAME, Seat};
use crate::scene::Icon;
use crate::screens::{Field, Fields};
use crate::text::t;

impl<'a> Offers<'a> {
    /// Before the first round, unless everyone counts them already.
    pub fn count_tokens(self) -> Option<Offer> {
        let (table, offers) =
            (self.table(), self.for_table().filter(|_| self.table().phase == Phase::Preparing)?);
        let start = |seat: Seat| {
            Command::Track(
                seat,
                Change::Count(Counter::Tactic, table.holdings[seat.index()].count(Counter::Tactic)),
            )
        };
        let is_on = table.holdings.iter().all(|held| held.counts);
        let offer = offers.offer_all(t!("ti-count-tokens"), table.seats().map(start).collect());
        Some(
            offer
                .chosen(is_on)
                .icon(if is_on { Icon::Check } else { Icon::Plus })
                .unless(is_on.then(|| t!("ti-counting"))),
        )
    }

    pub fn reseat(self, seat: Seat, change: impl FnOnce(&mut Player)) -> Command {
        let mut player = self.table().players[seat.index()].clone();
        change(&mut player);
        Command::Reseat(seat, player)
    }

    /// Its fields are `name` and `faction`.
    pub fn names(self, seat: Seat) -> Form<'a> {
        let player = &self.table().players[seat.index()];
        let fields = vec![
            Field::text("name", t!("name-of-seat", number = seat.0 + 1), &player.name, MAX_NAME),
            Field::text(
                "faction",
                t!("ti-faction"),
                player.faction.as_deref().unwrap_or_default(),
                MAX_NAME,
            ),
        ];
        let fields =
            Fields::new(fields, move |filled| {
                let (name, faction) = (
                    filled.text("name").trim().to_owned(),
                    Player::typed_faction(filled.text("faction")),
                );
                Ok(vec![self.sent(
                    self.reseat(seat, |player| (player.name, player.faction) = (name, faction)),
                )])
            });
        self.new_form(FormId::Names(seat), t!("rename"), fields)
    }
}
