//! What belongs to one seat at any depth: its name, faction, marker and relics.

use super::{Form, FormId, Offer, Offers};
use crate::inscription::table::events::Kind;
use crate::inscription::{Command, Dealer, Depth, MAX_NAME, Name, Phase, SeatCommand, View};
use crate::journal::{Actor, Seat};
use crate::scene::Icon;
use crate::screens::Fields;
use crate::screens::field::Text;
use crate::text::inscription::effects::card_text;
use crate::text::inscription::table::marks_paper;
use crate::text::{Words, t};

impl<'a> Offers<'a> {
    pub(super) fn may_change(self, seat: Seat) -> bool {
        self.acts_for(seat) && self.view().phase() != Phase::Finished
    }

    pub fn rename(self, seat: Seat) -> Option<Form<'a>> {
        let title = t!("name-of-seat", number = seat.0 + 1);
        let name = Text::new("name", title.clone(), &self.view().player(seat).name, MAX_NAME)
            .labelled(t!("seat-number", number = seat.0 + 1));
        let fields = Fields::new(vec![name.field()], move |filled| {
            let rename = Command::Seat(seat, SeatCommand::Rename(name.value(filled).to_owned()));
            Ok(if name.is_changed(filled) { vec![rename] } else { Vec::new() })
        });
        let form = self.new_form(FormId::Rename(seat), title, fields);
        self.may_change(seat).then(|| form.sent_with(t!("rename")).live())
    }

    /// The factions that a seat can choose from, while it can. Each has its text as its detail.
    pub fn factions(self, seat: Seat) -> Vec<Offer> {
        let view = self.view();
        let setting_up =
            view.phase() == Phase::Preparing || view.is_settling() || view.options().score_only;
        let given = view.options().guided && view.options().cards == Dealer::App;
        let is_open = setting_up || (view.faction(seat).is_none() && self.seat().is_some());
        if !self.may_change(seat) || !is_open || given {
            return Vec::new();
        }
        let choose = |name: Name| {
            let card = view.game_box().faction(&name);
            let text = card.map(|card| card_text(&card.abilities, &card.note, view.colours()));
            self.for_seat(seat, name.words(), SeatCommand::Faction(name.clone()))
                .named(t!("log-faction", name = self.name(seat), faction = name.words()))
                .detail(text)
                .chosen(view.faction(seat) == Some(&name))
        };
        view.faction_choices(seat).into_iter().map(choose).collect()
    }

    /// The optional tick that a seat has finished marking its paper.
    pub fn marker(self, seat: Seat) -> Option<Offer> {
        let view = self.view();
        let marking = matches!(view.round()?.event.kind(), Kind::Strategy(_) | Kind::Production);
        if !(marking && view.seat_count() > 1 && marks_paper(&view, seat) && self.acts_for(seat)) {
            return None;
        }
        let down = view.marker_down(seat);
        let offer = self.for_seat(seat, self.marker_name(seat), SeatCommand::MarkerDown(!down));
        Some(offer.icon(if down { Icon::Check } else { Icon::Pencil }).chosen(down))
    }

    pub fn marker_name(self, seat: Seat) -> String {
        match self.seat() {
            Some(_) => t!("phone-marker-down"),
            None => t!("marker-down", name = self.name(seat)),
        }
    }

    /// Says that a player has left the table, or is back.
    pub fn absence(self, seat: Seat) -> Option<Offer> {
        let is_absent = self.view().is_absent(seat);
        let label = if is_absent { t!("absent-back") } else { t!("absent-mark") };
        let offer =
            self.for_seat(seat, label, SeatCommand::Absent(!is_absent)).under(&self.name(seat));
        (self.may_change(seat) && offer.is_open()).then(|| offer.chosen(is_absent))
    }

    /// The depths that a seat can drop to. It goes deeper with [`holdings`](Self::holdings).
    pub fn shallower(self, seat: Seat) -> Vec<Offer> {
        let depths = Depth::ALL.into_iter().filter(|&depth| depth < self.view().player(seat).depth);
        let drop_to = |depth: Depth| {
            self.for_seat(seat, t!("depth-drop", depth = depth.words()), SeatCommand::Depth(depth))
                .under(&self.name(seat))
        };
        depths.filter(|_| self.may_change(seat)).map(drop_to).collect()
    }

    /// A pad or a sheet draws its relics with their asset, so this is for paper and for the Speaker.
    pub fn draw_relic(self, seat: Seat) -> Option<Offer> {
        let view = self.view();
        let is_dealt = view.options().cards == Dealer::App && view.phase() == Phase::Playing;
        if !is_dealt || !self.acts_for(seat) || (self.seat().is_some() && view.mirrors(seat)) {
            return None;
        }
        let offer = self.for_seat(seat, t!("relic-draw"), SeatCommand::DrawRelic).icon(Icon::Relic);
        Some(offer.named(t!("relic-draw-for", name = self.name(seat))))
    }

    /// The view in which the Speaker's phone shows a player their relics. Only a player with no
    /// phone has to borrow it.
    pub fn lent_view(self, seat: Seat) -> Option<View<'a>> {
        let is_dealt = self.view().options().cards == Dealer::App;
        let has_no_phone = !self.attendance.has_phone(seat);
        (self.viewer == Actor::Table && is_dealt && has_no_phone)
            .then(|| self.game().view(Actor::Seat(seat)))
    }

    /// For a relic from that seat's hand.
    pub fn play_relic(self, seat: Seat, name: &Name) -> Offer {
        let offer = self.for_seat(seat, t!("relic-play"), SeatCommand::PlayRelic(name.clone()));
        offer.named(t!("relic-play-card", card = name.words()))
    }

    /// How many relics the viewer can still play.
    pub fn relics_in_hand(self) -> usize {
        let relics = self.seat().into_iter().flat_map(|seat| self.view().relics(seat));
        relics.filter(|relic| !relic.played).count()
    }
}
