//! The result on the display, as far as it is revealed.

use super::{Canvas, FAINT, HEIGHT, MARGIN, PLATE};
use crate::inscription::Sheet;
use crate::scene::{Icon, Ink};
use crate::text::inscription::ending::{Beats, remarks};
use crate::text::inscription::{player_name, table};
use crate::text::{number, t};

const ROWS_TOP: f32 = 220.0;
const TALLEST_ROW: f32 = 150.0;
const REMARK_HEIGHT: f32 = 46.0;
const MOST_REMARKS: usize = 3;

impl Canvas<'_> {
    pub(super) fn result(&mut self, room: f32, beat: Option<u8>) {
        let (view, beats) = (self.view, Beats::of(&self.view));
        let is_shown = |at: u8| beat.is_none_or(|beat| at <= beat);
        let mut rows = Vec::from_iter(view.seats().zip(view.result()));
        let mut remarks = remarks(&view);
        remarks.truncate(MOST_REMARKS);
        let bottom = HEIGHT - MARGIN - REMARK_HEIGHT * remarks.len() as f32;
        if beat.is_none() {
            rows.sort_by_key(|(_, standing)| standing.place);
            self.words(&table::verdict(&view), [MARGIN, 84.0], 100.0, room, Ink::Gold);
            for (nth, remark) in remarks.iter().enumerate() {
                self.words(
                    remark,
                    [MARGIN, bottom + REMARK_HEIGHT * (nth as f32 + 0.6)],
                    38.0,
                    room,
                    Ink::Gold,
                );
            }
        } else {
            self.words(&t!("result-counting"), [MARGIN, 84.0], 100.0, room, FAINT);
        }
        let column = |nth: usize| MARGIN + room * (0.47 + 0.11 * nth as f32);
        for sheet in Sheet::ALL.into_iter().filter(|&sheet| beats.of_sheet(sheet) > 0) {
            self.icon(sheet, [column(sheet as usize), ROWS_TOP - 36.0], 54.0);
        }
        let pitch = ((bottom - ROWS_TOP) / rows.len() as f32).min(TALLEST_ROW);
        for (nth, (seat, standing)) in rows.into_iter().enumerate() {
            let top = ROWS_TOP + pitch * nth as f32;
            let (y, size) = (top + pitch / 2.0 - 4.0, (0.66 * pitch).min(72.0));
            let is_placed = is_shown(beats.of_place(standing.place));
            let is_crowned = is_placed && standing.winner;
            self.plate(
                [MARGIN, top],
                [room, pitch - 8.0],
                if is_crowned { Ink::Gold.faded(0.2) } else { PLATE },
            );
            self.badge(Some(seat), [MARGIN + 150.0, y], 0.45 * size);
            self.words(
                &player_name(&view, seat),
                [MARGIN + 200.0, y],
                size,
                0.41 * room - 200.0,
                Ink::Text,
            );
            for sheet in Sheet::ALL
                .into_iter()
                .filter(|&sheet| standing.bare_total.is_none() && is_shown(beats.of_sheet(sheet)))
            {
                self.centred(
                    number(standing.score.subtotal(sheet)),
                    [column(sheet as usize), y],
                    0.85 * size,
                    Icon::from(sheet).ink(),
                );
            }
            if is_placed {
                let ink = if is_crowned { Ink::Gold } else { Ink::Text };
                self.centred(format!("{}.", standing.place), [MARGIN + 60.0, y], size, ink);
                self.centred(
                    number(Some(standing.total())),
                    [MARGIN + 0.93 * room, y],
                    1.2 * size,
                    ink,
                );
            }
        }
    }
}
