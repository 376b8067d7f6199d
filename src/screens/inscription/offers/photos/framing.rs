//! A photo between the camera and the album: the wait, its corners, and the Speaker's say.

use super::{Act, Board, Choice, Outcome, Photos, Prompt, Shown};
use crate::inscription::game_box::Edition;
use crate::inscription::sheets::layout::Slot;
use crate::inscription::{Command, SeatCommand, SheetSide};
use crate::journal::Actor;
use crate::scene::Icon;
use crate::screens::inscription::offers::Order;
use crate::session::album::{Framing, Intake, Trouble, Wanted};
use crate::text::{Words, t};
use crate::vision::{Corners, is_sheet_shaped};

fn title((sheet, edition): Slot) -> String {
    format!("{} {}", sheet.words(), edition.words())
}

impl Photos<'_> {
    pub(super) fn on_its_way(self, intake: &Intake) -> Option<Prompt> {
        let mut prompt = Prompt::new(t!("photos"), Act::Dismiss);
        match intake {
            Intake::Working(progress) => {
                (prompt.lines, prompt.shown) =
                    (vec![progress.words()], Shown::Progress(progress.share()));
            }
            Intake::Failed(trouble) => {
                prompt.lines = vec![match &**trouble {
                    Trouble::Photo(problem) => problem.words(),
                    Trouble::File(error) => error.words(),
                    Trouble::Unreadable(why) => why.words(),
                }];
                prompt.rows = vec![vec![Choice::new(t!("dismiss"), Act::Dismiss).primary()]];
            }
            Intake::Framing(framing) => return Some(self.corners(framing)),
            Intake::Replacing(slot, _) if !self.offers.speaks => {
                prompt.lines = vec![t!("photos-waiting", sheet = title(*slot))];
            }
            Intake::Replacing(..) => return self.replacement(),
            Intake::Scan(_) => return None,
        }
        Some(prompt)
    }

    fn corners(self, framing: &Framing) -> Prompt {
        let Framing { wanted, preview, corners, damaged_blanks, .. } = framing;
        let mut prompt = Prompt::new(t!("photos"), Act::Dismiss);
        let mut keep = Choice::new(t!("photo-straighten"), Act::Straighten).primary();
        match *wanted {
            Wanted::Marked { .. } if damaged_blanks.is_empty() => {
                prompt.lines.push(t!("scan-no-blank"))
            }
            Wanted::Marked { .. } => {
                for (slot, error) in damaged_blanks {
                    let path = error.path.display().to_string();
                    prompt.lines.push(t!("scan-damaged-blank", sheet = title(*slot), path = path));
                }
            }
            Wanted::Blank(sheet, edition) => {
                prompt.title = sheet.words();
                keep.blocked = edition.is_none().then(|| t!("photos-which-edition"));
                if self.offers.view().options().side == SheetSide::A {
                    let choice = |&it: &Edition| {
                        Choice::new(it.words(), Act::Edition(it)).chosen(edition == Some(it))
                    };
                    prompt.rows.extend(
                        Edition::ALL[1..].chunks(4).map(|four| four.iter().map(choice).collect()),
                    );
                }
            }
        }
        prompt.lines.push(t!("photo-help"));
        prompt.rows.push(vec![Choice::new(t!("photo-turn"), Act::Turn).icon(Icon::Turn), keep]);
        prompt.shown =
            Shown::Corners { photo: preview.name.clone(), size: preview.size, corners: *corners };
        prompt
    }

    /// Keeps the corners where they have been dragged to.
    fn place_corners(self, corners: Corners) {
        self.album.change_intake(self.owner, |intake| {
            if let Intake::Framing(framing) = intake
                && corners.as_flattened().iter().all(|it| (0.0..=1.0).contains(it))
            {
                framing.corners = corners;
            }
        });
    }

    pub(super) fn frame(self, act: Act, dragged: Option<Corners>) -> Outcome {
        dragged.into_iter().for_each(|corners| self.place_corners(corners));
        self.album.change_intake(self.owner, |intake| match (act, intake) {
            (Act::Turn, Intake::Framing(framing)) => framing.corners.rotate_left(1),
            (
                Act::Edition(it),
                Intake::Framing(Framing { wanted: Wanted::Blank(_, edition), .. }),
            ) if Edition::ALL.contains(&it) => {
                *edition = Some(it);
            }
            _ => {}
        });
        let (Act::Straighten, Some(Intake::Framing(framing))) =
            (act, self.album.intake(self.owner))
        else {
            return Ok(None);
        };
        if !is_sheet_shaped(&framing.corners) {
            return Err(t!("photo-crossed").into());
        }
        self.album.straighten(self.owner);
        // Saying which sheet the photo shows also says which one the player has.
        Ok(match (framing.wanted, self.offers.seat()) {
            (Wanted::Blank(sheet, Some(edition)), Some(seat))
                if self.edition(Some(seat), sheet).is_none() =>
            {
                Some(Order::new(
                    self.offers.sender(),
                    vec![Command::Seat(seat, SeatCommand::Edition(sheet, edition))],
                ))
            }
            _ => None,
        })
    }

    /// For the Speaker: a new photo of a sheet that has one. This screen's own comes first.
    pub(super) fn replacement(self) -> Option<Prompt> {
        let waiting = self.album.replacing().into_iter().filter(|_| self.offers.speaks);
        let (owner, slot, preview) = waiting.min_by_key(|(owner, ..)| *owner != self.owner)?;
        let mut prompt = Prompt::new(
            t!("photos-replace-title", sheet = title(slot)),
            Act::Replace(owner, false),
        );
        if let Actor::Seat(seat) = owner
            && self.is_seated(seat)
        {
            prompt.lines.push(t!("photos-sent-by", name = self.offers.name(seat)));
        }
        prompt.lines.push(t!("photos-replace-help"));
        let board = Board {
            name: title(slot),
            photo: preview.name,
            marks: Vec::new(),
            targets: Vec::new(),
            act: None,
        };
        prompt.shown = Shown::Board(board);
        prompt.rows = vec![vec![
            Choice::new(t!("photos-keep-old"), Act::Replace(owner, false)),
            Choice::new(t!("photos-replace"), Act::Replace(owner, true)).primary(),
        ]];
        Some(prompt)
    }
}
