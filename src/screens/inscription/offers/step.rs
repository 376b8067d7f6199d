//! Moving the table on: its next step, and the table's own cards and dice.

use super::{Form, FormId, Offer, Offers};
use crate::inscription::table::dice::{Dice, Face};
use crate::inscription::table::events::Event;
use crate::inscription::table::flow::Next;
use crate::inscription::{Command, Dealer, Phase, Refusal, Resource};
use crate::scene::Icon;
use crate::screens::field::Choice;
use crate::screens::inscription::round::die;
use crate::screens::tree::{Style, text};
use crate::text::inscription::{self as words, table};
use crate::text::{Words, t};

/// What the Speaker does next.
#[expect(clippy::large_enum_variant, reason = "It is matched at once, and never stored.")]
pub enum Step {
    Press(Offer),
    /// Taps the card that the table's own deck has turned up. These are the likely ones.
    Cards(Vec<(Event, Offer)>),
    GameOver,
}

/// The three black dice or the three focus dice, to tap the faces that the table rolled.
pub struct DiceEntry {
    pub caption: String,
    pub dice: [Choice<Face>; 3],
}

impl<'a> Offers<'a> {
    /// `None` on a screen that does not speak for the table.
    pub fn step(self) -> Option<Step> {
        let view = self.view();
        let obstacle = view.obstacle().map(|refusal| words::refusal(&refusal, Some(&view)));
        let advance = self.speakers(table::next(&view), Command::Advance)?;
        Some(match view.next() {
            Next::Nothing => Step::GameOver,
            Next::Flip if view.options().events == Dealer::Table && obstacle.is_none() => {
                Step::Cards(self.flips(view.possible_next()))
            }
            _ => Step::Press(advance.unless(obstacle)),
        })
    }

    /// Who the table still waits for.
    pub fn waiting_for(self) -> Option<String> {
        let view = self.view();
        let has_phone = |seat| self.attendance.has_phone(seat);
        table::without_faction(&view)
            .or_else(|| table::still_voting(&view, has_phone))
            .or_else(|| table::still_marking(&view))
    }

    /// Whether the next step waits for the table's own dice to be entered.
    pub fn step_needs_dice(self) -> bool {
        let obstacle = self.view().obstacle();
        matches!(obstacle, Some(Refusal::BlackDiceMissing | Refusal::FocusDiceMissing))
    }

    fn flips(self, events: impl IntoIterator<Item = Event>) -> Vec<(Event, Offer)> {
        let flip = |event: Event| {
            let offer = self.speakers(event.words(), Command::Flip(event))?;
            Some((event, offer.named(t!("flip-event", event = event.words())).icon(event.kind())))
        };
        events.into_iter().filter_map(flip).collect()
    }

    /// Every event, for a deck that was stacked wrongly.
    pub fn any_event(self) -> Vec<(Event, Offer)> {
        match self.step() {
            Some(Step::Cards(_)) => self.flips(Event::ALL),
            _ => Vec::new(),
        }
    }

    pub fn end_early(self) -> Option<Offer> {
        let offer = self.speakers(t!("end-early"), Command::EndEarly)?;
        (self.view().phase() == Phase::Playing).then(|| offer.icon(Icon::Star))
    }

    /// The faces of the one black die that seats two players or ends a council, while it is wanted.
    pub fn black_die(self) -> Vec<Offer> {
        let view = self.view();
        let rolled = view.neighbor_die().filter(|_| view.phase() == Phase::Preparing);
        let face = |face: Resource| {
            let offer = self.speakers(face.words(), Command::Die(face)).filter(Offer::is_open)?;
            let name = t!("rolled-face", face = face.words());
            let die = die(Face::Single(face), true);
            Some(offer.without_words().named(name).picture(die).chosen(rolled == Some(face)))
        };
        Resource::ALL.into_iter().filter_map(face).collect()
    }

    /// The table's own black dice and its focus dice, once they are rolled.
    pub fn dice_entries(self) -> Option<[DiceEntry; 2]> {
        let view = self.view();
        let entered = view.round()?.dice.filter(|_| view.options().dice == Dealer::Table)?;
        let black = [0, 1, 2].map(|die: usize| {
            let name = t!("black-die-name", number = die + 1);
            let rolled = entered.black.map(|faces| Face::Single(faces[die]));
            let faces = Resource::ALL.map(Face::Single);
            Choice::new(die, name, rolled, faces, |face| face.resource().words())
        });
        let focus = Resource::ALL.map(|resource| {
            let name = t!("focus-die", face = resource.words());
            let faces = [Face::Single(resource), Face::Double(resource)];
            Choice::new(resource, name, entered.focus_face(resource), faces, Words::words)
        });
        let needs_all = view.needs_all_dice();
        let needs_focus = needs_all || view.ai_tracks().is_some();
        let black_caption =
            if needs_all { t!("black-dice-needed") } else { t!("black-dice-optional") };
        let focus_caption =
            if needs_focus { t!("focus-dice-needed") } else { t!("focus-dice-optional") };
        Some([
            DiceEntry { caption: black_caption, dice: black },
            DiceEntry { caption: focus_caption, dice: focus },
        ])
    }

    pub fn dice(self) -> Option<Form<'a>> {
        let table = self.for_table()?;
        let entered = self.view().round()?.dice?;
        let entries = self.dice_entries()?;
        let mut layout = Vec::new();
        for entry in &entries {
            layout.push(text(&entry.caption, Style::Small));
            layout.extend(entry.dice.iter().map(Into::into));
        }
        let form =
            table.grouped_form(FormId::Dice, t!("sheet-enter-dice"), layout, move |filled| {
                let read = |entry: &DiceEntry| entry.dice.each_ref().map(|die| die.read(filled));
                let tapped = entries.each_ref().map(read);
                let is_half_done =
                    |faces: &[Option<Face>; 3]| (1..3).contains(&faces.iter().flatten().count());
                if !filled.partly && tapped.iter().any(is_half_done) {
                    return Err(t!("dice-all-three"));
                }
                let [black, focus] = tapped;
                let black = black.map(|face| face.map(Face::resource));
                let dice = Dice::tapped(black, focus.map(|face| face.map(Face::icons)));
                Ok(if dice == entered { Vec::new() } else { vec![Command::Dice(dice)] })
            });
        Some(form.sent_with(t!("dice-send")).awaited())
    }
}
