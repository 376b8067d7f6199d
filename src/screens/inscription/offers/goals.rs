//! Mecatol Rex and the objectives: declaring them, and mending a claim.

use super::{Offer, Offers};
use crate::inscription::table::goals::{Claim, Goal};
use crate::inscription::{Command, Dealer, Moment, Name, Phase, Refusal, SeatCommand, Sheet};
use crate::journal::{Actor, Seat};
use crate::scene::Icon;
use crate::text::inscription::seat_or_ai;
use crate::text::{Words, t};

impl Offers<'_> {
    /// Whether the viewer enters the goals of that seat. `None` is the AI, whose tracks on screen do
    /// so by themselves.
    fn declares_for(self, seat: Option<Seat>) -> bool {
        let view = self.view();
        let may = match seat {
            Some(seat) => self.acts_for(seat),
            None => self.viewer == Actor::Table && self.keeps_the_ai_on_paper(),
        };
        may && !matches!(view.phase(), Phase::Preparing | Phase::Finished)
    }

    /// `None` if the viewer may not declare it, or can see that it is declared.
    pub fn declare(self, seat: Option<Seat>, goal: Goal) -> Option<Offer> {
        let view = self.view();
        if !self.declares_for(seat) || view.award(seat, goal).is_some() {
            return None;
        }
        let name = seat_or_ai(&view, seat);
        let command = Command::Declare { seat, goal, backdated: None };
        let refusal = self.refusal(self.viewer, std::slice::from_ref(&command));
        let is_secret = refusal == Some(Refusal::AlreadyClaimed);
        let full_name = t!("goal-declare", name = name.as_str(), goal = goal.words());
        // The shared screen must not tell whose sheets meet a goal while they are being marked.
        let is_by_hand = |&seat: &Seat| {
            self.game().view(Actor::Seat(seat)).meets(seat, goal).is_some()
                && view.meets(seat, goal) != Some(true)
        };
        let mut offer = match seat.filter(is_by_hand) {
            Some(seat) => {
                let label = t!("goal-by-hand", what = name);
                self.for_seat(seat, label, SeatCommand::DeclareByHand(goal))
                    .named(t!("goal-by-hand", what = full_name))
                    .detail(t!("goal-by-hand-help"))
            }
            None => self.offer(name, command).named(full_name),
        };
        // A blocked button would give away a claim that is still private.
        if is_secret {
            offer.blocked = None;
        }
        Some(offer)
    }

    /// The viewer's own, and where this screen runs the table, those of everyone else who has
    /// not reached it yet.
    pub fn declarations(self, goal: Goal) -> Vec<Offer> {
        let players =
            self.view().seats().map(|seat| self.acting_for(seat).declare(Some(seat), goal));
        let ai = self.for_table().and_then(|table| table.declare(None, goal));
        players.flatten().chain(ai).collect()
    }

    pub fn withdraw(self, claim: Claim) -> Option<Offer> {
        let label = t!("goal-withdraw", name = seat_or_ai(&self.view(), claim.seat));
        let command = Command::Withdraw { seat: claim.seat, goal: claim.goal };
        self.declares_for(claim.seat).then(|| self.offer(label, command).icon(Icon::Bin))
    }

    /// Moves a claim one step earlier, and one later.
    pub fn redate(self, claim: Claim) -> Option<[Offer; 2]> {
        if self.viewer != Actor::Table || !self.declares_for(claim.seat) {
            return None;
        }
        let view = self.view();
        let name = seat_or_ai(&view, claim.seat);
        // The AI ties over a whole round, so its claim moves by rounds.
        let mut moments = view.moments();
        moments.retain(|moment| claim.seat.is_some() || moment.round != claim.at.round);
        let earlier = moments.iter().rfind(|&&moment| moment < claim.at);
        let later = moments.iter().find(|&&moment| moment > claim.at);
        let to = |label: String, icon: Icon, moment: Option<&Moment>| {
            let backdated = Some(*moment.unwrap_or(&claim.at));
            let command = Command::Declare { seat: claim.seat, goal: claim.goal, backdated };
            let obstacle = moment.is_none().then(|| t!("refusal-no-such-step"));
            self.offer(label, command).icon(icon).unless(obstacle)
        };
        Some([
            to(t!("goal-earlier", name = name.as_str()), Icon::Left, earlier),
            to(t!("goal-later", name = name.as_str()), Icon::Right, later),
        ])
    }

    /// A sheet's objective cards, to name the one on the table.
    pub fn objective_cards(self, sheet: Sheet) -> Vec<Offer> {
        let view = self.view();
        let is_asked = view.options().cards == Dealer::Table || view.objective(sheet).is_none();
        if !is_asked || view.phase() == Phase::Finished {
            return Vec::new();
        }
        let offer = |name: &Name| {
            let offer = self.offer(name.words(), Command::Objective(sheet, name.clone()));
            offer.chosen(view.objective(sheet) == Some(name))
        };
        view.game_box().objectives_for(sheet).map(|card| offer(&card.name)).collect()
    }
}
