//! A photo between the camera and the album: the wait, its corners, and the Speaker's say.

use super::{
    Act, ActResult, Dialog, Outlining, PhotoState, Photos, answers, button, photo_node, sentences,
};
use crate::inscription::game_box::Edition;
use crate::inscription::sheets::layout::{Area, Slot};
use crate::inscription::{SeatCommand, SheetSide};
use crate::journal::Actor;
use crate::scene::{Icon, Ink};
use crate::screens::inscription::{Node, Viewpoint};
use crate::screens::tree::{Style, text};
use crate::screens::{Draft, tree};
use crate::session::album::{Framing, Intake, Likeness, Trouble, Wanted};
use crate::text::{Words, t};
use crate::vision::is_sheet_shaped;

const EDITIONS_A_ROW: usize = 4;

fn slot_name((sheet, edition): Slot) -> String {
    format!("{} {}", sheet.words(), edition.words())
}

pub(super) fn why(trouble: &Trouble) -> String {
    match trouble {
        Trouble::Photo(problem) => problem.words(),
        Trouble::File(error) => error.words(),
        Trouble::Unreadable(why) => why.words(),
        Trouble::AnotherSheet(slot) => t!("photos-another-sheet", sheet = slot_name(*slot)),
    }
}

fn notice(words: String) -> Vec<Node> {
    [sentences(vec![words]), vec![answers([button(t!("dismiss"), Act::Dismiss).primary()])]]
        .concat()
}

/// The dialog for a photo that is on its way into the album.
pub(super) fn dialog(viewpoint: Viewpoint, intake: &Intake) -> Option<Dialog> {
    let nodes = match intake {
        Intake::Working(progress) => {
            [vec![Node::Progress { share: progress.share() }], sentences(vec![progress.words()])]
                .concat()
        }
        Intake::Failed(trouble) => notice(why(trouble)),
        Intake::Answered { slot, is_replaced: true } => {
            notice(t!("photos-replaced", sheet = slot_name(*slot)))
        }
        Intake::Answered { slot, is_replaced: false } => {
            notice(t!("photos-not-replaced", sheet = slot_name(*slot)))
        }
        Intake::Framing(framing) => return Some(corners(viewpoint, framing)),
        Intake::Replacing(slot, ..) if !viewpoint.offers.runs_the_table => {
            sentences(vec![t!("photos-waiting", sheet = slot_name(*slot))])
        }
        Intake::Replacing(..) => return replacement(viewpoint),
        Intake::Scan(_) => return None,
    };
    Some(Dialog::new(t!("photos"), Act::Dismiss.into(), nodes))
}

fn corners(viewpoint: Viewpoint, framing: &Framing) -> Dialog {
    let Framing { wanted, preview, corners, damaged_blanks, .. } = framing;
    let mut title = t!("photos");
    let mut lines = Vec::new();
    let mut editions = Vec::new();
    let mut straighten = button(t!("photo-straighten"), Act::Straighten).primary();
    match *wanted {
        Wanted::Card(ref card) => title = card.name.words(),
        Wanted::UnreadParts => {}
        Wanted::Marked { .. } if damaged_blanks.is_empty() => lines.push(t!("scan-no-blank")),
        Wanted::Marked { .. } => {
            for (slot, error) in damaged_blanks {
                let path = error.path.display().to_string();
                lines.push(t!("scan-damaged-blank", sheet = slot_name(*slot), path = path));
            }
        }
        Wanted::Blank(sheet, known) => {
            title = sheet.words();
            lines.push(t!("photos-must-be-clean"));
            straighten = straighten.unless(known.is_none().then(|| t!("photos-which-edition")));
            if viewpoint.view.options().side == SheetSide::A {
                let choice = |&edition: &Edition| {
                    button(edition.words(), Act::Edition(edition)).chosen(known == Some(edition))
                };
                for row in Edition::ALL[1..].chunks(EDITIONS_A_ROW) {
                    editions.push(answers(row.iter().map(choice)));
                }
            }
        }
    }
    lines.push(if matches!(wanted, Wanted::Card(_)) {
        t!("card-frame-help")
    } else {
        t!("photo-help")
    });
    let picture = tree::Framing {
        photo: preview.name.clone(),
        size: preview.size,
        corners: *corners,
        names: [0, 1, 2, 3].map(|corner| t!("photo-corner", corner = corner)),
        press: Act::Place.into(),
    };
    let mut nodes = vec![Node::Framing(picture.into())];
    nodes.extend(sentences(lines));
    nodes.extend(editions);
    nodes.push(answers([button(t!("photo-turn"), Act::Turn).icon(Icon::Turn), straighten]));
    Dialog::new(title, Act::Dismiss.into(), nodes)
}

/// For the Speaker: a new photo of a sheet that has one. This screen's own comes first.
pub(super) fn replacement(viewpoint: Viewpoint) -> Option<Dialog> {
    let Viewpoint { offers, photos, .. } = viewpoint;
    let waiting = photos.album.replacing().into_iter().filter(|_| offers.runs_the_table);
    let (owner, slot, preview, likeness) =
        waiting.min_by_key(|(owner, ..)| *owner != photos.owner)?;
    let verdict = match likeness {
        Likeness::Same => t!("photos-replace-same"),
        Likeness::Marked => t!("photos-replace-marked"),
        Likeness::Turned => t!("photos-replace-turned"),
        Likeness::Another(other) => t!("photos-replace-another", sheet = slot_name(other)),
        Likeness::Different => t!("photos-replace-different"),
        Likeness::Unknown => t!("photos-replace-unknown"),
    };
    let is_safe = matches!(likeness, Likeness::Same | Likeness::Unknown);
    let ink = if is_safe { Ink::Text } else { Ink::Gold };
    let photo = photo_node(slot_name(slot), preview.name, &[], [], viewpoint.turn(|_| {}));
    let mut nodes = vec![Node::Sheet(photo.into()), text(verdict, Style::Body).inked(ink)];
    if let Actor::Seat(seat) = owner
        && photos.is_seated(seat)
        && owner != photos.owner
    {
        nodes.push(text(t!("photos-sent-by", name = offers.name(seat)), Style::Small));
    }
    nodes.push(text(t!("photos-replace-help"), Style::Small));
    let [keep, replace] = [
        button(t!("photos-keep-old"), Act::KeepOld(owner)),
        button(t!("photos-replace"), Act::Replace(owner)),
    ];
    nodes.push(answers(if is_safe {
        [keep, replace.primary()]
    } else {
        [keep.primary(), replace]
    }));
    let title = t!("photos-replace-title", sheet = slot_name(slot));
    Some(Dialog::new(title, Act::KeepOld(owner).into(), nodes))
}

impl Photos<'_> {
    /// Moves or turns the corners, or says which edition the photo shows.
    pub(super) fn frame(self, act: Act, fields: &Draft) {
        self.album.change_intake(self.owner, |intake| {
            let Intake::Framing(framing) = intake else { return };
            match (act, &mut framing.wanted) {
                (Act::Place, _) if let Some(corners) = tree::read_corners(fields) => {
                    framing.corners = corners;
                }
                (Act::Turn, _) => framing.corners.rotate_left(1),
                (Act::Edition(chosen), Wanted::Blank(_, edition))
                    if Edition::ALL.contains(&chosen) =>
                {
                    *edition = Some(chosen);
                }
                _ => {}
            }
        });
    }

    pub(super) fn straighten(self, state: &mut PhotoState) -> ActResult {
        let Some(Intake::Framing(framing)) = self.album.intake(self.owner) else { return Ok(None) };
        if !is_sheet_shaped(&framing.corners) {
            return Err(t!("photo-crossed").into());
        }
        self.album.straighten(self.owner);
        if let Wanted::Blank(sheet, Some(edition)) = framing.wanted {
            let known = self.album.photo((sheet, edition));
            let lacking = Area::all_on(sheet)
                .iter()
                .find(|&&area| known.as_ref().is_none_or(|photo| !photo.has_area(area)));
            state.outlining = lacking.map(|&area| Outlining::new(Some((sheet, edition)), area));
        }
        // Saying which sheet the photo shows also says which one the player has.
        Ok(match framing.wanted {
            Wanted::Blank(sheet, Some(edition))
                if self.edition(self.offers.seat(), sheet).is_none() =>
            {
                self.order(SeatCommand::Edition(sheet, edition))
            }
            _ => None,
        })
    }
}
