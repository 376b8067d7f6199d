//! What a council offers.

use crate::inscription::table::council::{Ballot, VoteResult};
use crate::inscription::table::events::Event;
use crate::inscription::tests::Table;
use crate::inscription::{Command, Resource, SeatCommand};
use crate::journal::Actor;
use crate::screens::{Attendance, Offers};

#[test]
fn everybody_rolls_off_when_nobody_votes_and_nobody_when_one_cast_most() {
    for (votes, tied) in [(0, 3), (1, 0)] {
        let mut table = Table::physical(3);
        let ballot = Ballot { side: Some(VoteResult::Pass), votes, ..Ballot::default() };
        table.flip(Event::ConveneTheCouncil).enter(0, SeatCommand::Ballot(ballot)).advance();
        if votes == 0 {
            table.speaker(Command::Die(Resource::Material));
        }
        let attendance = Attendance::default();
        let offers = Offers::in_window(&table.journal, &attendance, Actor::Table);
        assert_eq!(offers.roll_off().len(), tied);
    }
}
