//! Finding one of many offers, by a click or by typing a part of its name and pressing Enter.

use super::Place;
use crate::screens::Offer;
use crate::screens::tree::Node;
use crate::ui::request::Played;
use crate::ui::sender::Sender;
use crate::ui::theme::{GAP, Type};
use crate::ui::widgets::{Text, TextField};
use egui::{Ui, Vec2};

const COLUMNS: usize = 4;
const LONGEST_QUERY: usize = 40;

/// What is typed into a search. It is forgotten once the search is off the screen.
#[derive(Clone, Default)]
struct Typed {
    query: String,
    has_had_focus: bool,
    pass: u64,
}

impl<G: Played> Sender<'_, G> {
    pub(super) fn search(&mut self, ui: &mut Ui, prompt: &str, offers: &[Offer<G>]) {
        let (id, pass) = (ui.layer_id().id.with("search"), ui.cumulative_pass_nr());
        let kept = ui.data(|data| data.get_temp::<Typed>(id));
        let mut typed = kept.filter(|typed| typed.pass + 1 >= pass).unwrap_or_default();
        let field = TextField::across(ui, prompt, LONGEST_QUERY);
        let entered = field.prompt(ui, &mut typed.query, &mut typed.has_had_focus);
        let query = typed.query.trim().to_lowercase();
        ui.data_mut(|data| data.insert_temp(id, Typed { pass, ..typed }));

        let mut found = Vec::from_iter(offers.iter().map(|offer| self.checked(ui, offer)));
        found.retain(|offer| offer.label.to_lowercase().contains(&query));
        let begins_so = |offer: &Offer<G>| offer.label.to_lowercase().starts_with(&query);
        found.sort_by_key(|offer| (!offer.is_open(), !begins_so(offer)));
        if let Some(first) = found.first_mut().filter(|_| !query.is_empty()) {
            first.chosen = Some(true);
            match &first.blocked {
                Some(why) => drop(Text::new(why, Type::Body).gold().show(ui)),
                None => drop(self.take_if(ui, first, entered)),
            }
        }
        ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0);
        let nodes = Vec::from_iter(found.into_iter().map(Node::from));
        self.evenly(ui, &nodes, COLUMNS, Place::default().compact());
    }
}
