//! Twilight Imperium on a phone: "your turn", picks, votes, secrets, and what the seat keeps track of.

mod own;
mod taps;
mod turn;

use super::page::{self, Button, Node, Picture, Prints, Shape, group};
use super::{Hosted, Objection, Tapped, rules};
use crate::imperium::{Command, Imperium, Refusal, View};
use crate::journal::{Actor, Journal, Seat};
use crate::scene::Icon;
use crate::text::{imperium as words, number, t};
use serde::{Deserialize, Serialize};
use taps::Tap;

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
enum Tab {
    #[default]
    Turn,
    Points,
    Own,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Look {
    tab: Tab,
    /// The step of the last page.
    followed: u32,
}

/// What a seat's page is drawn from.
#[derive(Clone, Copy)]
struct Own<'a> {
    view: View<'a>,
    seat: Seat,
}

impl Hosted for Imperium {
    type Look = Look;
    type Tap = Tap;

    fn seat_labels(&self) -> Vec<(String, u8)> {
        self.table()
            .seats()
            .zip(&self.table().players)
            .map(|(seat, player)| (words::name(self.table(), seat), player.colour))
            .collect()
    }

    fn speaker(&self) -> Seat {
        self.table().speaker
    }

    fn step(&self) -> u32 {
        self.table().steps
    }

    fn page(journal: &Journal<Imperium>, seat: Seat, look: &mut Look, _: &mut Prints) -> Node {
        let (own, by) = (Own { view: journal.state().view(seat), seat }, Actor::Seat(seat));
        let view = &own.view;
        if std::mem::replace(&mut look.followed, view.steps) != view.steps
            && view.turn == Some(seat)
        {
            look.tab = Tab::Turn;
        }
        let reach = [journal.undoable(by), journal.redoable(by)]
            .map(|actions| words::reach(view, &actions));
        let header = page::header(
            Picture::badge(seat, view.players[seat.index()].colour),
            words::name(view, seat),
            words::position(view),
            reach,
        );
        let main = match look.tab {
            Tab::Turn => turn::tab(own)
                .into_iter()
                .chain([rules::button(words::topic_of_phase(view.phase))])
                .collect(),
            Tab::Points => own::points(own),
            Tab::Own => own::holdings(own),
        };
        let tabs = [
            (Tab::Turn, Icon::Clock, t!("ti-tab-turn")),
            (Tab::Points, Icon::Points, t!("ti-points")),
            (Tab::Own, Icon::Planet, t!("ti-tab-own")),
        ];
        let tabs = tabs.map(|(tab, icon, name)| {
            let label = if tab == Tab::Points {
                t!("vp", vp = number(Some(view.total(seat))))
            } else {
                name.clone()
            };
            Button::new(label, page::look(&Look { tab, ..*look }))
                .name(name)
                .picture(Picture::icon(icon))
                .selected(look.tab == tab)
        });
        let footer = turn::thumb(own).into_iter().chain([group(Shape::Even, tabs)]);
        group(Shape::Page, [header, group(Shape::Main, main), group(Shape::Footer, footer)])
    }

    fn read(&self, tapped: Tapped<Tap>, _: &mut Look) -> Result<Vec<(Actor, Command)>, Objection> {
        taps::read(self, tapped).map(|command| vec![command])
    }

    fn explain(&self, _: Seat, refusal: &Refusal) -> Objection {
        let table = self.table();
        Objection {
            why: words::refusal(refusal, Some(table)),
            rule: Some(words::topic_of_refusal(refusal, table.phase)),
        }
    }
}
