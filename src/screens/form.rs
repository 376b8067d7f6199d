//! Forms: their fields, how those are grouped, and the commands that they come to.

use super::tree::Node;
use super::{Draft, Field, Offer, Offers, Order, Screens};
use crate::journal::{Actor, Seat};
use crate::session::Intent;
use crate::text::t;
use serde::{Deserialize, Serialize};

/// A draft that is being read.
pub(super) struct Filled<'a> {
    draft: &'a Draft,
    /// One field has just changed, and the rest may still come.
    pub partly: bool,
}

impl std::ops::Deref for Filled<'_> {
    type Target = Draft;

    fn deref(&self) -> &Draft {
        self.draft
    }
}

type Remark<'a, Command> = Box<dyn Fn(&[Command]) -> String + 'a>;
type Reading<'a, T> = Box<dyn Fn(&Filled) -> Result<T, String> + 'a>;

/// Fields that need no game, with the reading of them.
pub struct Fields<'a, T> {
    pub all: Vec<Field>,
    reading: Reading<'a, T>,
}

impl<'a, T> Fields<'a, T> {
    pub(super) fn new(
        all: Vec<Field>,
        reading: impl Fn(&Filled) -> Result<T, String> + 'a,
    ) -> Self {
        Fields { all, reading: Box::new(reading) }
    }

    pub fn read(&self, draft: &Draft) -> Result<T, String> {
        (self.reading)(&Filled { draft, partly: false })
    }

    pub(super) fn map<U>(self, then: impl Fn(T) -> U + 'a) -> Fields<'a, U>
    where
        T: 'a,
    {
        let Fields { all, reading } = self;
        Fields::new(all, move |filled| reading(filled).map(&then))
    }
}

/// Finds one form again: whose offers it is among, who sends it, and which it is.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct FormName<G: Screens> {
    pub viewer: Actor,
    pub by: Actor,
    pub id: G::FormId,
}

impl<G: Screens> PartialEq for FormName<G> {
    fn eq(&self, other: &Self) -> bool {
        (self.viewer, self.by, &self.id) == (other.viewer, other.by, &other.id)
    }
}

/// Fields that become commands.
pub struct Form<'a, G: Screens> {
    pub id: G::FormId,
    /// Who sends it.
    pub by: Actor,
    pub title: String,
    pub help: Option<String>,
    pub fields: Fields<'a, Vec<G::Command>>,
    /// Its fields in their groups. If it is empty, they stand one under the other.
    pub layout: Vec<Node<G>>,
    /// The label of the button that sends it.
    pub send: String,
    /// The open step waits for it, and whatever is typed into it is for that step alone.
    pub awaited: bool,
    /// Each change is sent at once, so it has no button.
    pub is_live: bool,
    /// Says what sending it would do, beyond what its fields show.
    remark: Option<Remark<'a, G::Command>>,
    offers: Offers<'a, G>,
}

impl<'a, G: Screens> Offers<'a, G> {
    /// `None` if what the form is about is gone, or if this screen may not send it. A phone has its
    /// own seat's forms, and the Speaker's has the table's too.
    pub fn named_form(self, name: &FormName<G>) -> Option<Form<'a, G>> {
        if name.viewer == self.viewer && name.by == self.sender() {
            return self.form(&name.id);
        }
        let table = self.for_table()?;
        match name.viewer {
            Actor::Table => table.form(&name.id),
            viewer if self.is_window => {
                Offers { viewer, on_the_table: name.by == Actor::Table, ..table }.form(&name.id)
            }
            Actor::Seat(_) => None,
        }
    }

    pub(super) fn new_form(
        self,
        id: G::FormId,
        title: String,
        fields: Fields<'a, Vec<G::Command>>,
    ) -> Form<'a, G> {
        Form {
            id,
            by: self.sender(),
            title,
            help: None,
            fields,
            send: t!("answer-keep"),
            layout: Vec::new(),
            awaited: false,
            is_live: false,
            remark: None,
            offers: self,
        }
    }

    /// A form of the fields that stand among `layout`.
    pub(super) fn grouped_form(
        self,
        id: G::FormId,
        title: String,
        layout: Vec<Node<G>>,
        reading: impl Fn(&Filled) -> Result<Vec<G::Command>, String> + 'a,
    ) -> Form<'a, G> {
        let all = layout.iter().flat_map(Node::fields).cloned().collect();
        Form { layout, ..self.new_form(id, title, Fields::new(all, reading)) }
    }
}

impl<'a, G: Screens> Form<'a, G> {
    /// In the window its fields count as they are typed. A phone still sends them together.
    pub(super) fn live(self) -> Self {
        Form { is_live: self.offers.is_window, ..self }
    }

    pub(super) fn remark(self, remark: impl Fn(&[G::Command]) -> String + 'a) -> Self {
        Form { remark: Some(Box::new(remark)), ..self }
    }

    pub(super) fn help(self, help: String) -> Self {
        Form { help: Some(help), ..self }
    }

    pub(super) fn sent_with(self, send: String) -> Self {
        Form { send, ..self }
    }

    pub(super) fn awaited(self) -> Self {
        Form { awaited: true, ..self }
    }

    pub fn name(&self) -> FormName<G> {
        FormName { viewer: self.offers.viewer, by: self.by, id: self.id.clone() }
    }

    /// What its draft is kept under.
    pub fn key(&self) -> String {
        let step = self.awaited.then(|| self.offers.game().step());
        format!("{:?} {:?} {step:?}", self.offers.viewer, self.id)
    }

    /// The seat whose typing is lost if the table moves on before the form is sent. It is `None`
    /// for a form that the step does not wait for.
    pub fn typist(&self) -> Option<Seat> {
        match self.by {
            _ if !self.awaited => None,
            Actor::Seat(seat) => Some(seat),
            Actor::Table => Some(self.offers.game().speaker()),
        }
    }

    /// The order that the fields add up to, which the rules have not seen yet.
    pub fn read(&self, draft: &Draft) -> Result<Order<G>, String> {
        Ok(Order::new(self.by, self.fields.read(draft)?))
    }

    /// For a layout that sends each change at once.
    pub fn read_change(&self, draft: &Draft) -> Result<Order<G>, String> {
        let filled = Filled { draft, partly: true };
        Ok(Order::new(self.by, (self.fields.reading)(&filled)?))
    }

    /// The button that sends it, with why that would not work yet.
    pub fn offer(&self, draft: &Draft) -> Offer<G> {
        match self.fields.read(draft) {
            Ok(commands) => {
                let remark = self.remark.as_ref().map(|remark| remark(&commands));
                self.offers.offer_by(self.by, self.send.clone(), commands).detail(remark)
            }
            Err(why) => Offer::playing(self.send.clone(), Intent::Commands(self.by, Vec::new()))
                .unless(Some(why)),
        }
    }
}
