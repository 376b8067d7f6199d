//! Counting command tokens, and changes to who sits at the table.

use super::{Form, FormId, Offer, Offers};
use crate::imperium::table::holdings::{Change, Counter};
use crate::imperium::{Command, Phase, Player};
use crate::journal::{MAX_NAME, Seat};
use crate::scene::Icon;
use crate::screens::Fields;
use crate::screens::field::Text;
use crate::text::t;

impl<'a> Offers<'a> {
    /// Starts counting every seat's tokens and goods. It is there before the first round, and is
    /// blocked once everyone counts.
    pub fn count_tokens(self) -> Option<Offer> {
        let table = self.table();
        let offers = self.for_table().filter(|_| table.phase == Phase::Preparing)?;
        let start = |seat: Seat| {
            let count = table.held(seat, Counter::Tactic);
            Command::Track(seat, Change::Count(Counter::Tactic, count))
        };
        let is_on = table.holdings.iter().all(|held| held.counts);
        let offer = offers.offer_all(t!("ti-count-tokens"), table.seats().map(start).collect());
        let icon = if is_on { Icon::Check } else { Icon::Plus };
        Some(offer.chosen(is_on).icon(icon).unless(is_on.then(|| t!("ti-counting"))))
    }

    pub fn reseat(self, seat: Seat, change: impl FnOnce(&mut Player)) -> Command {
        let mut player = self.table().players[seat.index()].clone();
        change(&mut player);
        Command::Reseat(seat, player)
    }

    pub fn names(self, seat: Seat) -> Form<'a> {
        let player = &self.table().players[seat.index()];
        let name =
            Text::new("name", t!("name-of-seat", number = seat.0 + 1), &player.name, MAX_NAME);
        let faction = player.faction.as_deref().unwrap_or_default();
        let faction = Text::new("faction", t!("ti-faction"), faction, MAX_NAME);
        let fields = Fields::new(vec![name.field(), faction.field()], move |filled| {
            let command = self.reseat(seat, |player| {
                player.name = name.value(filled).trim().to_owned();
                player.faction = Player::typed_faction(faction.value(filled));
            });
            Ok(vec![self.sent(command)])
        });
        self.new_form(FormId::Names(seat), t!("rename"), fields)
    }
}
