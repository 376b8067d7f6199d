//! A Sheets seat's bot. It plays only what is on offer, as a person at the screen does.

use super::worth::Appraiser;
use super::{Bots, Policy};
use crate::inscription::sheets::{Granted, Move, Pay};
use crate::inscription::table::flow::Next;
use crate::inscription::{Refusal, SeatCommand, Sheet};
use crate::journal::{Actor, Seat};
use std::cell::LazyCell;

/// What a mark must be worth for the greedy bot to pay a trade good, or another asset, for it.
const TRADE_GOOD_THRESHOLD: f32 = 1.0;
const ASSET_THRESHOLD: f32 = 0.5;

impl Bots {
    pub(super) fn play_on_sheets(&mut self, seat: Seat) -> Result<(), Refusal> {
        while let Some(command) = self.next_command(seat) {
            self.act(seat, command)?;
        }
        let view = self.view(Actor::Seat(seat));
        let (next, Some(sheets)) = (view.next(), view.sheets()) else { return Ok(()) };
        let free_votes = sheets.free_votes();
        if next == Next::Count { self.vote_from_stock(seat, free_votes) } else { Ok(()) }
    }

    fn next_command(&mut self, seat: Seat) -> Option<SeatCommand> {
        let view = self.played.journal.state().view(Actor::Seat(seat));
        let (sheets, ledger, greedy) =
            (view.sheets()?, view.ledger()?, self.policy == Policy::Greedy);
        let (appraiser, chance) = (Appraiser::new(&view, &sheets), &mut self.chance);
        let mut noise = |scale: f32| chance.below(1000) as f32 / 1000.0 * scale;
        let marking = view.round().is_some_and(|round| !round.event.resources().is_empty());
        let offers: Vec<Move> = match (sheets.grant(), ledger.active()) {
            (Some(grant), _) if matches!(grant.what, Granted::Offer(_)) => {
                return Some(SeatCommand::Answer(greedy || noise(1.0) < 0.5));
            }
            (Some(grant), _) => Sheet::ALL
                .into_iter()
                .filter(|&sheet| grant.sheet().is_none_or(|only| only == sheet))
                .flat_map(|sheet| sheets.offers(sheet))
                .collect(),
            _ if !marking => return None,
            (None, None) => {
                let appeal = Sheet::ALL.map(|sheet| {
                    (sheet, if greedy { appraiser.sheet(sheet) + noise(1.5) } else { noise(1.0) })
                });
                return best(appeal).map(SeatCommand::Activate);
            }
            (None, Some(active)) => {
                let relic = view
                    .relics(seat)
                    .into_iter()
                    .filter(|relic| !relic.played)
                    .find_map(|relic| relic.name);
                let ability = sheets
                    .per_active()
                    .into_iter()
                    .find(|usable| usable.state.is_ok() && view.now().step == 3);
                if let Some(command) = relic
                    .cloned()
                    .map(SeatCommand::PlayRelic)
                    .or(ability.map(|usable| SeatCommand::Use(usable.card.clone())))
                {
                    return Some(command);
                }
                sheets.offers(active)
            }
        };
        let boards = Sheet::ALL.map(|sheet| {
            LazyCell::new({
                let sheets = &sheets;
                move || sheets.board(sheet)
            })
        });
        let rated = offers.into_iter().filter_map(|offer| {
            let worth = if greedy {
                appraiser.act(boards[offer.sheet as usize].as_ref()?, &offer.act) + noise(0.15)
            } else {
                noise(1.05)
            };
            let threshold = match offer.pay {
                Pay::TradeGood => TRADE_GOOD_THRESHOLD,
                Pay::Asset => ASSET_THRESHOLD,
                _ => return Some((offer, worth)),
            };
            (worth > threshold).then_some((offer, worth - threshold))
        });
        best(rated).map(SeatCommand::Mark)
    }
}

fn best<T>(rated: impl IntoIterator<Item = (T, f32)>) -> Option<T> {
    rated.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(choice, _)| choice)
}
