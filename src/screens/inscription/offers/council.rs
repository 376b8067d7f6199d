//! A council: its agenda, the ballots and the roll-off.

use super::{Form, FormId, Offer, Offers};
use crate::inscription::ledger::Asset;
use crate::inscription::table::council::{
    Ballot, Docket, MAX_VOTES, VoteResult, sixths_to_beat_ai,
};
use crate::inscription::table::flow::Next;
use crate::inscription::{Command, Dealer, SeatCommand};
use crate::journal::{Actor, Seat};
use crate::screens::Fields;
use crate::screens::field::{Choice, Number};
use crate::screens::inscription::Node;
use crate::screens::tree::{Shape, group};
use crate::text::inscription::ledger;
use crate::text::{Words, t};

/// `None` abstains.
const SIDES: [Option<VoteResult>; 3] = [Some(VoteResult::Pass), Some(VoteResult::Fail), None];

fn side_field(name: String, chosen: Option<Option<VoteResult>>) -> Choice<Option<VoteResult>> {
    Choice::new("side", name, chosen, SIDES, |side| {
        side.map_or_else(|| t!("abstain"), |side| side.words())
    })
}

impl<'a> Offers<'a> {
    /// The agendas of this stage, to name the one on the table.
    pub fn agendas(self) -> Vec<Offer> {
        let view = self.view();
        let on_the_table = view.options().cards == Dealer::Table && view.difficulty().is_none();
        let is_asked = on_the_table && view.next() == Next::Count;
        let Some(round) = view.round().filter(|_| is_asked) else {
            return Vec::new();
        };
        let cards = view.game_box().agendas.iter().filter(|card| card.stage == round.event.stage());
        let offers = cards.filter_map(|card| {
            let docket = Docket { first: card.name.clone(), counter: None };
            let named = round.docket.as_ref() == Some(&docket);
            Some(self.speakers(card.name.words(), Command::Docket(docket))?.chosen(named))
        });
        offers.collect()
    }

    /// The ballot that a seat calls out: a Paper seat, or a pad that the table has taken over.
    /// Picking a side gives it at least one vote.
    pub fn announced_ballot(self, seat: Seat) -> Option<Form<'a>> {
        let view = self.view();
        if self.viewer != Actor::Table
            || view.next() != Next::Count
            || self.comes_from_its_pad(seat)
        {
            return None;
        }
        let cast = view.ballot(view.round()?, seat).unwrap_or_default();
        let name = t!("votes-of", name = self.name(seat));
        let votes = Number::from_zero("votes", name, cast.votes, MAX_VOTES);
        let chosen = if cast.votes == 0 { Some(None) } else { cast.side.map(Some) };
        let side = view.difficulty().is_none().then(|| side_field(self.name(seat), chosen));
        // A pad spends its votes from stock, so it has to know which were free.
        let free = view.mirrors(seat).then(|| {
            Number::from_zero(
                "free",
                t!("ballot-free-of", name = self.name(seat)),
                cast.free,
                MAX_VOTES,
            )
        });
        let mut layout = vec![group(Shape::Fields, [&votes]).with(&side)];
        layout.extend(free.as_ref().map(Node::from));
        let id = FormId::AnnouncedBallot(seat);
        let form = self.grouped_form(id, self.name(seat), layout, move |filled| {
            let typed = votes.count(filled)?;
            let picked = side.as_ref().filter(|side| side.is_changed(filled));
            let ballot = match picked.and_then(|side| side.read(filled)) {
                Some(None) => Ballot::default(),
                Some(side) => Ballot { side, votes: typed.max(1), ..cast },
                None => Ballot { votes: typed, ..cast },
            };
            let free = free.as_ref().map_or(Ok(0), |free| free.count(filled))?;
            let ballot = Ballot { free: free.min(ballot.votes), ..ballot };
            let command = Command::Seat(seat, SeatCommand::Ballot(ballot));
            // Even a pad's abstention has to be sent.
            let stands = ballot == cast && (filled.partly || !view.mirrors(seat));
            Ok(if stands { Vec::new() } else { vec![command] })
        });
        Some(form.awaited().live())
    }

    /// The viewer's own ballot. It starts from the one sent.
    pub fn secret_ballot(self) -> Option<Form<'a>> {
        let view = self.view();
        let ledger = view.ledger()?;
        let seat = ledger.seat;
        let against_ai = view.difficulty().is_some();
        let round =
            view.round().filter(|_| view.next() == Next::Count && self.may_send_hidden(seat))?;
        let sent = view.ballot(round, seat).filter(|ballot| ballot.secret);
        let given = view.sheets().map_or(0, |sheets| sheets.free_votes());
        let start = sent.unwrap_or(Ballot { votes: given, free: given, ..Ballot::default() });
        let held = ledger.tally().held(Asset::Vote);
        let paid = if view.mirrors(seat) {
            let stock = t!("ballot-stock", held = ledger::held(ledger.tally(), Asset::Vote));
            Number::from_zero("paid", stock, start.paid(), held)
        } else {
            Number::from_zero("paid", t!("column-votes"), start.votes, MAX_VOTES)
        };
        // A sheet on screen knows the cards that give free votes.
        let most_free = if self.pad().is_some() { MAX_VOTES.saturating_sub(held) } else { given };
        let free =
            Number::from_zero("free", t!("ballot-free"), start.free.min(most_free), most_free);
        let side = side_field(t!("ballot-side"), sent.map(|ballot| ballot.side));
        let mut fields = vec![paid.field()];
        if most_free > 0 {
            fields.push(free.field());
        }
        if !against_ai {
            fields.push(side.field());
        }
        let is_secret = self.is_window && !against_ai;
        for field in &mut fields {
            field.is_secret = is_secret;
        }
        let fields = Fields::new(fields, move |filled| {
            let free = free.count(filled)?;
            let votes = paid.count(filled)? + free;
            let ballot = match side.read(filled).filter(|_| !against_ai) {
                Some(None) => Ballot::default(),
                Some(Some(_)) if votes == 0 => return Err(t!("ballot-how-many")),
                None if votes > 0 && !against_ai => return Err(t!("ballot-no-side")),
                // A masked form looks the same filled in or not, so an untouched one is no abstention.
                None if is_secret => return Err(t!("ballot-untouched")),
                side => Ballot { side: side.flatten(), votes, free, secret: true },
            };
            Ok(vec![Command::Seat(seat, SeatCommand::Ballot(ballot))])
        });
        let help = if is_secret {
            t!("ballot-masked")
        } else if view.mirrors(seat) {
            t!("ballot-help")
        } else {
            t!("phone-council-help")
        };
        let form = self.new_form(FormId::SecretBallot, t!("pad-ballot-cast"), fields);
        Some(form.help(help).sent_with(t!("phone-send-ballot")).awaited())
    }

    /// The fewest votes for each chance of beating the AI's die that the viewer can afford, after
    /// casting none from stock. Each has its chance as its detail.
    pub fn ballots_against_ai(self) -> Vec<Offer> {
        let view = self.view();
        let track = view.ai_number().filter(|_| view.next() == Next::Count);
        let (Some(ledger), Some(track), Some(round)) = (self.own_ledger(), track, view.round())
        else {
            return Vec::new();
        };
        let given = view.sheets().map_or(0, |sheets| sheets.free_votes());
        let most = given.saturating_add(ledger.tally().held(Asset::Vote)).min(MAX_VOTES);
        let sent = view.ballot(round, ledger.seat).filter(|ballot| ballot.secret);
        let useful = (1..=3).map(|more| track.saturating_add(more));
        let counts =
            [given].into_iter().chain(useful.filter(|&votes| votes > given && votes <= most));
        let cast = |votes: u8| {
            let ballot = Ballot { side: None, votes, free: given, secret: true };
            let label = t!("phone-ballot", votes = votes);
            let chance = t!("ballot-chance", sixths = sixths_to_beat_ai(votes, track));
            let offer = self.for_seat(ledger.seat, label, SeatCommand::Ballot(ballot));
            offer.detail(chance).chosen(sent.is_some_and(|sent| sent.votes == votes))
        };
        counts.map(cast).collect()
    }

    /// Lets the table abstain for a pad, so that the count does not wait for a player who has left.
    pub fn abstain_for(self, seat: Seat) -> Option<Offer> {
        let view = self.view();
        let waits = view.next() == Next::Count && view.mirrors(seat) && !view.is_ready(seat);
        let abstain = SeatCommand::Ballot(Ballot::default());
        (waits && self.viewer == Actor::Table)
            .then(|| self.for_seat(seat, t!("abstain"), abstain).under(&self.name(seat)))
    }

    /// Breaks a tie for most votes: with the app's dice, or by naming who won with the table's.
    pub fn roll_off(self) -> Vec<Offer> {
        let view = self.view();
        let undecided = view.round().is_some_and(|round| round.roll_off.is_none());
        let named = |seat: Seat| {
            let offer = self.speakers(self.name(seat), Command::RollOff(Some(seat)))?;
            Some(offer.named(t!("log-roll-off", name = self.name(seat))))
        };
        let mut offers = match view.options().dice {
            _ if !undecided => Vec::new(),
            Dealer::App => Vec::from_iter(self.speakers(t!("roll-off"), Command::RollOff(None))),
            Dealer::Table => view.top_voters().into_iter().filter_map(named).collect(),
        };
        offers.retain(Offer::is_open);
        offers
    }
}
