//! The Speaker's table: phases and turns, points, agendas, and what players choose to keep track of.

pub mod agenda;
pub mod awards;
pub mod cards;
mod command;
mod decide;
mod dependence;
pub mod engagement;
mod fact;
mod flow;
pub mod holdings;
mod muster;
mod outcomes;
pub mod payment;
pub mod planets;
pub mod points;
pub mod production;
pub mod purchases;
pub mod receipts;
pub mod research;
mod seating;
mod secondary;
mod state;
pub mod timing;
mod winning;

pub use command::{Action, Command, Refusal};
pub use fact::Fact;
pub use flow::{Next, STRATEGY_CARDS};
pub use secondary::{
    DIPLOMACY, IMPERIAL, LEADERSHIP, MECATOL_REX, POLITICS, Secondary, TECHNOLOGY, TRADE, WARFARE,
};
pub use state::{Imperium, Phase, Round, Table};

type Decision = Result<Vec<Fact>, Refusal>;

/// Whether the rules are checked, or the Speaker has overridden them. What could not be stored or
/// shown is refused either way.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Rigor {
    Rules,
    Override,
}

impl Rigor {
    fn demands(self, holds: bool, refusal: Refusal) -> Result<(), Refusal> {
        refusal.unless(holds || self == Rigor::Override)
    }
}
