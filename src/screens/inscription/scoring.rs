//! Final scoring: one form for each player, which typing, a keypad and photos all fill in.

use super::offers::{Offer, Offers, Order};
use super::{Dialog, Node, Press, ScreenState, Touch, Viewpoint, photos};
use crate::inscription::score_pad::{Gap, LONGEST_LIST, Part, ScorePadView};
use crate::inscription::{Command, Phase, Points, SeatCommand, Sheet};
use crate::journal::Seat;
use crate::scene::{Icon, Ink};
use crate::screens::tree::{self, LiveField, Picture, Shape, Style, group, text};
use crate::screens::{Draft, Objection, Offered, Shortcut};
use crate::text::inscription::{scoring as words, table};
use crate::text::{Words, list, number, t};
use serde::{Deserialize, Serialize};

/// The keypad's numbers. Any other is typed, or tapped as a sum.
const KEYS: [i16; 14] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, -1, -2, -3];

/// What a screen has open of the final scoring.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct ScoringState {
    /// The player whose score the window shows.
    seat: Option<Seat>,
    /// The part that took the keyboard as the window turned to that player.
    first_part: Option<Part>,
    /// How often the window has turned so far, so that the same part can take the keyboard again.
    turns: u32,
    /// The sheet whose keypad a phone shows. The window has room for all four.
    keypad: Option<Sheet>,
    /// The sheet whose doubted parts are asked about one at a time.
    one_by_one: Option<Sheet>,
}

/// One player's score, on a screen that may enter it.
#[derive(Clone, Copy)]
pub struct ScoreForm<'a> {
    viewpoint: Viewpoint<'a>,
    offers: Offers<'a>,
    pad: ScorePadView<'a>,
    /// Unspent votes can matter, or have been entered.
    has_votes: bool,
}

impl<'a> ScoreForm<'a> {
    pub fn of(viewpoint: Viewpoint<'a>, seat: Seat) -> Option<ScoreForm<'a>> {
        let offers = viewpoint.offers.acting_for(seat);
        let pad = viewpoint.view.score_pad(seat).filter(|_| offers.acts_for(seat))?;
        let has_votes = !pad.text(Part::Votes).is_empty() || pad.is_tied();
        Some(ScoreForm { viewpoint, offers, pad, has_votes })
    }

    /// The one that the window shows.
    pub fn shown(viewpoint: Viewpoint<'a>) -> Option<ScoreForm<'a>> {
        ScoreForm::of(viewpoint, viewpoint.state.scoring.seat?)
    }

    pub fn is_complete(self) -> bool {
        self.pad.is_complete()
    }

    /// In the window, its press gives the keyboard to whatever the score still lacks.
    pub fn opener(self) -> Offer {
        opener(self.viewpoint, self.pad.seat)
    }

    pub fn lacks_only_its_votes(self) -> bool {
        matches!(self.pad.gap(), Some(Gap::Blank(Part::Votes)))
    }

    fn offer(self, label: String, command: SeatCommand) -> Offer {
        self.offers.for_seat(self.pad.seat, label, command)
    }

    /// On a screen with several players' scores, a name says whose it is.
    fn name(self, name: String) -> String {
        match self.offers.seat() {
            Some(_) => name,
            None => t!("score-field", name = self.offers.name(self.pad.seat), field = name),
        }
    }

    fn has_objectives(self) -> bool {
        !self.viewpoint.view.options().guided
    }

    /// Whether Enter in that part says that the score is complete.
    fn ends_with(self, part: Part) -> bool {
        let mut last = vec![Part::List(Sheet::Warfare)];
        last.extend(
            self.pad.labelled_parts(Sheet::Warfare).into_iter().filter(|&part| self.is_asked(part)),
        );
        if self.has_objectives() {
            last.push(Part::Objective(Sheet::Warfare));
        }
        if self.has_votes {
            last.push(Part::Votes);
        }
        let is_a_bare_total = part == Part::Total && !self.pad.text(part).is_empty();
        is_a_bare_total || last.last() == Some(&part)
    }

    /// A labelled part has a field only where the table does not know its VP.
    fn is_asked(self, part: Part) -> bool {
        self.pad.known(part).is_none() || !self.pad.text(part).is_empty()
    }

    fn field(self, part: Part, label: String) -> Node {
        let (seat, state) = (self.pad.seat, &self.viewpoint.state.scoring);
        let example = match part {
            Part::List(_) if self.pad.is_on_paper() => t!("scoring-example"),
            _ => String::new(),
        };
        let field = LiveField {
            key: format!("{seat:?} {part:?}"),
            name: self.name(part.words()),
            label,
            value: self.pad.text(part).into(),
            known: self.pad.known(part).map(|vp| number(Some(vp))),
            example,
            limit: LONGEST_LIST,
            is_optional: part == Part::Total,
            error: self.pad.value(part).err().and_then(words::flaw),
            press: Press::touch(Touch::Typed { typed_for: seat, part }),
            enter: self.ends_with(part).then(|| Press::touch(Touch::Complete { complete: seat })),
            takes_keyboard: (state.first_part == Some(part)).then_some(state.turns),
        };
        Node::LiveField(field.into())
    }

    fn labelled(self, part: Part) -> Node {
        if self.is_asked(part) {
            return self.field(part, part.words());
        }
        let vp = text(number(self.pad.known(part)), Style::Count).inked(Ink::Gold);
        group(Shape::Row, [text(part.words(), Style::Body), vp])
    }

    fn keypad(self, sheet: Sheet) -> Node {
        let name = |key: String| self.name(format!("{}: {key}", sheet.words()));
        let key = |vp: i16| {
            let label = number(Some(vp));
            self.offer(label.clone(), SeatCommand::Key(sheet, Some(vp)))
                .named(name(t!("scoring-key", vp = label)))
        };
        let rub = self
            .offer(String::new(), SeatCommand::Key(sheet, None))
            .named(name(t!("scoring-rub")))
            .icon(Icon::Backspace);
        group(Shape::Keys, KEYS.map(key).into_iter().chain([rub]).map(Offer::repeating))
    }

    /// One sheet: its list, what the table knows of it, and its objective.
    fn sheet(self, sheet: Sheet) -> Node {
        let Viewpoint { view, state, offers, .. } = self.viewpoint;
        let ink = Icon::from(sheet).ink();
        let subtotal =
            text(self.points(view.subtotal(self.pad.seat, sheet)), Style::Count).inked(ink);
        let mut heading =
            vec![Picture::icon(sheet).named(""), text(sheet.words(), Style::Strong), subtotal];
        let has_keypad =
            self.pad.is_on_paper() && (offers.is_window || state.scoring.keypad == Some(sheet));
        if self.pad.is_on_paper() && !offers.is_window {
            let toggle =
                self.viewpoint.turn(|state| state.scoring.keypad = (!has_keypad).then_some(sheet));
            let name = t!("scoring-keypad", sheet = sheet.words());
            heading
                .push(Offer::new(t!("scoring-keys"), toggle).named(name).chosen(has_keypad).into());
        }
        let mut nodes =
            vec![group(Shape::Row, heading), self.field(Part::List(sheet), String::new())];
        if has_keypad {
            nodes.push(self.keypad(sheet));
        }
        nodes.extend(self.pad.labelled_parts(sheet).into_iter().map(|part| self.labelled(part)));
        if self.has_objectives() {
            nodes.push(self.field(Part::Objective(sheet), t!("column-objective")));
        }
        if sheet == Sheet::Industry {
            let label = match self.pad.value(Part::TradeGoods) {
                Ok(goods @ 2..) => t!("scoring-goods", vp = goods / 2),
                _ => Part::TradeGoods.words(),
            };
            nodes.push(self.field(Part::TradeGoods, label));
        }
        nodes.extend(
            [true, false]
                .into_iter()
                .filter_map(|is_included| self.answered(sheet, is_included))
                .map(Node::from),
        );
        if !offers.is_window {
            nodes.extend(self.doubt(sheet));
        }
        group(Shape::Panel, nodes).named(sheet.words()).inked(ink)
    }

    /// A sum that still lacks a part is shown as a question mark.
    fn points(self, points: Points) -> String {
        number((!points.pending).then_some(points.known))
    }

    /// Asks whether a list has parts in it that the app adds by itself.
    fn doubt(self, sheet: Sheet) -> Option<Node> {
        let mut parts = Some(self.pad.doubted(sheet)).filter(|parts| !parts.is_empty())?;
        if self.viewpoint.state.scoring.one_by_one == Some(sheet) {
            parts.truncate(1);
        }
        let answer = |(is_included, label, key): (bool, String, char)| {
            let offer = self.offer(label, SeatCommand::Includes(parts.clone(), Some(is_included)));
            Offer { shortcut: self.offers.is_window.then_some(Shortcut::Letter(key)), ..offer }
        };
        let mut answers = Vec::from(
            [(false, t!("scoring-adds"), 'N'), (true, t!("scoring-includes"), 'Y')].map(answer),
        );
        if parts.len() > 1 {
            answers.push(Offer::new(
                t!("scoring-partly"),
                self.viewpoint.turn(|state| state.scoring.one_by_one = Some(sheet)),
            ));
        }
        let answers = answers.into_iter().map(|answer| answer.under(&self.name(sheet.words())));
        let question = t!(
            "scoring-doubt",
            sheet = sheet.words(),
            parts = words::parts_with_vp(self.pad, &parts)
        );
        let line =
            group(Shape::Beside, [text(question, Style::Body), group(Shape::Choices, answers)]);
        Some(group(Shape::Panel, [line]).inked(Ink::Gold))
    }

    /// Says which parts a list includes already, or which are added to it. A press asks again.
    fn answered(self, sheet: Sheet, is_included: bool) -> Option<Offer> {
        let parts =
            Some(self.pad.answered(sheet, is_included)).filter(|parts| !parts.is_empty())?;
        let names = list(parts.iter().map(Words::words));
        let label = if is_included {
            t!("scoring-included", parts = names)
        } else {
            t!("scoring-added", parts = names)
        };
        Some(
            self.offer(t!("scoring-ask-again"), SeatCommand::Includes(parts, None))
                .named(self.name(label.clone()))
                .detail(label),
        )
    }

    /// Everything above the button that completes it.
    pub fn parts(self) -> Vec<Node> {
        let view = self.viewpoint.view;
        let seat = self.pad.seat;
        let help = match self.pad.is_on_paper() {
            _ if view.left_its_pad(seat) => t!("scoring-stale"),
            true => t!("scoring-help"),
            false => t!("scoring-pad-help"),
        };
        let renamed = Vec::from_iter(self.pad.renamed_sheets().map(|sheet| sheet.words()));
        let help = if renamed.is_empty() {
            text(help, Style::Small)
        } else {
            text(t!("scoring-renamed", sheets = list(renamed)), Style::Body).inked(Ink::Gold)
        };
        let mut tools =
            Vec::from_iter(photos::scan_button(self.viewpoint, seat, self.first_blank()));
        if view.options().score_only {
            tools.push(self.field(Part::Total, t!("scoring-bare-total")));
        }
        let mut nodes =
            vec![group(Shape::Beside, [group(Shape::Row, [help]), group(Shape::Beside, tools)])];
        nodes.push(group(Shape::Beside, Sheet::ALL.map(|sheet| self.sheet(sheet))));
        if self.has_votes {
            let tie = text(t!("scoring-tie"), Style::Body);
            let votes = self.field(Part::Votes, Part::Votes.words());
            nodes.push(group(Shape::Beside, [group(Shape::Row, [tie.inked(Ink::Gold)]), votes]));
        }
        nodes
    }

    /// The window keeps one question at a time in view under the sheets. A phone has each with its sheet.
    pub fn first_doubt(self) -> Option<Node> {
        Sheet::ALL.into_iter().find_map(|sheet| self.doubt(sheet))
    }

    /// Whether the window's large button completes this score. A player who has a phone completes
    /// their own, so that the Speaker cannot do it by accident.
    pub fn is_the_next_step(self) -> bool {
        let has_no_phone = !self.offers.attendance.has_phone(self.pad.seat);
        self.viewpoint.offers.seat().is_none()
            && has_no_phone
            && !self.is_complete()
            && !self.viewpoint.view.is_absent(self.pad.seat)
    }

    /// The sheet that the next photo most likely shows.
    fn first_blank(self) -> Sheet {
        Sheet::ALL
            .into_iter()
            .find(|&sheet| self.pad.text(Part::List(sheet)).is_empty())
            .unwrap_or(Sheet::Navigation)
    }

    /// Says that the score is complete, or takes that back.
    pub fn complete(self) -> Offer {
        let seat = self.pad.seat;
        if self.is_complete() {
            let label = t!("scoring-complete-with", vp = table::total(&self.viewpoint.view, seat));
            let reopen = self
                .offer(label, SeatCommand::Complete(false))
                .named(self.name(t!("scoring-reopen")));
            return reopen.icon(Icon::Check).chosen(true).ink(Ink::Green);
        }
        let label = match self.viewpoint.view.total(seat) {
            Points { pending: true, .. } => t!("scoring-complete"),
            Points { known, .. } => t!("scoring-confirm", vp = number(Some(known))),
        };
        let lacks = self.pad.gap().map(|gap| gap.words());
        let offer = Offer::new(label, Press::touch(Touch::Complete { complete: seat }))
            .named(self.name(t!("scoring-complete")));
        let is_primary = !self.offers.is_window || self.is_the_next_step();
        Offer { primary: is_primary, ..offer.detail(lacks.clone()).unless(lacks).following_on() }
    }
}

/// A phone's own score. Until it is complete, its button is under the thumb.
pub fn page(viewpoint: Viewpoint, seat: Seat) -> Vec<Node> {
    let Some(form) = ScoreForm::of(viewpoint, seat) else { return Vec::new() };
    let mut nodes = form.parts();
    if form.is_complete() {
        nodes.push(form.complete().into());
    }
    nodes
}

/// Another player's score, on the Speaker's phone.
pub fn dialog(viewpoint: Viewpoint, seat: Seat) -> Option<(String, Vec<Node>)> {
    let form = ScoreForm::of(viewpoint, seat)?;
    let mut nodes = form.parts();
    nodes.push(group(Shape::Choices, [form.complete()]));
    Some((viewpoint.offers.name(seat), nodes))
}

/// The way to a player's score, with how far it has come.
pub fn opener(viewpoint: Viewpoint, seat: Seat) -> Offer {
    let Viewpoint { view, offers, state, .. } = viewpoint;
    let is_complete = view.score_pad(seat).is_some_and(ScorePadView::is_complete);
    let press = viewpoint.turn(|state| {
        if offers.is_window {
            turn_to(offers, seat, state)
        } else {
            state.dialog = Some(Dialog::Score(seat))
        }
    });
    let detail = match view.total(seat) {
        total if is_complete => t!("scoring-complete-with", vp = number(Some(total.known))),
        _ if view.is_absent(seat) => t!("absent"),
        Points { pending: true, .. } => t!("scoring-open"),
        Points { known, .. } => t!("scoring-unconfirmed", vp = number(Some(known))),
    };
    let picture = if is_complete {
        Picture::icon(Icon::Check)
    } else {
        Picture::badge(seat, view.player(seat).colour)
    };
    let name = offers.name(seat);
    Offer::new(&name, press)
        .named(t!("scoring-of", name = name))
        .detail(detail)
        .picture(picture)
        .chosen(offers.is_window && state.scoring.seat == Some(seat))
}

/// Turns the window to a seat's score. The keyboard goes to the first part that is blank or wrong.
fn turn_to(offers: Offers, seat: Seat, state: &mut ScreenState) {
    let view = offers.view();
    let has_bare_total =
        |seat: Seat| view.score_pad(seat).is_some_and(|pad| !pad.text(Part::Total).is_empty());
    let first_part = match view.score_pad(seat).and_then(ScorePadView::gap) {
        Some(Gap::Blank(Part::List(Sheet::Navigation))) if view.seats().any(has_bare_total) => {
            Some(Part::Total)
        }
        Some(Gap::Blank(part) | Gap::NoSum(part, _) | Gap::OutOfRange(part)) => Some(part),
        _ => None,
    };
    state.scoring.seat = Some(seat);
    state.scoring.first_part = first_part;
    state.scoring.one_by_one = None;
    state.scoring.turns = state.scoring.turns.wrapping_add(1);
}

/// The first seat from that one on whose score is open. One without a phone comes first.
fn next_open(offers: Offers, from: usize) -> Option<Seat> {
    let view = offers.view();
    let seats = view.seats().cycle().skip(from).take(view.seat_count());
    let open = seats.filter(|&seat| {
        !view.is_absent(seat) && view.score_pad(seat).is_some_and(|pad| !pad.is_complete())
    });
    open.min_by_key(|&seat| offers.attendance.has_phone(seat))
}

/// Gives the window a score to show, which then stays until somebody turns to another.
pub(super) fn follow(offers: Offers, state: &mut ScreenState) {
    let view = offers.view();
    if view.phase() != Phase::Scoring {
        state.scoring = ScoringState::default();
    } else if offers.is_window
        && state.scoring.seat.is_none_or(|seat| seat.index() >= view.seat_count())
    {
        turn_to(offers, next_open(offers, 0).unwrap_or(Seat(0)), state);
        // The names come first in a game that is only scored.
        state.scoring.first_part.take_if(|_| view.options().score_only);
    }
}

pub(super) fn typed(offers: Offers, seat: Seat, part: Part, fields: &Draft) -> Option<Order> {
    let enter = SeatCommand::Enter(part, tree::read_typed(fields)?.into());
    Some(Order::new(offers.acting_for(seat).sender(), vec![Command::Seat(seat, enter)]))
}

pub(super) fn complete(
    offers: Offers,
    seat: Seat,
    state: &mut ScreenState,
) -> Result<Order, Objection> {
    let by = offers.acting_for(seat).sender();
    let commands = vec![Command::Seat(seat, SeatCommand::Complete(true))];
    if let Some(refusal) = offers.refusal(by, &commands) {
        turn_to(offers, seat, state);
        return Err(offers.game().explain(offers.viewer, &refusal));
    }
    state.dialog = None;
    state.scoring.keypad = None;
    if let Some(next) =
        next_open(offers, seat.index() + 1).filter(|&next| offers.is_window && next != seat)
    {
        turn_to(offers, next, state);
    }
    Ok(Order::new(by, commands))
}

/// A game that is only scored has no setup, so its players, date and difficulty are set here.
pub fn table_options(viewpoint: Viewpoint) -> Vec<Node> {
    let Some(table) = viewpoint.offers.for_table() else { return Vec::new() };
    let mut offers = table.seating();
    if let Some(form) = table.date() {
        offers.push(viewpoint.opener(form.title, Dialog::TableForm(form.id)).icon(Icon::Clock));
    }
    offers.extend(table.difficulties());
    offers.into_iter().map(Node::from).collect()
}
