//! What the parts of a screen are built from: who is looking, at which game, with what open.

use super::offers::{Offer, Offers};
use super::photos::Photos;
use super::{Dialog, Node, Press, ScreenState, Tab};
use crate::inscription::game_box::CardKind;
use crate::inscription::ledger::LedgerView;
use crate::inscription::{Name, Phase, Question, View};
use crate::journal::Seat;
use crate::scene::Icon;
use crate::screens::tree::{Picture, SeatRow, Shape, group};
use crate::session::album::Album;
use crate::text::Words;
use crate::text::inscription::player_name;

/// It holds the view of one seat or of the shared screen, and no other.
#[derive(Clone, Copy)]
pub struct Viewpoint<'a> {
    pub offers: Offers<'a>,
    pub photos: Photos<'a>,
    pub view: View<'a>,
    pub state: &'a ScreenState,
}

/// The viewpoint of one seat, which has a ledger.
#[derive(Clone, Copy)]
pub struct Own<'a> {
    pub viewpoint: Viewpoint<'a>,
    pub ledger: LedgerView<'a>,
    pub seat: Seat,
}

impl<'a> std::ops::Deref for Own<'a> {
    type Target = Viewpoint<'a>;

    fn deref(&self) -> &Viewpoint<'a> {
        &self.viewpoint
    }
}

impl<'a> Viewpoint<'a> {
    pub fn new(offers: Offers<'a>, album: &'a Album, state: &'a ScreenState) -> Self {
        Viewpoint { offers, photos: Photos::new(offers, album), view: offers.view(), state }
    }

    /// `None` for the shared screen.
    pub fn own(self) -> Option<Own<'a>> {
        Some(Own { viewpoint: self, seat: self.offers.seat()?, ledger: self.view.ledger()? })
    }

    pub fn name(self, seat: Seat) -> String {
        player_name(&self.view, seat)
    }

    /// The press that makes this change to the state.
    pub fn turn(self, change: impl FnOnce(&mut ScreenState)) -> Press {
        let mut state = self.state.clone();
        change(&mut state);
        Press::Change(state)
    }

    pub fn open(self, dialog: Dialog) -> Press {
        self.turn(|state| state.dialog = Some(dialog))
    }

    pub fn opener(self, label: String, dialog: Dialog) -> Offer {
        Offer::new(label, self.open(dialog))
    }

    pub fn close(self) -> Press {
        self.turn(|state| state.dialog = None)
    }

    /// The last row of a dialog that stays open until it is closed. It is the gold button, unless
    /// something `above` it asks a question.
    pub fn exit(self, label: String, above: &[Node]) -> Node {
        let primary = !above.iter().any(asks);
        group(Shape::Exits, [Offer { primary, ..Offer::new(label, self.close()) }])
    }

    /// A player's badge and name, with their faction.
    pub fn player(self, seat: Seat) -> Node {
        let colour = self.view.player(seat).colour;
        let row = SeatRow {
            seat,
            colour,
            badge: Picture::badge(seat, colour),
            name: self.name(seat),
            note: self.view.faction(seat).map(Words::words).unwrap_or_default(),
            speaker: None,
            chips: Vec::new(),
            stock: String::new(),
            score: None,
            progress: 0.0,
            has_turn: false,
            is_idle: false,
            offer: None,
        };
        row.into()
    }

    /// Turns the window to that seat's screen, or to the table's.
    pub fn show_seat(self, seat: Option<Seat>) -> Press {
        self.turn(|state| state.seat = seat)
    }

    pub fn show_tab(self, tab: Tab) -> Press {
        self.turn(|state| *state = ScreenState { tab, dialog: None, older: 0, ..state.clone() })
    }

    /// The first open question that has not been put off.
    pub fn question(self) -> Option<(Offers<'a>, Question)> {
        let mut open = self.offers.open_questions().into_iter();
        open.find(|(_, asked)| !self.state.put_off.contains(asked))
    }

    /// The seat's own answers that can be mended, and for the Speaker everybody's.
    pub fn mendable(self) -> Vec<(String, Question)> {
        let mut mendable = self.offers.mendable();
        let others = self.offers.for_table().map(Offers::mendable).unwrap_or_default();
        for answer in others {
            if !mendable.contains(&answer) {
                mendable.push(answer);
            }
        }
        mendable
    }

    /// The button that adds a line to a card, or changes it.
    pub fn pencil(self, kind: CardKind, card: &Name) -> Option<Node> {
        let form = self.offers.note(kind, card)?;
        let open = self.open(Dialog::Form(form.id));
        Some(Offer::symbol(Picture::icon(Icon::Pencil), form.title, open).into())
    }
}

impl Own<'_> {
    /// Whether the first tab has a pad or a sheet on it.
    pub fn is_marking(self) -> bool {
        self.view.mirrors(self.seat)
            && !matches!(self.view.phase(), Phase::Scoring | Phase::Finished)
    }
}

fn asks(node: &Node) -> bool {
    match node {
        Node::Group { children, .. } => children.iter().any(asks),
        other => matches!(other, Node::Asked(_)),
    }
}
